# Not compiled: a compiled class cannot inherit from `Agent`.
"""The search behind the `Agent` interface."""

import time
from dataclasses import replace
from typing import Final, SupportsIndex

from agents.heuristic.agent import check_playable
from agents.heuristic.dispatch import heuristic_move
from agents.heuristic.evaluation.deadline import CutShort
from agents.heuristic.evaluation.evaluator import Evaluator
from agents.search.budgets import DEFAULT_BUDGET, SearchBudget
from agents.search.crowding import Crowding
from agents.search.elimination import successive_elimination
from agents.search.leaf_values import values_of
from agents.search.rollouts import TO_THE_END, determinization, result_of, roll_out
from agents.search.sequences import alternatives, candidate_sequences
from agents.search.value_model import ATTACKING_DECKS_WEIGHTS, Floats, bundled
from hydra_env.core import questions
from hydra_env.core.agent import Agent
from hydra_env.core.game import Game
from hydra_env.core.rng import to_seed
from hydra_env.engine.game import MagicGame

_TURNS: Final = 3  # that begin in a rollout. A squad game, which has no value model, is played out
_SIMULATIONS_A_SEQUENCE: Final = 8
_FEWEST: Final = 12  # simulations, on the most crowded board or with the most trials
_SIMULATIONS_A_MOVE: Final = 4  # at least, on a crowded board
_USUAL_ENDINGS: Final = 50  # of the trials in one rollout, beyond which the budget shrinks
_LEAST_FOR_PICKS: Final = 1000  # simulations: one of a starting hand's picks costs as much as 20
_PICKS: Final = (questions.PICK, questions.PEEK, questions.END_PICKING)


class SearchAgent(Agent):
    """Tries its moves in determinizations of the game, and lets the heuristic play on from there.

    With a budget in simulations, its move follows from its seed and what its seat may know.
    """

    def __init__(
        self, seed: SupportsIndex | None = None, budget: SearchBudget = DEFAULT_BUDGET
    ) -> None:
        self._seed, self._budget = to_seed(seed), budget
        self._evaluator = Evaluator()
        if budget.seconds:  # or the first decision would spend its time on reading a value model
            bundled()
            bundled(ATTACKING_DECKS_WEIGHTS)

    def act(self, game: Game) -> int:
        """The move that does best."""
        began = time.perf_counter()
        moves = self._moves(game)
        try:
            return moves[0] if len(moves) == 1 else self._search(game, moves, began)[0]
        except CutShort:
            return moves[0]

    def value(self, game: Game) -> float:
        """The mean value of the best move's rollouts. In a series, for the game on the table.

        If no rollout can be finished, it is the value of the position as it stands.
        """
        if game.is_over:
            return result_of(game, game.player)
        began = time.perf_counter()
        try:
            return self._search(game, self._moves(game), began)[1]
        except CutShort:
            leaf = determinization(game, self._seed, 0)
            turns = 0 if isinstance(game, MagicGame) else TO_THE_END
            leaf = roll_out(leaf, [], self._evaluator, turns)
            return float(values_of([leaf], game.player, self._evaluator)[0])

    def _moves(self, game: Game) -> list[int]:
        """The moves to try. The first is the heuristic's, which the others must beat."""
        check_playable(game, "search")
        intended = heuristic_move(game, self._evaluator)
        if self._budget.size < _LEAST_FOR_PICKS and _is_picking(game):
            return [intended]
        return [intended, *alternatives(game, intended)]

    def _search(self, game: Game, moves: list[int], began: float) -> tuple[int, float]:
        """The best of the moves, and its value. Raises `CutShort` if no round can be finished."""
        deadline = self._evaluator.deadline
        deadline.at = began + self._budget.seconds if self._budget.seconds else 0.0
        self._evaluator.effort.is_brief = True
        try:
            return self._compare(game, moves, began)
        finally:
            deadline.at = 0.0
            self._evaluator.effort.is_brief = False

    def _affordable(self, game: Game, move: int, simulations: int) -> int:
        """So many simulations, or fewer if a first one has many of the heuristic's trials."""
        evaluator = self._evaluator
        if not isinstance(game, MagicGame) or evaluator.is_all_sketched(game.state.rules):
            return simulations
        before = evaluator.effort.endings
        roll_out(determinization(game, self._seed, 0), [move], evaluator, _TURNS)
        endings = max(evaluator.effort.endings - before, _USUAL_ENDINGS)
        return max(simulations * _USUAL_ENDINGS // endings, min(simulations, _FEWEST))

    def _compare(self, game: Game, moves: list[int], began: float) -> tuple[int, float]:
        seed, evaluator, budget = self._seed, self._evaluator, self._budget
        crowding = Crowding(game)
        if crowding.crowd and budget.simulations:
            budget = replace(budget, simulations=crowding.scaled(budget.simulations, _FEWEST))
            moves = moves[: max(budget.simulations // _SIMULATIONS_A_MOVE, 2)]
        elif budget.simulations:
            budget = replace(
                budget, simulations=self._affordable(game, moves[0], budget.simulations)
            )
            moves = moves[: max(budget.size, 2)] if budget != self._budget else moves
        most = max(min(len(moves), budget.size), budget.size // _SIMULATIONS_A_SEQUENCE)
        sequences = candidate_sequences(determinization(game, seed, 0), moves, evaluator, most)
        turns = _TURNS if isinstance(game, MagicGame) else TO_THE_END

        def simulate(chosen: list[int], first: int, samples: int) -> Floats:
            deals = (determinization(game, seed, first + at) for at in range(samples))
            tried = [sequences[at] for at in chosen]
            leaves = [
                roll_out(deal, each, evaluator, turns, crowding.priorities)
                for deal in deals
                for each in tried
            ]
            return values_of(leaves, game.player, evaluator).reshape(samples, -1)

        best, value = successive_elimination(simulate, len(sequences), budget, began)
        return sequences[best][0], value


def _is_picking(game: Game) -> bool:
    """Whether a starting hand is being picked card by card."""
    return isinstance(game, MagicGame) and not game.turn and game.state.question in _PICKS
