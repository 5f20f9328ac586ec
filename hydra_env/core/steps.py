"""The steps of a turn."""

from typing import Final

OPENING: Final = 0
UNTAP: Final = 1
UPKEEP: Final = 2
DRAW: Final = 3
MAIN: Final = 4
COMBAT: Final = 5
ATTACKERS: Final = 6
BLOCKERS: Final = 7
FIRST_STRIKE_DAMAGE: Final = 8
DAMAGE: Final = 9
END_OF_COMBAT: Final = 10
SECOND_MAIN: Final = 11
END: Final = 12
CLEANUP: Final = 13

NAMES: Final = [
    *("opening", "untap", "upkeep", "draw", "first main", "beginning of combat"),
    *("declare attackers", "declare blockers", "first-strike damage", "combat damage"),
    *("end of combat", "second main", "end", "cleanup"),
]

# For each step, the coarser name that views and positions use.
COARSE_NAMES: Final = [
    *("opening", "upkeep", "upkeep", "draw", "main"),
    *("combat", "combat", "combat", "combat", "combat", "combat"),
    *("main", "end", "end"),
]
