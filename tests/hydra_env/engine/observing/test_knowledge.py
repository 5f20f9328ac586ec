"""What a seat knows, and that nothing it sees depends on what it does not."""

import numpy as np
import pytest

from tests.table import cast, lands, next_turn, play, resolve, setup, zone


def known_hand(game, viewer, seat):
    return sorted(card["name"] or "?" for card in game.view(viewer)["players"][seat]["hand"])


def known_library(game, viewer, seat=0):
    known = game.view(viewer)["players"][seat]["library"]["known"]
    return [(card["place"], card["name"]) for card in known]


def assert_same_to(seat, first, second):
    assert first.view(seat) == second.view(seat)
    assert np.array_equal(first.observe(seat), second.observe(seat))


@pytest.mark.parametrize("preset", ["duel", "hydra"])
def test_whether_an_opponent_was_asked_to_respond_does_not_show(preset):
    def after_tarpan(their_card):
        me = {"hand": ["Tarpan", "Island"], "battlefield": ["Forest"]}
        game = setup(
            me, {"hand": [their_card], "battlefield": lands("UU")}, preset=preset, ask="useful"
        )
        game.play("cast Tarpan")
        was_asked = game.player == 1
        if was_asked:
            game.play("pass")
        return game, was_asked

    (first, asked_first), (second, asked_second) = map(after_tarpan, ("Counterspell", "Wind Drake"))
    assert (asked_first, asked_second) == (True, False)
    assert_same_to(0, first, second)


def test_a_payment_depends_on_no_card_that_the_payer_cannot_see():
    me = {"hand": ["Bonesplitter"], "battlefield": lands("RG")}
    games = [setup(me | {"library": [other]}, {"hand": [other]}) for other in ("Shock", "Fog")]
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
    assert_same_to(0, *(setup({}, {"hand": each}, preset="hydra") for each in (hand, hand[::-1])))


def test_a_card_returned_to_a_hand_stays_known_through_determinize():
    game = setup(
        {"hand": ["Unsummon"], "battlefield": ["Island"]},
        {"hand": ["Fog"], "battlefield": ["Tarpan"]},
    )
    cast(game, "Unsummon", "target Tarpan")
    assert known_hand(game, 0, 1) == ["?", "Tarpan"]
    hands = {tuple(sorted(zone(game.determinize(seed), 1, "hand"))) for seed in range(10)}
    assert len(hands) > 1
    assert all("Tarpan" in hand for hand in hands)


def test_playing_a_known_card_does_not_give_away_its_unknown_twin():
    hand = ["Tarpan", {"name": "Tarpan", "exposed": True}]
    game = setup({"hand": hand, "battlefield": ["Forest"]})
    cast(game, "Tarpan")
    assert known_hand(game, 1, 0) == ["?"]


def test_a_revealed_hand_stays_known_but_later_draws_are_not():
    game = setup({"hand": ["Duress"], "battlefield": ["Swamp"]}, {"hand": ["Shock", "Tarpan"]})
    cast(game, "Duress", "target player_1", "choose Shock")
    next_turn(game)
    assert known_hand(game, 0, 1) == ["?", "Tarpan"]


def test_a_scry_is_private_and_lasts_until_a_shuffle():
    library = ["Fog", "Shock", "Tarpan", "Island", "Forest"]
    game = setup(
        {
            "hand": ["Augury Owl"],
            "battlefield": [*lands("UU"), "Evolving Wilds"],
            "library": library,
        }
    )
    cast(game, "Augury Owl", "choose Fog", "pass", "choose Tarpan")
    assert known_library(game, 0) == [(1, "Tarpan"), (2, "Shock"), (5, "Fog")]
    assert known_library(game, 1) == []
    assert known_library(game.determinize(1), 0) == known_library(game, 0)
    game.play("activate Evolving Wilds")
    resolve(game, "pass")
    assert known_library(game, 0) == []


def test_a_search_shows_what_is_in_the_library_but_not_its_order():
    def searching(library):
        game = setup({"hand": ["Diabolic Tutor"], "battlefield": lands("BBBB"), "library": library})
        play(game, "cast Diabolic Tutor", "pass", "pass")
        return game

    game = searching(["Fog", "Shock", "Tarpan"])
    assert_same_to(0, game, searching(["Tarpan", "Fog", "Shock"]))
    game.play("choose Shock")
    assert known_hand(game, 1, 0) == ["?"]


def test_determinize_keeps_every_sleeve_in_sight_and_deals_the_others_afresh():
    game = setup({}, {"hand": ["Tarpan", "Taiga"]}, preset="hydra")
    worlds = [game.determinize(seed) for seed in range(10)]
    assert all(world.view(0) == game.view(0) for world in worlds)
    seconds = {world.view(None)["libraries"]["main-land"]["known"][1]["name"] for world in worlds}
    assert len(seconds) > 2


def test_determinize_deals_future_shuffles_afresh():
    library = [{"name": name, "exposed": True} for name in [*lands("WUBRG"), "Fog", "Shock"]]
    game = setup({"battlefield": ["Evolving Wilds"], "library": library})
    orders = set()
    for seed in range(5):
        world = game.determinize(seed)
        world.play("activate Evolving Wilds")
        resolve(world, "pass")
        orders.add(tuple(zone(world, 0, "library")))
    assert len(orders) == 5


def test_a_revealed_hand_does_not_show_its_order():
    games = [
        setup({"hand": ["Duress"], "battlefield": ["Swamp"]}, {"hand": hand})
        for hand in (["Shock", "Murder"], ["Murder", "Shock"])
    ]
    for game in games:
        play(game, "cast Duress", "target player_1", "pass", "pass")
    assert_same_to(0, *games)


def owl_position(piles):
    me = {"hand": ["Augury Owl"], "battlefield": lands("UU")}
    return setup(me, preset="hydra", libraries=piles)


def test_determinize_does_not_know_the_sleeves_of_cards_that_another_seat_scried():
    game = owl_position({"main-land": [], "main-nonland": ["Fog", "Fog", "Shock", "Ponder"]})
    cast(game, "Augury Owl", "pass", "choose Fog", "choose Fog")
    game.play("pass")
    piles = [game.determinize(seed).view(None)["libraries"]["main-nonland"] for seed in range(20)]
    assert len({pile["known"][2]["name"] for pile in piles}) > 1


def test_a_known_top_card_stays_known_if_a_scry_could_not_reorder_it():
    game = owl_position(
        {"main-land": [{"name": "Taiga", "exposed": True}], "main-nonland": ["Fog"]}
    )
    cast(game, "Augury Owl", "pass", "choose Fog")
    assert game.view(1)["libraries"]["main-land"]["top"]["name"] == "Taiga"
