"""Tricky Promiscuous Hydra. The two ways to begin after Pointy are in `test_pointy`."""

import pytest

from hydra_env import new_game
from tests.hydra_env.variants.rainbow.scenes import (
    LIBRARIES,
    NO_MAIN,
    drawing,
    exposed,
    fields,
    guesses,
    known,
    known_hand,
    known_tops,
    library,
    offered,
    pool,
    untapped,
)
from tests.table import activate, advance, cast, lands, next_turn, play, setup, zone

GREEN = {"green-nonland": ["Tarpan", "Fog"]}


def tricky(battlefield, hand=(), **options):
    return drawing("tricky", battlefield, hand, **{"libraries": GREEN} | options)


def test_nothing_is_exposed_at_first_and_exposing_takes_mana():
    game = new_game("tricky", seed=1)
    assert known_tops(game, 0) == []
    assert list(game.moves()) == ["draw main-land", "draw main-nonland"]


def test_any_kind_of_mana_can_be_the_first():
    game = tricky(["Taiga", "Reliquary Tower", {"name": "Island", "tapped": True}])
    assert (offered(game, "expose-with"), offered(game, "expose")) == (["R", "G", "C"], [])


def test_one_mana_exposes_as_many_tops_as_the_player_likes_each_once():
    game = tricky(lands("RR"))
    game.play("expose-with R")
    for count, name in enumerate(LIBRARIES):
        assert (offered(game, "expose"), offered(game, "expose-with")) == (LIBRARIES[count:], [])
        game.play(f"expose {name}")
    assert offered(game, "expose") == []
    assert (known_tops(game, 1), untapped(game)) == (LIBRARIES, ["Mountain"])


def test_no_mana_is_taken_where_there_is_nothing_to_expose():
    libraries = {name: [] for name in LIBRARIES} | {"main-land": [exposed("Swamp")]}
    assert list(tricky(lands("R"), libraries=libraries).moves()) == ["draw main-land"]


def test_without_exposing_a_draw_is_as_in_the_base_game():
    game = tricky(lands("R"))
    game.play("draw main-nonland")
    assert (untapped(game), known_hand(game, 1, 0)) == (["Mountain"], [])


@pytest.mark.parametrize("name", ["main-land", "main-nonland"])
def test_a_main_library_consumes_the_first_mana(name):
    game = tricky(lands("RR"))
    play(game, "expose-with R", "expose green-nonland", f"draw {name}")
    assert (untapped(game), pool(game)) == (["Mountain"], "")


def test_a_first_mana_of_the_librarys_colour_is_the_whole_price():
    game = tricky(lands("GGWU"))
    play(game, "expose-with G", "expose green-nonland", "draw green-nonland")
    assert list(game.moves()) == ["call G"]
    game.play("call G")
    assert (zone(game, 0, "hand"), pool(game)) == (["Tarpan"], "")
    assert untapped(game) == ["Forest", "Island", "Plains"]


@pytest.mark.parametrize(
    ("call", "left", "rescued"),
    [("UR", "WRRG", ""), ("RRR", "WUG", ""), ("G", "WURR", "R")],
    ids=["combined", "strong", "rescued"],
)
def test_a_first_mana_of_another_colour_joins_the_call_or_is_rescued(call, left, rescued):
    game = tricky(lands("WURRRG"))
    play(game, "expose-with R", "expose green-nonland", "draw green-nonland")
    assert offered(game, "call") == ["G", "WR", "UR", "RRR"]
    game.play(f"call {call}")
    assert zone(game, 0, "hand") == ["Tarpan"]
    assert (untapped(game), pool(game)) == (sorted(lands(left)), rescued)


def test_a_colourless_first_mana_joins_only_a_strong_call():
    game = tricky(["Reliquary Tower", "Sol Ring", *lands("WUG")])
    play(game, "expose-with C", "draw green-nonland")
    assert offered(game, "call") == ["G", "CCC"]


def test_a_library_that_only_a_call_without_the_first_mana_reaches_is_closed():
    game = tricky(["Reliquary Tower", *lands("WU")])
    assert "draw green-nonland" in game.moves()
    game.play("expose-with C")
    assert offered(game, "draw") == LIBRARIES[:6]


def test_a_dual_land_gives_the_first_mana_only_in_the_colour_named():
    game = tricky(["Taiga"])
    game.play("expose-with R")
    assert offered(game, "draw") == ["main-land", "main-nonland", "red-land", "red-nonland"]


def test_rescued_mana_can_be_spent_in_the_main_phase_and_no_later():
    game = tricky(lands("RG"), ["Raging Goblin"])
    play(game, "expose-with R", "draw green-nonland", "call G")
    advance(game, "main")
    spender = game.clone()
    cast(spender, "Raging Goblin")
    assert ("Raging Goblin" in zone(spender, 0, "battlefield"), pool(spender)) == (True, "")
    advance(game, "combat")
    assert pool(game) == ""


def test_the_first_mana_is_lost_if_the_draw_is_declined():
    game = tricky(lands("R"), libraries=NO_MAIN)
    play(game, "expose-with R", "expose green-nonland", "pass")
    assert (untapped(game), pool(game), zone(game, 0, "hand")) == ([], "", [])


def test_only_one_mana_of_a_larger_source_is_consumed():
    game = tricky(["Sol Ring"])
    play(game, "expose-with C", "draw main-nonland")
    advance(game, "main")
    assert pool(game) == "C"


def test_each_draw_of_a_spell_needs_its_own_first_mana_which_may_be_a_rescued_one():
    me = {"hand": ["Mind Spring"], "battlefield": lands("UUUUUUG")}
    game = setup(me, preset="tricky", libraries=GREEN)
    play(game, "cast Mind Spring", "number 2", "pass", "pass")
    play(game, "expose-with U", "draw green-nonland", "call G")
    assert (offered(game, "expose"), pool(game)) == ([], "U")
    play(game, "expose-with U", "draw main-land")
    assert (untapped(game), pool(game)) == (["Island"], "")


def test_the_first_mana_cannot_pay_for_a_signet():
    game = tricky(["Azorius Signet", "Mountain"])
    assert "activate Azorius Signet" in game.moves()
    game.play("expose-with R")
    assert "activate Azorius Signet" not in game.moves()


def test_a_signet_can_make_the_first_mana():
    game = tricky(["Azorius Signet", "Mountain"])
    play(game, "activate Azorius Signet", "expose-with W", "draw main-nonland")
    advance(game, "main")
    assert (untapped(game), pool(game)) == ([], "U")


def test_a_signet_can_rescue_the_first_mana():
    game = tricky(["Azorius Signet", *lands("RG")])
    play(game, "expose-with R", "activate Azorius Signet", "draw white-nonland", "call W")
    advance(game, "main")
    assert (untapped(game), pool(game)) == ([], "UR")


def test_an_exposed_card_stays_for_anyone_to_draw_and_the_next_is_not_turned():
    game = setup(
        {"battlefield": ["Mountain"]},
        {"battlefield": ["Forest"]},
        {},
        preset="tricky",
        step="draw",
        libraries=GREEN,
    )
    play(game, "expose-with R", "expose green-nonland", "draw main-land")
    next_turn(game, "draw")
    assert [known(game, seat, "green-nonland") for seat in range(3)] == [{1: "Tarpan"}] * 3
    play(game, "draw green-nonland", "call G")
    assert (known_hand(game, 2, 1), known(game, 1, "green-nonland")) == (["Tarpan"], {})


def test_a_shuffle_turns_down_the_main_tops_only():
    libraries = {name: [exposed("Tarpan"), "Island", "Island"] for name in LIBRARIES[:3]}
    game = setup({"battlefield": ["Evolving Wilds"]}, preset="tricky", libraries=libraries)
    activate(game, "Evolving Wilds", "choose Island")
    assert known_tops(game, 0) == known_tops(game, 1) == ["white-land"]


def test_a_determinized_game_keeps_the_exposed_card_and_the_first_mana():
    game = drawing("tricky", lands("RG"))
    play(game, "expose-with R", "expose blue-nonland")
    top = library(game, "blue-nonland")[0]
    assert guesses(game, lambda each: library(each, "blue-nonland")[:1]) == {(top,)}
    assert len(guesses(game, lambda each: library(each, "black-nonland")[:1])) > 1
    twin = game.determinize(1)
    play(twin, "draw green-nonland", "call G")
    assert (pool(twin), untapped(game)) == ("R", ["Forest"])


def test_the_drawer_observes_the_first_mana():
    game = tricky(lands("RG"))
    assert fields(game, 0, "decision")["first_mana"] == 0
    game.play("expose-with R")
    assert [fields(game, seat, "decision")["first_mana"] for seat in range(2)] == [4, 0]
    assert game.view(0)["decision"]["draw"]["first_mana"] == "R"
