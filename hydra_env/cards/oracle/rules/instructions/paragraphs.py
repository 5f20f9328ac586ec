"""From sentences to paragraphs: how far each "if" and "may" reaches."""

from typing import NamedTuple

from hydra_env.cards import model
from hydra_env.cards.model import Effect, EffectKind, Measure, Scope
from hydra_env.cards.oracle.assembling import effects_in, has_x, target_slots
from hydra_env.cards.oracle.context import Context, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.instructions.amendments import OTHERWISE, THEN, Amendment
from hydra_env.cards.oracle.rules.instructions.payments import completed, last_way, plainly
from hydra_env.cards.oracle.rules.instructions.sentences import defines_x, without_needless_x
from hydra_env.cards.oracle.rules.instructions.steps import (
    made_slots,
    scopes_in,
    sets_affected,
    uses_what_is_made,
)
from hydra_env.cards.parts import parts_of
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary.abilities import flattened
from hydra_env.cards.vocabulary.amounts import X
from hydra_env.cards.vocabulary.facts import is_noted, noted

_IN_DOUBT = (EffectKind.IF, EffectKind.MAY, EffectKind.PAY, EffectKind.FOR_EACH, EffectKind.CAST)
_AGAIN = "again"  # noted when a process is to be repeated
TOTALLING = e.note("mana paid in all", X, adds=True)  # after which its X is free again
_UNCLEAR = "it is not clear how far the condition reaches"


class Sentence(NamedTuple):
    """One sentence, whether it refers to those before it, and the branch that it leaves open."""

    meaning: Effect | Amendment
    refers_back: bool = False
    opens: str = ""


def end_sentence(context: Context) -> None:
    """Forget what holds only within one sentence."""
    context.pronouns, context.duration, context.durations = 0, None, set()
    context.says_has = context.ends_in_if = False


@G.rule("closed sentence", "<amendment> .")
def _amending(context: Context, amendment: Amendment) -> Sentence:
    end_sentence(context)
    return Sentence(amendment, opens=amendment.opens)


@G.rule("closed sentence", "<mark> <full sentence> .")
def closed(context: Context, start: Context, effect: Effect, then: bool = False) -> Sentence:
    """A sentence of its own. An "if" is open if it comes first, and is not part of an action."""
    last = flattened((effect,))[-1]
    is_action = bool(context.done) and flattened((context.done[-1][0],))[-1] == last
    is_open = last.kind in (EffectKind.IF, EffectKind.PAY) and last.then and not last.otherwise
    is_open = is_open and not is_action and not context.ends_in_if
    sentence = Sentence(effect, then or context.pronouns > 0, THEN if is_open else "")
    context.before_sentence, start.ends_in_if = start, context.ends_in_if
    start.is_one_case = bool(is_open) and flattened((effect,)) == (last,)
    if context.before_doubt is None or last.kind in _IN_DOUBT or _has_choice(effect):
        context.before_doubt = start
    end_sentence(context)
    return sentence


def _has_choice(effect: Effect) -> bool:
    return any(each.how & model.UP_TO for each in effects_in(effect))


@G.rule("closed sentence", "then [,] <mark> <full sentence> .")
def _then(context: Context, start: Context, effect: Effect) -> Sentence:
    return closed(context, start, effect, then=True)


G.chain("paragraph", "<closed sentence> [<paragraph>]")
G.chain("paragraph", "<last sentences>")
G.same("sentences", "<paragraph>")
G.add("sentences", "<paragraph> ¶ <sentences>", lambda first, rest: [*first, None, *rest])


def _branch(step: Effect, name: str) -> tuple[Effect, ...]:
    return flattened(step.then if name == THEN else last_way(step).otherwise)


def _within(before: list[Effect], name: str, effect: Effect) -> Effect | None:
    """The last of some effects with another in its open branch, if that one needs the branch.

    It does if it speaks of what the branch has made, or of a target that only the branch has.
    """
    *steps, last = flattened((before[-1],))
    if last.kind not in (EffectKind.IF, EffectKind.PAY, EffectKind.MAY):
        return None
    branch = _branch(last, name)
    outside = (*before[:-1], *steps, completed(last, **{name: ()}))
    is_its_target = set(target_slots(effect)) & set(target_slots(branch)) - set(
        target_slots(outside)
    )
    made = (*last.price, *branch) if name == THEN else branch
    is_made = uses_what_is_made(effect, made)
    is_its_x = has_x(effect) and (last.how & model.CHOOSES_X or any(map(defines_x, branch)))
    if not (is_made or is_its_target or is_its_x):
        return None
    require(not (is_made and name == OTHERWISE and sets_affected(last.then)), _UNCLEAR)
    is_rest = Scope.REST in scopes_in(effect) and sets_affected((*before[:-1], *steps))
    require(not is_rest, _UNCLEAR)
    inner = None
    if branch and branch[-1].kind is EffectKind.IF and not branch[-1].otherwise:
        inner = _within([e.all_of(*branch)], THEN, effect)
    return e.all_of(*steps, completed(last, **{name: (inner,) if inner else (*branch, effect)}))


def _is_only_about(effect: Effect, earlier: tuple[Effect, ...]) -> bool:
    """Whether each of its steps would do nothing, had the earlier ones not happened."""
    made = {Scope.AFFECTED, Scope.KEPT}
    steps = [each for each in effects_in(effect) if not each.then or each.what]
    is_about = all(each.what is not None and made & scopes_in(each.what) for each in steps)
    offered = steps[0].what if steps and steps[0].kind is EffectKind.CHOOSE else None
    if offered and offered.scope is Scope.KEPT and offered.slot not in made_slots(earlier):
        return False
    return is_about and uses_what_is_made(effect, earlier)


def _has(value: object, *kinds: EffectKind) -> bool:
    return any(each.kind in kinds for each in effects_in(value))


def _is_shuffle(effect: Effect) -> bool:
    return all(each.kind is EffectKind.SHUFFLE or each.then for each in effects_in(effect))


def _tidies_up(effect: Effect, before: list[Effect], last: Effect) -> bool:
    """Whether it shuffles, or puts "the rest" away, after a look that has happened in any case."""
    certain = (*before[:-1], *flattened((before[-1],))[:-1])
    if _is_shuffle(effect):
        return _has(certain, EffectKind.SEARCH, EffectKind.LOOK) and not _has(
            last, EffectKind.SEARCH
        )
    what = flattened((effect,))[0].what
    is_rest = what and what.scope is Scope.KEPT and what.filter and what.filter.where
    return bool(is_rest and what and what.slot in made_slots(certain))


def _is_the_fight(effect: Effect, before: list[Effect]) -> bool:
    """Whether it is the fight for which two targets have been chosen, whatever the case."""
    certain = (*before[:-1], *flattened((before[-1],))[:-1])
    slots = set(target_slots(effect))
    return (
        _has(effect, EffectKind.FIGHT) and len(slots) == 2 and slots <= set(target_slots(certain))
    )


def _stands_apart(effect: Effect, last: Effect, opens: str) -> bool:
    """Whether a sentence with an "if" of its own is another case, beside an open branch."""
    own = flattened((effect,))[-1]
    if own.kind is not EffectKind.IF or own.condition is None:
        return False
    branch = (*last.price, *_branch(last, opens))
    test = e.if_(own.condition)
    if not uses_what_is_made(test, branch):
        return not uses_what_is_made(effect, branch) and not (has_x(effect) and has_x(last))
    is_about_the_same = {Scope.AFFECTED, Scope.KEPT} & scopes_in(last.condition)
    is_negative = own.condition.least <= 0 or own.condition.amount.measure is Measure.HOLDS
    if _has(branch, EffectKind.MAY) and not uses_what_is_made(e.all_of(*own.then), branch):
        require(Scope.AFFECTED not in scopes_in(test), _UNCLEAR)
        return True
    require(not is_about_the_same, _UNCLEAR)
    require(not is_negative or uses_what_is_made(e.all_of(*own.then), branch), _UNCLEAR)
    return False


def joined(sentences: list[Sentence | None]) -> Effect:
    """A sentence is refused if an earlier "if" of its paragraph may or may not govern it."""
    effects: list[Effect] = []
    opens = ""
    for sentence in sentences:
        if sentence is None:
            opens = ""
            continue
        effect = sentence.meaning
        if isinstance(effect, Amendment):
            require(effects, "nothing comes before it")
            effects[-1] = effect.amend(effects[-1])
            opens = sentence.opens or (opens if flattened((effects[-1],))[-1].then else "")
            continue
        last = flattened((effects[-1],))[-1] if effects else None
        if last and _tidies_up(effect, effects, last):
            effects.append(effect)
            opens = ""
            continue
        if opens and last and _is_shuffle(effect) and _has(_branch(last, opens), EffectKind.SEARCH):
            *steps, _ = flattened((effects[-1],))
            inner = completed(last, **{opens: (*_branch(last, opens), effect)})
            effects[-1] = e.all_of(*steps, inner)
            continue
        if opens and last and _stands_apart(effect, last, opens):
            opens = ""
        if opens and (whole := _within(effects, opens, effect)):
            effects[-1] = whole
            continue
        if last and last.kind is EffectKind.MAY and not last.otherwise:
            is_rest = Scope.REST in scopes_in(effect) and uses_what_is_made(effect, last.then)
            require(not is_rest, _UNCLEAR)
            if _has(last.then, EffectKind.ROLL) and noted("roll") in parts_of(effect):
                *steps, _ = flattened((effects[-1],))
                effects[-1] = e.all_of(*steps, completed(last, then=(*last.then, effect)))
                continue
            if _is_only_about(effect, last.then) and (whole := _within(effects, THEN, effect)):
                effects[-1] = whole
                continue
        is_own_case = flattened((effect,))[-1].kind is EffectKind.IF
        require(not opens or is_own_case or _is_the_fight(effect, effects), _UNCLEAR)
        effects.append(effect)
        opens = sentence.opens
    return e.all_of(*effects)


G.means("action", {"repeat this process": e.note(_AGAIN)})
G.means("sentence", {"you may repeat this process any number of times": e.may(e.note(_AGAIN))})


def _repeated(whole: Effect) -> Effect:
    """The process is all of the instructions, if "repeat this process" is the last of them."""
    if e.note(_AGAIN) not in effects_in(whole):
        return whole
    require(
        e.note(_AGAIN) in effects_in(flattened((whole,))[-1]), "it is not clear what is repeated"
    )
    return e.repeat_while(is_noted(_AGAIN), e.note(_AGAIN, 0), whole)


@G.rule("paragraphs", "<sentences>")
def finished(context: Context, sentences: list[Sentence | None]) -> Effect:
    """The effects of some sentences, in their plainest form."""
    whole = _repeated(joined(sentences))
    require(not context.must_stay_land, "it would lose its types")
    choices = [each for each in effects_in(whole) if each.how & model.CHOOSES_X]
    is_chosen = any(each.then[:1] != (TOTALLING,) for each in choices)
    require(not (is_chosen and any(map(defines_x, effects_in(whole)))), "it is not clear what X is")
    require(
        not (is_chosen and has_x(context.targets)), "X is not known when the targets are chosen"
    )
    return e.all_of(*flattened((without_needless_x(plainly(whole)),)))


G.same("instructions", "<paragraphs>")
