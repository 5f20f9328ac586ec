"""The network as it was at earlier points of a run, to play against."""

from collections.abc import Mapping

import numpy as np
from torch import Tensor

from agents.network.model import Network
from training.run.settings import PPOSettings


class Snapshots:
    """The latest few snapshots. They all start as copies of the initial network."""

    def __init__(self, network: Network, settings: PPOSettings) -> None:
        self._network, self._interval = network, settings.snapshot_steps
        self._kept = [
            {name: weight.cpu().clone() for name, weight in network.state_dict().items()}
            for _ in range(settings.snapshots)
        ]

    def sample(self, rng: np.random.Generator) -> Mapping[str, Tensor]:
        """The weights of a random snapshot."""
        return self._kept[rng.integers(len(self._kept))]

    def advance(self, before: int, after: int) -> None:
        """The run's steps have moved on: if a snapshot is due, it replaces the oldest."""
        if after // self._interval > before // self._interval:
            self._kept.append(self._kept.pop(0))
            for name, weight in self._network.state_dict().items():
                self._kept[-1][name].copy_(weight)

    def state(self) -> Mapping[str, Tensor]:
        """The snapshots' tensors themselves, numbered from the oldest."""
        return {
            f"{age}.{name}": weight
            for age, snapshot in enumerate(self._kept)
            for name, weight in snapshot.items()
        }
