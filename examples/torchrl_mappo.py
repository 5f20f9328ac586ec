"""Self-play with TorchRL: one masked policy for all the seats, and a critic that reads `state()`.

docs/reference/environments.md says what to install.
"""

import torch
from tensordict.nn import TensorDictModule
from torch import nn
from torchrl.collectors import Collector
from torchrl.envs import PettingZooWrapper
from torchrl.modules import MaskedCategorical, ProbabilisticActor
from torchrl.objectives import ClipPPOLoss

import hydra_env

UPDATES, STEPS, EPOCHS, MINIBATCH = 5, 1000, 2, 250
OBSERVATION, MASK = ("player", "observation", "observation"), ("player", "action_mask")


class Squash(nn.Module):
    """Brings int16 fields, from flags to card numbers, to one scale."""

    def forward(self, fields: torch.Tensor) -> torch.Tensor:
        """Like a logarithm, but signed."""
        return fields.float().asinh()


def network(outputs: int, *last: nn.Module) -> nn.Module:
    """A small perceptron."""
    return nn.Sequential(Squash(), nn.LazyLinear(64), nn.ReLU(), nn.Linear(64, outputs), *last)


def main() -> None:
    """Train, and print a line for each update."""
    torch.manual_seed(1)
    table = hydra_env.parallel_env("hydra", life=5)
    seats, actions = table.max_num_agents, table.game.layout.num_actions
    env = PettingZooWrapper(table, return_state=True, seed=1)

    # A seat that waits has one legal action, so it adds nothing to the policy's gradient.
    actor = ProbabilisticActor(
        TensorDictModule(network(actions), [OBSERVATION], [("player", "logits")]),
        in_keys={"logits": ("player", "logits"), "mask": MASK},
        out_keys=[env.action_key],
        distribution_class=MaskedCategorical,
        return_log_prob=True,
    )
    values = network(seats, nn.Unflatten(-1, (seats, 1)))
    critic = TensorDictModule(values, ["state"], [("player", "value")])
    critic(actor(env.reset()))  # gives the lazy layers their sizes

    ppo = ClipPPOLoss(actor, critic)
    ppo.set_keys(
        action=env.action_key,
        reward=env.reward_key,
        value=("player", "value"),
        done=("player", "done"),
        terminated=("player", "terminated"),
    )
    ppo.make_value_estimator(gamma=1.0, lmbda=0.95)
    optimiser = torch.optim.Adam(ppo.parameters(), lr=3e-4)

    collector = Collector(
        env,
        actor,
        frames_per_batch=STEPS,
        total_frames=UPDATES * STEPS,
        auto_register_policy_transforms=True,
    )
    for update, steps in enumerate(collector, 1):
        with torch.no_grad():
            ppo.value_estimator(steps)
        for _ in range(EPOCHS):
            for rows in torch.randperm(STEPS).split(MINIBATCH):
                losses = ppo(steps[rows])
                loss = losses["loss_objective"] + losses["loss_critic"] + losses["loss_entropy"]
                optimiser.zero_grad()
                loss.backward()
                optimiser.step()
        collector.update_policy_weights_()
        games, returns = steps["next", "done"].sum(), steps["next", "player", "reward"].sum(0)
        print(f"update {update}: {games} games, returns {returns[:, 0].tolist()}, loss {loss:.3f}")
    collector.shutdown()


if __name__ == "__main__":
    main()
