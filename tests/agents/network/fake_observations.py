"""Observations written field by field."""

import numpy as np
from agents.network.packing import pack

from hydra_env.cards.features import FEATURE_NAMES
from hydra_env.cards.terms import BATTLEFIELD
from hydra_env.core.layout import Layout, SeatStatus

CARDS = np.random.default_rng(1).random((8, len(FEATURE_NAMES)), np.float32)
OPPONENT = SeatStatus.IN_GAME | SeatStatus.OPPONENT


class FakeObservation:
    def __init__(self, legal, rows=(), seats=2, capacity=16, **decision):
        self.layout = Layout(seats, capacity)
        self.observation = np.zeros(self.layout.size, np.int16)
        self.mask = np.zeros(self.layout.num_actions, np.int8)
        self.mask[legal] = 1
        self.fields = self.layout.named(self.observation)
        self.fields["seats"]["status"][:] = [1, *[OPPONENT] * (seats - 1)]
        for name, value in {"rows": len(rows), **decision}.items():
            self.fields["decision"][name][...] = value
        for at, row in enumerate(rows):
            for name, value in {"zone": BATTLEFIELD, "count": 1, **row}.items():
                self.fields["rows"][name][at] = value

    def output(self, network, cards=CARDS):
        """The log-probability of each legal action, and then the value."""
        log_policy, values, *_ = network(
            pack(self.observation[None], self.mask[None], self.layout, cards)
        )
        return np.append(log_policy[0].numpy(), values.numpy())


def same(first, second):
    return np.allclose(first, second, atol=1e-4)
