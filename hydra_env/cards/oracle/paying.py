"""Putting a cost together from its parts."""

from collections.abc import Collection, Sequence
from dataclasses import fields, replace
from typing import Any

from hydra_env.cards import terms
from hydra_env.cards.model import (
    HUGE,
    NO_COST,
    Amount,
    Card,
    Cost,
    Effect,
    EffectKind,
    Filter,
    Measure,
    Scope,
)
from hydra_env.cards.oracle.assembling import kept_slots, parts_of
from hydra_env.cards.oracle.context import require
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import as_steps, cost, paying
from hydra_env.cards.vocabulary.amounts import count
from hydra_env.cards.vocabulary.arithmetic import difference, exceeds
from hydra_env.cards.vocabulary.casting import additional_cost
from hydra_env.cards.vocabulary.effects.memory import note
from hydra_env.cards.vocabulary.kinds import with_option

CONTROLLED = "cast controlling "  # with a subtype, the name of a note and of a link

_TAKING = (EffectKind.SACRIFICE, EffectKind.MOVE, EffectKind.DISCARD)


def whole_cost(parts: Sequence[Cost], read_slots: Collection[int] = ()) -> Cost:
    """The parts as one cost, which keeps objects only in the slots that something reads."""
    slots = {*read_slots, *kept_slots([each.steps for each in parts])}
    whole = NO_COST
    for part in parts:
        steps = tuple(each if each.into in slots else replace(each, into=0) for each in part.steps)
        whole = _both(whole, _shortened(replace(part, steps=steps), whole))
    return _in_order(whole) if whole.steps else whole


def _shortened(part: Cost, so_far: Cost) -> Cost:
    """The part with one of a cost's own fields in place of its steps, if one says the same."""
    first = part.steps[0] if part.steps else None
    if first is None or first.amount.measure is not Measure.ONE or first.amount.times < 1:
        return part
    number, wanted = first.amount.times, first.what.filter if first.what else None
    forms = [] if so_far.discard or number == HUGE else [cost(discard=number)]
    if wanted and wanted.zone == terms.BATTLEFIELD and not (so_far.taps or so_far.mana.x):
        untapped = replace(wanted, not_status=wanted.not_status & ~terms.TAPPED)
        forms.append(cost(tap=s.Noun(untapped), tap_count=number))
    elif wanted and not so_far.exiles:
        forms.append(cost(exile=s.Noun(wanted), exile_count=number))
    return next((each for each in forms if Cost(steps=as_steps(each)) == part), part)


def _both(first: Cost, second: Cost) -> Cost:
    changes: dict[str, Any] = {
        "steps": first.steps + second.steps,
        "has_x": first.has_x or second.has_x,
    }
    for field in fields(Cost):
        value, usual = getattr(second, field.name), getattr(NO_COST, field.name)
        if value != usual and field.name not in ("steps", "has_x"):
            require(getattr(first, field.name) == usual, "it has two costs of one kind")
            changes[field.name] = value
    return replace(first, **changes)


def _in_order(price: Cost) -> Cost:
    """A cost with steps makes all its choices in them, so that no object can pay for two parts.

    A single sacrifice comes last, and so is what the cost leaves as `affected`.
    """
    needs_source = s.this in parts_of(price.steps)
    leaving = replace(NO_COST, sacrifice_this=price.sacrifice_this, exile_this=price.exile_this)
    first = Cost(taps=price.taps, tap_count=price.tap_count)
    first = replace(first, exiles=price.exiles, exile_count=price.exile_count)
    steps = [*as_steps(first), *price.steps, *as_steps(leaving if needs_source else NO_COST)]
    steps += as_steps(Cost(sacrifice=price.sacrifice))
    is_gone = leaving != NO_COST or any(
        each.kind in _TAKING and each.what == s.this for each in steps
    )
    picks: dict[int, int] = {}  # for each zone, the last choice that uses objects up
    for at, step in enumerate(steps):
        wanted = step.what.filter if step.what and step.what.scope is Scope.EACH else None
        if step.kind is not EffectKind.CHOOSE or wanted is None:
            continue
        assert step.what is not None
        then = steps[at + 1].kind if at + 1 < len(steps) else None
        is_source_spent = (is_gone and then in _TAKING) or (price.tap and then is EffectKind.TAP)
        if is_source_spent or wanted.zone != terms.BATTLEFIELD:
            steps[at] = replace(step, what=replace(step.what, filter=replace(wanted, other=True)))
        require(not (price.discard and wanted.zone == terms.HAND), "two costs need the same cards")
        if wanted.zone in picks:
            steps[picks[wanted.zone]] = _sparing(steps[picks[wanted.zone]], wanted, step.amount)
        if then in _TAKING:
            picks[wanted.zone] = at
    price = replace(price, sacrifice=None, taps=None, tap_count=0, exiles=None, exile_count=0)
    if needs_source:
        price = replace(price, sacrifice_this=False, exile_this=False)
    return replace(price, steps=tuple(steps))


def _sparing(choice: Effect, later: Filter, number: Amount) -> Effect:
    """A choice of one object that leaves enough for a later choice."""
    assert choice.what is not None
    assert choice.what.filter is not None
    is_simple = choice.amount == Amount(1) and not choice.what.filter.where
    require(is_simple and number.measure is Measure.ONE, "two costs need the same objects")
    rivals = s.Noun(replace(later, other=later.other or later.zone != terms.BATTLEFIELD))
    left = difference(count(rivals), count(s.only(s.candidate, rivals)))
    wanted = s.Noun(choice.what.filter).where(exceeds(left, number, by=0))
    return replace(choice, what=replace(choice.what, filter=wanted.filter))


def with_tidy_costs(card: Card) -> Card:
    """The card, whose additional costs keep only the objects that its instructions speak of."""
    price = card.spell.cost
    if not price.steps and not card.extras:
        return card
    slots = kept_slots(card.spell.modes)

    def tidied(whole: Cost) -> Cost:
        used = slots | kept_slots(whole.steps)
        steps = (each if each.into in used else replace(each, into=0) for each in whole.steps)
        return replace(whole, steps=tuple(steps))

    extras = tuple(replace(each, cost=tidied(each.cost)) for each in card.extras)
    short = _shortened(Cost(steps=tidied(price).steps), price)
    price = _both(replace(price, steps=()), short) if short.taps is None else tidied(price)
    return replace(card, spell=replace(card.spell, cost=price), extras=extras)


def noting_what_is_controlled(card: Card, links: Collection[str]) -> Card:
    """A card that asks whether you controlled some subtype as you cast it notes that as a cost."""
    for name in sorted(each for each in links if each.startswith(CONTROLLED)):
        number = count(s.permanents.of_type(name.removeprefix(CONTROLLED)).yours)
        card = with_option(card, additional_cost(paying(note(name, number))))
    return card
