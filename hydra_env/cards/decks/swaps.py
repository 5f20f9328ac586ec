"""A substitute in a deck, and the comment by which a saved list remembers it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Final

_COMMENT: Final = re.compile(r"^# Substitute: (\d{1,5}) (.{1,300}?) -> (.{1,300})$", re.MULTILINE)
_MOST_COMMENTS: Final = 10_000


@dataclass(frozen=True)
class Swap:
    """All copies of a card, replaced by as many of another."""

    name: str
    substitute: str
    count: int
    reason: str  # why the card was replaced

    def __str__(self) -> str:
        return f"{self.count} {self.name} -> {self.substitute} ({self.reason})"

    @property
    def comment(self) -> str:
        """Its line in a saved list."""
        return f"# Substitute: {self.count} {self.name} -> {self.substitute}"


def swaps_in(text: str) -> list[Swap]:
    """Those that the comments of a saved list record."""
    comments = islice(_COMMENT.finditer(text), _MOST_COMMENTS)
    return [Swap(it[2], it[3].strip(), int(it[1]), "recorded in the list") for it in comments]


def differences(deck: str, swaps: Iterable[Swap]) -> list[str]:
    """The line that reports give for a deck with substitutes, or no line."""
    parts = "; ".join(f"{each.count} {each.substitute} for {each.name}" for each in swaps)
    return [f"deck {deck!r} differs from its list: {parts}"] if parts else []
