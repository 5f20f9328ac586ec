"""Cards in zones, permanents and spells.

An object that changes zone becomes a new object. Only permanents on the battlefield and spells on
the stack ever change; all others are shared between the clones of a game. One that has left keeps
its final stats, which serve as its last known information.
"""

from __future__ import annotations

from typing import Any, Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import Ability, Change, Condition, Effect, Mode, Text
from hydra_env.core.pickling import reduce_by_state
from hydra_env.engine.state.card_info import CardInfo
from hydra_env.engine.state.memory import NO_MEMORY

EVERYONE: Final = 0xFFFF  # as a mask of seats
BACKS: Final = 16  # a card's back is a number below this
ALSO_BLOCKS: Final = "also blocks"  # under which a blocker remembers all but its first attacker
NOBODY: Final = -1  # the owner of a card in a shared library


class GameObject:
    """A card in a hand, library, graveyard or exile, or a player as a target."""

    def __init__(self, info: CardInfo, zone: i64, owner: i64, seen: i64 = EVERYONE) -> None:
        card = info.card
        self.info = info
        self.printed = info  # the card itself, whatever face, copy or name it shows
        self.card = card
        self.number = info.number
        self.zone = zone
        self.owner = owner
        self.controller = owner
        self.seen = seen  # the seats that know which card this is
        self.id: i64 = 0  # never shown in a hand or a library, where most have none
        self.types = card.types
        self.colours = card.colours
        self.keywords = card.keywords
        self.power = card.power
        self.toughness = card.toughness
        self.status: i64 = 0
        self.gone = False
        self.memory = NO_MEMORY
        self.exiled_by: i64 = 0  # a permanent's id; negative if the card returns when that leaves

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce_by_state(self, self.info, 0, 0)

    def is_same(self, other: GameObject) -> bool:
        """Whether both stand for one object, as after a card in a hand has been shown."""
        return self is other or (self.id != 0 and self.id == other.id)

    def subtypes(self) -> tuple[str, ...]:
        """Its current subtypes."""
        return self.info.all_subtypes

    def origin(self) -> GameObject:
        """What "this" means in its text."""
        return self

    def owner_or(self, seat: i64) -> i64:
        """Its owner. A card from a shared library has none, and comes to belong to `seat`."""
        return seat if self.owner == NOBODY else self.owner

    def identity(self) -> i64:
        """What a `Memory` knows it by: its id, or for a player a negative number."""
        return -1 - self.owner if self.zone == terms.SEATS else self.id

    def replica(self) -> GameObject:
        """A card in a pile never changes, so a replica of it takes its place."""
        card = GameObject(self.info, self.zone, self.owner, self.seen)
        card.id = self.id
        card.memory = self.memory
        card.exiled_by = self.exiled_by
        return card

    def strip_to(self, types: i64) -> None:
        """Make a new object stand for something that has none of its card's keywords or stats."""
        self.types = types
        self.keywords = self.power = self.toughness = 0


EMPTY: Final[list[GameObject]] = []  # shared, so never changed in place
NOTHING_KEPT: Final[dict[int, list[GameObject]]] = {}  # likewise


@final
class ContinuousEffect:
    """A continuous effect of a resolved spell or ability, with its numbers locked in."""

    def __init__(
        self, change: Change, controller: i64, timestamp: i64, outlasts_turn: bool
    ) -> None:
        self.change = change
        self.controller = controller
        self.timestamp = timestamp
        self.outlasts_turn = outlasts_turn
        self.span: i64 = 0  # the bit of `Effect.how` that says when it ends, if not with this turn
        self.condition: Condition | None = None  # it lasts as long as this holds
        self.source_id: i64 = 0
        self.face: CardInfo | None = None  # what its permanents are copies of
        self.power: i64 = 0
        self.toughness: i64 = 0
        self.base_power: i64 = 0
        self.base_toughness: i64 = 0
        self.keywords = change.keywords

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce_by_state(self, self.change, 0, 0, False)

    def for_this_turn(self) -> ContinuousEffect:
        """The same effect, ending with the turn. Clones share this one, so it stays as it is."""
        clone = ContinuousEffect(self.change, self.controller, self.timestamp, False)
        clone.power = self.power
        clone.toughness = self.toughness
        clone.base_power = self.base_power
        clone.base_toughness = self.base_toughness
        clone.keywords = self.keywords
        clone.face = self.face
        return clone


@final
class Permanent(GameObject):
    """A card or token on the battlefield. Its stats are current as of `layers.refresh`."""

    def __init__(self, info: CardInfo, owner: i64, controller: i64, identity: i64) -> None:
        super().__init__(info, terms.BATTLEFIELD, owner)
        self.id = identity
        self.controller = controller
        self.first_controller = controller
        self.timestamp = identity
        self.face = info  # what it is, but for a copy effect that will end
        self.text: Text = info.card.text
        self.differs_from_card = False  # this may be true needlessly
        self.all_subtypes = info.all_subtypes
        self.effects: tuple[ContinuousEffect, ...] = ()
        self.host: Permanent | None = None
        self.combat_target: GameObject | None = None  # what it attacks or blocks
        self.defender: i64 = -1  # the seat that it attacked last
        self.became: GameObject | None = None  # the card, once it has left
        self.went_to: i64 = 0  # and the zone that it left for
        self.damage: i64 = 0
        self.assigned: i64 = 0  # combat damage that it is about to take as a blocker
        self.shield: i64 = 0
        self.regeneration: i64 = 0
        self.plus: i64 = 0
        self.minus: i64 = 0
        self.auras: i64 = 0  # attached to it
        self.equipment: i64 = 0
        self.x: i64 = 0
        self.repeats: i64 = 0  # free activations this turn
        self.slot: i64 = 0  # its index on the battlefield, noted when the game is cloned
        self.rank: i64 = 0  # how useful a source of mana it is, noted during a payment
        self.units: i64 = 0  # its mana in the search for a payment, noted likewise

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce_by_state(self, self.info, 0, 0, 0)

    def subtypes(self) -> tuple[str, ...]:
        """Its current subtypes."""
        return self.all_subtypes

    def is_summoning_sick(self) -> bool:
        """Whether summoning sickness keeps it from attacking."""
        return (
            self.status & terms.FRESH != 0
            and self.types & terms.CREATURE != 0
            and self.keywords & terms.HASTE == 0
        )

    def is_too_fresh_to_tap(self) -> bool:
        """Whether summoning sickness keeps it from paying {T} or {Q}."""
        return self.is_summoning_sick() and self.text.static_kinds & terms.TAPS_AT_ONCE == 0

    def show(self, info: CardInfo) -> None:
        """Take other copiable values. The layers must then be applied again."""
        self.info = info
        self.card = info.card
        self.number = info.number
        self.differs_from_card = True

    def leave_combat(self) -> None:
        """Stop attacking or blocking."""
        self.status &= ~(terms.ATTACKING | terms.BLOCKING | terms.BLOCKED | terms.STRUCK_FIRST)
        self.combat_target = None
        self.assigned = 0
        if self.memory is not NO_MEMORY:
            self.memory = self.memory.remembering(ALSO_BLOCKS, [])

    def blocks(self, attacker: GameObject) -> bool:
        """Whether it blocks a creature, first or in addition."""
        if self.status & terms.BLOCKING == 0:
            return False
        return self.combat_target is attacker or (
            not self.memory.is_blank and attacker.id in self.memory.remembered(ALSO_BLOCKS)
        )

    def copy(self) -> Permanent:
        """A copy whose links still lead into the old game."""
        clone = Permanent(self.info, self.owner, self.controller, self.id)
        clone.printed = self.printed
        clone.seen = self.seen
        clone.types = self.types
        clone.colours = self.colours
        clone.keywords = self.keywords
        clone.power = self.power
        clone.toughness = self.toughness
        clone.status = self.status
        clone.gone = self.gone
        clone.first_controller = self.first_controller
        clone.timestamp = self.timestamp
        clone.text = self.text
        clone.differs_from_card = self.differs_from_card
        clone.all_subtypes = self.all_subtypes
        clone.effects = self.effects
        clone.host = self.host
        clone.combat_target = self.combat_target
        clone.defender = self.defender
        clone.became = self.became
        clone.went_to = self.went_to
        clone.damage = self.damage
        clone.assigned = self.assigned
        clone.shield = self.shield
        clone.regeneration = self.regeneration
        clone.plus = self.plus
        clone.minus = self.minus
        clone.face = self.face
        clone.memory = self.memory
        clone.auras = self.auras
        clone.equipment = self.equipment
        clone.x = self.x
        clone.repeats = self.repeats
        return clone


NO_PERMANENTS: Final[list[Permanent]] = []  # shared, so never changed in place


@final
class Spell(GameObject):
    """A spell or ability, on the stack or waiting for it. Its lists are replaced, not changed."""

    def __init__(
        self, info: CardInfo, owner: i64, ability: Ability, source: GameObject | None, identity: i64
    ) -> None:
        super().__init__(info, terms.STACK, owner)
        self.id = identity
        self.ability = ability
        self.source = source  # None for a spell

        self.index: i64 = 0  # which of its source's abilities
        self.tax: i64 = 0  # generic mana that casting it this way adds
        self.mode: i64 = 0
        self.is_mode_chosen = False  # of one that has several
        self.x: i64 = 0
        self.targets = EMPTY
        self.slots: i64 = 0  # four bits for each target: which of the mode's it is
        self.illegal: i64 = 0  # a bit for each target
        self.that: GameObject | None = None
        self.other: GameObject | None = None
        self.that_much: i64 = 0
        self.affected = EMPTY
        self.rest = EMPTY
        self.kept = NOTHING_KEPT
        self.depth: i64 = 0  # its place in a chain of triggers
        self.batch: i64 = 0  # of the events that triggered it
        self.is_aside = False  # it is carried out without the stack, so it is gone but may change
        self.slot: i64 = 0
        if source is not None:  # last: mypyc checks each read of what is set after a method call
            self.colours = 0
            self.strip_to(terms.ABILITY)

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce_by_state(self, self.info, 0, self.ability, None, 0)

    def origin(self) -> GameObject:
        """The source of an ability, or the spell itself."""
        source = self.source
        return self if source is None else source

    def choose_mode(self, mode: i64) -> None:
        """Choose its mode."""
        self.mode = mode
        self.is_mode_chosen = True

    def chosen_mode(self) -> Mode:
        """The mode that it has: its effects and targets."""
        return self.ability.modes[self.mode]

    def slot_of(self, target: i64) -> i64:
        """Which of the mode's targets this one of `targets` is."""
        return (self.slots >> (4 * target)) & 15

    def add_target(self, target: GameObject, slot: i64) -> None:
        """Add a target, as a choice for one of the mode's target slots."""
        count: i64 = len(self.targets)
        self.slots |= slot << (4 * count)
        self.targets = [*self.targets, target]

    def copy(self) -> Spell:
        """A copy whose links still lead into the old game."""
        clone = Spell(self.info, self.owner, self.ability, self.source, self.id)
        clone.printed = self.printed
        clone.tax = self.tax
        clone.zone = self.zone
        clone.types = self.types
        clone.controller = self.controller
        clone.power = self.power
        clone.toughness = self.toughness
        clone.status = self.status
        clone.gone = self.gone
        clone.index = self.index
        clone.mode = self.mode
        clone.is_mode_chosen = self.is_mode_chosen
        clone.x = self.x
        clone.targets = self.targets
        clone.slots = self.slots
        clone.illegal = self.illegal
        clone.that = self.that
        clone.other = self.other
        clone.that_much = self.that_much
        clone.affected = self.affected
        clone.rest = self.rest
        clone.depth = self.depth
        clone.kept = self.kept
        clone.batch = self.batch
        clone.is_aside = self.is_aside
        clone.memory = self.memory
        clone.seen = self.seen
        return clone

    def aside(self, seat: i64) -> Spell:
        """A copy with which a seat carries out some of its effects, without the stack."""
        clone = self.copy()
        clone.source = self.origin()
        clone.gone = clone.is_aside = True
        if seat != self.controller and not self.memory.note("_you"):
            clone.memory = self.memory.with_note("_you", self.controller + 1)
        clone.controller = seat
        return clone

    def keep(self, slot: i64, things: list[GameObject]) -> None:
        """Add objects to a slot."""
        before = self.kept.get(slot, EMPTY)
        self.kept = {
            **self.kept,
            slot: before + [each for each in things if index_of(before, each) < 0],
        }
        for thing in things:
            mark_referenced(thing)


def context_of(source: GameObject, ability: Ability) -> Spell:
    """An object's ability that is not on the stack, in which to try out or carry out effects."""
    spell = Spell(source.info, source.controller, ability, source, 0)
    spell.gone = spell.is_aside = True
    return spell


@final
class Play(GameObject):
    """A move: playing a card, as the face `info`, other than from a hand for its mana cost."""

    def __init__(self, real: GameObject, info: CardInfo, seat: i64, name: str) -> None:
        super().__init__(info, real.zone, real.owner_or(seat), real.seen)
        self.id = real.id
        self.controller = seat
        self.printed = real.info
        self.real = real
        self.name = name  # of the way
        self.price = info.card.cost
        self.steps: tuple[Effect, ...] = ()
        self.has_flash = False
        self.exiles = False
        self.is_copy = False
        self.way_index: i64 = 0  # from 1 among the card's own ways, or 0
        self.permit: i64 = 0  # the id of the permanent that allows it once a turn

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce_by_state(self, self.real, self.info, 0, "")


def index_of(objects: list[GameObject], wanted: GameObject) -> i64:
    """Where an object is in a list, looking from the end, or -1."""
    at: i64 = len(objects) - 1
    while at >= 0 and not objects[at].is_same(wanted):
        at -= 1
    return at


def mark_referenced(thing: GameObject) -> None:
    """Note that something refers to a permanent, so it may not be interchangeable with others."""
    if isinstance(thing, Permanent) and not thing.gone:
        thing.status |= terms.SINGLED_OUT
