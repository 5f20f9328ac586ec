"""The card that a name is a misspelling of."""

from typing import Final

from hydra_env.cards import lookup
from hydra_env.core.names import name_key

_LETTERS_A_SLIP: Final = 7  # a near name is one slip away, and one more for so many letters


def meant(name: str) -> str | None:
    """The nearest known name, if it is really near."""
    from rapidfuzz.distance import OSA

    nearest, key = lookup.nearest(name), name_key(name)
    slips = min(OSA.distance(key, name_key(each)) for each in (nearest, nearest.split(" // ")[0]))
    return nearest if slips <= 1 + len(key) // _LETTERS_A_SLIP else None
