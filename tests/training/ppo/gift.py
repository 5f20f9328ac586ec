"""A two-move game in which the first mover may hand the next seat a win.

A random seat starts. `no` keeps the game level; `yes` lets the next seat take the win, nine times
in ten, and otherwise wins for the giver. The next seat always makes the last move.

A trainer that merges the seats credits the gift with the taker's win. One that loses the losers'
reward sees only the gift's wins. Both learn to give.
"""

from functools import cache

import numpy as np

from hydra_env.core.actions import NO, PASS, YES
from tests.agents.network.fake_observations import FakeObservation, add_words, first_text

GIVE, KEEP, TAKE = YES, NO, YES
OPENING, LEVEL, OFFERED = 1, 2, 3
LEGAL = {OPENING: [YES, NO], LEVEL: [PASS], OFFERED: [PASS, YES]}


@cache
def _words(stage, player, seats, first_text):
    # `detail` lets each seat's policy differ.
    return FakeObservation(LEGAL[stage], seats=seats, question=stage, detail=player).words(
        first_text
    )


class Gift:
    """A batch of these games, in the arrays of `Games`."""

    def __init__(self, size, seats, seed):
        self.num_players = seats
        self.truncated = np.zeros(size, bool)
        self.rng = np.random.default_rng(seed)
        self.show(np.full(size, OPENING), self.rng.integers(seats, size=size))

    def show(self, stages, players):
        self.stages, self.players = stages, players

    def add_positions(self, positions, slots):
        shown = zip(self.stages[slots].tolist(), self.players[slots].tolist(), strict=True)
        words = [_words(*each, self.num_players, first_text(positions)) for each in shown]
        return add_words(positions, np.concatenate(words), len(words))

    def step(self, actions):
        size, seats = len(actions), self.num_players
        assert all(
            action in LEGAL[stage] for stage, action in zip(self.stages, actions, strict=True)
        )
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

    def bystanders(self, slots, share):
        return slots[:0], slots[:0]

    def add_positions(self, positions, slots, seats):
        return self.games.add_positions(positions, slots)

    def drop_snapshot(self):
        pass

    def is_demonstrated(self, slots):
        return np.zeros(len(slots), bool)

    def ask_teacher(self, slots):
        return np.where(self.games.stages[slots] == LEVEL, PASS, GIVE)

    def step(self, slots, actions):
        self.games.step(actions)
