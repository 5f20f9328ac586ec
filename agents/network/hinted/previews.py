"""Previews, a network's input for each move: the position that a short rollout of it leads to."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Final

import numpy as np
from numpy.typing import NDArray

from agents.heuristic.evaluation.deadline import CutShort
from agents.heuristic.evaluation.evaluator import Evaluator
from agents.search import value_model
from agents.search.crowding import Crowding
from agents.search.rollouts import determinization, result_of, roll_out
from agents.search.sequences import alternatives, candidate_sequences
from agents.search.value_features import NUM_VALUE_FEATURES, value_features
from hydra_env.core import questions
from hydra_env.core.actions import PASS
from hydra_env.core.game import Game
from hydra_env.engine.game import MagicGame

SEQUENCE_KINDS: Final = 128 * 4  # what `Preview.kinds` can give, with room for more questions

_MOST_MOVES: Final = 20
_FEWEST: Final = 4  # moves and sequences, on the most crowded board
_ENOUGH_SEQUENCES: Final = 10  # longer sequences are added while there are fewer
# One deal says little about these: their previews would show mostly the luck of the draw.
_DRAWS: Final = (questions.DRAW, questions.CALL, questions.BLOOD)
_OVER: Final = bytes(2 * NUM_VALUE_FEATURES)


@dataclass(frozen=True)
class Preview:
    """Move sequences from one decision, each with a different outcome. The hint's is the first."""

    question: int
    sequences: list[list[int]]
    features: NDArray[np.int16]  # a row of value features for each, of zeros if the game is over
    values: NDArray[np.float32]  # the value model's, or the result

    def kinds(self) -> list[int]:
        """For each sequence: the question, whether it has several moves, and whether it passes."""
        base = 4 * self.question
        return [base + 2 * (len(each) > 1) + (each[-1] == PASS) for each in self.sequences]


class Previewer:
    """Rolls each move out in one determinization of the game."""

    def __init__(self, seed: int) -> None:
        self._seed, self._evaluator = seed, Evaluator()

    def __call__(
        self, games: Sequence[Game], hints: Sequence[int], turns: int
    ) -> list[Preview | None]:
        """For each game a preview that looks `turns` turns ahead, where one tells anything."""
        found = [
            self._endings(game, hint, turns) if _can_be_previewed(game) else {}
            for game, hint in zip(games, hints, strict=True)
        ]
        endings = [ending for each in found for ending in each]
        rows = b"".join(row for row, _ in endings)
        features = np.frombuffer(rows, "<i2").reshape(-1, NUM_VALUE_FEATURES)
        values = value_model.bundled()(features)
        for at, (_, result) in enumerate(endings):
            if result is not None:
                values[at] = result
        previews: list[Preview | None] = [None] * len(games)
        first = 0
        for at, (game, each) in enumerate(zip(games, found, strict=True)):
            if each and isinstance(game, MagicGame):
                own, sequences = slice(first, first := first + len(each)), [*each.values()]
                previews[at] = Preview(game.state.question, sequences, features[own], values[own])
        return previews

    def _endings(
        self, game: Game, hint: int, turns: int
    ) -> dict[tuple[bytes, float | None], list[int]]:
        """The first sequence that leads to each different ending: its features, and any result."""
        evaluator, seat, crowding = self._evaluator, game.player, Crowding(game)
        deal = determinization(game, self._seed, 0)
        moves = [hint, *alternatives(game, hint)][: crowding.scaled(_MOST_MOVES, _FEWEST)]
        endings: dict[tuple[bytes, float | None], list[int]] = {}
        most = max(len(moves), crowding.scaled(_ENOUGH_SEQUENCES, _FEWEST))
        with suppress(CutShort):
            for sequence in candidate_sequences(deal, moves, evaluator, most):
                leaf = roll_out(deal, sequence, evaluator, turns, crowding.priorities)
                if leaf.is_over:
                    endings.setdefault((_OVER, result_of(leaf, seat)), sequence)
                else:
                    features = bytes(value_features([leaf], evaluator, seat))
                    endings.setdefault((features, None), sequence)
        return endings


def _can_be_previewed(game: Game) -> bool:
    return isinstance(game, MagicGame) and game.turn > 0 and game.state.question not in _DRAWS
