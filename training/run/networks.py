"""Making the network to train, and passing its weights to workers."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from agents.network.inputs.traits import NO_VOCABULARY, extended
from agents.network.model import Network, NetworkShape
from hydra_env.core.game import Game
from training.run.settings import Settings

Weights: TypeAlias = dict[str, NDArray[np.float32]]


def new_network(settings: Settings, games: Sequence[Game], seed: int) -> Network:
    """An untrained network, which gives no weight to what none of these games' cards has."""
    shape = NetworkShape(
        entity=settings.entity_width, trunk=settings.trunk_width, scorer=settings.scorer_width
    )
    with torch.random.fork_rng(devices=[]):
        torch.default_generator.manual_seed(seed)
        network = Network(shape, extended(NO_VOCABULARY, games))
    features = np.concatenate([game.card_features for game in games])
    network.card.weight.data *= 3 * torch.from_numpy(features.any(axis=0))
    return network


def weights_of(tensors: Mapping[str, Tensor]) -> Weights:
    """A copy that can be sent to a worker."""
    return {name: weight.cpu().numpy().copy() for name, weight in tensors.items()}


def load_weights(network: Network, weights: Weights) -> None:
    """Give a network these weights."""
    network.load_state_dict({name: torch.from_numpy(each) for name, each in weights.items()})


def critic_loss(critic_logits: Tensor, returns: Tensor) -> Tensor:
    """The log-loss of each position, with a return read as a chance to win."""
    chances = (returns.clamp(-1, 1) + 1) / 2
    # tanh(x) = 2 sigmoid(2x) - 1
    return functional.binary_cross_entropy_with_logits(2 * critic_logits, chances, reduction="none")
