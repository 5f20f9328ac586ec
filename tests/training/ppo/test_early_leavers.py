"""A seat that is out long before the end learns from its loss, or its team's or points' result."""

import numpy as np
import pytest
from sb3_contrib import MaskablePPO

import hydra_env
from tests.training.tiny_runs import train
from training.ppo.trainer import gae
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
            block = trajectories.add_decisions(
                np.arange(WIDTH), batch.players, np.zeros(WIDTH, np.float32)
            )
            latest[np.arange(WIDTH), batch.players] = np.arange(block.start, block.stop)
            batch.step((rng.random(batch.masks.shape) + batch.masks).argmax(axis=1))
            trajectories.end_games(batch.done, batch.returns)
            for slot, seat in np.argwhere(out_at_start & (latest >= 0) & (batch.returns > 0)):
                winners.append((latest[slot, seat], batch.returns[slot, seat]))
            latest[batch.done] = -1
            out_at_start[batch.done] = False
        closed, _, targets = gae(trajectories, discount=1, gae_lambda=1)
        target_of = dict(zip(closed.tolist(), targets, strict=True))
        credited += [(target_of[number], result) for number, result in winners]
        renumbered = {
            old: new for new, old in enumerate(trajectories.keep_open_decisions().tolist())
        }
        latest = np.array([[renumbered.get(each, -1) for each in row] for row in latest.tolist()])
        out_at_start = np.array(
            [[each["out"] for each in game.view(0)["players"]] for game in batch]
        )
    assert credited
    assert all(target == result for target, result in credited)


class FirstIsOut(hydra_env.HouseRule):
    events = ("upkeep",)

    def on_event(self, table, event):
        if table.turn == 2:
            table.lose(0)


def train_to_truncations(folder, algo):
    settings = {"games": 4, "horizon": 64, "gae_lambda": 1.0, "opponents": []}
    rules = {"players": 3, "max_turns": 3, "mulligans": False, "house_rules": [FirstIsOut()]}
    train(folder, "duel", settings, algo=algo, **rules)


def test_ppo_gives_a_seat_that_is_out_its_loss_at_a_truncation(tmp_path, monkeypatch):
    targets = []

    def update(_network, _optimiser, minibatches, *_):
        targets.extend(target for each in minibatches for target in each.returns)
        return {}

    monkeypatch.setattr("training.ppo.trainer.update", update)
    train_to_truncations(tmp_path, "ppo")

    # The others are of games that were still going when the rollout ended.
    results = np.isclose(np.array(targets)[:, None], [-0.5, 0.25], atol=1e-5)
    assert results.any(axis=0).all()
    assert results.any(axis=1).mean() > 0.8


def test_maskable_ppo_adds_no_value_to_the_result_of_a_truncation(tmp_path, monkeypatch):
    rewards, learn = set(), MaskablePPO.train

    def noting(model):
        rewards.update(model.rollout_buffer.rewards.ravel().tolist())
        learn(model)

    monkeypatch.setattr(MaskablePPO, "train", noting)
    train_to_truncations(tmp_path, "maskable-ppo")

    assert rewards == {-0.5, 0, 0.25}
