"""The ten spellcasters."""

import pytest

from tests.hydra_env.squads.table import (
    attack,
    cast,
    choices_after,
    end_turn,
    first,
    is_tapped,
    land_names,
    offered,
    seat,
    side_up,
    squads,
    tapped,
    winner,
)
from tests.table import asked, lands, life, permanent, play, stats, zone

COLOURS = {
    "Shieldbearer": "W",
    "Splitter": "W",
    "Binder": "U",
    "Scholar": "U",
    "Slayer": "B",
    "Hexer": "B",
    "Razer": "R",
    "Drummer": "R",
    "Summoner": "G",
    "Druid": "G",
}
each_caster = pytest.mark.parametrize(("name", "colour"), COLOURS.items())


def with_work_for(squad, mana):
    """A table on which every ability has something to do."""
    return first(seat(squad, mana=mana, hand=1), seat("Wolf+Wolf", tapped("Brute"), hand=1))


@each_caster
def test_a_spellcaster_is_a_1_1_for_one_mana_that_cannot_cast_as_it_arrives(name, colour):
    game = first(seat(mana=colour * 2, hand=[name]), seat("Wolf+Wolf", tapped("Brute"), hand=1))
    cast(game, name)
    assert (stats(game, name), permanent(game, name)["colours"]) == ((1, 1), colour)
    assert list(game.moves()) == ["pass"]


@each_caster
def test_an_ability_costs_one_mana_of_its_colour_and_does_not_tap(name, colour):
    game = with_work_for(f"{name}+Wolf", "WUBRG")
    game.play(f"activate {name}+Wolf")
    assert land_names(game, 0, tapped=True) == lands(colour)
    assert not is_tapped(game, f"{name}+Wolf")


@each_caster
def test_no_other_colour_pays_for_an_ability(name, colour):
    assert offered(with_work_for(name, "WUBRG".replace(colour, "")), "activate") == []


@each_caster
def test_only_the_top_unit_of_an_untapped_squad_casts(name, colour):
    assert offered(with_work_for(f"Wolf+{name}", colour), "activate") == []
    assert offered(with_work_for(tapped(name), colour), "activate") == []


def test_a_spellcaster_becomes_the_hero_when_the_unit_above_it_dies():
    game = first(seat("Slayer+Scholar", mana="BU"))
    play(game, "activate Slayer+Scholar", "target Slayer+Scholar")
    assert offered(game, "activate") == ["Scholar"]


def test_a_squad_casts_and_then_attacks_but_not_the_other_way_round():
    game = side_up(seat("Scholar", mana="UU"), seat(hand=1))
    play(game, "activate Scholar", "draw pile-1")
    attack(game, "Scholar", "player_1")
    assert list(game.moves()) == ["pass"]


@pytest.mark.parametrize("name", ["Shieldbearer", "Splitter", "Binder", "Slayer", "Summoner"])
def test_either_players_squad_is_a_target_unless_it_has_shroud(name):
    mine = seat(f"{name}+Shade", "Wolf+Brute", mana=COLOURS[name])
    game = first(mine, seat("Flyer+Phantom", "Flyer+Horror"))
    assert choices_after(game, f"activate {name}+Shade") == ["Flyer+Horror", "Wolf+Brute"]


@pytest.mark.parametrize(
    "squad",
    [
        *("Shieldbearer+Shade", "Binder+Shade", "Slayer+Shade", "Summoner+Shade"),
        *("Splitter", "Drummer", "Hexer", "Druid"),
    ],
)
def test_an_ability_that_would_do_nothing_is_not_offered(squad):
    game = first(seat(squad, mana="WUBRG", hand=["Brute"]), seat(tapped("Wolf+Shade")))
    assert offered(game, "activate") == []


def test_targets_of_one_name_say_whose_they_are():
    game = first(seat("Slayer", "Wolf", mana="B"), seat("Wolf"))
    game.play("activate Slayer")
    moves = {each["text"]: each["move"] for each in game.view(0)["decision"]["options"]}
    game.play(moves["player_1"])
    assert (squads(game, 0), squads(game, 1)) == (["Slayer", "Wolf"], [])


def test_shieldbearer_gives_shields_that_add_up_and_last():
    game = first(seat("Shieldbearer", mana="WW"), seat("Brute", "Brute", "Brute"))
    play(game, *["activate Shieldbearer", "target Shieldbearer"] * 2)
    end_turn(game)
    for shields in (2, 1, 0):
        assert permanent(game, "Shieldbearer")["shields"] == shields
        attack(game, "Brute", "Shieldbearer")
    assert squads(game, 0) == []


@pytest.mark.parametrize(
    ("answers", "parts"),
    [
        (["yes", "yes"], ["Brute", "Flyer", "Wolf"]),
        (["yes", "no"], ["Brute+Wolf", "Flyer"]),
        (["no", "yes"], ["Brute+Flyer", "Wolf"]),
        (["yes", "choose Flyer"], ["Brute", "Flyer+Wolf"]),
    ],
)
def test_splitter_makes_any_smaller_squads(answers, parts):
    game = first(seat("Splitter", mana="W"), seat("Brute+Flyer+Wolf"))
    play(game, "activate Splitter", "target Brute+Flyer+Wolf", *answers)
    assert (squads(game, 1), asked(game), game.player) == (parts, "action", 0)


def test_splitter_must_split_something_off():
    game = first(seat("Splitter", mana="W"), seat("Brute+Flyer+Wolf", "Shade"))
    play(game, "activate Splitter", "target Brute+Flyer+Wolf")
    assert (game.view(0)["decision"]["card"], set(game.moves())) == ("Flyer", {"yes", "no"})
    game.play("no")
    assert (game.view(0)["decision"]["card"], set(game.moves())) == ("Wolf", {"yes"})


def test_splitter_cannot_add_to_the_parts_of_an_earlier_split():
    game = first(seat("Splitter", mana="WW"), seat("Brute+Flyer+Wolf"))
    play(game, "activate Splitter", "target Brute+Flyer+Wolf", "yes", "no")
    play(game, "activate Splitter", "target Brute+Wolf")
    assert list(game.moves()) == ["yes"]


@pytest.mark.parametrize("was_tapped", [False, True])
def test_split_parts_are_tapped_as_the_squad_was_and_the_top_keeps_the_shields(was_tapped):
    whole = {"name": "Brute+Raider", "tapped": was_tapped, "shields": 2}
    game = first(seat("Splitter", whole, mana="W"))
    play(game, "activate Splitter", "target Brute+Raider", "yes")
    parts = [permanent(game, name) for name in ("Brute", "Raider")]
    assert [(each["tapped"], each["shields"]) for each in parts] == [
        (was_tapped, 2),
        (was_tapped, 0),
    ]


def test_splitter_frees_a_spellcaster_from_under_itself():
    game = first(seat("Splitter+Scholar", mana="WU"))
    play(game, "activate Splitter+Scholar", "target Splitter+Scholar", "yes")
    assert offered(game, "activate") == ["Scholar"]


def test_units_after_this_turns_squad_is_split_start_another():
    game = first(seat("Splitter", mana="WUGG", hand=["Brute", "Flyer", "Trampler"]))
    cast(game, "Brute", "Flyer")
    play(game, "activate Splitter", "target Brute+Flyer", "yes")
    cast(game, "Trampler")
    assert squads(game, 0) == ["Brute", "Flyer", "Splitter", "Trampler"]


def test_binder_taps_a_guard_which_then_misses_its_turn():
    game = side_up(seat("Binder", mana="U"), seat("Sentry", tapped("Troll"), hand=1))
    assert choices_after(game, "activate Binder") == ["Binder", "Sentry"]
    play(game, "activate Binder", "target Sentry")
    attack(game, "Binder", "player_1")
    end_turn(game)
    assert offered(game, "attack") == []


def test_scholar_draws_as_often_as_it_is_paid():
    game = first(seat("Scholar", mana="UU", library=["Brute", "Flyer", "Wolf"]))
    play(game, *["activate Scholar", "draw pile-1"] * 2)
    assert (zone(game, 0, "hand"), offered(game, "activate")) == (["Brute", "Flyer"], [])


def test_scholar_can_lose_by_drawing_from_an_empty_pile():
    game = first(seat("Scholar", mana="U", library=[]))
    game.play("activate Scholar")
    assert winner(game) == 1


def test_scholar_is_not_offered_an_empty_pile_that_does_not_lose():
    game = first(seat("Scholar", mana="U", library=[]), empty_library_loses=False)
    assert offered(game, "activate") == []


def test_slayer_destroys_only_the_top_unit_whatever_protects_it():
    game = side_up(seat("Slayer", mana="B"), seat({"name": "Brute-Wall+Troll", "shields": 1}))
    play(game, "activate Slayer", "target Brute-Wall+Troll")
    assert zone(game, 1, "graveyard") == ["Brute-Wall"]
    assert (permanent(game, "Troll")["shields"], is_tapped(game, "Troll")) == (1, False)


@pytest.mark.parametrize("edition", [first, side_up])
def test_hexer_has_the_opponent_choose_a_discard_and_cannot_kill(edition):
    game = edition(seat("Hexer", mana="BBB"), seat(hand=["Brute", "Flyer"]))
    game.play("activate Hexer")
    assert (game.player, offered(game, "choose")) == (1, ["Brute", "Flyer"])
    play(game, "choose Flyer", "activate Hexer", "choose Brute")
    assert zone(game, 1, "graveyard") == ["Flyer", "Brute"]
    assert (game.is_over, offered(game, "activate")) == (False, [])


def test_razer_destroys_either_players_land():
    game = first(seat("Razer", mana="R"), seat("Brute", mana="WWG"))
    assert choices_after(game, "activate Razer") == ["Forest", "Mountain", "Plains"]
    play(game, "activate Razer", "target Plains")
    assert (land_names(game, 1), zone(game, 1, "graveyard")) == (["Forest", "Plains"], ["Plains"])


def test_razer_tells_a_tapped_land_from_an_untapped_one():
    game = first(seat("Razer", mana="RR"))
    assert choices_after(game, "activate Razer") == ["Mountain", "Mountain #2"]


def test_drummer_untaps_a_squad_for_another_attack_with_each_mana():
    game = side_up(seat("Drummer", "Brute", mana="RR"), seat(hand=7))
    for _ in range(2):
        attack(game, "Brute", "player_1")
        play(game, "activate Drummer", "target Brute")
    attack(game, "Brute", "player_1")
    assert (life(game), offered(game, "activate")) == ([0, 1], [])


def test_drummer_targets_only_tapped_squads_without_shroud():
    game = first(seat("Drummer", "Wolf", tapped("Shade"), mana="R"), seat(tapped("Brute")))
    assert choices_after(game, "activate Drummer") == ["Brute"]


def test_drummer_readies_a_squad_that_has_just_arrived():
    game = first(seat("Drummer", mana="RG", hand=["Brute"]))
    cast(game, "Brute")
    play(game, "activate Drummer", "target Brute")
    assert offered(game, "attack") == ["Brute", "Drummer"]


def test_a_unit_that_joins_a_new_squad_taps_it_again_after_the_drummer():
    game = first(seat("Drummer", mana="RGG", hand=["Brute", "Trampler"]))
    cast(game, "Brute")
    play(game, "activate Drummer", "target Brute")
    cast(game, "Trampler")
    assert is_tapped(game, "Brute+Trampler")


def test_summoner_adds_a_colourless_wolf_at_the_bottom_and_draws_nothing():
    game = first(seat("Summoner", "Flyer", mana="G"))
    play(game, "activate Summoner", "target Flyer")
    squad = permanent(game, "Flyer+Summoned Wolf")
    assert (squad["power"], squad["toughness"], squad["colours"]) == (2, 2, "U")
    assert (squad["tapped"], life(game)) == (False, [0, 0])


def test_a_summoned_wolf_leaves_no_card_behind():
    game = first(seat("Summoner", mana="G"), seat("Brute"))
    play(game, "activate Summoner", "target Summoner")
    attack(game, "Summoner+Summoned Wolf", "Brute")
    assert (squads(game, 0), zone(game, 0, "graveyard")) == ([], ["Summoner"])


def test_druid_plays_any_land_from_the_hand_untapped_and_draws_nothing():
    game = first(seat("Druid", mana="G", hand=["Island", "Swamp", "Flyer"]))
    game.play("activate Druid")
    assert set(game.moves()) == {"play Island", "play Swamp"}
    game.play("play Island")
    assert (offered(game, "cast"), zone(game, 0, "hand")) == (["Flyer"], ["Swamp", "Flyer"])
