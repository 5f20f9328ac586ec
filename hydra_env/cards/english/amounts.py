"""Amounts and conditions in English."""

from dataclasses import replace
from typing import Final

from hydra_env.cards import model, terms
from hydra_env.cards.english.events import happens
from hydra_env.cards.english.nouns import SINGLE, NounWriter, quality
from hydra_env.cards.english.words import (
    a,
    bounds,
    colour_words,
    counter_noun,
    does,
    listed,
    spelt,
    whose,
)
from hydra_env.cards.model import (
    COUNTER_MEASURES,
    HUGE,
    Amount,
    Condition,
    Effect,
    Filter,
    Measure,
    Scope,
    Selector,
    Trigger,
    Whose,
)
from hydra_env.cards.vocabulary.selectors import this
from hydra_env.core import steps
from hydra_env.core.text import plural

_PLAIN: Final = {
    Measure.X: "X",
    Measure.CREATURES_DIED: "the number of creatures that died this turn",
    Measure.KICKED: "(1 if this was kicked)",
    Measure.STEP: "the step's number",
    Measure.TURN: "the turn's number",
    Measure.PENDING: "the number of this permanent's abilities that have yet to resolve",
    Measure.SHARE: "its share",
}
_AMONG: Final = {
    Measure.CARD_TYPES: "card types",
    Measure.BASIC_LAND_TYPES: "basic land types",
    Measure.IS_COMMANDER: "commanders",
    Measure.PARTY: "party members",
}
_COUNTERS: Final = {measure: kind for kind, measure in COUNTER_MEASURES.items()}
_EVENTS: Final = {
    Measure.HAPPENED: "this turn",
    Measure.HAPPENED_TOTAL: "this turn",
    Measure.HAPPENED_LAST_TURN: "last turn",
    Measure.HAPPENED_THIS_COMBAT: "this combat",
}
_COLOUR_SETS: Final = {
    "colours": "the colours of {}",
    "mana": "the colours that {} could produce",
    "types": "the types that {} could produce",
    "identity": "the colours of the identity of the commander of {}",
}
_CONVERSES: Final = {
    "greater than": "less than",
    "less than": "greater than",
    "equal to": "equal to",
    "at least": "at most",
    "at most": "at least",
}
_RELATIONS: Final = {
    Scope.ATTACHMENTS: "attached to",
    Scope.IN_COMBAT_WITH: "blocking or blocked by",
}
_CHOICES: Final = ("colour", "number")
_BASE_STATS: Final = ("base power", "base toughness")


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


def is_all(amount: Amount) -> bool:
    """Whether an amount stands for "as many as there are"."""
    return amount.measure is Measure.ONE and amount.times >= HUGE


def spelt_amount(effect: Effect) -> str:
    """How many things an effect takes: "two", "up to three", "X", "any number of"."""
    amount, some_at_least = effect.amount, effect.how & model.AT_LEAST_ONE
    if is_all(amount) and effect.how & model.UP_TO:
        return "one or more" if some_at_least else "any number of"
    number = spelt(amount.times) if amount.measure is Measure.ONE else figure(amount)
    if effect.how & model.UP_TO:
        return f"{'one' if some_at_least else 'up'} to {number}"
    return "all" if is_all(amount) else number


def some(amount: Amount, one: str, many: str = "") -> str:
    """A number of things: "a card", "two cards", "X cards"."""
    if amount.measure is not Measure.ONE:
        return f"{figure(amount)} {many or plural(one)}"
    if amount.times == 1:
        return a(one)
    return f"{'all' if is_all(amount) else spelt(amount.times)} {many or plural(one)}"


def _offset_in_n(amount: Amount) -> int:
    """The offset as a part of N, before the factor, or 0 if it cannot be written so."""
    if amount.measure is Measure.X or not amount.times or amount.times < 0 < amount.plus:
        return 0
    return 0 if amount.plus % amount.times else amount.plus // amount.times


def _plus(offset: int) -> str:
    return f" {'plus' if offset > 0 else 'minus'} {abs(offset)}" if offset else ""


def _negative(amount: Amount) -> Amount:
    return replace(amount, times=-amount.times, plus=-amount.plus)


def _is_bare(amount: Amount) -> bool:
    return (amount.times, amount.plus) == (1, 0)


def _step(step: int) -> str:
    return steps.NAMES[max(0, min(step, steps.CLEANUP))]


class AmountWriter(NounWriter):
    """Also says how much, and what must hold."""

    def where(self, *amounts: Amount) -> str:
        """The clause that says what N is, or nothing. Different ones come in their order."""
        counts = [each for each in amounts if each.measure not in (Measure.ONE, Measure.X)]
        sums = [self.measured(each) + _plus(_offset_in_n(each)) for each in counts]
        meanings = sums[:1] if len(set(sums)) == 1 else sums
        return f", where N is {', then '.join(meanings)}" if meanings else ""

    def number(self, amount: Amount) -> str:
        """An amount in full, bracketed unless it is a figure."""
        if amount.measure in (Measure.ONE, Measure.X):
            return figure(amount)
        return f"({self._in_full(amount)})"

    def colours(self, mask: Amount) -> str:
        """An amount that is a mask of kinds of mana."""
        if mask.measure is Measure.ONE:
            return listed(colour_words(mask.times), "or")
        return self._in_full(mask)

    def _in_full(self, amount: Amount) -> str:
        if amount.measure in (Measure.ONE, Measure.X):
            return figure(amount)
        text = self.measured(amount)
        if _is_bare(amount):
            return text
        factor = {1: "", -1: "minus "}.get(amount.times, f"{amount.times} times ")
        return f"{factor}({text}){_plus(amount.plus)}"

    def _term(self, amount: Amount) -> str:
        """An amount as a part of another, bracketed only if it has parts itself."""
        is_simple = _is_bare(amount) and not amount.parts
        return self._in_full(amount) if is_simple else self.number(amount)

    def measured(self, amount: Amount) -> str:
        """What an amount counts, without its factor."""
        measure, what = amount.measure, amount.of
        if measure is Measure.THAT_MUCH:
            return self.that_much
        if measure in _PLAIN:
            return _PLAIN[measure]
        if measure is Measure.NOTE and what and amount.name in _BASE_STATS:
            return f"{whose(self.name(what))} {amount.name}"
        if measure is Measure.NOTE:
            on = f" on {self.name(what)}" if what else ""
            is_choice = amount.name in _CHOICES
            return (
                f"the chosen {amount.name}{on}" if is_choice else f'the noted "{amount.name}"{on}'
            )
        if what is None:
            return self._arithmetic(amount)
        if measure in _EVENTS:
            size = (
                "total amount by which" if measure is Measure.HAPPENED_TOTAL else "number of times"
            )
            is_by_attacker = what.scope is Scope.EACH and amount.events == terms.ATTACKS
            once = " (each counted once)" * is_by_attacker
            return f"the {size} {self._happened(amount, what)}{once}"
        if measure is Measure.OVER:
            size = "greatest" if amount.greatest else "total"
            return f"the {size}, for {self.name(what)}, of {self._arithmetic(amount)}"
        if measure is Measure.COLOUR_SET:
            return _COLOUR_SETS.get(amount.name, "the kinds of {}").format(self.name(what))
        return self._among(amount, what)

    def _arithmetic(self, amount: Amount) -> str:
        measure, parts = amount.measure, amount.parts
        if amount.condition is not None:
            return f"(1 if {self.holds(amount.condition)})"
        if measure is Measure.SUM and parts:
            signed = [
                f"minus {self._term(_negative(each))}"
                if each.times < 0
                else f"plus {self._term(each)}"
                for each in parts[1:]
            ]
            return " ".join([self._term(parts[0]), *signed])
        words = [self._term(each) for each in parts]
        if measure is Measure.QUOTIENT:
            return f"{' divided by '.join(words)} (rounded down)"
        if measure is Measure.MAXIMUM:
            return f"the greatest of {listed(words)}"
        return " times ".join(words) or "0"

    def _among(self, amount: Amount, what: Selector) -> str:
        measure, name = amount.measure, amount.name
        is_one = what.scope in SINGLE and what.filter is None
        several = self.name(what) if is_one else self.described(what, many=True)
        if measure is Measure.COUNT:
            return f"the number of {self.described(what, many=True)}"
        if measure in _AMONG:
            return f"the number of {_AMONG[measure]} among {several}"
        if name == "commander colour":
            return "the number of colours in your commanders' colour identity"
        if measure is Measure.DIFFERENT:
            kinds = "kinds of counter" if name == "kind of counter" else plural(name)
            return f"the number of different {kinds} among {several}"
        if measure is Measure.DEVOTION:
            symbols = listed([f"{{{letter}}}" for letter in name], "or")
            return f"the number of {symbols} symbols in the mana costs of {several}"
        if measure is Measure.HAS_EMBLEM:
            return f'the number of "{name}" emblems of {self.name(what)}'
        if test := self._test(amount, True):
            return f"the number of {self.described(what, many=True)} that {test}"
        counters = counter_noun(_COUNTERS.get(measure, name)) + "s"
        is_counters = measure in _COUNTERS or measure is Measure.COUNTERS
        size = f"number of {counters}" if is_counters else quality(measure)
        if amount.greatest:
            return f"the greatest {size} among {several}"
        if is_counters:
            return f"the {size} on {self.name(what) if what.scope in SINGLE else several}"
        if what.scope is Scope.EACH:
            return f"the total {size} of {several}"
        return f"{whose(self.name(what))} {size}"

    def _test(self, amount: Amount, is_so: bool) -> str:
        """For an amount that counts those that pass a test: the test, as it would follow "you"."""
        name, are, do = amount.name, "are" if is_so else "aren't", "" if is_so else "don't "
        if amount.measure is Measure.SHARES:
            if amount.other is None:
                return f"{do}have the chosen {name}"
            if name == "identity" and amount.other.scope in _RELATIONS and not amount.other.filter:
                return (
                    f"{are} {_RELATIONS[amount.other.scope]} {self.one_of(amount.other.of or this)}"
                )
            if name == "identity":
                return f"{are} {self.one_of(amount.other)}"
            return f"{do}share {a(name)} with {self.one_of(amount.other)}"
        has = {"any": "any ability", "x": "{X} in the mana cost"}.get(name, f'"{name}"')
        return {
            Measure.HAS_ABILITY: f"{do}have {has}",
            Measure.IN_ZONE: f"{are} still in the {name} zone",
            Measure.IS_COMMANDER: f"{are} a commander",
            Measure.HAS_EMBLEM: f'{do}have the emblem "{name}"',
            Measure.IS_ACTIVE: f"{are} the active player",
        }.get(amount.measure, "")

    def _happened(self, amount: Amount, what: Selector) -> str:
        event = Trigger(amount.events, what, amount.other, amount.name)
        return f"{happens(self, event, past=True)} {_EVENTS[amount.measure]}"

    def holds(self, condition: Condition) -> str:
        """A condition as a clause."""
        amount, least, most = condition.amount, condition.least, condition.most
        text = ""
        if not _is_bare(amount) or amount.measure is Measure.ONE:
            return f"{self._in_full(amount)} is {bounds(condition)}"
        if amount.measure is Measure.STEP:
            when = f"from {_step(least)} to {_step(most)}" if least != most else _step(least)
            return f"the step is {when}"
        if amount.measure is Measure.SUM:
            text = self._compound(condition)
        elif (least, most) == (1, HUGE):
            text = self._is_any(amount)
        elif least <= 0 == most:
            text = self._is_none(amount)
        elif amount.measure is Measure.COUNT and amount.of and least > 1 and most >= HUGE:
            is_described = amount.of.scope is Scope.EACH
            things = self.described(amount.of, many=True) if is_described else ""
            text = things and f"there are {spelt(least)} or more {things}"
        return text or f"{self.measured(amount)} is {bounds(condition)}"

    def _compound(self, condition: Condition) -> str:
        """Several conditions joined, or two amounts compared."""
        parts, limits = condition.amount.parts, (condition.least, condition.most)
        inner = [each.condition for each in parts if each.condition and _is_bare(each)]
        if len(inner) == len(parts):
            joints = {(len(parts), HUGE): ("both", "and"), (1, HUGE): ("either", "or")}
            joints[-HUGE, 0] = "neither", "nor"
            joints[-HUGE, len(parts) - 1] = "not both", "and"
            if limits not in joints or len(parts) == 1:
                return ""
            opening, joint = joints[limits]
            return f"{opening} " + f" {joint} ".join(f"({self.holds(each)})" for each in inner)
        relation = {
            (1, HUGE): "greater than",
            (0, HUGE): "at least",
            (0, 0): "equal to",
            (-HUGE, 0): "at most",
            (-HUGE, -1): "less than",
        }.get(limits)
        if len(parts) != 2 or relation is None:
            return ""
        first, second = self._term(parts[0]), self._term(_negative(parts[1]))
        if second.startswith("its ") and not first.startswith("its "):
            return f"{second} is {_CONVERSES[relation]} {first}"
        return f"{first} is {relation} {second}"

    def _is_any(self, amount: Amount) -> str:
        measure, what = amount.measure, amount.of
        if amount.condition is not None:
            return self.holds(amount.condition)
        if measure is Measure.KICKED:
            return "this was kicked"
        if measure is Measure.CREATURES_DIED:
            return "a creature died this turn"
        if measure is Measure.NOTE:
            return does(self.one_of(what) if what else "this", f'are marked "{amount.name}"')
        if what is None:
            return ""
        if measure in _EVENTS:
            return self._happened(amount, what)
        if measure is Measure.ATTACKERS:
            return f"{self.one_of(what)} attacked this turn"
        if measure is Measure.IS_ACTIVE and what.scope is not Scope.CANDIDATE:
            return f"it is {whose(self.one_of(what))} turn"
        if measure is Measure.DAMAGE_TAKEN:
            return does(self.one_of(what), "were dealt damage this turn")
        if measure is Measure.COUNTERS or (measure in _COUNTERS and what.scope is Scope.CANDIDATE):
            counter = counter_noun(_COUNTERS.get(measure, amount.name))
            return does(self.one_of(what), f"have {a(counter)}")
        if measure is Measure.COUNT:
            if what.scope is Scope.KEPT and what.filter is None:
                return f"{self.name(what)} isn't empty"
            if what.scope is Scope.AFFECTED and what.filter is None:
                return f"there is any of {self.name(what)}"
            if (
                what.filter == Filter(objects=False, players=True, whose=Whose.YOU)
                and what.scope in SINGLE
            ):
                return f"{self.unfiltered(what)} is you"
            if what.filter is not None and what.scope in (*SINGLE, Scope.AFFECTED):
                return f"{self.unfiltered(what)} is {a(self.fitting(what))}"
            return f"there is {a(self.described(what))}"
        test = self._test(amount, True)
        return test and does(self.one_of(what), test)

    def _is_none(self, amount: Amount) -> str:
        measure, what = amount.measure, amount.of
        is_one = what is not None and what.scope in SINGLE
        if measure is Measure.KICKED:
            return "this wasn't kicked"
        if measure is Measure.COUNT and what is not None:
            if is_one and what.filter is not None:
                return f"{self.unfiltered(what)} isn't {a(self.fitting(what))}"
            return f"there is no {self.described(what)}"
        if measure is Measure.NOTE and what and amount.name in _BASE_STATS:
            return does(self.name(what), f"have {amount.name} 0")
        if measure is Measure.NOTE and (is_one or what is None):
            return does(self.name(what) if what else "this", f'aren\'t marked "{amount.name}"')
        if is_one and (test := self._test(amount, False)):
            return does(self.name(what), test)
        clause = self._is_any(amount)
        return clause and f"it is false that ({clause})"
