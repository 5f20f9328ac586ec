"""Static abilities. Their subject is `this`, `host`, `you` or a description."""

from hydra_env.cards import terms
from hydra_env.cards.model import Change, Condition, Counter, Static
from hydra_env.cards.vocabulary.amounts import Number, amount, opponent_was_damaged
from hydra_env.cards.vocabulary.changes import Changes, combined
from hydra_env.cards.vocabulary.selectors import Noun, Selection, selector, this, you


def static(who: Selection, *changes: Changes, as_long_as: Condition | None = None) -> Static:
    """Permanents are changed: `static(host, gets(1, 2), FLYING)`.

    In its numbers, `candidate` is each of the permanents.
    """
    return Static(terms.CHANGES, selector(who), combined(changes), condition=as_long_as)


def stats_equal(power: Number, toughness: Number) -> Static:
    """A printed */*. Give the card 0 for each star."""
    change = Change(base_power=amount(power), base_toughness=amount(toughness), defines=True)
    return Static(terms.CHANGES, this, change)


def costs_more(spells: Selection, generic: Number) -> Static:
    """Spells cost more generic mana to cast, or less if the number is negative."""
    return Static(terms.COSTS_MORE, selector(spells), amount=amount(generic))


def costs_less_if_aimed(spells: Selection, generic: int, at: Noun) -> Static:
    """Spells cost less generic mana to cast if one of their targets fits."""
    return Static(terms.AIMED_DISCOUNT, selector(spells), filter=at.filter, amount=amount(generic))


def attackers_pay(generic: Number, whom: Selection = you) -> Static:
    """Creatures can't attack you, or these, unless their controller pays for each."""
    return Static(terms.ATTACK_TAX, selector(whom), amount=amount(generic))


def searchers_pay(generic: int, who: Selection) -> Static:
    """These players can't search libraries, unless they have paid earlier in the turn."""
    return Static(terms.SEARCH_TAX, selector(who), amount=amount(generic))


def extra_starting_life(number: int) -> Static:
    """You start with more life. This is for a card that is in play as the game begins."""
    return Static(terms.STARTING_LIFE, you, amount=amount(number))


def extra_starting_cards(number: int) -> Static:
    """You start with more cards. This too is for a card that is in play from the start."""
    return Static(terms.STARTING_HAND, you, amount=amount(number))


def larger_hand(number: int) -> Static:
    """Your maximum hand size is increased."""
    return Static(terms.HAND_LIMIT, you, amount=amount(number))


def extra_lands(number: int = 1, who: Selection = you) -> Static:
    """Players may play additional lands on each of their turns."""
    return Static(terms.EXTRA_LANDS, selector(who), amount=amount(number))


def unblockable_by(blockers: Noun, who: Selection = this) -> Static:
    """Can't be blocked by creatures that fit."""
    return Static(terms.UNBLOCKABLE_BY, selector(who), filter=blockers.filter)


def protection_from(sources: Noun, who: Selection = this) -> Static:
    """Protection from anything but a colour, for which there are keywords."""
    return Static(terms.PROTECTION_FROM, selector(who), filter=sources.filter)


def attacks_only_if_defender_has(noun: Noun) -> Static:
    """Can't attack unless the defending player controls one."""
    return Static(terms.ATTACKS_ONLY, this, filter=noun.filter)


def enters_tapped(who: Selection = this, *, if_: Condition | None = None) -> Static:
    """Enters tapped. The condition does not count the permanents that are entering."""
    return Static(terms.ENTERS_TAPPED, selector(who), condition=if_)


def enters_with(
    number: Number, kind: str = Counter.PLUS, *, if_: Condition | None = None, who: Selection = this
) -> Static:
    """Enters with counters. For others, the number and the condition are the source's."""
    return Static(
        terms.ENTERS_WITH, selector(who), amount=amount(number), counter=kind, condition=if_
    )


def bloodthirst(number: int) -> Static:
    """Bloodthirst."""
    return enters_with(number, if_=opponent_was_damaged)


no_maximum_hand_size = Static(terms.NO_HAND_LIMIT, you)
you_have_hexproof = Static(terms.PLAYER_HEXPROOF, you)
