"""What there is to do with a card, and what its data says that each of those things may need."""

from dataclasses import replace
from functools import cached_property
from itertools import product

from hydra_env.cards import terms
from hydra_env.cards.model import (
    COUNTER_MEASURES,
    Ability,
    Amount,
    Card,
    Change,
    Condition,
    Cost,
    Counter,
    Effect,
    Filter,
    Measure,
    Static,
    Trigger,
    Way,
)
from hydra_env.cards.parts import parts_of

CAST, PAID = "cast", "paid "
# Emblems that are the same for all cards, and have tests of their own.
_OF_THE_RULES = {"The Monarch", "The Initiative", "The Ring", "Speed", "Day and Night"}
_OF_THE_RULES |= {"Undercity", "Lost Mine of Phandelver", "Tomb of Annihilation"}
_OF_THE_RULES |= {"Dungeon of the Mad Mage"}
_LARGEST = 200  # of the numbers that a position tries to meet
_ZONES = (terms.HAND, terms.GRAVEYARD, terms.LIBRARY, terms.EXILE, terms.COMMAND, terms.ANTE)
_STATUSES = {terms.TAPPED: "becomes tapped", terms.FACE_DOWN: "morph", terms.KICKED: "kicker"}
_NAMING = (Measure.NOTE, Measure.HAS_ABILITY, Measure.HAS_EMBLEM)


class Hints:
    """All that some parts of a card speak of."""

    def __init__(self, value):
        parts = parts_of(value, nested=True)
        described = [part for part in parts if type(part) is Filter]
        self.filters = [
            each
            for each in dict.fromkeys(described)
            if each.objects and not each.all_types & terms.ABILITY
        ]
        self.words = sorted({word for part in parts for word in _words(part)})
        self.counters = sorted({kind for part in parts for kind in _counters(part)})
        numbers = {number for part in parts for number in _numbers(part)}
        self.numbers = sorted({1} | {each for each in numbers if 0 <= each <= _LARGEST})


def _words(part):
    """The events, names, measures and zones that a part asks about."""
    kind = type(part)
    if kind is Trigger or (kind is Amount and part.events):
        return [*terms.names(part.events, terms.EVENT_NAMES), part.name]
    if kind is Amount:
        return [part.name if part.measure in _NAMING else part.measure.name]
    if kind is Way:
        return ["discards"] * (part.name == "madness")
    if kind is Filter:
        words = [word for bit, word in _STATUSES.items() if part.status & bit]
        words += [each.measure.name for each in part.ranges]
        return words + [terms.ZONE_NAMES[part.zone]] * (part.zone in _ZONES)
    return []


def _counters(part):
    kind = type(part)
    named = []
    if kind in (Effect, Static, Cost):
        named = [part.counter]
    elif kind is Trigger and part.events & (terms.GETS_COUNTERS | terms.LOSES_COUNTERS):
        named = [part.name or Counter.PLUS]
    elif kind is Amount and part.measure is Measure.COUNTERS:
        named = [part.name]
    elif kind is Amount or kind is Filter:
        measures = [each.measure for each in getattr(part, "ranges", [part])]
        named = [name for name, measure in COUNTER_MEASURES.items() if measure in measures]
    return [Counter.PLUS if each in (Counter.ANY, Counter.EACH) else each for each in named]


def _numbers(part):
    kind = type(part)
    if kind is Condition:
        return [part.least, part.most]
    if kind is Filter:
        return [bound for each in part.ranges for bound in (each.least, each.most)]
    if kind is Cost:
        return [part.counters, part.tap_count, part.exile_count, part.discard, part.life]
    return [abs(part.times)] if kind is Amount else []


class Goal:
    """Casting a card in some way, paying an optional cost, or using an ability or a mode."""

    def __init__(self, label, gate, zone, way, face):
        self.label = label
        self.gate = gate  # the parts that decide whether it can happen
        self.zone = zone  # where the card must be
        self.way = way  # in which the card must be played
        self.face = face

    @cached_property
    def hints(self):
        return Hints(self.gate)

    def then(self, label, gate):
        """A goal that this one leads to."""
        return Goal(label, [self.gate, gate], self.zone, self.way, self.face)


def _gate(ability):
    choices = [(mode.targets, mode.condition, mode.extra) for mode in ability.modes]
    return [ability.trigger, ability.condition, ability.cost, ability.spend_on, choices]


def _label(ability):
    if ability.trigger is None:
        return f"activation ({ability.name or ('mana' if ability.yields else 'other')})"
    event = ability.trigger.name or terms.names(ability.trigger.events, terms.EVENT_NAMES)[0]
    return f"trigger ({ability.name or event.lower()})"


def _in_play(card):
    return (*card.text.activated, *card.text.tap_mana, *card.text.triggered)


class Goals:
    """A card's goals that are yet to be reached.

    Each is under `CAST`, the name of a way or of an optional cost, or the id of a mode or of an
    ability's modes. The abilities of its tokens and emblems count, as do those that it grants.
    """

    def __init__(self, card):
        cast = Goal(CAST, [_gate(card.spell), card.anywhere], terms.HAND, "", card)
        self.missing = {CAST: cast}
        self._met = []  # faces and tokens
        self._add_face(card, cast)
        for extra in card.extras:
            self.missing[PAID + extra.name] = cast.then(f"cost ({extra.name})", extra)
        for way in card.ways:
            face = way.face or card
            gate = [replace(way, face=None), _gate(face.spell)]
            played = Goal(f"way ({way.name})", gate, way.zone, way.name, face)
            self.missing.setdefault(way.name, played)
            if not face.name.startswith("Face-down"):
                self._add_face(face, played)
        if card.other_face is not None:
            self._add_face(card.other_face, Goal(CAST, [], terms.HAND, "", card.other_face))

        # Of equal cards a game has only one. With bestow, an ability may suit only one form.
        cards = [each for each in parts_of(card, nested=True) if type(each) is Card]
        for one, other in product(self._met, cards):
            if one is not other and one == other:
                self._unite(one, other)
        for way in card.ways:
            if way.name == "bestow":
                self._unite(card, way.face)

    def _unite(self, one, other):
        """Have the equal abilities of two cards be one goal."""
        first, second = (
            [part for part in parts_of(each.text, nested=True) if type(part) is Ability]
            for each in (one, other)
        )
        for own, same in product(first, second):
            if id(own.modes) in self.missing and own == same:
                for key, twin in zip(
                    (own.modes, *own.modes), (same.modes, *same.modes), strict=True
                ):
                    if id(key) in self.missing:
                        self.missing[id(twin)] = self.missing[id(key)]

    def _is_new(self, card):
        is_new = card not in self._met
        self._met.append(card)
        return is_new

    def _add_face(self, face, played):
        if self._is_new(face):
            self._add_within(face.spell, played)
            away = () if played.way else face.off_battlefield
            for ability in (*_in_play(face), *away):
                goal = Goal(_label(ability), _gate(ability), ability.zone, played.way, face)
                self._add(ability, goal)
            self._add_made(face.text.statics, Goal("", [], terms.BATTLEFIELD, played.way, face))

    def _add(self, ability, goal):
        self.missing[id(ability.modes)] = goal
        self._add_within(ability, goal)

    def _add_within(self, ability, goal):
        for at, mode in enumerate(ability.modes):
            if len(ability.modes) > 1:
                self.missing[id(mode)] = goal.then(f"mode ({at + 1})", [])
            self._add_made(mode.effects, goal)

    def _add_made(self, value, goal):
        """The abilities that some effects or static abilities bring into the game."""
        for part in parts_of(value):
            kind, abilities = "granted", part.abilities if type(part) is Change else ()
            if type(part) is Effect and part.watch is not None:
                kind, abilities = "delayed", [part.watch]
            elif type(part) is Effect and part.token and part.token.name not in _OF_THE_RULES:
                kind, abilities = "made", _in_play(part.token) if self._is_new(part.token) else ()
            for each in abilities:
                name = "trigger" if kind == "delayed" else _label(each)
                self._add(each, goal.then(f"{kind} {name}", [value, _gate(each)]))

    def reach(self, key):
        """Cross one off, if it is there."""
        if (goal := self.missing.get(key)) is not None:
            for same in [key for key, each in self.missing.items() if each is goal]:
                del self.missing[same]

    def labels(self):
        return [goal.label for goal in dict.fromkeys(self.missing.values())]
