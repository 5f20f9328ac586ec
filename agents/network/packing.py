"""Packing a batch of observations down to what the network needs.

Every record (the rules, the decision, a seat, a library, a live row) is an *entity*. Across a batch
most are repeats, such as an untapped Island, so each different one is kept once and all else refers
to it by number. Entity 0 is nothing; each section's records follow, and then the rows with links.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from agents.network.fields import ENCODERS, POSITIONED
from agents.network.previews import Preview
from agents.search.value_features import NUM_VALUE_FEATURES
from hydra_env.cards.terms import BATTLEFIELD, HAND, LAND, STACK, WAITING
from hydra_env.core import actions
from hydra_env.core.layout import (
    LIBRARY_COUNT,
    ROW,
    DecisionField,
    Layout,
    RowField,
    SeatField,
    SeatStatus,
)

Indices: TypeAlias = NDArray[np.intp]

_LINKS: Final = list(ENCODERS["rows"].links.values())
_HEAVIEST_ROW: Final = 32  # a larger stack of like objects weighs no more in its pool


class Pooling(IntEnum):
    """The groups of entities whose sums the trunk sees. Saved agents depend on the order."""

    DECISION = 0
    SOURCE = 1
    LIBRARIES = 2
    STACK = 3
    ELSEWHERE = 4
    ALLIES = 5
    MY_SEAT = 6
    MY_HAND = 7
    MY_LANDS = 8
    MY_NONLANDS = 9
    THEIR_SEATS = 10
    THEIR_HANDS = 11
    THEIR_LANDS = 12
    THEIR_NONLANDS = 13


_MINE, _THEIRS, _ALLIED = range(3)
_SEAT_POOLS: Final = np.array([Pooling.MY_SEAT, Pooling.THEIR_SEATS, Pooling.ALLIES])


# A row's pool by its zone, by whether it is a land, and by its side.
_ROW_POOLS: Final = np.full((ROW[RowField.ZONE].size, 2, 3), Pooling.ELSEWHERE, np.intp)
_ROW_POOLS[[STACK, WAITING]] = Pooling.STACK
_ROW_POOLS[HAND] = Pooling.MY_HAND, Pooling.THEIR_HANDS, Pooling.ALLIES
_ROW_POOLS[BATTLEFIELD, 0] = Pooling.MY_NONLANDS, Pooling.THEIR_NONLANDS, Pooling.ALLIES
_ROW_POOLS[BATTLEFIELD, 1] = Pooling.MY_LANDS, Pooling.THEIR_LANDS, Pooling.ALLIES

# Members of a crowded pool weigh less, to keep the sums alike. The main libraries are first.
_LIBRARY_WEIGHTS: Final = np.array([0.5, 0.5] + [0.05] * (LIBRARY_COUNT - 2))
_POOL_WEIGHTS: Final = np.full(len(Pooling), 0.5)
_POOL_WEIGHTS[[Pooling.MY_LANDS, Pooling.THEIR_LANDS]] = 0.25
_POOL_WEIGHTS[[Pooling.STACK, Pooling.ELSEWHERE]] = 1, 0.1


@dataclass(frozen=True)
class Bags:
    """Weighted sums of entities: bag `i` has the members from `starts[i]` to the next start."""

    members: Indices
    weights: NDArray[np.float32]
    starts: Indices


@dataclass(frozen=True)
class PackedSequences:
    """The move sequences of all the previews in a batch, end to end."""

    options: Indices  # for each sequence: the option that begins it,
    hints: Indices  # the hint's sequence in the same decision,
    kinds: Indices  # its kind,
    features: NDArray[np.int16]  # and how it ends
    values: NDArray[np.float32]


@dataclass(frozen=True)
class PackedBatch:
    """A batch of decisions. The legal actions of them all are listed end to end, as *options*.

    Arrays that meet a layer are padded with zeros to a round length. `ranks` is not.
    """

    size: int
    cards: NDArray[np.float32]  # the features of the cards in sight; records are renumbered to it
    records: dict[str, NDArray[np.int16]]
    linked: Indices  # for each row with a link: its own entity, then that of each link
    pools: Bags  # `len(Pooling)` for each decision
    sources: Indices  # what each decision is about
    decisions: Indices  # for each option: its decision,
    ranks: Indices  # its place among that decision's options,
    actions: Indices  # its action,
    subjects: Indices  # the row, seat or library that it picks,
    neighbours: Bags  # and the rows that link to that subject, or that seat's permanents
    first_options: Indices  # for each decision
    hints: Indices | None  # for each decision, the option that the heuristic would take
    sequences: PackedSequences

    def sample(self, logits: NDArray[Any], rng: np.random.Generator) -> tuple[Indices, Indices]:
        """An option for each decision, by the Gumbel-max trick: its rank, and its action."""
        ranks = (logits + rng.gumbel(size=logits.shape)).argmax(axis=1)
        return ranks, self.actions[self.first_options + ranks]


def pack(
    observations: NDArray[np.int16],
    masks: NDArray[np.int8],
    layout: Layout,
    card_features: NDArray[np.float32],
    hints: Indices | None = None,
    previews: Sequence[Preview | None] = (),
) -> PackedBatch:
    """Pack observations and their action masks, one row each, and any hints and previews."""
    size = len(observations)
    sections = layout.sections(observations)
    in_use = sections["decision"][:, DecisionField.ROWS]
    # For each row in use: the decision that it belongs to, and its place among that one's rows.
    owners, places = np.nonzero(np.arange(in_use.max()) < in_use[:, None])
    rows = sections["rows"][owners, places]
    records, entities = _number_entities({**sections, "rows": rows})

    # A slot is whatever a link or an action can point at. A link is its own slot: 0 is nothing,
    # the rows follow, and the seats count back from the end. The libraries lie in between.
    slots = np.zeros((size, 1 + in_use.max() + LIBRARY_COUNT + layout.seats), np.intp)
    slots[owners, places + 1] = entities["rows"]
    slots[:, -layout.seats :] = entities["seats"][:, ::-1]
    slots[:, -layout.seats - LIBRARY_COUNT : -layout.seats] = entities["libraries"]

    links = rows[:, _LINKS]
    linking = np.flatnonzero(links.any(axis=1))
    targets = slots[owners[linking, None], links[linking]]
    linked = np.column_stack([entities["rows"][linking], targets])
    entities["rows"][linking] = 1 + sum(map(len, records.values())) + np.arange(len(linking))
    slots[owners[linking], places[linking] + 1] = entities["rows"][linking]
    sources = sections["decision"][:, DecisionField.SOURCE]
    entities["source"] = slots[np.arange(size), sources]

    offered = np.flatnonzero(masks != 0)
    decisions, legal = np.divmod(offered, masks.shape[1])
    if hints is not None:
        hints = np.searchsorted(offered, hints + masks.shape[1] * np.arange(size))
    first_options = np.searchsorted(decisions, np.arange(size))
    picked = _action_slots(layout)[legal]
    options = np.full(slots.shape, -1)
    options[decisions, picked] = np.arange(len(legal))
    options[:, 0] = -1

    return PackedBatch(
        size=size,
        cards=card_features[_padded(_renumber_cards(records))],
        records=records,
        linked=_padded(linked),
        pools=_pools(entities, sections["seats"], rows, owners),
        sources=entities["source"],
        decisions=_padded(decisions),
        ranks=np.arange(len(legal)) - first_options[decisions],
        actions=_padded(legal),
        subjects=_padded(slots[decisions, picked]),
        neighbours=_neighbours(entities["rows"], rows, owners, options, round_length(len(legal))),
        first_options=first_options,
        hints=hints,
        sequences=_pack_sequences(previews, offered, masks.shape[1]),
    )


def round_length(length: int) -> int:
    """The next of a few round lengths, four to each doubling.

    torch compiles a bfloat16 kernel for each new shape, which takes longer than running it.
    """
    step = 1 << max(length.bit_length() - 3, 0)
    return -(-length // step) * step


def _padded(array: NDArray[Any]) -> NDArray[Any]:
    padded = np.zeros((round_length(len(array)), *array.shape[1:]), array.dtype)
    padded[: len(array)] = array
    return padded


def _pack_sequences(
    previews: Sequence[Preview | None], offered: Indices, num_actions: int
) -> PackedSequences:
    shown = {n: each for n, each in enumerate(previews) if each}
    sequences = [(n, sequence) for n, each in shown.items() for sequence in each.sequences]
    decisions = np.array([n for n, _ in sequences], np.intp)
    moves = np.array([sequence[0] for _, sequence in sequences], np.intp)
    return PackedSequences(
        options=np.searchsorted(offered, decisions * num_actions + moves),
        hints=np.searchsorted(decisions, decisions),
        kinds=np.array([kind for each in shown.values() for kind in each.kinds()], np.intp),
        features=np.vstack(
            [np.zeros((0, NUM_VALUE_FEATURES), np.int16), *(p.features for p in shown.values())]
        ),
        values=np.hstack([np.zeros(0, np.float32), *(p.values for p in shown.values())]),
    )


def _number_entities(
    sections: dict[str, NDArray[np.int16]],
) -> tuple[dict[str, NDArray[np.int16]], dict[str, Indices]]:
    records, entities = {}, {}
    first = 1
    for name, encoder in ENCODERS.items():
        section = sections[name]
        if name in POSITIONED:
            positions = np.broadcast_to(np.arange(section.shape[1]), section.shape[:2])
            section = np.concatenate([positions[..., None], section], axis=2, dtype=np.int16)
        distinct, which = encoder.distinct(section.reshape(-1, section.shape[-1]))
        records[name] = _padded(distinct)
        entities[name] = first + which.reshape(section.shape[:-1])
        first += len(records[name])
    return records, entities


def _renumber_cards(records: dict[str, NDArray[np.int16]]) -> NDArray[np.int16]:
    columns = [records[name][:, n] for name in records for n in ENCODERS[name].cards.values()]
    in_sight = np.unique(np.concatenate(columns))
    for column in columns:
        column[:] = np.searchsorted(in_sight, column)
    return in_sight


def _action_slots(layout: Layout) -> Indices:
    slots = np.zeros(layout.num_actions, np.intp)
    slots[actions.ROW :] = 1 + np.arange(layout.rows)
    slots[actions.SEAT : actions.SEAT + layout.seats] = -1 - np.arange(layout.seats)
    for block in (actions.TAKE, actions.LOOK):
        slots[block : block + LIBRARY_COUNT] = np.arange(-LIBRARY_COUNT, 0) - layout.seats
    return slots


def _pools(
    entities: dict[str, Indices], seats: NDArray[np.int16], rows: NDArray[np.int16], owners: Indices
) -> Bags:
    sides = np.where(seats[..., SeatField.STATUS] & SeatStatus.OPPONENT, _THEIRS, _ALLIED)
    sides[:, 0] = _MINE
    lands = np.minimum(rows[:, RowField.TYPES] & LAND, 1)
    row_pools = _ROW_POOLS[rows[:, RowField.ZONE], lands, sides[owners, rows[:, RowField.SEAT]]]
    row_weights = _row_weights(rows) * _POOL_WEIGHTS[row_pools]
    first = np.arange(len(seats)) * len(Pooling)
    return _bags(
        len(seats) * len(Pooling),
        (first + Pooling.DECISION, entities["rules"], 0.25),
        (first + Pooling.DECISION, entities["decision"], 2),
        (first + Pooling.SOURCE, entities["source"], 1),
        (first[:, None] + Pooling.LIBRARIES, entities["libraries"], _LIBRARY_WEIGHTS),
        (first[:, None] + _SEAT_POOLS[sides], entities["seats"], 2),
        (first[owners] + row_pools, entities["rows"], row_weights),
    )


def _neighbours(
    entities: Indices, rows: NDArray[np.int16], owners: Indices, options: Indices, count: int
) -> Bags:
    controllers = (-1 - rows[:, RowField.SEAT]) * (rows[:, RowField.ZONE] == BATTLEFIELD)
    parts = []
    for slots, weight in [(controllers, 0.25), *[(rows[:, link], 1) for link in _LINKS]]:
        bags = options[owners, slots]
        near = np.flatnonzero(bags >= 0)
        parts.append((bags[near], entities[near], weight * _row_weights(rows[near])))
    return _bags(count, *parts)


def _row_weights(rows: NDArray[np.int16]) -> NDArray[np.int16]:
    return np.minimum(rows[:, RowField.COUNT], _HEAVIEST_ROW)


def _bags(count: int, *parts: tuple[Indices, Indices, Any]) -> Bags:
    """`count` bags from parts of (bag, member, weight), whose shapes broadcast."""
    spread = [np.broadcast_arrays(*part) for part in parts]
    bags, members, weights = (np.concatenate(each, axis=None) for each in zip(*spread, strict=True))
    # NumPy sorts 16-bit keys by radix, several times faster.
    order = np.argsort(bags.astype(np.min_scalar_type(count)), kind="stable")
    sizes = np.bincount(bags, minlength=count)
    return Bags(members[order], weights[order].astype(np.float32), np.cumsum(sizes) - sizes)
