"""The questions that a spell or an ability asks while it is cast, or while it resolves."""

from mypy_extensions import i64

from agents.heuristic.casting.planner import NEVER, Trial
from agents.heuristic.casting.priority import best_activation
from agents.heuristic.evaluation import changes
from agents.heuristic.evaluation.board import draw_sketch
from agents.heuristic.evaluation.evaluator import Evaluator
from agents.heuristic.evaluation.resolver import Forecast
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


def choose_ability(state: State, judge: Evaluator) -> i64:
    """Which ability of the permanent or the card to activate."""
    source = state.source
    play = None if source is None else best_activation(Trial(state, judge, 0), source)
    return state.offers[0] if play is None else actions.MODE + play.index


def choose_way(state: State, judge: Evaluator, spell: Spell) -> i64:
    """A spell's mode, kicker or X. A number comes as NUMBER + the number."""
    trial, tried = Trial(state, judge, spell.id), spell.copy()
    if state.question == questions.MODE:
        trial.best_mode(trial.sketch, tried)
        return actions.MODE + tried.mode
    if state.question == questions.KICKER:
        trial.best_kicker(trial.sketch, tried)
        return actions.YES if tried.status & terms.KICKED else actions.NO
    trial.best_x(trial.sketch, tried)
    return actions.NUMBER + min(tried.x, state.numbers - 1)


def choose_target(state: State, judge: Evaluator, spell: Spell) -> GameObject | None:
    """A spell's next target, or `None` for no more."""
    trial, tried = Trial(state, judge, spell.id), spell.copy()
    slot = state.detail
    selector = spell.chosen_mode().targets[slot]
    picked = selector.most - state.amount
    options = state.candidates.copy()
    best: GameObject | None = None
    best_gain: i64 = NEVER - 1
    for action in state.offers:
        seat = object_of(state, action)
        if seat is None:
            best_gain = trial.best_targets(trial.sketch, tried, slot + 1, 0)
        else:
            options.append(seat)
    for thing in trial.worth_aiming_at(trial.sketch, tried, options, False):
        gain = trial.with_target(trial.sketch, tried, thing, slot, picked)
        if gain > best_gain:
            best, best_gain = thing, gain
    return best


def _asking(state: State) -> Effect | None:
    task = state.tasks[-1]
    return task.asking if isinstance(task, Resolution) else None


def agrees(state: State, judge: Evaluator, spell: Spell) -> bool:
    """Whether to use an optional effect, or to pay for one or against one."""
    effect, trigger = _asking(state), spell.ability.trigger
    if effect is not None and trigger is not None and trigger.events & terms.ECHOES:
        return _pays_echo(state, judge, spell, effect.mana)
    if effect is None or (effect.otherwise and state.on_behalf_of == state.asked):
        return True
    trial = Trial(state, judge, spell.id)
    declined = _gain_of(trial, spell, effect.otherwise) if effect.otherwise else 0
    return _gain_of(trial, spell, effect.then) > declined


def _pays_echo(state: State, judge: Evaluator, spell: Spell, cost: Mana) -> bool:
    """Whether a permanent is worth more than putting off what the mana would cast."""
    body = draw_sketch(state, judge, state.asked).body_of(spell.origin())
    if body is None:
        return not spell.origin().gone
    resources = Resources(state, judge, state.asked)
    each = resources.each
    total = min(resources.board_total + 1, resources.total)
    forgone = resources.castable(each, total) - resources.castable(each, max(total - cost.value, 0))
    return body.loss() > forgone // 2


def _gain_of(trial: Trial, spell: Spell, effects: tuple[Effect, ...]) -> i64:
    sketch = trial.sketch.copy()
    Forecast(sketch, spell).perform(effects)
    changes.bury(sketch)
    return trial.gain(sketch)


def choose_protection(state: State, judge: Evaluator, spell: Spell) -> i64:
    """The colour that it pays most to be protected from."""
    effect, trial = _asking(state), Trial(state, judge, spell.id)
    best: i64 = 0
    best_gain: i64 = NEVER
    for colour in range(i64(5)):
        sketch = trial.sketch.copy()
        for thing in select(state, None if effect is None else effect.what, spell):
            body = sketch.body_of(thing)
            if body is not None:
                body.keywords |= 1 << (terms.PROTECTION_SHIFT + colour)
            elif thing.zone == terms.SEATS:
                sketch.sides[thing.owner].protection |= 1 << colour
        sketch.stirred = True
        gain = trial.gain(sketch)
        if gain > best_gain:
            best, best_gain = colour, gain
    return actions.COLOUR + best


def choose_sacrifice(state: State, judge: Evaluator) -> GameObject:
    """The permanent that will be missed least."""
    trial = Trial(state, judge, 0 if state.source is None else state.source.id)
    best, best_gain = state.candidates[0], i64(NEVER)
    for thing in state.candidates:
        sketch = trial.sketch.copy()
        body = sketch.body_of(thing)
        if body is not None:
            sketch.remove(body, body.loss())
        elif isinstance(thing, Permanent):
            changes.lose_other(sketch, thing, 100)
        sketch.stirred = False
        gain = trial.gain(sketch)
        if gain > best_gain:
            best, best_gain = thing, gain
    return best


def _outlay(thing: GameObject) -> i64:
    """The mana that it takes to replace a permanent, in halves."""
    if thing.types & terms.LAND:
        return 3 if thing.status & terms.TAPPED else 4
    return 6 if thing.types & terms.TOKEN else 2 * thing.card.cost.value + 1


def choose_card(state: State, judge: Evaluator) -> GameObject | None:
    """A card to discard, find, order or put on the bottom, or whatever else is to be chosen."""
    if not state.candidates:
        return None
    resources = Resources(state, judge, state.asked)
    question = state.question
    best, best_value = state.candidates[0], i64(NEVER)
    for thing in state.candidates:
        is_theirs = thing.controller >= 0 and (resources.player.opponents >> thing.controller) & 1
        if question == questions.CHOOSE and thing.zone == terms.BATTLEFIELD and not is_theirs:
            value = -_outlay(thing)  # one of its own is chosen only to be given up
        elif question == questions.TAP:
            value = -thing.power - (1 if thing.types & terms.CREATURE else 0)
        elif is_theirs or thing.zone == terms.BATTLEFIELD:
            value = judge.appraise(thing.info).value + thing.power
        elif question in (questions.DISCARD, questions.SCRY, questions.EXILE):
            value = -resources.worth(thing)
        else:
            value = resources.worth(thing)
        if value > best_value:
            best, best_value = thing, value
    if question == questions.SCRY and -best_value >= judge.weights.keep_on_top:
        return None
    return best
