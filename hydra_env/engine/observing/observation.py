"""Writing what a seat may know into the layout of `core.layout`."""

from mypy_extensions import i64

from hydra_env.cards import mana, terms
from hydra_env.cards.model import Counter
from hydra_env.core.layout import DecisionField, LibraryField, SeatField, SeatStatus
from hydra_env.core.writer import ObservationWriter, put, put_unsigned
from hydra_env.engine.casting import costs, taxes
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.observing.rows import Rows
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.memory import NO_MEMORY
from hydra_env.engine.state.players import Player


def write(state: State, seat: i64, buffer: bytearray, start: i64) -> Rows:
    """Write an observation at byte `start`, over zeros or an earlier one, and return its rows."""
    writer = ObservationWriter(buffer, start, seat, state.seats)
    writer.reset(state.rules.section)
    for player in state.players:
        _write_seat(state, state.players[seat], player, buffer, writer.seat_start(player.seat))
    if state.rules.deck.shared:
        for library in state.libraries:
            if library.refresh_summary():
                at = writer.library_start(library.index)
                put(buffer, at, LibraryField.SIZE, library.size)
                put(buffer, at, LibraryField.SLEEVE, library.top_back & 7)
                if (library.top_seen >> seat) & 1:
                    put_unsigned(buffer, at, LibraryField.CARD, library.top_number)
    rows = Rows(state, seat, buffer, writer.rows_start)
    rows.fill()
    _write_decision(state, rows, buffer, writer.decision_start)
    for add_on in state.add_ons:
        add_on.observe(state, writer)
        add_on.mark_rows(rows.objects, rows.count, writer)
    if rows.is_asked:
        state.tasks[-1].observe(state, writer)
    return rows


def _status(state: State, observer: Player, player: Player) -> i64:
    status: i64 = 0 if player.out else SeatStatus.IN_GAME
    status |= ((observer.opponents >> player.seat) & 1) * SeatStatus.OPPONENT
    status |= SeatStatus.ACTIVE if state.is_active(player.seat) else 0
    status |= SeatStatus.LAND_LOCK if player.land_lock else 0
    status |= SeatStatus.DAMAGED if player.damage_taken else 0
    status |= SeatStatus.INVULNERABLE if player.invulnerable else 0
    status |= SeatStatus.CHALLENGE_DECK if player.is_automaton else 0
    status |= SeatStatus.CANT_CAST if player.cant_cast_until else 0
    status |= SeatStatus.CANT_SEARCH if taxes.search_tax(state, player) else 0
    status |= ((observer.attackable >> player.seat) & 1) * SeatStatus.ATTACKABLE
    return status | ((observer.in_range >> player.seat) & 1) * SeatStatus.IN_RANGE


def _write_seat(state: State, observer: Player, player: Player, buffer: bytearray, at: i64) -> None:
    supply = ManaSupply(state, player)
    put_unsigned(buffer, at, SeatField.STATUS, _status(state, observer, player))
    put(buffer, at, SeatField.LIFE, player.life)
    put(buffer, at, SeatField.HAND, len(player.hand))
    put(buffer, at, SeatField.LIBRARY, state.rules.deck.size_for(state, player.seat))
    put(buffer, at, SeatField.GRAVEYARD, len(player.graveyard))
    put(buffer, at, SeatField.LAND_DROPS, costs.land_drops(state, player))
    put(buffer, at, SeatField.SHIELD, player.shield)
    if state.extra_turns:
        put(buffer, at, SeatField.EXTRA_TURNS, state.extra_turns.count(player.seat))
    if not player.has_unlimited_mana:
        put(buffer, at, SeatField.MANA, supply.total)
        put(buffer, at, SeatField.COLOURS, mana.kinds_held(supply.each))
    if player.pool:
        for kind in range(i64(6)):
            put(buffer, at, SeatField.POOL_W + kind, mana.held(player.pool, kind))
    put(buffer, at, SeatField.PROTECTION, player.protection)
    put(buffer, at, SeatField.STARTING_LIFE, player.starting_life)
    if player.attackers:
        put(buffer, at, SeatField.ATTACKERS, player.attackers)
    if player.memory is not NO_MEMORY:
        poison = player.memory.count(Counter.POISON)
        put(buffer, at, SeatField.POISON, poison)
        put(buffer, at, SeatField.COUNTERS, sum(player.memory.counters.values()) - poison)
    if state.outer is not None:
        put(buffer, at, SeatField.OUTER_LIFE, state.outer.players[player.seat].life)


def _write_decision(state: State, rows: Rows, buffer: bytearray, at: i64) -> None:
    put(buffer, at, DecisionField.ROWS, rows.count)
    put(buffer, at, DecisionField.OMITTED, rows.omitted)
    put(buffer, at, DecisionField.TURN, state.turn)
    put(buffer, at, DecisionField.TURNS_LEFT, state.rules.max_turns - state.turn)
    put(buffer, at, DecisionField.STEP, state.step)
    put(buffer, at, DecisionField.ACTIVE, state.places(rows.seat, state.active))
    put(
        buffer,
        at,
        DecisionField.THIS_TURN,
        (1 if state.fog else 0) | (2 if state.creatures_died else 0),
    )
    put(buffer, at, DecisionField.SUBGAME, state.nesting())
    if state.history:
        put(
            buffer,
            at,
            DecisionField.SPELLS,
            len([each for each in state.history if each.event & terms.CAST]),
        )
    if state.rules.keeps_objects or state.rules.automaton_seat >= 0:
        put(buffer, at, DecisionField.SKIPS, _skips(state, rows.seat))
    if rows.is_asked:
        source = state.source
        put(buffer, at, DecisionField.QUESTION, state.question)
        put(buffer, at, DecisionField.SOURCE, rows.link(source))
        put(buffer, at, DecisionField.CARD, i64(0) if source is None else source.number)
        put(buffer, at, DecisionField.AMOUNT, state.amount)
        put(buffer, at, DecisionField.DETAIL, state.detail)
        put(buffer, at, DecisionField.PAGE, state.page)
        put(buffer, at, DecisionField.FOR_CHALLENGE, i64(state.on_behalf_of != state.asked))


def _skips(state: State, seat: i64) -> i64:
    total: i64 = 0
    for player in state.players:
        if player.memory is not NO_MEMORY:
            notes = player.memory.notes
            count = sum([number for name, number in notes.items() if name.startswith("skips")])
            total += count if player.seat == seat else -count
    return total
