"""What a seat knows, and that nothing it sees depends on what it does not."""

import numpy as np
import pytest

from tests.scenario import lands, player, setup


def assert_same_to(seat, first, second):
    assert first.view(seat) == second.view(seat)
    assert np.array_equal(first.observe(seat), second.observe(seat))


@pytest.mark.parametrize("preset", ["duel", "hydra"])
def test_whether_an_opponent_was_asked_to_respond_does_not_show(preset):
    def after_tarpan(their_card):
        me = player("Forest", hand=["Tarpan", "Island"])
        game = setup(me, player(hand=[their_card], lands="UU"), preset=preset, ask="useful")
        game.play("cast Tarpan")
        was_asked = game.player == 1
        if was_asked:
            game.play("pass")
        return game, was_asked

    (first, asked_first), (second, asked_second) = map(after_tarpan, ("Counterspell", "Wind Drake"))
    assert (asked_first, asked_second) == (True, False)
    assert_same_to(0, first, second)


def test_a_payment_depends_on_no_card_that_the_payer_cannot_see():
    me = player(hand=["Bonesplitter"], lands="RG")
    games = [setup(me | {"library": [other]}, player(hand=[other])) for other in ("Shock", "Fog")]
    for game in games:
        game.play("cast Bonesplitter")
    assert games[0].view(0) == games[1].view(0)


def test_the_order_of_a_hidden_hand_does_not_show():
    hand = [
        "Tarpan",
        {"name": "Shock", "exposed": True},
        "Island",
        {"name": "Fog", "exposed": True},
    ]
    assert_same_to(
        0, *(setup({}, player(hand=each), preset="hydra") for each in (hand, hand[::-1]))
    )


def test_a_card_returned_to_a_hand_stays_known_through_determinize():
    game = setup(player("Island", hand=["Unsummon"]), player("Tarpan", hand=["Fog"]))
    game.cast("Unsummon", "target Tarpan")
    assert (game.known_hand(0, 1), game.hand_sizes()[1]) == (["Tarpan"], 2)
    hands = {tuple(sorted(game.determinize(seed).hand(1))) for seed in range(10)}
    assert len(hands) > 1
    assert all("Tarpan" in hand for hand in hands)


def test_playing_a_known_card_does_not_give_away_its_unknown_twin():
    hand = ["Tarpan", {"name": "Tarpan", "exposed": True}]
    game = setup(player("Forest", hand=hand))
    game.cast("Tarpan")
    assert (game.known_hand(1, 0), game.hand_sizes()[0]) == ([], 1)


def test_a_revealed_hand_stays_known_but_later_draws_are_not():
    game = setup(player("Swamp", hand=["Duress"]), player(hand=["Shock", "Tarpan"]))
    game.cast("Duress", "target player_1", "choose Shock")
    game.next_turn()
    assert (game.known_hand(0, 1), game.hand_sizes()[1]) == (["Tarpan"], 2)


def test_a_scry_is_private_and_lasts_until_a_shuffle():
    library = ["Fog", "Shock", "Tarpan", "Island", "Forest"]
    game = setup(player(*lands("UU"), "Evolving Wilds", hand=["Augury Owl"], library=library))
    game.cast("Augury Owl", "choose Fog", "pass", "choose Tarpan")
    assert game.known_library(0) == {1: "Tarpan", 2: "Shock", 5: "Fog"}
    assert game.known_library(1) == {}
    assert game.determinize(1).known_library(0) == game.known_library(0)
    game.play("activate Evolving Wilds")
    game.resolve("pass")
    assert game.known_library(0) == {}


def test_a_search_shows_what_is_in_the_library_but_not_its_order():
    def searching(library):
        game = setup(player(hand=["Diabolic Tutor"], lands="BBBB", library=library))
        game.play("cast Diabolic Tutor", "pass", "pass")
        return game

    game = searching(["Fog", "Shock", "Tarpan"])
    assert_same_to(0, game, searching(["Tarpan", "Fog", "Shock"]))
    game.play("choose Shock")
    assert (game.known_hand(1, 0), game.hand_sizes()[0]) == ([], 1)


def test_determinize_keeps_every_sleeve_in_sight_and_deals_the_others_afresh():
    game = setup({}, player(hand=["Tarpan", "Taiga"]), preset="hydra")
    worlds = [game.determinize(seed) for seed in range(10)]
    assert all(world.view(0) == game.view(0) for world in worlds)
    seconds = {world.view(None)["libraries"]["main-land"]["known"][1]["name"] for world in worlds}
    assert len(seconds) > 2


def test_determinize_deals_future_shuffles_afresh():
    library = [{"name": name, "exposed": True} for name in [*lands("WUBRG"), "Fog", "Shock"]]
    game = setup(player("Evolving Wilds", library=library))
    orders = set()
    for seed in range(5):
        world = game.determinize(seed)
        world.play("activate Evolving Wilds")
        world.resolve("pass")
        orders.add(tuple(world.library(0)))
    assert len(orders) == 5


def test_a_revealed_hand_does_not_show_its_order():
    games = [
        setup(player("Swamp", hand=["Duress"]), player(hand=hand))
        for hand in (["Shock", "Murder"], ["Murder", "Shock"])
    ]
    for game in games:
        game.play("cast Duress", "target player_1", "pass", "pass")
    assert_same_to(0, *games)


def owl_position(piles):
    me = player(hand=["Augury Owl"], lands="UU")
    return setup(me, preset="hydra", libraries=piles)


def test_determinize_does_not_know_the_sleeves_of_cards_that_another_seat_scried():
    game = owl_position({"main-land": [], "main-nonland": ["Fog", "Fog", "Shock", "Ponder"]})
    game.cast("Augury Owl", "pass", "choose Fog", "choose Fog")
    game.play("pass")
    piles = [game.determinize(seed).view(None)["libraries"]["main-nonland"] for seed in range(20)]
    assert len({pile["known"][2]["name"] for pile in piles}) > 1


def test_a_known_top_card_stays_known_if_a_scry_could_not_reorder_it():
    game = owl_position(
        {"main-land": [{"name": "Taiga", "exposed": True}], "main-nonland": ["Fog"]}
    )
    game.cast("Augury Owl", "pass", "choose Fog")
    assert game.view(1)["libraries"]["main-land"]["top"]["name"] == "Taiga"
