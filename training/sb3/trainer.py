"""The `maskable-ppo` trainer: sb3-contrib's MaskablePPO in one seat, against its own snapshots."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from copy import deepcopy
from typing import Any, Final

import numpy as np
from sb3_contrib import MaskablePPO
from stable_baselines3.common.logger import Logger
from torch import Tensor

from agents.network.agent import NetworkAgent
from agents.network.evaluator import NetworkEvaluator
from agents.network.model import Network
from training.run.budget import next_horizon
from training.run.hardware import choose_precision, torch_threads
from training.run.optimiser import MAX_GRADIENT_NORM
from training.run.record import Run
from training.run.settings import PPOSettings
from training.run.snapshots import Snapshots
from training.run.trainer import Setup, Trainer, count_rollout
from training.sb3.numbered import NumberedPositions
from training.sb3.policy import NetworkPolicy
from training.sb3.vec_env import HydraVecEnv

# SB3's metrics, by the names that `ppo` gives them, so that runs of the two share their charts.
_METRICS: Final = {
    "policy_loss": "train/policy_gradient_loss",
    "value_loss": "train/value_loss",
    "kl": "train/approx_kl",
    "clipped": "train/clip_fraction",
}


class SnapshotOpponent(Snapshots):
    """`agent` plays a whole rollout by one snapshot or the latest weights, so in large batches."""

    def __init__(self, network: Network, settings: PPOSettings, seed: int) -> None:
        super().__init__(network, settings)
        self._share = settings.snapshot_share
        self._rng = np.random.default_rng(seed)
        self._playing = deepcopy(network).cpu()
        self._evaluator = NetworkEvaluator(self._playing)
        self.agent = NetworkAgent(
            lambda _: self._evaluator, self._rng.integers(1 << 62), temperature=1
        )

    def choose_weights(self) -> None:
        """Choose the weights by which `agent` plays the next rollout."""
        earlier = self._rng.random() < self._share
        weights = self.sample(self._rng) if earlier else self._network.state_dict()
        self._playing.load_state_dict(weights)
        self._evaluator = NetworkEvaluator(self._playing, self._evaluator.positions)


class MaskablePPOTrainer(Trainer):
    """Calls `MaskablePPO.learn` for one rollout at a time, with the schedules set in between."""

    def __init__(self, setup: Setup, stack: ExitStack) -> None:
        super().__init__(setup, stack)
        settings, network = setup.settings, setup.network.to(setup.device)
        assert isinstance(settings, PPOSettings)
        self._settings = settings
        # With a thread on every core, any other work on the machine stalls them all.
        stack.enter_context(torch_threads(max(1, setup.cores // 2)))
        network.precision = choose_precision(settings, setup.device)
        self._opponent = SnapshotOpponent(network, settings, setup.fresh_seed(0))
        self._rate = settings.learning_rate
        self._counts: Counter[str] = Counter()
        games = HydraVecEnv(
            setup.mix[0].preset,
            settings.games,
            opponent=self._opponent.agent,
            illegal="raise",
            house_rules=setup.house_rules,
            **setup.mix[0].options,
        )
        self._games = NumberedPositions(games, network.vocabulary)
        self.model = MaskablePPO(
            NetworkPolicy,
            self._games,
            learning_rate=lambda _: self._rate,
            n_steps=settings.horizon,
            n_epochs=settings.epochs,
            gamma=settings.discount,
            gae_lambda=settings.gae_lambda,
            clip_range=settings.clip,
            vf_coef=settings.value_weight,
            max_grad_norm=MAX_GRADIENT_NORM,
            policy_kwargs={
                "network": network,
                "games": self._games,
                "muon_ratio": settings.muon_rate / settings.learning_rate,
            },
            seed=setup.fresh_seed(1) % (1 << 32),  # as NumPy's global generator needs it
            device=setup.device,
        )
        self.model.set_logger(Logger(None, []))

    def updates(self, run: Run) -> Iterator[dict[str, float]]:
        """Collect and learn, a rollout at a time."""
        model, settings = self.model, self._settings
        while horizon := next_horizon(run, settings, pending_steps=0):
            steps = horizon * settings.games
            model.n_steps = model.rollout_buffer.buffer_size = horizon
            model.batch_size = _minibatch_size(steps, settings.minibatch)
            model.normalize_advantage = steps > 1
            model.ent_coef = settings.entropy_bonus(run.spent)
            self._rate = settings.learning_rate_factor(run.spent) * settings.learning_rate
            self._counts = Counter(steps=steps)
            self._opponent.choose_weights()
            self._games.forget_earlier()
            model.learn(steps, self._count_games, log_interval=None, reset_num_timesteps=False)  # type: ignore[arg-type]
            self._opponent.advance(run.steps, run.steps + steps)

            logged = model.logger.name_to_value
            metrics = {ours: float(logged[theirs]) for ours, theirs in _METRICS.items()}
            metrics["entropy"] = -float(logged["train/entropy_loss"])
            yield metrics | count_rollout(run, self._counts)

    def tensors(self) -> dict[str, Mapping[str, Tensor]]:
        """The optimiser's state and the snapshots."""
        policy = self.model.policy
        assert isinstance(policy, NetworkPolicy)
        return {"optimiser": policy.optimizer.optimiser.state(), "pool": self._opponent.state()}

    def _count_games(self, names: dict[str, Any], _globals: dict[str, Any]) -> bool:
        """SB3's callback after each step, which is given the local variables of its loop."""
        for slot in np.flatnonzero(names["dones"]):
            self._counts.update(games=1, truncated=names["infos"][slot]["TimeLimit.truncated"])
        return True


def _minibatch_size(steps: int, wanted: int) -> int:
    """A size near `wanted` that leaves no minibatch of one, which SB3 cannot normalise."""
    size = -(-steps // max(1, round(steps / wanted)))
    while steps % size == 1:
        size += 1
    return size
