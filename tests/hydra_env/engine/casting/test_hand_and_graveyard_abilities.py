"""Abilities that work from a hand or a graveyard."""

import numpy as np
import pytest

from agents.heuristic.agent import HeuristicAgent
from hydra_env.cards import terms
from hydra_env.cards.describe import describe
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary.abilities import activated, cost, whenever
from hydra_env.cards.vocabulary.away import (
    channel,
    cycling,
    scavenge,
    typecycling,
    unearth,
    when_cycled,
)
from hydra_env.cards.vocabulary.kinds import creature, enchantment, land, sorcery
from hydra_env.cards.vocabulary.selectors import any_target, cards, creatures, this, you
from tests.invariants.custom_cards import check_custom_cards
from tests.table import activate, advance, cast, lands, life, play, resolve, setup, stats, zone

MOOR = land("Moor", cycling("1"), subtypes="Swamp")
SPARK = sorcery("Spark", "R", e.gain_life(1), cycling("1"), when_cycled(e.damage(1, any_target)))
OX = creature("Ox", "6G", "Ox", 2, 2, cycling("2"), typecycling(cards.of_type("Swamp"), "1"))
GHOST = creature("Ghost", "R", "Spirit", 1, 1, channel("R", e.damage(2, any_target)))
BONES = creature(
    "Bones", "B", "Skeleton", 1, 1, activated("B", e.to_hand(this), zone=terms.GRAVEYARD)
)
SLUG = creature("Slug", "G", "Slug", 3, 1, scavenge("G"))
DREG = creature("Dreg", "B", "Zombie", 2, 1, unearth("B"))
DRAKE = enchantment("Haven", "W", whenever(you, terms.CYCLES | terms.DISCARDS, e.gain_life(1)))
WATCH = enchantment("Watch", "W", whenever(creatures, terms.DEALS_DAMAGE, e.gain_life(1)))


def test_playing_and_activating_are_different_moves_and_rows():
    game = setup({"hand": [MOOR, MOOR, SPARK], "battlefield": lands("R")}, {})
    moves = {"pass", "play Moor", "activate Moor", "cast Spark", "activate Spark"}
    assert set(game.moves()) == moves
    rows = game.layout.named(game.observe(0))["rows"]
    assert list(rows["types"][:4]) == [terms.LAND, terms.ABILITY, terms.SORCERY, terms.ABILITY]


def test_the_opponent_learns_nothing_from_the_offer():
    games = [
        setup({"hand": [each], "battlefield": lands("R"), "library": [MOOR, SPARK]}, {})
        for each in (MOOR, SPARK)
    ]
    assert np.array_equal(games[0].observe(1), games[1].observe(1))


def test_cycling_discards_as_a_cost_and_triggers_once():
    game = setup({"hand": [MOOR], "battlefield": ["Island", DRAKE], "library": ["Shock"]}, {})
    play(game, "activate Moor")
    assert (zone(game, 0, "graveyard"), zone(game, 0, "hand")) == (["Moor"], [])
    resolve(game)
    assert (zone(game, 0, "hand"), life(game)) == (["Shock"], [21, 20])


def test_a_sorcery_cycles_in_an_opponents_turn_and_triggers():
    game = setup({}, {"hand": [SPARK], "battlefield": lands("U")})
    play(game, "pass")
    activate(game, "Spark", "target player_0")
    assert life(game) == [19, 20]


def test_a_choice_of_cyclings():
    game = setup({"hand": [OX], "battlefield": lands("GG"), "library": ["Shock", "Swamp"]}, {})
    activate(game, "Ox", "mode 2", "choose Swamp")
    assert zone(game, 0, "hand") == ["Swamp"]


def test_cycling_draws_from_hydras_libraries():
    game = setup({"hand": [MOOR], "battlefield": lands("U")}, {}, preset="hydra")
    activate(game, "Moor", "draw main-nonland")
    assert len(zone(game, 0, "hand")) == 1


def test_a_channelled_card_is_no_creature():
    game = setup({"hand": [GHOST], "battlefield": ["Mountain", WATCH]}, {})
    activate(game, "Ghost", "target player_1")
    assert life(game) == [20, 18]


def test_a_card_returns_once_and_its_twin_is_another_move():
    game = setup({"graveyard": [BONES, BONES], "battlefield": lands("BB")}, {})
    play(game, "activate Bones")
    assert len(game.moves()) == 3
    activate(game, "Bones")
    assert (zone(game, 0, "hand"), zone(game, 0, "graveyard")) == (["Bones"], ["Bones"])


def test_scavenge():
    game = setup({"graveyard": [SLUG], "battlefield": ["Forest", "Tarpan"]}, {})
    activate(game, "Slug", "target Tarpan")
    assert (stats(game, "Tarpan"), zone(game, 0, "exile")) == ((4, 4), ["Slug"])


@pytest.mark.parametrize("bounced", [False, True])
def test_an_unearthed_creature_ends_in_exile(bounced):
    game = setup({"graveyard": [DREG], "hand": ["Unsummon"], "battlefield": lands("BU")}, {})
    activate(game, "Dreg")
    if bounced:
        cast(game, "Unsummon", "target Dreg")
    else:
        advance(game, "declare attackers")
        assert "attack Dreg" in game.moves()
        advance(game, "end")
        resolve(game)
    assert zone(game, 0, "exile") == ["Dreg"]


@pytest.mark.parametrize(("count", "cycles"), [(1, False), (9, True)])
def test_the_heuristic_cycles_a_land_that_it_does_not_need(count, cycles):
    game = setup({}, {"hand": [MOOR, "Serra Angel"], "battlefield": lands("G" * count)}, step="end")
    play(game, "pass")
    assert (HeuristicAgent().act(game) == game.moves()["activate Moor"]) == cycles


@pytest.mark.parametrize(
    ("price", "where"),
    [("1", terms.HAND), ("T", terms.GRAVEYARD), (cost(discard_this=True), terms.BATTLEFIELD)],
)
def test_costs_that_do_not_fit_the_zone_are_refused(price, where):
    with pytest.raises(ValueError, match=r"only|discards"):
        activated(price, e.draw(), zone=where)


def test_the_english():
    assert "Cycling — {1}, Discard this: Draw a card." in describe(MOOR)
    assert "Activate only from your graveyard." in describe(BONES)


def test_whole_games():
    every = [MOOR, SPARK, OX, GHOST, BONES, SLUG, DREG, DRAKE]
    check_custom_cards(every)
    check_custom_cards(every[1:], ["mental"])
