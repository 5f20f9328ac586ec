"""In Jyhad seat 0's effects reach seats 4, 0 and 1 of five, and never seats 2 and 3."""

import pytest

from tests.hydra_env.variants.tables.scenes import (
    BEAR,
    BOLT,
    attackable,
    each,
    holding,
    offered,
    options_after,
    seated,
)
from tests.table import (
    activate,
    advance,
    cast,
    fight,
    give_priority,
    life,
    play,
    resolve,
    stats,
    zone,
)

HERD = {1: "Tarpan", 2: "Gray Ogre", 3: "Wind Drake", 4: "Craw Wurm"}


def jyhad(seats, **options):
    return seated("jyhad", seats, 5, **options)


def among_herd(mine):
    return jyhad({0: mine} | {seat: {"battlefield": [name]} for seat, name in HERD.items()})


def sizes(game, name):
    return [len(cards) for cards in each(game, name)]


def on(host, aura):
    return {"name": aura, "attached_to": host}


def test_targets():
    found = options_after(among_herd(holding(BOLT, mana="R")), f"cast {BOLT}")
    assert found == {"player_4", "player_0", "player_1", "Tarpan", "Craw Wurm"}


def test_targets_in_graveyards():
    seats = {seat: {"graveyard": [name]} for seat, name in HERD.items()}
    game = jyhad({0: holding("Reanimate", mana="B"), **seats})
    assert options_after(game, "cast Reanimate") == {"Tarpan", "Craw Wurm"}


@pytest.mark.parametrize(("caster", "can"), [(1, True), (2, False), (3, False), (4, True)])
def test_counterspells(caster, can):
    game = jyhad({0: holding("Counterspell", mana="UU"), caster: holding("Fog", mana="G")})
    give_priority(game, caster)
    game.play("cast Fog")
    give_priority(game, 0)
    assert ("cast Counterspell" in game.moves()) == can


def test_timing_is_for_the_whole_table():
    game = jyhad({0: holding(BOLT, mana="R")}, active=2)
    give_priority(game, 0)
    assert options_after(game, f"cast {BOLT}") == {"player_4", "player_0", "player_1"}


def test_wheel_of_fortune():
    game = jyhad({0: holding("Wheel of Fortune", mana="RRR")} | {at: holding(BEAR) for at in HERD})
    cast(game, "Wheel of Fortune", *[f"choose {BEAR}"] * 2)
    assert (sizes(game, "hand"), sizes(game, "graveyard")) == ([7, 7, 1, 1, 7], [1, 1, 0, 0, 1])


def test_pestilence():
    game = among_herd(holding(mana="B", battlefield=["Pestilence"]))
    activate(game, "Pestilence")
    assert life(game) == [19, 20, 20, 20, 19]  # Tarpan gives a life back
    assert [cards[0]["damage"] for cards in each(game, "battlefield")[2:]] == [0, 0, 1]


@pytest.mark.parametrize(("active", "cards"), [(0, 2), (1, 2), (2, 1), (3, 1), (4, 2)])
def test_howling_mine(active, cards):
    game = jyhad({0: {"battlefield": ["Howling Mine"]}}, active=active, step="draw")
    resolve(game)
    assert sizes(game, "hand")[active] == cards


def test_wrath_of_god():
    game = among_herd(holding("Wrath of God", mana="WWWW"))
    cast(game, "Wrath of God")
    assert sizes(game, "battlefield")[1:] == [0, 1, 1, 0]


def test_each_opponent():
    game = jyhad({0: holding("Exsanguinate", mana="BBB")})
    cast(game, "Exsanguinate", "number 1")
    assert life(game) == [22, 19, 20, 20, 19]


@pytest.mark.parametrize(("seat", "size"), [(1, 2), (2, 1)])
def test_a_lord(seat, size):
    game = jyhad({0: {"battlefield": ["Goblin King"]}, seat: {"battlefield": ["Raging Goblin"]}})
    assert stats(game, "Raging Goblin") == (size, size)


@pytest.mark.parametrize(("seat", "can"), [(1, False), (2, True)])
def test_a_tax(seat, can):
    seats = {0: {"battlefield": ["Thalia, Guardian of Thraben"]}, seat: holding(BOLT, mana="R")}
    assert (f"cast {BOLT}" in jyhad(seats, active=seat).moves()) == can


@pytest.mark.parametrize(("seat", "total"), [(1, 21), (2, 20)])
def test_a_trigger(seat, total):
    game = jyhad({0: {"battlefield": ["Soul Warden"]}, seat: holding(BEAR, mana="GG")}, active=seat)
    cast(game, BEAR)
    assert life(game)[0] == total


@pytest.mark.parametrize(("attacker", "damage"), [(1, 0), (2, 2), (3, 0), (4, 0)])
def test_fog(attacker, damage):
    game = jyhad({0: holding("Fog", mana="G"), attacker: {"battlefield": [BEAR]}}, active=attacker)
    give_priority(game, 0)
    cast(game, "Fog")
    fight(game, [BEAR])
    assert 100 - sum(life(game)) == damage


def test_the_reach_moves_on_with_the_prey():
    game = jyhad({0: holding(BOLT, "Shock", mana="RR"), 1: {"life": 1}})
    cast(game, BOLT, "target player_1")
    assert options_after(game, "cast Shock") == {"player_4", "player_0", "player_2"}


def test_a_target_that_leaves_the_reach_is_spared():
    thief = holding("Naturalize", mana="GG", battlefield=[on(BEAR, "Control Magic")])
    game = jyhad({0: holding(BOLT, mana="R"), 1: thief, 2: {"battlefield": [BEAR]}})
    play(game, f"cast {BOLT}", f"target {BEAR}", "pass")
    cast(game, "Naturalize", "target Control Magic")
    assert zone(game, 2, "battlefield") == [BEAR]


def test_an_owner_beyond_the_reach_does_not_discard():
    thief = {"battlefield": [on(BEAR, "Control Magic")]}
    game = jyhad({0: holding("Recoil", mana="UBB"), 1: thief, 2: {"battlefield": [BEAR]}})
    cast(game, "Recoil", f"target {BEAR}")
    assert zone(game, 2, "hand") == [BEAR]


def test_an_aura_does_nothing_to_a_creature_that_has_left_the_reach():
    seats = {
        0: {"battlefield": [on(BEAR, "Pacifism")]},
        1: {"battlefield": [BEAR]},
        2: holding("Act of Treason", mana="RRR"),
    }
    game = jyhad(seats, active=2)
    cast(game, "Act of Treason", f"target {BEAR}")
    assert attackable(game, BEAR) == {3}
    advance(game, "upkeep", active=3)
    assert "can't attack" in each(game, "battlefield")[1][0]["keywords"]


def rainbows(seats, level, **options):
    mine = holding(mana="WUBRG" * level)
    return seated("rainbow", {0: mine, **seats}, 5, jyhad=True, **options)


def test_the_rainbows_bridge_to_a_grave():
    game = rainbows({seat: {"graveyard": [name]} for seat, name in HERD.items()}, 2)
    assert options_after(game, "rainbow grave", *["pass"] * 5) == {"Tarpan", "Craw Wurm"}
    assert "grave" not in offered(rainbows({2: {"graveyard": [BEAR]}}, 2), "rainbow")


def test_the_rainbows_visions():
    found = options_after(rainbows({}, 3), "rainbow visions", *["pass"] * 5)
    assert {name for name in found if name.startswith("player")} == {"player_1", "player_4"}


@pytest.mark.parametrize(("caster", "can"), [(1, True), (2, False)])
def test_the_rainbows_interference(caster, can):
    game = rainbows({caster: holding("Fog", mana="G")}, 2, active=caster)
    game.play("cast Fog")
    give_priority(game, 0)
    assert ("interference" in offered(game, "rainbow")) == can
