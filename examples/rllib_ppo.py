"""Self-play with RLlib: one masked PPO policy for all the seats of the PettingZoo environment.

docs/reference/environments.md says what to install.
"""

from typing import Any

import ray
import torch
from ray.rllib.algorithms.ppo import PPOConfig
from ray.rllib.core.columns import Columns
from ray.rllib.core.rl_module.apis import ValueFunctionAPI
from ray.rllib.core.rl_module.rl_module import RLModuleSpec
from ray.rllib.core.rl_module.torch import TorchRLModule
from ray.rllib.env.wrappers.pettingzoo_env import PettingZooEnv
from ray.tune.registry import register_env
from torch import nn

import hydra_env

UPDATES, STEPS, EPOCHS, MINIBATCH = 5, 1000, 2, 250


class MaskedModule(TorchRLModule, ValueFunctionAPI):
    """A small perceptron, with masked logits and a value."""

    def setup(self) -> None:
        """Build the layers."""
        (inputs,) = self.observation_space["observation"].shape
        self.body = nn.Sequential(nn.Linear(inputs, 64), nn.ReLU())
        self.logits = nn.Linear(64, self.action_space.n)
        self.value = nn.Linear(64, 1)

    def compute_values(self, batch: dict[str, Any], embeddings: object = None) -> torch.Tensor:
        """What the seat expects at the end of the game."""
        return self.value(self._embed(batch)).squeeze(-1)

    def _forward(self, batch: dict[str, Any], **_: object) -> dict[str, torch.Tensor]:
        # Not -inf: the mask of a seat's last observation is all 0.
        illegal = batch[Columns.OBS]["action_mask"] == 0
        logits = self.logits(self._embed(batch)).masked_fill(illegal, -1e9)
        return {Columns.ACTION_DIST_INPUTS: logits}

    def _embed(self, batch: dict[str, Any]) -> torch.Tensor:
        """`asinh` brings int16 fields, from flags to card numbers, to one scale."""
        return self.body(batch[Columns.OBS]["observation"].float().asinh())


def main() -> None:
    """Train, and print a line for each update."""
    ray.init(address="local", num_cpus=1, include_dashboard=False)
    register_env("hydra", lambda options: PettingZooEnv(hydra_env.env("hydra", **options)))
    algorithm = (
        PPOConfig()
        .environment("hydra", env_config={"life": 5})
        .environment(disable_env_checking=True)  # the check plays a move without the mask
        .env_runners(num_env_runners=0, batch_mode="complete_episodes")
        .multi_agent(policies={"shared"}, policy_mapping_fn=lambda *_, **__: "shared")
        .rl_module(rl_module_spec=RLModuleSpec(module_class=MaskedModule))
        .training(train_batch_size_per_learner=STEPS, minibatch_size=MINIBATCH, num_epochs=EPOCHS)
        .training(gamma=1.0, lambda_=0.95, lr=3e-4)
        .debugging(seed=1)
        .build_algo()
    )
    for update in range(1, UPDATES + 1):
        result = algorithm.train()
        played, loss = result["env_runners"], result["learners"]["shared"]["total_loss"]
        means = played["agent_episode_returns_mean"]
        returns = [round(float(means[agent]), 2) for agent in sorted(means)]
        games = played["num_episodes"]
        print(f"update {update}: {games:.0f} games, mean returns {returns}, loss {loss:.3f}")
    algorithm.stop()
    ray.shutdown()


if __name__ == "__main__":
    main()
