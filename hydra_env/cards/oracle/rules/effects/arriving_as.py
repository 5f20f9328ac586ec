"""What cards and tokens are as they arrive: face down, of other types, or other tokens."""

from collections.abc import Callable
from dataclasses import replace

from hydra_env.cards import model, terms
from hydra_env.cards.model import Ability, Amount, Effect, EffectKind, Filter, Measure, Static
from hydra_env.cards.oracle.assembling import linked
from hydra_env.cards.oracle.context import UNKNOWN_CARD, Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.effects.becoming import Keeps
from hydra_env.cards.oracle.rules.effects.changes import Predicates, change_of, granted
from hydra_env.cards.oracle.rules.effects.destinations import Destination, Detail, detailed
from hydra_env.cards.oracle.rules.effects.moves import move
from hydra_env.cards.oracle.rules.instructions.amendments import Amendment
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import facts
from hydra_env.cards.vocabulary import rule_changes as r
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import flattened, special, whenever
from hydra_env.cards.vocabulary.arithmetic import not_
from hydra_env.cards.vocabulary.keywords import PREDEFINED_TOKENS
from hydra_env.cards.vocabulary.replacements import tokens_become

_FACE_DOWN = "not manifested"  # the name of a move: its mana cost does not turn it up


def _face_down(effect: Effect) -> Effect:
    return replace(e.arriving(effect, model.FACE_DOWN), name=_FACE_DOWN)


@G.rule("arriving", "[you] (put|return) <moved> <destination>")
def _entering(context: Context, ref: Ref, where: Destination) -> Effect:
    require(where.zone == terms.BATTLEFIELD and where.controller is None, "it cannot arrive so")
    return move(context, ref, where)


@G.rule("face down", "[you] (put|return) <moved> (to|onto) the battlefield face down [<arrivals>]")
def _put_face_down(context: Context, ref: Ref, details: list[Detail] | None) -> Effect:
    effect = _entering(context, ref, detailed(terms.BATTLEFIELD, details))
    assert context.outcome is not None
    context.outcome = replace(context.outcome, filter=s.creatures.filter)
    return _face_down(effect)


G.same("action", "<face down>")


@G.rule("action", "<arriving> face up or face down")
def _either_way_up(context: Context, effect: Effect) -> Effect:
    context.outcome = UNKNOWN_CARD
    return e.one_of(effect, _face_down(effect))


G.means("it is", {"(it's|they're|that creature is|each of (them|those creatures) is)": None})


@G.rule(
    "action",
    "<arriving> . <it is> <new self> <keeping types> [and (it gains|they gain) <gains>]",
    fallback=True,
)
def _arrives_as(
    _: Context,
    effect: Effect,
    __: None,
    new: Callable[[Keeps], Predicates],
    keeps: Keeps,
    gains: Predicates | None,
) -> Effect:
    """What the next sentence says that it is, it is as it arrives (rule 611.2e)."""
    return replace(effect, change=change_of(granted([*new(keeps), *(gains or ())])))


@G.rule("action", "<face down> . <it is> <new self>")
def _face_down_as(
    _: Context, effect: Effect, __: None, new: Callable[[Keeps], Predicates]
) -> Effect:
    """It has no other types or subtypes."""
    change = change_of(new(Keeps(types=True)))
    return replace(effect, change=replace(change, loses_types=terms.CREATURE & ~change.types))


@G.rule("turned up", "as ~ is turned face up ,")
def _as_turned_up(context: Context) -> None:
    context.mention(context.this)


@G.rule("ability", "<turned up> <paragraphs>")
def _while_turning_up(context: Context, _: None, effect: Effect) -> list[Ability]:
    whole = linked(context, effect, False)
    return [special(whenever(s.this, terms.PERFORMS, whole, name="turn face up"))]


@G.rule("static", "<entry rule> and as (a|an) <SUBTYPE> in addition to its other types")
def _enters_as(_: Context, statics: list[Static], subtype: str) -> list[Static]:
    is_plain = [each.kind for each in statics] == [terms.ENTERS_WITH] and statics[0].who != s.this
    require(is_plain, "it would have to be remembered")
    return [replace(statics[0], name=subtype)]


# Other tokens


def _instead(wanted: Filter, number: Amount, *made: Effect) -> list[Static]:
    is_plain = all(each.token and not each.change and not each.how for each in made)
    require(is_plain, "those tokens cannot be made instead")
    static = tokens_become(number, *made)
    fits = s.Noun(replace(wanted, all_types=wanted.all_types & ~terms.TOKEN))
    return [
        static if fits == s.permanents else r.while_(a.there_is(s.only(s.the_other, fits)), static)
    ]


@G.rule(
    "would create",
    "if one or more <plural> would be created under your control ,",
    "if you would create one or more <plural> ,",
)
def _would_create(_: Context, noun: NounPhrase) -> Filter:
    require(noun.filter.all_types & terms.TOKEN, "those are no tokens")
    return noun.alone()


G.add("more tokens", "(a|an) [additional] <token>", e.create)
G.add("more tokens", "that many <token>", lambda token: e.create(token, a.that_much))
for _pattern in (
    "<would create> those tokens plus <more tokens> are created instead",
    "<would create> instead create those tokens plus <more tokens>",
):
    G.add("static", _pattern, lambda wanted, more: _instead(wanted, a.that_much, more))
G.add(
    "static",
    "<would create> that many <token> are created instead",
    lambda wanted, token: _instead(wanted, model.ZERO, e.create(token, a.that_much)),
)
G.list_of("token names", "SUBTYPE", "or")


@G.rule("static", "if you would create (a|an) <token names> token , instead create one of each")
def _one_of_each(_: Context, names: list[str]) -> list[Static]:
    require(set(names) <= set(PREDEFINED_TOKENS), "those tokens cannot be made instead")
    made = (e.create(PREDEFINED_TOKENS[name], a.that_much) for name in names)
    return _instead(s.permanents.of_type(*names).filter, model.ZERO, *made)


@G.rule("group", "all [<other>] tokens created with (~|it)")
def _its_tokens(context: Context, other: bool | None) -> Ref:
    """`steps` has the source remember each token that it creates."""
    require(not context.is_granted, "it has created nothing")
    made = [slot for step, slot in context.done if step.kind is EffectKind.CREATE]
    require(len(made) == bool(other), "it is not clear what it is other than")
    wanted = s.permanents.where(*(facts.is_not_among(s.kept(slot)) for slot in made))
    return context.mention(Ref(s.only(s.remembered("created"), wanted), wanted.filter, True))


@G.rule("amendment", "each of those tokens fights a different one of those creatures")
def _each_fights_one(_: Context) -> Amendment:
    def amend(before: Effect) -> Effect:
        (making, *others), unused = (
            flattened((before,)),
            not_(facts.is_noted("fought", s.candidate)),
        )
        is_one_each = making.kind is EffectKind.CREATE and making.amount.measure is Measure.COUNT
        require(is_one_each and making.into and not others, "it is not clear what is meant")
        assert making.amount.of is not None
        choice = e.choose(s.only(s.kept(making.into), s.cards.where(unused)))
        fights = choice, e.note("fought", 1, s.affected), e.fight(s.affected, s.that)
        return e.all_of(making, e.for_each(making.amount.of, *fights))

    return Amendment(amend)
