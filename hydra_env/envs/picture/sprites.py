"""One tile as a small image."""

from functools import lru_cache

from PIL import Image, ImageDraw, ImageOps

from hydra_env.envs.picture import palette
from hydra_env.envs.picture.lettering import clip, cut, length, plain, wrap, write
from hydra_env.envs.picture.palette import Colour
from hydra_env.envs.picture.tiles import Tile

_SMOOTHING = 3  # shapes are drawn this much larger, and reduced
_TILT = 8  # degrees, clockwise
_SMALLEST, _LARGEST = 9, 14
_TAPPED_TINT: Colour = (84, 90, 96)


@lru_cache(maxsize=512)
def sprite(tile: Tile, width: int, height: int) -> Image.Image:
    """A tile with a clear surround. A tapped one is dimmed and tilted."""
    if not tile.tapped:
        return _upright(tile, width, height)
    image = _upright(tile, width - height // 12, height - width // 12)
    return ImageOps.expand(image, 2).rotate(-_TILT, Image.Resampling.BICUBIC, expand=True)


@lru_cache(maxsize=256)
def rounded_box(
    width: int, height: int, fill: Colour | None, edge: Colour, thickness: int = 1
) -> Image.Image:
    """A rectangle with smooth round corners. It is shared, so paste it and do not draw on it."""
    image = Image.new("RGBA", (width * _SMOOTHING, height * _SMOOTHING))
    corners = (0, 0, image.width - 1, image.height - 1)
    ImageDraw.Draw(image).rounded_rectangle(
        corners, 5 * _SMOOTHING, fill, edge, thickness * _SMOOTHING
    )
    return image.reduce(_SMOOTHING)


def _upright(tile: Tile, width: int, height: int) -> Image.Image:
    """The title, then the notes in whatever room is left above the badges."""
    colour, paper = tile.colour, palette.mix(tile.colour, palette.PAPER, 0.85)
    if tile.tapped:
        colour = palette.mix(colour, _TAPPED_TINT, 0.4)
        paper = palette.mix(paper, _TAPPED_TINT, 0.45)
    edge = palette.mix(colour, palette.TEXT, 0.25)
    image = rounded_box(width, height, colour, edge).copy()
    draw, room = ImageDraw.Draw(image), width - (8 if width > 60 else 4)
    largest = max(_SMALLEST, min(_LARGEST, height // 5 + 2))
    badges = _badges(tile)
    badge_size = min(largest + 2, height // 3)
    floor = height - (badge_size + 3 if badges else 3)

    lines, size = _title(plain(tile.title), largest, room, floor - 2)
    ink, y = palette.ink_on(colour), 1 + (height > 44)
    for line in lines:
        write(draw, complex(width / 2, y), line, size, ink, "ma")
        y += size
    y += 4
    if tile.face_up and height - y > 6:
        image.alpha_composite(rounded_box(width - 6, height - y - 3, paper, paper), (3, y))
        ink = palette.INK
    size = max(_SMALLEST, largest - 3)
    for line in clip(wrap(plain(tile.notes), size, room), size, room, (floor - y - 1) // size):
        write(draw, complex(width / 2, y), line, size, ink, "ma")
        y += size
    if tile.outline:
        image.alpha_composite(
            rounded_box(width, height, None, tile.outline, 3 if height > 44 else 2)
        )
    _draw_badges(image, badges, badge_size)
    return image


def _title(title: str, largest: int, width: int, height: int) -> tuple[list[str], int]:
    """Its lines in the largest type that shows it whole, or else cut short in the smallest."""
    for size in range(largest, _SMALLEST - 1, -1):
        lines = wrap(title, size, width)
        if len(lines) * size <= height and all(length(line, size) <= width for line in lines):
            break
    return clip(lines, size, width, max(1, height // size)), size


def _badges(tile: Tile) -> list[tuple[str, Colour]]:
    badges = [
        (tile.corner, palette.INK),
        (f"x{tile.count}" if tile.count > 1 else "", palette.GOLD),
        (f"-{tile.damage}" if tile.damage else "", palette.LIFE),
    ]
    return [(text, colour) for text, colour in badges if text]


def _draw_badges(image: Image.Image, badges: list[tuple[str, Colour]], size: int) -> None:
    """Draw them along the bottom, from the right."""
    while size > _SMALLEST and sum(length(text, size) + 6 for text, _ in badges) > image.width:
        size -= 1
    draw, right, height = ImageDraw.Draw(image), image.width, size + 3
    top = image.height - height
    for text, colour in badges:
        if shown := cut(text, size, right - 2):
            width = min(round(length(shown, size)) + 6, right)
            right -= width
            image.alpha_composite(rounded_box(width, height, colour, colour), (right, top))
            middle = complex(right + width / 2, top + height / 2)
            write(draw, middle, shown, size, palette.ink_on(colour), "mm")
