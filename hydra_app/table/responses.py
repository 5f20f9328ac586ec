"""The JSON that the server sends to the page about a game."""

from typing import Final

from hydra_app.table.session import Session
from hydra_env.replays.replay import Replay
from hydra_env.replays.wording import Data

_MOST_RECENT: Final = 80


def table_page(session: Session, seat: int, since: int | None = None) -> Data:
    """A person's table. `recent` has the views from step `since` on, for the page to animate."""
    view, log, game = session.view(seat), session.log(seat), session.game
    recent = []
    if since is not None:
        told = len(log) - len(session.log(seat, since))
        for step in session.steps[since:]:
            if step.lines[seat]:
                told += len(step.lines[seat])
                recent.append({"scene": step.views[seat] | {"decision": None}, "told": told})
    recent = recent[-_MOST_RECENT:]
    return {
        "ticket": session.ticket,
        "scene": view,
        "log": log,
        "recent": recent,
        "cards": session.recorder._card_texts.shown_in([view, *recent]),
        "asked": None if game.is_over else game.player,
        "can_undo": session.can_undo(seat),
        "notice": session.notice,
    }


def replay_page(replay: Replay, seat: int | None, step: int) -> Data:
    """The last step up to `step` that shows the viewer something, and a list of all such steps."""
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
