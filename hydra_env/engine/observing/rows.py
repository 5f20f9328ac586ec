"""The object rows of an observation."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from hydra_env.cards import terms
from hydra_env.cards.model import Counter
from hydra_env.cards.vocabulary.mechanics.designations import LEVELS
from hydra_env.core.layout import ROW_WIDTH, RowField, RowMark
from hydra_env.core.writer import INT16_MAX, get, put, put_unsigned
from hydra_env.engine.state import decisions
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.interchangeable import are_interchangeable, relevant_status
from hydra_env.engine.state.knowledge import knows
from hydra_env.engine.state.memory import NO_MEMORY
from hydra_env.engine.state.objects import EMPTY, GameObject, Permanent, Play, Spell, index_of
from hydra_env.engine.state.players import Player
from hydra_env.engine.state.relations import current, with_identity
from hydra_env.engine.state.selection import has_uncounted_stats, stats_of

_FACE_DOWN_BIT: Final = 1 << 14  # of the last keywords
_LAST_KEYWORDS: Final = _FACE_DOWN_BIT - 1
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
        self.capacity = state.rules.rows
        self.objects = state.rules.no_rows.copy()  # what each row stands for
        self.count: i64 = 0
        self.omitted: i64 = 0
        # An object can share only a row of the decision, or of the group that is being added.
        self.for_decision: i64 = 0
        self.group_start: i64 = 0
        # Bloom filters of the objects in the decision's rows, and in those and the group's.
        self.decision_bloom: i64 = 0
        self.bloom: i64 = 0
        self.has_links = False

    def fill(self) -> None:
        """Write all the rows."""
        state, seat = self.state, self.seat
        if self.is_asked:
            self._add_decision()
        self.for_decision = self.count
        self.decision_bloom = self.bloom
        self._begin_group()
        place: i64 = 1
        for spell in reversed(state.stack):
            self._add(spell, place)
            place += 1
        for spell in state.waiting:
            self._add(spell, 0)
        for spell in state.delayed:
            self._add(spell, 1)
        self._add_own_hand(state.players[seat])
        for lands in range(i64(2)):
            for places in range(state.seats):
                self._begin_group()
                for permanent in state.players[state.after(seat, places)].battlefield:
                    if permanent.types & terms.LAND == lands:
                        self._add(permanent, 0)
        for places in range(1, state.seats):
            self._add_hand(state.players[state.after(seat, places)])
        self._add_libraries()
        self._add_public_zones()
        if self.has_links:
            self._add_links()
        for row in range(self.for_decision):  # a card found in a search is in no zone
            start = self._start_of(row)
            if not get(self.buffer, start, RowField.COUNT):
                put(self.buffer, start, RowField.COUNT, 1)

    def _add_decision(self) -> None:
        state = self.state
        first = state.page * state.rules.page_size
        for at in range(first, first + decisions.rows_on_page(state)):
            self._mark(self._open_row(state.candidates[at]), RowMark.ON_OFFER)
        source = state.source
        if source is not None and not source.gone and self._find(source) < 0:
            self._open_row(source)
        room = state.rules.rows // 4
        for at in range(min(i64(len(self.picked)), room)):
            obj = self.picked[at]
            if obj.zone != terms.SEATS:
                row = self._find(obj)
                start = self._open_row(obj) if row < 0 else self._start_of(row)
                self._mark(start, RowMark.PICKED)

    def _begin_group(self) -> None:
        self.group_start = self.count
        self.bloom = self.decision_bloom

    def _start_of(self, row: i64) -> i64:
        return self.start + 2 * ROW_WIDTH * row

    def _mark(self, start: i64, mark: i64) -> None:
        self.buffer[start + 2 * RowField.MARKS] |= mark

    def _find(self, obj: GameObject) -> i64:
        """The row of the decision or of this group that stands for an object, or -1."""
        if not self.bloom & _bloom_bit(obj):
            return -1
        row = self._search(obj, self.group_start, self.count)
        return row if row >= 0 else self._search(obj, 0, self.for_decision)

    def _search(self, obj: GameObject, first: i64, end: i64) -> i64:
        """The last of some rows that stands for an object, or -1."""
        row, number = end, obj.number
        while row > first:
            row -= 1
            if self.objects[row].number == number:
                other = self.objects[row]
                if other is obj or self._can_share_row(other, obj):
                    return row
        return -1

    def _can_share_row(self, other: GameObject, obj: GameObject) -> bool:
        is_queued = obj.zone == terms.HAND and not self.state.players[obj.owner].has_hand
        if obj.zone == terms.LIBRARY or is_queued:
            return False  # each has its own position
        if self.picked and (index_of(self.picked, obj) >= 0 or index_of(self.picked, other) >= 0):
            return False
        return are_interchangeable(self.state, other, obj)

    def _add(self, obj: GameObject, place: i64, library: i64 = 0) -> i64:
        """Count an object in its row. Returns where that starts, or -1 if there is no room."""
        buffer, row = self.buffer, self._find(obj)
        count: i64 = 0
        if row >= 0:
            start = self._start_of(row)
            count = get(buffer, start, RowField.COUNT)
        elif self.count < self.capacity:
            start = self._open_row(obj)
        else:
            self.omitted += 1
            return -1
        if place and not count:
            put(buffer, start, RowField.PLACE, place)
            if library:
                put(buffer, start, RowField.VALUE, library)
        put(buffer, start, RowField.COUNT, count + 1)
        return start

    def _add_own_hand(self, player: Player) -> None:
        self._begin_group()
        for card in player.hand:
            start = self._add(card, 0)
            if card.seen & player.opponents and start >= 0:
                self._mark(start, RowMark.KNOWN)

    def _append(self, obj: GameObject) -> i64:
        self.objects[self.count] = obj
        self.count += 1
        return self._start_of(self.count - 1)

    def _open_row(self, obj: GameObject) -> i64:
        """Begin a row with a count of 0, and return where it starts."""
        buffer, at = self.buffer, self._append(obj)
        self.bloom |= _bloom_bit(obj)
        if obj.zone == terms.EXILE and not knows(self.seat, obj):
            self._describe_back(obj, at)
            return at
        put_unsigned(buffer, at, RowField.CARD, obj.number)
        put(buffer, at, RowField.ZONE, obj.zone)
        if obj.controller >= 0:
            put(buffer, at, RowField.SEAT, self.state.places(self.seat, obj.controller))
        put_unsigned(buffer, at, RowField.TYPES, obj.types & INT16_MAX)
        put(buffer, at, RowField.COLOURS, obj.colours)
        power, toughness = obj.power, obj.toughness
        if has_uncounted_stats(obj):
            power, toughness = stats_of(self.state, obj, self.seat)
        put(buffer, at, RowField.POWER, power)
        put(buffer, at, RowField.TOUGHNESS, toughness)
        if obj.keywords:
            put_unsigned(buffer, at, RowField.KEYWORDS_0, obj.keywords & INT16_MAX)
            put_unsigned(buffer, at, RowField.KEYWORDS_1, (obj.keywords >> 15) & INT16_MAX)
            put_unsigned(buffer, at, RowField.KEYWORDS_2, (obj.keywords >> 30) & INT16_MAX)
            put(buffer, at, RowField.KEYWORDS_3, (obj.keywords >> 45) & _LAST_KEYWORDS)
        if isinstance(obj, Permanent):
            self._describe_permanent(obj, at)
        elif isinstance(obj, Spell):
            self.has_links = True
            put(buffer, at, RowField.STATUS, obj.status & INT16_MAX)
            put(buffer, at, RowField.VALUE, obj.x or obj.that_much)
            is_modal = obj.source is None or len(obj.ability.modes) > 1
            put(buffer, at, RowField.MODE, min(obj.mode if is_modal else obj.index, 14) + 1)
        elif isinstance(obj, Play):
            put(buffer, at, RowField.MODE, min(obj.way_index, 14) + 1)
            put(buffer, at, RowField.VALUE, obj.price.value)
        elif obj.exiled_by:
            self.has_links = True
        if obj.memory is not NO_MEMORY or obj.status & terms.FACE_DOWN:
            self._describe_memory(obj, at)
        return at

    def _describe_back(self, card: GameObject, at: i64) -> None:
        """A face-down card in exile."""
        put(self.buffer, at, RowField.ZONE, card.zone)
        put(self.buffer, at, RowField.SEAT, self.state.places(self.seat, card.owner))
        put(self.buffer, at, RowField.COLOURS, (1 << (card.info.back & 7)) >> 1)
        self.has_links = self.has_links or card.exiled_by != 0
        if card.memory is not NO_MEMORY:
            self._describe_memory(card, at)

    def _describe_memory(self, obj: GameObject, at: i64) -> None:
        """Named counters and choices, and for a face-down object the card, if the seat knows it."""
        buffer, memory = self.buffer, obj.memory
        if obj.status & terms.FACE_DOWN:
            put(
                buffer,
                at,
                RowField.KEYWORDS_3,
                (obj.keywords >> 45) & _LAST_KEYWORDS | _FACE_DOWN_BIT,
            )
            if knows(self.seat, obj):
                put_unsigned(buffer, at, RowField.CARD, obj.printed.number)
        if isinstance(obj, Spell) and obj.source is None:
            put(buffer, at, RowField.COUNTERS, _way_of(obj))
        if isinstance(obj, (Spell, Play)):
            return
        stun = memory.count(Counter.STUN)
        self._mark(at, RowMark.STUN * min(stun, 3))
        value: i64 = sum(memory.counters.values()) - stun
        if obj.types == terms.EMBLEM:
            value += self.state.players[obj.controller].memory.note(LEVELS.get(obj.card.name, ""))
        put(buffer, at, RowField.VALUE, value)
        colour = memory.note("colour") or memory.note("land type")
        marks = len([name for name in memory.notes if "#" not in name and not name.startswith("_")])
        put(
            buffer,
            at,
            RowField.MODE,
            int(colour).bit_length() or (min(marks, 10) + 5 if marks else 0),
        )
        if isinstance(obj, Permanent):
            named = memory.note("creature type") or memory.note("name") or memory.note("number")
            put(buffer, at, RowField.PLACE, named or memory.note("shield") or memory.note("room"))
            self.has_links = True

    def _describe_permanent(self, permanent: Permanent, at: i64) -> None:
        buffer = self.buffer
        put(buffer, at, RowField.STATUS, relevant_status(permanent) & INT16_MAX)
        if permanent.host is not None or permanent.combat_target is not None:
            self.has_links = True
        if permanent.damage | permanent.assigned | permanent.shield | permanent.regeneration:
            put(buffer, at, RowField.DAMAGE, permanent.damage + permanent.assigned)
            put(buffer, at, RowField.SHIELD, permanent.shield)
            put(buffer, at, RowField.REGENERATION, permanent.regeneration)
        if permanent.plus | permanent.minus:
            put(buffer, at, RowField.COUNTERS, permanent.plus - permanent.minus)
        if permanent.owner != permanent.controller:
            self._mark(at, RowMark.STOLEN)
        if permanent.effects:
            self._mark(at, RowMark.CHANGED)

    def _add_hand(self, player: Player) -> None:
        """Another player's hand: the known cards by number, then the others by their backs."""
        if player.out:
            return
        self._begin_group()
        if not player.has_hand:  # its cards are revealed, and are cast in order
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
            if (backs >> back) & 1 and self.count < self.capacity:
                self._open_unknown_row(player, back)
            back += 1
        for card in player.hand:
            if not knows(self.seat, card):
                row = first + _popcount(backs & ((1 << card.info.back) - 1))
                if row < self.capacity:
                    start = self._start_of(row)
                    count = get(self.buffer, start, RowField.COUNT)
                    put(self.buffer, start, RowField.COUNT, count + 1)
                else:
                    self.omitted += 1

    def _open_unknown_row(self, player: Player, back: i64) -> None:
        buffer, at = self.buffer, self._append(player.avatar)  # a placeholder: no card matches it
        put(buffer, at, RowField.ZONE, terms.HAND)
        put(buffer, at, RowField.SEAT, self.state.places(self.seat, player.seat))
        put(buffer, at, RowField.TYPES, terms.LAND * (back >> 3))
        put(buffer, at, RowField.COLOURS, (1 << (back & 7)) >> 1)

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
            self._begin_group()
            for key in found:
                library, place = state.libraries[key & 15], key >> 4
                number = library.index + 1 if state.rules.deck.shared else i64(0)
                self._add(library.cards[-place], place, number)

    def _add_public_zones(self) -> None:
        """Exile and ante, then the graveyards from the top down: old cards are left out first."""
        state = self.state
        self._begin_group()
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

    def link(self, obj: GameObject | None) -> i64:
        """The value of a link field that points at an object's row or at a seat."""
        if obj is None or obj.gone:
            return 0
        if obj.zone == terms.SEATS:
            return -1 - self.state.places(self.seat, obj.owner)
        if obj.zone == terms.GRAVEYARD or obj.zone == terms.EXILE:
            obj = current(self.state, obj)
        return self._search(obj, 0, self.count) + 1

    def _add_links(self) -> None:
        buffer = self.buffer
        for row in range(self.count):
            obj, at = self.objects[row], self._start_of(row)
            if isinstance(obj, Permanent):
                put(buffer, at, RowField.LINK, self.link(obj.host or obj.combat_target))
                if obj.memory is not NO_MEMORY:
                    put(buffer, at, RowField.LINK_2, self.link(self._first_remembered(obj)))
            elif isinstance(obj, Spell):
                targets = obj.targets
                put(buffer, at, RowField.LINK, self.link(targets[0] if targets else obj.that))
                second = targets[1] if len(targets) > 1 else obj.source
                if second is not None and second.zone != terms.HAND:  # the source has left the hand
                    put(buffer, at, RowField.LINK_2, self.link(second))
            elif obj.exiled_by:
                put(buffer, at, RowField.LINK, self._link_to_id(abs(obj.exiled_by)))

    def _first_remembered(self, permanent: Permanent) -> GameObject | None:
        for name in permanent.memory.notes:
            if "#" in name and not name.startswith("source#"):
                thing = with_identity(self.state, int(name.partition("#")[2]))
                if thing is not None and thing.zone != terms.HAND:
                    return thing
        return None

    def _link_to_id(self, identity: i64) -> i64:
        for obj in self.objects:
            if obj.id == identity:
                return self.link(obj)
        return 0


def _way_of(spell: Spell) -> i64:
    """Which of its other ways a spell was cast in + 1, if anything depends on that."""
    for at, way in enumerate(spell.card.ways):
        if spell.memory.note(way.name):
            return at + 1
    return 0


def _bloom_bit(obj: GameObject) -> i64:
    """A hash as one bit: the same for objects that may share a row, and seldom for others."""
    one: i64 = 1
    return one << (((obj.number + 1024 * obj.zone) * 40_503 & 0xFFFF) * 62 >> 16)


def _popcount(mask: i64) -> i64:
    """The number of set bits in a 16-bit mask."""
    mask -= (mask >> 1) & 0x5555
    mask = (mask & 0x3333) + ((mask >> 2) & 0x3333)
    return (((mask + (mask >> 4)) & 0x0F0F) * 0x0101 >> 8) & 31
