"""Rolling the lines of one decision forward, side by side, with the network in every seat."""

from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np

from agents.heuristic import HeuristicAgent
from agents.heuristic.evaluation.deadline import Deadline
from agents.network.evaluator import Judgement, NetworkEvaluator
from agents.search.rollouts import determinization, result_of, step_one_game
from agents.search.sequences import question_of
from hydra_env.core import actions, questions
from hydra_env.core.game import Game
from hydra_env.core.layout import ROW_WIDTH, RULES_WIDTH, DecisionField
from hydra_env.core.writer import get
from hydra_env.games.sides import sides_of

_MOST_DECISIONS: Final = 60  # for each turn of a rollout; it is then judged where it stands
_DISCOUNT: Final = 0.95  # for each turn, so that a win now beats a position that is as good as won


class Choice(NamedTuple):
    """A decision's legal actions, from the network's favourite down."""

    actions: list[int]
    doubts: list[float]  # how far each one's logit is below the favourite's

    @classmethod
    def of(cls, judged: Judgement, at: int) -> "Choice":
        """That of one of the judged positions."""
        start, end = judged.options.starts[at : at + 2].tolist()
        logits = judged.log_policy[at, : end - start].tolist()
        legal = judged.options.actions[start:end].tolist()
        order = sorted(range(end - start), key=logits.__getitem__, reverse=True)
        return cls([legal[it] for it in order], [logits[order[0]] - logits[it] for it in order])


class Line(NamedTuple):
    """A way to play the rest of this turn: a first move, and then the network's with exceptions.

    A departure belongs to an observation, so a line never acts on what its seat could not see.
    """

    first: int
    departures: dict[bytes, int]
    doubt: float  # the sum of those of its moves
    holds_back: bool = False  # whether it passes whenever it has priority


class Ending(NamedTuple):
    """Where a line led in one deal."""

    value: float
    observations: list[bytes]  # of the seat's decisions in this turn, after the last departure


class _Rollout:
    __slots__ = ("decisions", "game", "line", "observations", "turn", "turns")

    def __init__(self, deal: Game, line: Line) -> None:
        self.game, self.line, self.turn = deal.clone(), line, deal.turn
        self.turns = self.decisions = 0  # that have begun, and that have been made
        self.observations: list[bytes] = []
        self.step(line.first)

    def step(self, action: int) -> None:
        game = self.game
        step_one_game(game, action)
        self.decisions += 1
        if game.turn != self.turn:  # a subgame counts its turns afresh
            self.turns += max(game.turn - self.turn, 1)
            self.turn = game.turn


class Rollouts:
    """Those of one decision. Each seat plays from its own knowledge, and the critic sees all hands.

    The deciding seat meets the same observations in many deals and lines. Within this turn the
    network judges each only once, and `choices` keeps its answers.
    """

    def __init__(
        self, evaluator: NetworkEvaluator, game: Game, seed: int, deadline: Deadline
    ) -> None:
        self.choices: dict[bytes, Choice] = {}
        self.has_priority = question_of(game) == questions.PRIORITY
        self._evaluator, self._game, self._seed, self._deadline = evaluator, game, seed, deadline
        self._seat, self._sides = game.player, sides_of(game)
        self._heuristic = HeuristicAgent() if evaluator.shape.hinted else None
        self._deals: dict[int, Game] = {}
        self._observation = bytearray(2 * game.layout.size)
        self._rows_start = game.layout.rows_start

    def play(self, lines: Sequence[Line], deals: range, turns: int) -> list[list[Ending]]:
        """Each line's ending in each of some numbered deals, once `turns` more turns have begun.

        It raises `CutShort` at the deadline.
        """
        self._deals = {
            at: self._deals.get(at) or determinization(self._game, self._seed, at) for at in deals
        }
        running = rollouts = [_Rollout(self._deals[at], line) for line in lines for at in deals]
        while running := [each for each in running if self._needs_network(each, turns)]:
            self._deadline.check()
            self._step(running)
        endings = list(
            map(Ending, self._values(rollouts, turns), (it.observations for it in rollouts))
        )
        return [endings[at : at + len(deals)] for at in range(0, len(endings), len(deals))]

    def _needs_network(self, rollout: _Rollout, turns: int) -> bool:
        """Make the moves that are known already, and say whether it then has further to go."""
        game = rollout.game
        while not game.is_over and rollout.turns < turns:
            if rollout.decisions >= turns * _MOST_DECISIONS:
                break
            if not self._is_own(rollout):
                return True
            if rollout.line.holds_back and question_of(game) == questions.PRIORITY:
                rollout.step(actions.PASS)
                continue
            seen = self._observe(game)
            if (action := rollout.line.departures.get(seen)) is not None:
                rollout.observations = []
            else:
                rollout.observations.append(seen)
                action = self.choices[seen].actions[0] if seen in self.choices else None
            if action is None or not game._is_legal(action):
                rollout.observations[-1:] = [seen]
                return True
            rollout.step(action)
        return False

    def _is_own(self, rollout: _Rollout) -> bool:
        return not rollout.turns and rollout.game.player == self._seat

    def _observe(self, game: Game) -> bytes:
        game._write_observation(self._seat, self._observation, 0)
        rows = get(self._observation, 2 * RULES_WIDTH, DecisionField.ROWS)
        return bytes(self._observation[: 2 * (self._rows_start + rows * ROW_WIDTH)])

    def _step(self, rollouts: list[_Rollout]) -> None:
        """Make the network's move in each. Those that share an observation are judged as one."""
        keys = [each.observations[-1] if self._is_own(each) else each for each in rollouts]
        games = {key: each.game for key, each in zip(keys, rollouts, strict=True)}
        shown = list(games.values())
        hints = np.array(self._heuristic.act_batch(shown)) if self._heuristic else None
        judged = self._evaluator(shown, hints)
        favourites = judged.options.actions[
            judged.options.starts[:-1] + judged.log_policy.argmax(1)
        ]
        moves = dict(zip(games, favourites.tolist(), strict=True))
        for at, key in enumerate(games):
            if isinstance(key, bytes):
                self.choices[key] = Choice.of(judged, at)
        for key, rollout in zip(keys, rollouts, strict=True):
            game = rollout.game
            rollout.step(moves[key] if game._is_legal(moves[key]) else game.legal_actions()[0])

    def _values(self, rollouts: list[_Rollout], turns: int) -> list[float]:
        estimates = iter(self._estimates([it for it in rollouts if not it.game.is_over], turns))
        return [
            result_of(each.game, self._seat) * _DISCOUNT ** min(each.turns, turns)
            if each.game.is_over
            else next(estimates) * _DISCOUNT**turns
            for each in rollouts
        ]

    def _estimates(self, rollouts: list[_Rollout], turns: int) -> list[float]:
        """With two sides the critic is asked about the seat that decides, which it knows best.

        The critic has learnt only the starts of turns, so elsewhere the seat's own value is used.
        """
        if not rollouts:
            return []
        sides, games = self._sides, [each.game for each in rollouts]
        seats = [game.player if max(sides) < 2 else self._seat for game in games]
        judged = self._evaluator(games, seats=seats, for_critic=True, with_options=False)
        signs = [1 if sides[each] == sides[self._seat] else -1 for each in seats]
        has_arrived = [each.turns >= turns for each in rollouts]
        values = np.where(has_arrived, judged.critic_values, judged.values.clip(-1, 1))
        estimates: list[float] = (values * signs).tolist()
        return estimates
