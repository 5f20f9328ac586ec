"""A seat that is out long before the end still learns from its team's or its points' result."""

import numpy as np
import pytest

import hydra_env
from training.ppo.trajectories import Trajectories

STEPS = 4  # a rollout, far shorter than a game
ROLLOUTS = 120
WIDTH = 8


@pytest.mark.parametrize(("preset", "players"), [("partnership", 4), ("jyhad", 7)])
def test_a_seat_that_left_early_is_credited_with_the_win(preset, players):
    quick = {"life": 1, "prey_life": 0, "mulligans": False}
    deck = {"Mountain": 20, "Raging Goblin": 20}
    batch = hydra_env.Batch(preset, WIDTH, seed=3, players=players, decks=[deck], **quick)
    rng = np.random.default_rng(3)
    trajectories = Trajectories(WIDTH, players, STEPS)
    latest = np.full((WIDTH, players), -1)  # the number of each seat's last decision
    out_at_start = np.zeros((WIDTH, players), bool)
    credited = []
    for _ in range(ROLLOUTS):
        winners = []
        for _ in range(STEPS):
            block = trajectories.decide(
                np.arange(WIDTH), batch.players, np.zeros(WIDTH, np.float32)
            )
            latest[np.arange(WIDTH), batch.players] = np.arange(block.start, block.stop)
            batch.step((rng.random(batch.masks.shape) + batch.masks).argmax(axis=1))
            trajectories.finish(batch.done, batch.returns)
            for slot, seat in np.argwhere(out_at_start & (latest >= 0) & (batch.returns > 0)):
                winners.append((latest[slot, seat], batch.returns[slot, seat]))
            latest[batch.done] = -1
            out_at_start[batch.done] = False
        closed, _, targets = trajectories.advantages(discount=1, gae_lambda=1)
        target_of = dict(zip(closed.tolist(), targets, strict=True))
        credited += [(target_of[number], result) for number, result in winners]
        renumbered = {old: new for new, old in enumerate(trajectories.restart().tolist())}
        latest = np.array([[renumbered.get(each, -1) for each in row] for row in latest.tolist()])
        out_at_start = np.array(
            [[each["out"] for each in game.view(0)["players"]] for game in batch]
        )
    assert credited
    assert all(target == result for target, result in credited)
