"""Triggered abilities: "when", "whenever" and "at the beginning of"."""

from dataclasses import replace
from functools import reduce
from operator import or_
from typing import NamedTuple

from hydra_env.cards import terms
from hydra_env.cards.model import Ability, Condition, Filter, Scope, Selector, Trigger, Whose
from hydra_env.cards.oracle.assembling import linked
from hydra_env.cards.oracle.context import UNKNOWN_CARD, Context, Ref, player, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import Instruction, ability_of
from hydra_env.cards.vocabulary.amounts import at_least, attackers_declared
from hydra_env.cards.vocabulary.away import when_cycled

_LEAVING = terms.DIES | terms.LEAVES | terms.SACRIFICED
_ATTACKING = (
    terms.ATTACKS | terms.ATTACKS_ALONE | terms.BECOMES_BLOCKED | terms.BLOCKED_BY | terms.UNBLOCKED
)
_TOTALS = (
    terms.DEALS_TOTAL | terms.DEALS_COMBAT_TOTAL | terms.TAKES_TOTAL | terms.TAKES_COMBAT_TOTAL
)
_WITH_AMOUNTS = terms.DEALS_DAMAGE | terms.DEALS_COMBAT_DAMAGE | terms.GAINS_LIFE | _TOTALS


class Event(NamedTuple):
    """What happens to a subject, and who else takes part."""

    events: int
    other: Selector | None = None


def _permanents(noun: NounPhrase) -> Selector:
    require(noun.kind == "permanent", "that is no permanent")
    return s.selector(s.Noun(noun.alone()))


@G.rule("actor", "<named>", "<host>")
def _named(_: Context, ref: Ref) -> list[Selector]:
    return [ref.selector]


G.add("actor", "<one>", lambda noun: [_permanents(noun)])


@G.rule("actor", "~ or <one>")
def _this_or_another(context: Context, noun: NounPhrase) -> list[Selector]:
    """One description does for both if it asks only for a type that the card can never lose."""
    wanted = replace(_permanents(noun).filter or Filter(), other=False)
    require(noun.filter.other, "it may be both")
    is_plain = wanted in (Filter(types=wanted.types), Filter(types=wanted.types, whose=Whose.YOU))
    if is_plain and context.card.types & wanted.types and not context.is_granted:
        return [s.selector(s.Noun(wanted))]
    return [_permanents(noun), s.this]


G.add("party", "<one>", _permanents)
G.means(
    "party",
    {
        "a player [or (planeswalker|battle)]": s.selector(s.players),
        "(an opponent|one of your opponents)": s.selector(s.opponents),
        "you [or a planeswalker you control]": s.you,
    },
)
G.means(
    "event",
    {
        "enters [the battlefield]": Event(terms.ENTERS),
        "(dies|is put into a graveyard from the battlefield)": Event(terms.DIES),
        "leaves the battlefield": Event(terms.LEAVES),
        "attacks": Event(terms.ATTACKS),
        "attacks alone": Event(terms.ATTACKS_ALONE),
        "attacks you [or a planeswalker you control]": Event(terms.ATTACKS, s.you),
        "attacks and isn't blocked": Event(terms.UNBLOCKED),
        "deals damage": Event(terms.DEALS_TOTAL),
        "deals combat damage": Event(terms.DEALS_COMBAT_TOTAL),
        "is dealt damage": Event(terms.TAKES_TOTAL),
        "is dealt combat damage": Event(terms.TAKES_COMBAT_TOTAL),
        "blocks": Event(terms.BLOCKS),
        "becomes blocked": Event(terms.BECOMES_BLOCKED),
        "becomes the target of a spell or ability": Event(terms.TARGETED),
        "becomes the target of a spell": Event(terms.TARGETED, s.selector(s.spells)),
        "becomes the target of a spell or ability an opponent controls": Event(
            terms.TARGETED, s.selector(s.cards.of_opponents)
        ),
    },
)
for _pattern, _events in {
    "blocks <party>": terms.BLOCKS,
    "becomes blocked by <party>": terms.BLOCKED_BY,
    "blocks or becomes blocked by <party>": terms.BLOCKS | terms.BLOCKED_BY,
    "deals damage to <party>": terms.DEALS_DAMAGE,
    "deals combat damage to <party>": terms.DEALS_COMBAT_DAMAGE,
}.items():
    G.add("event", _pattern, lambda other, events=_events: Event(events, other))
G.list_of("events", "event", "or")


def _met(context: Context, subjects: list[Selector], event: Event) -> list[Trigger]:
    """Note what the ability's pronouns can mean: the second party, and then the subject."""
    subject, (events, other) = subjects[0], event
    context.events |= events
    context.that_much = events & ~_WITH_AMOUNTS == 0
    is_named = subject.scope in (Scope.THIS, Scope.HOST)
    ref = context.mentions[-1] if is_named and context.mentions else context.this
    if not is_named:
        ref = Ref(s.that, subject.filter or s.players.filter)
    elif ref.is_host:  # an Equipment may be on another creature by the time that this resolves
        context.mentions.pop()
        ref = replace(ref, selector=s.that)
        if context.enchant is not None and not events & ~_LEAVING:  # the Aura has followed it
            context.this = context.this.moved(s.card_of(s.this), terms.GRAVEYARD)
    if events & ~_ATTACKING == 0:
        context.attacker = ref.selector
    has_other = other is not None and other != s.you and not events & terms.TARGETED
    if other is not None and has_other:
        context.mention(Ref(s.the_other, other.filter or Filter()))
    if subject != s.you:
        context.arrive(_after(ref, events))
    if (
        ref.filter.whose is not Whose.YOU
        and not ref.is_player
        and (events == terms.CAST or ref.filter.whose is Whose.OPPONENT)
    ):
        context.mention(player(s.controller_of(s.that)))
    context.two_parties = bool(has_other and other and other.filter and other.filter.objects)
    # Every blocker is a creature, so the engine need not ask.
    is_any = other == s.selector(s.creatures) and events & ~(terms.BLOCKS | terms.BLOCKED_BY) == 0
    return [Trigger(events, each, None if is_any else other) for each in subjects]


def _after(ref: Ref, events: int) -> Ref:
    if events == terms.DIES:
        return ref.moved(s.card_of(ref.selector), terms.GRAVEYARD)
    return replace(ref, lost=True) if events & _LEAVING and not events & ~_LEAVING else ref


@G.rule("cause", "<actor> <events>")
def _cause(context: Context, subjects: list[Selector], events: list[Event]) -> list[Trigger]:
    require(len(events) == 1 or not any(each.other for each in events), "it can be read two ways")
    bits = reduce(or_, (each.events for each in events))
    triggers = _met(context, subjects, Event(bits, events[0].other))
    context.is_anywhere = bool(bits & _LEAVING and bits & ~_LEAVING)
    return triggers


@G.rule("cause", "<one> enters the battlefield under your control")
def _enters_yours(context: Context, noun: NounPhrase) -> list[Trigger]:
    return _met(context, [_permanents(noun.narrowed(whose=Whose.YOU))], Event(terms.ENTERS))


G.means("who", {"you": Whose.YOU, "a player": Whose.ANYONE, "an opponent": Whose.OPPONENT})
G.means(
    "player event",
    {
        "(gain|gains) life": terms.GAINS_LIFE,
        "(draw|draws) a card": terms.DRAWS,
        "[cycle or] (discard|discards) (a|another) card": terms.DISCARDS,
        "(cycle|cycles) (a|another) card": terms.CYCLES,
    },
)


def _players(whose: Whose) -> Selector:
    return (
        s.you if whose is Whose.YOU else s.selector(s.Noun(replace(s.players.filter, whose=whose)))
    )


@G.rule("cause", "<who> <player event>")
def _player_cause(context: Context, whose: Whose, event: int) -> list[Trigger]:
    if event != terms.GAINS_LIFE:
        context.mention(UNKNOWN_CARD)
    return _met(context, [_players(whose)], Event(event))


@G.rule("cause", "<who> (cast|casts) <one>")
def _cast(context: Context, whose: Whose, noun: NounPhrase) -> list[Trigger]:
    require(noun.kind == "spell", "that is no spell")
    spells = noun if whose is Whose.ANYONE else noun.narrowed(whose=whose)
    return _met(context, [s.selector(s.Noun(spells.alone()))], Event(terms.CAST))


@G.rule("cause", "you cast <one> that targets <actor>")
def _heroic(context: Context, noun: NounPhrase, subjects: list[Selector]) -> list[Trigger]:
    require(noun.kind == "spell" and subjects == [s.this], "it would trigger for each target")
    spells = s.selector(s.Noun(noun.narrowed(whose=Whose.YOU).alone()))
    return _met(context, subjects, Event(terms.TARGETED, spells))


@G.rule("cause", "<who> (sacrifice|sacrifices) <one>")
def _sacrificed(context: Context, whose: Whose, noun: NounPhrase) -> list[Trigger]:
    theirs = noun if whose is Whose.ANYONE else noun.narrowed(whose=whose)
    return _met(context, [_permanents(theirs)], Event(terms.SACRIFICED))


@G.rule(
    "cause",
    "you attack [with <COUNT> or more creatures]",
    "<COUNT> or more creatures you control attack",
)
def _you_attack(context: Context, least: int | None) -> list[Trigger]:
    context.only_if = at_least(least, attackers_declared()) if least and least > 1 else None
    if least:
        context.mention(replace(UNKNOWN_CARD, plural=True))
    return _met(context, [s.you], Event(terms.DECLARES_ATTACK))


@G.rule("cause", "~ and at least <COUNT> other creatures attack")
def _battalion(context: Context, others: int) -> list[Trigger]:
    """A turn has one combat, so its attackers stay the same."""
    context.only_if = at_least(others + 1, attackers_declared())
    context.mention(replace(UNKNOWN_CARD, plural=True))
    context.mention(context.this)
    return _met(context, [s.this], Event(terms.ATTACKS))


@G.rule("cause", "you sacrifice ~")
def _sacrificed_this(context: Context) -> list[Trigger]:
    return _met(context, [s.this], Event(terms.SACRIFICED))


G.means(
    "step of the turn",
    {
        "upkeep": terms.UPKEEP_BEGINS,
        "draw step": terms.DRAW_STEP_BEGINS,
        "end step": terms.END_STEP_BEGINS,
    },
)
G.means(
    "whose step",
    {
        "your": s.you,
        "(the|each)": s.active_player,
        "each player's": s.selector(s.players),
        "each opponent's": s.selector(s.opponents),
    },
)
G.add("moment", "<whose step> <step of the turn>", lambda who, event: (who, event))
G.add(
    "moment",
    "the <step of the turn> of <host> 's controller",
    lambda event, _: (s.controller_of(s.host), event),
)
G.means(
    "moment",
    {
        "combat on your turn": (s.you, terms.COMBAT_BEGINS),
        "each combat": (s.active_player, terms.COMBAT_BEGINS),
    },
)


@G.rule("trigger", "at the beginning of <moment>")
def _moment(context: Context, moment: tuple[Selector, int]) -> list[Trigger]:
    return _met(context, [moment[0]], Event(moment[1]))


G.same("trigger", "(when|whenever) <cause>")


@G.rule("triggers", "<trigger> and <trigger>")
def _two_triggers(context: Context, first: list[Trigger], second: list[Trigger]) -> list[Trigger]:
    """Only "this" means the same after both."""
    context.mentions = [ref for ref in context.mentions if ref.is_this]
    require(context.only_if is None, "only one of its triggers has that condition")
    context.attacker, context.that_much = None, False
    context.is_anywhere = context.is_anywhere or bool(context.events & _LEAVING)
    return first + second


G.same("triggers", "<trigger>")
G.not_before("no if", "if")


@G.rule("intervening", "if <condition> ,")
def _intervening(context: Context, condition: Condition) -> Condition:
    context.pronouns = 0
    return condition


@G.rule("triggered", "<triggers> , [<intervening>] <no if> <instructions>")
def _triggered(
    context: Context,
    triggers: list[Trigger],
    condition: Condition | None,
    _: None,
    instruction: Instruction,
) -> list[Ability]:
    """An "if" straight after the trigger is checked both then and on resolution."""
    is_entering = all(each == Trigger(terms.ENTERS, s.this) for each in triggers)
    x = is_entering and context.card.cost.x > 0 and not context.is_granted
    require(context.zone == terms.BATTLEFIELD, "a trigger works only on the battlefield")
    require(condition is None or context.only_if is None, "it has two conditions")
    whole, condition = linked(context, instruction, x, condition), condition or context.only_if
    return [ability_of((whole,), trigger=each, condition=condition) for each in triggers]


@G.rule("cycling this", "when you cycle ~ ,")
def _cycling_this(context: Context) -> None:
    context.zone = terms.HAND
    context.forget(lambda ref: ref.is_this)


@G.rule("cycled", "<cycling this> <no if> <instructions>")
def _cycled(context: Context, _: None, __: None, instruction: Instruction) -> list[Ability]:
    require(context.zone == terms.HAND, "it may not be in the graveyard")
    return [when_cycled(linked(context, instruction, False))]
