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
_WITH_AMOUNTS = (
    terms.DEALS_DAMAGE | terms.DEALS_COMBAT_DAMAGE | terms.GAINS_LIFE | terms.DAMAGE_TOTALS
)


class TriggerEvent(NamedTuple):
    """What happens to a subject, and who else takes part."""

    events: int
    other: Selector | None = None


def _permanents(noun: NounPhrase) -> Selector:
    require(noun.kind == "permanent", "that is no permanent")
    return s.selector(s.Noun(noun.alone()))


@G.rule("trigger subject", "<named>", "<host>")
def _named(_: Context, ref: Ref) -> list[Selector]:
    return [ref.selector]


G.add("trigger subject", "<one>", lambda noun: [_permanents(noun)])


@G.rule("trigger subject", "~ or <one>")
def _this_or_another(context: Context, noun: NounPhrase) -> list[Selector]:
    """One selector serves for both if it asks only for a type that the card can never lose."""
    wanted = replace(_permanents(noun).filter or Filter(), other=False)
    require(noun.filter.other, "it may be both")
    is_plain = wanted in (Filter(types=wanted.types), Filter(types=wanted.types, whose=Whose.YOU))
    if is_plain and context.card.types & wanted.types and not context.is_granted:
        return [s.selector(s.Noun(wanted))]
    return [_permanents(noun), s.this]


G.add("second party", "<one>", _permanents)
G.means(
    "second party",
    {
        "a player [or (planeswalker|battle)]": s.selector(s.players),
        "(an opponent|one of your opponents)": s.selector(s.opponents),
        "you [or a planeswalker you control]": s.you,
    },
)
G.means(
    "event",
    {
        "enters [the battlefield]": TriggerEvent(terms.ENTERS),
        "(dies|is put into a graveyard from the battlefield)": TriggerEvent(terms.DIES),
        "leaves the battlefield": TriggerEvent(terms.LEAVES),
        "attacks": TriggerEvent(terms.ATTACKS),
        "attacks alone": TriggerEvent(terms.ATTACKS_ALONE),
        "attacks you [or a planeswalker you control]": TriggerEvent(terms.ATTACKS, s.you),
        "attacks and isn't blocked": TriggerEvent(terms.UNBLOCKED),
        "deals damage": TriggerEvent(terms.DEALS_TOTAL),
        "deals combat damage": TriggerEvent(terms.DEALS_COMBAT_TOTAL),
        "is dealt damage": TriggerEvent(terms.TAKES_TOTAL),
        "is dealt combat damage": TriggerEvent(terms.TAKES_COMBAT_TOTAL),
        "blocks": TriggerEvent(terms.BLOCKS),
        "becomes blocked": TriggerEvent(terms.BECOMES_BLOCKED),
        "becomes the target of a spell or ability": TriggerEvent(terms.TARGETED),
        "becomes the target of a spell": TriggerEvent(terms.TARGETED, s.selector(s.spells)),
        "becomes the target of a spell or ability an opponent controls": TriggerEvent(
            terms.TARGETED, s.selector(s.cards.of_opponents)
        ),
    },
)
for _pattern, _events in {
    "blocks <second party>": terms.BLOCKS,
    "becomes blocked by <second party>": terms.BLOCKED_BY,
    "blocks or becomes blocked by <second party>": terms.BLOCKS | terms.BLOCKED_BY,
    "deals damage to <second party>": terms.DEALS_DAMAGE,
    "deals combat damage to <second party>": terms.DEALS_COMBAT_DAMAGE,
}.items():
    G.add("event", _pattern, lambda other, events=_events: TriggerEvent(events, other))
G.list_of("events", "event", "or")


def _triggers_on(context: Context, subjects: list[Selector], event: TriggerEvent) -> list[Trigger]:
    """A trigger for each subject. Pronouns can then mean the second party, or the subject."""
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
    is_theirs = events == terms.CAST or ref.filter.whose is Whose.OPPONENT
    if is_theirs and ref.filter.whose is not Whose.YOU and not ref.is_player:
        context.mention(player(s.controller_of(s.that)))
    context.two_parties = bool(has_other and other and other.filter and other.filter.objects)
    # Every blocker is a creature, so the engine need not ask.
    is_any = other == s.selector(s.creatures) and events & ~(terms.BLOCKS | terms.BLOCKED_BY) == 0
    return [Trigger(events, each, None if is_any else other) for each in subjects]


def _after(ref: Ref, events: int) -> Ref:
    if events == terms.DIES:
        return ref.moved(s.card_of(ref.selector), terms.GRAVEYARD)
    return replace(ref, lost=True) if events & _LEAVING and not events & ~_LEAVING else ref


@G.rule("trigger event", "<trigger subject> <events>")
def _object_event(
    context: Context, subjects: list[Selector], events: list[TriggerEvent]
) -> list[Trigger]:
    require(len(events) == 1 or not any(each.other for each in events), "it can be read two ways")
    bits = reduce(or_, (each.events for each in events))
    triggers = _triggers_on(context, subjects, TriggerEvent(bits, events[0].other))
    context.may_have_left = bool(bits & _LEAVING and bits & ~_LEAVING)
    return triggers


@G.rule("trigger event", "<one> enters the battlefield under your control")
def _enters_yours(context: Context, noun: NounPhrase) -> list[Trigger]:
    yours = _permanents(noun.narrowed(whose=Whose.YOU))
    return _triggers_on(context, [yours], TriggerEvent(terms.ENTERS))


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
    fitting = Filter(objects=False, players=True, whose=whose)
    return s.you if whose is Whose.YOU else Selector(Scope.EACH, fitting)


@G.rule("trigger event", "<who> <player event>")
def _player_event(context: Context, whose: Whose, event: int) -> list[Trigger]:
    if event != terms.GAINS_LIFE:
        context.mention(UNKNOWN_CARD)
    return _triggers_on(context, [_players(whose)], TriggerEvent(event))


@G.rule("trigger event", "<who> (cast|casts) <one>")
def _cast(context: Context, whose: Whose, noun: NounPhrase) -> list[Trigger]:
    require(noun.kind == "spell", "that is no spell")
    spells = noun if whose is Whose.ANYONE else noun.narrowed(whose=whose)
    return _triggers_on(context, [s.selector(s.Noun(spells.alone()))], TriggerEvent(terms.CAST))


@G.rule("trigger event", "you cast <one> that targets <trigger subject>")
def _heroic(context: Context, noun: NounPhrase, subjects: list[Selector]) -> list[Trigger]:
    require(noun.kind == "spell" and subjects == [s.this], "it would trigger for each target")
    spells = s.selector(s.Noun(noun.narrowed(whose=Whose.YOU).alone()))
    return _triggers_on(context, subjects, TriggerEvent(terms.TARGETED, spells))


@G.rule("trigger event", "<who> (sacrifice|sacrifices) <one>")
def _sacrificed(context: Context, whose: Whose, noun: NounPhrase) -> list[Trigger]:
    theirs = noun if whose is Whose.ANYONE else noun.narrowed(whose=whose)
    return _triggers_on(context, [_permanents(theirs)], TriggerEvent(terms.SACRIFICED))


@G.rule(
    "trigger event",
    "you attack [with <COUNT> or more creatures]",
    "<COUNT> or more creatures you control attack",
)
def _you_attack(context: Context, least: int | None) -> list[Trigger]:
    context.only_if = at_least(least, attackers_declared()) if least and least > 1 else None
    if least:
        context.mention(replace(UNKNOWN_CARD, plural=True))
    return _triggers_on(context, [s.you], TriggerEvent(terms.DECLARES_ATTACK))


@G.rule("trigger event", "~ and at least <COUNT> other creatures attack")
def _battalion(context: Context, others: int) -> list[Trigger]:
    """A turn has one combat, so its attackers stay the same."""
    context.only_if = at_least(others + 1, attackers_declared())
    context.mention(replace(UNKNOWN_CARD, plural=True))
    context.mention(context.this)
    return _triggers_on(context, [s.this], TriggerEvent(terms.ATTACKS))


@G.rule("trigger event", "you sacrifice ~")
def _sacrificed_this(context: Context) -> list[Trigger]:
    return _triggers_on(context, [s.this], TriggerEvent(terms.SACRIFICED))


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
G.add("step begins", "<whose step> <step of the turn>", lambda who, event: (who, event))
G.add(
    "step begins",
    "the <step of the turn> of <host> 's controller",
    lambda event, _: (s.controller_of(s.host), event),
)
G.means(
    "step begins",
    {
        "combat on your turn": (s.you, terms.COMBAT_BEGINS),
        "each combat": (s.active_player, terms.COMBAT_BEGINS),
    },
)


@G.rule("trigger", "at the beginning of <step begins>")
def _step_begins(context: Context, moment: tuple[Selector, int]) -> list[Trigger]:
    return _triggers_on(context, [moment[0]], TriggerEvent(moment[1]))


G.same("trigger", "(when|whenever) <trigger event>")


@G.rule("triggers", "<trigger> and <trigger>")
def _two_triggers(context: Context, first: list[Trigger], second: list[Trigger]) -> list[Trigger]:
    """Only "this" means the same after both."""
    context.mentions = [ref for ref in context.mentions if ref.is_this]
    require(context.only_if is None, "only one of its triggers has that condition")
    context.attacker, context.that_much = None, False
    context.may_have_left = context.may_have_left or bool(context.events & _LEAVING)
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
