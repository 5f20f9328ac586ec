import copy
import dataclasses
import pickle

import pytest

from hydra_env.cards import pool, terms
from hydra_env.cards.model import EffectKind, Measure, Scope
from hydra_env.cards.pool import EVERY_CARD, POOL


def parts(value):
    yield value
    if isinstance(value, tuple):
        for each in value:
            yield from parts(each)
    elif dataclasses.is_dataclass(value):
        for field in dataclasses.fields(value):
            yield from parts(getattr(value, field.name))


def test_no_card_is_written_twice():
    files = [each for each in vars(pool).values() if hasattr(each, "CARDS")]
    assert sum(len(file.CARDS) for file in files) == len(EVERY_CARD) >= 200


@pytest.mark.parametrize("words", [EffectKind, Scope, Measure])
def test_some_card_uses_each_word(words):
    used = {part for part in parts(tuple(EVERY_CARD.values())) if isinstance(part, words)}
    if (
        words is Measure
    ):  # the later ones serve imported cards, and tests/hydra_env/engine plays them
        words = [each for each in Measure if each.value <= Measure.IS_ACTIVE.value]
    assert used == set(words) - {EffectKind.ALL}  # which only groups effects while a card is built


def test_some_card_has_each_kind_of_static_ability():
    kinds = {static.kind for card in EVERY_CARD.values() for static in card.text.statics}
    assert sum(kinds) == 2 * terms.HAND_LIMIT - 1


def test_cards_survive_copying_and_pickling():
    assert copy.deepcopy(POOL["Tarpan"]) is POOL["Tarpan"]
    assert pickle.loads(pickle.dumps(POOL)) == POOL
