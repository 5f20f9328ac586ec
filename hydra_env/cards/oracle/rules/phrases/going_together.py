"""Several objects that are chosen so as to differ, or to stay within a total."""

from dataclasses import replace

from hydra_env.cards.model import Amount, Condition, Effect, Measure
from hydra_env.cards.oracle.assembling import parts_of
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.effects.piles import SoughtCards, pick
from hydra_env.cards.oracle.rules.phrases.chosen import any_number
from hydra_env.cards.oracle.rules.phrases.nouns import (
    NounPhrase,
    Qualifier,
    other_than_this,
    qualified,
)
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import facts
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.arithmetic import exceeds, sum_of


def _within(measure: Measure, most: Amount) -> Condition:
    require(s.affected not in parts_of(most), "it is not clear what is meant")
    total = sum_of(Amount(1, measure, s.affected), Amount(1, measure, s.candidate))
    return exceeds(most, total, by=0)


G.add("together", "with total <measure> <number> or less", _within)
G.add("together", "with total <measure> less than or equal to <amount>", _within)
G.add(
    "together",
    "with different <quality>",
    lambda quality: a.at_most(0, facts.sharing(s.candidate, quality, s.affected)),
)


@G.rule("chosen", "any number of [<other>] <plural> <together> [<qualifiers>]")
def _any_that_go_together(
    context: Context,
    other: bool | None,
    noun: NounPhrase,
    test: Condition,
    more: list[Qualifier] | None,
) -> Ref:
    noun = qualified(noun, more)
    ref = any_number(context, False, other_than_this(context, noun) if other else noun)
    context.first_choices[-1] = e.going_together(context.first_choices[-1], test)
    return ref


@G.rule("picked", "<sought cards> <together> <among>")
def _picked_together(context: Context, wanted: SoughtCards, test: Condition, _: bool) -> Ref:
    require(wanted[2], "there may not be enough that go together")
    ref = pick(context, [wanted])
    context.first_choices[-1] = e.going_together(context.first_choices[-1], test)
    return ref


@G.rule(
    "sentence",
    "each player chooses any number of <plural> they control <together> , then sacrifices all"
    " other <plural> they control",
)
def _spared_together(
    context: Context, noun: NounPhrase, test: Condition, doomed: NounPhrase
) -> Effect:
    require(noun.kind == "permanent" and noun.filter == doomed.filter, "they are not the others")
    context.forget_affected()
    choice = e.choose_any_number(s.Noun(noun.alone()).yours, who=s.selector(s.players))
    return e.all_of(e.going_together(choice, test), replace(e.sacrifice(s.the_rest), by=None))
