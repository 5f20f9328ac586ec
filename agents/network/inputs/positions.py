"""A store of positions, each written once, from which batches are drawn."""

from typing import Any, Final, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from agents.network.facts.layout import HOLDERS
from agents.network.facts.sheet import Sheet
from agents.network.inputs import packing
from agents.network.inputs.arena import (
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
from agents.network.inputs.entities import rehash
from agents.network.inputs.fields import ATOM_TABLE
from agents.network.inputs.growing import with_room
from agents.network.inputs.traits import EncodedTexts, Vocabulary
from hydra_env.core.game import Game
from hydra_env.core.layout import ROW_WIDTH

Indices: TypeAlias = NDArray[np.intp]

_SHEET_BYTES: Final = 1 << 18  # that are written before they are packed


class Selection(NamedTuple):
    """Some positions with just their own entities: the records, the linked rows, then the piles."""

    option_starts: NDArray[np.int32]
    actions: NDArray[np.int32]
    bags: csr_array  # in an arena's order
    entities: tuple[csr_array, ...]  # by kind


class Positions:
    """Positions, numbered from 0 in the order in which they were added."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.encoded = EncodedTexts(vocabulary)
        self.sheet = Sheet(self.encoded.texts)
        self._earlier_sizes: dict[str, int] = {}  # of the arena's arrays, before the last `keep`
        self._fill({"used": [0, 0], **{name: [0] for name in Arena._fields if "starts" in name}})

    def _fill(self, contents: dict[str, Any]) -> None:
        """Start from these arrays of an arena, with no spare room and nothing in its table."""
        kinds: dict[str, type] = {"used": np.int64, "keys": np.int64, "kinds": np.int8}
        kinds |= {"entity_weights": np.float32, "bag_weights": np.float32}
        self.arena = Arena._make(
            np.array(contents.get(name, ()), kinds.get(name, np.int32)) for name in Arena._fields
        )
        self._scratch = _scratch_for(0)
        self._room = 0  # the words of a sheet that are sure to fit

    def __len__(self) -> int:
        return int(self.arena.used[POSITIONS])

    @property
    def num_entities(self) -> int:
        """How many different entities have been met."""
        return int(self.arena.used[ENTITIES])

    def add(
        self,
        games: list[Game],
        seats: list[int] | None = None,
        *,
        for_critic: bool = False,
        with_options: bool = True,
    ) -> range:
        """Add each game as a seat sees it, by default the one that decides. Returns the numbers.

        Only `for_critic` are the other seats' hands added. A value needs no options.
        """
        first, sheet, written = len(self), self.sheet, 0
        sheet.for_critic, sheet.with_options = for_critic, with_options
        while written < len(games):
            before, written = written, int(sheet.write_some(games, seats, written, _SHEET_BYTES))
            self.pack(written - before)
        return range(first, first + len(games))

    def pack(self, count: int) -> None:
        """Move the positions that are on the sheet, which are so many, to the arena."""
        words = np.frombuffer(self.sheet.buffer, np.int16, self.sheet.end // 2)
        self.encoded.update()
        # A position also brings its decklists' entries, each of which counts as five words.
        size = len(words) + 5 * self.encoded.longest_list * count
        if size > self._room:
            self._make_room(max(2 * size, 1 << 16))
        self._room -= size
        packing.pack(words, ATOM_TABLE, self.encoded.decklists, self.arena, self._scratch)
        self.sheet.end = 0

    def forget_positions(self) -> None:
        """Drop the positions, but keep their entities for those to come."""
        self.arena.used[POSITIONS] = 0

    def keep(self, numbers: Indices) -> None:
        """Keep only these positions, renumbered from 0, and free all other memory."""
        kept = self.select(numbers)
        counts = [each.shape[0] for each in kept.entities]
        sizes = np.concatenate([np.diff(each.indptr) for each in kept.entities])
        contents: dict[str, Any] = {
            "used": [sum(counts), len(numbers)],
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
        self._earlier_sizes = {name: used for name, (used, _) in self._sizes(0).items()}
        self._fill(contents)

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

    def _sizes(self, words: int) -> dict[str, tuple[int, int]]:
        """For each array: how much is in use, and how much more so many words of a sheet may need.

        An entity takes at least 4 words, and a word has at most 15 atoms. A row is in at most 6
        bags, and an entry in one pool and the bags of the few options that draw from its pile.
        """
        arena, entities, positions = self.arena, self.num_entities, len(self)
        bags = self._num_bags()
        members, bag_members = int(arena.entity_starts[entities]), int(arena.bag_starts[bags])
        return {
            **dict.fromkeys(("keys", "kinds", "entity_starts"), (entities + 1, words // 4)),
            **dict.fromkeys(("entity_members", "entity_weights"), (members, 16 * words)),
            **dict.fromkeys(("bag_members", "bag_weights"), (bag_members, 4 * words)),
            "option_starts": (positions + 1, words // 64),
            "actions": (int(arena.option_starts[positions]), words // 8),
            "bag_starts": (bags + 1, words),
        }

    def _make_room(self, words: int) -> None:
        """Make the arena large enough for any positions that take so many words of a sheet.

        Rollouts are alike in size, so it grows straight to that of the last, with no copying.
        """
        arena, earlier = self.arena, self._earlier_sizes
        grown: dict[str, Any] = {
            name: with_room(getattr(arena, name), max(used, earlier.get(name, 0)) + more, used)
            for name, (used, more) in self._sizes(words).items()
        }
        entities = max(self.num_entities, earlier.get("keys", 0))
        self.arena = arena._replace(**grown)
        if len(arena.table) <= (slots := 2 * entities + words // 4 + 1):
            self.arena = self.arena._replace(table=np.full(1 << slots.bit_length(), -1, np.int32))
            rehash(self.arena)
        if len(self._scratch.slots) < words:
            self._scratch = _scratch_for(2 * words)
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


def _scratch_for(words: int) -> Scratch:
    slots, records, bags, members = (np.empty(size * words, np.int32) for size in (1, 1, 4, 4))
    weights, card = np.empty(4 * words, np.float32), np.zeros(ROW_WIDTH, np.int16)
    unseen = np.zeros(HOLDERS << 15 if words else 0, np.int32)
    return Scratch(slots, records, bags, members, weights, card, unseen)
