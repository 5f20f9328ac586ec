"""Attacks and deeds in a game of several players, where it matters who is concerned."""

from collections.abc import Callable

from hydra_env.cards import terms
from hydra_env.cards.model import Amount, Condition, Measure, Selector, Trigger
from hydra_env.cards.oracle.context import UNKNOWN_CARD, Context, Ref, player, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.events.objects import batch
from hydra_env.cards.oracle.rules.events.parties import (
    COMMANDER,
    TriggerEvent,
    controller_at,
    permanents,
    triggers_on,
)
from hydra_env.cards.oracle.rules.phrases import filters as f
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase, they
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import facts
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.mechanics import designations

_YOUR_SIDE = s.both(s.you, s.planeswalkers.yours)

G.means(
    "second party",
    {
        "one of your opponents or a planeswalker (they control|an opponent controls)": s.selector(
            s.opponents.and_planeswalkers
        )
    },
)
G.add(
    "trigger player",
    "(a|an) <player kind> <who fact>",
    lambda kind, fact: s.selector(kind.where(fact)),
)


@G.rule("event time", "during (their turn|each of their turns)")
def _in_their_turn(context: Context) -> Condition:
    return a.at_least(1, Amount(1, Measure.IS_ACTIVE, they(context).known))


@G.rule("trigger event", "one or more <several> attack you and aren't blocked")
def _get_through(context: Context, noun: NounPhrase) -> list[Trigger]:
    """Whoever controlled the attackers as they went unblocked is "that player"."""
    triggers = batch(context, noun, TriggerEvent(terms.UNBLOCKED, s.you))
    context.mention(player(controller_at(terms.UNBLOCKED)))
    return triggers


def _declared(context: Context, who: Selector, holds: Condition) -> list[Trigger]:
    return triggers_on(context, [who], TriggerEvent(terms.DECLARES_ATTACK, condition=holds))


@G.rule(
    "trigger event", "<trigger player> attacks you and/or one or more planeswalkers you control"
)
def _attacks_your_side(context: Context, who: Selector) -> list[Trigger]:
    aimed = a.at_least(1, facts.sharing(s.attacked_by(s.candidate), "identity", _YOUR_SIDE))
    return _declared(context, who, a.there_is(s.creatures.where(aimed).of(s.that)))


@G.rule("trigger event", "you attack with creatures with total power <open bounds>")
def _attack_in_force(context: Context, bounds: tuple[int, int]) -> list[Trigger]:
    power = a.power_of(s.creatures.yours.that_are(terms.ATTACKING))
    return _declared(context, s.you, Condition(power, *bounds))


@G.rule("trigger event", "damage that would be dealt to you is prevented")
def _prevented(context: Context) -> list[Trigger]:
    return triggers_on(
        context, [s.you], TriggerEvent(terms.PERFORMS, name="be spared damage", batched=True)
    )


G.means(
    "player event", {"(lose|loses) the game": TriggerEvent(terms.PERFORMS, name="lose the game")}
)
G.means("event", {"(fights|fight)": TriggerEvent(terms.PERFORMS, name="fight")})
G.means(
    "trait",
    {
        "fought this turn": f.where(
            a.at_least(1, facts.happened(s.candidate, terms.PERFORMS, name="fight"))
        )
    },
)
_OWNED_BY_OTHERS = f.where(a.at_most(0, facts.sharing(s.candidate, "owner", s.you)))
G.means("qualifier", {"owned by another player": lambda noun: noun.fitting(_OWNED_BY_OTHERS)})
G.add(
    "cast spells",
    "<some spells> you cast but don't own",
    lambda wanted: s.Noun(f.narrowed(wanted, _OWNED_BY_OTHERS)).yours,
)


@G.rule("trigger event", "a player attacks one or more of your opponents")
def _attacks_your_opponents(context: Context) -> list[Trigger]:
    aimed = a.at_least(1, facts.sharing(s.attacked_by(s.candidate), "identity", s.opponents))
    some = a.there_is(s.creatures.that_are(terms.ATTACKING).where(aimed).of(s.that))
    event = TriggerEvent(terms.DECLARES_ATTACK, condition=some)
    return triggers_on(context, [s.selector(s.players)], event)


@G.rule("trigger event", "an opponent attacks another one of your opponents")
def _opponents_at_war(context: Context) -> list[Trigger]:
    event = TriggerEvent(terms.ATTACKS, s.selector(s.opponents), batched=True)
    return triggers_on(context, [s.selector(s.creatures.of_opponents)], event)


@G.rule("trigger event", "you attack with ~ and/or your commander")
def _attack_with_either(context: Context) -> list[Trigger]:
    either = s.creatures.yours.either(COMMANDER, s.permanents.where(facts.is_among(s.this)))
    return triggers_on(context, [s.selector(either)], TriggerEvent(terms.ATTACKS, batched=True))


@G.rule("trigger event", "<host> and at least <COUNT> other (creature|creatures) attack")
def _host_in_company(context: Context, host: Ref, others: int) -> list[Trigger]:
    enough = a.at_least(others + 1, a.count(s.creatures.that_are(terms.ATTACKING)))
    return triggers_on(context, [host.selector], TriggerEvent(terms.ATTACKS, condition=enough))


@G.rule("term", "the amount of damage (it|~) dealt to that player")
def _damage_just_dealt(context: Context) -> Amount:
    is_hit = context.events == terms.DEALS_COMBAT_DAMAGE and context.that_much
    require(is_hit, "it is not clear how much is meant")
    return a.that_much


G.add("moment", "during the <part of the turn> on <whose turn> turn", lambda *both: both)


@G.rule("trigger event", "<one> is put into an opponent's graveyard")
def _into_their_graveyard(context: Context, noun: NounPhrase) -> list[Trigger]:
    theirs = a.there_is(s.only(s.owner_of(s.that), s.opponents))
    triggers = triggers_on(context, [permanents(noun)], TriggerEvent(terms.DIES, condition=theirs))
    context.mention(player(s.owner_of(s.that)))
    return triggers


@G.rule("trigger event", "one or more opponents lose life")
def _opponents_lose_life(context: Context) -> list[Trigger]:
    context.events |= terms.LOSES_LIFE
    return [Trigger(terms.LOSES_LIFE, s.selector(s.opponents), batched=True)]


def _attacks_you(least: int) -> Callable[[Context, Selector], list[Trigger]]:
    aimed = a.at_least(1, facts.sharing(s.attacked_by(s.candidate), "identity", s.you))
    enough = a.at_least(least, a.count(s.creatures.where(aimed).of(s.that)))
    return lambda context, who: _declared(context, who, enough)


G.add("player deed", "attacks you with <COUNT> or more creatures", _attacks_you, fallback=True)
G.means(
    "second party",
    {
        "the player who has the initiative": s.selector(
            s.players.where(
                a.at_least(1, facts.emblems_named(designations.INITIATIVE, s.candidate))
            )
        )
    },
)


@G.rule("trigger event", "you play a card from exile")
def _played_from_exile(context: Context) -> list[Trigger]:
    context.events |= terms.CAST | terms.PLAYS_LAND
    context.mention(UNKNOWN_CARD)
    spell = s.spells.yours.non(terms.TOKEN).where(facts.is_noted("cast from exile", s.candidate))
    land = s.lands.where(facts.is_noted("played from exile", s.candidate))
    return [
        Trigger(terms.CAST, s.selector(spell)),
        Trigger(terms.PLAYS_LAND, s.you, s.selector(land)),
    ]


@G.rule("term", "the amount of damage those creatures dealt to that player")
@G.rule("each", "1 damage dealt to them")
def _damage_of_the_batch(context: Context) -> Amount:
    is_hit = context.events == terms.DEALS_COMBAT_DAMAGE and context.that_much
    require(is_hit, "it is not clear how much is meant")
    return a.that_much
