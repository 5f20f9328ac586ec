"""The ten spellcasters."""

import pytest

from tests.scenario import lands, player, tapped
from tests.scenario.squads import first_edition, side_up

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
    return first_edition(
        player(squad, hand=1, lands=mana), player("Wolf+Wolf", tapped("Brute"), hand=1)
    )


@each_caster
def test_a_spellcaster_is_a_1_1_for_one_mana_that_cannot_cast_as_it_arrives(name, colour):
    game = first_edition(
        player(hand=[name], lands=colour * 2), player("Wolf+Wolf", tapped("Brute"), hand=1)
    )
    game.cast_units(name)
    assert (game.stats(name), game.permanent(name)["colours"]) == ((1, 1), colour)
    assert list(game.moves()) == ["pass"]


@each_caster
def test_an_ability_costs_one_mana_of_its_colour_and_does_not_tap(name, colour):
    game = with_work_for(f"{name}+Wolf", "WUBRG")
    game.play(f"activate {name}+Wolf")
    assert game.lands(0, tapped=True) == lands(colour)
    assert not game.is_tapped(f"{name}+Wolf")


@each_caster
def test_no_other_colour_pays_for_an_ability(name, colour):
    assert with_work_for(name, "WUBRG".replace(colour, "")).offered("activate") == set()


@each_caster
def test_only_the_top_unit_of_an_untapped_squad_casts(name, colour):
    assert with_work_for(f"Wolf+{name}", colour).offered("activate") == set()
    assert with_work_for(tapped(name), colour).offered("activate") == set()


def test_a_spellcaster_becomes_the_hero_when_the_unit_above_it_dies():
    game = first_edition(player("Slayer+Scholar", lands="BU"))
    game.play("activate Slayer+Scholar", "target Slayer+Scholar")
    assert game.offered("activate") == {"Scholar"}


def test_a_squad_casts_and_then_attacks_but_not_the_other_way_round():
    game = side_up(player("Scholar", lands="UU"), player(hand=1))
    game.play("activate Scholar", "draw pile-1")
    game.attack("Scholar", "player_1")
    assert list(game.moves()) == ["pass"]


@pytest.mark.parametrize("name", ["Shieldbearer", "Splitter", "Binder", "Slayer", "Summoner"])
def test_either_players_squad_is_a_target_unless_it_has_shroud(name):
    mine = player(f"{name}+Shade", "Wolf+Brute", lands=COLOURS[name])
    game = first_edition(mine, player("Flyer+Phantom", "Flyer+Horror"))
    assert game.offered_after(f"activate {name}+Shade") == {"Flyer+Horror", "Wolf+Brute"}


@pytest.mark.parametrize(
    "squad",
    [
        *("Shieldbearer+Shade", "Binder+Shade", "Slayer+Shade", "Summoner+Shade"),
        *("Splitter", "Drummer", "Hexer", "Druid"),
    ],
)
def test_an_ability_that_would_do_nothing_is_not_offered(squad):
    game = first_edition(player(squad, hand=["Brute"], lands="WUBRG"), player(tapped("Wolf+Shade")))
    assert game.offered("activate") == set()


def test_targets_of_one_name_say_whose_they_are():
    game = first_edition(player("Slayer", "Wolf", lands="B"), player("Wolf"))
    game.play("activate Slayer")
    moves = {each["text"]: each["move"] for each in game.view(0)["decision"]["options"]}
    game.play(moves["player_1"])
    assert (game.squads(0), game.squads(1)) == (["Slayer", "Wolf"], [])


def test_shieldbearer_gives_shields_that_add_up_and_last():
    game = first_edition(player("Shieldbearer", lands="WW"), player("Brute", "Brute", "Brute"))
    game.play(*["activate Shieldbearer", "target Shieldbearer"] * 2)
    game.next_turn()
    for shields in (2, 1, 0):
        assert game.permanent("Shieldbearer")["shields"] == shields
        game.attack("Brute", "Shieldbearer")
    assert game.squads(0) == []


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
    game = first_edition(player("Splitter", lands="W"), player("Brute+Flyer+Wolf"))
    game.play("activate Splitter", "target Brute+Flyer+Wolf", *answers)
    assert (game.squads(1), game.asked(), game.player) == (parts, "action", 0)


def test_splitter_must_split_something_off():
    game = first_edition(player("Splitter", lands="W"), player("Brute+Flyer+Wolf", "Shade"))
    game.play("activate Splitter", "target Brute+Flyer+Wolf")
    assert (game.view(0)["decision"]["card"], set(game.moves())) == ("Flyer", {"yes", "no"})
    game.play("no")
    assert (game.view(0)["decision"]["card"], set(game.moves())) == ("Wolf", {"yes"})


def test_splitter_cannot_add_to_the_parts_of_an_earlier_split():
    game = first_edition(player("Splitter", lands="WW"), player("Brute+Flyer+Wolf"))
    game.play("activate Splitter", "target Brute+Flyer+Wolf", "yes", "no")
    game.play("activate Splitter", "target Brute+Wolf")
    assert list(game.moves()) == ["yes"]


@pytest.mark.parametrize("was_tapped", [False, True])
def test_split_parts_are_tapped_as_the_squad_was_and_the_top_keeps_the_shields(was_tapped):
    whole = {"name": "Brute+Raider", "tapped": was_tapped, "shields": 2}
    game = first_edition(player("Splitter", whole, lands="W"))
    game.play("activate Splitter", "target Brute+Raider", "yes")
    parts = [game.permanent(name) for name in ("Brute", "Raider")]
    assert [(each["tapped"], each["shields"]) for each in parts] == [
        (was_tapped, 2),
        (was_tapped, 0),
    ]


def test_splitter_frees_a_spellcaster_from_under_itself():
    game = first_edition(player("Splitter+Scholar", lands="WU"))
    game.play("activate Splitter+Scholar", "target Splitter+Scholar", "yes")
    assert game.offered("activate") == {"Scholar"}


def test_units_after_this_turns_squad_is_split_start_another():
    game = first_edition(player("Splitter", hand=["Brute", "Flyer", "Trampler"], lands="WUGG"))
    game.cast_units("Brute", "Flyer")
    game.play("activate Splitter", "target Brute+Flyer", "yes")
    game.cast_units("Trampler")
    assert game.squads(0) == ["Brute", "Flyer", "Splitter", "Trampler"]


def test_binder_taps_a_guard_which_then_misses_its_turn():
    game = side_up(player("Binder", lands="U"), player("Sentry", tapped("Troll"), hand=1))
    assert game.offered_after("activate Binder") == {"Binder", "Sentry"}
    game.play("activate Binder", "target Sentry")
    game.attack("Binder", "player_1")
    game.next_turn()
    assert game.offered("attack") == set()


def test_scholar_draws_as_often_as_it_is_paid():
    game = first_edition(player("Scholar", lands="UU", library=["Brute", "Flyer", "Wolf"]))
    game.play(*["activate Scholar", "draw pile-1"] * 2)
    assert (game.hand(0), game.offered("activate")) == (["Brute", "Flyer"], set())


def test_scholar_can_lose_by_drawing_from_an_empty_pile():
    game = first_edition(player("Scholar", lands="U", library=[]))
    game.play("activate Scholar")
    assert game.winners() == [1]


def test_scholar_is_not_offered_an_empty_pile_that_does_not_lose():
    game = first_edition(player("Scholar", lands="U", library=[]), empty_library_loses=False)
    assert game.offered("activate") == set()


def test_slayer_destroys_only_the_top_unit_whatever_protects_it():
    game = side_up(player("Slayer", lands="B"), player({"name": "Brute-Wall+Troll", "shields": 1}))
    game.play("activate Slayer", "target Brute-Wall+Troll")
    assert game.graveyard(1) == ["Brute-Wall"]
    assert (game.permanent("Troll")["shields"], game.is_tapped("Troll")) == (1, False)


@pytest.mark.parametrize("edition", [first_edition, side_up])
def test_hexer_has_the_opponent_choose_a_discard_and_cannot_kill(edition):
    game = edition(player("Hexer", lands="BBB"), player(hand=["Brute", "Flyer"]))
    game.play("activate Hexer")
    assert (game.player, game.offered("choose")) == (1, {"Brute", "Flyer"})
    game.play("choose Flyer", "activate Hexer", "choose Brute")
    assert game.graveyard(1) == ["Flyer", "Brute"]
    assert (game.is_over, game.offered("activate")) == (False, set())


def test_razer_destroys_either_players_land():
    game = first_edition(player("Razer", lands="R"), player("Brute", lands="WWG"))
    assert game.offered_after("activate Razer") == {"Forest", "Mountain", "Plains"}
    game.play("activate Razer", "target Plains")
    assert (game.lands(1), game.graveyard(1)) == (["Forest", "Plains"], ["Plains"])


def test_razer_tells_a_tapped_land_from_an_untapped_one():
    game = first_edition(player("Razer", lands="RR"))
    assert game.offered_after("activate Razer") == {"Mountain", "Mountain #2"}


def test_drummer_untaps_a_squad_for_another_attack_with_each_mana():
    game = side_up(player("Drummer", "Brute", lands="RR"), player(hand=7))
    for _ in range(2):
        game.attack("Brute", "player_1")
        game.play("activate Drummer", "target Brute")
    game.attack("Brute", "player_1")
    assert (game.life(), game.offered("activate")) == ([0, 1], set())


def test_drummer_targets_only_tapped_squads_without_shroud():
    game = first_edition(
        player("Drummer", "Wolf", tapped("Shade"), lands="R"), player(tapped("Brute"))
    )
    assert game.offered_after("activate Drummer") == {"Brute"}


def test_drummer_readies_a_squad_that_has_just_arrived():
    game = first_edition(player("Drummer", hand=["Brute"], lands="RG"))
    game.cast_units("Brute")
    game.play("activate Drummer", "target Brute")
    assert game.offered("attack") == {"Brute", "Drummer"}


def test_a_unit_that_joins_a_new_squad_taps_it_again_after_the_drummer():
    game = first_edition(player("Drummer", hand=["Brute", "Trampler"], lands="RGG"))
    game.cast_units("Brute")
    game.play("activate Drummer", "target Brute")
    game.cast_units("Trampler")
    assert game.is_tapped("Brute+Trampler")


def test_summoner_adds_a_colourless_wolf_at_the_bottom_and_draws_nothing():
    game = first_edition(player("Summoner", "Flyer", lands="G"))
    game.play("activate Summoner", "target Flyer")
    squad = game.permanent("Flyer+Summoned Wolf")
    assert (squad["power"], squad["toughness"], squad["colours"]) == (2, 2, "U")
    assert (squad["tapped"], game.life()) == (False, [0, 0])


def test_a_summoned_wolf_leaves_no_card_behind():
    game = first_edition(player("Summoner", lands="G"), player("Brute"))
    game.play("activate Summoner", "target Summoner")
    game.attack("Summoner+Summoned Wolf", "Brute")
    assert (game.squads(0), game.graveyard(0)) == ([], ["Summoner"])


def test_druid_plays_any_land_from_the_hand_untapped_and_draws_nothing():
    game = first_edition(player("Druid", hand=["Island", "Swamp", "Flyer"], lands="G"))
    game.play("activate Druid")
    assert set(game.moves()) == {"play Island", "play Swamp"}
    game.play("play Island")
    assert (game.offered("cast"), game.hand(0)) == ({"Flyer"}, ["Swamp", "Flyer"])
