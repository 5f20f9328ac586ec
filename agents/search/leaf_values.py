# Not compiled: NumPy does the work.
"""The value of the position in which a rollout stops, to the seat that searches."""

import numpy as np

from agents.heuristic.evaluation.evaluator import Evaluator
from agents.search import value_model
from agents.search.rollouts import result_of
from agents.search.value_model import Floats
from hydra_env.core.game import Game


def values_of(leaves: list[Game], seat: int, evaluator: Evaluator) -> Floats:
    """The seat's return from each game that is over, and an estimate of it for the others."""
    values = np.array([result_of(leaf, seat) if leaf.is_over else np.nan for leaf in leaves], "f")
    if unfinished := [leaf for leaf in leaves if not leaf.is_over]:
        rows = value_model.feature_rows(unfinished, evaluator, seat)
        values[np.isnan(values)] = value_model.model_for(unfinished[0])(rows)
    return values
