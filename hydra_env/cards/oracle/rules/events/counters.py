"""Counters that are put on a permanent, or removed from it."""

from hydra_env.cards import terms
from hydra_env.cards.model import Counter, Selector, Trigger
from hydra_env.cards.oracle.context import Context, Ref
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.events.parties import (
    TriggerEvent,
    permanents,
    triggers_on,
)
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.arithmetic import all_hold, difference
from hydra_env.cards.vocabulary.facts import counters_on


def _kind(name: str) -> str:
    return "" if name == Counter.ANY else name


@G.rule("trigger event", "one or more <any counter> are put on <trigger subject>")
def _counters_put(context: Context, kind: str, subjects: list[Selector]) -> list[Trigger]:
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


def _for_each_counter(context: Context, triggers: list[Trigger]) -> list[Trigger]:
    context.is_per_counter, context.that_much = True, False
    return triggers


@G.rule("trigger event", "(a|an) <any counter> is put on <trigger subject>")
def _counter_put(context: Context, kind: str, subjects: list[Selector]) -> list[Trigger]:
    event = TriggerEvent(terms.GETS_COUNTERS, name=_kind(kind))
    return _for_each_counter(context, triggers_on(context, subjects, event))


@G.rule("trigger event", "you put (a|an) <any counter> on <trigger subject>")
def _you_put_a_counter(context: Context, kind: str, subjects: list[Selector]) -> list[Trigger]:
    return _for_each_counter(context, _you_put_counters(context, kind, subjects))


@G.rule("trigger event", "(a|an) <any counter> is removed from <trigger subject>")
def _counter_removed(context: Context, kind: str, subjects: list[Selector]) -> list[Trigger]:
    return _for_each_counter(context, _counters_removed(context, kind, subjects))


@G.rule(
    "trigger event", "one or more <any counter> are put on [one or more] <several>", fallback=True
)
def _counters_put_on_several(context: Context, kind: str, noun: NounPhrase) -> list[Trigger]:
    event = TriggerEvent(terms.GETS_COUNTERS, name=_kind(kind), batched=True)
    return triggers_on(context, [permanents(noun)], event)
