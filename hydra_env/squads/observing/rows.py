"""The object rows of an observation, most relevant first."""

from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.core import questions
from hydra_env.core.layout import ROW_WIDTH, RowField, RowMark
from hydra_env.core.writer import INT16_MAX, get, put
from hydra_env.squads.play import decisions
from hydra_env.squads.rules import ROWS, CardInstance
from hydra_env.squads.state import handles
from hydra_env.squads.state.game_state import SquadState
from hydra_env.squads.state.identical import first_identical, first_identical_land
from hydra_env.squads.state.objects import NOWHERE, TOWN_ZONES, Player, Squad

# The values of `piece`.
_SQUAD: Final = 1
_SQUAD_IN_FRONT: Final = 2  # + 1 in the back
_TOWN: Final = 4
_FRONT_ZONE: Final = 5  # + 1 for the back
_UNIT: Final = 7

_NO_ROOM: Final = -1


@final
class Rows:
    """An object has a row for each verb on offer. The first counts it, and links lead there.

    `keys` has each row's handle. Cards that no handle names have a negative key.
    """

    def __init__(self, state: SquadState, seat: i64, buffer: bytearray, start: i64) -> None:
        self.state = state
        self.seat = seat
        self.buffer = buffer
        self.start = start
        self.is_asked = state.question != questions.NOTHING and state.asked == seat
        self.keys: list[int] = []
        self.omitted: i64 = 0

    def fill(self) -> None:
        """Write all the rows."""
        state = self.state
        mine, theirs = state.players[self.seat], state.players[1 - self.seat]
        if self.is_asked:
            self._add_offers()
        for instance in mine.hand:
            self._add(handles.make(handles.CARD, self.seat, instance.number))
        for place in range(i64(len(state.stack)) - 1, -1, -1):
            self._add(handles.make(handles.SPELL, state.stack[place].owner, place))
        self._add_battlefield(mine)
        self._add_battlefield(theirs)
        self._add_links()
        self._add_cards(mine, mine.side_up, terms.HAND, terms.TAPPED)
        self._add_backs(theirs, theirs.hand, 0)
        self._add_backs(theirs, theirs.side_up, terms.TAPPED)
        for squad in mine.squads + theirs.squads:
            if len(squad.units) > 1 and first_identical(state, squad) is squad:
                self._add_units(squad)
        self._add_cards(mine, mine.graveyard, terms.GRAVEYARD, 0)
        self._add_cards(theirs, theirs.graveyard, terms.GRAVEYARD, 0)

    def link(self, handle: i64) -> i64:
        """A link to the row of this object or of an identical one, or 0."""
        if handles.kind_of(handle) == handles.SQUAD:
            squad = self.state.find_squad(handle)
            handle = handles.NOTHING if squad is None else first_identical(self.state, squad).handle
        return self._find(handle) + 1 if handle else 0

    def _add_offers(self) -> None:
        state = self.state
        first = state.page * decisions.PAGE_SIZE
        for place in range(first, first + decisions.rows_on_page(state)):
            offered: i64 = state.offers[place]
            at = self._open_object(handles.handle_in(offered))
            put(self.buffer, at, RowField.MARKS, RowMark.ON_OFFER)
            put(self.buffer, at, RowField.MODE, handles.verb_in(offered))

    def _add_battlefield(self, player: Player) -> None:
        state = self.state
        for squad in player.squads:
            self._add(first_identical(state, squad).handle)
        if state.rules.towns:
            for town in range(state.rules.piles):
                if player.piles[town]:
                    self._add(handles.make(handles.TOWN, player.seat, town))
        for land in player.lands:
            self._add(first_identical_land(state, land).handle)

    def _find(self, key: i64, first: i64 = 0) -> i64:
        for row in range(first, i64(len(self.keys))):
            if i64(self.keys[row]) == key:
                return row
        return -1

    def _start_of(self, row: i64) -> i64:
        return self.start + 2 * ROW_WIDTH * row

    def _count(self, at: i64) -> None:
        if at == _NO_ROOM:
            self.omitted += 1
        else:
            put(self.buffer, at, RowField.COUNT, get(self.buffer, at, RowField.COUNT) + 1)

    def _add(self, handle: i64) -> None:
        row = self._find(handle)
        self._count(self._open_object(handle) if row < 0 else self._start_of(row))

    def _open(self, key: i64, seat: i64, zone: i64, instance: CardInstance | None) -> i64:
        """Begin a row with a count of 0, and return where it starts."""
        if len(self.keys) == ROWS:
            return _NO_ROOM
        buffer, at = self.buffer, self._start_of(len(self.keys))
        self.keys.append(key)
        put(buffer, at, RowField.ZONE, zone)
        put(buffer, at, RowField.SEAT, seat ^ self.seat)
        if instance is not None:
            card = instance.card
            put(buffer, at, RowField.CARD, instance.number)
            put(buffer, at, RowField.TYPES, card.types)
            self._stats(at, card.colours, card.power, card.toughness, card.keywords)
        return at

    def _stats(self, at: i64, colours: i64, power: i64, toughness: i64, keywords: i64) -> None:
        put(self.buffer, at, RowField.COLOURS, colours)
        put(self.buffer, at, RowField.POWER, power)
        put(self.buffer, at, RowField.TOUGHNESS, toughness)
        put(self.buffer, at, RowField.KEYWORDS_0, keywords & INT16_MAX)
        put(self.buffer, at, RowField.KEYWORDS_1, keywords >> 15)

    def _open_object(self, handle: i64) -> i64:
        if len(self.keys) == ROWS:
            return _NO_ROOM
        state, buffer = self.state, self.buffer
        kind, seat = handles.kind_of(handle), handles.seat_of(handle)
        index = handles.index_of(handle)
        if kind == handles.CARD:
            return self._open(handle, seat, terms.HAND, state.in_hand(handle))
        if kind == handles.SQUAD:
            return self._open_squad(state.squad(handle))
        if kind == handles.LAND:
            land = state.land(handle)
            at = self._open(handle, seat, terms.BATTLEFIELD, land.instance)
            put(buffer, at, RowField.STATUS, terms.TAPPED if land.tapped else 0)
            put(buffer, at, RowField.VALUE, 1 if land.used else 0)
        elif kind == handles.SPELL:
            at = self._open(handle, seat, terms.STACK, state.stack[index].instance)
            put(buffer, at, RowField.PLACE, len(state.stack) - index)
            put(buffer, at, RowField.VALUE, 1 if index < state.unfired else 0)
        else:
            town = index if kind == handles.TOWN else index >> 1
            at = self._open(handle, seat, terms.BATTLEFIELD, None)
            piece: i64 = _TOWN if kind == handles.TOWN else _FRONT_ZONE + (index & 1)
            put(buffer, at, RowField.PIECE, piece)
            put(buffer, at, RowField.COLOURS, state.rules.land_colours[seat][town])
            put(buffer, at, RowField.VALUE, len(state.players[seat].piles[town]))
            put(buffer, at, RowField.PLACE, town + 1)
        return at

    def _open_squad(self, squad: Squad) -> i64:
        buffer = self.buffer
        at = self._open(squad.handle, handles.seat_of(squad.handle), terms.BATTLEFIELD, None)
        is_in_town = NOWHERE < squad.zone < TOWN_ZONES
        status: i64 = terms.TAPPED if squad.tapped else 0
        put(buffer, at, RowField.CARD, squad.units[0].number)
        put(buffer, at, RowField.TYPES, terms.CREATURE)
        self._stats(at, squad.colours, squad.power, squad.toughness, squad.keywords)
        status |= terms.FRESH if squad.handle == self.state.forming else 0
        put(buffer, at, RowField.STATUS, status)
        put(buffer, at, RowField.DAMAGE, squad.damage)
        put(buffer, at, RowField.VALUE, len(squad.units))
        put(buffer, at, RowField.SHIELD, squad.shields)
        piece: i64 = _SQUAD_IN_FRONT + (squad.zone & 1) if is_in_town else _SQUAD
        put(buffer, at, RowField.PIECE, piece)
        return at

    def _add_links(self) -> None:
        """A squad links to its town or land, and a zone to its town and its squad."""
        state = self.state
        if not state.rules.towns and not state.rules.patrol:
            return
        for row in range(i64(len(self.keys))):
            handle: i64 = self.keys[row]
            kind, seat, at = handles.kind_of(handle), handles.seat_of(handle), self._start_of(row)
            if kind == handles.SQUAD:
                put(self.buffer, at, RowField.LINK, self._zone_link(seat, state.squad(handle).zone))
            elif kind == handles.ZONE:
                zone = handles.index_of(handle)
                put(self.buffer, at, RowField.LINK, self._zone_link(seat, zone))
                resident = state.players[seat].squad_at(zone)
                if resident is not None:
                    put(self.buffer, at, RowField.LINK_2, self.link(resident.handle))

    def _zone_link(self, seat: i64, zone: i64) -> i64:
        if zone == NOWHERE:
            return 0
        return self.link(handles.make(handles.TOWN, seat, zone >> 1) if zone < TOWN_ZONES else zone)

    def _add_cards(self, player: Player, cards: list[CardInstance], zone: i64, status: i64) -> None:
        first: i64 = len(self.keys)
        for instance in cards:
            row = self._find(-instance.number, first)
            if row >= 0:
                self._count(self._start_of(row))
            else:
                at = self._open(-instance.number, player.seat, zone, instance)
                self._count(at)
                if at != _NO_ROOM:
                    put(self.buffer, at, RowField.STATUS, status)

    def _add_backs(self, player: Player, cards: list[CardInstance], status: i64) -> None:
        for pile in range(self.state.rules.piles):
            count: i64 = 0
            for instance in cards:
                count += 1 if instance.pile == pile else 0
            at = self._open(-1, player.seat, terms.HAND, None) if count else _NO_ROOM
            if at == _NO_ROOM:
                self.omitted += count
            else:
                put(self.buffer, at, RowField.COUNT, count)
                colours: i64 = self.state.rules.land_colours[player.seat][pile]
                put(self.buffer, at, RowField.COLOURS, colours)
                put(self.buffer, at, RowField.STATUS, status)
                put(self.buffer, at, RowField.VALUE, pile + 1)

    def _add_units(self, squad: Squad) -> None:
        """Adjacent identical units share a row."""
        link, at, above = self._find(squad.handle) + 1, i64(_NO_ROOM), squad.units[0]
        for place in range(i64(len(squad.units))):
            unit = squad.units[place]
            if place == 0 or unit.number != above.number or unit.damage != above.damage:
                at = self._open(-1, handles.seat_of(squad.handle), terms.BATTLEFIELD, unit)
                if at != _NO_ROOM:
                    put(self.buffer, at, RowField.DAMAGE, unit.damage)
                    put(self.buffer, at, RowField.PLACE, place + 1)
                    put(self.buffer, at, RowField.LINK, link)
                    put(self.buffer, at, RowField.PIECE, _UNIT)
            self._count(at)
            above = unit
