"""The steps of the turn as events, and the times to which any event may be limited."""

from hydra_env.cards import terms
from hydra_env.cards.model import Condition, Measure, Scope, Selector, Trigger
from hydra_env.cards.oracle.assembling import measures_in
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.events.parties import (
    THEIR_TURN,
    TriggerEvent,
    only_in_common,
    provided,
    triggers_on,
)
from hydra_env.cards.oracle.rules.events.players import nth_spell
from hydra_env.cards.oracle.rules.phrases.filters import fits
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.arithmetic import all_hold, any_holds
from hydra_env.cards.vocabulary.facts import during, happened
from hydra_env.core import steps

_PAST = {
    *(Measure.HAPPENED, Measure.HAPPENED_TOTAL, Measure.NOTE, Measure.CREATURES_DIED),
    *(Measure.ATTACKERS, Measure.DAMAGE_TAKEN),
}
Moment = tuple[Selector, int]

G.means(
    "step of the turn",
    {
        "(upkeep|upkeeps)": terms.UPKEEP_BEGINS,
        "draw step": terms.DRAW_STEP_BEGINS,
        "(first|precombat) main phase": terms.MAIN_BEGINS,
        "postcombat main (phase|phases)": terms.SECOND_MAIN_BEGINS,
        "main phases": terms.MAIN_BEGINS | terms.SECOND_MAIN_BEGINS,
        "end step": terms.END_STEP_BEGINS,
    },
)
G.means(
    "whose step",
    {
        "[each of] your": s.you,
        "(the|each)": s.active_player,
        "each player's": s.selector(s.players),
        "each opponent's": s.selector(s.opponents),
        "each other player's": s.selector(s.players.not_yours),
    },
)


@G.rule("whose step", "<one player> 's", fallback=True)
def _their_step(context: Context, who: Ref) -> Selector:
    require(not context.targets, "a trigger has no targets yet")
    context.mentions = [ref for ref in context.mentions if ref != who]
    return who.known


G.add("step begins", "<whose step> <step of the turn>", lambda who, event: (who, event))
G.add(
    "step begins",
    "the <step of the turn> of <host> 's controller",
    lambda event, _: (s.controller_of(s.host), event),
)
G.means(
    "step begins",
    {
        "combat on your turn": (s.you, terms.COMBAT_BEGINS),
        "each combat": (s.active_player, terms.COMBAT_BEGINS),
        "combat on each player's turn": (s.selector(s.players), terms.COMBAT_BEGINS),
        "combat on each opponent's turn": (s.selector(s.opponents), terms.COMBAT_BEGINS),
    },
)
G.same("turn moment", "the beginning of <step begins>")
G.means(
    "turn moment",
    {
        "end of combat": (s.active_player, terms.COMBAT_ENDS),
        "end of combat on your turn": (s.you, terms.COMBAT_ENDS),
    },
)


@G.rule("trigger", "at <turn moment>")
def _step_begins(context: Context, moment: Moment) -> list[Trigger]:
    return triggers_on(context, [moment[0]], TriggerEvent(moment[1]))


@G.rule("trigger", "at the beginning of <whose step> second main phase")
def _second_main(context: Context, who: Selector) -> list[Trigger]:
    """505.1b: no later main phase is the second."""
    is_second = a.at_most(1, happened(s.that, terms.SECOND_MAIN_BEGINS))
    return triggers_on(context, [who], TriggerEvent(terms.SECOND_MAIN_BEGINS, condition=is_second))


_MAIN = any_holds(during(steps.MAIN), during(steps.SECOND_MAIN))
G.means(
    "event time",
    {
        "during (your turn|each of your turns)": a.your_turn,
        "during (an|each) opponent's turn": THEIR_TURN,
        "during combat": during(steps.COMBAT, steps.END_OF_COMBAT),
        "during the declare attackers step": during(steps.ATTACKERS),
        "during your main phase": all_hold(a.your_turn, _MAIN),
    },
)
G.same("event time", "while <condition>")
G.add("event time", "while <being>", lambda wanted: fits(s.that, wanted))
G.same("timed event", "<trigger event>")


@G.rule("timed event", "<trigger event> <event time>")
def _limited(_: Context, triggers: list[Trigger], condition: Condition) -> list[Trigger]:
    return [provided(each, condition) for each in triggers]


@G.rule(
    "timed event",
    "<trigger event> for the first time (each turn|<event time>)",
)
def _first_time(context: Context, triggers: list[Trigger], when: Condition | None) -> list[Trigger]:
    """It is the first time for that subject, or for any of them if they come as a batch."""
    trigger, *others = triggers
    require(not others and trigger.condition is None, "it is not clear what is counted")
    is_own = trigger.subject.scope in (Scope.THIS, Scope.YOU) or trigger.batched
    subject = trigger.subject if is_own else s.that
    first = a.at_most(1, happened(subject, trigger.events, trigger.other, name=trigger.name))
    if trigger.batched:
        only_in_common(context)
    return [provided(trigger, all_hold(first, when) if when else first)]


@G.rule(
    "timed event",
    "<trigger event> or <trigger event>",
    "<trigger event> , or <trigger event> , or <trigger event>",
    fallback=True,
)
def _either_event(context: Context, *events: list[Trigger]) -> list[Trigger]:
    only_in_common(context)
    return [trigger for triggers in events for trigger in triggers]


@G.rule("timed event", "you cast a spell , if it's the <ORDINAL> <singular> you cast this turn")
def _if_nth_spell(context: Context, place: int, noun: NounPhrase) -> list[Trigger]:
    return nth_spell(context, s.you, place, noun)


G.same("trigger", "(when|whenever) <timed event>")


@G.rule("trigger", "when <condition>", fallback=True)
def _state(context: Context, condition: Condition) -> list[Trigger]:
    """603.8: a state trigger. What has happened is no state."""
    is_past = measures_in(condition) & _PAST
    require(not is_past and not context.is_spell and not context.targets, "that is no state")
    context.events |= terms.STATE
    return [Trigger(terms.STATE, s.this, condition=condition)]
