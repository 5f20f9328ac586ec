"""From actions to sentences, and from sentences to an ability's instructions."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import combinations
from typing import Any, NamedTuple, TypeVar

from hydra_env.cards import model, terms
from hydra_env.cards.model import Amount, Condition, Effect, Measure, Scope, Selector, Verb
from hydra_env.cards.oracle.assembling import (
    effects_in,
    has_x,
    measures_in,
    parts_of,
    rewritten,
    target_slots,
)
from hydra_env.cards.oracle.context import UNKNOWN_CARD, Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.conditions import negated
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import Modal, flattened
from hydra_env.core.actions import MODES

T = TypeVar("T")

_SETS_AFFECTED = {
    *(Verb.MOVE, Verb.COUNTER, Verb.DESTROY, Verb.SACRIFICE, Verb.CREATE, Verb.REVEAL),
    *(Verb.MILL, Verb.MILL_UNTIL, Verb.LOOK, Verb.CHOOSE, Verb.SEARCH),
}
_SHOWS_CARDS = {Verb.SEARCH, Verb.LOOK, Verb.REVEAL, Verb.MILL, Verb.MILL_UNTIL, Verb.CHOOSE}
_SETS_THAT_MUCH = {Verb.DAMAGE, Verb.LOSE_LIFE}
# After these, a group's description still picks out the same permanents.
_KEEPS_GROUPS = {
    Verb.ALL,
    Verb.DAMAGE,
    Verb.TAP,
    Verb.UNTAP,
    Verb.CHANGE,
    Verb.PUT_COUNTERS,
    Verb.FREEZE,
}


@G.rule("step", "<action>")
def _step(context: Context, action: Effect) -> Effect:
    """An action after the choices that it needs, with a note of what it changes for pronouns."""
    effect = e.all_of(*context.prelude, action)
    verbs = [each.verb for each in effects_in(action)]
    if _SETS_AFFECTED.intersection(verbs):
        context.forget_affected()
        context.affections += 1
    last = flattened((action,))[-1]
    if last.token is not None:
        is_one = (
            last.amount == Amount(1) and last.what is not None and last.what.scope is not Scope.EACH
        )
        wanted = replace(
            s.cards.filter,
            types=last.token.types,
            all_types=terms.TOKEN,
            subtypes=last.token.subtypes,
        )
        context.outcome = Ref(s.affected, wanted, not is_one)
    context.forget(lambda ref: _may_have_changed(ref, set(verbs)))
    if context.outcome is not None:
        context.arrive(context.outcome)
    elif _SHOWS_CARDS.intersection(verbs):
        context.mention(UNKNOWN_CARD)
    if hurts := [verb for verb in verbs if verb in _SETS_THAT_MUCH]:
        context.that_much = False
        context.this_way = len(hurts) == 1
    context.prelude, context.outcome = [], None
    return effect


def _may_have_changed(ref: Ref, verbs: set[Verb]) -> bool:
    if ref.selector.scope is not Scope.EACH or ref.is_player:
        return False
    wanted = ref.filter
    by_tapping = (wanted.status | wanted.not_status) & terms.TAPPED and verbs & {
        Verb.TAP,
        Verb.UNTAP,
    }
    by_stats = wanted.ranges and verbs & {Verb.CHANGE, Verb.PUT_COUNTERS}
    by_keywords = (wanted.keywords or wanted.not_keywords) and Verb.CHANGE in verbs
    return bool(by_tapping or by_stats or by_keywords or verbs - _KEEPS_GROUPS)


G.add("steps", "<step> [<more steps>]", lambda first, rest: e.all_of(first, *(rest or ())))
G.add("more steps", "([,] and|[,] [and] then) <steps>", lambda rest: [rest])
G.add("more steps", ", <step> <more steps>", lambda first, rest: [first, *rest])
G.add("more steps", ", then <optional>", lambda rest: [rest])
G.add("more steps", "[,] and <optional>", lambda rest: [rest])


def _uncertain(context: Context) -> None:
    """If a part is skipped, `affected` stays what it was before."""
    if context.affections > 1:
        context.forget_affected()


@G.rule("optional", "you may <steps>")
def _may(context: Context, steps: Effect) -> Effect:
    _uncertain(context)
    return e.may(steps)


G.add("optional", "you may pay <PRICE>", e.may_pay)


def _paying_life(life: int) -> Effect:
    return e.if_(a.at_least(life, a.life_of(s.you)), e.may(e.lose_life(life)))


G.add("optional", "you may pay <COUNT> life", _paying_life)


def _possible(steps: tuple[Effect, ...]) -> Condition | None:
    """When these can be done in full, as a cost must. None if always."""
    first, verbs = steps[0], [step.verb for step in steps]
    if verbs == [Verb.DRAW] or verbs == [Verb.GAIN_LIFE] or first.verb is Verb.CREATE:
        return None
    require(first.amount.measure is Measure.ONE and not first.how & model.UP_TO, "it is no cost")
    if verbs == [Verb.DISCARD] and first.amount.times < model.HUGE and first.what is not None:
        hand = s.cards.in_hand.yours if first.what == s.you else s.cards.in_hand.of(first.what)
        return a.at_least(first.amount.times, a.count(hand))
    is_choice = len(steps) == 2 and first.verb is Verb.CHOOSE and first.by == s.you
    require(
        is_choice and verbs[1] in (Verb.SACRIFICE, Verb.MOVE, Verb.TAP),
        "it is not known whether that is done",
    )
    assert first.what is not None
    assert first.what.filter is not None
    require(
        verbs[1] is not Verb.TAP or first.what.filter.not_status & terms.TAPPED, "it may be tapped"
    )
    return a.at_least(first.amount.times, a.count(first.what))


def _leaves_trace(steps: tuple[Effect, ...]) -> bool:
    """Whether `affected` tells if this was done. A token that is moved leaves nothing."""
    step = steps[0]
    is_card = step.what is not None and step.what.scope is Scope.CARD
    return len(steps) == 1 and (step.verb is Verb.SACRIFICE or (step.verb is Verb.MOVE and is_card))


def _if_you_do(done: Effect, then: Effect) -> Effect:
    steps = flattened((done,))
    last = steps[-1]
    if last.verb is Verb.IF and not last.otherwise and last.then[-1].verb in (Verb.MAY, Verb.PAY):
        is_life = [each.verb for each in last.then[-1].then] == [Verb.LOSE_LIFE]
        rest = e.may(*last.then[-1].then, then) if is_life else _if_you_do(last.then[-1], then)
        return e.all_of(*steps[:-1], replace(last, then=(*last.then[:-1], rest)))
    if last.verb is Verb.PAY and not last.otherwise:
        return e.all_of(*steps[:-1], replace(last, then=(then,)))
    is_optional = last.verb is Verb.MAY
    require(not is_optional or last.by == s.you, "it is not you who may")
    cost = last.then if is_optional else steps
    if _leaves_trace(cost):
        whole, possible = e.all_of(*cost, e.if_(a.there_is(s.affected), then)), None
    else:
        whole, possible = e.all_of(*cost, then), _possible(cost)
    whole = e.may(whole) if is_optional else whole
    whole = whole if possible is None else e.if_(possible, whole)
    return e.all_of(*steps[:-1], whole) if is_optional else whole


def _unless_you(cost: Effect, otherwise: Effect) -> Effect:
    possible = _possible(flattened((cost,)))
    choice = replace(e.may(cost), otherwise=(otherwise,))
    return choice if possible is None else e.if_(possible, choice, otherwise=otherwise)


def _unless_life(who: Ref, life: int, otherwise: Effect) -> Effect:
    _ahead_of(otherwise, who.known)
    choice = replace(e.may(e.lose_life(life, who.known), who=who.known), otherwise=(otherwise,))
    return e.if_(a.at_least(life, a.life_of(who.known)), choice, otherwise=otherwise)


def _ahead_of(effect: Effect, part: T) -> T:
    """Words that follow an effect, but are settled before it, cannot mean what it leaves behind."""
    first = flattened((part,))[0] if isinstance(part, Effect) else part
    uses = any(
        isinstance(each, Selector) and each.scope is Scope.AFFECTED for each in parts_of(first)
    )
    sets = _SETS_AFFECTED.intersection(each.verb for each in effects_in(effect))
    require(not (uses and sets), "it is not clear what is meant")
    return part


G.same("payer", "<you>", "<one player>", "<they as player>")
G.same("one step", "<step>", "<optional>")
G.same("sentence", "<steps>", "<optional>")
G.add("sentence", "<first duration> <steps>", lambda _, steps: steps)
G.add("sentence", "if <condition> , <sentence>", e.if_)
G.add("sentence", "<one step> if <condition>", lambda step, c: e.if_(_ahead_of(step, c), step))
G.add(
    "sentence",
    "<one step> unless <condition>",
    lambda step, c: e.if_(negated(_ahead_of(step, c)), step),
)
G.add(
    "sentence",
    "<one step> unless <payer> (pay|pays) <MANA>",
    lambda step, who, price: e.unless_pays(_ahead_of(step, who.known), price, step),
)
G.add(
    "sentence",
    "<one step> unless <payer> (pay|pays) <COUNT> life",
    lambda step, who, life: _unless_life(who, life, step),
)
G.add("sentence", "<one step> unless you <step>", lambda step, cost: _unless_you(cost, step))


def with_x(value: Any, amount: Amount) -> Any:
    """The value with an amount in place of X."""

    def substitute(part: Any) -> Amount | None:
        if isinstance(part, Amount) and part.measure is Measure.X:
            return (
                a.plus(part.plus, a.times(part.times, amount))
                if part.plus
                else a.times(part.times, amount)
            )
        return None

    require(Measure.X in measures_in(value) and not has_x(amount), "X is not used")
    require(not any(each.mana.x for each in effects_in(value)), "a payment cannot vary")
    return rewritten(value, substitute)


@G.rule("full sentence", "<sentence> , where x is <amount>")
def _where_x_is(context: Context, sentence: Effect, amount: Amount) -> Effect:
    """X is settled once, so no use of it may change it for the next."""
    steps = [each for each in effects_in(sentence) if not each.then]
    harmless = (
        set() if amount.measure is Measure.LIFE else {Verb.DAMAGE, Verb.GAIN_LIFE, Verb.LOSE_LIFE}
    )
    if amount.of is None or amount.of.filter is None or amount.of.filter.zone != terms.HAND:
        harmless.add(Verb.DRAW)
    uses = [at for at, each in enumerate(steps) if has_x(each)]
    between = {each.verb for each in steps[uses[0] : uses[-1]]} if uses else set()
    require(
        between <= harmless and amount.measure is not Measure.THAT_MUCH, "X could change on the way"
    )
    hurts_it = any(each.verb is Verb.DAMAGE and each.what == amount.of for each in steps)
    require(not (hurts_it and context.says_its), "it is not clear whose is meant")
    effect: Effect = with_x(sentence, _ahead_of(sentence, amount))
    return effect


G.same("full sentence", "<sentence>")


G.means(
    "later",
    {
        "at the beginning of the next end step": e.at_next_end_step,
        "at the beginning of the next turn's upkeep": e.at_next_upkeep,
        "at the beginning of your next upkeep": partial(e.at_next_upkeep, yours=True),
        "at end of combat": e.at_end_of_combat,
    },
)


@G.rule("sentence", "<step> <later>")
def _later(context: Context, step: Effect, delay: Callable[..., Effect]) -> Effect:
    """The delayed trigger remembers one group of objects, which it calls `affected`."""
    steps = flattened((step,))
    what = steps[0].what
    require(len(steps) == 1 and what is not None and not steps[0].then, "it is too much to put off")
    assert what is not None
    require(
        steps[0].amount.measure is Measure.ONE and steps[0].by in (None, s.you),
        "it is too much to put off",
    )
    is_new = bool(target_slots(what)) and not context.pronouns
    require(not is_new and what.scope is not Scope.EACH, "that cannot be put off")
    context.forget_affected()  # it has not happened yet
    return delay(what, steps[0] if what == s.you else replace(steps[0], what=s.affected))


@G.rule("sentence", "<later> , <step>")
def _later_first(context: Context, delay: Callable[..., Effect], step: Effect) -> Effect:
    return _later(context, step, delay)


class Rider(NamedTuple):
    """A sentence that changes the one before it."""

    amend: Callable[[Effect], Effect]
    is_conditional: bool = False


def _on_last(verb: Verb, change: Callable[[Effect], Effect]) -> Rider:
    def amend(before: Effect) -> Effect:
        steps = [each for each in effects_in(before) if each.verb is verb]
        require(len(steps) == 1, "it is not clear what is meant")
        amended: Effect = rewritten(before, lambda part: change(part) if part is steps[0] else None)
        return amended

    return Rider(amend)


def _unregenerated(effect: Effect) -> Effect:
    return replace(effect, how=effect.how | model.NO_REGENERATION)


def _otherwise(then: Effect) -> Rider:
    def amend(before: Effect) -> Effect:
        *steps, last = flattened((before,))
        require(last.verb in (Verb.IF, Verb.PAY) and not last.otherwise, "nothing was in doubt")
        is_plain = last.verb is Verb.PAY or all(each.verb is not Verb.MAY for each in last.then)
        require(is_plain, "it is not clear what was in doubt")
        return e.all_of(*steps, replace(last, otherwise=(then,)))

    return Rider(amend, True)


def _instead(condition: Condition, new: Effect) -> Rider:
    def amend(before: Effect) -> Effect:
        old, others = flattened((before,)), flattened((new,))
        is_like = [each.verb for each in old] == [each.verb for each in others]
        require(
            is_like and set(target_slots(new)) <= set(target_slots(old)),
            "it is not clear what it replaces",
        )
        filled = [
            replace(each, what=was.what) if each.verb is Verb.DAMAGE and each.what is None else each
            for was, each in zip(old, others, strict=True)
        ]
        _ahead_of(before, new)
        return e.if_(_ahead_of(before, _ahead_of(new, condition)), *filled, otherwise=before)

    return Rider(amend)


G.same("replacement", "<steps>")
G.add(
    "replacement",
    "(it|~) deals <number> damage",
    lambda amount: Effect(Verb.DAMAGE, by=s.this, amount=amount),
)
G.add(
    "rider",
    "if you do, <full sentence>",
    lambda then: Rider(lambda done: _if_you_do(done, then), True),
)
G.add("rider", "(otherwise|if you don't) , <full sentence>", _otherwise)
G.add("rider", "if <condition> , (<replacement> instead)", _instead)
G.add("rider", "if <condition> , instead <replacement>", _instead)
G.add("rider", "<replacement> instead if <condition>", lambda new, c: _instead(c, new))
G.means(
    "rider",
    {
        "(it|they|that creature|those creatures) can't be regenerated": _on_last(
            Verb.DESTROY, _unregenerated
        ),
        "a creature destroyed this way can't be regenerated": _on_last(
            Verb.DESTROY, _unregenerated
        ),
        "a creature dealt damage this way can't be regenerated this turn": _on_last(
            Verb.DAMAGE, _unregenerated
        ),
        "if that spell is countered this way, exile it instead of putting it into its owner's"
        " graveyard": _on_last(Verb.COUNTER, lambda effect: replace(effect, zone=terms.EXILE)),
    },
)


@G.rule("rider", "(it's|they're) still (a land|lands)")
def _still_a_land(context: Context) -> Rider:
    context.must_stay_land = False
    return Rider(lambda before: before)


class Sentence(NamedTuple):
    """One sentence, and whether it leans on those before it."""

    meaning: Effect | Rider
    leans: bool


def _sentence(context: Context, meaning: Effect | Rider, then: bool = False) -> Sentence:
    leans = then or context.pronouns > 0
    context.pronouns, context.duration, context.durations = 0, None, set()
    context.says_has = False
    return Sentence(meaning, leans)


G.rule("stopped", "<full sentence> .", "<rider> .")(_sentence)
G.add(
    "stopped",
    "then <full sentence> .",
    lambda c, each: _sentence(c, each, True),
    needs_context=True,
)
G.add("sentences", "<stopped> [<sentences>]", lambda first, rest: [first, *(rest or ())])
G.add("sentences", "<stopped> ¶ <sentences>", lambda first, rest: [first, None, *rest])


@G.rule("paragraphs", "<sentences>")
def _paragraphs(context: Context, sentences: list[Sentence | None]) -> Effect:
    """After "if" or "may", a sentence of the same paragraph might be under that or not."""
    effects: list[Effect] = []
    doubt: set[Verb] = set()
    for sentence in sentences:
        if sentence is None:
            doubt = set()
            continue
        if isinstance(sentence.meaning, Rider):
            require(effects, "nothing comes before it")
            effects[-1] = sentence.meaning.amend(effects[-1])
        else:
            is_own_case = sentence.meaning.verb is Verb.IF and not sentence.leans
            is_clear = is_own_case or not (Verb.IF in doubt or (doubt and sentence.leans))
            require(is_clear, "it is not clear how far the condition reaches")
            effects.append(sentence.meaning)
        is_sequel = isinstance(sentence.meaning, Rider) and sentence.meaning.is_conditional
        doubt = {Verb.IF} if is_sequel else _doubt(effects[-1])
    require(not context.must_stay_land, "it would lose its types")
    return e.all_of(*flattened(tuple(effects)))


def _doubt(effect: Effect) -> set[Verb]:
    last = flattened((effect,))[-1]
    if last.verb is Verb.MAY:
        return {Verb.MAY}
    return (
        {Verb.IF}
        if last.verb in (Verb.IF, Verb.PAY) and last.then and not last.otherwise
        else set()
    )


@G.rule("bullet", "•")
def _bullet(context: Context) -> None:
    """No mode refers to another."""
    context.before_modes = context.before_modes or (
        context.mentions,
        context.this,
        context.that_much,
    )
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
