"""The questions that a spell or an ability asks while it is cast, or while it resolves."""

from typing import Final

from mypy_extensions import i64

from agents.heuristic.casting.planner import Planner, least_valuable
from agents.heuristic.casting.priority import best_activation
from agents.heuristic.evaluation import changes
from agents.heuristic.evaluation.board import board_for
from agents.heuristic.evaluation.evaluator import NEVER, Evaluator
from agents.heuristic.evaluation.resolver import Resolver
from agents.heuristic.evaluation.resources import Resources
from hydra_env.cards import terms
from hydra_env.cards.mana import Mana
from hydra_env.cards.model import Effect
from hydra_env.core import actions, questions
from hydra_env.engine.effects.resolution import Resolution
from hydra_env.engine.state.decisions import object_of
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject, Permanent, Spell
from hydra_env.engine.state.selection import select

_SACRIFICES_IN_A_CROWD: Final = 4  # that are tried


def choose_ability(state: State, evaluator: Evaluator) -> i64:
    """Which ability of the permanent or the card to activate."""
    source = state.source
    play = None if source is None else best_activation(Planner(state, evaluator, 0), source)
    return state.offers[0] if play is None else actions.MODE + play.index


def planned(state: State, evaluator: Evaluator, spell: Spell) -> Spell:
    """A copy of a spell with the best answer to what is asked now: its mode, kicker or X."""
    planner, tried = Planner(state, evaluator, spell.id), spell.copy()
    if state.question == questions.MODE:
        planner.best_mode(planner.board, tried)
    elif state.question == questions.KICKER:
        planner.best_kicker(planner.board, tried)
    else:
        planner.best_x(planner.board, tried)
    return tried


def choose_target(state: State, evaluator: Evaluator, spell: Spell) -> GameObject | None:
    """A spell's next target, or `None` for no more."""
    planner, tried = Planner(state, evaluator, spell.id), spell.copy()
    slot = state.detail
    selector = spell.chosen_mode().targets[slot]
    picked = selector.most - state.amount
    options = state.candidates.copy()
    best: GameObject | None = None
    best_gain: i64 = NEVER - 1
    for action in state.offers:
        seat = object_of(state, action)
        if seat is None:
            best_gain = planner.best_targets(planner.board, tried, slot + 1, 0)
        else:
            options.append(seat)
    for thing in planner.sensible_targets(planner.board, tried, options, False):
        gain = planner.with_target(planner.board, tried, thing, slot, picked)
        if gain > best_gain:
            best, best_gain = thing, gain
    return best


def _asking(state: State) -> Effect | None:
    task = state.tasks[-1]
    return task.asking if isinstance(task, Resolution) else None


def accepts(state: State, evaluator: Evaluator, spell: Spell) -> bool:
    """Whether to use an optional effect, or to pay for one or against one."""
    effect, trigger = _asking(state), spell.ability.trigger
    if effect is not None and trigger is not None and trigger.events & terms.ECHOES:
        return _pays_echo(state, evaluator, spell, effect.mana)
    if effect is None or (effect.otherwise and state.on_behalf_of == state.asked):
        return True
    planner = Planner(state, evaluator, spell.id)
    declined = _gain_of(planner, spell, effect.otherwise) if effect.otherwise else 0
    return _gain_of(planner, spell, effect.then) > declined


def _pays_echo(state: State, evaluator: Evaluator, spell: Spell, cost: Mana) -> bool:
    """Whether a permanent is worth more than delaying the spells that the mana would cast."""
    creature = board_for(state, evaluator, state.asked).creature_of(spell.origin())
    if creature is None:
        return not spell.origin().gone
    resources = Resources(state, evaluator, state.asked)
    each = resources.each
    total = min(resources.board_total + 1, resources.total)
    forgone = resources.castable(each, total) - resources.castable(each, max(total - cost.value, 0))
    return creature.loss() > forgone // 2


def _gain_of(planner: Planner, spell: Spell, effects: tuple[Effect, ...]) -> i64:
    board = planner.board.copy()
    Resolver(board, spell).perform(effects)
    changes.remove_dead(board)
    return planner.gain(board)


def choose_protection(state: State, evaluator: Evaluator, spell: Spell) -> i64:
    """The colour from which protection gains most."""
    effect, planner = _asking(state), Planner(state, evaluator, spell.id)
    best: i64 = 0
    best_gain: i64 = NEVER
    for colour in range(i64(5)):
        board = planner.board.copy()
        for thing in select(state, None if effect is None else effect.what, spell):
            creature = board.creature_of(thing)
            if creature is not None:
                creature.keywords |= 1 << (terms.PROTECTION_SHIFT + colour)
            elif thing.zone == terms.SEATS:
                board.sides[thing.owner].protection |= 1 << colour
        board.affects_combat = True
        gain = planner.gain(board)
        if gain > best_gain:
            best, best_gain = colour, gain
    return actions.COLOUR + best


def choose_sacrifice(state: State, evaluator: Evaluator) -> GameObject:
    """The permanent that will be missed least."""
    planner = Planner(state, evaluator, 0 if state.source is None else state.source.id)
    candidates = state.candidates
    if planner.is_crowded:
        candidates = least_valuable(planner.board, candidates, _SACRIFICES_IN_A_CROWD) or candidates
    best, best_gain = candidates[0], i64(NEVER)
    for thing in candidates:
        board = planner.board.copy()
        creature = board.creature_of(thing)
        if creature is not None:
            board.remove(creature, creature.loss())
        elif isinstance(thing, Permanent):
            changes.lose_noncreature(board, thing, 100)
        board.affects_combat = False
        gain = planner.gain(board)
        if gain > best_gain:
            best, best_gain = thing, gain
    return best


def _replacement_cost(thing: GameObject) -> i64:
    """The mana that it takes to replace a permanent, in halves."""
    if thing.types & terms.LAND:
        return 3 if thing.status & terms.TAPPED else 4
    return 6 if thing.types & terms.TOKEN else 2 * thing.card.cost.value + 1


def choose_card(state: State, evaluator: Evaluator) -> GameObject | None:
    """A card to discard, find, order or put on the bottom, or whatever else is to be chosen."""
    if not state.candidates:
        return None
    resources = Resources(state, evaluator, state.asked)
    question = state.question
    best, best_value = state.candidates[0], i64(NEVER)
    for thing in state.candidates:
        is_theirs = thing.controller >= 0 and (resources.player.opponents >> thing.controller) & 1
        if question == questions.CHOOSE and thing.zone == terms.BATTLEFIELD and not is_theirs:
            value = -_replacement_cost(thing)  # one of its own is chosen only to be given up
        elif question == questions.TAP:
            value = -thing.power - (1 if thing.types & terms.CREATURE else 0)
        elif is_theirs or thing.zone == terms.BATTLEFIELD:
            value = evaluator.rate(thing.info).value + thing.power
        elif question in (questions.DISCARD, questions.SCRY, questions.EXILE):
            value = -resources.worth(thing)
        else:
            value = resources.worth(thing)
        if value > best_value:
            best, best_value = thing, value
    if question == questions.SCRY and -best_value >= evaluator.weights.keep_on_top:
        return None
    return best
