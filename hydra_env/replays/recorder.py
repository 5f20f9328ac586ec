"""Playing a game while keeping all that each seat is shown of it."""

import json
import operator
import os
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, SupportsIndex

from hydra_env.core.actions import seat_name
from hydra_env.core.arguments import as_list, expanded_path, instance, mapping, path_text
from hydra_env.core.errors import ConfigError
from hydra_env.core.files import write_atomically
from hydra_env.core.game import Game
from hydra_env.core.rng import to_seed
from hydra_env.replays.annotated_views import annotated_view, trimmed_view
from hydra_env.replays.card_texts import CardTexts
from hydra_env.replays.log import Line, closing_lines, lines_between, turn_heading
from hydra_env.replays.patches import apply_patch, make_patch
from hydra_env.replays.replay import FORMAT, VERSION, viewer_key
from hydra_env.replays.tracing import move_text, trace_action
from hydra_env.replays.wording import Data

Viewer = int | None


class Step(NamedTuple):
    """A decision, or a state that the log mentions. Successive views share what is unchanged."""

    views: dict[Viewer, Data]
    lines: dict[Viewer, list[Line]]
    patches: dict[Viewer, list[Data]]
    move: Data | None = None


class _LazyViews(dict[Viewer, Data]):
    """Each viewer's view of one state, made when it is first needed."""

    def __init__(self, game: Game, known: dict[Viewer, Data]) -> None:
        super().__init__(known)
        self._game = game

    def __missing__(self, viewer: Viewer) -> Data:
        self[viewer] = trimmed_view(self._game, viewer)
        return self[viewer]


class Recorder:
    """Wraps a game in progress. The moves made through it go into the replay.

    Members with a leading underscore are for the project's own table.
    """

    def __init__(
        self,
        game: Game,
        names: Sequence[str] | None = None,
        *,
        preset: str | os.PathLike[str] = "",
        options: Mapping[str, Any] | None = None,
        seed: SupportsIndex | None = None,
    ) -> None:
        """`names` says who has each seat. The rest only records how the game was dealt."""
        seats = range(instance("game", game, Game).num_players)  # type: ignore[type-abstract]
        self.game = game
        self._names = [*map(seat_name, seats)] if names is None else [*map(str, as_list(names))]
        if len(self._names) != len(seats):
            raise ConfigError(f"{len(self._names)} names are given for {len(seats)} seats")
        self._header = {
            "preset": path_text("preset", preset),
            "options": mapping("options", options),
        }
        to_seed(seed)  # only to check it
        self._seed = None if seed is None else operator.index(seed)
        self._viewers: list[Viewer] = [None, *seats]
        self._card_texts = CardTexts(game)
        self._steps: list[Step] = []
        views = self._views()
        self._add(views, {each: [turn_heading(views[each], self._names)] for each in views})

    def apply(self, action: SupportsIndex) -> None:
        """As `Game.apply`."""
        before = self.game.clone()
        self.game.apply(action)
        self._record(before, operator.index(action))

    def play(self, move: str) -> None:
        """As `Game.play`."""
        before = self.game.clone()
        self.game.play(move)
        self._record(before, before.moves()[move])

    def forfeit(self) -> None:
        """As `Game.forfeit`."""
        before = self.game.clone()
        self.game.forfeit()
        self._record(before, None)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the replay so far, in place of any file there."""
        file = expanded_path("path", path)
        if not file.name:
            raise ConfigError(f"a replay needs a file's name, not {path!r}")
        write_atomically(file, self._encoded())

    def _encoded(self) -> bytes:
        steps = []
        for step in self._steps:
            patches = {viewer_key(each): patch for each, patch in step.patches.items() if patch}
            log = {viewer_key(each): lines for each, lines in step.lines.items() if lines}
            steps.append({"views": patches, "log": log, "move": step.move})
        cards = self._card_texts.shown_in([step.views[None] for step in self._steps])
        heading = {"format": FORMAT, "version": VERSION, **self._header, "seed": self._seed}
        data = heading | {"names": self._names, "cards": cards, "steps": steps}
        return json.dumps(data, separators=(",", ":"), default=str).encode()

    def _record(self, before: Game, action: int | None) -> None:
        text = "forfeit" if action is None else move_text(before, action)
        made = {"seat": before.player, "text": text, "action": action}
        self._steps[-1] = self._steps[-1]._replace(move=made)
        steps_before = len(self._steps)
        # Compare each state with the one just before it, and not with the last that was kept: which
        # are kept depends on who was asked, and the log must not reveal that.
        earlier = _LazyViews(before, dict(self._steps[-1].views))
        for game, move in trace_action(before, action):
            now = _LazyViews(game.clone(), {})
            if new := lines_between(earlier[None], now[None], move, self._names):
                lines: dict[Viewer, list[Line]] = {None: new}
                for seat in range(game.num_players):
                    lines[seat] = lines_between(earlier[seat], now[seat], move, self._names)
                self._add(now, lines)
            earlier = now
        views, last = self._views(), self._steps[-1]
        lines = {each: closing_lines(views[each], self._names) for each in views}
        # The last state is often the decision's own, and the two then make one step.
        if len(self._steps) > steps_before and all(
            last.views[each] == view | {"decision": None} for each, view in views.items()
        ):
            lines = {each: new + lines[each] for each, new in self._steps.pop().lines.items()}
        self._add(views, lines)

    def _views(self) -> dict[Viewer, Data]:
        return {each: annotated_view(self.game, each, self._names) for each in self._viewers}

    def _add(self, views: dict[Viewer, Data], lines: dict[Viewer, list[Line]]) -> None:
        earlier = self._steps[-1].views if self._steps else dict.fromkeys(views)
        patches = {each: list(make_patch(earlier[each], views[each])) for each in self._viewers}
        shared = {each: apply_patch(earlier[each], patch) for each, patch in patches.items()}
        self._steps.append(Step(shared, lines, patches))

    def _rewind(self, game: Game, steps: int) -> None:
        """Go back to a clone of the game that was made when the replay had this many steps."""
        self.game = game
        self._steps[steps - 1 :] = [self._steps[steps - 1]._replace(move=None)]
