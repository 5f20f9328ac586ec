"""The search for the payment that gives up the least, among all ways to pay a cost.

Each mana that could be spent is a *unit*, and a set of units is a bit mask. A Forest or a Taiga is
one unit, a Sol Ring two, and each mana in the pool one. A source is tapped if any of its units is
spent, and its other units then float. A source that chooses between larger amounts has units for
each of its ways, and a *setting* is the mask of the units that exist with one way chosen for each.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from hydra_env.cards import mana, terms
from hydra_env.cards.mana import MOST_MANA, Mana
from hydra_env.engine import limits
from hydra_env.engine.casting import mana_uses
from hydra_env.engine.casting.mana_uses import NO_PIPS, ManaUse, ManaUses, weight_of
from hydra_env.engine.casting.payment import ManaSupply, has_price, mana_options
from hydra_env.engine.state.objects import Permanent

LEAVING_RANK: Final = -1  # of a source that the rest of the cost sacrifices or exiles

_MOST_SETTINGS: Final = 256
_UNPAID: Final = 1 << 62  # the loss until a payment is found


@final
@mypyc_attr(free_list_len=1)
class Payment:
    """The sources to tap, and what the pool then holds."""

    def __init__(self, sources: list[Permanent], pool: i64) -> None:
        self.sources = sources
        self.pool = pool


def best_payment(
    supply: ManaSupply, queue: list[Permanent], cost: Mana, generic: i64, uses: ManaUses
) -> Payment | None:
    """The payment that gives up least; among equals, one that spares the start of `queue`.

    There is none where the payer has more units than `limits.SEARCHED_MANA`.
    """
    search = _Search(supply, cost, generic, uses.found)
    for source in queue:
        if not search.add_source(source):
            return None
    if not search.add_pool():
        return None
    uses.refine()
    return search.run()


@final
@mypyc_attr(free_list_len=1)
class _Search:
    """Branch and bound over the units, the most useful first: spare each, or else spend it."""

    def __init__(self, supply: ManaSupply, cost: Mana, generic: i64, uses: list[ManaUse]) -> None:
        self.supply = supply
        self.cost = cost
        self.needed = cost.value - cost.generic + generic
        self.uses = uses
        self.sources: list[Permanent] = []
        self.count: i64 = 0  # of units
        self.settings = [0]  # each with only the units of the sources that choose
        # Masks of units.
        self.white: i64 = 0
        self.blue: i64 = 0
        self.black: i64 = 0
        self.red: i64 = 0
        self.green: i64 = 0
        self.colourless: i64 = 0
        self.chosen: i64 = 0  # they exist only in some settings
        self.joined: i64 = 0  # their source has several
        self.singular: i64 = 0  # their source is interchangeable with no other
        self.firsts: i64 = 0  # the first of each source, or of each of its ways
        self.creatures: i64 = 0
        self.user: i64 = 0
        self.leaving: i64 = 0
        self.pool: i64 = 0
        # The search.
        self.relevant: i64 = 0  # the kinds of mana that some symbol asks for
        self.checks: i64 = 0
        self.floor: i64 = 0  # a loss that no payment can avoid
        self.least_loss: i64 = _UNPAID
        self.best: i64 = 0
        self.best_setting: i64 = 0

    def add_source(self, source: Permanent) -> bool:
        """Give a source its units. Says whether there was room."""
        start = self.count
        if source.text.makes_one:
            if start == limits.SEARCHED_MANA:
                return False
            self.firsts |= _bit(start)
            self._add_units(source.text.makes, 1)
        elif not self._add_ways(mana_options(self.supply.state, source)):
            return False
        units = _bit(self.count) - _bit(start)
        source.units = units
        self.sources.append(source)
        if self.count > start + 1:
            self.joined |= units
        if source.types & terms.CREATURE or has_price(source):
            self.creatures |= units
        if source is self.supply.user:
            self.user = units
        if source.rank == LEAVING_RANK:
            self.leaving |= units
        return True

    def _add_ways(self, ways: list[int]) -> bool:
        masks: list[int] = []
        for way in ways:
            start = self.count
            if not self._add_mana(way):
                return False
            masks.append(_bit(self.count) - _bit(start))
        if len(masks) > 1:
            self.settings = [setting | mask for setting in self.settings for mask in masks]
            self.chosen |= sum(masks)
        return len(self.settings) <= _MOST_SETTINGS

    def add_pool(self) -> bool:
        """Give the pool its units, which are spent first. Says whether there was room."""
        start = self.count
        if self.supply.player.pool and not self._add_mana(self.supply.player.pool):
            return False
        self.pool = _bit(self.count) - _bit(start)
        return True

    def _add_mana(self, packed: i64) -> bool:
        if self.count + mana.total(packed) > limits.SEARCHED_MANA:
            return False
        self.firsts |= _bit(self.count)
        for kind in range(i64(6)):
            if mana.held(packed, kind):
                self._add_units(_bit(kind), mana.held(packed, kind))
        return True

    def _add_units(self, kinds: i64, count: i64) -> None:
        units = _bit(self.count + count) - _bit(self.count)
        self.count += count
        self.white |= units * (kinds & 1)
        self.blue |= units * (kinds >> 1 & 1)
        self.black |= units * (kinds >> 2 & 1)
        self.red |= units * (kinds >> 3 & 1)
        self.green |= units * (kinds >> 4 & 1)
        self.colourless |= units * (kinds >> 5 & 1)

    def _making(self, kinds: i64) -> i64:
        """The units that can be mana of any of these kinds."""
        return (
            self.white * (kinds & 1)
            | self.blue * (kinds >> 1 & 1)
            | self.black * (kinds >> 2 & 1)
            | self.red * (kinds >> 3 & 1)
            | self.green * (kinds >> 4 & 1)
            | self.colourless * (kinds >> 5 & 1)
        )

    def run(self) -> Payment | None:
        """Search each setting, and give the best payment."""
        cost = self.cost
        self.uses = [use for use in self.uses if self._can_keep(use)]
        others = _size((_bit(self.count) - 1) & ~self.creatures)
        self.floor = max(self.needed - others, 0) * weight_of(mana_uses.UNTAPPED_CREATURE)
        self.singular = self.joined | self.user | self.leaving
        self.relevant = _kinds_of(cost.plain, cost.pips)
        for use in self.uses:
            self.relevant |= _kinds_of(use.plain, use.pips)
            if use.tapped is not None:
                self.singular |= use.tapped.units
        for setting in self.settings:
            units = self._units_in(setting)
            if self._pays_cost(units):
                self._visit(units, units, 0, self.needed)
        if self.least_loss == _UNPAID:
            return None
        floating = self._floating(self.best_setting, self.best)
        pool: i64 = 0
        for kind in range(i64(6) if floating else i64(0)):
            pool += mana.one(kind) * _size(floating & self._making(_bit(kind)))
        return Payment([each for each in self.sources if each.units & self.best], pool)

    def _can_keep(self, use: ManaUse) -> bool:
        """Whether all the units could pay the cost and a use together."""
        cost, tapped = self.cost, use.tapped
        units = (_bit(self.count) - 1) & ~(i64(0) if tapped is None else tapped.units)
        if cost.hybrid:
            return self._pays(units, self.needed + use.value, use.plain, cost.pips + use.pips)
        return self._pays(units, self.needed + use.value, cost.plain + use.plain, use.pips)

    def _units_in(self, setting: i64) -> i64:
        return (_bit(self.count) - 1) & ~self.chosen | setting

    def _visit(self, units: i64, undecided: i64, spent: i64, owed: i64) -> None:
        """Try the ways to spend `owed` more of the undecided units, which can pay the cost."""
        if self.least_loss == self.floor:
            return
        if self.checks > limits.PAYMENT_CHECKS and self.least_loss != _UNPAID:
            return
        if owed == 0 or _size(undecided) == owed:
            self._consider(units, spent | undecided if owed else spent)
            return
        unit = undecided & -undecided
        rest = undecided - unit
        is_in_order = spent == 0 or not spent & self._interchangeable(unit)
        if is_in_order and self._pays_cost(spent | rest):
            self._visit(units, rest, spent, owed)
        if self.least_loss == _UNPAID or self._loss(spent | unit) < self.least_loss:
            self._visit(units, rest, spent | unit, owed - 1)

    def _interchangeable(self, unit: i64) -> i64:
        """Units that are just as good to keep. Of those, the less useful are spent first."""
        if unit & self.singular:
            alike = i64(0) if unit & self.firsts else unit >> 1
        else:
            alike = ~self.singular & _side(self.creatures, unit) & _side(self.pool, unit)
        for kind in range(i64(6)):
            if (self.relevant >> kind) & 1:
                alike &= _side(self._making(_bit(kind)), unit)
        return alike

    def _consider(self, units: i64, spent: i64) -> None:
        if not self._pays_cost(spent):
            return
        loss = self._loss(spent)
        if self.pool or self.joined:
            rules = self.supply.state.rules
            floating = self._floating(units, spent)
            loss += _size(floating) * weight_of(mana_uses.NO_FLOATING)
            if rules.mana_burn or rules.manual_mana:
                wasted = floating if rules.mana_burn else floating & self.pool
                loss += _size(wasted) * weight_of(mana_uses.NO_WASTE)
        if loss < self.least_loss:
            self.least_loss = loss
            self.best = spent
            self.best_setting = units

    def _floating(self, units: i64, spent: i64) -> i64:
        made = self.pool
        if spent & self.joined:
            for source in self.sources:
                if source.units & spent:
                    made |= source.units
        return made & units & ~spent

    def _loss(self, spent: i64) -> i64:
        """The weight of all that spending these units gives up. Spending more never lowers it.

        The count stops once it is no better than the best payment's.
        """
        loss = _size(spent & self.creatures) * weight_of(mana_uses.UNTAPPED_CREATURE)
        if spent & self.user:
            loss += weight_of(mana_uses.UNTAPPED_USER)
        for use in self.uses:
            if loss >= self.least_loss:
                break
            if not self._keeps(use, spent):
                loss += weight_of(use.tier, use.value)
        return loss

    def _keeps(self, use: ManaUse, spent: i64) -> bool:
        tapped = use.tapped
        taken = i64(0) if tapped is None else tapped.units
        if spent & taken:
            return False
        taken |= spent | self.leaving
        if not self.chosen:
            return self._pays((_bit(self.count) - 1) & ~taken, use.value, use.plain, use.pips)
        for setting in self.settings:
            units = self._units_in(setting)
            if not spent & ~units and self._pays(units & ~taken, use.value, use.plain, use.pips):
                return True
        return False

    def _pays_cost(self, units: i64) -> bool:
        cost = self.cost
        if cost.hybrid:
            return self._pays(units, self.needed, 0, cost.pips)
        return self._pays(units, self.needed, cost.plain, NO_PIPS)

    def _pays(self, units: i64, value: i64, plain: i64, pips: tuple[int, ...]) -> bool:
        """Hall's condition: each set of kinds has as many units as symbols that need it."""
        self.checks += 1
        if _size(units) < value:
            return False
        wanted = _kinds_of(plain, pips) if pips else mana.kinds_held(plain)
        if not pips and not wanted & (wanted - 1):
            return _size(units & self._making(wanted)) >= mana.total(plain)
        kinds = wanted
        while kinds:
            spare = _size(units & self._making(kinds))
            spare -= mana.total(plain & (mana.one_of_each(kinds) * MOST_MANA))
            for pip in pips:
                if not i64(pip) & ~kinds:
                    spare -= 1
            if spare < 0:
                return False
            kinds = (kinds - 1) & wanted
        return True


def _kinds_of(plain: i64, pips: tuple[int, ...]) -> i64:
    kinds = mana.kinds_held(plain)
    for pip in pips:
        kinds |= i64(pip)
    return kinds


def _bit(place: i64) -> i64:
    one: i64 = 1
    return one << place


def _side(mask: i64, unit: i64) -> i64:
    """The mask if it has the unit, and else all the other units."""
    return mask if mask & unit else ~mask


def _size(mask: i64) -> i64:
    """How many bits a mask has, without making a Python int of it."""
    mask -= (mask >> 1) & 0x1555555555555555
    mask = (mask & 0x3333333333333333) + ((mask >> 2) & 0x3333333333333333)
    mask = (mask + (mask >> 4)) & 0x0F0F0F0F0F0F0F0F
    mask += mask >> 8
    mask += mask >> 16
    return (mask + (mask >> 32)) & 0x7F
