"""What a cost or an earlier step has dealt with: "the discarded card", "exiled this way"."""

import re
from dataclasses import replace
from functools import reduce
from itertools import dropwhile, takewhile
from typing import NamedTuple

from hydra_env.cards import terms
from hydra_env.cards.model import (
    HUGE,
    Amount,
    Condition,
    Effect,
    EffectKind,
    Filter,
    Scope,
    Selector,
)
from hydra_env.cards.oracle.context import YOU, Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.grammar import Refused
from hydra_env.cards.oracle.rules.phrases import filters as f
from hydra_env.cards.oracle.rules.phrases.comparisons import Bounds
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase, Qualifier, could_be_this
from hydra_env.cards.oracle.rules.phrases.references import several_of
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.amounts import at_least, at_most, count
from hydra_env.cards.vocabulary.arithmetic import not_, over
from hydra_env.cards.vocabulary.facts import happened, shares, sharing, still_in


class Fate(NamedTuple):
    """What was done to some objects: by which kind of effect, and where they then are."""

    kind: EffectKind
    zones: tuple[int, ...] = ()  # any, if empty
    is_yours: bool = False  # only those count that are in your zone

    @property
    def ends_them(self) -> bool:
        """Whether what is kept is the permanents as they last were."""
        return self.kind in (EffectKind.DESTROY, EffectKind.SACRIFICE)

    def was_by(self, effect: Effect) -> bool:
        """Whether this is what an effect does."""
        is_there = self.kind is not EffectKind.MOVE or effect.zone in self.zones
        return effect.kind is self.kind and is_there


_EXILED = Fate(EffectKind.MOVE, (terms.EXILE,))
_SACRIFICED = Fate(EffectKind.SACRIFICE, (terms.BATTLEFIELD,))
_DISCARDED = Fate(EffectKind.DISCARD, (terms.GRAVEYARD,))
_MILLED = Fate(EffectKind.MILL, (terms.GRAVEYARD,))
_DESTROYED = Fate(EffectKind.DESTROY, (terms.BATTLEFIELD,))
_DIED = Fate(EffectKind.DESTROY, (terms.BATTLEFIELD, terms.GRAVEYARD))
_CHOSEN = Fate(EffectKind.CHOOSE)
_SHOWING = (EffectKind.LOOK, EffectKind.REVEAL)
G.means(
    "fate",
    {
        "(exiled|put into exile)": _EXILED,
        "sacrificed": _SACRIFICED,
        "destroyed": _DESTROYED,
        "discarded": _DISCARDED,
        "milled": _MILLED,
        "drawn": Fate(EffectKind.DRAW, (terms.HAND,)),
        "revealed": Fate(EffectKind.REVEAL),
        "created": Fate(EffectKind.CREATE, (terms.BATTLEFIELD,)),
        "chosen": _CHOSEN,
        "tapped": Fate(EffectKind.TAP, (terms.BATTLEFIELD,)),
        "returned": Fate(EffectKind.MOVE, (terms.HAND, terms.BATTLEFIELD)),
        "(put|returned) (onto|to) the battlefield": Fate(EffectKind.MOVE, (terms.BATTLEFIELD,)),
        "(put|returned) (into|to) your hand": Fate(EffectKind.MOVE, (terms.HAND,), is_yours=True),
        "(put|returned) (into|to) (its owner's|their owners') (hand|hands)": Fate(
            EffectKind.MOVE, (terms.HAND,)
        ),
    },
)


def _done(context: Context, fate: Fate, run: bool = False) -> tuple[Selector, int]:
    """The objects that met this fate in the last such step, or `run` of steps, and their zone."""
    context.pronouns += 1
    later = dropwhile(lambda step: not fate.was_by(step[0]), reversed(context.done))
    if steps := list(takewhile(lambda step: fate.was_by(step[0]), later))[: None if run else 1]:
        kept = [s.kept(slot) if slot else _tapped(context, effect) for effect, slot in steps]
        return reduce(s.both, dict.fromkeys(kept)), _zone(context, fate, *steps[0])
    require(fate == _SACRIFICED and context.sacrificed, "it is not clear what is meant")
    assert context.sacrificed is not None
    return context.sacrificed.as_kept().known, terms.BATTLEFIELD


def _tapped(context: Context, effect: Effect) -> Selector:
    """Untapped permanents that were chosen to be tapped are kept by that choice."""
    for ref in reversed(context.mentions):
        is_untapped = ref.filter.not_status & terms.TAPPED and ref.selector == effect.what
        if effect.kind is EffectKind.TAP and is_untapped and ref.slot:
            return s.kept(ref.slot)
    raise Refused("it is not clear what is meant")


def _zone(context: Context, fate: Fate, effect: Effect, slot: int) -> int:
    if fate.zones:
        return effect.zone if fate.kind is EffectKind.MOVE else fate.zones[0]
    if effect.what and effect.what.filter and effect.what.scope is Scope.EACH:
        return effect.what.filter.zone
    refs = [ref for ref in context.mentions if ref.slot == slot or ref.selector == s.kept(slot)]
    return refs[-1].filter.zone if refs else terms.LIBRARY


def _this_way(context: Context, fate: Fate, noun: NounPhrase) -> NounPhrase:
    kept, zone = _done(context, fate, run=True)
    is_among_them = (
        fate == _SACRIFICED and context.this.lost and could_be_this(context, noun.filter)
    )
    require(not is_among_them, "the source would not be counted")
    if fate.is_yours:
        noun = noun.fitting(f.where(shares("owner", s.you)))
    if fate == _DIED:
        noun = noun.fitting(f.where(at_least(1, happened(s.candidate, terms.DIES))))
    if noun.kind == "permanent" and zone != terms.BATTLEFIELD:
        return _as_they_were(context, fate, noun)
    require(noun.kind in ("card", "permanent") and not noun.is_placed, "that is not there")
    if noun.kind == "card" and fate.ends_them:
        noun = noun.fitting(Filter(not_types=terms.TOKEN))
    noun = replace(noun, filter=replace(noun.filter, zone=zone), is_placed=True)
    return replace(noun.out_of(kept), are_gone=fate.ends_them)


def _as_they_were(context: Context, fate: Fate, noun: NounPhrase) -> NounPhrase:
    """Permanents that have been moved, if they were targets or were chosen, and have left."""
    moved = [ref.before for ref in context.mentions if ref.before and ref.filter.zone in fate.zones]
    require(len(moved) == 1 and moved[0].filter.zone == terms.BATTLEFIELD, "that is not there")
    what = moved[0].selector
    is_fixed = what.scope in (Scope.EARLIER_TARGET, Scope.KEPT) and what.filter is None
    require(is_fixed, "a token would not be counted")
    has_left = f.where(at_most(0, still_in(terms.BATTLEFIELD, s.candidate)))
    return replace(noun.fitting(has_left).out_of(what), are_gone=True)


@G.rule("open qualifier", "[that (was|were)] <fate> this way")
def _this_way_qualifier(context: Context, fate: Fate) -> Qualifier:
    return lambda noun: _this_way(context, fate, noun)


@G.rule("open qualifier", "[that] [(was|were)] put into <any graveyard> this way")
def _buried_this_way(context: Context, _: None) -> Qualifier:
    return lambda noun: _buried(context, noun)


def _buried(context: Context, noun: NounPhrase) -> NounPhrase:
    """Whichever way the last step has put them there."""
    moved = Fate(EffectKind.MOVE, (terms.GRAVEYARD,))
    fates = [
        each
        for each in (_DIED, _MILLED, _DISCARDED, moved)
        if any(each.was_by(step) for step, _ in context.done)
    ]
    require(len(fates) == 1, "it is not clear what is meant")
    if fates[0] == _DIED and noun.kind != "card":
        return _this_way(context, _DIED, noun)
    earlier = [] if context.outer is None else context.outer.done
    require(not any(fates[0].was_by(step) for step, _ in earlier), "they may have left by then")
    noun = noun.fitting(f.where(at_least(1, still_in(terms.GRAVEYARD, s.candidate))))
    if fates[0] != _DIED:
        return _this_way(context, fates[0], noun)
    cards = s.Noun(noun.loose_card()).non(terms.TOKEN).in_graveyard.filter
    return replace(noun, filter=cards, is_placed=True).out_of(s.card_of(_done(context, _DIED)[0]))


G.means("any graveyard", {"(a graveyard|graveyards)": None})


@G.rule("any graveyard", "(your|their) graveyard")
def _own_graveyard(context: Context) -> None:
    """Only one player's cards may have been put anywhere."""
    is_one = all(ref.is_single for ref in context.mentions if ref.is_player)
    require(
        is_one and not any(_DIED.was_by(step) for step, _ in context.done),
        "it is not clear whose are meant",
    )


G.add("open qualifier", "that died this way", lambda c: _this_way_qualifier(c, _DIED), True)


@G.rule("open qualifier", "(<you>|<holder>) controlled that (was|were) <fate> this way")
def _theirs_gone(context: Context, you: Ref | None, who: Ref | None, fate: Fate) -> Qualifier:
    theirs = f.where(shares("controller", (you or who or YOU).known))
    return lambda noun: _this_way(context, fate, noun.fitting(theirs))


@G.rule("open qualifier", "(<you>|<holder>) <fate of yours> this way")
def _by_them_this_way(context: Context, you: Ref | None, who: Ref | None, fate: Fate) -> Qualifier:
    return lambda noun: _this_way(context, fate, _theirs(context, you or who or YOU, fate, noun))


def _theirs(context: Context, who: Ref, fate: Fate, noun: NounPhrase) -> NounPhrase:
    """Where several players did the same, each has dealt with their own."""
    is_one_of_several = who.selector.scope is Scope.CANDIDATE
    if not is_one_of_several and all(ref.is_single for ref in context.mentions if ref.is_player):
        return noun
    return noun.fitting(f.where(shares("controller" if fate.ends_them else "owner", who.known)))


@G.rule("clause", "(<that>|<named>) (dies|died) this way")
def _died_this_way(context: Context, ref: Ref | None, this: Ref | None) -> Condition:
    died = _this_way(context, _DIED, NounPhrase(s.permanents.filter, "permanent", False))
    return at_least(1, sharing((ref or this or context.this).known, "identity", died.each()))


@G.rule("clause", "<so many> (is|are|was|were) put into <any graveyard> this way")
def _were_buried(context: Context, counted: tuple[NounPhrase, Bounds], _: None) -> Condition:
    return Condition(count(_buried(context, counted[0]).each()), *counted[1])


G.means(
    "moved to",
    {
        "(into|to) your hand": Fate(EffectKind.MOVE, (terms.HAND,)),
        "(onto|to) the battlefield": Fate(EffectKind.MOVE, (terms.BATTLEFIELD,)),
    },
)


@G.rule("clause", "you (put|return|returned) <so many> <moved to> this way", fallback=True)
def _you_moved(context: Context, counted: tuple[NounPhrase, Bounds], fate: Fate) -> Condition:
    noun, bounds = counted
    is_card = noun.kind == "card" and fate.zones == (terms.BATTLEFIELD,)
    return _you_dealt_with(
        context, fate, (replace(noun, kind="permanent") if is_card else noun, bounds)
    )


@G.rule("clause", "you (didn't|don't) (put|return) <so many> <moved to> this way", fallback=True)
def _you_did_not_move(
    context: Context, counted: tuple[NounPhrase, Bounds], fate: Fate
) -> Condition:
    return not_(_you_moved(context, counted, fate))


@G.rule("clause", "<holder> <fate of yours> <so many> this way")
def _they_dealt_with(
    context: Context, who: Ref, fate: Fate, counted: tuple[NounPhrase, Bounds]
) -> Condition:
    return _were_so_dealt_with(context, (_theirs(context, who, fate, counted[0]), counted[1]), fate)


@G.rule("who fact", "who <fate of yours> <so many> this way")
def _who_dealt_with(context: Context, fate: Fate, counted: tuple[NounPhrase, Bounds]) -> Condition:
    things = _this_way(context, fate, counted[0]).each()
    relation = "controller" if fate.ends_them else "owner"
    return Condition(sharing(things, relation, s.candidate), *counted[1])


@G.rule("who fact", "who didn't <fate of yours> <so many> this way")
def _who_did_not(context: Context, fate: Fate, counted: tuple[NounPhrase, Bounds]) -> Condition:
    return not_(_who_dealt_with(context, fate, counted))


@G.rule("term", "the greatest number of cards a player discarded this way")
def _most_discarded(context: Context) -> Amount:
    require(context.actor is None, "the others have not discarded yet")
    return over(s.players, sharing(_done(context, _DISCARDED)[0], "owner", s.candidate), most=True)


G.means(
    "fate of yours",
    {
        "(exile|exiles|exiled)": _EXILED,
        "(sacrifice|sacrifices|sacrificed)": _SACRIFICED,
        "(discard|discards|discarded)": _DISCARDED,
        "(mill|milled)": _MILLED,
        "(draw|drew)": Fate(EffectKind.DRAW, (terms.HAND,)),
        "(reveal|reveals|revealed)": Fate(EffectKind.REVEAL),
    },
)


@G.rule("clause", "<so many> (is|are|was|were) <fate> this way")
def _were_so_dealt_with(
    context: Context, counted: tuple[NounPhrase, Bounds], fate: Fate
) -> Condition:
    noun, bounds = counted
    return Condition(count(_this_way(context, fate, noun).each()), *bounds)


@G.rule("clause", "you <fate of yours> <so many> this way")
def _you_dealt_with(context: Context, fate: Fate, counted: tuple[NounPhrase, Bounds]) -> Condition:
    return _they_dealt_with(context, YOU, fate, counted)


@G.rule("clause", "you (didn't|don't) <fate of yours> <so many> this way")
def _you_did_not(context: Context, fate: Fate, counted: tuple[NounPhrase, Bounds]) -> Condition:
    return not_(_you_dealt_with(context, fate, counted))


# "The exiled card" and its like


def _mentioned(context: Context, fate: Fate, plural: bool) -> Ref | None:
    """Objects that a pronoun could also mean."""
    if fate == _CHOSEN:
        scopes = (Scope.AFFECTED, Scope.KEPT, Scope.EARLIER_TARGET)
        refs = [ref for ref in context.mentions if ref.selector.scope in scopes and not ref.lost]
        refs = [ref for ref in refs if not ref.is_player and ref.is_single != plural]
        seen = [s.kept(slot) for step, slot in context.done if step.kind in _SHOWING]
        was_chosen = any(fate.was_by(step) for step, _ in context.done)
        refs = [ref for ref in refs if not (was_chosen and plural and ref.selector in seen)]
        return refs[0] if len(refs) == 1 else None
    is_event = fate.kind is EffectKind.DISCARD and context.events == terms.DISCARDS
    if fate != _EXILED and not is_event:
        return None
    refs = [ref for ref in context.mentions if ref.filter.zone in fate.zones and not ref.lost]
    refs = [ref for ref in refs if ref.is_single != plural]
    return refs[-1] if refs else None


def _exiled_with_this(context: Context) -> Selector:
    require(not context.is_granted, "it has exiled nothing")
    context.links.add("exiled")
    return s.exiled_with_this


@G.rule("earlier", "the <fate> <plain noun>")
def _the_one(context: Context, fate: Fate, noun: NounPhrase) -> Ref:
    plural = bool(noun.plural)
    if ref := _mentioned(context, fate, plural):
        context.pronouns += 1
        return context.mention(ref)
    if fate == _EXILED and not any(fate.was_by(effect) for effect, _ in context.done):
        require(not context.is_spell, "it has exiled nothing")
        what, zone = _exiled_with_this(context), terms.EXILE
    else:
        what, zone = _done(context, fate, run=plural and fate == _CHOSEN)
    wanted = replace(noun.filter, zone=zone)
    is_narrow = plural and f.asked(wanted) and noun.kind == "card"
    what = f.those_of(what, wanted) if is_narrow else what
    return context.mention(Ref(what, wanted, plural, lost=fate.ends_them))


G.add(
    "earlier",
    "the <plain noun> you <fate of yours>",
    lambda context, noun, fate: _the_one(context, fate, noun),
    needs_context=True,
)
G.add("that", "<earlier>", Ref.single, fallback=True)


G.add("those", "[each of] <earlier>", several_of, fallback=True)


@G.rule("open qualifier", "exiled with (<named>|<it>)")
def _exiled_with(context: Context, named: Ref | None, it: Ref | None) -> Qualifier:
    ref = named or it
    require(ref and ref.is_this and not context.is_granted, "it is not clear what has exiled them")
    by_cost = re.search(r"Exile (an?|two|three) [^:.]* from your graveyard[^:.]*:", context.text)
    require(not by_cost, "what that cost exiles is not remembered")

    def qualify(noun: NounPhrase) -> NounPhrase:
        require(noun.kind == "card" and not noun.is_placed, "only cards are there")
        return replace(noun.narrowed(zone=terms.EXILE), is_placed=True).out_of(s.exiled_with_this)

    return qualify


_COUNTED = (
    EffectKind.DISCARD,
    EffectKind.SACRIFICE,
    EffectKind.MILL,
    EffectKind.DRAW,
    EffectKind.DESTROY,
)


def is_uncounted(context: Context, step: Effect) -> bool:
    """Whether a step has discarded, sacrificed or exiled some things without saying how many."""
    if step.kind is EffectKind.DISCARD and step.amount == Amount(HUGE):
        return True
    if step.kind not in (EffectKind.DISCARD, EffectKind.SACRIFICE) and not _EXILED.was_by(step):
        return False
    refs = [each for ref in context.mentions for each in (ref, ref.before) if each]
    return any(ref.selector == step.what and not (ref.is_single or ref.is_player) for ref in refs)


def how_many_so_far(context: Context) -> Amount:
    """What "that many" means after a step: how many things the last such step dealt with."""
    for effect, slot in reversed(context.done):
        counts_them = effect.amount.of is not None and effect.amount.of.scope is Scope.KEPT
        if effect.kind in (EffectKind.SHUFFLE, EffectKind.ARRANGE) or (
            counts_them and effect.kind is EffectKind.PUT_COUNTERS
        ):
            continue
        require(slot and not _is_of_one(context, effect), "it is not clear how much is meant")
        if effect.kind is not EffectKind.MOVE:
            require(effect.kind in _COUNTED, "it is not clear how much is meant")
            return count(s.kept(slot))
        moved = [ref.before for ref in context.mentions if ref.before]
        if any(ref.filter.zone == terms.BATTLEFIELD for ref in moved):
            anything = NounPhrase(s.permanents.filter, "permanent", True)
            return count(_as_they_were(context, Fate(effect.kind, (effect.zone,)), anything).each())
        require(moved, "it is not clear how much is meant")
        return count(s.kept(slot))
    raise Refused("it is not clear how much is meant")


def _is_of_one(context: Context, effect: Effect) -> bool:
    """Whether a step has dealt with one thing, and so with no number."""
    refs = [each for ref in (*context.mentions, context.this) for each in (ref, ref.before) if each]
    named = [ref for ref in refs if ref.selector == effect.what and not ref.is_player]
    is_fixed = effect.what is not None and effect.what.scope not in (Scope.AFFECTED, Scope.KEPT)
    return is_fixed and bool(named) and all(ref.is_single for ref in named)
