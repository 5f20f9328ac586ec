"""Facing the Hydra. Its library is empty unless a test says otherwise, so no Head grows back."""

import pytest

from tests.scenario import HYDRA, player, tapped
from tests.scenario.challenge import BRUTE, HEAD
from tests.scenario.heuristic import setup


def facing(heads, *heroes, library=(), **options):
    challenge = {"battlefield": heads, "library": list(library)}
    return setup(*heroes, preset="challenge", challenge=challenge, **options)


def hydras_turn(card, heads, *heroes):
    game = facing(heads, *heroes, library=[card], active="hydra", step="draw", ask="always")
    play_turn(game)
    return game


def play_turn(game):
    """Every hero is the heuristic. Returns what the Hydra has left."""
    return game.played_turn().battlefield(HYDRA)


def test_shares_its_attackers_out_without_waste():
    own = player("Runeclaw Bear", "Tarpan", "Craw Wurm", "Centaur Courser")
    game = facing([HEAD, BRUTE, HEAD], own)
    assert play_turn(game) == []
    assert game.returns() == [1]


def test_teammates_kill_a_head_together():
    game = facing([BRUTE], *[player("Runeclaw Bear")] * 3)
    assert play_turn(game) == []


def test_leaves_a_teammates_head_alone():
    game = facing([HEAD, HEAD], *[player("Centaur Courser")] * 2)
    assert play_turn(game) == []


def test_counts_damage_already_dealt():
    game = facing([HEAD, {"name": BRUTE, "damage": 4}], player("Runeclaw Bear"))
    assert play_turn(game) == [HEAD]


def test_deathtouch_takes_the_largest_head():
    game = facing([HEAD, "Snapping Fang Head"], player("Typhoid Rats"))
    assert play_turn(game) == [HEAD]


def test_wastes_nothing_on_indestructible_heads():
    own = player("Craw Wurm", "Mountain", hand=["Lightning Bolt"])
    game = facing([HEAD], own, library=["Hydra's Impenetrable Hide"], active="hydra", step="draw")
    play_turn(game)
    assert not [each for each in game.heuristic_turn() if each.startswith(("attack", "cast Light"))]


def test_goes_round_a_guard():
    game = facing([BRUTE, HEAD, "Typhoid Rats"], player("Craw Wurm"))
    assert play_turn(game) == [BRUTE, "Typhoid Rats"]


def test_pays_for_the_attackers_that_matter():
    own = player("Tarpan", "Centaur Courser", lands="GG")
    assert play_turn(facing([HEAD, "Propaganda"], own)) == ["Propaganda"]


def test_adds_burn_to_an_attack():
    own = player("Centaur Courser", "Mountain", hand=["Lightning Bolt"])
    assert play_turn(facing([BRUTE], own)) == []


def test_does_not_tap_an_attacker_that_a_kill_needs():
    own = player("Runeclaw Bear", "Llanowar Elves", hand=["Tarpan"])
    assert play_turn(facing([HEAD], own)) == []


def test_aims_removal_at_the_elite_head():
    own = player(hand=["Murder"], lands="BBB")
    assert play_turn(facing([HEAD, "Savage Vigor Head"], own)) == [HEAD]


def test_a_head_that_dies_of_it_stands_in():
    own = player(hand=["Exsanguinate"], lands="BBBBB")
    assert play_turn(facing([BRUTE, HEAD], own)) == [BRUTE]


@pytest.mark.parametrize("hero", ["The Hunter", "The Warmonger"])
def test_uses_a_hero_card_for_a_kill(hero):
    assert play_turn(facing([HEAD], player("Runeclaw Bear"), heroes=[hero])) == []


def test_taps_a_head_before_it_bites():
    own = player("Gideon's Lawkeeper", "Plains")
    game = facing([HEAD, BRUTE], own, active="hydra", step="draw")
    play_turn(game)
    assert game.life() == [19]


@pytest.mark.parametrize(("wurms", "left"), [([], 19), (["Craw Wurm"] * 2, 14)])
def test_picks_the_milder_breath(wurms, left):
    game = hydras_turn("Noxious Hydra Breath", [HEAD], player(*map(tapped, wurms)))
    assert (game.life(), game.battlefield(0)) == ([left], wurms)


def test_ties_up_the_elite_heads():
    assert hydras_turn("Torn Between Heads", [HEAD, BRUTE, BRUTE], {}).life() == [14]


def test_aims_the_hydras_removal_at_its_least_creature():
    game = hydras_turn("Doom Blade", [HEAD], player("Craw Wurm", "Tarpan"))
    assert game.graveyard(0) == ["Tarpan"]


def test_lets_its_least_creature_be_swallowed():
    game = hydras_turn("Swallow the Hero Whole", [HEAD], player("Craw Wurm", "Tarpan"))
    assert game.exile(0) == ["Tarpan"]


@pytest.mark.parametrize(("total", "dead"), [(20, []), (4, ["Runeclaw Bear"])])
def test_distracts_the_hydra_only_when_life_is_dearer(total, dead):
    own = player("Craw Wurm", "Runeclaw Bear", life=total)
    game = hydras_turn("Distract the Hydra", [BRUTE], own)
    assert game.graveyard(0) == dead


def test_holds_no_blocker_back():
    game = facing([HEAD, BRUTE], player("Centaur Courser", life=4), step="combat")
    assert game.heuristic_move() == "attack Centaur Courser"
