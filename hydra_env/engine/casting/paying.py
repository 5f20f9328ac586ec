"""Paying mana where the payer has other ways to pay, or where the colours that are spent count."""

from typing import final

from mypy_extensions import i64

from hydra_env.cards import mana, terms
from hydra_env.cards.mana import Mana
from hydra_env.cards.model import Ability, Scope
from hydra_env.core import actions, questions
from hydra_env.engine.casting import aids, autotap, floating
from hydra_env.engine.casting.aids import Aid, Debt, Means
from hydra_env.engine.casting.payment import ManaSupply, rider_context
from hydra_env.engine.game_actions import zone_changes
from hydra_env.engine.game_actions.counters import remove_counters, tap
from hydra_env.engine.game_actions.life import lose_life
from hydra_env.engine.state import decisions
from hydra_env.engine.state.decisions import ask, is_offered
from hydra_env.engine.state.events import emit
from hydra_env.engine.state.game_state import SeatTask, State, Task
from hydra_env.engine.state.objects import EMPTY, GameObject, Permanent, Spell
from hydra_env.engine.state.selection import holds


def begin(
    supply: ManaSupply,
    cost: Mana,
    extra: i64,
    spell: Spell,
    leaving: list[GameObject],
    reserved: list[GameObject],
    life: i64,
) -> None:
    """Pay a cost that `can_pay` allows, or push the task that does."""
    state = supply.state
    is_spell = spell.source is None and not spell.gone
    counts_colours = spell.info.counts_colours or (is_spell and state.rules.counts_colours)
    if not supply.player.has_unlimited_mana and (
        counts_colours or aids.might_help(state, cost, spell)
    ):
        task = Paying(supply.player.seat, spell, aids.debt_of(cost, extra), leaving, reserved, life)
        task.counts_colours = counts_colours
        task.taps_source = supply.spared is not None
        if counts_colours or task.has_options(state):
            state.push(task)
            return
    autotap.pay(supply, cost, extra, spell, leaving)
    if is_spell and state.rules.noted:
        _note_spent(state, spell, cost.value - cost.generic + max(cost.generic + extra, 0))


def _note_spent(state: State, spell: Spell, total: i64) -> None:
    if "mana spent" in state.rules.noted:
        spell.memory = spell.memory.with_note("mana spent", total)


def _note_aids(state: State, spell: Spell, debt: Debt) -> None:
    """Note the creatures that convoke, if some card asks."""
    for aid in debt.used:
        thing, memory = aid.thing, spell.memory
        if not isinstance(thing, Permanent):
            continue
        if aid.ability is None and "convoked" in state.rules.noted and thing.types & terms.CREATURE:
            memory = memory.with_note("convoked", memory.note("convoked") + 1)
            spell.memory = memory.remembering("convoked", [thing.id], True)


@final
class Paying(SeatTask):
    """The payer picks aids one by one, and passes to pay the rest with plain mana.

    A colour stands for paying one such symbol with 2 life, or with {2}.
    """

    def __init__(
        self,
        seat: i64,
        spell: Spell,
        debt: Debt,
        leaving: list[GameObject],
        reserved: list[GameObject],
        life: i64,
    ) -> None:
        super().__init__(seat)
        self.spell = spell
        self.debt = debt
        self.leaving = leaving
        self.reserved = reserved
        self.life = life
        self.taps_source = False
        self.counts_colours = False
        self.spent: i64 = 0  # the colours so far, packed

    def supply(self, state: State) -> ManaSupply:
        """The payer's plain mana."""
        source = self.spell.source
        user = source if isinstance(source, Permanent) else None
        supply = ManaSupply(state, state.players[self.seat], user if self.taps_source else None)
        supply.user = user
        return supply

    def _means(self, state: State) -> Means:
        return Means(self.supply(state), self.spell, self.debt, self.reserved, self.life)

    def _useful(self, means: Means) -> list[Aid]:
        """The aids to offer."""
        is_enough = means.plain_mana_pays(self.debt)
        return [
            aid
            for aid in means.open_aids(self.debt)
            if not (is_enough and aid.is_in_reserve()) or self._matters(means.supply.state, aid)
        ]

    def _matters(self, state: State, aid: Aid) -> bool:
        """Whether a spell is the better for an aid's mana."""
        source, ability, spell = aid.thing, aid.ability, self.spell
        if spell.source is not None or ability is None or not isinstance(source, Permanent):
            return False
        for rider in ability.modes[0].effects:
            asked = None if rider.condition is None else rider.condition.amount.of
            if asked is not None and asked.scope is Scope.THAT:
                return holds(state, rider.condition, rider_context(source, ability, spell))
        return False

    def has_options(self, state: State) -> bool:
        """Whether there is more to it than paying with plain mana."""
        return len(self._useful(self._means(state))) > 0

    def run(self, state: State) -> None:
        """Ask for the next aid or colour, or pay."""
        means, debt = self._means(state), self.debt
        ask(state, self.seat, questions.AID, self.spell, len(debt.pips) + debt.generic)
        for aid in self._useful(means):
            thing, colour = aid.thing, aid.units[0]
            if thing is None and means.best_after(debt, None, colour):
                state.offers.append(actions.COLOUR + colour.bit_length() - 1)
            elif (
                thing is not None and not is_offered(state, thing) and means.best_after(debt, thing)
            ):
                state.candidates.append(thing)
        is_stuck = not decisions.options(state)  # something that it counted on has left the game
        if means.plain_mana_pays(debt) or is_stuck:
            state.offers.append(actions.PASS)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Use an aid, or go on to the plain mana."""
        if action != actions.PASS:
            colour = 0 if chosen is not None else aids.symbol_of(action - actions.COLOUR)
            debt = self._means(state).best_after(self.debt, chosen, colour)
            assert debt is not None
            aid = debt.used[-1]
            if aid.ability is not None and self.counts_colours:
                paid = [
                    pip
                    for pip in self.debt.pips
                    if self.debt.pips.count(pip) > debt.pips.count(pip)
                ]
                for unit in aid.units:
                    kinds = (
                        next((unit & pip for pip in paid if unit & pip), unit) & ~terms.SNOW_MANA
                    )
                    self.spent = mana.added(self.spent, mana.one_of_each(kinds & -kinds))
            self.debt = debt
            return
        state.tasks.pop()
        for aid in self.debt.used:  # first, so that none of them is tapped for plain mana as well
            if aid.thing is not None and aid.thing.zone == terms.BATTLEFIELD:
                if aid.ability is None or aid.ability.cost.tap:
                    tap(state, aid.thing)
                    state.batch += i64(aid.ability is not None)
        if self.counts_colours:
            state.push(ChoosingColours(self))
        else:
            self.finish(state, self.debt)

    def finish(self, state: State, debt: Debt) -> None:
        """Pay what is left with plain mana, and then all that the aids cost."""
        player, spell = state.players[self.seat], self.spell
        supply, rest = self.supply(state), mana.of_symbols(debt.pips, debt.generic)
        if supply.can_pay(rest):
            autotap.pay(supply, rest, 0, spell, self.leaving)
        total = rest.value - len(debt.spare)
        if state.rules.noted:
            _note_aids(state, spell, debt)
        for aid in debt.used:
            lose_life(state, player, aid.life)
            if aid.ability is not None and isinstance(aid.thing, Permanent):
                total += len(aid.units) - aid.needs.value
                _use(state, aid.thing, aid.ability, spell)
                if debt.spare and (spare := debt.spare_of(aid)):
                    floating.add_made(state, player, aid.thing, aid.ability, spare)
                    self.spent -= mana.min_of_each(self.spent, spare)
            elif aid.thing is not None and aid.thing.zone == terms.GRAVEYARD:
                mark = spell.id if spell.types & terms.PERMANENT else i64(0)
                zone_changes.move(state, [aid.thing], terms.EXILE, self.seat, 0, mark)
        _note_spent(state, spell, total)
        spent = mana.added(self.spent, rest.plain)
        for kind in range(i64(6) if self.counts_colours else i64(0)):
            spell.memory = spell.memory.with_note(
                f"{terms.MANA_LETTERS[kind]} spent", mana.held(spent, kind)
            )

    def chosen_so_far(self) -> list[GameObject]:
        """The objects that have been used so far."""
        return [aid.thing for aid in self.debt.used if aid.thing is not None]

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        used: list[Aid] = []
        for aid in self.debt.used:
            used.append(Aid(state.cloned_or_none(aid.thing), aid.units, aid.ability))
            used[-1].life = aid.life
        debt = self.debt.changed(self.debt.pips, self.debt.generic, used)
        leaving, reserved = state.cloned_list(self.leaving), state.cloned_list(self.reserved)
        clone = Paying(
            self.seat, state.cloned_spell(self.spell), debt, leaving, reserved, self.life
        )
        clone.taps_source, clone.counts_colours = self.taps_source, self.counts_colours
        clone.spent = self.spent
        return clone


@final
class ChoosingColours(SeatTask):
    """The payer picks the kind of each mana that a cost leaves open, since a card will ask."""

    def __init__(self, paying: Paying) -> None:
        super().__init__(paying.seat)
        self.paying = paying

    def _with(self, kind: i64) -> Debt | None:
        """The debt with its next open mana of this kind. None if it cannot be, or none is open."""
        debt = self.paying.debt
        for at, pip in enumerate(debt.pips):
            if pip & (pip - 1):
                pips = [*debt.pips[:at], 1 << kind, *debt.pips[at + 1 :]]
                return debt.changed(pips, debt.generic, debt.used) if (pip >> kind) & 1 else None
        return (
            debt.changed([*debt.pips, 1 << kind], debt.generic - 1, debt.used)
            if debt.generic
            else None
        )

    def run(self, state: State) -> None:
        """Ask for the next, or pay."""
        supply = self.paying.supply(state)
        for kind in range(i64(6)):
            debt = self._with(kind)
            if debt is not None and supply.can_pay(mana.of_symbols(debt.pips, debt.generic)):
                state.offers.append(actions.COLOUR + kind)
        if state.offers:
            ask(state, self.seat, questions.PAY_WITH, self.paying.spell)
        else:
            state.tasks.pop()
            self.paying.finish(state, self.paying.debt)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Note it."""
        debt = self._with(action - actions.COLOUR)
        assert debt is not None
        self.paying.debt = debt

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        paying = self.paying.copy(state)
        assert isinstance(paying, Paying)
        return ChoosingColours(paying)


def _use(state: State, source: Permanent, ability: Ability, paid_for: Spell) -> None:
    """Pay the rest of a mana ability's cost, and do what it does besides making mana."""
    if not source.gone:
        if ability.cost.tap:
            emit(state, terms.TAPPED_FOR_MANA, source)
        pay_own_costs(state, source, ability, EMPTY)
        state.perform(
            rider_context(source, ability, paid_for), ability.cost.steps + ability.modes[0].effects
        )


def pay_own_costs(
    state: State, source: Permanent, ability: Ability, sacrificed: list[GameObject]
) -> None:
    """A permanent pays its own part of a cost. If it is sacrificed, these go with it."""
    cost = ability.cost
    state.sba_due = True
    if cost.tap:
        tap(state, source)
    if ability.once_a_turn:
        source.status |= terms.USED
    if aids.is_free(cost):
        source.repeats += 1
    if cost.counters:
        remove_counters(state, source, cost.counter, cost.counters)
    if cost.exile_this:
        zone_changes.move(state, [source], terms.EXILE, source.controller)
    if cost.sacrifice_this or sacrificed:
        zone_changes.sacrifice(state, [*sacrificed, source] if cost.sacrifice_this else sacrificed)
