"""Putting, removing, moving and doubling counters, on permanents, cards and players."""

import re
from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import (
    HUGE,
    SIMULTANEOUS,
    Amount,
    Condition,
    Counter,
    Effect,
    EffectKind,
    Filter,
    Scope,
    Selector,
)
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.effects.piles import pile_to_choose_from
from hydra_env.cards.oracle.rules.effects.players import add_player_action
from hydra_env.cards.oracle.rules.phrases.amounts import for_each
from hydra_env.cards.oracle.rules.phrases.nouns import Qualifier
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import flattened
from hydra_env.cards.vocabulary.amounts import at_least, at_most, times
from hydra_env.cards.vocabulary.arithmetic import all_hold, smaller_of
from hydra_env.cards.vocabulary.facts import (
    counters_on,
    is_among,
    noted,
    share,
    sharing,
    still_in,
)

Counters = tuple[Amount, str]  # how many, of what kind
_GATHERED = "counters gathered"  # a note


def _holder(ref: Ref) -> Selector:
    return ref.within(terms.BATTLEFIELD, terms.EXILE)


def _put(counters: list[Counters], ref: Ref, each: Amount | None = None) -> Effect:
    is_steady = ref.selector.scope is not Scope.EACH or not (ref.filter.ranges or ref.filter.where)
    require(len(counters) == 1 or is_steady, "the first counters may change which ones are meant")
    require(not ref.filter.players, "a player gets counters")
    first, *others = [e.put_counters(for_each(n, each), _holder(ref), kind) for n, kind in counters]
    return e.all_of(first, *(replace(step, how=SIMULTANEOUS) for step in others))


G.add("some counters", "<count> [additional] <counter>", lambda number, kind: (number, kind))
G.add("some counters", "another <counter>", lambda kind: (Amount(1), kind))
G.add("some counters", "a number of <counter> equal to <amount>", lambda kind, n: (n, kind))
G.list_of("all counters", "some counters", "and")
G.list_of("any counters", "some counters", "or")
G.add("placing", "<all counters> on <objects or chosen> [for each <each>]", _put)
G.add(
    "placing",
    "a number of <counter> on <objects> equal to <amount>",
    lambda kind, ref, number: _put([(number, kind)], ref),
)
G.list_of("placings", "placing", "and")


@G.rule("action", "[you] put <placings>")
def _put_all(context: Context, placings: list[Effect]) -> Effect:
    require(len(placings) == 1 or not context.first_choices, "the choice would come too early")
    if context.first_choices and not context.pile and "the rest" in context.text:
        pile_to_choose_from(context, context.mentions[-1])
    return e.all_of(*placings)


@G.rule("action", "put <placing> if <condition> and <placing> if <condition>")
def _put_in_cases(
    context: Context, first: Effect, if_first: Condition, second: Effect, if_second: Condition
) -> Effect:
    require(not context.first_choices, "the choice would come too early")
    return e.all_of(e.if_(if_first, first), e.if_(if_second, second))


@G.rule("open qualifier", "that had (counters|a counter) put on it this way")
def _given_counters(context: Context) -> Qualifier:
    """These were chosen for the step before, and nothing kept the counters from them."""
    is_put = any(
        step.kind is EffectKind.PUT_COUNTERS and step.what == s.affected and step.amount.times > 0
        for step, _ in context.done[-1:]
    )
    chosen = [ref.as_kept().selector for ref in context.mentions]
    chosen = [each for each in chosen if each.scope is Scope.KEPT]
    require(is_put and len(chosen) == 1, "it is not clear what is meant")
    got = at_least(1, noted("_got counters", s.candidate))
    return lambda noun: noun.fitting(Filter(where=(is_among(chosen[0]), got)))


@G.rule("action", "put [your choice of] <some counters> <more any counters> on <objects>")
def _put_any(_: Context, first: Counters, others: list[Counters], ref: Ref) -> Effect:
    return e.one_of(*(_put([each], ref.single()) for each in (first, *others)))


G.list_of("counter names", "counter name", "or")
G.list_of("all counter names", "counter name", "and")


@G.rule(
    "action",
    "put [your choice of] (a|an) <counter name> <more counter names> counter on <objects>",
    "put your choice of a counter from among <counter name> <more all counter names> on <objects>",
)
def _put_one_of(context: Context, first: str, others: list[str], ref: Ref) -> Effect:
    return _put_any(context, (Amount(1), first), [(Amount(1), kind) for kind in others], ref)


def _up_to(most: Amount) -> Effect:
    return e.choose_quality("number", limit=most)


G.add(
    "action",
    "put up to <number> <counter> on <objects>",
    lambda most, kind, ref: e.all_of(_up_to(most), _put([(noted("number"), kind)], ref.single())),
)


@G.rule("action", "distribute <some counters> among <target>")
def _distribute(context: Context, counters: Counters, ref: Ref) -> Effect:
    number, kind = counters
    require(ref.selector.scope is Scope.EARLIER_TARGET, "they are not one group of targets")
    at = ref.selector.slot
    context.targets[at] = s.divided(context.targets[at], number)
    return e.put_counters(share, ref.in_play, kind)


# Removing


def _remove(number: Amount, kind: str, ref: Ref, each: Amount | None = None) -> Effect:
    return e.put_counters(times(-1, for_each(number, each)), _holder(ref), kind)


def _remove_all(kind: str, ref: Ref) -> Effect:
    return _remove(Amount(HUGE), Counter.EACH if kind == Counter.ANY else kind, ref)


def _remove_some(most: Amount | None, kind: str, ref: Ref) -> Effect:
    there = counters_on(_holder(ref.single()), kind)
    choice = _up_to(there if most is None else smaller_of(most, there))
    return e.all_of(choice, _remove(noted("number"), kind, ref))


G.add("action", "remove <count> <any counter> from <objects or chosen> [for each <each>]", _remove)


@G.rule("action", "remove (all of them|those counters|them) [from (it|~)]")
def _remove_those(context: Context) -> Effect:
    """After "if there are three or more ... counters on it", on a card with only that kind."""
    kinds = {G.lexicons["COUNTER"](word) for word in _COUNTED.findall(context.text)}
    objects = [ref for ref in context.mentions if not ref.is_player]
    is_clear = len(kinds) == 1 and None not in kinds and all(ref.is_this for ref in objects[-1:])
    require(is_clear, "it is not clear what is meant")
    return _remove_all(kinds.pop(), context.mention(context.this))


_COUNTED = re.compile(r"or more (\S+) counters on")
G.add("action", "remove all <any counter> from <objects>", _remove_all)
G.add("action", "remove (up to <number>|any number of) <any counter> from <objects>", _remove_some)


def _can_move(source: Selector, to: Selector) -> Condition:
    """Nothing is removed unless it can be put on the other (rule 122.5)."""
    require(source != to, "it is not clear what is meant")
    are_there = (at_least(1, still_in(terms.BATTLEFIELD, each)) for each in (source, to))
    return all_hold(*are_there, at_most(0, sharing(source, "identity", to)))


@G.rule("action", "move (<count>|all|<any number>) <counter> from <objects> onto <objects>")
def _move(
    _: Context, number: Amount | None, is_choice: bool | None, kind: str, origin: Ref, ref: Ref
) -> Effect:
    source, to = origin.single().in_play, ref.single().in_play
    taking = _remove(number or Amount(HUGE), kind, origin)
    taking = _for(to, _remove_some(None, kind, origin) if is_choice else taking)
    return e.if_(_can_move(source, to), taking, e.put_counters(noted("removed"), to, kind))


@G.rule("action", "move (all|<any number>) <counter> from <objects> onto <objects>", fallback=True)
def _move_several(
    context: Context, is_choice: bool | None, kind: str, origin: Ref, ref: Ref
) -> Effect:
    """Counters are gathered from a group, or spread over one."""
    one, group = (origin, ref) if origin.is_single else (ref, origin)
    is_clear = one.is_single and not group.is_single and (is_choice or one is ref)
    require(is_clear and one.selector == s.this, "it would mean each one by itself")
    each = Ref(s.that, group.filter)
    if one is origin:
        moving = _move(context, None, is_choice, kind, one, each)
        return e.all_of(e.choose_any_number(group.in_play), e.for_each(s.affected, moving))
    taking = _remove_some(None, kind, each) if is_choice else _remove_all(kind, each)
    counting = e.note(_GATHERED, noted("removed"), adds=True)
    gathering = e.if_(_can_move(s.that, one.in_play), _for(one.in_play, taking), counting)
    holders = e.if_(at_least(1, counters_on(s.that, kind)), gathering)
    putting = e.put_counters(noted(_GATHERED), one.in_play, kind)
    return e.all_of(e.note(_GATHERED, 0), e.for_each(group.in_play, holders), putting)


@G.rule("action", "move all counters from <objects> onto <objects>")
def _move_every_kind(_: Context, origin: Ref, ref: Ref) -> Effect:
    source, to = origin.single().in_play, ref.single().in_play
    return e.if_(
        _can_move(source, to),
        e.copy_counters(source, to),
        _for(to, _remove_all(Counter.ANY, origin)),
    )


def _for(to: Selector, taking: Effect) -> Effect:
    """A removal of counters, which leaves those that cannot be put on `to` (rule 122.5)."""
    *choices, removal = flattened((taking,))
    return e.all_of(*choices, replace(removal, to=to))


G.means("any number", {"any number of": True})


@G.rule("action", "put <its> counters on <objects>", "put <had> on <objects>")
def _put_its_counters(_: Context, origin: Ref, ref: Ref) -> Effect:
    return e.copy_counters(origin.known, ref.in_play)


@G.rule("had", "those counters")
def _those_counters(context: Context) -> Ref:
    """After "if it had counters on it", of a permanent that has just left."""
    objects = [ref for ref in context.mentions if not ref.is_player]
    has_left = (
        context.events in (terms.DIES, terms.LEAVES) and len({ref.known for ref in objects}) < 2
    )
    require(has_left and "had counters on it" in context.text, "it is not clear what is meant")
    return objects[0] if objects else context.this


@G.rule("action", "double the number of <counter> on <objects>")
def _double(_: Context, kind: str, ref: Ref) -> Effect:
    what = ref.in_play
    if ref.is_single:
        return e.put_counters(counters_on(what, kind), what, kind)
    return e.each_its_own(e.put_counters(counters_on(s.candidate, kind), what, kind))


@G.rule("action", "double the number of each kind of counter on <objects>")
def _double_each_kind(_: Context, ref: Ref) -> Effect:
    if ref.is_single:
        return e.copy_counters(ref.in_play, ref.in_play)
    return e.for_each(ref.in_play, e.copy_counters(s.that, s.that))


# Players' counters

_ENERGY = re.compile(r"(\{e\})+")
G.lexicons["ENERGY SYMBOLS"] = lambda word: word.count("e") if _ENERGY.fullmatch(word) else None
G.add("energy gained", "<ENERGY SYMBOLS> [for each <each>]", lambda n, by: for_each(Amount(n), by))
G.same("energy gained", "<number> {E}", "an amount of {E} equal to <amount>")


def _get(number: Amount, kind: str, each: Amount | None, who: Selector) -> Effect:
    require(kind in (Counter.POISON, Counter.ENERGY, "EXPERIENCE"), "a player has no such counters")
    return e.put_counters(for_each(number, each), who, kind)


add_player_action("get <energy gained>", lambda n, who: _get(n, Counter.ENERGY, None, who))
add_player_action("get <count> <counter> [for each <each>]", _get)
add_player_action(
    "get a number of <counter> equal to <amount>", lambda kind, n, who: _get(n, kind, None, who)
)
