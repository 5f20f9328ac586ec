"""Continuous effects and state-based actions."""

from tests.table import (
    activate,
    cast,
    lands,
    next_turn,
    permanent,
    play,
    resolve,
    setup,
    stats,
    zone,
)


def test_setting_stats_comes_before_bonuses_and_counters_whatever_the_order():
    bear = {"name": "Runeclaw Bear", "counters": {"+1/+1": 1}}
    game = setup({"battlefield": [bear, *lands("GUU")], "hand": ["Giant Growth", "Turn to Frog"]})
    cast(game, "Giant Growth", "target Runeclaw Bear")
    cast(game, "Turn to Frog", "target Runeclaw Bear")
    assert stats(game, "Runeclaw Bear") == (5, 5)


def test_a_change_of_colour_comes_before_an_anthem():
    game = setup(
        {
            "battlefield": ["Serra Angel", "Honor of the Pure", *lands("UU")],
            "hand": ["Turn to Frog"],
        }
    )
    assert stats(game, "Serra Angel") == (5, 5)
    cast(game, "Turn to Frog", "target Serra Angel")
    assert (stats(game, "Serra Angel"), permanent(game, "Serra Angel")["keywords"]) == ((1, 1), [])


def test_a_lord_without_abilities_grants_nothing():
    game = setup(
        {
            "battlefield": ["Goblin Piker", "Goblin Chieftain", *lands("UU")],
            "hand": ["Turn to Frog"],
        }
    )
    cast(game, "Turn to Frog", "target Goblin Chieftain")
    assert (stats(game, "Goblin Piker"), permanent(game, "Goblin Piker")["keywords"]) == (
        (2, 1),
        [],
    )


def test_an_ability_gained_after_losing_all_stays():
    game = setup(
        {"battlefield": ["Tarpan", *lands("UUWW")], "hand": ["Turn to Frog", "Mighty Leap"]}
    )
    cast(game, "Turn to Frog", "target Tarpan")
    cast(game, "Mighty Leap", "target Tarpan")
    assert permanent(game, "Tarpan")["keywords"] == ["flying"]


def test_a_spell_changes_only_the_creatures_that_were_there():
    game = setup(
        {"battlefield": ["Tarpan", *lands("GGGGGG")], "hand": ["Overrun", "Llanowar Elves"]}
    )
    cast(game, "Overrun")
    cast(game, "Llanowar Elves")
    assert (stats(game, "Tarpan"), stats(game, "Llanowar Elves")) == ((4, 4), (1, 1))


def test_damage_becomes_lethal_when_a_lord_dies():
    game = setup(
        {"battlefield": lands("RR"), "hand": ["Pyroclasm"]},
        {"battlefield": ["Goblin Chieftain", "Boggart Brute"]},
    )
    cast(game, "Pyroclasm")
    assert zone(game, 1, "graveyard") == ["Goblin Chieftain", "Boggart Brute"]


def test_no_toughness_beats_indestructible_and_regeneration():
    game = setup({"battlefield": ["Drudge Skeletons", *lands("BB")], "hand": ["Disfigure"]})
    activate(game, "Drudge Skeletons")
    cast(game, "Disfigure", "target Drudge Skeletons")
    assert "Drudge Skeletons" in zone(game, 0, "graveyard")


def test_opposite_counters_cancel():
    game = setup({"battlefield": [{"name": "Craw Wurm", "counters": {"+1/+1": 1, "-1/-1": 3}}]})
    assert permanent(game, "Craw Wurm")["counters"] == {"-1/-1": 2}


def test_the_newest_control_effect_wins_and_the_older_one_returns():
    game = setup(
        {"battlefield": ["Tarpan", *lands("RRR")], "hand": ["Act of Treason"]},
        {"battlefield": [{"name": "Mind Control", "attached_to": "Tarpan"}]},
    )
    assert "Tarpan" in zone(game, 1, "battlefield")
    cast(game, "Act of Treason", "target Tarpan")
    assert "Tarpan" in zone(game, 0, "battlefield")
    next_turn(game)
    assert "Tarpan" in zone(game, 1, "battlefield")


def test_a_stolen_creature_is_sick_and_dies_into_its_owners_graveyard():
    game = setup(
        {"battlefield": lands("UUUUUR"), "hand": ["Mind Control", "Shock"]},
        {"battlefield": ["Gray Ogre"]},
    )
    cast(game, "Mind Control", "target Gray Ogre")
    assert permanent(game, "Gray Ogre", 0)["sick"]
    cast(game, "Shock", "target Gray Ogre")
    assert (zone(game, 0, "graveyard"), zone(game, 1, "graveyard")) == (
        ["Shock", "Mind Control"],
        ["Gray Ogre"],
    )


def test_protection_sheds_an_aura_and_equipment_outlives_its_bearer():
    gear = [{"name": name, "attached_to": "Gray Ogre"} for name in ("Pacifism", "Bonesplitter")]
    game = setup(
        {"battlefield": ["Gray Ogre", *gear, *lands("WR")], "hand": ["Gods Willing", "Shock"]}
    )
    cast(game, "Gods Willing", "target Gray Ogre", "colour W", "pass")
    assert "Pacifism" in zone(game, 0, "graveyard")
    cast(game, "Shock", "target Gray Ogre")
    assert permanent(game, "Bonesplitter")["attached_to"] is None


def test_an_aura_that_enters_without_being_cast_ignores_hexproof():
    me = {"battlefield": lands("WWWWWW"), "hand": ["Sun Titan"], "graveyard": ["Pacifism"]}
    game = setup(me, {"battlefield": ["Sacred Wolf"]})
    cast(game, "Sun Titan", "target Pacifism", "yes", "choose Sacred Wolf")
    assert permanent(game, "Pacifism")["attached_to"]["name"] == "Sacred Wolf"


def test_each_player_keeps_one_copy_of_a_legend():
    name = "Krenko, Mob Boss"
    game = setup({"battlefield": [name, *lands("RRRR")], "hand": [name]}, {"battlefield": [name]})
    play(game, f"cast {name}")
    resolve(game, f"choose {name}")
    assert not permanent(game, name, 0)["sick"]
    assert (zone(game, 0, "graveyard"), zone(game, 1, "graveyard")) == ([name], [])


def test_a_token_that_leaves_ceases_to_exist():
    game = setup({"battlefield": lands("RRU"), "hand": ["Krenko's Command", "Unsummon"]})
    cast(game, "Krenko's Command")
    cast(game, "Unsummon", "target Goblin")
    assert (zone(game, 0, "hand"), zone(game, 0, "battlefield").count("Goblin")) == ([], 1)
