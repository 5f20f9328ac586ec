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

from agents.network.evaluator import NetworkEvaluator
from agents.network.inputs.batches import PackedBatch, pack_batch
from agents.network.inputs.positions import Indices, Positions
from agents.network.model import MASKED_LOGIT, Network
from hydra_env.core.game import Game
from training.ppo.league import League
from training.ppo.trajectories import NONE, Trajectories
from training.run.hardware import choose_precision
from training.run.networks import Weights, critic_loss, load_weights, weights_of
from training.run.optimiser import Optimiser
from training.run.record import Run
from training.run.rollouts import Rollout, RolloutPipeline
from training.run.settings import SelfPlaySettings
from training.run.snapshots import Snapshots
from training.run.trainer import Setup, Trainer, count_rollout, mean_metrics
from training.workers.checkpoint_transfer import with_checkpoint

_LABEL_SMOOTHING: Final = 0.05  # of the teacher's action, or the actor would never try another
# Of the decisions, those whose position is also shown to a seat that is not asked, so that the
# values are learnt for any position. Its one option, to pass, teaches the actor nothing.
_BYSTANDER_SHARE: Final = 0.125


class Minibatch(NamedTuple):
    """The decisions of one gradient step. Actions are given as ranks among the legal ones."""

    positions: PackedBatch
    actions: Indices
    teacher_actions: Indices  # `NONE` where the teacher was not asked
    log_probabilities: NDArray[np.float32]  # of the actions, when they were taken
    advantages: NDArray[np.float32]
    returns: NDArray[np.float32]


class Collector:
    """Collects rollouts in a worker. The league's games continue from one rollout to the next."""

    def __init__(
        self, league: League, network: Network, settings: SelfPlaySettings, seed: int
    ) -> None:
        self.league, self._settings, self._rng = league, settings, np.random.default_rng(seed)
        self._positions, games = Positions(network.vocabulary), league.games
        self._trajectories = Trajectories(len(games.players), games.num_players, settings.horizon)
        fields = [
            *[(name, np.intp) for name in ("action", "teacher_action")],
            ("log_probability", np.float32),
            ("is_actors", np.bool_),  # whether the actor chose the move that was made
        ]
        # A decision has the same number here, in the trajectories and among the positions.
        self._buffer = np.zeros(self._trajectories.capacity, np.dtype(fields, align=True))

    def collect(
        self, network: Network, horizon: int, snapshot: Weights | None = None, teach: bool = False
    ) -> Rollout[Minibatch]:
        """Make `horizon` decisions a game. With `teach`, the teacher is asked at each one too.

        It leaves `network` with the weights of any `snapshot`.
        """
        league, games, trajectories = self.league, self.league.games, self._trajectories
        evaluator = NetworkEvaluator(network, self._positions)
        if snapshot is not None:
            load_weights(network, snapshot)
            league.use_snapshot(network)

        counts = Counter[str]()
        while steps_left := horizon * len(games.players) - counts["steps"]:
            slots = league.learner_slots()[:steps_left]
            league.step(slots, self._act(evaluator, slots, teach) if len(slots) else slots)
            trajectories.end_games(games.done, games.returns)
            ended, truncated = int(games.done.sum()), int(games.truncated.sum())
            counts.update(steps=len(slots), games=ended, truncated=truncated)

        minibatches = self._minibatches()
        still_open = trajectories.keep_open_decisions()
        self._buffer[: len(still_open)] = self._buffer[still_open]
        self._positions.keep(still_open)
        league.drop_snapshot()
        return Rollout(minibatches, counts)

    def _act(self, evaluator: NetworkEvaluator, slots: Indices, teach: bool) -> Indices:
        """Sample the actor's action in each of these games, and store the step in the buffer."""
        league, count = self.league, len(slots)
        watched, bystanders = league.bystanders(slots, _BYSTANDER_SHARE)
        shown, seats = np.append(slots, watched), np.append(league.games.players[slots], bystanders)
        numbers = league.add_positions(self._positions, shown, seats)
        options, log_policy, _, values = evaluator.judge(numbers)
        ranks, actions = options.sample(log_policy, self._rng)

        step = self._buffer[self._trajectories.add_decisions(shown, seats, values)]
        step["action"], step["log_probability"] = ranks, log_policy[np.arange(len(shown)), ranks]
        step["teacher_action"], step["is_actors"] = NONE, np.arange(len(shown)) < count
        if not teach:
            return actions[:count]
        taught, demonstrated = league.ask_teacher(slots), league.is_demonstrated(slots)
        step["teacher_action"][:count] = options.ranks[options.find(np.arange(count), taught)]
        step["is_actors"][:count] = ~demonstrated
        return np.where(demonstrated, taught, actions[:count])

    def _minibatches(self) -> list[Minibatch]:
        settings = self._settings
        closed, advantages, returns = gae(
            self._trajectories, settings.discount, settings.gae_lambda
        )
        if len(closed) < 2:
            return []
        advantages = (advantages - advantages.mean()) / (advantages.std() + 1e-3)
        advantages *= self._buffer["is_actors"][closed]

        count = max(1, round(len(closed) / (settings.minibatch * (1 + _BYSTANDER_SHARE))))
        # One size for all lets torch reuse its kernels; a few decisions come twice to fill it.
        size = -(-len(closed) // (32 * count)) * 32
        minibatches = []
        for part in np.sort(np.resize(self._rng.permutation(len(closed)), (count, size))):
            actions, taught, log_probabilities, _ = (
                self._buffer[name][closed[part]] for name in self._buffer.dtype.names or ()
            )
            packed = pack_batch(self._positions, closed[part])
            targets = advantages[part], returns[part]
            minibatches.append(Minibatch(packed, actions, taught, log_probabilities, *targets))
        return minibatches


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
        for positions, *arrays in minibatches:
            log_policy, values, critic_logits = network(positions.to(network.device))
            actions, teacher_actions, old_log_probabilities, advantages, returns = (
                torch.from_numpy(array).to(values.device) for array in arrays
            )

            # The actor: the clipped surrogate objective.
            log_ratio = log_policy.gather(1, actions[:, None]).squeeze(1) - old_log_probabilities
            ratio = log_ratio.exp()
            clipped_ratio = ratio.clamp(1 - settings.clip, 1 + settings.clip)
            policy_loss = -torch.minimum(ratio * advantages, clipped_ratio * advantages).mean()

            # The seat's own value, and the critic's, which sees all hands and gave the advantages.
            value_loss = (values - returns).square().mean()
            critic_value_loss = critic_loss(critic_logits, returns).mean()

            # Imitation: the cross-entropy with the teacher's action, smoothed over legal actions.
            legal = log_policy > MASKED_LOGIT / 2
            taught = log_policy.gather(1, teacher_actions.clamp(min=0)[:, None]).squeeze(1)
            smoothed = taught.lerp((log_policy * legal).sum(1) / legal.sum(1), _LABEL_SMOOTHING)
            imitation_loss = -(smoothed * (teacher_actions != NONE)).mean()

            # The actor's entropy, whose bonus keeps it exploring.
            entropy = -(log_policy.exp() * log_policy).sum(1).mean()

            loss = (
                settings.policy_weight * policy_loss
                + settings.value_weight * (value_loss + critic_value_loss)
                + settings.imitation_weight(spent) * imitation_loss
                - settings.entropy_bonus(spent) * entropy
            )
            metrics = {
                "policy_loss": policy_loss,
                "value_loss": value_loss,
                "critic_loss": critic_value_loss,
                "imitation_loss": imitation_loss,
                "entropy": entropy,
                "kl": (ratio - 1 - log_ratio).mean(),
                "clipped": (ratio != clipped_ratio).float().mean(),
            }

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
            return Collector(league, network, settings, seed)

        self._pipeline = RolloutPipeline(new_collector, setup, stack, self._rng)
        self.network.precision = choose_precision(settings, setup.device)
        self._optimiser = Optimiser(self.network.to(setup.device))
        self._snapshots = Snapshots(self.network, settings)

    def updates(self, run: Run) -> Iterator[dict[str, float]]:
        """Collect and learn, a rollout at a time."""
        settings, snapshots = self._settings, self._snapshots

        def collect_options() -> dict[str, Any]:
            snapshot = weights_of(snapshots.sample(self._rng)) if settings.snapshot_share else None
            teach = settings.imitation_weight(run.spent) > 0 or settings.demonstrations > 0
            return {"snapshot": snapshot, "teach": teach}

        for minibatches, counts in self._pipeline.rollouts(run, collect_options, interleave=True):
            metrics = update(self.network, self._optimiser, minibatches, settings, run.spent)
            snapshots.advance(run.steps, run.steps + counts["steps"])
            yield metrics | count_rollout(run, counts)

    def tensors(self) -> dict[str, Mapping[str, Tensor]]:
        """The optimiser's state and the snapshots."""
        return {"optimiser": self._optimiser.state(), "pool": self._snapshots.state()}
