"""Whole attacks: "whenever you attack with two or more creatures"."""

from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import HUGE, Condition, Selector, Trigger, Whose
from hydra_env.cards.oracle.context import UNKNOWN_CARD, Context, player, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.events.objects import batch
from hydra_env.cards.oracle.rules.events.parties import (
    COMMANDER,
    TriggerEvent,
    belonging,
    permanents,
    players_who,
    triggers_on,
)
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.facts import sharing

_ATTACKERS = s.creatures.that_are(terms.ATTACKING)


@G.rule("trigger event", "~ and at least <COUNT> other (creature|creatures) attack")
def _battalion(context: Context, others: int) -> list[Trigger]:
    enough = a.at_least(others + 1, a.count(_ATTACKERS))
    context.mention(replace(UNKNOWN_CARD, plural=True))
    context.mention(context.this)
    return triggers_on(context, [s.this], TriggerEvent(terms.ATTACKS, condition=enough))


@G.rule("trigger event", "you attack with one or more <several>")
def _you_attack_with(context: Context, noun: NounPhrase) -> list[Trigger]:
    yours = noun if noun.filter.whose is Whose.YOU else noun.narrowed(whose=Whose.YOU)
    return batch(context, yours, TriggerEvent(terms.ATTACKS))


@G.rule("trigger event", "you attack a player with one or more <several>")
def _you_attack_a_player(context: Context, noun: NounPhrase) -> list[Trigger]:
    require(noun.filter != s.creatures.filter, "it has a rule of its own")
    event = TriggerEvent(terms.ATTACKS, s.selector(s.players))
    return batch(context, noun.narrowed(whose=Whose.YOU), event)


@G.rule(
    "trigger event",
    "<who> (attack|attacks) <second party> [with one or more creatures]",
)
def _attacks_them(context: Context, whose: Whose, other: Selector) -> list[Trigger]:
    """It triggers once for each player who is attacked."""
    require(
        not (other.filter and other.filter.planeswalkers), "it is not clear how often it triggers"
    )
    attackers = s.selector(s.Noun(replace(s.creatures.filter, whose=whose)))
    triggers = triggers_on(context, [attackers], TriggerEvent(terms.ATTACKS, other, batched=True))
    if whose is not Whose.YOU:
        context.mention(player(s.controller_of(s.that)))
    return triggers


G.add("attackers", "<COUNT> or more <several>", lambda least, noun: (noun, least, HUGE))
G.means("attackers", {"creatures": (NounPhrase(s.creatures.filter, "permanent", True), 1, HUGE)})
G.add("attackers", "at least <COUNT> <several>", lambda least, noun: (noun, least, HUGE))
G.add("attackers", "exactly <COUNT> <noun>", lambda count, noun: (noun, count, count))


@G.rule("trigger event", "<trigger player> (attack|attacks) [with <attackers>]")
def _attack(
    context: Context, who: Selector, some: tuple[NounPhrase, int, int] | None
) -> list[Trigger]:
    enough = None
    if some is not None:
        noun, least, most = some
        require((least, most) != (1, HUGE) or who != s.you, "it has a rule of its own")
        attacking = (
            noun
            if noun.filter.whose is Whose.YOU
            else belonging(noun, s.you if who == s.you else s.that)
        )
        attackers = permanents(attacking.narrowed(status=terms.ATTACKING))
        enough = Condition(a.count(attackers), least, most)
        context.mention(replace(UNKNOWN_CARD, plural=True))
    return triggers_on(context, [who], TriggerEvent(terms.DECLARES_ATTACK, condition=enough))


@G.rule("trigger event", "<attackers> attack")
def _several_attack(context: Context, some: tuple[NounPhrase, int, int]) -> list[Trigger]:
    require(some[1] > 1, "it has a rule of its own")
    is_yours = some[0].filter.whose is Whose.YOU
    return _attack(context, s.you if is_yours else players_who(Whose.ANYONE), some)


@G.rule("trigger event", "<trigger player> (is|are|'re) attacked")
def _attacked(context: Context, who: Selector) -> list[Trigger]:
    event = TriggerEvent(terms.ATTACKS, who, batched=True)
    return triggers_on(context, [s.selector(s.creatures)], event)


@G.rule("trigger event", "<attackers> attack <second party>")
def _several_attack_them(
    context: Context, some: tuple[NounPhrase, int, int], other: Selector
) -> list[Trigger]:
    noun, least, most = some
    require(least > 1 and not (other.filter and other.filter.objects), "it has a rule of its own")
    theirs = s.Noun(noun.alone()).where(
        a.at_least(1, sharing(s.attacked_by(s.candidate), "identity", s.the_other))
    )
    enough = Condition(a.count(theirs), least, most)
    return batch(context, noun, TriggerEvent(terms.ATTACKS, other, condition=enough))


@G.rule("trigger event", "<who> attacks you with <attackers>")
def _attacks_you_with(
    context: Context, whose: Whose, some: tuple[NounPhrase, int, int]
) -> list[Trigger]:
    triggers = _several_attack_them(context, (some[0].narrowed(whose=whose), *some[1:]), s.you)
    context.mention(player(s.controller_of(s.that)))
    return triggers


@G.rule("trigger event", "you attack with your commander")
def _commander_attacks(context: Context) -> list[Trigger]:
    return batch(
        context, NounPhrase(COMMANDER.yours.filter, "permanent", True), TriggerEvent(terms.ATTACKS)
    )
