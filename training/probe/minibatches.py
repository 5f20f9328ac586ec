"""From settled samples to minibatches: the returns, the probes' gains, and pairs of siblings."""

from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from agents.network.inputs.batches import PackedBatch, pack_batch, round_length
from agents.network.inputs.positions import Indices, Positions
from training.probe.lines import Position, Sample
from training.run.settings import ProbeSettings

Floats = NDArray[np.float32]

_GAIN_LAMBDA: Final = 0.5  # a later turn's value is less biased, but holds more luck
_SIBLING_SHARE: Final = 0.5  # of the probes


class Minibatch(NamedTuple):
    """Some positions, and what is learnt from them."""

    positions: PackedBatch
    log_policy: Floats  # for each option, that of the network that played
    returns: Floats  # for each position,
    weights: Floats  # and how much the seat's own value, and the critic, learn from that
    probes: Indices  # for each probe: its position, its move's rank, and that of the move made,
    gains: Floats  # and what its move gained over that one
    siblings: Indices  # for each pair: the next turn's first position in a probe and in its parent,
    differences: Floats  # each one's sign for the probing seat, and how far apart they ended


def minibatches_of(
    samples: Sequence[Sample],
    store: Positions,
    sides: Sequence[int],
    settings: ProbeSettings,
    rng: np.random.Generator,
) -> list[Minibatch]:
    """The samples, shuffled."""
    count = max(round(len(samples) / settings.minibatch), bool(samples))
    parts = np.array_split(rng.permutation(len(samples)), count) if count else []
    return [
        _minibatch([samples[at] for at in part], store, sides, settings.td_lambda, rng)
        for part in parts
    ]


def _minibatch(
    samples: list[Sample],
    store: Positions,
    sides: Sequence[int],
    td_lambda: float,
    rng: np.random.Generator,
) -> Minibatch:
    positions: list[Position] = [each.position for each in samples]
    returns, probes, gains, siblings, differences = [], [], [], [], []
    for at, sample in enumerate(samples):
        line, seat, first = sample.line, sample.position.seat, sample.first
        returns.append(line.lambda_return(first, sample.last, seat, td_lambda))
        for better, worse, gain in sample.lessons:
            probes.append((at, better, worse))
            gains.append(gain)
        for rank, probe in sample.probes:
            ours, theirs = (
                each.lambda_return(first, probe.end, seat, _GAIN_LAMBDA) for each in (probe, line)
            )
            probes.append((at, rank, sample.favourite))
            gains.append(ours - theirs)
            pair = [each.starts[first] for each in (probe, line) if first in each.starts]
            is_telling = len(pair) == 2 and probe.end > first and len(probe.values) > 1
            if is_telling and rng.random() < _SIBLING_SHARE:
                siblings.append((len(positions), len(positions) + 1))
                positions += pair
                signs = [1 if sides[each.seat] == sides[seat] else -1 for each in pair]
                apart = probe.value(probe.end, seat) - line.value(probe.end, seat)
                differences.append((*signs, apart))

    # One of a few sizes lets torch reuse its kernels.
    positions += positions[:1] * (round_length(len(positions)) - len(positions))
    targets = np.zeros((3, len(positions)), np.float32)
    for_critic = [each.position.is_for_critic for each in samples]
    targets[:, : len(samples)] = returns, [1] * len(samples), for_critic
    return Minibatch(
        pack_batch(store, np.array([each.number for each in positions])),
        np.concatenate([each.log_policy for each in positions]),
        targets[0],
        targets[1:],
        np.array(probes, np.intp).reshape(-1, 3),
        np.array(gains, np.float32),
        np.array(siblings, np.intp).reshape(-1, 2),
        np.array(differences, np.float32).reshape(-1, 3),
    )
