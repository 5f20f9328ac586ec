"""The errors that bad input raises, and the warning that doubtful input gives."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from hydra_env.core.spelling import closest

if TYPE_CHECKING:
    from pydantic import ValidationError

_LONGEST_QUOTE = 80
_MOST_PROBLEMS = 3
_MOST_LISTED = 12


class IllegalMove(ValueError):
    """The move is not on offer. The game is unchanged."""


class ConfigError(ValueError):
    """A preset, an option or a position is wrong."""


class DeckError(ValueError):
    """A deck or a card name is wrong."""


class DeckWarning(UserWarning):
    """A deck can be played, but goes against its game's recommendations."""


def unknown(kind: str, name: object, known: Iterable[str], otherwise: str | None = None) -> str:
    """One line that names a misspelt `kind` of thing and the nearest known one.

    If none is near, it says `otherwise`, or lists the known ones if they are few.
    """
    names = list(dict.fromkeys(known))
    if otherwise is None and 0 < len(names) <= _MOST_LISTED:
        otherwise = f"choose from {', '.join(map(repr, names))}"
    hint = f"did you mean {nearest!r}?" if (nearest := closest(name, names)) else otherwise
    return f"unknown {kind} {str(name)[:_LONGEST_QUOTE]!r}{f'; {hint}' if hint else ''}"


def first_problem(error: "ValidationError") -> str:
    """The first problem that pydantic found, as "seats.0.life: what is wrong"."""
    problem = error.errors()[0]
    where, reason = ".".join(map(str, problem["loc"])), problem["msg"].removeprefix("Value error, ")
    return f"{where}: {reason}" if where else reason


def illegal_deck(name: str, problems: list[str]) -> DeckError:
    """One line with a deck's first few problems."""
    more = len(problems) - _MOST_PROBLEMS
    rest = f"; `hydra-env deck check` lists {more} more" if more > 0 else ""
    return DeckError(f"deck {name!r} is illegal: {'; '.join(problems[:_MOST_PROBLEMS])}{rest}")
