"""Learning from a rollout: PPO's clipped objective, a value loss and an entropy bonus."""

from typing import Final

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.utils import clip_grad_norm_

from agents.network.model import Network, Shape
from hydra_env.core.errors import ConfigError
from training.ppo.optimiser import Optimiser
from training.ppo.selfplay import Minibatch, Rollout, Weights
from training.ppo.settings import Settings

_LONGEST_GRADIENT: Final = 1.0
_WARM_UP: Final = 0.02  # of the budget


def new_network(settings: Settings, card_features: NDArray[np.float32], seed: int) -> Network:
    """An untrained network, which pays no heed to a feature that none of these cards has."""
    shape = Shape(
        card_features=card_features.shape[1],
        entity=settings.entity_width,
        trunk=settings.trunk_width,
        scorer=settings.scorer_width,
    )
    with torch.random.fork_rng(devices=[]), torch.no_grad():
        torch.default_generator.manual_seed(seed)
        network = Network(shape)
        network.card.weight *= 3 * torch.from_numpy(card_features.any(axis=0))
    return network


class Learner:
    """A network and its optimiser."""

    def __init__(self, network: Network, settings: Settings) -> None:
        self.network = network
        self.optimiser = Optimiser(network)
        self.settings = settings

    def weights(self) -> Weights:
        """A copy of the weights, to play with."""
        return {name: each.cpu().numpy().copy() for name, each in self.network.state_dict().items()}

    def learn(self, rollout: Rollout, spent: float) -> dict[str, float]:
        """Update the network, when this share of the budget is spent. Returns mean figures."""
        settings = self.settings
        pace = min(0.1 + spent / _WARM_UP, 1 - spent)
        bonus = settings.entropy + spent * (settings.final_entropy - settings.entropy)
        sums: dict[str, float] = {}
        minibatches = rollout.minibatches * settings.epochs
        for minibatch in minibatches:
            figures = self._figures(minibatch)
            loss = figures["policy_loss"] + settings.value_weight * figures["value_loss"]
            torch.autograd.backward(loss - bonus * figures["entropy"])
            length = clip_grad_norm_(self.network.parameters(), _LONGEST_GRADIENT, foreach=True)
            if not length.isfinite():
                raise ConfigError("training has diverged: lower learning_rate and muon_rate")
            self.optimiser.step(pace * settings.learning_rate, pace * settings.muon_rate)
            for name, figure in figures.items():
                sums[name] = sums.get(name, 0) + figure.item()
        return {name: total / len(minibatches) for name, total in sums.items()}

    def _figures(self, minibatch: Minibatch) -> dict[str, Tensor]:
        log_policy, values = self.network(minibatch.packed)
        choices, before, advantages, targets = (
            torch.from_numpy(array).to(values.device)
            for array in (
                minibatch.choices,
                minibatch.log_probabilities,
                minibatch.advantages,
                minibatch.targets,
            )
        )
        change = log_policy.gather(1, choices[:, None]).squeeze(1) - before
        ratio = change.exp()
        clipped = ratio.clamp(1 - self.settings.clip, 1 + self.settings.clip)
        return {
            "policy_loss": -torch.minimum(ratio * advantages, clipped * advantages).mean(),
            "value_loss": (values - targets).square().mean(),
            "entropy": -(log_policy.exp() * log_policy).sum(1).mean(),
            "kl": (ratio - 1 - change).mean(),
            "clipped": (ratio != clipped).float().mean(),
        }
