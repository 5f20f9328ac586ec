"""The arithmetic of `Network.forward` for one position at a time, in code that Numba compiles.

A layer is one array, with a row for each input and then a row of biases.
"""

from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from agents.network.compiling import inlined, kernel, reduction, subroutine
from agents.network.inputs.arena import (
    LINKED,
    NUM_POOLS,
    OPTION_BAGS,
    RECORD,
    Arena,
    Floats,
    Ints,
    Pool,
)
from agents.network.weighted_sums import weighted_sum

_ZERO: Final = np.float32(0)
_ONE: Final = np.float32(1)
# The floors of a layer's inputs.
_RELU: Final = 0.0
_LINEAR: Final = -np.inf


class TextLayers(NamedTuple):
    """From a text's features and traits to what it adds to a record in each field."""

    card: Floats
    traits: Floats
    structure: Floats
    fields: Floats


class EntityLayers(NamedTuple):
    """`atoms` has a row for each atom, and then for each text in each field."""

    atoms: Floats
    hidden: Floats
    output: Floats
    linker: Floats
    linked: Floats


class TrunkLayers(NamedTuple):
    """From the bags to the state, the values and the options."""

    pools: Floats
    norm: Floats  # its scales, and its biases
    hidden: Floats
    output: Floats
    value: Floats
    critic_hidden: Floats
    critic: Floats
    subject: Floats
    actions: Floats


class HeadLayers(NamedTuple):
    """A policy head. Only the hint head's last three are used."""

    context: Floats
    source: Floats
    hidden: Floats
    score: Floats
    hint: Floats
    markers: Floats
    typical_lead: float


class Workspace(NamedTuple):
    """Room to work in. Each row of `rows` is as long as the widest layer."""

    members: Ints  # the inputs of a layer that are not 0,
    weights: Floats  # and their values
    rows: Floats
    options: Floats  # a row for each option of a position


@inlined
def _layer(inputs: Floats, weights: Floats, out: Floats, work: Workspace, floor: float) -> None:
    """Put a layer's output at the start of `out`. With a `floor` of 0 its inputs go through a ReLU.

    Inputs that are 0 are skipped, and most are.
    """
    count, biases = 1, len(weights) - 1
    work.members[0], work.weights[0] = biases, 1
    for at in range(biases):
        place = np.uint32(count)
        work.members[place], work.weights[place] = at, inputs[at]
        count += (inputs[at] != 0) & (inputs[at] > floor)
    weighted_sum(weights, work.members, work.weights, 0, count, out)


@inlined
def _add(total: Floats, vector: Floats, weight: np.float32) -> None:
    for at in range(len(vector)):
        total[at] += weight * vector[at]


@reduction
def _dot(first: Floats, second: Floats) -> np.float32:
    """Over the length of `first`."""
    total = _ZERO
    for at in range(len(first)):
        total += first[at] * second[at]
    return total


@reduction
def _relu_dot(vector: Floats, weights: Floats) -> np.float32:
    """A layer with one output, whose inputs go through a ReLU. `weights` is its one column."""
    total: np.float32 = weights[len(weights) - 1]
    for at in range(len(weights) - 1):
        total += weights[at] * (vector[at] if vector[at] > 0 else _ZERO)
    return total


@inlined
def _sum(table: Floats, members: Ints, weights: Floats, span: Ints, out: Floats) -> None:
    """The weighted sum of the rows that the members from `span[0]` up to `span[1]` name."""
    weighted_sum(table, members, weights, span[0], span[1], out)


@inlined
def _residual(vector: Floats, hidden: Floats, output: Floats, out: Floats, work: Workspace) -> None:
    """Put in `out` the ReLU of a vector plus its two layers. It works in the first row."""
    _layer(vector, hidden, work.rows[0], work, _RELU)
    _layer(work.rows[0], output, out, work, _RELU)
    for at in range(output.shape[1]):
        total = out[at] + vector[at]
        out[at] = total if total > 0 else _ZERO


@kernel
def embed_texts(
    features: Floats,
    traits: tuple[Ints, Ints, Floats],
    layers: TextLayers,
    out: Floats,
    work: Workspace,
) -> None:
    """Fill a row of `out` for each text. `traits` has its starts, members and weights."""
    starts, members, weights = traits
    summed, vector, structure = work.rows[0], work.rows[1], work.rows[2]
    for text in range(len(features)):
        _sum(layers.traits, members, weights, starts[text:], summed)
        _layer(summed, layers.structure, structure, work, _LINEAR)
        _layer(features[text], layers.card, vector, work, _LINEAR)
        _add(vector, structure[: layers.card.shape[1]], _ONE)
        _layer(vector, layers.fields, out[text], work, _RELU)


@kernel
def embed_entities(
    arena: Arena, first: int, end: int, layers: EntityLayers, vectors: Floats, work: Workspace
) -> None:
    """Fill these entities' rows of `vectors`, in which all the earlier ones are filled."""
    members, weights, width = arena.entity_members, arena.entity_weights, vectors.shape[1]
    inputs = work.rows[1]
    for entity in range(first, end):
        span, out = arena.entity_starts[entity:], vectors[entity]
        if arena.kinds[entity] == RECORD:
            _sum(layers.atoms, members, weights, span, inputs)
            _residual(inputs, layers.hidden, layers.output, out, work)
        elif arena.kinds[entity] == LINKED:
            for place in range(3):
                vector, weight = vectors[members[span[0] + place]], weights[span[0] + place]
                for column in range(width):
                    inputs[place * width + column] = weight * vector[column]
            _layer(inputs, layers.linker, work.rows[0], work, _LINEAR)
            _layer(work.rows[0], layers.linked, out, work, _RELU)
            _add(out, inputs[:width], _ONE)
        else:
            _sum(vectors, members, weights, span, out)


@inlined
def _bags(arena: Arena, first: int, count: int, vectors: Floats, out: Floats) -> None:
    """The sums of some consecutive bags, end to end."""
    for bag in range(count):
        span = arena.bag_starts[first + bag :]
        _sum(vectors, arena.bag_members, arena.bag_weights, span, out[bag * vectors.shape[1] :])


@reduction
def _mean_and_variance(vector: Floats) -> tuple[np.float32, np.float32]:
    width, mean, square = len(vector), _ZERO, _ZERO
    for at in range(width):
        mean += vector[at]
    mean /= np.float32(width)
    for at in range(width):
        square += (vector[at] - mean) * (vector[at] - mean)
    return mean, square / np.float32(width)


@subroutine
def _normalise(vector: Floats, norm: Floats) -> None:
    mean, variance = _mean_and_variance(vector[: norm.shape[1]])
    scale = np.float32(1 / np.sqrt(variance + 1e-5))
    for at in range(norm.shape[1]):
        vector[at] = (vector[at] - mean) * scale * norm[0, at] + norm[1, at]


@subroutine
def _score(
    state: Floats, source: Floats, hint: int, head: HeadLayers, scores: Floats, work: Workspace
) -> None:
    """Score the options in the workspace. A hint head is given its hint's rank, and the scores."""
    width = work.options.shape[1]
    inner, hidden = work.rows[0, :width], work.rows[1]
    context, query = work.rows[2], work.rows[2, width:]
    _layer(state, head.context, context, work, _LINEAR)
    _layer(source, head.source, inner, work, _LINEAR)
    _add(context, inner, _ONE)
    base = scores[max(hint, 0)]
    if hint >= 0:
        _layer(work.options[hint], head.hint, inner, work, _LINEAR)
        _add(context, inner, _ONE)
    for rank in range(len(scores)):
        option = work.options[rank]
        if hint >= 0:
            lead = np.float32(np.tanh((scores[rank] - base) / head.typical_lead))
            _add(option, head.markers[0], _ONE if rank == hint else _ZERO)
            _add(option, head.markers[1], lead)
        for column in range(width):
            inner[column] = context[column] + option[column]
        _layer(inner, head.hidden, hidden, work, _RELU)
        scores[rank] = _relu_dot(hidden, head.score) + _dot(option, query) / np.sqrt(width)


@kernel
def judge(
    arena: Arena,
    first: int,
    hints: NDArray[np.intp],
    vectors: Floats,
    trunk: TrunkLayers,
    heads: tuple[HeadLayers, HeadLayers],
    out: tuple[Floats, Floats],
    work: Workspace,
) -> None:
    """Fill `out` with a score for each option, and with two values for each position from `first`.

    `hints` is empty, or has each position's option, counted from the first position's first.
    """
    (scores, values), width = out, vectors.shape[1]
    seen, state_width = (len(trunk.pools) - 1) // width, trunk.pools.shape[1]
    row, pools, state = work.rows[1], work.rows[3], work.rows[4]
    for at in range(len(values)):
        start, end = arena.option_starts[first + at], arena.option_starts[first + at + 1]
        bag = NUM_POOLS * (first + at) + OPTION_BAGS * start
        _bags(arena, bag, seen, vectors, pools)
        _layer(pools, trunk.pools, row, work, _LINEAR)
        _normalise(row, trunk.norm)
        _residual(row, trunk.hidden, trunk.output, state, work)
        _bags(arena, bag + seen, NUM_POOLS - seen, vectors, state[state_width:])
        _layer(state, trunk.critic_hidden, row, work, _LINEAR)
        values[at, 0] = _relu_dot(state, trunk.value)
        values[at, 1] = np.tanh(values[at, 0] + _relu_dot(row, trunk.critic))

        for rank in range(end - start):
            _bags(arena, bag + NUM_POOLS + OPTION_BAGS * rank, OPTION_BAGS, vectors, row)
            _layer(row, trunk.subject, work.options[rank], work, _LINEAR)
            kind = min(arena.actions[start + rank], len(trunk.actions) - 1)
            _add(work.options[rank], trunk.actions[kind], _ONE)
        offset, source = start - arena.option_starts[first], pools[Pool.SOURCE.value * width :]
        own_scores = scores[offset : offset + end - start]
        _score(state, source, -1, heads[0], own_scores, work)
        if len(hints):
            _score(state, source, hints[at] - offset, heads[1], own_scores, work)


@kernel
def log_softmax(scores: Floats, starts: Ints, out: Floats, padding: float) -> None:
    """Fill a row of `out` for each position, with its options in order and then `padding`."""
    for at in range(len(out)):
        own = scores[starts[at] : starts[at + 1]]
        highest, total = own[0], 0.0
        for score in own:
            highest = max(highest, score)
        for score in own:
            total += np.exp(score - highest)
        for rank in range(out.shape[1]):
            out[at, rank] = own[rank] - highest - np.log(total) if rank < len(own) else padding
