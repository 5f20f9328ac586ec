"""Who plays against the learner: itself, its own snapshots, or a rival agent."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Final

import numpy as np
from numpy.typing import NDArray

import agents
from agents.network.evaluator import NetworkEvaluator
from agents.network.inputs.positions import Indices, Positions
from agents.network.model import Network
from hydra_env.core.agent import Agent, is_bundled, overrides
from hydra_env.core.errors import IllegalMove
from hydra_env.core.game import Game
from hydra_env.envs.opponents import Opponents
from hydra_env.games.sides import sides_of
from training.agent_errors import blaming_agent
from training.run.games import Games
from training.run.settings import SelfPlaySettings

# Of a demonstration's decisions. A value learns more from many games than from all of a few.
_STUDIED_SHARE: Final = 0.125


class League:
    """A batch in which some games have an opponent on every side but one, chosen at random.

    In the others, and in any cooperative game, the learner has all the seats. `rival` and `teacher`
    are names of agents, or empty. In a *demonstration* the teacher makes the learner's moves.
    """

    def __init__(
        self,
        rules: Game,
        size: int,
        network: Network,
        settings: SelfPlaySettings,
        rival: str,
        teacher: str,
        seed: int,
    ) -> None:
        with blaming_agent(teacher):
            self._teacher = agents.load(teacher, seed) if teacher else None
        self.games = Games(rules, size, seed)
        self._rng = np.random.default_rng([seed, 1])
        self._teacher_name, self._rival_name = teacher, rival
        self._teacher_copies: dict[int, dict[int, Agent]] = {}
        self._snapshots_positions = Positions(network.vocabulary)
        self._snapshot: NetworkEvaluator | None = None

        self._num_actions = rules.layout.num_actions
        self._sides = np.array(sides_of(rules))
        quantiles = (np.arange(size) + 0.5) / size
        opposed = self._sides.any()
        self._with_rival = opposed & (quantiles < settings.rival_share)
        self._with_snapshot = opposed & (quantiles > 1 - settings.snapshot_share)
        self._with_snapshot &= ~self._with_rival
        self._opposed = self._with_rival | self._with_snapshot
        self._demonstrated = self._rng.permutation(quantiles) < settings.demonstrations
        self._skipped = np.zeros(size, bool)  # the teacher moves, and nothing is learnt from it
        self._learners = self._rng.integers(rules.num_players, size=size)  # one of its seats
        with blaming_agent(rival):
            self._rival = Opponents(rules, size, rival, None) if self._with_rival.any() else None
            if self._rival:
                self._rival.reseed({at: int(self._rng.integers(1 << 62)) for at in range(size)})

    def use_snapshot(self, network: Network) -> None:
        """The snapshot plays by a network's present weights, until it is dropped."""
        self._snapshot = NetworkEvaluator(network, self._snapshots_positions)

    def drop_snapshot(self) -> None:
        """Free its memory between rollouts, since a worker may have a league for many rule sets."""
        if self._snapshot is not None:
            self._snapshots_positions.keep(np.zeros(0, np.intp))
        self._snapshot = None

    def learner_slots(self) -> Indices:
        """The games in which the learner is to decide."""
        return np.flatnonzero(~self._opponents_turn() & ~self._skipped)

    def bystanders(self, slots: Indices, share: float) -> tuple[Indices, Indices]:
        """A share of these games at random, and in each a learner's seat that is not to decide."""
        seats = self.games.num_players
        slots = slots[self._rng.random(len(slots)) < share * (seats > 1)]
        places = 1 + self._rng.integers(max(seats - 1, 1), size=len(slots))
        others = (self.games.players[slots] + places) % seats
        is_own = ~self._opposed[slots] | (self._sides[others] == self._sides[self._learners[slots]])
        return slots[is_own], others[is_own]

    def add_positions(self, positions: Positions, slots: Indices, seats: Indices) -> range:
        """Add each of these games to a store, as a seat and the critic see it."""
        return positions.add(self.games.at(slots), seats.tolist(), for_critic=True)

    def is_demonstrated(self, slots: Indices) -> NDArray[np.bool_]:
        """Whether the teacher's move is the one to make in each of these games."""
        return self._demonstrated[slots]

    def ask_teacher(self, slots: Indices) -> Indices:
        """The teacher's action in each of these games."""
        assert self._teacher is not None
        games = self.games.at(slots)
        if not is_bundled(self._teacher):
            games = [game.determinize(self._rng.integers(1 << 62)) for game in games]
        with blaming_agent(self._teacher_name):
            if overrides(self._teacher, "start"):
                pairs = zip(slots.tolist(), games, strict=True)
                answers = [self._teacher_for(at, game).act(game) for at, game in pairs]
            else:
                answers = self._teacher.act_batch(games)
            return self._checked(answers, slots, self._teacher_name)

    def step(self, slots: Indices, actions: Indices) -> None:
        """Make the learner's moves in these games, and a move wherever another is to act."""
        moves = np.full(len(self.games.all), -1)
        moves[slots] = actions
        theirs = self._opponents_turn()
        if self._rival and len(at := np.flatnonzero(theirs & self._with_rival)):
            with blaming_agent(self._rival_name):
                answers = self._rival.answers(self.games.all, self._learners.tolist(), at.tolist())
                moves[at] = self._checked(answers, at, self._rival_name)
        if len(at := np.flatnonzero(theirs & self._with_snapshot)):
            assert self._snapshot is not None
            judged = self._snapshot(self.games.at(at))
            _, moves[at] = judged.options.sample(judged.log_policy, self._rng)
        if len(at := np.flatnonzero(self._skipped & ~theirs)):
            moves[at] = self.ask_teacher(at)
        self.games.step(moves)
        if self._demonstrated.any():
            self._skipped = self._demonstrated & (self._rng.random(len(moves)) >= _STUDIED_SHARE)
        for slot in np.flatnonzero(self.games.done).tolist():
            self._learners[slot] = self._rng.integers(len(self._sides))
            self._teacher_copies.pop(slot, None)
            if self._rival:
                self._rival.begin(slot)

    def _teacher_for(self, slot: int, game: Game) -> Agent:
        """A teacher that remembers things needs a copy for each seat of each game."""
        assert self._teacher is not None
        copies = self._teacher_copies.setdefault(slot, {})
        if game.player not in copies:
            copies[game.player] = deepcopy(self._teacher)
            copies[game.player].start(game, game.player)
        return copies[game.player]

    def _opponents_turn(self) -> NDArray[np.bool_]:
        theirs = np.not_equal(self._sides[self.games.players], self._sides[self._learners])
        return np.asarray(theirs & self._opposed)

    def _checked(self, answers: Sequence[int], slots: Indices, agent: str) -> Indices:
        actions = np.asarray(answers)
        if actions.shape == slots.shape and actions.dtype.kind in "iu":
            within = actions.min() >= 0 and actions.max() < self._num_actions
            moves = zip(self.games.at(slots), actions.tolist(), strict=True)
            if within and all(game._is_legal(action) for game, action in moves):
                return actions.astype(np.intp)
        raise IllegalMove(f"the agent {agent!r} broke the rules: it chose an illegal action")
