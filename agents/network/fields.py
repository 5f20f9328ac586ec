"""From the int16 fields of one section of an observation to a network's inputs, by field kind."""

from collections.abc import Sequence
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from hydra_env.core.layout import FIELDS, Field, FieldKind

_ALL_BITS: Final = -1
# A number saturates at each of these multiples of its typical value, so that both 1 against 2
# and 10 against 20 are plain to see.
_CEILINGS: Final = (0.25, 0.5, 1.0, 2.0, 6.0)

# Seats and libraries say which they are only by their order, which pooling loses.
_POSITION: Final = Field("position", FieldKind.CHOICE, 16, "which seat or library it is")
POSITIONED: Final = ("seats", "libraries")


class SectionEncoder:
    """Encodes one section's records. It ignores the spare entries that follow the fields.

    Inputs come in the order of the fields, so a new field only adds inputs at the end.
    """

    def __init__(self, fields: Sequence[Field]) -> None:
        self.fields = tuple(fields)
        self.cards = {f.name: at for at, f in enumerate(fields) if f.kind is FieldKind.CARD}
        self.links = {f.name: at for at, f in enumerate(fields) if f.kind is FieldKind.LINK}

        flags: list[tuple[int, int, int]] = []
        numbers: list[tuple[int, float]] = []
        for at, field in enumerate(fields):
            if field.kind is FieldKind.CHOICE:
                flags += [(at, _ALL_BITS, value) for value in range(field.size)]
            elif field.kind is FieldKind.BITS:
                flags += [(at, 1 << bit, 1 << bit) for bit in range(field.size)]
            elif field.kind is FieldKind.NUMBER:
                numbers += [(at, 1 / max(field.size * ceiling, 1)) for ceiling in _CEILINGS]
        numbers = list(dict.fromkeys(numbers))
        self.num_flags, self.num_numbers = len(flags), len(numbers)
        self._flag_at, self._masks, self._values = np.array(flags, np.int16).reshape(-1, 3).T
        self._number_at = np.array([at for at, _ in numbers], np.intp)
        self._scales = np.array([scale for _, scale in numbers], np.float32)

        # A link means something only within its own observation, so it is no part of a record.
        self._hash = np.random.default_rng(0).integers(1 << 62, size=len(fields)) * 2 + 1
        self._hash[list(self.links.values())] = 0

    def distinct(self, records: NDArray[np.int16]) -> tuple[NDArray[np.int16], NDArray[np.intp]]:
        """The different records, and which of them each one is. Told apart by a 64-bit hash."""
        records = records[:, : len(self.fields)]
        keys, which = np.unique(np.einsum("ij,j->i", records, self._hash), return_inverse=True)
        examples = np.empty(len(keys), np.intp)
        examples[which] = np.arange(len(records))
        return records[examples], which

    def inputs(self, records: NDArray[np.int16]) -> tuple[NDArray[np.intp], NDArray[np.float32]]:
        """The indices of the inputs in use, and their values, with a column for each record.

        The rest are 0 in all these records. Most inputs are, since they belong to other variants.
        """
        columns: NDArray[Any] = np.ascontiguousarray(records.T)
        bits = np.bitwise_or.reduce(columns, axis=1)
        flags = _padded_indices(bits[self._flag_at] & self._values == self._values)
        numbers = _padded_indices(bits[self._number_at] != 0)
        inputs = np.empty((len(flags) + len(numbers), len(records)), np.float32)
        masked = columns[self._flag_at[flags]] & self._masks[flags, None]
        inputs[: len(flags)] = masked == self._values[flags, None]
        scaled = inputs[len(flags) :]
        np.multiply(columns[self._number_at[numbers]], self._scales[numbers, None], out=scaled)
        np.clip(scaled, -1, 1, out=scaled)
        return np.concatenate([flags, self.num_flags + numbers]), inputs


def _padded_indices(wanted: NDArray[np.bool_]) -> NDArray[np.intp]:
    """The indices wanted, and enough others for a multiple of 8, to reuse torch's kernels."""
    return np.argsort(~wanted, kind="stable")[: -(-np.count_nonzero(wanted) // 8) * 8]


ENCODERS: Final = {
    section: SectionEncoder((_POSITION, *fields) if section in POSITIONED else fields)
    for section, fields in FIELDS.items()
}
