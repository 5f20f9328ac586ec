# Not compiled: NumPy does the work.
"""Who is winning a position of Magic: a small fitted network over `value_features`."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from agents.heuristic.evaluation.evaluator import Evaluator
from agents.search.value_features import NUM_VALUE_FEATURES, value_features
from hydra_env.core.game import Game
from hydra_env.engine.game import MagicGame
from hydra_env.variants.challenge.attacking_deck import AttackingDeck

Floats: TypeAlias = NDArray[np.float32]

WEIGHTS: Final = Path(__file__).with_name("value_model.safetensors")
ATTACKING_DECKS_WEIGHTS: Final = WEIGHTS.with_name("attacking_decks.safetensors")
LAYERS: Final = 3


def feature_rows(games: list[Game], evaluator: Evaluator, seat: int) -> NDArray[np.int16]:
    """A row of `value_features` for each game."""
    return np.frombuffer(value_features(games, evaluator, seat), "<i2").reshape(
        len(games), NUM_VALUE_FEATURES
    )


class ValueModel:
    """Predicts the return that a seat would have if the heuristic played every seat from here."""

    def __init__(self, tensors: Mapping[str, NDArray[np.floating]]) -> None:
        weights = [tensors[f"{layer}.weight"].astype(np.float32).T for layer in range(LAYERS)]
        weights[0] = weights[0] / tensors["spread"].astype(np.float32)[:, None]
        self._weights = [np.ascontiguousarray(each) for each in weights]
        self._biases = [tensors[f"{layer}.bias"].astype(np.float32) for layer in range(LAYERS)]
        self._biases[0] -= tensors["mean"].astype(np.float32) @ self._weights[0]

    def __call__(self, rows: NDArray[np.int16]) -> Floats:
        """A value from -1 to 1 for each row."""
        hidden = rows.astype(np.float32)
        for weights, biases in zip(self._weights[:-1], self._biases):
            hidden = np.maximum(hidden @ weights + biases, 0)
        return np.tanh(hidden @ self._weights[-1] + self._biases[-1])[:, 0]


@cache
def bundled(file: Path = WEIGHTS) -> ValueModel:
    """A model that `fitting` made."""
    return ValueModel(load_file(file))


def model_for(game: Game) -> ValueModel:
    """The Horde and Xenagos have a model of their own, and all other games of Magic share one."""
    assert isinstance(game, MagicGame)
    is_attacking = isinstance(game.state.rules.automaton, AttackingDeck)
    return bundled(ATTACKING_DECKS_WEIGHTS if is_attacking else WEIGHTS)
