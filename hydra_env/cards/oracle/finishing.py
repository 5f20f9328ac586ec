"""Keywords whose meaning depends on the rest of their card, such as backup and embalm."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from hydra_env.cards.model import Card, Effect
from hydra_env.cards.vocabulary.abilities import flattened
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


def begins_with(keyword: str, first: Effect) -> Finishing:
    """A keyword that an instant or a sorcery carries out before its own instructions."""

    def amend(card: Card, _: Sequence[object]) -> Card:
        steps = flattened((first,))
        modes = tuple(replace(each, effects=steps + each.effects) for each in card.spell.modes)
        return replace(card, spell=replace(card.spell, modes=modes))

    return Finishing(keyword=keyword, amend=amend)
