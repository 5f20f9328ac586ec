"""Cards that change zone: "is put into your graveyard from anywhere", "leave your graveyard"."""

from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import Filter, Scope, Selector, Trigger, Whose
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.events.parties import (
    ANYWHERE,
    TriggerEvent,
    triggers_on,
)
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import selectors as s

Cards = tuple[NounPhrase, bool]  # and whether they are "one or more"


def _in(zone: int, whose: Whose = Whose.ANYONE) -> Selector:
    return Selector(Scope.EACH, Filter(zone, whose=whose))


def _cards(noun: NounPhrase, zone: int, whose: Whose) -> Selector:
    wanted = noun.loose_card()
    real = wanted.not_types | terms.NO_CARD
    return Selector(Scope.EACH, replace(wanted, zone=zone, whose=whose, not_types=real))


G.add("event cards", "<one>", lambda noun: (noun, False))
G.add("event cards", "one or more <several>", lambda noun: (noun, True))
G.means(
    "former zone",
    {
        "anywhere": None,
        "(a|their) library": _in(terms.LIBRARY),
        "your library": _in(terms.LIBRARY, Whose.YOU),
        "their hand": _in(terms.HAND),
        "your hand": _in(terms.HAND, Whose.YOU),
        "a graveyard": _in(terms.GRAVEYARD),
        "your graveyard": _in(terms.GRAVEYARD, Whose.YOU),
        "exile": _in(terms.EXILE),
    },
)


@G.rule(
    "trigger event",
    "<event cards> (is|are) put into <whose graveyard> graveyard from <former zone>",
)
def _buried(context: Context, cards: Cards, whose: Whose, was: Selector | None) -> list[Trigger]:
    subject = _cards(cards[0], terms.GRAVEYARD, whose)
    triggers = triggers_on(context, [subject], TriggerEvent(terms.MOVES, batched=cards[1]))
    return [replace(each, other=was) for each in triggers]


@G.rule("trigger event", "~ is put into (a|your) graveyard from <former zone>")
def _this_buried(context: Context, was: Selector | None) -> list[Trigger]:
    require(not context.is_granted, "only a card has that")
    at_rest(context, terms.GRAVEYARD)
    context.events |= terms.MOVES
    return [Trigger(terms.MOVES, s.this, was)]


@G.rule("trigger event", "~ is put into your hand from your graveyard")
def _this_recovered(context: Context) -> list[Trigger]:
    require(not context.is_granted, "only a card has that")
    at_rest(context, terms.HAND)
    context.events |= terms.MOVES
    return [Trigger(terms.MOVES, s.this, _in(terms.GRAVEYARD))]


def at_rest(context: Context, zone: int) -> None:
    """The ability works while its card is in this zone, where "it" then is."""
    context.zone = zone
    context.forget(lambda ref: ref.is_this)
    context.arrive(Ref(s.this, Filter(zone, whose=Whose.YOU, types=context.card.types)))


@G.rule("trigger event", "<event cards> (leaves|leave) <whose graveyard> graveyard")
def _unearthed(context: Context, cards: Cards, whose: Whose) -> list[Trigger]:
    """603.10a: this looks back in time, so a permanent does not see its own card leave."""
    event = TriggerEvent(terms.MOVES, batched=cards[1])
    triggers = triggers_on(context, [Selector(Scope.EACH, Filter(ANYWHERE, other=True))], event)
    context.forget(lambda ref: ref.filter.zone == ANYWHERE)
    return [replace(each, other=_cards(cards[0], terms.GRAVEYARD, whose)) for each in triggers]


@G.rule("trigger event", "<trigger subject> enters from <former zone>")
def _enters_from(context: Context, subjects: list[Selector], was: Selector | None) -> list[Trigger]:
    triggers = triggers_on(context, subjects, TriggerEvent(terms.MOVES))
    return [replace(each, other=was) for each in triggers]


@G.rule("trigger event", "<event cards> (is|are) put into exile [from <former zone>]")
def _exiled(context: Context, cards: Cards, was: Selector | None) -> list[Trigger]:
    subject = _cards(cards[0], terms.EXILE, Whose.ANYONE)
    triggers = triggers_on(context, [subject], TriggerEvent(terms.MOVES, batched=cards[1]))
    return [replace(each, other=was) for each in triggers]


@G.rule(
    "trigger event",
    "<one> is put into <whose graveyard> graveyard from anywhere other than the battlefield",
)
def _buried_unplayed(context: Context, noun: NounPhrase, whose: Whose) -> list[Trigger]:
    trigger = _buried(context, (noun, False), whose, None)[0]
    zones = (terms.HAND, terms.LIBRARY, terms.STACK, terms.EXILE)
    return [replace(trigger, other=_in(zone)) for zone in zones]
