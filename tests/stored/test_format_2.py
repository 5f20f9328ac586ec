"""What users stored in format 2 must open in every later version. Never make `2/` again."""

import shutil
from pathlib import Path

from hydra_env.cards.lookup import find, is_token, name_in_set

STORED = Path(__file__).with_name("2")


def test_the_card_store_opens_whole(card_home):
    card_home.mkdir(parents=True)
    shutil.copy(STORED / "cards.sqlite", card_home)

    assert (find("Riedelch").name, find("Riedelch").toughness) == ("Sédge Elk", 2)
    assert name_in_set("Riedelch", "aaa") == "Sédge Elk"
    assert is_token("Gnome")
