"""Our network and our optimiser, in the interfaces that sb3-contrib's MaskablePPO asks for."""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from sb3_contrib.common.maskable.distributions import MaskableDistribution
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.type_aliases import Schedule
from torch import Tensor
from torch.distributions import Categorical
from torch.nn.utils import get_total_norm

from agents.network.model import MASKED_LOGIT, Network
from agents.network.packing import pack
from hydra_env.core.layout import Layout
from training.run.optimiser import Optimiser, check_finite


class TorchOptimiser(torch.optim.Optimizer):
    """`Optimiser` as a torch optimiser. `lr` is Adam's rate, and Muon's keeps in proportion."""

    def __init__(self, network: Network, muon_ratio: float) -> None:
        super().__init__(network.parameters(), {"lr": 0.0})
        self.optimiser, self._muon_ratio = Optimiser(network), muon_ratio

    def step(self, closure: None = None) -> None:  # type: ignore[override]
        """Apply the gradients, and clear them."""
        (group,) = self.param_groups
        check_finite(get_total_norm([weight.grad for weight in group["params"]], foreach=True))
        self.optimiser.step(group["lr"], group["lr"] * self._muon_ratio)


class NetworkPolicy(MaskableActorCriticPolicy):
    """Scores only the legal actions, so it reads the mask in the observation and needs no other."""

    optimizer: TorchOptimiser

    def __init__(
        self,
        *spaces_and_schedule: Any,
        network: Network,
        layout: Layout,
        card_features: NDArray[np.float32],
        muon_ratio: float,
    ) -> None:
        super().__init__(*spaces_and_schedule)
        self.network, self.optimizer = network, TorchOptimiser(network, muon_ratio)
        self._layout, self._card_features = layout, card_features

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
        playing = obs["action_mask"].any(dim=1).bool()
        values = torch.zeros((len(playing), 1), device=playing.device)
        if playing.any():
            values[playing] = self._actor_and_critic(
                {name: each[playing] for name, each in obs.items()}
            )[1]
        return values

    def _actor_and_critic(self, obs: dict[str, Tensor]) -> tuple[Categorical, Tensor]:
        observations = obs["observation"].to("cpu", torch.int16).numpy()
        masks = obs["action_mask"].to("cpu", torch.int8).numpy()
        packed = pack(observations, masks, self._layout, self._card_features)
        log_policy, values, *_ = self.network(packed)
        count = len(packed.ranks)
        rows, ranks, actions = (
            torch.from_numpy(each[:count]).to(values.device)
            for each in (packed.decisions, packed.ranks, packed.actions)
        )
        logits = log_policy.new_full(masks.shape, MASKED_LOGIT)
        logits[rows, actions] = log_policy[rows, ranks]
        return Categorical(logits=logits, validate_args=False), values[:, None]
