"""Using, attacking and defending planeswalkers."""

import pytest

from hydra_env.cards.oracle.compiler import compile_card
from hydra_env.cards.oracle.printed import Printed
from tests.scenario import BEAR, BOLT, COURSER, OGRE, THEM, WURM, player, tapped
from tests.scenario.heuristic import attack_with, setup

TEXT = """+1: You gain 1 life.
−2: Destroy target creature.
−7: You get an emblem with "Creatures you control get +2/+2.\""""
KIP = compile_card(Printed("Kip", "{2}{W}", "Legendary Planeswalker — Kip", TEXT, loyalty="3"))


def kip(loyalty):
    return {"name": KIP, "counters": {"loyalty": loyalty}}


def test_casts_a_planeswalker_and_uses_it_at_once():
    game = setup(player(hand=[KIP], lands="WWW"), {})
    assert game.heuristic_turn() == ["cast Kip", "activate Kip"]
    assert game.life() == [21, 20]


@pytest.mark.parametrize(("theirs", "dead"), [(["Tarpan", WURM], [WURM]), (["Ornithopter"], [])])
def test_spends_loyalty_only_on_a_creature_that_is_worth_it(theirs, dead):
    game = setup(player(KIP), player(*theirs))
    game.heuristic_turn()
    assert (game.graveyard(THEM), game.life()[0]) == (dead, 20 if dead else 21)


def test_takes_the_emblem():
    game = setup(player(kip(8), BEAR), {})
    game.heuristic_turn()
    assert game.life()[1] == 16


def test_sends_just_enough_attackers_to_kill_a_planeswalker():
    game = setup(player(BEAR, OGRE, "Wind Drake"), player(KIP))
    game.heuristic_turn()
    assert (game.graveyard(THEM), game.life()[1]) == (["Kip"], 18)


def test_ignores_a_planeswalker_when_the_player_can_be_killed():
    game = setup(player(BEAR, OGRE), player(KIP, life=4))
    game.heuristic_turn()
    assert game.returns() == [1, -1]


def test_burns_a_planeswalker():
    game = setup(player(hand=[BOLT], lands="R"), player("Tarpan", KIP))
    game.heuristic_turn()
    assert game.graveyard(THEM) == ["Kip"]


def test_gives_up_a_small_creature_to_save_its_planeswalker():
    game = setup(player(WURM), player(kip(5), "Tarpan"))
    game.heuristic_turn(1, [*attack_with(WURM), "choose Kip"])
    assert game.graveyard(THEM) == ["Tarpan"]


def test_does_not_take_an_attack_on_its_planeswalker_for_one_on_its_life():
    game = setup(player("Centaur Courser"), player(kip(20), "Wind Drake", life=2))
    assert game.heuristic_turn(1, [*attack_with("Centaur Courser"), "choose Kip"]) == []


@pytest.mark.parametrize(("others", "attacks"), [([], True), ([kip(1)], False)])
def test_keeps_a_blocker_at_home_for_its_planeswalker(others, attacks):
    game = setup(player(COURSER, *others), player(tapped(BEAR)))
    assert (f"attack {COURSER}" in game.heuristic_turn()) == attacks
