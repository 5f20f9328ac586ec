"""Playing a rollout, and turning the learner's decisions in it into minibatches."""

from dataclasses import dataclass
from typing import Final

import numpy as np
import torch
from numpy.typing import NDArray

from agents.network.auxiliary_inputs import AuxiliaryInputs
from agents.network.model import Network
from agents.network.packing import Indices, PackedBatch, pack
from training.ppo.league import League, sample
from training.ppo.trajectories import Trajectories
from training.run.settings import PPOSettings

NO_ADVICE: Final = -1


@dataclass(frozen=True)
class Minibatch:
    """Decisions, with what was done in each and how it turned out."""

    packed: PackedBatch
    choices: Indices  # as ranks among the options
    advice: Indices  # the teacher's choices, or `NO_ADVICE`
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
        """Several workers' rollouts as one, with their minibatches in turns."""
        numbered = [each for part in parts for each in enumerate(part.minibatches)]
        return Rollout(
            [minibatch for _, minibatch in sorted(numbered, key=lambda each: each[0])],
            sum(part.steps for part in parts),
            sum(part.games for part in parts),
            sum(part.truncated for part in parts),
        )


class SelfPlay:
    """A league's games, which run on from one rollout to the next."""

    def __init__(self, league: League, settings: PPOSettings, seed: int) -> None:
        self.league, self._settings = league, settings
        self._rng = np.random.default_rng(seed)
        games = league.games
        self._trajectories = Trajectories(len(games.players), games.num_players, settings.horizon)
        fields = [
            ("observation", np.int16, games.layout.size),
            ("mask", np.int8, games.layout.num_actions),
            *[(name, np.intp) for name in ("choice", "hint", "advice")],
            ("log_probability", np.float32),
        ]
        self._open = np.zeros(0, np.dtype(fields, align=True))
        self._previews = np.full(self._trajectories.capacity, None)  # one for each decision

    @torch.inference_mode()
    def play(self, network: Network, horizon: int, advised: bool) -> Rollout:
        """Play on for `horizon` of the learner's decisions a game. `advised` asks the teacher."""
        league, games = self.league, self.league.games
        decisions = np.empty(self._trajectories.capacity, self._open.dtype)
        decisions[: len(self._open)] = self._open
        left = steps = horizon * len(games.players)
        ended = truncated = 0
        while left:
            slots = league.waiting()[:left]
            league.step(slots, self._decide(network, slots, advised, decisions))
            self._trajectories.finish(games.done, games.returns)
            left -= len(slots)
            ended += int(games.done.sum())
            truncated += int(games.truncated.sum())
        minibatches = self._minibatches(decisions, network.shape.hinted)
        still_open = self._trajectories.restart()
        self._open = decisions[still_open]
        self._previews[: len(self._open)] = self._previews[still_open]
        return Rollout(minibatches, steps, ended, truncated)

    def _decide(
        self, network: Network, slots: Indices, advised: bool, decisions: NDArray[np.void]
    ) -> Indices:
        """The learner's actions in these games, which are noted in `decisions`."""
        if not len(slots):
            return slots
        games = self.league.games
        observations, masks = games.observations[slots], games.masks[slots]
        hints, previews = self.league.briefing(slots)
        packed = pack(observations, masks, games.layout, games.card_features, hints, previews)
        log_policy, values, *_ = (each.numpy() for each in network(packed))
        choices = sample(log_policy, self._rng)

        places = self._trajectories.decide(slots, games.players[slots], values)
        block, self._previews[places] = decisions[places], previews or None
        block["observation"], block["mask"], block["choice"] = observations, masks, choices
        block["hint"] = NO_ADVICE if hints is None else hints
        block["advice"] = _ranks(self.league.advice(slots), masks) if advised else NO_ADVICE
        block["log_probability"] = log_policy[np.arange(len(slots)), choices]
        return packed.actions.take(packed.first_options + choices)

    def _minibatches(self, decisions: NDArray[np.void], hinted: bool) -> list[Minibatch]:
        settings, games = self._settings, self.league.games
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
            observations, masks, choices, hints, advice, log_probabilities = (
                decisions[name][closed[part]] for name in decisions.dtype.names or ()
            )
            briefing = (
                AuxiliaryInputs(hints, [*self._previews[closed[part]]])
                if hinted
                else AuxiliaryInputs()
            )
            packed = pack(observations, masks, games.layout, games.card_features, *briefing)
            minibatches.append(
                Minibatch(
                    packed, choices, advice, log_probabilities, advantages[part], targets[part]
                )
            )
        return minibatches


def _ranks(actions: Indices, masks: NDArray[np.int8]) -> Indices:
    ranks: Indices = (masks * (np.arange(masks.shape[1]) < actions[:, None])).sum(axis=1)
    return ranks
