"""What a network can be shown of each move: how the table would stand when the turn is over."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from agents.heuristic.evaluation.evaluator import Evaluator
from agents.heuristic.weights import Weights
from agents.search import value_model
from agents.search.rollouts import Rollouts, result_of
from agents.search.sequences import lines_after
from agents.search.value_features import NUM_VALUE_FEATURES, value_features
from hydra_env.core import questions
from hydra_env.core.actions import MORE, PASS
from hydra_env.core.game import Game
from hydra_env.core.rng import Rng
from hydra_env.engine.game import MagicGame

SEQUENCE_KINDS: Final = 128 * 4  # by question, with room for more, and as `kinds` goes on

_MOST_MOVES: Final = 20
_USUAL_LINES: Final = 10  # longer lines are added while there are fewer
# One deal says little about these: their previews would show mostly the luck of the draw.
_GAMBLES: Final = (questions.DRAW, questions.CALL, questions.BLOOD)
_OVER: Final = bytes(2 * NUM_VALUE_FEATURES)


@dataclass(frozen=True)
class Preview:
    """Some lines of play from one decision, each with its own ending. The hint's is the first."""

    question: int
    sequences: list[list[int]]
    features: NDArray[
        np.int16
    ]  # a row of `value_features` for each, or of zeros if the game is over
    values: NDArray[np.float32]  # the estimator's, or the result

    def only(self, numbers: Sequence[int]) -> "Preview":
        """The hint's line and these others."""
        kept = [0, *numbers]
        sequences = [self.sequences[at] for at in kept]
        return Preview(self.question, sequences, self.features[kept], self.values[kept])

    def kinds(self) -> list[int]:
        """For each line: what is asked, whether it goes on past one move, and whether it passes."""
        return [
            4 * self.question + 2 * (len(sequence) > 1) + (sequence[-1] == PASS)
            for sequence in self.sequences
        ]


class Previewer:
    """Plays each move in one deal of the hidden cards, and has the heuristic go on from it."""

    def __init__(self, seed: int) -> None:
        self._seed, self._judge = seed, Evaluator(Weights())

    def __call__(
        self, games: Sequence[Game], hints: Sequence[int], turns: int
    ) -> list[Preview | None]:
        """For each game the lines that end as `turns` more turns begin, if they tell anything."""
        found = [
            self._endings(game, hint, turns) if _can_be_previewed(game) else {}
            for game, hint in zip(games, hints, strict=True)
        ]
        endings = [ending for each in found for ending in each]
        features = np.frombuffer(b"".join(row for row, _ in endings), "<i2").reshape(
            -1, NUM_VALUE_FEATURES
        )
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
        """The first line that leads to each different ending: its figures, and any result."""
        judge, seat = self._judge, game.player
        others = [each for each in game.legal_actions() if each not in (hint, MORE)]
        # One deal for the whole turn, so that the picks of one move are judged alike.
        rollouts = Rollouts(game, judge, Rng(self._seed, game.turn).seed())
        world, moves = rollouts.world(0), [hint, *others][:_MOST_MOVES]
        endings: dict[tuple[bytes, float | None], list[int]] = {}
        for sequence in lines_after(world, moves, judge, max(len(moves), _USUAL_LINES)):
            leaf = rollouts._roll(world.clone(), sequence, turns)
            if leaf.is_over:
                endings.setdefault((_OVER, result_of(leaf, seat)), sequence)
            else:
                endings.setdefault((bytes(value_features([leaf], judge, seat)), None), sequence)
        return endings

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._seed,)  # the judge is only a cache


def _can_be_previewed(game: Game) -> bool:
    return isinstance(game, MagicGame) and game.turn > 0 and game.state.question not in _GAMBLES
