"""A player's zones and totals, and the libraries."""

from __future__ import annotations

from typing import Any, final

from mypy_extensions import i64

from hydra_env.core.pickling import reduce_by_state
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
        return self._cards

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
        twin = Library(self.index, self._cards, self.shuffles)
        self._is_shared = twin._is_shared = True
        twin.open_to = self.open_to
        twin.known = self.known
        return twin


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
        self.prey: i64 = 0  # whom it may attack
        self.in_range: i64 = 0  # whom its effects touch
        self.is_automaton = False  # nobody plays this seat
        self.has_hand = True  # or else `hand` only queues revealed cards, in order
        self.has_unlimited_mana = False  # it can pay any mana cost, and has no pool
        self.out = False
        self.doomed = False  # it loses when state-based actions are next checked
        self.forbidden_colours: i64 = 0  # the colours that come out colourless when it makes mana
        self.has_playable_graveyard = False  # its graveyard is worth a look
        self.pool: i64 = 0
        self.kept: i64 = 0  # the part of the pool that lasts through the next main phase
        self.cant_cast_until: i64 = (
            0  # it casts no spells until each of these seats has begun a turn
        )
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
        self.laps: i64 = 0  # of `more`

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
        twin = Player(self.avatar, self.life, self.hand.copy(), battlefield, self.graveyard.copy())
        twin.starting_life = self.starting_life
        twin.exile = self.exile
        twin.ante = self.ante
        twin.opponents = self.opponents
        twin.prey = self.prey
        twin.in_range = self.in_range
        twin.is_automaton = self.is_automaton
        twin.has_hand = self.has_hand
        twin.has_unlimited_mana = self.has_unlimited_mana
        twin.out = self.out
        twin.doomed = self.doomed
        twin.forbidden_colours = self.forbidden_colours
        twin.has_playable_graveyard = self.has_playable_graveyard
        twin.pool = self.pool
        twin.kept = self.kept
        twin.cant_cast_until = self.cant_cast_until
        twin.land_drops = self.land_drops
        twin.land_lock = self.land_lock
        twin.shield = self.shield
        twin.protection = self.protection
        twin.invulnerable = self.invulnerable
        twin.search_paid = self.search_paid
        twin.damage_taken = self.damage_taken
        twin.attackers = self.attackers
        twin.actions = self.actions
        twin.triggers = self.triggers
        twin.laps = self.laps
        return twin
