"""Mental Magic: what a card is worth by the names left for it, and which to lay face down."""

from typing import Final

from mypy_extensions import i64

from agents.heuristic.evaluation.evaluator import Evaluator
from agents.heuristic.evaluation.resources import size
from hydra_env.cards import terms
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import CardInfo, GameObject
from hydra_env.variants.formats.mental import NamedCards

_LEAST_LANDS: Final = 3  # that are laid whatever the hand holds
_FULL_HAND: Final = 4  # from which lands are laid up to the next number
_MOST_LANDS: Final = 6
_SHORT_SHARE: Final = 54  # of a card's worth, for each land that it lacks


def ranked_names(judge: Evaluator, names: NamedCards, card: GameObject) -> list[CardInfo]:
    """The names that a card could still take, the dearest first."""
    card_infos = names.left_for(card)
    ranks = [(-int(judge.appraise(info).value), at) for at, info in enumerate(card_infos)]
    return [card_infos[at] for _, at in sorted(ranks)]


def card_worth(judge: Evaluator, names: NamedCards, card: GameObject) -> i64:
    """The worth of the best name left for a card."""
    best: i64 = 0
    for info in names.left_for(card):
        known = judge.appraise(info)
        best = max(best, known.value - known.reserve // 2)
    return best


def land_to_lay(
    state: State, judge: Evaluator, names: NamedCards, stand_ins: list[GameObject]
) -> GameObject | None:
    """The card that will be missed least, if the rest of the hand needs another land."""
    player = state.players[state.asked]
    lands: i64 = 0
    for permanent in player.battlefield:
        lands += 1 if permanent.types & terms.LAND else 0
    worst, least = stand_ins[0], i64(1 << 60)
    for card in stand_ins:
        worth = card_worth(judge, names, card)
        for _ in range(min(size(card.card.cost) - max(lands + 1, _LEAST_LANDS), _MOST_LANDS)):
            worth = worth * _SHORT_SHARE // 100
        if worth < least:
            worst, least = card, worth
    waiting: i64 = 0
    for card in player.hand:
        waiting += 1 if size(card.card.cost) > lands else 0
    waiting -= 1 if size(worst.card.cost) > lands else 0
    is_full = len(player.hand) >= _FULL_HAND and lands < _MOST_LANDS
    return worst if lands < _LEAST_LANDS or waiting or is_full or not least else None
