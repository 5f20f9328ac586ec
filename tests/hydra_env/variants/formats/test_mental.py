import pytest

from hydra_env import DeckError, new_game
from tests.hydra_env.variants.tables.scenes import (
    BEAR,
    BOLT,
    each,
    holding,
    offered,
    options_after,
    seen,
)
from tests.table import (
    activate,
    advance,
    asked,
    cast,
    life,
    next_turn,
    permanent,
    play,
    player,
    resolve,
    setup,
    stats,
    zone,
)

LAND = "Face-down land"
WIZARD = "Fugitive Wizard"


def mental(*seats, library=None, **options):
    libraries = {} if library is None else {"main": library}
    return setup(*seats, preset="mental", libraries=libraries, **options)


def library(game):
    return [card["name"] for card in game.view(None)["libraries"]["main"]["known"]]


def test_all_are_dealt_seven_cards_from_one_library():
    game = new_game("mental", seed=1, players=3, deck={"Shock": 15, BEAR: 15})
    assert [len(hand) for hand in each(game, "hand")] == [7, 7, 7]
    assert (len(library(game)), "library" in player(game, 0)) == (9, False)


def test_a_mulligan_goes_back_into_that_library():
    game = new_game("mental", seed=1, deck={"Shock": 15, BEAR: 15})
    game.play("yes")
    assert (len(zone(game, 0, "hand")), len(library(game))) == (6, 17)


@pytest.mark.parametrize(
    ("deck", "reason"),
    [({"Shock": 30, "Island": 1}, "Island is a land"), ({"Shock": 13}, "too few")],
)
def test_the_library_is_of_nonlands_and_has_a_hand_for_each(deck, reason):
    with pytest.raises(DeckError, match=reason):
        new_game("mental", deck=deck)


def test_all_draw_from_its_top_and_own_what_they_draw():
    game = mental({}, holding(mana="R"), step="draw", library=[BEAR, "Shock", "Fog"])
    next_turn(game)
    cast(game, "Shock", f"choose {BOLT}", "target player_0")
    assert (zone(game, 0, "hand"), zone(game, 1, "graveyard")) == ([BEAR], ["Shock"])


def test_whoever_draws_from_it_when_it_is_empty_loses():
    assert mental(step="draw", library=[]).returns() == [-1, 1]


def test_any_card_is_a_basic_land_with_no_subtype():
    game = mental(holding("Craw Wurm"))
    game.play("play Craw Wurm")
    land = permanent(game, LAND)
    assert (set(land["types"]), land["subtypes"], land["colours"]) == ({"Basic", "Land"}, [], "")
    assert (land["tapped"], land["power"]) == (False, None)


def test_it_makes_any_colour():
    game = mental(holding("Craw Wurm"), manual_mana=True)
    game.play("play Craw Wurm")
    assert options_after(game, f"activate {LAND}") == set("WUBRG")


def test_one_land_in_each_of_ones_own_turns():
    game = mental(holding(BEAR, "Fog", "Craw Wurm"))
    assert offered(game, "play") == {BEAR, "Fog", "Craw Wurm"}
    game.play("play Fog")
    assert offered(game, "play") == set()
    next_turn(game)
    game.play("pass")
    assert offered(game, "play") == set()


def test_only_its_owner_knows_a_face_down_card():
    one, other = (mental(holding(card, BEAR)) for card in ("Fog", "Shock"))
    one.play("play Fog")
    other.play("play Shock")
    assert [one.view(seat)["players"][0]["battlefield"][0]["printed"] for seat in (0, 1)] == [
        "Fog",
        None,
    ]
    for game in (one, other):
        game.play("pass")
    assert (one.view(1), one.render(1)) == (other.view(1), other.render(1))
    assert one.observe(1).tolist() == other.observe(1).tolist()


def test_a_known_card_cannot_be_followed_out_of_a_hand():
    game = mental(holding({"name": "Fog", "exposed": True}, BEAR))
    game.play(f"play {BEAR}")
    assert game.view(1)["players"][0]["hand"][0]["name"] is None


def test_determinizing_deals_only_the_others_face_down_cards_afresh():
    def dealt(played, kept):
        game = mental(holding(played, kept), holding("Duress"), library=[BEAR] * 2 + ["Rancor"] * 2)
        game.play(f"play {played}")
        next_turn(game)
        game.play("play Duress")
        copies = [game.determinize(seed) for seed in range(8)]
        assert permanent(game, LAND, 0)["printed"] == played
        assert {permanent(copy, LAND, 1)["printed"] for copy in copies} == {"Duress"}
        return [permanent(copy, LAND, 0)["printed"] for copy in copies]

    guesses = dealt("Fog", "Shock")
    assert len(set(guesses)) > 1
    assert guesses == dealt("Shock", "Fog")


def test_a_destroyed_land_is_its_printed_card_again():
    game = mental(holding(BEAR, "Gray Ogre", mana="RRR"))
    game.play(f"play {BEAR}")
    cast(game, "Gray Ogre", "choose Stone Rain", f"target {LAND}")
    assert [card["name"] for card in game.view(1)["players"][0]["graveyard"]] == [BEAR, "Gray Ogre"]


def test_fugitive_wizard_is_any_other_card_of_its_cost():
    game = mental(holding(WIZARD, mana="U"), {"battlefield": [BEAR]})
    names = options_after(game, f"cast {WIZARD}")
    assert {"Cursecatcher", "Unsummon", "Ancestral Recall"} <= names
    assert not names & {WIZARD, "Shock", "Judge's Familiar", "Syncopate", "Sol Ring"}


def test_a_card_for_three_and_a_blue_is_phantasmal_forces_or_a_land():
    game = mental(holding("Phantom Monster", mana="UUUU"))
    assert "play Phantom Monster" in game.moves()
    cast(game, "Phantom Monster", "choose Phantasmal Forces")
    assert stats(game, "Phantasmal Forces") == (4, 1)
    assert game.view(1)["players"][0]["battlefield"][-1]["printed"] == "Phantom Monster"


def test_the_named_card_has_its_own_timing_and_needs_its_targets():
    game = mental(holding(WIZARD, mana="U"), step="upkeep")
    assert options_after(game, f"cast {WIZARD}") == {"Ancestral Recall", "Thought Scour"}


def test_a_card_with_no_name_left_is_only_a_land():
    game = mental(holding("Ball Lightning", mana="RRR"))
    assert sorted(game.moves()) == ["pass", "play Ball Lightning"]


def test_x_is_part_of_the_cost():
    game = mental(holding("Earthquake", mana="RRR"))
    assert options_after(game, "cast Earthquake") == {"Devil's Play"}
    cast(game, "Earthquake", "choose Devil's Play", "number 2", "target player_1")
    assert life(game) == [20, 18]


def test_taxes_and_discounts_go_by_the_named_card():
    thalia = {"battlefield": ["Thalia, Guardian of Thraben"]}
    names = options_after(mental(holding(WIZARD, mana="U"), thalia), f"cast {WIZARD}")
    assert names == {"Cursecatcher", "Phantasmal Bear"}
    game = mental(holding("Goblin Piker", mana="R", battlefield=["Goblin Electromancer"]))
    names = options_after(game, "cast Goblin Piker")
    assert ("Incinerate" in names, "Torch Fiend" in names) == (True, False)


def test_a_name_is_used_once_by_all_the_players_together():
    game = mental(holding("Shock", mana="R"), holding("Firebolt", mana="R"))
    earlier = game.clone()
    cast(game, "Shock", f"choose {BOLT}", "target player_1")
    game.play("pass")
    names = options_after(game, "cast Firebolt")
    assert ("Shock" in names, BOLT in names) == (True, False)
    assert (game.view(1)["named"], earlier.view(1)["named"]) == ([BOLT], [])


def test_a_card_back_in_hand_needs_a_new_name():
    game = mental(holding(WIZARD, "Ponder", mana="UUU"))
    cast(game, WIZARD, "choose Cursecatcher")
    cast(game, "Ponder", "choose Unsummon", "target Cursecatcher")
    assert zone(game, 0, "hand") == [WIZARD]
    names = options_after(game, f"cast {WIZARD}")
    assert ("Phantasmal Bear" in names, "Cursecatcher" in names) == (True, False)


def test_on_the_stack_it_is_what_was_named_and_a_countered_name_is_spent():
    game = mental(holding("Shock", mana="R"), holding("Augury Owl", mana="UU"))
    play(game, "cast Shock", "choose Raging Goblin", "pass")
    names = options_after(game, "cast Augury Owl")
    assert ("Essence Scatter" in names, "Negate" in names) == (True, False)
    cast(game, "Augury Owl", "choose Essence Scatter", "target Raging Goblin")
    assert (zone(game, 0, "graveyard"), game.view(0)["named"][0]) == (["Shock"], "Raging Goblin")


def test_raise_dead_reads_the_printed_types():
    mine = holding("Duress", "Shock", mana="BR", graveyard=[BEAR], battlefield=["Carrion Feeder"])
    game = mental(mine)
    cast(game, "Shock", "choose Raging Goblin")
    activate(game, "Carrion Feeder", "choose Raging Goblin")
    assert options_after(game, "cast Duress", "choose Raise Dead") == {BEAR}


def test_and_so_does_duress():
    game = mental(holding("Raise Dead", mana="B"), holding(BEAR, "Fog"))
    play(game, "cast Raise Dead", "choose Duress", "target player_1", "pass", "pass")
    assert offered(game, "choose") == {"Fog"}


def test_a_card_put_onto_the_battlefield_enters_as_printed():
    game = mental(holding("Duress", mana="B", graveyard=[BEAR]))
    cast(game, "Duress", "choose Reanimate", f"target {BEAR}")
    assert stats(game, BEAR) == (2, 2)


def test_an_undying_creature_whose_card_is_no_permanent_stays_dead():
    game = mental(holding("Fog", "Shock", mana="GR"))
    cast(game, "Fog", "choose Young Wolf")
    cast(game, "Shock", f"choose {BOLT}", "target Young Wolf")
    assert sorted(zone(game, 0, "graveyard")) == ["Fog", "Shock"]


def test_nothing_is_cast_with_flashback():
    assert list(mental(holding(mana="UUU", graveyard=["Think Twice"])).moves()) == ["pass"]


def test_a_search_finds_nothing_and_the_rest_of_the_effect_happens():
    top = {"name": "Fog", "exposed": True}
    game = mental(holding("Duress", mana="B"), library=[top, BEAR])
    cast(game, "Duress", "choose Vampiric Tutor")
    assert (life(game), game.view(0)["libraries"]["main"]["known"]) == ([18, 20], [])


def test_searching_is_an_option():
    game = mental(holding("Doom Blade", mana="BB"), library=["Fog", BEAR], searching=True)
    cast(game, "Doom Blade", "choose Demonic Tutor", f"choose {BEAR}")
    assert zone(game, 0, "hand") == [BEAR]


@pytest.mark.parametrize("nameless", [True, False])
def test_a_nameless_card_is_not_found_by_its_name(nameless):
    hawk = "Squadron Hawk"
    game = mental(holding("Pacifism", mana="WW"), library=[hawk], searching=True, nameless=nameless)
    play(game, "cast Pacifism", f"choose {hawk}", *["pass"] * 4, "yes")
    assert (asked(game) == "search") != nameless


def test_the_observation_has_the_options():
    rules = seen(mental(), 0, "rules")
    assert [rules[name] for name in ("mental", "nameless", "no_searching")] == [1, 1, 1]


@pytest.mark.parametrize("ante", [False, True])
def test_ante_cards_can_be_named_only_with_ante(ante):
    game = mental(holding("Duress", mana="B"), ante=ante)
    assert ("Contract from Below" in options_after(game, "cast Duress")) == ante


def test_a_subgame_gives_back_face_down_cards_as_printed():
    game = mental(holding("White Knight", mana="WW"), library=["Fog"] * 14, seed=1)
    play(game, "cast White Knight", "choose Shahrazad", "pass", "pass", "no", "no")
    advance(game, "first main")
    game.play("play Fog")
    while "outer" in game.view(0):
        game.play("pass")
    resolve(game)
    assert (library(game), sorted(life(game))) == (["Fog"] * 14, [10, 20])
