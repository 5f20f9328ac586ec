"""Changing zones: destroying, exiling, returning and countering."""

from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import Effect, Selector, Whose
from hydra_env.cards.oracle.context import Context, Ref, player, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s

_PUBLIC = (terms.BATTLEFIELD, terms.GRAVEYARD, terms.EXILE)


def _moving(context: Context, ref: Ref, zone: int, *origins: int) -> Selector:
    """The selector of objects that are about to move. Later, "it" means the new objects."""
    require(not ref.filter.players and ref.filter.zone != zone, "it cannot go there")
    is_event_subject = ref.selector in (s.this, s.that, s.host)
    require(not (context.may_have_left and is_event_subject), "it may have left")
    is_resolving = ref.is_this and context.is_spell and context.zone == terms.BATTLEFIELD
    selector = ref.within(*origins, *[terms.STACK] * is_resolving)
    was = replace(ref.as_kept(), lost=True) if selector == s.affected else ref
    context.forget(lambda each: each == ref)
    context.outcome = was.moved(s.affected, zone)
    return selector


def _is_yours(ref: Ref) -> bool:
    """Whether you are sure to own these cards. A graveyard's cards are their owner's."""
    return ref.filter.zone != terms.BATTLEFIELD and ref.filter.whose is Whose.YOU and not ref.before


@G.rule("action", "destroy <objects or chosen>")
def _destroy(context: Context, ref: Ref) -> Effect:
    what = ref.in_play
    context.forget(lambda each: each == ref)
    return e.destroy(what)


G.means("until it leaves", {"until ~ leaves the battlefield": True})


@G.rule("action", "exile <objects or chosen> [<until it leaves>]")
def _exile(context: Context, ref: Ref, until: bool | None) -> Effect:
    require(
        not until or (ref.filter.zone == terms.BATTLEFIELD and not context.is_spell),
        "it could not return",
    )
    what = _moving(context, ref, terms.EXILE, *_PUBLIC, terms.HAND)
    return e.exile(what, until_this_leaves=bool(until))


@G.rule("action", "exile <whose> graveyard")
def _exile_graveyard(_: Context, who: Ref) -> Effect:
    return e.exile(s.cards.in_graveyard.of(who.known))


G.means(
    "action",
    {
        "exile all graveyards": e.exile(s.cards.in_graveyard),
        "exile your graveyard": e.exile(s.cards.in_graveyard.yours),
        "exile each opponent's graveyard": e.exile(s.cards.in_graveyard.of_opponents),
    },
)


@G.rule("returning", "the exiled (card|cards)")
def _exiled(context: Context) -> Ref:
    if any(ref.filter.zone == terms.EXILE for ref in context.mentions):
        return context.recall(lambda ref: ref.filter.zone == terms.EXILE)
    require(not context.is_spell and not context.is_granted, "it has exiled nothing")
    context.links.add("exiled")
    return Ref(s.exiled_with_this, replace(s.cards.filter, zone=terms.EXILE), True)


G.same("returning", "<objects or chosen>")
G.means("owners", {"(its owner's|their owners'|their owner's)": False, "your": True})


@G.rule("action", "(return|put) <returning> (to|into) <owners> (hand|hands)")
def _to_hand(context: Context, ref: Ref, yours: bool) -> Effect:
    require(not yours or _is_yours(ref), "it may not be yours")
    if ref.is_single and not ref.is_this and not yours and ref.selector != s.affected:
        context.mention(player(s.owner_of(ref.known)))
    return e.to_hand(_moving(context, ref, terms.HAND, *_PUBLIC))


G.means("tapped", {"tapped": True})
G.means("with a counter", {"with (a|an additional) +1/+1 counter on it": True})
G.add("control", "under <owners> control", lambda yours: "you" if yours else "owner")


@G.rule(
    "action",
    "(return|put) <returning> (to|onto) the battlefield [<tapped>] [<control>] [<tapped>]"
    " [<with a counter>]",
)
def _to_battlefield(
    context: Context,
    ref: Ref,
    tapped: bool | None,
    control: str | None,
    tapped_too: bool | None,
    counter: bool | None,
) -> Effect:
    """Where the text names no controller, it is whoever puts it there."""
    yours = control == "you" or (control is None and not _is_yours(ref))
    what = _moving(context, ref, terms.BATTLEFIELD, terms.GRAVEYARD, terms.EXILE, terms.HAND)
    return e.to_battlefield(
        what, tapped=bool(tapped or tapped_too), yours=yours, plus_counter=bool(counter)
    )


G.means("end", {"on top of": False, "on the bottom of": True})


@G.rule("action", "put <objects or chosen> <end> <owners> library")
def _to_library(context: Context, ref: Ref, bottom: bool, yours: bool) -> Effect:
    require(not yours or _is_yours(ref), "it may not be yours")
    require(ref.is_single, "they would need an order")
    what = _moving(context, ref, terms.LIBRARY, *_PUBLIC, terms.HAND)
    return e.to_library(what, bottom=bottom)


@G.rule("action", "shuffle <objects> into <owners> library")
def _shuffle_away(context: Context, ref: Ref, yours: bool) -> Effect:
    require(_is_yours(ref) if yours else ref.is_single, "it is not clear whose library is meant")
    owner = s.you if yours else s.owner_of(ref.known)
    return e.all_of(e.to_library(_moving(context, ref, terms.LIBRARY, *_PUBLIC)), e.shuffle(owner))


G.means(
    "action",
    {
        "shuffle your graveyard into your library": e.all_of(
            e.to_library(s.cards.in_graveyard.yours), e.shuffle()
        )
    },
)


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


@G.rule("action", "sacrifice <objects>")
def _sacrifice(context: Context, ref: Ref) -> Effect:
    what = ref.in_play
    context.forget(lambda each: each == ref)
    return e.sacrifice(what)


@G.rule("action", "<its> controller sacrifices it")
def _controller_sacrifices(_: Context, ref: Ref) -> Effect:
    return replace(e.sacrifice(ref.in_play), by=None)
