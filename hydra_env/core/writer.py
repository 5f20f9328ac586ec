"""Writing the fields of an observation into a buffer. `start` is in bytes, `field` an offset."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from hydra_env.core.layout import (
    LIBRARY_COUNT,
    LIBRARY_WIDTH,
    ROW_WIDTH,
    RULES_WIDTH,
    SEAT_WIDTH,
    SEATS_START,
    DecisionField,
    RowField,
)

INT16_MAX: Final = 0x7FFF
# No position has other bits. Masking tells the C compiler so, and it can then inline each access.
_POSITION: Final = (1 << 48) - 1


def put(buffer: bytearray, start: i64, field: i64, value: i64) -> None:
    """Write a little-endian int16 over a zero, or over a smaller count."""
    if value & ~255:
        _put_large(buffer, start + 2 * field, value)
    else:
        buffer[(start + 2 * field) & _POSITION] = value & 255


def _put_large(buffer: bytearray, at: i64, value: i64) -> None:
    value = max(-INT16_MAX, min(value, INT16_MAX))
    buffer[at] = value & 255
    buffer[at + 1] = (value >> 8) & 255


def put_unsigned(buffer: bytearray, start: i64, field: i64, value: i64) -> None:
    """Write a value from 0 to `INT16_MAX`. It has no branch to mispredict, as `put` has."""
    at = (start + 2 * field) & _POSITION
    buffer[at] = value & 255
    buffer[at + 1] = (value >> 8) & 255


def get(buffer: bytearray, start: i64, field: i64) -> i64:
    """Read a field that is not negative."""
    at = (start + 2 * field) & _POSITION
    return i64(buffer[at]) | i64(buffer[at + 1]) << 8


@final
@mypyc_attr(free_list_len=1)
class ObservationWriter:
    """One seat's observation within a buffer. Each `..._start` is a position in bytes."""

    def __init__(self, buffer: bytearray, start: i64, observer: i64, seats: i64) -> None:
        self.buffer = buffer
        self.start = start
        self.observer = observer
        self.seats = seats
        self.decision_start = start + 2 * RULES_WIDTH
        self.libraries_start = start + 2 * (SEATS_START + SEAT_WIDTH * seats)
        self.rows_start = self.libraries_start + 2 * LIBRARY_COUNT * LIBRARY_WIDTH

    def reset(self, rules_section: bytearray) -> None:
        """Write the `rules` section, and zeros over all that an earlier observation used."""
        rows = get(self.buffer, self.decision_start, DecisionField.ROWS)
        end = self.rows_start + 2 * ROW_WIDTH * rows
        self.buffer[self.start : end] = rules_section.ljust(end - self.start, b"\0")

    def seat_start(self, seat: i64) -> i64:
        """Where a seat's fields begin. The observer's come first."""
        places = seat - self.observer + (self.seats if seat < self.observer else i64(0))
        return self.start + 2 * (SEATS_START + SEAT_WIDTH * places)

    def library_start(self, library: i64) -> i64:
        """Where a library's fields begin."""
        return self.libraries_start + 2 * LIBRARY_WIDTH * library

    def decision(self, field: i64, value: i64) -> None:
        """Write a `DecisionField`."""
        put(self.buffer, self.decision_start, field, value)

    def mark(self, row: i64, mark: i64) -> None:
        """Add a `RowMark` to a row."""
        self.buffer[self.rows_start + 2 * (ROW_WIDTH * row + RowField.MARKS)] |= mark

    def seat(self, seat: i64, field: i64, value: i64) -> None:
        """Write a `SeatField` of one seat."""
        put(self.buffer, self.seat_start(seat), field, value)
