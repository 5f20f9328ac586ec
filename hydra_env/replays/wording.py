"""The words that the log and the prompts share."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import PurePath
from typing import Any, Final

Data = dict[str, Any]

COLOURS: Final = {
    "W": "white",
    "U": "blue",
    "B": "black",
    "R": "red",
    "G": "green",
    "C": "colourless",
    "M": "gold",
}
YOU: Final = "You"
"""The name of a person who is the only one at the table."""

_LONGEST_NAME: Final = 40
_SEAT: Final = re.compile(r"\bplayer_(\d)\b( town)?")
_LIBRARY: Final = re.compile(r"\b(main|white|blue|black|red|green)-(land|nonland)\b")
_PLACE: Final = re.compile(r"\b(town|pile)-(\d)(?:-(front|back))?\b")


def display_names(players: Sequence[str]) -> list[str]:
    """Short names for those in each seat: a folder's last part, and numbers for namesakes."""
    short = [(PurePath(each).name or each)[:_LONGEST_NAME] for each in players]
    return [
        f"{name} {short[: at + 1].count(name)}" if short.count(name) > 1 else name
        for at, name in enumerate(short)
    ]


def who(seat: int | str, names: Sequence[str]) -> str:
    """A player's name, or a challenge deck's."""
    return f"The {seat.capitalize()}" if isinstance(seat, str) else names[seat]


def plainly(text: str, names: Sequence[str]) -> str:
    """A move's text with its seats, libraries and towns as a player would say them."""
    text = _LIBRARY.sub(r"\1 \2s", text)
    text = _PLACE.sub(lambda found: " ".join(filter(None, found.groups())), text)
    return _SEAT.sub(lambda found: _seat_words(found, names), text)


def _seat_words(found: re.Match[str], names: Sequence[str]) -> str:
    if int(found[1]) >= len(names):
        return found[0]
    name = names[int(found[1])]
    if found[2]:
        return f"{'your' if name == YOU else f'{name}’s'} town"
    return as_object(name)


def as_object(name: str) -> str:
    """A name as it stands within a sentence."""
    return "you" if name == YOU else re.sub("^The ", "the ", name)


def listed(things: Iterable[str]) -> str:
    """Like things are counted: "2 × Forest and Tarpan"."""
    parts = [each if n == 1 else f"{n} × {each}" for each, n in Counter(things).items()]
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def result(view: Data, names: Sequence[str], what: str = "") -> str:
    """How a game ended. `what` is for one that is a part of more, or for a series."""
    winners = [names[seat] for seat in view["winners"]]
    if view["truncated"] and not winners:
        return f"{(what or 'the game').capitalize()} reached a limit, and was stopped."
    if "challenge" in view and not winners:
        winners = [who(view["challenge"]["name"], names)]
    return f"{listed(winners) or 'Nobody'} won {what}".rstrip() + "."
