"""Activated, mana and triggered abilities, with their costs and modes."""

from dataclasses import dataclass, fields, replace
from itertools import zip_longest
from typing import Any

from hydra_env.cards import terms
from hydra_env.cards.mana import mana, pack
from hydra_env.cards.model import (
    MOST_TARGETS,
    NO_COST,
    Ability,
    Amount,
    Condition,
    Cost,
    Counter,
    Effect,
    EffectKind,
    Extra,
    Filter,
    Measure,
    Mode,
    Scope,
    Selector,
    Trigger,
    Yield,
)
from hydra_env.cards.parts import parts_of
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
from hydra_env.core.actions import NUMBERS

MOST_MODES = NUMBERS


@dataclass(frozen=True)
class Modal:
    """Modes of which one is chosen."""

    modes: tuple[Effect, ...]
    extras: tuple[Extra | None, ...] = ()  # see `mode_costs`
    conditions: tuple[Condition | None, ...] = ()  # for each mode, when it can be chosen


Instruction = Effect | Modal


def choose_one(*modes: Effect) -> Modal:
    """Choose one. Join a mode's effects with `all_of`."""
    if len(modes) > MOST_MODES:
        raise ValueError(f"at most {MOST_MODES} modes")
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
        rest = _with_target_slots(replace(part, change=None), targets)
        numbers = ("base_power", "base_toughness", "power", "toughness")
        slotted = {
            name: _with_target_slots(getattr(part.change, name), targets) for name in numbers
        }
        return replace(rest, change=replace(part.change, **slotted))
    if isinstance(part, Filter) and (part.where or part.alternatives):
        where, alternatives = _with_target_slots((part.where, part.alternatives), targets)
        return replace(part, where=where, alternatives=alternatives)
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
            flat += [replace(effects.keep(s.affected), into=step.into)] * bool(step.into)
        elif step.kind is EffectKind.ONE_OF:
            options = tuple(effects.all_of(*flattened((each,))) for each in step.then)
            flat.append(replace(step, then=options))
        elif step.then or step.otherwise or step.price:
            then, otherwise, price = map(flattened, (step.then, step.otherwise, step.price))
            flat.append(replace(step, then=then, otherwise=otherwise, price=price))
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
    modal = next((each for each in instructions if isinstance(each, Modal)), Modal(()))
    for steps, extra, condition in zip_longest(choices, modal.extras, modal.conditions):
        targets: list[Selector] = []
        numbered = _with_target_slots(flattened(steps), targets)
        aimed = tuple(with_intent(each, numbered) for each in targets)
        modes.append(Mode(numbered, aimed, extra, condition))
        if sum(each.most if each.most < MOST_TARGETS else 1 for each in targets) > MOST_TARGETS:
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
    counter: str = Counter.PLUS,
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


def paying(*steps: Effect, price: Cost | str = "") -> Cost:
    """A cost with more parts, as effects that the payer must be able to carry out in full.

    They are carried out after the mana is paid, and set `affected` and `kept` for the ability. An X
    in them is chosen as one in the mana is. The engine tests `choose` (with `up_to` it is always
    possible), `choose_total`, `discard`, `mill`, `top_cards`, `lose_life`, removing counters, and
    tapping, untapping, moving, sacrificing or putting counters on particular objects. An effect on
    what has just been chosen is taken as possible, and so is any other kind.
    """
    whole, flat = as_cost(price), flattened(steps)
    has_x = any(isinstance(each, Amount) and each.measure is Measure.X for each in parts_of(flat))
    return replace(whole, steps=whole.steps + flat, has_x=whole.has_x or has_x)


def as_steps(price: Cost) -> tuple[Effect, ...]:
    """All of a cost but its mana, as effects."""
    steps = [effects.tap(this)] * price.tap
    steps += [effects.lose_life(price.life)] * bool(price.life)
    steps += [effects.put_counters(-price.counters, this, price.counter)] * bool(price.counters)
    steps += [effects.discard(price.discard)] * bool(price.discard)
    steps += [effects.discard(0, this)] * price.discard_this
    if price.taps is not None:
        untapped = Noun(replace(price.taps, not_status=price.taps.not_status | terms.TAPPED))
        steps += [effects.choose(untapped, price.tap_count), effects.tap(s.affected)]
    if price.exiles is not None:
        steps += [effects.choose(Noun(price.exiles), price.exile_count), effects.exile(s.affected)]
    if price.sacrifice is not None:
        steps.append(effects.sacrifices(you, Noun(price.sacrifice)))
    steps += [effects.sacrifice()] * price.sacrifice_this + [effects.exile(this)] * price.exile_this
    return flattened((*steps, *price.steps))


def as_cost(price: Cost | str) -> Cost:
    """A cost as it is, or from its short form."""
    return cost(price) if isinstance(price, str) else price


def unless_paid(who: Selector, price: Cost | str, otherwise: Effect) -> Effect:
    """An effect that happens unless a player pays any cost."""
    whole = as_cost(price)
    return replace(effects.pay(who, "", *as_steps(whole), otherwise=otherwise), mana=whole.mana)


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
    From a hand, the card is revealed, and stays there unless the cost or an effect moves it.
    Neither kind can be granted or work once a turn, and Mental Magic and a challenge deck make no
    use of them. EXILE is such a zone too.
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
    if zone not in (terms.HAND, terms.GRAVEYARD, terms.EXILE, terms.FACE_DOWN_ZONE):
        raise ValueError("an ability works from the battlefield, a hand, a graveyard or exile")
    if price.tap or price.sacrifice_this or price.counters or ability.once_a_turn:
        raise ValueError("only a permanent's ability has that cost or limit")
    for mode in ability.modes:
        for fits in (each.filter for each in mode.targets if each.filter):
            if fits.zone == zone and not (fits.other or price.exile_this):
                raise ValueError("a card's ability cannot target the card itself")


def tap_for(*ways: str, number: Number = 1, price: Cost | str = "T") -> Ability:
    """A mana ability with its alternatives: `tap_for("W", "U")`, `tap_for("CC")`.

    Payments use it by themselves if it costs only {T}. Otherwise the payer chooses to.
    """
    yields = tuple(Yield(pack(way), amount(number)) for way in ways)
    return replace(activated(price), yields=yields)


def tap_for_any(kinds: Amount, number: Number = 1, price: Cost | str = "T") -> Ability:
    """A mana ability for one of some kinds that the game decides: `tap_for_any(chosen_colour)`."""
    return replace(activated(price), yields=(Yield(0, amount(number), kinds),))


def with_rider(mana_ability: Ability, *riders: Effect) -> Ability:
    """A mana ability that does more, without targets: `with_rider(tap_for("B"), damage(1, you))`.

    If it is used to pay for a spell, that spell is `that`.
    """
    return replace(mana_ability, modes=(Mode(flattened(riders)),))


def only_for(mana_ability: Ability, what: Noun) -> Ability:
    """Its mana pays only for such spells or abilities.

    An ability has only the type ABILITY, so ask about `source_of(candidate)`.
    """
    return replace(mana_ability, spend_on=what.filter)


def special(ability: Ability) -> Ability:
    """The ability without the stack: a special action, or a trigger that is carried out at once.

    It has no targets and one mode. This also writes a mana ability that `tap_for` cannot, with
    `add_mana` among its effects, which a player then uses before paying.
    """
    if len(ability.modes) > 1 or ability.modes[0].targets:
        raise ValueError("what does not use the stack has no modes or targets")
    return replace(ability, is_special=True)


def loyalty_ability(change: Number, *instructions: Instruction) -> Ability:
    """A planeswalker's ability, which adds loyalty or, if the number is negative, removes it."""
    price = paying(effects.put_counters(change, this, Counter.LOYALTY)) if change else NO_COST
    return replace(
        activated(price, *instructions, as_sorcery=True, once_a_turn=True), name="loyalty"
    )


def equip(price: Cost | str) -> Ability:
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
    while_: Condition | None = None,
    name: str = "",
    batched: bool = False,
    zone: int = terms.BATTLEFIELD,
    once_a_turn: bool = False,
) -> Ability:
    """A triggered ability, on any of some events in `terms`.

    `while_` is checked only on triggering, and `name` must be the event's. If `batched`, events
    that happen at once, with the same player or no player as their second party, trigger it once:
    `affected` is then all their subjects, and `that_much` the total of their amounts, each counting
    at least 1. It may work from the `zone` of a GRAVEYARD, EXILE or a HAND, or on the STACK for the
    casting of `this`. A card that arrives there sees the MOVES and the DISCARDS that bring it,
    and in a hand the DRAWS, as `the_other`.

    The subject and the second party are `this`, `host`, `you` or a description. In the effects
    they are `that` and `the_other`. `if_` is checked both on triggering and on resolution.
    """
    if other is not None and events & _WITHOUT_SECOND_PARTY:
        raise ValueError("a total of damage, or a whole attack, has no second party")
    trigger = Trigger(events, selector(subject), None if other is None else selector(other))
    trigger = replace(trigger, name=name, condition=while_, batched=batched)
    details = {"condition": if_, "zone": zone, "once_a_turn": once_a_turn}
    return ability_of(instructions, trigger=trigger, **details)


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


def ward(price: Cost | str) -> Ability:
    """Counter an opponent's spell or ability that targets this, unless they pay."""
    tax = unless_paid(s.controller_of(s.the_other), price, effects.counter(s.the_other))
    return whenever(this, terms.TARGETED, tax, other=s.cards.of_opponents)


def echo(price: Cost | str) -> Ability:
    """In your first upkeep with this, sacrifice it unless you pay."""
    return whenever(this, terms.ECHOES, unless_paid(you, price, effects.sacrifice()))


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
