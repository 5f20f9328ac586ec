"""Targets and modes."""

from tests.table import cast, give_priority, lands, life, play, resolve, setup, zone


def test_a_spell_without_a_legal_target_is_not_offered():
    me = {"hand": ["Doom Blade", "Counterspell"], "battlefield": lands("BBUU")}
    game = setup(me, {"battlefield": ["Walking Corpse", "White Knight", "Sacred Wolf"]})
    assert list(game.moves()) == ["pass"]


def test_hexproof_stops_opponents_only():
    game = setup(
        {"hand": ["Giant Growth"], "battlefield": ["Forest", "Sacred Wolf"]},
        {"battlefield": ["Invisible Stalker"]},
    )
    game.play("cast Giant Growth")
    assert list(game.moves()) == ["target Sacred Wolf"]


def test_a_counterspell_cannot_target_itself():
    game = setup({"hand": ["Shock", "Counterspell"], "battlefield": lands("RUU")})
    play(game, "cast Shock", "target player_1", "cast Counterspell")
    assert list(game.moves()) == ["target Shock"]


def test_a_spell_whose_only_target_has_become_illegal_does_nothing():
    game = setup(
        {"hand": ["Lightning Helix"], "battlefield": lands("RW")},
        {"hand": ["Ranger's Guile"], "battlefield": ["Forest", "Tarpan"]},
    )
    play(game, "cast Lightning Helix", "target Tarpan", "pass")
    cast(game, "Ranger's Guile", "target Tarpan")
    assert (life(game), zone(game, 0, "graveyard")) == ([20, 20], ["Lightning Helix"])
    assert "Tarpan" in zone(game, 1, "battlefield")


def test_a_creature_that_left_and_came_back_is_a_new_object():
    game = setup(
        {"hand": ["Shock"], "battlefield": ["Mountain"]},
        {"hand": ["Restoration Angel"], "battlefield": [*lands("WWWW"), "Gray Ogre"]},
    )
    play(game, "cast Shock", "target Gray Ogre", "pass")
    cast(game, "Restoration Angel", "target Gray Ogre", "yes")
    assert "Gray Ogre" in zone(game, 1, "battlefield")


def test_a_spell_with_one_legal_target_left_affects_that_one():
    game = setup(
        {"hand": ["Arc Trail"], "battlefield": lands("RR")},
        {"hand": ["Unsummon"], "battlefield": ["Island", "Gray Ogre"]},
    )
    play(game, "cast Arc Trail", "target Gray Ogre")
    assert "target Gray Ogre" not in game.moves()
    game.play("target player_1")
    give_priority(game, 1)
    cast(game, "Unsummon", "target Gray Ogre")
    assert life(game) == [20, 19]


def test_only_modes_that_have_targets_are_offered():
    game = setup({"hand": ["Izzet Charm"], "battlefield": lands("UR")})
    game.play("cast Izzet Charm")
    assert list(game.moves()) == ["mode 3"]


def test_a_trigger_without_a_target_is_dropped():
    game = setup({"hand": ["Gravedigger"], "battlefield": lands("BBBB")})
    cast(game, "Gravedigger")
    assert "Gravedigger" in zone(game, 0, "battlefield")


def test_twins_are_one_move_until_something_sets_them_apart():
    game = setup(
        {"hand": ["Shock", "Shock"], "battlefield": lands("RR")}, {"battlefield": ["Gray Ogre"] * 2}
    )
    game.play("cast Shock")
    assert "target Gray Ogre #2" not in game.moves()
    play(game, "target Gray Ogre", "cast Shock", "target Gray Ogre #2")
    resolve(game)
    assert zone(game, 1, "battlefield") == []


def test_twins_in_a_graveyard_can_both_be_targeted():
    me = {"battlefield": ["Scavenging Ooze", *lands("GG")]}
    game = setup(me, {"graveyard": ["Tarpan", "Tarpan"]})
    play(game, "activate Scavenging Ooze", "target Tarpan")
    play(game, "activate Scavenging Ooze", "target Tarpan #2")
    resolve(game)
    assert zone(game, 1, "exile") == ["Tarpan", "Tarpan"]
