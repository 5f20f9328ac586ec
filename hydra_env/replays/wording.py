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
_BOOKKEEPING: Final = re.compile(r'(?:That counts as|Note \w+(?: more)? as) "[^"]*"[^."]*\. ?')


def display_names(players: Sequence[str]) -> list[str]:
    """A short name for each seat's player: a folder's last part, numbered if it is repeated."""
    short = [(PurePath(each).name or each)[:_LONGEST_NAME] for each in players]
    return [
        f"{name} {short[: at + 1].count(name)}" if short.count(name) > 1 else name
        for at, name in enumerate(short)
    ]


def player_name(seat: int | str, names: Sequence[str]) -> str:
    """A player's name, or a challenge deck's."""
    if isinstance(seat, str):
        return "Xenagos" if seat == "xenagos" else f"The {seat.capitalize()}"
    return names[seat]


def humanised(text: str, names: Sequence[str]) -> str:
    """A move's text with its seats, libraries and towns as a player would say them."""
    text = _LIBRARY.sub(r"\1 \2s", text)
    text = _PLACE.sub(lambda found: " ".join(filter(None, found.groups())), text)
    return _SEAT.sub(lambda found: _seat_text(found, names), text)


def _seat_text(found: re.Match[str], names: Sequence[str]) -> str:
    if int(found[1]) >= len(names):
        return found[0]
    name = names[int(found[1])]
    if found[2]:
        return f"{'your' if name == YOU else f'{name}’s'} town"
    return mid_sentence(name)


def plainly(text: str) -> str:
    """A description without the sentences that only keep the engine's records."""
    return _BOOKKEEPING.sub("", text).strip()


def mid_sentence(name: str) -> str:
    """A player's name as it is written within a sentence."""
    return "you" if name == YOU else re.sub("^The ", "the ", name)


def join_counted(things: Iterable[str]) -> str:
    """A list in which repeats are counted: "2 × Forest and Tarpan"."""
    parts = [each if n == 1 else f"{n} × {each}" for each, n in Counter(things).items()]
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def result_text(view: Data, names: Sequence[str], what: str = "") -> str:
    """How a game ended. `what` names it, if it is a subgame, a series or a game of one."""
    winners = [names[seat] for seat in view["winners"]]
    if view["truncated"] and not winners:
        return f"{(what or 'the game').capitalize()} reached a limit, and was stopped."
    if "challenge" in view and not winners:
        winners = [player_name(view["challenge"]["name"], names)]
    return f"{join_counted(winners) or 'Nobody'} won {what}".rstrip() + "."
