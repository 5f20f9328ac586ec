"""What a card says about being cast, and about the decks that it may be in."""

from dataclasses import replace
from itertools import combinations

from hydra_env.cards import terms
from hydra_env.cards.mana import joined, mana
from hydra_env.cards.model import (
    NO_COST,
    Amount,
    Condition,
    Cost,
    Effect,
    Measure,
    Static,
)
from hydra_env.cards.oracle.assembling import has_x, target_slots
from hydra_env.cards.oracle.context import Context, require
from hydra_env.cards.oracle.finishing import Finishing
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.paying import CONTROLLED, whole_cost
from hydra_env.cards.oracle.rules.abilities.limits import Limits
from hydra_env.cards.oracle.rules.instructions.modes import combined
from hydra_env.cards.oracle.rules.phrases.amounts import for_each
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.parts import parts_of
from hydra_env.cards.vocabulary import casting, rule_changes, statics
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import Modal, as_steps, choose_one
from hydra_env.cards.vocabulary.amounts import at_least, your_turn
from hydra_env.cards.vocabulary.arithmetic import any_holds, not_
from hydra_env.cards.vocabulary.casting import CastingOption
from hydra_env.cards.vocabulary.facts import happened, is_noted
from hydra_env.cards.vocabulary.kinds import OPTIONAL_COST, EitherCost, Line
from hydra_env.cards.vocabulary.mechanics.spells import copied_for_each

_ALTERNATIVE, _OWN = "alternative cost", "its own ability"  # the names of ways
G.means("casting line", {"~ can't be countered .": [terms.UNCOUNTERABLE]})
G.same("casting line", "<additional costs>", "<discount> .")
G.add("casting line", "<casting option> .", lambda option: [option])


def _known(condition: Condition | None) -> Condition | None:
    """A condition that is asked before the spell has targets or an X."""
    require(not target_slots(condition) and not has_x(condition), "that is not yet known")
    return condition


def _wherever(static: Static, condition: Condition | None = None) -> CastingOption:
    return casting.anywhere(replace(static, condition=_known(condition)))


# Additional costs


def _of_spell(context: Context, parts: list[Cost], *, keeps: bool = False) -> Cost:
    price = whole_cost(parts, range(context.slots + 1) if keeps else ())
    is_own = price.tap or price.counters or price.sacrifice_this or price.exile_this
    require(not is_own and context.zone == terms.BATTLEFIELD, "a spell cannot cost that")
    return price


G.means("additionally", {"as an additional cost to cast ~ ,": None})


@G.rule("additional costs", "<additionally> <cost parts> .")
def _additional(context: Context, _: None, parts: list[Cost]) -> list[Line]:
    price = _of_spell(context, parts, keeps=True)
    return [EitherCost((price,)) if price.mana.text else casting.additional_cost(price)]


@G.rule("additional costs", "<additionally> you may <cost parts> .")
def _optional(context: Context, _: None, parts: list[Cost]) -> list[Line]:
    context.sacrificed = None
    return [casting.extra(OPTIONAL_COST, _of_spell(context, parts, keeps=True))]


@G.rule(
    "additional costs",
    "<additionally> you may <cost parts> . when you do , copy ~ for each <each> .",
)
def _copied_for_each(context: Context, _: None, parts: list[Cost], each: Amount) -> list[Line]:
    context.sacrificed, context.done = None, []
    return copied_for_each(_of_spell(context, parts, keeps=True), each)


@G.rule("clause", "you controlled (a|an) <SUBTYPE> as you cast ~")
def _controlled(context: Context, subtype: str) -> Condition:
    require(not context.is_granted, "only its own casting is known")
    context.links.add(CONTROLLED + subtype)
    return is_noted(CONTROLLED + subtype)


@G.rule("clause", "you revealed (a|an) <SUBTYPE> card or controlled (a|an) <SUBTYPE> as you cast ~")
def _revealed_or_controlled(context: Context, _: str, subtype: str) -> Condition:
    return any_holds(_was_paid(context), _controlled(context, subtype))


G.chain("other costs", "[,] or <cost part>")
G.chain("other costs", ", <cost part> <other costs>")


@G.rule("additional costs", "<additionally> <cost part> <other costs> .")
def _either(context: Context, _: None, first: Cost, others: list[Cost]) -> list[Line]:
    context.sacrificed, context.done = None, []
    return [EitherCost(tuple(_of_spell(context, [each]) for each in (first, *others)))]


@G.rule(
    "clause",
    "(~ 's|its) additional cost was paid",
    "evidence was collected",
    "(a|an) <SUBTYPE> was beheld",
    fallback=True,
)
def _was_paid(context: Context, *_: object) -> Condition:
    require(not context.is_granted, "only its own costs are known")
    context.links.add(OPTIONAL_COST)
    return is_noted(OPTIONAL_COST)


# Other ways


@G.rule("other price", "<cost parts> rather than pay ~ 's mana cost")
def _rather_than(context: Context, parts: list[Cost]) -> Cost:
    return _of_spell(context, parts)


G.means("other price", {"cast ~ without paying its mana cost": NO_COST})


def _alternative(condition: Condition | None, price: Cost) -> CastingOption:
    return casting.way(_ALTERNATIVE, price, condition=_known(condition))


G.add("casting option", "[if <condition> ,] you may <other price>", _alternative)
G.add("casting option", "you may <other price> if <condition>", lambda p, c: _alternative(c, p))


@G.rule(
    "casting option", "[if <condition> ,] rather than pay ~ 's mana cost , you may <cost parts>"
)
def _rather_than_first(
    context: Context, condition: Condition | None, parts: list[Cost]
) -> CastingOption:
    return _alternative(condition, _rather_than(context, parts))


G.add("clause", "the <PRICE> cost was paid", lambda _: is_noted(_ALTERNATIVE), fallback=True)

_COUNTERED = happened(s.creatures.spells.yours, terms.PERFORMS, s.opponents, name="countered")
G.add(
    "clause",
    "a creature spell you cast this turn was countered by a spell or ability"
    " an opponent controlled",
    lambda: at_least(1, _COUNTERED),
    fallback=True,
)


G.means("casting zone", {"your graveyard": terms.GRAVEYARD, "exile": terms.EXILE})


def _from_zone(
    zone: int, condition: Condition | None = None, steps: tuple[Effect, ...] = ()
) -> CastingOption:
    return casting.way(_OWN, zone=zone, condition=_known(condition), steps=steps)


G.add(
    "casting option", "you may cast ~ from <casting zone> [(if|as long as) <condition>]", _from_zone
)
G.add(
    "casting option",
    "(if|as long as) <condition> , you may cast ~ from <casting zone>",
    lambda condition, zone: _from_zone(zone, condition),
)


@G.rule(
    "casting option",
    "you may cast ~ from <casting zone> by <paying> in addition to paying its other costs",
)
def _from_zone_for_more(context: Context, zone: int, parts: list[Cost]) -> CastingOption:
    price = _of_spell(context, parts)
    require(not price.mana.text and not price.has_x, "a way cannot add that")
    return _from_zone(zone, steps=as_steps(price))


@G.rule(
    "casting option",
    "you may cast ~ from <casting zone> by <paying> rather than paying its mana cost",
)
def _from_zone_instead(context: Context, zone: int, parts: list[Cost]) -> CastingOption:
    return casting.way(_OWN, _of_spell(context, parts), zone=zone)


@G.rule(
    "casting option", "you may cast ~ as though it had flash if you pay <PRICE> more to cast it"
)
def _flash_for_more(context: Context, more: str) -> CastingOption:
    return casting.way("flash", Cost(joined(context.card.cost, mana(more))), flash=True)


@G.rule(
    "casting option",
    "you may cast ~ as though it had flash if <condition>",
    "(if|as long as) <condition> , you may cast ~ as though it had flash",
    "~ has flash as long as <condition>",
)
def _flash_if(_: Context, condition: Condition) -> CastingOption:
    amounts = [part for part in parts_of(condition) if isinstance(part, Amount)]
    is_paid = any(each.measure is Measure.NOTE and each.of in (None, s.this) for each in amounts)
    require(not is_paid, "that is not known until it is being cast")
    return _wherever(rule_changes.has_flash(s.this), condition)


# More modes


@G.rule(
    "instructions",
    "choose one . if <condition> [as you cast ~] , you may choose (both|two) instead . <modes>",
    fallback=True,
)
def _more_modes(context: Context, condition: Condition, modes: list[Effect]) -> Modal:
    pairs = [combined(context, way) for way in combinations(modes, 2)]
    conditions = (*[None] * len(modes), *[_known(condition)] * len(pairs))
    return replace(choose_one(*modes, *pairs), conditions=conditions)


G.means("other choice", {"both": (2,), "any number": (1, 2, 3)})


@G.rule(
    "instructions",
    "choose one . if <condition> , choose <other choice> instead . <modes>",
    fallback=True,
)
def _other_modes(
    context: Context, condition: Condition, counts: tuple[int, ...], modes: list[Effect]
) -> Modal:
    require(len(modes) == counts[-1], "it has too many modes")
    others = [combined(context, way) for count in counts for way in combinations(modes, count)]
    conditions = (*[not_(condition)] * len(modes), *[_known(condition)] * len(others))
    return replace(choose_one(*modes, *others), conditions=conditions)


G.add("spell's line", "<x limit>", lambda limit: [Finishing(keyword="x", amend=limit.on_spell)])


# Restrictions

_BARRED = rule_changes.cant_play(s.this)


@G.rule("casting option", "cast ~ <only>")
def _cast_only(_: Context, limits: Limits) -> CastingOption:
    require(
        limits.conditions and limits == Limits(limits.conditions), "only an ability has that limit"
    )
    assert limits.condition is not None
    return _wherever(_BARRED, not_(limits.condition))


G.add(
    "casting option", "you can't cast ~ unless <condition>", lambda c: _wherever(_BARRED, not_(c))
)
G.add("casting option", "you can't cast ~ if <condition>", lambda c: _wherever(_BARRED, c))


# Discounts and surcharges


def _discount(generic: int, each: Amount | None, condition: Condition | None) -> list[Line]:
    return [casting.costs_less(for_each(Amount(generic), each), if_=condition)]


G.add("discount", "~ costs <GENERIC> less to cast [for each <each>] [if <condition>]", _discount)
G.add(
    "discount",
    "(if|as long as) <condition> , ~ costs <GENERIC> less to cast",
    lambda condition, generic: _discount(generic, None, condition),
)
for _pattern in (
    "~ costs <GENERIC> less to cast during your turn",
    "during your turn, ~ costs <GENERIC> less to cast",
):
    G.add("discount", _pattern, lambda generic: _discount(generic, None, your_turn))
G.add(
    "discount",
    "~ costs {X} less to cast, where x is <amount>",
    lambda amount: [casting.costs_less(amount)],
)


@G.rule("casting option", "~ costs <GENERIC> less to cast if it targets <one>")
def _aimed(_: Context, generic: int, noun: NounPhrase) -> CastingOption:
    wanted = noun.filter if noun.kind == "card" and noun.of is None else noun.alone()
    if noun.kind == "card" and not noun.is_placed:
        wanted = replace(wanted, zone=terms.GRAVEYARD)
    return _wherever(statics.costs_less_if_aimed(s.this, generic, s.Noun(wanted)))


G.add(
    "casting option",
    "~ costs <PRICE> more to cast for each target beyond the first",
    lambda price: _wherever(rule_changes.costs_per_target(price)),
)


# Decks

G.means(
    "casting option",
    {
        "~ can be your commander": casting.deck_rule("can be your commander"),
        "a deck can have any number of cards named ~": casting.deck_rule("any number"),
    },
)
G.add(
    "casting option",
    "a deck can have up to <COUNT> cards named ~",
    lambda most: casting.deck_rule(f"up to {most}"),
)
