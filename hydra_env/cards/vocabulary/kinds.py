"""The kinds of card. Each takes a name, a mana cost, and then whatever the card says."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from hydra_env.cards import terms
from hydra_env.cards.mana import joined, kinds_of, mana
from hydra_env.cards.model import (
    Ability,
    Amount,
    Card,
    Condition,
    Cost,
    Counter,
    Effect,
    Filter,
    Measure,
    Scope,
    Selector,
    Static,
    Whose,
)
from hydra_env.cards.parts import parts_of
from hydra_env.cards.text import text_of
from hydra_env.cards.vocabulary import casting
from hydra_env.cards.vocabulary.abilities import (
    Instruction,
    Modal,
    ability_of,
    as_steps,
    flattened,
    special,
    tap_for,
    whenever,
)
from hydra_env.cards.vocabulary.amounts import Number, at_least, plus
from hydra_env.cards.vocabulary.arithmetic import all_hold
from hydra_env.cards.vocabulary.casting import CastingOption
from hydra_env.cards.vocabulary.effects.zones import to_graveyard
from hydra_env.cards.vocabulary.facts import having_ability
from hydra_env.cards.vocabulary.intent import intent_of_aura
from hydra_env.cards.vocabulary.selectors import Noun, permanents, target, this
from hydra_env.cards.vocabulary.statics import (
    enters_with,
    extra_starting_cards,
    extra_starting_life,
    larger_hand,
    static,
)
from hydra_env.core.actions import MODES

# The notation has always had these here, beside the kinds of card.
kicker, flashback, additional_cost = casting.kicker, casting.flashback, casting.additional_cost
costs_less, affinity = casting.costs_less, casting.affinity

OPTIONAL_COST = "additional cost"  # the name of an `extra` that has no keyword
TRANSFORMED_WAYS = ("disturb", "more than meets the eye")  # their face is the card's other one


@dataclass(frozen=True)
class EitherCost:
    """An additional cost to cast, which is one of these."""

    options: tuple[Cost, ...]


# An int is a mask of keywords.
Line = int | Ability | Static | Instruction | CastingOption | EitherCost

_UNSTEADY = (Measure.X, Measure.KICKED, Measure.THAT_MUCH)
_PAST = (
    Measure.HAPPENED,
    Measure.HAPPENED_TOTAL,
    Measure.HAPPENED_LAST_TURN,
    Measure.HAPPENED_THIS_COMBAT,
)


def _is_steady(discount: Static, zones: list[int]) -> bool:
    """Whether it is the same before the card has left one of these zones for the stack as after."""
    numbers = [each for each in parts_of(discount) if isinstance(each, Amount)]
    present = [each.of for each in numbers if each.measure not in _PAST]
    own_notes = [
        each for each in numbers if each.measure is Measure.NOTE and each.of in (None, this)
    ]
    is_settled = not own_notes and not any(each.measure in _UNSTEADY for each in numbers)
    return is_settled and not any(
        each.scope in (Scope.TARGET, Scope.EARLIER_TARGET, Scope.AFFECTED)
        or (each.scope is Scope.EACH and each.filter and _could_count(each.filter, zones))
        for each in parts_of(present)
        if isinstance(each, Selector)
    )


def _could_count(wanted: Filter, zones: list[int]) -> bool:
    return wanted.zone in zones and not wanted.other and wanted.whose is not Whose.OPPONENT


def card(name: str, price: str, types: int, subtypes: str, *lines: Line) -> Card:
    """A card of any types, without stats."""
    cost = Cost(mana(price))
    instructions = tuple(line for line in lines if isinstance(line, Effect | Modal))
    if instructions and types & (terms.PERMANENT | terms.VANGUARD):
        raise ValueError(f"{name}: only permanents have abilities, and only other cards effects")
    spell = ability_of(instructions, cost=cost)
    return with_lines(
        Card(name, types, spell, tuple(re.findall(r"Time Lord|\S+", subtypes)), cost.mana.colours),
        *lines,
    )


def with_spell(blank: Card, spell: Ability) -> Card:
    """An instant or a sorcery with these instructions."""
    return replace(blank, spell=replace(spell, cost=blank.spell.cost))


def with_lines(blank: Card, *lines: Line) -> Card:
    """A card that has no abilities yet, with these."""
    name = blank.name
    every = [line for line in lines if isinstance(line, Ability)]
    abilities = tuple(each for each in every if each.zone == terms.BATTLEFIELD)
    off_battlefield = tuple(each for each in every if each.zone != terms.BATTLEFIELD)
    statics = tuple(line for line in lines if isinstance(line, Static))
    if (abilities or statics) and not blank.types & (terms.PERMANENT | terms.VANGUARD):
        raise ValueError(f"{name}: only permanents have abilities, and only other cards effects")
    text = text_of(abilities, statics)
    most = max(len(text.activated), len(off_battlefield))
    limited = [each for each in text.activated if each.once_a_turn]
    if most >= MODES or (len(limited) > 1 and {each.name for each in limited} != {"loyalty"}):
        raise ValueError(f"{name}: too many activated abilities, or two that work once a turn")
    keywords = 0
    for line in lines:
        if isinstance(line, int) and line & terms.FLANKING:
            raise ValueError(f"{name}: give it the ability `flanking`, not the keyword")
        keywords |= line if isinstance(line, int) else 0
    for ability in every:
        keywords |= ability.keyword
    made = replace(blank, keywords=keywords, text=text, off_battlefield=off_battlefield)
    for line in lines:
        if isinstance(line, CastingOption):
            made = with_option(made, line)
        elif isinstance(line, EitherCost):
            made = _with_either_cost(made, line.options)
    zones = [terms.HAND, terms.STACK, *(each.zone for each in made.ways)]
    if not all(_is_steady(each, zones) for each in made.discounts):
        raise ValueError(f"{name}: its discount changes while it is being cast")
    return made


def with_option(card: Card, option: CastingOption) -> Card:
    """The card with one more line about casting it."""
    if option.additional is not None:
        if option.additional.discard_this or card.spell.cost != Cost(card.cost):
            raise ValueError(
                f"{card.name}: a spell has one additional cost, and cannot discard itself"
            )
        price = option.additional
        if price.taps is not None:
            price = Cost(steps=as_steps(price), has_x=price.has_x)
        card = replace(card, spell=replace(card.spell, cost=replace(price, mana=card.cost)))
    if option.afterwards is not None:
        last = flattened((option.afterwards,))
        modes = tuple(replace(each, effects=each.effects + last) for each in card.spell.modes)
        card = replace(card, spell=replace(card.spell, modes=modes))
    return replace(
        card,
        ways=(*card.ways, *filter(None, [option.way])),
        extras=(*card.extras, *filter(None, [option.extra])),
        discounts=(*card.discounts, *filter(None, [option.discount])),
        anywhere=(*card.anywhere, *filter(None, [option.anywhere])),
        deck_rules=(*card.deck_rules, *filter(None, [option.deck_rule])),
    )


def _with_either_cost(card: Card, options: tuple[Cost, ...]) -> Card:
    """Each mode becomes one for each of the costs."""
    if any(mode.extra for mode in card.spell.modes):
        raise ValueError(f"{card.name}: its modes have costs already")
    extras = [casting.extra(OPTIONAL_COST, each).extra for each in options]
    modes = tuple(replace(mode, extra=extra) for mode in card.spell.modes for extra in extras)
    return replace(card, spell=replace(card.spell, modes=modes))


def both_costs(first: Cost, second: Cost) -> Cost:
    """Two costs as one, of mana and steps. The second may be the first again."""
    total = joined(first.mana, second.mana)
    steps, more = as_steps(first), as_steps(second)
    if steps and more:
        if [replace(steps[0], amount=more[0].amount), *steps[1:]] != list(more):
            raise ValueError("its costs cannot be added up")
        number = plus(more[0].amount.times, steps[0].amount)
        steps, more = (replace(steps[0], amount=number), *steps[1:]), ()
    return Cost(total, steps=steps + more)


def only_while(condition: Condition, lines: Sequence[Line]) -> list[Line]:
    """Lines that a permanent has only as long as a condition holds."""

    def joint(own: Condition | None) -> Condition:
        return condition if own is None else all_hold(condition, own)

    found: list[Line] = []
    for line in lines:
        if isinstance(line, int):
            found.append(static(this, line, as_long_as=condition))
        elif isinstance(line, Static):
            found.append(replace(line, condition=joint(line.condition)))
        elif not isinstance(line, Ability):
            raise ValueError("only a permanent's abilities can come and go")
        elif line.keyword or (
            line.name and line.trigger
        ):  # other cards may ask whether it has this
            found.append(static(this, line, as_long_as=condition))
        elif line.trigger is not None:
            trigger = replace(line.trigger, condition=joint(line.trigger.condition))
            found.append(replace(line, trigger=trigger))
        else:
            found.append(replace(line, condition=joint(line.condition)))
    return found


def creature(
    name: str, price: str, subtypes: str, power: int, toughness: int, *lines: Line, also: int = 0
) -> Card:
    """A creature. `also` adds types: `ARTIFACT`, `LEGENDARY`."""
    made = card(name, price, terms.CREATURE | also, subtypes, *lines)
    return replace(made, power=power, toughness=toughness)


def token(
    colours: str, subtypes: str, power: int, toughness: int, *lines: Line, also: int = 0
) -> Card:
    """A creature token, named after its types: `token("W", "Spirit", 1, 1, FLYING)`."""
    made = creature(subtypes, "", subtypes, power, toughness, *lines, also=terms.TOKEN | also)
    return replace(made, colours=kinds_of(colours))


def instant(name: str, price: str, *lines: Line) -> Card:
    """An instant."""
    return card(name, price, terms.INSTANT, "", *lines)


def sorcery(name: str, price: str, *lines: Line) -> Card:
    """A sorcery."""
    return card(name, price, terms.SORCERY, "", *lines)


def enchantment(name: str, price: str, *lines: Line, also: int = 0) -> Card:
    """An enchantment that is not an Aura."""
    return card(name, price, terms.ENCHANTMENT | also, "", *lines)


def aura(name: str, price: str, enchant: Noun, *lines: Line) -> Card:
    """An Aura for a permanent or a player, which its abilities call `host`."""
    return enchanting(card(name, price, terms.ENCHANTMENT, "Aura", *lines), enchant)


def enchanting(made: Card, enchant: Noun) -> Card:
    """The card as an Aura, whose spell targets what it will enchant."""
    aim = replace(target(enchant), slot=0, intent=intent_of_aura(made.text))
    modes = tuple(replace(mode, targets=(aim,)) for mode in made.spell.modes)
    return replace(made, enchant=enchant.filter, spell=replace(made.spell, modes=modes))


def artifact(name: str, price: str, *lines: Line, also: int = 0) -> Card:
    """An artifact that is neither a creature nor an Equipment."""
    return card(name, price, terms.ARTIFACT | also, "", *lines)


def equipment(name: str, price: str, *lines: Line, also: int = 0) -> Card:
    """An Equipment. Its abilities call the equipped creature `host`; one of them is `equip`."""
    return card(name, price, terms.ARTIFACT | also, "Equipment", *lines)


def planeswalker(name: str, price: str, subtypes: str, loyalty: Number, *lines: Line) -> Card:
    """A legendary planeswalker. `loyalty_ability` writes its abilities."""
    types, starts = terms.LEGENDARY | terms.PLANESWALKER, enters_with(loyalty, Counter.LOYALTY)
    return card(name, price, types, subtypes, starts, *lines)


def emblem(name: str, *lines: Line) -> Card:
    """What `get_emblem` gives: static, triggered or activated abilities that no effect removes."""
    return card(name, "", terms.EMBLEM, "", *lines)


def hero(name: str, *lines: Line) -> Card:
    """A Hero card, which is on the battlefield from the start of a challenge game."""
    return card(name, "", terms.HERO, "", *lines)


def vanguard(name: str, hand: int, life: int, *lines: Line) -> Card:
    """A Vanguard, with its modifiers to hand size and starting life."""
    modifiers = [extra_starting_cards(hand), larger_hand(hand)] * bool(hand)
    modifiers += [extra_starting_life(life)] * bool(life)
    return card(name, "", terms.VANGUARD, "", *modifiers, *lines)


def land(name: str, *lines: Line, subtypes: str = "", also: int = 0) -> Card:
    """A land. Basic land types bring their mana abilities."""
    return card(name, "", terms.LAND | also, subtypes, *land_abilities(subtypes.split()), *lines)


def land_abilities(subtypes: Sequence[str]) -> list[Ability]:
    """The mana ability that comes with basic land types."""
    pairs = zip("WUBRG", terms.BASIC_LAND_TYPES, strict=True)
    innate = [letter for letter, kind in pairs if kind in subtypes]
    return [tap_for(*innate)] if innate else []


_WORLDS = permanents.other.where(at_least(1, having_ability("world")))
world_rule = replace(special(whenever(_WORLDS, terms.ENTERS, to_graveyard(this))), name="world")
"""What the supertype World means: the permanent gives way to a newer one (rule 704.5k)."""
