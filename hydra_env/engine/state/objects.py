"""Cards in zones, permanents and spells.

An object that changes zone becomes a new object. Only permanents on the battlefield and spells on
the stack ever change; all others are shared between the clones of a game. One that has left keeps
its final stats, which serve as its last known information.
"""

from __future__ import annotations

from typing import Any, Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import Ability, Card, Change, Mode, Text
from hydra_env.core.pickling import reduce_by_state

EVERYONE: Final = 0xFFFF  # as a mask of seats
BACKS: Final = 16  # a card's back is a number below this
NOBODY: Final = -1  # the owner of a card in a shared library


@final
class CardInfo:
    """A card with what one rule set adds to it: its number, its back, and facts to read quickly."""

    def __init__(self, card: Card, number: i64, back: i64) -> None:
        self.card = card
        self.number = number
        self.back = back  # what all can tell of it while it is hidden
        # Facts of the card that are asked for at every priority.
        self.cost_value = card.cost.value
        self.cost_plain = card.cost.plain
        self.has_discount = len(card.discounts) > 0
        self.has_card_abilities = len(card.off_battlefield) > 0
        self.defined_stats: Change | None = None  # its characteristic-defining ability, for a *
        for static in card.text.statics:
            if static.change is not None and static.change.defines:
                self.defined_stats = static.change
        self.nameless = False  # it has no name while it is not in play
        self.all_subtypes = card.subtypes  # with what changeling adds, which it does in every zone
        if card.keywords & terms.CHANGELING:
            self.all_subtypes = (*card.subtypes, terms.EVERY_TYPE)

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce_by_state(self, self.card, 0, 0)


class GameObject:
    """A card in a hand, library, graveyard or exile, or a player as a target."""

    def __init__(self, info: CardInfo, zone: i64, owner: i64, seen: i64 = EVERYONE) -> None:
        card = info.card
        self.info = info
        self.printed = info  # the card itself, which Mental Magic plays as something else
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

    def strip_to(self, types: i64) -> None:
        """Make a new object stand for something that has none of its card's keywords or stats."""
        self.types = types
        self.keywords = self.power = self.toughness = 0


EMPTY: Final[list[GameObject]] = []  # shared, so never changed in place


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
        self.through_next_turn = False  # it ends with its controller's next turn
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
        self.charge: i64 = 0
        self.stun: i64 = 0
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
        """Whether summoning sickness keeps it from attacking and from paying {T}."""
        return (
            self.status & terms.FRESH != 0
            and self.types & terms.CREATURE != 0
            and self.keywords & terms.HASTE == 0
        )

    def untap(self) -> None:
        """Untap, or lose a stun counter instead."""
        if self.stun and self.status & terms.TAPPED:
            self.stun -= 1
        else:
            self.status &= ~terms.TAPPED

    def leave_combat(self) -> None:
        """Stop attacking or blocking."""
        self.status &= ~(terms.ATTACKING | terms.BLOCKING | terms.BLOCKED | terms.STRUCK_FIRST)
        self.combat_target = None
        self.assigned = 0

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
        clone.charge = self.charge
        clone.stun = self.stun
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
        self.depth: i64 = 0  # its place in a chain of triggers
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
        return clone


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
