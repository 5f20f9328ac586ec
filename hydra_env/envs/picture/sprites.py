"""One tile as a small image."""

from functools import lru_cache

from PIL import Image, ImageDraw

from hydra_env.envs.picture import palette
from hydra_env.envs.picture.lettering import clip, cut, font, length, plain, wrap
from hydra_env.envs.picture.palette import Colour
from hydra_env.envs.picture.tiles import Tile

_SMOOTHING = 3  # shapes are drawn this much larger, and reduced
_TILT = 9  # degrees, clockwise
_MARGIN = 4
_SMALLEST = 9


@lru_cache(maxsize=512)
def sprite(tile: Tile, width: int, height: int) -> Image.Image:
    """A tile with a clear surround. A tapped one is dimmed and tilted, so a little larger."""
    frame = tile.colour
    body = palette.mix(frame, palette.PAPER, 0.78) if tile.face_up else frame
    if tile.tapped:
        frame, body = (palette.mix(each, (96, 100, 104), 0.5) for each in (frame, body))
    edge = frame if tile.face_up else palette.mix(frame, palette.TEXT, 0.3)
    thickness = 3 if tile.outline or (tile.face_up and height >= 44) else 2 if tile.face_up else 1
    image = plate(width, height, body, tile.outline or edge, thickness).copy()
    _write(image, tile, palette.INK if tile.face_up else palette.ink_on(body))
    if tile.tapped:
        return image.rotate(-_TILT, Image.Resampling.BICUBIC, expand=True)
    return image


@lru_cache(maxsize=256)
def plate(width: int, height: int, fill: Colour, edge: Colour, thickness: int) -> Image.Image:
    """A rectangle with smooth round corners."""
    image = Image.new("RGBA", (width * _SMOOTHING, height * _SMOOTHING), (*edge, 0))
    corners = (0, 0, image.width - 1, image.height - 1)
    ImageDraw.Draw(image).rounded_rectangle(
        corners, 5 * _SMOOTHING, fill, edge, thickness * _SMOOTHING
    )
    return image.reduce(_SMOOTHING)


def _write(image: Image.Image, tile: Tile, ink: Colour) -> None:
    """The title first, then the notes in whatever room is left above the badges."""
    draw, width = ImageDraw.Draw(image), image.width - 2 * _MARGIN
    largest = max(_SMALLEST, min(13, image.height // 4 + 1))
    badge = _badges(image, tile, largest)
    floor = image.height - max(badge, 2)
    title, y = plain(tile.title), _MARGIN - 2
    for size in range(largest, _SMALLEST - 1, -1):
        lines = wrap(title, size, width)
        if y + len(lines) * size <= floor and all(length(line, size) <= width for line in lines):
            break
    for line in clip(lines, size, width, max(1, (floor - y) // size)):
        draw.text((image.width / 2, y), line, ink, font(size), anchor="ma")
        y += size
    size, y = max(_SMALLEST, largest - 3), y + 3
    lines = wrap(plain(tile.notes).replace("+", "\0"), size, width)
    for line in clip([each.replace("\0", "+") for each in lines], size, width, (floor - y) // size):
        draw.text((image.width / 2, y), line, ink, font(size), anchor="ma")
        y += size


def _badges(image: Image.Image, tile: Tile, size: int) -> int:
    """Along the bottom from the right: stats, damage and the count. Returns the height taken."""
    badges = [
        (tile.corner, palette.INK),
        (f"x{tile.count}" if tile.count > 1 else "", palette.GOLD),
        (f"-{tile.damage}" if tile.damage else "", palette.LIFE),
    ]
    badges = [(text, colour) for text, colour in badges if text]
    while size > _SMALLEST and sum(length(text, size) + 6 for text, _ in badges) > image.width:
        size -= 1
    draw, right, height = ImageDraw.Draw(image), image.width, size + 3
    for text, colour in badges:
        if shown := cut(text, size, right - 4):
            width = min(round(length(shown, size)) + 6, right)
            right -= width
            top = image.height - height
            image.alpha_composite(plate(width, height, colour, colour, 1), (right, top))
            middle = (right + width / 2, top + height / 2)
            draw.text(middle, shown, palette.ink_on(colour), font(size), anchor="mm")
    return height if badges else 0
