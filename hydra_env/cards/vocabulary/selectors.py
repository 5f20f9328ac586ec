"""What an effect is about: descriptions ("creatures you control") and selectors ("target ...")."""

from dataclasses import dataclass, replace
from typing import Any

from hydra_env.cards import terms
from hydra_env.cards.model import (
    HUGE,
    MOST_TARGETS,
    Amount,
    Condition,
    Filter,
    Measure,
    Range,
    Scope,
    Selector,
    Whose,
)


@dataclass(frozen=True)
class Noun:
    """A description, narrowed word by word: `creatures.other.of_type("Elf").yours`.

    Where a selector is expected, it means each one that fits.
    """

    filter: Filter

    def _with(self, **changes: Any) -> "Noun":
        return Noun(replace(self.filter, **changes))

    @property
    def yours(self) -> "Noun":
        """That you control; off the battlefield and the stack, that you own."""
        return self._with(whose=Whose.YOU)

    @property
    def of_opponents(self) -> "Noun":
        """That an opponent controls or owns."""
        return self._with(whose=Whose.OPPONENT)

    @property
    def not_yours(self) -> "Noun":
        """That you don't control."""
        return self._with(whose=Whose.NOT_YOU)

    @property
    def other(self) -> "Noun":
        """Other than the source."""
        return self._with(other=True)

    @property
    def in_graveyard(self) -> "Noun":
        """Cards in a graveyard."""
        return self._with(zone=terms.GRAVEYARD)

    @property
    def in_hand(self) -> "Noun":
        """Cards in a hand."""
        return self._with(zone=terms.HAND)

    @property
    def in_ante(self) -> "Noun":
        """Cards in the ante."""
        return self._with(zone=terms.ANTE)

    @property
    def spells(self) -> "Noun":
        """Spells: `creatures.spells`."""
        return self._with(zone=terms.STACK).non(terms.ABILITY)

    def also(self, types: int) -> "Noun":
        """With all of these types too: `lands.also(BASIC)`, `creatures.also(TOKEN)`."""
        return self._with(all_types=self.filter.all_types | types)

    def non(self, types: int) -> "Noun":
        """With none of these types."""
        return self._with(not_types=self.filter.not_types | types)

    def coloured(self, colours: int) -> "Noun":
        """Of any of these colours."""
        return self._with(colours=colours)

    def not_coloured(self, colours: int) -> "Noun":
        """Of none of these colours."""
        return self._with(not_colours=colours)

    def having(self, keywords: int) -> "Noun":
        """With any of these keywords."""
        return self._with(keywords=keywords)

    def without(self, keywords: int) -> "Noun":
        """With none of these keywords."""
        return self._with(not_keywords=keywords)

    def that_are(self, status: int) -> "Noun":
        """With any of this status: `TAPPED`, `ATTACKING | BLOCKING`."""
        return self._with(status=status)

    def that_are_not(self, status: int) -> "Noun":
        """With none of this status."""
        return self._with(not_status=status)

    def of_type(self, *subtypes: str) -> "Noun":
        """With any of these subtypes."""
        return self._with(subtypes=subtypes)

    def not_of_type(self, *subtypes: str) -> "Noun":
        """With none of these subtypes."""
        return self._with(not_subtypes=subtypes)

    def named(self, name: str) -> "Noun":
        """With this name."""
        return self._with(name=name)

    def power(self, least: int = -HUGE, most: int = HUGE) -> "Noun":
        """With power within the bounds."""
        return self._within(Range(Measure.POWER, least, most))

    def toughness(self, least: int = -HUGE, most: int = HUGE) -> "Noun":
        """With toughness within the bounds."""
        return self._within(Range(Measure.TOUGHNESS, least, most))

    def mana_value(self, least: int = -HUGE, most: int = HUGE) -> "Noun":
        """With mana value within the bounds."""
        return self._within(Range(Measure.MANA_VALUE, least, most))

    @property
    def multicoloured(self) -> "Noun":
        """Of two or more colours."""
        return self._within(Range(Measure.COLOURS, 2))

    @property
    def monocoloured(self) -> "Noun":
        """Of exactly one colour."""
        return self._within(Range(Measure.COLOURS, 1, 1))

    @property
    def equipped(self) -> "Noun":
        """With an Equipment attached, whoever controls that."""
        return self._within(Range(Measure.EQUIPMENT, 1))

    @property
    def enchanted(self) -> "Noun":
        """With an Aura attached, whoever controls that."""
        return self._within(Range(Measure.AURAS, 1))

    def _within(self, bounds: Range) -> "Noun":
        return self._with(ranges=(*self.filter.ranges, bounds))

    @property
    def and_players(self) -> "Noun":
        """And players too: "each creature and each player"."""
        return self._with(players=True)

    @property
    def and_planeswalkers(self) -> "Noun":
        """And planeswalkers too: `players.and_planeswalkers`."""
        return self._with(planeswalkers=True)

    def either(self, *alternatives: "Noun") -> "Noun":
        """That also fit one of these: `permanents.either(artifacts, creatures.having(FLYING))`."""
        return self._with(alternatives=tuple(each.filter for each in alternatives))

    def where(self, *conditions: Condition) -> "Noun":
        """For which these hold, each object or player being the `candidate` in turn."""
        return self._with(where=(*self.filter.where, *conditions))

    @property
    def in_exile(self) -> "Noun":
        """Cards in exile. A face-down one fits only a description that asks nothing of it."""
        return self._with(zone=terms.EXILE)

    @property
    def in_command_zone(self) -> "Noun":
        """Commanders that are waiting to be cast."""
        return self._with(zone=terms.COMMAND)

    @property
    def in_library(self) -> "Noun":
        """Cards in a library, to be moved all together. Only `search` chooses among them."""
        return self._with(zone=terms.LIBRARY)

    def of(self, players: "Selection") -> Selector:
        """Each one that these players control or own: `creatures.of(target(players))`."""
        return Selector(Scope.EACH, self.filter, of=selector(players))


Selection = Selector | Noun


def selector(what: Selection) -> Selector:
    """A selector as it is, or "each" of a description."""
    return Selector(Scope.EACH, what.filter) if isinstance(what, Noun) else what


def any_of(types: int) -> Noun:
    """Objects with any of these types: `any_of(ARTIFACT | ENCHANTMENT)`."""
    return Noun(Filter(types=types))


def target(
    noun: Noun,
    count: int = 1,
    *,
    up_to: bool = False,
    another: bool = False,
    of: Selector | None = None,
) -> Selector:
    """A new target, or `count` different ones. `another` keeps it apart from the earlier ones.

    `of` narrows it to what some players control or own: `that`,
    `the_other`, `defender_of(this)`. `of` and the description may also speak of an earlier target,
    but not of what an effect does.
    """
    inner = of
    while inner is not None:
        if inner.scope in (Scope.TARGET, Scope.AFFECTED, Scope.REST):
            raise ValueError("whose a target is must be known before the targets are chosen")
        inner = inner.of
    least = 0 if up_to else count
    return Selector(Scope.TARGET, noun.filter, of, least=least, most=count, distinct=another)


def only(what: Selector, noun: Noun) -> Selector:
    """Those of the selected that fit, in any zone: `only(host, creatures.of_type("Human"))`."""
    if what.filter is not None:
        raise ValueError("only() narrows a selector that has no description of its own")
    return replace(what, filter=noun.filter)


def this_or_another(noun: Noun) -> Selector:
    """A trigger's subject: any of these, or its source even when that is no longer one."""
    return replace(selector(noun), name=terms.OR_THIS)


def controller_of(what: Selection) -> Selector:
    """Their controllers, as last known."""
    return Selector(Scope.CONTROLLER, of=selector(what))


def owner_of(what: Selection) -> Selector:
    """Their owners."""
    return Selector(Scope.OWNER, of=selector(what))


def defender_of(what: Selection) -> Selector:
    """The players whom these creatures attack."""
    return Selector(Scope.DEFENDER, of=selector(what))


def opponents_but(what: Selector) -> Selector:
    """Your opponents, except for these."""
    return Selector(Scope.OTHER_OPPONENTS, of=what)


def card_of(what: Selector) -> Selector:
    """The card that a permanent became on leaving the battlefield, while it stays there."""
    return Selector(Scope.CARD, of=what)


def targets(noun: Noun, number: Amount | None = None, *, up_to: bool = False) -> Selector:
    """So many targets, as in "X target creatures", or without a number any number of them."""
    least = 0 if up_to or number is None else 1
    return Selector(Scope.TARGET, noun.filter, least=least, most=MOST_TARGETS, number=number)


def divided(among: Selector, total: Amount) -> Selector:
    """Targets among which an amount is divided. An effect on them has `share` as its amount."""
    return replace(among, divides=total)


def kept(slot: int) -> Selector:
    """What was `affected` after the effect that `keeping` gave this slot, from 1."""
    return Selector(Scope.KEPT, slot=slot)


def remembered(name: str = "", by: Selector | None = None) -> Selector:
    """The objects and players that `remember` has noted on the source, or on `by`.

    An object that has changed zone since is not among them.
    """
    return Selector(Scope.REMEMBERED, of=by, name=name)


def both(first: Selection, second: Selection) -> Selector:
    """All that either selects, each once."""
    return Selector(Scope.BOTH, of=selector(first), also=selector(second))


def host_of(what: Selection) -> Selector:
    """What these are attached to."""
    return Selector(Scope.HOST, of=selector(what))


def attached_to(what: Selection) -> Selector:
    """The Auras and Equipment on these permanents or players."""
    return Selector(Scope.ATTACHMENTS, of=selector(what))


def in_combat_with(what: Selection) -> Selector:
    """The creatures that block these, and those that these block."""
    return Selector(Scope.IN_COMBAT_WITH, of=selector(what))


def attacked_by(what: Selection) -> Selector:
    """The players and planeswalkers that these creatures attack."""
    return Selector(Scope.ATTACKED, of=selector(what))


def targets_of(what: Selection) -> Selector:
    """The targets of these spells or abilities."""
    return Selector(Scope.TARGETS_OF, of=selector(what))


sources = Selector(Scope.SOURCES)
"""All that can be chosen as a source of damage, some of which may have left its zone."""


def source_of(what: Selection) -> Selector:
    """The sources of these abilities. A spell is its own."""
    return Selector(Scope.SOURCE_OF, of=selector(what))


def top_card_of(who: Selection) -> Selector:
    """The top card of each of their libraries, for static abilities. Effects use `top_cards`."""
    return Selector(Scope.TOP, of=selector(who))


cards = Noun(Filter())
permanents = any_of(terms.PERMANENT)
creatures = any_of(terms.CREATURE)
lands = any_of(terms.LAND)
artifacts = any_of(terms.ARTIFACT)
enchantments = any_of(terms.ENCHANTMENT)
planeswalkers = any_of(terms.PLANESWALKER)
abilities = Noun(Filter(terms.STACK, all_types=terms.ABILITY))  # on the stack
heads = creatures.of_type(terms.HEAD)
basic_lands = lands.also(terms.BASIC)
spells = cards.spells
players = Noun(Filter(objects=False, players=True))
opponents = players.of_opponents

any_target = target(creatures.and_players.and_planeswalkers)
xenagos = selector(permanents.named(terms.XENAGOS).yours)  # there is one at most
this = Selector(Scope.THIS)
you = Selector(Scope.YOU)
active_player = Selector(Scope.ACTIVE)
host = Selector(Scope.HOST)  # the enchanted or equipped permanent
it = Selector(Scope.EARLIER_TARGET)  # the target named last
first_target = Selector(Scope.EARLIER_TARGET, slot=0)
that = Selector(Scope.THAT)  # the subject of the triggering event
the_other = Selector(Scope.THE_OTHER)  # its second party: see the events in `terms`
affected = Selector(Scope.AFFECTED)  # just chosen, found, looked at, moved, created or sacrificed
the_rest = Selector(Scope.REST)  # what the last choice left
exiled_with_this = Selector(Scope.EXILED)
candidate = Selector(Scope.CANDIDATE)  # what `where`, `over` or `each_its_own` is looking at
original_you = Selector(Scope.ORIGINAL_YOU)  # the ability's controller, even within `as_each`
