"""Activated, mana and triggered abilities, with their costs and modes."""

from dataclasses import dataclass, fields, replace
from typing import Any

from hydra_env.cards import terms
from hydra_env.cards.mana import mana, pack
from hydra_env.cards.model import (
    MOST_TARGETS,
    Ability,
    Amount,
    Condition,
    Cost,
    Counter,
    Effect,
    EffectKind,
    Mode,
    Scope,
    Selector,
    Trigger,
    Yield,
)
from hydra_env.cards.vocabulary import effects
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.amounts import (
    Number,
    amount,
    at_most,
    minus_counters,
    plus_counters,
)
from hydra_env.cards.vocabulary.intent import with_intent
from hydra_env.cards.vocabulary.selectors import Noun, Selection, selector, this, you
from hydra_env.core.actions import MODES


@dataclass(frozen=True)
class Modal:
    """Modes of which one is chosen."""

    modes: tuple[Effect, ...]


Instruction = Effect | Modal


def choose_one(*modes: Effect) -> Modal:
    """Choose one. Join a mode's effects with `all_of`."""
    if len(modes) > MODES:
        raise ValueError(f"at most {MODES} modes")
    return Modal(modes)


def _with_target_slots(part: Any, targets: list[Selector]) -> Any:
    """The same part of an effect with each target given its slot, in reading order."""
    if isinstance(part, tuple):
        return tuple(_with_target_slots(each, targets) for each in part)
    if isinstance(part, Selector) and part.scope is Scope.TARGET:
        targets.append(replace(part, slot=len(targets)))
        return targets[-1]
    if isinstance(part, Selector) and part.scope is Scope.EARLIER_TARGET:
        if not targets and part.slot < 0:
            raise ValueError("`it` comes before any target")
        return replace(part, slot=len(targets) - 1) if part.slot < 0 else part
    if isinstance(part, Effect) and part.change is not None:
        what = _with_target_slots(part.what, targets)
        power, toughness = _with_target_slots((part.change.power, part.change.toughness), targets)
        change = replace(part.change, power=power, toughness=toughness)
        return replace(part, what=what, change=change)
    if isinstance(part, Effect | Selector | Amount | Condition):
        values = tuple(getattr(part, field.name) for field in fields(part))
        return type(part)(*_with_target_slots(values, targets))
    return part


def flattened(steps: tuple[Effect, ...]) -> tuple[Effect, ...]:
    """The same effects without `all_of`, at any depth."""
    flat: list[Effect] = []
    for step in steps:
        if step.kind is EffectKind.ALL:
            flat += flattened(step.then)
        elif step.then or step.otherwise:
            flat.append(
                replace(step, then=flattened(step.then), otherwise=flattened(step.otherwise))
            )
        else:
            flat.append(step)
    return tuple(flat)


def _taps(steps: tuple[Effect, ...]) -> bool:
    return any(step.kind is EffectKind.TAP or _taps(step.then + step.otherwise) for step in steps)


def ability_of(instructions: tuple[Instruction, ...], **details: Any) -> Ability:
    """An ability from its effects, or from one `choose_one`."""
    plain = tuple(each for each in instructions if isinstance(each, Effect))
    if len(plain) == len(instructions):
        choices = [plain]
    elif len(instructions) == 1 and isinstance(instructions[0], Modal):
        choices = [(mode,) for mode in instructions[0].modes]
    else:
        raise ValueError("choose_one() must be an ability's only instruction")
    modes = []
    for steps in choices:
        targets: list[Selector] = []
        numbered = _with_target_slots(flattened(steps), targets)
        modes.append(Mode(numbered, tuple(with_intent(each, numbered) for each in targets)))
        if "trigger" not in details and any(each.of for each in targets):
            raise ValueError("only a trigger's targets can be narrowed to a player's")
        if sum(each.most for each in targets) > MOST_TARGETS:
            raise ValueError(f"at most {MOST_TARGETS} targets")
    taps = any(mode.targets and _taps(mode.effects) for mode in modes)
    return Ability(tuple(modes), taps=taps, **details)


# Activated abilities


def cost(
    text: str = "",
    *,
    life: int = 0,
    sacrifice: Noun | Selector | None = None,
    exile_this: bool = False,
    discard: int = 0,
    counters: int = 0,
    counter: Counter = Counter.PLUS,
    discard_this: bool = False,
    tap: Noun | None = None,
    tap_count: int = 1,
    exile: Noun | None = None,
    exile_count: int = 1,
) -> Cost:
    """A cost: `cost("1B, T", sacrifice=this)`. `sacrifice` is `this` or one of a description.

    `exile_this` exiles the source from wherever the ability works.
    `tap` taps untapped permanents of yours, summoning sick or not; not for a spell, nor with X.
    `exile` exiles cards from your graveyard, which are `affected` unless a sacrifice is.
    """
    parts = [part.strip() for part in text.split(",")]
    if isinstance(sacrifice, Selector) and sacrifice != this:
        raise ValueError("a cost sacrifices `this` or a description")
    if tap is not None and ("X" in text or tap.filter.zone != terms.BATTLEFIELD):
        raise ValueError("a cost taps only permanents, and then has no X")
    if min(tap_count, exile_count) < 1:
        raise ValueError("a cost taps or exiles at least one")
    return Cost(
        mana=mana("".join(part for part in parts if part != "T")),
        tap="T" in parts,
        life=life,
        sacrifice_this=sacrifice == this,
        exile_this=exile_this,
        sacrifice=sacrifice.yours.filter if isinstance(sacrifice, Noun) else None,
        discard=discard,
        counters=counters,
        counter=counter,
        discard_this=discard_this,
        taps=None if tap is None else tap.yours.filter,
        tap_count=0 if tap is None else tap_count,
        exiles=None if exile is None else exile.yours.in_graveyard.filter,
        exile_count=0 if exile is None else exile_count,
    )


def as_cost(price: Cost | str) -> Cost:
    """A cost as it is, or from its short form."""
    return cost(price) if isinstance(price, str) else price


def activated(
    price: Cost | str,
    *instructions: Instruction,
    as_sorcery: bool = False,
    once_a_turn: bool = False,
    only_if: Condition | None = None,
    zone: int = terms.BATTLEFIELD,
) -> Ability:
    """An activated ability: `activated("1R, T", damage(1, any_target))`.

    With a `zone` of HAND or GRAVEYARD, any kind of card may have it and `this` is the card there.
    From a hand, its cost discards or exiles the card. Neither kind can be granted, make mana, or
    work once a turn, and Mental Magic and a challenge deck make no use of them.
    """
    restrictions = {"as_sorcery": as_sorcery, "once_a_turn": once_a_turn, "condition": only_if}
    ability = ability_of(instructions, cost=as_cost(price), zone=zone, **restrictions)
    _check_zone(ability)
    return ability


def _check_zone(ability: Ability) -> None:
    price, zone = ability.cost, ability.zone
    if price.discard_this and (zone != terms.HAND or price.exile_this):
        raise ValueError("only a card in a hand can discard itself")
    if zone == terms.BATTLEFIELD:
        return
    if zone not in (terms.HAND, terms.GRAVEYARD):
        raise ValueError("an ability works from the battlefield, a hand or a graveyard")
    if price.tap or price.sacrifice_this or price.counters or ability.once_a_turn:
        raise ValueError("only a permanent's ability has that cost or limit")
    if zone == terms.HAND and not (price.discard_this or price.exile_this):
        raise ValueError("an ability that works from a hand discards or exiles its card")
    for mode in ability.modes:
        if any(step.kind is EffectKind.ADD_MANA for step in mode.effects):
            raise ValueError("only a permanent has mana abilities")
        for fits in (each.filter for each in mode.targets if each.filter):
            if fits.zone == zone and not (fits.other or price.exile_this):
                raise ValueError("a card's ability cannot target the card itself")


def tap_for(*ways: str, number: Number = 1, price: Cost | str = "T") -> Ability:
    """A mana ability with its alternatives: `tap_for("W", "U")`, `tap_for("CC")`.

    Payments use it by themselves if it costs only {T}. Otherwise a player activates it first.
    """
    yields = tuple(Yield(pack(way), amount(number)) for way in ways)
    return replace(activated(price), yields=yields)


def equip(price: str) -> Ability:
    """Equip."""
    return activated(price, effects.attach(s.target(s.creatures.yours)), as_sorcery=True)


tap_for_any_colour = tap_for(*"WUBRG")


# Triggered abilities

_WITHOUT_SECOND_PARTY = terms.DAMAGE_TOTALS | terms.DECLARES_ATTACK


def whenever(
    subject: Selection,
    events: int,
    *instructions: Instruction,
    other: Selection | None = None,
    if_: Condition | None = None,
) -> Ability:
    """A triggered ability, on any of some events in `terms`.

    The subject and the second party are `this`, `host`, `you` or a description. In the effects
    they are `that` and `the_other`. `if_` is checked both on triggering and on resolution.
    """
    if other is not None and events & _WITHOUT_SECOND_PARTY:
        raise ValueError("a total of damage, or a whole attack, has no second party")
    trigger = Trigger(events, selector(subject), None if other is None else selector(other))
    return ability_of(instructions, trigger=trigger, condition=if_)


def when_enters(*instructions: Instruction, if_: Condition | None = None) -> Ability:
    """When this enters."""
    return whenever(this, terms.ENTERS, *instructions, if_=if_)


def when_dies(*instructions: Instruction, if_: Condition | None = None) -> Ability:
    """When this goes from the battlefield to a graveyard, where it is `card_of(this)`."""
    return whenever(this, terms.DIES, *instructions, if_=if_)


def when_leaves(*instructions: Instruction) -> Ability:
    """When this leaves the battlefield."""
    return whenever(this, terms.LEAVES, *instructions)


def when_attacks(*instructions: Instruction, if_: Condition | None = None) -> Ability:
    """Whenever this attacks."""
    return whenever(this, terms.ATTACKS, *instructions, if_=if_)


def when_hits_player(*instructions: Instruction) -> Ability:
    """Whenever this deals combat damage to a player, who is `the_other`."""
    return whenever(this, terms.DEALS_COMBAT_DAMAGE, *instructions, other=s.players)


def at_your_upkeep(*instructions: Instruction, if_: Condition | None = None) -> Ability:
    """At the beginning of your upkeep."""
    return whenever(you, terms.UPKEEP_BEGINS, *instructions, if_=if_)


def at_the_end_step(*instructions: Instruction, if_: Condition | None = None) -> Ability:
    """At the beginning of the end step, whoever's it is."""
    return whenever(s.active_player, terms.END_STEP_BEGINS, *instructions, if_=if_)


def ward(price: str) -> Ability:
    """Ward, for a mana cost."""
    tax = effects.unless_pays(s.controller_of(s.the_other), price, effects.counter(s.the_other))
    return whenever(this, terms.TARGETED, tax, other=s.cards.of_opponents)


def echo(price: str) -> Ability:
    """Echo."""
    return whenever(this, terms.ECHOES, effects.unless_pays(you, price, effects.sacrifice()))


exalted = whenever(s.creatures.yours, terms.ATTACKS_ALONE, effects.pump(s.that, 1, 1))
prowess = whenever(s.spells.non(terms.CREATURE).yours, terms.CAST, effects.pump(this, 1, 1))
undying = when_dies(
    effects.to_battlefield(s.card_of(this), plus_counter=True), if_=at_most(0, plus_counters)
)
persist = when_dies(
    effects.to_battlefield(s.card_of(this), minus_counter=True), if_=at_most(0, minus_counters)
)
# Printed or granted, each instance triggers, and brings the keyword FLANKING with it.
flanking = replace(
    whenever(
        this,
        terms.BLOCKED_BY,
        effects.pump(s.the_other, -1, -1),
        other=s.creatures.without(terms.FLANKING),
    ),
    keyword=terms.FLANKING,
)
