# Not compiled: NumPy does the work.
"""The value of the position in which a rollout stops, to the seat that searches."""

from typing import Final, Protocol

import numpy as np

from agents.heuristic.evaluation.evaluator import Evaluator
from agents.search import value_model
from agents.search.rollouts import result_of
from agents.search.value_model import Floats
from hydra_env.core.game import Game
from hydra_env.engine.game import MagicGame

_GUIDE_SHARE: Final = 0.3  # of a position's value, where the guide has an opinion


class Guide(Protocol):
    """What a search asks of a network."""

    def policy(self, game: Game) -> Floats:
        """The probability of each action."""

    def values(self, games: list[Game]) -> Floats:
        """The return that the deciding seat of each game expects."""


def values_of(leaves: list[Game], seat: int, evaluator: Evaluator, guide: Guide | None) -> Floats:
    """The seat's return from each game that is over, and an estimate of it for the others."""
    values = np.array([result_of(leaf, seat) if leaf.is_over else np.nan for leaf in leaves], "f")
    if unfinished := [leaf for leaf in leaves if not leaf.is_over]:
        estimates = value_model.bundled()(value_model.feature_rows(unfinished, evaluator, seat))
        if guide is not None:
            signs = np.array([_sign(leaf, seat) for leaf in unfinished], "f")
            estimates += _GUIDE_SHARE * signs * (guide.values(unfinished) - signs * estimates)
        values[np.isnan(values)] = estimates
    return values


def _sign(game: Game, seat: int) -> int:
    """1 if the deciding seat's return is also this seat's, -1 if it is its opposite, or else 0."""
    assert isinstance(game, MagicGame)
    teams = game.state.rules.table.teams
    if teams[game.player] == teams[seat]:
        return 1
    return -1 if len(set(teams)) == 2 else 0
