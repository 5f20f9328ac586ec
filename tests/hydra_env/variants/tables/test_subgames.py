"""Shahrazad, in a duel and at each kind of table."""

import pickle

import pytest

from tests.scenario import BEAR, player, seats_of, setup

CARDS = ["Plains", "Island", "Swamp", "Mountain", "Forest", "Fog", "Shock", BEAR, "Tarpan"]


def subgame(preset="duel", size=2, seats=(), **options):
    """Seat 0's Shahrazad has begun to resolve."""
    seats = dict(seats)
    seats[0] = player(hand=["Shahrazad", "Wrath of God"], lands="WW") | seats.get(0, {})
    game = setup(*seats_of(size, seats), preset=preset, **options)
    game.play("cast Shahrazad", *["pass"] * size)
    return game


def doomed(*seats, size=2):
    """Libraries with which these seats cannot draw a hand, and so lose a subgame at once."""
    return {seat: {"library": CARDS[:3] if seat in seats else CARDS} for seat in range(size)}


def finish(game):
    """Keep the hands and pass, until the outer game goes on."""
    for _ in range(1000):
        if "outer" not in game.view(0):
            return game
        game.play(next(move for move in ("no", "pass", *game.moves()) if move in game.moves()))
    raise AssertionError("the subgame never ended")


def test_it_is_a_new_game_with_the_libraries():
    game = subgame(seats={0: {"library": CARDS, "life": 7}, 1: player(hand=[BEAR], library=CARDS)})
    assert (game.asked(), game.life(), game.turn) == ("mulligan", [20, 20], 0)
    assert game.each_player("battlefield") == [[], []]
    for seat in (0, 1):
        assert len(game.hand(seat)) == 7
        assert sorted(game.hand(seat) + game.library(seat)) == sorted(CARDS)


def test_the_view_and_the_observation_have_the_game_that_waits():
    game = subgame(seats={0: {"life": 7}, 1: player(hand=[BEAR], life=9)})
    outer = game.view(0)["outer"]
    assert [spell["name"] for spell in outer["stack"]] == ["Shahrazad"]
    assert [card["name"] for card in outer["players"][1]["hand"]] == [None]
    assert game.observed(1, "seats")["outer_life"] == [9, 7]
    assert game.observed(1, "decision")["subgame"] == 1


def test_either_seat_may_start():
    assert {subgame(seed=seed).player for seed in range(8)} == {0, 1}


def test_the_loser_loses_half_their_life_and_the_cards_go_back():
    seats = doomed(1)
    seats[1]["life"] = 7
    game = finish(subgame(seats=seats))
    assert (game.life(), game.turn, game.is_over) == ([20, 3], 1, False)
    assert (game.hand(0), game.graveyard(0)) == (["Wrath of God"], ["Shahrazad"])
    assert sorted(game.library(0)) == sorted(CARDS)
    assert game.view(0)["players"][0]["library"]["known"] == []


def test_in_a_drawn_subgame_nobody_wins():
    assert finish(subgame(seats=doomed(0, 1))).life() == [10, 10]


def test_nor_in_one_that_reaches_the_turn_limit():
    game = finish(subgame(max_turns=1))
    assert (game.life(), game.is_over) == ([10, 10], False)


def test_losing_it_at_one_life_loses_the_game():
    seats = doomed(1)
    seats[1]["life"] = 1
    assert finish(subgame(seats=seats)).returns() == [1, -1]


def test_a_forfeit_is_of_both_games():
    game = subgame()
    quitter = game.player
    game.forfeit()
    assert (game.is_over, game.returns()[quitter]) == (True, -1)


def test_clones_and_pickles_go_on_by_themselves():
    game = subgame(seats=doomed(1))
    before = game.view(None)
    copies = [finish(game.clone()), finish(pickle.loads(pickle.dumps(game)))]
    assert game.view(None) == before
    assert copies[0].view(None) == copies[1].view(None) == finish(game).view(None)


def test_determinizing_deals_the_waiting_hand_afresh_too():
    seats = {
        seat: player(hand=["Shahrazad", "Cancel"], lands="WW", library=CARDS) for seat in (0, 1)
    }
    game = subgame(seats=seats)
    me, truth, guesses = game.player, game.view(None), set()
    for seed in range(6):
        copy = game.determinize(seed)
        assert copy.view(me) == game.view(me)
        waiting = copy.view(None)["outer"]["players"][1 - me]["hand"]
        guesses.add(tuple(card["name"] for card in waiting))
    assert len(guesses) > 1
    assert game.view(None) == truth


def test_in_jyhad_three_play_an_ordinary_game():
    game = subgame("jyhad", 5, edge=True)
    assert game.eliminated() == [2, 3]
    assert not {"victory_points", "edge"} & set(game.seat(0))
    may_attack = [status >> 9 & 1 for status in game.observed(0, "seats")["status"]]
    assert may_attack == [0, 1, 0, 0, 1]


def test_in_jyhad_it_gives_no_points_and_spares_those_who_waited():
    game = finish(subgame("jyhad", 5, doomed(0, 1, 2, size=5)))
    assert (game.life(), game.eliminated()) == ([10, 10, 20, 20, 20], [])
    assert game.each_player("victory_points") == [0] * 5
    assert game.each_player("prey") == [1, 2, 3, 4, 0]
    assert game.library(3) == CARDS


def test_partners_win_it_together():
    assert finish(subgame("partnership", 4, doomed(0, 1, 3, size=4))).life() == [20, 10, 20, 10]


def test_in_tug_of_war_it_starts_at_zero():
    assert subgame("tug-of-war", seats={0: {"life": 5}}).life() == [0, 0]


def test_nobody_antes_in_it():
    assert subgame("ante").each_player("ante") == [[], []]


def test_generals_stay_outside():
    game = subgame("edh", seats=doomed(1))
    assert (game.life(), game.each_player("exile")) == ([40, 40], [[], []])
    assert [len(cards) for cards in finish(game).each_player("exile")] == [1, 1]


def test_vanguards_work_in_it_and_join_no_library():
    game = subgame("vanguard", seats=doomed(1), vanguards="Selenia")
    assert (game.life(), len(game.hand(0))) == ([27, 27], 8)
    assert sorted(finish(game).library(0)) == sorted(CARDS)


@pytest.mark.parametrize("preset", ["hydra", "everything"])
def test_hydras_libraries_are_lent_to_it_and_come_back_whole(preset):
    def sizes(game):
        return {name: library["size"] for name, library in game.view(0)["libraries"].items()}

    before = sizes(setup(*seats_of(5, {}), preset=preset, jyhad=True, max_turns=1))
    game = subgame(preset, 5, jyhad=True, max_turns=1)
    assert game.eliminated() == [2, 3]
    after = sizes(finish(game))
    assert sum(after.values()) == sum(before.values())
    assert game.life() == [10, 10, 20, 20, 10]


def test_it_does_nothing_against_a_challenge_deck():
    game = subgame("challenge", 1)
    assert (game.life(), game.graveyard(0)) == ([20], ["Shahrazad"])


def test_there_are_at_most_three_within_one_another():
    library = ["Shahrazad"] * 20 + ["Plains"] * 20
    game = subgame(seats={0: {"library": library}, 1: {"library": library}}, ask="always", seed=3)
    wishes = ("no", "play Plains", "cast Shahrazad", "pass")
    while not any(game.each_player("graveyard")) or game.observed(0, "decision")["subgame"] < 3:
        game.play(next(move for move in (*wishes, *game.moves()) if move in game.moves()))
        assert game.observed(0, "decision")["subgame"] <= 3
    assert game.life() == [20, 20]


def test_those_who_draw_a_subgame_that_another_lost_have_not_won_it():
    game = finish(subgame(size=3, seats=doomed(2, size=3), max_turns=2))
    assert game.life() == [10, 10, 10]
