"""Picking a starting hand."""

from functools import reduce
from operator import or_

import pytest

from hydra_env.cards import terms
from hydra_env.cards.lookup import find
from tests.scenario import lands
from tests.scenario.heuristic import new_game

PICKING = ("pick", "end picking", "peek", "order cards")
GREEN_IS_BEST = dict.fromkeys(lands("WUG"), 12) | {
    "Mighty Leap": 12,
    "Unsummon": 12,
    "Runeclaw Bear": 12,
}


def pick_hands(preset, seed=0, **options):
    """The game once the heuristic has picked for everybody, and the moves of its first seat."""
    game, made = new_game(preset, seed=seed, **options), []
    while game.asked() in PICKING:
        text = game.heuristic_move()
        made += [text] if game.player == 0 else []
        game.play(text)
    return game, made


@pytest.mark.parametrize("preset", ["picky", "einstein", "pointy"])
def test_picks_spells_and_the_lands_that_cast_them(preset):
    game, _ = pick_hands(preset, seed=2)
    hand = game.hand(0)
    spells = [find(name) for name in hand if not find(name).types & terms.LAND]
    colours = reduce(or_, [find(name).text.makes for name in hand])
    assert len(spells) >= 1
    assert len(hand) - len(spells) >= 3
    assert all(spell.colours & ~colours == 0 for spell in spells)


@pytest.mark.filterwarnings("ignore::hydra_env.DeckWarning")
def test_picks_the_colour_that_is_best_in_the_deck():
    game, _ = pick_hands("picky", deck=GREEN_IS_BEST, main_share=2)
    hand = game.hand(0)
    assert hand.count("Runeclaw Bear") == 3
    assert "Forest" in hand


def test_never_gives_the_others_a_card_by_ending_the_picking():
    game, made = pick_hands("einstein")
    assert "yes" not in made
    assert len(game.hand(0)) == 7


@pytest.mark.filterwarnings("ignore::hydra_env.DeckWarning")
def test_peeks_where_the_cards_differ_and_takes_the_best():
    deck = {"Forest": 20, "Naturalize": 8, "Centaur Courser": 4}
    _, made = pick_hands("pointy", deck=deck, main_share=0)
    assert made[made.index("peek green-nonland") + 1] == "choose Centaur Courser"


def test_spends_nearly_all_its_points():
    game, _ = pick_hands("pointy")
    assert all(player["points"] <= 2 for player in game.view(None)["players"])
    assert min(game.life()) >= 20
