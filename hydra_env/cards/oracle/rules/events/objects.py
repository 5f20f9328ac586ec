"""What happens to permanents and cards: "dies", "becomes tapped", "leave your graveyard"."""

from dataclasses import replace
from functools import reduce
from operator import or_

from hydra_env.cards import terms
from hydra_env.cards.model import HUGE, Condition, Counter, Filter, Selector, Trigger, Whose
from hydra_env.cards.oracle.context import UNKNOWN_CARD, Context, Ref, player, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.events.parties import (
    LEAVING,
    TriggerEvent,
    belonging,
    permanents,
    players_who,
    triggers_on,
)
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.arithmetic import all_hold, difference
from hydra_env.cards.vocabulary.facts import counters_on, is_among, still_in

_DAMAGE = (
    terms.DEALS_DAMAGE | terms.DEALS_COMBAT_DAMAGE | terms.DEALS_TOTAL | terms.DEALS_COMBAT_TOTAL
)
_ATTACKERS = s.creatures.that_are(terms.ATTACKING)


def _subject_is(noun: s.Noun) -> Condition:
    return a.there_is(s.only(s.that, noun))


def _performs(name: str, other: s.Noun | None = None) -> TriggerEvent:
    return TriggerEvent(terms.PERFORMS, other and s.selector(other), name)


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
        "is (put into exile|exiled) from the battlefield": TriggerEvent(
            terms.LEAVES, condition=a.at_least(1, still_in(terms.EXILE, s.card_of(s.that)))
        ),
        "(attacks|attack)": TriggerEvent(terms.ATTACKS),
        "attacks alone": TriggerEvent(terms.ATTACKS_ALONE),
        "(attacks and isn't|attack and aren't) blocked": TriggerEvent(terms.UNBLOCKED),
        "(deals|deal) damage": TriggerEvent(terms.DEALS_TOTAL),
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
for _pattern, _event in {
    "(attacks|attack)": TriggerEvent(terms.ATTACKS),
    "(blocks|block)": TriggerEvent(terms.BLOCKS),
    "becomes blocked by": TriggerEvent(terms.BLOCKED_BY),
    "blocks or becomes blocked by": TriggerEvent(terms.BLOCKS | terms.BLOCKED_BY),
    "(deals|deal) damage to": TriggerEvent(terms.DEALS_DAMAGE),
    "(deals|deal) combat damage to": TriggerEvent(terms.DEALS_COMBAT_DAMAGE),
    "deals noncombat damage to": TriggerEvent(terms.DEALS_DAMAGE, name="noncombat"),
    "exploits": _performs("exploit"),
    "mentors": _performs("mentor"),
    "enlists": _performs("enlist"),
    "becomes attached to": _performs("attach"),
}.items():
    G.add("event", f"{_pattern} <second party>", lambda other, it=_event: it._replace(other=other))
G.add(
    "event",
    "blocks or becomes blocked by one or more <several>",
    lambda noun: TriggerEvent(terms.BLOCKS | terms.BLOCKED_BY, permanents(noun), batched=True),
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
    require(not (is_shared and events[-1].other), "it can be read two ways")
    wanted = subjects[0].filter
    is_permanent = wanted is None or (wanted.zone == terms.BATTLEFIELD and wanted.types)
    require(is_permanent or not bits & ~_DAMAGE, "that is no permanent")
    first, *others = events = _merged(events)
    if not others:
        triggers = triggers_on(context, subjects, first)
    else:
        triggers_on(context, subjects, TriggerEvent(bits))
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


@G.rule("trigger event", "one or more <several> <event>")
def _batch(context: Context, noun: NounPhrase, event: TriggerEvent) -> list[Trigger]:
    require(not event.events & terms.DAMAGE_TOTALS, "it is not clear how often it triggers")
    return triggers_on(context, [permanents(noun)], event._replace(batched=True))


@G.rule("trigger event", "~ and/or one or more <several> <event>")
def _batch_with_this(context: Context, noun: NounPhrase, event: TriggerEvent) -> list[Trigger]:
    either = s.permanents.either(s.Noun(noun.alone()), s.permanents.where(is_among(s.this)))
    return _batch(context, replace(noun, filter=either.filter), event)


@G.rule("trigger event", "<one> enters [the battlefield] under your control")
def _enters_yours(context: Context, noun: NounPhrase) -> list[Trigger]:
    yours = permanents(noun.narrowed(whose=Whose.YOU))
    return triggers_on(context, [yours], TriggerEvent(terms.ENTERS))


@G.rule("trigger event", "<one> enters [the battlefield] under an opponent's control")
def _enters_theirs(context: Context, noun: NounPhrase) -> list[Trigger]:
    theirs = permanents(noun.narrowed(whose=Whose.OPPONENT))
    return triggers_on(context, [theirs], TriggerEvent(terms.ENTERS))


# Attacks


@G.rule("trigger event", "~ and at least <COUNT> other (creature|creatures) attack")
def _battalion(context: Context, others: int) -> list[Trigger]:
    enough = a.at_least(others + 1, a.count(_ATTACKERS))
    context.mention(replace(UNKNOWN_CARD, plural=True))
    context.mention(context.this)
    return triggers_on(context, [s.this], TriggerEvent(terms.ATTACKS, condition=enough))


@G.rule("trigger event", "you attack with one or more <several>")
def _you_attack_with(context: Context, noun: NounPhrase) -> list[Trigger]:
    yours = noun if noun.filter.whose is Whose.YOU else noun.narrowed(whose=Whose.YOU)
    return _batch(context, yours, TriggerEvent(terms.ATTACKS))


@G.rule("trigger event", "you attack a player with one or more <several>")
def _you_attack_a_player(context: Context, noun: NounPhrase) -> list[Trigger]:
    event = TriggerEvent(terms.ATTACKS, s.selector(s.players))
    return _batch(context, noun.narrowed(whose=Whose.YOU), event)


@G.rule("trigger event", "you attack <trigger player>")
def _you_attack_them(context: Context, who: Selector) -> list[Trigger]:
    event = TriggerEvent(terms.ATTACKS, who, batched=True)
    return triggers_on(context, [s.selector(s.creatures.yours)], event)


G.add("attackers", "<COUNT> or more <several>", lambda least, noun: (noun, least, HUGE))
G.add("attackers", "at least <COUNT> <several>", lambda least, noun: (noun, least, HUGE))
G.add("attackers", "exactly <COUNT> <noun>", lambda count, noun: (noun, count, count))


@G.rule("trigger event", "<trigger player> (attack|attacks) [with <attackers>]")
def _attack(
    context: Context, who: Selector, some: tuple[NounPhrase, int, int] | None
) -> list[Trigger]:
    enough = None
    if some is not None:
        noun, least, most = some
        require((least, most) != (1, HUGE) or who != s.you, "it has a rule of its own")
        attacking = (
            noun
            if noun.filter.whose is Whose.YOU
            else belonging(noun, s.you if who == s.you else s.that)
        )
        attackers = permanents(attacking.narrowed(status=terms.ATTACKING))
        enough = Condition(a.count(attackers), least, most)
        context.mention(replace(UNKNOWN_CARD, plural=True))
    return triggers_on(context, [who], TriggerEvent(terms.DECLARES_ATTACK, condition=enough))


@G.rule("trigger event", "<attackers> attack")
def _several_attack(context: Context, some: tuple[NounPhrase, int, int]) -> list[Trigger]:
    require(some[1] > 1, "it has a rule of its own")
    is_yours = some[0].filter.whose is Whose.YOU
    return _attack(context, s.you if is_yours else players_who(Whose.ANYONE), some)


@G.rule("trigger event", "<trigger player> (is|are|'re) attacked")
def _attacked(context: Context, who: Selector) -> list[Trigger]:
    event = TriggerEvent(terms.ATTACKS, who, batched=True)
    return triggers_on(context, [s.selector(s.creatures)], event)


# Counters


def _kind(name: str) -> str:
    return "" if name == Counter.ANY else name


@G.rule("trigger event", "one or more <any counter> are put on <trigger subject>")
def _counters_put(context: Context, kind: str, subjects: list[Selector]) -> list[Trigger]:
    require(kind != Counter.ANY or len(subjects) == 1, "it would trigger for each kind")
    return triggers_on(context, subjects, TriggerEvent(terms.GETS_COUNTERS, name=_kind(kind)))


@G.rule("trigger event", "you put one or more <any counter> on <trigger subject>")
def _you_put_counters(context: Context, kind: str, subjects: list[Selector]) -> list[Trigger]:
    return triggers_on(context, subjects, TriggerEvent(terms.GETS_COUNTERS, s.you, _kind(kind)))


@G.rule("trigger event", "one or more <any counter> are removed from <trigger subject>")
def _counters_removed(context: Context, kind: str, subjects: list[Selector]) -> list[Trigger]:
    return triggers_on(context, subjects, TriggerEvent(terms.LOSES_COUNTERS, name=_kind(kind)))


@G.rule("trigger event", "the last <counter> is removed from <named>")
def _last_counter(context: Context, kind: str, ref: Ref) -> list[Trigger]:
    is_last = a.at_most(0, counters_on(ref.selector, kind))
    event = TriggerEvent(terms.LOSES_COUNTERS, name=kind, condition=is_last)
    return triggers_on(context, [ref.selector], event)


@G.rule("trigger event", "the <ORDINAL> <counter> is put on <named>")
def _nth_counter(context: Context, place: int, kind: str, ref: Ref) -> list[Trigger]:
    now = counters_on(ref.selector, kind)
    is_passed = all_hold(a.at_least(place, now), a.at_most(place - 1, difference(now, a.that_much)))
    event = TriggerEvent(terms.GETS_COUNTERS, name=kind, condition=is_passed)
    return triggers_on(context, [ref.selector], event)
