"""Writing what a seat may know into the layout of `core.layout`."""

from typing import Final

from mypy_extensions import i64

from hydra_env.cards import mana
from hydra_env.core import questions, steps
from hydra_env.core.layout import (
    LIBRARY_COUNT,
    LIBRARY_WIDTH,
    ROW_WIDTH,
    RULES_WIDTH,
    SEAT_WIDTH,
    SEATS_START,
)
from hydra_env.core.writer import get, put
from hydra_env.squads.observing.rows import Rows
from hydra_env.squads.rules import MOST_PILES
from hydra_env.squads.state.game_state import SquadState
from hydra_env.squads.state.objects import Player

_NO_COLOUR: Final = 6
_MANY_COLOURS: Final = 7
_OPPONENT: Final = 1 << 1 | 1 << 9 | 1 << 10  # and it can be attacked and reached
_ONESELF: Final = 1 << 10


def write(state: SquadState, seat: i64, buffer: bytearray, start: i64) -> None:
    """Write an observation at byte `start`, over zeros or an earlier one."""
    decision = start + 2 * RULES_WIDTH
    seats = start + 2 * SEATS_START
    libraries = seats + 4 * SEAT_WIDTH
    first_row = libraries + 2 * LIBRARY_COUNT * LIBRARY_WIDTH
    end = first_row + 2 * ROW_WIDTH * get(buffer, decision, 0)
    buffer[start:end] = state.rules.section.ljust(end - start, b"\0")
    for places in range(i64(2)):
        player = state.players[seat ^ places]
        _write_seat(state, player, places, buffer, seats + 2 * SEAT_WIDTH * places)
        _write_piles(state, player, buffer, libraries + 2 * LIBRARY_WIDTH * MOST_PILES * places)
    rows = Rows(state, seat, buffer, first_row)
    rows.fill()
    _write_decision(state, rows, buffer, decision)


def land_drops(state: SquadState, player: Player) -> i64:
    """How many lands it may still play this turn, without a spellcaster."""
    return 1 if state.step == steps.UPKEEP and state.active == player.seat else 0


def _write_seat(state: SquadState, player: Player, places: i64, buffer: bytearray, at: i64) -> None:
    status: i64 = _OPPONENT if places else _ONESELF
    status |= (0 if player.out else 1) | (4 if state.active == player.seat else 0)
    supply = player.mana()
    put(buffer, at, 0, status)
    put(buffer, at, 1, len(player.hand))
    put(buffer, at, 2, len(player.hand) + len(player.side_up))
    put(buffer, at, 3, player.cards_in_piles())
    put(buffer, at, 4, len(player.graveyard))
    put(buffer, at, 5, land_drops(state, player))
    put(buffer, at, 8, mana.total(supply))
    put(buffer, at, 9, mana.kinds_held(supply))
    put(buffer, at, 17, state.rules.hand_size)


def _write_piles(state: SquadState, player: Player, buffer: bytearray, at: i64) -> None:
    for pile in range(state.rules.piles):
        if player.piles[pile]:
            put(buffer, at, LIBRARY_WIDTH * pile, len(player.piles[pile]))
            put(buffer, at, LIBRARY_WIDTH * pile + 1, sleeve(state, player.seat, pile))


def sleeve(state: SquadState, seat: i64, pile: i64) -> i64:
    """The colour of the lands that a pile began with: 1 to 7 for WUBRGCM."""
    colours: i64 = state.rules.land_colours[seat][pile]
    for kind in range(i64(5)):
        if colours >> kind == 1 and colours & (colours - 1) == 0:
            return kind + 1
    return _MANY_COLOURS if colours else _NO_COLOUR


def _write_decision(state: SquadState, rows: Rows, buffer: bytearray, at: i64) -> None:
    put(buffer, at, 0, len(rows.keys))
    put(buffer, at, 1, rows.omitted)
    put(buffer, at, 2, state.turn)
    put(buffer, at, 3, state.rules.max_turns - state.turn)
    put(buffer, at, 4, state.step)
    put(buffer, at, 5, state.active ^ rows.seat)
    put(buffer, at, 6, (4 if state.changed else 0) | (8 if state.quiet else 0))
    if rows.is_asked:
        instance = state.face_in_question()
        put(buffer, at, 7, state.question)
        put(buffer, at, 8, rows.link(state.source))
        put(buffer, at, 9, 0 if instance is None else instance.number)
        put(buffer, at, 10, state.amount)
        put(buffer, at, 11, state.effect if state.question == questions.TARGET else 0)
        put(buffer, at, 12, state.page)
