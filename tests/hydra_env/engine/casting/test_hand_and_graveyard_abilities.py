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
from tests.scenario import player, setup

MOOR = land("Moor", cycling("1"), subtypes="Swamp")
SPARK = sorcery("Spark", "R", e.gain_life(1), cycling("1"), when_cycled(e.damage(1, any_target)))
OX = creature("Ox", "6G", "Ox", 2, 2, cycling("2"), typecycling(cards.of_type("Swamp"), "1"))
GHOST = creature("Ghost", "R", "Spirit", 1, 1, channel("R", e.damage(2, any_target)))
BONES = creature(
    "Bones", "B", "Skeleton", 1, 1, activated("B", e.to_hand(this), zone=terms.GRAVEYARD)
)
SLUG = creature("Slug", "G", "Slug", 3, 1, scavenge("G"))
DREG = creature("Dreg", "B", "Zombie", 2, 1, unearth("B"))
HAVEN = enchantment("Haven", "W", whenever(you, terms.CYCLES | terms.DISCARDS, e.gain_life(1)))
WATCH = enchantment("Watch", "W", whenever(creatures, terms.DEALS_DAMAGE, e.gain_life(1)))


def test_playing_and_activating_are_different_moves_and_rows():
    game = setup(player(hand=[MOOR, MOOR, SPARK], lands="R"), {})
    moves = {"pass", "play Moor", "activate Moor", "cast Spark", "activate Spark"}
    assert set(game.moves()) == moves
    rows = game.layout.named(game.observe(0))["rows"]
    assert list(rows["types"][:4]) == [terms.LAND, terms.ABILITY, terms.SORCERY, terms.ABILITY]


def test_the_opponent_learns_nothing_from_the_offer():
    games = [
        setup(player(hand=[each], lands="R", library=[MOOR, SPARK]), {}) for each in (MOOR, SPARK)
    ]
    assert np.array_equal(games[0].observe(1), games[1].observe(1))


def test_cycling_discards_as_a_cost_and_triggers_once():
    game = setup(player("Island", HAVEN, hand=[MOOR], library=["Shock"]), {})
    game.play("activate Moor")
    assert (game.graveyard(0), game.hand(0)) == (["Moor"], [])
    game.resolve()
    assert (game.hand(0), game.life()) == (["Shock"], [21, 20])


def test_a_sorcery_cycles_in_an_opponents_turn_and_triggers():
    game = setup({}, player(hand=[SPARK], lands="U"))
    game.play("pass")
    game.activate("Spark", "target player_0")
    assert game.life() == [19, 20]


def test_a_choice_of_cyclings():
    game = setup(player(hand=[OX], lands="GG", library=["Shock", "Swamp"]), {})
    game.activate("Ox", "mode 2", "choose Swamp")
    assert game.hand(0) == ["Swamp"]


def test_cycling_draws_from_hydras_libraries():
    game = setup(player(hand=[MOOR], lands="U"), {}, preset="hydra")
    game.activate("Moor", "draw main-nonland")
    assert len(game.hand(0)) == 1


def test_a_channelled_card_is_no_creature():
    game = setup(player("Mountain", WATCH, hand=[GHOST]), {})
    game.activate("Ghost", "target player_1")
    assert game.life() == [20, 18]


def test_a_card_returns_once_and_its_twin_is_another_move():
    game = setup(player(lands="BB", graveyard=[BONES, BONES]), {})
    game.play("activate Bones")
    assert len(game.moves()) == 3
    game.activate("Bones")
    assert (game.hand(0), game.graveyard(0)) == (["Bones"], ["Bones"])


def test_scavenge():
    game = setup(player("Forest", "Tarpan", graveyard=[SLUG]), {})
    game.activate("Slug", "target Tarpan")
    assert (game.stats("Tarpan"), game.exile(0)) == ((4, 4), ["Slug"])


@pytest.mark.parametrize("bounced", [False, True])
def test_an_unearthed_creature_ends_in_exile(bounced):
    game = setup(player(hand=["Unsummon"], lands="BU", graveyard=[DREG]), {})
    game.activate("Dreg")
    if bounced:
        game.cast("Unsummon", "target Dreg")
    else:
        game.pass_until("declare attackers")
        assert "attack Dreg" in game.moves()
        game.pass_until("end")
        game.resolve()
    assert game.exile(0) == ["Dreg"]


@pytest.mark.parametrize(("count", "cycles"), [(1, False), (9, True)])
def test_the_heuristic_cycles_a_land_that_it_does_not_need(count, cycles):
    game = setup({}, player(hand=[MOOR, "Serra Angel"], lands="G" * count), step="end")
    game.play("pass")
    assert (HeuristicAgent().act(game.unwrapped) == game.moves()["activate Moor"]) == cycles


@pytest.mark.parametrize(
    ("price", "where"),
    [("T", terms.GRAVEYARD), (cost(discard_this=True), terms.BATTLEFIELD)],
)
def test_costs_that_do_not_fit_the_zone_are_refused(price, where):
    with pytest.raises(ValueError, match=r"only|discards"):
        activated(price, e.draw(), zone=where)


def test_the_english():
    assert "Cycling — {1}, Discard this: Draw a card." in describe(MOOR)
    assert "Activate only from your graveyard." in describe(BONES)


def test_the_invariants_hold_in_games_with_these_cards():
    every = [MOOR, SPARK, OX, GHOST, BONES, SLUG, DREG, HAVEN]
    check_custom_cards(every)
    check_custom_cards(every[1:], ["mental"])
