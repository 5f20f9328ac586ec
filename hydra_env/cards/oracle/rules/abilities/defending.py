"""Triggers on an attack that ask whether it is aimed at you."""

from hydra_env.cards import terms
from hydra_env.cards.model import Ability, Condition, Selector, Trigger
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.abilities.triggers import triggered_abilities
from hydra_env.cards.oracle.rules.events.parties import provided
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import facts
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import Instruction
from hydra_env.cards.vocabulary.arithmetic import sum_of
from hydra_env.cards.vocabulary.facts import happened, in_this_combat, sharing

_YOUR_SIDE = s.both(s.you, s.planeswalkers.yours)
_AT_YOU = s.creatures.that_are(terms.ATTACKING).where(
    a.at_least(1, sharing(s.attacked_by(s.candidate), "identity", _YOUR_SIDE))
)


@G.rule("clause", "you're the defending player")
def _you_defend(context: Context) -> Condition:
    require(context.attacker, "no attack has been spoken of")
    assert context.attacker is not None
    return a.at_least(1, sharing(s.defender_of(context.attacker), "identity", s.you))


G.means("how many at you", {"they attacked you and/or a planeswalker you control": (1, None)})


@G.rule(
    "how many at you",
    "<COUNT> or more of those creatures are attacking you and/or planeswalkers you control",
)
def _still_at_you(_: Context, least: int) -> tuple[int, Condition]:
    """On resolution, an attacker that has left the battlefield counts as it last was."""
    declared = _AT_YOU.where(
        a.at_least(1, in_this_combat(happened(s.candidate, terms.ATTACKS)))
    ).of(s.that)
    came = a.at_least(1, in_this_combat(happened(s.candidate, terms.ATTACKS, _YOUR_SIDE)))
    left = happened(s.creatures.that_are(terms.ATTACKING).where(came).of(s.that), terms.LEAVES)
    return least, a.at_least(least, sum_of(a.count(declared), in_this_combat(left)))


@G.rule("triggered", "<triggers> , if <how many at you> , <no if> <instructions>")
def _if_aimed_at_you(
    context: Context,
    triggers: list[Trigger],
    asked: tuple[int, Condition | None],
    _: None,
    instruction: Instruction,
) -> list[Ability]:
    require(context.events == terms.DECLARES_ATTACK, "it is not clear what is meant")
    least, still = asked
    enough = a.at_least(least, a.count(_AT_YOU.of(s.that)))
    triggers = [provided(each, enough) for each in triggers]
    return triggered_abilities(context, triggers, still, None, instruction, None)


_OPPONENTS_ATTACKED = s.opponents.where(
    facts.is_among(s.attacked_by(s.creatures.yours.that_are(terms.ATTACKING)))
)
G.means("tally", {"(opponent|opponents) you're attacking": a.count(_OPPONENTS_ATTACKED)})
G.add(
    "clause",
    "you're attacking <open bounds> opponents",
    lambda bounds: Condition(a.count(_OPPONENTS_ATTACKED), *bounds),
)


@G.rule("clause", "none of those creatures attacked you")
def _none_at_you(context: Context) -> Condition:
    require(context.events == terms.DECLARES_ATTACK, "it is not clear what is meant")
    return a.at_most(0, in_this_combat(happened(s.creatures.of(s.that), terms.ATTACKS, s.you)))


def _attacks_side(who: Selector, whom: Selector) -> Trigger:
    side = s.both(whom, s.planeswalkers.of(whom))
    aimed = s.creatures.where(a.at_least(1, sharing(s.attacked_by(s.candidate), "identity", side)))
    return Trigger(terms.DECLARES_ATTACK, who, condition=a.there_is(aimed.of(s.that)))


@G.rule(
    "triggers",
    "when you attack <one player> or a planeswalker they control or when they attack you or a"
    " planeswalker you control",
)
def _either_attacks(context: Context, other: Ref) -> list[Trigger]:
    require(other.selector == s.host, "it is not clear which player is meant")
    context.events |= terms.DECLARES_ATTACK
    return [_attacks_side(s.you, s.host), _attacks_side(s.host, s.you)]


@G.rule(
    "triggered",
    "whenever your opponents are dealt combat damage , if any of that damage was dealt by <one>"
    " , <instructions>",
)
def _some_of_the_damage(
    context: Context, noun: NounPhrase, instruction: Instruction
) -> list[Ability]:
    require(noun.kind == "permanent" and not context.pronouns, "it is not clear what is meant")
    is_theirs = a.there_is(s.only(s.the_other, s.opponents))
    trigger = Trigger(terms.DEALS_COMBAT_DAMAGE, noun.each(), condition=is_theirs, batched=True)
    return triggered_abilities(context, [trigger], None, None, instruction, None)
