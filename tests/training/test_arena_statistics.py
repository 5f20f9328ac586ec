import math

import numpy as np
import pytest

from training.matches.statistics import interval, ratings, shares


def test_shares():
    returns = np.array([[1, -0.5, -0.5], [0, 0, 0], [0.5, 0.5, -1], [0, 0, -1], [-1, -1, -1]])
    expected = [[1, 0, 0], [1 / 3] * 3, [0.5, 0.5, 0], [0.5, 0.5, 0], [0, 0, 0]]
    assert shares(returns) == pytest.approx(np.array(expected))


@pytest.mark.parametrize("deals", [5, 50, 500])
def test_an_interval_keeps_a_width_at_the_ends(deals):
    low, high = interval(np.ones(deals))
    assert high == 1
    assert low <= 0.05 ** (1 / deals)  # what 95% of such runs would allow
    assert interval(np.zeros(deals)) == pytest.approx((0, 1 - low))


@pytest.mark.parametrize("chance", [0.02, 0.5, 0.8])
@pytest.mark.parametrize("tied_together", [False, True])
def test_intervals_cover_the_truth_however_a_deals_games_are_related(chance, tied_together):
    rng = np.random.default_rng(1)
    samples = (rng.random((2000, 200, 1 if tied_together else 2)) < chance).mean(axis=2)
    covered = [low <= chance <= high for low, high in map(interval, samples)]
    assert 0.93 < np.mean(covered) < (0.97 if chance > 0.1 else 1)


def test_pairing_that_cancels_luck_narrows_the_interval():
    assert np.ptp(interval(np.full(200, 0.5))) < np.ptp(interval(np.arange(200) % 2.0)) / 5


def test_three_wins_in_four_are_191_points():
    won = np.array([[1.0, 0]] * 3000 + [[0, 1.0]] * 1000)
    elo = ratings(np.array([[0, 1]] * 4000), won, 2)
    assert elo[0] - elo[1] == pytest.approx(400 * math.log10(3), abs=0.5)


def test_ratings_are_recovered_from_tables_of_three():
    rng = np.random.default_rng(1)
    truth = np.array([-300, -50, 50, 300])
    seatings = rng.integers(4, size=(40_000, 3))
    noisy = truth[seatings] * math.log(10) / 400 + rng.gumbel(size=seatings.shape)
    assert ratings(seatings, np.eye(3)[noisy.argmax(axis=1)], 4) == pytest.approx(truth, abs=8)


def test_unbeaten_agents_are_rated_finitely_and_in_order():
    seatings = np.array([[0, 1], [1, 2], [0, 2]] * 10_000)
    elo = ratings(seatings, np.array([[1.0, 0]] * 30_000), 3)
    assert 5000 > elo[0] > elo[1] + 1000 > elo[2] + 2000
