import pytest
import torch

from agents.network.model import Network, NetworkShape
from hydra_env.cards.features import FEATURE_NAMES


@pytest.fixture
def network():
    """Untrained, but with weights that give it opinions."""
    torch.manual_seed(1)
    network = Network(
        NetworkShape(card_features=len(FEATURE_NAMES), entity=16, trunk=32, scorer=16)
    )
    for weight in network.parameters():
        torch.nn.init.normal_(weight, std=1.5 * max(weight.shape[-1], 1) ** -0.5)
    return network.requires_grad_(False)
