"""Determinization: resampling the piles' order, and the other hand apart from its cards' backs."""

from mypy_extensions import i64

from hydra_env.core.rng import Rng
from hydra_env.squads.play.opening import shuffle
from hydra_env.squads.rules import CardInstance
from hydra_env.squads.state.game_state import SquadState


def determinize(state: SquadState, seat: i64, seed: i64) -> None:
    """Redeal what `seat` cannot know. Only the set of hidden cards matters, and that is public."""
    rng = Rng(seed, 62)
    state.seed = rng.seed()
    state.random_events = 0
    other = state.players[1 - seat]
    for instance in other.hand + other.side_up:
        other.piles[instance.pile].append(instance)
    for player in state.players:
        for pile in player.piles:
            pile.sort(key=_number)
            shuffle(pile, rng)
    other.hand = [other.piles[pile].pop() for pile in backs(other.hand)]
    other.side_up = [other.piles[pile].pop() for pile in backs(other.side_up)]


def backs(cards: list[CardInstance]) -> list[int]:
    """The piles that some hidden cards came from, in an order that gives nothing away."""
    return sorted([int(instance.pile) for instance in cards])


def _number(instance: CardInstance) -> int:
    return instance.number
