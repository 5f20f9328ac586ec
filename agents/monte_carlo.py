"""Flat Monte Carlo: the usual baseline in published work on Magic. It needs no heuristic."""

from typing import Final, SupportsIndex

from hydra_env.core.agent import Agent
from hydra_env.core.errors import IllegalMove
from hydra_env.core.game import Game
from hydra_env.core.rng import Rng, to_seed

PLAYOUTS: Final = 16
_STREAM: Final = 1 << 21  # apart from the streams of a game that is given the same seed


class MonteCarloAgent(Agent):
    """Follows each legal move with 16 random playouts, and makes the one that did best."""

    def __init__(self, seed: SupportsIndex | None = None) -> None:
        self._rng = Rng(to_seed(seed), _STREAM)

    def act(self, game: Game) -> int:
        """All moves are tried in the same 16 determinizations. Ties are broken at random."""
        if game.is_over:
            raise IllegalMove("no action is legal: the game is over")
        totals = dict.fromkeys(game.legal_actions(), 0.0)
        for _ in range(PLAYOUTS if len(totals) > 1 else 0):
            deal, seed = game.determinize(self._rng.seed()), self._rng.seed()
            for move in totals:
                playout = deal.clone()
                playout.apply(move)
                playout.playout(seed)
                totals[move] += playout.returns()[game.player]
        return max(totals, key=lambda move: (totals[move], self._rng.word()))
