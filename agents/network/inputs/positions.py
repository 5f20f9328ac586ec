"""A store of positions, each written once, from which batches are drawn."""

from typing import Any, Final, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from agents.network.facts.sheet import Sheet
from agents.network.inputs import packing
from agents.network.inputs.fields import ATOM_TABLE
from agents.network.inputs.packing import (
    ENTITIES,
    LINKED,
    NUM_POOLS,
    OPTION_BAGS,
    PILE,
    POSITIONS,
    RECORD,
    Arena,
    Scratch,
)
from agents.network.inputs.traits import EncodedTexts, Vocabulary
from hydra_env.core.game import Game
from hydra_env.core.layout import ROW_WIDTH

Indices: TypeAlias = NDArray[np.intp]

_SHEET_BYTES: Final = 1 << 16  # that are written before they are packed, to stay in the cache


class Selection(NamedTuple):
    """Some positions with just their own entities: the records, the linked rows, then the piles."""

    option_starts: NDArray[np.int32]
    actions: NDArray[np.int32]
    bags: csr_array  # in an arena's order
    entities: tuple[csr_array, ...]  # by kind


class Positions:
    """Positions, numbered from 0 in the order in which they were added."""

    def __init__(self, vocabulary: Vocabulary, for_critic: bool = False) -> None:
        """Only `for_critic` does it hold the other seats' hands."""
        self.encoded = EncodedTexts(vocabulary)
        self.sheet = Sheet(self.encoded.texts, for_critic)
        kinds: dict[str, type] = {"used": np.int64, "keys": np.int64, "kinds": np.int8}
        kinds |= {"entity_weights": np.float32, "bag_weights": np.float32}
        self.arena = Arena._make(np.zeros(2, kinds.get(name, np.int32)) for name in Arena._fields)
        self.arena.table[:] = -1
        self._scratch = _scratch_for(0)
        self._room = 0  # the words of a sheet that are sure to fit

    def __len__(self) -> int:
        return int(self.arena.used[POSITIONS])

    @property
    def num_entities(self) -> int:
        """How many different entities have been met."""
        return int(self.arena.used[ENTITIES])

    def add(self, games: list[Game], seats: list[int] | None = None) -> range:
        """Add each game as a seat sees it, by default the one that decides. Returns the numbers."""
        first, sheet, written = len(self), self.sheet, 0
        try:
            while written < len(games):
                written = int(sheet.write_some(games, seats, written, _SHEET_BYTES))
                self.pack()
        except BaseException:
            sheet.clear()
            raise
        return range(first, first + len(games))

    def pack(self) -> None:
        """Add the positions that are on the sheet, and clear it."""
        words = np.frombuffer(self.sheet.buffer, np.int16, self.sheet.end // 2)
        if len(words) > self._room:
            self._make_room(max(8 * len(words), _SHEET_BYTES // 2))
        self._room -= len(words)
        packing.pack(words, ATOM_TABLE, self.arena, self._scratch)
        self.sheet.clear()
        self.encoded.update()

    def forget_positions(self) -> None:
        """Drop the positions, but keep their entities for those to come."""
        self.arena.used[POSITIONS] = 0

    def keep(self, numbers: Indices) -> None:
        """Keep only these positions, renumbered from 0, and only their entities."""
        kept, arena = self.select(numbers), self.arena
        counts = [each.shape[0] for each in kept.entities]
        sizes = np.concatenate([np.diff(each.indptr) for each in kept.entities])
        contents: dict[str, NDArray[Any]] = {
            "used": np.array([sum(counts), len(numbers)]),
            "table": np.full_like(arena.table, -1),
            "keys": np.zeros(sum(counts)),  # those of linked rows held the old numbers
            "kinds": np.repeat([RECORD, LINKED, PILE], counts),
            "entity_starts": np.concatenate([[0], sizes.cumsum()]),
            "entity_members": np.concatenate([each.indices for each in kept.entities]),
            "entity_weights": np.concatenate([each.data for each in kept.entities]),
            "option_starts": kept.option_starts,
            "actions": kept.actions,
            "bag_starts": kept.bags.indptr,
            "bag_members": kept.bags.indices,
            "bag_weights": kept.bags.data,
        }
        self.arena = Arena._make(
            _filled(getattr(arena, name), contents[name], len(getattr(arena, name)))
            for name in Arena._fields
        )
        self._room = 0

    def select(self, numbers: Indices) -> Selection:
        """These positions, in this order."""
        arena, count = self.arena, self.num_entities
        firsts = arena.option_starts[numbers]
        options = arena.option_starts[numbers + 1] - firsts
        rows = ranges(NUM_POOLS * numbers + OPTION_BAGS * firsts, NUM_POOLS + OPTION_BAGS * options)
        bags = _matrix(
            arena.bag_starts[: self._num_bags() + 1], arena.bag_members, arena.bag_weights
        )
        bags = bags[rows]
        whole = _matrix(
            arena.entity_starts[: count + 1], arena.entity_members, arena.entity_weights
        )

        wanted, kinds = np.zeros(count, bool), arena.kinds[:count]
        wanted[bags.indices] = True
        linked, piles = (np.flatnonzero(wanted & (kinds == kind)) for kind in (LINKED, PILE))
        of_records = [whole[linked], whole[piles]]
        for each in of_records:
            wanted[each.indices] = True
        records = np.flatnonzero(wanted & (kinds == RECORD))
        order = np.concatenate([records, linked, piles])
        new_numbers = np.empty(count, np.int32)
        new_numbers[order] = np.arange(len(order))
        for each in (bags, *of_records):
            each.indices = new_numbers.take(each.indices)
        starts = np.concatenate([[0], options.cumsum()]).astype(np.int32)
        return Selection(
            starts, arena.actions[ranges(firsts, options)], bags, (whole[records], *of_records)
        )

    def _num_bags(self) -> int:
        return NUM_POOLS * len(self) + OPTION_BAGS * int(self.arena.option_starts[len(self)])

    def _make_room(self, words: int) -> None:
        """Make the arena large enough for any positions that take so many words of a sheet.

        A record has at least 4 words, and a word at most 15 atoms. A row is in at most 4 bags and
        an entry in at most 6, apart from the one or two options that draw from its pile.
        """
        arena, entities, positions, bags = (
            self.arena,
            self.num_entities,
            len(self),
            self._num_bags(),
        )
        members = int(arena.entity_starts[entities]) + 16 * words
        bag_members = int(arena.bag_starts[bags]) + 8 * words
        entities += words // 2 + 1
        options = int(arena.option_starts[positions]) + words // 8
        needed = {
            **dict.fromkeys(("keys", "kinds", "entity_starts"), entities),
            **dict.fromkeys(("entity_members", "entity_weights"), members),
            **dict.fromkeys(("bag_members", "bag_weights"), bag_members),
            "option_starts": positions + words // 64 + 1,
            "actions": options,
            "bag_starts": bags + words + 1,
        }
        in_use = {
            **dict.fromkeys(("entity_members", "entity_weights"), members - 16 * words),
            **dict.fromkeys(("bag_members", "bag_weights"), bag_members - 8 * words),
        }
        grown = {
            name: _filled(old, old[: in_use.get(name)], 2 * size)
            for name, size in needed.items()
            if len(old := getattr(arena, name)) < size
        }
        self.arena = arena._replace(**grown)
        if 2 * len(arena.table) < 3 * entities:
            table = np.full(1 << (3 * entities // 2).bit_length(), -1, np.int32)
            self.arena = self.arena._replace(table=table)
            packing.rehash(self.arena)
        if len(self._scratch.slots) < words:
            self._scratch = _scratch_for(words)
        self._room = words


def ranges(starts: NDArray[Any], lengths: NDArray[Any]) -> Indices:
    """Runs of consecutive numbers, end to end."""
    ends = lengths.cumsum()
    numbers: Indices = np.repeat(starts - ends + lengths, lengths) + np.arange(lengths.sum())
    return numbers


def _matrix(starts: NDArray[np.int32], members: NDArray[Any], weights: NDArray[Any]) -> csr_array:
    """A view of some bags as a sparse matrix, whose number of columns means nothing."""
    end = starts[-1]
    return csr_array((weights[:end], members[:end], starts), (len(starts) - 1, (1 << 31) - 1))


def _filled(like: NDArray[Any], contents: NDArray[Any], length: int) -> NDArray[Any]:
    array = np.empty(max(length, len(contents)), like.dtype)
    array[: len(contents)] = contents
    return array


def _scratch_for(words: int) -> Scratch:
    slots, records, bags, members = (np.empty(size * words, np.int32) for size in (1, 1, 8, 8))
    weights, card = np.empty(8 * words, np.float32), np.zeros(ROW_WIDTH, np.int16)
    return Scratch(slots, records, bags, members, weights, card)
