"""A two-move game in which the first mover may hand the next seat a win.

A random seat starts. `no` keeps the game level; `yes` lets the next seat take the win, nine times
in ten, and otherwise wins for the giver. The next seat always makes the last move.

A trainer that merges the seats credits the gift with the taker's win. One that loses the losers'
reward sees only the gift's wins. Both learn to give.
"""

import numpy as np

from agents.network.auxiliary_inputs import AuxiliaryInputs
from hydra_env.core.actions import NO, PASS, YES
from hydra_env.core.layout import Layout

GIVE, KEEP, TAKE = YES, NO, YES
OPENING, LEVEL, OFFERED = 1, 2, 3


class Gift:
    """A batch of these games, in the arrays of `hydra_env.Batch`."""

    def __init__(self, size, seats, seed):
        self.num_players = seats
        self.layout = Layout(seats, rows=1)
        self.card_features = np.zeros((1, 4), np.float32)
        self.observations = np.zeros((size, self.layout.size), np.int16)
        self.masks = np.zeros((size, self.layout.num_actions), np.int8)
        self.truncated = np.zeros(size, bool)
        self.rng = np.random.default_rng(seed)
        self.show(np.full(size, OPENING), self.rng.integers(seats, size=size))

    def show(self, stages, players):
        self.stages, self.players = stages, players
        decision = self.layout.named(self.observations)["decision"]
        decision["question"][:] = stages
        decision["detail"][:] = players  # so that each seat's policy can differ
        self.masks[:, PASS] = stages != OPENING
        self.masks[:, YES] = stages != LEVEL
        self.masks[:, NO] = stages == OPENING

    def step(self, actions):
        size, seats = len(actions), self.num_players
        assert self.masks[np.arange(size), actions].all()
        self.done = self.stages != OPENING
        givers = (self.players - 1) % seats
        winners = np.where((actions == TAKE) & (self.rng.random(size) < 0.9), self.players, givers)
        results = np.where(np.arange(seats) == winners[:, None], 1, -1 / (seats - 1))
        self.returns = results * (self.stages == OFFERED)[:, None]
        self.show(
            np.where(self.done, OPENING, np.where(actions == GIVE, OFFERED, LEVEL)),
            np.where(self.done, self.rng.integers(seats, size=size), (self.players + 1) % seats),
        )


class Givers:
    """A league in which the learner has every seat of these games, and the teacher always gives."""

    def __init__(self, games):
        self.games = games

    def learner_slots(self):
        return np.arange(len(self.games.players))

    def auxiliary_inputs(self, slots):
        return AuxiliaryInputs()

    def ask_teacher(self, slots):
        return self.games.masks[:, GIVE] * GIVE

    def step(self, slots, actions):
        self.games.step(actions)
