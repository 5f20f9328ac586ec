"""Whether to keep a starting hand."""

from mypy_extensions import i64

from agents.heuristic.evaluation.evaluator import Evaluator
from agents.heuristic.evaluation.resources import Resources, is_payable
from hydra_env.engine.state.game_state import State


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
