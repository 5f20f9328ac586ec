"""All that changes during a game, and the tasks that are its pending work."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING, Any, Final, final

from mypy_extensions import i64, mypyc_attr

from hydra_env.cards import terms
from hydra_env.cards.model import Effect
from hydra_env.core.pickling import reduce_by_state
from hydra_env.core.rng import Rng
from hydra_env.core.writer import ObservationWriter
from hydra_env.engine.state.history import NO_HISTORY
from hydra_env.engine.state.objects import EMPTY, GameObject, Permanent, Spell
from hydra_env.engine.state.players import Library, Player

if TYPE_CHECKING:
    from hydra_env.engine.roles import AddOn
    from hydra_env.engine.rules import Rules

_DIE: Final = 63  # the stream for rolls; libraries have those below it
_NO_SPELLS: Final[list[Spell]] = []
_NO_SEATS: Final[list[int]] = []
_NO_TRANSFERS: Final[list[tuple[int, int, int]]] = []
_NO_RESULT: Final[list[float]] = []


@mypyc_attr(serializable=True)
class Task:
    """A piece of pending work. The top one runs until it finishes, pushes another or asks."""

    @abstractmethod
    def run(self, state: State) -> None:
        """Do what needs no decision."""

    @abstractmethod
    def copy(self, state: State) -> Task:
        """This task for `state`, a clone of its game."""

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Take the answer to its question: an action, and the object or player that it means."""
        raise NotImplementedError

    def receive(self, state: State, picked: list[GameObject]) -> None:
        """Take the result of a `ChoosingObjects` that it pushed."""
        raise NotImplementedError

    def chosen_so_far(self) -> list[GameObject]:
        """What has been chosen so far, for showing to the seat that chooses."""
        return EMPTY

    def working_on(self) -> Spell | None:
        """The spell or ability whose effects it is carrying out, if any."""
        return None

    def set_aside(self) -> list[Task]:
        """The tasks that it has taken off the stack, to go on with later."""
        return []

    def explain(self, state: State, index: i64) -> str:
        """What one of the modes or numbers that it offers means, if only it can say."""
        return ""

    def observe(self, state: State, writer: ObservationWriter) -> None:
        """Add to the observation of the seat that it asks what only this task knows."""

    def show(self, state: State, decision: dict[str, Any]) -> None:
        """Add the same to that seat's view of the decision."""


@final
class Instructions:
    """Effects that are carried out before any task goes on, and without the stack."""

    def __init__(self, spell: Spell, effects: tuple[Effect, ...]) -> None:
        self.spell = spell
        self.effects = effects

    def __reduce__(self) -> tuple[Any, ...]:
        return Instructions, (self.spell, self.effects)


NO_INSTRUCTIONS: Final[list[Instructions]] = []


class Reading:
    """Something about the game on which a continuous effect depends, as it last was."""

    @abstractmethod
    def still_holds(self, state: State) -> bool:
        """Whether it is still so."""


NO_READINGS: Final[list[Reading]] = []


class SeatTask(Task):
    """Work that leaves the game with its seat, as does all work on top of it."""

    def __init__(self, seat: i64) -> None:
        self.seat = seat


@final
class State:
    """One game. Lists marked as replaced are shared between clones and never changed in place."""

    def __init__(
        self, rules: Rules, seed: i64, players: list[Player], libraries: list[Library]
    ) -> None:
        self.rules = rules
        self.seed = seed
        self.rolls: i64 = 0
        self.clock: i64 = 0  # gives ids and timestamps
        self.players = players
        self.seats: i64 = len(players)
        self.living = self.seats
        self.forfeited: i64 = 0  # the mask of the seats that have forfeited
        self.libraries = libraries
        self.face_up_tops = rules.deck.face_up_tops  # the libraries whose top card is kept face up
        self.stack: list[Spell] = []
        self.waiting: list[Spell] = []  # triggered, and not on the stack yet
        self.delayed = _NO_SPELLS  # triggers that are still to come; replaced
        self.tasks: list[Task] = []
        self.immediate = NO_INSTRUCTIONS  # replaced
        self.is_interrupted = False  # by those
        self.add_ons: list[AddOn] = rules.add_ons  # replaced
        self.transfers = _NO_TRANSFERS  # of ownership: a card's number, from and to; replaced
        self.outer: State | None = None  # the game that waits for this subgame; never changed
        self.in_subgame: i64 = 0  # the seats that are playing the subgame for which this one waits
        # The turn.
        self.turn: i64 = 0
        self.step: i64 = 0
        self.stage: i64 = 0  # how far the step's turn-based actions have got
        self.active: i64 = 0  # the first of the seats whose turn it is
        self.active_seats: i64 = 0  # all of them, as a mask
        self.last_in_order: i64 = -1  # who took the last turn that was not an extra one
        self.extra_turns = _NO_SEATS  # next last; replaced
        self.skip_draw = False
        self.priority: i64 = 0
        self.passes: i64 = 0
        self.in_combat = False  # attackers were declared
        self.fog: i64 = 0  # the seats to whose side, and from it, combat damage is prevented
        self.creatures_died: i64 = 0
        self.history = NO_HISTORY  # of this turn; replaced
        self.last_history = NO_HISTORY
        self.batch: i64 = 0  # changes between events that do not happen at once
        self.depth: i64 = 0  # of the chain of triggers that is running
        self.by_choice = False  # a player has made a choice in that chain
        self.looping = False  # it has reached its limit with no such choice
        self.another_cleanup = False  # something happened in this cleanup step, so it repeats
        self.last_change: i64 = 0  # the last turn in which a card moved or a life total changed
        # Flags that let the engine skip work. Each may ask for work that is not needed.
        self.sba_due = False  # state-based actions are due
        self.uses_layers = False  # some permanent differs from its card
        self.layers_current = False  # a refresh would change nothing; this may be false needlessly
        self.readings = NO_READINGS  # and that holds only while these do; replaced
        self.has_group_effects = False  # a permanent that enters or leaves may change the layers
        self.has_spans = (
            False  # some effect has had to wait for a step to end, or something to phase in
        )
        self.floating = False  # some pool holds mana
        self.events: i64 = 0  # that some permanent listens to
        self.static_kinds: i64 = 0  # the kinds of static ability on the battlefield
        self.static_sources: list[Permanent] | None = None  # a cache, see `statics.applying`
        self.has_invulnerable = False  # something or somebody is invulnerable
        self.has_changed_hands = False  # some permanent has, at any time in this game
        self.control_checked_at: i64 = 0  # the clock when control was last worked out
        self.is_defining_stats = False  # a * within another counts as 0, which ends recursion
        self.candidate: GameObject | None = None  # only while a description is being tested
        self.move_began: i64 = 0  # the clock, only while objects are changing zones
        # The decision.
        self.question: i64 = 0
        self.asked: i64 = 0
        self.on_behalf_of: i64 = 0  # whose decision it is: the asked seat's, or the automaton's
        self.offers: list[int] = []  # fixed actions
        self.candidates: list[GameObject] = []
        self.numbers: i64 = 0  # those from 0 up to this one, without it, are on offer
        self.page: i64 = 0
        self.source: GameObject | None = None
        self.amount: i64 = 0
        self.detail: i64 = 0
        # The end.
        self.over = False
        self.truncated = False
        self.result = _NO_RESULT  # replaced
        self.winners: i64 = 0  # their mask. A seat may have a positive return in a draw too

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce_by_state(self, self.rules, 0, [], [])

    def next_timestamp(self) -> i64:
        """A new id or timestamp."""
        self.clock += 1
        return self.clock

    def invalidate_layers(self) -> None:
        """Note a change by which a permanent may differ from its card."""
        self.uses_layers = True
        self.layers_current = False

    def after(self, seat: i64, places: i64) -> i64:
        """The seat some places to the left, for fewer places than there are seats."""
        seat += places
        return seat - self.seats if seat >= self.seats else seat

    def places(self, start: i64, seat: i64) -> i64:
        """How many places to the left of `start` a seat is."""
        return seat - start if seat >= start else seat - start + self.seats

    def in_turn_order(self, places: i64) -> Player:
        """The players in turn order, from the active one."""
        return self.players[self.after(self.active, places)]

    def is_active(self, seat: i64) -> bool:
        """Whether it is this seat's turn."""
        return (self.active_seats >> seat) & 1 != 0

    def first_active(self) -> i64:
        """The lowest seat still in the game whose turn it is."""
        for player in self.players:
            if self.is_active(player.seat) and not player.out:
                return player.seat
        return self.active

    def nesting(self) -> i64:
        """How many games wait for this one."""
        outer = self.outer
        return i64(0) if outer is None else outer.nesting() + 1

    def roll(self, sides: i64) -> i64:
        """A random number below `sides`."""
        self.rolls += 1
        return Rng(self.seed, self.rolls * 64 + _DIE).below(sides)

    def push(self, task: Task) -> None:
        """Do this before all other pending work."""
        self.tasks.append(task)

    def perform(self, spell: Spell, effects: tuple[Effect, ...]) -> None:
        """Have effects carried out as soon as the running task has done its present step."""
        if effects:
            self.immediate = [*self.immediate, Instructions(spell, effects)]
            self.is_interrupted = True

    def is_running(self, task: Task) -> bool:
        """Whether a task may go on: nothing is on top of it, or is being asked."""
        return (
            self.tasks[-1] is task and self.question == 0 and not (self.over or self.is_interrupted)
        )

    def living_seats(self) -> i64:
        """The mask of those who are still in the game."""
        seats: i64 = 0
        for player in self.players:
            if not player.out:
                seats |= 1 << player.seat
        return seats

    def end(self, result: list[float], winners: i64, truncated: bool = False) -> None:
        """End the game, unless it has ended."""
        if not self.over:
            self.over = True
            self.truncated = truncated
            self.result = result
            self.winners = winners

    def resolving(self) -> Spell | None:
        """The spell or ability whose effects are being carried out, if any."""
        for task in self.tasks[::-1]:
            if (spell := task.working_on()) is not None:
                return spell
        return None

    def cloned(self, thing: GameObject) -> GameObject:
        """Called on a new clone: its counterpart of an object in the original game."""
        if isinstance(thing, Permanent):
            return self.cloned_permanent(thing)
        if isinstance(thing, Spell):
            return self.cloned_spell(thing)
        return thing

    def cloned_permanent(self, permanent: Permanent) -> Permanent:
        """See `cloned`."""
        if not permanent.gone:
            return self.players[permanent.controller].battlefield[permanent.slot]
        host = permanent.host
        if host is None:
            return permanent
        clone = permanent.copy()
        clone.host = self.cloned_permanent(host)
        return clone

    def cloned_spell(self, spell: Spell) -> Spell:
        """See `cloned`."""
        if spell.gone:
            return self.relink(spell.copy()) if spell.targets or spell.is_aside else spell
        return self.stack[spell.slot] if spell.zone == terms.STACK else self.waiting[spell.slot]

    def cloned_or_none(self, thing: GameObject | None) -> GameObject | None:
        """See `cloned`."""
        return None if thing is None else self.cloned(thing)

    def cloned_list(self, things: list[GameObject]) -> list[GameObject]:
        """`cloned` for each of a list that is replaced, never changed in place."""
        return [self.cloned(thing) for thing in things] if things else EMPTY

    def relink(self, spell: Spell) -> Spell:
        """Point a copied spell's links into this clone."""
        spell.source = self.cloned_or_none(spell.source)
        spell.that = self.cloned_or_none(spell.that)
        spell.other = self.cloned_or_none(spell.other)
        spell.targets = self.cloned_list(spell.targets)
        spell.affected = self.cloned_list(spell.affected)
        spell.rest = self.cloned_list(spell.rest)
        spell.kept = self.cloned_kept(spell.kept)
        return spell

    def cloned_kept(self, kept: dict[int, list[GameObject]]) -> dict[int, list[GameObject]]:
        """`cloned` for each object in each slot."""
        return {slot: self.cloned_list(things) for slot, things in kept.items()} if kept else kept

    def clone(self) -> State:
        """An independent copy."""
        players = [player.copy() for player in self.players]
        clone = State(self.rules, self.seed, players, [each.copy() for each in self.libraries])
        _copy_spells(self.stack, clone.stack)
        _copy_spells(self.waiting, clone.waiting)
        for player in players:
            for permanent in player.battlefield:
                host = permanent.host
                if host is not None:
                    permanent.host = clone.cloned_permanent(host)
                if permanent.combat_target is not None:
                    permanent.combat_target = clone.cloned_or_none(permanent.combat_target)
        for spell in clone.stack:
            clone.relink(spell)
        for spell in clone.waiting:
            clone.relink(spell)
        if self.delayed:
            clone.delayed = [clone.relink(spell.copy()) for spell in self.delayed]
        if self.is_interrupted:
            for each in self.immediate:
                clone.perform(clone.cloned_spell(each.spell), each.effects)
        if self.add_ons:
            clone.add_ons = [add_on.copy(clone) for add_on in self.add_ons]
        for task in self.tasks:
            clone.tasks.append(task.copy(clone))
        clone.offers.extend(self.offers)
        for candidate in self.candidates:
            clone.candidates.append(clone.cloned(candidate))
        clone.source = clone.cloned_or_none(self.source)
        self._copy_values(clone)
        return clone

    def _copy_values(self, clone: State) -> None:
        clone.transfers = self.transfers
        clone.outer = self.outer
        clone.in_subgame = self.in_subgame
        clone.rolls = self.rolls
        clone.clock = self.clock
        clone.living = self.living
        clone.forfeited = self.forfeited
        clone.face_up_tops = self.face_up_tops
        clone.turn = self.turn
        clone.step = self.step
        clone.stage = self.stage
        clone.active = self.active
        clone.active_seats = self.active_seats
        clone.last_in_order = self.last_in_order
        clone.extra_turns = self.extra_turns
        clone.skip_draw = self.skip_draw
        clone.priority = self.priority
        clone.passes = self.passes
        clone.in_combat = self.in_combat
        clone.fog = self.fog
        clone.creatures_died = self.creatures_died
        clone.history = self.history
        clone.last_history = self.last_history
        clone.batch = self.batch
        clone.depth = self.depth
        clone.by_choice = self.by_choice
        clone.looping = self.looping
        clone.another_cleanup = self.another_cleanup
        clone.last_change = self.last_change
        clone.sba_due = self.sba_due
        clone.uses_layers = self.uses_layers
        clone.layers_current = self.layers_current and not self.readings
        clone.has_group_effects = self.has_group_effects
        clone.has_spans = self.has_spans
        clone.floating = self.floating
        clone.events = self.events
        clone.static_kinds = self.static_kinds
        clone.has_invulnerable = self.has_invulnerable
        clone.has_changed_hands = self.has_changed_hands
        clone.control_checked_at = self.control_checked_at
        clone.question = self.question
        clone.asked = self.asked
        clone.on_behalf_of = self.on_behalf_of
        clone.numbers = self.numbers
        clone.page = self.page
        clone.amount = self.amount
        clone.detail = self.detail
        clone.over = self.over
        clone.truncated = self.truncated
        clone.result = self.result
        clone.winners = self.winners


def _copy_spells(spells: list[Spell], copies: list[Spell]) -> None:
    for spell in spells:
        spell.slot = len(copies)
        copies.append(spell.copy())
