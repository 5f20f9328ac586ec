"""Making the network to train, and passing its weights to workers."""

from collections.abc import Mapping
from typing import TypeAlias

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from agents.network.model import Network, NetworkShape
from agents.network.packing import PackedBatch
from training.run.settings import Settings

Weights: TypeAlias = dict[str, NDArray[np.float32]]


def new_network(settings: Settings, card_features: NDArray[np.float32], seed: int) -> Network:
    """An untrained network, which gives no weight to a feature that none of these cards has."""
    shape = NetworkShape(
        card_features=card_features.shape[1],
        entity=settings.entity_width,
        trunk=settings.trunk_width,
        scorer=settings.scorer_width,
        hinted=settings.is_hinted(),
        previews=settings.previewed_turns(),
    )
    network = _seeded_network(shape, seed)
    network.card.weight.data *= 3 * torch.from_numpy(card_features.any(axis=0))
    return network


def network_to_fine_tune(saved: Network, settings: Settings, seed: int) -> Network:
    """A copy of a saved network. It may lose its lookahead head, or gain an untrained one."""
    shape = saved.shape.model_copy(update={"previews": settings.previewed_turns()})
    network = _seeded_network(shape, seed)
    network.load_state_dict(saved.state_dict(), strict=False)
    return network


def _seeded_network(shape: NetworkShape, seed: int) -> Network:
    with torch.random.fork_rng(devices=[]):
        torch.default_generator.manual_seed(seed)
        return Network(shape)


def weights_of(tensors: Mapping[str, Tensor]) -> Weights:
    """A copy that can be sent to a worker."""
    return {name: weight.cpu().numpy().copy() for name, weight in tensors.items()}


def load_weights(network: Network, weights: Weights) -> None:
    """Give a network these weights."""
    network.load_state_dict({name: torch.from_numpy(each) for name, each in weights.items()})


def hint_loss(unhinted_log_policy: Tensor, packed: PackedBatch) -> Tensor:
    """The cross-entropy with the hints of the policy head, which does not see them."""
    assert packed.hints is not None
    ranks = torch.from_numpy(packed.hints - packed.first_options)
    return functional.nll_loss(unhinted_log_policy, ranks.to(unhinted_log_policy.device))
