"""What the heroes see of the Hydra and of each other."""

import json
import pickle

import numpy as np

from hydra_env.cards import terms
from tests.scenario import BEAR, HYDRA, OGRE, WURM, new_game, tapped
from tests.scenario.challenge import (
    BLANK,
    BREATH,
    BRUTE,
    FANG,
    HEAD,
    LUNGE,
    hero,
    heroes_turn,
    hydra_casts,
    hydras_turn,
)

IS_OPPONENT, IS_ACTIVE, IS_CHALLENGE, CANNOT_CAST = 2, 4, 64, 128


def test_a_view_shows_its_side_but_not_its_library():
    game = hydras_turn(hero(), hero(), side=[tapped(BRUTE)], graveyard=[LUNGE], library=[HEAD] * 3)
    view = json.loads(json.dumps(game.view(1)))
    seen = view["challenge"]
    assert (view["active"], len(view["players"]), seen["size"]) == ("hydra", 2, 2)
    assert (seen["top"]["name"], seen["known"], seen["graveyard"][0]["name"]) == (None, [], LUNGE)
    wanted = {"name": BRUTE, "tapped": True, "power": 0, "toughness": 6, "owner": "hydra"}
    assert seen["battlefield"][0].items() >= wanted.items()
    assert BRUTE in game.render(1)


def test_a_view_says_which_head_is_attacked():
    game = heroes_turn(hero(BEAR), side=[HEAD, BRUTE]).declare_attackers((BEAR, BRUTE))
    view = game.view(0)
    foe = view["players"][0]["battlefield"][0]["attacking"]
    assert (foe["id"], foe["seat"]) == (view["challenge"]["battlefield"][1]["id"], "hydra")
    assert game.observed_row(0, BEAR)["link"] == game.observed_row(0, BRUTE)["index"] + 1


def test_the_observation_has_the_options():
    options = {"heads": 4, "hydra_cards": 2, "draw_casts": True, "mana_die": True}
    options |= {"recycle": True, "on_the_stack": True}
    rules = new_game("challenge", **options).observed(0, "rules")
    assert {name: rules[name] for name in options} == options
    rules = new_game("challenge", players=6).observed(0, "rules")
    assert [rules[name] for name in ("players", *options)] == [6, 3, 3, 0, 0, 0, 0]


def test_the_hydra_has_a_seat_in_the_observation_after_the_last_hero():
    game = hydra_casts("Disorienting Glower", hero(life=7), hero(life=8), library=[HEAD] * 2)
    seats = game.observed(1, "seats")
    flags = IS_OPPONENT | IS_ACTIVE | IS_CHALLENGE | CANNOT_CAST
    statuses = [status & flags for status in seats["status"]]
    assert statuses == [CANNOT_CAST, flags - CANNOT_CAST, CANNOT_CAST]
    assert (seats["life"], seats["library"][1]) == ([8, 0, 7], 2)
    assert (game.observed_row(1, HEAD)["seat"], game.observed_row(1, HEAD)["count"]) == (1, 3)


def test_the_observation_shows_elites_the_die_and_whose_choice_it_is():
    game = hydras_turn(hero(), hero(), side=[HEAD, BRUTE], library=[BREATH], mana_die=True)
    types = [game.observed_row(0, name)["types"] for name in (HEAD, BRUTE)]
    assert [bool(each & terms.ELITE) for each in types] == [False, True]
    assert (game.observed(0, "decision")["die"], game.observed(0, "seats")["mana"][2]) == (2, 2)
    assert [game.observed(seat, "decision")["for_challenge"] for seat in (0, 1)] == [1, 0]
    assert game.resolve("mode 1").observed(0, "decision")["for_challenge"] == 0


def test_the_observation_has_the_order_of_the_cards_that_wait():
    for first, second in ((HEAD, LUNGE), (LUNGE, HEAD)):
        game = hydras_turn(side=[BRUTE], library=[BLANK, first, second], hydra_cards=3)
        assert [game.observed_row(0, name)["place"] for name in (first, second)] == [1, 2]


def test_neither_its_library_nor_a_teammates_hand_shows():
    one = heroes_turn(hero(), hero(hand=[BEAR]), library=[HEAD, LUNGE])
    other = heroes_turn(hero(), hero(hand=[OGRE]), library=[FANG, BLANK])
    assert one.view(0) == other.view(0)
    assert np.array_equal(one.observe(0), other.observe(0))
    assert not np.array_equal(one.observe(1), other.observe(1))


def test_determinize_reshuffles_its_library_whatever_the_true_order():
    cards = [HEAD, LUNGE, FANG, BLANK]
    one, other = heroes_turn(library=cards), heroes_turn(library=cards[::-1])
    deals = [one.determinize(seed).library(HYDRA) for seed in range(20)]
    assert deals == [other.determinize(seed).library(HYDRA) for seed in range(20)]
    assert {deal[0] for deal in deals} == set(cards)
    assert all(sorted(deal) == sorted(cards) for deal in deals)


def test_determinize_deals_a_teammate_only_their_own_cards():
    game = heroes_turn(hero(hand=[WURM]), hero(hand=[BEAR], library=[OGRE]), library=[HEAD] * 5)
    deals = [game.determinize(seed) for seed in range(12)]
    assert {(*deal.hand(0), *deal.hand(1)) for deal in deals} == {(WURM, BEAR), (WURM, OGRE)}


def test_determinize_keeps_a_card_that_was_seen_to_go_into_its_library():
    game = heroes_turn(hero(hand=["Griptide"]), side=[HEAD, WURM], library=[LUNGE] * 5)
    game.cast("Griptide", f"target {WURM}")
    assert {game.determinize(seed).library(HYDRA)[0] for seed in range(8)} == {WURM}


def test_copies_keep_the_order_of_the_cards_that_wait():
    for waiting, left in (([HEAD, LUNGE], 16), ([LUNGE, HEAD], 17)):
        game = hydras_turn(library=[BLANK, *waiting], hydra_cards=3)
        for twin in (game.clone(), game.determinize(1), pickle.loads(pickle.dumps(game))):
            assert (twin.zone(HYDRA, "revealed"), twin.resolve().life()) == (waiting, [left])
