"""A network that looks ahead, as an `Agent`."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Final, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from agents.heuristic.evaluation.deadline import CutShort, Deadline
from agents.network.agent import NetworkAgent
from agents.network.evaluator import NetworkEvaluator
from agents.network.search.lines import LineFinder, price_of
from agents.network.search.rollouts import Choice, Line, Rollouts
from agents.search.budgets import SearchBudget
from agents.search.crowding import Crowding
from agents.search.elimination import successive_elimination
from hydra_env.core.game import Game
from hydra_env.core.rng import to_seed

QUICK: Final = SearchBudget(simulations=48)
"""The budget of `trained`, and of a run of `probe`."""
THOROUGH: Final = SearchBudget(simulations=600)
"""That of `trained+search` and `RUN+search`."""

_DEALS: Final = 2  # in which lines are found, and one more for each `_LARGE` simulations
_MOST_DEALS: Final = 4
_LARGE: Final = 300  # simulations, from which a rollout is also a turn longer
_TURNS: Final = 2  # that begin in a rollout, when lines are compared
_MOVES_SHARE: Final = 0.4  # of the budget, at most, for trying first moves
_FORKS_SHARE: Final = 0.2  # and for longer lines, in an even game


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
            return self._search(rollouts, choice, float(judged.values[0]), began)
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

    def _search(self, rollouts: Rollouts, choice: Choice, value: float, began: float) -> int:
        budget, size = self._budget, self._budget.size
        deals = range(min(_DEALS + size // _LARGE, _MOST_DEALS))
        finder = LineFinder(rollouts, deals)
        finder.try_moves(choice, max(int(_MOVES_SHARE * size) // len(deals), 2))
        stakes = 1 - min(value * value, 0.75)
        finder.try_forks(int(_FORKS_SHARE * stakes * size) // len(deals))
        lines = finder.contenders()
        if budget.simulations:
            budget = replace(budget, simulations=size - finder.simulations)
        if len(lines) == 1 or (not budget.seconds and budget.simulations < len(lines)):
            return finder.best_move() if len(lines) > 1 else lines[0].first
        turns = _TURNS + (size >= _LARGE)

        def simulate(chosen: list[int], first: int, samples: int) -> NDArray[np.float32]:
            compared: list[Line] = [lines[at] for at in chosen]
            fresh = range(deals.stop + first, deals.stop + first + samples)
            endings = rollouts.play(compared, fresh, turns)
            values = np.array([[each.value for each in own] for own in endings], np.float32)
            return values.T - np.array([price_of(line) for line in compared], np.float32)

        try:
            return lines[successive_elimination(simulate, len(lines), budget, began)[0]].first
        except CutShort:
            return finder.best_move()
