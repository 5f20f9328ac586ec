"""Targets and modes."""

from tests.scenario import lands, player, setup


def test_a_spell_without_a_legal_target_is_not_offered():
    me = player(hand=["Doom Blade", "Counterspell"], lands="BBUU")
    game = setup(me, player("Walking Corpse", "White Knight", "Sacred Wolf"))
    assert list(game.moves()) == ["pass"]


def test_hexproof_stops_opponents_only():
    game = setup(
        player("Forest", "Sacred Wolf", hand=["Giant Growth"]), player("Invisible Stalker")
    )
    game.play("cast Giant Growth")
    assert list(game.moves()) == ["target Sacred Wolf"]


def test_a_counterspell_cannot_target_itself():
    game = setup(player(hand=["Shock", "Counterspell"], lands="RUU"))
    game.play("cast Shock", "target player_1", "cast Counterspell")
    assert list(game.moves()) == ["target Shock"]


def test_a_spell_whose_only_target_has_become_illegal_does_nothing():
    game = setup(
        player(hand=["Lightning Helix"], lands="RW"),
        player("Forest", "Tarpan", hand=["Ranger's Guile"]),
    )
    game.play("cast Lightning Helix", "target Tarpan", "pass")
    game.cast("Ranger's Guile", "target Tarpan")
    assert (game.life(), game.graveyard(0)) == ([20, 20], ["Lightning Helix"])
    assert "Tarpan" in game.battlefield(1)


def test_a_creature_that_left_and_came_back_is_a_new_object():
    game = setup(
        player("Mountain", hand=["Shock"]),
        player(*lands("WWWW"), "Gray Ogre", hand=["Restoration Angel"]),
    )
    game.play("cast Shock", "target Gray Ogre", "pass")
    game.cast("Restoration Angel", "target Gray Ogre", "yes")
    assert "Gray Ogre" in game.battlefield(1)


def test_a_spell_with_one_legal_target_left_affects_that_one():
    game = setup(
        player(hand=["Arc Trail"], lands="RR"), player("Island", "Gray Ogre", hand=["Unsummon"])
    )
    game.play("cast Arc Trail", "target Gray Ogre")
    assert "target Gray Ogre" not in game.moves()
    game.play("target player_1")
    game.give_priority(1)
    game.cast("Unsummon", "target Gray Ogre")
    assert game.life() == [20, 19]


def test_only_modes_that_have_targets_are_offered():
    game = setup(player(hand=["Izzet Charm"], lands="UR"))
    game.play("cast Izzet Charm")
    assert list(game.moves()) == ["mode 3"]


def test_a_trigger_without_a_target_is_dropped():
    game = setup(player(hand=["Gravedigger"], lands="BBBB"))
    game.cast("Gravedigger")
    assert "Gravedigger" in game.battlefield(0)


def test_twins_are_one_move_until_something_sets_them_apart():
    game = setup(player(hand=["Shock", "Shock"], lands="RR"), player(*["Gray Ogre"] * 2))
    game.play("cast Shock")
    assert "target Gray Ogre #2" not in game.moves()
    game.play("target Gray Ogre", "cast Shock", "target Gray Ogre #2")
    game.resolve()
    assert game.battlefield(1) == []


def test_twins_in_a_graveyard_can_both_be_targeted():
    me = player("Scavenging Ooze", lands="GG")
    game = setup(me, {"graveyard": ["Tarpan", "Tarpan"]})
    game.play("activate Scavenging Ooze", "target Tarpan")
    game.play("activate Scavenging Ooze", "target Tarpan #2")
    game.resolve()
    assert game.exile(1) == ["Tarpan", "Tarpan"]
