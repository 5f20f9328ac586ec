"""Mental Magic: what a card is worth by the names left for it, and which to play as a land."""

from typing import Final

from mypy_extensions import i64

from agents.heuristic.evaluation.evaluator import Evaluator
from agents.heuristic.evaluation.resources import discount, mana_needed
from hydra_env.cards import terms
from hydra_env.engine.state.card_info import CardInfo
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject
from hydra_env.variants.formats.mental import NamedCards

_LEAST_LANDS: Final = 3  # that are played whatever the hand holds
_FULL_HAND: Final = 4  # with this many cards, lands are played up to `_MOST_LANDS`
_MOST_LANDS: Final = 6
_SHORT_SHARE: Final = 54  # of a card's worth, for each land that it lacks


def ranked_names(evaluator: Evaluator, names: NamedCards, card: GameObject) -> list[CardInfo]:
    """The names that a card could still take, the most valuable first."""
    card_infos = names.left_for(card)
    ranks = [(-int(evaluator.rate(info).value), at) for at, info in enumerate(card_infos)]
    return [card_infos[at] for _, at in sorted(ranks)]


def card_worth(evaluator: Evaluator, names: NamedCards, card: GameObject) -> i64:
    """The worth of the best name left for a card."""
    best: i64 = 0
    for info in names.left_for(card):
        rating = evaluator.rate(info)
        best = max(best, rating.value - rating.hold_value // 2)
    return best


def land_to_play(
    state: State, evaluator: Evaluator, names: NamedCards, cards: list[GameObject]
) -> GameObject | None:
    """The card that will be missed least, if the rest of the hand needs another land."""
    player = state.players[state.asked]
    lands: i64 = 0
    for permanent in player.battlefield:
        lands += 1 if permanent.types & terms.LAND else 0
    worst, least = cards[0], i64(1 << 60)
    for card in cards:
        short = mana_needed(card.card.cost) - max(lands + 1, _LEAST_LANDS)
        worth = discount(card_worth(evaluator, names, card), _SHORT_SHARE, short)
        if worth < least:
            worst, least = card, worth
    waiting: i64 = 0
    for card in player.hand:
        waiting += 1 if mana_needed(card.card.cost) > lands else 0
    waiting -= 1 if mana_needed(worst.card.cost) > lands else 0
    is_full = len(player.hand) >= _FULL_HAND and lands < _MOST_LANDS
    return worst if lands < _LEAST_LANDS or waiting or is_full or not least else None
