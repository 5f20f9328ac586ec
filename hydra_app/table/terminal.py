"""The table and the replay viewer, as lines of text."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Final

from hydra_app.table.sitting import Refused, Sitting
from hydra_env.core.actions import seat_name
from hydra_env.core.errors import unknown
from hydra_env.replays.annotated_views import board_text
from hydra_env.replays.card_texts import CardText
from hydra_env.replays.log import Line
from hydra_env.replays.replay import Replay
from hydra_env.replays.wording import Data

Say = Callable[[Iterable[str]], None]
Ask = Callable[[str], str]
"""Gives a typed line, or raises `EOFError`."""

_TABLE_HELP: Final = "Type a move or its number; or hint, undo, card NAME, board, concede, quit."
_REPLAY_HELP: Final = "Enter goes on. Or type back, turn N, end, seat N, seat all, card NAME, quit."
_SCREEN: Final = 60  # blank lines, which scroll one person's hand out of the next one's sight


def play(sitting: Sitting, say: Say, ask: Ask) -> None:
    """Play a game, until it is over or the people leave."""
    say([_seating(sitting.names), _TABLE_HELP])
    told = dict.fromkeys(sitting.people, 0)
    seat = sitting.people[0]
    with suppress(EOFError):
        while not sitting.game.is_over:
            if sitting.game.player != seat:
                seat = sitting.game.player
                say([""] * _SCREEN)
                ask(f"{sitting.names[seat]} is to decide. Press Enter when only they can see. ")
            scene = sitting.scene(seat)
            say(["", *_log(sitting.log(seat, told[seat])), "", *_scene(scene)])
            told[seat] = len(sitting.steps)
            _take_turn(sitting, seat, say, ask)
            told = {each: min(steps, len(sitting.steps)) for each, steps in told.items()}
        say(["", *_scene(sitting.scene(seat)), "", *_log(sitting.log(seat, told[seat]))])


def _take_turn(sitting: Sitting, seat: int, say: Say, ask: Ask) -> None:
    """Ask until the game has changed."""
    scene, ticket = sitting.scene(seat), sitting.ticket
    options = scene["decision"]["options"]
    answers = {_plain(each[key]): each["action"] for key in ("label", "move") for each in options}
    answers |= {key: each["action"] for key, each in _keyed(options).items()}
    while sitting.ticket == ticket:
        typed = _plain(ask("> "))
        word, _, rest = typed.partition(" ")
        try:
            if typed in answers:
                sitting.move(seat, answers[typed])
            elif typed == "concede":
                sitting.move(seat, None)
            elif typed == "undo":
                sitting.undo(seat)
            elif typed == "hint":
                say(_hint(sitting.hint(seat)))
            elif typed == "board":
                say(_scene(scene))
            elif word == "card":
                say(_card(rest, sitting.recorder._faces.named(sitting.game.card_names)))
            elif typed in ("quit", "q", "exit"):
                raise EOFError
            elif typed in ("", "help", "?"):
                say([_TABLE_HELP])
            elif typed.isdigit():
                say([f"No move has the number {typed}."])
            else:
                say([unknown("move", typed, [each["move"] for each in options])])
        except Refused as problem:
            say([str(problem)])


def watch(replay: Replay, seat: int | None, say: Say, ask: Ask) -> None:
    """Step through a replay. Once the input ends, the rest of its log is printed."""
    steps = replay._steps(replay._viewer(seat))
    say([_seating(replay.names), _REPLAY_HELP])
    step = steps[0]
    while True:
        frame, at = replay._frame(seat, step), steps.index(step)
        chosen = [f"The answer: {frame.move}"] if frame.move else []
        say(["", *_log(replay._lines(seat, step)), "", *_scene(frame.view), *chosen])
        try:
            wanted = _next_step(replay, seat, steps, at, say, ask)
        except EOFError:
            say(_log([line for each in steps[at + 1 :] for line in replay._lines(seat, each)]))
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
        word, _, rest = _plain(ask(f"{at + 1}/{len(steps)}> ")).partition(" ")
        if word in ("quit", "q", "exit") or (not word and at + 1 == len(steps)):
            return None
        if word in ("", "back", "end"):
            return seat, steps[{"": at + 1, "back": max(at - 1, 0), "end": -1}[word]]
        if word == "turn" and rest.isdecimal() and len(rest) < 10:
            later = (each for each in steps if replay._views[seat][each]["turn"] >= int(rest))
            return seat, next(later, steps[-1])
        if word == "seat" and rest in viewers:
            return viewers[rest], steps[at]
        say(_card(rest, replay.cards) if word == "card" else [_REPLAY_HELP])


def _keyed(options: list[Data]) -> dict[str, Data]:
    """The options by what is typed for each. Where a number is asked for, it is that number."""
    if any(each["label"].isdigit() for each in options):
        return {each["move"].removeprefix("number "): each for each in options}
    return {str(at): each for at, each in enumerate(options, 1)}


def _plain(typed: str) -> str:
    return " ".join(typed.casefold().replace("’", "'").split())


def _seating(names: list[str]) -> str:
    return ", ".join(f"{seat_name(seat)}: {name}" for seat, name in enumerate(names))


def _log(lines: Iterable[Line | Data]) -> Iterator[str]:
    return (f"== {line['text']}" if line["heading"] else f"   {line['text']}" for line in lines)


def _scene(scene: Data) -> Iterator[str]:
    yield from board_text(scene).splitlines()
    if decision := scene["decision"]:
        yield f"{seat_name(decision['seat'])}. {decision['question']}"
        for key, option in _keyed(decision["options"]).items():
            yield f"{key:>4}  {option['move']}" + (
                f"  ({option['note']})" if option["note"] else ""
            )


def _hint(hint: Data) -> Iterator[str]:
    yield f"{hint['agent']} prefers:"
    yield from (f"{move['share']:5.0%}  {move['label']}" for move in hint["moves"])
    if hint["chance"] is not None:
        yield f"It puts your chance of winning at {hint['chance']:.0%}."


def _card(typed: str, faces: dict[str, CardText]) -> list[str]:
    name = next((each for each in faces if _plain(each) == typed), None)
    if name is None:
        return [unknown("card", typed, faces)]
    face = faces[name]
    heading = f"{name} {face['cost']}".rstrip() + f": {face['type']} {face['stats']}".rstrip()
    return [heading, *face["text"].splitlines()]
