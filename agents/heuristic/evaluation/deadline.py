"""The moment at which a search with a budget in time has the heuristic drop what it is doing."""

import time
from typing import final


class CutShort(Exception):
    """A look ahead has reached its limit, and has no result."""


@final
class Deadline:
    """`at` is a reading of `time.perf_counter`, or 0 while there is no deadline."""

    def __init__(self) -> None:
        self.at = 0.0

    def check(self) -> None:
        """Raise `CutShort` once it has passed."""
        if self.at != 0.0 and time.perf_counter() >= self.at:
            raise CutShort
