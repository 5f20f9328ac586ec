"""Writing what a seat may know into the layout of `core.layout`."""

from typing import Final

from mypy_extensions import i64

from hydra_env.cards import mana
from hydra_env.core import questions, steps
from hydra_env.core.layout import DecisionField, LibraryField, SeatField, SeatStatus
from hydra_env.core.writer import ObservationWriter, put
from hydra_env.squads.observing.rows import Rows
from hydra_env.squads.rules import MOST_PILES
from hydra_env.squads.state.game_state import SquadState
from hydra_env.squads.state.objects import Player

_NO_COLOUR: Final = 6
_MANY_COLOURS: Final = 7


def write(state: SquadState, seat: i64, buffer: bytearray, start: i64) -> None:
    """Write an observation at byte `start`, over zeros or an earlier one."""
    writer = ObservationWriter(buffer, start, seat, 2)
    writer.reset(state.rules.section)
    for player in state.players:
        _write_seat(state, seat, player, buffer, writer.seat_start(player.seat))
        for pile in range(state.rules.piles):
            if player.piles[pile]:
                at = writer.library_start(MOST_PILES * (player.seat ^ seat) + pile)
                put(buffer, at, LibraryField.SIZE, len(player.piles[pile]))
                put(buffer, at, LibraryField.SLEEVE, sleeve(state, player.seat, pile))
    rows = Rows(state, seat, buffer, writer.rows_start)
    rows.fill()
    _write_decision(state, rows, buffer, writer.decision_start)


def land_drops(state: SquadState, player: Player) -> i64:
    """How many lands it may still play this turn, without a spellcaster."""
    return 1 if state.step == steps.UPKEEP and state.active == player.seat else 0


def _write_seat(state: SquadState, seat: i64, player: Player, buffer: bytearray, at: i64) -> None:
    status: i64 = SeatStatus.IN_RANGE
    status |= 0 if player.out else SeatStatus.IN_GAME
    status |= 0 if player.seat == seat else SeatStatus.OPPONENT | SeatStatus.ATTACKABLE
    status |= SeatStatus.ACTIVE if state.active == player.seat else 0
    supply = player.mana()
    put(buffer, at, SeatField.STATUS, status)
    put(buffer, at, SeatField.LIFE, len(player.hand))
    put(buffer, at, SeatField.HAND, len(player.hand) + len(player.side_up))
    put(buffer, at, SeatField.LIBRARY, player.cards_in_piles())
    put(buffer, at, SeatField.GRAVEYARD, len(player.graveyard))
    put(buffer, at, SeatField.LAND_DROPS, land_drops(state, player))
    put(buffer, at, SeatField.MANA, mana.total(supply))
    put(buffer, at, SeatField.COLOURS, mana.kinds_held(supply))
    put(buffer, at, SeatField.STARTING_LIFE, state.rules.hand_size)


def sleeve(state: SquadState, seat: i64, pile: i64) -> i64:
    """The colour of the lands that a pile began with: 1 to 7 for WUBRGCM."""
    colours: i64 = state.rules.land_colours[seat][pile]
    for kind in range(i64(5)):
        if colours >> kind == 1 and colours & (colours - 1) == 0:
            return kind + 1
    return _MANY_COLOURS if colours else _NO_COLOUR


def _write_decision(state: SquadState, rows: Rows, buffer: bytearray, at: i64) -> None:
    put(buffer, at, DecisionField.ROWS, len(rows.keys))
    put(buffer, at, DecisionField.OMITTED, rows.omitted)
    put(buffer, at, DecisionField.TURN, state.turn)
    put(buffer, at, DecisionField.TURNS_LEFT, state.rules.max_turns - state.turn)
    put(buffer, at, DecisionField.STEP, state.step)
    put(buffer, at, DecisionField.ACTIVE, state.active ^ rows.seat)
    this_turn: i64 = (4 if state.changed else 0) | (8 if state.idle_turns else 0)
    put(buffer, at, DecisionField.THIS_TURN, this_turn)
    if rows.is_asked:
        instance = state.card_in_question()
        put(buffer, at, DecisionField.QUESTION, state.question)
        put(buffer, at, DecisionField.SOURCE, rows.link(state.source))
        put(buffer, at, DecisionField.CARD, 0 if instance is None else instance.number)
        put(buffer, at, DecisionField.AMOUNT, state.amount)
        if state.question == questions.TARGET:
            put(buffer, at, DecisionField.DETAIL, state.effect)
        put(buffer, at, DecisionField.PAGE, state.page)
