"""The opponent in training: the network's own snapshots, in turn."""

from collections.abc import Mapping
from copy import deepcopy

import numpy as np
import torch
from torch import Tensor

from agents.network.agent import NetworkAgent
from agents.network.model import Network
from training.ppo.settings import PoolSettings


class Pool:
    """The latest few snapshots, all of the first network until later ones replace them.

    `agent` plays every game of a rollout by the same weights, so that its batches stay large.
    """

    def __init__(self, network: Network, settings: PoolSettings, seed: int) -> None:
        self._network, self._settings = network, settings
        self._rng = np.random.default_rng(seed)
        self._playing = deepcopy(network).cpu()
        self._playing.precision = torch.float32  # bfloat16 compiles kernels for every size of batch
        self._snapshots = [deepcopy(self._playing.state_dict()) for _ in range(settings.snapshots)]
        self.agent = NetworkAgent(self._playing, self._rng.integers(1 << 62), temperature=1)

    def draw(self) -> None:
        """Choose the weights by which `agent` plays the next rollout."""
        snapshot = self._snapshots[self._rng.integers(len(self._snapshots))]
        latest = self._rng.random() < self._settings.latest
        self._playing.load_state_dict(self._network.state_dict() if latest else snapshot)

    def advance(self, before: int, after: int) -> None:
        """The run's steps have moved on: if a snapshot is due, it replaces the oldest."""
        interval = self._settings.snapshot_steps
        if after // interval > before // interval:
            self._snapshots.append(self._snapshots.pop(0))
            for name, weight in self._network.state_dict().items():
                self._snapshots[-1][name].copy_(weight)

    def state(self) -> Mapping[str, Tensor]:
        """The snapshots' tensors themselves, numbered from the oldest."""
        return {
            f"{age}.{name}": weight
            for age, snapshot in enumerate(self._snapshots)
            for name, weight in snapshot.items()
        }
