"""The questions of a challenge game: the deck's own, and those that its cards put to a hero.

The heroes answer for the deck, so every answer is the one that is best for them.
"""

from typing import Final

from mypy_extensions import i64

from agents.heuristic.casting.planner import Planner
from agents.heuristic.combat.attacks import sturdiest_hero
from agents.heuristic.combat.declaring import offered
from agents.heuristic.evaluation import changes
from agents.heuristic.evaluation.board import Board, Creature, board_for
from agents.heuristic.evaluation.combat_damage import lethal_damage
from agents.heuristic.evaluation.evaluator import NEVER, Evaluator
from agents.heuristic.evaluation.resolver import Resolver
from agents.heuristic.evaluation.striking_back import victim_of
from agents.heuristic.evaluation.team_value import damage_of
from hydra_env.cards import terms
from hydra_env.cards.model import EffectKind
from hydra_env.core import actions, questions
from hydra_env.engine.casting.targets import legal_targets
from hydra_env.engine.effects.resolution import Resolution
from hydra_env.engine.state.decisions import object_of
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject, Permanent, Spell
from hydra_env.engine.state.selection import evaluate

_MOST_TARGETS: Final = 24  # that are tried
_SWALLOWED_SHARE: Final = 50  # the share lost of a card that the next Head's death gives back


def _gain_of(planner: Planner, spell: Spell, target: GameObject | None, slot: i64) -> i64:
    """The heroes' gain if a spell resolves, with one more target if that is given."""
    board, tried = planner.board.copy(), spell.copy()
    if target is not None:
        tried.add_target(target, slot)
    Resolver(board, tried).resolve()
    return planner.gain(board)


def decks_mode(state: State, evaluator: Evaluator, spell: Spell) -> i64:
    """The deck's mode that hurts least, given its least harmful first target."""
    planner = Planner(state, evaluator, spell.id)
    best, best_gain = i64(state.offers[0]), i64(NEVER)
    for action in state.offers:
        tried = spell.copy()
        tried.mode = action - actions.MODE
        selectors = tried.chosen_mode().targets
        gain = NEVER if selectors else _gain_of(planner, tried, None, 0)
        if selectors:
            things = legal_targets(state, selectors[0], spell.controller, spell.origin())
            for thing in things[:_MOST_TARGETS]:
                gain = max(gain, _gain_of(planner, tried, thing, 0))
        if gain > best_gain:
            best, best_gain = action, gain
    return best


def decks_target(state: State, evaluator: Evaluator, spell: Spell) -> GameObject | None:
    """The target that hurts least, or `None` for no more."""
    planner = Planner(state, evaluator, spell.id)
    options = state.candidates[:_MOST_TARGETS]
    best: GameObject | None = None
    best_gain: i64 = NEVER
    for action in state.offers:
        seat = object_of(state, action)
        if seat is None:
            best_gain = _gain_of(planner, spell, None, 0)
        else:
            options.append(seat)
    for thing in options:
        gain = _gain_of(planner, spell, thing, state.detail)
        if gain > best_gain:
            best, best_gain = thing, gain
    return best


def stand_in(state: State, evaluator: Evaluator, spell: Spell) -> GameObject:
    """The Head that takes damage or life loss that was meant for the Hydra."""
    task = state.tasks[-2]
    effect = task.asking if isinstance(task, Resolution) else None
    amount = 1 if effect is None else evaluate(state, effect.amount, spell)
    planner = Planner(state, evaluator, spell.id)
    best, best_gain = state.candidates[0], i64(NEVER)
    for thing in state.candidates:
        board = planner.board.copy()
        creature = board.creature_of(thing)
        if creature is not None:
            changes.damage(board, spell.origin(), creature, amount)
            changes.remove_dead(board)
            gain = planner.gain(board)
            if gain > best_gain:
                best, best_gain = thing, gain
    return best


def hero_to_attack(state: State, evaluator: Evaluator) -> GameObject | None:
    """The hero on offer who can best take one more of the deck's attackers."""
    seats: i64 = 0
    for action in state.offers:
        avatar = object_of(state, action)
        seats |= 0 if avatar is None else 1 << avatar.owner
    hero = sturdiest_hero(board_for(state, evaluator, state.asked), seats)
    return None if hero is None else state.players[hero.seat].avatar


def creature_to_damage(state: State, evaluator: Evaluator, source: Permanent) -> GameObject | None:
    """Who is dealt the next of the combat damage of the deck's creature, so that least is lost."""
    board = board_for(state, evaluator, state.asked)
    dealer = board.creature_of(source)
    if dealer is None or not state.candidates:
        return None
    group = [each for each in board.blockers_for(board.sides[state.asked]) if _fights(each, source)]
    chosen = _next_to_damage(dealer, group, state.amount)
    return None if chosen is None else offered(state, chosen.permanent)


def _fights(creature: Creature, source: Permanent) -> bool:
    return creature.permanent.blocks(source) or (creature.head is source and not creature.blocked)


def _next_to_damage(dealer: Creature, group: list[Creature], left: i64) -> Creature | None:
    """The creature that dies anyway, or else the one that has most toughness to spare."""
    best: Creature | None = None
    for creature in group:
        if creature.permanent.assigned >= lethal_damage(dealer, creature):
            return creature
        creature.shield -= creature.permanent.assigned
        if best is None or lethal_damage(dealer, creature) > lethal_damage(dealer, best):
            best = creature
    return victim_of(dealer, group, left) or best


def _best_head_to_tap(board: Board, things: list[GameObject]) -> Creature | None:
    """The Head whose tapping prevents the most damage."""
    best: Creature | None = None
    most: i64 = -1
    for thing in things:
        creature = board.creature_of(thing)
        if creature is not None and creature.rating.is_head:
            turns = (0 if creature.tapped else 2) + (0 if creature.frozen else 1)
            value = damage_of(creature) * turns
            if value > most:
                best, most = creature, value
    return best


def sacrifice_to_distract(state: State, evaluator: Evaluator, spell: Spell) -> GameObject | None:
    """The creature to give up so as to tap a Head, or `None` to lose the life instead."""
    planner = Planner(state, evaluator, spell.id)
    board = planner.board.copy()
    for effect in spell.chosen_mode().effects:
        if effect.kind is EffectKind.LOSE_LIFE:
            board.sides[state.asked].life -= evaluate(state, effect.amount, spell)
    best: GameObject | None = None
    best_gain = planner.gain(board)
    heads: list[GameObject] = [each.permanent for each in board.sides[spell.controller].creatures]
    for thing in state.candidates:
        board = planner.board.copy()
        creature, head = board.creature_of(thing), _best_head_to_tap(board, heads)
        if creature is not None:
            board.remove(creature, creature.loss())
            if head is not None:
                head.tapped = True
            gain = planner.gain(board)
            if gain > best_gain:
                best, best_gain = thing, gain
    return best


def least_harmful_card(state: State, evaluator: Evaluator) -> GameObject | None:
    """A Head to tap, a creature to be swallowed, or a card that the deck finds, keeps or loses."""
    board, question = board_for(state, evaluator, state.asked), state.question
    head = _best_head_to_tap(board, state.candidates) if question == questions.CHOOSE else None
    if head is not None:
        return head.permanent
    is_loss = question == questions.SACRIFICE or question == questions.SCRY
    if actions.PASS in state.offers and not is_loss:
        return None
    best: GameObject | None = None
    best_value: i64 = NEVER
    for thing in state.candidates:
        creature, rating = board.creature_of(thing), evaluator.rate(thing.info)
        value = rating.value if creature is None else creature.worth
        if creature is not None and creature.seat == state.asked and not thing.types & terms.TOKEN:
            value = (value - rating.enter_value) * _SWALLOWED_SHARE // 100
        value = value if is_loss else -value
        if value > best_value and (rating.is_head or question != questions.SCRY):
            best, best_value = thing, value
    return best
