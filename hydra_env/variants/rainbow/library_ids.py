"""The twelve libraries by number: a land and a nonland one for "main" and for each colour."""

from typing import Final

from mypy_extensions import i64

from hydra_env.engine.state.game_state import State

MAIN_LAND: Final = 0
MAIN_NONLAND: Final = 1
FIRST_COLOURED: Final = 2
NONLAND_LIBRARIES: Final = 0b1010_1010_1010  # as a mask


def is_main(library: i64) -> bool:
    """Whether it is one of the two of mixed colours."""
    return library < FIRST_COLOURED


def holds_lands(library: i64) -> bool:
    """Whether it is a land library."""
    return library & 1 == 0


def colour_of(library: i64) -> i64:
    """A coloured library's colour, as a mask."""
    return 1 << ((library >> 1) - 1)


def main_libraries_are_empty(state: State) -> bool:
    """Whether there is no free draw left."""
    lands, nonlands = state.libraries[MAIN_LAND], state.libraries[MAIN_NONLAND]
    return not lands.refresh_summary() and not nonlands.refresh_summary()
