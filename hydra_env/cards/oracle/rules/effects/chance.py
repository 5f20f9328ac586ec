"""Coins and dice, and the tables of a die's results."""

from functools import partial

from hydra_env.cards.model import HUGE, Amount, Condition, Effect, EffectKind
from hydra_env.cards.oracle.assembling import effects_in
from hydra_env.cards.oracle.context import Context, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary.abilities import flattened
from hydra_env.cards.vocabulary.amounts import at_least, at_most, times
from hydra_env.cards.vocabulary.arithmetic import one_if
from hydra_env.cards.vocabulary.facts import noted

_RESULT = noted("roll")
_WON = at_least(2, _RESULT)
_WINS = "flips won"  # a note
_FLIP = e.all_of(
    e.roll(2),
    e.if_(_WON, e.announce("win flip"), otherwise=e.announce("lose flip")),
    e.note(_WINS, one_if(_WON), adds=True),
)


def _by_chance(context: Context, effect: Effect) -> Effect:
    context.that_much = context.this_way = False  # the result takes their place
    return effect


for _pattern, _flips in {
    "[you] flip a coin": _FLIP,
    "flip a coin until you lose a flip": e.repeat_while(_WON, _FLIP),
}.items():
    G.rule("action", _pattern)(partial(_by_chance, effect=_flips))


@G.rule("action", "flip <number> coins")
def _flip_several(context: Context, number: Amount) -> Effect:
    """Nobody wins a flip that is only asked to come up heads (rule 705.2)."""
    uncalled = e.all_of(_FLIP.then[0], _FLIP.then[-1])
    return _by_chance(context, e.repeat(number, uncalled if "up heads" in context.text else _FLIP))


def _after_a_roll(context: Context, meaning: object) -> object:
    steps = effects_in([each for each, _ in context.done])
    is_known = any(each.kind is EffectKind.ROLL or each.name in (_WINS, "roll") for each in steps)
    require(is_known, "nothing has been flipped or rolled")
    return meaning


for _symbol, _pattern, _meaning in (
    ("clause", "you win the flip", _WON),
    ("clause", "you lose the flip", at_most(1, _RESULT)),
    ("each", "(flip you (won|win)|coin that comes up heads)", noted(_WINS)),
    ("term", "(the|that) result", _RESULT),
):
    G.rule(_symbol, _pattern)(partial(_after_a_roll, meaning=_meaning))


@G.rule("clause", "(the result is|you roll|you rolled) [a] <bounds>")
def _result_is(context: Context, bounds: tuple[int, int]) -> object:
    return _after_a_roll(context, Condition(_RESULT, *bounds))


_DICE = {f"d{sides}": sides for sides in (4, 6, 8, 10, 12, 20, 100)}
_DICE |= {"four-sided": 4, "six-sided": 6, "twenty-sided": 20}
G.lexicons["DIE"] = _DICE.get
G.means("roll modifier", {"add": 1, "subtract": -1})


@G.rule("action", "roll a <DIE> [die] [and <roll modifier> <amount>]")
def _roll(context: Context, sides: int, sign: int | None, amount: Amount | None) -> Effect:
    modifier = [e.note("roll", times(sign, amount), adds=True)] if sign and amount else []
    return _by_chance(context, e.all_of(e.roll(sides), *modifier))


# Tables of results

G.lexicons["BAR"] = {"|": True}.get
G.add("results", "<NUMBER> [— <NUMBER>]", lambda least, most: (least, most or least))
G.add("results", "<NUMBER> +", lambda least: (least, HUGE))
G.add("results", "<NUMBER> or less", lambda most: (-HUGE, most))


@G.rule("row", "[¶] <results> <BAR>")
def _row(context: Context, bounds: tuple[int, int], _: bool) -> Condition:
    """Each row starts from the same context, since only one of them happens."""
    if context.before_modes is None:
        context.forget_affected()
    context.start_mode()
    return Condition(_RESULT, *bounds)


G.add(
    "rows",
    "<row> <paragraphs> [<rows>]",
    lambda result, then, others: e.if_(result, then, otherwise=others),
)


@G.rule("instructions", "<paragraphs> <rows>")
def _table(_: Context, before: Effect, rows: Effect) -> Effect:
    last = flattened((before,))[-1]
    require(last.kind is EffectKind.ROLL or last.name == "roll", "it may not have been rolled")
    return e.all_of(before, rows)
