"""A context-free grammar whose rules carry their meaning, and its parser.

A rule is a pattern of words: `<part>` is another symbol, `[...]` is optional and `(a|b)` is a
choice. Its function gets the meaning of each part, or `None` for one that is left out. The parser
finds every reading of a line, so that a line with two meanings can be refused.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple, TypeVar

from hydra_env.cards.oracle.words import in_second_person, split

Builder = Callable[..., Any]
B = TypeVar("B", bound=Builder)
Lexicon = Callable[[str], Any]  # a word's meaning, or None

_PIECE: Final = re.compile(r"[\[\]()|]|<[\w ]+>|[^\[\]()|<]+")
_MOST_READINGS: Final = 200  # of one symbol from one place


class Refused(Exception):
    """The words parse, but the engine cannot play what they say. `span` is where they are."""

    def __init__(self, reason: str, span: tuple[int, int] | None = None) -> None:
        super().__init__(reason)
        self.span = span


class Rule(NamedTuple):
    """One expansion of a pattern. `places` says which argument each of its parts is."""

    build: Builder
    needs_context: bool
    arguments: int
    places: tuple[int, ...]
    is_fallback: bool = False


class Tree(NamedTuple):
    """A reading of the words from `start` to `end`. A single word's has its `value` instead."""

    rule: Rule | None
    parts: tuple["Tree", ...]
    start: int
    end: int
    value: Any = None

    def fallbacks(self) -> int:
        """How many of its rules are only for words that have no other reading."""
        return sum(part.fallbacks() for part in self.parts) + bool(
            self.rule and self.rule.is_fallback
        )

    def meaning(self, context: object) -> Any:
        """Build its meaning, its parts first and in reading order."""
        if self.rule is None:
            return self.value
        arguments: list[Any] = [None] * self.rule.arguments
        for place, part in zip(self.rule.places, self.parts, strict=True):
            arguments[place] = part.meaning(context)
        try:
            return self.rule.build(*([context] if self.rule.needs_context else []), *arguments)
        except ValueError as error:  # the vocabulary's own limits
            raise Refused(str(error), (self.start, self.end)) from None
        except Refused as refusal:
            refusal.span = refusal.span or (self.start, self.end)
            raise


@dataclass
class _Node:
    """A node of the trie in which a symbol's rules share their beginnings."""

    words: dict[str, "_Node"] = field(default_factory=dict)
    parts: dict[str, "_Node"] = field(default_factory=dict)
    rules: list[Rule] = field(default_factory=list)
    openings: dict[str, list[tuple[str, "_Node"]]] = field(default_factory=dict)


class Grammar:
    """The rules for each symbol. No rule may begin with its own symbol."""

    def __init__(self) -> None:
        self.symbols: dict[str, _Node] = {}
        self.lexicons: dict[str, Lexicon] = {}
        self.lookaheads: dict[str, str] = {}
        self.turned: dict[str, str] = {}

    def add(
        self,
        symbol: str,
        pattern: str,
        build: Builder,
        needs_context: bool = False,
        fallback: bool = False,
    ) -> None:
        """A rule, whose function gets only the parts unless it needs the context first.

        Of the readings that have a meaning, only those with the fewest `fallback` rules count.
        """
        pieces = _PIECE.findall(pattern)
        parts = [at for at, piece in enumerate(pieces) if piece.startswith("<")]
        for way in _expansions(iter(enumerate(pieces))):
            node = self.symbols.setdefault(symbol, _Node())
            for at in way:
                if at in parts:
                    node = node.parts.setdefault(pieces[at][1:-1], _Node())
                else:
                    for word, _ in split(pieces[at]):
                        node = node.words.setdefault(word, _Node())
            places = tuple(parts.index(at) for at in way if at in parts)
            node.rules.append(Rule(build, needs_context, len(parts), places, fallback))

    def rule(self, symbol: str, *patterns: str, fallback: bool = False) -> Callable[[B], B]:
        """Decorate a function of the context and the parts."""

        def register(build: B) -> B:
            for pattern in patterns:
                self.add(symbol, pattern, build, needs_context=True, fallback=fallback)
            return build

        return register

    def means(self, symbol: str, meanings: Mapping[str, Any]) -> None:
        """Patterns with fixed meanings."""
        for pattern, meaning in meanings.items():
            self.add(symbol, pattern, lambda *_, meaning=meaning: meaning)

    def same(self, symbol: str, *patterns: str) -> None:
        """Patterns that mean what their one part does."""
        for pattern in patterns:
            self.add(symbol, pattern, lambda part: part)

    def not_before(self, symbol: str, word: str) -> None:
        """A negative lookahead: an empty symbol that matches anywhere but before this word."""
        self.lookaheads[symbol] = word

    def as_you(self, symbol: str, inner: str) -> None:
        """A symbol that is another one in the third person: see `words.in_second_person`."""
        self.turned[symbol] = inner

    def parts_for(self, node: _Node, word: str) -> list[tuple[str, _Node]]:
        """Those of the parts that may come next which can begin with this word."""
        found = node.openings.get(word)
        if found is None:
            found = [pair for pair in node.parts.items() if self._can_begin(pair[0], word)]
            node.openings[word] = found
        return found

    def _can_begin(self, symbol: str, word: str) -> bool:
        if symbol in self.lookaheads:
            return word != self.lookaheads[symbol]
        if symbol in self.turned:
            return True
        if symbol in self.lexicons:
            return self.lexicons[symbol](word) is not None
        first = self.symbols[symbol]
        return word in first.words or bool(self.parts_for(first, word))

    def chain(self, symbol: str, pattern: str) -> None:
        """A pattern that means a list: its first part, and then its second, which is a list."""
        self.add(symbol, pattern, lambda first, rest=None: [first, *(rest or ())])

    def list_of(self, symbol: str, part: str, joint: str) -> None:
        """A list of one part or more: "a", "a or b", "a, b, or c"."""
        more = f"more {symbol}"
        self.chain(symbol, f"<{part}> [<{more}>]")
        self.chain(more, f"[,] {joint} <{part}>")
        self.chain(more, f", <{part}> <{more}>")


def _expansions(pieces: Iterator[tuple[int, str]]) -> list[list[int]]:
    """Each expansion of a pattern up to its closing bracket, as the places of its pieces."""
    done: list[list[int]] = []
    ways: list[list[int]] = [[]]
    for at, piece in pieces:
        if piece in ")]":
            break
        if piece == "|":
            done, ways = done + ways, [[]]
        else:
            inner = _expansions(pieces) + [[]] * (piece == "[") if piece in "([" else [[at]]
            ways = [way + more for way in ways for more in inner]
    return done + ways


class Parse:
    """One line's chart. `furthest` is how many of its words some reading got through."""

    def __init__(self, grammar: Grammar, words: Sequence[str]) -> None:
        self.grammar = grammar
        self.words = words
        self.furthest = 0
        self._chart: dict[tuple[str, int], list[Tree]] = {}
        self._turned: Parse | None = None

    def whole(self, symbol: str) -> list[Tree]:
        """Every reading of all the words as this symbol."""
        return [tree for tree in self._read(symbol, 0) if tree.end == len(self.words)]

    def _read(self, symbol: str, start: int) -> list[Tree]:
        found = self._chart.get((symbol, start))
        if found is None:
            found = self._chart[symbol, start] = []
            if symbol in self.grammar.lookaheads:
                found.append(Tree(None, (), start, start))
            elif inner := self.grammar.turned.get(symbol):
                if self._turned is None:
                    self._turned = Parse(self.grammar, in_second_person(self.words))
                    self._turned._turned = self._turned
                if self._turned is not self:
                    found += self._turned._read(inner, start)
                    self.furthest = max(self.furthest, self._turned.furthest)
            elif lexicon := self.grammar.lexicons.get(symbol):
                found.append(Tree(None, (), start, start + 1, lexicon(self.words[start])))
            else:
                self._walk(self.grammar.symbols[symbol], start, start, (), found)
        return found

    def _walk(
        self, node: _Node, start: int, at: int, parts: tuple[Tree, ...], found: list[Tree]
    ) -> None:
        self.furthest = max(self.furthest, at)
        for rule in node.rules:
            found.append(Tree(rule, parts, start, at))
        if len(found) > _MOST_READINGS:
            raise Refused("it can be read in too many ways")
        if at < len(self.words):
            if (following := node.words.get(self.words[at])) is not None:
                self._walk(following, start, at + 1, parts, found)
            for symbol, following in self.grammar.parts_for(node, self.words[at]):
                for part in self._read(symbol, at):
                    self._walk(following, start, part.end, (*parts, part), found)


GRAMMAR: Final = Grammar()
"""The grammar of rules text. Importing `rules` fills it."""
