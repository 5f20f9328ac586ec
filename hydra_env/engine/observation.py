"""Writing what a seat may know into the layout of `core.layout`."""

from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import mana, terms
from hydra_env.core import layout
from hydra_env.core.layout import (
    LIBRARY_COUNT,
    LIBRARY_WIDTH,
    ROW_WIDTH,
    RULES_WIDTH,
    SEAT_WIDTH,
    SEATS_START,
)
from hydra_env.core.sheet import WORD, Sheet, get, put
from hydra_env.engine import costs, decisions, taxes
from hydra_env.engine.knowledge import knows
from hydra_env.engine.likeness import alike, telling_status
from hydra_env.engine.objects import NONE, GameObject, Permanent, Spell, index_of
from hydra_env.engine.payment import Supply
from hydra_env.engine.players import Player
from hydra_env.engine.state import State

# The fields of a row, in the layout's order.
_CARD: Final = 0
_ZONE: Final = 1
_SEAT: Final = 2
_COUNT: Final = 3
_MARKS: Final = 4
_TYPES: Final = 5
_COLOURS: Final = 6
_POWER: Final = 7
_TOUGHNESS: Final = 8
_KEYWORDS: Final = 9
_STATUS: Final = 12
_DAMAGE: Final = 13
_COUNTERS: Final = 14
_VALUE: Final = 15
_SHIELD: Final = 16
_REGENERATION: Final = 17
_PLACE: Final = 18
_MODE: Final = 19
_LINK: Final = 20
_MORE_KEYWORDS: Final = 23

_ON_OFFER: Final = 1
_PICKED: Final = 2
_KNOWN: Final = 4
_BORROWED: Final = 8
_ALTERED: Final = 16
_STUN: Final = 32  # times the counters

_FOR_CHALLENGE: Final = layout.at("decision", "for_challenge")
_SUBGAME: Final = layout.at("decision", "subgame")
_OUTER_LIFE: Final = layout.at("seats", "outer_life")
_ATTACKERS: Final = layout.at("seats", "attackers")
_NO_PLACES: Final[list[int]] = []
_BUCKETS: Final = 256  # and there are fewer rows than this, so a byte holds a row + 1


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
            if library.cards:
                at = libraries + 2 * LIBRARY_WIDTH * library.index
                top = library.cards[-1]
                put(buffer, at, 0, len(library.cards))
                put(buffer, at, 1, top.face.back & 7)
                put(buffer, at, 2, top.number if knows(seat, top) else 0)
    rows = _Rows(state, seat, buffer, first_row)
    rows.fill()
    _write_decision(state, rows, buffer, decision)
    sheet = Sheet(buffer, start, seat, state.seats)
    for add_on in state.add_ons:
        add_on.observe(state, sheet)
    if rows.is_asked:
        state.tasks[-1].observe(state, sheet)


def _write_seat(state: State, seat: i64, player: Player, buffer: bytearray, at: i64) -> None:
    status: i64 = 0 if player.out else 1
    status |= ((state.players[seat].opponents >> player.seat) & 1) << 1
    status |= 4 if state.is_active(player.seat) else 0
    status |= (8 if player.land_lock else 0) | (16 if player.damage_taken else 0)
    status |= (32 if player.invulnerable else 0) | (64 if player.automatic else 0)
    status |= (128 if player.muted else 0) | (256 if taxes.search_tax(state, player) else 0)
    status |= ((state.players[seat].prey >> player.seat) & 1) << 9
    status |= ((state.players[seat].reach >> player.seat) & 1) << 10
    library: i64 = 0
    for each in state.rules.deck.libraries_of(state, player.seat):
        library += len(each.cards)
    supply = Supply(state, player)
    put(buffer, at, 0, status)
    put(buffer, at, 1, player.life)
    put(buffer, at, 2, len(player.hand))
    put(buffer, at, 3, library)
    put(buffer, at, 4, len(player.graveyard))
    put(buffer, at, 5, costs.land_drops(state, player))
    put(buffer, at, 6, player.shield)
    if state.extra_turns:
        put(buffer, at, 7, state.extra_turns.count(player.seat))
    if not player.automatic:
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


def _write_decision(state: State, rows: "_Rows", buffer: bytearray, at: i64) -> None:
    put(buffer, at, 0, len(rows.things))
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
        put(buffer, at, 9, 0 if source is None else source.number)
        put(buffer, at, 10, state.amount)
        put(buffer, at, 11, state.detail)
        put(buffer, at, 12, state.page)
        put(buffer, at, _FOR_CHALLENGE, 0 if state.behalf == state.asked else 1)


@final
class _Rows:
    """The object rows, most relevant first. Indistinguishable objects share one."""

    def __init__(self, state: State, seat: i64, buffer: bytearray, start: i64) -> None:
        self.state = state
        self.seat = seat
        self.buffer = buffer
        self.start = start
        self.is_asked = state.question != 0 and state.asked == seat
        self.picked = state.tasks[-1].picks() if self.is_asked else NONE
        self.things: list[GameObject] = []
        self.omitted: i64 = 0
        # A hash table by card number: each bucket's newest row, then each row's predecessor.
        self.chains = bytearray(2 * _BUCKETS)

    def fill(self) -> None:
        """Write them all."""
        state, seat = self.state, self.seat
        if self.is_asked:
            self._add_decision()
        place: i64 = 1
        for spell in reversed(state.stack):
            self._add(spell, place)
            place += 1
        for spell in state.waiting:
            self._add(spell, 0)
        for spell in state.delayed:
            self._add(spell, 1)
        for card in state.players[seat].hand:
            self._add(card, 0)
        for lands in range(i64(2)):
            for places in range(state.seats):
                for permanent in state.players[state.after(seat, places)].battlefield:
                    if permanent.types & terms.LAND == lands:
                        self._add(permanent, 0)
        for places in range(1, state.seats):
            self._add_hand(state.players[state.after(seat, places)])
        self._add_libraries()
        self._add_spent()
        self._add_links()

    def _add_decision(self) -> None:
        state = self.state
        first = state.page * state.rules.page_size
        for at in range(first, first + decisions.rows_on_page(state)):
            self._mark(self._open(state.candidates[at]), _ON_OFFER)
        source = state.source
        if source is not None and not source.gone and self._find(source) < 0:
            self._open(source)
        room = state.rules.rows // 4
        for at in range(min(i64(len(self.picked)), room)):
            thing = self.picked[at]
            if thing.zone != terms.SEATS:
                row = self._find(thing)
                start = self._open(thing) if row < 0 else self._start_of(row)
                self._mark(start, _PICKED)

    def _start_of(self, row: i64) -> i64:
        return self.start + 2 * ROW_WIDTH * row

    def _mark(self, start: i64, mark: i64) -> None:
        self.buffer[start + 2 * _MARKS] |= mark

    def _find(self, thing: GameObject) -> i64:
        """The row that stands for an object, or -1."""
        row = i64(self.chains[thing.number & (_BUCKETS - 1)]) - 1
        while row >= 0:
            other = self.things[row]
            if other is thing or self._share(other, thing):
                break
            row = i64(self.chains[_BUCKETS + row]) - 1
        return row

    def _share(self, other: GameObject, thing: GameObject) -> bool:
        is_queued = thing.zone == terms.HAND and thing.owner == self.state.rules.automatic
        if thing.zone == terms.LIBRARY or is_queued:
            return False  # their places differ
        if self.picked and (index_of(self.picked, thing) >= 0 or index_of(self.picked, other) >= 0):
            return False
        return alike(self.state, other, thing)

    def _add(self, thing: GameObject, place: i64, library: i64 = 0) -> None:
        row = self._find(thing)
        if row < 0 and len(self.things) == self.state.rules.rows:
            self.omitted += 1
            return
        buffer = self.buffer
        start = self._open(thing) if row < 0 else self._start_of(row)
        count = get(buffer, start, _COUNT)
        if count == 0:
            put(buffer, start, _PLACE, place)
            put(buffer, start, _VALUE, library)
        put(buffer, start, _COUNT, count + 1)
        if thing.zone == terms.HAND and thing.owner == self.seat:
            if thing.seen & self.state.players[self.seat].opponents:
                self._mark(start, _KNOWN)

    def _open(self, thing: GameObject) -> i64:
        """Begin a row with a count of 0, and return where it starts."""
        row: i64 = len(self.things)
        bucket = thing.number & (_BUCKETS - 1)
        self.things.append(thing)
        self.chains[_BUCKETS + row] = self.chains[bucket]
        self.chains[bucket] = row + 1
        buffer, at = self.buffer, self._start_of(row)
        put(buffer, at, _CARD, thing.number)
        put(buffer, at, _ZONE, thing.zone)
        if thing.controller >= 0:
            put(buffer, at, _SEAT, self.state.places(self.seat, thing.controller))
        put(buffer, at, _TYPES, thing.types)
        put(buffer, at, _COLOURS, thing.colours)
        put(buffer, at, _POWER, thing.power)
        put(buffer, at, _TOUGHNESS, thing.toughness)
        if thing.keywords:
            for word in range(i64(3)):
                put(buffer, at, _KEYWORDS + word, (thing.keywords >> (15 * word)) & WORD)
            put(buffer, at, _MORE_KEYWORDS, thing.keywords >> 45)
        if isinstance(thing, Permanent):
            self._describe_permanent(thing, at)
        elif isinstance(thing, Spell):
            put(buffer, at, _STATUS, thing.status)
            put(buffer, at, _VALUE, thing.x or thing.that_much)
            is_modal = thing.source is None or len(thing.ability.modes) > 1
            put(buffer, at, _MODE, min(thing.mode if is_modal else thing.index, 14) + 1)
        return at

    def _describe_permanent(self, permanent: Permanent, at: i64) -> None:
        buffer = self.buffer
        put(buffer, at, _STATUS, telling_status(permanent))
        put(buffer, at, _DAMAGE, permanent.damage + permanent.assigned)
        put(buffer, at, _COUNTERS, permanent.plus - permanent.minus)
        put(buffer, at, _VALUE, permanent.charge)
        put(buffer, at, _SHIELD, permanent.shield)
        put(buffer, at, _REGENERATION, permanent.regeneration)
        if permanent.owner != permanent.controller:
            self._mark(at, _BORROWED)
        if permanent.effects:
            self._mark(at, _ALTERED)
        if permanent.stun:
            self._mark(at, _STUN * min(permanent.stun, 3))

    def _add_hand(self, player: Player) -> None:
        """Another's hand: the known cards by number, then the others by their backs."""
        if player.out:
            return
        if player.automatic:  # its cards are revealed, and are cast in order
            for place in range(i64(len(player.hand))):
                self._add(player.hand[place], place + 1)
            return
        known = NONE
        backs: i64 = 0
        for card in player.hand:
            if knows(self.seat, card):
                at: i64 = len(known)
                while at > 0 and known[at - 1].number > card.number:
                    at -= 1
                known = [*known[:at], card, *known[at:]]
            else:
                backs |= 1 << card.face.back
        for card in known:
            self._add(card, 0)
        back: i64 = 0
        while backs >> back:
            if (backs >> back) & 1:
                self._add_unknown(player, back)
            back += 1

    def _add_unknown(self, player: Player, back: i64) -> None:
        count: i64 = 0
        for card in player.hand:
            if card.face.back == back and not knows(self.seat, card):
                count += 1
        if len(self.things) == self.state.rules.rows:
            self.omitted += count
            return
        buffer, at = self.buffer, self._start_of(len(self.things))
        self.things.append(player.avatar)  # a stand-in that nothing finds
        put(buffer, at, _ZONE, terms.HAND)
        put(buffer, at, _SEAT, self.state.places(self.seat, player.seat))
        put(buffer, at, _COUNT, count)
        put(buffer, at, _TYPES, terms.LAND if back & 8 else 0)
        put(buffer, at, _COLOURS, (1 << (back & 7)) >> 1)

    def _add_libraries(self) -> None:
        """The known cards from the top down, so that the deepest are left out first."""
        state = self.state
        found = _NO_PLACES
        for library in state.libraries:
            if library.known & 1 << self.seat:
                place: i64 = 1
                for card in reversed(library.cards):
                    if knows(self.seat, card):
                        found = found or []
                        found.append(place << 4 | library.index)
                    place += 1
        if found:
            found.sort()
            for key in found:
                library, place = state.libraries[key & 15], key >> 4
                number = library.index + 1 if state.rules.deck.shared else 0
                self._add(library.cards[-place], place, number)

    def _add_spent(self) -> None:
        """Exile and ante, then the graveyards from the top down: old cards are left out first."""
        state = self.state
        deepest: i64 = 0
        for places in range(state.seats):
            player = state.players[state.after(self.seat, places)]
            if not player.out:
                deepest = max(deepest, len(player.graveyard))
                for card in player.exile + player.ante if player.ante else player.exile:
                    self._add(card, 0)
        for place in range(1, deepest + 1):
            for places in range(state.seats):
                player = state.players[state.after(self.seat, places)]
                if place <= len(player.graveyard) and not player.out:
                    self._add(player.graveyard[len(player.graveyard) - place], place)

    def link(self, thing: GameObject | None) -> i64:
        """A reference to an object's row or to a seat."""
        if thing is None or thing.gone:
            return 0
        if thing.zone == terms.SEATS:
            return -1 - self.state.places(self.seat, thing.owner)
        return self._find(thing) + 1

    def _add_links(self) -> None:
        buffer = self.buffer
        at = self.start
        for thing in self.things:
            if isinstance(thing, Permanent):
                put(buffer, at, _LINK, self.link(thing.host or thing.foe))
            elif isinstance(thing, Spell):
                aimed = thing.targets
                put(buffer, at, _LINK, self.link(aimed[0] if aimed else thing.that))
                second = aimed[1] if len(aimed) > 1 else thing.source
                if second is not None and second.zone != terms.HAND:  # which it has left
                    put(buffer, at, _LINK + 1, self.link(second))
            elif thing.exiled_by:
                put(buffer, at, _LINK, self._link_to_id(abs(thing.exiled_by)))
            if get(buffer, at, _COUNT) == 0:  # found in a search, so in no zone that has rows
                put(buffer, at, _COUNT, 1)
            at += 2 * ROW_WIDTH

    def _link_to_id(self, identity: i64) -> i64:
        for thing in self.things:
            if thing.id == identity:
                return self.link(thing)
        return 0
