"""Einstein's Hydra: rounds of picks from the coloured libraries, up to seven cards.

After each round, each player in turn may call the end. All the others may then pick once more.
"""

from typing import Final, final

from mypy_extensions import i64

from hydra_env.core import actions, questions
from hydra_env.engine.state.decisions import ask, ask_yes_or_no
from hydra_env.engine.state.game_state import State, Task
from hydra_env.engine.state.objects import GameObject
from hydra_env.variants.rainbow.starts import picks

MOST_CARDS: Final = 7

# What is going round the table.
_PICKS: Final = 0
_CALLS: Final = 1
_LAST_PICKS: Final = 2


@final
class Einstein(picks.PickedStart):
    """The start in which hands are picked in rounds."""

    def picking_task(self, state: State) -> Task:
        return EinsteinRounds(MOST_CARDS, _PICKS, 0, -1)


@final
class EinsteinRounds(Task):
    """The picks and the calls."""

    def __init__(self, rounds_left: i64, stage: i64, places: i64, caller: i64) -> None:
        self.rounds_left = rounds_left  # with the one under way
        self.stage = stage
        self.places = places  # whose turn it is, from the first player
        self.caller = caller

    def run(self, state: State) -> None:
        while self.places < state.seats:
            player = state.in_turn_order(self.places)
            if not player.out and player.seat != self.caller and self._ask(state, player.seat):
                return
            self.places += 1
        self.places = 0
        if self.stage == _PICKS:
            self.rounds_left -= 1
        if self.stage == _LAST_PICKS or self.rounds_left == 0:
            state.tasks.pop()
        else:
            self.stage = _CALLS if self.stage == _PICKS else _PICKS

    def _ask(self, state: State, seat: i64) -> bool:
        if not picks.offer_coloured(state):
            return False
        if self.stage == _CALLS:
            state.offers.clear()
            ask_yes_or_no(state, seat, questions.END_PICKING, None, self.rounds_left)
        elif self.stage == _LAST_PICKS:
            ask(state, seat, questions.PICK, None, 1)
            state.offers.append(actions.PASS)
        else:
            ask(state, seat, questions.PICK, None, self.rounds_left)
        return True

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        self.places += 1
        if action == actions.YES:
            self.stage = _LAST_PICKS
            self.places = 0
            self.caller = state.asked
        elif action >= actions.TAKE:
            picks.pick(state, state.asked, action)

    def copy(self, state: State) -> Task:
        return EinsteinRounds(self.rounds_left, self.stage, self.places, self.caller)
