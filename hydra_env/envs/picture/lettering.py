"""Text in Pillow's own font, cut or wrapped to the room that it has."""

import re
import unicodedata
from functools import cache, lru_cache

from PIL import ImageDraw, ImageFont

from hydra_env.envs.picture.palette import Colour

_LONGEST = 400  # more characters than any line has room for
_UNIT = re.compile(r"\+(?=[A-Z])")  # in a squad's name
_LIGATURES = str.maketrans({"Æ": "Ae", "æ": "ae", "’": "'", "−": "-", "–": "-", "—": "-"})


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """The font that comes with Pillow."""
    return ImageFont.load_default(size)


def plain(text: str) -> str:
    """One line of ASCII, since the font has little else: accents go, other letters become `?`."""
    letters = unicodedata.normalize("NFKD", text[:_LONGEST].translate(_LIGATURES))
    bare = "".join(each for each in letters if not unicodedata.combining(each))
    return " ".join(bare.encode("ascii", "replace").decode().split())


@lru_cache(maxsize=4096)
def length(text: str, size: int) -> float:
    """The width of a line in pixels."""
    return float(_font(size).getlength(_spaced(text, size)))


def write(
    draw: ImageDraw.ImageDraw, at: complex, text: str, size: int, colour: Colour, anchor: str
) -> None:
    """Draw a line. `anchor` is Pillow's."""
    draw.text((at.real, at.imag), _spaced(text, size), colour, _font(size), anchor)


def _spaced(text: str, size: int) -> str:
    """In small type the font's own space is too thin to part words."""
    return text.replace(" ", "  ") if size <= 11 else text


@lru_cache(maxsize=1024)
def cut(text: str, size: int, width: int) -> str:
    """As much of a line as fits, with dots for the rest."""
    width = max(width, 0)
    if length(text, size) <= width:
        return text
    keep = int(len(text) * width / length(text, size))
    while keep > 0 and length(text[:keep] + "..", size) > width:
        keep -= 1
    return text[:keep].rstrip() + ".." if keep > 0 else ""


def wrap(text: str, size: int, width: int) -> list[str]:
    """The lines of a paragraph. A word that is too long has a line to itself."""
    lines: list[str] = []
    for word in _UNIT.sub(" +", text).split():
        if lines and length(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def clip(lines: list[str], size: int, width: int, most: int) -> list[str]:
    """At most `most` lines that fit."""
    if len(lines) > most > 0:
        lines = [*lines[: most - 1], " ".join(lines[most - 1 :])]
    return [cut(line, size, width) for line in lines[: max(most, 0)]]
