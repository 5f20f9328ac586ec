"""The mana solver, which says what can be paid, and the mana pools. `autotap` pays.

It is exact. Counting settles most costs; Hall's theorem settles dual lands and hybrid symbols; and
a source with several ways to make more than one mana is tried each way.
"""

from typing import final

from mypy_extensions import i64, mypyc_attr

from hydra_env.cards import mana, terms
from hydra_env.cards.mana import MOST_MANA, Mana
from hydra_env.cards.model import Ability
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject, Permanent, Spell, context_of
from hydra_env.engine.state.players import Player
from hydra_env.engine.state.selection import evaluate


def is_mana_source(permanent: Permanent) -> bool:
    """Whether a permanent can be tapped for mana now."""
    return (
        permanent.status & terms.TAPPED == 0
        and permanent.text.makes != 0
        and permanent.keywords & terms.CANT_ACTIVATE == 0
        and not permanent.is_too_fresh_to_tap()
    )


def has_price(source: Permanent) -> bool:
    """Whether tapping a source for mana may do more, as it does for a pain land."""
    text = source.text
    return text.static_kinds & terms.MANA_RIDERS != 0 or text.events & terms.BECOMES_TAPPED != 0


def rider_context(source: Permanent, ability: Ability, paid_for: GameObject | None) -> Spell:
    """A mana ability that is being used. The spell that it pays for, if any, is `that`."""
    context = context_of(source, ability)
    if isinstance(paid_for, Spell) and not paid_for.gone and paid_for.source is None:
        context.that = paid_for
    return context


def mana_sources(player: Player, spared: GameObject | None) -> list[Permanent]:
    """A player's permanents that can be tapped for mana now, but for `spared`."""
    return [each for each in player.battlefield if is_mana_source(each) and each is not spared]


def mana_options(state: State, source: Permanent) -> list[int]:
    """The packed mana that a source could make, one entry for each choice."""
    return [
        mana.added(0, way.mana, max(evaluate(state, way.times, source), 0))
        for ability in source.text.tap_mana
        for way in ability.yields
    ]


@final
@mypyc_attr(free_list_len=1)
class ManaSupply:
    """The mana that a player could make now, without tapping `spared`."""

    def __init__(self, state: State, player: Player, spared: Permanent | None = None) -> None:
        self.state = state
        self.player = player
        self.spared = spared
        self.user: Permanent | None = None  # whose ability is being paid for, so tapped last
        self.total = mana.total(player.pool)  # the most mana that it can make
        self.each = player.pool  # for each kind, the most of it
        self.fixed = player.pool  # the mana that needs no choice; unused with `has_big_choice`
        self.flexible = False  # some source chooses its kind
        self.uneven = False  # some source may make more or less than one mana
        self.has_big_choice = False  # some source chooses between larger amounts
        self._duals: list[int] | None = None
        self._aided_total: i64 = -1  # what mana abilities that the payer chooses to use may add
        self._aided_kinds: i64 = 0
        for permanent in player.battlefield:
            if permanent.status & terms.TAPPED or permanent is spared:
                continue
            makes = permanent.text.makes
            # A land without keywords, which is most of them, needs no further test.
            is_plain = permanent.keywords == 0 and not permanent.types & terms.CREATURE
            if makes and (is_plain or is_mana_source(permanent)):
                is_flexible = makes & (makes - 1) != 0
                self.flexible = self.flexible or is_flexible
                if permanent.text.makes_one and self.total < MOST_MANA:
                    share = mana.one_of_each(makes)
                    self.total += 1
                    self.each += share
                    if not is_flexible:
                        self.fixed += share
                else:
                    self._count_ways(permanent)

    def _count_ways(self, source: Permanent) -> None:
        self.uneven = True
        most: i64 = 0
        ways = mana_options(self.state, source)
        for way in ways:
            most = max(most, mana.total(way))
            self.each = mana.added(self.each, way)
            self.fixed = mana.added(self.fixed, way)
        self.total = min(self.total + most, MOST_MANA)
        if len(ways) > 1 or self.total == MOST_MANA:
            self.has_big_choice = True

    def sources(self) -> list[Permanent]:
        """The permanents whose mana it counts."""
        return mana_sources(self.player, self.spared)

    def duals(self) -> list[int]:
        """The kinds of each source that makes one mana of a kind that it chooses. Read only."""
        duals = self._duals
        if duals is None:
            duals = self._duals = []
            for permanent in self.player.battlefield:
                makes = permanent.text.makes
                if makes & (makes - 1) and permanent.text.makes_one:
                    if is_mana_source(permanent) and permanent is not self.spared:
                        duals.append(makes)
        return duals

    def might_reach(self, cost: Mana, extra: i64) -> bool:
        """A quick test for whether the mana abilities that the payer chooses to use could pay."""
        if self._aided_total < 0:
            self._aided_total = 0
            for permanent in self.player.battlefield:
                if permanent.text.static_kinds & terms.MANA_AIDS:
                    self._count_aids(permanent)
        if not self._aided_kinds or cost.value + extra > self.total + self._aided_total:
            return False
        barred = mana.one_of_each(~self._aided_kinds & 63) * MOST_MANA
        return mana.covers(self.each, cost.plain & barred)

    def _count_aids(self, permanent: Permanent) -> None:
        most: i64 = 0
        for ability in permanent.text.activated:
            if not (ability.cost.tap and permanent.status & terms.TAPPED):
                for way in ability.yields:
                    self._aided_kinds |= mana.kinds_held(way.mana) | terms.COLOURLESS
                    made = mana.total(way.mana) * evaluate(self.state, way.times, permanent)
                    most = max(most, made - ability.cost.mana.value)
        self._aided_total += most

    def counting_settles(self, cost: Mana) -> bool:
        """Whether enough mana in all, and enough of each kind, is proof that a cost can be paid."""
        return not (cost.hybrid or self.has_big_choice or (self.flexible and cost.kinds > 1))

    def can_pay(self, cost: Mana, extra: i64 = 0) -> bool:
        """Whether a cost can be paid, with `extra` generic mana more (or less)."""
        if self.player.has_unlimited_mana:
            return True
        generic = max(cost.generic + extra, 0)
        if cost.value - cost.generic + generic > self.total:
            return False
        if not mana.covers(self.each, cost.plain):
            return False
        if self.counting_settles(cost):
            return True
        if not self.has_big_choice:
            return matchable(self.fixed, self.duals(), cost.pips, generic)
        return solvable(self.state, self.player.pool, self.sources(), cost.pips, generic)

    def most_x(self, cost: Mana, extra: i64 = 0) -> i64:
        """The largest X for a cost that can be paid with X as 0."""
        x = (self.total - cost.value - extra) // cost.x
        while x > 0 and not self.can_pay(cost, extra + x * cost.x):
            x -= 1
        return max(x, 0)


def solvable(
    state: State,
    pool: i64,
    sources: list[Permanent],
    pips: tuple[int, ...],
    generic: i64,
    more: list[int] | None = None,
) -> bool:
    """Whether a pool, some sources and `more` single mana could pay symbols and generic mana."""
    singles: list[int] = [] if more is None else more.copy()
    pools = [int(pool)]
    for source in sources:
        if source.text.makes_one:
            singles.append(source.text.makes)
        else:
            ways = mana_options(state, source)
            pools = _frontier([mana.added(each, way) for each in pools for way in ways], pips)
    return any(matchable(each, singles, pips, generic) for each in pools)


def _frontier(pools: list[int], pips: tuple[int, ...]) -> list[int]:
    """Of the pools that pay the same symbols, keep only the largest, so that few remain."""
    if len(pools) == 1:
        return pools
    useful: i64 = 0
    for pip in pips:
        useful += mana.one_of_each(i64(pip) & mana.ANY)
    best: dict[int, int] = {}
    for pool in pools:
        key = int(mana.min_of_each(pool, useful))
        if key not in best or mana.total(pool) > mana.total(best[key]):
            best[key] = pool
    return list(best.values())


def matchable(pool: i64, singles: list[int], pips: tuple[int, ...], generic: i64) -> bool:
    """Hall's condition: each set of kinds has as much mana as there are symbols that need it."""
    if mana.total(pool) + len(singles) < len(pips) + generic:
        return False
    wanted: i64 = 0
    for pip in pips:
        wanted |= i64(pip)
    kinds = wanted
    while kinds:
        spare = mana.total(pool & (mana.one_of_each(kinds & mana.ANY) * MOST_MANA))
        for makes in singles:
            if i64(makes) & kinds:
                spare += 1
        for pip in pips:
            if not i64(pip) & ~kinds:
                spare -= 1
        if spare < 0:
            return False
        kinds = (kinds - 1) & wanted
    return True


def add_mana(state: State, player: Player, packed: i64, times: i64 = 1) -> None:
    """Add mana to a pool."""
    if player.has_unlimited_mana:
        return
    if player.forbidden_colours:
        packed = mana.made_colourless(packed, player.forbidden_colours)
    player.pool = mana.added(player.pool, packed, max(times, 0))
    state.floating = True
