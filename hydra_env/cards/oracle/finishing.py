"""Keywords whose meaning depends on the rest of their card, such as backup and embalm."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from hydra_env.cards.model import Card
from hydra_env.cards.vocabulary.casting import CastingOption


@dataclass(frozen=True)
class Finishing(CastingOption):
    """A line that amends the finished card. It is given that, and the lines printed below it."""

    keyword: str = ""
    amend: Callable[[Card, Sequence[object]], Card] | None = field(default=None, compare=False)


def finished(card: Card, lines: Sequence[object]) -> Card:
    """The card, as each `Finishing` among its lines amends it. The lines are in printed order."""
    for at, line in enumerate(lines):
        if isinstance(line, Finishing) and line.amend is not None:
            card = line.amend(card, lines[at + 1 :])
    return card
