"""How much the heuristic's trials may do, and how much they have done."""

from typing import final

from mypy_extensions import i64


@final
class Effort:
    """A search makes the trials in its rollouts brief, and counts their endings."""

    def __init__(self) -> None:
        self.is_brief = False
        self.endings: i64 = 0
