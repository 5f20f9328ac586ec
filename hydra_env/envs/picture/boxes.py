"""Rectangles, and how cards are packed into them."""

from collections.abc import Iterable
from itertools import accumulate, pairwise
from math import ceil
from typing import NamedTuple

GAP = 5

_LEAST_WIDTH, _LEAST_HEIGHT = 40, 30
_MOST_HEIGHT = 104
_WIDEST, _TALLEST = 1.7, 1.3  # one side of a card to the other
_MOST_WIDTH = 90  # a width that holds most words of a name


class Box(NamedTuple):
    """A rectangle of pixels."""

    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        """The first column outside it."""
        return self.x + self.width

    @property
    def bottom(self) -> int:
        """The first row outside it."""
        return self.y + self.height

    @property
    def centre(self) -> complex:
        """Its middle, as x + yi."""
        return complex(self.x + self.width / 2, self.y + self.height / 2)

    def inset(self, across: int, down: int | None = None) -> "Box":
        """The box less a margin."""
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def columns(self, *shares: float) -> list["Box"]:
        """Its parts from left to right, with widths in proportion to `shares`."""
        return [self._replace(x=x, width=size) for x, size in _cut(self.x, self.width, shares)]

    def rows(self, *shares: float) -> list["Box"]:
        """Its parts from top to bottom."""
        return [self._replace(y=y, height=size) for y, size in _cut(self.y, self.height, shares)]


def _cut(start: int, length: int, shares: Iterable[float]) -> list[tuple[int, int]]:
    totals = [0, *accumulate(shares)]
    edges = [start + round((length + GAP) * total / totals[-1]) for total in totals]
    return [(edge, after - edge - GAP) for edge, after in pairwise(edges)]


def capacity(box: Box) -> int:
    """How many cards of the least legible size a box holds."""
    return _how_many(_LEAST_WIDTH, box.width) * _how_many(_LEAST_HEIGHT, box.height)


def _how_many(size: int, length: int) -> int:
    return max(1, (length + GAP) // (size + GAP))


def pack(count: int, box: Box) -> list[Box]:
    """Places for `count` cards, at most the box's capacity: centred, and as large as can be."""
    if not count:
        return []
    fewest = ceil(count / _how_many(_LEAST_WIDTH, box.width))
    choices = range(fewest, min(count, _how_many(_LEAST_HEIGHT, box.height)) + 1)
    sizes = {ceil(count / rows): _card_size(count, rows, box) for rows in reversed(choices)}
    across = max(sizes, key=lambda each: sizes[each][0] * sizes[each][1])
    width, height = sizes[across]
    top = box.y + (box.height + GAP - ceil(count / across) * (height + GAP)) // 2
    left = box.x + (box.width + GAP - across * (width + GAP)) // 2
    return [
        Box(left + column * (width + GAP), top + row * (height + GAP), width, height)
        for row, column in (divmod(index, across) for index in range(count))
    ]


def _card_size(count: int, rows: int, box: Box) -> tuple[int, int]:
    width = (box.width + GAP) // ceil(count / rows) - GAP
    height = min((box.height + GAP) // rows - GAP, _MOST_HEIGHT, round(width * _TALLEST))
    return min(width, _MOST_WIDTH, round(height * _WIDEST)), height
