"""Battling the Horde. Every hero is the heuristic, and the library is blank unless a test says."""

import pytest

from tests.scenario import BEAR, BOLT, COURSER, HORDE, WURM, player
from tests.scenario.challenge import BLANK, CHOSEN, GORESEEKER, REAVER, YOUNGHORN
from tests.scenario.heuristic import setup


def facing(side, *heroes, library=(BLANK,) * 20, **options):
    horde = {"battlefield": side, "library": list(library)}
    return setup(*heroes, preset="challenge-horde", challenge=horde, **options)


def hordes_turn(side, *heroes, casts=(), library=(BLANK,) * 20):
    options = {"active": HORDE, "horde_cards": len(casts), "ask": "always"}
    return facing(side, *heroes, library=[*casts, *library], **options).played_turn()


def test_attacks_freely_in_a_set_up_turn_and_not_in_the_last():
    def attacks(skipped):
        game = facing([], player(COURSER, life=6))
        horde = game.unwrapped.state.players[-1]
        horde.memory = horde.memory.with_note("skips turn", skipped)
        return game.heuristic_turn()

    assert (attacks(1), attacks(0)) == ([f"attack {COURSER}"], [])


def test_keeps_a_blocker_home_and_sends_one_that_cannot_block():
    game = facing([GORESEEKER] * 2, player(WURM, "Tormented Soul", life=5))
    assert game.heuristic_turn() == ["attack Tormented Soul"]


@pytest.mark.parametrize("heroes", [[player(COURSER, BEAR)], [player(COURSER), player(BEAR)]])
def test_mills_the_last_cards_to_win(heroes):
    game = facing([], *heroes, library=[YOUNGHORN] * 5).played_turn()
    assert game.returns()[0] == 1


@pytest.mark.parametrize(("side", "cards"), [([], 3), ([REAVER], 0)])
def test_burns_whatever_is_left(side, cards):
    game = facing(side, player(hand=[BOLT], lands="R"), library=[YOUNGHORN] * cards).played_turn()
    assert game.returns() == [1]


def test_does_not_burn_a_deep_library():
    game = facing([], player(hand=[BOLT], lands="R")).played_turn()
    assert game.hand(0) == [BOLT]


@pytest.mark.parametrize(("life", "moves"), [(20, []), (5, ["cast Pacifism"])])
def test_pacifies_a_minotaur_only_to_survive_since_it_must_die_too(life, moves):
    game = facing([CHOSEN], player(hand=["Pacifism"], lands="WW", life=life))
    assert game.heuristic_turn() == moves


def test_teammates_block_together_and_share_the_damage_out():
    game = hordes_turn([REAVER], player(BEAR), player(BEAR))
    assert (game.graveyard(HORDE), game.board(0), game.board(1)) == ([REAVER], [BEAR], [BEAR])


def test_leaves_a_block_to_the_teammate_who_survives_it():
    game = hordes_turn([GORESEEKER], player(BEAR), player(WURM))
    assert (game.graveyard(HORDE), game.board(0)) == ([GORESEEKER], [BEAR])


def test_three_blockers_finish_the_last_creature():
    game = hordes_turn([CHOSEN], player("Tarpan", "Tarpan", BEAR), library=[])
    assert game.returns() == [1]


def test_two_teammates_block_against_menace():
    heroes = [player("Tarpan"), player(COURSER), player(WURM)]
    game = hordes_turn([CHOSEN], *heroes, casts=["Unquenchable Fury"])
    assert (CHOSEN in game.graveyard(HORDE), game.life()[0]) == (True, 20)


def test_a_block_that_must_be_made_goes_to_the_creature_that_survives():
    heroes = [player(BEAR), player(BEAR, WURM)]
    game = hordes_turn([GORESEEKER], *heroes, casts=["Descend on the Prey"])
    assert (game.graveyard(0), game.graveyard(1), game.board(HORDE)) == ([], [], [])


@pytest.mark.parametrize(("casts", "dead"), [([], [BEAR]), (["Consuming Rage"], [])])
def test_trades_only_with_a_minotaur_that_would_live(casts, dead):
    assert hordes_turn([GORESEEKER], player(BEAR), casts=casts).graveyard(0) == dead


def test_has_the_horde_sacrifice_its_best_minotaurs():
    library = ["Altar of Mogis", *[BLANK] * 9]
    game = facing([YOUNGHORN, CHOSEN, CHOSEN], player(hand=[BOLT], lands="R"), library=library)
    game.play(f"cast {BOLT}", "target horde")
    assert game.played_turn().board(HORDE) == [YOUNGHORN]


def test_takes_its_best_creature_back():
    own = player(hand=[BOLT], lands="R", graveyard=["Tarpan", WURM, BEAR])
    game = facing([], own, library=["Vitality Salve", *[BLANK] * 9])
    game.play(f"cast {BOLT}", "target horde")
    assert game.played_turn().board(0) == [WURM]
