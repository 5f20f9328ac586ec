"""Plans that need no knowledge of the game: moves chosen by their text, and moves by chance."""

import re
from collections.abc import Sequence
from random import Random

from hydra_env.core.game import Game
from training.analysis.strategies.definitions import Plan


class MovePatterns(Plan):
    """Makes the first of `prefer` that is on offer, and otherwise none of `avoid`.

    A pattern is a move's text in any case, in which `*` stands for anything.
    """

    def __init__(self, prefer: Sequence[str], avoid: Sequence[str]) -> None:
        self._prefer, self._avoid = list(prefer), list(avoid)
        self._parts = {
            each: " ".join(each.casefold().split()).split("*") for each in (*prefer, *avoid)
        }

    def allowed(self, game: Game, actions: list[int], rng: Random) -> list[int]:
        """As the patterns say."""
        texts = {
            action: re.sub(r" #\d+$", "", move).casefold() for move, action in game.moves().items()
        }
        left = [a for a in actions if not any(self._fits(p, texts[a]) for p in self._avoid)]
        for pattern in self._prefer:
            if liked := [action for action in left if self._fits(pattern, texts[action])]:
                return liked
        return left

    def _fits(self, pattern: str, text: str) -> bool:
        first, *rest = self._parts[pattern]
        if not rest or not text.startswith(first):
            return text == first and not rest
        at = len(first)
        for part in rest[:-1]:
            if (at := text.find(part, at)) < 0:
                return False
            at += len(part)
        return text[at:].endswith(rest[-1])

    @property
    def name(self) -> str:
        """Its patterns."""
        lists = {"prefer": self._prefer, "avoid": self._avoid}
        return "; ".join(f"{verb} {', '.join(each)}" for verb, each in lists.items() if each)

    @property
    def description(self) -> str:
        """Likewise."""
        lists = {"Prefers": self._prefer, "Avoids": self._avoid}
        quoted = {verb: ", ".join(f"“{it}”" for it in each) for verb, each in lists.items() if each}
        return " ".join(f"{verb} {patterns}." for verb, patterns in quoted.items())


class RandomMoves(Plan):
    """Makes a share of its moves at random."""

    def __init__(self, share: float) -> None:
        self._share = share

    def allowed(self, game: Game, actions: list[int], rng: Random) -> list[int]:
        """Now and then just one."""
        return [rng.choice(actions)] if rng.random() < self._share else actions

    @property
    def name(self) -> str:
        """With its share."""
        return f"{100 * self._share:g}% slips"

    @property
    def description(self) -> str:
        """Likewise."""
        return f"Makes {100 * self._share:g}% of its moves at random."
