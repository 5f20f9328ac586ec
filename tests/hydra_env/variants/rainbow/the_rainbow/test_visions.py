"""The Rainbow's Visions."""

import pytest

from tests.scenario import player, setup
from tests.scenario.rainbow import LIBRARIES, exposed, rainbow_mana

CARDS = ["Shock", "Fling", "Earthquake", "Pyroclasm"]


def visions(*others, **options):
    """Seat 0's Visions is resolving."""
    game = setup(player(*rainbow_mana(3)), *others, preset="rainbow", **options)
    game.play("rainbow visions", *["pass"] * game.num_players)
    return game


def test_it_may_look_at_any_other_player_or_any_library_with_cards():
    game = visions({}, {}, libraries={"green-nonland": []})
    assert set(game.offered("choose")) == {*LIBRARIES[:-1], "player_1", "player_2"}


def test_it_cannot_look_at_an_invulnerable_player():
    mana = player(*rainbow_mana(3))
    game = setup(mana, mana, {}, preset="rainbow")
    game.play("rainbow visions", "pass", "rainbow invulnerability", "target player_1")
    game.play(*["pass"] * 6)
    assert list(game.offered("choose"))[len(LIBRARIES) :] == ["player_2"]


def test_a_hand_is_shown_to_the_caller_alone_and_stays_known():
    game = visions(player(hand=["Shock", "Tarpan"]), player(hand=["Fog"]))
    game.play("choose player_1")
    game.next_turn()
    assert len(game.hand(1)) == 3
    assert game.known_hand(0, 1) == ["Shock", "Tarpan"]
    assert game.known_hand(2, 1) == game.known_hand(0, 2) == []


def test_a_determinized_game_keeps_the_hand_that_was_seen_and_varies_the_other():
    game = visions(player(hand=["Shock"]), player(hand=["Fog"]))
    game.play("choose player_1")
    assert game.across_determinizations(lambda each: each.hand(1)) == {("Shock",)}
    assert len(game.across_determinizations(lambda each: each.hand(2))) > 1
    game.play("pass", "pass")
    assert len(game.across_determinizations(lambda each: each.hand(1))) > 1


@pytest.mark.parametrize(("end", "seen"), [("mode 1", "Fog"), ("mode 2", "Duress")])
def test_of_a_longer_hand_fifteen_cards_are_seen_from_either_end(end, seen):
    game = visions(player(hand=["Fog", *["Shock"] * 14, "Duress"]))
    game.play("choose player_1", end)
    assert game.known_hand(0, 1) == [seen, *["Shock"] * 14]


def test_a_hand_of_fifteen_is_seen_whole():
    game = visions(player(hand=["Shock"] * 15))
    game.play("choose player_1")
    assert (game.asked(), len(game.known_hand(0, 1))) == ("priority", 15)


def test_fifteen_cards_of_a_library_are_shown_to_the_caller_alone():
    game = visions()
    cards = game.library("main-nonland")
    game.play("choose main-nonland", "pass")
    assert game.library("main-nonland") == cards
    assert game.known_library(0, "main-nonland") == dict(enumerate(cards[:15], 1))
    assert game.known_library(1, "main-nonland") == {}
    assert game.across_determinizations(lambda each: each.library("main-nonland")[:15]) == {
        tuple(cards[:15])
    }
    assert len(game.across_determinizations(lambda each: each.library("main-nonland")[15:16])) > 1


def test_the_fifteenth_card_can_be_brought_to_the_top_and_the_sixteenth_cannot():
    game = visions(libraries={"red-nonland": [*["Shock"] * 14, "Fling", "Pyroclasm"]})
    game.play("choose red-nonland")
    assert set(game.moves()) == {"pass", "choose Shock", "choose Fling"}
    game.play("choose Fling")
    assert game.library("red-nonland") == ["Fling", *["Shock"] * 14, "Pyroclasm"]


def test_a_library_can_be_put_in_any_order_which_leaves_no_trace_for_the_others():
    def seen_after(order):
        game = visions(libraries={"red-nonland": CARDS})
        game.play("choose red-nonland", *[f"choose {name}" for name in order[:-1]])
        assert game.library("red-nonland") == order
        return game.view(1), game.observe(1).tolist()

    assert seen_after(CARDS) == seen_after(CARDS[::-1])


def test_the_caller_knows_which_card_another_player_then_draws():
    game = visions(libraries={"main-nonland": CARDS}, players=3)
    game.play("choose main-nonland", "choose Earthquake", "pass")
    game.next_turn()
    assert (game.known_hand(0, 1), game.known_hand(2, 1)) == (["Earthquake"], [])


def test_a_second_vision_spoils_the_first():
    game = visions(player(*rainbow_mana(3)), libraries={"red-nonland": CARDS})
    game.play("choose red-nonland", "pass", "pass")
    game.do("rainbow visions", "choose red-nonland", "pass")
    assert game.known_library(0, "red-nonland") == {}
    assert len(game.known_library(1, "red-nonland")) == 4


@pytest.mark.parametrize(
    ("form", "seen"), [("tricky", {3: "Shock"}), ("plain", {1: "Pyroclasm", 3: "Shock"})]
)
def test_the_others_follow_an_exposed_card_that_is_buried(form, seen):
    game = visions(promiscuous=form, libraries={"red-nonland": [exposed("Shock"), *CARDS[1:]]})
    game.play("choose red-nonland", "choose Pyroclasm", "choose Fling", "pass")
    assert game.known_library(1, "red-nonland") == seen


def test_the_caller_observes_the_library_that_is_being_ordered():
    game = visions(libraries={"red-nonland": CARDS})
    game.play("choose red-nonland", "choose Fling")
    decision = game.observed(0, "decision")
    assert (decision["detail"], decision["amount"]) == (10, 3)
    assert game.known_library(0, "red-nonland") == {
        1: "Fling",
        2: "Shock",
        3: CARDS[2],
        4: CARDS[3],
    }


def test_a_determinized_game_can_finish_the_ordering():
    game = visions(libraries={"red-nonland": CARDS})
    game.play("choose red-nonland", "choose Fling")
    twin = game.determinize(1)
    twin.play("choose Pyroclasm", "pass")
    assert twin.library("red-nonland") == ["Fling", "Pyroclasm", "Shock", "Earthquake"]
    assert game.library("red-nonland") == ["Fling", "Shock", "Earthquake", "Pyroclasm"]
