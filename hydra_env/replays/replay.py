"""A replay and its file. It holds what was shown, so reading one never runs the rules."""

import json
import operator
import os
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Final, NamedTuple, SupportsIndex

from pydantic import BaseModel, Field, StrictInt, ValidationError

from hydra_env.core.arguments import expanded_path
from hydra_env.core.errors import ConfigError, first_problem
from hydra_env.core.files import read_text
from hydra_env.replays.annotated_views import board_text
from hydra_env.replays.patches import Operation, apply_patch
from hydra_env.replays.wording import Data

FORMAT: Final = "hydra-env replay"
VERSION: Final = 1
LARGEST: Final = 64 << 20  # bytes

_SIGNS_OF_DAMAGE: Final = (LookupError, TypeError, ValueError, AttributeError, RecursionError)


class Frame(NamedTuple):
    """One step of a replay, as one viewer was shown it."""

    view: Data
    """A view. Its decision's options also have a `label` and a `note`."""
    log: list[str]
    """What had happened since the frame before."""
    move: str | None
    """How the view's decision was answered."""


class _Line(BaseModel):
    text: str
    heading: bool


class _Move(BaseModel):
    seat: int
    text: str
    action: int | None


class _Step(BaseModel):
    views: dict[str, list[Operation]]
    log: dict[str, list[_Line]] = {}
    move: _Move | None = None


class _Option(BaseModel):
    move: str
    label: str
    note: str


class _Decision(BaseModel):
    seat: int
    question: str
    options: list[_Option]


class _View(BaseModel):
    turn: StrictInt
    over: bool
    decision: _Decision | None


class _CardText(BaseModel):
    cost: str
    type: str
    colours: str
    stats: str
    text: str


class _File(BaseModel):
    preset: str
    options: dict[str, Any]
    seed: int | None
    names: list[str] = Field(min_length=1, max_length=8)
    cards: dict[str, _CardText]
    steps: list[_Step] = Field(min_length=1)


def viewer_key(viewer: int | None) -> str:
    """How the file names a viewer: a seat, or `None`, who sees everything."""
    return "all" if viewer is None else str(viewer)


class Replay:
    """A saved game, from `load_replay`. Members with an underscore are for our own viewers."""

    def __init__(self, data: Data) -> None:
        try:
            self._file = file = _File.model_validate(data)
        except ValidationError as problem:
            raise ConfigError(first_problem(problem).lower()) from None
        self.preset: str = file.preset
        self.options: dict[str, Any] = file.options
        self.seed: int | None = file.seed
        self.names: list[str] = file.names
        """Who had each seat."""
        self.cards = {name: text.model_dump() for name, text in file.cards.items()}
        """The `cost`, `type`, `colours`, `stats` and `text` of each card that was shown."""
        self.actions: list[int | None] = [step.move.action for step in file.steps if step.move]
        """Each decision's answer, or `None` where its seat forfeited."""
        viewers = [None, *range(len(file.names))]
        self._views = {viewer: list(self._patched_views(viewer)) for viewer in viewers}

    def frames(self, seat: SupportsIndex | None = None) -> list[Frame]:
        """The game as a seat saw it. `None` hides nothing."""
        viewer = self._viewer(seat)
        return [self._frame(viewer, step) for step in self._steps(viewer)]

    def _viewer(self, seat: SupportsIndex | None) -> int | None:
        if seat is None:
            return None
        with suppress(TypeError):
            if (viewer := operator.index(seat)) in self._views:
                return viewer
        raise ConfigError(f"no seat {seat!s:.80}: the seats are 0 to {len(self.names) - 1}")

    def _steps(self, viewer: int | None) -> list[int]:
        """The steps at which a viewer was told or asked something, and the last step."""
        key, views = viewer_key(viewer), self._views[viewer]
        return [
            at
            for at, step in enumerate(self._file.steps)
            if step.log.get(key) or views[at]["decision"] or at == len(views) - 1
        ]

    def _step_at(self, viewer: int | None, step: int) -> int:
        """The viewer's last step up to `step`, or else its first."""
        steps = self._steps(viewer)
        return max([steps[0], *(each for each in steps if each <= step)])

    def _lines(self, viewer: int | None, step: int) -> list[Data]:
        lines = self._file.steps[step].log.get(viewer_key(viewer), [])
        return [line.model_dump() for line in lines]

    def _frame(self, viewer: int | None, step: int) -> Frame:
        view, move = self._views[viewer][step], self._file.steps[step].move
        log = [line["text"] for line in self._lines(viewer, step)]
        return Frame(view, log, move.text if move and view["decision"] else None)

    def _patched_views(self, viewer: int | None) -> Iterator[Data]:
        view: Any = None
        for step in self._file.steps:
            view = apply_patch(view, step.views.get(viewer_key(viewer), []))
            board_text(view)  # a check: it reads nearly every key that `_View` leaves out
            _View.model_validate(view)
            if len(view["players"]) != len(self.names):
                raise ValueError("not a view of this game")
            yield view


def load_replay(path: str | os.PathLike[str]) -> Replay:
    """The replay in a file. A damaged, foreign or newer one raises `ConfigError`."""
    file = expanded_path("path", path)
    text = read_text(file, LARGEST, ConfigError)
    try:
        data = json.loads(text, parse_constant=_refuse_constant)
    except (ValueError, RecursionError):
        problem = "is cut short or damaged" if FORMAT in text[:200] else "is not a hydra-env replay"
        raise ConfigError(f"{file} {problem if text.strip() else 'is empty'}") from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise ConfigError(f"{file} is not a hydra-env replay")
    version = data.get("version")
    if not isinstance(version, int) or version < 1:
        raise ConfigError(f"{file} is damaged: it has no version")
    if version > VERSION:
        raise ConfigError(f"{file} is a replay of version {version}: it needs a newer hydra-env")
    try:
        return Replay(data)
    except _SIGNS_OF_DAMAGE as problem:
        cause = problem if isinstance(problem, ConfigError) else "its views do not fit together"
        raise ConfigError(f"{file} is damaged: {cause}") from None


def _refuse_constant(word: str) -> None:
    raise ValueError(word)
