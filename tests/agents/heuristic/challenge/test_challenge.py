"""Facing the Hydra. Its library is empty unless a test says otherwise, so no Head grows back."""

import pytest

from tests.agents.heuristic.watching import AGENT, finish_turn, move, table, tapped
from tests.table import lands, life, zone

HEAD, BRUTE = "Hydra Head", "Ravenous Brute Head"


def facing(heads, *heroes, library=(), **options):
    challenge = {"battlefield": heads, "library": list(library)}
    return table(*heroes, preset="challenge", challenge=challenge, **options)


def hydras_turn(card, heads, *heroes):
    game = facing(heads, *heroes, library=[card], active="hydra", step="draw", ask="always")
    play_turn(game)
    return game


def play_turn(game):
    """Every hero is the heuristic. Returns what the Hydra has left."""
    turn = game.turn
    while not game.is_over and game.turn == turn:
        game.apply(AGENT.act(game))
    return [each["name"] for each in game.view(None)["challenge"]["battlefield"]]


def test_shares_its_attackers_out_without_waste():
    own = {"battlefield": ["Runeclaw Bear", "Tarpan", "Craw Wurm", "Centaur Courser"]}
    game = facing([HEAD, BRUTE, HEAD], own)
    assert play_turn(game) == []
    assert game.returns() == [1]


def test_teammates_kill_a_head_together():
    game = facing([BRUTE], *[{"battlefield": ["Runeclaw Bear"]}] * 3)
    assert play_turn(game) == []


def test_leaves_a_teammates_head_alone():
    game = facing([HEAD, HEAD], *[{"battlefield": ["Centaur Courser"]}] * 2)
    assert play_turn(game) == []


def test_counts_damage_already_dealt():
    game = facing([HEAD, {"name": BRUTE, "damage": 4}], {"battlefield": ["Runeclaw Bear"]})
    assert play_turn(game) == [HEAD]


def test_deathtouch_takes_the_largest_head():
    game = facing([HEAD, "Snapping Fang Head"], {"battlefield": ["Typhoid Rats"]})
    assert play_turn(game) == [HEAD]


def test_wastes_nothing_on_indestructible_heads():
    own = {"battlefield": ["Craw Wurm", "Mountain"], "hand": ["Lightning Bolt"]}
    game = facing([HEAD], own, library=["Hydra's Impenetrable Hide"], active="hydra", step="draw")
    play_turn(game)
    assert not [each for each in finish_turn(game) if each.startswith(("attack", "cast Light"))]


def test_goes_round_a_guard():
    game = facing([BRUTE, HEAD, "Typhoid Rats"], {"battlefield": ["Craw Wurm"]})
    assert play_turn(game) == [BRUTE, "Typhoid Rats"]


def test_pays_for_the_attackers_that_matter():
    own = {"battlefield": ["Tarpan", "Centaur Courser", *lands("GG")]}
    assert play_turn(facing([HEAD, "Propaganda"], own)) == ["Propaganda"]


def test_adds_burn_to_an_attack():
    own = {"battlefield": ["Centaur Courser", "Mountain"], "hand": ["Lightning Bolt"]}
    assert play_turn(facing([BRUTE], own)) == []


def test_does_not_tap_an_attacker_that_a_kill_needs():
    own = {"battlefield": ["Runeclaw Bear", "Llanowar Elves"], "hand": ["Tarpan"]}
    assert play_turn(facing([HEAD], own)) == []


def test_aims_removal_at_the_elite_head():
    own = {"battlefield": lands("BBB"), "hand": ["Murder"]}
    assert play_turn(facing([HEAD, "Savage Vigor Head"], own)) == [HEAD]


def test_a_head_that_dies_of_it_stands_in():
    own = {"battlefield": lands("BBBBB"), "hand": ["Exsanguinate"]}
    assert play_turn(facing([BRUTE, HEAD], own)) == [BRUTE]


@pytest.mark.parametrize("hero", ["The Hunter", "The Warmonger"])
def test_uses_a_hero_card_for_a_kill(hero):
    assert play_turn(facing([HEAD], {"battlefield": ["Runeclaw Bear"]}, heroes=[hero])) == []


def test_taps_a_head_before_it_bites():
    own = {"battlefield": ["Gideon's Lawkeeper", "Plains"]}
    game = facing([HEAD, BRUTE], own, active="hydra", step="draw")
    play_turn(game)
    assert life(game) == [19]


@pytest.mark.parametrize(("wurms", "left"), [([], 19), (["Craw Wurm"] * 2, 14)])
def test_picks_the_milder_breath(wurms, left):
    game = hydras_turn("Noxious Hydra Breath", [HEAD], {"battlefield": tapped(*wurms)})
    assert (life(game), zone(game, 0, "battlefield")) == ([left], wurms)


def test_ties_up_the_elite_heads():
    assert life(hydras_turn("Torn Between Heads", [HEAD, BRUTE, BRUTE], {})) == [14]


def test_aims_the_hydras_removal_at_its_least_creature():
    game = hydras_turn("Doom Blade", [HEAD], {"battlefield": ["Craw Wurm", "Tarpan"]})
    assert zone(game, 0, "graveyard") == ["Tarpan"]


def test_lets_its_least_creature_be_swallowed():
    game = hydras_turn("Swallow the Hero Whole", [HEAD], {"battlefield": ["Craw Wurm", "Tarpan"]})
    assert zone(game, 0, "exile") == ["Tarpan"]


@pytest.mark.parametrize(("total", "dead"), [(20, []), (4, ["Runeclaw Bear"])])
def test_distracts_the_hydra_only_when_life_is_dearer(total, dead):
    own = {"life": total, "battlefield": ["Craw Wurm", "Runeclaw Bear"]}
    game = hydras_turn("Distract the Hydra", [BRUTE], own)
    assert zone(game, 0, "graveyard") == dead


def test_holds_no_blocker_back():
    game = facing([HEAD, BRUTE], {"life": 4, "battlefield": ["Centaur Courser"]}, step="combat")
    assert move(game) == "attack Centaur Courser"
