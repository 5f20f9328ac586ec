"""The random generator: xoshiro128** in 32-bit words, the same compiled and interpreted."""

import operator
import secrets
from hashlib import blake2b
from typing import Any, Final, SupportsIndex, final

from mypy_extensions import i64, mypyc_attr

from hydra_env.core.errors import ConfigError
from hydra_env.core.pickling import reduce_by_state

_WORD: Final = 0xFFFFFFFF
_SEED_LIMIT: Final = 1 << 62


def to_seed(seed: SupportsIndex | None) -> i64:
    """Any whole number as a seed of 62 bits. `None` gives a fresh one."""
    if seed is None:
        return secrets.randbits(62)
    try:
        number = operator.index(seed)
    except TypeError:
        raise ConfigError(f"a seed must be a whole number, not {seed!r}") from None
    if 0 <= number < _SEED_LIMIT:
        return number
    digest = blake2b(hex(number).encode(), digest_size=8).digest()
    return int.from_bytes(digest, "little") >> 2


def _scramble(word: i64) -> i64:
    # The multipliers are below 2**31, so no product overflows 63 bits.
    word &= _WORD
    word = ((word ^ (word >> 16)) * 0x21F0AAAD) & _WORD
    word = ((word ^ (word >> 15)) * 0x735A2D97) & _WORD
    return word ^ (word >> 15)


def _rotate(word: i64, bits: i64) -> i64:
    return ((word << bits) | (word >> (32 - bits))) & _WORD


@final
@mypyc_attr(free_list_len=1)
class Rng:
    """One of the independent streams of a seed, which must come from `to_seed` or `seed`."""

    def __init__(self, seed: i64, stream: i64 = 0) -> None:
        low = _scramble(seed + 0x9E3779B9)
        high = _scramble((seed >> 32) + low)
        third = _scramble(stream + high + 0x7F4A7C15)
        self.a: i64 = _scramble(low + third)
        self.b: i64 = _scramble(high + self.a)
        self.c: i64 = _scramble(third + self.b)
        self.d: i64 = _scramble(self.c + 0x3C6EF372) | 1

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce_by_state(self, 0)

    def word(self) -> i64:
        """The next 32 random bits."""
        result = (_rotate((self.b * 5) & _WORD, 7) * 9) & _WORD
        shifted = (self.b << 9) & _WORD
        self.c ^= self.a
        self.d ^= self.b
        self.b ^= self.c
        self.a ^= self.d
        self.c ^= shifted
        self.d = _rotate(self.d, 11)
        return result

    def below(self, bound: i64) -> i64:
        """A number from 0 to `bound` - 1, for a bound under 2**31."""
        return (self.word() * bound) >> 32

    def seed(self) -> i64:
        """A seed for another generator."""
        return ((self.word() >> 2) << 32) | self.word()
