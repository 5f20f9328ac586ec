"""Numbers, mana, counters, and amounts that the game works out."""

import re

from hydra_env.cards import terms
from hydra_env.cards.mana import mana
from hydra_env.cards.model import Amount, Measure
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary.selectors import you

_NAMES = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
    " sixteen seventeen eighteen nineteen twenty"
)
_NUMBERS = {name: number for number, name in enumerate(_NAMES.split())}
_DIGITS = re.compile(r"[0-9]{1,4}")
_SYMBOL = re.compile(r"\{([0-9]{1,2}|[WUBRGCX]|([WUBRG])/(?!\2)[WUBRG])\}")


def _number(word: str) -> int | None:
    return int(word) if _DIGITS.fullmatch(word) else _NUMBERS.get(word)


def short_cost(printed: str) -> str | None:
    """A cost in the vocabulary's form, or None if it has a symbol that the engine lacks."""
    if _SYMBOL.sub("", printed.upper()):
        return None
    symbols = [found[1] for found in _SYMBOL.finditer(printed.upper())]
    if sum(symbol.isdigit() for symbol in symbols) > 1:
        return None
    return "".join(f"{{{symbol}}}" if "/" in symbol else symbol for symbol in symbols)


def _letters(word: str) -> str | None:
    letters = short_cost(word)
    return letters if letters and set(letters) <= set(terms.MANA_LETTERS) else None


def _price(word: str) -> str | None:
    cost = short_cost(word)
    return cost if cost and not mana(cost).x else None


G.lexicons["NUMBER"] = _number
G.lexicons["COUNT"] = lambda word: _number(word) or None
G.lexicons["MANA"] = short_cost
G.lexicons["PRICE"] = _price  # without X
G.lexicons["LETTERS"] = _letters

G.add("number", "<NUMBER>", Amount)
G.means("number", {"x": a.X, "twice x": a.times(2, a.X)})
G.same("count", "<number>")
G.means("count", {"(a|an)": Amount(1)})
G.same("fixed count", "<COUNT>")
G.means("fixed count", {"(a|an)": 1})


@G.rule("number", "that (much|many)")
def _that_much(context: Context) -> Amount:
    require(context.that_much, "it is not clear how much is meant")
    return a.that_much


# What is counted after "for each" and "the number of".
G.add("each", "<every>", lambda noun: a.count(noun.each()))
G.add("amount", "the number of <several>", lambda noun: a.count(noun.each()))
G.same("each", "<counters on>")
G.same("amount", "the number of <counters on>")
G.means("each", {"creature that died this turn": Amount(1, Measure.CREATURES_DIED)})
G.means("amount", {"your life total": a.life_of(you)})
G.add(
    "amount",
    "the number of <several> minus <NUMBER>",
    lambda noun, n: a.plus(-n, a.count(noun.each())),
)
G.add("amount", "twice <amount>", lambda amount: a.times(2, amount))
G.add("amount", "<NUMBER> times <amount>", a.times)
G.add("amount", "<NUMBER> plus <amount>", a.plus)
G.add(
    "amount", "<NUMBER> minus <amount>", lambda number, amount: a.plus(number, a.times(-1, amount))
)


def _stat(ref: Ref, measure: Measure) -> Amount:
    require(not ref.filter.players, "a player has none")
    was_card = ref.before is not None and measure is Measure.MANA_VALUE
    return Amount(1, measure, ref.before.known if ref.before and was_card else ref.known)


G.add("amount", "<its> <measure>", _stat)


@G.rule("amount", "the total <measure> of <several>")
def _total(_: Context, measure: Measure, noun: NounPhrase) -> Amount:
    return Amount(1, measure, noun.each())


G.add(
    "amount",
    "the (greatest|highest) <measure> among <several>",
    lambda measure, noun: a.greatest(Amount(1, measure, noun.each())),
)
G.means("type kind", {"card": a.card_types_among, "basic land": a.basic_land_types_among})
G.add(
    "distinct types", "<type kind> (type|types) among <several>", lambda of, noun: of(noun.each())
)
G.same("each", "<distinct types>")
G.same("amount", "the number of <distinct types>")
G.add("each", "aura attached to <objects>", lambda ref: a.auras_on(ref.known))
G.add("each", "equipment attached to <objects>", lambda ref: a.equipment_on(ref.known))


@G.rule("amount", "the sacrificed <NOUN> 's <measure>")
def _of_sacrificed(context: Context, _: object, measure: Measure) -> Amount:
    require(context.sacrificed, "it is not clear what is meant")
    return _stat(context.sacrificed or context.this, measure)


@G.rule("amount", "the (damage dealt|life lost) this way")
def _this_way(context: Context) -> Amount:
    require(context.this_way, "nothing has been dealt or lost")
    return a.that_much


def for_each(amount: Amount, each: Amount | None) -> Amount:
    """The amount, multiplied by what follows "for each" if the text has that."""
    if each is None:
        return amount
    require(amount.measure is Measure.ONE, "it multiplies two amounts")
    return a.times(amount.times, each)


def countable(kind: str) -> str:
    """A kind of counter that can be counted and removed, as every kind can."""
    return kind
