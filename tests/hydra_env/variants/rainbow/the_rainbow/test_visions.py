import pytest

from tests.hydra_env.variants.rainbow.scenes import (
    LIBRARIES,
    exposed,
    fields,
    guesses,
    known,
    known_hand,
    library,
    offered,
    rainbow,
    rainbow_mana,
)
from tests.table import asked, next_turn, play, setup, zone

CARDS = ["Shock", "Fling", "Earthquake", "Pyroclasm"]


def visions(*others, **options):
    """Seat 0's Visions is resolving."""
    game = setup({"battlefield": rainbow_mana(3)}, *others, preset="rainbow", **options)
    play(game, "rainbow visions", *["pass"] * game.num_players)
    return game


def test_it_may_look_at_any_other_player_or_any_library_with_cards():
    game = visions({}, {}, libraries={"green-nonland": []})
    assert set(offered(game, "choose")) == {*LIBRARIES[:-1], "player_1", "player_2"}


def test_it_cannot_look_at_an_invulnerable_player():
    mana = {"battlefield": rainbow_mana(3)}
    game = setup(mana, mana, {}, preset="rainbow")
    play(game, "rainbow visions", "pass", "rainbow invulnerability", "target player_1")
    play(game, *["pass"] * 6)
    assert offered(game, "choose")[len(LIBRARIES) :] == ["player_2"]


def test_a_hand_is_shown_to_the_caller_alone_and_stays_known():
    game = visions({"hand": ["Shock", "Tarpan"]}, {"hand": ["Fog"]})
    game.play("choose player_1")
    next_turn(game)
    assert len(zone(game, 1, "hand")) == 3
    assert known_hand(game, 0, 1) == ["Shock", "Tarpan"]
    assert known_hand(game, 2, 1) == known_hand(game, 0, 2) == []


def test_a_determinized_game_keeps_the_hand_that_was_seen_and_varies_the_other():
    game = visions({"hand": ["Shock"]}, {"hand": ["Fog"]})
    game.play("choose player_1")
    assert guesses(game, lambda each: zone(each, 1, "hand")) == {("Shock",)}
    assert len(guesses(game, lambda each: zone(each, 2, "hand"))) > 1
    play(game, "pass", "pass")
    assert len(guesses(game, lambda each: zone(each, 1, "hand"))) > 1


@pytest.mark.parametrize(("end", "seen"), [("mode 1", "Fog"), ("mode 2", "Duress")])
def test_of_a_longer_hand_fifteen_cards_are_seen_from_either_end(end, seen):
    game = visions({"hand": ["Fog", *["Shock"] * 14, "Duress"]})
    play(game, "choose player_1", end)
    assert known_hand(game, 0, 1) == [seen, *["Shock"] * 14]


def test_a_hand_of_fifteen_is_seen_whole():
    game = visions({"hand": ["Shock"] * 15})
    game.play("choose player_1")
    assert (asked(game), len(known_hand(game, 0, 1))) == ("priority", 15)


def test_fifteen_cards_of_a_library_are_shown_to_the_caller_alone():
    game = visions()
    cards = library(game, "main-nonland")
    play(game, "choose main-nonland", "pass")
    assert library(game, "main-nonland") == cards
    assert known(game, 0, "main-nonland") == dict(enumerate(cards[:15], 1))
    assert known(game, 1, "main-nonland") == {}
    assert guesses(game, lambda each: library(each, "main-nonland")[:15]) == {tuple(cards[:15])}
    assert len(guesses(game, lambda each: library(each, "main-nonland")[15:16])) > 1


def test_the_fifteenth_card_can_be_brought_to_the_top_and_the_sixteenth_cannot():
    game = visions(libraries={"red-nonland": [*["Shock"] * 14, "Fling", "Pyroclasm"]})
    game.play("choose red-nonland")
    assert set(game.moves()) == {"pass", "choose Shock", "choose Fling"}
    game.play("choose Fling")
    assert library(game, "red-nonland") == ["Fling", *["Shock"] * 14, "Pyroclasm"]


def test_a_library_can_be_put_in_any_order_which_leaves_no_trace_for_the_others():
    def seen_after(order):
        game = visions(libraries={"red-nonland": CARDS})
        play(game, "choose red-nonland", *[f"choose {name}" for name in order[:-1]])
        assert library(game, "red-nonland") == order
        return game.view(1), game.observe(1).tolist()

    assert seen_after(CARDS) == seen_after(CARDS[::-1])


def test_the_caller_knows_which_card_another_player_then_draws():
    game = visions(libraries={"main-nonland": CARDS}, players=3)
    play(game, "choose main-nonland", "choose Earthquake", "pass")
    next_turn(game)
    assert (known_hand(game, 0, 1), known_hand(game, 2, 1)) == (["Earthquake"], [])


def test_a_second_vision_spoils_the_first():
    game = visions({"battlefield": rainbow_mana(3)}, libraries={"red-nonland": CARDS})
    play(game, "choose red-nonland", "pass", "pass")
    rainbow(game, "visions", "choose red-nonland", "pass")
    assert (known(game, 0, "red-nonland"), len(known(game, 1, "red-nonland"))) == ({}, 4)


@pytest.mark.parametrize(
    ("form", "seen"), [("tricky", {3: "Shock"}), ("plain", {1: "Pyroclasm", 3: "Shock"})]
)
def test_the_others_follow_an_exposed_card_that_is_buried(form, seen):
    game = visions(promiscuous=form, libraries={"red-nonland": [exposed("Shock"), *CARDS[1:]]})
    play(game, "choose red-nonland", "choose Pyroclasm", "choose Fling", "pass")
    assert known(game, 1, "red-nonland") == seen


def test_the_caller_observes_the_library_that_is_being_ordered():
    game = visions(libraries={"red-nonland": CARDS})
    play(game, "choose red-nonland", "choose Fling")
    decision = fields(game, 0, "decision")
    assert (decision["detail"], decision["amount"]) == (10, 3)
    assert known(game, 0, "red-nonland") == {1: "Fling", 2: "Shock", 3: CARDS[2], 4: CARDS[3]}


def test_a_determinized_game_can_finish_the_ordering():
    game = visions(libraries={"red-nonland": CARDS})
    play(game, "choose red-nonland", "choose Fling")
    twin = game.determinize(1)
    play(twin, "choose Pyroclasm", "pass")
    assert library(twin, "red-nonland") == ["Fling", "Pyroclasm", "Shock", "Earthquake"]
    assert library(game, "red-nonland") == ["Fling", "Shock", "Earthquake", "Pyroclasm"]
