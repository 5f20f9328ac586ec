"""What happens to permanents and cards: "dies", "becomes tapped", "leave your graveyard"."""

from dataclasses import replace
from functools import reduce
from operator import or_

from hydra_env.cards import terms
from hydra_env.cards.model import Condition, Filter, Selector, Trigger, Whose
from hydra_env.cards.oracle.context import Context, player, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.events.parties import (
    LEAVING,
    TriggerEvent,
    permanents,
    provided,
    sources,
    triggers_on,
)
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.facts import happened, is_among

_DAMAGE = (
    terms.DEALS_DAMAGE | terms.DEALS_COMBAT_DAMAGE | terms.DEALS_TOTAL | terms.DEALS_COMBAT_TOTAL
)


def _subject_is(noun: s.Noun) -> Condition:
    return a.there_is(s.only(s.that, noun))


def _leaves_for(zone: int) -> TriggerEvent:
    return TriggerEvent(terms.LEAVES, name=terms.ZONE_NAMES[zone])


def _performs(name: str, other: s.Noun | None = None) -> TriggerEvent:
    return TriggerEvent(terms.PERFORMS, s.selector(other) if other else None, name)


G.means(
    "event",
    {
        "(enters|enter) [the battlefield]": TriggerEvent(terms.ENTERS),
        "enters untapped": TriggerEvent(
            terms.ENTERS, condition=_subject_is(s.permanents.that_are_not(terms.TAPPED))
        ),
        "enters tapped": TriggerEvent(
            terms.ENTERS, condition=_subject_is(s.permanents.that_are(terms.TAPPED))
        ),
        "(dies|die)": TriggerEvent(terms.DIES),
        "(leaves|leave) the battlefield": TriggerEvent(terms.LEAVES),
        "is (put into exile|exiled) [from the battlefield]": _leaves_for(terms.EXILE),
        "is returned to (its owner's|a player's) hand": _leaves_for(terms.HAND),
        "(leaves|leave) the battlefield without dying": TriggerEvent(
            terms.LEAVES, condition=a.at_most(0, happened(s.that, terms.LEAVES, name="graveyard"))
        ),
        "(attacks|attack)": TriggerEvent(terms.ATTACKS),
        "attacks alone": TriggerEvent(terms.ATTACKS_ALONE),
        "(attacks and isn't|attack and aren't) blocked": TriggerEvent(terms.UNBLOCKED),
        "(deals|deal) damage": TriggerEvent(terms.DEALS_TOTAL),
        "deals damage to one or more permanents and/or players": TriggerEvent(terms.DEALS_TOTAL),
        "(deals|deal) combat damage": TriggerEvent(terms.DEALS_COMBAT_TOTAL),
        "(is|are) dealt damage": TriggerEvent(terms.TAKES_TOTAL),
        "(is|are) dealt combat damage": TriggerEvent(terms.TAKES_COMBAT_TOTAL),
        "(blocks|block)": TriggerEvent(terms.BLOCKS),
        "(becomes|become) blocked": TriggerEvent(terms.BECOMES_BLOCKED),
        "(becomes|become) tapped": TriggerEvent(terms.BECOMES_TAPPED),
        "(becomes|become) untapped": TriggerEvent(terms.BECOMES_UNTAPPED),
        "is tapped for mana": TriggerEvent(terms.TAPPED_FOR_MANA),
        "is sacrificed": TriggerEvent(terms.SACRIFICED),
        "is turned face up": _performs("turn face up"),
        "transforms": _performs("transform"),
        "becomes monstrous": _performs("monstrous"),
        "becomes renowned": _performs("renowned"),
        "becomes crewed": _performs("crewed"),
        "becomes saddled": _performs("saddled"),
        "explores": _performs("explore"),
        "connives": _performs("connive"),
        "evolves": _performs("evolve"),
        "trains": _performs("train"),
        "mutates": _performs("mutate"),
        "crews a vehicle": _performs("crew", s.permanents.of_type("Vehicle")),
        "saddles a mount": _performs("saddle", s.permanents.of_type("Mount")),
    },
)
G.means(
    "two party event",
    {
        "(attacks|attack)": TriggerEvent(terms.ATTACKS),
        "(blocks|block)": TriggerEvent(terms.BLOCKS),
        "(becomes|become) blocked by": TriggerEvent(terms.BLOCKED_BY),
        "blocks or becomes blocked by": TriggerEvent(terms.BLOCKS | terms.BLOCKED_BY),
        "(deals|deal) damage to": TriggerEvent(terms.DEALS_DAMAGE),
        "(deals|deal) combat damage to": TriggerEvent(terms.DEALS_COMBAT_DAMAGE),
        "deals noncombat damage to": TriggerEvent(terms.DEALS_DAMAGE, name="noncombat"),
        "exploits": _performs("exploit"),
        "mentors": _performs("mentor"),
        "enlists": _performs("enlist"),
        "becomes attached to": _performs("attach"),
    },
)
G.add("event", "<two party event> <second party>", lambda event, other: event._replace(other=other))
G.add("several parties", "<several>", lambda noun: s.Noun(noun.alone()))
G.means(
    "several parties",
    {
        "players": s.players,
        "(opponents|of your opponents)": s.opponents,
    },
)


def _with_several(event: TriggerEvent, others: s.Noun) -> TriggerEvent:
    """A condition asks about them, since a batch would otherwise be one player's."""
    return event._replace(condition=a.there_is(s.only(s.the_other, others)), batched=True)


G.add("event", "<two party event> one or more <several parties>", _with_several)
G.means("damage event", {"combat damage": terms.DEALS_COMBAT_DAMAGE, "damage": terms.DEALS_DAMAGE})
G.add(
    "event",
    "deals <open bounds> <damage event> to <second party>",
    lambda bounds, events, other: TriggerEvent(
        events, other, condition=Condition(a.that_much, *bounds)
    ),
)
G.add(
    "event",
    "is dealt <open bounds> damage",
    lambda bounds: TriggerEvent(terms.TAKES_TOTAL, condition=Condition(a.that_much, *bounds)),
)

G.means(
    "aimer",
    {
        "a spell or ability": s.cards,
        "a spell": s.spells,
        "an (instant or sorcery spell)": s.any_of(terms.INSTANT | terms.SORCERY).spells,
        "an aura spell": s.spells.of_type("Aura"),
        "an ability": s.abilities,
    },
)
G.means("whose aimer", {"you control": Whose.YOU, "an opponent controls": Whose.OPPONENT})


def _targeted(aimer: s.Noun, whose: Whose | None) -> TriggerEvent:
    wanted = replace(aimer.filter, whose=whose or Whose.ANYONE)
    return TriggerEvent(terms.TARGETED, None if wanted == Filter() else s.selector(s.Noun(wanted)))


G.add("targeting", "(becomes|become) the target of <aimer> [<whose aimer>]", _targeted)
G.same("event", "<targeting>")

G.means(
    "whose graveyard",
    {"a": Whose.ANYONE, "your": Whose.YOU, "an opponent's": Whose.OPPONENT},
)


def _buried(whose: Whose) -> TriggerEvent:
    if whose is Whose.ANYONE:
        return TriggerEvent(terms.DIES)
    owner = s.only(s.owner_of(s.that), s.players.yours if whose is Whose.YOU else s.opponents)
    return TriggerEvent(terms.DIES, condition=a.there_is(owner))


G.add("event", "(is|are) put into <whose graveyard> graveyard from the battlefield", _buried)
G.means("event", {"is put into a graveyard": TriggerEvent(terms.DIES)})


@G.rule("event", "transforms into ~")
def _transforms_into_this(_: Context) -> TriggerEvent:
    """Only the face that is now up has the ability."""
    return _performs("transform")


def _merged(events: list[TriggerEvent]) -> list[TriggerEvent]:
    """Plain events need only one trigger between them."""
    plain = [each for each in events if each == TriggerEvent(each.events)]
    first = [TriggerEvent(reduce(or_, (each.events for each in plain)))] if plain else []
    return first + [each for each in events if each not in plain]


G.list_of("events", "event", "or")


@G.rule("trigger event", "<trigger subject> <events>")
def _object_event(
    context: Context, subjects: list[Selector], events: list[TriggerEvent]
) -> list[Trigger]:
    bits = reduce(or_, (each.events for each in events))
    is_shared = any(each == TriggerEvent(terms.BLOCKS) for each in events[:-1])
    require(not (is_shared and events[-1].events == terms.BLOCKED_BY), "it can be read two ways")
    wanted = subjects[0].filter
    is_permanent = wanted is None or (wanted.zone == terms.BATTLEFIELD and wanted.types)
    require(is_permanent or not bits & ~_DAMAGE, "that is no permanent")
    first, *others = events = _merged(events)
    if not others:
        triggers = triggers_on(context, subjects, first)
    else:
        is_card = bits == terms.DIES | terms.LEAVES and _leaves_for(terms.EXILE) in events
        triggers_on(context, subjects, TriggerEvent(terms.DIES if is_card else bits))
        context.that_much = False
        if any(each.other and each.other.filter and each.other.filter.objects for each in events):
            context.two_parties = not bits & terms.TARGETED and not bits & terms.PERFORMS
        triggers = [
            Trigger(each.events, subject, each.other, each.name, each.condition, each.batched)
            for each in events
            for subject in subjects
        ]
    context.may_have_left = bool(bits & LEAVING and bits & ~LEAVING)
    if bits == terms.DIES and first.condition and not others and subjects != [s.this]:
        context.mention(player(s.owner_of(s.that)))
    return triggers


@G.rule("trigger event", "<trigger player> (is|are|'re) dealt damage by <one> [or by <one>]")
def _hurt_by(context: Context, who: Selector, *nouns: NounPhrase | None) -> list[Trigger]:
    subjects = [sources(noun) for noun in nouns if noun]
    require(len({noun.kind for noun in nouns if noun}) == len(subjects), "it may be both")
    return triggers_on(context, subjects, TriggerEvent(terms.DEALS_DAMAGE, who))


@G.rule("trigger event", "combat damage is dealt to you")
def _you_are_hit(context: Context) -> list[Trigger]:
    return triggers_on(context, [s.you], TriggerEvent(terms.TAKES_COMBAT_TOTAL))


@G.rule(
    "trigger event",
    "<trigger subject> (is returned|is put) (to|into) your hand [from the battlefield]",
)
def _bounced(context: Context, subjects: list[Selector]) -> list[Trigger]:
    event = _leaves_for(terms.HAND)
    triggers = triggers_on(context, subjects, event)
    return [
        provided(each, a.there_is(s.only(s.owner_of(s.that), s.players.yours))) for each in triggers
    ]


@G.rule("trigger event", "one or more <several> <event>")
def batch(context: Context, noun: NounPhrase, event: TriggerEvent) -> list[Trigger]:
    """One trigger for all those to which this happens at once."""
    require(not event.events & terms.DAMAGE_TOTALS, "it is not clear how often it triggers")
    return triggers_on(context, [permanents(noun)], event._replace(batched=True))


@G.rule("trigger event", "~ and/or one or more <several> <event>")
def _batch_with_this(context: Context, noun: NounPhrase, event: TriggerEvent) -> list[Trigger]:
    either = s.permanents.either(s.Noun(noun.alone()), s.permanents.where(is_among(s.this)))
    return batch(context, replace(noun, filter=either.filter), event)


@G.rule("trigger event", "<one> enters [the battlefield] under your control")
def _enters_yours(context: Context, noun: NounPhrase) -> list[Trigger]:
    yours = permanents(noun.narrowed(whose=Whose.YOU))
    triggers = triggers_on(context, [yours], TriggerEvent(terms.ENTERS))
    if noun.of_one_player:  # "A permanent an opponent owns" names that opponent.
        context.mention(player(s.owner_of(s.that)))
    return triggers


@G.rule("trigger event", "<one> enters [the battlefield] under an opponent's control")
def _enters_theirs(context: Context, noun: NounPhrase) -> list[Trigger]:
    theirs = permanents(noun.narrowed(whose=Whose.OPPONENT))
    return triggers_on(context, [theirs], TriggerEvent(terms.ENTERS))
