"""What a card is made of. The vocabulary builds these values and the engine plays them.

Saved runs hold the names of these classes, fields and enum members in their cards' fingerprints.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards.mana import FREE, Mana, joined
from hydra_env.cards.record import Record
from hydra_env.cards.terms import BATTLEFIELD, EMBLEM, HAND, HERO, LAND, NO_CARD, TYPE_NAMES

HUGE: Final = 1_000_000  # no life total, power or count goes beyond this
WHEN_SPENT: Final = "when spent"  # names a mana ability whose effects go with its mana
MOST_TARGETS: Final = 15  # of one spell or ability
WHOLE_DAMAGE: Final = "whole damage"  # a prevention's note of the damage, prevented or not


class Whose(Enum):
    """Who controls an object (owns it, off the battlefield and stack), or who a player is."""

    ANYONE = auto()
    YOU = auto()
    OPPONENT = auto()
    NOT_YOU = auto()


@final
@dataclass(frozen=True)
class Filter(Record):
    """A description that an object or a player may fit. An empty mask or tuple asks nothing."""

    zone: i64 = BATTLEFIELD  # where to look
    objects: bool = True
    players: bool = False
    whose: Whose = Whose.ANYONE
    other: bool = False  # not the source itself
    types: i64 = 0  # any of
    all_types: i64 = 0
    not_types: i64 = 0
    colours: i64 = 0  # any of
    not_colours: i64 = 0
    keywords: i64 = 0  # any of
    not_keywords: i64 = 0
    status: i64 = 0  # any of
    not_status: i64 = 0
    subtypes: tuple[str, ...] = ()  # any of
    not_subtypes: tuple[str, ...] = ()
    name: str = ""
    ranges: tuple[Range, ...] = ()
    planeswalkers: bool = False  # these fit too, as players do
    alternatives: tuple[Filter, ...] = ()  # it must also fit one of these, in whatever zone
    where: tuple[Condition, ...] = ()  # and all of these must hold with it as the CANDIDATE


class Measure(Enum):
    """What an amount counts. Most of those from COUNT on add up over what is selected."""

    ONE = auto()
    X = auto()
    THAT_MUCH = auto()  # the triggering event's amount, or the last damage or life loss
    CREATURES_DIED = auto()  # this turn
    KICKED = auto()
    COUNT = auto()
    POWER = auto()
    TOUGHNESS = auto()
    MANA_VALUE = auto()
    PLUS_COUNTERS = auto()
    CHARGE_COUNTERS = auto()
    LIFE = auto()
    DAMAGE_TAKEN = auto()  # by players, this turn
    IS_ACTIVE = auto()
    MINUS_COUNTERS = auto()
    ATTACKERS = auto()  # that players have declared this turn
    COLOURS = auto()
    AURAS = auto()  # attached to it
    EQUIPMENT = auto()
    CARD_TYPES = auto()  # different ones among all the objects, not a sum
    BASIC_LAND_TYPES = auto()  # likewise
    # `vocabulary/arithmetic.py` and `vocabulary/facts.py` say what each of these means.
    SUM = auto()
    PRODUCT = auto()
    QUOTIENT = auto()
    MAXIMUM = auto()
    HOLDS = auto()
    OVER = auto()
    COUNTERS = auto()
    NOTE = auto()
    HAPPENED = auto()
    HAPPENED_TOTAL = auto()
    HAPPENED_LAST_TURN = auto()
    SHARES = auto()
    DIFFERENT = auto()
    DEVOTION = auto()
    PARTY = auto()
    LIBRARY_SIZE = auto()
    STARTING_LIFE = auto()
    DAMAGE_MARKED = auto()
    STEP = auto()
    TURN = auto()
    IS_COMMANDER = auto()
    COMMANDER_CASTS = auto()
    HAS_ABILITY = auto()
    HAS_EMBLEM = auto()
    IN_ZONE = auto()
    PENDING = auto()
    SHARE = auto()
    COLOUR_SET = auto()
    HAPPENED_THIS_COMBAT = auto()


@final
@dataclass(frozen=True)
class Range(Record):
    """Bounds on an object's power, toughness, mana value, colours, counters or attachments."""

    measure: Measure
    least: i64 = -HUGE
    most: i64 = HUGE


class Scope(Enum):
    """How a selector finds its objects or players."""

    THIS = auto()
    YOU = auto()
    TARGET = auto()
    EARLIER_TARGET = auto()
    EACH = auto()
    HOST = auto()  # what the source enchants or equips
    THAT = auto()  # the subject of the triggering event
    THE_OTHER = auto()  # its second party
    AFFECTED = auto()  # what the last choice, search, look, move or creation dealt with
    REST = auto()  # what the last choice left
    EXILED = auto()  # the cards exiled with the source
    CONTROLLER = auto()
    OWNER = auto()
    DEFENDER = auto()  # the player whom the selected creatures attack
    ACTIVE = auto()  # the first of the players whose turn it is, wherever they sit
    CARD = auto()  # the cards that the selected permanents became when they left
    OTHER_OPPONENTS = auto()  # your opponents, but for the selected players
    # `vocabulary/selectors.py` says what each of these means.
    CANDIDATE = auto()
    KEPT = auto()
    REMEMBERED = auto()
    BOTH = auto()
    ATTACHMENTS = auto()
    IN_COMBAT_WITH = auto()
    ATTACKED = auto()
    TARGETS_OF = auto()
    SOURCE_OF = auto()
    TOP = auto()
    ORIGINAL_YOU = auto()
    SOURCES = auto()


class Intent(Enum):
    """What an effect means for its target."""

    EITHER = auto()
    HELP = auto()
    HARM = auto()


@final
@dataclass(frozen=True)
class Selector(Record):
    """The objects or players that an effect or an ability is about."""

    scope: Scope
    filter: Filter | None = None
    of: Selector | None = None  # for EACH and TARGET, whose objects; else what it starts from
    slot: i64 = -1  # which of the mode's targets
    least: i64 = 1
    most: i64 = 1
    distinct: bool = False  # "another target"
    intent: Intent = Intent.EITHER  # only among a mode's targets
    also: Selector | None = None  # the second of BOTH
    number: Amount | None = None  # of targets, in place of `most`; and of `least`, unless that is 0
    divides: Amount | None = None  # among the targets, each of which gets at least 1
    name: str = ""  # under which they are REMEMBERED, or one of the names in `terms`


@final
@dataclass(frozen=True)
class Amount(Record):
    """A number: `times` the measure, and `plus` if the measure is not ONE."""

    times: i64
    measure: Measure = Measure.ONE
    of: Selector | None = None
    plus: i64 = 0
    greatest: bool = False  # the greatest among those selected, not the sum
    name: str = ""
    other: Selector | None = None
    parts: tuple[Amount, ...] = ()
    condition: Condition | None = None
    events: i64 = 0


ZERO: Final = Amount(0)


@final
@dataclass(frozen=True)
class Condition(Record):
    """Holds while the amount is within the bounds."""

    amount: Amount
    least: i64 = 1
    most: i64 = HUGE


@final
@dataclass(frozen=True)
class Change(Record):
    """What a continuous effect does to a permanent."""

    control: bool = False
    types: i64 = 0  # added
    subtypes: tuple[str, ...] = ()  # added
    only_subtypes: bool = False  # the subtypes replace its creature types
    colours: i64 = 0  # set, unless 0
    loses_abilities: bool = False
    keywords: i64 = 0
    loses: i64 = 0
    abilities: tuple[Ability, ...] = ()
    base_power: Amount | None = None
    base_toughness: Amount | None = None
    defines: bool = False  # the base stats are a printed */*
    power: Amount = ZERO
    toughness: Amount = ZERO
    loses_types: i64 = 0  # and their subtypes, before any are added
    only_land_types: bool = False  # the subtypes replace its land types, and its own abilities go
    more_colours: i64 = 0  # added
    chosen: str = ""  # what a choice fills in: see `vocabulary/changes.py`
    statics: tuple[Static, ...] = ()  # granted
    switches: bool = False  # its power and toughness
    barred: i64 = 0  # the keywords that it can't have, whatever gives them
    name: str = ""  # that a copy has in place of its original's


class Counter:
    """The kinds of counter that have rules. Any other is its name in capitals: "OIL", "+1/+0"."""

    PLUS: Final = "PLUS"
    MINUS: Final = "MINUS"
    CHARGE: Final = "CHARGE"
    STUN: Final = "STUN"  # one is removed instead of untapping
    SHIELD: Final = "SHIELD"  # one is removed instead of damage or destruction
    FINALITY: Final = "FINALITY"  # its permanent is exiled if it would die
    LOYALTY: Final = "LOYALTY"
    POISON: Final = "POISON"
    ENERGY: Final = "ENERGY"
    ANY: Final = "ANY"  # no kind: for an amount all kinds together, and for an effect one's choice
    EACH: Final = "EACH"  # no kind: an effect acts on each kind that is there


COUNTER_MEASURES: Final = {
    Counter.PLUS: Measure.PLUS_COUNTERS,
    Counter.MINUS: Measure.MINUS_COUNTERS,
    Counter.CHARGE: Measure.CHARGE_COUNTERS,
}


class EffectKind(Enum):
    """What an effect does. `vocabulary/effects/` has the definition of each."""

    DAMAGE = auto()
    FIGHT = auto()
    DESTROY = auto()
    SACRIFICE = auto()
    MOVE = auto()
    COUNTER = auto()
    TAP = auto()
    UNTAP = auto()
    FREEZE = auto()  # it doesn't untap in the next untap step
    REGENERATE = auto()
    PREVENT = auto()
    FOG = auto()
    CHANGE = auto()  # a continuous effect
    PROTECT = auto()
    PUT_COUNTERS = auto()
    ATTACH = auto()
    CREATE = auto()
    GAIN_LIFE = auto()
    LOSE_LIFE = auto()
    DRAW = auto()
    DISCARD = auto()
    MILL = auto()
    LOOK = auto()
    REVEAL = auto()
    SEARCH = auto()
    SHUFFLE = auto()
    ARRANGE = auto()
    CHOOSE = auto()
    ADD_MANA = auto()
    EXTRA_LAND = auto()
    EXTRA_TURN = auto()
    ALL = auto()
    IF = auto()
    MAY = auto()
    PAY = auto()
    LATER = auto()  # a delayed trigger at a step
    EXCHANGE = auto()
    FOR_EACH = auto()
    MILL_UNTIL = auto()
    CAST_TOP = auto()
    FORBID_CASTING = auto()
    WATCH = auto()  # a delayed trigger on an event
    ANTE = auto()
    CLAIM = auto()  # a card in the ante
    DRAW_GAME = auto()
    SUBGAME = auto()
    KEEP = auto()
    NOTE = auto()
    REMEMBER = auto()
    ANNOUNCE = auto()
    NAME = auto()
    ONE_OF = auto()
    REPEAT = auto()
    REFLEX = auto()  # "when you do"
    EMBLEM = auto()
    CAST = auto()
    COPY = auto()
    RETARGET = auto()
    BECOME_COPY = auto()
    TURN_OVER = auto()
    ROLL = auto()
    DIG = auto()
    COPY_COUNTERS = auto()
    UNATTACH = auto()
    LEAVE_COMBAT = auto()
    PHASE_OUT = auto()
    WIN = auto()
    LOSE = auto()
    RESELECT = auto()


# Details of an effect, as bits of `Effect.how`.
FOR_GOOD: Final = 1 << 0  # a change that outlasts the turn
NO_REGENERATION: Final = 1 << 1
ARRIVES_TAPPED: Final = 1 << 2
UNDER_YOUR_CONTROL: Final = 1 << 3
TO_BOTTOM: Final = 1 << 4
UNTIL_THIS_LEAVES: Final = 1 << 5
AT_RANDOM: Final = 1 << 6
UP_TO: Final = 1 << 7
WITH_PLUS_COUNTER: Final = 1 << 8
TO_SACRIFICE: Final = 1 << 9  # what a choice is for, so that the question can say so
TO_DISCARD: Final = 1 << 10
THROUGH_YOUR_NEXT_TURN: Final = 1 << 11  # a change that lasts until the end of that turn
KEEP_FOUND: Final = 1 << 12
WITH_MINUS_COUNTER: Final = 1 << 13
LEAVES_ALL_OTHERS: Final = 1 << 14  # a choice whose rest includes what did not fit
AT_UPKEEP: Final = 1 << 15  # when a delayed trigger is due, if not at an end step
AT_END_OF_COMBAT: Final = 1 << 16
IN_YOUR_TURN: Final = 1 << 17
WITH_PREVIOUS: Final = 1 << 18  # one event with the effect before it, which is of the same kind
ARRIVES_ATTACKING: Final = 1 << 19
TRANSFORMED: Final = 1 << 20
FACE_DOWN: Final = 1 << 21
UNTIL_YOUR_NEXT_TURN: Final = 1 << 22
UNTIL_END_OF_COMBAT: Final = 1 << 23
UNTIL_YOUR_NEXT_END_STEP: Final = 1 << 24
THIS_TURN: Final = 1 << 25  # a delayed trigger that ends with the turn
REPEATS: Final = 1 << 26  # one that fires each time
AT_MAIN: Final = 1 << 27  # one that is due in a main phase
AT_COMBAT: Final = 1 << 28
AS_THEM: Final = 1 << 29  # each selected player is "you" for the effects within
MANDATORY: Final = 1 << 30  # a payment that is made if it can be
CHOOSES_X: Final = 1 << 31
NEW_TARGETS: Final = 1 << 32
UNSEEN: Final = 1 << 33
AT_LEAST_ONE: Final = 1 << 34
UNIQUE: Final = 1 << 35
ADDS: Final = 1 << 36
LANDS_TOO: Final = 1 << 37
EACH_ITS_OWN: Final = 1 << 38  # the amount is worked out with each recipient as the CANDIDATE
FACE_UP: Final = 1 << 39
SIMULTANEOUS: Final = 1 << 40
UNTIL_YOUR_NEXT_UPKEEP: Final = 1 << 50


@final
@dataclass(frozen=True)
class Effect(Record):
    """One instruction. Each kind reads only the fields that it needs."""

    kind: EffectKind
    by: Selector | None = None  # the source, the chooser or the first fighter
    what: Selector | None = None  # the objects or players that it acts on
    amount: Amount = ZERO
    how: i64 = 0
    zone: i64 = 0
    change: Change | None = None
    counter: str = Counter.PLUS
    token: Card | None = None
    mana: Mana = FREE
    condition: Condition | None = None
    then: tuple[Effect, ...] = ()
    otherwise: tuple[Effect, ...] = ()
    watch: Ability | None = None  # a delayed trigger
    to: Selector | None = None  # a third party
    name: str = ""
    price: tuple[Effect, ...] = ()  # what a payment asks for, besides mana
    way: Way | None = None
    into: i64 = 0  # if not 0, the slot in which `affected` is then KEPT


@final
@dataclass(frozen=True)
class Mode(Record):
    """Effects in order, with the targets that they name."""

    effects: tuple[Effect, ...] = ()
    targets: tuple[Selector, ...] = ()
    extra: Extra | None = None  # a cost that comes with this mode
    condition: Condition | None = None  # it can be chosen only while this holds


@final
@dataclass(frozen=True)
class Cost(Record):
    """All that casting or activating asks for."""

    mana: Mana = FREE
    tap: bool = False
    life: i64 = 0
    sacrifice_this: bool = False
    exile_this: bool = False
    sacrifice: Filter | None = None
    discard: i64 = 0
    counters: i64 = 0  # removed from the source
    counter: str = Counter.PLUS
    discard_this: bool = False
    taps: Filter | None = None  # untapped permanents of the payer's
    tap_count: i64 = 0
    exiles: Filter | None = None  # cards in the payer's graveyard
    exile_count: i64 = 0
    steps: tuple[Effect, ...] = ()  # any other part, as effects that must be possible in full
    has_x: bool = False  # the steps speak of X
    x_kinds: i64 = 0  # if not 0, the only kinds of mana that pay for X


NO_COST: Final = Cost()
TAP_ONLY: Final = Cost(tap=True)


@final
@dataclass(frozen=True)
class Way(Record):
    """A way to play a card, other than from a hand for its mana cost. Its name is noted."""

    name: str
    zone: i64 = HAND
    cost: Cost | None = None  # mana and steps, in place of the mana cost
    steps: tuple[Effect, ...] = ()  # a cost in addition
    face: Card | None = None  # what it is played as, if not itself
    condition: Condition | None = None
    flash: bool = False
    exiles: bool = False  # the spell is exiled when it leaves the stack
    any_mana: i64 = 0  # the kinds of mana that any other may be spent as


@final
@dataclass(frozen=True)
class Extra(Record):
    """An optional additional cost, of mana and steps. How often it is paid is noted by its name."""

    name: str
    cost: Cost
    repeats: bool = False


@final
@dataclass(frozen=True)
class Trigger(Record):
    """The events that set an ability off."""

    events: i64
    subject: Selector
    other: Selector | None = None
    name: str = ""  # if given, the event's must be the same
    condition: Condition | None = None  # checked only as the event happens
    batched: bool = False  # "one or more": events that happen at once trigger it once


@final
@dataclass(frozen=True)
class Yield(Record):
    """One way in which a mana ability can be used: `times` the packed `mana`."""

    mana: i64
    times: Amount
    kinds: Amount | None = None  # a mask. If given, it stands for one mana of any of those kinds


@final
@dataclass(frozen=True)
class Ability(Record):
    """A spell's instructions, or an activated, mana or triggered ability."""

    modes: tuple[Mode, ...]
    cost: Cost = NO_COST
    trigger: Trigger | None = None
    condition: Condition | None = None  # "activate only if", or a trigger's intervening "if"
    yields: tuple[Yield, ...] = ()  # a mana ability has these
    as_sorcery: bool = False
    once_a_turn: bool = False
    taps: bool = False  # it can tap a target, which matters before attackers are declared
    zone: i64 = BATTLEFIELD  # where it works
    is_cycling: bool = False
    keyword: i64 = 0  # the bit that whatever has this ability has too
    due: i64 = 0  # for a delayed trigger, the bits of `Effect.how` that say when
    name: str = ""  # the keyword that it stands for, if other cards may ask
    is_special: bool = False  # it does not use the stack
    spend_on: Filter | None = None  # the only spells and abilities that its mana pays for
    discount: Amount = ZERO  # generic mana that it costs less


@final
@dataclass(frozen=True)
class Static(Record):
    """A static ability, of one of the kinds in `terms`."""

    kind: i64
    who: Selector
    change: Change | None = None
    filter: Filter | None = None
    amount: Amount = ZERO
    counter: str = Counter.PLUS
    condition: Condition | None = None
    name: str = ""
    others: Selector | None = None  # a second party
    ability: Ability | None = None  # the event that it replaces, and what happens
    way: Way | None = None
    mana: Mana = FREE


@final
@dataclass(frozen=True)
class Text(Record):
    """A permanent's abilities, sorted for the engine. Build one with `text.text_of`."""

    activated: tuple[Ability, ...] = ()
    triggered: tuple[Ability, ...] = ()
    statics: tuple[Static, ...] = ()
    tap_mana: tuple[Ability, ...] = ()  # "{T}: Add ...", which the payment solver uses itself
    events: i64 = 0
    static_kinds: i64 = 0
    makes: i64 = 0  # the kinds of mana that `tap_mana` can make
    makes_one: bool = False  # and it always makes exactly one


NO_TEXT: Final = Text()
LOST_TEXT: Final = Text()  # what a permanent has once it has lost all abilities


@final
@dataclass(frozen=True)
class Card(Record):
    """A card or a token, as printed."""

    name: str
    types: i64
    spell: Ability  # its mana cost, additional costs and instructions
    subtypes: tuple[str, ...] = ()
    colours: i64 = 0
    power: i64 = 0
    toughness: i64 = 0
    keywords: i64 = 0
    text: Text = NO_TEXT
    enchant: Filter | None = None
    rarity: i64 = 0
    off_battlefield: tuple[Ability, ...] = ()  # abilities that work from a hand or a graveyard
    discounts: tuple[Static, ...] = ()  # generic mana that it takes off its own cost
    ways: tuple[Way, ...] = ()
    extras: tuple[Extra, ...] = ()
    anywhere: tuple[Static, ...] = ()  # static abilities that work off the battlefield too
    other_face: Card | None = None  # what it transforms or flips into
    has_only_ways: bool = False  # it is not played from a hand for its mana cost
    identity: i64 = 0  # the colours of its colour identity that its mana cost lacks
    deck_rules: tuple[str, ...] = ()  # such as "partner": see `vocabulary/casting.py`

    def __hash__(self) -> int:
        """By name alone, since hashing every ability would slow each lookup of a card."""
        return hash(self.name)

    @property
    def cost(self) -> Mana:
        """The mana cost."""
        return self.spell.cost.mana

    @property
    def kicked_cost(self) -> Mana | None:
        """The mana cost and the kicker together, if it has just a kicker that costs only mana."""
        if len(self.extras) != 1 or self.extras[0].name != "kicker":
            return None
        kicker = self.extras[0]
        return None if kicker.repeats or kicker.cost.steps else joined(self.cost, kicker.cost.mana)

    @property
    def flashback(self) -> Mana | None:
        """The cost of its flashback, if that is only mana."""
        for way in self.ways:
            if way.name == "flashback" and way.cost is not None and not way.cost.steps:
                return way.cost.mana
        return None

    @property
    def needs_ante(self) -> bool:
        """Whether it is taken out of a deck unless the game is played for ante."""
        kinds = [effect.kind for mode in self.spell.modes for effect in mode.effects]
        return EffectKind.ANTE in kinds or EffectKind.CLAIM in kinds

    @property
    def is_challenge_card(self) -> bool:
        """Whether only a challenge deck can play it: it has no mana cost, and no other way."""
        is_spell = not self.types & (LAND | HERO | NO_CARD)
        return is_spell and not self.cost.text and not self.has_only_ways

    @property
    def type_line(self) -> str:
        """The types as printed: "Artifact Creature — Golem"."""
        if self.types == EMBLEM:
            return "Emblem"
        types = " ".join([word for bit, word in TYPE_NAMES.items() if self.types & bit])
        return f"{types} — {' '.join(self.subtypes)}" if self.subtypes else types
