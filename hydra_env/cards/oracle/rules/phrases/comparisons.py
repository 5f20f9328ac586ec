"""Comparing numbers: "three or more", "X or less", "greater than the number of ...".

`bounds` means two plain numbers, and a `test` makes a condition of any amount.
"""

from collections.abc import Callable

from hydra_env.cards.model import HUGE, Amount, Condition, Measure
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.vocabulary.amounts import X, plus
from hydra_env.cards.vocabulary.arithmetic import any_holds, equals, exceeds, not_, parity_of

Bounds = tuple[int, int]
Test = Callable[[Amount], Condition]
Comparison = Callable[[Amount, Amount], Condition]

G.means(
    "measure",
    {
        "power": Measure.POWER,
        "toughness": Measure.TOUGHNESS,
        "(mana value|converted mana cost)": Measure.MANA_VALUE,
    },
)

G.add("bounds", "<NUMBER>", lambda number: (number, number))
G.same("bounds", "<open bounds>")
G.add("open bounds", "<NUMBER> or (less|fewer)", lambda number: (-HUGE, number))
G.add("open bounds", "<NUMBER> or (greater|more)", lambda number: (number, HUGE))
G.add("open bounds", "at least <NUMBER>", lambda number: (number, HUGE))
G.add("open bounds", "exactly <NUMBER>", lambda number: (number, number))
G.add("open bounds", "(fewer|less) than <NUMBER>", lambda number: (-HUGE, number - 1))
G.add("open bounds", "(more|greater) than <NUMBER>", lambda number: (number + 1, HUGE))
G.same("how many counters", "<bounds>")
G.means("how many counters", {"(a|an)": (1, HUGE), "no": (-HUGE, 0)})


def _at_most(first: Amount, second: Amount) -> Condition:
    return exceeds(second, first, by=0)


def _at_least(first: Amount, second: Amount) -> Condition:
    return exceeds(first, second, by=0)


def _is_even(number: Amount) -> Condition:
    return equals(parity_of(number), 0)


def _against(compare: Comparison, other: Amount) -> Test:
    return lambda number: compare(number, other)


G.means(
    "comparison",
    {
        "less than": lambda first, second: exceeds(second, first),
        "greater than": exceeds,
        "equal to": equals,
        "(less than or equal to|equal to or less than)": _at_most,
        "(greater than or equal to|equal to or greater than)": _at_least,
    },
)
G.means("parity", {"even": _is_even, "odd": lambda number: not_(_is_even(number))})
G.means(
    "varying test",
    {
        "x": _against(equals, X),
        "x or less": _against(_at_most, X),
        "x or (greater|more)": _against(_at_least, X),
    },
)
G.add("varying test", "<comparison> <amount>", _against)
G.add("varying test", "<comparison> x", lambda compare: _against(compare, X))
G.add("varying test", "x plus <NUMBER>", lambda more: _against(equals, plus(more, X)))
G.add("test", "<bounds>", lambda bounds: lambda number: Condition(number, *bounds))
G.add(
    "test",
    "<NUMBER> or <NUMBER>",
    lambda *both: lambda number: any_holds(*(Condition(number, n, n) for n in both)),
)
G.same("test", "<varying test>", "<parity>")
