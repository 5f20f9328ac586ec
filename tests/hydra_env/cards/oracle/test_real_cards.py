"""The grammar against real cards."""

from dataclasses import replace

import pytest

import hydra_env
from hydra_env.cards.describe import describe
from hydra_env.cards.pool import POOL
from hydra_env.cards.structure import traits
from tests.hydra_env.cards import real_cards
from tests.hydra_env.cards.oracle.exercise import exercise

# Bundled cards whose wording is too much their own.
BEYOND_IT = {
    *("Contract from Below", "Darkpact", "Demonic Attorney", "Divine Intervention"),
    *("Leonin Arbiter", "Shahrazad", "Sleep"),
}
# These compile to the same rules, put together in another way.
BUILT_OTHERWISE = {"Bonds of Faith", "Fumarole"}


def test_it_compiles_the_bundled_cards_to_their_own_definitions():
    rows = real_cards.by_name()
    cards = {name: real_cards.compiled(rows[name]) for name in POOL}
    assert {name for name, card in cards.items() if card is None} == BEYOND_IT
    for name in POOL.keys() - BEYOND_IT - BUILT_OTHERWISE:  # a printing may have another rarity
        assert replace(cards[name], rarity=POOL[name].rarity, identity=0) == POOL[name]


def test_in_a_sample_cards_with_different_rules_have_different_traits():
    rules = {}
    for card in filter(None, map(real_cards.compiled, list(real_cards.by_name().values())[::16])):
        described = describe(replace(card, name="It", rarity=0))
        assert rules.setdefault(frozenset(traits(card).items()), described) == described


def test_it_plays_most_of_the_core_sets():
    sets = {f"m{year}" for year in range(10, 16)}
    core = [row for row in real_cards.with_every_printing().values() if sets & row["sets"]]
    assert sum(real_cards.compiled(row) is not None for row in core) >= 0.6 * len(core)


@pytest.mark.parametrize("part", range(4))
def test_a_sample_is_cast_and_used(part):
    rows = list(real_cards.by_name().values())[part :: 1000 if hydra_env.COMPILED else 4000]
    cards = [card for card in map(real_cards.compiled, rows) if card]
    assert cards
    assert [card.name for card in cards if "cast" in exercise(card, games=6)] == []
