"""What the rounds of a loop do at one time: each chooses in turn, then all act (rule 608.2e-f)."""

from typing import Final

from mypy_extensions import i64

from hydra_env.cards import model, terms
from hydra_env.cards.model import Effect, EffectKind, Scope, Selector
from hydra_env.cards.parts import parts_of
from hydra_env.engine.continuous import statics
from hydra_env.engine.effects import copying, instructions
from hydra_env.engine.game_actions import arrivals, zone_changes
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject, Permanent, Spell, index_of
from hydra_env.engine.state.relations import permanents_among
from hydra_env.engine.state.selection import evaluate, select

_LOOKING: Final = (EffectKind.LOOK, EffectKind.DIG, EffectKind.SEARCH)
_DECIDING: Final = (EffectKind.IF, EffectKind.CHOOSE, *_LOOKING)
_NO_ACTIONS: Final = (
    *(EffectKind.KEEP, EffectKind.ALL, EffectKind.FOR_EACH, EffectKind.REPEAT, EffectKind.MAY),
    *(EffectKind.PAY, EffectKind.ONE_OF, EffectKind.NAME, *_DECIDING),
)
_REMOVING: Final = (EffectKind.DESTROY, EffectKind.SACRIFICE, EffectKind.MOVE)
_OF_THE_ROUND: Final = (Scope.THAT, Scope.AFFECTED, Scope.KEPT, Scope.REST)


def can_keep_in_step(state: State, loop: Effect, of_players: bool) -> bool:
    """Whether no round depends on what an earlier one has done, so that they can act at once."""
    if loop.kind is not EffectKind.FOR_EACH or loop.condition is not None:
        return False
    effects = [part for part in parts_of(loop.then) if isinstance(part, Effect)]
    shares_library = state.rules.deck.shared or not of_players
    for each in effects:
        if each.kind is EffectKind.NOTE or (shares_library and each.kind in _LOOKING):
            return False
    is_each_ones_own = of_players and loop.how & model.AS_THEM != 0
    return is_each_ones_own or _are_apart(loop.then, of_players)


def _are_apart(steps: tuple[Effect, ...], of_players: bool) -> bool:
    """Whether all that these decide is about the round's own player or object."""
    for step in steps:
        if of_players and step.how & model.AS_THEM and _is_of_the_round([step.what]):
            continue
        if step.kind in _DECIDING or (of_players and step.price):
            if not _is_of_the_round([step.condition, step.what, step.by, step.to]):
                return False
        if not _are_apart(step.then + step.otherwise, of_players):
            return False
    return True


def _is_of_the_round(value: object) -> bool:
    return any(
        isinstance(part, Selector) and part.scope in _OF_THE_ROUND for part in parts_of(value)
    )


def is_action(effect: Effect, of_players: bool) -> bool:
    """Whether a round waits for the others before this. One player may pay for several objects."""
    if of_players:
        return effect.kind not in _NO_ACTIONS
    is_its_own = effect.what is not None and effect.what.scope is Scope.THAT
    return effect.kind is EffectKind.CREATE or (effect.kind in _REMOVING and is_its_own)


def is_one_event(state: State, effect: Effect, spell: Spell) -> bool:
    """Whether an effect has permanents enter or leave, so that `perform` must join it to others."""
    if effect.how & model.EACH_ITS_OWN:
        return False
    if effect.kind is EffectKind.MOVE and effect.zone != terms.BATTLEFIELD:
        return all(isinstance(each, Permanent) for each in select(state, effect.what, spell))
    return effect.kind is EffectKind.CREATE or effect.kind in _REMOVING


def perform(state: State, effects: list[Effect], spells: list[Spell]) -> None:
    """Carry out such effects, each for its own spell. What leaves does so first."""
    state.sba_due = True
    things = [
        statics.affectable(state, effect.kind, select(state, effect.what, spell))
        for effect, spell in zip(effects, spells)
    ]
    amounts = [int(evaluate(state, effect.amount, spell)) for effect, spell in zip(effects, spells)]
    for at, effect in enumerate(effects):
        if not _enters(effect) and effect not in effects[:at]:
            alike = [n for n in range(at, len(effects)) if effects[n] == effect]
            _remove(
                state, effect, [spells[n] for n in alike], [things[n] for n in alike], amounts[at]
            )
    entering = arrivals.Entering(state.clock)
    for at, effect in enumerate(effects):
        spell = spells[at]
        if effect.kind is EffectKind.CREATE:
            spell.affected = copying.add_tokens(
                state, entering, effect, spell, things[at], amounts[at]
            )
        elif _enters(effect):
            arrival = instructions.arrival_for(state, effect, spell, amounts[at])
            spell.affected = entering.add_cards(state, things[at], arrival)
        if effect.into and _enters(effect):
            spell.keep(effect.into, spell.affected)
    entering.finish(state)


def _enters(effect: Effect) -> bool:
    is_put = effect.kind is EffectKind.MOVE and effect.zone == terms.BATTLEFIELD
    return is_put or effect.kind is EffectKind.CREATE


def _remove(
    state: State, effect: Effect, spells: list[Spell], things: list[list[GameObject]], amount: i64
) -> None:
    """One effect removes the permanents of all these rounds, and each is told of its own."""
    every: list[GameObject] = []
    for spell, own in zip(spells, things):
        for each in permanents_among(own):
            may = effect.kind is not EffectKind.SACRIFICE or instructions.can_sacrifice(
                state, effect, spell, each
            )
            if may and index_of(every, each) < 0:
                every.append(each)
    if effect.kind is EffectKind.MOVE:
        instructions.move(state, effect, spells[0], every, amount)
        results = spells[0].affected
        cards = [each for each in every if isinstance(each, Permanent) and each.became is not None]
        every = [
            each for each in cards if len(cards) == len(results) or each.went_to == effect.zone
        ]
    else:
        if effect.kind is EffectKind.SACRIFICE:
            zone_changes.sacrifice(state, every)
        else:
            may_regenerate = not effect.how & model.NO_REGENERATION
            every = [
                each
                for each in permanents_among(every)
                if not zone_changes.survives(state, each, may_regenerate, True)
            ]
            zone_changes.move(state, every, terms.GRAVEYARD, spells[0].controller)
        results = every
    for spell, own in zip(spells, things):
        spell.affected = [result for each, result in zip(every, results) if each in own]
        if effect.into:
            spell.keep(effect.into, spell.affected)
