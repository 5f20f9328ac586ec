"""Defeating a god. Every hero is the heuristic, and Xenagos has only the cards that a test says."""

import pytest

from tests.scenario import BEAR, BOLT, COURSER, GOD, WURM, player
from tests.scenario.challenge import CENTAURS, DANCERS, MAENADS, PIPER, THRONG, XENAGOS
from tests.scenario.heuristic import setup

SCORN = "Xenagos's Scorn"


def facing(revelers, *heroes, library=(), **options):
    god = {"battlefield": [XENAGOS, *revelers], "library": list(library)}
    return setup(*heroes, preset="challenge-god", challenge=god, **options)


def gods_turn(card, revelers, *heroes):
    return facing(revelers, *heroes, library=[card], active=GOD, ask="always").played_turn()


@pytest.mark.parametrize(
    ("revelers", "heroes"),
    [
        ([THRONG, PIPER], [player(BEAR, WURM, COURSER)]),
        ([CENTAURS, THRONG], [player(COURSER, BEAR), player(BEAR, COURSER), player(BEAR)]),
        ([MAENADS], [player("Tarpan", WURM, "Tarpan")]),
        ([CENTAURS], [player(WURM, "Typhoid Rats")]),
        ([THRONG], [player(WURM, hand=[BOLT], lands="R")]),
        ([THRONG], [player(BEAR, hand=[BOLT, BOLT], lands="RR")]),
        ([PIPER], [player(BEAR, hand=["Swords to Plowshares"], lands="W")]),
    ],
)
def test_kills_the_last_revelers_and_xenagos_in_one_turn(revelers, heroes):
    game = facing(revelers, *heroes).played_turn()
    assert game.returns()[0] == 1


def test_knows_that_he_outlasts_deathtouch_dealt_beside_a_reveler():
    game = facing([CENTAURS], player("Typhoid Rats", "Typhoid Rats")).played_turn()
    assert (game.board(GOD), game.graveyard(0)) == ([XENAGOS], ["Typhoid Rats"])


def test_wastes_nothing_on_xenagos_while_a_reveler_keeps_him():
    own = player("Tarpan", hand=["Murder"], lands="BBB")
    game = facing([CENTAURS, CENTAURS], own).played_turn()
    assert (game.board(GOD), game.board(0)) == ([XENAGOS, CENTAURS], ["Tarpan"])


@pytest.mark.parametrize(
    ("reveler", "attacker", "dead"),
    [(PIPER, COURSER, [PIPER]), (MAENADS, COURSER, []), (DANCERS, "Shivan Dragon", [])],
)
def test_allows_for_the_damage_that_is_dealt_back(reveler, attacker, dead):
    game = facing([reveler], player(attacker, life=40)).played_turn()
    assert (game.graveyard(GOD), game.graveyard(0)) == (dead, [])


@pytest.mark.parametrize(
    ("attackers", "dead"), [([COURSER, COURSER], []), ([COURSER, "Tarpan"], ["Tarpan"])]
)
def test_divides_that_damage_so_as_to_lose_least(attackers, dead):
    game = facing([CENTAURS, CENTAURS], player(*attackers, life=40)).played_turn()
    assert (game.graveyard(GOD), game.graveyard(0)) == ([CENTAURS], dead)


def test_the_hero_with_most_life_is_attacked():
    game = gods_turn(SCORN, [THRONG], player(life=9), player(life=15), player(life=12))
    assert game.life() == [9, 9, 12]


def test_attackers_are_spread_so_that_every_hero_lives():
    game = gods_turn("Impulsive Charge", [CENTAURS] * 2, player(life=5), player(life=6))
    assert game.life() == [1, 2]


def test_blocks_for_a_teammate():
    game = gods_turn("Impulsive Charge", [PIPER], player(life=20), player(COURSER, life=9))
    assert game.graveyard(GOD) == ["Impulsive Charge", PIPER]


def test_blockers_kill_xenagos_when_he_is_alone():
    game = gods_turn(SCORN, [], player(BEAR, BEAR), player("Tarpan"))
    assert game.returns() == [1, 1]


@pytest.mark.parametrize(("life", "dead"), [(20, []), (3, ["Glorious Anthem"])])
def test_gives_up_an_enchantment_only_when_life_is_dearer(life, dead):
    own = player("Glorious Anthem", BEAR, life=life)
    assert gods_turn("Impulsive Destruction", [THRONG], own).graveyard(0) == dead
