"""The Rainbow's three Shields, and Healing."""

import pytest

from tests.scenario import BEAR, player, setup
from tests.scenario.rainbow import rainbow_mana

RED = 8  # as a bit


def shielded(effect, *answers, hand=(), mine=(), theirs=(BEAR,), **options):
    """Seat 1 has called this Rainbow in seat 0's main phase, and seat 0 has priority again."""
    me = player(*mine, *rainbow_mana(5), hand=hand)
    them = player(*theirs, *rainbow_mana(3), hand=["Island"])
    game = setup(me, them, preset="rainbow", **options)
    game.play("pass")
    game.do(f"rainbow {effect}", *answers)
    game.give_priority(0)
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
    me = player(BEAR, "Bonesplitter", "Greed", *rainbow_mana(3))
    game = setup(me, player("Tarpan", "Sol Ring"), preset="rainbow")
    game.play(f"rainbow {effect}")
    assert {name.split(" #")[0] for name in game.offered("target")} == {"player_0", *targets}


def test_prevention_stops_five_damage_in_all():
    game = shielded("prevention", "target player_1", hand=["Lightning Bolt"] * 3)
    lives = []
    for _ in range(3):
        game.cast("Lightning Bolt", "target player_1")
        lives.append(game.life()[1])
    assert lives == [20, 19, 16]


def test_prevention_shields_a_creature_in_combat_and_not_its_controller():
    game = shielded("prevention", f"target {BEAR}", mine=["Craw Wurm", "Tarpan"])
    game.attack("Craw Wurm", "Tarpan", blocks=[(BEAR, "Craw Wurm")])
    assert (game.damage(BEAR), game.life()) == (1, [20, 19])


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
    game.end_turn().pass_until("upkeep")
    game.give_priority(0)
    game.cast("Chandra's Outrage", f"target {BEAR}")
    assert (game.life(), game.graveyard(1)) == ([20, 18], [BEAR])


def test_a_protected_player_is_neither_targeted_nor_damaged_by_that_colour():
    hand, mine = ["Shock", "Earthquake"], ["Goblin Piker", "Craw Wurm"]
    game = shielded("protection", "target player_1", "colour R", hand=hand, mine=mine, theirs=[])
    assert game.observed(0, "seats")["protection"] == [0, RED]
    aiming = game.clone()
    aiming.play("cast Shock")
    assert "target player_1" not in aiming.moves()
    game.attack(*mine)
    game.pass_until("second main")
    game.cast("Earthquake", "number 1")
    assert game.life() == [19, 14]


def test_a_protected_creature_sheds_auras_of_that_colour_and_is_open_to_the_others():
    hand, mine = ["Day of Judgment", "Pyroclasm"], [{"name": "Pacifism", "attached_to": BEAR}]
    game = shielded("protection", f"target {BEAR}", "colour W", hand=hand, mine=mine)
    assert game.graveyard(0) == ["Pacifism"]
    game.cast("Pyroclasm")
    assert game.graveyard(1) == [BEAR]


@pytest.mark.parametrize("call", [["protection", "colour B"], ["invulnerability"]], ids=" ".join)
def test_a_shield_in_response_leaves_a_spell_without_its_target(call):
    me = player(hand=["Murder"], lands="BBB")
    game = setup(me, player(BEAR, *rainbow_mana(3)), preset="rainbow")
    game.play("cast Murder", f"target {BEAR}", "pass")
    game.do(f"rainbow {call[0]}", f"target {BEAR}", *call[1:])
    assert (game.graveyard(0), game.graveyard(1)) == (["Murder"], [])


def test_a_shield_is_wasted_on_a_creature_killed_in_response():
    them = player("Mountain", hand=["Shock"])
    game = setup(player(BEAR, *rainbow_mana(3)), them, preset="rainbow")
    game.play("rainbow invulnerability", f"target {BEAR}", "pass")
    game.cast("Shock", f"target {BEAR}")
    assert (game.graveyard(0), game.seat(0)["invulnerable"]) == ([BEAR], False)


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
    before = game.permanent(BEAR)
    game.cast(*spell)
    assert game.permanent(BEAR) == before


def test_an_invulnerable_creature_cannot_be_targeted():
    game = shielded("invulnerability", f"target {BEAR}", hand=["Murder", "Mind Control"])
    assert game.offered("cast") == set()


def test_an_invulnerable_creature_deals_combat_damage_and_takes_none():
    game = shielded("invulnerability", f"target {BEAR}", mine=["Typhoid Rats"])
    game.attack("Typhoid Rats", blocks=[(BEAR, "Typhoid Rats")])
    assert (game.damage(BEAR), game.graveyard(0)) == (0, ["Typhoid Rats"])


def test_an_aura_does_nothing_to_a_creature_while_it_is_invulnerable():
    theirs = ["Craw Wurm", {"name": "Dead Weight", "attached_to": "Craw Wurm"}]
    game = shielded("invulnerability", "target Craw Wurm", theirs=theirs)
    assert game.stats("Craw Wurm") == (6, 4)
    game.end_turn().pass_until("upkeep")
    assert game.stats("Craw Wurm") == (4, 2)


def test_not_even_its_own_ability_changes_an_invulnerable_creature():
    game = setup(player("Nantuko Shade", *rainbow_mana(4)), preset="rainbow")
    game.do("rainbow invulnerability", "target Nantuko Shade")
    game.activate("Nantuko Shade")
    assert game.stats("Nantuko Shade") == (2, 1)


def test_an_invulnerable_creature_can_still_be_sacrificed_as_a_cost():
    game = setup(player("Bottle Gnomes", *rainbow_mana(3)), preset="rainbow")
    game.do("rainbow invulnerability", "target Bottle Gnomes")
    game.activate("Bottle Gnomes")
    assert (game.graveyard(0), game.life()) == (["Bottle Gnomes"], [23, 20])


def test_an_invulnerable_player_loses_neither_life_nor_cards_but_their_creatures_can_die():
    hand = ["Exsanguinate", "Earthquake", "Liliana's Specter", "Mind Rot"]
    game = shielded("invulnerability", "target player_1", hand=hand, mine=["Craw Wurm", "Swamp"])
    assert game.observed(1, "seats")["status"][0] & 32
    aiming = game.clone()
    aiming.play("cast Mind Rot")
    assert list(aiming.moves()) == ["target player_0"]
    game.cast("Liliana's Specter")
    game.cast("Exsanguinate", "number 1")
    game.cast("Earthquake", "number 2")
    game.attack("Craw Wurm")
    assert (game.life(), game.hand(1)) == ([18, 20], ["Island"])
    assert game.graveyard(1) == [BEAR]


def test_an_invulnerable_player_still_draws_for_the_turn():
    game = setup(player(*rainbow_mana(3)), preset="rainbow", step="upkeep")
    game.do("rainbow invulnerability", "target player_0")
    game.pass_until("main")
    assert len(game.hand(0)) == 1


def test_damage_that_a_shield_stops_is_no_pain():
    game = shielded("prevention", "target player_1", hand=["Lightning Bolt"] * 2, fair=True)
    game.cast("Lightning Bolt", "target player_1")
    game.cast("Lightning Bolt", "target player_1")
    assert game.seat(1)["pains"] == 1


@pytest.mark.parametrize(("before", "after"), [(1, 6), (15, 20), (18, 20), (20, 20), (25, 25)])
def test_healing_restores_up_to_five_life_but_not_beyond_the_starting_total(before, after):
    game = setup(player(*rainbow_mana(1), life=before), preset="rainbow")
    game.do("rainbow healing", "target player_0")
    assert game.life() == [after, 20]


def test_healing_goes_by_the_life_option():
    game = setup(player(*rainbow_mana(1), life=27), preset="rainbow", life=30)
    game.do("rainbow healing", "target player_0")
    assert game.life() == [30, 30]


@pytest.mark.parametrize(("before", "after"), [(6, 1), (2, 0)])
def test_healing_removes_up_to_five_damage_from_a_creature(before, after):
    wurm = {"name": "Pelakka Wurm", "damage": before}
    game = setup(player(wurm, *rainbow_mana(1)), preset="rainbow")
    game.do("rainbow healing", "target Pelakka Wurm")
    assert game.damage("Pelakka Wurm") == after


def test_a_creature_without_health_cannot_be_healed_though_it_lives():
    sentinel = {"name": "Darksteel Sentinel", "damage": 3}
    game = setup(player(sentinel, *rainbow_mana(1)), preset="rainbow")
    game.play("rainbow healing")
    assert list(game.moves()) == ["target player_0"]


def test_healing_comes_too_late_for_a_player_killed_in_response():
    them = player("Mountain", hand=["Shock"])
    game = setup(player(*rainbow_mana(1), life=2), them, preset="rainbow")
    game.play("rainbow healing", "target player_0", "pass", "cast Shock")
    game.resolve("target player_0")
    assert game.returns() == [-1, 1]
