"""Conditions, as after "if", "unless" and "as long as"."""

from dataclasses import replace
from typing import Any

from hydra_env.cards import terms
from hydra_env.cards.model import HUGE, Amount, Condition, Filter, Measure, Scope, Whose
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase, Word
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import selectors as s


def negated(condition: Condition) -> Condition:
    """The opposite of a condition."""
    if condition.most == HUGE:
        return a.at_most(condition.least - 1, condition.amount)
    require(condition.least == -HUGE, "its opposite has two parts")
    return a.at_least(condition.most + 1, condition.amount)


def _within(amount: Amount, bounds: tuple[int, int]) -> Condition:
    return Condition(amount, *bounds)


# How many of something there are: its description, and the bounds.
G.add("so many", "<one>", lambda noun: (noun, (1, HUGE)))
G.add("so many", "no <several>", lambda noun: (noun, (-HUGE, 0)))
G.add("so many", "<NUMBER> or more <several>", lambda count, noun: (noun, (count, HUGE)))
G.add("so many", "at least <NUMBER> <several>", lambda count, noun: (noun, (count, HUGE)))
G.add("so many", "<NUMBER> or fewer <several>", lambda count, noun: (noun, (-HUGE, count)))
G.add("so many", "exactly <NUMBER> <noun>", lambda count, noun: (noun, (count, count)))

Counted = tuple[NounPhrase, tuple[int, int]]


def _there_are(counted: Counted, **where: Any) -> Condition:
    noun, bounds = counted
    if where:
        require(noun.kind == ("card" if "zone" in where else "permanent"), "that is not there")
        noun = replace(noun.narrowed(**where), is_placed=True)
    is_split = noun.filter.zone != terms.BATTLEFIELD and noun.filter.whose is not Whose.YOU
    require(not is_split or noun.of or bounds == (1, HUGE), "it may count each player's apart")
    return _within(a.count(noun.each()), bounds)


def _an_opponent_controls(counted: Counted) -> Condition:
    require(counted[1] == (1, HUGE), "it counts each opponent's apart")
    return _there_are(counted, whose=Whose.OPPONENT)


def _has_cards(bounds: tuple[int, int]) -> Condition:
    return _within(a.count(s.cards.in_hand.yours), bounds)


G.add("condition", "you control <so many>", lambda counted: _there_are(counted, whose=Whose.YOU))
G.add(
    "condition",
    "you don't control <one>",
    lambda noun: _there_are((noun, (-HUGE, 0)), whose=Whose.YOU),
)
G.add("condition", "an opponent controls <so many>", _an_opponent_controls)
G.add(
    "condition",
    "(your opponents control no|no opponent controls (a|an)) <noun>",
    lambda noun: _there_are((noun, (-HUGE, 0)), whose=Whose.OPPONENT),
)
G.add("condition", "there (is|are|'s) <so many>", _there_are)
G.add(
    "condition",
    "(<so many> (is|are) in your graveyard)",
    lambda counted: _there_are(counted, zone=terms.GRAVEYARD, whose=Whose.YOU),
)
G.add("condition", "<so many> (is|are) on the battlefield", _there_are)
G.add("condition", "there are <bounds> <distinct types>", lambda bounds, n: _within(n, bounds))
G.add("condition", "you have <bounds> cards in [your] hand", _has_cards)
G.add("condition", "you have <bounds> life", lambda bounds: _within(a.life_of(s.you), bounds))
G.add("condition", "you have at least <NUMBER> life", lambda n: a.at_least(n, a.life_of(s.you)))
G.add("condition", "your life total is <bounds>", lambda bounds: _within(a.life_of(s.you), bounds))
G.means(
    "condition",
    {
        "you have no cards in hand": _has_cards((-HUGE, 0)),
        "you have a card in hand": _has_cards((1, HUGE)),
        "a creature died this turn": a.morbid,
        "you (attacked|attacked with a creature) this turn": a.you_attacked,
        "you didn't attack with a creature this turn": negated(a.you_attacked),
        "it's your turn": a.your_turn,
        "it's not your turn": negated(a.your_turn),
        "an opponent (was|has been) dealt damage this turn": a.opponent_was_damaged,
    },
)


@G.rule("condition", "you control <one> or <one>")
def _either_subtype(_: Context, first: NounPhrase, second: NounPhrase) -> Condition:
    kinds = first.filter.subtypes + second.filter.subtypes
    both = [replace(noun.filter, subtypes=kinds) for noun in (first, second)]
    is_alike = first.filter.subtypes and second.filter.subtypes and both[0] == both[1]
    require(is_alike, "unlike alternatives")
    return _there_are((replace(first, filter=both[0]), (1, HUGE)), whose=Whose.YOU)


@G.rule("condition", "<one player> controls <so many>")
def _player_controls(_: Context, who: Ref, counted: Counted) -> Condition:
    require(counted[0].kind == "permanent" and counted[0].of is None, "that is not there")
    return _there_are((replace(counted[0], of=who.known), counted[1]))


@G.rule("condition", "<one player> has <bounds> cards in hand")
def _player_has(_: Context, who: Ref, bounds: tuple[int, int]) -> Condition:
    return _within(a.count(s.cards.in_hand.of(who.known)), bounds)


@G.rule("condition", "<several> have total power <bounds>")
def _total_power(_: Context, noun: NounPhrase, bounds: tuple[int, int]) -> Condition:
    return _within(a.power_of(noun.each()), bounds)


G.same("known", "<named>", "<host>", "<that>", "<it>")


@G.rule("condition", "<known> was kicked")
def _kicked(context: Context, ref: Ref) -> Condition:
    require(ref.is_this and not context.is_granted, "only its own kicker is known")
    return a.kicked


def _fits(ref: Ref, wanted: Filter) -> Condition:
    require(ref.is_single and not ref.is_player, "it is not one object")
    is_card = ref.before is not None and ref.before.filter.zone != terms.BATTLEFIELD
    selector = ref.selector if is_card and not ref.lost else ref.known
    require(selector.filter is None and selector.scope is not Scope.EACH, "it is not one object")
    return a.there_is(s.only(selector, s.Noun(wanted)))


@G.rule("fits", "<known> (is|'s|was) <one>")
def _is_one(_: Context, ref: Ref, noun: NounPhrase) -> Condition:
    require(noun.of is None and not noun.is_placed and noun.kind != "source", "that is not known")
    require(
        noun.kind != "card" or ref.filter.zone != terms.BATTLEFIELD or ref.before, "it is no card"
    )
    return _fits(ref, noun.filter)


@G.rule("fits", "<known> (is|'s|was) <adjective word>")
def _is(_: Context, ref: Ref, word: Word) -> Condition:
    base = s.permanents.filter if "status" in word.field else Filter()
    return _fits(ref, replace(base, **{word.field: word.value}))


@G.rule("condition", "<known> (isn't|wasn't|is not|'s not) <adjective word>")
def _is_not(context: Context, ref: Ref, word: Word) -> Condition:
    return negated(_is(context, ref, word))


@G.rule("condition", "<known> (isn't|wasn't|is not|'s not) <one>")
def _is_not_one(context: Context, ref: Ref, noun: NounPhrase) -> Condition:
    return negated(_is_one(context, ref, noun))


@G.rule("fits", "<known> (has|had) <keyword bits>")
def _has_keyword(_: Context, ref: Ref, bits: int) -> Condition:
    require(bits.bit_count() == 1, "it needs all of several keywords")
    return _fits(ref, Filter(keywords=bits))


G.same("condition", "<fits>")
G.same("how many counters", "<bounds>")
G.means("how many counters", {"(a|an)": (1, HUGE), "no": (-HUGE, 0)})
G.add("condition", "there (is|are) <how many counters> <counters on>", lambda b, n: _within(n, b))
G.add(
    "condition",
    "<known> (has|had) <how many counters> <counters on>",
    lambda _, bounds, amount: _within(amount, bounds),
)


@G.rule("condition", "<its> <measure> (is|was) <bounds>", "<known> has <measure> <bounds>")
def _stat_is(_: Context, ref: Ref, measure: Measure, bounds: tuple[int, int]) -> Condition:
    require(ref.is_single and not ref.filter.players, "it is not one object")
    return _within(Amount(1, measure, ref.known), bounds)
