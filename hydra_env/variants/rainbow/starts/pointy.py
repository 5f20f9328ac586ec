"""Pointy Hydra: each player buys a hand with 20 points, a card a round, until they pass."""

from typing import Any, Final, final

from mypy_extensions import i64

from hydra_env.core import actions, questions
from hydra_env.core.layout import SeatField
from hydra_env.core.writer import ObservationWriter
from hydra_env.engine.roles import AddOn
from hydra_env.engine.state.decisions import ask
from hydra_env.engine.state.game_state import State, Task
from hydra_env.engine.state.objects import GameObject
from hydra_env.engine.state.players import Player
from hydra_env.variants.rainbow import library_ids
from hydra_env.variants.rainbow.starts import peeking, picks

POINTS: Final = 20
PEEK_PRICE: Final = 5  # the card taken included


def price_of(library: i64) -> i64:
    """Main land 2, coloured land 3, main nonland 3, coloured nonland 4."""
    for_nonland = 0 if library_ids.holds_lands(library) else 1
    return for_nonland + (2 if library_ids.is_main(library) else 3)


@final
class Pointy(picks.PickedStart):
    """The start, with the three rules that the players agree on. It needs `Points`."""

    def __init__(self, main_nonland: bool, peek: bool, extra_life: bool, facing: int) -> None:
        super().__init__(facing)
        self.for_sale: i64 = 0xFFF if main_nonland else 0xFFF & ~(1 << library_ids.MAIN_NONLAND)
        self.peek = peek
        self.extra_life = extra_life

    def picking_task(self, state: State) -> Task:
        points_in(state).left = [POINTS] * int(state.seats)
        return Buying(self, 0)


@final
class Points(AddOn):
    """Each player's points, and who has passed."""

    def __init__(self, left: list[int], passed: i64 = 0) -> None:
        super().__init__(0)
        self.left = left  # replaced
        self.passed = passed

    def copy(self, state: State) -> AddOn:
        return Points(self.left, self.passed)

    def spend(self, seat: i64, price: i64) -> None:
        """Take points from a seat."""
        self.left = self.left.copy()
        self.left[seat] -= price

    def observe(self, state: State, writer: ObservationWriter) -> None:
        for seat in range(state.seats):
            writer.seat(seat, SeatField.POINTS, self.left[seat])
            writer.seat(seat, SeatField.PASSED, (self.passed >> seat) & 1)

    def show(self, state: State, view: dict[str, Any]) -> None:
        for seat, player in enumerate(view["players"]):
            player.update(points=self.left[seat], passed=(self.passed >> seat) & 1 != 0)


def points_in(state: State) -> Points:
    """A game's points."""
    return next(add_on for add_on in state.add_ons if isinstance(add_on, Points))


@final
class Buying(Task):
    """Round the table until everybody has passed."""

    def __init__(self, start: Pointy, places: i64) -> None:
        self.start = start
        self.places = places  # whose pick it is, from the first player

    def run(self, state: State) -> None:
        points = points_in(state)
        for _ in range(state.seats):
            player = state.in_turn_order(self.places)
            if not player.out and not (points.passed >> player.seat) & 1:
                self._ask(state, player.seat, points.left[player.seat])
                return
            self.places = state.after(self.places, 1)
        state.tasks.pop()

    def _ask(self, state: State, seat: i64, budget: i64) -> None:
        ask(state, seat, questions.PICK, None, budget)
        state.offers.append(actions.PASS)
        can_peek = self.start.peek and budget >= PEEK_PRICE
        for library in state.libraries:
            if library.cards and (self.start.for_sale >> library.index) & 1:
                if price_of(library.index) <= budget:
                    state.offers.append(actions.TAKE + library.index)
                if can_peek:
                    state.offers.append(actions.LOOK + library.index)
        if can_peek and peeking.has_unshown(state, self.start.for_sale):
            state.offers.append(actions.PEEK_ALL)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        seat, points = state.asked, points_in(state)
        self.places = state.after(self.places, 1)
        if action == actions.PASS:
            self._stop(state.players[seat], points)
        elif action == actions.PEEK_ALL:
            points.spend(seat, PEEK_PRICE)
            peeking.peek_at_all(state, seat, self.start.for_sale)
        elif action >= actions.LOOK:
            points.spend(seat, PEEK_PRICE)
            peeking.peek_at(state, seat, state.libraries[action - actions.LOOK])
        else:
            points.spend(seat, price_of(action - actions.TAKE))
            picks.pick(state, seat, action)

    def _stop(self, player: Player, points: Points) -> None:
        points.passed |= 1 << player.seat
        if self.start.extra_life and points.left[player.seat] > 0:
            player.life += 1
            player.starting_life += 1

    def copy(self, state: State) -> Task:
        return Buying(self.start, self.places)
