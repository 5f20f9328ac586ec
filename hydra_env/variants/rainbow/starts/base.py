"""What all of Hydra's starts have in common, and the one that deals the hands."""

from typing import Final, final

from mypy_extensions import i64

from hydra_env.core.text import counted
from hydra_env.engine.roles import Opening
from hydra_env.engine.state import zones
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.players import Library
from hydra_env.variants.rainbow.library_ids import MAIN_LAND, MAIN_NONLAND

KINDS: Final = ["land", "nonland"]  # in the order of the main libraries


class Start(Opening):
    """A way to come by the starting hands."""

    def shortage(self, sizes: list[int], players: int) -> str:
        """What twelve libraries of these sizes lack for it, or nothing."""
        return ""


@final
class Distribution(Start):
    """x/y Hydra: lands and then nonlands are dealt round the table from the main libraries."""

    def __init__(self, lands: int, nonlands: int) -> None:
        self.lands: i64 = lands
        self.nonlands: i64 = nonlands

    def shortage(self, sizes: list[int], players: int) -> str:
        for library, each in enumerate([int(self.lands), int(self.nonlands)]):
            if each * players > sizes[library]:
                kind = KINDS[library]
                dealt, held = counted(each * players, kind), sizes[library]
                return f"deals {dealt} to {players} players, and the main {kind} library has {held}"
        return ""

    def begin(self, state: State) -> None:
        _deal_round(state, state.libraries[MAIN_LAND], self.lands)
        _deal_round(state, state.libraries[MAIN_NONLAND], self.nonlands)


def _deal_round(state: State, library: Library, rounds: i64) -> None:
    for _ in range(rounds):
        for places in range(state.seats):
            player = state.in_turn_order(places)
            if not player.out and library.cards:  # an ante or a subgame may leave it short
                zones.deal(state, player.seat, library)
