"""The compiled loop behind `Batch`: many games stepped together, written into flat buffers."""

import struct
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from hydra_env.core.errors import ConfigError, IllegalMove
from hydra_env.core.game import Game
from hydra_env.core.rng import Rng

WAIT: Final = -1
_ACTION_LIMIT: Final = 1 << 16
_DEAL_LIMIT: Final = 100


@final
@mypyc_attr(serializable=True)
class BatchLoop:
    """Slots that each hold a game in progress. The buffers never move, so arrays can view them.

    Each slot has its own stream of seeds, so its deals depend on no other slot.
    """

    def __init__(self, rules: Game, size: i64, seed: i64) -> None:
        self.size: i64 = size
        self.seats: i64 = rules.num_players
        self.observation_bytes: i64 = 2 * rules.layout.size
        self.empty_mask = bytearray(rules.layout.num_actions)  # bytes would be copied twice
        self.observations = bytearray(size * self.observation_bytes)
        self.final_observations = bytearray(size * self.seats * self.observation_bytes)
        self.masks = bytearray(size * len(self.empty_mask))
        self.players = bytearray(8 * size)  # little-endian int64
        self.done = bytearray(size)
        self.truncated = bytearray(size)
        self.returns = bytearray(4 * size * self.seats)  # float32
        self.rngs = [Rng(seed, slot) for slot in range(size)]
        self.games = [deal(rules, rng) for rng in self.rngs]
        for slot in range(size):
            self._write_decision(slot)

    def step(self, actions: list[int]) -> None:
        """Make one move in each slot that does not `WAIT`, or raise and make none."""
        for slot in range(self.size):
            action = actions[slot]
            game = self.games[slot]
            if action != WAIT and not (0 <= action < _ACTION_LIMIT and game._is_legal(action)):
                raise IllegalMove(
                    f"action {action} is not legal in game {slot}: {game._moves_text()}"
                )
        for slot in range(self.size):
            if self.done[slot]:
                self._write_result(slot, False, False, [0.0] * self.seats)
            action = actions[slot]
            if action != WAIT:
                game = self.games[slot]
                game._prefetch()
                game._step(action)
                if game.is_over:
                    self._restart(slot)
                self._write_decision(slot)

    def _restart(self, slot: i64) -> None:
        game = self.games[slot]
        self._write_result(slot, True, game.truncated, game.returns())
        for seat in range(self.seats):
            start = (slot * self.seats + seat) * self.observation_bytes
            game._write_observation(seat, self.final_observations, start)
        self.games[slot] = deal(game, self.rngs[slot])

    def _write_result(self, slot: i64, done: bool, truncated: bool, returns: list[float]) -> None:
        self.done[slot] = 1 if done else 0
        self.truncated[slot] = 1 if truncated else 0
        struct.pack_into(f"{self.seats}f", self.returns, 4 * slot * self.seats, *returns)

    def _write_decision(self, slot: i64) -> None:
        game = self.games[slot]
        player = game.player
        self.players[8 * slot] = player
        game._write_observation(player, self.observations, slot * self.observation_bytes)
        width: i64 = len(self.empty_mask)
        self.masks[slot * width : (slot + 1) * width] = self.empty_mask
        game._write_mask(self.masks, slot * width)


def deal(rules: Game, rng: Rng) -> Game:
    """The next game that asks for a decision. Only a tiny `max_turns` can end one sooner."""
    for _ in range(_DEAL_LIMIT):
        game = rules._new_game(rng.seed())
        if not game.is_over:
            return game
    raise ConfigError("under these options games end before their first decision")
