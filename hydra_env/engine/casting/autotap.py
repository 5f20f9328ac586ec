"""Paying mana as a good player would: so as to keep the most of their other plays payable.

The *usual* payment spares the sources that are most useful on any board. It is quick, and nearly
always leaves all the mana that the payer could use. Otherwise a better one is searched for.
"""

from typing import Final

from mypy_extensions import i64

from hydra_env.cards import mana, terms
from hydra_env.cards.mana import MOST_MANA, Mana
from hydra_env.cards.model import Ability, EffectKind, Scope
from hydra_env.engine import limits
from hydra_env.engine.casting import payment
from hydra_env.engine.casting.mana_uses import ManaUses
from hydra_env.engine.casting.payment import ManaSupply, has_price, is_mana_source, mana_options
from hydra_env.engine.casting.payment_search import LEAVING_RANK, Payment, best_payment
from hydra_env.engine.state.events import emit, is_heard
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import EMPTY, GameObject, Permanent
from hydra_env.engine.state.selection import evaluate

_COLOURLESS: Final = 5  # its place in WUBRGC
_ALL_KINDS: Final = 63


def pay(
    supply: ManaSupply,
    cost: Mana,
    extra: i64 = 0,
    paid_for: GameObject | None = None,
    leaving: list[GameObject] = EMPTY,
) -> None:
    """Pay a cost that `can_pay` allows. Mana left over goes to the pool.

    `paid_for` is the spell or ability, and `leaving` what the rest of its cost uses up.
    """
    state, player = supply.state, supply.player
    generic = max(cost.generic + extra, 0)
    if cost.value - cost.generic + generic == 0 or player.has_unlimited_mana:
        return
    chosen, pool = _choose(supply, cost, generic, paid_for, leaving), player.pool
    if player.pool or chosen.pool:
        player.pool = chosen.pool
        player.kept = mana.min_of_each(player.kept, player.pool)
        state.floating = True
    if state.static_kinds & terms.MANA_RIDERS:
        abilities = _abilities_used(state, pool, chosen.sources, cost, generic)
        for source, used in zip(chosen.sources, abilities):
            state.perform(payment.rider_context(source, used, paid_for), used.modes[0].effects)
    for source in chosen.sources:
        source.status |= terms.TAPPED
    if is_heard(state, terms.BECOMES_TAPPED | terms.TAPPED_FOR_MANA):
        state.batch += 1
        for source in chosen.sources:
            emit(state, terms.BECOMES_TAPPED | terms.TAPPED_FOR_MANA, source)
            state.batch += 1  # mana abilities are activated one at a time
    state.sba_due = True


def _abilities_used(
    state: State, pool: i64, sources: list[Permanent], cost: Mana, generic: i64
) -> list[Ability]:
    """Each source uses an ability that does no more than make mana, if the cost allows that."""
    settled: list[int] = []
    found: list[Ability] = []
    for at in range(len(sources)):
        source = sources[at]
        others = [each for each in sources[:at] if not each.text.makes_one] + sources[at + 1 :]
        abilities = source.text.tap_mana
        plain = [each for each in abilities if not each.modes[0].effects]
        used = abilities[0]
        kinds = source.text.makes
        for ability in [*plain, *abilities] if len(plain) < len(abilities) else plain[:0]:
            kinds = mana.kinds_held(sum([way.mana for way in ability.yields]))
            ways = [
                mana.added(pool, way.mana, evaluate(state, way.times, source))
                for way in ability.yields
            ]
            if any(
                payment.solvable(state, way, others, cost.pips, generic, settled) for way in ways
            ):
                used = ability
                break
        if source.text.makes_one:
            settled.append(kinds)
        found.append(used)
    return found


def leaves_life(supply: ManaSupply, cost: Mana, extra: i64, card: GameObject, life: i64) -> bool:
    """Whether so much life is left to pay once pain lands have made the mana (rule 601.2g)."""
    state, player = supply.state, supply.player
    spare, generic = player.life - life, max(cost.generic + extra, 0)
    worst = [_pain(state, each, way) for each in supply.sources() for way in each.text.tap_mana]
    if sum(worst) <= spare or cost.value - cost.generic + generic == 0:
        return True
    sources = sources_for(supply, cost, extra, card)
    used = _abilities_used(state, player.pool, sources, cost, generic)
    return sum([_pain(state, each, way) for each, way in zip(sources, used)]) <= spare


def _pain(state: State, source: Permanent, ability: Ability) -> int:
    """The life that a mana ability takes from its controller as it resolves."""
    total: i64 = 0
    for effect in ability.modes[0].effects:
        hurts = effect.kind is EffectKind.DAMAGE or effect.kind is EffectKind.LOSE_LIFE
        if hurts and effect.what is not None and effect.what.scope is Scope.YOU:
            total += evaluate(state, effect.amount, source)
    return total


def sources_for(
    supply: ManaSupply, cost: Mana, extra: i64, card: GameObject | None
) -> list[Permanent]:
    """What a payment would tap. `card` is the one that it would cast, if any."""
    return _choose(supply, cost, max(cost.generic + extra, 0), card, EMPTY).sources


def _choose(
    supply: ManaSupply,
    cost: Mana,
    generic: i64,
    paid_for: GameObject | None,
    leaving: list[GameObject],
) -> Payment:
    left = supply.total - (cost.value - cost.generic + generic)
    if left == 0 and not supply.uneven:
        return Payment(supply.sources(), 0)
    queue = _by_usefulness(supply, generic, leaving)
    usual = _usual_payment(supply, queue, cost, generic)
    if left <= 0 or supply.total > limits.SEARCHED_MANA:
        return usual
    loses_ability = supply.has_big_choice
    is_forced = generic == 0 and not cost.hybrid and not supply.player.pool
    for source in usual.sources:
        loses_ability = loses_ability or len(source.text.activated) > 0
        is_forced = is_forced and _makes_one_kind(source)
    if is_forced and not loses_ability:
        return usual
    spare = usual.pool + _surely_left(queue, usual.sources)
    most = mana.min_of_each(supply.each - cost.plain, mana.one_of_each(_ALL_KINDS) * left)
    if mana.covers(spare, most) and not loses_ability:
        return usual
    uses = ManaUses(supply, left, most, paid_for, leaving)
    uses.gather()
    if not uses.found or (mana.covers(spare, uses.demand) and not loses_ability):
        return usual
    return best_payment(supply, queue, cost, generic, uses) or usual


def _makes_one_kind(source: Permanent) -> bool:
    makes = source.text.makes
    return source.text.makes_one and not makes & (makes - 1)


def _surely_left(queue: list[Permanent], tapped: list[Permanent]) -> i64:
    """The mana of the simple sources that stay untapped. `tapped` is in the queue's order."""
    spare: i64 = 0
    at: i64 = 0
    count: i64 = len(tapped)
    for source in queue:
        if at < count and source is tapped[at]:
            at += 1
        elif _makes_one_kind(source) and not source.text.activated and source.rank != LEAVING_RANK:
            spare += mana.one_of_each(source.text.makes)
    return spare


def _usual_payment(supply: ManaSupply, queue: list[Permanent], cost: Mana, generic: i64) -> Payment:
    """The pool pays first, and each source is spared if it can be, the most useful first."""
    state, pool = supply.state, supply.player.pool
    if supply.has_big_choice:
        tapped = _needed_of_any(supply, queue, cost, generic)
    else:
        tapped = _needed(supply, queue, cost, generic)
    exact = pool == 0
    for source in tapped:
        exact = exact and source.text.makes_one
    if not exact:
        pool = _produce(state, pool, tapped, cost.pips, generic)
        pool = _spend(pool, supply.player.kept, cost.pips, generic)
    return Payment(tapped, pool)


def _needed(
    supply: ManaSupply, queue: list[Permanent], cost: Mana, generic: i64
) -> list[Permanent]:
    """The sources that cannot be spared, where none chooses between larger amounts."""
    spare = supply.total - (cost.value - cost.generic + generic)
    each, fixed = supply.each, supply.fixed
    duals = None if supply.counting_settles(cost) else supply.duals().copy()
    tapped: list[Permanent] = []
    for source in queue:
        text = source.text
        size: i64 = 1
        share = mana.one_of_each(text.makes)
        if not text.makes_one:
            share = mana_options(supply.state, source)[0]
            size = mana.total(share)
        is_spared = size <= spare and mana.covers(each - share, cost.plain)
        if is_spared and duals is not None:
            if text.makes_one and text.makes & (text.makes - 1):
                duals.remove(text.makes)
                is_spared = payment.matchable(fixed, duals, cost.pips, generic)
                if not is_spared:
                    duals.append(text.makes)
            elif is_spared := payment.matchable(fixed - share, duals, cost.pips, generic):
                fixed -= share
        if is_spared:
            spare -= size
            each -= share
        else:
            tapped.append(source)
    return tapped


def _needed_of_any(
    supply: ManaSupply, queue: list[Permanent], cost: Mana, generic: i64
) -> list[Permanent]:
    """The sources that cannot be spared, found by solving the cost again without each in turn."""
    tapped: list[Permanent] = []
    for at in range(i64(len(queue))):
        others = tapped + queue[at + 1 :]
        if not payment.solvable(supply.state, supply.player.pool, others, cost.pips, generic):
            tapped.append(queue[at])
    return tapped


def _by_usefulness(supply: ManaSupply, generic: i64, leaving: list[GameObject]) -> list[Permanent]:
    """The sources, the most useful first. Last are those of a plentiful colour, or of none."""
    queue: list[Permanent] = []
    met: i64 = 0
    usable = max(generic, 1)
    for source in supply.player.battlefield:
        if source.status & terms.TAPPED or not is_mana_source(source) or source is supply.spared:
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
        if source.types & terms.CREATURE or text.activated or has_price(source):
            rank += 200
        if not text.makes_one and mana.total(mana_options(supply.state, source)[0]) > usable:
            rank += 400  # some of it might be wasted
        if source is supply.user:
            rank += 800
        if leaving and source in leaving:
            rank = LEAVING_RANK
        source.rank = rank
        at: i64 = len(queue)
        while at > 0 and queue[at - 1].rank <= rank:
            at -= 1
        queue.insert(at, source)
    return queue


def _produce(
    state: State, pool: i64, sources: list[Permanent], pips: tuple[int, ...], generic: i64
) -> i64:
    for at in range(len(sources)):
        for way in mana_options(state, sources[at]):
            if payment.solvable(state, mana.added(pool, way), sources[at + 1 :], pips, generic):
                pool = mana.added(pool, way)
                break
    return pool


def _spend(pool: i64, kept: i64, pips: tuple[int, ...], generic: i64) -> i64:
    for at in range(len(pips)):
        for kind in range(i64(6)):
            if (i64(pips[at]) >> kind) & 1 and mana.held(pool, kind):
                if payment.matchable(pool - mana.one(kind), [], pips[at + 1 :], generic):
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
