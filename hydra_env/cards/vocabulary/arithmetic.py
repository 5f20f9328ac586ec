"""Amounts and conditions that are made of others."""

from hydra_env.cards.model import HUGE, Amount, Condition, Measure
from hydra_env.cards.vocabulary.amounts import Number, amount, at_least, at_most, plus, times
from hydra_env.cards.vocabulary.selectors import Selection, selector


def sum_of(*parts: Number) -> Amount:
    """These added up."""
    return Amount(1, Measure.SUM, parts=tuple(map(amount, parts)))


def difference(first: Number, second: Number) -> Amount:
    """The first less the second, which may be negative. Effects take that as 0."""
    return sum_of(first, times(-1, amount(second)))


def product_of(first: Number, second: Number) -> Amount:
    """One times the other."""
    return Amount(1, Measure.PRODUCT, parts=(amount(first), amount(second)))


def part_of(number: Amount, divisor: int = 2, *, up: bool = False) -> Amount:
    """A half, or another part, rounded down or up."""
    whole = plus(divisor - 1, number) if up else number
    return Amount(1, Measure.QUOTIENT, parts=(whole, Amount(divisor)))


def parity_of(number: Amount) -> Amount:
    """1 if it is odd and 0 if it is even, even if it is a negative power."""
    return difference(number, times(2, part_of(sum_of(number))))


def larger_of(*parts: Number) -> Amount:
    """The greatest of these."""
    return Amount(1, Measure.MAXIMUM, parts=tuple(map(amount, parts)))


def smaller_of(*parts: Number) -> Amount:
    """The least of these."""
    return times(-1, larger_of(*(times(-1, amount(each)) for each in parts)))


def one_if(condition: Condition) -> Amount:
    """1 while the condition holds, and otherwise 0."""
    return Amount(1, Measure.HOLDS, condition=condition)


def over(what: Selection, number: Amount, *, most: bool = False) -> Amount:
    """The total of an amount with each of these as the `candidate`, or the most. 0 for none."""
    return Amount(1, Measure.OVER, selector(what), greatest=most, parts=(number,))


def exceeds(first: Number, second: Number, by: int = 1) -> Condition:
    """The first is greater than the second. With `by=0`, it is at least as great."""
    return at_least(by, difference(first, second))


def equals(first: Number, second: Number) -> Condition:
    """The two are the same."""
    return Condition(difference(first, second), 0, 0)


def all_hold(*conditions: Condition) -> Condition:
    """Each of these holds."""
    return at_least(len(conditions), sum_of(*map(one_if, conditions)))


def any_holds(*conditions: Condition) -> Condition:
    """One or more of these holds."""
    return at_least(1, sum_of(*map(one_if, conditions)))


def not_(condition: Condition) -> Condition:
    """The opposite."""
    if condition.most == HUGE:
        return at_most(condition.least - 1, condition.amount)
    if condition.least == -HUGE:
        return at_least(condition.most + 1, condition.amount)
    return at_most(0, one_if(condition))
