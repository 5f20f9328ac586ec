"""Objects that are chosen as the effect happens, and are not targets."""

from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import AT_LEAST_ONE, Amount, Effect, Measure, Selector, Whose
from hydra_env.cards.oracle.assembling import measures_in
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.phrases import filters as f
from hydra_env.cards.oracle.rules.phrases.alternatives import like_last
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase, Qualifier, qualified
from hydra_env.cards.oracle.rules.phrases.references import together
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.effects import choose, choose_any_number, choose_at_random, keeping
from hydra_env.cards.vocabulary.facts import is_not_among


def _taken(context: Context, noun: NounPhrase, choice: Effect, plural: bool) -> Ref:
    require(noun.kind in ("permanent", "card") and not noun.are_gone, "that cannot be chosen")
    require(not plural or not noun.of_one_player, "they would all have to be one player's")
    slot = context.new_slot()
    context.first_choices.append(keeping(slot, choice))
    context.forget_affected()
    return context.mention(Ref(s.affected, noun.filter, plural, slot=slot))


def _seen(context: Context, noun: NounPhrase) -> Selector:
    """An earlier choice of the same step would no longer be `affected`."""
    is_hidden = noun.filter.zone == terms.HAND and noun.among is None
    require(not is_hidden or noun.filter.whose is Whose.YOU, "you may not see it")
    require(not context.first_choices, "it needs a choice that cannot be made")
    return noun.each()


@G.rule("chosen", "<one> [of your choice]")
def _chosen(context: Context, noun: NounPhrase, count: int = 1, up_to: bool = False) -> Ref:
    return _taken(context, noun, choose(_seen(context, noun), count, up_to=up_to), count > 1)


@G.rule("chosen", "<how many> <several> [of your choice]")
def _several_chosen(context: Context, bounds: tuple[int, int], noun: NounPhrase) -> Ref:
    least, most = bounds
    if least in (0, most):
        return _chosen(context, noun, most, least == 0)
    choice = choose(_seen(context, noun), most, up_to=True)
    return _taken(context, noun, replace(choice, how=choice.how | AT_LEAST_ONE), True)


@G.rule("chosen", "up to one <every>")
def _up_to_one(context: Context, noun: NounPhrase) -> Ref:
    return _chosen(context, noun, up_to=True)


G.means("unlimited", {"any number of": False, "one or more": True})


@G.rule("chosen", "<unlimited> <several>")
def any_number(context: Context, at_least_one: bool, noun: NounPhrase) -> Ref:
    """As many as the chooser likes."""
    choice = choose_any_number(_seen(context, noun), at_least_one=at_least_one)
    return _taken(context, noun, choice, True)


G.means("up to", {"up to": True})


@G.rule("chosen", "[<up to>] <varying number> <several>", fallback=True)
def _so_many(context: Context, up_to: bool | None, count: Amount, noun: NounPhrase) -> Ref:
    return _taken(context, noun, choose(_seen(context, noun), count, up_to=bool(up_to)), True)


@G.rule("chosen", "<count> <noun> [chosen] at random [<qualifiers>]", fallback=True)
def _at_random(
    context: Context, count: Amount, noun: NounPhrase, more: list[Qualifier] | None
) -> Ref:
    require(not context.first_choices, "it needs a choice that cannot be made")
    noun = qualified(noun, more)
    require("a copy of a " not in context.text or noun.kind == "card", "it means any printed card")
    return _taken(context, noun, choose_at_random(noun.each(), count), count != Amount(1))


@G.rule("chosen", "<one> and <one>", fallback=True)
def _one_of_each(context: Context, first: NounPhrase, second: NounPhrase) -> Ref:
    """Where the second says it is, or whose, holds for the first too."""
    first = like_last(first, second)
    ref = _chosen(context, first).as_kept()
    noun = second.fitting(f.where(is_not_among(ref.selector)))
    earlier, context.first_choices = context.first_choices, []
    refs = [ref, _chosen(context, noun)]
    context.first_choices = earlier + context.first_choices
    return together(context, refs)


@G.rule("moved", "the <singular>", fallback=True)
def _the_greatest(context: Context, noun: NounPhrase) -> Ref:
    is_extreme = any(Measure.OVER in measures_in(each) for each in noun.filter.where)
    require(
        is_extreme and "you choose one of them" in context.text, "it is not clear what is meant"
    )
    return _chosen(context, noun)
