"""Whether to keep a starting hand, and which of its cards."""

from mypy_extensions import i64

from agents.heuristic.evaluation.evaluator import Evaluator
from agents.heuristic.evaluation.resources import Resources, colours_of, is_mana_land, is_payable
from hydra_env.cards import terms
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject


def takes_mulligan(state: State, evaluator: Evaluator) -> bool:
    """Whether a hand has too few lands or spells to keep. A free mulligan raises the bar."""
    if not state.rules.deck.played_as_printed:
        return False  # any card is a land or a spell, as needed
    resources = Resources(state, evaluator, state.asked)
    lands, spells = i64(len(resources.land_kinds)), i64(len(resources.spells))
    cards = lands + spells
    for rating in resources.spells:
        if rating.card.text.makes and is_payable(rating.cost, resources.each, min(lands, 1)):
            lands += 1  # a source that its first land pays for
    if cards >= 7 and state.amount >= cards:
        return lands < 3 or spells < 3
    if cards >= 6:
        return lands < 2 or spells < (2 if cards > 6 else 1)
    return (cards == 5 or state.amount >= cards) and (lands == 0 or spells == 0)


def card_to_put_under(state: State, evaluator: Evaluator) -> GameObject:
    """After a London mulligan: a land beyond half of the hand, or else the dearest spell."""
    resources = Resources(state, evaluator, state.asked)
    kinds = resources.land_kinds
    kept = i64(len(resources.player.hand)) - state.amount
    has_spare_land = i64(len(kinds)) > (kept + 1) // 2
    best, best_score = state.candidates[0], i64(-1)
    for card in state.candidates:
        if is_mana_land(card):
            score: i64 = 100 * kinds.count(colours_of(card.card)) if has_spare_land else 0
        else:
            cost = card.card.cost
            lacks_colour = any(
                (cost.colours >> at) & 1 and not any((each >> at) & 1 for each in kinds)
                for at in range(len(terms.COLOUR_NAMES))
            )
            score = 1 + min(cost.value, 20) + (2 if lacks_colour else 0)
        if score > best_score:
            best, best_score = card, score
    return best
