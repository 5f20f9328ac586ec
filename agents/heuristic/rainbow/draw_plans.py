"""The questions of a draw, including Tricky's exposing, Funny's double draw and Fair's blood.

Each of its questions plans the whole draw afresh, and answers with that plan's next step.
"""

from typing import final

from mypy_extensions import i64

from agents.heuristic.evaluation.evaluator import NEVER, Evaluator
from agents.heuristic.rainbow.call_payments import NO_STEP, CallPayment
from agents.heuristic.rainbow.drawing import OUT_OF_REACH, POINT, DrawScorer
from hydra_env.cards import mana
from hydra_env.core import actions, questions
from hydra_env.engine.state import knowledge
from hydra_env.engine.state.game_state import State
from hydra_env.variants.rainbow import library_ids
from hydra_env.variants.rainbow.draws.drawing import UNCHOSEN, Drawing, current_drawing
from hydra_env.variants.rainbow.draws.funny import CALLS_EACH, ChoosingDoubleDraw, DoubleDraw, Funny
from hydra_env.variants.rainbow.shared_deck import LAND_BACK, PLAIN_SLEEVE


@final
class _Plan:
    """One library, or two, and how to pay where that takes more than a plain call."""

    def __init__(self, score: i64, library: i64, second: i64, payment: CallPayment | None) -> None:
        self.score = score
        self.library = library
        self.second = second
        self.payment = payment
        self.info_value: i64 = 0  # the expected gain from exposing its library's top card


def answer_draw(state: State, evaluator: Evaluator) -> i64:
    """The answer to any question of a draw."""
    task, drawing, draw = state.tasks[-1], current_drawing(state), DrawScorer(state, evaluator)
    if isinstance(task, ChoosingDoubleDraw):
        return _continue_double_draw(draw, task.order)
    if state.question == questions.CALL:
        return actions.CALL + draw.best_call(state.detail - 1)
    if not drawing.extensions:
        return draw.best_library()
    singles = _singles(draw, drawing)
    if not singles:
        return state.offers[0]
    plan = _best(singles + _doubles(draw, drawing))
    payment = plan.payment
    if payment is not None and payment.kind != NO_STEP:
        if state.question == questions.BLOOD:
            return actions.COLOUR + payment.colour
        if actions.RECOLOUR + payment.kind in state.offers:
            return actions.RECOLOUR + payment.kind
    step = _to_expose(draw, singles, plan) if draw.first else _expose_with(draw, drawing, plan)
    if step != NO_STEP:
        return step
    step = actions.TAKE + plan.library if plan.second == UNCHOSEN else actions.DOUBLE
    return step if step in state.offers else draw.best_library()


def _best(plans: list[_Plan]) -> _Plan:
    best = plans[0]
    for plan in plans:
        if plan.score > best.score:
            best = plan
    return best


def _new_payment(draw: DrawScorer, drawing: Drawing) -> CallPayment:
    payment, bound = CallPayment(draw.supply, 0, draw.first), drawing.bound_mana
    payment.blood = drawing.blood
    payment.recoloured = bound.recoloured + (bound.first if bound.first_is_recoloured else 0)
    return payment


def _singles(draw: DrawScorer, drawing: Drawing) -> list[_Plan]:
    """A plan for each library within reach, with blood where that is cheaper."""
    plans: list[_Plan] = []
    for library in draw.state.libraries:
        if not library.cards:
            continue
        at = library.index
        price = draw.price_of(at)
        payment: CallPayment | None = None
        if drawing.blood and (price == OUT_OF_REACH or mana.total(price) > 1):
            with_blood = _new_payment(draw, drawing)
            if with_blood.add_calls([library_ids.colour_of(at)]) and with_blood.kind != NO_STEP:
                payment, price = with_blood, with_blood.price
        if price != OUT_OF_REACH:
            plans.append(_Plan(draw.score_cards(at, UNCHOSEN, price), at, UNCHOSEN, payment))
    return plans


def _is_pair(state: State, library: i64, second: i64) -> bool:
    """Whether a double draw may take these two. It names a land library first."""
    if second == library or library_ids.holds_lands(second):
        return False
    return len(state.libraries[library].cards) > 0 and len(state.libraries[second].cards) > 0


def _doubles(draw: DrawScorer, drawing: Drawing) -> list[_Plan]:
    """A plan for each two libraries that it could pay for."""
    plans: list[_Plan] = []
    if draw.supply.total < 2 * CALLS_EACH:
        return plans
    if not any(isinstance(extension, Funny) for extension in drawing.extensions):
        return plans
    count: i64 = len(draw.state.libraries)
    for library in range(i64(library_ids.FIRST_COLOURED), count):
        for second in range(i64(library_ids.FIRST_COLOURED), count):
            if _is_pair(draw.state, library, second):
                payment = _new_payment(draw, drawing)
                if payment.add_calls(_calls_for(library, second)):
                    score = draw.score_cards(library, second, payment.price)
                    plans.append(_Plan(score, library, second, payment))
    return plans


def _calls_for(library: i64, second: i64) -> list[int]:
    one, other = int(library_ids.colour_of(library)), int(library_ids.colour_of(second))
    return [one] * CALLS_EACH + [other] * CALLS_EACH


def _continue_double_draw(draw: DrawScorer, order: DoubleDraw) -> i64:
    """The next library or call of the best double draw that begins as this one has."""
    state = draw.state
    chosen = order.library if order.earlier == UNCHOSEN else order.earlier
    chosen_second = UNCHOSEN if order.earlier == UNCHOSEN else order.library
    best: i64 = NEVER
    choice: i64 = state.offers[0]
    count: i64 = len(state.libraries)
    for library in range(i64(library_ids.FIRST_COLOURED), count):
        for second in range(i64(library_ids.FIRST_COLOURED), count):
            if chosen != UNCHOSEN and library != chosen:
                continue
            if chosen_second != UNCHOSEN and second != chosen_second:
                continue
            payment = CallPayment(draw.supply, order.price, order.first)
            if not _is_pair(state, library, second):
                continue
            if not payment.add_calls(_calls_for(library, second)[-order.calls_left :]):
                continue
            step = actions.CALL + payment.call
            if order.library == UNCHOSEN:
                step = actions.TAKE + (library if chosen == UNCHOSEN else second)
            score = draw.score_cards(library, second, payment.price)
            if score > best and step in state.offers:
                best, choice = score, step
    return choice


def _is_unknown(state: State, library: i64) -> bool:
    """Whether the top card is more than its sleeve tells."""
    top = state.libraries[library].cards[-1]
    is_basic = LAND_BACK <= top.info.back < LAND_BACK + PLAIN_SLEEVE
    return not is_basic and not knowledge.knows(state.asked, top)


def _weigh_information(draw: DrawScorer, singles: list[_Plan]) -> i64:
    """Set each plan's `info_value`, and return the sum. Unseen cards' scores count as uniform."""
    weights = draw.evaluator.weights
    spread = weights.unseen_spread * POINT
    total: i64 = 0
    for plan in singles:
        if _is_unknown(draw.state, plan.library):
            rival: i64 = NEVER
            for other in singles:
                if other is not plan:
                    rival = max(rival, other.score)
            overlap = spread - max(plan.score - rival, rival - plan.score)
            if overlap > 0:
                expected_gain = overlap * overlap // (4 * spread)
                plan.info_value = max(expected_gain - weights.exposure * POINT, 0)
                total += plan.info_value
    return total


def _expose_with(draw: DrawScorer, drawing: Drawing, plan: _Plan) -> i64:
    """The move that taps a first mana, if what it would show is worth more than the mana."""
    best, choice = plan.score, i64(NO_STEP)
    payment = plan.payment
    for action in draw.state.offers:
        if actions.EXPOSE_WITH <= action < actions.RECOLOUR:
            draw.first = mana.one(action - actions.EXPOSE_WITH)
            singles = _singles(draw, drawing)
            if singles:
                score = _best(singles).score
                if payment is not None and mana.covers(payment.price, draw.first):
                    score = max(score, plan.score)
                share = draw.evaluator.weights.doubt_share
                info_value = _weigh_information(draw, singles) * share // 100
                if info_value and score + info_value > best:
                    best, choice = score + info_value, action
    draw.first = 0
    return choice


def _to_expose(draw: DrawScorer, singles: list[_Plan], best: _Plan) -> i64:
    """The move that exposes the card most likely to change the plan, if any might."""
    state = draw.state
    _weigh_information(draw, singles)
    most: i64 = 0
    choice: i64 = NO_STEP
    for plan in singles:
        info_value = plan.info_value
        if best.second != UNCHOSEN and _is_unknown(state, plan.library):
            info_value += 1 if plan.library == best.library or plan.library == best.second else 0
        if info_value > most and actions.LOOK + plan.library in state.offers:
            most, choice = info_value, actions.LOOK + plan.library
    return choice
