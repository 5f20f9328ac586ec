"""Numbers, mana, and amounts that the game works out."""

import re
from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.mana import mana
from hydra_env.cards.model import (
    Amount,
    Condition,
    Counter,
    EffectKind,
    Measure,
    Scope,
    Selector,
    Whose,
)
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.phrases import filters as f
from hydra_env.cards.oracle.rules.phrases.earlier import how_many_so_far, is_uncounted
from hydra_env.cards.oracle.rules.phrases.nouns import COLOURS, NounPhrase, could_be_this
from hydra_env.cards.oracle.rules.phrases.player_facts import Somebody
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import facts
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.arithmetic import (
    difference,
    larger_of,
    one_if,
    over,
    part_of,
    product_of,
    sum_of,
)

_NAMES = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
    " sixteen seventeen eighteen nineteen twenty"
)
_NUMBERS = {name: number for number, name in enumerate(_NAMES.split())}
_NUMBERS |= {"twenty-five": 25, "thirty": 30, "forty": 40, "fifty": 50}
_DIGITS = re.compile(r"[0-9]{1,4}")
_SYMBOL = re.compile(r"\{([0-9]{1,2}|[WUBRGCXS]|([WUBRG])/(?!\2)[WUBRGP]|2/[WUBRG])\}")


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
G.same("number", "<varying number>")
G.means("varying number", {"x": a.X, "twice x": a.times(2, a.X)})
G.add("varying number", "<COUNT> times x", lambda factor: a.times(factor, a.X))
G.add("varying number", "x plus <COUNT>", lambda more: a.plus(more, a.X))
G.same("count", "<number>")
G.means("count", {"(a|an)": Amount(1)})
G.same("fixed count", "<COUNT>")
G.means("fixed count", {"(a|an)": 1})


@G.rule("varying number", "that (much|many)")
def _that_much(context: Context) -> Amount:
    last = context.done[-1][0] if context.done else None
    if context.that_much and not (last and is_uncounted(context, last)):
        return a.that_much
    if last and last.kind is EffectKind.PUT_COUNTERS and last.amount.times < 0:
        return facts.noted("removed")
    if last and last.kind is EffectKind.LOSE_LIFE and context.this_way and not context.events:
        return a.that_much
    return how_many_so_far(context)


@G.rule("varying number", "twice that (much|many)", fallback=True)
def _twice_that_much(context: Context) -> Amount:
    return a.times(2, _that_much(context))


def for_each(amount: Amount, each: Amount | None) -> Amount:
    """The amount, multiplied by what follows "for each" if the text has that."""
    if each is None:
        return amount
    return (
        a.times(amount.times, each) if amount.measure is Measure.ONE else product_of(amount, each)
    )


# What is counted after "for each" and "the number of". A `tally` is either.


@G.rule("thing counted", "<every>")
def _thing_counted(context: Context, noun: NounPhrase) -> Amount:
    has_acted = any(each.amount.events == terms.PERFORMS for each in noun.filter.where)
    require(not has_acted, "those that have left since would count too")
    context.counted = Ref(noun.each(), noun.filter, True, lost=noun.are_gone)
    return a.count(noun.each())


G.add("things counted", "<several>", lambda noun: a.count(noun.each()))
G.same("thing counted", "<tally>")
G.same("things counted", "<tally>")
G.same("tally", "<counters on>", "<distinct types>")
G.same("each", "<thing counted>")
G.add("each", "<thing counted> and [for] each <thing counted>", sum_of, fallback=True)
G.add("each", "<COUNT> <things counted>", lambda size, total: part_of(total, size), fallback=True)
G.same("term", "the [total] number of <things counted>")
G.add("term", "the [total] number of <placed things> and <placed things>", sum_of, fallback=True)
G.add("each", "of <those>", lambda ref: a.count(ref.known), fallback=True)


def _each_one(context: Context) -> Selector:
    """The member of a group whose own number is being worked out."""
    refs = [ref for ref in context.mentions if not ref.is_player]
    require(refs and refs[-1].selector.scope is Scope.CANDIDATE, "it is not clear what is meant")
    return refs[-1].selector


@G.rule("each", "other <singular> that shares (a|at least one) <quality> with it")
def _others_alike(context: Context, noun: NounPhrase, quality: str) -> Amount:
    it = _each_one(context)
    itself = facts.sharing(f.those_of(it, noun.alone()), quality, it)
    return difference(facts.sharing(noun.each(), quality, it), itself)


@G.rule("each", "other <singular>", fallback=True)
@G.rule("term", "the number of other <plural>", fallback=True)
def _others(context: Context, noun: NounPhrase) -> Amount:
    it = _each_one(context)
    require(
        not could_be_this(context, noun.filter) or noun.filter.subtypes,
        "it is not clear what it is other than",
    )
    return difference(a.count(noun.each()), facts.sharing(noun.each(), "identity", it))


@G.rule("placed things", "<several>")
def _placed_things(_: Context, noun: NounPhrase) -> Amount:
    require(noun.filter.whose is not Whose.ANYONE or noun.of, "it may describe only the last")
    return a.count(noun.each())


@G.rule("tally", "<noun> you own in exile and in your graveyard")
def _exiled_and_buried(_: Context, noun: NounPhrase) -> Amount:
    cards = s.Noun(noun.loose_card()).yours
    return sum_of(a.count(cards.in_exile), a.count(cards.in_graveyard))


for _kind, _attached in (("aura", a.auras_on), ("equipment", a.equipment_on)):
    G.add("each", f"{_kind} attached to <objects>", lambda ref, on=_attached: on(ref.known))
G.add(
    "each",
    "aura and equipment attached to <objects>",
    lambda ref: sum_of(a.auras_on(ref.known), a.equipment_on(ref.known)),
)


def _among(quality: str, things: Selector) -> Amount:
    return (
        a.card_types_among(things) if quality == "card type" else facts.different(quality, things)
    )


G.add("things", "[all] <several>", NounPhrase.each)
G.add("things", "(<those>|<them>)", lambda those, them: (those or them).known, fallback=True)
G.add("distinct types", "basic land (type|types) among <things>", a.basic_land_types_among)
G.add("distinct types", "[different] <quality> among <things>", _among)
G.add("tally", "differently named <noun>", lambda noun: _among("name", noun.each()))
G.add("tally", "<noun> with different <quality>", lambda noun, q: _among(q, noun.each()))
G.add("each", "of <its> colors", lambda ref: Amount(1, Measure.COLOURS, ref.known))
G.add("tally", "colors <known> is", lambda ref: Amount(1, Measure.COLOURS, ref.known))
G.means(
    "tally",
    {
        "(creature|creatures) in your party": facts.party,
        "(opponent|opponents) you have": a.count(s.opponents),
        "(player|players) being attacked": a.count(
            s.only(s.attacked_by(s.creatures.that_are(terms.ATTACKING)), s.players)
        ),
    },
)
G.add(
    "tally",
    "(time|times) you've cast (your|a) commander from the command zone this game",
    lambda: facts.commander_casts,
)
G.add("tally", "(card|cards) in <possessor> library", facts.library_size)
G.add(
    "tally",
    "(<player kind>|<player kinds>) <who fact>",
    lambda one, several, fact: a.count((one or several).where(fact)),
)
G.add(
    "tally",
    "<counter> <party> (has|have)",
    lambda kind, who: facts.counters_on(_players(who), kind),
)
G.means("possessor", {"your": s.you})
G.add("possessor", "<whose>", lambda who: who.known)


def _players(who: Selector) -> Selector:
    require(who.scope is not Scope.EACH or who == s.selector(s.opponents), "it is not clear whose")
    return who


@G.rule("tally", "<any counter> removed [from <known>] this way")
def _removed(context: Context, _: str, __: Ref | None) -> Amount:
    removes = [each for each, _ in context.done if each.kind is EffectKind.PUT_COUNTERS]
    require(len(removes) == 1 and removes[0].amount.times < 0, "nothing has been removed")
    return facts.noted("removed")


G.add("each", "<thing counted> beyond the first", lambda total: larger_of(0, a.plus(-1, total)))
G.add("tally", "[of] your opponents <who fact>", lambda fact: a.count(s.opponents.where(fact)))


@G.rule("term", "the greatest number of <plural> <somebody> controls")
def _most_controlled(_: Context, noun: NounPhrase, somebody: Somebody) -> Amount:
    require(somebody.how_many == "any", "it is not clear whose are counted")
    return over(somebody.who, a.count(f.belonging(noun.alone(), s.candidate)), most=True)


# Mana that was spent


def noted_on(context: Context, name: str, ref: Ref) -> Amount:
    """What the engine has noted about how something was cast."""
    require(ref.is_single and not ref.is_player, "it is not one object")
    is_own = ref.is_this and not context.is_granted and ref.before is None
    return facts.noted(name, None if is_own else ref.known)


@G.rule("tally", "(color|colors) of mana spent to cast <known>")
def colours_spent(context: Context, ref: Ref) -> Amount:
    """How many colours of mana were spent to cast it."""
    spent = (
        noted_on(context, f"{letter} spent", ref) for letter in terms.letters(terms.ALL_COLOURS)
    )
    return sum_of(*(one_if(a.at_least(1, each)) for each in spent))


@G.rule("term", "the amount of mana spent to cast <known>")
@G.rule("each", "mana spent to cast <known>")
def _mana_spent(context: Context, ref: Ref) -> Amount:
    return noted_on(context, "mana spent", ref)


@G.rule("term", "the amount of <LETTERS> spent to cast <known>")
@G.rule("each", "<LETTERS> spent to cast <known>")
def _kind_spent(context: Context, letters: str, ref: Ref) -> Amount:
    require(len(set(letters)) == 1, "that is two kinds of mana")
    spent = noted_on(context, f"{letters[0]} spent", ref)
    return spent if len(letters) == 1 else part_of(spent, len(letters))


# Stats


def _stat(ref: Ref, measure: Measure) -> Amount:
    require(not ref.filter.players, "a player has none")
    was_card = ref.before is not None and measure is Measure.MANA_VALUE
    return Amount(1, measure, ref.before.known if ref.before and was_card else ref.known)


G.add("term", "<its> <measure>", _stat)
G.add("term", "the <measure> of <definite>", lambda measure, ref: _stat(ref.single(), measure))
G.add("term", "the total <measure> of <things>", lambda measure, things: Amount(1, measure, things))
G.add(
    "term",
    "the (greatest|highest) <measure> among <things>",
    lambda measure, things: a.greatest(Amount(1, measure, things)),
)
G.add(
    "term",
    "the (least|lowest) <measure> among <things>",
    lambda measure, things: a.times(-1, over(things, Amount(-1, measure, s.candidate), most=True)),
)


@G.rule("term", "their total <measure>")
def _their_total(context: Context, measure: Measure) -> Amount:
    return _stat(context.recall(lambda ref: not ref.is_player and not ref.is_single), measure)


@G.rule("term", "the sacrificed <NOUN> 's <measure>")
def _of_sacrificed(context: Context, _: object, measure: Measure) -> Amount:
    require(context.sacrificed, "it is not clear what is meant")
    assert context.sacrificed is not None
    if context.sacrificed.slot and all(ref.is_player for ref in context.mentions):
        context.mention(replace(context.sacrificed.as_kept(), lost=True))
    return _stat(context.sacrificed, measure)


G.add("term", "<possessor> life total", a.life_of)
G.add("term", "<possessor> starting life total", facts.starting_life)
G.add(
    "term",
    "the (greatest|highest) life total among [all] <player kinds>",
    lambda who: a.greatest(a.life_of(who)),
)
G.add(
    "term",
    "the lowest life total among [all] <player kinds>",
    lambda who: a.times(-1, over(who, a.times(-1, a.life_of(s.candidate)), most=True)),
)
G.add("term", "the amount of {E} you have", lambda: facts.counters_on(s.you, Counter.ENERGY))
G.add(
    "term",
    "your devotion to <COLOUR> [and <COLOUR>]",
    lambda first, second: facts.mana_symbols(terms.letters(first | (second or 0))),
)
G.add(
    "tally",
    "<COLOUR> mana (symbol|symbols) in the mana costs of <things>",
    lambda colour, things: facts.mana_symbols(terms.letters(colour), things),
)
G.add(
    "tally",
    "<COLOUR> mana (symbol|symbols) in <its> mana cost",
    lambda colour, ref: facts.mana_symbols(terms.letters(colour), ref.known),
)


@G.rule("term", "your devotion to (that|the chosen) color")
def _devotion_to_chosen(context: Context) -> Amount:
    require("hoose a color" in context.text, "it is not clear what was chosen")
    return sum_of(
        *(
            product_of(
                one_if(Condition(facts.chosen_colour, bit, bit)),
                facts.mana_symbols(terms.letters(bit)),
            )
            for bit in COLOURS.values()
        )
    )


# What an event or an earlier step has left


@G.rule(
    "term",
    "the (damage dealt|life lost) this way",
    "the amount of (damage dealt|life lost) this way",
)
def _this_way(context: Context) -> Amount:
    require(context.this_way, "nothing has been dealt or lost")
    return a.that_much


_DAMAGE = terms.DEALS_DAMAGE | terms.DEALS_COMBAT_DAMAGE | terms.DAMAGE_TOTALS


def _of_event(context: Context, events: int) -> Amount:
    require(context.that_much and context.events & events, "it is not clear how much is meant")
    return a.that_much


for _symbol, _pattern, _events in (
    ("term", "(that damage|the [amount of] damage [it] dealt)", _DAMAGE),
    ("term", "the amount of life you gained", terms.GAINS_LIFE),
    ("each", "1 life you gained", terms.GAINS_LIFE),
    ("term", "the amount of life (you|they) lost", terms.LOSES_LIFE),
    ("each", "1 life (you|they) lost", terms.LOSES_LIFE),
):
    G.add(_symbol, _pattern, lambda c, events=_events: _of_event(c, events), True, fallback=True)


@G.rule("term", "the difference")
def _difference(context: Context) -> Amount:
    require(context.difference, "nothing has been compared")
    assert context.difference is not None
    return context.difference


@G.rule("term", "the chosen number")
def _chosen_number(context: Context) -> Amount:
    require(context.text.lower().count("choose a number") == 1, "it is not clear what was chosen")
    return facts.noted("number")


# Arithmetic

G.means("rounded", {"[,] rounded up": True, "[,] rounded down": False})
G.same("factor", "<term>")
G.add("factor", "twice <term>", lambda amount: a.times(2, amount))
G.add("factor", "<NUMBER> times <term>", a.times)
G.add("factor", "half <term> <rounded>", lambda amount, up: part_of(amount, up=up))
G.add("factor", "half x <rounded>", lambda up: part_of(a.X, up=up))
G.same("amount", "<factor>")
G.add("amount", "x plus <NUMBER>", lambda more: a.plus(more, a.X), fallback=True)
G.add("amount", "<NUMBER> or <factor> , whichever is greater", larger_of)
G.add("amount", "<factor> plus <NUMBER>", lambda amount, more: a.plus(more, amount))
G.add("amount", "<factor> minus <NUMBER>", lambda amount, less: a.plus(-less, amount))
G.add("amount", "<factor> plus <factor>", sum_of)
G.add("amount", "<factor> minus <factor>", difference)
G.add("amount", "<NUMBER> plus <amount>", a.plus)
G.add(
    "amount", "<NUMBER> minus <factor>", lambda number, amount: a.plus(number, a.times(-1, amount))
)
G.add("amount", "<factor> or <factor> , whichever is greater", larger_of)
G.add(
    "amount",
    "the difference between <factor> and <factor>",
    lambda first, second: larger_of(difference(first, second), difference(second, first)),
)
