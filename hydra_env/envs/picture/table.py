"""The whole table: the seats round the shared libraries and the stack."""

from collections.abc import Iterator

from PIL import Image

from hydra_env.core.text import result_line
from hydra_env.engine.showing.text import seat_name
from hydra_env.envs.picture import palette, tiles
from hydra_env.envs.picture.boxes import Box
from hydra_env.envs.picture.canvas import Canvas
from hydra_env.envs.picture.palette import Colour
from hydra_env.envs.picture.seats import draw_seat
from hydra_env.envs.picture.tiles import Data

WIDTH = 1280
HEIGHT = 800

_SIDE_BY_SIDE = 4  # the most heroes who all sit opposite a challenge deck


def draw_table(view: Data, viewer: int | None) -> Image.Image:
    """A view as an RGB image. The viewer sits at the bottom right, and play runs clockwise."""
    canvas = Canvas(WIDTH, HEIGHT)
    top, far, middle, near, bottom = Box(0, 0, WIDTH, HEIGHT).inset(6, 2).rows(6, 64, 17, 64, 6)
    _header(canvas, top.inset(4, 0), view, viewer)
    for box, seats in zip((far, near), _seating(view, viewer or 0), strict=True):
        for seat, place in zip(seats, box.columns(*[1] * len(seats)), strict=True):
            draw_seat(canvas, place, view, seat, is_far=box is far)
    _middle(canvas, middle, view)
    arrows = [
        (canvas.places[origin], canvas.places[goal["id"]], colour)
        for origin, goal, colour in _links(view)
        if goal and goal["id"] in canvas.places
    ]
    for arrow in dict.fromkeys(arrows):
        canvas.arrow(*arrow)
    _footer(canvas, bottom.inset(4, 0), view)
    return canvas.image


def _seating(view: Data, first: int) -> tuple[list[int | str], list[int | str]]:
    """The far side and the near side, each from left to right."""
    players = len(view["players"])
    seats: list[int | str] = [(first + offset) % players for offset in range(players)]
    near = players // 2
    if "challenge" in view:
        near = min(players, _SIDE_BY_SIDE)
        seats.append(view["challenge"]["name"])
    return seats[near:], seats[:near][::-1]


def _header(canvas: Canvas, box: Box, view: Data, viewer: int | None) -> None:
    left, right = box.columns(6, 1)
    rest = canvas.text(left, f"Turn {view['turn']}", 18, palette.GOLD)
    rest = canvas.text(rest, f"{seat_name(view['active'])}: {view['substep']}", 16, palette.TEXT)
    notes = []
    if series := view.get("series"):
        notes.append(f"game {series['game']}, wins {' to '.join(map(str, series['wins']))}")
    if outer := view.get("outer"):
        lives = " to ".join(str(player["life"]) for player in outer["players"])
        notes.append(f"a subgame; life outside is {lives}")
    canvas.text(rest.inset(10, 0), "; ".join(notes), 14, palette.FAINT)
    whose = "nothing hidden" if viewer is None else f"seen by {seat_name(viewer)}"
    canvas.text(right, whose, 14, palette.FAINT, "r")


def _middle(canvas: Canvas, box: Box, view: Data) -> None:
    libraries = [
        tiles.of_library(name.replace("-", " "), library)
        for name, library in view["libraries"].items()
    ]
    if len(libraries) > 1:
        shared, box = box.columns(2, 1)
        canvas.cards(shared, libraries, group=False)
    elif libraries:
        shared, box = box.columns(1, 8)
        canvas.cards(shared, libraries)
    label, spells = box.columns(52, box.width - 52)
    if view["stack"]:
        canvas.panel(box, None, palette.LINE)
        for line, words in zip(label.inset(0, 22).rows(1, 1), ("stack,", "top first"), strict=True):
            canvas.text(line._replace(x=line.x + 6), words, 12, palette.FAINT)
        stack = [tiles.of_spell(spell) for spell in reversed(view["stack"])]
        canvas.cards(spells.inset(4), stack, group=False)


def _links(view: Data) -> Iterator[tuple[int, Data | None, Colour]]:
    """An arrow's origin, its goal if there is one, and its colour."""
    for player in (*view["players"], view.get("challenge", {"battlefield": ()})):
        for permanent in player["battlefield"]:
            yield permanent["id"], permanent.get("attacking"), palette.ATTACK
            yield permanent["id"], permanent.get("blocking"), palette.BLOCK
    for spell in view["stack"]:
        for target in spell.get("targets", ()):
            yield spell["id"], target, palette.TARGET


def _footer(canvas: Canvas, box: Box, view: Data) -> None:
    if view["over"]:
        canvas.text(box, result_line(view), 18, palette.GOLD)
    elif decision := view["decision"]:
        about = decision["library"] or (decision["source"] and decision["source"]["name"])
        asked = seat_name(decision["seat"]) + (f", for {about}" if about else "")
        rest = canvas.text(box, f"{asked}: {decision['prompt']}", 15, palette.GOLD)
        moves = " | ".join(option["move"] for option in decision["options"])
        canvas.text(rest.inset(6, 0), moves, 13, palette.FAINT)
