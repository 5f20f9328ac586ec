"""Descriptions, selectors, amounts and conditions in English."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final

from hydra_env.cards import model, terms
from hydra_env.cards.model import (
    COUNTER_MEASURES,
    HUGE,
    Amount,
    Condition,
    Counter,
    Effect,
    Filter,
    Measure,
    Range,
    Scope,
    Selector,
    Whose,
)
from hydra_env.core.text import plural

_NUMBERS: Final = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_STATUS: Final = ["tapped", "attacking", "blocking", "blocked"]
_CONTROL: Final = {
    Whose.YOU: "you control",
    Whose.OPPONENT: "an opponent controls",
    Whose.NOT_YOU: "you don't control",
}
_OWNER: Final = {
    Whose.ANYONE: "a",
    Whose.YOU: "your",
    Whose.OPPONENT: "an opponent's",
    Whose.NOT_YOU: "another player's",
}
_QUALITY: Final = {
    Measure.POWER: "power",
    Measure.TOUGHNESS: "toughness",
    Measure.MANA_VALUE: "mana value",
    Measure.LIFE: "life total",
    Measure.DAMAGE_TAKEN: "damage taken this turn",
    Measure.ATTACKERS: "number of attackers this turn",
    Measure.COLOURS: "number of colours",
    Measure.AURAS: "number of attached Auras",
    Measure.EQUIPMENT: "number of attached Equipment",
}
_AMONG: Final = {Measure.CARD_TYPES: "card types", Measure.BASIC_LAND_TYPES: "basic land types"}
_ADJECTIVES: Final = {
    Range(Measure.COLOURS, 2): "multicoloured",
    Range(Measure.COLOURS, 1, 1): "monocoloured",
    Range(Measure.EQUIPMENT, 1): "equipped",
    Range(Measure.AURAS, 1): "enchanted",
}
COUNTER_NAMES: Final[dict[str, str]] = {
    Counter.PLUS: "+1/+1",
    Counter.MINUS: "-1/-1",
    Counter.CHARGE: "charge",
    Counter.STUN: "stun",
}
_COUNTERS: Final = {measure: COUNTER_NAMES[kind] for kind, measure in COUNTER_MEASURES.items()}
_QUALITY.update({measure: f"number of {kind} counters" for measure, kind in _COUNTERS.items()})


@dataclass
class Pronouns:
    """What the pronouns of one ability stand for."""

    targets: Sequence[Selector] = ()
    words: dict[Scope, str] = field(default_factory=dict)


def listed(words: Sequence[str], joint: str = "and") -> str:
    """Words as a list: "a, b or c"."""
    return f" {joint} ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def spelt(number: int) -> str:
    """A small number as a word."""
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else str(number)


def a(phrase: str) -> str:
    """The phrase with its indefinite article."""
    if phrase.startswith("other "):
        return f"an{phrase}"
    return f"{'an' if phrase[0] in 'aeiouAEIOU8' else 'a'} {phrase}"


def type_words(types: int) -> list[str]:
    """The types of a mask, in lower case."""
    words = [word.lower() for bit, word in terms.TYPE_NAMES.items() if types & bit]
    return words + ["token"] * bool(types & terms.TOKEN)


def noun(fits: Filter, *, many: bool = False, card: bool = False, joint: str = "or") -> str:
    """A description without an article: "other nonblack creature you control"."""
    player = {Whose.OPPONENT: "opponent", Whose.NOT_YOU: "other player"}.get(fits.whose, "player")
    player = plural(player) if many else player
    if not fits.objects:
        return player
    words = [*["other"] * fits.other, *_adjectives(fits), _head(fits, many, card), *_tail(fits)]
    text = " ".join(filter(None, words))
    return f"{text} {joint} {player}" if fits.players else text


def _adjectives(fits: Filter) -> list[str]:
    is_colourless = fits.not_colours == terms.ALL_COLOURS
    colours = [] if is_colourless else terms.names(fits.not_colours, terms.COLOUR_NAMES)
    absent = type_words(fits.not_types) + colours
    return [
        "colourless" * is_colourless,
        listed(terms.names(fits.status, _STATUS), "or"),
        *(f"un{word}" for word in terms.names(fits.not_status, _STATUS)),
        *(f"non{word}" for word in absent),
        *(f"non-{subtype}" for subtype in fits.not_subtypes),
        listed(terms.names(fits.colours, terms.COLOUR_NAMES), "or"),
        *(_ADJECTIVES[each] for each in fits.ranges if each in _ADJECTIVES),
        *type_words(fits.all_types),
    ]


def _head(fits: Filter, many: bool, card: bool) -> str:
    permanent = fits.types == terms.PERMANENT
    kinds = ["permanent"] if permanent else type_words(fits.types)
    if fits.zone == terms.STACK:
        groups = [list(fits.subtypes), kinds, ["spell"]]
    elif card or fits.zone != terms.BATTLEFIELD:
        groups = [list(fits.subtypes), kinds, ["card"]]
    elif fits.subtypes:
        groups = [list(fits.subtypes), [] if permanent else kinds]
    else:
        groups = [kinds or ["permanent"]]
    *first, last = [group for group in groups if group]
    last = [plural(word) for word in last] if many else last
    return " ".join(listed(group, "or") for group in (*first, last))


def _tail(fits: Filter) -> list[str]:
    words = [f"named {fits.name}"] if fits.name else []
    if fits.zone in (terms.BATTLEFIELD, terms.STACK):
        words.append(_CONTROL.get(fits.whose, ""))
    if fits.keywords:
        words.append(f"with {listed(terms.names(fits.keywords, terms.KEYWORD_NAMES), 'or')}")
    if fits.not_keywords:
        words.append(f"without {listed(terms.names(fits.not_keywords, terms.KEYWORD_NAMES), 'or')}")
    ranges = [each for each in fits.ranges if each not in _ADJECTIVES]
    words += [f"with {_QUALITY[each.measure]} {_bounds(each)}" for each in ranges]
    if fits.zone == terms.ANTE:
        words.append("in the ante")
    elif fits.zone not in (terms.BATTLEFIELD, terms.STACK):
        words.append(f"in {_OWNER[fits.whose]} {terms.ZONE_NAMES[fits.zone]}")
    return words


def _bounds(bounds: Range | Condition) -> str:
    if bounds.least <= -HUGE:
        return f"{bounds.most} or less"
    if bounds.most >= HUGE:
        return f"{bounds.least} or more"
    return f"from {bounds.least} to {bounds.most}"


def named(what: Selector | None, pronouns: Pronouns) -> str:
    """What a selector selects. It reads as a singular, except for "you"."""
    if what is None:
        return "nothing"
    fits = what.filter
    if what.scope is Scope.TARGET and fits is not None:
        owner = named(what.of, pronouns) if what.of else ""
        has = "control" if fits.zone in (terms.BATTLEFIELD, terms.STACK) else "own"
        return _target(what, fits) + (owner and f" that {does(owner, has)}")
    if what.scope is Scope.EACH and fits is not None:
        return f"each {described(what, pronouns, joint='and each')}"
    whole = unfiltered(what, pronouns)
    if fits is None:
        return whole
    if what.scope is Scope.AFFECTED:
        return f"each {noun(fits, card=True)} among {whole}"
    return f"{whole}, if it is {a(noun(fits))},"


def described(what: Selector, pronouns: Pronouns, *, many: bool = False, joint: str = "or") -> str:
    """A selector's description, with whose objects or which cards it looks among."""
    fits = what.filter or Filter()
    if what.scope is not Scope.EACH:
        return f"{noun(fits, many=many, card=True)} among {unfiltered(what, pronouns)}"
    text = noun(fits, many=many, joint=joint)
    if what.of is None:
        return text
    owner = named(what.of, pronouns)
    if fits.zone == terms.BATTLEFIELD:
        return f"{text} that {does(owner, 'control')}"
    return text.replace(" in a ", f" in {whose(owner)} ")


def unfiltered(what: Selector, pronouns: Pronouns) -> str:
    """What a selector's scope stands for, leaving its description aside."""
    if what.scope in pronouns.words:
        return pronouns.words[what.scope]
    if what.scope is Scope.EARLIER_TARGET:
        return _earlier(what, pronouns)
    inner = named(what.of, pronouns)
    return {
        Scope.THIS: "this",
        Scope.YOU: "you",
        Scope.ACTIVE: "each turn",
        Scope.HOST: "the attached permanent",
        Scope.AFFECTED: "those cards",
        Scope.REST: "the rest",
        Scope.EXILED: "each card exiled with this",
        Scope.CONTROLLER: f"{whose(inner)} controller",
        Scope.OWNER: f"{whose(inner)} owner",
        Scope.DEFENDER: f"the player whom {inner} attacks",
        Scope.OTHER_OPPONENTS: f"each opponent but {inner}",
        Scope.CARD: f"{whose(inner)} card",
    }.get(what.scope, "it")


def _target(what: Selector, fits: Filter) -> str:
    if fits == Filter(types=terms.CREATURE, players=True) and what.least == what.most == 1:
        return "any other target" if what.distinct else "any target"
    text = f"{'other ' * (what.distinct or fits.other)}target "
    text += noun(fits, many=what.most > 1).removeprefix("other ")
    if 0 < what.least < what.most:
        return f"each of {spelt(what.least)} to {spelt(what.most)} {text}"
    if what.least < what.most:
        return f"{'each of ' * (what.most > 1)}up to {spelt(what.most)} {text}"
    if what.most > 1:
        return f"each of {spelt(what.most)} {text}"
    return a(text) if text.startswith("other") else text


def _earlier(what: Selector, pronouns: Pronouns) -> str:
    target = pronouns.targets[what.slot]
    fits = target.filter or Filter()
    if len(pronouns.targets) > 1:
        return f"the {('first', 'second', 'third', 'last')[min(what.slot, 3)]} target"
    if target.most > 1:
        return "each of them"
    return f"that {head(fits)}" if fits.objects != fits.players else "that target"


def head(fits: Filter) -> str:
    """One word for whatever fits."""
    if not fits.objects:
        return "player"
    if fits.zone != terms.BATTLEFIELD:
        return "spell" if fits.zone == terms.STACK else "card"
    return "creature" if fits.types == terms.CREATURE else "permanent"


def whose(owner: str) -> str:
    """The possessive."""
    return {"you": "your", "it": "its", "this": "this permanent's"}.get(owner, f"{owner}'s")


def does(subject: str, phrase: str) -> str:
    """A subject with a verb phrase, which is given as it would follow "you"."""
    verb, _, rest = phrase.partition(" ")
    if subject != "you":
        irregular = {"have": "has", "are": "is", "don't": "doesn't"}
        verb = irregular.get(verb, verb if verb in ("can", "can't", "may") else f"{verb}s")
    return " ".join(filter(None, (subject, verb, rest)))


def measured(amount: Amount, pronouns: Pronouns) -> str:
    """What an amount counts, without its factor."""
    if amount.measure in (Measure.X, Measure.THAT_MUCH):
        return "X" if amount.measure is Measure.X else "the amount just dealt, lost or gained"
    if amount.measure is Measure.CREATURES_DIED:
        return "the number of creatures that died this turn"
    if amount.measure is Measure.COUNT and amount.of is not None:
        return f"the number of {described(amount.of, pronouns, many=True)}"
    if amount.of is not None and (amount.greatest or amount.measure in _AMONG):
        among = described(amount.of, pronouns, many=True)
        if amount.greatest:
            return f"the greatest {_QUALITY[amount.measure]} among {among}"
        return f"the number of {_AMONG[amount.measure]} among {among}"
    if amount.measure in _COUNTERS:
        return f"the number of {_COUNTERS[amount.measure]} counters on {named(amount.of, pronouns)}"
    quality = _QUALITY.get(amount.measure, amount.measure.name.lower().replace("_", " "))
    if amount.of is not None and amount.of.scope is Scope.EACH:
        return f"the total {quality} of {described(amount.of, pronouns, many=True)}"
    return f"{whose(named(amount.of, pronouns))} {quality}"


def figure(amount: Amount) -> str:
    """An amount as a figure. N stands for a count, which `where` then explains."""
    if amount.measure is Measure.ONE:
        return str(amount.times)
    factor = {1: "", -1: "-"}.get(amount.times, str(amount.times))
    product = f"{factor}{'X' if amount.measure is Measure.X else 'N'}"
    if not amount.plus or _offset_in_n(amount):
        return product
    if amount.times < 0 < amount.plus:
        return f"({amount.plus} minus {product[1:]})"
    return f"({product}{_plus(amount.plus)})"


def spelt_amount(effect: Effect) -> str:
    """How many things an effect takes: "two", "up to three", "X"."""
    amount = effect.amount
    number = spelt(amount.times) if amount.measure is Measure.ONE else figure(amount)
    return f"up to {number}" if effect.how & model.UP_TO else number


def where(pronouns: Pronouns, *amounts: Amount) -> str:
    """The clause that says what N is, or nothing."""
    counts = [each for each in amounts if each.measure not in (Measure.ONE, Measure.X)]
    sums = (measured(each, pronouns) + _plus(_offset_in_n(each)) for each in counts)
    meanings = list(dict.fromkeys(sums))
    return f", where N is {', then '.join(meanings)}" if meanings else ""


def _offset_in_n(amount: Amount) -> int:
    """The offset as a part of N, before the factor, or 0 if it cannot be written so."""
    if amount.measure is Measure.X or not amount.times or amount.times < 0 < amount.plus:
        return 0
    return 0 if amount.plus % amount.times else amount.plus // amount.times


def _plus(offset: int) -> str:
    return f" {'plus' if offset > 0 else 'minus'} {abs(offset)}" if offset else ""


def some(amount: Amount, one: str, many: str = "") -> str:
    """A number of things: "a card", "two cards", "X cards"."""
    if amount.measure is not Measure.ONE:
        return f"{figure(amount)} {many or plural(one)}"
    return a(one) if amount.times == 1 else f"{spelt(amount.times)} {many or plural(one)}"


def holds(condition: Condition, pronouns: Pronouns) -> str:
    """A condition as a clause."""
    amount, what = condition.amount, condition.amount.of
    if (amount.times, amount.plus) != (1, 0):
        return f"{figure(amount)} is {_bounds(condition)}{where(pronouns, amount)}"
    if (condition.least, condition.most) == (1, HUGE):
        if amount.measure is Measure.KICKED:
            return "this was kicked"
        if amount.measure is Measure.CREATURES_DIED:
            return "a creature died this turn"
        if amount.measure is Measure.ATTACKERS:
            return f"{named(what, pronouns)} attacked this turn"
        if amount.measure is Measure.IS_ACTIVE:
            return f"it is {whose(named(what, pronouns))} turn"
        if what is not None and what.filter is not None:
            if amount.measure is Measure.DAMAGE_TAKEN:
                return f"{a(noun(what.filter))} was dealt damage this turn"
            if amount.measure is Measure.COUNT and what.scope is Scope.EACH:
                return f"there is {a(described(what, pronouns))}"
            if amount.measure is Measure.COUNT:
                card = what.scope is Scope.AFFECTED
                return f"{unfiltered(what, pronouns)} is {a(noun(what.filter, card=card))}"
    if condition.most == 0 and amount.measure is Measure.COUNT and what is not None:
        return f"there is no {described(what, pronouns)}"
    return f"{measured(amount, pronouns)} is {_bounds(condition)}"
