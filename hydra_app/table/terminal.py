"""The table and the replay viewer, as lines of text."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Final

from hydra_app.table.session import Refused, Session
from hydra_env.core.actions import seat_name
from hydra_env.core.errors import unknown
from hydra_env.replays.annotated_views import board_text
from hydra_env.replays.card_texts import CardText
from hydra_env.replays.log import Line
from hydra_env.replays.replay import Replay
from hydra_env.replays.wording import Data

Say = Callable[..., None]
"""Prints each of its arguments as a line."""
Ask = Callable[[str], str]
"""Gives a typed line, or raises `EOFError`."""

_TABLE_HELP: Final = "Type a move or its number; or hint, undo, card NAME, board, concede, quit."
_REPLAY_HELP: Final = "Enter goes on. Or type back, turn N, end, seat N, seat all, card NAME, quit."
_SCREEN_HEIGHT: Final = 60  # blank lines that scroll one person's hand out of the next one's sight


def play(session: Session, say: Say, ask: Ask) -> None:
    """Play a game, until it is over or the people leave."""
    say(_seating(session.names), _TABLE_HELP)
    seen = dict.fromkeys(session.people, 0)
    seat = session.people[0]
    with suppress(EOFError):
        while not session.game.is_over:
            if session.game.player != seat:
                seat = session.game.player
                say(*[""] * _SCREEN_HEIGHT)
                ask(f"{session.names[seat]} is to decide. Press Enter when only they can see. ")
            view = session.view(seat)
            say("", *_log_lines(session.log(seat, seen[seat])), "", *_view_lines(view))
            seen[seat] = len(session.steps)
            _read_command(session, seat, say, ask)
            seen = {each: min(steps, len(session.steps)) for each, steps in seen.items()}
        say("", *_view_lines(session.view(seat)), "", *_log_lines(session.log(seat, seen[seat])))


def _read_command(session: Session, seat: int, say: Say, ask: Ask) -> None:
    """Read commands until one changes the game."""
    view, ticket = session.view(seat), session.ticket
    options = view["decision"]["options"]
    answers = {
        _normalised(each[key]): each["action"] for key in ("label", "move") for each in options
    }
    answers |= {key: each["action"] for key, each in _options_by_key(options).items()}
    while session.ticket == ticket:
        typed = _normalised(ask("> "))
        word, _, rest = typed.partition(" ")
        try:
            if typed in answers:
                session.move(seat, answers[typed])
            elif typed == "concede":
                session.move(seat, None)
            elif typed == "undo":
                session.undo(seat)
            elif typed == "hint":
                say(*_hint_lines(session.hint(seat)))
            elif typed == "board":
                say(*_view_lines(view))
            elif word == "card":
                say(*_card_lines(rest, session.recorder._card_texts.named(session.game.card_names)))
            elif typed in ("quit", "q", "exit"):
                raise EOFError
            elif typed in ("", "help", "?"):
                say(_TABLE_HELP)
            elif typed.isdigit():
                say(f"No move has the number {typed}.")
            else:
                say(unknown("move", typed, [each["move"] for each in options]))
        except Refused as problem:
            say(str(problem))


def watch(replay: Replay, seat: int | None, say: Say, ask: Ask) -> None:
    """Step through a replay. Once the input ends, the rest of its log is printed."""
    steps = replay._steps(replay._viewer(seat))
    say(_seating(replay.names), _REPLAY_HELP)
    step = steps[0]
    while True:
        frame, at = replay._frame(seat, step), steps.index(step)
        chosen = [f"The answer: {frame.move}"] if frame.move else []
        say("", *_log_lines(replay._lines(seat, step)), "", *_view_lines(frame.view), *chosen)
        try:
            wanted = _next_step(replay, seat, steps, at, say, ask)
        except EOFError:
            rest = [line for each in steps[at + 1 :] for line in replay._lines(seat, each)]
            say(*_log_lines(rest))
            return
        if wanted is None:
            return
        seat, step = wanted
        steps, step = replay._steps(seat), replay._step_at(seat, step)


def _next_step(
    replay: Replay, seat: int | None, steps: list[int], at: int, say: Say, ask: Ask
) -> tuple[int | None, int] | None:
    viewers = {"all": None} | {str(each): each for each in range(len(replay.names))}
    while True:
        word, _, rest = _normalised(ask(f"{at + 1}/{len(steps)}> ")).partition(" ")
        if word in ("quit", "q", "exit") or (not word and at + 1 == len(steps)):
            return None
        if word in ("", "back", "end"):
            return seat, steps[{"": at + 1, "back": max(at - 1, 0), "end": -1}[word]]
        if word == "turn" and rest.isdecimal() and len(rest) < 10:
            later = (each for each in steps if replay._views[seat][each]["turn"] >= int(rest))
            return seat, next(later, steps[-1])
        if word == "seat" and rest in viewers:
            return viewers[rest], steps[at]
        say(*(_card_lines(rest, replay.cards) if word == "card" else [_REPLAY_HELP]))


def _options_by_key(options: list[Data]) -> dict[str, Data]:
    """The options by what is typed for each. Where a number is asked for, it is that number."""
    if any(each["label"].isdigit() for each in options):
        return {each["move"].removeprefix("number "): each for each in options}
    return {str(at): each for at, each in enumerate(options, 1)}


def _normalised(typed: str) -> str:
    return " ".join(typed.casefold().replace("’", "'").split())


def _seating(names: list[str]) -> str:
    return ", ".join(f"{seat_name(seat)}: {name}" for seat, name in enumerate(names))


def _log_lines(lines: Iterable[Line | Data]) -> Iterator[str]:
    return (f"== {line['text']}" if line["heading"] else f"   {line['text']}" for line in lines)


def _view_lines(view: Data) -> Iterator[str]:
    yield from board_text(view).splitlines()
    if decision := view["decision"]:
        yield f"{seat_name(decision['seat'])}. {decision['question']}"
        for key, option in _options_by_key(decision["options"]).items():
            note = f"  ({option['note']})" if option["note"] else ""
            yield f"{key:>4}  {option['move']}{note}"


def _hint_lines(hint: Data) -> Iterator[str]:
    yield f"{hint['agent']} prefers:"
    yield from (f"{move['share']:5.0%}  {move['label']}" for move in hint["moves"])
    if hint["chance"] is not None:
        yield f"It puts your chance of winning at {hint['chance']:.0%}."


def _card_lines(typed: str, texts: dict[str, CardText]) -> list[str]:
    name = next((each for each in texts if _normalised(each) == typed), None)
    if name is None:
        return [unknown("card", typed, texts)]
    card = texts[name]
    heading = f"{name} {card['cost']}".rstrip() + f": {card['type']} {card['stats']}".rstrip()
    return [heading, *card["text"].splitlines()]
