"""Self-play PPO, from top to bottom.

1. Workers collect a rollout: `Collector.collect`.
2. They estimate its advantages, and shuffle it into minibatches: `gae`, `Collector._minibatches`.
3. This process takes a gradient step on each minibatch, for some epochs: `update`.
4. `PPOTrainer.updates` repeats that, and yields each update's metrics, which the run logs.

To add a loss term, compute it in `update` and add it to `loss` and `metrics`. Its weight is a new
field of `SelfPlaySettings` in `training/run/settings.py`, with a default in
`configs/training/ppo.toml`.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from typing import Any, Final, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from agents.network.model import MASKED_LOGIT, Network
from agents.network.packing import Indices, PackedBatch, pack
from hydra_env.core.game import Game
from training.ppo.league import League
from training.ppo.trajectories import NONE, Trajectories
from training.run.hardware import choose_precision
from training.run.networks import Weights, hint_loss, weights_of
from training.run.optimiser import Optimiser
from training.run.record import Run
from training.run.rollouts import Rollout, RolloutPipeline
from training.run.settings import SelfPlaySettings
from training.run.snapshots import Snapshots
from training.run.trainer import Setup, Trainer, count_rollout, mean_metrics
from training.workers.checkpoint_transfer import with_checkpoint

_LABEL_SMOOTHING: Final = 0.05  # of the teacher's action, or the actor would never try another
_HINT_WEIGHT: Final = 0.1


class Minibatch(NamedTuple):
    """The decisions of one gradient step. Actions are given as ranks among the legal ones."""

    observations: PackedBatch
    actions: Indices
    teacher_actions: Indices  # `NONE` where the teacher was not asked
    log_probabilities: NDArray[np.float32]  # of the actions, when they were taken
    advantages: NDArray[np.float32]
    returns: NDArray[np.float32]


class Collector:
    """Collects rollouts in a worker. The league's games continue from one rollout to the next."""

    def __init__(self, league: League, settings: SelfPlaySettings, seed: int) -> None:
        self.league, self._settings, self._rng = league, settings, np.random.default_rng(seed)
        games = league.games
        self._trajectories = Trajectories(len(games.players), games.num_players, settings.horizon)
        fields = [
            ("observation", np.int16, games.layout.size),
            ("mask", np.int8, games.layout.num_actions),
            *[(name, np.intp) for name in ("hint", "action", "teacher_action")],
            ("log_probability", np.float32),
        ]
        self._open_decisions = np.zeros(0, np.dtype(fields, align=True))
        self._previews = np.full(self._trajectories.capacity, None)  # one for each decision

    @torch.inference_mode()
    def collect(
        self, network: Network, horizon: int, snapshot: Weights | None = None, teach: bool = False
    ) -> Rollout[Minibatch]:
        """Make `horizon` decisions a game. With `teach`, the teacher is asked at each one too."""
        league, games, trajectories = self.league, self.league.games, self._trajectories
        if snapshot is not None:
            league.use_snapshot(snapshot)
        buffer = np.empty(trajectories.capacity, self._open_decisions.dtype)
        buffer[: len(self._open_decisions)] = self._open_decisions

        counts = Counter[str]()
        while steps_left := horizon * len(games.players) - counts["steps"]:
            slots = league.learner_slots()[:steps_left]
            league.step(slots, self._act(network, slots, teach, buffer) if len(slots) else slots)
            trajectories.end_games(games.done, games.returns)
            ended, truncated = int(games.done.sum()), int(games.truncated.sum())
            counts.update(steps=len(slots), games=ended, truncated=truncated)

        minibatches = self._minibatches(buffer, network.shape.hinted)
        still_open = trajectories.keep_open_decisions()
        self._open_decisions = buffer[still_open]
        self._previews[: len(still_open)] = self._previews[still_open]
        return Rollout(minibatches, counts)

    def _act(self, network: Network, slots: Indices, teach: bool, buffer: NDArray[Any]) -> Indices:
        """Sample the actor's action in each of these games, and store the step in the buffer."""
        games = self.league.games
        observations, masks = games.observations[slots], games.masks[slots]
        hints, previews = self.league.auxiliary_inputs(slots)
        packed = pack(observations, masks, games.layout, games.card_features, hints, previews)
        log_policy, values, *_ = (each.numpy() for each in network(packed))
        ranks, actions = packed.sample(log_policy, self._rng)

        indices = self._trajectories.add_decisions(slots, games.players[slots], values)
        step, self._previews[indices] = buffer[indices], previews or None
        step["observation"], step["mask"], step["action"] = observations, masks, ranks
        step["hint"] = NONE if hints is None else hints
        step["teacher_action"] = _ranks(self.league.ask_teacher(slots), masks) if teach else NONE
        step["log_probability"] = log_policy[np.arange(len(slots)), ranks]
        return actions

    def _minibatches(self, buffer: NDArray[Any], hinted: bool) -> list[Minibatch]:
        settings, games, trajectories = self._settings, self.league.games, self._trajectories
        closed, advantages, returns = gae(trajectories, settings.discount, settings.gae_lambda)
        if len(closed) < 2:
            return []
        advantages = (advantages - advantages.mean()) / (advantages.std() + 1e-3)

        count = max(1, round(len(closed) / settings.minibatch))
        # One size for all lets torch reuse its kernels; a few decisions come twice to fill it.
        size = -(-len(closed) // (32 * count)) * 32
        minibatches = []
        for part in np.resize(self._rng.permutation(len(closed)), (count, size)):
            observations, masks, hints, actions, taught, log_probabilities = (
                buffer[name][closed[part]] for name in buffer.dtype.names or ()
            )
            extra = (hints, [*self._previews[closed[part]]]) if hinted else (None, [])
            packed = pack(observations, masks, games.layout, games.card_features, *extra)
            targets = advantages[part], returns[part]
            minibatches.append(Minibatch(packed, actions, taught, log_probabilities, *targets))
        return minibatches


def _ranks(actions: Indices, masks: NDArray[np.int8]) -> Indices:
    ranks: Indices = (masks * (np.arange(masks.shape[1]) < actions[:, None])).sum(axis=1)
    return ranks


def gae(
    trajectories: Trajectories, discount: float, gae_lambda: float
) -> tuple[Indices, NDArray[np.float32], NDArray[np.float32]]:
    """Generalised advantage estimation: the closed decisions, their advantages and their returns.

    The only reward is a seat's result, which follows its last decision. A seat's latest
    decision in a running game is not closed: it waits for the next rollout.
    """
    values, closed = trajectories.values, trajectories.closed()
    advantages = np.zeros_like(values)
    for step in reversed(trajectories.steps):
        following = trajectories.following[step]
        bootstrapped = discount * (values[following] + gae_lambda * advantages[following])
        returns = np.where(following == NONE, trajectories.results[step], bootstrapped)
        advantages[step] = (returns - values[step]) * closed[step]
    return np.flatnonzero(closed), advantages[closed], (advantages + values)[closed]


def update(
    network: Network,
    optimiser: Optimiser,
    minibatches: list[Minibatch],
    settings: SelfPlaySettings,
    spent: float,
) -> dict[str, float]:
    """One PPO update, when the share `spent` of the budget is used. Returns the mean metrics."""
    history = []
    for _epoch in range(settings.epochs):
        for observations, *arrays in minibatches:
            log_policy, values, unhinted_log_policy, _ = network(observations)
            actions, teacher_actions, old_log_probabilities, advantages, returns = (
                torch.from_numpy(array).to(values.device) for array in arrays
            )

            # The actor: the clipped surrogate objective.
            log_ratio = log_policy.gather(1, actions[:, None]).squeeze(1) - old_log_probabilities
            ratio = log_ratio.exp()
            clipped_ratio = ratio.clamp(1 - settings.clip, 1 + settings.clip)
            policy_loss = -torch.minimum(ratio * advantages, clipped_ratio * advantages).mean()

            # The critic: the squared error of its values.
            value_loss = (values - returns).square().mean()

            # Imitation: the cross-entropy with the teacher's action, smoothed over legal actions.
            legal = log_policy > MASKED_LOGIT / 2
            taught = log_policy.gather(1, teacher_actions.clamp(min=0)[:, None]).squeeze(1)
            smoothed = taught.lerp((log_policy * legal).sum(1) / legal.sum(1), _LABEL_SMOOTHING)
            imitation_loss = -(smoothed * (teacher_actions != NONE)).mean()

            # The actor's entropy, whose bonus keeps it exploring.
            entropy = -(log_policy.exp() * log_policy).sum(1).mean()

            loss = (
                policy_loss
                + settings.value_weight * value_loss
                + settings.imitation_weight(spent) * imitation_loss
                - settings.entropy_bonus(spent) * entropy
            )
            metrics = {
                "policy_loss": policy_loss,
                "value_loss": value_loss,
                "imitation_loss": imitation_loss,
                "entropy": entropy,
                "kl": (ratio - 1 - log_ratio).mean(),
                "clipped": (ratio != clipped_ratio).float().mean(),
            }
            if network.shape.hinted:
                metrics["guess_loss"] = hint_loss(unhinted_log_policy, observations)
                loss += _HINT_WEIGHT * metrics["guess_loss"]

            optimiser.minimise(loss, settings, spent)
            history.append({name: each.item() for name, each in metrics.items()})
    return mean_metrics(history)


class PPOTrainer(Trainer):
    """Each rollout is collected during the update on the last, so its weights are an update old."""

    def __init__(self, setup: Setup, stack: ExitStack) -> None:
        super().__init__(setup, stack)
        assert isinstance(setup.settings, SelfPlaySettings)
        self._settings = settings = setup.settings
        self._rng = np.random.default_rng(setup.fresh_seed(0))
        rival = with_checkpoint(settings.rival) if settings.rival_share else ""
        teacher = with_checkpoint(settings.teacher)

        def new_collector(rules: Game, games: int, network: Network, seed: int) -> Collector:
            league = League(rules, games, network, settings, rival, teacher, seed)
            return Collector(league, settings, seed)

        self.network.precision = choose_precision(settings, torch.device("cpu"))  # for the workers
        self._pipeline = RolloutPipeline(new_collector, setup, stack, self._rng)
        self.network.precision = choose_precision(settings, setup.device)
        self._optimiser = Optimiser(self.network.to(setup.device))
        self._snapshots = Snapshots(self.network, settings)

    def updates(self, run: Run) -> Iterator[dict[str, float]]:
        """Collect and learn, a rollout at a time."""
        settings, snapshots = self._settings, self._snapshots

        def collect_options() -> dict[str, Any]:
            snapshot = weights_of(snapshots.sample(self._rng)) if settings.snapshot_share else None
            return {"snapshot": snapshot, "teach": settings.imitation_weight(run.spent) > 0}

        for minibatches, counts in self._pipeline.rollouts(run, collect_options, interleave=True):
            metrics = update(self.network, self._optimiser, minibatches, settings, run.spent)
            snapshots.advance(run.steps, run.steps + counts["steps"])
            yield metrics | count_rollout(run, counts)

    def tensors(self) -> dict[str, Mapping[str, Tensor]]:
        """The optimiser's state and the snapshots."""
        return {"optimiser": self._optimiser.state(), "pool": self._snapshots.state()}
