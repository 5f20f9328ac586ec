"""Learning from a rollout: PPO's clipped objective, a value loss and an entropy bonus."""

from typing import Final

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from agents.network.model import NOT_AN_OPTION, Network, NetworkShape
from agents.network.packing import PackedBatch
from training.ppo.selfplay import NO_ADVICE, Minibatch, Rollout
from training.run.optimiser import Optimiser
from training.run.settings import SelfPlaySettings, Settings

_DOUBT: Final = 0.05  # in a teacher's advice, or the network would never try anything else
_GUESS_WEIGHT: Final = 0.1


def new_network(settings: Settings, card_features: NDArray[np.float32], seed: int) -> Network:
    """An untrained network, which pays no heed to a feature that none of these cards has."""
    shape = NetworkShape(
        card_features=card_features.shape[1],
        entity=settings.entity_width,
        trunk=settings.trunk_width,
        scorer=settings.scorer_width,
        hinted=settings.is_hinted(),
        previews=settings.previewed_turns(),
    )
    with torch.random.fork_rng(devices=[]), torch.no_grad():
        torch.default_generator.manual_seed(seed)
        network = Network(shape)
        network.card.weight *= 3 * torch.from_numpy(card_features.any(axis=0))
    return network


def copy_of(saved: Network, settings: Settings, seed: int) -> Network:
    """A network to train further. It may gain or lose previews, whose layers start untrained."""
    with torch.random.fork_rng(devices=[]):
        torch.default_generator.manual_seed(seed)
        network = Network(saved.shape.model_copy(update={"previews": settings.previewed_turns()}))
    network.load_state_dict(saved.state_dict(), strict=False)
    return network


class Learner:
    """A network and its optimiser."""

    def __init__(self, network: Network, settings: SelfPlaySettings) -> None:
        self.network = network
        self.optimiser = Optimiser(network)
        self.settings = settings

    def learn(self, rollout: Rollout, spent: float) -> dict[str, float]:
        """Update the network, when this share of the budget is spent. Returns mean figures."""
        settings = self.settings
        pace, bonus = settings.pace(spent), settings.entropy_bonus(spent)
        sums: dict[str, float] = {}
        minibatches = rollout.minibatches * settings.epochs
        for minibatch in minibatches:
            figures = self._figures(minibatch)
            loss = figures["policy_loss"] + settings.value_weight * figures["value_loss"]
            loss += settings.imitation_weight(spent) * figures["imitation_loss"]
            loss += _GUESS_WEIGHT * figures.get("guess_loss", 0) - bonus * figures["entropy"]
            self.optimiser.descend(loss, pace * settings.learning_rate, pace * settings.muon_rate)
            for name, figure in figures.items():
                sums[name] = sums.get(name, 0) + figure.item()
        return {name: total / len(minibatches) for name, total in sums.items()}

    def _figures(self, minibatch: Minibatch) -> dict[str, Tensor]:
        log_policy, values, log_guess, _ = self.network(minibatch.packed)
        choices, advice, before, advantages, targets = (
            torch.from_numpy(array).to(values.device)
            for array in (
                minibatch.choices,
                minibatch.advice,
                minibatch.log_probabilities,
                minibatch.advantages,
                minibatch.targets,
            )
        )
        change = log_policy.gather(1, choices[:, None]).squeeze(1) - before
        ratio = change.exp()
        clipped = ratio.clamp(1 - self.settings.clip, 1 + self.settings.clip)
        figures = {
            "policy_loss": -torch.minimum(ratio * advantages, clipped * advantages).mean(),
            "value_loss": (values - targets).square().mean(),
            "imitation_loss": _imitation_loss(log_policy, advice),
            "entropy": -(log_policy.exp() * log_policy).sum(1).mean(),
            "kl": (ratio - 1 - change).mean(),
            "clipped": (ratio != clipped).float().mean(),
        }
        if self.network.shape.hinted:
            figures["guess_loss"] = guess_loss(log_guess, minibatch.packed)
        return figures


def guess_loss(log_guess: Tensor, packed: PackedBatch) -> Tensor:
    """How badly a network with hints guesses them before it is shown them."""
    assert packed.hints is not None
    ranks = torch.from_numpy(packed.hints - packed.first_options).to(log_guess.device)
    return functional.nll_loss(log_guess, ranks)


def _imitation_loss(log_policy: Tensor, advice: Tensor) -> Tensor:
    options = log_policy > NOT_AN_OPTION / 2
    advised = log_policy.gather(1, advice.clamp(min=0)[:, None]).squeeze(1)
    any_option = (log_policy * options).sum(1) / options.sum(1)
    return -(advised.lerp(any_option, _DOUBT) * (advice != NO_ADVICE)).mean()
