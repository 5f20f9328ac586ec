"""The object rows of an observation."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from hydra_env.cards import terms
from hydra_env.core.layout import ROW_WIDTH
from hydra_env.core.writer import INT16_MAX, get, put, put_unsigned
from hydra_env.engine.state import decisions
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.interchangeable import are_interchangeable, relevant_status
from hydra_env.engine.state.knowledge import knows
from hydra_env.engine.state.objects import EMPTY, GameObject, Permanent, Spell, index_of
from hydra_env.engine.state.players import Player
from hydra_env.engine.state.selection import has_uncounted_stats, stats_of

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

_NO_PLACES: Final[list[int]] = []


@final
@mypyc_attr(free_list_len=1)
class Rows:
    """The object rows, most relevant first. Indistinguishable objects share one."""

    def __init__(self, state: State, seat: i64, buffer: bytearray, start: i64) -> None:
        self.state = state
        self.seat = seat
        self.buffer = buffer
        self.start = start
        self.is_asked = state.question != 0 and state.asked == seat
        self.picked = state.tasks[-1].chosen_so_far() if self.is_asked else EMPTY
        self.most = state.rules.rows
        self.things = state.rules.no_rows.copy()  # what each row stands for
        self.count: i64 = 0
        self.omitted: i64 = 0
        self.met: i64 = 0  # a bit for each `_bit_of` a thing that has a row
        self.has_links = False

    def fill(self) -> None:
        """Write them all."""
        state, seat = self.state, self.seat
        if self.is_asked:
            self._add_decision()
        for_decision = self.count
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
        if self.has_links:
            self._add_links()
        for row in range(for_decision):
            if not get(self.buffer, self._start_of(row), _COUNT):  # found in a search, in no zone
                put(self.buffer, self._start_of(row), _COUNT, 1)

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
        if self.met & _bit_of(thing):
            row = self.count
            while row:
                row -= 1
                other = self.things[row]
                if other.number == thing.number and (other is thing or self._share(other, thing)):
                    return row
        return -1

    def _share(self, other: GameObject, thing: GameObject) -> bool:
        is_queued = thing.zone == terms.HAND and thing.owner == self.state.rules.automaton_seat
        if thing.zone == terms.LIBRARY or is_queued:
            return False  # their places differ
        if self.picked and (index_of(self.picked, thing) >= 0 or index_of(self.picked, other) >= 0):
            return False
        return are_interchangeable(self.state, other, thing)

    def _add(self, thing: GameObject, place: i64, library: i64 = 0) -> None:
        row = self._find(thing)
        if row < 0 and self.count == self.most:
            self.omitted += 1
            return
        buffer = self.buffer
        count: i64 = 0
        if row < 0:
            start = self._open(thing)
        else:
            start = self._start_of(row)
            count = get(buffer, start, _COUNT)
        if count == 0:
            put(buffer, start, _PLACE, place)
            if library:
                put(buffer, start, _VALUE, library)
        put(buffer, start, _COUNT, count + 1)
        if thing.zone == terms.HAND and thing.owner == self.seat:
            if thing.seen & self.state.players[self.seat].opponents:
                self._mark(start, _KNOWN)

    def _begin(self, thing: GameObject) -> i64:
        self.things[self.count] = thing
        self.count += 1
        return self._start_of(self.count - 1)

    def _open(self, thing: GameObject) -> i64:
        """Begin a row with a count of 0, and return where it starts."""
        buffer, at = self.buffer, self._begin(thing)
        self.met |= _bit_of(thing)
        put_unsigned(buffer, at, _CARD, thing.number)
        put(buffer, at, _ZONE, thing.zone)
        if thing.controller >= 0:
            put(buffer, at, _SEAT, self.state.places(self.seat, thing.controller))
        put_unsigned(buffer, at, _TYPES, thing.types)
        put(buffer, at, _COLOURS, thing.colours)
        power, toughness = thing.power, thing.toughness
        if has_uncounted_stats(thing):
            power, toughness = stats_of(self.state, thing, self.seat)
        put(buffer, at, _POWER, power)
        put(buffer, at, _TOUGHNESS, toughness)
        if thing.keywords:
            for word in range(i64(3)):
                put_unsigned(
                    buffer, at, _KEYWORDS + word, (thing.keywords >> (15 * word)) & INT16_MAX
                )
            put(buffer, at, _MORE_KEYWORDS, thing.keywords >> 45)
        if isinstance(thing, Permanent):
            self._describe_permanent(thing, at)
        elif isinstance(thing, Spell):
            self.has_links = True
            put(buffer, at, _STATUS, thing.status)
            put(buffer, at, _VALUE, thing.x or thing.that_much)
            is_modal = thing.source is None or len(thing.ability.modes) > 1
            put(buffer, at, _MODE, min(thing.mode if is_modal else thing.index, 14) + 1)
        elif thing.exiled_by:
            self.has_links = True
        return at

    def _describe_permanent(self, permanent: Permanent, at: i64) -> None:
        buffer = self.buffer
        put(buffer, at, _STATUS, relevant_status(permanent))
        if permanent.host is not None or permanent.combat_target is not None:
            self.has_links = True
        if permanent.damage | permanent.assigned | permanent.shield | permanent.regeneration:
            put(buffer, at, _DAMAGE, permanent.damage + permanent.assigned)
            put(buffer, at, _SHIELD, permanent.shield)
            put(buffer, at, _REGENERATION, permanent.regeneration)
        if permanent.plus | permanent.minus | permanent.charge:
            put(buffer, at, _COUNTERS, permanent.plus - permanent.minus)
            put(buffer, at, _VALUE, permanent.charge)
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
        if player.automaton_seat:  # its cards are revealed, and are cast in order
            for place in range(i64(len(player.hand))):
                self._add(player.hand[place], place + 1)
            return
        known = EMPTY
        backs: i64 = 0
        for card in player.hand:
            if knows(self.seat, card):
                at: i64 = len(known)
                while at > 0 and known[at - 1].number > card.number:
                    at -= 1
                known = [*known[:at], card, *known[at:]]
            else:
                backs |= 1 << card.info.back
        for card in known:
            self._add(card, 0)
        first = self.count
        back: i64 = 0
        while backs >> back:
            if (backs >> back) & 1 and self.count < self.most:
                self._open_unknown(player, back)
            back += 1
        for card in player.hand:
            if not knows(self.seat, card):
                row = first + _bits_in(backs & ((1 << card.info.back) - 1))
                if row < self.most:
                    start = self._start_of(row)
                    put(self.buffer, start, _COUNT, get(self.buffer, start, _COUNT) + 1)
                else:
                    self.omitted += 1

    def _open_unknown(self, player: Player, back: i64) -> None:
        buffer, at = self.buffer, self._begin(player.avatar)  # a stand-in that nothing finds
        put(buffer, at, _ZONE, terms.HAND)
        put(buffer, at, _SEAT, self.state.places(self.seat, player.seat))
        put(buffer, at, _TYPES, terms.LAND * (back >> 3))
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
                number = library.index + 1 if state.rules.deck.shared else i64(0)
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
        for row in range(self.count):
            thing, at = self.things[row], self._start_of(row)
            if isinstance(thing, Permanent):
                put(buffer, at, _LINK, self.link(thing.host or thing.combat_target))
            elif isinstance(thing, Spell):
                aimed = thing.targets
                put(buffer, at, _LINK, self.link(aimed[0] if aimed else thing.that))
                second = aimed[1] if len(aimed) > 1 else thing.source
                if second is not None and second.zone != terms.HAND:  # which it has left
                    put(buffer, at, _LINK + 1, self.link(second))
            elif thing.exiled_by:
                put(buffer, at, _LINK, self._link_to_id(abs(thing.exiled_by)))

    def _link_to_id(self, identity: i64) -> i64:
        for thing in self.things:
            if thing.id == identity:
                return self.link(thing)
        return 0


def _bit_of(thing: GameObject) -> i64:
    """The same for things that may share a row, and seldom for others."""
    one: i64 = 1
    return one << (((thing.number + 1024 * thing.zone) * 40_503 & 0xFFFF) * 62 >> 16)


def _bits_in(mask: i64) -> i64:
    """How many of sixteen bits are set."""
    mask -= (mask >> 1) & 0x5555
    mask = (mask & 0x3333) + ((mask >> 2) & 0x3333)
    return (((mask + (mask >> 4)) & 0x0F0F) * 0x0101 >> 8) & 31
