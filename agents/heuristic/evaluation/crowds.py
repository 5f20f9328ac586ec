"""When a seat's creatures are a crowd, and the form of the plan by which it then declares them."""

from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.players import Player

CROWD: Final = 50  # a seat with more creatures than this has a crowd


def crowd_of(player: Player) -> i64:
    """How many creatures a player controls if they are a crowd, or else 0."""
    count: i64 = 0
    if len(player.battlefield) > CROWD:
        for permanent in player.battlefield:
            if permanent.types & terms.CREATURE:
                count += 1
    return count if count > CROWD else i64(0)


def largest_crowd(state: State) -> i64:
    """The most creatures of any seat that has a crowd, or else 0."""
    largest: i64 = 0
    for player in state.players:
        largest = max(largest, crowd_of(player))
    return largest


@final
class Order:
    """Creatures that attack one seat, or that block one attacker together."""

    def __init__(self, target: i64) -> None:
        self.target = target  # the seat, or the attacker's kind
        self.places: list[int] = []  # on their controller's battlefield


@final
class CrowdPlan:
    """A whole declaration of attackers or blockers. Interchangeable creatures are of one kind."""

    def __init__(self, state: State) -> None:
        self.task = state.tasks[-1]
        self.orders: list[Order] = []
        self.kinds: dict[int, int] = {}  # of the attackers, by their ids, in a plan of blocks

    def is_for(self, state: State) -> bool:
        """Whether it was made for this declaration, during which nothing else can happen.

        A clone has tasks of its own, so it never takes over its original's plan.
        """
        return self.task is state.tasks[-1]
