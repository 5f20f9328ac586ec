"""Plain Promiscuous Hydra."""

import pytest

from hydra_env import ConfigError, new_game
from tests.hydra_env.variants.rainbow.scenes import (
    NONLAND,
    drawing,
    guesses,
    known,
    known_hand,
    known_tops,
    library,
    offered,
)
from tests.table import activate, cast, lands, play, resolve, setup, zone

CARDS = ["Tarpan", "Shock", "Duress", "Cancel", "Fog"]


def casting(name, mana, **options):
    """With no land library, the die cannot matter."""
    seat = {"hand": [name], "battlefield": lands(mana)}
    libraries = {"main-land": [], "main-nonland": CARDS}
    return setup(seat, preset="promiscuous", libraries=libraries, **options)


def test_everyone_sees_the_top_of_each_nonland_library_and_nothing_more():
    game = new_game("promiscuous", seed=1, players=3)
    assert [known_tops(game, seat) for seat in range(3)] == [NONLAND] * 3
    assert known(game, 2, "red-nonland") == {1: library(game, "red-nonland")[0]}


def test_a_dealt_hand_is_dealt_face_down():
    assert known_hand(new_game("weary", seed=1, promiscuous="plain"), 1, 0) == []


def test_a_card_drawn_face_up_stays_known_and_the_next_is_turned():
    game = drawing("promiscuous", libraries={"main-nonland": CARDS})
    game.play("draw main-nonland")
    assert (known_hand(game, 1, 0), known(game, 1, "main-nonland")) == (["Tarpan"], {1: "Shock"})


def test_a_land_is_still_drawn_face_down():
    game = drawing("promiscuous")
    game.play("draw main-land")
    assert (len(zone(game, 0, "hand")), known_hand(game, 1, 0)) == (1, [])


def test_there_is_nothing_to_pay_for_exposing():
    assert offered(drawing("promiscuous", lands("RG")), "expose-with") == []


def test_the_next_card_is_turned_between_the_draws_of_one_spell():
    game = casting("Divination", "UUU")
    play(game, "cast Divination", "pass", "pass", "draw main-nonland")
    assert known(game, 0, "main-nonland") == {1: "Shock"}
    game.play("draw main-nonland")
    assert known_hand(game, 1, 0) == ["Shock", "Tarpan"]


def test_a_determinized_game_keeps_the_tops_and_varies_what_is_under_them():
    game = new_game("promiscuous", seed=1)
    tops = tuple(library(game, name)[0] for name in NONLAND)
    assert guesses(game, lambda each: [library(each, name)[0] for name in NONLAND]) == {tops}
    assert len(guesses(game, lambda each: library(each, "red-nonland")[1:2])) > 1


def test_the_card_under_a_milled_one_is_turned():
    seat = {"battlefield": ["Millstone", *lands("UU")]}
    game = setup(seat, preset="promiscuous", libraries={"main-land": [], "main-nonland": CARDS})
    activate(game, "Millstone", "target player_1")
    assert known(game, 1, "main-nonland") == {1: "Duress"}


def test_after_a_search_only_the_new_top_is_known():
    game = casting("Diabolic Tutor", "BBBB")
    cast(game, "Diabolic Tutor", "choose Cancel")
    assert known(game, 1, "main-nonland") == {1: library(game, "main-nonland")[0]}
    assert known_hand(game, 1, 0) == []


def test_a_card_put_on_top_covers_the_one_that_was_exposed():
    me = {"hand": ["Griptide"], "battlefield": [*lands("UUUU"), "Fog Bank"]}
    game = setup(me, preset="promiscuous", libraries={"main-nonland": CARDS})
    cast(game, "Griptide", "target Fog Bank")
    assert known(game, 1, "main-nonland") == {1: "Fog Bank", 2: "Tarpan"}


def test_a_scry_shows_the_others_only_the_old_top_and_the_new():
    game = casting("Augury Owl", "UU")
    play(game, "cast Augury Owl", *["pass"] * 4, "choose Tarpan", "pass")
    assert known(game, 1, "main-nonland") == {5: "Tarpan"}
    game.play("choose Duress")
    assert known(game, 0, "main-nonland") == {1: "Duress", 2: "Shock", 5: "Tarpan"}
    assert known(game, 1, "main-nonland") == {1: "Duress", 5: "Tarpan"}


def test_the_others_follow_the_exposed_card_through_a_reordering():
    game = casting("Ponder", "U")
    game.play("cast Ponder")
    resolve(game, "choose Duress", "choose Shock", "no", "draw main-nonland")
    assert known_hand(game, 1, 0) == ["Duress"]
    assert known(game, 1, "main-nonland") == {1: "Shock", 2: "Tarpan"}


def test_a_top_is_turned_even_if_nobody_is_asked_anything_before_it_is_looked_at():
    me = {"hand": ["Ponder"], "battlefield": [*lands("UUU"), "Millstone"]}
    libraries = {"main-land": [], "main-nonland": CARDS}
    game = setup(me, preset="promiscuous", libraries=libraries, ask="useful")
    play(game, "cast Ponder", "activate Millstone", "target player_1")
    assert known(game, 0, "main-nonland") == {1: "Duress", 2: "Cancel", 3: "Fog"}
    assert known(game, 1, "main-nonland") == {1: "Duress"}


def test_an_unknown_form_is_refused():
    with pytest.raises(ConfigError, match=r"promiscuous.*tricky"):
        new_game("hydra", promiscuous="sneaky")
