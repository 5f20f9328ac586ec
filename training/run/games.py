"""Games that are played side by side for a network, which writes its own input from them."""

import numpy as np

from agents.network.inputs.positions import Indices
from hydra_env.core.batch_loop import deal
from hydra_env.core.game import Game
from hydra_env.core.rng import Rng


class Games:
    """`hydra_env.Batch` without its observations and masks, and with no check of the actions."""

    def __init__(self, rules: Game, size: int, seed: int) -> None:
        self.num_players = rules.num_players
        self._rngs = [Rng(seed, slot) for slot in range(size)]
        self.all = [deal(rules, rng) for rng in self._rngs]
        self.players = np.array([game.player for game in self.all])
        self.done, self.truncated = np.zeros((2, size), bool)
        self.returns = np.zeros((size, self.num_players), np.float32)  # where `done`

    def at(self, slots: Indices) -> list[Game]:
        """The games in some slots."""
        return [self.all[slot] for slot in slots.tolist()]

    def step(self, actions: Indices) -> None:
        """Make a legal move in each game, or none for -1. A game that ends is replaced at once."""
        self.done[:] = self.truncated[:] = False
        players = []
        for slot, (game, action) in enumerate(zip(self.all, actions.tolist(), strict=True)):
            if action >= 0:
                game._prefetch()
                game._step(action)
            players.append(self._restart(slot).player if game.is_over else game.player)
        self.players[:] = players

    def _restart(self, slot: int) -> Game:
        game = self.all[slot]
        self.done[slot], self.truncated[slot] = True, game.truncated
        self.returns[slot] = game.returns()
        self.all[slot] = deal(game, self._rngs[slot])
        return self.all[slot]
