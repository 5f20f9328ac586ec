"""Continuous effects and state-based actions."""

import pytest

from tests.hydra_env.cards.oracle.cards import NAME, spell
from tests.scenario import BEAR, duel, player, setup


def test_setting_stats_comes_before_bonuses_and_counters_whatever_the_order():
    bear = {"name": "Runeclaw Bear", "counters": {"+1/+1": 1}}
    game = setup(player(bear, hand=["Giant Growth", "Turn to Frog"], lands="GUU"))
    game.cast("Giant Growth", "target Runeclaw Bear")
    game.cast("Turn to Frog", "target Runeclaw Bear")
    assert game.stats("Runeclaw Bear") == (5, 5)


def test_a_change_of_colour_comes_before_an_anthem():
    game = setup(player("Serra Angel", "Honor of the Pure", hand=["Turn to Frog"], lands="UU"))
    assert game.stats("Serra Angel") == (5, 5)
    game.cast("Turn to Frog", "target Serra Angel")
    assert (game.stats("Serra Angel"), game.permanent("Serra Angel")["keywords"]) == ((1, 1), [])


def test_a_lord_without_abilities_grants_nothing():
    game = setup(player("Goblin Piker", "Goblin Chieftain", hand=["Turn to Frog"], lands="UU"))
    game.cast("Turn to Frog", "target Goblin Chieftain")
    assert (game.stats("Goblin Piker"), game.permanent("Goblin Piker")["keywords"]) == ((2, 1), [])


def test_an_ability_gained_after_losing_all_stays():
    game = setup(player("Tarpan", hand=["Turn to Frog", "Mighty Leap"], lands="UUWW"))
    game.cast("Turn to Frog", "target Tarpan")
    game.cast("Mighty Leap", "target Tarpan")
    assert game.permanent("Tarpan")["keywords"] == ["flying"]


def test_a_spell_changes_only_the_creatures_that_were_there():
    game = setup(player("Tarpan", hand=["Overrun", "Llanowar Elves"], lands="GGGGGG"))
    game.cast("Overrun")
    game.cast("Llanowar Elves")
    assert (game.stats("Tarpan"), game.stats("Llanowar Elves")) == ((4, 4), (1, 1))


def test_damage_becomes_lethal_when_a_lord_dies():
    game = setup(
        player(hand=["Pyroclasm"], lands="RR"), player("Goblin Chieftain", "Boggart Brute")
    )
    game.cast("Pyroclasm")
    assert game.graveyard(1) == ["Goblin Chieftain", "Boggart Brute"]


def test_no_toughness_beats_indestructible_and_regeneration():
    game = setup(player("Drudge Skeletons", hand=["Disfigure"], lands="BB"))
    game.activate("Drudge Skeletons")
    game.cast("Disfigure", "target Drudge Skeletons")
    assert "Drudge Skeletons" in game.graveyard(0)


def test_opposite_counters_cancel():
    game = setup(player({"name": "Craw Wurm", "counters": {"+1/+1": 1, "-1/-1": 3}}))
    assert game.permanent("Craw Wurm")["counters"] == {"-1/-1": 2}


def test_the_newest_control_effect_wins_and_the_older_one_returns():
    game = setup(
        player("Tarpan", hand=["Act of Treason"], lands="RRR"),
        player({"name": "Mind Control", "attached_to": "Tarpan"}),
    )
    assert "Tarpan" in game.battlefield(1)
    game.cast("Act of Treason", "target Tarpan")
    assert "Tarpan" in game.battlefield(0)
    game.next_turn()
    assert "Tarpan" in game.battlefield(1)


def test_a_stolen_creature_is_sick_and_dies_into_its_owners_graveyard():
    game = setup(player(hand=["Mind Control", "Shock"], lands="UUUUUR"), player("Gray Ogre"))
    game.cast("Mind Control", "target Gray Ogre")
    assert game.permanent("Gray Ogre", 0)["sick"]
    game.cast("Shock", "target Gray Ogre")
    assert (game.graveyard(0), game.graveyard(1)) == (["Shock", "Mind Control"], ["Gray Ogre"])


def test_protection_sheds_an_aura_and_equipment_outlives_its_bearer():
    gear = [{"name": name, "attached_to": "Gray Ogre"} for name in ("Pacifism", "Bonesplitter")]
    game = setup(player("Gray Ogre", *gear, hand=["Gods Willing", "Shock"], lands="WR"))
    game.cast("Gods Willing", "target Gray Ogre", "colour W", "pass")
    assert "Pacifism" in game.graveyard(0)
    game.cast("Shock", "target Gray Ogre")
    assert game.permanent("Bonesplitter")["attached_to"] is None


def test_an_aura_that_enters_without_being_cast_ignores_hexproof():
    me = player(hand=["Sun Titan"], lands="WWWWWW", graveyard=["Pacifism"])
    game = setup(me, player("Sacred Wolf"))
    game.cast("Sun Titan", "target Pacifism", "yes", "choose Sacred Wolf")
    assert game.permanent("Pacifism")["attached_to"]["name"] == "Sacred Wolf"


def test_each_player_keeps_one_copy_of_a_legend():
    name = "Krenko, Mob Boss"
    game = setup(player(name, hand=[name], lands="RRRR"), player(name))
    game.play(f"cast {name}")
    game.resolve(f"choose {name}")
    assert not game.permanent(name, 0)["sick"]
    assert (game.graveyard(0), game.graveyard(1)) == ([name], [])


def test_a_token_that_leaves_ceases_to_exist():
    game = setup(player(hand=["Krenko's Command", "Unsummon"], lands="RRU"))
    game.cast("Krenko's Command")
    game.cast("Unsummon", "target Goblin")
    assert (game.hand(0), game.battlefield(0).count("Goblin")) == ([], 1)


GRANT = 'Target creature gains "This creature has hexproof as long as it\'s untapped."'
LOSS = "Creatures you control lose hexproof until end of turn."


@pytest.mark.parametrize(
    ("text", "keywords"), [(f"{GRANT}\n{LOSS}", set()), (f"{LOSS}\n{GRANT}", {"hexproof"})]
)
def test_a_granted_static_ability_is_as_old_as_its_grant(text, keywords):
    game = duel(mine=[BEAR], hand=[spell(text, "{0}")]).cast(NAME, BEAR)
    assert game.keywords(BEAR) == keywords
