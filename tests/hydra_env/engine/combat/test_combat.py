"""Attacks, blocks and combat damage."""

import pytest

from hydra_env.cards import terms
from hydra_env.cards.vocabulary.kinds import creature
from tests.scenario import lands, player, setup, tapped

TRAMPLER = creature("Trampler", "G", "Beast", 6, 6, terms.TRAMPLE)


def facing(mine, theirs, **options):
    return setup(player(*mine), player(*theirs), **options)


def dead(game):
    return game.graveyard(0), sorted(game.graveyard(1))


def test_who_may_attack():
    mine = ["Tarpan", "Fog Bank", tapped("Gray Ogre"), {"name": "Wind Drake", "sick": True}]
    game = facing([*mine, {"name": "Raging Goblin", "sick": True}], [])
    game.pass_until("declare attackers")
    assert list(game.moves()) == ["pass", "attack Tarpan", "attack Raging Goblin"]


def test_attackers_tap_unless_vigilant():
    game = facing(["Tarpan", "Serra Angel"], [])
    game.attack("Tarpan", "Serra Angel")
    assert [game.is_tapped(name) for name in ("Tarpan", "Serra Angel")] == [True, False]
    assert game.life() == [20, 15]


def test_pass_waits_for_a_creature_that_must_attack():
    game = facing(["Juggernaut", "Tarpan"], [])
    game.pass_until("declare attackers")
    game.play("attack Tarpan", "choose player_1")
    assert list(game.moves()) == ["attack Juggernaut"]


def test_each_attacker_has_its_own_defender_who_alone_may_block_it():
    guard = player("Fog Bank")
    game = setup(player("Tarpan", "Gray Ogre"), guard, guard)
    game.pass_until("declare attackers")
    game.play("attack Tarpan", "choose player_1", "attack Gray Ogre", "choose player_2", "pass")
    game.pass_until("declare blockers")
    game.play("pass", "block Fog Bank")
    assert (game.player, list(game.moves())) == (2, ["choose Gray Ogre"])


@pytest.mark.parametrize(
    ("attacker", "blockers"),
    [
        ("Wind Drake", ["Giant Spider", "Welkin Tern", "Ornithopter"]),
        ("Runeclaw Bear", ["Giant Spider", "Gray Ogre", "Walking Corpse", "Ornithopter"]),
        ("Severed Legion", ["Walking Corpse", "Ornithopter"]),
        ("Bladetusk Boar", ["Gray Ogre", "Ornithopter"]),
        ("White Knight", ["Giant Spider", "Gray Ogre", "Ornithopter"]),
        ("Bog Wraith", []),
        ("Phantom Warrior", []),
    ],
)
def test_evasion(attacker, blockers):
    theirs = ["Giant Spider", "Welkin Tern", "Gray Ogre", "Walking Corpse", "Ornithopter", "Swamp"]
    game = facing([attacker], [*theirs, tapped("Serra Angel")])
    game.declare_attackers(attacker)
    game.pass_until("declare blockers")
    assert list(game.moves()) == ["pass", *(f"block {name}" for name in blockers)]


def test_menace_needs_two_blockers_and_no_pick_is_a_dead_end():
    game = facing(["Boggart Brute"], ["Gray Ogre"])
    game.declare_attackers("Boggart Brute")
    game.pass_until("declare blockers")
    assert list(game.moves()) == ["pass"]

    game = facing(["Boggart Brute", "Tarpan"], ["Gray Ogre", "Wind Drake"])
    game.declare_attackers("Boggart Brute", "Tarpan")
    game.pass_until("declare blockers")
    other = game.clone()
    game.play("block Gray Ogre", "choose Boggart Brute")
    assert list(game.moves()) == ["block Wind Drake"]
    game.play("block Wind Drake")
    assert list(game.moves()) == ["choose Boggart Brute"]
    other.play("block Gray Ogre", "choose Tarpan", "block Wind Drake")
    assert list(other.moves()) == ["choose Tarpan"]


@pytest.mark.parametrize(
    ("attacker", "blocker", "losses"),
    [
        ("Gray Ogre", "Runeclaw Bear", (["Gray Ogre"], ["Runeclaw Bear"])),
        ("White Knight", "Runeclaw Bear", ([], ["Runeclaw Bear"])),
        ("Runeclaw Bear", "White Knight", (["Runeclaw Bear"], [])),
        ("Fencing Ace", "Runeclaw Bear", (["Fencing Ace"], ["Runeclaw Bear"])),
        ("Fencing Ace", "Goblin Piker", ([], ["Goblin Piker"])),
        ("Craw Wurm", "Typhoid Rats", (["Craw Wurm"], ["Typhoid Rats"])),
        ("Darksteel Sentinel", "Typhoid Rats", ([], ["Typhoid Rats"])),
        ("Vampire Outcasts", "White Knight", (["Vampire Outcasts"], [])),
    ],
)
def test_one_on_one(attacker, blocker, losses):
    game = facing([attacker], [blocker])
    game.attack(attacker, blocks=[(blocker, attacker)])
    assert (dead(game), game.life()) == (losses, [20, 20])


def test_with_enough_damage_for_all_blockers_nothing_is_asked_and_the_rest_tramples_over():
    game = facing([TRAMPLER], ["Gray Ogre", {"name": "Giant Spider", "damage": 3}])
    game.attack("Trampler", blocks=[("Gray Ogre", "Trampler"), ("Giant Spider", "Trampler")])
    assert (dead(game), game.life()) == (([], ["Giant Spider", "Gray Ogre"]), [20, 17])


def test_the_attacker_chooses_which_blockers_take_lethal_damage():
    theirs = ["Gray Ogre", "Wind Drake", "Giant Spider"]
    game = facing([TRAMPLER], theirs)
    game.declare_attackers("Trampler")
    game.declare_blockers(*((name, "Trampler") for name in theirs))
    game.pass_until("combat damage")
    assert (game.player, game.asked()) == (0, "assign")
    game.play("choose Giant Spider", "choose Wind Drake")
    assert (dead(game), game.life()) == ((["Trampler"], ["Giant Spider", "Wind Drake"]), [20, 20])


def test_manual_damage_divides_freely_but_tramples_only_past_lethal():
    game = facing([TRAMPLER], ["Gray Ogre", "Tarpan"], manual_damage=True)
    game.declare_attackers("Trampler")
    game.declare_blockers(("Gray Ogre", "Trampler"), ("Tarpan", "Trampler"))
    game.pass_until("combat damage")
    game.play("choose Gray Ogre", "choose Gray Ogre", "choose Gray Ogre")
    assert "choose player_1" not in game.moves()
    game.play("choose Tarpan", "choose player_1")
    assert game.life() == [20, 18]


def test_deathtouch_and_trample_need_one_point_a_blocker():
    viper = creature("Viper", "G", "Snake", 4, 9, terms.TRAMPLE | terms.DEATHTOUCH)
    game = facing([viper], ["Wall of Frost"])
    game.attack("Viper", blocks=[("Wall of Frost", "Viper")])
    assert (dead(game), game.life()) == (([], ["Wall of Frost"]), [20, 17])


@pytest.mark.parametrize(("attacker", "left"), [("Craw Wurm", 20), (TRAMPLER, 14)])
def test_a_creature_stays_blocked_when_its_blocker_leaves(attacker, left):
    name = getattr(attacker, "name", attacker)
    game = setup(player(attacker, "Island", hand=["Unsummon"]), player("Gray Ogre"))
    game.declare_attackers(name)
    game.declare_blockers(("Gray Ogre", name))
    game.cast("Unsummon", "target Gray Ogre")
    game.pass_until("second main")
    assert game.life() == [20, left]


def test_a_creature_that_regenerates_leaves_combat():
    game = facing(
        [creature("Lancer", "W", "Knight", 3, 3, terms.FIRST_STRIKE)],
        ["Wolfir Avenger", *lands("GG")],
    )
    game.declare_attackers("Lancer")
    game.declare_blockers(("Wolfir Avenger", "Lancer"))
    game.give_priority(1)
    game.activate("Wolfir Avenger")
    game.pass_until("second main")
    assert dead(game) == ([], [])
    assert game.is_tapped("Wolfir Avenger")


def test_gaining_first_strike_between_the_damage_steps_does_not_lose_the_strike():
    me = player("White Knight", "Gray Ogre", "Mountain", hand=["Kindled Fury"])
    game = setup(me)
    game.declare_attackers("White Knight", "Gray Ogre")
    game.pass_until("first-strike damage")
    game.cast("Kindled Fury", "target Gray Ogre")
    game.pass_until("second main")
    assert game.life() == [20, 15]


def test_lifelink_on_several_blockers_is_one_gain():
    leech = creature("Leech", "B", "Leech", 4, 9, terms.LIFELINK)
    game = facing([leech, "Ajani's Pridemate"], ["Gray Ogre", "Wind Drake"])
    game.attack("Leech", blocks=[("Gray Ogre", "Leech"), ("Wind Drake", "Leech")])
    assert (game.life()[0], game.permanent("Ajani's Pridemate")["power"]) == (24, 3)


def test_an_attack_trigger_remembers_the_defender_after_its_creature_leaves_combat():
    game = setup(player("Leeching Sliver", hand=["Golgari Charm", "Shock"], lands="BGR"))
    game.declare_attackers("Leeching Sliver")
    game.play("cast Shock", "target Leeching Sliver")
    game.cast("Golgari Charm", "mode 3")
    assert (game.life(), game.permanent("Leeching Sliver")["attacking"]) == ([20, 19], None)
