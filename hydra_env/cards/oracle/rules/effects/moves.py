"""Putting, returning, exiling and shuffling any objects into any zone."""

from dataclasses import replace
from functools import reduce

from hydra_env.cards import model, terms
from hydra_env.cards.model import (
    Ability,
    Amount,
    Change,
    Counter,
    Effect,
    EffectKind,
    Filter,
    Scope,
    Selector,
    Static,
    Whose,
)
from hydra_env.cards.oracle.context import UNKNOWN_CARD, YOU, Context, Ref, player, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.effects.changes import Predicates, change_of
from hydra_env.cards.oracle.rules.effects.destinations import (
    Destination,
    Detail,
    detail,
    detailed,
    library_end,
)
from hydra_env.cards.oracle.rules.effects.piles import (
    ONE,
    SoughtCards,
    cards_in,
    chosen_first,
    chosen_for_each,
    lose_track_of_libraries,
    pile_to_choose_from,
    start_pile,
)
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.amounts import at_least
from hydra_env.cards.vocabulary.facts import is_not_among, still_in


def _is_yours(ref: Ref) -> bool:
    """Whether you own these cards. A text that takes one from another's library says so."""
    if ref.filter.zone == terms.LIBRARY:
        return True
    return ref.filter.zone != terms.BATTLEFIELD and ref.filter.whose is Whose.YOU and not ref.before


def _leaving(context: Context, ref: Ref, zone: int) -> Selector:
    """The selector of objects that are about to move. Later, "it" means the new objects."""
    is_elsewhere = ref.filter.zone != zone or zone == terms.LIBRARY
    require(is_elsewhere and not ref.filter.players, "it cannot go there")
    is_event_subject = ref.selector in (s.this, s.that, s.host)
    require(not (context.may_have_left and is_event_subject), "it may have left")
    is_stuck = ref.filter.zone == terms.STACK and zone == terms.BATTLEFIELD
    require(not is_stuck and not ref.filter.all_types & terms.ABILITY, "it cannot go there")
    was_countered = any(each.kind is EffectKind.COUNTER for each, _ in context.done)
    require(ref.filter.zone != terms.STACK or ref.is_this or not was_countered, "it may have left")
    selector = ref.within(ref.filter.zone)
    was = replace(ref.as_kept(), lost=True) if selector == s.affected else ref
    context.forget(lambda each: each == ref)
    if ref.filter.zone == terms.LIBRARY:  # it was the same card there, but perhaps unseen
        context.outcome = Ref(s.affected, replace(ref.filter, zone=zone), ref.plural)
    else:
        context.outcome = was.moved(s.affected, zone)
    return selector


def move(context: Context, ref: Ref, where: Destination) -> Effect:
    """The effect that takes objects to a destination."""
    if where.either is not None:
        ways = (replace(where, either=None), where.either)
        return e.one_of(*(_to_library(context, ref, way) for way in ways))
    if where.to == s.affected or where.controller is not None:
        ref = ref.as_kept()
    if where.zone == terms.LIBRARY:
        return _to_library(context, ref, where)
    has_owner = ref.is_single and not ref.is_this and ref.selector != s.affected
    if where.zone == terms.HAND and has_owner and not where.yours:
        context.mention(player(s.owner_of(ref.known)))
    is_group = ref.selector.scope in (Scope.EACH, Scope.EARLIER_TARGET)
    is_new_pile = not context.pile or is_group or ref.as_kept().selector == context.pile.selector
    how = where.how
    if where.zone == terms.BATTLEFIELD:  # unless the text says, whoever puts it there controls it
        is_taken = where.yours or (where.yours is None and not _is_yours(ref))
        how |= model.UNDER_YOUR_CONTROL * is_taken
    effect = Effect(
        EffectKind.MOVE, what=_leaving(context, ref, where.zone), how=how, zone=where.zone
    )
    if where.counters == (ONE, Counter.PLUS) and where.zone == terms.BATTLEFIELD:
        effect = replace(effect, how=how | model.WITH_PLUS_COUNTER)
    elif where.counters is not None:
        effect = e.arriving(effect, counters=where.counters[0], kind=where.counters[1])
    effect = e.arriving(effect, to=where.to)
    if where.controller is not None:
        require(where.controller.of != s.affected or not context.first_choices, "it is unclear")
        return e.as_each(where.controller, effect)
    assert context.outcome is not None
    if not context.pile and "the rest" in context.text and pile_to_choose_from(context, ref):
        return effect
    if is_new_pile and not ref.is_single:
        return start_pile(context, effect, replace(context.outcome, plural=True))
    return effect


def _to_library(context: Context, ref: Ref, where: Destination) -> Effect:
    """Unless the text gives an order, the cards' owners choose it (rule 401.4)."""
    what, bottom = _leaving(context, ref, terms.LIBRARY), bool(where.how & model.TO_BOTTOM)
    is_one = ref.is_single and what.filter is None
    if where.depth:
        require(is_one, "they would need an order")
        return replace(e.to_library(what), amount=where.depth)
    if is_one:
        return e.to_library(what, bottom=bottom)
    assert context.outcome is not None
    context.outcome = replace(context.outcome, lost=True)
    steps: list[Effect] = []
    if ref.filter.zone != terms.LIBRARY:
        slot = context.new_slot()
        steps.append(e.keeping(slot, e.to_library(what, bottom=bottom)))
        context.done = [*context.done, (steps[0], slot)]
        what = s.kept(slot)
    if where.how & model.AT_RANDOM:
        require(bottom, "only the bottom takes a random order")
        return e.all_of(*steps, e.to_bottom_at_random(what))
    if where.any_order or where.yours or not steps:
        return e.all_of(*steps, e.arrange(what, bottom=bottom))
    theirs = e.arrange(s.only(what, s.cards.yours), bottom=bottom)
    return e.all_of(*steps, e.as_each(s.players, theirs))


# What moves


def _whole_zones(who: Ref, zones: list[int]) -> Ref:
    """All the cards that some players have in these zones."""
    is_plain = who.selector.scope in (Scope.YOU, Scope.EACH)
    wanted = [Filter(zone, whose=who.filter.whose if is_plain else Whose.ANYONE) for zone in zones]
    each = [Selector(Scope.EACH, fits, None if is_plain else who.known) for fits in wanted]
    return Ref(reduce(s.both, each), wanted[0], True)


G.means("zone", {"hand": terms.HAND, "graveyard": terms.GRAVEYARD, "library": terms.LIBRARY})
G.list_of("zones", "zone", "and")
G.add("moved", "[[all] the cards (in|from)] <owning> <zones>", _whole_zones)
G.add("moved", "all cards (in|from) <owning> <zones>", _whole_zones, fallback=True)
_EVERYONE, _OPPONENTS = (Ref(s.selector(each), each.filter) for each in (s.players, s.opponents))
G.means(
    "moved",
    {
        "all graveyards": _whole_zones(_EVERYONE, [terms.GRAVEYARD]),
        "(all|your) opponents' graveyards": _whole_zones(_OPPONENTS, [terms.GRAVEYARD]),
    },
)


@G.rule("moved", "any number of target players' graveyards")
def _target_graveyards(context: Context) -> Ref:
    return _whole_zones(context.new_target(s.targets(s.players), True), [terms.GRAVEYARD])


G.means(
    "moved",
    {
        "all cards from all hands and graveyards": _whole_zones(
            _EVERYONE, [terms.HAND, terms.GRAVEYARD]
        )
    },
)


@G.rule("moved", "(<definite>|<chosen>) and <owning> <zones>")
def _with_zones(
    _: Context, first: Ref | None, chosen: Ref | None, who: Ref, zones: list[int]
) -> Ref:
    ref = first or chosen
    assert ref is not None
    return Ref(s.both(ref.in_play, _whole_zones(who, zones).selector), Filter(), True)


@G.rule("moved", "(<that>|<it as object>) from (your|their|a|its owner's) graveyard")
def _still_in_graveyard(context: Context, that: Ref | None, it: Ref | None) -> Ref:
    ref = that or it
    assert ref is not None
    require(ref.filter.zone == terms.GRAVEYARD, "it is not there")
    if context.events & terms.DISCARDS:  # it may have gone to exile, as with madness
        there = s.cards.where(at_least(1, still_in(terms.GRAVEYARD, s.candidate)))
        context.forget(lambda each: each == ref)
        return replace(ref, selector=s.only(ref.selector, there))
    return ref


@G.rule("moved", "<one> from your (hand or graveyard|graveyard or hand)")
def _from_either(context: Context, noun: NounPhrase) -> Ref:
    wanted = s.Noun(noun.loose_card()).yours
    choice = e.choose(s.both(wanted.in_hand, wanted.in_graveyard))
    return chosen_first(context, cards_in(terms.HAND, False, wanted.filter), choice)


@G.rule("moved", "<one> of an opponent's choice from your graveyard")
def _of_their_choice(context: Context, noun: NounPhrase) -> Ref:
    wanted = s.Noun(noun.loose_card())
    choice = e.choose(wanted.in_graveyard.of(s.you), who=s.affected)
    ref = cards_in(terms.GRAVEYARD, False, wanted.filter)
    return chosen_first(context, ref, e.choose(s.opponents), choice)


@G.rule("moved", "<sought cards> <more any sought> from your <zone>")
@G.rule("moved", "<sought cards> <more sought list> from your <zone>", fallback=True)
def _one_of_each(context: Context, first: SoughtCards, others: list[SoughtCards], zone: int) -> Ref:
    """Each may be left out: the text says "up to" or "and/or"."""
    is_free = "and/or" in context.text or all(up_to for *_, up_to in (first, *others))
    require(is_free and zone != terms.LIBRARY, "it needs a choice that cannot be made")
    slot, choices = context.new_slot(), []
    for noun, number, _ in (first, *others):
        there = s.Noun(replace(noun.filter, zone=zone)).yours.where(is_not_among(s.kept(slot)))
        choices.append(e.keeping(slot, e.choose(there, number, up_to=True)))
    return chosen_first(context, Ref(s.kept(slot), Filter(zone, whose=Whose.YOU), True), *choices)


G.same("moved", "<objects or chosen>")

# The actions

G.rule("action", "[you] (put|return) <moved> <destination>")(move)
G.add(
    "action",
    "(put|return) <destination> <moved>",
    lambda context, where, ref: move(context, ref if where.to is None else UNKNOWN_CARD, where),
    needs_context=True,
)


@G.rule(
    "action",
    "[you] (put|return) <moved> <destination> ."
    " (it|they|that creature|each of them|those creatures) <predicates>",
)
def _move_as(context: Context, ref: Ref, where: Destination, predicates: Predicates) -> Effect:
    """What the next sentence says that it "is", it is as it arrives (rule 611.2e)."""
    require(where.zone == terms.BATTLEFIELD and context.says_has, "that happens afterwards")
    is_plain = all(isinstance(each, Change | Ability | Static | int) for each in predicates)
    require(is_plain and where.controller is None, "it cannot arrive so")
    return replace(move(context, ref, where), change=change_of(predicates))


@G.rule("action", "put your commander into your hand from the command zone")
def _commander_to_hand(context: Context) -> Effect:
    """Of two commanders, you choose one."""
    context.outcome = Ref(s.affected, Filter(terms.HAND, whose=Whose.YOU))
    return e.all_of(e.choose(s.cards.in_command_zone.yours), e.to_hand(s.affected))


@G.rule("action", "(put|return) <chosen> <destination> for each <each>")
def _move_so_many(context: Context, ref: Ref, where: Destination, each: Amount) -> Effect:
    return move(context, chosen_for_each(context, ref, each), where)


@G.rule("action", "<moved> <destination>", fallback=True)
def _also_put(context: Context, ref: Ref, where: Destination) -> Effect:
    """The verb is left out, as in "and the rest into your graveyard"."""
    puts = [each.kind in (EffectKind.MOVE, EffectKind.ARRANGE) for each, _ in context.done]
    require(any(puts[-1:]), "nothing has been put anywhere")
    who, steps = context.last_actor or (YOU, 0)
    if where.any_order and steps == len(context.done):  # the order is that player's to choose
        return e.as_each(who.single().known, move(context, ref, where))
    return move(context, ref, where)


G.means(
    "exile detail",
    {
        "face down": detail(model.FACE_DOWN),
        "face up": detail(),
        "until ~ (leaves|leave) the battlefield": detail(model.UNTIL_THIS_LEAVES),
    },
)
G.same("exile detail", "<with counters>")
G.chain("exile details", "<exile detail> [<exile details>]")


@G.rule("action", "[you] exile <moved> [<exile details>]")
def _exile(context: Context, ref: Ref, details: list[Detail] | None) -> Effect:
    where = detailed(terms.EXILE, details)
    can_return = ref.filter.zone not in (terms.STACK, terms.LIBRARY) and not context.is_spell
    require(can_return or not where.how & model.UNTIL_THIS_LEAVES, "it could not return")
    return move(context, ref, where)


@G.rule("action", "[you] shuffle <moved> [back] into <owners> (library|libraries)")
def _shuffle_away(context: Context, ref: Ref, yours: bool) -> Effect:
    steps: list[Effect] = []
    if yours:
        require(ref.filter.whose in (Whose.ANYONE, Whose.YOU), "it is not yours")
        owners = YOU.known
    elif ref.is_single and ref.selector != s.affected:
        owners = s.owner_of(ref.known)
    else:
        owners = s.kept(context.new_slot())
        is_in_zone = ref.selector.scope is Scope.EACH and ref.filter.zone != terms.BATTLEFIELD
        holders = ref.selector.of if is_in_zone else None  # even of no such cards (rule 701.24d)
        steps.append(e.keeping(owners.slot, e.keep(holders or s.owner_of(ref.selector))))
    slot = context.new_slot()
    steps.append(e.keeping(slot, e.to_library(_leaving(context, ref, terms.LIBRARY))))
    context.done = [*context.done, (steps[-1], slot)]
    lose_track_of_libraries(context)
    assert context.outcome is not None
    context.outcome = replace(context.outcome, selector=s.kept(slot), lost=True)
    return e.all_of(*steps, e.shuffle(owners))


@G.rule("action", "(<its> owner|the owner of <definite>) puts it <their choice>")
def _owner_chooses(
    context: Context, its: Ref | None, ref: Ref | None, where: Destination
) -> Effect:
    ref = its or ref
    assert ref is not None
    owner = s.owner_of(ref.single().known)
    context.mention(player(owner))
    return replace(move(context, ref, where), by=owner)


_BOTTOM = library_end(model.TO_BOTTOM, None, None)
G.means(
    "their choice",
    {
        "on [their choice of] the top or bottom of their library": Destination(
            terms.LIBRARY, either=_BOTTOM
        ),
        "into their library second from the top or on the bottom": Destination(
            terms.LIBRARY, depth=ONE, either=_BOTTOM
        ),
    },
)
