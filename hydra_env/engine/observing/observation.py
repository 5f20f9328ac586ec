"""Writing what a seat may know into the layout of `core.layout`."""

from typing import Final

from mypy_extensions import i64

from hydra_env.cards import mana
from hydra_env.core import layout
from hydra_env.core.layout import (
    LIBRARY_COUNT,
    LIBRARY_WIDTH,
    ROW_WIDTH,
    RULES_WIDTH,
    SEAT_WIDTH,
    SEATS_START,
)
from hydra_env.core.writer import ObservationWriter, get, put, put_unsigned
from hydra_env.engine.casting import costs, taxes
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.observing.rows import Rows
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.players import Player

_FOR_CHALLENGE: Final = layout.at("decision", "for_challenge")
_SUBGAME: Final = layout.at("decision", "subgame")
_OUTER_LIFE: Final = layout.at("seats", "outer_life")
_ATTACKERS: Final = layout.at("seats", "attackers")


def write(state: State, seat: i64, buffer: bytearray, start: i64) -> None:
    """Write an observation at byte `start`, over zeros or an earlier one."""
    decision = start + 2 * RULES_WIDTH
    seats = start + 2 * SEATS_START
    libraries = seats + 2 * SEAT_WIDTH * state.seats
    first_row = libraries + 2 * LIBRARY_COUNT * LIBRARY_WIDTH
    end = first_row + 2 * ROW_WIDTH * get(buffer, decision, 0)
    buffer[start:end] = state.rules.section.ljust(end - start, b"\0")

    for places in range(state.seats):
        player = state.players[state.after(seat, places)]
        _write_seat(state, seat, player, buffer, seats + 2 * SEAT_WIDTH * places)
    if state.rules.deck.shared:
        for library in state.libraries:
            if library.refresh_summary():
                at = libraries + 2 * LIBRARY_WIDTH * library.index
                put(buffer, at, 0, library.size)
                put(buffer, at, 1, library.top_back & 7)
                if (library.top_seen >> seat) & 1:
                    put_unsigned(buffer, at, 2, library.top_number)
    rows = Rows(state, seat, buffer, first_row)
    rows.fill()
    _write_decision(state, rows, buffer, decision)
    writer = ObservationWriter(buffer, start, seat, state.seats)
    for add_on in state.add_ons:
        add_on.observe(state, writer)
    if rows.is_asked:
        state.tasks[-1].observe(state, writer)


def _write_seat(state: State, seat: i64, player: Player, buffer: bytearray, at: i64) -> None:
    status: i64 = 0 if player.out else 1
    status |= ((state.players[seat].opponents >> player.seat) & 1) << 1
    status |= 4 if state.is_active(player.seat) else 0
    status |= (8 if player.land_lock else 0) | (16 if player.damage_taken else 0)
    status |= (32 if player.invulnerable else 0) | (64 if player.automaton_seat else 0)
    status |= (128 if player.cant_cast_until else 0) | (
        256 if taxes.search_tax(state, player) else 0
    )
    status |= ((state.players[seat].prey >> player.seat) & 1) << 9
    status |= ((state.players[seat].in_range >> player.seat) & 1) << 10
    supply = ManaSupply(state, player)
    put_unsigned(buffer, at, 0, status)
    put(buffer, at, 1, player.life)
    put(buffer, at, 2, len(player.hand))
    put(buffer, at, 3, state.rules.deck.size_for(state, player.seat))
    put(buffer, at, 4, len(player.graveyard))
    put(buffer, at, 5, costs.land_drops(state, player))
    put(buffer, at, 6, player.shield)
    if state.extra_turns:
        put(buffer, at, 7, state.extra_turns.count(player.seat))
    if not player.automaton_seat:
        put(buffer, at, 8, supply.total)
        put(buffer, at, 9, mana.kinds_held(supply.each))
    if player.pool:
        for kind in range(i64(6)):
            put(buffer, at, 10 + kind, mana.held(player.pool, kind))
    put(buffer, at, 16, player.protection)
    put(buffer, at, 17, player.starting_life)
    if player.attackers:
        put(buffer, at, _ATTACKERS, player.attackers)
    if state.outer is not None:
        put(buffer, at, _OUTER_LIFE, state.outer.players[player.seat].life)


def _write_decision(state: State, rows: Rows, buffer: bytearray, at: i64) -> None:
    put(buffer, at, 0, rows.count)
    put(buffer, at, 1, rows.omitted)
    put(buffer, at, 2, state.turn)
    put(buffer, at, 3, state.rules.max_turns - state.turn)
    put(buffer, at, 4, state.step)
    put(buffer, at, 5, state.places(rows.seat, state.active))
    put(buffer, at, 6, (1 if state.fog else 0) | (2 if state.creatures_died else 0))
    put(buffer, at, _SUBGAME, state.nesting())
    if rows.is_asked:
        source = state.source
        put(buffer, at, 7, state.question)
        put(buffer, at, 8, rows.link(source))
        put(buffer, at, 9, i64(0) if source is None else source.number)
        put(buffer, at, 10, state.amount)
        put(buffer, at, 11, state.detail)
        put(buffer, at, 12, state.page)
        put(buffer, at, _FOR_CHALLENGE, 0 if state.on_behalf_of == state.asked else 1)
