"""Other ways to pay mana, which the payer chooses to use: Treasures, Signets, convoke, life.

Each *aid* takes some symbols off the *debt*, and may add others, as a Signet adds {1}. What is left
is paid with the mana that payments use by themselves. So the aids that are chosen last are used
first, and each can pay for those that were chosen before it.
"""

from typing import Any, Final, final

from mypy_extensions import i64

from hydra_env.cards import mana, terms
from hydra_env.cards.mana import FREE, Mana
from hydra_env.cards.model import Ability, Cost, Counter, Effect, Scope
from hydra_env.core.pickling import reduce_by_state
from hydra_env.engine import limits
from hydra_env.engine.casting import price_steps
from hydra_env.engine.casting.payment import ManaSupply, solvable
from hydra_env.engine.continuous import statics
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.memory import NO_MEMORY
from hydra_env.engine.state.objects import EMPTY, GameObject, Permanent, Spell, context_of
from hydra_env.engine.state.selection import evaluate, holds, matches

PHYREXIAN_LIFE: Final = 2
TO_TAP: Final = "_to tap"  # under which a spell remembers what its cost may tap before its mana
_NO_UNITS: Final[list[int]] = []
_APART: Final = 7  # the solver has the kinds of what is not plain mana shifted so far


@final
class Aid:
    """One use of an object, or a symbol's other way to be paid. `units` has a mask per mana."""

    def __init__(self, thing: GameObject | None, units: list[int], ability: Ability | None) -> None:
        self.thing = thing
        self.units = units
        self.ability = (
            ability  # a mana ability; without one, a permanent is tapped or a card exiled
        )
        self.needs = FREE if ability is None else ability.cost.mana
        self.life: i64 = 0 if ability is None else ability.cost.life
        self.is_mana = ability is not None and ability.spend_on is None  # any cost could use it
        self.is_among_others = False  # in its payment, some aid is no such mana

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce_by_state(self, None, [], None)

    def is_in_reserve(self) -> bool:
        """Whether it is offered only while plain mana is not enough. Floating mana is not."""
        return self.is_mana and self.thing is not None and self.thing.types != terms.EMBLEM

    def is_simple(self) -> bool:
        """Whether it is just one more mana, so that counting can tell if it helps."""
        return (
            len(self.units) == 1
            and not self.life
            and not self.needs.value
            and self.thing is not None
        )


@final
class Debt:
    """What is still to be paid, after some aids. It never changes."""

    def __init__(self, pips: list[int], generic: i64, used: list[Aid]) -> None:
        self.pips = pips
        self.generic = generic
        self.used = used
        self.spare = _NO_UNITS  # mana beyond the cost: for each, its aid's place * 8 + its kind
        self.phyrexian: i64 = 0
        self.twobrid: i64 = 0
        self.discount: i64 = 0  # what reductions have left over, for a symbol that is paid with {2}
        # The part that the aids have added, where only mana that any cost could use may pay it:
        # a mask for each mana.
        self.for_aids = _NO_UNITS

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce_by_state(self, [], 0, [])

    def changed(self, pips: list[int], generic: i64, used: list[Aid]) -> "Debt":
        """The same in all else."""
        debt = Debt(pips, generic, used)
        debt.spare, debt.phyrexian, debt.twobrid = self.spare, self.phyrexian, self.twobrid
        debt.discount, debt.for_aids = self.discount, self.for_aids
        return debt

    def spare_of(self, aid: Aid) -> i64:
        """The mana that one of the aids has made beyond the cost, packed."""
        place = self.used.index(aid)
        return sum([mana.one(each % 8) for each in self.spare if each // 8 == place])

    def uses(self, thing: GameObject) -> bool:
        """Whether an aid has used this object."""
        return any(aid.thing is not None and aid.thing.is_same(thing) for aid in self.used)


def debt_of(cost: Mana, extra: i64) -> Debt:
    """A whole cost, with `extra` generic mana."""
    debt = Debt(list(cost.pips), max(cost.generic + extra, 0), [])
    debt.phyrexian, debt.twobrid = cost.phyrexian, cost.twobrid
    debt.discount = max(-cost.generic - extra, 0)
    return debt


def symbol_of(kind: i64) -> int:
    """The symbol that has another way to be paid, for a kind. The last kind stands for {*}."""
    return mana.ANY if 1 << kind == terms.COLOURLESS else int(1 << kind)


def other_payment(payer: Spell, cost: Mana) -> Spell:
    """What stands for a payment that neither casts a spell nor activates an ability."""
    context = payer.copy()
    context.strip_to(terms.ABILITY)
    context.memory = context.memory.remembering(TO_TAP, []).with_note("_other payment", 1)
    context.memory = context.memory.with_note("_costs {C}", i64(terms.COLOURLESS in cost.pips))
    return context


def might_help(state: State, cost: Mana, paid_for: GameObject) -> bool:
    """A quick test for whether there may be any aid."""
    kinds = state.static_kinds | paid_for.info.anywhere
    if kinds & (terms.MANA_AIDS | terms.PAYS_WITH) or cost.phyrexian | cost.twobrid:
        return True
    return cost.hybrid and terms.SNOW_MANA in cost.pips


def might_pay(supply: ManaSupply, cost: Mana, extra: i64, paid_for: GameObject) -> bool:
    """A quick test for whether aids could pay a cost that plain mana cannot."""
    if not might_help(supply.state, cost, paid_for):
        return False
    kinds = supply.state.static_kinds | paid_for.info.anywhere
    is_special = kinds & terms.PAYS_WITH or cost.phyrexian | cost.twobrid or cost.hybrid
    return bool(is_special) or supply.might_reach(cost, extra)


@final
class Means:
    """All that a player could pay one cost with. The rest of it needs `reserved` and `life`."""

    def __init__(
        self,
        supply: ManaSupply,
        paid_for: GameObject,
        debt: Debt,
        reserved: list[GameObject],
        life: i64,
    ) -> None:
        state, player = supply.state, supply.player
        self.supply = supply
        self.life = player.life - life
        self.sources = supply.sources()
        self.aids: list[Aid] = []
        wants_snow = terms.SNOW_MANA in debt.pips
        if paid_for.memory is not NO_MEMORY and (ids := paid_for.memory.remembered(TO_TAP)):
            # Mana comes first by the rules, so what the cost has tapped must outlast it.
            tapped = [each for each in player.battlefield if each.status & terms.TAPPED]
            reserved = [*reserved, *[each for each in tapped if each.id in ids]]
        for permanent in player.battlefield:
            if permanent is not supply.spared and permanent not in reserved:
                for ability in permanent.text.activated + (
                    permanent.text.tap_mana if wants_snow else ()
                ):
                    if ability.yields and _is_usable(state, permanent, ability, paid_for):
                        self._add_ability(permanent, ability, wants_snow)
        if not paid_for.types & terms.ABILITY:
            for static, _ in statics.on_card(state, terms.PAYS_WITH, paid_for):
                self._add_helpers(static.name, paid_for, reserved)
        elif isinstance(paid_for, Spell) and paid_for.ability.name == "waterbend":
            for each in player.battlefield:
                is_ready = not each.status & terms.TAPPED and each is not supply.spared
                is_spent = each is paid_for.source and paid_for.ability.cost.tap
                if each.types & (terms.ARTIFACT | terms.CREATURE) and is_ready and not is_spent:
                    self.aids.append(Aid(each, [0], None))
        if not all(aid.is_mana for aid in self.aids):
            for aid in self.aids:
                aid.is_among_others = True
        costly = [aid.thing for aid in self.aids if not aid.is_simple()]
        looked_at = list(dict.fromkeys(costly))[: limits.AIDS]
        self.aids = [aid for aid in self.aids if aid.is_simple() or aid.thing in looked_at]

    def _add_ability(self, permanent: Permanent, ability: Ability, wants_snow: bool) -> None:
        state, forbidden = self.supply.state, self.supply.player.forbidden_colours
        snow = terms.SNOW_MANA if wants_snow and permanent.types & terms.SNOW else 0
        if not snow and ability in permanent.text.tap_mana:
            return
        ways = [
            mana.made_colourless(
                mana.added(0, way.mana, max(evaluate(state, way.times, permanent), 0)), forbidden
            )
            for way in ability.yields
        ]
        if all(mana.total(way) == 1 for way in ways):
            kinds: i64 = 0
            for way in ways:
                kinds |= mana.kinds_held(way)
            self.aids.append(Aid(permanent, [kinds | snow], ability))
            return
        for way in ways:
            units = [1 << kind | snow for kind in range(6) for _ in range(mana.held(way, kind))]
            if units:
                self.aids.append(Aid(permanent, units, ability))

    def _add_helpers(self, name: str, paid_for: GameObject, reserved: list[GameObject]) -> None:
        player = self.supply.player
        for card in player.graveyard if name == "delve" else EMPTY:
            if not card.is_same(paid_for) and card not in reserved:
                self.aids.append(Aid(card, [0], None))
        types = (
            terms.CREATURE if name == "convoke" else terms.ARTIFACT if name == "improvise" else 0
        )
        for each in player.battlefield:
            if each.types & types and not each.status & terms.TAPPED and each not in reserved:
                self.aids.append(Aid(each, [each.colours if name == "convoke" else 0], None))

    def open_aids(self, debt: Debt) -> list[Aid]:
        """The aids that are left, with those of the debt's own symbols."""
        left = self.life - sum([aid.life for aid in debt.used])
        found = [aid for aid in self.aids if aid.thing is not None and not debt.uses(aid.thing)]
        for kind in range(i64(6)):
            if mana.held(debt.phyrexian | debt.twobrid, kind) and symbol_of(kind) in debt.pips:
                symbol = Aid(None, [symbol_of(kind)], None)
                if mana.held(debt.phyrexian, kind):
                    symbol.life = PHYREXIAN_LIFE
                found.append(symbol)
        return [aid for aid in found if aid.life <= left or not aid.life]

    def plain_mana_pays(self, debt: Debt) -> bool:
        """Whether no further aid is needed."""
        return self._is_solved(debt, [])

    def _is_solved(self, debt: Debt, simple: list[Aid]) -> bool:
        sources = [each for each in self.sources if not debt.uses(each)]
        singles: dict[GameObject, int] = {}
        for aid in simple:
            assert aid.thing is not None
            unit = aid.units[0] << _APART if debt.for_aids and not aid.is_mana else aid.units[0]
            singles[aid.thing] = singles.get(aid.thing, 0) | unit
        for source in sources:
            if source in singles and source.text.makes_one:
                singles[source] |= source.text.makes
            elif source in singles:
                del singles[source]
        sources = [each for each in sources if each not in singles]
        supply, more = self.supply, list(singles.values())
        pips, generic = debt.pips, debt.generic
        if debt.for_aids:
            pips = pips.copy()
            for pip in debt.for_aids:
                if pip == mana.ANY:
                    generic -= 1
                else:
                    pips.remove(pip)
            pips = [pip | pip << _APART for pip in pips] + debt.for_aids
        return solvable(supply.state, supply.player.pool, sources, tuple(pips), generic, more)

    def can_finish(self, debt: Debt, first: i64 = 0) -> bool:
        """Whether a debt can be paid. Costly aids are tried in their order, from the `first`."""
        aids = self.open_aids(debt)
        if self._is_solved(debt, [aid for aid in aids if aid.is_simple()]):
            return True
        costly = [aid for aid in aids if not aid.is_simple()]
        most = self.supply.total + sum([len(aid.units) for aid in aids])
        for aid in costly if len(debt.pips) + debt.generic <= most else []:
            place = len(self.aids) if aid.thing is None else self.aids.index(aid)
            if place >= first and any(self.can_finish(each, place) for each in after(debt, aid)):
                return True
        return False

    def best_after(self, debt: Debt, thing: GameObject | None, colour: i64 = 0) -> Debt | None:
        """The debt after using an object, or paying a symbol otherwise, if it can then be paid."""
        aids = [aid for aid in self.open_aids(debt) if aid.thing is thing]
        debts = [
            each for aid in aids if thing or aid.units[0] == colour for each in after(debt, aid)
        ]
        plain = [each for each in debts if self.plain_mana_pays(each)]
        return plain[0] if plain else next((each for each in debts if self.can_finish(each)), None)


def _is_usable(state: State, permanent: Permanent, ability: Ability, paid_for: GameObject) -> bool:
    """Whether a mana ability can be used in a payment."""
    cost = ability.cost
    if cost.sacrifice_this and not statics.can_be_sacrificed(state, permanent):
        return False
    if not can_be_aid(cost):
        return False
    if not can_pay_own_costs(permanent, ability) or not holds(state, ability.condition, permanent):
        return False
    if cost.steps and not price_steps.can_do(
        state, cost.steps, context_of(permanent, ability), False
    ):
        return False
    if (
        isinstance(paid_for, Spell)
        and paid_for.source is permanent
        and not paid_for.ability.cost.tap
    ):
        if cost.sacrifice_this or cost.exile_this or cost.counters or cost.steps:
            return False
    wanted = ability.spend_on
    return wanted is None or matches(state, wanted, paid_for, permanent.controller, permanent)


def can_be_aid(cost: Cost) -> bool:
    """Whether a mana ability costs nothing but mana, life and its own source."""
    if cost.sacrifice or cost.discard or cost.tap_count or cost.exile_count or cost.mana.x:
        return False
    return not cost.steps or (not cost.has_x and all(_is_own(step) for step in cost.steps))


def _is_own(step: Effect) -> bool:
    return step.what is not None and step.what.scope is Scope.THIS


def can_pay_own_costs(permanent: Permanent, ability: Ability) -> bool:
    """Whether a permanent may use an ability, and can pay its own part of the cost."""
    cost = ability.cost
    if permanent.keywords & terms.CANT_ACTIVATE and ability.zone != terms.FACE_DOWN_ZONE:
        return False
    if cost.tap and (permanent.status & terms.TAPPED or permanent.is_too_fresh_to_tap()):
        return False
    if ability.once_a_turn and permanent.status & terms.USED:
        return False
    if permanent.repeats >= limits.FREE_REPEATS and is_free(cost):
        return False
    if not cost.counters:
        return True
    if cost.counter == Counter.PLUS or cost.counter == Counter.MINUS:
        return cost.counters <= (
            permanent.plus if cost.counter == Counter.PLUS else permanent.minus
        )
    return cost.counters <= permanent.memory.count(cost.counter)


def is_free(cost: Cost) -> bool:
    """Whether a cost may use up nothing, so that only a limit ends its repetition."""
    return not (
        cost.mana.value
        or cost.tap
        or cost.life
        or cost.sacrifice_this
        or cost.exile_this
        or cost.sacrifice is not None
        or cost.discard
        or cost.discard_this
        or cost.tap_count
        or cost.exile_count
        or cost.counters
    )


def after(debt: Debt, aid: Aid) -> list[Debt]:
    """Each sensible debt that is left after an aid. There is none if it pays nothing."""
    used = [*debt.used, aid]
    if aid.thing is None:
        pips = _without(debt.pips, aid.units[0])
        saved = i64(0) if aid.life else min(debt.discount, 2)
        left = debt.changed(pips, debt.generic + (0 if aid.life else 2 - saved), used)
        left.discount -= saved
        symbol = mana.one(aid.units[0].bit_length() - 1)
        left.phyrexian -= symbol if aid.life else 0
        left.twobrid -= 0 if aid.life else symbol
        return [left]
    debts = [debt.changed(debt.pips, debt.generic, used)]
    for unit in aid.units:
        debts = [each for before in debts for each in _less(before, unit, aid)][:4]
    size = len(debt.pips) + debt.generic
    debts = [each for each in debts if len(each.pips) + each.generic < size]
    needs = aid.needs
    debts = [
        each.changed(each.pips + list(needs.pips), each.generic + needs.generic, used)
        for each in debts
        if len(each.pips) < len(debt.pips) or debt.generic - each.generic > needs.value
    ]
    if aid.is_among_others and needs.value:
        for each in debts:
            each.for_aids = each.for_aids + list(needs.pips) + [mana.ANY] * int(needs.generic)
    return debts


def _less(debt: Debt, unit: i64, aid: Aid) -> list[Debt]:
    """A mana pays one of the symbols that it can, or else generic mana, or else it is left over.

    What the aids have added is paid first, if it may pay that, since less else can.
    """
    is_mana = aid.is_mana
    found: list[Debt] = []
    for pip in dict.fromkeys(debt.pips):
        added = 0 if pip == mana.ANY else debt.for_aids.count(pip)
        if i64(pip) & unit and (is_mana or debt.pips.count(pip) > added):
            found.append(debt.changed(_without(debt.pips, pip), debt.generic, debt.used))
            if is_mana and added:
                found[-1].for_aids = _without(debt.for_aids, pip)
    added = debt.for_aids.count(mana.ANY)
    if is_mana and added:
        found.append(debt.changed(debt.pips, debt.generic - 1, debt.used))
        found[-1].for_aids = _without(debt.for_aids, mana.ANY)
    elif not found and debt.generic > added:
        found.append(debt.changed(debt.pips, debt.generic - 1, debt.used))
    elif not found:
        found.append(debt.changed(debt.pips, debt.generic, debt.used))
        if aid.ability is not None:
            kind = int(unit & -unit).bit_length() - 1
            found[0].spare = [*debt.spare, (len(debt.used) - 1) * 8 + kind]
    return found


def _without(pips: list[int], pip: int) -> list[int]:
    left = pips.copy()
    left.remove(pip)
    return left


def can_pay(
    supply: ManaSupply,
    cost: Mana,
    extra: i64,
    paid_for: GameObject,
    reserved: list[GameObject],
    life: i64,
) -> bool:
    """Whether a cost can be paid, with aids if need be, but none that uses what is reserved."""
    if supply.can_pay(cost, extra):
        return True
    if not might_help(supply.state, cost, paid_for):
        return False
    debt = debt_of(cost, extra)
    return Means(supply, paid_for, debt, reserved, life).can_finish(debt)
