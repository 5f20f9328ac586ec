"""From sentences to an ability's instructions, with its X and its modes."""

from itertools import combinations
from typing import Any, NamedTuple

from hydra_env.cards import terms
from hydra_env.cards.model import Amount, Effect, EffectKind, Measure
from hydra_env.cards.oracle.assembling import effects_in, has_x, measures_in, rewritten
from hydra_env.cards.oracle.context import Context, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.instructions.amendments import Amendment
from hydra_env.cards.oracle.rules.instructions.steps import settled_before
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary.abilities import Modal, flattened
from hydra_env.core.actions import MODES


def with_x(value: Any, amount: Amount) -> Any:
    """The value with an amount in place of X."""

    def substitute(part: Any) -> Amount | None:
        if isinstance(part, Amount) and part.measure is Measure.X:
            return a.plus(part.plus, a.times(part.times, amount))
        return None

    require(Measure.X in measures_in(value) and not has_x(amount), "X is not used")
    require(not any(each.mana.x for each in effects_in(value)), "a payment cannot vary")
    return rewritten(value, substitute)


@G.rule("full sentence", "<sentence> , where x is <amount>")
def _where_x_is(context: Context, sentence: Effect, amount: Amount) -> Effect:
    """X is determined once, so no effect that uses it may change what it counts."""
    steps = [each for each in effects_in(sentence) if not each.then]
    harmless = (
        set()
        if amount.measure is Measure.LIFE
        else {EffectKind.DAMAGE, EffectKind.GAIN_LIFE, EffectKind.LOSE_LIFE}
    )
    if amount.of is None or amount.of.filter is None or amount.of.filter.zone != terms.HAND:
        harmless.add(EffectKind.DRAW)
    uses = [at for at, each in enumerate(steps) if has_x(each)]
    between = {each.kind for each in steps[uses[0] : uses[-1]]} if uses else set()
    require(
        between <= harmless and amount.measure is not Measure.THAT_MUCH, "X could change on the way"
    )
    hurts_it = any(each.kind is EffectKind.DAMAGE and each.what == amount.of for each in steps)
    require(not (hurts_it and context.says_its), "it is not clear whose is meant")
    effect: Effect = with_x(sentence, settled_before(sentence, amount))
    return effect


G.same("full sentence", "<sentence>")


class Sentence(NamedTuple):
    """One sentence, and whether it refers to those before it."""

    meaning: Effect | Amendment
    refers_back: bool


def _sentence(context: Context, meaning: Effect | Amendment, then: bool = False) -> Sentence:
    refers_back = then or context.pronouns > 0
    context.pronouns, context.duration, context.durations = 0, None, set()
    context.says_has = False
    return Sentence(meaning, refers_back)


G.rule("closed sentence", "<full sentence> .", "<amendment> .")(_sentence)
G.add(
    "closed sentence",
    "then <full sentence> .",
    lambda c, each: _sentence(c, each, True),
    needs_context=True,
)
G.chain("sentences", "<closed sentence> [<sentences>]")
G.add("sentences", "<closed sentence> ¶ <sentences>", lambda first, rest: [first, None, *rest])


@G.rule("paragraphs", "<sentences>")
def _paragraphs(context: Context, sentences: list[Sentence | None]) -> Effect:
    """A sentence is refused if an earlier "if" or "may" of its paragraph might also govern it."""
    effects: list[Effect] = []
    open_scopes: set[EffectKind] = set()
    for sentence in sentences:
        if sentence is None:
            open_scopes = set()
            continue
        if isinstance(sentence.meaning, Amendment):
            require(effects, "nothing comes before it")
            effects[-1] = sentence.meaning.amend(effects[-1])
        else:
            is_own_case = sentence.meaning.kind is EffectKind.IF and not sentence.refers_back
            is_governed = EffectKind.IF in open_scopes or (open_scopes and sentence.refers_back)
            require(is_own_case or not is_governed, "it is not clear how far the condition reaches")
            effects.append(sentence.meaning)
        is_conditional = isinstance(sentence.meaning, Amendment) and sentence.meaning.is_conditional
        open_scopes = {EffectKind.IF} if is_conditional else _open_scopes(effects[-1])
    require(not context.must_stay_land, "it would lose its types")
    return e.all_of(*flattened(tuple(effects)))


def _open_scopes(effect: Effect) -> set[EffectKind]:
    last = flattened((effect,))[-1]
    if last.kind is EffectKind.MAY:
        return {EffectKind.MAY}
    is_open = last.kind in (EffectKind.IF, EffectKind.PAY) and last.then and not last.otherwise
    return {EffectKind.IF} if is_open else set()


@G.rule("bullet", "•")
def _bullet(context: Context) -> None:
    """Each mode starts from the same context, since no mode refers to another."""
    if context.before_modes is None:
        context.before_modes = context.mentions, context.this, context.that_much
    context.mentions, context.this, context.that_much = context.before_modes
    context.first_target = len(context.targets)
    context.this_way = False


G.add("modes", "<bullet> <paragraphs> [<modes>]", lambda _, mode, rest: [mode, *(rest or ())])
G.means("choice", {"one": (1,), "one or both": (1, 2), "two": (2,), "one or more": (1, 2, 3, 4)})


@G.rule("instructions", "choose <choice> — <modes>")
def _modal(context: Context, counts: tuple[int, ...], modes: list[Effect]) -> Modal:
    """Each way of choosing several modes is a mode of its own."""
    require(len(modes) <= MODES, "it has too many modes")
    require(
        counts == (1,) or not any(each.distinct for each in context.targets),
        "it has too many targets",
    )
    ways = [way for count in counts for way in combinations(modes, count)]
    require(1 < len(ways) <= MODES, "it has too many modes")
    return Modal(tuple(e.all_of(*way) for way in ways))


G.same("instructions", "<paragraphs>")
