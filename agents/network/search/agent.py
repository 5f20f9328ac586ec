"""A network that looks ahead, as an `Agent`."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Final, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from agents.heuristic.evaluation.deadline import CutShort, Deadline
from agents.network.agent import NetworkAgent
from agents.network.evaluator import NetworkEvaluator
from agents.network.search.effort import Effort
from agents.network.search.lines import LineFinder, first_moves
from agents.network.search.rollouts import Choice, Line, Rollouts
from agents.search.budgets import SearchBudget
from agents.search.crowding import Crowding
from agents.search.elimination import successive_elimination
from hydra_env.core.game import Game
from hydra_env.core.rng import to_seed

QUICK: Final = SearchBudget(simulations=96)
"""The budget of `trained`, and of a run of `probe`."""
THOROUGH: Final = SearchBudget(simulations=3000)
"""That of `trained+search` and `RUN+search`."""

_SIMULATIONS_A_DEAL: Final = 200  # for each further deal in which lines are found
_MOST_DEALS: Final = 4
_TURNS: Final = 2  # that begin in a rollout, when lines are compared
_REACH_POWER: Final = 0.2  # so 32 times the budget of `trained` has twice its reach
_MOVES_SHARE: Final = 0.25  # of the simulations, at most, for trying first moves
_FORKS_SHARE: Final = 0.15  # and for longer lines
_GAMBLE_SAMPLES: Final = 8  # that there must be room for, for each move of a gamble
_GAMBLE_DOUBT: Final = 0.3  # a gamble's move is tried if its doubt is within this × √simulations


class SearchingAgent(NetworkAgent):
    """Finds a few lines to the end of this turn, and compares the best in longer rollouts.

    With a budget in simulations, its move follows from its seed and what its seat may know.
    """

    def __init__(
        self,
        networks: Callable[[Game], NetworkEvaluator],
        seed: SupportsIndex | None = None,
        budget: SearchBudget = QUICK,
    ) -> None:
        self._seed, self._budget = to_seed(seed), budget
        super().__init__(networks, self._seed)

    def act(self, game: Game) -> int:
        """The first move of the line that does best."""
        began, deadline = time.perf_counter(), Deadline()
        judged = self._judge([game])
        choice = Choice.of(judged, 0)
        if len(choice.actions) == 1 or Crowding(game).crowd:
            return choice.actions[0]
        deadline.at = began + self._budget.seconds if self._budget.seconds else 0.0
        rollouts = Rollouts(self._evaluator_for(game), game, self._seed, deadline)
        try:
            effort = Effort.of(game, float(judged.values[0]))
            return self._search(rollouts, choice, effort, began).first
        except CutShort:
            return choice.actions[0]

    def act_batch(self, games: Sequence[Game]) -> list[int]:
        """An action for each game."""
        return [self.act(game) for game in games]

    def policy(self, game: Game) -> NDArray[np.float32]:
        """1 for the move that it makes. All 0 once the game is over.

        Unsharpened, it is the network's, in which that move has changed places with the favourite.
        """
        policy = super().policy(game)
        if not game.is_over:
            chosen, favourite = self.act(game), int(policy.argmax())
            if self._temperature < 1:
                policy[:], policy[favourite] = 0, 1
            policy[[chosen, favourite]] = policy[[favourite, chosen]]
        return policy

    def _search(self, rollouts: Rollouts, choice: Choice, effort: Effort, began: float) -> Line:
        size = int(self._budget.size * effort.share)
        deals = range(min(1 + size // _SIMULATIONS_A_DEAL, _MOST_DEALS))
        finder = LineFinder(rollouts, deals, max(self._budget.size / QUICK.size, 1) ** _REACH_POWER)
        compare = partial(self._compare, rollouts, finder.price_of, began)
        if effort.is_gamble:
            lines = first_moves(choice, max(size // _GAMBLE_SAMPLES, 2))
            close = [each for each in lines if each.doubt <= _GAMBLE_DOUBT * size**0.5]
            return compare(close, size)
        finder.try_moves(choice, int(_MOVES_SHARE * size))
        finder.try_forks(int(_FORKS_SHARE * size))
        left = size - finder.simulations
        try:
            return compare(finder.contenders(max(left // 2, 2)), left)
        except CutShort:
            return finder.best()

    def _compare(
        self,
        rollouts: Rollouts,
        price_of: Callable[[Line], float],
        began: float,
        lines: list[Line],
        most: int,
    ) -> Line:
        """The best line in fresh deals. The first is kept unless another proves better."""
        if len(lines) == 1:
            return lines[0]
        budget = self._budget
        if budget.simulations:
            budget = replace(budget, simulations=max(most, len(lines)))

        def simulate(chosen: list[int], first: int, samples: int) -> NDArray[np.float32]:
            compared = [lines[at] for at in chosen]
            fresh = range(_MOST_DEALS + first, _MOST_DEALS + first + samples)
            endings = rollouts.play(compared, fresh, _TURNS)
            values = np.array([[each.value for each in own] for own in endings], np.float32)
            return values.T - np.array([price_of(line) for line in compared], np.float32)

        return lines[successive_elimination(simulate, len(lines), budget, began)[0]]
