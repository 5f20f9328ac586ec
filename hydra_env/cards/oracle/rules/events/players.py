"""What players do: cast, draw, discard, sacrifice, scry and the like."""

from collections.abc import Callable
from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import (
    Amount,
    Condition,
    Counter,
    Filter,
    Measure,
    Scope,
    Selector,
    Trigger,
    Whose,
)
from hydra_env.cards.oracle.assembling import parts_of
from hydra_env.cards.oracle.context import UNKNOWN_CARD, Context, Ref, player, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.events.cards import Cards, at_rest
from hydra_env.cards.oracle.rules.events.parties import (
    THEIR_TURN,
    TriggerEvent,
    belonging,
    only_in_common,
    permanents,
    provided,
    triggers_on,
)
from hydra_env.cards.oracle.rules.phrases.filters import where
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.arithmetic import all_hold, difference, not_, sum_of
from hydra_env.cards.vocabulary.facts import (
    during,
    happened,
    having_ability,
    is_noted,
    noted,
    shares,
    sharing,
)
from hydra_env.core.steps import DRAW

Deed = Callable[[Context, Selector], list[Trigger]]  # its triggers, given who does it
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
G.lexicons["ORDINAL"] = {word: at + 1 for at, word in enumerate(_ORDINALS.split())}.get


def _deed(pattern: str, build: Callable[..., list[Trigger]], fallback: bool = False) -> None:
    """A rule whose function gets the context and the players, and then the parts."""
    G.add(
        "player deed",
        pattern,
        lambda *parts: lambda c, who: build(c, who, *parts),
        fallback=fallback,
    )


G.list_of("player deeds", "player deed", "or")


@G.rule("trigger event", "<trigger player> <player deeds>")
def _player_event(context: Context, who: Selector, deeds: list[Deed]) -> list[Trigger]:
    triggers = [trigger for deed in deeds for trigger in deed(context, who)]
    if len(deeds) > 1:
        origins = [each.name for each in parts_of(triggers) if isinstance(each, Amount)]
        is_from = any(name.startswith("cast from") for name in origins)
        require(not (is_from and context.events & terms.PLAYS_LAND), "a land's zone is not known")
        has_amount = not context.events & ~(terms.GAINS_LIFE | terms.LOSES_LIFE)
        is_subject = all(each.subject == who for each in triggers)
        only_in_common(context, *[s.that] * (is_subject and who != s.you))
        context.that_much = has_amount
    return triggers


G.means(
    "player event",
    {
        "(gain|gains) life": TriggerEvent(terms.GAINS_LIFE),
        "(lose|loses) life": TriggerEvent(terms.LOSES_LIFE),
        "(gain or lose|gains or loses) life": TriggerEvent(terms.GAINS_LIFE | terms.LOSES_LIFE),
        "(is|are|'re) dealt damage": TriggerEvent(terms.TAKES_TOTAL),
        "(is|are|'re) dealt combat damage": TriggerEvent(terms.TAKES_COMBAT_TOTAL),
        "(is|are|'re) dealt noncombat damage": TriggerEvent(terms.TAKES_TOTAL, name="noncombat"),
        "get one or more {e}": TriggerEvent(terms.GETS_COUNTERS, name=Counter.ENERGY),
    },
)
G.same("player event", "<targeting>")
G.means(
    "player event",
    {"(search your|searches their) library": TriggerEvent(terms.PERFORMS, None, "search")},
)
for _pattern, _name in {
    "(scry|scries)": "scry",
    "(surveil|surveils)": "surveil",
    "(shuffle your|shuffles their) library": "shuffle",
    "(commit|commits) a crime": "crime",
    "(investigate|investigates)": "investigate",
    "proliferate": "proliferate",
    "solve a case": "solve",
    "discover": "discover",
    "clash": "clash",
    "clash and win": "win clash",
    "collect evidence": "collect evidence",
    "manifest dread": "manifest dread",
    "foretell a card": "foretell",
    "give a gift": "gift",
    "venture into the dungeon": "venture",
    "complete a dungeon": "complete dungeon",
    "(become|becomes) the monarch": "monarch",
    "take the initiative": "initiative",
    "(win|wins) a coin flip": "win flip",
    "(lose|loses) a coin flip": "lose flip",
    "roll a die": "roll",
}.items():
    G.means("player event", {_pattern: TriggerEvent(terms.PERFORMS, name=_name)})
_deed("<player event>", lambda context, who, event: triggers_on(context, [who], event))


@G.rule("trigger event", "you're dealt <damage taken>")
def _you_are_dealt(context: Context, events: int) -> list[Trigger]:
    return triggers_on(context, [s.you], TriggerEvent(events))


G.means("damage taken", {"damage": terms.TAKES_TOTAL, "combat damage": terms.TAKES_COMBAT_TOTAL})


@G.rule("trigger event", "the ring tempts you")
def _tempted(context: Context) -> list[Trigger]:
    return triggers_on(context, [s.you], TriggerEvent(terms.PERFORMS, name="ring tempts"))


@G.rule("trigger event", "day becomes night or night becomes day")
def _day_turns(_: Context) -> list[Trigger]:
    return [Trigger(terms.PERFORMS, s.selector(s.players), name="day or night")]


@G.rule("trigger event", "a spell or ability you control counters a spell")
def _you_counter(context: Context) -> list[Trigger]:
    context.mention(UNKNOWN_CARD)
    return [Trigger(terms.PERFORMS, s.selector(s.spells), s.you, "countered")]


@G.rule("trigger event", "you or <one> <targeting>")
def _you_or_yours(context: Context, noun: NounPhrase, event: TriggerEvent) -> list[Trigger]:
    require(noun.filter.whose is Whose.YOU, "it can be read two ways")
    return triggers_on(context, [permanents(noun), s.you], event)


# Cards


def _with_cards(events: int, zone: int) -> Callable[..., list[Trigger]]:
    def build(context: Context, who: Selector, cards: Cards) -> list[Trigger]:
        noun, batched = cards
        require(not batched or who == s.you, "it would trigger for each player")
        wanted = noun.loose_card()
        if events == terms.DRAWS or batched:
            context.mention(replace(UNKNOWN_CARD, plural=batched))
        else:
            whose = Whose.YOU if who == s.you else Whose.ANYONE
            context.mention(Ref(s.the_other, replace(wanted, zone=zone, whose=whose, other=False)))
        triggers = triggers_on(context, [who], TriggerEvent(events, batched=batched))
        other = None if wanted == Filter() else s.selector(s.Noun(replace(wanted, zone=zone)))
        return [replace(each, other=other) for each in triggers]

    return build


G.same("handled cards", "<event cards>")
G.means("handled cards", {"another card": (NounPhrase(Filter(), "card", False), False)})
_deed("(draw|draws) <event cards>", _with_cards(terms.DRAWS, terms.HAND))
_deed(
    "[cycle or|cycles or] (discard|discards) <handled cards>",
    _with_cards(terms.DISCARDS, terms.GRAVEYARD),
)
_deed("(cycle|cycles) <handled cards>", _with_cards(terms.CYCLES, terms.GRAVEYARD))
_deed("(mill|mills) <event cards>", _with_cards(terms.MILLS, terms.GRAVEYARD))


def _nth(count: int, so_far: Amount) -> Condition:
    return Condition(so_far, count, count)


def _nth_card(context: Context, who: Selector, place: int) -> list[Trigger]:
    context.mention(UNKNOWN_CARD)
    is_it = _nth(place, happened(s.you if who == s.you else s.that, terms.DRAWS))
    return triggers_on(context, [who], TriggerEvent(terms.DRAWS, condition=is_it))


_deed("(draw your|draws their) <ORDINAL> card (each turn|in a turn)", _nth_card)


def _this_card(context: Context, who: Selector, events: int) -> list[Trigger]:
    """The trigger names the card, and `triggers` makes it one that works where the card is."""
    require(who == s.you and not context.is_granted, "only a card has that")
    context.events |= events
    if events == terms.CAST:
        context.this = context.mention(Ref(s.this, Filter(terms.STACK, types=context.card.types)))
        return [Trigger(terms.CAST, s.this)]
    context.mention(context.this)
    context.forget(lambda ref: ref.is_this)
    if events == terms.DISCARDS:
        at_rest(context, terms.GRAVEYARD)
    return [Trigger(events, s.you, s.this)]


G.means("own event", {"cast": terms.CAST, "cycle": terms.CYCLES, "discard": terms.DISCARDS})
_deed("<own event> ~", _this_card)
_deed(
    "cast ~ from your hand",
    lambda c, who: [provided(_this_card(c, who, terms.CAST)[0], is_noted("cast from hand"))],
)
_deed(
    "cast or cycle ~",
    lambda c, who: _this_card(c, who, terms.CAST) + _this_card(c, who, terms.CYCLES),
)


@G.rule("trigger event", "a spell or ability an opponent controls causes you to <player deed>")
def _forced(context: Context, deed: Deed) -> list[Trigger]:
    triggers = deed(context, s.you)
    require(all(each.events == terms.DISCARDS for each in triggers), "its cause is not known")
    return [replace(each, name="forced") for each in triggers]


def is_draw_step_with(draws: int) -> Condition:
    """It is the draw step of `that` player, who has drawn so many cards in it."""
    so_far = happened(s.that, terms.DRAWS, name="draw step")
    is_theirs = a.at_least(1, Amount(1, Measure.IS_ACTIVE, s.that))
    return all_hold(during(DRAW), is_theirs, _nth(draws, so_far))


def _extra_card(context: Context, who: Selector) -> list[Trigger]:
    context.mention(UNKNOWN_CARD)
    is_later = not_(is_draw_step_with(1))
    return triggers_on(context, [who], TriggerEvent(terms.DRAWS, condition=is_later))


_deed("draws a card except the first one they draw in each of their draw steps", _extra_card)


def _plays_land(context: Context, who: Selector, noun: NounPhrase) -> list[Trigger]:
    require(noun.filter.types & terms.LAND, "that is no land")
    return triggers_on(context, [who], TriggerEvent(terms.PLAYS_LAND, permanents(noun)))


_deed("(play|plays) <one>", _plays_land)


# Spells and abilities


def _spells(noun: NounPhrase, who: Selector) -> Selector:
    require(noun.kind == "spell", "that is no spell")
    return belonging(noun, who).each()


def _casts(context: Context, who: Selector, noun: NounPhrase) -> list[Trigger]:
    aims = [part for part in parts_of(noun.filter) if isinstance(part, Selector)]
    if any(part.scope is Scope.TARGETS_OF for part in aims):
        context.mention(UNKNOWN_CARD)
    triggers = triggers_on(context, [_spells(noun, who)], TriggerEvent(terms.CAST))
    context.two_parties = UNKNOWN_CARD in context.mentions
    return triggers


def _heroic(context: Context, who: Selector, noun: NounPhrase, ref: Ref) -> list[Trigger]:
    """It is the casting that counts, and so neither a copy nor a changed target."""
    hits = sharing(s.targets_of(s.candidate), "identity", ref.selector)
    aimed = noun.fitting(where(a.at_least(1, hits)))
    triggers = triggers_on(context, [_spells(aimed, who)], TriggerEvent(terms.CAST))
    context.mention(ref)
    return triggers


def nth_spell(context: Context, who: Selector, place: int, noun: NounPhrase) -> list[Trigger]:
    """The casting of a player's second such spell this turn, or the like."""
    theirs = _spells(noun, who if who == s.you else s.controller_of(s.that))
    is_it = _nth(place, happened(theirs, terms.CAST))
    return [provided(each, is_it) for each in _casts(context, who, noun)]


def _first_in_their_turn(context: Context, who: Selector, noun: NounPhrase) -> list[Trigger]:
    require(who == s.you, "it is not clear whose turn is meant")
    return [provided(each, THEIR_TURN) for each in nth_spell(context, who, 1, noun)]


def _later_spell(context: Context, who: Selector, noun: NounPhrase) -> list[Trigger]:
    is_later = a.at_least(2, happened(s.spells.yours, terms.CAST))
    require(who == s.you, "it is not clear whose spell is meant")
    return [provided(each, is_later) for each in _casts(context, who, noun)]


def _casts_from(context: Context, who: Selector, noun: NounPhrase, origin: Filter) -> list[Trigger]:
    return _casts(context, who, noun.fitting(origin))


def _casts_from_own_graveyard(context: Context, who: Selector, noun: NounPhrase) -> list[Trigger]:
    is_own = shares("owner", s.controller_of(s.candidate))
    origin = Filter(where=(is_noted("cast from graveyard", s.candidate), is_own))
    return _casts_from(context, who, noun, origin)


def _expends(context: Context, who: Selector, mana: int) -> list[Trigger]:
    """700.14: a spell takes the mana that you have spent on spells this turn to this much."""
    require(who == s.you, "it is not clear whose mana is meant")
    context.events |= terms.CAST

    def up_to_limit(casts: Callable[[s.Noun], Amount]) -> Amount:
        spent = noted("mana spent", s.candidate)
        return sum_of(*(casts(s.spells.yours.where(a.at_least(n + 1, spent))) for n in range(mana)))

    total = up_to_limit(lambda spells: happened(spells, terms.CAST))
    latest = up_to_limit(lambda spells: a.count(s.only(s.that, spells)))
    is_reached = all_hold(a.at_least(mana, total), a.at_most(mana - 1, difference(total, latest)))
    return [Trigger(terms.CAST, s.selector(s.spells.yours), condition=is_reached)]


@G.rule("trigger event", "<one> is cast")
def _is_cast(context: Context, noun: NounPhrase) -> list[Trigger]:
    return _casts(context, s.selector(s.players), noun)


@G.rule("trigger event", "the <ORDINAL> <singular> of a turn is cast")
def _nth_of_the_turn(context: Context, place: int, noun: NounPhrase) -> list[Trigger]:
    is_it = _nth(place, happened(noun.each(), terms.CAST))
    return [provided(each, is_it) for each in _is_cast(context, noun)]


def _copies(context: Context, who: Selector, noun: NounPhrase) -> list[Trigger]:
    return triggers_on(context, [who], TriggerEvent(terms.PERFORMS, _spells(noun, who), "copy"))


def _casts_or_copies(context: Context, who: Selector, noun: NounPhrase) -> list[Trigger]:
    triggers = _casts(context, who, noun) + _copies(context, who, noun)
    only_in_common(context)
    context.mention(Ref(s.only(s.both(s.that, s.the_other), s.spells), noun.filter))
    return triggers


_deed("(cast|casts) <one>", _casts)
_deed("expend <COUNT>", _expends)
_deed("cast <one> that targets <named>", _heroic)
_deed("(cast|casts) <one> from <spell origin>", _casts_from)
_deed("(cast|casts) <one> from (your|their) graveyard", _casts_from_own_graveyard)
_deed("(cast your|casts their) <ORDINAL> <singular> (each turn|in a turn)", nth_spell)
_deed("cast your first <singular> during each opponent's turn", _first_in_their_turn)
_deed("cast <one> other than your first spell each turn", _later_spell)
_deed("(copy|copies) <one>", _copies)
_deed("(cast or copy|casts or copies) <one>", _casts_or_copies)


def _activates(
    context: Context, who: Selector, name: str | None, noun: NounPhrase | None
) -> list[Trigger]:
    kind = s.abilities.where(a.at_least(1, having_ability(name))) if name else s.abilities
    subject = belonging(NounPhrase(kind.filter, "spell", False), who).each()
    triggers = triggers_on(
        context, [subject], TriggerEvent(terms.ACTIVATES, permanents(noun) if noun else None)
    )
    if who != s.you:
        context.mention(player(s.controller_of(s.that)))
    return triggers


G.means(
    "named ability",
    {f"(a|an) {name}": name for name in ("loyalty", "exhaust", "ninjutsu", "boast", "power-up")},
)
_deed("(activate|activates) <named ability> ability [of <one>]", _activates)


def _activates_a_planeswalker(context: Context, who: Selector, noun: NounPhrase) -> list[Trigger]:
    """No loyalty ability is a mana ability, which the engine would not report."""
    require(noun.filter.types == terms.PLANESWALKER, "it would trigger for mana abilities")
    return _activates(context, who, None, noun)


_deed("(activate|activates) an ability of <one>", _activates_a_planeswalker)
_deed(
    "(activate|activates) an ability [of <one>] (that|, if it) isn't a mana ability",
    lambda context, who, noun: _activates(context, who, None, noun),
)


@G.rule("trigger event", "an ability of <host> is activated , if it isn't a mana ability")
def _host_activates(context: Context, host: Ref) -> list[Trigger]:
    triggers = triggers_on(context, [s.selector(s.abilities)], TriggerEvent(terms.ACTIVATES))
    return [replace(each, other=host.selector) for each in triggers]


# Permanents


def _of_theirs(events: int) -> Callable[..., list[Trigger]]:
    def build(context: Context, who: Selector, subjects: list[Selector]) -> list[Trigger]:
        if subjects == [s.this]:
            require(who == s.you, "only its controller can do that")
            return triggers_on(context, subjects, TriggerEvent(events))
        require(
            all(each.scope in (Scope.EACH, Scope.THIS) for each in subjects), "it may not be theirs"
        )
        theirs = [
            belonging(NounPhrase(each.filter, "permanent", False, of=each.of), who).each()
            if each.filter
            else each
            for each in subjects
        ]
        triggers = triggers_on(context, theirs, TriggerEvent(events))
        if who != s.you:
            context.mention(player(s.controller_of(s.that)))
        return triggers

    return build


def _sacrifices_some(context: Context, who: Selector, noun: NounPhrase) -> list[Trigger]:
    require(who == s.you, "it would trigger for each player")
    event = TriggerEvent(terms.SACRIFICED, batched=True)
    return triggers_on(context, [permanents(belonging(noun, who))], event)


def _creates(context: Context, who: Selector, tokens: Cards) -> list[Trigger]:
    require(who == s.you or not tokens[1], "it would trigger for each player")
    event = TriggerEvent(terms.CREATES, permanents(tokens[0]), batched=tokens[1])
    return triggers_on(context, [who], event)


def _creates_or_sacrifices(context: Context, who: Selector, noun: NounPhrase) -> list[Trigger]:
    made = _creates(context, who, (noun, False))
    triggers = made + _of_theirs(terms.SACRIFICED)(context, who, [permanents(noun)])
    only_in_common(context)
    return triggers


def _exerts(context: Context, who: Selector, noun: NounPhrase) -> list[Trigger]:
    return triggers_on(context, [who], TriggerEvent(terms.PERFORMS, permanents(noun), "exert"))


_deed("(sacrifice|sacrifices) <trigger subject>", _of_theirs(terms.SACRIFICED))
_deed("sacrifice one or more <several>", _sacrifices_some)
_deed("(tap|taps) <trigger subject> for mana", _of_theirs(terms.TAPPED_FOR_MANA))
_deed("(create|creates) <event cards>", _creates)
_deed("exert <one>", _exerts)
_deed("create or sacrifice <one>", _creates_or_sacrifices)
