"""Mental Magic."""

import pytest

from hydra_env import DeckError
from tests.scenario import BEAR, BOLT, new_game, player, setup

LAND = "Face-down land"
WIZARD = "Fugitive Wizard"


def mental(*seats, library=None, **options):
    libraries = {} if library is None else {"main": library}
    return setup(*seats, preset="mental", libraries=libraries, **options)


def test_all_are_dealt_seven_cards_from_one_library():
    game = new_game("mental", seed=1, players=3, deck={"Shock": 15, BEAR: 15})
    assert [len(hand) for hand in game.each_player("hand")] == [7, 7, 7]
    assert (len(game.library("main")), "library" in game.seat(0)) == (9, False)


def test_a_mulligan_goes_back_into_that_library():
    game = new_game("mental", seed=1, deck={"Shock": 15, BEAR: 15})
    game.play("yes")
    assert (len(game.hand(0)), len(game.library("main"))) == (6, 17)


@pytest.mark.parametrize(
    ("deck", "reason"),
    [({"Shock": 30, "Island": 1}, "Island is a land"), ({"Shock": 13}, "too few")],
)
def test_the_library_is_of_nonlands_and_has_a_hand_for_each(deck, reason):
    with pytest.raises(DeckError, match=reason):
        new_game("mental", deck=deck)


def test_all_draw_from_its_top_and_own_what_they_draw():
    game = mental({}, player(lands="R"), step="draw", library=[BEAR, "Shock", "Fog"])
    game.next_turn()
    game.cast("Shock", f"choose {BOLT}", "target player_0")
    assert (game.hand(0), game.graveyard(1)) == ([BEAR], ["Shock"])


def test_whoever_draws_from_it_when_it_is_empty_loses():
    assert mental(step="draw", library=[]).returns() == [-1, 1]


def test_any_card_is_a_basic_land_with_no_subtype():
    game = mental(player(hand=["Craw Wurm"]))
    game.play("play Craw Wurm")
    land = game.permanent(LAND)
    assert (set(land["types"]), land["subtypes"], land["colours"]) == ({"Basic", "Land"}, [], "")
    assert (land["tapped"], land["power"]) == (False, None)


def test_it_makes_any_colour():
    game = mental(player(hand=["Craw Wurm"]), manual_mana=True)
    game.play("play Craw Wurm")
    assert game.offered_after(f"activate {LAND}") == set("WUBRG")


def test_one_land_in_each_of_ones_own_turns():
    game = mental(player(hand=[BEAR, "Fog", "Craw Wurm"]))
    assert game.offered("play") == {BEAR, "Fog", "Craw Wurm"}
    game.play("play Fog")
    assert game.offered("play") == set()
    game.next_turn()
    game.play("pass")
    assert game.offered("play") == set()


def test_only_its_owner_knows_a_face_down_card():
    one, other = (mental(player(hand=[card, BEAR])) for card in ("Fog", "Shock"))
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
    game = mental(player(hand=[{"name": "Fog", "exposed": True}, BEAR]))
    game.play(f"play {BEAR}")
    assert game.view(1)["players"][0]["hand"][0]["name"] is None


def test_determinizing_deals_only_the_others_face_down_cards_afresh():
    def dealt(played, kept):
        game = mental(
            player(hand=[played, kept]),
            player(hand=["Duress"]),
            library=[BEAR] * 2 + ["Rancor"] * 2,
        )
        game.play(f"play {played}")
        game.next_turn()
        game.play("play Duress")
        copies = [game.determinize(seed) for seed in range(8)]
        assert game.permanent(LAND, 0)["printed"] == played
        assert {copy.permanent(LAND, 1)["printed"] for copy in copies} == {"Duress"}
        return [copy.permanent(LAND, 0)["printed"] for copy in copies]

    guesses = dealt("Fog", "Shock")
    assert len(set(guesses)) > 1
    assert guesses == dealt("Shock", "Fog")


def test_a_destroyed_land_is_its_printed_card_again():
    game = mental(player(hand=[BEAR, "Gray Ogre"], lands="RRR"))
    game.play(f"play {BEAR}")
    game.cast("Gray Ogre", "choose Stone Rain", f"target {LAND}")
    assert [card["name"] for card in game.view(1)["players"][0]["graveyard"]] == [BEAR, "Gray Ogre"]


def test_fugitive_wizard_is_any_other_card_of_its_cost():
    game = mental(player(hand=[WIZARD], lands="U"), player(BEAR))
    names = game.offered_after(f"cast {WIZARD}")
    assert {"Cursecatcher", "Unsummon", "Ancestral Recall"} <= names
    assert not names & {WIZARD, "Shock", "Judge's Familiar", "Syncopate", "Sol Ring"}


def test_a_card_for_three_and_a_blue_is_phantasmal_forces_or_a_land():
    game = mental(player(hand=["Phantom Monster"], lands="UUUU"))
    assert "play Phantom Monster" in game.moves()
    game.cast("Phantom Monster", "choose Phantasmal Forces")
    assert game.stats("Phantasmal Forces") == (4, 1)
    assert game.view(1)["players"][0]["battlefield"][-1]["printed"] == "Phantom Monster"


def test_the_named_card_has_its_own_timing_and_needs_its_targets():
    game = mental(player(hand=[WIZARD], lands="U"), step="upkeep")
    assert game.offered_after(f"cast {WIZARD}") == {"Ancestral Recall", "Thought Scour"}


def test_a_card_with_no_name_left_is_only_a_land():
    game = mental(player(hand=["Ball Lightning"], lands="RRR"))
    assert sorted(game.moves()) == ["pass", "play Ball Lightning"]


def test_x_is_part_of_the_cost():
    game = mental(player(hand=["Earthquake"], lands="RRR"))
    assert game.offered_after("cast Earthquake") == {"Devil's Play"}
    game.cast("Earthquake", "choose Devil's Play", "number 2", "target player_1")
    assert game.life() == [20, 18]


def test_taxes_and_discounts_go_by_the_named_card():
    thalia = player("Thalia, Guardian of Thraben")
    names = mental(player(hand=[WIZARD], lands="U"), thalia).offered_after(f"cast {WIZARD}")
    assert names == {"Cursecatcher", "Phantasmal Bear"}
    game = mental(player("Goblin Electromancer", hand=["Goblin Piker"], lands="R"))
    names = game.offered_after("cast Goblin Piker")
    assert ("Incinerate" in names, "Torch Fiend" in names) == (True, False)


def test_a_name_is_used_once_by_all_the_players_together():
    game = mental(player(hand=["Shock"], lands="R"), player(hand=["Firebolt"], lands="R"))
    earlier = game.clone()
    game.cast("Shock", f"choose {BOLT}", "target player_1")
    game.play("pass")
    names = game.offered_after("cast Firebolt")
    assert ("Shock" in names, BOLT in names) == (True, False)
    assert (game.view(1)["named"], earlier.view(1)["named"]) == ([BOLT], [])


def test_a_card_back_in_hand_needs_a_new_name():
    game = mental(player(hand=[WIZARD, "Ponder"], lands="UUU"))
    game.cast(WIZARD, "choose Cursecatcher")
    game.cast("Ponder", "choose Unsummon", "target Cursecatcher")
    assert game.hand(0) == [WIZARD]
    names = game.offered_after(f"cast {WIZARD}")
    assert ("Phantasmal Bear" in names, "Cursecatcher" in names) == (True, False)


def test_on_the_stack_it_is_what_was_named_and_a_countered_name_is_spent():
    game = mental(player(hand=["Shock"], lands="R"), player(hand=["Augury Owl"], lands="UU"))
    game.play("cast Shock", "choose Raging Goblin", "pass")
    names = game.offered_after("cast Augury Owl")
    assert ("Essence Scatter" in names, "Negate" in names) == (True, False)
    game.cast("Augury Owl", "choose Essence Scatter", "target Raging Goblin")
    assert (game.graveyard(0), game.view(0)["named"][0]) == (["Shock"], "Raging Goblin")


def test_raise_dead_reads_the_printed_types():
    mine = player("Carrion Feeder", hand=["Duress", "Shock"], lands="BR", graveyard=[BEAR])
    game = mental(mine)
    game.cast("Shock", "choose Raging Goblin")
    game.activate("Carrion Feeder", "choose Raging Goblin")
    assert game.offered_after("cast Duress", "choose Raise Dead") == {BEAR}


def test_and_so_does_duress():
    game = mental(player(hand=["Raise Dead"], lands="B"), player(hand=[BEAR, "Fog"]))
    game.play("cast Raise Dead", "choose Duress", "target player_1", "pass", "pass")
    assert game.offered("choose") == {"Fog"}


def test_a_card_put_onto_the_battlefield_enters_as_printed():
    game = mental(player(hand=["Duress"], lands="B", graveyard=[BEAR]))
    game.cast("Duress", "choose Reanimate", f"target {BEAR}")
    assert game.stats(BEAR) == (2, 2)


def test_an_undying_creature_whose_card_is_no_permanent_stays_dead():
    game = mental(player(hand=["Fog", "Shock"], lands="GR"))
    game.cast("Fog", "choose Young Wolf")
    game.cast("Shock", f"choose {BOLT}", "target Young Wolf")
    assert sorted(game.graveyard(0)) == ["Fog", "Shock"]


def test_nothing_is_cast_with_flashback():
    assert list(mental(player(lands="UUU", graveyard=["Think Twice"])).moves()) == ["pass"]


def test_a_search_finds_nothing_and_the_rest_of_the_effect_happens():
    top = {"name": "Fog", "exposed": True}
    game = mental(player(hand=["Duress"], lands="B"), library=[top, BEAR])
    game.cast("Duress", "choose Vampiric Tutor")
    assert (game.life(), game.view(0)["libraries"]["main"]["known"]) == ([18, 20], [])


def test_searching_is_an_option():
    game = mental(player(hand=["Doom Blade"], lands="BB"), library=["Fog", BEAR], searching=True)
    game.cast("Doom Blade", "choose Demonic Tutor", f"choose {BEAR}")
    assert game.hand(0) == [BEAR]


@pytest.mark.parametrize("nameless", [True, False])
def test_a_nameless_card_is_not_found_by_its_name(nameless):
    hawk = "Squadron Hawk"
    game = mental(
        player(hand=["Pacifism"], lands="WW"), library=[hawk], searching=True, nameless=nameless
    )
    game.play("cast Pacifism", f"choose {hawk}", *["pass"] * 4, "yes")
    assert (game.asked() == "search") != nameless


def test_the_observation_has_the_options():
    rules = mental().observed(0, "rules")
    assert [rules[name] for name in ("mental", "nameless", "no_searching")] == [1, 1, 1]


@pytest.mark.parametrize("ante", [False, True])
def test_ante_cards_can_be_named_only_with_ante(ante):
    game = mental(player(hand=["Duress"], lands="B"), ante=ante)
    assert ("Contract from Below" in game.offered_after("cast Duress")) == ante


def test_a_subgame_gives_back_face_down_cards_as_printed():
    game = mental(player(hand=["White Knight"], lands="WW"), library=["Fog"] * 14, seed=1)
    game.play("cast White Knight", "choose Shahrazad", "pass", "pass", "no", "no")
    game.pass_until("first main")
    game.play("play Fog")
    while "outer" in game.view(0):
        game.play("pass")
    game.resolve()
    assert (game.library("main"), sorted(game.life())) == (["Fog"] * 14, [10, 20])
