# Not compiled: a compiled class cannot inherit from `Agent`.
"""The search behind the `Agent` interface."""

import time
from typing import Any, Final, SupportsIndex

from agents.heuristic.evaluation.evaluator import Evaluator
from agents.heuristic.weights import Weights
from agents.search.elimination import SearchBudget, race
from agents.search.leaf_values import Guide, values_of
from agents.search.rollouts import TO_THE_END, Rollouts, heuristic_move, result_of
from agents.search.sequences import lines_after
from agents.search.value_model import Floats
from hydra_env.core import actions, questions
from hydra_env.core.agent import Agent
from hydra_env.core.errors import ConfigError, IllegalMove
from hydra_env.core.game import Game
from hydra_env.core.rng import Rng, to_seed
from hydra_env.engine.game import MagicGame
from hydra_env.squads.game import SquadGame

USUAL_BUDGET: Final = SearchBudget(simulations=100)

_TURNS: Final = 3  # that begin in a rollout of Magic
_SIMULATIONS_A_LINE: Final = 8
_LEAST_FOR_PICKS: Final = 1000  # simulations: one of a starting hand's picks costs as much as 20
_PICKS: Final = (questions.PICK, questions.PEEK, questions.END_PICKING)
_UNLIKELY: Final = 0.005  # a move to which the guide gives less is not tried


class SearchAgent(Agent):
    """Tries its moves in worlds dealt by `determinize`, and lets the heuristic play on from there.

    With a budget in simulations, its move follows from its seed and what its seat may know.
    """

    def __init__(
        self,
        seed: SupportsIndex | None = None,
        budget: SearchBudget = USUAL_BUDGET,
        guide: Guide | None = None,
    ) -> None:
        self._seed, self._budget, self._guide = to_seed(seed), budget, guide
        self._judge = Evaluator(Weights())

    def act(self, game: Game) -> int:
        """The move that does best."""
        began = time.perf_counter()
        moves = self._moves(game)
        return moves[0] if len(moves) == 1 else self._search(game, moves, began)[0]

    def value(self, game: Game) -> float:
        """The mean value of the best move's rollouts. In a series, for the game on the table."""
        if game.is_over:
            return result_of(game, game.player)
        began = time.perf_counter()
        return self._search(game, self._moves(game), began)[1]

    def _moves(self, game: Game) -> list[int]:
        """The moves to try. The first is the one to make unless another proves better."""
        if not isinstance(game, MagicGame | SquadGame):
            raise ConfigError(f"the search agent cannot play a {type(game).__name__}")
        if game.is_over:
            raise IllegalMove("no action is legal: the game is over")
        meant = heuristic_move(game, self._judge)
        # After `more` the heuristic would only page back to the move that it meant.
        others = [each for each in game.legal_actions() if each not in (meant, actions.MORE)]
        if self._budget.size < _LEAST_FOR_PICKS and is_picking(game):
            return [meant]
        if self._guide is None or not others:
            return [meant, *others]
        chances = self._guide.policy(game)
        likely = [each for each in others if chances[each] >= _UNLIKELY]
        return sorted([meant, *likely], key=lambda move: -chances[move])

    def _search(self, game: Game, moves: list[int], began: float) -> tuple[int, float]:
        # One seed for the whole turn, so that the picks of one move are judged in the same worlds.
        rollouts = Rollouts(game, self._judge, Rng(self._seed, game.turn).seed())
        size = self._budget.size
        most = max(min(len(moves), size), size // _SIMULATIONS_A_LINE)
        lines = lines_after(rollouts.world(0), moves, self._judge, most)
        turns = _TURNS if isinstance(game, MagicGame) else TO_THE_END

        def trial(chosen: list[int], first: int, worlds: int) -> Floats:
            leaves = rollouts.play([lines[at] for at in chosen], first, worlds, turns)
            values = values_of(leaves, game.player, self._judge, self._guide)
            return values.reshape(worlds, len(chosen))

        best, value = race(trial, len(lines), self._budget, began)
        return lines[best][0], value

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_judge": None}  # it is only a cache

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _judge=Evaluator(Weights()))


def is_picking(game: Game) -> bool:
    """Whether a starting hand is being picked card by card."""
    return isinstance(game, MagicGame) and not game.turn and game.state.question in _PICKS
