import numpy as np
import pytest

from training.ppo.trainer import gae
from training.ppo.trajectories import Trajectories


def play(trajectories, *decisions):
    """Decisions of (seat, value) in a single game."""
    for seat, value in decisions:
        trajectories.add_decisions(np.array([0]), np.array([seat]), np.array([value], np.float32))


def end(trajectories, *returns):
    trajectories.end_games(np.array([True]), np.array([returns]))


def test_each_seat_gets_its_own_result_whoever_moved_last():
    trajectories = Trajectories(games=1, seats=3, steps=5)
    play(trajectories, (0, 0.1), (1, 0.2), (2, 0.3), (1, 0.4), (1, 0.5))
    end(trajectories, -0.25, 1, -0.75)

    closed, advantages, returns = gae(trajectories, discount=1, gae_lambda=1)

    assert closed.tolist() == [0, 1, 2, 3, 4]
    assert returns == pytest.approx([-0.25, 1, -0.75, 1, 1])
    assert advantages == pytest.approx([-0.35, 0.8, -1.05, 0.6, 0.5])


def test_a_decision_is_judged_by_the_same_seats_next_one():
    trajectories = Trajectories(games=1, seats=2, steps=3)
    play(trajectories, (0, 0.1), (1, -0.9), (0, 0.4))
    end(trajectories, 1, -1)

    _, advantages, _ = gae(trajectories, discount=0.9, gae_lambda=0.5)

    assert advantages[0] == pytest.approx(0.9 * 0.4 - 0.1 + 0.9 * 0.5 * (1 - 0.4))


def test_an_open_decision_waits_for_the_next_rollout():
    trajectories = Trajectories(games=1, seats=2, steps=3)
    play(trajectories, (0, 0.1), (1, 0.2), (0, 0.3))

    closed, _, returns = gae(trajectories, discount=1, gae_lambda=1)
    assert closed.tolist() == [0]
    assert returns == pytest.approx([0.3])
    assert trajectories.keep_open_decisions().tolist() == [2, 1]

    play(trajectories, (0, 0.5))
    end(trajectories, 1, -1)
    _, advantages, _ = gae(trajectories, discount=1, gae_lambda=1)
    assert advantages == pytest.approx([1 - 0.3, -1 - 0.2, 1 - 0.5])


def test_nothing_carries_into_the_next_game():
    trajectories = Trajectories(games=1, seats=2, steps=3)
    play(trajectories, (0, 0))
    end(trajectories, -1, 1)
    play(trajectories, (0, 0), (1, 0))
    end(trajectories, 1, -1)

    assert gae(trajectories, discount=1, gae_lambda=1)[2].tolist() == [-1, 1, -1]
