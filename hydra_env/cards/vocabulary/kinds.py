"""The kinds of card. Each takes a name, a mana cost, and then whatever the card says."""

from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.mana import kinds_of, mana
from hydra_env.cards.model import (
    Ability,
    Card,
    Cost,
    Counter,
    Effect,
    Measure,
    Mode,
    Scope,
    Static,
)
from hydra_env.cards.text import text_of
from hydra_env.cards.vocabulary import casting
from hydra_env.cards.vocabulary.abilities import (
    Instruction,
    Modal,
    ability_of,
    as_steps,
    flattened,
    tap_for,
)
from hydra_env.cards.vocabulary.amounts import Number
from hydra_env.cards.vocabulary.casting import CastingOption
from hydra_env.cards.vocabulary.intent import intent_of_aura
from hydra_env.cards.vocabulary.selectors import Noun, target
from hydra_env.cards.vocabulary.statics import (
    enters_with,
    extra_starting_cards,
    extra_starting_life,
    larger_hand,
)
from hydra_env.core.actions import MODES

# The notation has always had these here, beside the kinds of card.
kicker, flashback, additional_cost = casting.kicker, casting.flashback, casting.additional_cost
costs_less, affinity = casting.costs_less, casting.affinity

Line = int | Ability | Static | Instruction | CastingOption  # an int is a mask of keywords


def _check_discounts(card: Card) -> None:
    """A discount must be the same before the card is on the stack as after."""
    zones = [terms.HAND, terms.STACK, *(each.zone for each in card.ways)]
    scopes = (Scope.EACH, Scope.YOU, Scope.ACTIVE)
    for each in card.discounts:
        for number in (each.amount, *([each.condition.amount] if each.condition else [])):
            is_steady = number.measure not in (Measure.X, Measure.KICKED, Measure.THAT_MUCH)
            what = number.of
            while what is not None and is_steady:
                is_steady = what.scope in scopes and not (what.filter and what.filter.zone in zones)
                what = what.of
            if not is_steady:
                raise ValueError(f"{card.name}: its discount changes while it is being cast")


def card(name: str, price: str, types: int, subtypes: str, *lines: Line) -> Card:
    """A card of any types, without stats."""
    instructions = tuple(line for line in lines if isinstance(line, Effect | Modal))
    every = [line for line in lines if isinstance(line, Ability)]
    abilities = tuple(each for each in every if each.zone == terms.BATTLEFIELD)
    off_battlefield = tuple(each for each in every if each.zone != terms.BATTLEFIELD)
    statics = tuple(line for line in lines if isinstance(line, Static))
    if instructions if types & (terms.PERMANENT | terms.VANGUARD) else abilities or statics:
        raise ValueError(f"{name}: only permanents have abilities, and only other cards effects")
    text = text_of(abilities, statics)
    most = max(len(text.activated), len(off_battlefield))
    limited = [each for each in text.activated if each.once_a_turn]
    if most >= MODES or (len(limited) > 1 and {each.name for each in limited} != {"loyalty"}):
        raise ValueError(f"{name}: too many activated abilities, or two that work once a turn")
    cost = Cost(mana(price))
    keywords = 0
    for line in lines:
        if isinstance(line, int) and line & terms.FLANKING:
            raise ValueError(f"{name}: give it the ability `flanking`, not the keyword")
        keywords |= line if isinstance(line, int) else getattr(line, "keyword", 0)
    spell, words = ability_of(instructions, cost=cost), tuple(subtypes.split())
    made = Card(name, types, spell, words, cost.mana.colours)
    made = replace(made, keywords=keywords, text=text, off_battlefield=off_battlefield)
    for option in (line for line in lines if isinstance(line, CastingOption)):
        made = _with_casting(made, option)
    _check_discounts(made)
    return made


def _with_casting(card: Card, option: CastingOption) -> Card:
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
    made = card(name, price, terms.ENCHANTMENT, "Aura", *lines)
    mode = Mode(targets=(replace(target(enchant), slot=0, intent=intent_of_aura(made.text)),))
    return replace(made, enchant=enchant.filter, spell=replace(made.spell, modes=(mode,)))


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
    innate = [
        letter
        for letter, kind in zip("WUBRG", terms.BASIC_LAND_TYPES, strict=True)
        if kind in subtypes.split()
    ]
    abilities = (tap_for(*innate),) if innate else ()
    return card(name, "", terms.LAND | also, subtypes, *abilities, *lines)
