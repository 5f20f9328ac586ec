"""Which moves to probe: mostly those that the network rates close to its favourite."""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from agents.network.evaluator import Judgement
from agents.network.inputs.positions import Indices
from hydra_env.core import actions, questions

_TEMPERATURE: Final = 2.0
_FLOOR: Final = 0.03  # of a move's weight, since half of the gains are where the network is sure
_LEAST_STAKES: Final = 0.02
_WITHIN_PROBES: Final = 0.2  # the weight of a probe's own decisions, where a main line's have 1
_AGAIN: Final = 0.6  # the chance that a probe's move is followed up by another of its kind
_HOUSE_MOVE, _ATTACKER = 1, 2


def kinds_of(moves: NDArray[np.int32], asked: Indices) -> Indices:
    """For each move, a number if it is of a kind that often pays only when repeated, or else 0."""
    is_house = (moves >= actions.HOUSE) & (moves < actions.NUMBER)
    is_attacker = (moves >= actions.ROW) & (asked == questions.ATTACK)
    kinds: Indices = _HOUSE_MOVE * is_house + _ATTACKER * is_attacker
    return kinds


def choose_probes(
    judged: Judgement,
    made: Indices,
    kinds: Indices,
    in_main: NDArray[np.bool_],
    in_probe: NDArray[np.bool_],
    probed_kinds: Indices,
    rate: float,
    rng: np.random.Generator,
) -> Indices:
    """The options to probe: about `rate` for each main line's decision.

    `made` has the rank of each position's move, and `kinds` the kind of each option. `in_probe`
    marks where the seat that began a probe decides again in that turn, and `probed_kinds` has the
    kind of that probe's move. The choice uses only what the seat knows, or it would bias the gains.
    """
    options = judged.options
    positions, ranks = options.decisions, options.ranks
    behind = judged.log_policy[positions, made[positions]] - judged.log_policy[positions, ranks]
    is_other = ranks != made[positions]
    weights = (np.exp(-behind.clip(0) / _TEMPERATURE) + _FLOOR) * is_other
    stakes = 1 - judged.values.clip(-1, 1) ** 2 + _LEAST_STAKES
    stakes /= np.sqrt(np.bincount(positions, weights).clip(1))  # many close moves share the probes
    weights *= (stakes * (in_main + _WITHIN_PROBES * in_probe))[positions]
    chances = weights * (rate * in_main.sum() / max(weights.sum(), 1e-9))

    again = is_other & in_probe[positions] & (kinds > 0) & (kinds == probed_kinds[positions])
    chances += _AGAIN * again / np.bincount(positions, again).clip(1)[positions]
    return np.flatnonzero(rng.random(len(chances)) < chances)
