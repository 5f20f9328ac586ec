# Not compiled: a compiled class cannot inherit from `Agent`.
"""The heuristic behind the `Agent` interface."""

from typing import Any, SupportsIndex

from agents.heuristic.dispatch import choose
from agents.heuristic.evaluation.evaluator import Evaluator
from agents.heuristic.squads import dispatch as squad_pilot
from agents.heuristic.weights import Weights
from hydra_env.core.agent import Agent
from hydra_env.core.errors import ConfigError, IllegalMove
from hydra_env.core.game import Game
from hydra_env.engine.game import MagicGame
from hydra_env.squads.game import SquadGame


class HeuristicAgent(Agent):
    """Plays Magic and the squad game from the cards' data and what its seat may know.

    It makes the same move whenever it sees the same things, so `seed` changes nothing.
    """

    def __init__(self, seed: SupportsIndex | None = None) -> None:
        self._evaluator = Evaluator(Weights())

    def act(self, game: Game) -> int:
        """The move that it judges best."""
        if not isinstance(game, (MagicGame, SquadGame)):
            raise ConfigError(f"the heuristic agent cannot play a {type(game).__name__}")
        if game.is_over:
            raise IllegalMove("no action is legal: the game is over")
        if isinstance(game, SquadGame):
            return squad_pilot.choose(game.state)
        return choose(game.state, self._evaluator)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_judge": None}  # it is only a cache

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _evaluator=Evaluator(Weights()))
