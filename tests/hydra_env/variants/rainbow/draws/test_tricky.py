"""Tricky Promiscuous Hydra. The two ways to begin after Pointy are in `test_pointy`."""

import pytest

from tests.scenario import lands, new_game, player, setup, tapped
from tests.scenario.rainbow import LIBRARIES, NO_MAIN, draw_step, exposed

GREEN = {"green-nonland": ["Tarpan", "Fog"]}


def tricky(battlefield, hand=(), **options):
    return draw_step(battlefield, hand, preset="tricky", **{"libraries": GREEN} | options)


def test_nothing_is_exposed_at_first_and_exposing_takes_mana():
    game = new_game("tricky", seed=1)
    assert game.known_tops(0) == []
    assert list(game.moves()) == ["draw main-land", "draw main-nonland"]


def test_any_kind_of_mana_can_be_the_first():
    game = tricky(["Taiga", "Reliquary Tower", tapped("Island")])
    assert (list(game.offered("expose-with")), game.offered("expose")) == (["R", "G", "C"], set())


def test_one_mana_exposes_as_many_tops_as_the_player_likes_each_once():
    game = tricky(lands("RR"))
    game.play("expose-with R")
    for count, name in enumerate(LIBRARIES):
        assert list(game.offered("expose")) == LIBRARIES[count:]
        assert game.offered("expose-with") == set()
        game.play(f"expose {name}")
    assert game.offered("expose") == set()
    assert (game.known_tops(1), game.untapped()) == (LIBRARIES, ["Mountain"])


def test_no_mana_is_taken_where_there_is_nothing_to_expose():
    libraries = {name: [] for name in LIBRARIES} | {"main-land": [exposed("Swamp")]}
    assert list(tricky(lands("R"), libraries=libraries).moves()) == ["draw main-land"]


def test_without_exposing_a_draw_is_as_in_the_base_game():
    game = tricky(lands("R"))
    game.play("draw main-nonland")
    assert (game.untapped(), game.known_hand(1, 0)) == (["Mountain"], [])


@pytest.mark.parametrize("name", ["main-land", "main-nonland"])
def test_a_main_library_consumes_the_first_mana(name):
    game = tricky(lands("RR"))
    game.play("expose-with R", "expose green-nonland", f"draw {name}")
    assert (game.untapped(), game.mana_pool()) == (["Mountain"], "")


def test_a_first_mana_of_the_librarys_colour_is_the_whole_price():
    game = tricky(lands("GGWU"))
    game.play("expose-with G", "expose green-nonland", "draw green-nonland")
    assert list(game.moves()) == ["call G"]
    game.play("call G")
    assert (game.hand(0), game.mana_pool()) == (["Tarpan"], "")
    assert game.untapped() == ["Forest", "Island", "Plains"]


@pytest.mark.parametrize(
    ("call", "left", "rescued"),
    [("UR", "WRRG", ""), ("RRR", "WUG", ""), ("G", "WURR", "R")],
    ids=["combined", "strong", "rescued"],
)
def test_a_first_mana_of_another_colour_joins_the_call_or_is_rescued(call, left, rescued):
    game = tricky(lands("WURRRG"))
    game.play("expose-with R", "expose green-nonland", "draw green-nonland")
    assert list(game.offered("call")) == ["G", "WR", "UR", "RRR"]
    game.play(f"call {call}")
    assert game.hand(0) == ["Tarpan"]
    assert (game.untapped(), game.mana_pool()) == (sorted(lands(left)), rescued)


def test_a_colourless_first_mana_joins_only_a_strong_call():
    game = tricky(["Reliquary Tower", "Sol Ring", *lands("WUG")])
    game.play("expose-with C", "draw green-nonland")
    assert list(game.offered("call")) == ["G", "CCC"]


def test_a_library_that_only_a_call_without_the_first_mana_reaches_is_closed():
    game = tricky(["Reliquary Tower", *lands("WU")])
    assert "draw green-nonland" in game.moves()
    game.play("expose-with C")
    assert list(game.offered("draw")) == LIBRARIES[:6]


def test_a_dual_land_gives_the_first_mana_only_in_the_colour_named():
    game = tricky(["Taiga"])
    game.play("expose-with R")
    assert list(game.offered("draw")) == ["main-land", "main-nonland", "red-land", "red-nonland"]


def test_rescued_mana_can_be_spent_in_the_main_phase_and_no_later():
    game = tricky(lands("RG"), ["Raging Goblin"])
    game.play("expose-with R", "draw green-nonland", "call G")
    game.pass_until("main")
    spender = game.clone()
    spender.cast("Raging Goblin")
    assert ("Raging Goblin" in spender.battlefield(0), spender.mana_pool()) == (True, "")
    game.pass_until("combat")
    assert game.mana_pool() == ""


def test_the_first_mana_is_lost_if_the_draw_is_declined():
    game = tricky(lands("R"), libraries=NO_MAIN)
    game.play("expose-with R", "expose green-nonland", "pass")
    assert (game.untapped(), game.mana_pool(), game.hand(0)) == ([], "", [])


def test_only_one_mana_of_a_larger_source_is_consumed():
    game = tricky(["Sol Ring"])
    game.play("expose-with C", "draw main-nonland")
    game.pass_until("main")
    assert game.mana_pool() == "C"


def test_each_draw_of_a_spell_needs_its_own_first_mana_which_may_be_a_rescued_one():
    me = player(hand=["Mind Spring"], lands="UUUUUUG")
    game = setup(me, preset="tricky", libraries=GREEN)
    game.play("cast Mind Spring", "number 2", "pass", "pass")
    game.play("expose-with U", "draw green-nonland", "call G")
    assert (game.offered("expose"), game.mana_pool()) == (set(), "U")
    game.play("expose-with U", "draw main-land")
    assert (game.untapped(), game.mana_pool()) == (["Island"], "")


def test_the_first_mana_cannot_pay_for_a_signet():
    game = tricky(["Azorius Signet", "Mountain"])
    assert "activate Azorius Signet" in game.moves()
    game.play("expose-with R")
    assert "activate Azorius Signet" not in game.moves()


def test_a_signet_can_make_the_first_mana():
    game = tricky(["Azorius Signet", "Mountain"])
    game.play("activate Azorius Signet", "expose-with W", "draw main-nonland")
    game.pass_until("main")
    assert (game.untapped(), game.mana_pool()) == ([], "U")


def test_a_signet_can_rescue_the_first_mana():
    game = tricky(["Azorius Signet", *lands("RG")])
    game.play("expose-with R", "activate Azorius Signet", "draw white-nonland", "call W")
    game.pass_until("main")
    assert (game.untapped(), game.mana_pool()) == ([], "UR")


def test_an_exposed_card_stays_for_anyone_to_draw_and_the_next_is_not_turned():
    game = setup(
        player("Mountain"), player("Forest"), {}, preset="tricky", step="draw", libraries=GREEN
    )
    game.play("expose-with R", "expose green-nonland", "draw main-land")
    game.end_turn().pass_until("draw")
    assert [game.known_library(seat, "green-nonland") for seat in range(3)] == [{1: "Tarpan"}] * 3
    game.play("draw green-nonland", "call G")
    assert (game.known_hand(2, 1), game.known_library(1, "green-nonland")) == (["Tarpan"], {})


def test_a_shuffle_turns_down_the_main_tops_only():
    libraries = {name: [exposed("Tarpan"), "Island", "Island"] for name in LIBRARIES[:3]}
    game = setup(player("Evolving Wilds"), preset="tricky", libraries=libraries)
    game.activate("Evolving Wilds", "choose Island")
    assert game.known_tops(0) == game.known_tops(1) == ["white-land"]


def test_a_determinized_game_keeps_the_exposed_card_and_the_first_mana():
    game = draw_step(lands("RG"), preset="tricky")
    game.play("expose-with R", "expose blue-nonland")
    top = game.library("blue-nonland")[0]
    assert game.across_determinizations(lambda each: each.library("blue-nonland")[:1]) == {(top,)}
    assert len(game.across_determinizations(lambda each: each.library("black-nonland")[:1])) > 1
    twin = game.determinize(1)
    twin.play("draw green-nonland", "call G")
    assert (twin.mana_pool(), game.untapped()) == ("R", ["Forest"])


def test_the_drawer_observes_the_first_mana():
    game = tricky(lands("RG"))
    assert game.observed(0, "decision")["first_mana"] == 0
    game.play("expose-with R")
    assert [game.observed(seat, "decision")["first_mana"] for seat in range(2)] == [4, 0]
    assert game.view(0)["decision"]["draw"]["first_mana"] == "R"
