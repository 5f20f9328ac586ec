"""Bringing a game into the processor's cache, where many games take turns on one core.

The rules and the observation do much between one object and the next, so they wait for each miss
of the cache in turn. In loops as short as these, the misses overlap.
"""

from mypy_extensions import i64

from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject


def prefetch(state: State) -> i64:
    """Read a field from each cache line that a decision is likely to need.

    The sum means nothing. It only keeps the C compiler from dropping the reads.
    """
    total = state.turn + state.priority + state.events + state.depth + state.detail
    for player in state.players:
        total += player.life + player.in_range + player.land_drops + player.triggers
        total += i64(len(player.hand)) + i64(len(player.graveyard)) + i64(len(player.battlefield))
    total += i64(len(state.tasks)) + i64(len(state.stack)) + i64(len(state.waiting))
    for library in state.libraries:
        total += library.top_seen
    for player in state.players:
        for permanent in player.battlefield:
            total += permanent.owner + permanent.power + permanent.timestamp
            total += permanent.defender + permanent.minus + permanent.text.makes
        total += _read_cards(player.hand) + _read_cards(player.graveyard)
    return total


def _read_cards(cards: list[GameObject]) -> i64:
    total: i64 = 0
    for card in cards:
        total += card.seen + card.power + card.exiled_by + card.info.back
    return total
