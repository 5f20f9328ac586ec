"""Plain Promiscuous Hydra."""

import pytest

from hydra_env import ConfigError
from tests.scenario import lands, new_game, player, setup
from tests.scenario.rainbow import NONLAND, draw_step

CARDS = ["Tarpan", "Shock", "Duress", "Cancel", "Fog"]


def casting(name, mana, **options):
    """With no land library, the die cannot matter."""
    seat = player(hand=[name], lands=mana)
    libraries = {"main-land": [], "main-nonland": CARDS}
    return setup(seat, preset="promiscuous", libraries=libraries, **options)


def test_everyone_sees_the_top_of_each_nonland_library_and_nothing_more():
    game = new_game("promiscuous", seed=1, players=3)
    assert [game.known_tops(seat) for seat in range(3)] == [NONLAND] * 3
    assert game.known_library(2, "red-nonland") == {1: game.library("red-nonland")[0]}


def test_a_dealt_hand_is_dealt_face_down():
    assert new_game("weary", seed=1, promiscuous="plain").known_hand(1, 0) == []


def test_a_card_drawn_face_up_stays_known_and_the_next_is_turned():
    game = draw_step(preset="promiscuous", libraries={"main-nonland": CARDS})
    game.play("draw main-nonland")
    assert game.known_hand(1, 0) == ["Tarpan"]
    assert game.known_library(1, "main-nonland") == {1: "Shock"}


def test_a_land_is_still_drawn_face_down():
    game = draw_step(preset="promiscuous")
    game.play("draw main-land")
    assert (len(game.hand(0)), game.known_hand(1, 0)) == (1, [])


def test_there_is_nothing_to_pay_for_exposing():
    assert draw_step(lands("RG"), preset="promiscuous").offered("expose-with") == set()


def test_the_next_card_is_turned_between_the_draws_of_one_spell():
    game = casting("Divination", "UUU")
    game.play("cast Divination", "pass", "pass", "draw main-nonland")
    assert game.known_library(0, "main-nonland") == {1: "Shock"}
    game.play("draw main-nonland")
    assert game.known_hand(1, 0) == ["Shock", "Tarpan"]


def test_a_determinized_game_keeps_the_tops_and_varies_what_is_under_them():
    game = new_game("promiscuous", seed=1)
    tops = tuple(game.library(name)[0] for name in NONLAND)
    assert game.across_determinizations(
        lambda each: [each.library(name)[0] for name in NONLAND]
    ) == {tops}
    assert len(game.across_determinizations(lambda each: each.library("red-nonland")[1:2])) > 1


def test_the_card_under_a_milled_one_is_turned():
    seat = player("Millstone", lands="UU")
    game = setup(seat, preset="promiscuous", libraries={"main-land": [], "main-nonland": CARDS})
    game.activate("Millstone", "target player_1")
    assert game.known_library(1, "main-nonland") == {1: "Duress"}


def test_after_a_search_only_the_new_top_is_known():
    game = casting("Diabolic Tutor", "BBBB")
    game.cast("Diabolic Tutor", "choose Cancel")
    assert game.known_library(1, "main-nonland") == {1: game.library("main-nonland")[0]}
    assert game.known_hand(1, 0) == []


def test_a_card_put_on_top_covers_the_one_that_was_exposed():
    me = player(*lands("UUUU"), "Fog Bank", hand=["Griptide"])
    game = setup(me, preset="promiscuous", libraries={"main-nonland": CARDS})
    game.cast("Griptide", "target Fog Bank")
    assert game.known_library(1, "main-nonland") == {1: "Fog Bank", 2: "Tarpan"}


def test_a_scry_shows_the_others_only_the_old_top_and_the_new():
    game = casting("Augury Owl", "UU")
    game.play("cast Augury Owl", *["pass"] * 4, "choose Tarpan", "pass")
    assert game.known_library(1, "main-nonland") == {5: "Tarpan"}
    game.play("choose Duress")
    assert game.known_library(0, "main-nonland") == {1: "Duress", 2: "Shock", 5: "Tarpan"}
    assert game.known_library(1, "main-nonland") == {1: "Duress", 5: "Tarpan"}


def test_the_others_follow_the_exposed_card_through_a_reordering():
    game = casting("Ponder", "U")
    game.play("cast Ponder")
    game.resolve("choose Duress", "choose Shock", "no", "draw main-nonland")
    assert game.known_hand(1, 0) == ["Duress"]
    assert game.known_library(1, "main-nonland") == {1: "Shock", 2: "Tarpan"}


def test_a_top_is_turned_even_if_nobody_is_asked_anything_before_it_is_looked_at():
    me = player(*lands("UUU"), "Millstone", hand=["Ponder"])
    libraries = {"main-land": [], "main-nonland": CARDS}
    game = setup(me, preset="promiscuous", libraries=libraries, ask="useful")
    game.play("cast Ponder", "activate Millstone", "target player_1")
    assert game.known_library(0, "main-nonland") == {1: "Duress", 2: "Cancel", 3: "Fog"}
    assert game.known_library(1, "main-nonland") == {1: "Duress"}


def test_an_unknown_form_is_refused():
    with pytest.raises(ConfigError, match=r"promiscuous.*tricky"):
        new_game("hydra", promiscuous="sneaky")
