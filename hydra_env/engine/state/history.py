"""The events of a turn that some card in the game asks about."""

from typing import Any, Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import Ability, Card, Mode
from hydra_env.engine.state.card_info import CardInfo
from hydra_env.engine.state.objects import (
    EMPTY,
    EVERYONE,
    NOTHING_KEPT,
    GameObject,
    Permanent,
    Spell,
)


@final
class Happening:
    """An event, with its parties as they were. It never changes, so clones share it."""

    def __init__(
        self, event: i64, subject: GameObject, other: GameObject | None, amount: i64, name: str
    ) -> None:
        self.event = event
        self.subject = subject
        self.other = other
        self.amount = amount
        self.name = name

    def __reduce__(self) -> tuple[Any, ...]:
        return Happening, (self.event, self.subject, self.other, self.amount, self.name)


NO_HISTORY: Final[list[Happening]] = []  # shared, so never changed in place


def snapshot(thing: GameObject) -> GameObject:
    """An object as all can see it now, with no link into the game."""
    if isinstance(thing, Permanent):
        permanent = thing.copy()
        permanent.gone = True
        permanent.host = permanent.combat_target = permanent.became = None
        permanent.printed = (
            permanent.info if permanent.status & terms.FACE_DOWN else permanent.printed
        )
        return permanent
    if isinstance(thing, Spell):
        spell = thing.copy()
        spell.gone, spell.is_aside = True, False
        spell.source = None if spell.source is None else snapshot(spell.source)
        spell.that = spell.other = None
        spell.targets = [snapshot(each) for each in spell.targets if not isinstance(each, Spell)]
        spell.affected = spell.rest = EMPTY
        spell.kept = NOTHING_KEPT
        spell.printed = spell.info if spell.status & terms.FACE_DOWN else spell.printed
        return spell
    if thing.zone != terms.SEATS and thing.seen != EVERYONE:
        unknown = GameObject(_UNSEEN, thing.zone, thing.owner)
        unknown.id = thing.id
        return unknown
    return thing


_UNSEEN: Final = CardInfo(Card("", 0, Ability((Mode(),))), 0, 0)
