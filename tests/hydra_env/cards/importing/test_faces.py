"""Loyalty and second faces from each source, and stores that an earlier version wrote."""

from dataclasses import replace

import pytest

from hydra_env import DeckError, check_deck
from hydra_env.cards import compile_cache, store
from hydra_env.cards.decks import load_deck
from hydra_env.cards.lookup import find, look_up, printed_faces
from tests.hydra_env.cards.importing.files import atom, card, load, mtgjson

WALKER = "Legendary Planeswalker — Ajani"
TWO_FACES = """
[[card]]
name = "Ebb"
cost = "U"
type = "Instant"
text = "Draw a card."
layout = "split"
[card.other_face]
name = "Surge"
cost = "1U"
type = "Instant"
text = "Draw two cards."
"""


def test_mtgjson_gives_loyalty_and_its_costs_as_scryfall_does(tmp_path):
    text = "[+1]: Draw a card.\n[\u2212X]: Hum."
    load(tmp_path, mtgjson({"Ajo": [atom("Ajo", type=WALKER, loyalty="3", text=text)]}))
    (face,) = printed_faces("Ajo")
    assert (face.loyalty, face.oracle_text) == ("3", "+1: Draw a card.\n\u2212X: Hum.")


def test_a_planeswalker_without_its_loyalty_asks_for_a_new_import(tmp_path):
    load(tmp_path, [card("Ajo", type_line=WALKER, text="+1: Hum.")])
    assert "cards import" in look_up("Ajo").reason
    load(tmp_path, [card("Ajo", type_line=WALKER, text="+1: Hum.", loyalty="3")])
    assert "cards import" not in look_up("Ajo").reason


def test_a_deck_that_is_compiled_again_is_saved_for_the_next_process_and_a_card_is_not(tmp_path):
    names = [f"Stale Elk {letter}" for letter in "abcdefgh"]
    load(tmp_path, [card(name) for name in [*names, "Unused Elk"]])
    with store.locked():
        store.write([replace(each, compiler="older", compiled="") for each in store.everything()])
    assert find("Unused Elk").power == 2
    load_deck(dict.fromkeys(names, 1))
    compilers = [each.compiler for each in store.everything()]
    assert compilers == [compile_cache.compiler_fingerprint()] * len(names) + ["older"]


def test_an_own_planeswalker_has_loyalty(tmp_path):
    table = f'name = "Ajo"\ncost = "2W"\ntype = "{WALKER}"\ntext = "+1: You gain 2 life."\n'
    with pytest.raises(DeckError, match="needs a `loyalty`"):
        load(tmp_path, table, "mine.toml")
    load(tmp_path, f"{table}loyalty = 4", "mine.toml")
    assert look_up("Ajo").printed.loyalty == "4"


@pytest.mark.parametrize("layout", ["split", "modal_dfc"])
def test_the_names_of_a_card_with_two_faces_are_one_card(tmp_path, layout):
    load(tmp_path, TWO_FACES.replace("split", layout), "mine.toml")
    name = find("Surge").name
    assert find(name) is find("Ebb") is find("Ebb // Surge")
    report = check_deck({"Ebb": 3, "Ebb/Surge": 2, "Island": 55}, "pauper")
    assert report.problems == [f"it has 5 copies of {name}, and Pauper allows 4"]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('layout = "split"', "", "needs both a `layout` and an `other_face`"),
        ('"split"', '"splat"', "did you mean 'split'"),
        ('name = "Surge"', "", "its other face: it needs a `name`"),
        ('cost = "U"', "loyalty = 3", "is no planeswalker"),
    ],
)
def test_a_mistake_in_a_face_is_explained(tmp_path, old, new, words):
    with pytest.raises(DeckError, match=words):
        load(tmp_path, TWO_FACES.replace(old, new), "mine.toml")
