import copy
import pickle

from hydra_env.cards import pool
from hydra_env.cards.pool import EVERY_CARD, POOL


def test_no_card_is_written_twice():
    files = [each for each in vars(pool).values() if hasattr(each, "CARDS")]
    assert sum(len(file.CARDS) for file in files) == len(EVERY_CARD) >= 200


def test_cards_survive_copying_and_pickling():
    assert copy.deepcopy(POOL["Tarpan"]) is POOL["Tarpan"]
    assert pickle.loads(pickle.dumps(POOL)) == POOL
