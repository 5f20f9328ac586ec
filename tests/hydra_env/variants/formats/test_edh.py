"""EDH's rules of play, 3 and 7 to 12, and rule 1's. Those for decks are in tests/hydra_env/games."""

import pytest

from hydra_env import ConfigError, DeckError, new_game
from tests.hydra_env.variants.tables.scenes import (
    BEAR,
    BOLT,
    each,
    gone,
    holding,
    options_after,
    seen,
)
from tests.table import (
    activate,
    advance,
    asked,
    cast,
    fight,
    life,
    permanent,
    play,
    player,
    resolve,
    setup,
    zone,
)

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
    game = edh(holding(battlefield=[HOUND, *beside], **mine), holding("Murder", mana="BBB"))
    play(game, "pass", "cast Murder", f"target {HOUND}", "pass", "pass")
    return game


@pytest.mark.parametrize("players", [2, 6])
def test_all_start_with_forty_life_and_their_general_in_exile(players):
    game = new_game("edh", seed=1, players=players)
    assert life(game) == [40] * players
    for seat, general in enumerate(each(game, "general")):
        assert game.view(1)["players"][seat]["exile"][0]["name"] == general
        cards = zone(game, seat, "hand") + zone(game, seat, "library")
        assert (len(cards), general in cards) == (99, False)


@pytest.mark.parametrize("players", [1, 7])
def test_it_is_for_two_to_six(players):
    with pytest.raises(ConfigError, match="players"):
        new_game("edh", players=players)


def test_the_first_mulligan_is_to_seven_and_the_next_to_six():
    game, sizes = new_game("edh", seed=1), []
    play(game, "no")
    for _ in range(3):
        game.play("yes")
        sizes.append(len(zone(game, 1, "hand")))
    assert sizes == [7, 6, 5]


def test_a_general_is_cast_from_exile_as_any_creature_is_cast():
    game = edh(holding(mana="W"))
    assert f"cast {HOUND}" not in edh(holding(mana="W"), step="upkeep").moves()
    cast(game, HOUND)
    assert (permanent(game, HOUND)["sick"], zone(game, 0, "exile")) == (True, [])
    assert each(game, "general_casts") == [1, 0]


def test_no_other_card_in_exile_can_be_cast():
    game = edh(holding(mana="W", exile=["Elite Vanguard"]), {"general": HOUND})
    assert sorted(game.moves()) == [f"cast {HOUND}", "pass"]


@pytest.mark.parametrize("earlier", [0, 1, 3])
def test_each_earlier_time_costs_two_more(earlier):
    price = 1 + 2 * earlier
    short = edh(holding(mana="W" * (price - 1), general_casts=earlier))
    assert f"cast {HOUND}" not in short.moves()
    game = edh(holding(mana="W" * (price + 1), general_casts=earlier))
    cast(game, HOUND)
    assert sum(card["tapped"] for card in player(game, 0)["battlefield"]) == price


def test_from_the_hand_it_costs_no_more_and_does_not_count():
    game = edh(holding(HOUND, mana="W", general_casts=2))
    cast(game, HOUND)
    assert each(game, "general_casts") == [2, 0]


def test_a_countered_general_has_been_cast_and_may_be_exiled():
    game = edh(holding(mana="WW"), holding("Counterspell", mana="UU"))
    play(game, f"cast {HOUND}", "pass")
    cast(game, "Counterspell", f"target {HOUND}", "yes")
    assert (zone(game, 0, "exile"), each(game, "general_casts")) == ([HOUND], [1, 0])
    assert f"cast {HOUND}" not in game.moves()


def test_a_general_exiled_by_a_spell_can_be_cast():
    game = edh(holding("Swords to Plowshares", mana="WW", battlefield=[HOUND]))
    cast(game, "Swords to Plowshares", f"target {HOUND}")
    assert f"cast {HOUND}" in game.moves()


@pytest.mark.parametrize(("answer", "where"), [("yes", "exile"), ("no", "graveyard")])
def test_its_owner_may_exile_it_in_place_of_the_graveyard(answer, where):
    game = murdered()
    assert (asked(game), game.player) == ("general", 0)
    game.play(answer)
    assert zone(game, 0, "exile") + zone(game, 0, "graveyard") == zone(game, 0, where) == [HOUND]


@pytest.mark.parametrize(("answer", "lives"), [("yes", [40, 40]), ("no", [41, 39])])
def test_it_dies_only_if_it_goes_to_the_graveyard(answer, lives):
    game = murdered("Blood Artist")
    resolve(game, answer, *["target player_1"] * (answer == "no"))
    assert life(game) == lives


@pytest.mark.parametrize(("answer", "cards"), [("yes", 0), ("no", 2)])
def test_and_so_it_is_for_its_equipment(answer, cards):
    game = murdered({"name": "Skullclamp", "attached_to": HOUND})
    for copy in (game.clone(), game):
        resolve(copy, answer)
        assert len(zone(copy, 0, "hand")) == cards


@pytest.mark.parametrize(("answer", "died"), [("yes", False), ("no", True)])
def test_and_for_morbid(answer, died):
    mine = holding(BOLT, mana="R", battlefield=[KRENKO, "Craw Wurm"])
    game = edh(mine | {"general": KRENKO}, holding("Tragic Slip", mana="B"))
    cast(game, BOLT, f"target {KRENKO}", answer)
    game.play("pass")
    cast(game, "Tragic Slip", "target Craw Wurm")
    assert ("Craw Wurm" in zone(game, 0, "graveyard")) == died


def test_undying_brings_back_a_general_that_was_let_die():
    mine = holding("Undying Evil", "Murder", mana="BBBB", battlefield=[SOLKANAR], general=SOLKANAR)
    game = edh(mine, {"general": HOUND})
    cast(game, "Undying Evil", f"target {SOLKANAR}")
    cast(game, "Murder", f"target {SOLKANAR}", "no")
    assert permanent(game, SOLKANAR)["counters"] == {"+1/+1": 1}


def test_it_may_be_exiled_from_a_hand():
    game = edh(holding(HOUND, BEAR, "Fog"), holding("Mind Rot", mana="BBB"), active=1)
    cast(game, "Mind Rot", "target player_0", f"choose {HOUND}", "yes", "choose Fog")
    assert [zone(game, 0, name) for name in ("exile", "graveyard")] == [[HOUND], ["Fog"]]


def test_it_may_be_exiled_from_a_library():
    game = edh({"library": [HOUND, BEAR, "Fog"]}, holding("Thought Scour", mana="U"), active=1)
    cast(game, "Thought Scour", "target player_0", "yes")
    assert [zone(game, 0, name) for name in ("exile", "graveyard")] == [[HOUND], [BEAR]]


def test_it_may_be_exiled_when_it_is_sacrificed_as_a_cost():
    game = edh(holding("Fling", mana="RR", battlefield=[KRENKO], general=KRENKO))
    cast(game, "Fling", "target player_1", f"choose {KRENKO}", "yes")
    assert (life(game), zone(game, 0, "exile")) == ([40, 37], [KRENKO])


@pytest.mark.parametrize(("spell", "where"), [("Unsummon", "hand"), ("Griptide", "library")])
def test_it_goes_to_a_hand_or_a_library_with_no_choice(spell, where):
    game = edh({"battlefield": [HOUND]}, holding(spell, mana="UUUU"), active=1)
    cast(game, spell, f"target {HOUND}")
    assert zone(game, 0, where)[0] == HOUND


def test_a_stolen_general_is_still_its_owners_to_exile():
    thief = holding(
        "Murder", mana="BBB", battlefield=[{"name": "Control Magic", "attached_to": HOUND}]
    )
    game = edh({"battlefield": [HOUND]}, thief, active=1)
    play(game, "cast Murder", f"target {HOUND}", "pass", "pass")
    assert (asked(game), game.player) == ("general", 0)


def test_a_general_turned_into_a_frog_is_still_a_general():
    game = edh({"battlefield": [HOUND]}, holding("Turn to Frog", mana="UU"))
    game.play("pass")
    cast(game, "Turn to Frog", f"target {HOUND}")
    fight(game, [HOUND])
    assert player(game, 1)["general_damage"] == [1, 0]


@pytest.mark.parametrize(("before", "out"), [(18, []), (19, [1])])
def test_twenty_one_combat_damage_from_one_general_loses(before, out):
    game = edh({"battlefield": [HOUND]}, {"general_damage": [before]}, {})
    fight(game, [HOUND])
    assert (life(game)[1], gone(game)) == (38, out)


def test_the_damage_of_two_generals_is_not_added_up():
    game = edh({"battlefield": [HOUND]}, {"general_damage": [10, 0, 20]}, {})
    fight(game, [HOUND])
    assert (player(game, 1)["general_damage"], gone(game)) == ([12, 0, 20], [])


def test_neither_life_gain_nor_leaving_play_undoes_it():
    mine = holding("Swords to Plowshares", mana="WW", battlefield=[HOUND])
    game = edh(mine, holding("Stream of Life", mana="GGG", general=PALLADIA))
    fight(game, [HOUND])
    advance(game, "second main")
    cast(game, "Swords to Plowshares", f"target {HOUND}")
    cast(game, HOUND)
    advance(game, "first main", active=1)
    cast(game, "Stream of Life", "number 2", "target player_1")
    assert (life(game)[1], player(game, 1)["general_damage"]) == (40, [2, 0])


def test_it_counts_whoever_controls_the_general():
    mine = {"battlefield": [HOUND], "general_damage": [19]}
    game = edh(mine, holding("Act of Treason", mana="RRR"), active=1)
    cast(game, "Act of Treason", f"target {HOUND}")
    fight(game, [HOUND])
    assert game.returns() == [-1, 1]


def test_other_damage_from_a_general_does_not_count():
    niv = "Niv-Mizzet, the Firemind"
    game = edh({"general": niv, "battlefield": [niv]}, {"general_damage": [20]})
    activate(game, niv, "target player_1")
    assert (life(game)[1], player(game, 1)["general_damage"]) == (39, [20, 0])


def test_nor_does_a_namesake_that_is_no_general():
    game = edh({"general": KRENKO, "battlefield": [HOUND]}, {"general": HOUND})
    fight(game, [HOUND])
    assert player(game, 1)["general_damage"] == [0, 0]


def test_a_clone_keeps_its_own_counts():
    game = edh(holding(mana="W"), {"battlefield": [SOLKANAR]})
    copy = game.clone()
    cast(copy, HOUND)
    advance(copy, "first main", active=1)
    fight(copy, [SOLKANAR])
    assert (each(copy, "general_casts"), player(copy, 0)["general_damage"]) == ([1, 0], [0, 5])
    assert (each(game, "general_casts"), player(game, 0)["general_damage"]) == ([0, 0], [0, 0])


def test_the_observation_has_the_generals():
    game = edh({"general_casts": 2, "general_damage": [0, 3, 9]}, {"general_damage": [4]}, {})
    seats = seen(game, 1, "seats")
    assert [game.card_names[seats["general"][at]] for at in (0, 2)] == [SOLKANAR, HOUND]
    assert (seats["general_casts"], seats["general_worst"]) == ([0, 0, 2], [4, 0, 9])
    assert (seats["general_dealt"], seats["general_taken"]) == ([0, 0, 4], [0, 0, 3])


@pytest.mark.parametrize("source", ["Forest", "Manalith", "Birds of Paradise", "Taiga"])
def test_mana_of_another_colour_comes_out_colourless(source):
    game = edh(holding("Giant Growth", "Bonesplitter", battlefield=[source, HOUND]))
    assert "cast Giant Growth" not in game.moves()
    assert "cast Bonesplitter" in game.moves()


def test_any_colour_is_the_generals_or_none():
    game = edh({"battlefield": ["Manalith"]}, manual_mana=True)
    assert options_after(game, "activate Manalith") == {"W", "C"}


def test_a_signet_makes_the_one_colour_that_it_may():
    game = edh(holding(mana="W", battlefield=["Boros Signet", HOUND]))
    activate(game, "Boros Signet")
    assert player(game, 0)["pool"] == "WC"


def test_a_stolen_source_makes_its_controllers_colours():
    game = edh(
        holding("Fog", battlefield=[{"name": "Control Magic", "attached_to": "Birds of Paradise"}])
        | {"general": PALLADIA},
        {"battlefield": ["Birds of Paradise"]},
        step="end",
    )
    advance(game, "first main", active=0)
    assert "cast Fog" in game.moves()


def test_all_legends_with_one_name_are_put_into_the_graveyard():
    game = edh(holding(HOUND, mana="W", general=PALLADIA), {"battlefield": [HOUND]})
    cast(game, HOUND)
    assert zone(game, 0, "graveyard") == zone(game, 1, "graveyard") == [HOUND]


def test_in_open_play_a_general_outlives_its_namesake():
    game = edh(holding(mana="W"), {"battlefield": [HOUND]})
    cast(game, HOUND)
    assert (zone(game, 0, "battlefield"), zone(game, 1, "graveyard")) == (
        ["Plains", HOUND],
        [HOUND],
    )


def test_in_open_play_two_generals_of_one_name_stay_and_a_third_copy_goes():
    generals = ({"general": HOUND, "battlefield": [HOUND]} for _ in range(2))
    game = edh(*generals, holding(HOUND, mana="W", general=PALLADIA), active=2)
    cast(game, HOUND)
    assert [zone(game, seat, "battlefield") for seat in range(3)] == [[HOUND], [HOUND], ["Plains"]]


def test_in_a_league_a_general_is_a_legend_like_any_other():
    game = edh(holding(mana="W"), {"battlefield": [HOUND]}, league=True)
    cast(game, HOUND, "yes")
    assert (zone(game, 0, "exile"), zone(game, 1, "graveyard")) == ([HOUND], [HOUND])


@pytest.mark.parametrize(
    ("generals", "theirs"),
    [([HOUND, HOUND], deck(HOUND, "Plains")), ([HOUND, PALLADIA], deck(PALLADIA, "Plains", HOUND))],
)
def test_only_a_league_refuses_a_deck_with_anothers_general(generals, theirs):
    options = {"decks": [deck(HOUND, "Plains"), theirs], "generals": generals}
    assert each(new_game("edh", **options), "general") == generals
    with pytest.raises(DeckError, match=f"league.*{HOUND}"):
        new_game("edh", league=True, **options)


def test_a_general_that_the_list_lacks_is_its_hundredth_card():
    game = new_game("edh", decks=[{"Plains": 99}], generals=HOUND)
    assert zone(game, 1, "exile") == [HOUND]
    assert player(game, 0)["library"]["size"] == 92
