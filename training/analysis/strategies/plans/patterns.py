"""Plans that need no knowledge of the game: moves chosen by their text, and moves by chance."""

import fnmatch
import re
from collections.abc import Sequence
from random import Random

from hydra_env.core.game import Game
from training.analysis.strategies.definitions import Plan


class MovePatterns(Plan):
    """Makes the first of `prefer` that is on offer, and otherwise none of `avoid`.

    A pattern is a move's text in any case, in which `*` stands for anything.
    """

    name = description = ""  # in place of `Plan`'s properties

    def __init__(self, prefer: Sequence[str], avoid: Sequence[str]) -> None:
        self._prefer, self._avoid = [*map(_compiled, prefer)], [*map(_compiled, avoid)]
        lists = [(verb, each) for verb, each in (("prefer", prefer), ("avoid", avoid)) if each]
        self.name = "; ".join(f"{verb} {', '.join(each)}" for verb, each in lists)
        self.description = " ".join(f"{verb.title()}s “{'”, “'.join(it)}”." for verb, it in lists)

    def allowed(self, game: Game, actions: list[int], rng: Random) -> list[int]:
        """The actions that the patterns leave."""
        texts = {at: re.sub(r" #\d+$", "", move).casefold() for move, at in game.moves().items()}
        left = [at for at in actions if not any(it.match(texts[at]) for it in self._avoid)]
        for pattern in self._prefer:
            if liked := [action for action in left if pattern.match(texts[action])]:
                return liked
        return left


def _compiled(pattern: str) -> re.Pattern[str]:
    text = " ".join(pattern.casefold().split())
    return re.compile(fnmatch.translate(re.sub(r"[\[?]", r"[\g<0>]", text)))  # only `*` is special


class RandomMoves(Plan):
    """Makes a share of its moves at random."""

    name = description = ""

    def __init__(self, share: float) -> None:
        self._share, self.name = share, f"{100 * share:g}% slips"
        self.description = f"Makes {100 * share:g}% of its moves at random."

    def allowed(self, game: Game, actions: list[int], rng: Random) -> list[int]:
        """One action at random for that share of the decisions, and otherwise all of them."""
        return [rng.choice(actions)] if rng.random() < self._share else actions
