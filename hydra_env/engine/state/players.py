"""A player's zones and totals, and the libraries."""

from __future__ import annotations

from typing import Any, final

from mypy_extensions import i64

from hydra_env.core.pickling import reduce_by_state
from hydra_env.core.writer import put_unsigned
from hydra_env.engine.state.memory import NO_MEMORY
from hydra_env.engine.state.objects import EMPTY, EVERYONE, GameObject, Permanent


@final
class Library:
    """A library, top card last. Clones share the list until one of them calls `mutable_cards`."""

    def __init__(self, index: i64, cards: list[GameObject], shuffles: i64 = 0) -> None:
        self.index = index
        self.known: i64 = 0  # the seats that may know one of its cards
        # A summary, since the list and its top card are seldom in the processor's cache.
        self._is_noted = False
        self.size: i64 = 0
        self.top_back: i64 = 0
        self.top_number: i64 = 0
        self.top_seen: i64 = 0
        self._numbers: bytearray | None = None
        self._is_shared = False
        self._cards = cards
        self.shuffles = shuffles  # with the index and the game's seed, this seeds the next one
        self.open_to: i64 = 0  # the seats that are searching it

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce_by_state(self, 0, [])

    @property
    def cards(self) -> list[GameObject]:
        """For reading only."""
        return self._cards

    def mutable_cards(self) -> list[GameObject]:
        """The cards, to be changed at once."""
        if self._is_shared:
            self._cards = self._cards.copy()
            self._is_shared = False
        self._is_noted = False
        self._numbers = None
        return self._cards

    def replace_cards(self, cards: list[GameObject]) -> None:
        """Take over a list that nothing else holds."""
        self._cards = cards
        self._is_shared = self._is_noted = False
        self._numbers = None

    def numbers(self) -> bytearray:
        """Its cards' numbers, as int16. For reading only: they are kept until it changes."""
        numbers = self._numbers
        if numbers is None:
            numbers = self._numbers = bytearray(2 * len(self._cards))
            for at in range(i64(len(self._cards))):
                put_unsigned(numbers, 0, at, self._cards[at].number)
        return numbers

    def refresh_summary(self) -> bool:
        """Bring `size` and the facts of the top card up to date. Says whether it has a card."""
        if not self._is_noted:
            self._is_noted = True
            self.size = len(self._cards)
            if self._cards:
                top = self._cards[-1]
                self.top_back = top.info.back
                self.top_number = top.number
                self.top_seen = top.seen
        return self.size > 0

    def copy(self) -> Library:
        """An independent copy."""
        clone = Library(self.index, self._cards, self.shuffles)
        self._is_shared = clone._is_shared = True
        clone.open_to = self.open_to
        clone.known = self.known
        clone._numbers = self._numbers
        return clone


@final
class Player:
    """One seat. Its graveyard is in order, top last."""

    def __init__(
        self,
        avatar: GameObject,
        life: i64,
        hand: list[GameObject],
        battlefield: list[Permanent],
        graveyard: list[GameObject],
    ) -> None:
        self.avatar = avatar  # the player as a target
        self.seat = avatar.owner
        self.life = life
        self.starting_life = life
        self.hand = hand
        self.battlefield = battlefield  # what it controls
        self.graveyard = graveyard
        self.exile = EMPTY  # replaced, not changed
        self.ante = EMPTY  # likewise
        # Masks of seats, which the table sets.
        self.opponents: i64 = 0
        self.attackable: i64 = 0  # whom it may attack
        self.in_range: i64 = 0  # its range of influence: whom its effects reach
        self.is_automaton = False  # nobody plays this seat
        self.has_hand = True  # or else `hand` only queues revealed cards, in order
        self.has_unlimited_mana = False  # it can pay any mana cost, and has no pool
        self.out = False
        self.must_lose = False  # it loses when state-based actions are next checked
        self.forbidden_colours: i64 = 0  # mana that it makes of these is colourless instead
        self.has_playable_graveyard = False  # its graveyard may hold something to cast or activate
        self.memory = NO_MEMORY
        self.pool: i64 = 0
        self.kept: i64 = 0  # the part of the pool that lasts through the next main phase
        self.cant_cast_until: i64 = 0  # no spells until each of these seats has begun a turn
        # The rest is for this turn.
        self.land_drops: i64 = 0
        self.land_lock = False
        self.shield: i64 = 0
        self.protection: i64 = 0  # from these colours
        self.invulnerable = False
        self.search_paid: i64 = 0  # the clock when it last paid to search
        self.damage_taken: i64 = 0
        self.attackers: i64 = 0
        self.actions: i64 = 0
        self.triggers: i64 = 0
        self.page_wraps: i64 = 0  # times that `more` has gone back to the first page

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce_by_state(self, self.avatar, 0, [], [], [])

    def viewers(self) -> i64:
        """The mask of those who see what this seat looks at."""
        return i64(EVERYONE) if self.is_automaton else 1 << self.seat

    def copy(self) -> Player:
        """A copy whose permanents' links still lead into the old game."""
        battlefield = [permanent.copy() for permanent in self.battlefield]
        slot: i64 = 0
        for permanent in self.battlefield:
            permanent.slot = slot
            slot += 1
        clone = Player(self.avatar, self.life, self.hand.copy(), battlefield, self.graveyard.copy())
        clone.starting_life = self.starting_life
        clone.exile = self.exile
        clone.ante = self.ante
        clone.opponents = self.opponents
        clone.attackable = self.attackable
        clone.in_range = self.in_range
        clone.is_automaton = self.is_automaton
        clone.has_hand = self.has_hand
        clone.has_unlimited_mana = self.has_unlimited_mana
        clone.out = self.out
        clone.must_lose = self.must_lose
        clone.forbidden_colours = self.forbidden_colours
        clone.has_playable_graveyard = self.has_playable_graveyard
        clone.memory = self.memory
        clone.pool = self.pool
        clone.kept = self.kept
        clone.cant_cast_until = self.cant_cast_until
        clone.land_drops = self.land_drops
        clone.land_lock = self.land_lock
        clone.shield = self.shield
        clone.protection = self.protection
        clone.invulnerable = self.invulnerable
        clone.search_paid = self.search_paid
        clone.damage_taken = self.damage_taken
        clone.attackers = self.attackers
        clone.actions = self.actions
        clone.triggers = self.triggers
        clone.page_wraps = self.page_wraps
        return clone
