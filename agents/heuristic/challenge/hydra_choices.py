"""The questions of a challenge game: the Hydra's own, and those that its cards put to a hero.

The heroes answer for the Hydra, so every answer is the one that is best for them.
"""

from typing import Final

from mypy_extensions import i64

from agents.heuristic.casting.planner import NEVER, Trial
from agents.heuristic.evaluation import changes
from agents.heuristic.evaluation.board import Body, Sketch, draw_sketch
from agents.heuristic.evaluation.evaluator import Evaluator
from agents.heuristic.evaluation.resolver import Forecast
from agents.heuristic.evaluation.team_value import bite_of
from hydra_env.cards import terms
from hydra_env.cards.model import EffectKind
from hydra_env.core import actions, questions
from hydra_env.engine.casting.targets import legal_targets
from hydra_env.engine.effects.resolution import Resolution
from hydra_env.engine.state.decisions import object_of
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject, Spell
from hydra_env.engine.state.selection import evaluate

_MOST_TARGETS: Final = 24  # that are tried
_SWALLOWED_SHARE: Final = 50  # that is lost of a card which the next Head's death gives back


def _outcome(trial: Trial, spell: Spell) -> i64:
    sketch = trial.sketch.copy()
    Forecast(sketch, spell).resolve()
    return trial.gain(sketch)


def _aimed(spell: Spell, thing: GameObject, slot: i64) -> Spell:
    tried = spell.copy()
    tried.add_target(thing, slot)
    return tried


def hydras_mode(state: State, judge: Evaluator, spell: Spell) -> i64:
    """The mode that hurts least, with its mildest first target."""
    trial = Trial(state, judge, spell.id)
    best, best_gain = i64(state.offers[0]), i64(NEVER)
    for action in state.offers:
        tried = spell.copy()
        tried.mode = action - actions.MODE
        selectors = tried.chosen_mode().targets
        gain = NEVER if selectors else _outcome(trial, tried)
        if selectors:
            things = legal_targets(state, selectors[0], spell.controller, spell.origin())
            for thing in things[:_MOST_TARGETS]:
                gain = max(gain, _outcome(trial, _aimed(tried, thing, 0)))
        if gain > best_gain:
            best, best_gain = action, gain
    return best


def hydras_target(state: State, judge: Evaluator, spell: Spell) -> GameObject | None:
    """The target that hurts least, or `None` for no more."""
    trial = Trial(state, judge, spell.id)
    options = state.candidates[:_MOST_TARGETS]
    best: GameObject | None = None
    best_gain: i64 = NEVER
    for action in state.offers:
        seat = object_of(state, action)
        if seat is None:
            best_gain = _outcome(trial, spell.copy())
        else:
            options.append(seat)
    for thing in options:
        gain = _outcome(trial, _aimed(spell, thing, state.detail))
        if gain > best_gain:
            best, best_gain = thing, gain
    return best


def stand_in(state: State, judge: Evaluator, spell: Spell) -> GameObject:
    """The Head that takes damage or life loss that was meant for the Hydra."""
    task = state.tasks[-2]
    effect = task.asking if isinstance(task, Resolution) else None
    amount = 1 if effect is None else evaluate(state, effect.amount, spell)
    trial = Trial(state, judge, spell.id)
    best, best_gain = state.candidates[0], i64(NEVER)
    for thing in state.candidates:
        sketch = trial.sketch.copy()
        body = sketch.body_of(thing)
        if body is not None:
            changes.damage(sketch, spell.origin(), body, amount)
            changes.bury(sketch)
            gain = trial.gain(sketch)
            if gain > best_gain:
                best, best_gain = thing, gain
    return best


def _fiercest(sketch: Sketch, things: list[GameObject]) -> Body | None:
    """The Head that is best tapped."""
    best: Body | None = None
    most: i64 = -1
    for thing in things:
        body = sketch.body_of(thing)
        if body is not None and body.appraisal.is_head:
            value = bite_of(body) * ((0 if body.tapped else 2) + (0 if body.frozen else 1))
            if value > most:
                best, most = body, value
    return best


def distraction(state: State, judge: Evaluator, spell: Spell) -> GameObject | None:
    """The creature to give up so as to tap a Head, or `None` to lose the life instead."""
    trial = Trial(state, judge, spell.id)
    sketch = trial.sketch.copy()
    for effect in spell.chosen_mode().effects:
        if effect.kind is EffectKind.LOSE_LIFE:
            sketch.sides[state.asked].life -= evaluate(state, effect.amount, spell)
    best: GameObject | None = None
    best_gain = trial.gain(sketch)
    heads: list[GameObject] = [body.thing for body in sketch.sides[spell.controller].bodies]
    for thing in state.candidates:
        sketch = trial.sketch.copy()
        body, head = sketch.body_of(thing), _fiercest(sketch, heads)
        if body is not None:
            sketch.remove(body, body.loss())
            if head is not None:
                head.tapped = True
            gain = trial.gain(sketch)
            if gain > best_gain:
                best, best_gain = thing, gain
    return best


def mildest_card(state: State, judge: Evaluator) -> GameObject | None:
    """A Head to tap, a creature to be swallowed, or a card that the Hydra finds, keeps or loses."""
    sketch, question = draw_sketch(state, judge, state.asked), state.question
    head = _fiercest(sketch, state.candidates) if question == questions.CHOOSE else None
    if head is not None:
        return head.thing
    is_loss = question == questions.SACRIFICE or question == questions.SCRY
    if actions.PASS in state.offers and not is_loss:
        return None
    best: GameObject | None = None
    best_value: i64 = NEVER
    for thing in state.candidates:
        body, known = sketch.body_of(thing), judge.appraise(thing.info)
        value = known.value if body is None else body.worth
        if body is not None and body.seat == state.asked and not thing.types & terms.TOKEN:
            value = (value - known.arrival) * _SWALLOWED_SHARE // 100
        value = value if is_loss else -value
        if value > best_value and (known.is_head or question != questions.SCRY):
            best, best_value = thing, value
    return best
