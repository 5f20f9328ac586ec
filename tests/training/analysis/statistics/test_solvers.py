import numpy as np
import pytest

from training.analysis.statistics.solvers import alpha_rank, cycles, nash

RPS = np.array([[0, -1, 1], [1, 0, -1], [-1, 1, 0]])
BIASED_RPS = np.array([[0, -0.5, 1], [0.5, 0, -0.1], [-1, 0.1, 0]])


@pytest.mark.parametrize(
    ("payoffs", "mixture", "value"),
    [
        (RPS, [1 / 3] * 3, 0),
        (BIASED_RPS, [1 / 16, 10 / 16, 5 / 16], 0),
        ([[1, -1], [-1, 1]], [0.5, 0.5], 0),  # matching pennies
        ([[2, -3], [-3, 4]], [7 / 12, 5 / 12], -1 / 12),  # two-finger Morra
        ([[4, 2, 3], [1, 0, 5]], [1, 0], 2),  # a saddle point
        # With the well, which beats rock and scissors, rock is never played.
        ([[0, -1, 1, -1], [1, 0, -1, 1], [-1, 1, 0, -1], [1, -1, 1, 0]], [0, *[1 / 3] * 3], 0),
    ],
)
def test_nash_solves_textbook_games(payoffs, mixture, value):
    found, guaranteed = nash(payoffs)

    assert found == pytest.approx(mixture, abs=1e-9)
    assert guaranteed == pytest.approx(value, abs=1e-9)


def test_nothing_gains_against_the_nash_mixture_of_a_symmetric_game():
    for seed in range(10):
        table = np.random.default_rng(seed).normal(size=(7, 7))
        table -= table.T.copy()

        assert (table @ nash(table)[0]).max() < 1e-8


@pytest.mark.parametrize("table", [RPS, BIASED_RPS])
def test_alpha_rank_spreads_evenly_round_a_cycle_however_biased(table):
    assert alpha_rank(2 * table) == pytest.approx([1 / 3] * 3, abs=1e-6)


def test_alpha_rank_gives_all_to_a_strategy_that_nothing_invades():
    strengths = np.array([0.0, 0.4, 0.2, -0.3])

    assert alpha_rank(strengths[:, None] - strengths) == pytest.approx([0, 1, 0, 0], abs=1e-6)


def test_alpha_rank_under_weak_selection_follows_the_closed_form_for_two_strategies():
    # The two chances of taking over are in the ratio exp(alpha * lead * (population - 1)).
    shares = alpha_rank([[0, 0.1], [-0.1, 0]], alpha=0.5, population=11)

    assert shares[0] / shares[1] == pytest.approx(np.exp(0.5 * 0.1 * 10))
    assert alpha_rank([[0, -0.02], [-0.3, 0]]) == pytest.approx([1, 0])
    assert alpha_rank(np.zeros((4, 4))) == pytest.approx([0.25] * 4)


def test_cycles_are_the_shortest_ring_of_each_group():
    beats = np.zeros((9, 9), bool)
    found_cycles = [(0, 1), (1, 2), (2, 3), (3, 0), (1, 3), (4, 5), (5, 6), (6, 7), (7, 4)]
    beats[tuple(np.transpose([*found_cycles, (0, 4), (8, 0)]))] = True

    assert cycles(beats) == [[0, 1, 3], [4, 5, 6, 7]]
    assert cycles(np.triu(np.ones((5, 5)), 1)) == []


def test_of_equal_rings_the_heaviest_is_taken():
    beats = np.zeros((4, 4), bool)
    beats[[0, 1, 1, 2, 3], [1, 2, 3, 0, 0]] = True

    assert cycles(beats, [0.3, 0.3, 0, 0.4]) == [[0, 1, 3]]
    assert cycles(beats, [0.3, 0.3, 0.4, 0]) == [[0, 1, 2]]
