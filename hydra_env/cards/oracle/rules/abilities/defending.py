"""Triggers on an attack that ask whether it is aimed at you."""

from hydra_env.cards import terms
from hydra_env.cards.model import Ability, Condition, Trigger
from hydra_env.cards.oracle.context import Context, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.abilities.triggers import triggered_abilities
from hydra_env.cards.oracle.rules.events.parties import provided
from hydra_env.cards.vocabulary import amounts as a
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
