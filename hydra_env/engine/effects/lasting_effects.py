"""Starting continuous effects, and giving emblems."""

from typing import Final

from mypy_extensions import i64

from hydra_env.cards import model, terms
from hydra_env.cards.model import Change, Condition, Effect
from hydra_env.engine import limits
from hydra_env.engine.continuous import durations, statics
from hydra_env.engine.continuous.ability_changes import with_chosen
from hydra_env.engine.game_actions import entering
from hydra_env.engine.state import zones
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.history import snapshot
from hydra_env.engine.state.memory import NO_MEMORY, Memory
from hydra_env.engine.state.objects import (
    ContinuousEffect,
    GameObject,
    Permanent,
    Spell,
    mark_referenced,
)
from hydra_env.engine.state.relations import memory_of, permanents_among
from hydra_env.engine.state.selection import evaluate, select

_NO_CHANGE: Final = Change()
_CONTROL: Final = Change(control=True)
_PAST_THIS_TURN: Final = (
    model.FOR_GOOD
    | model.THROUGH_YOUR_NEXT_TURN
    | model.UNTIL_YOUR_NEXT_TURN
    | model.UNTIL_YOUR_NEXT_UPKEEP
    | model.UNTIL_YOUR_NEXT_END_STEP
)


def started(
    state: State, spell: Spell, what: Change, how: i64, condition: Condition | None = None
) -> ContinuousEffect:
    """A continuous effect of a spell or ability, with its choices and numbers locked in."""
    what = with_chosen(state, what, spell) if what.chosen else what
    effect = ContinuousEffect(
        what, spell.controller, state.next_timestamp(), how & _PAST_THIS_TURN != 0
    )
    effect.span = how & (_PAST_THIS_TURN | model.UNTIL_END_OF_COMBAT) & ~model.FOR_GOOD
    effect.condition = None if condition is None else durations.unless_interrupted(spell, condition)
    effect.source_id = spell.origin().id
    effect.power = evaluate(state, what.power, spell)
    effect.toughness = evaluate(state, what.toughness, spell)
    if what.base_power is not None:
        effect.base_power = evaluate(state, what.base_power, spell)
    if what.base_toughness is not None:
        effect.base_toughness = evaluate(state, what.base_toughness, spell)
    return effect


def begin(state: State, effect: ContinuousEffect, things: list[GameObject]) -> None:
    """Have an effect apply to the permanents among `things`."""
    for permanent in permanents_among(things):
        if durations.goes_on(state, effect, permanent):
            permanent.effects = (*permanent.effects, effect)
            state.has_spans = state.has_spans or effect.span != 0
            if not effect.outlasts_turn:
                permanent.status |= terms.CHANGED
            state.invalidate_layers()


def change(state: State, effect: Effect, spell: Spell, things: list[GameObject]) -> None:
    """Carry out a change. Its `by` is who gains control, if that is not its controller."""
    assert effect.change is not None
    made = started(state, spell, effect.change, effect.how, effect.condition)
    if effect.by is not None:
        players = select(state, effect.by, spell)
        if not players or state.players[players[0].controller].is_automaton:
            return
        made.controller = players[0].controller
    begin(state, made, things)


def protect(state: State, effect: Effect, spell: Spell, colour: i64) -> None:
    """Permanents and players gain protection from a colour, given as a mask, for this turn."""
    things = statics.affectable(state, effect.kind, select(state, effect.what, spell))
    made = started(state, spell, _NO_CHANGE, 0)
    made.keywords |= colour << terms.PROTECTION_SHIFT
    begin(state, made, things)
    for thing in things:
        if thing.zone == terms.SEATS:
            state.players[thing.owner].protection |= colour


def exchange(state: State, pair: list[Permanent]) -> None:
    """Two permanents swap controllers, or neither does."""
    if len(pair) < 2 or pair[0].controller == pair[1].controller:
        return
    if state.rules.can_change_control(pair[0]) and state.rules.can_change_control(pair[1]):
        for at in range(2):
            gain = ContinuousEffect(_CONTROL, pair[1 - at].controller, state.next_timestamp(), True)
            pair[at].effects = (*pair[at].effects, gain)
        state.invalidate_layers()


def give_emblems(state: State, effect: Effect, spell: Spell, players: list[GameObject]) -> None:
    """Give each of these players an emblem. Its `card_of` is its source, as last known."""
    source = spell.origin()
    info = source.info if effect.token is None else state.rules.info_of(effect.token)
    notes = {**memory_of(state, source).notes, **spell.memory.notes}
    memory = Memory(
        {}, {name: n for name, n in notes.items() if not name.startswith(("_", "#", "source#"))}
    )
    if effect.by is not None:
        about = [each for each in select(state, effect.by, spell) if each.identity()]
        memory = memory.remembering("", [each.identity() for each in about])
        for each in about:
            mark_referenced(each)
    if not effect.how & model.UNIQUE:
        memory = memory.remembering("source", [source.id])
    emblems: list[GameObject] = []
    for avatar in players:
        player = state.players[avatar.controller]
        if player.out or len(player.battlefield) >= limits.PERMANENTS:
            continue
        if effect.how & model.UNIQUE:
            for other in [
                each for one in state.players for each in one.battlefield if each.info is info
            ]:
                zones.take(state, other)
        emblem = Permanent(info, player.seat, player.seat, state.next_timestamp())
        emblem.x = spell.x
        if emblem.text.static_kinds & terms.REPLACES_DAMAGE:
            emblem.became = snapshot(source)
        emblem.memory = (
            NO_MEMORY.with_note("_passes on", 1) if effect.how & model.UNIQUE else memory
        )
        end = started(state, spell, _NO_CHANGE, effect.how, effect.condition)
        if durations.goes_on(state, end, emblem):
            entering.place(state, emblem)
            emblems.append(emblem)
            if effect.condition is not None or not effect.how & model.FOR_GOOD:
                begin(state, end, [emblem])
    spell.affected = emblems


def follow_source(state: State, spell: Spell, permanent: Permanent) -> None:
    """What prevents or replaces a spell's damage does so for the permanent that it becomes."""
    for emblem in statics.sources(state):
        if emblem.types == terms.EMBLEM and emblem.text.static_kinds & terms.REPLACES_DAMAGE:
            if spell.id in emblem.memory.remembered(""):
                emblem.memory = emblem.memory.remembering("", [int(permanent.id)], True)
