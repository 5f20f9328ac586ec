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
from hydra_env.replays.patches import difference, patched
from hydra_env.replays.replay import FORMAT, VERSION, key_of
from hydra_env.replays.tracing import move_text, trace_action
from hydra_env.replays.wording import Data

Viewer = int | None


class Step(NamedTuple):
    """A moment that the log tells of, or a decision. Its scenes share what has not changed."""

    scenes: dict[Viewer, Data]
    lines: dict[Viewer, list[Line]]
    patches: dict[Viewer, list[Data]]
    move: Data | None = None


class _Boards(dict[Viewer, Data]):
    """One moment's views, each made when it is first needed."""

    def __init__(self, game: Game, known: dict[Viewer, Data]) -> None:
        super().__init__(known)
        self._game = game

    def __missing__(self, viewer: Viewer) -> Data:
        self[viewer] = trimmed_view(self._game, viewer)
        return self[viewer]


class Recorder:
    """Takes over a game from where it stands. Moves made through it go into the replay.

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
        """`names` says who has each seat. The rest is only noted, to say how the game was dealt."""
        seats = range(instance("game", game, Game).num_players)  # type: ignore[type-abstract]
        self.game = game
        self._names = [*map(seat_name, seats)] if names is None else [*map(str, as_list(names))]
        if len(self._names) != len(seats):
            raise ConfigError(f"{len(self._names)} names are given for {len(seats)} seats")
        self._about = {
            "preset": path_text("preset", preset),
            "options": mapping("options", options),
        }
        to_seed(seed)  # which refuses what is no seed
        self._seed = None if seed is None else operator.index(seed)
        self._viewers: list[Viewer] = [None, *seats]
        self._faces = CardTexts(game)
        self._steps: list[Step] = []
        scenes = self._scenes()
        self._add(scenes, {each: [turn_heading(scenes[each], self._names)] for each in scenes})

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
            views = {key_of(each): patch for each, patch in step.patches.items() if patch}
            log = {key_of(each): lines for each, lines in step.lines.items() if lines}
            steps.append({"views": views, "log": log, "move": step.move})
        cards = self._faces.shown_in([step.scenes[None] for step in self._steps])
        heading = {"format": FORMAT, "version": VERSION, **self._about, "seed": self._seed}
        data = heading | {"names": self._names, "cards": cards, "steps": steps}
        return json.dumps(data, separators=(",", ":"), default=str).encode()

    def _record(self, before: Game, action: int | None) -> None:
        text = "forfeit" if action is None else move_text(before, action)
        made = {"seat": before.player, "text": text, "action": action}
        self._steps[-1] = self._steps[-1]._replace(move=made)
        decided = len(self._steps)
        # Each moment is set beside the one just before it, and never beside the last that was kept,
        # since which are kept depends on who was asked.
        earlier = _Boards(before, dict(self._steps[-1].scenes))
        for game, move in trace_action(before, action):
            now = _Boards(game.clone(), {})
            if told := lines_between(earlier[None], now[None], move, self._names):
                lines: dict[Viewer, list[Line]] = {None: told}
                for seat in range(game.num_players):
                    lines[seat] = lines_between(earlier[seat], now[seat], move, self._names)
                self._add(now, lines)
            earlier = now
        scenes, last = self._scenes(), self._steps[-1]
        lines = {each: closing_lines(scenes[each], self._names) for each in scenes}
        if len(self._steps) > decided and all(
            last.scenes[each] == scene | {"decision": None} for each, scene in scenes.items()
        ):
            lines = {each: told + lines[each] for each, told in self._steps.pop().lines.items()}
        self._add(scenes, lines)

    def _scenes(self) -> dict[Viewer, Data]:
        return {each: annotated_view(self.game, each, self._names) for each in self._viewers}

    def _add(self, scenes: dict[Viewer, Data], lines: dict[Viewer, list[Line]]) -> None:
        earlier = self._steps[-1].scenes if self._steps else dict.fromkeys(scenes)
        patches = {each: list(difference(earlier[each], scenes[each])) for each in self._viewers}
        shared = {each: patched(earlier[each], patch) for each, patch in patches.items()}
        self._steps.append(Step(shared, lines, patches))

    def _rewind(self, game: Game, steps: int) -> None:
        """Go back to a copy of the game that was taken when there were so many steps."""
        self.game = game
        self._steps[steps - 1 :] = [self._steps[steps - 1]._replace(move=None)]
