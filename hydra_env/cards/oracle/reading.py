"""Reading one line: parsing it, and settling on its meaning."""

from functools import lru_cache
from typing import Any, Final

from hydra_env.cards.oracle.context import Context
from hydra_env.cards.oracle.grammar import GRAMMAR, Parse, Refused, Tree
from hydra_env.cards.oracle.words import split

MOST_WORDS: Final = 200  # in one ability


class Unreadable(Refused):
    """A refusal whose message quotes the phrase."""


@lru_cache(maxsize=4096)
def _parse(line: str, symbol: str) -> tuple[list[Tree], int]:
    words = [word for word, _ in split(line)]
    if len(words) > MOST_WORDS:
        raise Refused(f"an ability may have at most {MOST_WORDS} words")
    parse = Parse(GRAMMAR, words)
    return parse.whole(symbol), parse.furthest


def parses(line: str, symbol: str) -> bool:
    """Whether a line has the form of this symbol, whatever it means."""
    return bool(_parse(line, symbol)[0])


def read(line: str, symbol: str, context: Context) -> tuple[Any, Context]:
    """A line's one meaning, and the context after it. Raises `Unreadable` if it has none or two."""
    trees, furthest = _parse(line, symbol)
    readings: list[tuple[Any, Context]] = []
    refusals: list[Refused] = []
    ranked = sorted(
        (tree.fallbacks() if len(trees) > 1 else 0, at) for at, tree in enumerate(trees)
    )
    least = 0
    for fallbacks, at in ranked:
        if readings and fallbacks > least:
            break
        tree, least = trees[at], fallbacks
        after = context.fresh()
        try:
            meaning = tree.meaning(after)
        except Refused as refusal:
            refusals.append(refusal)
        else:
            if all(meaning != other for other, _ in readings):
                readings.append((meaning, after))
    if len(readings) == 1:
        return readings[0]
    if readings:
        raise Unreadable(f'"{line}" can be read in two ways')
    raise _refusal(line, refusals) if refusals else _parse_error(line, furthest)


def _starts(line: str) -> list[int]:
    return [*(start for _, start in split(line)), len(line)]


def _refusal(line: str, refusals: list[Refused]) -> Refused:
    """The refusal of the reading that got furthest."""
    refusal = max(refusals, key=lambda each: (each.span or (0, 0))[::-1])
    if isinstance(refusal, Unreadable):
        return Unreadable(str(refusal))
    start, end = (_starts(line)[at] for at in refusal.span or (0, -1))
    return Unreadable(f'cannot play "{line[start:end].strip()}": {refusal}')


def _parse_error(line: str, furthest: int) -> Unreadable:
    at = _starts(line)[furthest]
    start = line.rfind(". ", 0, at) + 1
    end = line.find(". ", at) + 1 or len(line)
    sentence, rest = line[start:end].strip(" ¶"), line[at:end].strip(" ¶")
    if not rest:
        return Unreadable(f'"{sentence}" is not a whole ability')
    return Unreadable(f'cannot read "{rest}"' + ("" if rest == sentence else f' in "{sentence}"'))
