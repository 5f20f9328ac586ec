"""The starting hands."""

from typing import final

from mypy_extensions import i64

from hydra_env.engine import zones
from hydra_env.engine.players import Library
from hydra_env.engine.roles import Opening
from hydra_env.engine.state import State
from hydra_env.variants.rainbow.drawing import MAIN_LAND, MAIN_NONLAND


@final
class Distribution(Opening):
    """x/y Hydra: lands and then nonlands are dealt round the table from the main libraries."""

    def __init__(self, lands: int, nonlands: int) -> None:
        self.lands: i64 = lands
        self.nonlands: i64 = nonlands

    def begin(self, state: State) -> None:
        _deal_round(state, state.libraries[MAIN_LAND], self.lands)
        _deal_round(state, state.libraries[MAIN_NONLAND], self.nonlands)


def _deal_round(state: State, library: Library, rounds: i64) -> None:
    for _ in range(rounds):
        for seat in range(state.seats):
            zones.deal(state, seat, library)
