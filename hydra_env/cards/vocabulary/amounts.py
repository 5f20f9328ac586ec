"""Numbers that the game works out, and conditions on them."""

from dataclasses import replace

from hydra_env.cards.model import HUGE, Amount, Condition, Measure
from hydra_env.cards.vocabulary.selectors import Selection, opponents, selector, this, you

Number = int | Amount


def amount(number: Number) -> Amount:
    """A plain number as an amount."""
    return Amount(number) if isinstance(number, int) else number


def times(factor: int, number: Amount) -> Amount:
    """A multiple: `times(-1, X)`, `times(2, count(creatures.yours))`."""
    return replace(number, times=factor * number.times, plus=factor * number.plus)


def plus(offset: int, number: Amount) -> Amount:
    """So many more, or fewer: `plus(-4, count(cards.in_hand.yours))`."""
    if number.measure is Measure.ONE:
        return Amount(number.times + offset)
    return replace(number, plus=number.plus + offset)


def _measure(measure: Measure, what: Selection) -> Amount:
    return Amount(1, measure, selector(what))


def count(what: Selection) -> Amount:
    """How many there are."""
    return _measure(Measure.COUNT, what)


def power_of(what: Selection) -> Amount:
    """Their power, as last known."""
    return _measure(Measure.POWER, what)


def toughness_of(what: Selection) -> Amount:
    """Their toughness, as last known."""
    return _measure(Measure.TOUGHNESS, what)


def mana_value_of(what: Selection) -> Amount:
    """Their mana value."""
    return _measure(Measure.MANA_VALUE, what)


def life_of(who: Selection) -> Amount:
    """Their life total."""
    return _measure(Measure.LIFE, who)


def greatest(number: Amount) -> Amount:
    """The greatest instead of the total, or 0 among none: `greatest(power_of(creatures.yours))`.

    For power, toughness, mana value and life. Any factor or offset applies afterwards.
    """
    if number.measure not in (Measure.POWER, Measure.TOUGHNESS, Measure.MANA_VALUE, Measure.LIFE):
        raise ValueError("only power, toughness, mana value and life have a greatest")
    return replace(number, greatest=True)


def card_types_among(what: Selection) -> Amount:
    """How many different card types they have."""
    return _measure(Measure.CARD_TYPES, what)


def basic_land_types_among(what: Selection) -> Amount:
    """How many different basic land types they have."""
    return _measure(Measure.BASIC_LAND_TYPES, what)


def auras_on(what: Selection) -> Amount:
    """How many Auras are attached to them, as last known."""
    return _measure(Measure.AURAS, what)


def equipment_on(what: Selection) -> Amount:
    """How many Equipment are attached to them, as last known."""
    return _measure(Measure.EQUIPMENT, what)


def attackers_declared(who: Selection = you) -> Amount:
    """How many creatures these players have attacked with this turn."""
    return _measure(Measure.ATTACKERS, who)


def at_least(least: int, number: Amount) -> Condition:
    """The amount is this much or more."""
    return Condition(number, least, HUGE)


def at_most(most: int, number: Amount) -> Condition:
    """The amount is this much or less."""
    return Condition(number, -HUGE, most)


def there_is(what: Selection) -> Condition:
    """At least one: `there_is(lands.of_type("Swamp").yours)`."""
    return at_least(1, count(what))


def there_is_no(what: Selection) -> Condition:
    """Not one."""
    return at_most(0, count(what))


X = Amount(1, Measure.X)
that_much = Amount(1, Measure.THAT_MUCH)  # the event's amount, or the last damage or life lost
plus_counters = _measure(Measure.PLUS_COUNTERS, this)
minus_counters = _measure(Measure.MINUS_COUNTERS, this)
charge_counters = _measure(Measure.CHARGE_COUNTERS, this)

kicked = at_least(1, Amount(1, Measure.KICKED))
morbid = at_least(1, Amount(1, Measure.CREATURES_DIED))
your_turn = at_least(1, _measure(Measure.IS_ACTIVE, you))
opponent_was_damaged = at_least(1, _measure(Measure.DAMAGE_TAKEN, opponents))
you_attacked = at_least(1, attackers_declared())  # this turn
