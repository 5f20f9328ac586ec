"""How long effects last, and the emblems through which they change the rules for that long."""

from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from hydra_env.cards import model, terms
from hydra_env.cards.model import (
    Ability,
    Amount,
    Change,
    Condition,
    Effect,
    EffectKind,
    Filter,
    Measure,
    Scope,
    Selector,
    Static,
)
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.parts import parts_of, rewritten
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import special, whenever
from hydra_env.cards.vocabulary.amounts import at_least, mana_value_of, there_is
from hydra_env.cards.vocabulary.arithmetic import all_hold
from hydra_env.cards.vocabulary.facts import is_not_among, is_noted, noted, sharing, still_in
from hydra_env.cards.vocabulary.kinds import emblem

T = TypeVar("T")


class Span(NamedTuple):
    """A duration: one of the vocabulary's `SPANS`, a condition, or a player's next turn."""

    how: int
    condition: Condition | None = None
    next_turn_of: Selector | None = None


G.means(
    "duration",
    {
        "(until end of turn|this turn)": 0,
        "until the end of your next turn": model.THROUGH_YOUR_NEXT_TURN,
        "until your next turn": model.UNTIL_YOUR_NEXT_TURN,
        "until [the beginning of] your next upkeep": model.UNTIL_YOUR_NEXT_UPKEEP,
        "(until end of combat|this combat)": model.UNTIL_END_OF_COMBAT,
        "until your next end step": model.UNTIL_YOUR_NEXT_END_STEP,
    },
)
G.add("time span", "<duration>", Span)
G.means("time span", {"for the rest of the game": Span(model.FOR_GOOD)})
G.add("time span", "for as long as <staying>", lambda holds: Span(model.FOR_GOOD, holds))


G.means("next player", {"your": s.you})
G.add("next player", "<whose>", lambda ref: ref.single().known)
G.add("next turn", "during <next player> next turn", lambda who: Span(model.FOR_GOOD, None, who))
G.same("time span", "<next turn>")


def _stays(noun: s.Noun | None = None) -> Condition:
    return at_least(1, still_in(terms.BATTLEFIELD, s.only(s.this, noun) if noun else s.this))


_CONTROLLED, _TAPPED = _stays(s.cards.yours), _stays(s.cards.that_are(terms.TAPPED))
G.means(
    "staying",
    {
        "you control ~": _CONTROLLED,
        "~ remains on the battlefield": _stays(),
        "~ remains tapped": _TAPPED,
        "you control ~ and ~ remains tapped": all_hold(_CONTROLLED, _TAPPED),
    },
)
G.add("so far", "<here>", lambda c, _: (c.mentions, c.pronouns), needs_context=True)


@G.rule("staying", "<so far> <condition>", fallback=True)
def _while(context: Context, before: tuple[list[Ref], int], condition: Condition) -> Condition:
    """After "each of those lands", an "it" is not the source."""
    objects = [ref for ref in before[0] if not ref.is_player]
    is_after_group = objects and objects[-1].plural and context.pronouns > before[1]
    is_this = Scope.THIS in scopes_in(condition)
    require(not (is_after_group and is_this), "it would mean each one by itself")
    return condition


@G.rule("first duration", "<duration> ,")
def _first_duration(context: Context, how: int) -> None:
    context.duration = how


@G.rule("meanwhile", "<duration>")
def _inner_duration(context: Context, how: int) -> None:
    require(context.inner_duration is None, "it says that twice")
    context.inner_duration = how


def stated_span(context: Context, last: Span | None) -> Span | None:
    """The duration that ends a clause, or that came within it."""
    inner, context.inner_duration = context.inner_duration, None
    require(inner is None or last in (None, Span(inner)), "it has two durations")
    return last if inner is None else Span(inner)


def whole_span(context: Context, last: Span | None) -> Span:
    """The duration of a clause that must have one, which may have begun the sentence."""
    span = stated_span(context, last)
    require(span or context.duration is not None, "only a static ability can say that")
    return span or Span(context.duration or 0)


def scopes_in(value: Any) -> set[Scope]:
    """The scopes of all its selectors, those of a replacement's effects included."""
    return {each.scope for each in parts_of(value, nested=True) if isinstance(each, Selector)}


# Words about each one of a group

EACH_ONE = Selector(Scope.CANDIDATE, name="each one")
"""What "it" or "that player" means after a group, until `as_candidate` has checked its place."""


def each_one_of(group: Ref) -> Ref:
    """What a singular pronoun means after this group."""
    return Ref(EACH_ONE, group.filter)


def is_about_each(value: Any) -> bool:
    """Whether it speaks of `EACH_ONE`."""
    return any(getattr(part, "name", "") == EACH_ONE.name for part in parts_of(value, nested=True))


def as_candidate(value: T) -> T:
    """The value with the `candidate` for `EACH_ONE`. A description has a candidate of its own."""

    def change(part: Any) -> Any:
        hidden: tuple[object, ...] = part.where if isinstance(part, Filter) else ()
        if isinstance(part, Amount) and part.measure is Measure.OVER:
            hidden = part.parts
        require(not is_about_each(hidden), "it would mean each one by itself")
        if isinstance(part, Selector) and part.name == EACH_ONE.name:
            return rewritten(replace(part, name=""), change)
        return None

    whole: T = rewritten(value, change)
    return whole


# Emblems

_OF_THE_EVENT = {Scope.THAT, Scope.THE_OTHER, Scope.AFFECTED, Scope.REST, Scope.KEPT}
_OF_THE_ABILITY = {
    *(Scope.THIS, Scope.EARLIER_TARGET, Scope.HOST, Scope.EXILED, Scope.REMEMBERED),
    Scope.ORIGINAL_YOU,
}
_SOURCE = s.remembered("source")


def open_replacement(context: Context) -> None:
    """The words that follow are about an event that would happen, and no longer an earlier one."""
    context.forget(lambda ref: scopes_in(ref.selector) & _OF_THE_EVENT)
    context.mentions = [
        Ref(s.affected, ref.filter, ref.plural, lost=True) if ref.lost else ref
        for ref in context.mentions
    ]
    context.that_much = True


def _even_if_gone(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    """An emblem's source deals damage as it was last known, once it has left its zone."""

    def change(part: Any) -> Effect | None:
        if isinstance(part, Effect) and part.kind is EffectKind.DAMAGE and part.by == _SOURCE:
            return e.if_(there_is(_SOURCE), part, otherwise=replace(part, by=s.card_of(s.this)))
        return None

    whole: tuple[Effect, ...] = rewritten(effects, change)
    return whole


class _Memory:
    """The particular objects and players that an emblem's abilities speak of, by their names."""

    def __init__(self, attacker: Selector | None) -> None:
        self.names: dict[Selector, str] = {}
        self.defender = s.defender_of(attacker) if attacker else None  # even after the combat

    def player(self, who: Selector) -> Selector:
        """A player as the emblem knows them."""
        return self._within(who, _OF_THE_ABILITY | _OF_THE_EVENT)

    def static(self, static: Static) -> Static:
        """The ability as the emblem has it. A replacement's own event is not remembered."""
        every = _OF_THE_ABILITY | _OF_THE_EVENT
        ability = static.ability
        if ability is None:
            return self._within(static, every)
        who = self._within(static.who, every)
        ability = replace(
            ability,
            trigger=self._within(ability.trigger, every),
            modes=tuple(
                replace(mode, effects=_even_if_gone(self._within(mode.effects, _OF_THE_ABILITY)))
                for mode in ability.modes
            ),
        )
        rest = self._within(replace(static, who=s.you), _OF_THE_ABILITY | {Scope.KEPT})
        return replace(rest, who=who, ability=ability)

    def _within(self, value: T, scopes: set[Scope]) -> T:
        def change(part: Any) -> Any:
            if isinstance(part, Filter) and part.other:
                inner = rewritten(replace(part, other=False), change)
                return s.Noun(inner).where(is_not_among(_SOURCE)).filter
            if not isinstance(part, Selector):
                return None
            root = part.of if part == self.defender and part.of else part
            while root.scope in (Scope.CONTROLLER, Scope.OWNER, Scope.CARD) and root.of:
                root = root.of
            if root.scope not in scopes or (root.scope is Scope.HOST and root.of):
                return None
            bare = replace(part, filter=None)
            if bare != s.this and bare not in self.names:
                self.names[bare] = "other " * len(self.names)
            found = _SOURCE if bare == s.this else s.remembered(self.names[bare].strip())
            return replace(found, filter=rewritten(part.filter, change))

        whole: T = rewritten(value, change)
        return whole


_NAMES = {
    terms.CHANGES: "Restriction",
    terms.REPLACES_DAMAGE: "Altered Damage",
    terms.REPLACES_MOVE: "Altered Destination",
    terms.REPLACES_NUMBER: "Altered Amount",
    terms.REPLACES_DRAW: "Altered Draw",
    terms.UNPREVENTABLE: "Unpreventable Damage",
    terms.COSTS_MORE: "Altered Cost",
    terms.ENTERS_WITH: "Altered Entry",
    terms.ENTERS_TAPPED: "Altered Entry",
    terms.MORE_MANA: "Extra Mana",
    **dict.fromkeys((terms.MAY_PLAY, terms.HAS_FLASH, terms.NO_HAND_LIMIT), "Permission"),
    terms.MORE_BLOCKS: "Permission",
    **dict.fromkeys((terms.MUST_BLOCK_THESE, terms.MUST_ATTACK_THESE), "Requirement"),
}


def _in_next_turn(who: Selector, statics: list[Static]) -> list[Static | Ability]:
    """The emblem waits for that player's turn, and ends with it or with its untap step.

    A turn's beginning is heard just after the untapping.
    """
    if all(each.change == Change(keywords=terms.DOESNT_UNTAP) for each in statics):
        holds = at_least(1, Amount(1, Measure.IS_ACTIVE, who))
        clock = whenever(who, terms.TURN_BEGINS, e.end_emblem)
    else:
        holds = is_noted("begun", s.this)
        begins = e.if_(at_least(1, sharing(s.that, "identity", who)), e.note("begun", on=s.this))
        clock = whenever(s.players, terms.TURN_BEGINS, e.if_(holds, e.end_emblem, otherwise=begins))
    timed = (
        replace(each, condition=all_hold(each.condition, holds) if each.condition else holds)
        for each in statics
    )
    return [*timed, special(clock)]


def rule_effect(
    context: Context, statics: list[Static], span: Span, *ends: Ability, **notes: Amount
) -> Effect:
    """The effect that has static abilities hold for a time, or until an ability `ends` them.

    Its emblem is given the notes.
    """
    is_shared = not is_about_each([statics, span.condition, span.next_turn_of])
    require(is_shared, "it would mean each one by itself")
    amounts = [each for each in parts_of(statics, nested=True) if isinstance(each, Amount)]
    has_x = any(each.measure is Measure.X for each in amounts)
    require(not has_x or (context.is_spell and context.card.cost.x), "nothing says what X is")
    is_own = scopes_in(span.condition) <= {Scope.THIS, Scope.YOU, Scope.EACH}
    require(is_own, "it is not clear how long it lasts")
    likenesses = _likenesses(amounts)
    statics = [
        rewritten(
            each,
            lambda part: (
                replace(part, other=None)
                if isinstance(part, Amount) and part in likenesses
                else None
            ),
        )
        for each in statics
    ]
    memory = _Memory(context.attacker)
    rules = [memory.static(each) for each in statics]
    waits = span.next_turn_of
    lines = _in_next_turn(memory.player(waits), rules) if waits else rules
    named = list(memory.names.items())
    after = [e.remember(what, name.strip(), by=s.affected) for what, name in named[1:]]
    after += [e.note(name, number, on=s.affected) for name, number in notes.items()]
    is_stale = Scope.AFFECTED in scopes_in([*notes.values(), *(what for what, _ in named[1:])])
    require(not is_stale, "it is not clear what is meant")
    name = "Prevention" if rules[0].name == "prevent" else _NAMES.get(rules[0].kind, "Restriction")
    made = e.get_emblem(emblem(name, *lines, *ends), about=named[0][0] if named else None)
    return e.all_of(
        *_choices_kept(context, amounts),
        *likenesses.values(),
        e.lasting(made, span.how, span.condition),
        *after,
    )


def _likenesses(amounts: list[Amount]) -> dict[Amount, Effect]:
    """An object's name or mana value is noted as a choice is, since the object may leave."""
    found = {}
    for each in amounts:
        is_one = each.other and each.other.scope in (Scope.EARLIER_TARGET, Scope.THAT)
        if each.measure is Measure.SHARES and each.other and is_one:
            if each.name == "name":
                found[each] = e.note("name", noted("own name", each.other))
            elif each.name == "mana value":
                found[each] = e.note("number", mana_value_of(each.other))
    return found


def _choices_kept(context: Context, amounts: list[Amount]) -> list[Effect]:
    """An emblem has its ability's notes, so those of the ability's source are copied there."""
    asked = {each.name for each in amounts if each.measure is Measure.SHARES and not each.other}
    return [] if context.is_spell else [e.note(name, noted(name)) for name in sorted(asked)]


@G.rule("action", "<game rule> [<time span>]", fallback=True)
def _for_a_time(context: Context, statics: list[Static], span: Span | None) -> Effect:
    return rule_effect(context, statics, whole_span(context, span))


@G.rule("action", "<next turn> , <game rule>")
def _in_a_later_turn(context: Context, span: Span, statics: list[Static]) -> Effect:
    return rule_effect(context, statics, whole_span(context, span))
