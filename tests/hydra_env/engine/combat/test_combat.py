"""Attacks, blocks and combat damage."""

import pytest

from hydra_env.cards import terms
from hydra_env.cards.vocabulary.kinds import creature
from tests.table import (
    activate,
    advance,
    asked,
    attack,
    block,
    cast,
    fight,
    give_priority,
    lands,
    life,
    permanent,
    play,
    setup,
    zone,
)

TRAMPLER = creature("Trampler", "G", "Beast", 6, 6, terms.TRAMPLE)


def board(mine, theirs, **options):
    return setup({"battlefield": mine}, {"battlefield": theirs}, **options)


def dead(game):
    return zone(game, 0, "graveyard"), sorted(zone(game, 1, "graveyard"))


def test_who_may_attack():
    mine = [
        "Tarpan",
        "Fog Bank",
        {"name": "Gray Ogre", "tapped": True},
        {"name": "Wind Drake", "sick": True},
    ]
    game = board([*mine, {"name": "Raging Goblin", "sick": True}], [])
    advance(game, "declare attackers")
    assert list(game.moves()) == ["pass", "attack Tarpan", "attack Raging Goblin"]


def test_attackers_tap_unless_vigilant():
    game = board(["Tarpan", "Serra Angel"], [])
    fight(game, ["Tarpan", "Serra Angel"])
    assert [permanent(game, name)["tapped"] for name in ("Tarpan", "Serra Angel")] == [True, False]
    assert life(game) == [20, 15]


def test_pass_waits_for_a_creature_that_must_attack():
    game = board(["Juggernaut", "Tarpan"], [])
    advance(game, "declare attackers")
    play(game, "attack Tarpan", "choose player_1")
    assert list(game.moves()) == ["attack Juggernaut"]


def test_each_attacker_has_its_own_defender_who_alone_may_block_it():
    guard = {"battlefield": ["Fog Bank"]}
    game = setup({"battlefield": ["Tarpan", "Gray Ogre"]}, guard, guard)
    advance(game, "declare attackers")
    play(game, "attack Tarpan", "choose player_1", "attack Gray Ogre", "choose player_2", "pass")
    advance(game, "declare blockers")
    play(game, "pass", "block Fog Bank")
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
    game = board([attacker], [*theirs, {"name": "Serra Angel", "tapped": True}])
    attack(game, attacker)
    advance(game, "declare blockers")
    assert list(game.moves()) == ["pass", *(f"block {name}" for name in blockers)]


def test_menace_needs_two_blockers_and_no_pick_is_a_dead_end():
    game = board(["Boggart Brute"], ["Gray Ogre"])
    attack(game, "Boggart Brute")
    advance(game, "declare blockers")
    assert list(game.moves()) == ["pass"]

    game = board(["Boggart Brute", "Tarpan"], ["Gray Ogre", "Wind Drake"])
    attack(game, "Boggart Brute", "Tarpan")
    advance(game, "declare blockers")
    other = game.clone()
    play(game, "block Gray Ogre", "choose Boggart Brute")
    assert list(game.moves()) == ["block Wind Drake"]
    game.play("block Wind Drake")
    assert list(game.moves()) == ["choose Boggart Brute"]
    play(other, "block Gray Ogre", "choose Tarpan", "block Wind Drake")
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
    game = board([attacker], [blocker])
    fight(game, [attacker], [(blocker, attacker)])
    assert (dead(game), life(game)) == (losses, [20, 20])


def test_with_enough_damage_for_all_blockers_nothing_is_asked_and_the_rest_tramples_over():
    game = board([TRAMPLER], ["Gray Ogre", {"name": "Giant Spider", "damage": 3}])
    fight(game, ["Trampler"], [("Gray Ogre", "Trampler"), ("Giant Spider", "Trampler")])
    assert (dead(game), life(game)) == (([], ["Giant Spider", "Gray Ogre"]), [20, 17])


def test_the_attacker_chooses_which_blockers_take_lethal_damage():
    theirs = ["Gray Ogre", "Wind Drake", "Giant Spider"]
    game = board([TRAMPLER], theirs)
    attack(game, "Trampler")
    block(game, *((name, "Trampler") for name in theirs))
    advance(game, "combat damage")
    assert (game.player, asked(game)) == (0, "assign")
    play(game, "choose Giant Spider", "choose Wind Drake")
    assert (dead(game), life(game)) == ((["Trampler"], ["Giant Spider", "Wind Drake"]), [20, 20])


def test_manual_damage_divides_freely_but_tramples_only_past_lethal():
    game = board([TRAMPLER], ["Gray Ogre", "Tarpan"], manual_damage=True)
    attack(game, "Trampler")
    block(game, ("Gray Ogre", "Trampler"), ("Tarpan", "Trampler"))
    advance(game, "combat damage")
    play(game, "choose Gray Ogre", "choose Gray Ogre", "choose Gray Ogre")
    assert "choose player_1" not in game.moves()
    play(game, "choose Tarpan", "choose player_1")
    assert life(game) == [20, 18]


def test_deathtouch_and_trample_need_one_point_a_blocker():
    viper = creature("Viper", "G", "Snake", 4, 9, terms.TRAMPLE | terms.DEATHTOUCH)
    game = board([viper], ["Wall of Frost"])
    fight(game, ["Viper"], [("Wall of Frost", "Viper")])
    assert (dead(game), life(game)) == (([], ["Wall of Frost"]), [20, 17])


@pytest.mark.parametrize(("attacker", "left"), [("Craw Wurm", 20), (TRAMPLER, 14)])
def test_a_creature_stays_blocked_when_its_blocker_leaves(attacker, left):
    name = getattr(attacker, "name", attacker)
    game = setup(
        {"battlefield": [attacker, "Island"], "hand": ["Unsummon"]}, {"battlefield": ["Gray Ogre"]}
    )
    attack(game, name)
    block(game, ("Gray Ogre", name))
    cast(game, "Unsummon", "target Gray Ogre")
    advance(game, "second main")
    assert life(game) == [20, left]


def test_a_creature_that_regenerates_leaves_combat():
    game = board(
        [creature("Lancer", "W", "Knight", 3, 3, terms.FIRST_STRIKE)],
        ["Wolfir Avenger", *lands("GG")],
    )
    attack(game, "Lancer")
    block(game, ("Wolfir Avenger", "Lancer"))
    give_priority(game, 1)
    activate(game, "Wolfir Avenger")
    advance(game, "second main")
    assert dead(game) == ([], [])
    assert permanent(game, "Wolfir Avenger")["tapped"]


def test_gaining_first_strike_between_the_damage_steps_does_not_lose_the_strike():
    me = {"battlefield": ["White Knight", "Gray Ogre", "Mountain"], "hand": ["Kindled Fury"]}
    game = setup(me)
    attack(game, "White Knight", "Gray Ogre")
    advance(game, "first-strike damage")
    cast(game, "Kindled Fury", "target Gray Ogre")
    advance(game, "second main")
    assert life(game) == [20, 15]


def test_lifelink_on_several_blockers_is_one_gain():
    leech = creature("Leech", "B", "Leech", 4, 9, terms.LIFELINK)
    game = board([leech, "Ajani's Pridemate"], ["Gray Ogre", "Wind Drake"])
    fight(game, ["Leech"], [("Gray Ogre", "Leech"), ("Wind Drake", "Leech")])
    assert (life(game)[0], permanent(game, "Ajani's Pridemate")["power"]) == (24, 3)


def test_an_attack_trigger_remembers_the_defender_after_its_creature_leaves_combat():
    game = setup(
        {"battlefield": ["Leeching Sliver", *lands("BGR")], "hand": ["Golgari Charm", "Shock"]}
    )
    attack(game, "Leeching Sliver")
    play(game, "cast Shock", "target Leeching Sliver")
    cast(game, "Golgari Charm", "mode 3")
    assert (life(game), permanent(game, "Leeching Sliver")["attacking"]) == ([20, 19], None)
