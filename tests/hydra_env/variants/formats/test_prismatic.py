"""Prismatic's big deck mulligan. Its deck rules are tested in games/decks."""

from functools import cache

import pytest

from tests.scenario import new_game

DECKS = [{"Forest": 30, "Fog": 30}]


def deal(seed):
    return new_game("duel", seed=seed, decks=DECKS, big_deck_mulligans=True)


def lands_in_hand(game, seat):
    return game.hand(seat).count("Forest")


@cache
def _seed(first, second):
    for seed in range(3000):
        hands = deal(seed).view(None)["players"]
        counts = [sum(card["land"] for card in each["hand"]) for each in hands]
        if counts[0] in first and counts[1] in second:
            return seed
    raise AssertionError("no such deal")


USUAL, LOPSIDED = (2, 3, 4, 5), (0, 1, 6, 7)


def dealt(first, second=USUAL):
    """A game in which the first hands have one of these numbers of lands."""
    return deal(_seed(first, second))


def offer(game):
    """Who is asked, and the size of the hand that a mulligan would give."""
    assert game.asked() == "mulligan"
    return game.player, game.view(None)["decision"]["amount"]


@pytest.mark.parametrize(("count", "size"), list(enumerate([7, 7, 6, 6, 6, 6, 7, 7])))
def test_a_hand_with_0_1_6_or_7_lands_is_changed_for_free(count, size):
    game = dealt((count,), tuple(range(8)))
    assert offer(game) == (0, size)
    game.play("yes")
    assert len(game.hand(0)) == size


def test_paris_mulligans_follow_even_for_another_such_hand():
    game = new_game("duel", seed=1, decks=[{"Forest": 60}], big_deck_mulligans=True)
    game.play("yes", "no")
    assert offer(game) == (0, 6)
    game.play("yes")
    assert offer(game) == (0, 5)


def test_the_opponent_may_then_take_one_too():
    game = dealt(LOPSIDED)
    game.play("yes")
    assert offer(game) == (1, 7)
    game.play("yes", "no")
    assert offer(game) == (1, 6)


def test_even_one_who_had_kept():
    game = dealt(USUAL, LOPSIDED)
    game.play("no", "yes")
    assert offer(game) == (0, 7)
    game.clone().play("yes", "no")
    assert offer(game) == (0, 7)


def test_a_lopsided_hand_that_is_kept_gives_the_opponent_nothing():
    game = dealt(LOPSIDED)
    game.play("no")
    assert offer(game) == (1, 6)


def test_only_the_first_hand_earns_one():
    for seed in range(300):
        game = deal(seed)
        if lands_in_hand(game, 0) in USUAL and lands_in_hand(game, 1) in USUAL:
            game.play("yes", "no")
            if lands_in_hand(game, 0) <= 1:
                assert offer(game) == (0, 5)
                return
    raise AssertionError("no such deal")


def test_the_preset_has_them_and_the_duel_does_not():
    def setting(game):
        return game.layout.named(game.observe(0))["rules"]["big_deck_mulligans"]

    assert setting(new_game("prismatic", seed=1)) == 1
    assert offer(new_game("duel", seed=1, decks=[{"Forest": 60}])) == (0, 6)
