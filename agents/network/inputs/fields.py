"""From the int16 fields of observations and facts to a network's inputs, by field kind.

An *atom* is one value of one field, or one bit of it. A record is the bag of its atoms, and each
atom stands for a few of the inputs to which the network gives weights.
"""

from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from agents.network.facts.layout import FACTS
from hydra_env.core.layout import FIELDS, Field, FieldKind, choice

# A number saturates at each of these multiples of its typical value, so that both 1 against 2
# and 10 against 20 are plain to see.
_CEILINGS: Final = (0.25, 0.5, 1.0, 2.0, 6.0)

# Seats and libraries say which they are only by their order, which pooling loses.
_POSITION: Final = choice("position", 16, "which seat or library it is")
_POSITIONED: Final = ("seats", "libraries")

SAVED_FIELDS: Final = FIELDS | FACTS
"""All that a saved network depends on, by section."""

# How the packer reads a field. Among facts a 0 means that a field does not apply, and has no atom.
SKIP, NUMBER, CHOICE, BITS, CARD, OPTIONAL_CHOICE, TEXT = range(7)
_READINGS: Final = {
    FieldKind.LINK: (SKIP, SKIP),
    FieldKind.NUMBER: (NUMBER, NUMBER),
    FieldKind.CHOICE: (CHOICE, OPTIONAL_CHOICE),
    FieldKind.BITS: (BITS, BITS),
    FieldKind.CARD: (CARD, TEXT),
}


class Section:
    """One section's inputs: its flags, then its numbers. A new field adds to the end of each."""

    def __init__(self, fields: Sequence[Field]) -> None:
        self.fields = tuple(fields)
        self.cards = [each.name for each in fields if each.kind is FieldKind.CARD]
        self.num_flags = sum(map(_flags, fields))
        self.num_numbers = sum(len(_scales(each)) for each in fields)


def _flags(field: Field) -> int:
    return field.size if field.kind in (FieldKind.CHOICE, FieldKind.BITS) else 0


def _scales(field: Field) -> list[float]:
    ceilings = _CEILINGS if field.kind is FieldKind.NUMBER else ()
    return list(dict.fromkeys(1 / max(field.size * ceiling, 1) for ceiling in ceilings))


SECTIONS: Final = {
    name: Section((_POSITION, *fields) if name in _POSITIONED else fields)
    for name, fields in SAVED_FIELDS.items()
}
NUM_TEXT_FIELDS: Final = sum(len(section.cards) for section in SECTIONS.values())


class AtomTable(NamedTuple):
    """How to turn records into atoms. Those of a text's fields follow all the others."""

    sections: NDArray[np.int64]  # for each: its first field, its end, and its position's first atom
    fields: NDArray[np.int64]  # for each: how it is read, its atom for 0, and its limit
    multipliers: NDArray[np.int64]  # for each field, in a record's hash


def _tabulate() -> tuple[AtomTable, csr_array]:
    blocks: list[tuple[int, NDArray[np.float32]]] = []  # a field's first input, and its atoms'
    spans, fields, text_fields = (list[list[int]]() for _ in range(3))
    atoms = first_input = 0
    for name, section in SECTIONS.items():
        flag, number = first_input, first_input + section.num_flags
        spans.append([len(fields), len(fields) + len(SAVED_FIELDS[name]), atoms])
        for field in section.fields:
            entry = [_READINGS[field.kind][name in FACTS], atoms, field.size]
            if scales := _scales(field):
                limit = int(field.size * _CEILINGS[-1])
                entry[1:] = atoms + limit, limit
                values = np.outer(np.arange(-limit, limit + 1), np.array(scales, np.float32))
                blocks.append((number, values.clip(-1, 1).astype(np.float32)))
                atoms, number = atoms + len(values), number + len(scales)
            elif flags := _flags(field):
                blocks.append((flag, np.eye(flags, dtype=np.float32)))
                atoms, flag = atoms + flags, flag + flags
            elif field.kind is FieldKind.CARD:
                text_fields.append(entry)
            if field is not _POSITION:
                fields.append(entry)
        first_input = number
    for place, entry in enumerate(text_fields):
        entry[1:] = atoms + place, NUM_TEXT_FIELDS

    multipliers = np.random.default_rng(0).integers(1 << 62, size=len(fields)) * 2 + 1
    # A link means something only within its own observation, so it is no part of a record.
    multipliers[[entry[0] == SKIP for entry in fields]] = 0
    widths = np.concatenate([np.full(len(block), block.shape[1]) for _, block in blocks])
    columns = [np.tile(first + np.arange(block.shape[1]), len(block)) for first, block in blocks]
    values = np.concatenate([block.ravel() for _, block in blocks])
    starts = np.concatenate([[0], widths.cumsum()]).astype(np.int32)
    inputs = csr_array(
        (values, np.concatenate(columns, dtype=np.int32), starts), (atoms, first_input)
    )
    inputs.eliminate_zeros()
    return AtomTable(np.array(spans), np.array(fields), multipliers), inputs


ATOM_TABLE, ATOM_INPUTS = _tabulate()
"""The packer's table, and a row for each atom with the value that it gives each input."""
NUM_ATOMS: Final = ATOM_INPUTS.shape[0]
