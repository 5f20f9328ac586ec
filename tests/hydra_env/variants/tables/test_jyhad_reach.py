"""In Jyhad seat 0's effects reach seats 4, 0 and 1 of five, and never seats 2 and 3."""

import pytest

from tests.scenario import BEAR, BOLT, player, seats_of, setup

HERD = {1: "Tarpan", 2: "Gray Ogre", 3: "Wind Drake", 4: "Craw Wurm"}


def jyhad(seats, **options):
    return setup(*seats_of(5, seats), preset="jyhad", **options)


def among_herd(mine):
    return jyhad({0: mine} | {seat: player(name) for seat, name in HERD.items()})


def sizes(game, name):
    return [len(cards) for cards in game.each_player(name)]


def on(host, aura):
    return {"name": aura, "attached_to": host}


def test_targets():
    found = among_herd(player(hand=[BOLT], lands="R")).offered_after(f"cast {BOLT}")
    assert found == {"player_4", "player_0", "player_1", "Tarpan", "Craw Wurm"}


def test_targets_in_graveyards():
    seats = {seat: {"graveyard": [name]} for seat, name in HERD.items()}
    game = jyhad({0: player(hand=["Reanimate"], lands="B"), **seats})
    assert game.offered_after("cast Reanimate") == {"Tarpan", "Craw Wurm"}


@pytest.mark.parametrize(("caster", "can"), [(1, True), (2, False), (3, False), (4, True)])
def test_counterspells(caster, can):
    game = jyhad(
        {0: player(hand=["Counterspell"], lands="UU"), caster: player(hand=["Fog"], lands="G")}
    )
    game.give_priority(caster)
    game.play("cast Fog")
    game.give_priority(0)
    assert ("cast Counterspell" in game.moves()) == can


def test_timing_is_for_the_whole_table():
    game = jyhad({0: player(hand=[BOLT], lands="R")}, active=2)
    game.give_priority(0)
    assert game.offered_after(f"cast {BOLT}") == {"player_4", "player_0", "player_1"}


def test_wheel_of_fortune():
    game = jyhad(
        {0: player(hand=["Wheel of Fortune"], lands="RRR")}
        | {at: player(hand=[BEAR]) for at in HERD}
    )
    game.cast("Wheel of Fortune", *[f"choose {BEAR}"] * 2)
    assert (sizes(game, "hand"), sizes(game, "graveyard")) == ([7, 7, 1, 1, 7], [1, 1, 0, 0, 1])


def test_pestilence():
    game = among_herd(player("Pestilence", lands="B"))
    game.activate("Pestilence")
    assert game.life() == [19, 20, 20, 20, 19]  # Tarpan gives a life back
    assert [cards[0]["damage"] for cards in game.each_player("battlefield")[2:]] == [0, 0, 1]


@pytest.mark.parametrize(("active", "cards"), [(0, 2), (1, 2), (2, 1), (3, 1), (4, 2)])
def test_howling_mine(active, cards):
    game = jyhad({0: player("Howling Mine")}, active=active, step="draw")
    game.resolve()
    assert sizes(game, "hand")[active] == cards


def test_wrath_of_god():
    game = among_herd(player(hand=["Wrath of God"], lands="WWWW"))
    game.cast("Wrath of God")
    assert sizes(game, "battlefield")[1:] == [0, 1, 1, 0]


def test_each_opponent():
    game = jyhad({0: player(hand=["Exsanguinate"], lands="BBB")})
    game.cast("Exsanguinate", "number 1")
    assert game.life() == [22, 19, 20, 20, 19]


@pytest.mark.parametrize(("seat", "size"), [(1, 2), (2, 1)])
def test_a_lord(seat, size):
    game = jyhad({0: player("Goblin King"), seat: player("Raging Goblin")})
    assert game.stats("Raging Goblin") == (size, size)


@pytest.mark.parametrize(("seat", "can"), [(1, False), (2, True)])
def test_a_tax(seat, can):
    seats = {0: player("Thalia, Guardian of Thraben"), seat: player(hand=[BOLT], lands="R")}
    assert (f"cast {BOLT}" in jyhad(seats, active=seat).moves()) == can


@pytest.mark.parametrize(("seat", "total"), [(1, 21), (2, 20)])
def test_a_trigger(seat, total):
    game = jyhad({0: player("Soul Warden"), seat: player(hand=[BEAR], lands="GG")}, active=seat)
    game.cast(BEAR)
    assert game.life()[0] == total


@pytest.mark.parametrize(("attacker", "damage"), [(1, 0), (2, 2), (3, 0), (4, 0)])
def test_fog(attacker, damage):
    game = jyhad({0: player(hand=["Fog"], lands="G"), attacker: player(BEAR)}, active=attacker)
    game.give_priority(0)
    game.cast("Fog")
    game.attack(BEAR)
    assert 100 - sum(game.life()) == damage


def test_the_reach_moves_on_with_the_prey():
    game = jyhad({0: player(hand=[BOLT, "Shock"], lands="RR"), 1: {"life": 1}})
    game.cast(BOLT, "target player_1")
    assert game.offered_after("cast Shock") == {"player_4", "player_0", "player_2"}


def test_a_target_that_leaves_the_reach_is_spared():
    thief = player(on(BEAR, "Control Magic"), hand=["Naturalize"], lands="GG")
    game = jyhad({0: player(hand=[BOLT], lands="R"), 1: thief, 2: player(BEAR)})
    game.play(f"cast {BOLT}", f"target {BEAR}", "pass")
    game.cast("Naturalize", "target Control Magic")
    assert game.battlefield(2) == [BEAR]


def test_an_owner_beyond_the_reach_does_not_discard():
    thief = player(on(BEAR, "Control Magic"))
    game = jyhad({0: player(hand=["Recoil"], lands="UBB"), 1: thief, 2: player(BEAR)})
    game.cast("Recoil", f"target {BEAR}")
    assert game.hand(2) == [BEAR]


def test_an_aura_does_nothing_to_a_creature_that_has_left_the_reach():
    seats = {
        0: player(on(BEAR, "Pacifism")),
        1: player(BEAR),
        2: player(hand=["Act of Treason"], lands="RRR"),
    }
    game = jyhad(seats, active=2)
    game.cast("Act of Treason", f"target {BEAR}")
    assert game.legal_defenders(BEAR) == {3}
    game.pass_until("upkeep", active=3)
    assert "can't attack" in game.each_player("battlefield")[1][0]["keywords"]


def rainbows(seats, level, **options):
    mine = player(lands="WUBRG" * level)
    return setup(*seats_of(5, {0: mine, **seats}), preset="rainbow", jyhad=True, **options)


def test_the_rainbows_bridge_to_a_grave():
    game = rainbows({seat: {"graveyard": [name]} for seat, name in HERD.items()}, 2)
    assert game.offered_after("rainbow grave", *["pass"] * 5) == {"Tarpan", "Craw Wurm"}
    assert "grave" not in rainbows({2: {"graveyard": [BEAR]}}, 2).offered("rainbow")


def test_the_rainbows_visions():
    found = rainbows({}, 3).offered_after("rainbow visions", *["pass"] * 5)
    assert {name for name in found if name.startswith("player")} == {"player_1", "player_4"}


@pytest.mark.parametrize(("caster", "can"), [(1, True), (2, False)])
def test_the_rainbows_interference(caster, can):
    game = rainbows({caster: player(hand=["Fog"], lands="G")}, 2, active=caster)
    game.play("cast Fog")
    game.give_priority(0)
    assert ("interference" in game.offered("rainbow")) == can
