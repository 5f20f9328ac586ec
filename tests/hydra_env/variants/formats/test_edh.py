"""EDH's rules of play: 1, 3 and 7 to 12. Its deck rules are tested in games/decks."""

import pytest

from hydra_env import ConfigError, DeckError
from tests.scenario import BEAR, BOLT, new_game, player, setup

HOUND = "Isamaru, Hound of Konda"  # {W}, 2/2
KRENKO = "Krenko, Mob Boss"
PALLADIA = "Palladia-Mors"  # red, green and white, 7/7 with flying and trample
SOLKANAR = "Sol'kanar the Swamp King"  # blue, black and red


def edh(mine, theirs=(), *others, **options):
    """Isamaru against Sol'kanar, unless the seats say otherwise."""
    seats = {"general": HOUND, **mine}, {"general": SOLKANAR, **dict(theirs)}, *others
    return setup(*seats, preset="edh", **options)


def deck(general, basic, *others):
    return {general: 1, basic: 99 - len(others), **dict.fromkeys(others, 1)}


def murdered(*beside, **mine):
    """Seat 1's Murder has resolved on Isamaru."""
    game = edh(player(HOUND, *beside, **mine), player(hand=["Murder"], lands="BBB"))
    game.play("pass", "cast Murder", f"target {HOUND}", "pass", "pass")
    return game


@pytest.mark.parametrize("players", [2, 6])
def test_all_start_with_forty_life_and_their_general_in_exile(players):
    game = new_game("edh", seed=1, players=players)
    assert game.life() == [40] * players
    for seat, general in enumerate(game.each_player("general")):
        assert game.view(1)["players"][seat]["exile"][0]["name"] == general
        cards = game.hand(seat) + game.library(seat)
        assert (len(cards), general in cards) == (99, False)


@pytest.mark.parametrize("players", [1, 7])
def test_it_is_for_two_to_six(players):
    with pytest.raises(ConfigError, match="players"):
        new_game("edh", players=players)


def test_the_first_mulligan_is_to_seven_and_the_next_to_six():
    game, sizes = new_game("edh", seed=1), []
    game.play("no")
    for _ in range(3):
        game.play("yes")
        sizes.append(len(game.hand(1)))
    assert sizes == [7, 6, 5]


def test_a_general_is_cast_from_exile_as_any_creature_is_cast():
    game = edh(player(lands="W"))
    assert f"cast {HOUND}" not in edh(player(lands="W"), step="upkeep").moves()
    game.cast(HOUND)
    assert (game.permanent(HOUND)["sick"], game.exile(0)) == (True, [])
    assert game.each_player("general_casts") == [1, 0]


def test_no_other_card_in_exile_can_be_cast():
    game = edh(player(lands="W", exile=["Elite Vanguard"]), {"general": HOUND})
    assert sorted(game.moves()) == [f"cast {HOUND}", "pass"]


@pytest.mark.parametrize("earlier", [0, 1, 3])
def test_each_earlier_time_costs_two_more(earlier):
    price = 1 + 2 * earlier
    short = edh(player(lands="W" * (price - 1), general_casts=earlier))
    assert f"cast {HOUND}" not in short.moves()
    game = edh(player(lands="W" * (price + 1), general_casts=earlier))
    game.cast(HOUND)
    assert sum(card["tapped"] for card in game.seat(0)["battlefield"]) == price


def test_from_the_hand_it_costs_no_more_and_does_not_count():
    game = edh(player(hand=[HOUND], lands="W", general_casts=2))
    game.cast(HOUND)
    assert game.each_player("general_casts") == [2, 0]


def test_a_countered_general_has_been_cast_and_may_be_exiled():
    game = edh(player(lands="WW"), player(hand=["Counterspell"], lands="UU"))
    game.play(f"cast {HOUND}", "pass")
    game.cast("Counterspell", f"target {HOUND}", "yes")
    assert (game.exile(0), game.each_player("general_casts")) == ([HOUND], [1, 0])
    assert f"cast {HOUND}" not in game.moves()


def test_a_general_exiled_by_a_spell_can_be_cast():
    game = edh(player(HOUND, hand=["Swords to Plowshares"], lands="WW"))
    game.cast("Swords to Plowshares", f"target {HOUND}")
    assert f"cast {HOUND}" in game.moves()


@pytest.mark.parametrize(("answer", "where"), [("yes", "exile"), ("no", "graveyard")])
def test_its_owner_may_exile_it_in_place_of_the_graveyard(answer, where):
    game = murdered()
    assert (game.asked(), game.player) == ("general", 0)
    game.play(answer)
    assert game.exile(0) + game.graveyard(0) == game.zone(0, where) == [HOUND]


@pytest.mark.parametrize(("answer", "lives"), [("yes", [40, 40]), ("no", [41, 39])])
def test_it_dies_only_if_it_goes_to_the_graveyard(answer, lives):
    game = murdered("Blood Artist")
    game.resolve(answer, *["target player_1"] * (answer == "no"))
    assert game.life() == lives


@pytest.mark.parametrize(("answer", "cards"), [("yes", 0), ("no", 2)])
def test_and_so_it_is_for_its_equipment(answer, cards):
    game = murdered({"name": "Skullclamp", "attached_to": HOUND})
    for copy in (game.clone(), game):
        copy.resolve(answer)
        assert len(copy.hand(0)) == cards


@pytest.mark.parametrize(("answer", "died"), [("yes", False), ("no", True)])
def test_and_for_morbid(answer, died):
    mine = player(KRENKO, "Craw Wurm", hand=[BOLT], lands="R")
    game = edh(mine | {"general": KRENKO}, player(hand=["Tragic Slip"], lands="B"))
    game.cast(BOLT, f"target {KRENKO}", answer)
    game.play("pass")
    game.cast("Tragic Slip", "target Craw Wurm")
    assert ("Craw Wurm" in game.graveyard(0)) == died


def test_undying_brings_back_a_general_that_was_let_die():
    mine = player(SOLKANAR, hand=["Undying Evil", "Murder"], lands="BBBB", general=SOLKANAR)
    game = edh(mine, {"general": HOUND})
    game.cast("Undying Evil", f"target {SOLKANAR}")
    game.cast("Murder", f"target {SOLKANAR}", "no")
    assert game.permanent(SOLKANAR)["counters"] == {"+1/+1": 1}


def test_it_may_be_exiled_from_a_hand():
    game = edh(player(hand=[HOUND, BEAR, "Fog"]), player(hand=["Mind Rot"], lands="BBB"), active=1)
    game.cast("Mind Rot", "target player_0", f"choose {HOUND}", "yes", "choose Fog")
    assert [game.zone(0, name) for name in ("exile", "graveyard")] == [[HOUND], ["Fog"]]


def test_it_may_be_exiled_from_a_library():
    game = edh(
        {"library": [HOUND, BEAR, "Fog"]}, player(hand=["Thought Scour"], lands="U"), active=1
    )
    game.cast("Thought Scour", "target player_0", "yes")
    assert [game.zone(0, name) for name in ("exile", "graveyard")] == [[HOUND], [BEAR]]


def test_it_may_be_exiled_when_it_is_sacrificed_as_a_cost():
    game = edh(player(KRENKO, hand=["Fling"], lands="RR", general=KRENKO))
    game.cast("Fling", "target player_1", f"choose {KRENKO}", "yes")
    assert (game.life(), game.exile(0)) == ([40, 37], [KRENKO])


@pytest.mark.parametrize(("spell", "where"), [("Unsummon", "hand"), ("Griptide", "library")])
def test_it_goes_to_a_hand_or_a_library_with_no_choice(spell, where):
    game = edh(player(HOUND), player(hand=[spell], lands="UUUU"), active=1)
    game.cast(spell, f"target {HOUND}")
    assert game.zone(0, where)[0] == HOUND


def test_a_stolen_general_is_still_its_owners_to_exile():
    thief = player({"name": "Control Magic", "attached_to": HOUND}, hand=["Murder"], lands="BBB")
    game = edh(player(HOUND), thief, active=1)
    game.play("cast Murder", f"target {HOUND}", "pass", "pass")
    assert (game.asked(), game.player) == ("general", 0)


def test_a_general_turned_into_a_frog_is_still_a_general():
    game = edh(player(HOUND), player(hand=["Turn to Frog"], lands="UU"))
    game.play("pass")
    game.cast("Turn to Frog", f"target {HOUND}")
    game.attack(HOUND)
    assert game.seat(1)["general_damage"] == [1, 0]


@pytest.mark.parametrize(("before", "out"), [(18, []), (19, [1])])
def test_twenty_one_combat_damage_from_one_general_loses(before, out):
    game = edh(player(HOUND), {"general_damage": [before]}, {})
    game.attack(HOUND)
    assert (game.life()[1], game.eliminated()) == (38, out)


def test_the_damage_of_two_generals_is_not_added_up():
    game = edh(player(HOUND), {"general_damage": [10, 0, 20]}, {})
    game.attack(HOUND)
    assert (game.seat(1)["general_damage"], game.eliminated()) == ([12, 0, 20], [])


def test_neither_life_gain_nor_leaving_play_undoes_it():
    mine = player(HOUND, hand=["Swords to Plowshares"], lands="WW")
    game = edh(mine, player(hand=["Stream of Life"], lands="GGG", general=PALLADIA))
    game.attack(HOUND)
    game.pass_until("second main")
    game.cast("Swords to Plowshares", f"target {HOUND}")
    game.cast(HOUND)
    game.pass_until("first main", active=1)
    game.cast("Stream of Life", "number 2", "target player_1")
    assert (game.life()[1], game.seat(1)["general_damage"]) == (40, [2, 0])


def test_it_counts_whoever_controls_the_general():
    mine = player(HOUND, general_damage=[19])
    game = edh(mine, player(hand=["Act of Treason"], lands="RRR"), active=1)
    game.cast("Act of Treason", f"target {HOUND}")
    game.attack(HOUND)
    assert game.returns() == [-1, 1]


def test_other_damage_from_a_general_does_not_count():
    niv = "Niv-Mizzet, the Firemind"
    game = edh(player(niv, general=niv), {"general_damage": [20]})
    game.activate(niv, "target player_1")
    assert (game.life()[1], game.seat(1)["general_damage"]) == (39, [20, 0])


def test_nor_does_a_namesake_that_is_no_general():
    game = edh(player(HOUND, general=KRENKO), {"general": HOUND})
    game.attack(HOUND)
    assert game.seat(1)["general_damage"] == [0, 0]


def test_a_clone_keeps_its_own_counts():
    game = edh(player(lands="W"), player(SOLKANAR))
    copy = game.clone()
    copy.cast(HOUND)
    copy.pass_until("first main", active=1)
    copy.attack(SOLKANAR)
    assert (copy.each_player("general_casts"), copy.seat(0)["general_damage"]) == ([1, 0], [0, 5])
    assert (game.each_player("general_casts"), game.seat(0)["general_damage"]) == ([0, 0], [0, 0])


def test_the_observation_has_the_generals():
    game = edh({"general_casts": 2, "general_damage": [0, 3, 9]}, {"general_damage": [4]}, {})
    seats = game.observed(1, "seats")
    assert [game.card_names[seats["general"][at]] for at in (0, 2)] == [SOLKANAR, HOUND]
    assert (seats["general_casts"], seats["general_worst"]) == ([0, 0, 2], [4, 0, 9])
    assert (seats["general_dealt"], seats["general_taken"]) == ([0, 0, 4], [0, 0, 3])


@pytest.mark.parametrize("source", ["Forest", "Manalith", "Birds of Paradise", "Taiga"])
def test_mana_of_another_colour_comes_out_colourless(source):
    game = edh(player(source, HOUND, hand=["Giant Growth", "Bonesplitter"]))
    assert "cast Giant Growth" not in game.moves()
    assert "cast Bonesplitter" in game.moves()


def test_any_colour_is_the_generals_or_none():
    game = edh(player("Manalith"), manual_mana=True)
    assert game.offered_after("activate Manalith") == {"W", "C"}


def test_a_signet_makes_the_one_colour_that_it_may():
    game = edh(player("Boros Signet", HOUND, lands="W"))
    game.activate("Boros Signet")
    assert game.mana_pool(0) == "WC"


def test_a_stolen_source_makes_its_controllers_colours():
    game = edh(
        player({"name": "Control Magic", "attached_to": "Birds of Paradise"}, hand=["Fog"])
        | {"general": PALLADIA},
        player("Birds of Paradise"),
        step="end",
    )
    game.pass_until("first main", active=0)
    assert "cast Fog" in game.moves()


def test_all_legends_with_one_name_are_put_into_the_graveyard():
    game = edh(player(hand=[HOUND], lands="W", general=PALLADIA), player(HOUND))
    game.cast(HOUND)
    assert game.graveyard(0) == game.graveyard(1) == [HOUND]


def test_in_open_play_a_general_outlives_its_namesake():
    game = edh(player(lands="W"), player(HOUND))
    game.cast(HOUND)
    assert (game.battlefield(0), game.graveyard(1)) == (["Plains", HOUND], [HOUND])


def test_in_open_play_two_generals_of_one_name_stay_and_a_third_copy_goes():
    generals = (player(HOUND, general=HOUND) for _ in range(2))
    game = edh(*generals, player(hand=[HOUND], lands="W", general=PALLADIA), active=2)
    game.cast(HOUND)
    assert [game.battlefield(seat) for seat in range(3)] == [[HOUND], [HOUND], ["Plains"]]


def test_in_a_league_a_general_is_a_legend_like_any_other():
    game = edh(player(lands="W"), player(HOUND), league=True)
    game.cast(HOUND, "yes")
    assert (game.exile(0), game.graveyard(1)) == ([HOUND], [HOUND])


@pytest.mark.parametrize(
    ("generals", "theirs"),
    [([HOUND, HOUND], deck(HOUND, "Plains")), ([HOUND, PALLADIA], deck(PALLADIA, "Plains", HOUND))],
)
def test_only_a_league_refuses_a_deck_with_anothers_general(generals, theirs):
    options = {"decks": [deck(HOUND, "Plains"), theirs], "generals": generals}
    assert new_game("edh", **options).each_player("general") == generals
    with pytest.raises(DeckError, match=f"league.*{HOUND}"):
        new_game("edh", league=True, **options)


def test_a_general_that_the_list_lacks_is_its_hundredth_card():
    game = new_game("edh", decks=[{"Plains": 99}], generals=HOUND)
    assert game.exile(1) == [HOUND]
    assert game.seat(0)["library"]["size"] == 92
