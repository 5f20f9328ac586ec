"""All that a browser is sent of a game."""

from typing import Final

from hydra_app.table.sitting import Sitting
from hydra_env.replays.replay import Replay
from hydra_env.replays.wording import Data

_MOST_RECENT: Final = 80


def table_page(sitting: Sitting, seat: int, since: int | None = None) -> Data:
    """A person's table. `recent` has the moments from the step `since` on, for it to act out."""
    scene, log, game = sitting.scene(seat), sitting.log(seat), sitting.game
    recent = []
    if since is not None:
        told = len(log) - len(sitting.log(seat, since))
        for step in sitting.steps[since:]:
            if step.lines[seat]:
                told += len(step.lines[seat])
                recent.append({"scene": step.scenes[seat] | {"decision": None}, "told": told})
    recent = recent[-_MOST_RECENT:]
    return {
        "ticket": sitting.ticket,
        "scene": scene,
        "log": log,
        "recent": recent,
        "cards": sitting.recorder._faces.shown_in([scene, *recent]),
        "asked": None if game.is_over else game.player,
        "can_undo": sitting.can_undo(seat),
        "notice": sitting.notice,
    }


def replay_page(replay: Replay, seat: int | None, step: int) -> Data:
    """The last moment up to `step` at which a viewer was shown something, and a list of those."""
    viewer = replay._viewer(seat)
    steps, at = replay._steps(viewer), replay._step_at(viewer, step)
    frame = replay._frame(viewer, at)
    return {
        "step": at,
        "steps": [{"step": each, "turn": replay._views[viewer][each]["turn"]} for each in steps],
        "scene": frame.view,
        "move": frame.move,
        "log": [line for each in range(at + 1) for line in replay._lines(viewer, each)],
        "cards": replay.cards,
    }
