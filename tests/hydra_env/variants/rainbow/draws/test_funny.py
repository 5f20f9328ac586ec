"""Funny Hydra: the double draw."""

from collections import Counter
from itertools import combinations, combinations_with_replacement, product

import pytest

from tests.scenario import lands, player, setup
from tests.scenario.rainbow import COLOURED, LIBRARIES, NO_MAIN, draw_step

TOPS = {"green-nonland": ["Tarpan", "Fog"], "red-nonland": ["Shock", "Fling"]}
GREEN = ["draw green-nonland", "call G", "call G"]
RED = ["draw red-nonland", "call R", "call R"]


def funny(battlefield, hand=(), **options):
    return draw_step(battlefield, hand, preset="funny", **{"libraries": TOPS} | options)


def test_janes_double_draw():
    game = funny(lands("GGRBU"))
    game.play("double", *GREEN, "draw red-nonland", "call R", "call UB")
    assert (game.hand(0), game.untapped(), game.mana_pool()) == (["Tarpan", "Shock"], [], "")
    assert game.asked() == "priority"


@pytest.mark.parametrize(
    ("battlefield", "can"),
    [
        (lands("GGRR"), True),
        (lands("GGGG"), True),  # the green land library and the green nonland one
        (lands("GGG"), False),
        (lands("GGGR"), False),
        (lands("GGRB"), False),
        (lands("WUBRG"), False),
        (lands("WWUBR"), True),
        (["Taiga"] * 4, True),
        (["Taiga"] * 3, False),
        (["Sol Ring"] * 6, True),
        (["Sol Ring"] * 5 + ["Reliquary Tower"], False),
    ],
)
def test_a_double_is_offered_only_where_all_four_calls_can_be_paid(battlefield, can):
    assert ("double" in funny(battlefield).moves()) == can


def test_there_is_no_double_without_the_extension():
    assert "double" not in draw_step(lands("GGRR"), preset="hydra").moves()


def test_neither_card_comes_from_a_main_library_and_nothing_else_can_be_done_meanwhile():
    game = funny([*lands("WUBRG" * 2), "Azorius Signet"], ["Shock"], promiscuous="tricky")
    game.play("double")
    assert list(game.moves()) == [f"draw {name}" for name in COLOURED]
    game.play(*GREEN)
    assert list(game.moves()) == [f"draw {name}" for name in COLOURED[:-1]]


def test_two_lands_cannot_be_taken():
    game = funny(lands("WUBRG" * 2))
    game.play("double", "draw green-land", "call G", "call G")
    assert list(game.offered("draw")) == COLOURED[1::2]


@pytest.mark.parametrize(
    "left", [["red-nonland"], ["red-land", "green-land"], ["main-nonland", "red-nonland"]], ids=str
)
def test_a_double_needs_two_libraries_that_go_together(left):
    libraries = {name: [] for name in LIBRARIES if name not in left}
    assert "double" not in funny(lands("RRRRGGGG"), libraries=libraries).moves()


def test_each_call_may_be_of_any_kind():
    game = funny(lands("WWWUUUBGR"))
    game.play("double", "draw green-nonland", "call WWW", "call G")
    game.play("draw red-nonland", "call UB", "call R")
    assert (game.hand(0), game.untapped()) == (["Tarpan", "Shock"], ["Island"] * 2)


def test_no_step_is_offered_that_would_leave_the_rest_unpaid():
    game = funny(lands("GGRBU"))
    game.play("double")
    assert list(game.offered("draw")) == COLOURED[2:]
    game.play("draw green-nonland")
    assert game.offered("call") == {"G"}


def can_double(mana):
    """By brute force. One colour's land and nonland libraries make a pair too."""

    def calls(colour):
        others = "WUBRG".replace(colour, "")
        return [colour, *map("".join, combinations(others, 2)), *(each * 3 for each in others)]

    def prices(colour):
        pairs = (Counter(one + other) for one, other in product(calls(colour), repeat=2))
        return [price for price in pairs if price <= mana]

    halves = [price for colour in "WUBRG" for price in prices(colour)]
    return any(one + other <= mana for one, other in product(halves, repeat=2))


def test_the_offer_of_a_double_agrees_with_brute_force():
    for size in (4, 5, 6):
        for letters in combinations_with_replacement("WUBRG", size):
            assert ("double" in funny(lands(letters)).moves()) == can_double(Counter(letters))


def test_nothing_is_taken_until_both_are_chosen_and_paid():
    game = funny(lands("GGRR"))
    game.play("double", *GREEN, *RED[:-1])
    assert game.hand(0) == []


@pytest.mark.parametrize("land_first", [True, False])
def test_a_land_in_a_double_locks_the_land_drop(land_first):
    game = funny(lands("GGRR"))
    forest = ["draw green-land", "call G", "call G"]
    game.play("double", *(forest + RED if land_first else RED + forest))
    game.pass_until("main")
    assert ("Forest" in game.hand(0), game.offered("play")) == (True, set())


def test_a_double_stands_in_for_one_draw_of_a_spell():
    me = player(hand=["Divination"], lands="UUUUUUU")
    game = setup(me, preset="funny")
    blue = [move for name in COLOURED[2:4] for move in (f"draw {name}", "call U", "call U")]
    game.cast("Divination", "double", *blue, "draw main-land")
    assert (len(game.hand(0)), game.untapped()) == (3, [])


def test_both_cards_count_as_drawn():
    game = funny([*lands("GGRR"), "Lorescale Coatl"])
    game.play("double", *GREEN, *RED)
    while game.asked() != "priority":
        game.play(next(iter(game.moves())))
    assert len(game.view(0)["stack"]) == 2


def test_a_double_is_a_draw_where_not_drawing_loses():
    game = funny(lands("GGRR"), libraries=TOPS | NO_MAIN, empty_library_loses=True)
    game.play("double", *GREEN, *RED).pass_until("main")
    assert (game.is_over, len(game.hand())) == (False, 2)


def test_a_signet_is_used_before_the_double():
    game = funny(["Azorius Signet", "Reliquary Tower", *lands("WU")])
    assert "double" not in game.moves()
    game.play("activate Azorius Signet", "double", "draw white-land", "call W", "call W")
    game.play("draw blue-nonland", "call U", "call U")
    assert (len(game.hand(0)), game.untapped(), game.mana_pool()) == (2, [], "")


def test_both_cards_are_seen_in_plain_promiscuous():
    game = funny(lands("GGRR"), promiscuous="plain")
    game.play("double", *GREEN, *RED)
    assert game.known_hand(1, 0) == ["Shock", "Tarpan"]


def test_trickys_first_mana_pays_one_of_the_four_calls():
    game = funny(lands("GGRRR"), promiscuous="tricky")
    game.play("expose-with R", "expose green-nonland", "double", *GREEN, *RED)
    assert (game.untapped(), game.mana_pool()) == (["Mountain"], "")


def test_trickys_first_mana_is_rescued_by_four_colour_calls():
    game = funny(lands("GGRRU"), promiscuous="tricky")
    game.play("expose-with U", "double", *GREEN, *RED)
    assert (game.untapped(), game.mana_pool()) == ([], "U")


def test_trickys_first_mana_binds_the_dearer_calls_only_until_it_has_joined_one():
    game = funny(lands("WUBBRRG"), promiscuous="tricky")
    game.play("expose-with U", "double", *RED, "draw green-nonland")
    assert list(game.offered("call")) == ["G", "WU", "UB"]
    game.play("call UB")
    assert list(game.offered("call")) == ["G", "WB"]
    game.play("call WB")
    assert (game.untapped(), game.mana_pool()) == (["Forest"], "")


def test_the_drawer_observes_how_far_the_double_has_got():
    game = funny(lands("GGRBU"))
    game.play("double", *GREEN, "draw red-nonland", "call UB")
    decision = game.observed(0, "decision")
    assert (decision["draw"], decision["first_library"], decision["detail"]) == (4, 12, 10)
    assert [decision[f"promised_{kind}"] for kind in "WUBRGC"] == [0, 1, 1, 0, 2, 0]
    double = {"first_library": "green-nonland", "promised": "UBGG"}
    assert game.view(0)["decision"]["draw"]["double"] == double


def test_a_clone_finishes_a_double_on_its_own():
    game = funny(lands("GGRR"))
    game.play("double", *GREEN)
    twin = game.clone()
    twin.play(*RED)
    game.play("draw red-land", "call R", "call R")
    assert twin.hand(0) == ["Tarpan", "Shock"]
    assert game.hand(0) == ["Tarpan", "Mountain"]


def test_a_forfeit_in_the_middle_of_a_double_takes_no_card():
    game = funny(lands("GGRR"), players=3)
    game.play("double", *GREEN)
    game.forfeit()
    assert (game.player, game.view(1)["libraries"]["green-nonland"]["size"]) == (1, 2)
