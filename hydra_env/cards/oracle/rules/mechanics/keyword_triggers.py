"""Triggered abilities that only a keyword gives a meaning to."""

from hydra_env.cards import terms
from hydra_env.cards.model import Ability, Amount, Condition, Measure, Trigger
from hydra_env.cards.oracle.assembling import has_x, linked, rewritten
from hydra_env.cards.oracle.context import Context, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.events.cards import at_rest
from hydra_env.cards.oracle.rules.events.parties import TriggerEvent
from hydra_env.cards.vocabulary import abilities as a
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.amounts import plus, times
from hydra_env.cards.vocabulary.facts import noted
from hydra_env.cards.vocabulary.kinds import Line
from hydra_env.cards.vocabulary.mechanics import partnerships
from hydra_env.cards.vocabulary.mechanics.shared import TIME, has_counter

G.means("player event", {"forage": TriggerEvent(terms.PERFORMS, name="forage")})
G.means("player event", {"win a clash": TriggerEvent(terms.PERFORMS, name="win clash")})


@G.rule("resting place", "(~|it) (is|'s) suspended")
def _is_suspended(context: Context) -> Condition:
    require("suspend" in context.text.lower(), "it has no suspend")
    at_rest(context, terms.EXILE)
    return has_counter(TIME)


@G.rule("triggered", "when ~ becomes plotted , <instructions>")
def _when_plotted(context: Context, instruction: a.Instruction) -> list[Ability]:
    whole = linked(context, instruction, False)
    return [a.whenever(s.this, terms.PERFORMS, whole, name="plot", zone=terms.EXILE)]


@G.rule("triggered", "<triggers> , <no if> <instructions>", fallback=True)
def _with_morph_x(
    context: Context, triggers: list[Trigger], _: None, instruction: a.Instruction
) -> list[Ability]:
    """Its X is that of the morph cost that was paid (rule 702.37f)."""
    trigger, *others = triggers
    require("Morph {X}" in context.text, "nothing says what X is")
    is_own = trigger.subject == s.this and trigger.name == "turn face up" and not others
    require(is_own and has_x([instruction, context.targets]), "nothing says what X is")

    def remembered(part: object) -> Amount | None:
        if isinstance(part, Amount) and part.measure is Measure.X:
            return plus(part.plus, times(part.times, noted("morph cost")))
        return None

    whole = rewritten(linked(context, instruction, True), remembered)
    require(not has_x(whole), "a payment cannot vary")
    return [a.ability_of((whole,), trigger=trigger)]


# Haunt


@G.rule("printed keyword", "haunt")
def _haunt(context: Context) -> list[Line]:
    return partnerships.haunt_after_resolving if context.is_spell else [partnerships.haunt]


G.means("or enters", {"~ enters or the creature it": True, "the creature ~": False})


@G.rule("triggered", "when <or enters> haunts dies , <instructions>")
def _when_haunted_dies(context: Context, enters: bool, instruction: a.Instruction) -> list[Ability]:
    whole = linked(context, instruction, False)
    dies = a.whenever(partnerships.haunted, terms.DIES, whole, zone=terms.EXILE)
    return [a.when_enters(whole), dies] if enters else [dies]
