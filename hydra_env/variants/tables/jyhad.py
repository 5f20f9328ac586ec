"""Jyhad: each player preys on the next, and the most victory points win.

Creatures attack only their controller's prey, and effects reach only oneself, one's prey and one's
predator. The withdrawal of one's prey is worth a point, and a reward to a predator who survives it.
The last player left gains a point too.
"""

from typing import Any, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.core import actions, questions
from hydra_env.core.layout import SeatField
from hydra_env.core.writer import ObservationWriter
from hydra_env.engine.effects import library_effects
from hydra_env.engine.game_actions import life, zone_changes
from hydra_env.engine.roles import AddOn, Table
from hydra_env.engine.state.decisions import ask_yes_or_no
from hydra_env.engine.state.game_state import SeatTask, State, Task
from hydra_env.engine.state.objects import EMPTY, GameObject, Permanent
from hydra_env.engine.turn import leaving_game


@final
class Jyhad(Table):
    """The table, which needs a `VictoryPoints`."""

    def __init__(self, players: int) -> None:
        super().__init__(list(range(players)))

    def for_subgame(self) -> Table:
        return Table(self.teams)

    def set_relations(self, state: State) -> None:
        super().set_relations(state)
        stranded = victory_points_in(state).stranded
        for player in state.players:
            has_prey = not player.out and not (stranded >> player.seat) & 1
            following = self.next_turn(state, player.seat)
            player.attackable = player.opponents & 1 << following if has_prey else 0
        for player in state.players:
            neighbours = player.attackable | predators_of(state, player.seat)
            player.in_range &= 1 << player.seat | neighbours

    def declare_draw(self, state: State, seat: i64) -> None:
        victory_points_in(state).drawing |= state.players[seat].in_range

    def after_leaving(self, state: State, leavers: i64) -> None:
        victory_points_in(state).score(state, leavers)
        if state.living <= 1:
            self._end_on_points(state)

    def end_in_stalemate(self, state: State) -> None:
        self._end_on_points(state)

    def _end_on_points(self, state: State) -> None:
        points = victory_points_in(state).points
        best = [seat for seat in range(len(points)) if points[seat] == max(points)]
        self.end_won(state, sum([1 << seat for seat in best]))


def predators_of(state: State, seat: i64) -> i64:
    """The mask of a seat's predator, or 0."""
    seats: i64 = 0
    for player in state.players:
        if (player.attackable >> seat) & 1:
            seats |= 1 << player.seat
    return seats


@final
class VictoryPoints(AddOn):
    """The victory points, the rewards that are due, and Jyhad's legend rule."""

    def __init__(self, life: i64, may_shuffle: bool, points: list[int]) -> None:
        super().__init__(0)
        self.in_subgames = False
        self.life = life
        self.may_shuffle = may_shuffle
        self.points = points  # replaced
        self.rewarded: i64 = 0  # the seats whose reward is due
        self.drawing: i64 = 0  # those for which a draw is about to end the game
        self.stranded: i64 = 0  # those whose prey left in that way, and is their prey still

    def copy(self, state: State) -> AddOn:
        clone = VictoryPoints(self.life, self.may_shuffle, self.points)
        clone.rewarded = self.rewarded
        clone.drawing = self.drawing
        clone.stranded = self.stranded
        return clone

    def score(self, state: State, leavers: i64) -> None:
        """Give the points for these seats' leaving. Everybody's prey is still as it was."""
        drawn = leavers & self.drawing
        self.drawing &= ~leavers
        points = self.points.copy()
        for player in state.players:
            seat = player.seat
            if player.out and not (leavers >> seat) & 1:
                continue
            if player.attackable & leavers & ~drawn:
                points[seat] += 1
                self.rewarded |= 1 << seat
            elif player.attackable & drawn:
                self.stranded |= 1 << seat
            if (drawn >> seat) & 1 or (state.living == 1 and not player.out):
                points[seat] += 1
        self.points = points

    def before_priority(self, state: State) -> bool:
        if self.drawing:
            leaving_game.leave_game(state, self.drawing)
            return True
        for places in range(state.seats if self.rewarded else 0):
            player = state.in_turn_order(places)
            if (self.rewarded >> player.seat) & 1:
                self.rewarded &= ~(1 << player.seat)
                if self.may_shuffle and not player.out:
                    state.push(ChoosingReward(player.seat, self.life))
                else:
                    life.gain_life(state, player, self.life)
                return True
        return False

    def surplus_legends(self, legends: list[Permanent]) -> list[GameObject] | None:
        """Across the whole table, a legend dies if an older one has its name."""
        return [
            each
            for each in legends
            if any(other.card.name == each.card.name and other.id < each.id for other in legends)
        ]

    def observe(self, state: State, writer: ObservationWriter) -> None:
        predators = predators_of(state, writer.observer)
        for seat in range(state.seats):
            writer.seat(seat, SeatField.VICTORY_POINTS, self.points[seat])
            writer.seat(seat, SeatField.PREDATOR, (predators >> seat) & 1)

    def show(self, state: State, view: dict[str, Any]) -> None:
        for seat, player in enumerate(view["players"]):
            player["victory_points"] = self.points[seat]
            player["prey"] = _seat_in(state.players[seat].attackable)
            player["predator"] = _seat_in(predators_of(state, seat))


def _seat_in(mask: i64) -> int | None:
    return int(mask).bit_length() - 1 if mask else None


def victory_points_in(state: State) -> VictoryPoints:
    """A game's victory points."""
    return next(add_on for add_on in state.add_ons if isinstance(add_on, VictoryPoints))


@final
class ChoosingReward(SeatTask):
    """A predator may shuffle their graveyard into their library instead of gaining life."""

    def __init__(self, seat: i64, life: i64) -> None:
        super().__init__(seat)
        self.life = life

    def run(self, state: State) -> None:
        ask_yes_or_no(state, self.seat, questions.REWARD, None, self.life)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        state.tasks.pop()
        player = state.players[self.seat]
        if action == actions.YES:
            zone_changes.move(state, player.graveyard.copy(), terms.LIBRARY, self.seat)
            library_effects.shuffle(state, self.seat, EMPTY)
        else:
            life.gain_life(state, player, self.life)

    def copy(self, state: State) -> Task:
        return self
