# Not compiled: a compiled class cannot inherit from `Agent`.
"""The heuristic behind the `Agent` interface."""

from typing import SupportsIndex

from agents.heuristic.dispatch import heuristic_move
from agents.heuristic.evaluation.evaluator import Evaluator
from hydra_env.core.agent import Agent
from hydra_env.core.errors import ConfigError, IllegalMove
from hydra_env.core.game import Game
from hydra_env.engine.game import MagicGame
from hydra_env.squads.game import SquadGame


def check_playable(game: Game, agent_name: str) -> None:
    """Refuse a game in which the heuristic has no move: one that is over, or of a foreign class."""
    if not isinstance(game, MagicGame | SquadGame):
        raise ConfigError(f"the {agent_name} agent cannot play a {type(game).__name__}")
    if game.is_over:
        raise IllegalMove("no action is legal: the game is over")


class HeuristicAgent(Agent):
    """Plays Magic and the squad game from the cards' data and what its seat may know.

    It makes the same move whenever it sees the same things, so `seed` changes nothing.
    """

    def __init__(self, seed: SupportsIndex | None = None) -> None:
        self._evaluator = Evaluator()

    def act(self, game: Game) -> int:
        """The move that it values most."""
        check_playable(game, "heuristic")
        return heuristic_move(game, self._evaluator)
