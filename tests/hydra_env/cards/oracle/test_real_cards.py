"""The grammar against the table of real cards."""

import pytest

import hydra_env
from hydra_env.cards.pool import POOL
from tests.hydra_env.cards import real_cards
from tests.hydra_env.cards.oracle.exercise import exercise

pytestmark = real_cards.needs_table

# Bundled cards whose wording is too much their own.
BEYOND_IT = {
    *("Bonds of Faith", "Contract from Below", "Darkpact", "Demonic Attorney", "Fumarole"),
    *("Divine Intervention", "Leonin Arbiter", "Pendelhaven", "Shahrazad", "Sleep"),
    "Stonybrook Banneret",
}


def test_it_compiles_the_bundled_cards_to_their_own_definitions():
    cards = {
        row["name"]: real_cards.compiled(row) for row in real_cards.rows() if row["name"] in POOL
    }
    assert {name for name, card in cards.items() if card is None} == BEYOND_IT
    assert [name for name, card in cards.items() if card and card != POOL[name]] == []


def test_it_plays_most_of_the_core_sets():
    core = [
        row
        for row in real_cards.rows()
        if {f"m{year}" for year in range(10, 16)} & set(row["sets"])
    ]
    assert sum(real_cards.compiled(row) is not None for row in core) >= 0.6 * len(core)


@pytest.mark.parametrize("part", range(4))
def test_a_sample_is_cast_and_used(part):
    rows = real_cards.rows()[part :: 1000 if hydra_env.COMPILED else 4000]
    cards = [card for card in map(real_cards.compiled, rows) if card]
    assert cards
    assert [card.name for card in cards if "cast" in exercise(card, games=6)] == []
