"""When the Hydra uses activated abilities."""

import pytest

from tests.scenario import BEAR, HYDRA, WURM, tapped
from tests.scenario.challenge import (
    BLANK,
    BRUTE,
    HEAD,
    LUNGE,
    hero,
    heroes_turn,
    hydra_casts,
    hydras_turn,
)

PINGER = "Prodigal Pyromancer"  # {T}: 1 damage to any target
ASSASSIN = "Royal Assassin"  # {T}: destroy a tapped creature
TRISKELION = {"name": "Triskelion", "counters": {"+1/+1": 9}}  # a counter: 1 damage


def window(game, *answers):
    """Whose turn and which step it is when the Hydra next has an ability on the stack."""
    game.pass_until(lambda view: view["stack"] or view["turn"] > 4, *answers)
    view = game.view(0)
    return (view["active"], view["substep"]) if view["stack"] else None


def test_its_main_phase_is_its_only_window_in_its_own_turn():
    game = hydras_turn(side=[HEAD, PINGER], library=[LUNGE])
    assert game.stack() == [LUNGE]
    game.play("pass")
    assert (window(game), game.stack()) == (("hydra", "first main"), [PINGER])
    assert game.resolve().life() == [18]


def test_the_heroes_beginning_of_combat_is_a_window_and_nothing_before_it():
    game = heroes_turn(side=[HEAD, PINGER], step="upkeep")
    assert window(game) == (0, "beginning of combat")


def test_the_heroes_end_of_combat_is_a_window_and_nothing_in_the_combat():
    game = heroes_turn(hero(BEAR), side=[BRUTE, HEAD, ASSASSIN]).declare_attackers((BEAR, HEAD))
    assert window(game) == (0, "end of combat")
    assert (game.resolve().board(), game.each_permanent("damage", HYDRA)) == ([], [0, 2, 0])


def test_the_heroes_end_step_is_a_window_and_their_second_main_phase_is_not():
    seat = hero("Llanowar Elves", hand=["Fog"], lands="")
    game = heroes_turn(seat, side=[HEAD, ASSASSIN]).pass_until("second main").cast("Fog")
    assert window(game) == (0, "end")


def test_the_windows_are_used_when_no_hero_has_anything_to_decide():
    game = heroes_turn(hero(lands=""), side=[HEAD, TRISKELION], ask="useful")
    assert (game.turn, game.life()) == (3, [20 - 1 - 1 - 1])


def test_an_ability_is_used_once_in_each_turn():
    game = heroes_turn(side=[HEAD, TRISKELION])
    assert game.pass_until("end").life() == [19]
    assert game.next_turn().life() == [18]
    assert game.next_turn().life() == [17]  # from the Head


def test_a_clone_remembers_what_was_used():
    game = heroes_turn(side=[HEAD, TRISKELION]).pass_until("second main")
    assert (
        game.clone().pass_until("end").life()
        == game.determinize(1).pass_until("end").life()
        == [19]
    )


def test_each_copy_is_used_oldest_first_and_each_resolves_before_the_next():
    game = hydras_turn(side=[HEAD, "Rod of Ruin", PINGER, PINGER])
    seen = []
    for _ in range(3):
        seen.append(game.stack())
        game.play("target player_0")
        game.play("pass")
    assert (seen, game.life(), game.stack()) == ([["Rod of Ruin"], [PINGER], [PINGER]], [17], [])


def test_a_new_creature_cannot_tap_before_its_next_turn_and_a_new_artifact_can():
    assert hydra_casts("Rod of Ruin").life() == [19]
    game = hydra_casts(PINGER, side=[HEAD])
    assert window(game) == ("hydra", "first main")
    assert game.turn == 3


def test_without_a_target_it_waits():
    assert window(heroes_turn(hero(BEAR), side=[HEAD, tapped("Ornithopter"), ASSASSIN])) is None


def test_a_tapper_waits_for_the_heroes_combat():
    game = hydras_turn(hero(WURM), side=[HEAD, "Gideon's Lawkeeper"])
    assert window(game) == (0, "beginning of combat")
    assert game.resolve().is_tapped(WURM)


@pytest.mark.parametrize("card", ["Siege-Gang Commander", "Sol Ring", "Azorius Signet", "Greed"])
def test_it_does_not_pay_mana_without_a_tap_or_pay_life_or_make_mana(card):
    assert window(heroes_turn(side=[HEAD, card], draw_casts=True)) is None


@pytest.mark.parametrize("card", ["Bottle Gnomes", "Merfolk Looter", "Mind Stone"])
def test_an_ability_that_could_do_nothing_for_it_is_not_relevant(card):
    assert window(heroes_turn(side=[HEAD, card])) is None


def test_drawing_and_gaining_life_are_relevant_with_their_options():
    game = hydra_casts(BLANK, side=[HEAD, "Merfolk Looter"], library=[BRUTE], draw_casts=True)
    assert BRUTE in game.battlefield(HYDRA)
    game = hydras_turn(side=[HEAD, "Bottle Gnomes"], recycle=True).resolve()
    assert game.library(HYDRA) == ["Bottle Gnomes"]


def test_the_die_pays_for_an_ability_without_a_tap_if_it_has_enough():
    game = hydras_turn(side=[HEAD, "Ember Hauler", "Ember Hauler", "Ember Hauler"], mana_die=True)
    assert (game.resolve().life(), game.battlefield(HYDRA)) == ([16], [HEAD, "Ember Hauler"])
    assert game.next_turn().life() == [15]
    assert game.next_turn().life() == [13]


def test_the_dies_mana_lasts_through_the_heroes_turn():
    game = hydras_turn(hero(hand=["Murder"]), side=[HEAD, "Cudgel Troll"], mana_die=True)
    assert window(game) == (0, "beginning of combat")
    game.resolve().cast("Murder", "target Cudgel Troll")
    assert ("Cudgel Troll" in game.battlefield(HYDRA), game.seat(HYDRA)["mana"]) == (True, 1)
    assert game.graveyard(0) == ["Murder"]


def test_a_pump_that_lowers_its_own_toughness_also_waits_for_combat():
    game = hydras_turn(side=[HEAD, "Frostburn Weird"], mana_die=True)
    assert window(game) == (0, "beginning of combat")


def test_it_equips_in_its_main_phase_with_the_die():
    game = hydras_turn(hero(WURM), side=[HEAD, BEAR, "Bonesplitter"], mana_die=True)
    assert set(game.pass_until_asked("target").moves()) == {f"target {HEAD}", f"target {BEAR}"}
    assert game.resolve(f"target {BEAR}").each_permanent("power", HYDRA) == [0, 4, None]
    assert game.next_turn().seat(HYDRA)["mana"] == 1
