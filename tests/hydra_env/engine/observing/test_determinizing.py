"""That `determinize` deals uniformly, and that what it keeps between calls changes nothing."""

from collections import Counter

import pytest

import hydra_env
from tests.invariants import checks
from tests.scenario import player, setup


def names(cards):
    return tuple(card["name"] for card in cards)


def assert_uniform(deals, possible):
    counts = Counter(deals)
    assert len(counts) == possible
    expected = len(deals) / possible
    chi_square = sum((count - expected) ** 2 / expected for count in counts.values())
    assert chi_square < possible + 4 * (2 * possible) ** 0.5


def test_each_deal_of_an_own_deck_is_as_likely():
    game = setup({}, player(hand=["Fog"], library=["Shock", "Shock", "Tarpan"]))
    worlds = [game.determinize(seed) for seed in range(600)]
    assert_uniform([(*world.hand(1), *world.library(1)) for world in worlds], 12)


def test_each_deal_that_keeps_the_sleeves_in_sight_is_as_likely():
    piles = dict.fromkeys(setup(preset="hydra").view(None)["libraries"], ()) | {
        "main-nonland": ["Ponder", "Fog", "Shock", "Counterspell"]
    }
    libraries = {name: list(cards) for name, cards in piles.items()}
    game = setup({}, player(hand=["Tarpan"]), preset="hydra", libraries=libraries)
    views = [game.determinize(seed).view(None) for seed in range(960)]
    deals = [
        names(view["players"][1]["hand"] + view["libraries"]["main-nonland"]["known"])
        for view in views
    ]
    assert {deal[0] for deal in deals} == {"Tarpan", "Fog"}
    assert {deal[1] for deal in deals} == {"Ponder", "Counterspell"}
    assert_uniform(deals, 2 * 2 * 6)


@pytest.mark.parametrize("preset", ["hydra", "duel", "mental", "pointy", "challenge"])
def test_earlier_calls_do_not_change_the_deal(preset):
    other = hydra_env.new_game("pauper")
    for count, game in enumerate(checks.decisions(hydra_env.new_game(preset, 3, max_turns=12), 3)):
        after_the_last_decision = game.determinize(count)
        other.determinize(0)  # which leaves nothing of this game sorted
        fresh = game.determinize(count)
        assert after_the_last_decision.view(None) == fresh.view(None)
        game.determinize(count + 1).playout(count)
        assert game.determinize(count).view(None) == fresh.view(None)
