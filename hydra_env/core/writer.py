"""Writing single fields of an observation."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from hydra_env.core.layout import RULES_WIDTH, SEAT_WIDTH, SEATS_START

INT16_MAX: Final = 0x7FFF


def put(buffer: bytearray, start: i64, field: i64, value: i64) -> None:
    """Write a little-endian int16 over a zero, or over a smaller count."""
    if value & ~255:
        _put_large(buffer, start + 2 * field, value)
    else:
        buffer[start + 2 * field] = value


def _put_large(buffer: bytearray, at: i64, value: i64) -> None:
    value = max(-INT16_MAX, min(value, INT16_MAX))
    buffer[at] = value & 255
    buffer[at + 1] = (value >> 8) & 255


def put_unsigned(buffer: bytearray, start: i64, field: i64, value: i64) -> None:
    """Write a value from 0 to `INT16_MAX`. It takes no branch, where `put` often takes the wrong one."""
    buffer[start + 2 * field] = value & 255
    buffer[start + 2 * field + 1] = (value >> 8) & 255


def get(buffer: bytearray, start: i64, field: i64) -> i64:
    """Read a count."""
    at = start + 2 * field
    return i64(buffer[at]) | i64(buffer[at + 1]) << 8


@final
@mypyc_attr(free_list_len=1)
class ObservationWriter:
    """One seat's observation, for a variant to fill in its own fields. `layout.at` numbers them."""

    def __init__(self, buffer: bytearray, start: i64, observer: i64, seats: i64) -> None:
        self.buffer = buffer
        self.start = start
        self.observer = observer
        self.seats = seats

    def decision(self, field: i64, value: i64) -> None:
        """Write a field of the `decision` section."""
        put(self.buffer, self.start + 2 * RULES_WIDTH, field, value)

    def seat(self, seat: i64, field: i64, value: i64) -> None:
        """Write a field of one seat."""
        places = seat - self.observer + (self.seats if seat < self.observer else i64(0))
        put(self.buffer, self.start + 2 * (SEATS_START + SEAT_WIDTH * places), field, value)
