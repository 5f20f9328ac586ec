"""The image being drawn, and where each object lies on it."""

from cmath import phase, rect
from collections.abc import Sequence
from itertools import pairwise

from PIL import Image, ImageDraw

from hydra_env.envs.picture import palette
from hydra_env.envs.picture.boxes import Box, capacity, pack
from hydra_env.envs.picture.lettering import cut, length, plain, write
from hydra_env.envs.picture.palette import Colour
from hydra_env.envs.picture.sprites import rounded_box, sprite
from hydra_env.envs.picture.tiles import Tile, grouped, of_rest

_NARROW_CARD = 64  # cards that would be narrower are grouped
_ARROWHEAD = 12
_BEND = 70  # how far an arrow along a row bends
_SEGMENTS = 24


class Canvas:
    """Draws panels, text, cards and arrows."""

    def __init__(self, width: int, height: int) -> None:
        self.image = Image.new("RGB", (width, height), palette.BACKGROUND)
        self.places: dict[int | str, Box] = {}
        """By the ids of a view."""
        self._draw = ImageDraw.Draw(self.image)

    def panel(self, box: Box, fill: Colour | None, edge: Colour | None = None) -> None:
        """A background for cards."""
        corners = (box.x, box.y, box.right - 1, box.bottom - 1)
        self._draw.rounded_rectangle(corners, 7, fill, edge, 2 if fill else 1)

    def text(self, box: Box, text: str, size: int, colour: Colour, align: str = "l") -> Box:
        """A line at the left (`l`), middle (`m`) or right (`r`). Returns the room to its right."""
        shown = cut(plain(text), size, box.width)
        x = {"l": box.x, "m": box.centre.real, "r": box.right}[align]
        write(self._draw, complex(x, box.centre.imag), shown, size, colour, f"{align}m")
        used = round(length(shown, size)) + size // 2
        return box._replace(x=box.x + used, width=box.width - used)

    def badge(self, box: Box, text: str, size: int, colour: Colour) -> Box:
        """A short text on a coloured background at the left. Returns where it is."""
        place = box._replace(width=max(round(length(text, size)) + size, 2 * size))
        self._paste(rounded_box(place.width, place.height, colour, colour), place)
        self.text(place, text, size, palette.ink_on(colour), "m")
        return place

    def cards(self, box: Box, tiles: Sequence[Tile], *, group: bool = True) -> None:
        """Fill a box. If crowded, equal cards share a tile, and the last one counts the rest."""
        room = capacity(box)
        is_crowded = len(tiles) > room or (tiles and pack(len(tiles), box)[0].width < _NARROW_CARD)
        if group and is_crowded:
            tiles = grouped(tiles)
        if len(tiles) > room:
            tiles = [*tiles[: room - 1], of_rest(tiles[room - 1 :])]
        for tile, place in zip(tiles, pack(len(tiles), box), strict=True):
            self._paste(sprite(tile, place.width, place.height), place)
            self.places.update(dict.fromkeys(tile.ids, place))

    def arrow(self, origin: Box, goal: Box, colour: Colour) -> None:
        """From one box's edge to another's. Along a row it bends, to clear the cards between."""
        bend = (origin.centre + goal.centre) / 2
        if abs(origin.centre.imag - goal.centre.imag) < max(origin.height, goal.height):
            rise = _BEND + origin.height / 2
            bend += rise * (1j if bend.imag < self.image.height / 2 else -1j)
        start, tip = _edge(origin, bend), _edge(goal, bend)
        if abs(tip - bend) < _ARROWHEAD or abs(start - bend) < 1:  # they all but touch
            start, tip = origin.centre, goal.centre
        way = (tip - bend) / abs(tip - bend)
        neck = tip - way * _ARROWHEAD
        shares = [step / _SEGMENTS for step in range(_SEGMENTS + 1)]
        spine = [(1 - t) ** 2 * start + 2 * t * (1 - t) * bend + t**2 * neck for t in shares]
        sides = [rect(1.5, phase(after - point)) * 1j for point, after in pairwise([*spine, tip])]
        left = [point + side for point, side in zip(spine, sides, strict=True)]
        right = [point - side for point, side in zip(spine, sides, strict=True)]
        wing = way * 1j * _ARROWHEAD / 2
        self._smooth_polygon([*left, neck + wing, tip, neck - wing, *reversed(right)], colour)

    def _smooth_polygon(self, points: list[complex], colour: Colour) -> None:
        left, top = int(min(p.real for p in points)), int(min(p.imag for p in points))
        doubled = [(2 * (p.real - left), 2 * (p.imag - top)) for p in points]
        width, height = (int(max(each)) + 2 for each in zip(*doubled, strict=True))
        mask = Image.new("L", (width, height))
        ImageDraw.Draw(mask).polygon(doubled, 225)
        self.image.paste(colour, (left, top), mask.reduce(2))

    def _paste(self, image: Image.Image, place: Box) -> None:
        x = place.x + (place.width - image.width) // 2
        y = place.y + (place.height - image.height) // 2
        self.image.paste(image, (x, y), image)


def _edge(box: Box, towards: complex) -> complex:
    """The middle of its top or bottom. At a side, an arrow might be meant for the next card."""
    return complex(box.centre.real, box.y if towards.imag < box.centre.imag else box.bottom)
