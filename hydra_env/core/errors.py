"""The errors that bad input raises, and the warning that doubtful input gives."""

from collections.abc import Iterable
from difflib import get_close_matches

_LONGEST_QUOTE = 80
_MOST_PROBLEMS = 3


class IllegalMove(ValueError):
    """The move is not on offer. The game is unchanged."""


class ConfigError(ValueError):
    """A preset, an option or a position is wrong."""


class DeckError(ValueError):
    """A deck or a card name is wrong."""


class DeckWarning(UserWarning):
    """A deck can be played, but goes against its game's recommendations."""


def unknown(kind: str, name: object, known: Iterable[str]) -> str:
    """One line that names a misspelt `kind` of thing and the nearest known one."""
    text = str(name)[:_LONGEST_QUOTE]
    spellings = {each.casefold(): each for each in known}
    nearest = get_close_matches(text.casefold(), spellings, n=1, cutoff=0.0)
    hint = f"; did you mean {spellings[nearest[0]]!r}?" if nearest else ""
    return f"unknown {kind} {text!r}{hint}"


def illegal_deck(name: str, problems: list[str]) -> DeckError:
    """One line with a deck's first few problems."""
    more = len(problems) - _MOST_PROBLEMS
    rest = f"; `hydra-env deck check` lists {more} more" if more > 0 else ""
    return DeckError(f"deck {name!r} is illegal: {'; '.join(problems[:_MOST_PROBLEMS])}{rest}")
