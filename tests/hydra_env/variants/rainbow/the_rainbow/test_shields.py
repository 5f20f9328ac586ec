"""The Rainbow's three Shields, and Healing."""

import pytest

from tests.hydra_env.variants.rainbow.scenes import fields, offered, rainbow, rainbow_mana
from tests.table import (
    activate,
    advance,
    cast,
    fight,
    give_priority,
    lands,
    life,
    next_turn,
    permanent,
    play,
    player,
    resolve,
    setup,
    stats,
    zone,
)

BEAR = "Runeclaw Bear"
RED = 8  # as a bit


def shielded(effect, *answers, hand=(), mine=(), theirs=(BEAR,), **options):
    """Seat 1 has called this Rainbow in seat 0's main phase, and seat 0 has priority again."""
    me = {"hand": list(hand), "battlefield": [*mine, *rainbow_mana(5)]}
    them = {"hand": ["Island"], "battlefield": [*theirs, *rainbow_mana(3)]}
    game = setup(me, them, preset="rainbow", **options)
    game.play("pass")
    rainbow(game, effect, *answers)
    give_priority(game, 0)
    return game


@pytest.mark.parametrize(
    ("effect", "targets"),
    [
        ("prevention", [BEAR, "Bonesplitter"]),
        ("protection", [BEAR, "Bonesplitter", "Greed", *rainbow_mana(1)]),
        ("invulnerability", [BEAR, "Bonesplitter", "Greed", *rainbow_mana(1)]),
        ("healing", [BEAR]),
    ],
)
def test_the_target_is_you_or_something_of_yours(effect, targets):
    me = {"battlefield": [BEAR, "Bonesplitter", "Greed", *rainbow_mana(3)]}
    game = setup(me, {"battlefield": ["Tarpan", "Sol Ring"]}, preset="rainbow")
    game.play(f"rainbow {effect}")
    assert {name.split(" #")[0] for name in offered(game, "target")} == {"player_0", *targets}


def test_prevention_stops_five_damage_in_all():
    game = shielded("prevention", "target player_1", hand=["Lightning Bolt"] * 3)
    lives = []
    for _ in range(3):
        cast(game, "Lightning Bolt", "target player_1")
        lives.append(life(game)[1])
    assert lives == [20, 19, 16]


def test_prevention_shields_a_creature_in_combat_and_not_its_controller():
    game = shielded("prevention", f"target {BEAR}", mine=["Craw Wurm", "Tarpan"])
    fight(game, ["Craw Wurm", "Tarpan"], [(BEAR, "Craw Wurm")])
    assert (permanent(game, BEAR)["damage"], life(game)) == (1, [20, 19])


@pytest.mark.parametrize(
    "call",
    [
        ["prevention", "target player_1"],
        ["protection", "target player_1", "colour R"],
        ["invulnerability", "target player_1"],
        ["prevention", f"target {BEAR}"],
        ["protection", f"target {BEAR}", "colour R"],
        ["invulnerability", f"target {BEAR}"],
    ],
    ids=" ".join,
)
def test_a_shield_ends_with_the_turn(call):
    game = shielded(*call, hand=["Chandra's Outrage"])
    next_turn(game, "upkeep")
    give_priority(game, 0)
    cast(game, "Chandra's Outrage", f"target {BEAR}")
    assert (life(game), zone(game, 1, "graveyard")) == ([20, 18], [BEAR])


def test_a_protected_player_is_neither_targeted_nor_damaged_by_that_colour():
    hand, mine = ["Shock", "Earthquake"], ["Goblin Piker", "Craw Wurm"]
    game = shielded("protection", "target player_1", "colour R", hand=hand, mine=mine, theirs=[])
    assert fields(game, 0, "seats")["protection"] == [0, RED]
    aiming = game.clone()
    aiming.play("cast Shock")
    assert "target player_1" not in aiming.moves()
    fight(game, mine)
    advance(game, "second main")
    cast(game, "Earthquake", "number 1")
    assert life(game) == [19, 14]


def test_a_protected_creature_sheds_auras_of_that_colour_and_is_open_to_the_others():
    hand, mine = ["Day of Judgment", "Pyroclasm"], [{"name": "Pacifism", "attached_to": BEAR}]
    game = shielded("protection", f"target {BEAR}", "colour W", hand=hand, mine=mine)
    assert zone(game, 0, "graveyard") == ["Pacifism"]
    cast(game, "Pyroclasm")
    assert zone(game, 1, "graveyard") == [BEAR]


@pytest.mark.parametrize("call", [["protection", "colour B"], ["invulnerability"]], ids=" ".join)
def test_a_shield_in_response_leaves_a_spell_without_its_target(call):
    me = {"hand": ["Murder"], "battlefield": lands("BBB")}
    game = setup(me, {"battlefield": [BEAR, *rainbow_mana(3)]}, preset="rainbow")
    play(game, "cast Murder", f"target {BEAR}", "pass")
    rainbow(game, call[0], f"target {BEAR}", *call[1:])
    assert (zone(game, 0, "graveyard"), zone(game, 1, "graveyard")) == (["Murder"], [])


def test_a_shield_is_wasted_on_a_creature_killed_in_response():
    them = {"hand": ["Shock"], "battlefield": ["Mountain"]}
    game = setup({"battlefield": [BEAR, *rainbow_mana(3)]}, them, preset="rainbow")
    play(game, "rainbow invulnerability", f"target {BEAR}", "pass")
    cast(game, "Shock", f"target {BEAR}")
    assert (zone(game, 0, "graveyard"), player(game, 0)["invulnerable"]) == ([BEAR], False)


@pytest.mark.parametrize(
    "spell",
    [
        ["Day of Judgment"],
        ["Pyroclasm"],
        ["Mutilate"],
        ["Sleep", "target player_1"],
        ["Tribute to Hunger", "target player_1"],
    ],
    ids=" ".join,
)
def test_an_invulnerable_creature_is_untouched_even_by_spells_that_do_not_target_it(spell):
    game = shielded("invulnerability", f"target {BEAR}", hand=spell[:1])
    before = permanent(game, BEAR)
    cast(game, *spell)
    assert permanent(game, BEAR) == before


def test_an_invulnerable_creature_cannot_be_targeted():
    game = shielded("invulnerability", f"target {BEAR}", hand=["Murder", "Mind Control"])
    assert offered(game, "cast") == []


def test_an_invulnerable_creature_deals_combat_damage_and_takes_none():
    game = shielded("invulnerability", f"target {BEAR}", mine=["Typhoid Rats"])
    fight(game, ["Typhoid Rats"], [(BEAR, "Typhoid Rats")])
    assert (permanent(game, BEAR)["damage"], zone(game, 0, "graveyard")) == (0, ["Typhoid Rats"])


def test_an_aura_does_nothing_to_a_creature_while_it_is_invulnerable():
    theirs = ["Craw Wurm", {"name": "Dead Weight", "attached_to": "Craw Wurm"}]
    game = shielded("invulnerability", "target Craw Wurm", theirs=theirs)
    assert stats(game, "Craw Wurm") == (6, 4)
    next_turn(game, "upkeep")
    assert stats(game, "Craw Wurm") == (4, 2)


def test_not_even_its_own_ability_changes_an_invulnerable_creature():
    game = setup({"battlefield": ["Nantuko Shade", *rainbow_mana(4)]}, preset="rainbow")
    rainbow(game, "invulnerability", "target Nantuko Shade")
    activate(game, "Nantuko Shade")
    assert stats(game, "Nantuko Shade") == (2, 1)


def test_an_invulnerable_creature_can_still_be_sacrificed_as_a_cost():
    game = setup({"battlefield": ["Bottle Gnomes", *rainbow_mana(3)]}, preset="rainbow")
    rainbow(game, "invulnerability", "target Bottle Gnomes")
    activate(game, "Bottle Gnomes")
    assert (zone(game, 0, "graveyard"), life(game)) == (["Bottle Gnomes"], [23, 20])


def test_an_invulnerable_player_loses_neither_life_nor_cards_but_their_creatures_can_die():
    hand = ["Exsanguinate", "Earthquake", "Liliana's Specter", "Mind Rot"]
    game = shielded("invulnerability", "target player_1", hand=hand, mine=["Craw Wurm", "Swamp"])
    assert fields(game, 1, "seats")["status"][0] & 32
    aiming = game.clone()
    aiming.play("cast Mind Rot")
    assert list(aiming.moves()) == ["target player_0"]
    cast(game, "Liliana's Specter")
    cast(game, "Exsanguinate", "number 1")
    cast(game, "Earthquake", "number 2")
    fight(game, ["Craw Wurm"])
    assert (life(game), zone(game, 1, "hand")) == ([18, 20], ["Island"])
    assert zone(game, 1, "graveyard") == [BEAR]


def test_an_invulnerable_player_still_draws_for_the_turn():
    game = setup({"battlefield": rainbow_mana(3)}, preset="rainbow", step="upkeep")
    rainbow(game, "invulnerability", "target player_0")
    advance(game, "main")
    assert len(zone(game, 0, "hand")) == 1


def test_damage_that_a_shield_stops_is_no_pain():
    game = shielded("prevention", "target player_1", hand=["Lightning Bolt"] * 2, fair=True)
    cast(game, "Lightning Bolt", "target player_1")
    cast(game, "Lightning Bolt", "target player_1")
    assert player(game, 1)["pains"] == 1


@pytest.mark.parametrize(("before", "after"), [(1, 6), (15, 20), (18, 20), (20, 20), (25, 25)])
def test_healing_restores_up_to_five_life_but_not_beyond_the_starting_total(before, after):
    game = setup({"life": before, "battlefield": rainbow_mana(1)}, preset="rainbow")
    rainbow(game, "healing", "target player_0")
    assert life(game) == [after, 20]


def test_healing_goes_by_the_life_option():
    game = setup({"life": 27, "battlefield": rainbow_mana(1)}, preset="rainbow", life=30)
    rainbow(game, "healing", "target player_0")
    assert life(game) == [30, 30]


@pytest.mark.parametrize(("before", "after"), [(6, 1), (2, 0)])
def test_healing_removes_up_to_five_damage_from_a_creature(before, after):
    wurm = {"name": "Pelakka Wurm", "damage": before}
    game = setup({"battlefield": [wurm, *rainbow_mana(1)]}, preset="rainbow")
    rainbow(game, "healing", "target Pelakka Wurm")
    assert permanent(game, "Pelakka Wurm")["damage"] == after


def test_a_creature_without_health_cannot_be_healed_though_it_lives():
    sentinel = {"name": "Darksteel Sentinel", "damage": 3}
    game = setup({"battlefield": [sentinel, *rainbow_mana(1)]}, preset="rainbow")
    game.play("rainbow healing")
    assert list(game.moves()) == ["target player_0"]


def test_healing_comes_too_late_for_a_player_killed_in_response():
    them = {"hand": ["Shock"], "battlefield": ["Mountain"]}
    game = setup({"life": 2, "battlefield": rainbow_mana(1)}, them, preset="rainbow")
    play(game, "rainbow healing", "target player_0", "pass", "cast Shock")
    resolve(game, "target player_0")
    assert game.returns() == [-1, 1]
