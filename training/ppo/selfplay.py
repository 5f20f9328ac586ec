"""Playing a rollout: one network in every seat of a batch of games."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Final, Protocol

import numpy as np
import torch
from numpy.typing import NDArray

from agents.network.model import Network
from agents.network.packing import Packed, pack
from hydra_env.core.layout import Layout
from training.ppo.settings import Settings
from training.ppo.trajectories import Trajectories

Weights = dict[str, NDArray[np.float32]]
NO_ADVICE: Final = -1


class Games(Protocol):
    """What self-play needs of `hydra_env.Batch`."""

    observations: NDArray[np.int16]
    masks: NDArray[np.int8]
    players: NDArray[Any]
    done: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    returns: NDArray[Any]

    @property
    def layout(self) -> Layout:
        """The sizes of the observations and actions."""

    @property
    def card_features(self) -> NDArray[np.float32]:
        """The features of each card number."""

    @property
    def num_players(self) -> int:
        """The number of seats."""

    def step(self, actions: NDArray[Any]) -> None:
        """Make one move in each game."""


@dataclass(frozen=True)
class Order:
    """A rollout to play: `horizon` moves in each game."""

    weights: Weights
    horizon: int
    advised: bool  # whether to ask the teacher what it would do


@dataclass(frozen=True)
class Minibatch:
    """Decisions, with what was done in each and how it turned out."""

    packed: Packed
    choices: NDArray[np.intp]  # as ranks among the options
    advice: NDArray[np.intp]  # the teacher's choices, or `NO_ADVICE`
    log_probabilities: NDArray[np.float32]
    advantages: NDArray[np.float32]
    targets: NDArray[np.float32]


@dataclass(frozen=True)
class Rollout:
    """Experience, shuffled and packed."""

    minibatches: list[Minibatch]
    steps: int
    games: int  # that ended
    truncated: int

    @staticmethod
    def joined(parts: "list[Rollout]") -> "Rollout":
        """Several tables' rollouts as one."""
        return Rollout(
            [minibatch for part in parts for minibatch in part.minibatches],
            sum(part.steps for part in parts),
            sum(part.games for part in parts),
            sum(part.truncated for part in parts),
        )


class SelfPlay:
    """Games that run on from one rollout to the next. `teacher` gives an action for each."""

    def __init__(
        self,
        games: Games,
        network: Network,
        settings: Settings,
        seed: int,
        teacher: Callable[[], Sequence[int]] | None = None,
    ) -> None:
        self._teacher = teacher
        self._games, self._network, self._settings = games, network, settings
        self._rng = np.random.default_rng(seed)
        self._trajectories = Trajectories(len(games.players), games.num_players, settings.horizon)
        capacity = self._trajectories.capacity
        self._observations = np.zeros((capacity, games.layout.size), np.int16)
        self._masks = np.zeros((capacity, games.layout.num_actions), np.int8)
        self._choices = np.zeros(capacity, np.intp)
        self._advice = np.zeros(capacity, np.intp)
        self._log_probabilities = np.zeros(capacity, np.float32)

    @torch.inference_mode()
    def play(self, order: Order) -> Rollout:
        """Play on, with the network choosing every move."""
        self._network.load_state_dict({n: torch.from_numpy(w) for n, w in order.weights.items()})
        games = self._games
        ended = truncated = 0
        for _ in range(order.horizon):
            packed = pack(games.observations, games.masks, games.layout, games.card_features)
            log_policy, values = (each.numpy() for each in self._network(packed))
            choices = (log_policy + self._rng.gumbel(size=log_policy.shape)).argmax(axis=1)

            block = self._trajectories.decide(games.players, values)
            self._observations[block] = games.observations
            self._masks[block] = games.masks
            self._choices[block] = choices
            self._advice[block] = self._teachers_choices() if order.advised else NO_ADVICE
            self._log_probabilities[block] = log_policy[np.arange(packed.size), choices]

            games.step(packed.actions[packed.first_options + choices])
            self._trajectories.finish(games.done, games.returns)
            ended += int(games.done.sum())
            truncated += int(games.truncated.sum())

        minibatches = self._minibatches()
        kept = self._trajectories.restart()
        stores = self._observations, self._masks, self._choices, self._advice
        for store in (*stores, self._log_probabilities):
            store[: len(kept)] = store[kept]
        return Rollout(minibatches, order.horizon * len(games.players), ended, truncated)

    def _teachers_choices(self) -> NDArray[np.intp]:
        assert self._teacher is not None
        masks, actions = self._games.masks, np.array(self._teacher())
        ranks: NDArray[np.intp] = (masks * (np.arange(masks.shape[1]) < actions[:, None])).sum(
            axis=1
        )
        return ranks

    def _minibatches(self) -> list[Minibatch]:
        settings, games = self._settings, self._games
        closed, advantages, targets = self._trajectories.advantages(
            settings.discount, settings.gae_lambda
        )
        if len(closed) < 2:
            return []
        advantages = (advantages - advantages.mean()) / (advantages.std() + 1e-3)
        count = max(1, round(len(closed) / settings.minibatch))
        # One size for all keeps torch's kernels in use; a few decisions come twice to fill it.
        size = -(-len(closed) // (32 * count)) * 32
        minibatches = []
        for part in np.resize(self._rng.permutation(len(closed)), (count, size)):
            at = closed[part]
            packed = pack(
                self._observations[at], self._masks[at], games.layout, games.card_features
            )
            minibatches.append(
                Minibatch(
                    packed,
                    self._choices[at],
                    self._advice[at],
                    self._log_probabilities[at],
                    advantages[part],
                    targets[part],
                )
            )
        return minibatches
