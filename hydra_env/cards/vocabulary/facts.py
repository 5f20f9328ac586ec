"""Amounts and conditions that ask about counters, notes, this turn's events and likenesses."""

from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import COUNTER_MEASURES, Amount, Condition, Counter, Measure
from hydra_env.cards.vocabulary.amounts import at_least, at_most
from hydra_env.cards.vocabulary.selectors import (
    Selection,
    candidate,
    creatures,
    permanents,
    selector,
    you,
)

QUALITIES = (
    *("name", "colour", "creature type", "land type", "card type", "mana value", "power"),
    *("controller", "owner", "identity", "kind of counter"),
)
"""What `sharing` and `different` compare. Two things share an identity if they are one."""


def counters_on(what: Selection, kind: str = Counter.ANY) -> Amount:
    """How many counters of a kind these objects or players have, as last known."""
    if kind in COUNTER_MEASURES:
        return Amount(1, COUNTER_MEASURES[kind], selector(what))
    return Amount(1, Measure.COUNTERS, selector(what), name=kind)


BASE_STATS = ("base power", "base toughness")  # the notes that the layers keep


def noted(name: str, on: Selection | None = None) -> Amount:
    """A number that was noted on these, or else on this spell or ability or its source. 0 if none.

    Besides what `note` and `choose_quality` write, the engine notes these on a spell, and its
    permanent keeps them:

    - 1 under the name of the `Way` in which it was cast, and how often each `Extra` was paid
    - 1 under "cast", and under "cast from hand", "cast from graveyard" and so on
    - "mana spent", and "W spent" to "C spent"

    A copy of a spell has 1 under "copy", and a permanent under "transformed" while it is. Under
    "own name", an object has the number by which `choose_quality` would note its name, and under
    "base power" and "base toughness" a permanent has those.
    """
    return Amount(1, Measure.NOTE, None if on is None else selector(on), name=name)


def is_noted(name: str, on: Selection | None = None) -> Condition:
    """That number is 1 or more."""
    return at_least(1, noted(name, on))


def happened(
    subject: Selection,
    events: int,
    other: Selection | None = None,
    *,
    name: str = "",
    total: bool = False,
    last_turn: bool = False,
) -> Amount:
    """How often an event has happened this turn, or the `total` of its amounts.

    The parties are as for `whenever`, and fit or not as they were at the time. An event counts
    from the moment that it triggers anything. `happened(spells.yours, CAST)`,
    `happened(you, GAINS_LIFE, total=True)`, `happened(this, DEALS_DAMAGE, candidate)`.
    """
    measure = Measure.HAPPENED_TOTAL if total else Measure.HAPPENED
    measure = Measure.HAPPENED_LAST_TURN if last_turn else measure
    second = None if other is None else selector(other)
    return Amount(1, measure, selector(subject), name=name, other=second, events=events)


def in_this_combat(events: Amount) -> Amount:
    """What `happened` counts, but only since the latest combat phase began."""
    return replace(events, measure=Measure.HAPPENED_THIS_COMBAT)


def _quality(quality: str) -> str:
    if quality not in QUALITIES:
        raise ValueError(f"{quality!r} is no quality")
    return quality


def sharing(what: Selection, quality: str, other: Selection | None = None) -> Amount:
    """How many of these share a quality with one of the others, or else have the chosen one."""
    second = None if other is None else selector(other)
    return Amount(1, Measure.SHARES, selector(what), name=_quality(quality), other=second)


def shares(quality: str, other: Selection | None = None) -> Condition:
    """For `where`: the candidate shares a quality with one of the others, or has the chosen one."""
    return at_least(1, sharing(candidate, quality, other))


def is_among(others: Selection) -> Condition:
    """For `where`: the candidate is one of these."""
    return shares("identity", others)


def is_not_among(others: Selection) -> Condition:
    """For `where`: the candidate is none of these."""
    return at_most(0, sharing(candidate, "identity", others))


def different(quality: str, among: Selection) -> Amount:
    """How many different names, colours or the like these have."""
    return Amount(1, Measure.DIFFERENT, selector(among), name=_quality(quality))


def mana_symbols(colours: str, among: Selection = permanents.yours) -> Amount:
    """How many symbols of any of these colours their mana costs have: by default, your devotion."""
    return Amount(1, Measure.DEVOTION, selector(among), name=colours)


def library_size(who: Selection = you) -> Amount:
    """How many cards their libraries have."""
    return Amount(1, Measure.LIBRARY_SIZE, selector(who))


def starting_life(who: Selection = you) -> Amount:
    """Their starting life total."""
    return Amount(1, Measure.STARTING_LIFE, selector(who))


def damage_on(what: Selection) -> Amount:
    """The damage that is marked on them."""
    return Amount(1, Measure.DAMAGE_MARKED, selector(what))


def during(first: int, last: int | None = None) -> Condition:
    """It is this one of `core.steps`, or one from `first` to `last`, in anybody's turn."""
    return Condition(Amount(1, Measure.STEP), first, first if last is None else last)


def commanders_among(what: Selection) -> Amount:
    """How many of these are commanders."""
    return Amount(1, Measure.IS_COMMANDER, selector(what))


def having_ability(name: str, what: Selection = candidate) -> Amount:
    """How many of these have an ability, a static ability, a way or an extra of this name.

    An ability on the stack has its own name. "any" asks for any ability at all, "cycling" for any
    cycling, "equip" for equip, and "x" for an {X} in the mana cost. What mana is paid for is an
    "activation" if it is an ability that is being activated.
    """
    return Amount(1, Measure.HAS_ABILITY, selector(what), name=name)


def emblems_named(name: str, who: Selection = you) -> Amount:
    """How many emblems of this name they have, such as "The Monarch"."""
    return Amount(1, Measure.HAS_EMBLEM, selector(who), name=name)


def still_in(zone: int, what: Selection) -> Amount:
    """How many of these objects are in this zone, and have not left it."""
    return Amount(1, Measure.IN_ZONE, selector(what), name=terms.ZONE_NAMES[zone])


def colours_among(what: Selection) -> Amount:
    """For `tap_for_any`: the mask of their colours."""
    return Amount(1, Measure.COLOUR_SET, selector(what), name="colours")


def producible_by(what: Selection, *, colourless: bool = False) -> Amount:
    """For `tap_for_any`: the mask of the colours, or of the types, that they could produce."""
    return Amount(1, Measure.COLOUR_SET, selector(what), name="types" if colourless else "mana")


commander_identity = Amount(1, Measure.COLOUR_SET, you, name="identity")  # a mask, likewise
chosen_colour = noted("colour")  # likewise
commander_casts = Amount(1, Measure.COMMANDER_CASTS, you)  # from the command zone, in this game
party = Amount(1, Measure.PARTY, selector(creatures.yours))
turn_number = Amount(1, Measure.TURN)  # of all seats' turns, from 1
pending_triggers = Amount(1, Measure.PENDING)  # of the source, on the stack or waiting for it
share = Amount(1, Measure.SHARE)  # each target's part of what is `divided` among them
