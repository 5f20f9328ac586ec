"""Effects that let cards be played from where they are: now, or for a time."""

from dataclasses import replace
from typing import NamedTuple

from hydra_env.cards import model, terms
from hydra_env.cards.mana import kinds_of
from hydra_env.cards.model import (
    HUGE,
    NO_COST,
    Amount,
    Condition,
    Cost,
    Effect,
    Filter,
    Selector,
    Way,
    Whose,
)
from hydra_env.cards.oracle.context import YOU, Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.effects.durations import Span, scopes_in
from hydra_env.cards.oracle.rules.effects.piles import left_in_pile, pile_of
from hydra_env.cards.oracle.rules.instructions.amendments import Amendment
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import flattened, special, whenever
from hydra_env.cards.vocabulary.casting import CastingOption
from hydra_env.cards.vocabulary.facts import is_noted
from hydra_env.cards.vocabulary.kinds import emblem
from hydra_env.cards.vocabulary.replacements import goes_instead
from hydra_env.cards.vocabulary.rule_changes import may_play


class Playable(NamedTuple):
    """Some cards, what they must be as they are played, and how many may be."""

    cards: Selector
    zone: int
    noun: s.Noun = s.cards
    most: int = HUGE


class Permission(NamedTuple):
    """What may be played and how. Without a `span`, it is now or never."""

    what: Playable
    lands: bool
    way: Way
    span: Span | None
    then_exiled: bool


@G.rule("playable", "<objects>")
def _these(_: Context, ref: Ref) -> Playable:
    zones = (terms.EXILE, terms.GRAVEYARD, terms.HAND, terms.LIBRARY)
    require(not ref.is_player, "a player cannot be played")
    return Playable(
        ref.within(*zones),
        ref.filter.zone,
    )


def _as_card(noun: NounPhrase) -> s.Noun:
    """A spell's description, for asking of a card."""
    is_loose = noun.filter.whose is Whose.ANYONE and noun.of is None and not noun.is_placed
    require(noun.kind in ("spell", "card") and is_loose, "that cannot be played")
    return s.Noun(
        replace(noun.filter, zone=Filter().zone, not_types=noun.filter.not_types & ~terms.ABILITY)
    )


G.add("so many spells", "<one>", lambda noun: (_as_card(noun), 1))
G.add("so many spells", "[any number of] <plural>", lambda noun: (_as_card(noun), HUGE))
G.add("so many spells", "up to <COUNT> <noun>", lambda most, noun: (_as_card(noun), most))


@G.rule("playable", "<so many spells> <among>")
def _from_the_pile(context: Context, wanted: tuple[s.Noun, int], _: bool = True) -> Playable:
    require(not context.picks, "it is not clear which cards are meant")
    return Playable(left_in_pile(context), pile_of(context).filter.zone, *wanted)


@G.rule("playable", "[up to] <COUNT> of <pile>")
def _some_of_the_pile(context: Context, most: int, _: bool) -> Playable:
    return _from_the_pile(context, (s.cards, most))


@G.rule("playable", "<so many spells> from among <objects>", fallback=True)
def _from_these(context: Context, wanted: tuple[s.Noun, int], ref: Ref) -> Playable:
    return _these(context, ref)._replace(noun=wanted[0], most=wanted[1])


@G.rule("playable", "<so many spells> from <owning> <zone>", fallback=True)
def _from_a_zone(_: Context, wanted: tuple[s.Noun, int], who: Ref, zone: int) -> Playable:
    is_seen = zone == terms.GRAVEYARD or (zone == terms.HAND and who == YOU)
    require(is_seen, "you may not see them")
    return Playable(s.Noun(Filter(zone)).of(who.known), zone, *wanted)


@G.rule("playable", "(a|an) <plain noun> from <owning> <zone> with <having>", fallback=True)
def _described_later(
    context: Context, noun: NounPhrase, who: Ref, zone: int, more: Filter
) -> Playable:
    return _from_a_zone(context, (_as_card(noun.fitting(more)), 1), who, zone)


G.means("play or cast", {"play": True, "cast": False})
G.means("for free", {"without paying (its|their) mana (cost|costs)": True})
G.same("permitted time", "<time span>", "<while exiled>")
G.means(
    "while exiled",
    {
        "for as long as (it remains|they remain|that card remains|those cards remain) exiled": (
            Span(model.FOR_GOOD)
        )
    },
)
G.means("color or type", {"color": terms.ALL_COLOURS, "type": kinds_of(terms.MANA_LETTERS)})


@G.rule(
    "any mana",
    "([,] and|.) (you|they) may spend mana as though it were mana of any <color or type> to cast"
    " (it|them|that spell|those spells|a spell this way|spells this way)",
    "([,] and|.) mana of any <color or type> can be spent to cast (it|them|that spell|those spells"
    "|a spell this way|spells this way)",
    ". if you cast a spell this way, you may spend mana as though it were mana of any"
    " <color or type> to cast it",
    ". if you cast a spell this way, mana of any <color or type> can be spent to cast it",
)
def _any_mana(_: Context, kinds: int) -> int:
    return kinds


G.means(
    "then exiled",
    {
        ". if (that spell|that card|it|a spell cast this way) would be put into"
        " (a|your|their|its owner's) graveyard [this turn] , exile it instead": True
    },
)
_THEN_EXILED = "then exiled"  # the name of a way, which is noted on the spell


@G.rule("which spell", "if (it's|it is) <one>")
def _which_spell(_: Context, noun: NounPhrase) -> s.Noun:
    """That is asked of the face that is cast."""
    require(noun.kind == "spell", "that is asked of the card")
    return _as_card(noun)


@G.rule(
    "permission",
    "<play or cast> <playable> [<permitted time>] [<for free> [<permitted time>]] [<which spell>]"
    " [<any mana>] [<then exiled>]",
)
def _permission(
    context: Context,
    lands: bool,
    what: Playable,
    span: Span | None,
    is_free: bool | None,
    last_span: Span | None,
    which: s.Noun | None,
    any_mana: int | None,
    then_exiled: bool | None,
) -> Permission:
    first_span = None if context.duration is None else Span(context.duration)
    spans = [each for each in (first_span, span, last_span) if each is not None]
    require(len(spans) < 2, "it has two durations")
    require(which is None or what.noun == s.cards, "it has two descriptions")
    what = what._replace(noun=which or what.noun)
    way = Way("free", cost=NO_COST) if is_free else Way("permitted")
    way = replace(way, any_mana=any_mana or 0)
    return Permission(what, lands, way, spans[0] if spans else None, bool(then_exiled))


FOR_LIFE = Way("for life", cost=Cost(steps=(e.lose_life(a.mana_value_of(s.this)),)))
_LIFE = "life equal to (its|that spell's|the spell's|that spell 's|the spell 's) mana value"
G.means(
    "for life",
    {
        f"(by paying|. if you cast a spell this way, pay) {_LIFE} rather than (pay|paying) its"
        " mana cost": FOR_LIFE
    },
)


@G.rule("permission", "<permission as usual> <for life>")
def _for_life(_: Context, permission: Permission, way: Way) -> Permission:
    return permission._replace(way=way)


G.add(
    "permission as usual",
    "<play or cast> <playable> [<permitted time>]",
    lambda c, lands, what, span: _permission(c, lands, what, span, None, None, None, None, None),
    needs_context=True,
)


@G.rule(
    "action",
    "copy <objects> (.|, then) you may cast any number of the copies <for free>",
)
def _cast_copies(context: Context, ref: Ref, is_free: bool) -> Effect:
    return _cast_a_copy(context, ref, None, is_free)


def _now(what: Playable, way: Way, lands: bool, *, copy: bool = False) -> Effect:
    cards = what.cards
    if what.noun != s.cards and cards.scope is model.Scope.EACH and cards.filter:
        require(cards.filter == Filter(what.zone), "it has two descriptions")
        cards = replace(cards, filter=replace(what.noun.filter, zone=what.zone))
    elif what.noun != s.cards:
        cards = s.only(cards, what.noun)
    return e.may_cast(cards, way, what.most, lands=lands, copy=copy)


_YOUR_GRAVEYARD = s.cards.in_graveyard.of(s.you)


def _for_a_time(what: Playable, way: Way, lands: bool, span: Span, who: Selector) -> Effect:
    """The emblem remembers the cards, and takes in later ones only if the source exiles them."""
    is_own = scopes_in(span.condition) <= {model.Scope.THIS, model.Scope.YOU, model.Scope.EACH}
    require(is_own and not span.next_turn_of, "it is not clear how long it lasts")
    if what.most == 1 and span == Span(0) and what.cards == _YOUR_GRAVEYARD and who == s.you:
        once = CastingOption(replace(way, name=f"{way.name} once"))
        any_one = may_play(what.noun.in_graveyard.yours, once, lands=lands)
        return e.lasting(e.get_emblem(emblem("You may play one", any_one)), span.how)
    is_fixed = what.cards.scope is not model.Scope.EACH
    require(is_fixed and what.zone in (terms.EXILE, terms.GRAVEYARD), "the cards could change")
    if what.most != HUGE:
        require(what.most == 1 and span == Span(0), "it could not count how many are played")
        way = replace(way, name=f"{way.name} once")
    cards = s.remembered()
    if what.cards.scope is model.Scope.EXILED and span == Span(0):
        cards = s.both(cards, replace(what.cards, of=s.remembered("source")))
    cards = cards if what.noun == s.cards else s.only(cards, what.noun)
    permission = emblem("You may play it", may_play(cards, CastingOption(way), lands=lands))
    return e.lasting(e.get_emblem(permission, who, about=what.cards), span.how, span.condition)


def _permitted(context: Context, who: Ref, permission: Permission) -> Effect:
    what, lands, way, span, then_exiled = permission
    steps = []
    if then_exiled and what.cards == s.affected:
        slot = context.new_slot()
        steps.append(e.keeping(slot, e.keep(s.affected)))
        what = what._replace(cards=s.kept(slot))
    if then_exiled:
        marked = s.spells.where(is_noted(_THEN_EXILED, s.candidate))
        exiling = emblem("Exile it afterwards", goes_instead(marked, terms.EXILE))
        steps.append(e.lasting(e.get_emblem(exiling), 0))
        require(
            span is None or (span == Span(0) and what.most == HUGE),
            "it would have to hold for longer",
        )
        way = replace(way, name=_THEN_EXILED)
    if span is not None:
        steps.append(_for_a_time(what, way, lands, span, who.known))
    elif who == YOU:
        steps.append(_now(what, way, lands))
    else:
        steps.append(e.as_each(who.single().known, _now(what, way, lands)))
    return e.all_of(*steps)


G.add("action", "you may <permission>", lambda c, it: _permitted(c, YOU, it), needs_context=True)
G.rule("action", "<one player> may <permission>", "<they as player> may <permission>")(_permitted)


@G.rule("action", "<while exiled> , (<you>|<one player>) may <permission>")
def _while_exiled(
    context: Context, span: Span, you: Ref | None, who: Ref | None, permission: Permission
) -> Effect:
    require(permission.span is None, "it has two durations")
    return _permitted(context, you or who or YOU, permission._replace(span=span))


@G.rule("action", "cast any number of <several> <for free>")
def _cast_any(_: Context, noun: NounPhrase, __: bool) -> Effect:
    require(noun.among and noun.filter.zone == terms.EXILE, "that cannot be played")
    return e.may_cast(noun.each(), Way("free", cost=NO_COST), HUGE)


@G.rule("action", "you may look at and <permission>")
def _look_and_play(context: Context, permission: Permission) -> Effect:
    looking = e.look_at(permission.what.cards)
    return e.all_of(looking, _permitted(context, YOU, permission))


@G.rule(
    "action",
    "copy <objects> [<how often>] (.|, then|[,] and) you may cast the (copy|copies) [<for free>]",
    "you may copy <objects> [<how often>] . if you do, you may cast the copy [<for free>]",
)
def _cast_a_copy(context: Context, ref: Ref, number: Amount | None, is_free: bool | None) -> Effect:
    way = Way("free", cost=NO_COST) if is_free else Way("permitted")
    casting = _now(_these(context, ref.as_kept() if number else ref), way, False, copy=True)
    return e.repeat(number, casting) if number else casting


@G.rule(
    "action",
    "<subject> (gains|gain) flashback until end of turn . (the|its) flashback cost is equal to"
    " (its|that card's) mana cost",
)
def _flashback(_: Context, ref: Ref) -> Effect:
    way = CastingOption(Way("flashback", terms.GRAVEYARD, exiles=True))
    permission = emblem("Flashback", may_play(s.remembered(), way, lands=False))
    return e.lasting(e.get_emblem(permission, about=ref.within(terms.GRAVEYARD)), 0)


@G.rule("amendment", "if <condition> , you may play cards this way <for free>")
def _free_if(_: Context, condition: Condition, __: bool) -> Amendment:
    """The cards can still be played in the usual way too."""

    def amend(before: Effect) -> Effect:
        given, *others = flattened((before,))
        statics = given.token.text.statics if given.token and not others else ()
        require([each.kind for each in statics] == [terms.MAY_PLAY], "nothing may be played")
        free = replace(statics[0], way=Way("free", cost=NO_COST))
        better = replace(given, token=emblem("You may play it for free", free, *statics))
        return e.if_(condition, better, otherwise=given)

    return Amendment(amend)


_EXILES_ANOTHER = "exile another card"


@G.rule("action", "you may play <objects> until you exile another card with ~")
def _until_the_next(context: Context, ref: Ref) -> Effect:
    require(not context.is_spell and not context.is_granted, "it has exiled nothing")
    card = ref.single().within(terms.EXILE)
    ends = whenever(
        s.remembered("source"), terms.PERFORMS, e.end_emblem, other=s.you, name=_EXILES_ANOTHER
    )
    permission = emblem("You may play it", may_play(s.remembered()), special(ends))
    return e.repeat(
        a.count(card),
        e.announce(_EXILES_ANOTHER, s.this, s.you),
        e.get_emblem(permission, about=card),
    )
