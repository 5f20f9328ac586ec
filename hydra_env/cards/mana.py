"""Mana costs, and amounts of mana packed into one int: a ten-bit lane for each of WUBRGC."""

import re
from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.record import Record
from hydra_env.cards.terms import ALL_COLOURS, MANA_LETTERS, SNOW_MANA

LANE: Final = 10
MOST_MANA: Final = 511  # of one kind; the tenth bit of a lane is kept for comparing
ANY: Final = 63  # all the kinds. As a symbol it is {*}, which no reduction takes off
_TOPS: Final = 0x802008020080200  # the tenth bit of every lane
_ONES: Final = 0x4010040100401  # the first

_SPECIAL: Final = {"S": SNOW_MANA, "*": ANY}
_SYMBOL: Final = re.compile(r"\{([WUBRG2]/[WUBRGP]|\*/P|\*)\}|(\d+|[WUBRGCXS*])")


@final
@dataclass(frozen=True)
class Mana(Record):
    """A mana cost. Build one with `mana`."""

    text: str  # as printed: "{1}{W/U}{W/U}"
    generic: i64
    x: i64  # how many {X}
    pips: tuple[int, ...]  # for each other symbol, the kinds of mana that pay it
    value: i64
    colours: i64
    plain: i64  # the symbols that only one kind pays, packed
    kinds: i64  # how many different symbols `pips` has
    hybrid: bool  # some symbol is not in `plain`
    phyrexian: i64 = 0  # the symbols that 2 life pays too, packed, with {*/P} as colourless
    twobrid: i64 = 0  # those that {2} pays too. `value` counts each as 1


def mana(text: str) -> Mana:
    """A cost from its short form: "2UU", "XR", "1{W/U}{B/P}{2/G}S", "0", or "" for no cost."""
    symbols = [found.group(1) or found.group(2) for found in _SYMBOL.finditer(text)]
    if _SYMBOL.sub("", text) or "2/P" in symbols:
        raise ValueError(f"cannot read the mana cost {text!r}")
    generic = sum([int(symbol) for symbol in symbols if symbol.isdigit()])
    coloured = [
        symbol.replace("/", "").strip("2P")
        for symbol in symbols
        if not symbol.isdigit() and symbol != "X"
    ]
    pips = tuple([_SPECIAL.get(each) or int(kinds_of(each)) for each in coloured])
    plain = [each for each in coloured if len(each) == 1 and each not in _SPECIAL]
    return Mana(
        text="".join(["{" + symbol + "}" for symbol in symbols]),
        generic=generic,
        x=symbols.count("X"),
        pips=pips,
        value=generic + len(pips),
        colours=kinds_of("".join([each for each in coloured if each not in _SPECIAL]))
        & ALL_COLOURS,
        plain=pack("".join(plain)),
        kinds=len(set(pips)),
        hybrid=len(plain) < len(coloured),
        phyrexian=pack(
            "".join([each[0] for each in symbols if each.endswith("/P")]).replace("*", "C")
        ),
        twobrid=pack("".join([each[2] for each in symbols if each.startswith("2/")])),
    )


_JOINED: Final[dict[tuple[str, str], Mana]] = {}


def joined(first: Mana, second: Mana) -> Mana:
    """Two costs as one."""
    if not second.text:
        return first
    cost = _JOINED.get((first.text, second.text))
    if cost is None:
        symbols = re.sub(r"\{\d+\}|\{(\w)\}", r"\1", first.text + second.text)
        cost = mana(f"{first.generic + second.generic or ''}{symbols}")
        _JOINED[first.text, second.text] = cost
    return cost


_OF_SYMBOLS: Final[dict[str, Mana]] = {}


def of_symbols(pips: list[int], generic: i64) -> Mana:
    """The cost with these `pips`, and so much generic mana."""
    symbols = [
        "S" if pip == SNOW_MANA else "*" if pip == ANY else "/".join(terms.letters(pip))
        for pip in sorted(pips)
    ]
    text = str(generic) + "".join(
        [each if len(each) == 1 else "{" + each + "}" for each in symbols]
    )
    cost = _OF_SYMBOLS.get(text)
    if cost is None:
        cost = _OF_SYMBOLS[text] = mana(text)
    return cost


def with_any_mana(cost: Mana, kinds: i64) -> Mana:
    """The same cost, where any mana may be spent as these kinds, which include all colours."""
    text = re.sub(r"\{[WUBRG]/P\}", "{*/P}", cost.text)
    freed = "[WUBRGC]" if kinds & terms.COLOURLESS else "[WUBRG]"
    text = re.sub(r"\{([WUBRG2]/)?" + freed + r"\}", "*", text)
    return mana(re.sub(r"\{(\w+)\}", r"\1", text))


_EXACT: Final[dict[int, Mana]] = {}


def exactly(packed: i64) -> Mana:
    """The cost of just this mana. Results are cached, so ask only for small amounts."""
    cost = _EXACT.get(packed)
    if cost is None:
        cost = mana(unpack(packed))
        _EXACT[packed] = cost
    return cost


def kinds_of(letters: str) -> i64:
    """The mask for some of the letters WUBRGC."""
    mask: i64 = 0
    for letter in letters:
        mask |= 1 << MANA_LETTERS.index(letter)
    return mask


def pack(letters: str) -> i64:
    """One mana for each letter."""
    packed: i64 = 0
    for letter in letters:
        packed += one(MANA_LETTERS.index(letter))
    return packed


def unpack(packed: i64) -> str:
    """A letter for each mana, in WUBRGC order."""
    return "".join([MANA_LETTERS[kind] * int(held(packed, kind)) for kind in range(6)])


def one(kind: i64) -> i64:
    """One mana of a kind, by its place in WUBRGC."""
    unit: i64 = 1
    return unit << (LANE * kind)


def one_of_each(kinds: i64) -> i64:
    """One mana of each kind in a mask."""
    return (kinds * 0x201008040201) & _ONES


def held(packed: i64, kind: i64) -> i64:
    """How much of a kind there is."""
    return (packed >> (LANE * kind)) & MOST_MANA


def kinds_held(packed: i64) -> i64:
    """The mask of the kinds of which there is any."""
    ones = (((packed & ~_TOPS) + _TOPS - _ONES) & _TOPS) >> (LANE - 1)
    return (ones | ones >> 9 | ones >> 18 | ones >> 27 | ones >> 36 | ones >> 45) & 63


def total(packed: i64) -> i64:
    """How much mana there is."""
    amount: i64 = 0
    while packed > 0:
        amount += packed & MOST_MANA
        packed >>= LANE
    return amount


def covers(packed: i64, needed: i64) -> bool:
    """Whether there is at least as much of every kind."""
    return ((packed | _TOPS) - needed) & _TOPS == _TOPS


def added(packed: i64, more: i64, times: i64 = 1) -> i64:
    """The sum, with each kind capped at `MOST_MANA`."""
    result: i64 = 0
    for kind in range(i64(6)):
        result += min(held(packed, kind) + held(more, kind) * times, MOST_MANA) * one(kind)
    return result


def made_colourless(packed: i64, colours: i64) -> i64:
    """The same amount, with the mana of these colours made colourless."""
    lost = packed & (one_of_each(colours) * MOST_MANA)
    return added(packed - lost, one(5), total(lost))


def min_of_each(first: i64, second: i64) -> i64:
    """The lesser amount of each kind."""
    first &= ~_TOPS
    second &= ~_TOPS
    tops = ((first | _TOPS) - second) & _TOPS
    lanes = tops - (tops >> (LANE - 1))  # those in which the second is no greater
    return (second & lanes) | (first & ~lanes)


FREE: Final = mana("")
