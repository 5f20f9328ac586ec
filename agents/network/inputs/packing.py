"""Packing a sheet's positions into an arena's bags, in code that Numba compiles."""

from typing import Final, NamedTuple

import numpy as np

from agents.network.compiling import inlined, kernel, subroutine
from agents.network.facts.layout import (
    HEADER_WIDTH,
    HOLDERS,
    OPTION_ACTION,
    OPTION_HEADER_WIDTH,
    OPTION_PILE,
    Entry,
    Header,
)
from agents.network.inputs.arena import (
    ENTITIES,
    NUM_POOLS,
    OPTION_BAGS,
    PILE,
    POSITIONS,
    Arena,
    Decklists,
    Ints,
    Pool,
    Scratch,
    Words,
)
from agents.network.inputs.entities import (
    MIX,
    NONE,
    linked_entity,
    new_entity,
    new_record,
    record_entity,
    slot_of,
    wide,
)
from agents.network.inputs.fields import (
    SECTIONS,
    AtomTable,
)
from hydra_env.cards import terms
from hydra_env.core import actions
from hydra_env.core.layout import (
    LIBRARY_COUNT,
    LIBRARY_WIDTH,
    ROW_WIDTH,
    RULES_WIDTH,
    SEAT_WIDTH,
    SEATS_START,
    DecisionField,
    RowField,
    SeatField,
    SeatStatus,
)

_RULES, _DECISION, _SEATS, _LIBRARIES, _ROWS, _SEAT_FACTS, _ROW_FACTS, _OPTION_FACTS = range(
    len(SECTIONS)
)
_MINE, _THEIRS, _ALLIED = range(3)
_HEAVIEST_ROW: Final = 32  # a larger stack of like objects weighs no more in its pool

_SEAT_POOLS: Final = np.array([Pool.MY_SEAT, Pool.THEIR_SEATS, Pool.ALLIES])
# A row's pool by its zone, by whether it is a land, and by its side.
_ROW_POOLS: Final = np.full((16, 2, 3), Pool.ELSEWHERE, np.int64)
_ROW_POOLS[[terms.STACK, terms.WAITING]] = Pool.STACK
_ROW_POOLS[terms.HAND] = Pool.MY_HAND, Pool.THEIR_HANDS, Pool.ALLIES
_ROW_POOLS[terms.BATTLEFIELD, 0] = Pool.MY_NONLANDS, Pool.THEIR_NONLANDS, Pool.ALLIES
_ROW_POOLS[terms.BATTLEFIELD, 1] = Pool.MY_LANDS, Pool.THEIR_LANDS, Pool.ALLIES
_ROW_POOLS[terms.GRAVEYARD] = Pool.MY_GRAVEYARD, Pool.THEIR_GRAVEYARDS, Pool.ELSEWHERE
_ROW_POOLS[terms.EXILE] = Pool.EXILE
# Members of a crowded pool weigh less, to keep the sums alike.
_ROW_WEIGHTS: Final = np.full(NUM_POOLS, 0.5)
_ROW_WEIGHTS[[Pool.MY_LANDS, Pool.THEIR_LANDS]] = 0.25
_ROW_WEIGHTS[[Pool.ELSEWHERE, Pool.MY_GRAVEYARD, Pool.THEIR_GRAVEYARDS, Pool.EXILE]] = 0.1
_ROW_WEIGHTS[Pool.STACK] = 1

# Numba reads no class's attributes.
_SEAT_COUNT, _FIRST_TEXT, _OBSERVER = Header.SEATS, Header.FIRST_TEXT, Header.OBSERVER
_HIDDEN_ROWS, _OPTIONS, _RUNS = Header.HIDDEN_ROWS, Header.OPTIONS, Header.RUNS
_RULE_SET = Header.RULE_SET
_PILE, _OWNER, _ENTRY_CARD = Entry.PILE, Entry.OWNER, Entry.CARD
_HOLDER, _LISTED = Entry.HOLDER, Entry.LISTED
_ROW_COUNT, _SOURCE = RULES_WIDTH + DecisionField.ROWS, RULES_WIDTH + DecisionField.SOURCE
_CARD, _ZONE, _SEAT, _COUNT = RowField.CARD, RowField.ZONE, RowField.SEAT, RowField.COUNT
_TYPES, _LINK, _LINK_2 = RowField.TYPES, RowField.LINK, RowField.LINK_2
_STATUS, _OPPONENT = SeatField.STATUS, SeatStatus.OPPONENT


class _Position(NamedTuple):
    """Where a position's parts begin on the sheet, and their counts."""

    first_text: int
    observer: int
    observation: int
    seats: int
    seats_at: int
    rows: int
    rows_at: int
    seat_facts: int
    row_facts: int
    hidden_facts: int
    hidden_rows: int
    hidden_at: int
    options: int
    options_at: int
    runs: int
    runs_at: int
    rule_set: int


@kernel
def pack(words: Words, atoms: AtomTable, lists: Decklists, arena: Arena, scratch: Scratch) -> None:
    """Move all the positions from a sheet's words to an arena that has room. It leaves zeros."""
    start = 0
    while start < len(words):
        at = _locate(words, start, atoms)
        entries = lists.entries[lists.starts[at.rule_set] : lists.starts[at.rule_set + 1]]
        _count_unseen(words, at, scratch, 1)
        count = _pool_records(words, at, atoms, arena, scratch)
        count = _pool_hidden(words, at, atoms, arena, scratch, count)
        count = _pool_decks(entries, at, atoms, arena, scratch, count)
        count = _add_options(words, entries, at, atoms, arena, scratch, count)
        _add_position(at.options, arena, scratch, count)
        start = _count_unseen(words, at, scratch, 0)
    for word in range(len(words)):
        words[word] = 0


@inlined
def _width(atoms: AtomTable, section: int) -> int:
    width: int = atoms.sections[section, 1] - atoms.sections[section, 0]
    return width


@subroutine
def _locate(words: Words, start: int, atoms: AtomTable) -> _Position:
    observation = start + HEADER_WIDTH
    seats, rows = wide(words[start + _SEAT_COUNT]), wide(words[observation + _ROW_COUNT])
    hidden, options = wide(words[start + _HIDDEN_ROWS]), wide(words[start + _OPTIONS])
    seats_at = observation + SEATS_START
    rows_at = seats_at + seats * SEAT_WIDTH + LIBRARY_COUNT * LIBRARY_WIDTH
    seat_facts = rows_at + rows * ROW_WIDTH
    row_facts = seat_facts + seats * _width(atoms, _SEAT_FACTS)
    hidden_facts = row_facts + rows * _width(atoms, _ROW_FACTS)
    hidden_at = hidden_facts + seats * _width(atoms, _SEAT_FACTS)
    options_at = hidden_at + hidden * (ROW_WIDTH + _width(atoms, _ROW_FACTS))
    runs_at = options_at + options * (OPTION_HEADER_WIDTH + _width(atoms, _OPTION_FACTS))
    return _Position(
        wide(words[start + _FIRST_TEXT]),
        wide(words[start + _OBSERVER]),
        observation,
        seats,
        seats_at,
        rows,
        rows_at,
        seat_facts,
        row_facts,
        hidden_facts,
        hidden,
        hidden_at,
        options,
        options_at,
        wide(words[start + _RUNS]),
        runs_at,
        wide(words[start + _RULE_SET]),
    )


@inlined
def _slot(link: int, at: _Position) -> int:
    """Where `Scratch.slots` has what a link points at: seats, then libraries, then rows."""
    return -1 - link if link < 0 else at.seats + LIBRARY_COUNT + link - 1


@inlined
def _add(scratch: Scratch, count: int, bag: int, entity: int, weight: float) -> int:
    scratch.bags[count], scratch.members[count], scratch.weights[count] = bag, entity, weight
    return count + 1


@inlined
def _side(words: Words, at: _Position, seat: int) -> int:
    if seat == 0:
        return _MINE
    return _THEIRS if words[at.seats_at + seat * SEAT_WIDTH + _STATUS] & _OPPONENT else _ALLIED


@subroutine
def _pool_records(
    words: Words, at: _Position, atoms: AtomTable, arena: Arena, scratch: Scratch
) -> int:
    """Find the entities of the observation, and put each in its pool."""
    text, slots, records = at.first_text, scratch.slots, scratch.records
    rules = record_entity(words, (_RULES, at.observation, NONE, 0), NONE, text, atoms, arena)
    parts = _DECISION, at.observation + RULES_WIDTH, NONE, 0
    count = _add(scratch, 0, Pool.DECISION.value, rules, 0.25)
    count = _add(
        scratch,
        count,
        Pool.DECISION.value,
        record_entity(words, parts, NONE, text, atoms, arena),
        2,
    )
    for seat in range(at.seats):
        facts = at.seat_facts + seat * _width(atoms, _SEAT_FACTS)
        parts = _SEATS, at.seats_at + seat * SEAT_WIDTH, _SEAT_FACTS, facts
        slots[seat] = records[seat] = record_entity(words, parts, seat, text, atoms, arena)
        count = _add(scratch, count, _SEAT_POOLS[_side(words, at, seat)], slots[seat], 2)
    for library in range(LIBRARY_COUNT):
        parts = _LIBRARIES, at.rows_at + (library - LIBRARY_COUNT) * LIBRARY_WIDTH, NONE, 0
        slots[at.seats + library] = entity = record_entity(
            words, parts, library, text, atoms, arena
        )
        weight = 0.5 if library < 2 else 0.05  # the main libraries are first
        count = _add(scratch, count, Pool.LIBRARIES.value, entity, weight)
    for row in range(at.rows):
        facts = at.row_facts + row * _width(atoms, _ROW_FACTS)
        parts = _ROWS, at.rows_at + row * ROW_WIDTH, _ROW_FACTS, facts
        records[_slot(row + 1, at)] = record_entity(words, parts, NONE, text, atoms, arena)
    for row in range(at.rows):
        start, slot = at.rows_at + row * ROW_WIDTH, _slot(row + 1, at)
        slots[slot] = records[slot]
        link, link_2 = words[start + _LINK], words[start + _LINK_2]
        if link or link_2:
            first = records[_slot(link, at)] if link else NONE
            second = records[_slot(link_2, at)] if link_2 else NONE
            slots[slot] = linked_entity(wide(records[slot]), first, second, arena)
        side = _side(words, at, words[start + _SEAT])
        pool = _ROW_POOLS[words[start + _ZONE], words[start + _TYPES] & terms.LAND, side]
        weight = _ROW_WEIGHTS[pool] * min(words[start + _COUNT], _HEAVIEST_ROW)
        count = _add(scratch, count, pool, slots[slot], weight)
    source = words[at.observation + _SOURCE]
    if source:
        count = _add(scratch, count, Pool.SOURCE.value, slots[_slot(source, at)], 1)
    return count


@subroutine
def _pool_hidden(
    words: Words, at: _Position, atoms: AtomTable, arena: Arena, scratch: Scratch, count: int
) -> int:
    for seat in range(1, at.seats):
        parts = NONE, 0, _SEAT_FACTS, at.hidden_facts + seat * _width(atoms, _SEAT_FACTS)
        opposed = _side(words, at, seat) == _THEIRS
        pool = Pool.THEIR_HIDDEN_FACTS.value if opposed else Pool.ALLIES_HIDDEN.value
        count = _add(scratch, count, pool, record_entity(words, parts, NONE, 0, atoms, arena), 1)
    for row in range(at.hidden_rows):
        start = at.hidden_at + row * (ROW_WIDTH + _width(atoms, _ROW_FACTS))
        parts = _ROWS, start, _ROW_FACTS, start + ROW_WIDTH
        entity = record_entity(words, parts, NONE, at.first_text, atoms, arena)
        opposed = _side(words, at, words[start + _SEAT]) == _THEIRS
        pool = Pool.THEIR_HIDDEN_CARDS.value if opposed else Pool.ALLIES_HIDDEN.value
        count = _add(scratch, count, pool, entity, 0.5)
    return count


@subroutine
def _count_unseen(words: Words, at: _Position, scratch: Scratch, step: int) -> int:
    """Count the unseen cards, or with a `step` of 0 undo that. Returns where the position ends."""
    start = at.runs_at
    for _ in range(at.runs):
        counts, length = scratch.unseen[words[start] :], words[start + 1]
        for number in words[start + 2 : start + 2 + length]:
            cell = np.uint32(number * HOLDERS)
            counts[cell] = step * (counts[cell] + 1)
        start += 2 + length
    return start


@inlined
def _listed_card(
    number: int, at: _Position, atoms: AtomTable, arena: Arena, scratch: Scratch
) -> int:
    key = ((at.first_text + number) * MIX ^ 1) * MIX
    entity: int = arena.table[slot_of(key, arena)]
    if entity != NONE:
        return entity
    scratch.card[_CARD], scratch.card[_ZONE] = number, terms.LIBRARY
    return new_record(key, scratch.card, (_ROWS, 0, NONE, 0), NONE, at.first_text, atoms, arena)


@subroutine
def _new_pile(
    key: int, entries: Ints, at: _Position, atoms: AtomTable, arena: Arena, scratch: Scratch
) -> int:
    """The entity of the pile with which some entries begin."""
    _, count = _run(entries, 0, _PILE, wide(entries[0, _PILE]))
    end = 0
    for is_made in range(2):  # its cards' entities must come first
        end = arena.entity_starts[arena.used[ENTITIES]]
        for entry in range(count):
            card = _listed_card(wide(entries[entry, _ENTRY_CARD]), at, atoms, arena, scratch)
            if is_made:
                arena.entity_members[end], arena.entity_weights[end] = card, entries[entry, _LISTED]
                end += 1
    return new_entity(key, PILE, end, arena)


@subroutine
def _add_means(
    entries: Ints,
    bags: tuple[int, int],
    at: _Position,
    atoms: AtomTable,
    arena: Arena,
    scratch: Scratch,
    count: int,
) -> int:
    """Add to two bags the mean card of some entries, as listed and as left. The first is optional.

    What is left is each pile less the cards that have gone, of which there are far fewer.
    """
    first, pile, listed, left = count, 0, 0, 0
    for entry in range(len(entries)):
        if entries[entry, _PILE] != pile:
            pile = entries[entry, _PILE]
            key = ((at.first_text << 16 | pile) * MIX ^ 2) * MIX
            entity = wide(arena.table[slot_of(key, arena)])
            if entity == NONE:
                entity = _new_pile(key, entries[entry:], at, atoms, arena, scratch)
            if bags[0] != NONE:
                count = _add(scratch, count, bags[0], entity, 1)
            count = _add(scratch, count, bags[1], entity, 1)
        number = wide(entries[entry, _ENTRY_CARD])
        unseen = scratch.unseen[np.uint32(number * HOLDERS + entries[entry, _HOLDER])]
        # `hydra_env.position` adds cards beyond the list. Counting those would give them away.
        unseen = min(unseen, entries[entry, _LISTED])
        listed, left = listed + entries[entry, _LISTED], left + unseen
        if unseen != entries[entry, _LISTED]:
            card = _listed_card(number, at, atoms, arena, scratch)
            count = _add(scratch, count, bags[1], card, unseen - entries[entry, _LISTED])
    for member in range(first, count):
        size = left if scratch.bags[member] == bags[1] else listed
        scratch.weights[member] *= 1 / size if size else 0
    return count


@inlined
def _run(entries: Ints, start: int, column: int, value: int) -> tuple[int, int]:
    """The first run of entries, from `start` on, in which a column has this value."""
    while start < len(entries) and entries[start, column] != value:
        start += 1
    end = start
    while end < len(entries) and entries[end, column] == value:
        end += 1
    return start, end


@subroutine
def _pool_decks(
    entries: Ints, at: _Position, atoms: AtomTable, arena: Arena, scratch: Scratch, count: int
) -> int:
    end = 0
    while end < len(entries):
        owner = wide(entries[end, _OWNER])
        start, end = (0, len(entries)) if owner < 0 else _run(entries, end, _OWNER, owner)
        pool = Pool.MY_DECK.value if owner < 0 or owner == at.observer else Pool.OTHER_DECKS.value
        count = _add_means(entries[start:end], (pool, pool + 1), at, atoms, arena, scratch, count)
    return count


@inlined
def _link_to_subject(action: int, at: _Position) -> int:
    """A link to the row or the seat that an action picks, or 0."""
    if action >= actions.ROW:
        return action - actions.ROW + 1
    return actions.SEAT - action - 1 if actions.SEAT <= action < actions.SEAT + at.seats else 0


@subroutine
def _add_options(
    words: Words,
    entries: Ints,
    at: _Position,
    atoms: AtomTable,
    arena: Arena,
    scratch: Scratch,
    count: int,
) -> int:
    first = arena.option_starts[arena.used[POSITIONS]]
    for option in range(at.options):
        start = at.options_at + option * (OPTION_HEADER_WIDTH + _width(atoms, _OPTION_FACTS))
        action, bag = wide(words[start + OPTION_ACTION]), NUM_POOLS + OPTION_BAGS * option
        arena.actions[first + option] = action
        link, pile = _link_to_subject(action, at), wide(words[start + OPTION_PILE])
        if link:
            count = _add(scratch, count, bag, scratch.slots[_slot(link, at)], 1)
            count = _add_neighbours(words, link, bag + 1, at, scratch, count)
        elif actions.TAKE <= action < actions.CALL:
            library = (action - actions.TAKE) % (actions.LOOK - actions.TAKE)
            count = _add(scratch, count, bag, scratch.slots[at.seats + library], 1)
        parts = NONE, 0, _OPTION_FACTS, start + OPTION_HEADER_WIDTH
        count = _add(scratch, count, bag + 2, record_entity(words, parts, NONE, 0, atoms, arena), 1)
        if pile:
            begin, end = _run(entries, 0, _PILE, pile)
            bags = NONE, bag + 2
            count = _add_means(entries[begin:end], bags, at, atoms, arena, scratch, count)
    return count


@inlined
def _add_neighbours(
    words: Words, link: int, bag: int, at: _Position, scratch: Scratch, count: int
) -> int:
    """The rows that link to an option's subject, and for a seat its permanents."""
    for row in range(at.rows):
        start = at.rows_at + row * ROW_WIDTH
        weight = 1.0 * (words[start + _LINK] == link) + 1.0 * (words[start + _LINK_2] == link)
        if link == -1 - words[start + _SEAT] and words[start + _ZONE] == terms.BATTLEFIELD:
            weight += 0.25
        if weight:
            weight *= min(words[start + _COUNT], _HEAVIEST_ROW)
            count = _add(scratch, count, bag, scratch.slots[_slot(row + 1, at)], weight)
    return count


@subroutine
def _add_position(options: int, arena: Arena, scratch: Scratch, count: int) -> None:
    """Move the members from the scratch to their bags, by a counting sort."""
    position = arena.used[POSITIONS]
    arena.used[POSITIONS] += 1
    arena.option_starts[position + 1] = arena.option_starts[position] + options
    first = NUM_POOLS * position + OPTION_BAGS * arena.option_starts[position]
    starts = arena.bag_starts[first : first + NUM_POOLS + OPTION_BAGS * options + 1]
    for bag in range(1, len(starts)):
        starts[bag] = 0
    for member in range(count):
        starts[scratch.bags[member] + 1] += 1
    end = starts[0]
    for bag in range(1, len(starts)):
        starts[bag], end = end, end + starts[bag]
    for member in range(count):
        bag = scratch.bags[member] + 1
        arena.bag_members[starts[bag]] = scratch.members[member]
        arena.bag_weights[starts[bag]] = scratch.weights[member]
        starts[bag] += 1
