"""Abilities for a player to read, with words such as "the exiled card" in place of labels."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Final

from hydra_env.cards import terms
from hydra_env.cards.english.abilities import Writer, card_lines
from hydra_env.cards.english.words import capital, head
from hydra_env.cards.model import (
    Ability,
    Amount,
    Card,
    Cost,
    Effect,
    EffectKind,
    Mode,
    Scope,
    Selector,
)
from hydra_env.cards.parts import parts_of

_DONE: Final = {
    EffectKind.DESTROY: "the destroyed {}",
    EffectKind.SACRIFICE: "the sacrificed {}",
    EffectKind.DISCARD: "the discarded {}",
    EffectKind.MILL: "the milled {}",
    EffectKind.DRAW: "the drawn {}",
    EffectKind.REVEAL: "the revealed {}",
    EffectKind.CHOOSE: "the chosen {}",
    EffectKind.TAP: "the tapped {}",
    EffectKind.UNTAP: "the untapped {}",
    EffectKind.COUNTER: "the countered {}",
    EffectKind.CREATE: "the new {}",
    EffectKind.LOOK: "the {} looked at",
    EffectKind.SEARCH: "the {} found",
    EffectKind.MILL_UNTIL: "the {} found",
    EffectKind.DIG: "the {} found",
    EffectKind.MOVE: "the moved {}",
}
_COUNTED: Final = (
    *(EffectKind.DISCARD, EffectKind.MILL, EffectKind.DRAW, EffectKind.CHOOSE),
    *(EffectKind.CREATE, EffectKind.LOOK, EffectKind.SEARCH, EffectKind.DIG),
)
_OF_CARDS: Final = (
    *(EffectKind.DISCARD, EffectKind.MILL, EffectKind.DRAW, EffectKind.REVEAL, EffectKind.LOOK),
    *(EffectKind.SEARCH, EffectKind.MILL_UNTIL, EffectKind.DIG, EffectKind.MOVE),
)
_SEVERAL: Final = re.compile(r"each|those|all|the rest|the .*(cards|tokens|ones|permanents)\b")
_PLURAL: Final = r"\b(the \w+ (?:cards|tokens|permanents|creatures|ones))"
_ONE: Final = r"(the (?:\w+ (?:card|permanent|creature|one)|card found|card looked at))\b"
_SMOOTHINGS: Final = (
    (
        re.compile(r"each object that isn't (the chosen \w+) among ([^,.\"]+?)( on| into|[,.\"])"),
        r"all but \1 among \2\3",
    ),
    (
        re.compile(rf"there is (an? [^,.]+?)(?: in exile| in a \w+)? among {_ONE}"),
        r"\2 is \1",
    ),
    (re.compile(r" in (?:exile|a \w+)( among the \w+ cards)"), r"\1"),
    (re.compile(_PLURAL + "'s"), r"\1'"),
    (re.compile(_PLURAL + r" (gain|get|deal|become)s\b", re.IGNORECASE), r"\1 \2"),
    (re.compile(_PLURAL + r" is\b", re.IGNORECASE), r"\1 are"),
    (re.compile(r"\b(the [\w ]+?) isn't empty"), r"there is any of \1"),
)


@dataclass
class PlainWriter(Writer):
    """Calls what is kept by what was done to it, and so needs no labels."""

    names: dict[int, str] = field(default_factory=dict)  # by slot

    def within(self, targets: Sequence[Selector] = ()) -> "PlainWriter":
        """A writer for a part of the text, which shares the names."""
        return PlainWriter(targets, dict(self.words), names=self.names)

    def afresh(self) -> "PlainWriter":
        """A writer for an ability that shares nothing with this one."""
        return PlainWriter()

    def kept(self, slot: int) -> str:
        """What the objects in a slot are called."""
        return self.names.get(slot, "what was used to pay" if slot == 1 else "that object")

    def keeping(self, slot: int) -> str:
        """Nothing marks the instruction that fills a slot."""
        return ""

    def other_costs(self, cost: Cost) -> list[str]:
        """The parts of a cost besides mana and {T}."""
        if cost.sacrifice is not None:
            self.names[1] = f"the sacrificed {head(cost.sacrifice)}"
        return super().other_costs(cost)

    def opening(self, effects: Sequence[Effect]) -> tuple[str, int]:
        """The words for the first effects. One that only keeps something has none."""
        first = effects[0]
        if first.kind is EffectKind.KEEP and first.into and len(effects) > 1:
            self.names[first.into] = self._considered(first)
            text, used = self.opening(effects[1:])
            return text, used + 1
        subject = self.name(first.what)
        text, used = super().opening(effects)
        for each in effects[:used]:
            if each.into:
                is_keep = each.kind is EffectKind.KEEP
                self.names[each.into] = subject if is_keep else _done(each, first, subject)
        return text, used

    def _considered(self, effect: Effect) -> str:
        name = self.name(effect.what)
        is_joined = effect.what is not None and effect.what.scope is Scope.BOTH
        return "all of those" if is_joined else name


def _done(effect: Effect, first: Effect, subject: str) -> str:
    """The words for what an effect has dealt with. It may end a run that began with `first`."""
    kind, what = effect.kind, first.what
    if kind in _OF_CARDS:
        noun = "card"
    elif kind is EffectKind.CREATE:
        noun = "token"
    elif what is not None and what.filter is not None and what.scope in (Scope.EACH, Scope.TARGET):
        noun = head(what.filter) if what.filter.objects else "player"
    else:
        noun = "card" if "card" in subject else "one"
    is_counted = first.kind in _COUNTED and first.amount.times != 0
    many = first.amount != Amount(1) if is_counted else _SEVERAL.match(subject) is not None
    words = _DONE.get(kind, "the affected {}")
    if kind is EffectKind.MOVE and effect.zone == terms.EXILE:
        words = "the exiled {}"
    return words.format(noun + "s" * many)


def _written(write: Callable[[PlainWriter], str], writer: PlainWriter) -> str:
    """Text that keeps objects is written twice, since a slot may be read before it is filled."""
    text = write(writer.within(writer.targets))
    if not writer.names:
        return capital(text)
    text = write(writer.within(writer.targets))
    for pattern, smooth in _SMOOTHINGS:
        text = pattern.sub(smooth, text)
    return capital(text)


def plain_text(card: Card) -> str:
    """What a card or an emblem says, with a line for each thing."""
    return "\n".join(card_lines(card, PlainWriter())[1:])


def plain_ability(ability: Ability) -> str:
    """An ability on one line, with its cost or its trigger."""
    return _written(lambda writer: writer.ability(ability), PlainWriter())


def plain_instructions(card: Card, ability: Ability, mode: Mode | None = None) -> str:
    """What a card's spell or ability does, in one mode or with all. It may be a delayed trigger."""
    writer = writer_for(card, ability)
    return _written(lambda it: it.modes(ability) if mode is None else it.mode(mode), writer)


def writer_for(card: Card, ability: Ability) -> PlainWriter:
    """A writer that knows what a card's ability calls the objects that it keeps."""
    writer = PlainWriter()
    if any(
        type(it) is Selector and it.scope is Scope.KEPT for it in parts_of(ability, nested=True)
    ):
        writer.ability(_whole(card, ability))
    if ability.trigger is not None:
        writer.trigger(ability.trigger)  # which names the event's parties
    return writer


def _whole(card: Card, ability: Ability) -> Ability:
    """The card's ability that has made this one, or else itself."""
    text, effects = card.text, ability.modes[0].effects[:1]
    for each in (card.spell, *text.triggered, *text.activated, *card.off_battlefield):
        if any(it in effects for it in parts_of(each, nested=True) if type(it) is Effect):
            return each
    return ability
