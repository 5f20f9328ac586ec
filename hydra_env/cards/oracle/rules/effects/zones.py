"""Destroying, sacrificing and countering."""

from collections.abc import Callable
from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import Effect, EffectKind
from hydra_env.cards.oracle.assembling import effects_in, rewritten
from hydra_env.cards.oracle.context import Context, Ref, player, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.effects.destinations import Destination
from hydra_env.cards.oracle.rules.instructions.amendments import Amendment
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s


@G.rule("action", "destroy <objects or chosen>")
def _destroy(context: Context, ref: Ref) -> Effect:
    what = ref.in_play
    context.forget(lambda each: each == ref)
    return e.destroy(what)


G.means("action", {"destroy all battles": e.note("no battles")})  # no playable card is one


@G.rule("action", "counter <objects>")
def _counter(_: Context, ref: Ref) -> Effect:
    require(not ref.is_this, "it is not clear what is meant")
    return e.counter(ref.within(terms.STACK))


@G.rule("action", "counter (it|that spell or ability)")
def _counter_the_other(context: Context) -> Effect:
    require(context.events == terms.TARGETED and not context.targets, "no spell has been spoken of")
    context.mention(player(s.controller_of(s.the_other)))
    context.mention(Ref(s.the_other, s.spells.filter))
    return e.counter(s.the_other)


@G.rule(
    "amendment",
    "if that spell is countered this way, put (it|that card) <destination> instead of into"
    " (that player's|its owner's) graveyard",
)
def _countered_elsewhere(_: Context, where: Destination) -> Amendment:
    is_plain = where.zone in (terms.HAND, terms.LIBRARY) and where.depth is None
    require(is_plain, "a countered spell cannot go there")
    to_bottom = e.to_library(s.affected, bottom=True)
    after = [e.one_of(e.all_of(), to_bottom)] if where.either else [to_bottom] * bool(where.how)

    return amended_step(
        EffectKind.COUNTER, lambda effect: e.all_of(replace(effect, zone=where.zone), *after)
    )


def amended_step(kind: EffectKind, change: Callable[[Effect], Effect]) -> Amendment:
    """A change to the one effect of a kind in the sentence before."""

    def amend(before: Effect) -> Effect:
        found = [each for each in effects_in(before) if each.kind is kind]
        require(len(found) == 1, "it is not clear what is meant")
        whole: Effect = rewritten(before, lambda part: change(part) if part is found[0] else None)
        return whole

    return Amendment(amend)


@G.rule("action", "[you] sacrifice <objects>", "sacrifice <picked>")
def _sacrifice(context: Context, ref: Ref) -> Effect:
    what = ref.in_play
    context.forget(lambda each: each == ref)
    return e.sacrifice(what)


@G.rule("action", "<its> controller sacrifices it")
def _controller_sacrifices(_: Context, ref: Ref) -> Effect:
    return replace(e.sacrifice(ref.in_play), by=None)


@G.rule(
    "sentence",
    "each player exiles all <several> from their graveyard , then sacrifices all <several> they"
    " control , then puts all cards they exiled this way onto the battlefield",
)
def _trade_places(context: Context, dead: NounPhrase, living: NounPhrase) -> Effect:
    """All players finish each of the three actions before the next begins (rule 608.2e)."""
    require(dead.kind == "card" and living.kind == "permanent", "they are not there")
    slot = context.new_slot()
    context.forget_affected()
    return e.all_of(
        e.keeping(slot, e.exile(s.Noun(dead.loose_card()).in_graveyard)),
        replace(e.sacrifice(living.each()), by=None),
        e.to_battlefield(s.kept(slot)),
    )
