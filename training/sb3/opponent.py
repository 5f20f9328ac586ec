"""The opponent in training: a snapshot of the network, or the network as it is."""

from copy import deepcopy

import numpy as np
import torch

from agents.network.agent import NetworkAgent
from agents.network.model import Network
from training.run.settings import PPOSettings
from training.run.snapshots import Snapshots


class SnapshotOpponent(Snapshots):
    """`agent` plays every game of a rollout by the same weights, so that its batches stay large."""

    def __init__(self, network: Network, settings: PPOSettings, seed: int) -> None:
        super().__init__(network, settings)
        self._share = settings.snapshot_share
        self._rng = np.random.default_rng(seed)
        self._playing = deepcopy(network).cpu()
        self._playing.precision = torch.float32  # bfloat16 compiles kernels for every size of batch
        self.agent = NetworkAgent(self._playing, self._rng.integers(1 << 62), temperature=1)

    def choose_weights(self) -> None:
        """Choose the weights by which `agent` plays the next rollout."""
        earlier = self._rng.random() < self._share
        weights = self.sample(self._rng) if earlier else self._network.state_dict()
        self._playing.load_state_dict(weights)
