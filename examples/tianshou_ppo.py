"""Masked PPO with Tianshou: one seat of the Gymnasium environment, against `random`.

docs/reference/environments.md says what to install.
"""

import gymnasium
import numpy as np
import torch
from tianshou.algorithm import PPO
from tianshou.algorithm.modelfree.reinforce import DiscreteActorPolicy
from tianshou.algorithm.optim import AdamOptimizerFactory
from tianshou.data import Batch, Collector, VectorReplayBuffer
from tianshou.env import DummyVectorEnv
from tianshou.utils.torch_utils import policy_within_training_step
from torch import nn

import hydra_env  # noqa: F401  # registers the environments

UPDATES, STEPS, EPOCHS, MINIBATCH, GAMES = 5, 1000, 2, 250, 4


class Network(nn.Sequential):
    """A small perceptron over the observation."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__(nn.Linear(inputs, 64), nn.ReLU(), nn.Linear(64, outputs))

    def forward(self, seen: Batch) -> torch.Tensor:
        """`asinh` brings int16 fields, from flags to card numbers, to one scale."""
        return super().forward(torch.as_tensor(seen.observation).float().asinh())


class MaskedActor(Network):
    """Tianshou's PPO knows nothing of masks, so the actor applies them."""

    def forward(self, seen: Batch, **_: object) -> tuple[torch.Tensor, None]:
        """The logits, and no recurrent state."""
        illegal = torch.as_tensor(seen.action_mask == 0)
        return super().forward(seen).masked_fill(illegal, -1e9), None


def make() -> gymnasium.Env:
    """With `illegal="raise"`, a mask that is lost on the way stops the run."""
    return gymnasium.make("hydra_env/hydra-v0", opponent="random", illegal="raise", life=5)


def main() -> None:
    """Train, and print a line for each update."""
    torch.manual_seed(1)
    np.random.seed(1)  # noqa: NPY002  # Tianshou shuffles with it
    envs = DummyVectorEnv([make] * GAMES)
    envs.seed(1)
    (inputs,), actions = envs.observation_space[0]["observation"].shape, envs.action_space[0]
    policy = DiscreteActorPolicy(actor=MaskedActor(inputs, actions.n), action_space=actions)
    optimiser = AdamOptimizerFactory(lr=3e-4)
    ppo = PPO(policy=policy, critic=Network(inputs, 1), optim=optimiser, gamma=1.0)

    collector = Collector(ppo, envs, VectorReplayBuffer(STEPS, GAMES))
    collector.reset()
    for update in range(1, UPDATES + 1):
        with policy_within_training_step(policy):
            played = collector.collect(n_step=STEPS)
            loss = ppo.update(collector.buffer, MINIBATCH, EPOCHS).loss.mean
        collector.reset_buffer(keep_statistics=True)
        games, mean = played.n_collected_episodes, played.returns.mean()
        print(f"update {update}: {games} games, mean return {mean:.2f}, loss {loss:.3f}")
    envs.close()


if __name__ == "__main__":
    main()
