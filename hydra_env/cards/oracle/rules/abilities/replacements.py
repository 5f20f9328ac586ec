"""Replacement effects on dying, drawing, gaining life, counters and tokens."""

from dataclasses import replace
from typing import Any, NamedTuple

from hydra_env.cards import terms
from hydra_env.cards.model import (
    Amount,
    Condition,
    Effect,
    EffectKind,
    Selector,
    Static,
    Whose,
)
from hydra_env.cards.oracle.assembling import effects_in, kept_slots
from hydra_env.cards.oracle.context import UNKNOWN_CARD, Context, Ref, player, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.effects.changes import change_effect
from hydra_env.cards.oracle.rules.effects.durations import (
    open_replacement,
)
from hydra_env.cards.oracle.rules.events.players import is_draw_step_with
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.parts import rewritten
from hydra_env.cards.vocabulary import casting
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import replacements as rp
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.amounts import at_least, at_most, plus, that_much, there_is, times
from hydra_env.cards.vocabulary.arithmetic import not_
from hydra_env.cards.vocabulary.facts import happened, is_noted, shares, still_in
from hydra_env.cards.vocabulary.kinds import Line
from hydra_env.cards.vocabulary.rule_changes import while_


@G.rule("before replacing", "<clause start>")
def _before_replacing(context: Context, _: None) -> list[Effect]:
    """The choices that have come so far, such as that of a source, are not the replacement's."""
    choices, context.first_choices = context.first_choices, []
    return choices


@G.rule("replacing steps", "<before replacing> <steps>")
def _replacing_steps(context: Context, choices: list[Effect], steps: Effect) -> Effect:
    """What a replacement does, keeping only the objects that it reads."""
    context.first_choices = choices
    used = kept_slots(steps)

    def cleared(part: Any) -> Any:
        if isinstance(part, Effect) and part.into and part.into not in used:
            return rewritten(replace(part, into=0), cleared)
        return None

    whole: Effect = rewritten(steps, cleared)
    return whole


# Going to another zone


class Detour(NamedTuple):
    """The zone to which an object goes instead, and what then happens."""

    zone: int
    effects: tuple[Effect, ...] = ()


_IT = "(it|~|that (card|creature|permanent))"
_SHUFFLE = e.shuffle(s.owner_of(s.affected))
G.means(
    "detour",
    {
        f"exile {_IT}": Detour(terms.EXILE),
        f"put {_IT} on top of its owner's library": Detour(terms.LIBRARY),
        f"put {_IT} on the bottom of its owner's library": Detour(
            terms.LIBRARY, (e.to_library(s.affected, bottom=True),)
        ),
        f"return {_IT} to its owner's hand": Detour(terms.HAND),
        "shuffle it into its owner's library": Detour(terms.LIBRARY, (_SHUFFLE,)),
        f"reveal {_IT} and shuffle it into its owner's library": Detour(
            terms.LIBRARY, (e.reveal(), _SHUFFLE)
        ),
    },
)
G.same("detour instead", "<detour> instead", "instead <detour>")
for _pattern in (
    "instead <detour> and <replacing steps>",
    "<detour> and <replacing steps> instead",
):
    G.add("detour instead", _pattern, lambda way, then: Detour(way.zone, (*way.effects, then)))
G.add(
    "detour instead",
    f"exile {_IT} with (a|an) <counter> on it instead",
    lambda kind: Detour(terms.EXILE, (e.put_counters(1, s.affected, kind),)),
)


@G.rule("leaver", "<one>")
def _described(context: Context, noun: NounPhrase) -> Selector:
    open_replacement(context)
    context.mention(UNKNOWN_CARD)
    return noun.each()


@G.rule("leaver", "<named>", "<host>")
def _particular(context: Context, ref: Ref) -> Selector:
    open_replacement(context)
    context.mention(UNKNOWN_CARD)
    return ref.in_play


@G.rule(
    "game rule",
    "if <leaver> would (die|be put into a graveyard from the battlefield) [<meanwhile>] ,"
    " <detour instead>",
)
def _instead_of_dying(_: Context, what: Selector, __: None, way: Detour) -> list[Static]:
    require(what.filter is None or what.filter.zone == terms.BATTLEFIELD, "it cannot die")
    return [rp.goes_instead(what, way.zone, *way.effects, origin=terms.BATTLEFIELD)]


G.means(
    "which graveyard",
    {
        "a graveyard": Whose.ANYONE,
        "your graveyard": Whose.YOU,
        "an opponent's graveyard": Whose.OPPONENT,
    },
)
G.add("loose cards", "(a|an) <singular>", lambda noun: s.Noun(noun.loose_card()).non(terms.TOKEN))
G.means("loose cards", {"a card or token": s.cards})


@G.rule(
    "game rule",
    "if <loose cards> would be put into <which graveyard> from anywhere [<meanwhile>] ,"
    " <detour instead>",
)
def _from_anywhere(_: Context, cards: s.Noun, whose: Whose, __: None, way: Detour) -> list[Static]:
    require(way.zone == terms.EXILE, "it cannot go there")
    owners = s.you if whose is Whose.YOU else s.selector(s.opponents)
    wanted = cards if whose is Whose.ANYONE else cards.where(shares("owner", owners))
    return [rp.goes_instead(wanted, way.zone, *way.effects)]


@G.rule(
    "casting line",
    "if ~ would be put into a graveyard from anywhere, <detour instead> .",
    fallback=True,
)
def _never_buried(context: Context, way: Detour) -> list[Line]:
    """On the battlefield it is an ability that the permanent can lose."""
    static = rp.goes_instead(s.this, way.zone, *way.effects)
    elsewhere = while_(at_most(0, still_in(terms.BATTLEFIELD, s.that)), static)
    if context.card.types & terms.PERMANENT:
        return [casting.anywhere(elsewhere), static]
    return [casting.anywhere(static)]


G.means(
    "casting line",
    {
        "if a spell or ability an opponent controls causes you to discard ~ , put it onto the"
        " battlefield instead of putting it into your graveyard .": [
            casting.anywhere(
                while_(
                    is_noted("opponent's doing"),
                    rp.goes_instead(s.this, terms.BATTLEFIELD, origin=terms.HAND),
                )
            )
        ]
    },
)


@G.rule("action", "if <subject> would die this turn, exile (it|that creature) instead")
def _exiled_if_it_dies(context: Context, ref: Ref) -> Effect:
    return change_effect(context, ref, [terms.EXILED_IF_IT_DIES], 0)


@G.rule(
    "action",
    "if (a|an) <plain noun> dealt damage (this way|by ~) would die this turn, exile it instead",
)
def _damaged_and_exiled(context: Context, noun: NounPhrase) -> Effect:
    require(context.is_spell, "it may have dealt other damage")
    hurt = at_least(1, happened(s.this, terms.DEALS_DAMAGE, s.candidate))
    return e.until_end_of_turn(s.Noun(noun.alone()).where(hurt), terms.EXILED_IF_IT_DIES)


@G.rule(
    "action",
    "if (it|that (creature|permanent|land)) would leave the battlefield, exile it instead"
    " [of putting it anywhere else]",
)
def _exiled_if_it_leaves(context: Context) -> Effect:
    """It is what the ability has put onto the battlefield, whatever it will do with that later."""
    slots = [
        slot
        for step, slot in context.done
        if step.kind is EffectKind.MOVE and step.zone == terms.BATTLEFIELD
    ]
    require(len(slots) == 1 and slots[0], "it is not clear what is meant")
    return e.for_good(s.kept(slots[0]), terms.EXILED_IF_IT_LEAVES)


G.add(
    "static",
    "if <named> would leave the battlefield, exile it instead [of putting it anywhere else]",
    lambda ref: [rp.goes_instead(ref.in_play, terms.EXILE, bound_for=0, origin=terms.BATTLEFIELD)],
)

# Other numbers

G.means(
    "would player",
    {"you": s.you, "a player": s.selector(s.players), "an opponent": s.selector(s.opponents)},
)
_THEY = "(you|they|that player)"


def _numbers(symbol: str, much: str, unit: str) -> None:
    """The ways to say a new number, where the old one is "that much" or "that many"."""
    G.means(symbol, {f"twice that {much} {unit}": times(2, that_much)})
    G.means(symbol, {f"three times that {much} {unit}": times(3, that_much)})
    G.add(symbol, f"that {much} {unit} plus <COUNT>", lambda n: plus(n, that_much))


_numbers("new life", "much", "life")
_numbers("new cards", "many", "cards")
_numbers("new count", "many", "")
G.add("new count", "that many minus <COUNT>", lambda n: plus(-n, that_much))
for _verb, _object, _new, _event in (
    ("gain", "life", "new life", terms.GAINS_LIFE),
    ("lose", "life", "new life", terms.LOSES_LIFE),
    ("mill", "one or more cards", "new cards", terms.MILLS),
):
    G.add(
        "game rule",
        f"if <would player> would {_verb} {_object}, {_THEY} ({_verb}|{_verb}s) <{_new}> instead",
        lambda who, number, event=_event: [rp.number_becomes(who, event, number)],
    )


@G.rule("would gain", "(<would player>|<one player>) would gain life [<meanwhile>] ,")
def _would_gain(context: Context, who: Selector | None, ref: Ref | None, _: None) -> Selector:
    open_replacement(context)
    if who and who != s.you:
        context.mention(player(s.that))
    return who or (ref.known if ref else s.you)


@G.rule("game rule", "if <would gain> <replacing steps> instead", fallback=True)
def _instead_of_gaining(_: Context, who: Selector, steps: Effect) -> list[Static]:
    kinds = {each.kind for each in effects_in(steps)}
    require(EffectKind.GAIN_LIFE not in kinds, "it would be replaced again")
    return [rp.number_becomes(who, terms.GAINS_LIFE, 0, steps)]


G.add(
    "game rule",
    f"if <would gain> {_THEY} (gain|gains) no life instead",
    lambda who: [rp.number_becomes(who, terms.GAINS_LIFE, 0)],
)
G.add("counter holder", "<one>", lambda noun: noun.each())
G.add("counter holder", "<named>", lambda ref: ref.in_play)
G.same("counters put", "one or more <counter>")
G.means("counters put", {"one or more counters": ""})
_ON_IT = "on (it|~|that (creature|permanent))"


@G.rule(
    "game rule",
    "if <counters put> would be put on <counter holder> , <new count>"
    f" (<counter>|of each of those kinds of counters) are put {_ON_IT} instead",
)
def _more_counters(
    _: Context, kind: str, holder: Selector, number: Amount, again: str | None
) -> list[Static]:
    require(kind == (again or ""), "they are other counters")
    return [rp.number_becomes(holder, terms.GETS_COUNTERS, number, name=kind)]


@G.rule(
    "game rule",
    "if an effect would put one or more counters on <counter holder> , it puts <new count> of those"
    f" counters {_ON_IT} instead",
)
def _effect_puts(_: Context, holder: Selector, number: Amount) -> list[Static]:
    return [while_(there_is(s.the_other), rp.number_becomes(holder, terms.GETS_COUNTERS, number))]


def _more_tokens(noun: NounPhrase, number: Amount) -> list[Static]:
    wanted = noun.alone()
    require(wanted.all_types & terms.TOKEN, "those are no tokens")
    static = rp.number_becomes(s.you, terms.CREATES, number)
    if wanted == s.permanents.also(terms.TOKEN).filter:
        return [static]
    return [while_(there_is(s.only(s.the_other, s.Noun(wanted))), static)]


for _pattern in (
    (
        "if an effect would create one or more <plural> under your control, it creates"
        " <new count> of those tokens instead"
    ),
    (
        "if one or more <plural> would be created under your control, <new count> of those"
        " tokens are created instead"
    ),
):
    G.add("game rule", _pattern, _more_tokens)

G.add(
    "game rule",
    "if one or more tokens would be created, <new count> of those tokens are created instead",
    lambda number: [rp.number_becomes(s.players, terms.CREATES, number)],
)
G.add(
    "game rule",
    "if you would get one or more counters, you get <new count> of each of those kinds of counters"
    " instead",
    lambda number: [rp.number_becomes(s.you, terms.GETS_COUNTERS, number)],
)

# Drawing


G.add("draw test", "while <condition>", lambda condition: condition)
G.means(
    "draw test",
    {
        "except the first one (you|they) draw in each of (your|their) draw steps": not_(
            is_draw_step_with(0)
        )
    },
)


@G.rule("would draw", "<would player> would draw a card [<meanwhile>] [<draw test>] ,")
def _would_draw(
    context: Context, who: Selector, _: None, condition: Condition | None
) -> tuple[Selector, Condition | None]:
    open_replacement(context)
    context.that_much = False
    if who != s.you:
        context.mention(player(s.that))
    return who, condition


G.add(
    "draw outcome",
    "(instead <replacing steps>|<replacing steps> instead)",
    lambda a, b: ((a or b,), False),
)
G.add(
    "draw outcome",
    "you may (instead <replacing steps>|<replacing steps> instead)",
    lambda a, b: ((a or b,), True),
)
G.means("draw outcome", {"(skip|that player skips) that draw instead": ((), False)})
G.add(
    "draw outcome",
    "you may instead <before replacing> <steps> . <steps>",
    lambda c, choices, *steps: ((_replacing_steps(c, choices, e.all_of(*steps)),), True),
    needs_context=True,
)
G.means("draw outcome", {"you may skip that draw instead": ((), True)})


G.add(
    "draw outcome",
    "instead that player skips that draw and <replacing steps>",
    lambda then: ((then,), False),
)


def _instead_of_drawing(
    draw: tuple[Selector, Condition | None], outcome: tuple[tuple[Effect, ...], bool]
) -> list[Static]:
    (who, condition), (effects, optional) = draw, outcome
    require(who == s.you or not optional, "it is not your draw")
    return [replace(rp.instead_of_drawing(who, *effects, optional=optional), condition=condition)]


G.add("game rule", "if <would draw> <draw outcome>", _instead_of_drawing)
