# Not compiled
"""House rules: users' own add-ons, written in plain Python against a small, lasting surface."""

import operator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from hydra_env.cards import terms
from hydra_env.cards.model import Effect
from hydra_env.core import steps
from hydra_env.engine.showing.moves import name_of
from hydra_env.engine.showing.view import view
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject

if TYPE_CHECKING:
    from hydra_env.variants.house_add_on import HouseAddOn

EVENTS = tuple(name for name in terms.EVENT_NAMES if name != "state")


@dataclass(frozen=True)
class Participant:
    """A player, or an object with the seat that controls it. `id` is as in a view."""

    name: str
    seat: int
    is_player: bool
    is_creature: bool
    id: int | None


def participant(thing: GameObject) -> Participant:
    """An engine object as a house rule sees it."""
    is_player = thing.zone == terms.SEATS
    is_creature = bool(thing.types & terms.CREATURE)
    return Participant(name_of(thing), thing.controller, is_player, is_creature, thing.id or None)


@dataclass(frozen=True)
class Event:
    """Something that has happened. `other` and `amount` are there for the kinds that have them."""

    kind: str
    subject: Participant
    other: Participant | None
    amount: int


class HouseTable:
    """The game as a house rule sees it. Use it only during the call that was given it."""

    def __init__(self, state: State, add_on: "HouseAddOn", may_act: bool) -> None:
        self._state = state
        self._add_on = add_on
        self._may_act = may_act

    @property
    def num_players(self) -> int:
        """The number of players. A challenge deck has the seat of this number."""
        return self._state.rules.players

    @property
    def turn(self) -> int:
        """The number of turns begun."""
        return self._state.turn

    @property
    def step(self) -> str:
        """The step, as in a view."""
        return steps.COARSE_NAMES[self._state.step]

    @property
    def active(self) -> int:
        """The seat whose turn it is."""
        return self._state.active

    def life(self, seat: int) -> int:
        """A seat's life total."""
        return self._state.players[seat].life

    def view(self, seat: int | None) -> dict[str, Any]:
        """What a seat may know, as `Game.view` gives it."""
        return view(self._state, seat)

    def do(self, seat: int, *effects: Effect) -> None:
        """Have effects happen, with `seat` as "you", before anyone next has priority.

        They cannot be answered, and cannot target: use `choose`.
        """
        self._check(seat)
        for effect in effects:
            if not isinstance(effect, Effect):
                raise TypeError(f"do() takes effects of the card vocabulary, not {effect!r}")
        self._add_on.queue_effects(self._state, operator.index(seat), effects)

    def lose(self, seat: int) -> None:
        """Put a seat out of the game, before anyone next has priority."""
        self._check(seat)
        self._add_on.queue_loss(operator.index(seat))

    def _check(self, seat: int) -> None:
        if not self._may_act:
            raise RuntimeError("a house rule can act only in on_event() and play()")
        if not 0 <= seat < self.num_players:
            raise ValueError(f"no seat {seat}: the seats are 0 to {self.num_players - 1}")


class HouseRule:
    """The base of a user's own rule, passed as `house_rules=[...]`.

    Each game gets a deep copy, and so does each clone, so a rule may keep what it likes in its
    attributes. They count as public knowledge: `determinize` leaves them as they are.
    """

    events: tuple[str, ...] = EVENTS
    """The kinds of event that `on_event` hears. Naming only those needed is faster."""

    moves: tuple[str, ...] = ()
    """The texts of the moves that the rule may offer to a seat that has priority."""

    def on_event(self, table: HouseTable, event: Event) -> None:
        """Something has happened."""

    def damage(
        self, table: HouseTable, source: Participant, target: Participant, amount: int
    ) -> int:
        """How much damage is dealt in place of `amount`, before any is prevented."""
        return amount

    def allows(self, table: HouseTable, seat: int, move: str) -> bool:
        """Whether a seat may make one of `moves` now."""
        return True

    def play(self, table: HouseTable, seat: int, move: str) -> None:
        """A seat makes one of `moves`."""
