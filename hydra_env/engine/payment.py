"""The mana solver, which both says what can be paid and pays it.

It is exact. Counting settles most costs; Hall's theorem settles dual lands and hybrid symbols; and
a source with several ways to make more than one mana is tried each way. Which sources it taps
depends only on the battlefield, so a payment tells the table nothing about a hand.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from hydra_env.cards import mana, terms
from hydra_env.cards.mana import MOST_MANA, Mana
from hydra_env.engine.objects import Permanent
from hydra_env.engine.players import Player
from hydra_env.engine.selection import evaluate
from hydra_env.engine.state import State

_COLOURLESS: Final = 5  # its place in WUBRGC


def is_source(permanent: Permanent) -> bool:
    """Whether a permanent can be tapped for mana now."""
    return (
        permanent.status & terms.TAPPED == 0
        and permanent.text.makes != 0
        and permanent.keywords & terms.CANT_ACTIVATE == 0
        and not permanent.is_sick()
    )


def ways_of(state: State, source: Permanent) -> list[int]:
    """The packed mana that a source could make, one entry for each choice."""
    return [
        mana.added(0, way.mana, max(evaluate(state, way.times, source), 0))
        for ability in source.text.tap_mana
        for way in ability.yields
    ]


@final
@mypyc_attr(free_list_len=1)
class Supply:
    """The mana that a player could make now, without tapping `spared`."""

    def __init__(self, state: State, player: Player, spared: Permanent | None = None) -> None:
        self.state = state
        self.player = player
        self.spared = spared
        self.user: Permanent | None = None  # whose ability is being paid for, so tapped last
        self.total = mana.total(player.pool)  # at most
        self.each = player.pool  # for each kind, the most of it
        self.flexible = False  # some source chooses its kind
        self.awkward = False  # some source chooses between larger amounts
        for permanent in player.battlefield:
            if is_source(permanent) and permanent is not spared:
                self.count(permanent)

    def count(self, source: Permanent) -> None:
        """Add a source."""
        makes = source.text.makes
        if makes & (makes - 1):
            self.flexible = True
        if source.text.makes_one and self.total < MOST_MANA:
            self.total += 1
            self.each += mana.one_of_each(makes)
        else:
            self._count_ways(source)

    def _count_ways(self, source: Permanent) -> None:
        most: i64 = 0
        ways = ways_of(self.state, source)
        for way in ways:
            most = max(most, mana.total(way))
            self.each = mana.added(self.each, way)
        self.total = min(self.total + most, MOST_MANA)
        if len(ways) > 1 or self.total == MOST_MANA:
            self.awkward = True

    def sources(self) -> list[Permanent]:
        """The permanents that it counts."""
        return [
            permanent
            for permanent in self.player.battlefield
            if is_source(permanent) and permanent is not self.spared
        ]

    def counting_settles(self, cost: Mana) -> bool:
        """Whether enough mana in all, and enough of each kind, is proof that a cost can be paid."""
        return not (cost.hybrid or self.awkward or (self.flexible and cost.kinds > 1))

    def can_pay(self, cost: Mana, extra: i64 = 0) -> bool:
        """Whether a cost can be paid, with `extra` generic mana more (or less)."""
        if self.player.automatic:
            return True
        generic = max(cost.generic + extra, 0)
        if cost.value - cost.generic + generic > self.total:
            return False
        if not mana.covers(self.each, cost.plain):
            return False
        if self.counting_settles(cost):
            return True
        return self._can_match(cost, generic)

    def _can_match(self, cost: Mana, generic: i64) -> bool:
        return _solvable(self.state, self.player.pool, self.sources(), cost.pips, generic)

    def most_x(self, cost: Mana, extra: i64 = 0) -> i64:
        """The largest X for a cost that can be paid with X as 0."""
        x = (self.total - cost.value - extra) // cost.x
        while x > 0 and not self.can_pay(cost, extra + x * cost.x):
            x -= 1
        return max(x, 0)


def can_pay_from(state: State, player: Player, sources: list[Permanent], cost: Mana) -> bool:
    """Whether a player's pool and just these sources could pay a cost."""
    return player.automatic or _solvable(state, player.pool, sources, cost.pips, cost.generic)


def _solvable(
    state: State, pool: i64, sources: list[Permanent], pips: tuple[int, ...], generic: i64
) -> bool:
    singles: list[int] = []
    pools = [int(pool)]
    for source in sources:
        if source.text.makes_one:
            singles.append(source.text.makes)
        else:
            ways = ways_of(state, source)
            pools = _frontier([mana.added(each, way) for each in pools for way in ways], pips)
    for each in pools:
        if _matchable(each, singles, pips, generic):
            return True
    return False


def _frontier(pools: list[int], pips: tuple[int, ...]) -> list[int]:
    """Of pools that pay the same symbols only the largest, which keeps the choices few."""
    if len(pools) == 1:
        return pools
    useful: i64 = 0
    for pip in pips:
        useful += mana.one_of_each(pip)
    best: dict[int, int] = {}
    for pool in pools:
        key = int(mana.common(pool, useful))
        if key not in best or mana.total(pool) > mana.total(best[key]):
            best[key] = pool
    return list(best.values())


def _matchable(pool: i64, singles: list[int], pips: tuple[int, ...], generic: i64) -> bool:
    """Hall's condition: each set of kinds has as much mana as there are symbols that need it."""
    if mana.total(pool) + len(singles) < len(pips) + generic:
        return False
    wanted: i64 = 0
    for pip in pips:
        wanted |= i64(pip)
    kinds = wanted
    while kinds:
        spare = mana.total(pool & (mana.one_of_each(kinds) * MOST_MANA))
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


def sources_for(supply: Supply, cost: Mana, extra: i64 = 0) -> list[Permanent]:
    """What a payment would tap. Each source is spared if it can be, the most useful first."""
    generic = max(cost.generic + extra, 0)
    needed = cost.value - cost.generic + generic
    state, pool = supply.state, supply.player.pool
    queue = _by_usefulness(supply, generic)
    settled = supply.counting_settles(cost)
    total, each = supply.total, supply.each
    tapped: list[Permanent] = []
    left: i64 = len(queue)
    while left:
        left -= 1
        source = queue[left]
        if settled:
            size: i64 = 1
            share = mana.one_of_each(source.text.makes)
            if not source.text.makes_one:
                share = ways_of(state, source)[0]
                size = mana.total(share)
            if total - size >= needed and mana.covers(each - share, cost.plain):
                total -= size
                each -= share
                continue
        elif _solvable(state, pool, tapped + queue[:left], cost.pips, generic):
            continue
        tapped.append(source)
    return tapped


def _by_usefulness(supply: Supply, generic: i64) -> list[Permanent]:
    """The sources, the least useful first: colourless ones, then those of a plentiful colour."""
    queue: list[Permanent] = []
    met: i64 = 0
    for source in supply.player.battlefield:
        if not is_source(source) or source is supply.spared:
            continue
        text = source.text
        colours = text.makes & terms.ALL_COLOURS
        rank: i64 = 0
        if colours & (colours - 1):
            rank = 100 + mana.total(mana.one_of_each(colours))
        elif colours:
            unit = mana.one_of_each(colours)
            rank = 100 - min(mana.total(met & (unit * MOST_MANA)), 99)
            if rank > 1:
                met += unit
        if source.types & terms.CREATURE or text.activated:
            rank += 200
        if not text.makes_one and mana.total(ways_of(supply.state, source)[0]) > max(generic, 1):
            rank += 400  # some of it might be wasted
        if source is supply.user:
            rank += 800
        source.rank = rank
        at: i64 = len(queue)
        queue.append(source)
        while at > 0 and queue[at - 1].rank > rank:
            queue[at] = queue[at - 1]
            at -= 1
        queue[at] = source
    return queue


def pay(supply: Supply, cost: Mana, extra: i64 = 0) -> None:
    """Pay a cost that `can_pay` allows, from the pool first. Mana left over goes to the pool."""
    generic = max(cost.generic + extra, 0)
    needed = cost.value - cost.generic + generic
    if needed == 0 or supply.player.automatic:
        return
    state, player = supply.state, supply.player
    sources = sources_for(supply, cost, extra)
    exact = player.pool == 0
    for source in sources:
        exact = exact and source.text.makes_one
    if not exact:
        pool = _produce(state, player.pool, sources, cost.pips, generic)
        player.pool = _spend(pool, player.kept, cost.pips, generic)
        player.kept = mana.common(player.kept, player.pool)
        state.floating = True
    for source in sources:
        source.status |= terms.TAPPED
    state.stale = True


def _produce(
    state: State, pool: i64, sources: list[Permanent], pips: tuple[int, ...], generic: i64
) -> i64:
    for at in range(len(sources)):
        for way in ways_of(state, sources[at]):
            if _solvable(state, mana.added(pool, way), sources[at + 1 :], pips, generic):
                pool = mana.added(pool, way)
                break
    return pool


def _spend(pool: i64, kept: i64, pips: tuple[int, ...], generic: i64) -> i64:
    for at in range(len(pips)):
        for kind in range(i64(6)):
            if (i64(pips[at]) >> kind) & 1 and mana.held(pool, kind):
                if _matchable(pool - mana.one(kind), [], pips[at + 1 :], generic):
                    pool -= mana.one(kind)
                    break
    for _ in range(generic):
        pool -= mana.one(_most_spare(pool, kept))
    return pool


def _most_spare(pool: i64, kept: i64) -> i64:
    """The kind to pay generic mana with: one about to drain, colourless, or the most plentiful."""
    best: i64 = 0
    best_rank: i64 = 0
    for kind in range(i64(6)):
        rank = mana.held(pool, kind)
        if rank > mana.held(kept, kind):
            rank += 4 * MOST_MANA
        if rank and kind == _COLOURLESS:
            rank += 2 * MOST_MANA
        if rank > best_rank:
            best, best_rank = kind, rank
    return best


def add_mana(state: State, player: Player, packed: i64, times: i64 = 1) -> None:
    """Add mana to a pool."""
    if player.automatic:
        return
    if player.barred:
        packed = mana.bleached(packed, player.barred)
    player.pool = mana.added(player.pool, packed, max(times, 0))
    state.floating = True


def drain(state: State, all_of_it: bool) -> None:
    """Empty the pools at the end of a step, but for kept mana unless `all_of_it`."""
    state.floating = False
    for player in state.players:
        if all_of_it:
            player.kept = 0
        player.pool = player.kept
        if player.pool:
            state.floating = True
