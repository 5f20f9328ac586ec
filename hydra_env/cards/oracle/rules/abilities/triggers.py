"""Triggered abilities: "when", "whenever" and "at the beginning of"."""

from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import Ability, Condition, Effect, EffectKind, Scope, Trigger
from hydra_env.cards.oracle.assembling import effects_in, has_x, linked, rewritten
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.events.cards import at_rest
from hydra_env.cards.oracle.rules.events.parties import only_in_common, provided
from hydra_env.cards.oracle.rules.instructions.sentences import noting_x, with_x
from hydra_env.cards.parts import parts_of
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import Instruction, ability_of, flattened, special
from hydra_env.cards.vocabulary.arithmetic import all_hold
from hydra_env.cards.vocabulary.away import when_cycled
from hydra_env.cards.vocabulary.facts import happened, is_among, still_in

_TRIGGERS_ONCE, _DONE_ONCE = "triggers once", "done once"
_CYCLED = Trigger(terms.CYCLES, s.you, s.this)


@G.rule("triggers", "<trigger> and <trigger>")
def _two_triggers(context: Context, first: list[Trigger], second: list[Trigger]) -> list[Trigger]:
    only_in_common(context)
    require(context.zone == terms.BATTLEFIELD, "its triggers work in different zones")
    return first + second


G.same("triggers", "<trigger>")
G.not_before("no if", "if")


@G.rule("intervening", "if <condition> ,")
def _intervening(context: Context, condition: Condition) -> Condition:
    context.pronouns = 0
    return condition


@G.rule("resting place", "<known> (is|'s) <resting zone>")
def _resting(context: Context, ref: Ref, zone: int) -> Condition:
    require(ref.is_this and not ref.before, "it is not clear what is meant")
    at_rest(context, zone)
    return a.at_least(1, still_in(zone, s.this))


G.means("resting zone", {"in your graveyard": terms.GRAVEYARD, "(exiled|in exile)": terms.EXILE})
G.add(
    "intervening",
    "if <resting place> [and <condition>] ,",
    lambda there, more: all_hold(there, more) if more else there,
)
G.same("event time", "while <resting place>")
G.means(
    "trigger limit",
    {
        "this ability triggers only once each turn .": _TRIGGERS_ONCE,
        "do this only once each turn .": _DONE_ONCE,
    },
)


def _zone(context: Context, trigger: Trigger) -> int:
    """113.6: where the card must be for the ability to trigger."""
    if trigger.subject == s.this and trigger.events == terms.CAST:
        require(context.zone == terms.BATTLEFIELD, "a spell is not in the graveyard")
        return terms.STACK
    if context.zone == terms.BATTLEFIELD:
        require(not context.is_spell, "a spell is not on the battlefield")
        return terms.BATTLEFIELD
    is_own = s.this in (trigger.subject, trigger.other) or trigger.subject.scope is Scope.HOST
    is_arrival = trigger.events in (terms.MOVES, terms.DISCARDS, terms.LOSES_COUNTERS)
    require(not context.is_granted, "a trigger works only on the battlefield")
    require(is_arrival or not is_own, "it triggers on the battlefield, and acts elsewhere")
    return context.zone


def _as_one(triggers: list[Trigger]) -> list[Trigger]:
    """One trigger for "this or another", since a limit holds for both together."""
    first, *others = triggers
    if not others:
        return triggers
    is_pair = others == [replace(first, subject=s.this)] and first.subject.of is None
    require(is_pair and first.subject.filter, "its triggers cannot share a limit")
    assert first.subject.filter is not None
    either = s.permanents.either(s.Noun(first.subject.filter), s.permanents.where(is_among(s.this)))
    return [replace(first, subject=s.selector(either))]


def _once(instruction: Instruction, is_unused: Condition) -> Effect:
    """603.2h: an optional action that announces itself, so that it is not offered again."""
    require(isinstance(instruction, Effect), "it is not clear what is done once")
    assert isinstance(instruction, Effect)
    first, *rest = flattened((instruction,))
    if first.kind is EffectKind.IF and not first.otherwise:
        return e.all_of(replace(first, then=(_once(e.all_of(*first.then), is_unused),)), *rest)
    require(first.kind in (EffectKind.MAY, EffectKind.PAY), "it is not clear what is done once")
    done = replace(first, then=(e.announce(_DONE_ONCE, s.this), *first.then))
    return e.all_of(e.if_(is_unused, done), *rest)


def _is_own_death(context: Context, trigger: Trigger) -> bool:
    is_aura = context.enchant is not None and trigger.subject == s.host
    return trigger.events == terms.DIES and (trigger.subject == s.this or is_aura)


def _from_graveyard(part: object) -> Effect | None:
    """After its own death, the source in the graveyard is the card that it has become."""
    is_moved = isinstance(part, Effect) and part.kind is EffectKind.MOVE and part.what == s.this
    return replace(part, what=s.card_of(s.this)) if isinstance(part, Effect) and is_moved else None


def _for_each_counter(ability: Ability) -> Ability:
    """The engine has one event for all the counters, which sets the ability off that many times."""
    each = e.repeat(
        a.that_much, e.when_you_do(replace(ability, trigger=None, zone=terms.BATTLEFIELD))
    )
    return special(
        ability_of((each,), trigger=ability.trigger, condition=ability.condition, zone=ability.zone)
    )


def _with_monstrosity(context: Context, instruction: Instruction) -> Instruction:
    """701.37c: X is what it was as the permanent became monstrous."""
    if has_x(context.targets):
        context.targets[:] = with_x(tuple(context.targets), a.that_much)
    if isinstance(instruction, Effect) and has_x(instruction):
        return e.all_of(e.note("x", a.that_much), instruction)
    return instruction


def _has_x(context: Context, trigger: Trigger) -> bool:
    """107.3m: X is known to a trigger on casting or cycling its card, or on its entering."""
    is_cast = trigger.subject == s.this and trigger.events in (terms.ENTERS, terms.CAST)
    return trigger == _CYCLED or (is_cast and context.card.cost.x > 0 and not context.is_granted)


@G.rule("triggered", "<triggers> , [<intervening>] <no if> <instructions> [<trigger limit>]")
def triggered_abilities(
    context: Context,
    triggers: list[Trigger],
    condition: Condition | None,
    _: None,
    instruction: Instruction,
    limit: str | None,
) -> list[Ability]:
    """An "if" straight after the trigger is checked both then and on resolution."""
    is_mana = any(each.events & terms.TAPPED_FOR_MANA for each in triggers)
    makes_mana = any(each.kind is EffectKind.ADD_MANA for each in effects_in(instruction))
    require(not (is_mana and makes_mana), "a mana ability does not use the stack")
    if limit == _DONE_ONCE:
        is_unused = a.at_most(0, happened(s.this, terms.PERFORMS, name=_DONE_ONCE))
        instruction = _once(instruction, is_unused)
        triggers = [provided(each, is_unused) for each in triggers]
    if context.zone == terms.GRAVEYARD and all(_is_own_death(context, each) for each in triggers):
        instruction, context.zone = rewritten(instruction, _from_graveyard), terms.BATTLEFIELD
    if all(each.name == "monstrous" for each in triggers):
        instruction = _with_monstrosity(context, instruction)
    x = all(_has_x(context, each) for each in triggers)
    if not x and isinstance(instruction, Effect) and (noting := noting_x(triggers, instruction)):
        require(not has_x(context.targets), "nothing says what X is")
        instruction, x = e.all_of(noting, instruction), True
    whole, is_limited = linked(context, instruction, x, condition), limit == _TRIGGERS_ONCE
    abilities = []
    for trigger in _as_one(triggers) if is_limited else triggers:
        if trigger.other == s.this and trigger.events == terms.CYCLES:
            require(
                trigger == _CYCLED and context.zone == terms.BATTLEFIELD, "it has left the hand"
            )
            abilities.append(replace(when_cycled(whole), condition=condition))
        else:
            zone = _zone(context, trigger)
            require(zone == terms.BATTLEFIELD or not is_limited, "only a permanent has that limit")
            details = {"condition": condition, "zone": zone, "once_a_turn": is_limited}
            ability = ability_of((whole,), trigger=_without_any_creature(trigger, whole), **details)
            is_repeated = context.is_per_counter and not is_limited
            abilities.append(_for_each_counter(ability) if is_repeated else ability)
            is_discarded = trigger.other == s.this and trigger.events == terms.DISCARDS
            if is_discarded and "this card from your graveyard" not in context.text:
                abilities.append(replace(ability, zone=terms.EXILE))  # if it goes there instead
    return abilities


def _without_any_creature(trigger: Trigger, whole: Instruction) -> Trigger:
    """An ability that speaks of the creature that is blocked triggers for each one anyway."""
    is_block = trigger.events & ~(terms.BLOCKS | terms.BLOCKED_BY) == 0
    is_implied = is_block and trigger.other == s.selector(s.creatures)
    return (
        replace(trigger, other=None) if is_implied and s.the_other in parts_of(whole) else trigger
    )
