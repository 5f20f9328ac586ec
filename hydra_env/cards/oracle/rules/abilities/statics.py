"""Static abilities as whole sentences, with their conditions."""

from dataclasses import replace
from functools import reduce
from operator import or_
from typing import Any

from hydra_env.cards import terms
from hydra_env.cards.model import (
    Amount,
    Change,
    Condition,
    Filter,
    Measure,
    Scope,
    Selector,
    Static,
)
from hydra_env.cards.oracle.assembling import has_x
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.effects.becoming import still
from hydra_env.cards.oracle.rules.effects.changes import GAME_RULES, Predicates, statics_about
from hydra_env.cards.oracle.rules.effects.durations import (
    as_candidate,
    each_one_of,
    is_about_each,
)
from hydra_env.cards.oracle.rules.instructions.sentences import with_x
from hydra_env.cards.parts import parts_of
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary import statics as st
from hydra_env.cards.vocabulary.amounts import plus, there_is, your_turn
from hydra_env.cards.vocabulary.arithmetic import all_hold, not_
from hydra_env.cards.vocabulary.changes import you_control_it
from hydra_env.cards.vocabulary.facts import BASE_STATS, during
from hydra_env.core import steps

_ENTERING = terms.ENTERS_TAPPED | terms.ENTERS_WITH | terms.AS_ENTERS


@G.rule("static subject", "<subject>")
def _subject(context: Context, ref: Ref) -> Ref:
    """After a group, "it" is each one of them, unless it is plural and something else could be."""
    has_rival = any(each.is_single and not each.is_player for each in context.mentions)
    if not ref.is_single and not (ref.plural and has_rival):
        context.mention(each_one_of(ref))
    return ref


def _about(ref: Ref, predicates: Predicates) -> list[Static]:
    return statics_about(ref.in_play, predicates)


G.add("static", "<static subject> <predicates>", _about)
G.add("static", "<permanent rule>", lambda rule: _about(*rule))
G.add("static", "you control <host>", lambda ref: _about(ref, [you_control_it]))
G.same("static", "<game rule>")

# Printed stars


def _defined(context: Context, power: Amount | None, toughness: Amount | None) -> list[Static]:
    stats = {"power": power, "toughness": toughness}
    context.stars |= {name for name, amount in stats.items() if amount}
    if context.is_granted and not (power and toughness):
        change = Change(base_power=power, base_toughness=toughness, defines=True)
        return [Static(terms.CHANGES, s.this, change)]
    return [st.stats_equal(power or context.card.power, toughness or context.card.toughness)]


G.add("own", "~ 's", lambda context: context.mention(context.this), needs_context=True)


@G.rule("static", "<own> power and toughness are each equal to <amount>")
def _stats(context: Context, _: Ref, amount: Amount) -> list[Static]:
    return _defined(context, amount, amount)


@G.rule("static", "<own> <measure> is equal to <amount>")
def _one_stat(context: Context, _: Ref, measure: Measure, amount: Amount) -> list[Static]:
    require(measure in (Measure.POWER, Measure.TOUGHNESS), "that is printed")
    return _defined(context, *((amount, None) if measure is Measure.POWER else (None, amount)))


@G.rule("static", "<own> power is equal to <amount> [,] and its toughness is equal to <amount>")
def _two_stats(context: Context, _: Ref, power: Amount, toughness: Amount) -> list[Static]:
    return _defined(context, power, toughness)


@G.rule(
    "static",
    "<own> power is equal to <amount> and its toughness is equal to that number plus <COUNT>",
)
def _stats_apart(context: Context, _: Ref, power: Amount, more: int) -> list[Static]:
    return _defined(context, power, plus(more, power))


# Conditions


def holding_while(condition: Condition, statics: list[Static]) -> list[Static]:
    """Statics with a condition. One about the host or each of a group narrows the subject."""
    asked = condition.amount.of
    if asked is not None and asked.scope is Scope.HOST and condition == there_is(asked):
        if all(each.who == s.host and each.ability is None for each in statics):
            return [replace(each, who=asked) for each in statics]
    if is_about_each(condition):
        return [_narrowed(each, as_candidate(condition)) for each in statics]
    return [
        replace(
            each, condition=all_hold(each.condition, condition) if each.condition else condition
        )
        for each in statics
    ]


def _narrowed(static: Static, condition: Condition) -> Static:
    who = static.who
    require(static.kind == terms.CHANGES and who.filter, "it would mean each one by itself")
    wanted = s.Noun(who.filter or Filter()).where(condition)
    return replace(static, who=replace(who, filter=wanted.filter))


def _if(condition: Condition, statics: list[Static]) -> list[Static]:
    """An "if" is checked as the permanent enters or the rule applies, and is not remembered."""
    is_momentary = all(
        each.change is None or each.change == Change(keywords=each.change.keywords & GAME_RULES)
        for each in statics
    )
    is_remembered = condition.amount.measure in (Measure.KICKED, Measure.NOTE)
    enters = any(each.kind & _ENTERING for each in statics)
    require(is_momentary or is_remembered or not enters, "it would have to be remembered")
    return holding_while(condition, statics)


G.same("joined statics", "<static>")
G.add("joined statics", "<static> [,] and <static>", lambda a, b: a + b, fallback=True)
G.same("static while", "as long as <condition>")
G.add("static while", "unless <condition>", not_)
G.means(
    "static while",
    {"during your turn": your_turn, "during turns other than yours": not_(your_turn)},
)
G.means("static while", {"during combat": during(steps.COMBAT, steps.END_OF_COMBAT)})
G.same("static sentence", "<joined statics>")
G.add("static sentence", "<static while> , <joined statics>", holding_while)
G.add("static sentence", "<static> <static while>", lambda each, c: holding_while(c, each))
G.add("static sentence", "if <condition> , <static>", _if)
G.add("static sentence", "<static> if <condition>", lambda statics, c: _if(c, statics))
for _pattern in (
    "during your turn, (as long as|if) <condition> , <static>",
    "as long as <condition> , <static> during your turn",
):
    G.add(
        "static sentence",
        _pattern,
        lambda condition, statics: holding_while(your_turn, holding_while(condition, statics)),
    )
G.add("conditional predicates", "<predicates> as long as <condition>", lambda *parts: parts)
G.list_of("conditional list", "conditional predicates", "and")
G.add(
    "static sentence",
    "<static subject> <conditional predicates> <more conditional list>",
    lambda ref, first, rest: [
        static
        for predicates, condition in (first, *rest)
        for static in holding_while(condition, _about(ref, predicates))
    ],
)


def _otherwise(condition: Condition, statics: list[Static], others: list[Static]) -> list[Static]:
    return holding_while(condition, statics) + holding_while(not_(condition), others)


G.add("static sentence", "as long as <condition> , <static> . otherwise, <static>", _otherwise)
G.add(
    "static sentence",
    "<static> as long as <condition> . otherwise, <static>",
    lambda statics, condition, others: _otherwise(condition, statics, others),
)
G.same("full static sentence", "<static sentence>")
G.add(
    "full static sentence",
    "<static sentence> , where x is <amount>",
    lambda each, x: list(with_x(tuple(each), x)),
)


@G.rule(
    "full static sentence",
    "<static sentence> . (it's still a land|they're still lands|<still>)",
)
def _still(context: Context, statics: list[Static], _: None) -> list[Static]:
    context.must_stay_land = False
    return list(still(tuple(statics)))


# Whole abilities


def _on_battlefield(value: Any) -> list[Filter]:
    filters = [part for part in parts_of(value) if isinstance(part, Filter)]
    return [each for each in filters if each.zone == terms.BATTLEFIELD]


def _asks_stats(value: Any) -> bool:
    """Whether it asks for the power or toughness of a permanent."""
    stats = (Measure.POWER, Measure.TOUGHNESS)
    for part in parts_of(value):
        if isinstance(part, Amount) and part.measure in stats:
            of = part.of
            is_away = of and of.filter and of.filter.zone != terms.BATTLEFIELD
            if not is_away and not (of and of.scope is Scope.EXILED):
                return True
    return any(bounds.measure in stats for each in _on_battlefield(value) for bounds in each.ranges)


def _feeds_itself(static: Static, change: Change, printed: int) -> bool:
    """Whether it changes what it asks about, which the layers see only in its final state."""
    asks_base = any(
        isinstance(each, Amount) and each.name in BASE_STATS for each in parts_of(static)
    )
    if asks_base and (change.base_power or change.base_toughness):
        return True
    sets_stats = change.base_power or change.base_toughness or change.power.times
    if (sets_stats or change.toughness.times or change.switches) and _asks_stats(static):
        return True
    filters = [each for each in _on_battlefield(static) if not each.other or static.who != s.this]
    keywords = reduce(or_, (each.keywords | each.not_keywords for each in filters), 0)
    if keywords & (change.keywords | change.loses) or (keywords and change.loses_abilities):
        return True
    types = change.types & ~(printed if static.who == s.this else 0) | change.loses_types
    return any(
        (each.all_types | each.not_types | each.types * (each.types != terms.PERMANENT)) & types
        or set(each.subtypes + each.not_subtypes) & set(change.subtypes)
        or ((each.colours or each.not_colours) and (change.colours or change.more_colours))
        for each in _on_battlefield(static.condition)
    )


def _works_elsewhere(static: Static) -> bool:
    """Whether its condition needs its own card to be off the battlefield."""
    for part in parts_of(static.condition):
        if isinstance(part, Amount) and part.measure is Measure.IN_ZONE and part.of == s.this:
            if part.name != terms.ZONE_NAMES[terms.BATTLEFIELD]:
                return True
        elif isinstance(part, Selector) and part.scope is Scope.THIS and part.filter:
            if part.filter.zone != terms.BATTLEFIELD:
                return True
    return False


def checked(context: Context, static: Static) -> int | Static:
    """A permanent's static ability, or the keywords that it amounts to."""
    own = (static, static.ability and static.ability.trigger)
    require(not context.targets, "a static ability has no targets")
    require(context.inner_duration is None, "a static ability has no duration")
    require(not context.first_choices, "a static ability makes no choice")
    is_here = context.zone == terms.BATTLEFIELD and not _works_elsewhere(static)
    require(is_here, "a static ability works only on the battlefield")
    x = static.kind & _ENTERING and static.who == s.this and context.card.cost.x
    effects = static.ability.modes[0].effects if static.ability else ()
    require(x or not has_x([own, effects]), "nothing says what X is")
    require(not context.must_stay_land, "it would lose its types")
    change = static.change
    if change is None:
        require(not is_about_each(static), "it would mean each one by itself")
        return static
    static = replace(static, change=as_candidate(change))
    require(not is_about_each(static), "it would mean each one by itself")
    require(
        not _feeds_itself(static, change, context.card.types),
        "it depends on other continuous effects",
    )
    is_own = static.who == s.this and not static.condition and not context.is_granted
    require(not (is_own and change.colours), "it would have to hold in every zone")
    is_printed = static == Static(terms.CHANGES, s.this, Change(keywords=change.keywords))
    return change.keywords if is_printed else static


def _is_conditional(static: int | Static) -> bool:
    if isinstance(static, int):
        return False
    return bool(static.condition or (static.who.scope is Scope.HOST and static.who.filter))


@G.rule("statics", "<full static sentence> . [<statics>]")
def _statics(
    context: Context, statics: list[Static], rest: list[int | Static] | None
) -> list[int | Static]:
    is_plain = all(each.condition is None for each in statics)
    require(
        is_plain or all(map(_is_conditional, rest or ())),
        "it is not clear how far the condition reaches",
    )
    return [*(checked(context, each) for each in statics), *(rest or ())]
