"""Static abilities."""

from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import (
    Amount,
    Change,
    Condition,
    Measure,
    Scope,
    Selector,
    Static,
    Whose,
)
from hydra_env.cards.oracle.assembling import has_x, measures_in, parts_of, target_slots
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.effects.changes import Predicates, change_of
from hydra_env.cards.oracle.rules.instructions.sentences import with_x
from hydra_env.cards.oracle.rules.phrases.amounts import for_each
from hydra_env.cards.oracle.rules.phrases.conditions import negated
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary import statics as st
from hydra_env.cards.vocabulary.amounts import kicked, there_is, your_turn
from hydra_env.cards.vocabulary.changes import you_control_it

_ENTERING = terms.ENTERS_TAPPED | terms.ENTERS_WITH


def _from_predicates(ref: Ref, predicates: Predicates) -> list[Static]:
    who, change = ref.in_play, change_of(predicates)
    changes = [Static(terms.CHANGES, who, change)] if change != Change() else []
    return changes + [build(who) for build in predicates if callable(build)]


G.add("static", "<subject> <predicates>", _from_predicates)
G.add("static", "<prevention>", lambda prevention: _from_predicates(*prevention))
G.add("static", "you control <host>", lambda ref: _from_predicates(ref, [you_control_it]))
G.add(
    "static",
    "<its> activated abilities can't be activated",
    lambda ref: _from_predicates(ref, [terms.CANT_ACTIVATE]),
)
G.add(
    "static", "<subject> (enters|enter) [the battlefield] tapped", lambda ref: [_enters_tapped(ref)]
)
G.means(
    "static",
    {
        "you have hexproof": [st.you_have_hexproof],
        "you have no maximum hand size": [st.no_maximum_hand_size],
        "players have no maximum hand size": [
            replace(st.no_maximum_hand_size, who=s.selector(s.players))
        ],
        "you may play an additional land on each of your turns": [st.extra_lands()],
        "you may play two additional lands on each of your turns": [st.extra_lands(2)],
        "each player may play an additional land on each of their turns": [
            st.extra_lands(1, s.players)
        ],
    },
)
G.add(
    "static",
    "creatures can't attack you [or planeswalkers you control] unless their controller pays"
    " <GENERIC> for each (creature they control that's attacking you|of those creatures)",
    lambda generic: [st.attackers_pay(generic)],
)


def _enters_tapped(ref: Ref) -> Static:
    require(ref.selector.scope in (Scope.THIS, Scope.EACH), "it has entered already")
    return st.enters_tapped(ref.in_play)


G.add(
    "counters",
    "<count> <counter> on it [for each <each>]",
    lambda n, kind, each: (for_each(n, each), kind),
)
G.add("counters", "a number of <counter> on it equal to <amount>", lambda kind, n: (n, kind))


@G.rule(
    "static", "<subject> enters [the battlefield] [<tapped>] with <counters> [and with <gains>]"
)
def _enters_with(
    context: Context,
    ref: Ref,
    tapped: bool | None,
    counters: tuple[Amount, str],
    gains: Predicates | None,
) -> list[Static]:
    require(ref.is_this and not context.is_granted, "only it can enter with counters")
    return [
        *[st.enters_tapped()] * bool(tapped),
        st.enters_with(*counters),
        *_from_predicates(ref, gains or []),
    ]


@G.rule("static", "~ 's power and toughness are each equal to <amount>")
def _stats(context: Context, amount: Amount) -> list[Static]:
    context.stars |= {"power", "toughness"}
    return [st.stats_equal(amount, amount)]


@G.rule("static", "~ 's <measure> is equal to <amount>")
def _one_stat(context: Context, measure: Measure, amount: Amount) -> list[Static]:
    require(measure is not Measure.MANA_VALUE and not context.is_granted, "that is printed")
    context.stars.add(measure.name.lower())
    if measure is Measure.POWER:
        return [st.stats_equal(amount, context.card.toughness)]
    return [st.stats_equal(context.card.power, amount)]


G.lexicons["GENERIC"] = lambda word: (
    int(word[1]) if len(word) == 3 and word[1] in "123456789" and word[0] == "{" else None
)
G.means("sign", {"more": 1, "less": -1})
G.means("casters", {"you cast": Whose.YOU, "your opponents cast": Whose.OPPONENT})


@G.rule("static", "<plural> [<casters>] cost <GENERIC> <sign> to cast")
def _costs(
    _: Context, noun: NounPhrase, whose: Whose | None, generic: int, sign: int
) -> list[Static]:
    require(noun.kind == "spell", "that is no spell")
    spells = noun if whose is None else noun.narrowed(whose=whose)
    return [st.costs_more(s.Noun(spells.alone()), sign * generic)]


def _while(condition: Condition, statics: list[Static]) -> list[Static]:
    """Statics with a condition. One that describes the host becomes their subject's filter."""
    asked = condition.amount.of
    if asked is not None and asked.scope is Scope.HOST and condition == there_is(asked):
        if all(each.who == s.host for each in statics):
            return [replace(each, who=asked) for each in statics]
    return [replace(each, condition=condition) for each in statics]


def _on_entering(condition: Condition, statics: list[Static]) -> list[Static]:
    """An "if" is checked once, as the permanent enters. The engine remembers only a kicker."""
    is_once = all(each.kind & _ENTERING for each in statics)
    require(is_once or condition == kicked, "it would have to be remembered")
    return _while(condition, statics)


G.same("static sentence", "<static>")
G.add("static sentence", "as long as <condition> , <static>", _while)
G.add("static sentence", "<static> as long as <condition>", lambda statics, c: _while(c, statics))
G.add(
    "static sentence", "<static> unless <condition>", lambda statics, c: _while(negated(c), statics)
)
G.add("static sentence", "if <condition> , <static>", _on_entering)
G.add("static sentence", "<static> if <condition>", lambda statics, c: _on_entering(c, statics))
G.add("static sentence", "during your turn, <static>", lambda statics: _while(your_turn, statics))
G.add("static sentence", "<static> during your turn", lambda statics: _while(your_turn, statics))
G.add(
    "static sentence",
    "during turns other than yours, <static>",
    lambda statics: _while(negated(your_turn), statics),
)
G.add(
    "static sentence",
    "<static> , where x is <amount>",
    lambda each, x: list(with_x(tuple(each), x)),
)


def _checked(context: Context, static: Static) -> int | Static:
    """The layers are applied in one pass, so none may look at its own layer or a later one."""
    require(not target_slots(static), "a static ability has no targets")
    x = static.kind == terms.ENTERS_WITH and context.card.cost.x
    require(x or not has_x(static), "nothing says what X is")
    change = static.change
    if change is None:
        return static
    filters = [
        part.filter for part in parts_of(static) if isinstance(part, Selector) and part.filter
    ]
    sets_types = change.types or change.subtypes or change.colours
    sets_abilities = change.keywords or change.loses or change.abilities or change.loses_abilities
    asks_abilities = any(each.keywords or each.not_keywords for each in filters)
    asks_types = static.who.scope is Scope.EACH or any(
        each.colours or each.not_colours or each.subtypes or each.ranges for each in filters
    )
    asks_stats = measures_in(static) & {Measure.POWER, Measure.TOUGHNESS}
    depends = asks_stats or (sets_types and asks_types) or (sets_abilities and asks_abilities)
    require(not depends and not context.must_stay_land, "it depends on other continuous effects")
    is_printed = static == Static(terms.CHANGES, s.this, Change(keywords=change.keywords))
    return change.keywords if is_printed else static


@G.rule("statics", "<static sentence> . [<statics>]")
def _statics(
    context: Context, statics: list[Static], rest: list[int | Static] | None
) -> list[int | Static]:
    is_plain = rest is None or all(each.condition is None for each in statics)
    require(is_plain, "it is not clear how far the condition reaches")
    return [*(_checked(context, each) for each in statics), *(rest or ())]
