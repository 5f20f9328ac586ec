"""Our network and our optimiser, in the interfaces that sb3-contrib's MaskablePPO asks for."""

from typing import Any

import torch
from sb3_contrib.common.maskable.distributions import MaskableDistribution
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.type_aliases import Schedule
from torch import Tensor
from torch.distributions import Categorical
from torch.nn.utils import get_total_norm

from agents.network.model import MASKED_LOGIT, Network
from training.run.optimiser import Optimiser, check_finite
from training.sb3.numbered import ENDED, NumberedPositions


class TorchOptimiser(torch.optim.Optimizer):
    """`Optimiser` as a torch optimiser. `lr` is Adam's rate, and Muon's keeps in proportion."""

    def __init__(self, network: Network, muon_ratio: float) -> None:
        super().__init__(network.parameters(), {"lr": 0.0})
        self.optimiser, self._muon_ratio = Optimiser(network), muon_ratio

    def step(self, closure: None = None) -> None:  # type: ignore[override]
        """Apply the gradients, and clear them."""
        (group,) = self.param_groups
        gradients = [weight.grad for weight in group["params"] if weight.grad is not None]
        check_finite(get_total_norm(gradients, foreach=True))
        self.optimiser.step(group["lr"], group["lr"] * self._muon_ratio)


class NetworkPolicy(MaskableActorCriticPolicy):
    """Scores only the legal actions, which a position lists, so it needs no mask."""

    optimizer: TorchOptimiser

    def __init__(
        self,
        *spaces_and_schedule: Any,
        network: Network,
        games: NumberedPositions,
        muon_ratio: float,
    ) -> None:
        super().__init__(*spaces_and_schedule)
        self.network, self.optimizer = network, TorchOptimiser(network, muon_ratio)
        self._games, self._num_actions = games, games.layout.num_actions

    def _build(self, lr_schedule: Schedule) -> None:
        """The network comes ready made."""

    def forward(
        self, obs: Any, deterministic: bool = False, action_masks: Any = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Actions, values, and the logarithms of those actions' probabilities."""
        policy, values = self._actor_and_critic(obs)
        actions = policy.mode if deterministic else policy.sample()  # type: ignore[no-untyped-call]
        return actions, values, policy.log_prob(actions)  # type: ignore[no-untyped-call]

    def evaluate_actions(
        self, obs: Any, actions: Tensor, action_masks: Any = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Values, the logarithms of these actions' probabilities, and entropies."""
        policy, values = self._actor_and_critic(obs)
        return values, policy.log_prob(actions), policy.entropy()  # type: ignore[no-untyped-call]

    def get_distribution(self, obs: Any, action_masks: Any = None) -> MaskableDistribution:
        """The policy, for `predict`."""
        return self.action_dist.proba_distribution(self._actor_and_critic(obs)[0].logits)

    def predict_values(self, obs: Any) -> Tensor:
        """The return still to come. That is 0 in a truncated game, which has given its result."""
        playing = obs[:, 0] != ENDED
        values = torch.zeros((len(playing), 1), device=playing.device)
        if playing.any():
            values[playing] = self._actor_and_critic(obs[playing])[1]
        return values

    def _actor_and_critic(self, obs: Tensor) -> tuple[Categorical, Tensor]:
        batch = self._games.batch_of(obs[:, 0].cpu().numpy()).to(self.network.device)
        log_policy, values, *_ = self.network(batch)
        rows, actions = batch.decisions[: len(batch.ranks)], batch.actions[: len(batch.ranks)]
        logits = log_policy.new_full((batch.size, self._num_actions), MASKED_LOGIT)
        logits[rows, actions] = log_policy[rows, batch.ranks]
        return Categorical(logits=logits, validate_args=False), values[:, None]
