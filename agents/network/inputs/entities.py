"""Finding or making an arena's entities, in code that Numba compiles.

Most are repeats, such as an untapped Island, so each different one is kept once, and found again by
a 64-bit hash.
"""

from collections.abc import Callable
from typing import Any, Final, cast

import numpy as np

from agents.network.compiling import inlined, kernel, subroutine
from agents.network.inputs.arena import (
    ENTITIES,
    LINKED,
    RECORD,
    Arena,
    Ints,
    Words,
)
from agents.network.inputs.fields import (
    BITS,
    CARD,
    CHOICE,
    NUMBER,
    OPTIONAL_CHOICE,
    TEXT,
    AtomTable,
)

NONE: Final = -1
MIX: Final = 0x2545F4914F6CDD1D
wide: Final = cast("Callable[[Any], int]", np.int64)  # or Numba compiles a caller for each width


@kernel
def rehash(arena: Arena) -> None:
    """Enter every entity that has a key in an empty table."""
    for entity in range(arena.used[ENTITIES]):
        if arena.keys[entity]:
            arena.table[slot_of(arena.keys[entity], arena)] = entity


@inlined
def slot_of(key: int, arena: Arena) -> int:
    """Where the table has this key's entity, or would have it."""
    mask = len(arena.table) - 1
    slot = (key * MIX >> 32) & mask
    while arena.table[slot] != NONE and arena.keys[arena.table[slot]] != key:
        slot = (slot + 1) & mask
    return slot


@inlined
def new_entity(key: int, kind: int, end: int, arena: Arena) -> int:
    """Close an entity whose members have been written up to `end`."""
    entity: int = arena.used[ENTITIES]
    arena.used[ENTITIES] += 1
    arena.table[slot_of(key, arena)] = entity
    arena.keys[entity], arena.kinds[entity] = key, kind
    arena.entity_starts[entity + 1] = end
    return entity


@inlined
def _hash(words: Words, at: int, section: int, atoms: AtomTable) -> int:
    multipliers = atoms.multipliers[atoms.sections[section, 0] : atoms.sections[section, 1]]
    record, total = words[at:], 0
    for field in range(len(multipliers)):
        total += record[field] * multipliers[field]
    return total


@inlined
def _add_atoms(
    words: Words, at: int, section: int, first_text: int, atoms: AtomTable, out: Ints, end: int
) -> int:
    first = atoms.sections[section, 0]
    for field in range(first, atoms.sections[section, 1]):
        reading, atom, limit = (
            atoms.fields[field, 0],
            atoms.fields[field, 1],
            atoms.fields[field, 2],
        )
        value = wide(words[at + field - first])
        if value == 0 and reading != CHOICE and reading != CARD:
            continue
        if reading == NUMBER:
            out[end] = atom + max(-limit, min(value, limit))
            end += 1
        elif reading == CARD or reading == TEXT:  # noqa: SIM109
            out[end] = atom + limit * (value + first_text if reading == CARD else value)
            end += 1
        elif reading == BITS:
            for bit in range(limit):
                out[end] = atom + bit
                end += value >> bit & 1
        elif (reading == CHOICE or reading == OPTIONAL_CHOICE) and 0 <= value < limit:  # noqa: SIM109
            out[end] = atom + value
            end += 1
    return end


@inlined
def record_entity(
    words: Words,
    parts: tuple[int, int, int, int],
    place: int,
    first_text: int,
    atoms: AtomTable,
    arena: Arena,
) -> int:
    """The entity for a record and its facts. `parts` has the section and the start of each."""
    section, at, facts, facts_at = parts
    key = ((first_text * 32 + place + 1) * 64 + (section + 1) * 8 + max(facts, 0) + 1) * MIX
    if section != NONE:
        key += _hash(words, at, section, atoms)
    if facts != NONE:
        key += _hash(words, facts_at, facts, atoms)
    entity: int = arena.table[slot_of(key, arena)]
    if entity != NONE:
        return entity
    return new_record(key, words, parts, place, first_text, atoms, arena)


@subroutine
def new_record(
    key: int,
    words: Words,
    parts: tuple[int, int, int, int],
    place: int,
    first_text: int,
    atoms: AtomTable,
    arena: Arena,
) -> int:
    """Make the entity of a record that the arena does not have yet."""
    section, at, facts, facts_at = parts
    start = end = wide(arena.entity_starts[arena.used[ENTITIES]])
    if place != NONE:
        arena.entity_members[end] = atoms.sections[section, 2] + place
        end += 1
    if section != NONE:
        end = _add_atoms(words, at, section, first_text, atoms, arena.entity_members, end)
    if facts != NONE:
        end = _add_atoms(words, facts_at, facts, first_text, atoms, arena.entity_members, end)
    for member in range(start, end):
        arena.entity_weights[member] = 1
    return new_entity(key, RECORD, end, arena)


@subroutine
def linked_entity(own: int, first: int, second: int, arena: Arena) -> int:
    """The entity for a row's record with those of its two links, either of which may be NONE."""
    key = ~((((own * MIX) ^ first) * MIX ^ second) * MIX)
    entity: int = arena.table[slot_of(key, arena)]
    if entity != NONE:
        return entity
    end = arena.entity_starts[arena.used[ENTITIES]]
    for member in (own, first, second):
        arena.entity_members[end] = own if member == NONE else member
        arena.entity_weights[end] = member != NONE
        end += 1
    return new_entity(key, LINKED, end, arena)
