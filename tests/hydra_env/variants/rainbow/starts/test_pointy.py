"""Pointy Hydra: buying a starting hand with points."""

import pytest

from tests.scenario import new_game
from tests.scenario.rainbow import COLOURED, LIBRARIES, NONLAND


def pointy(preset="pointy", **options):
    return new_game(preset, seed=1, **options)


def points(game):
    return [each["points"] for each in game.view(0)["players"]]


def choose(game, name, within):
    """Choose a card of one library, though another may show its like."""
    options = game.view(None)["decision"]["options"]
    cards = [each for each in options if each["text"] == within]
    game.play(next(each["move"] for each in cards if each["object"]["name"] == name))


def five_different(game, name):
    cards = game.library(name)[:5]
    assert len(set(cards)) == 5, "this test needs another seed"
    return cards


@pytest.mark.parametrize(
    ("name", "price"),
    [("main-land", 2), ("main-nonland", 3)]
    + [(name, 3) for name in COLOURED[::2]]
    + [(name, 4) for name in COLOURED[1::2]],
)
def test_each_library_has_its_price(name, price):
    game = pointy()
    top = game.library(name)[0]
    game.play(f"pick {name}")
    assert (points(game), game.hand(0), game.player) == ([20 - price, 20], [top], 1)


@pytest.mark.parametrize(
    ("bought", "for_sale", "peeks"),
    [
        (["red-land"] * 5, LIBRARIES, True),
        (["red-nonland"] * 4, LIBRARIES, False),
        (["red-land"] * 5 + ["main-land"], ["main-land", "main-nonland", *COLOURED[::2]], False),
        (["red-land"] * 6, ["main-land"], False),
        (["red-land"] * 5 + ["red-nonland"], [], False),
    ],
)
def test_only_what_the_points_cover_is_offered(bought, for_sale, peeks):
    game = pointy(ask="always")
    game.play(f"pick {bought[0]}", "pass", *[f"pick {name}" for name in bought[1:]])
    assert list(game.offered("pick")) == for_sale
    assert list(game.offered("peek")) == (["all", *LIBRARIES] if peeks else [])
    assert "pass" in game.moves()


def test_a_pass_is_final_and_play_begins_when_all_have_passed():
    game = pointy(players=3)
    pickers = []
    for move in [
        "pick main-land",
        "pass",
        *["pick main-land"] * 2,
        "pass",
        "pick red-land",
        "pass",
    ]:
        pickers.append(game.player)
        game.play(move)
    assert pickers == [0, 1, 2, 0, 2, 0, 0]
    assert (game.player, game.turn, game.asked()) == (0, 1, "draw")


def test_points_and_passes_are_observed_from_each_seat():
    game = pointy(players=3)
    game.play("pick red-nonland", "pass", "pick main-land")
    seats = game.observed(1, "seats")
    assert (seats["points"], seats["passed"]) == ([20, 18, 16], [1, 0, 0])


@pytest.mark.parametrize(("extra_life", "lives"), [(True, [20, 21, 21]), (False, [20, 20, 20])])
def test_any_points_left_over_give_one_life(extra_life, lives):
    game = pointy(players=3, extra_life=extra_life)
    game.play("pick red-nonland", "pick red-land", "pass", *["pick blue-nonland"] * 8)
    assert (points(game), game.turn, game.life()) == ([0, 1, 20], 1, lives)
    assert game.observed(0, "seats")["starting_life"] == lives


def test_a_large_hand_is_kept_until_the_end_of_ones_own_first_turn():
    game = pointy()
    game.play(*["pick main-land"] * 20)
    game.pass_until("cleanup")
    assert [len(game.hand(seat)) for seat in range(2)] == [11, 10]
    while game.asked() == "discard":
        game.play(next(iter(game.moves())))
    assert (game.turn, [len(game.hand(seat)) for seat in range(2)]) == (2, [7, 10])


def test_the_main_nonland_library_can_be_kept_off_the_market():
    game = pointy(pick_main_nonland=False)
    assert list(game.offered("pick")) == ["main-land", *COLOURED]
    assert list(game.offered("peek")) == ["all", "main-land", *COLOURED]
    game.play("peek all")
    assert game.known_tops(0) == ["main-land", *COLOURED]


def test_the_peeks_can_be_left_out():
    assert pointy(peek=False).offered("peek") == set()


def test_a_peek_at_one_library_shows_five_cards_to_the_picker_alone():
    game = pointy()
    cards = five_different(game, "red-nonland")
    game.play("peek red-nonland")
    assert game.known_library(0, "red-nonland") == dict(enumerate(cards, 1))
    assert game.known_library(1, "red-nonland") == {}
    assert sorted(game.moves()) == sorted(f"choose {name}" for name in cards)


def test_five_points_buy_one_of_the_five_and_the_order_of_the_rest():
    game = pointy()
    a, b, c, d, e = five_different(game, "red-nonland")
    below = game.library("red-nonland")[5:]
    game.play("peek red-nonland", *[f"choose {name}" for name in (c, e, a, d)])
    assert (points(game), game.hand(0), game.player) == ([15, 20], [c], 1)
    assert game.library("red-nonland") == [e, a, d, b, *below]
    assert game.known_library(0, "red-nonland") == {1: e, 2: a, 3: d, 4: b}
    assert (game.known_library(1, "red-nonland"), game.known_hand(1, 0)) == ({}, [])


def test_a_determinized_game_keeps_a_peek_for_the_picker_only():
    game = pointy()
    first, *rest = five_different(game, "red-nonland")
    game.play("peek red-nonland", f"choose {first}", "pass")
    assert len(game.across_determinizations(lambda each: each.library("red-nonland")[:4])) > 1
    game.play("pass")
    assert game.across_determinizations(lambda each: each.library("red-nonland")[:4]) == {
        tuple(rest)
    }
    assert len(game.across_determinizations(lambda each: each.library("red-nonland")[4:5])) > 1


def test_a_later_peek_spoils_what_an_earlier_one_showed():
    game = pointy()
    first, second, *_ = five_different(game, "red-nonland")
    game.play("peek red-nonland", f"choose {first}", "pass")
    game.play("peek red-nonland", f"choose {second}", "pass")
    assert (game.known_library(0, "red-nonland"), game.known_hand(0, 1)) == ({}, [])


def test_a_peek_at_a_short_library_shows_what_there_is():
    game = pointy(main_share=33)
    top, other = game.library("red-nonland")
    game.play("peek red-nonland", f"choose {other}")
    assert (game.library("red-nonland"), game.player) == ([top], 1)


def test_a_peek_at_all_shows_everyone_each_top_and_buys_one_of_them():
    game = pointy(players=3)
    top = game.library("green-nonland")[0]
    game.play("peek all")
    assert [game.known_tops(seat) for seat in range(3)] == [LIBRARIES] * 3
    assert len(game.moves()) == 12
    choose(game, top, "green-nonland")
    assert (points(game), game.player, game.known_hand(2, 0)) == ([15, 20, 20], 1, [top])
    assert game.known_tops(2) == LIBRARIES[:-1]


def test_picking_is_face_down_unless_the_game_is_promiscuous():
    assert pointy().known_tops(0) == []
    assert pointy("pointy-promiscuous").known_tops(0) == NONLAND
    assert pointy(promiscuous="tricky").known_tops(0) == NONLAND
    assert pointy(promiscuous="tricky", face_up_picking=False).known_tops(0) == []


def test_a_card_picked_face_up_is_remembered_and_the_next_is_turned():
    game = pointy("pointy-promiscuous")
    first, second, *_ = game.library("black-nonland")
    game.play("pick black-nonland")
    assert (game.known_hand(1, 0), game.known_library(1, "black-nonland")) == ([first], {1: second})


def test_with_face_up_picking_a_peek_at_all_can_change_every_nonland_top():
    game = pointy("pointy-promiscuous")
    pairs = {name: game.library(name)[:2] for name in NONLAND}
    game.play("peek all")
    assert {name: list(game.known_library(1, name).values()) for name in NONLAND} == pairs
    choose(game, "Swamp", "black-land")
    while game.player == 0:
        name = game.view(0)["decision"]["library"]
        game.play(f"choose {pairs[name][1]}")
    assert {name: game.library(name)[1::-1] for name in NONLAND} == pairs


def test_a_private_peek_at_a_face_up_library_turns_up_only_its_final_top():
    game = pointy("pointy-promiscuous")
    a, _, c, d, e = five_different(game, "red-nonland")
    game.play("peek red-nonland", f"choose {a}")
    assert game.known_library(1, "red-nonland") == {}
    game.play(f"choose {e}", f"choose {d}", f"choose {c}")
    assert (game.known_library(1, "red-nonland"), game.known_hand(1, 0)) == ({1: e}, [a])


@pytest.mark.parametrize(
    "options",
    [{}, {"promiscuous": "plain"}, {"promiscuous": "tricky", "face_up_picking": False}],
    ids=str,
)
def test_a_card_turned_back_after_a_peek_at_all_cannot_be_followed_through_a_private_one(options):
    game = pointy(**options)
    game.play("peek all")
    choose(game, "Swamp", "black-land")
    while game.player == 0:
        game.play("pass")
    game.play("peek main-land")
    assert game.known_library(0, "main-land") == {}


@pytest.mark.parametrize("options", [{"promiscuous": "tricky"}, {"face_up_picking": True}], ids=str)
def test_the_exposed_cards_may_stay_but_no_more_are_turned(options):
    game = pointy(**options)
    game.play("pass", "pass")
    assert game.known_tops(1) == NONLAND
    game.play("draw main-nonland")
    assert game.known_tops(1) == NONLAND[1:]


def test_the_exposed_cards_may_go_under_their_libraries():
    game = pointy(promiscuous="tricky", after_picking="under")
    game.play("pick red-nonland")
    before = {name: game.library(name) for name in LIBRARIES}
    game.play("pass", "pass")
    assert game.known_tops(0) == []
    for name, cards in before.items():
        assert game.library(name) == (cards[1:] + cards[:1] if name in NONLAND else cards)
    assert game.known_library(1, "red-nonland") == {26: before["red-nonland"][0]}


def test_plain_promiscuous_turns_up_new_tops_after_the_old_go_under():
    game = pointy("pointy-promiscuous", after_picking="under")
    first, second, *_ = game.library("red-nonland")
    game.play("pass", "pass")
    assert game.known_library(1, "red-nonland") == {1: second, 27: first}


def test_a_forfeit_in_the_middle_of_a_peek_leaves_the_library_face_up():
    game = pointy("pointy-promiscuous", players=3)
    first, second, *_ = five_different(game, "red-nonland")
    game.play("peek red-nonland", f"choose {first}")
    game.forfeit()
    assert game.player == 1
    assert game.asked() == "pick"
    assert game.known_library(1, "red-nonland") == {1: second}
