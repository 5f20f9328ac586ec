"""Playing lands, casting spells and activating abilities, once they have been offered."""

from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import mana, terms
from hydra_env.cards.model import MOST_TARGETS, Ability, Effect, EffectKind, Extra, Scope, Selector
from hydra_env.core import actions, questions
from hydra_env.engine import limits
from hydra_env.engine.casting import (
    aids,
    card_abilities,
    costs,
    floating,
    paying,
    price_steps,
    targets,
    ways,
)
from hydra_env.engine.casting.costs import Bill
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.casting.tap_costs import TappingAsCost, tap_first
from hydra_env.engine.casting.unusual_mana import TappingForMana
from hydra_env.engine.continuous import statics
from hydra_env.engine.continuous.layers import refresh
from hydra_env.engine.game_actions import zone_changes
from hydra_env.engine.game_actions.arrivals import turn_down
from hydra_env.engine.game_actions.discarding import Discarding
from hydra_env.engine.game_actions.entering import emit_on_entry, enter, new_permanent
from hydra_env.engine.game_actions.life import lose_life
from hydra_env.engine.state import knowledge, objects, zones
from hydra_env.engine.state.card_info import CardInfo
from hydra_env.engine.state.choosing import ChoosingObjects
from hydra_env.engine.state.decisions import ask, offer, offer_option, option_of
from hydra_env.engine.state.events import emit, is_heard
from hydra_env.engine.state.game_state import SeatTask, State, Task
from hydra_env.engine.state.memory import NO_MEMORY
from hydra_env.engine.state.objects import EMPTY, EVERYONE, GameObject, Permanent, Play, Spell
from hydra_env.engine.state.relations import with_identity, zone_of
from hydra_env.engine.state.selection import evaluate

# The stages of casting, in the order of the rules.
_MODE: Final = 0
_EXTRAS: Final = 1
_X: Final = 2
_TARGETS: Final = 3
_SACRIFICE: Final = 4
_TAP: Final = 5
_EXILE: Final = 6
_PAY_MANA: Final = 7
_PAY_REST: Final = 8
_RECALL: Final = Effect(EffectKind.KEEP, what=Selector(Scope.KEPT, slot=1))
_FACE_DOWN_WAYS: Final = ("morph", "disguise")


def play_land(state: State, card: GameObject) -> Permanent:
    """Play a land from a hand, or as a `Play` says."""
    player = state.players[card.controller]
    player.land_drops -= 1
    real = _take(state, card)
    land = new_permanent(state, card.info, card.owner, player.seat)
    land.printed = real.info
    if real.zone == terms.EXILE and "played from exile" in state.rules.noted:
        land.memory = land.memory.with_note("played from exile", 1)
    enter(state, land)
    if is_heard(state, terms.PLAYS_LAND | terms.MOVES):
        state.move_began = land.id - 1
        emit_on_entry(state, terms.PLAYS_LAND, player.avatar, land)
        emit_on_entry(state, terms.MOVES, land, real)
    return land


def _take(state: State, card: GameObject) -> GameObject:
    """Take a card that is played out of its zone, and return the real one."""
    if not isinstance(card, Play):
        zones.take(state, card)
        return card
    permit = with_identity(state, card.permit) if card.permit else None
    if permit is not None:
        permit.memory = permit.memory.with_note("_permitted", state.turn)
    if not card.is_copy:
        zones.take(state, card.real, card.name not in _FACE_DOWN_WAYS)
    return card.real


def cast(state: State, card: GameObject, named: CardInfo | None = None, tax: i64 = 0) -> Spell:
    """Begin to cast a card or a `Play`, perhaps as a `named` other card.

    From a graveyard, a card itself is cast with flashback.
    """
    seat, info = card.controller, named or card.info
    state.players[seat].actions += 1
    as_cast = card if named is None else GameObject(info, card.zone, seat)
    bill = Bill(
        costs.mana_to_cast(as_cast),
        costs.surcharge(state, as_cast) + tax,
        info.card.spell.cost.steps,
    )
    real = _take(state, card)
    spell = Spell(info, card.owner, info.card.spell, None, state.next_timestamp())
    spell.controller = seat
    spell.printed = real.info
    spell.tax = tax
    if isinstance(card, Play):
        bill.steps = card.steps + bill.steps
        spell.memory = card.memory
        spell.status = terms.FLASHED_BACK if card.exiles else i64(0)
        spell.types |= terms.TOKEN if card.is_copy else i64(0)
        if card.name in _FACE_DOWN_WAYS:
            turn_down(spell, card.seen if card.zone != terms.HAND else 1 << seat)
    else:
        spell.status = terms.FLASHED_BACK if card.zone == terms.GRAVEYARD else i64(0)
        if state.rules.noted:
            spell.memory = ways.with_origin(state, NO_MEMORY, zone_of(state, card))
    state.stack.append(spell)
    state.push(Casting(spell, bill))
    if zone_of(state, real) not in (terms.HAND, terms.COMMAND) and not spell.types & terms.TOKEN:
        state.move_began = state.clock
        emit(state, terms.MOVES, spell, real)
    return spell


def activate(state: State, source: GameObject, timing: i64) -> None:
    """Begin to activate an ability of a permanent, or of a card in a hand or a graveyard."""
    state.players[source.controller].actions += 1
    if len(costs.abilities_of(state, source)) == 1:
        activate_ability(state, source, 0)
    else:
        state.push(ChoosingAbility(source, timing))


def offer_mana_abilities(state: State, supply: ManaSupply) -> None:
    """Where mana is asked for, offer the mana abilities that a payment does not use by itself."""
    if supply.player.actions < limits.ACTIONS_A_TURN:
        for permanent in supply.player.battlefield:
            for ability in permanent.text.activated:
                if costs.can_activate(state, permanent, ability, supply, costs.PAYMENT_TIME):
                    offer(state, permanent)


def activate_ability(state: State, source: GameObject, index: i64) -> None:
    """Begin to activate one ability."""
    ability, info = costs.abilities_of(state, source)[index], source.info
    cost = ability.cost
    bill = Bill(cost.mana, costs.ability_surcharge(state, source, ability), cost.steps)
    if source.zone == terms.HAND and ability.name == "foretell":
        info = state.rules.blank
    elif source.zone == terms.HAND and not (cost.discard_this or cost.exile_this):
        source = knowledge.show(state, source, EVERYONE)
    spell = Spell(info, source.controller, ability, source, state.next_timestamp())
    spell.index = index
    if not isinstance(source, Permanent):  # numbered after those that it has in play
        spell.index += len(info.card.text.activated) + len(info.card.text.triggered)
    elif source.memory.notes:
        spell.memory = spell.memory.with_note("_turns", source.memory.note("_turns"))
    if not ability.yields:
        objects.mark_referenced(source)
    state.stack.append(spell)
    state.push(Casting(spell, bill))


@final
class ChoosingAbility(SeatTask):
    """Which of an object's abilities to activate."""

    def __init__(self, source: GameObject, timing: i64) -> None:
        super().__init__(source.controller)
        self.source = source
        self.timing = timing

    def run(self, state: State) -> None:
        """Offer the abilities that can be activated."""
        source = self.source
        supply = ManaSupply(state, state.players[source.controller])
        ask(state, source.controller, questions.ABILITY, source)
        for index, ability in enumerate(costs.abilities_of(state, source)[: actions.MODES]):
            if costs.can_activate(state, source, ability, supply, self.timing):
                state.offers.append(actions.MODE + index)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Activate the chosen ability."""
        state.tasks.pop()
        activate_ability(state, self.source, action - actions.MODE)

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        return ChoosingAbility(state.cloned(self.source), self.timing)


@final
class Casting(SeatTask):
    """The choices and payments for a spell or an activated ability that is on the stack."""

    def __init__(self, spell: Spell, bill: Bill, stage: i64 = _MODE) -> None:
        super().__init__(spell.controller)
        self.spell = spell
        self.bill = bill  # replaced, not changed
        self.stage = stage  # the next stage to run
        self.extra: i64 = 0  # the next of the card's optional costs

    def run(self, state: State) -> None:
        """Go through the stages until one needs a decision."""
        spell = self.spell
        ability = spell.ability
        while state.is_running(self):
            stage = self.stage
            self.stage += 1
            if stage == _MODE:
                if len(ability.yields) > 1:
                    _ask_mana(state, spell)
                elif len(ability.modes) > 1:
                    self._ask_mode(state)
                else:
                    self._add_extra(ability.modes[0].extra)
            elif stage == _EXTRAS:
                if spell.source is None and self.extra < len(spell.card.extras):
                    self._ask_extra(state, spell.card.extras[self.extra])
            elif stage == _X:
                if self.bill.has_x():
                    self._ask_x(state)
            elif stage == _TARGETS:
                if not ability.yields and spell.chosen_mode().targets:
                    self._begin_targets(state)
            elif stage == _SACRIFICE:
                if ability.cost.sacrifice is not None:
                    pool = costs.sacrifices_for(state, ability.cost, self.seat, spell.origin())
                    state.push(ChoosingObjects(self.seat, questions.SACRIFICE, spell, pool, 1))
            elif stage == _TAP:
                if ability.cost.tap_count:
                    state.push(TappingAsCost(spell, ability.cost, ability.cost.tap_count))
            elif stage == _EXILE:
                if ability.cost.exile_count:
                    count = ability.cost.exile_count
                    pool = costs.exiles_for(state, ability.cost, self.seat, spell.origin())
                    state.push(ChoosingObjects(self.seat, questions.EXILE, spell, pool, count))
            elif stage == _PAY_MANA:
                self._pay_mana(state)
            elif stage == _PAY_REST:
                self._pay_rest(state)
            else:
                self._finish(state)

    def _supply(self, state: State) -> ManaSupply:
        source = self.spell.source
        user = source if isinstance(source, Permanent) else None
        player = state.players[self.spell.controller]
        supply = ManaSupply(state, player, user if self.spell.ability.cost.tap else None)
        supply.user = user
        return supply

    def _is_possible(self, state: State, bill: Bill) -> bool:
        return len(costs.x_values(self._supply(state), self.spell, self.spell, bill, 1)) > 0

    def _ask_mode(self, state: State) -> None:
        spell, modes = self.spell, self.spell.ability.modes
        ask(state, self.seat, questions.MODE, spell)
        for index, mode in enumerate(modes):
            spell.mode = index
            if self._is_possible(state, self.bill.plus(mode.extra)):
                offer_option(state, index, len(modes))
        spell.mode = 0
        if not state.offers:  # its own leaving its zone has spoilt it, so it will have no target
            offer_option(state, 0, len(modes))

    def _ask_extra(self, state: State, extra: Extra) -> None:
        bill = self.bill.plus(extra)
        ask(state, self.seat, questions.KICKER, self.spell, bill.price.value, self.extra)
        most = 1 if state.players[self.seat].has_unlimited_mana else limits.FREE_REPEATS
        if self.spell.memory.note(extra.name) < most or not extra.repeats:
            memory = self.spell.memory  # its number of targets may depend on the note
            self.spell.memory = memory.with_note(extra.name, memory.note(extra.name) + 1)
            if self._is_possible(state, bill):
                state.offers.append(actions.YES)
            self.spell.memory = memory
        state.offers.append(actions.NO)

    def _add_extra(self, extra: Extra | None) -> None:
        if extra is not None:
            spell = self.spell
            self.bill = self.bill.plus(extra)
            if extra.name == "kicker" or extra.name == "multikicker":
                spell.status |= terms.KICKED
            if spell.info.kicked_cost is None:  # or else the status says it all
                spell.memory = spell.memory.with_note(extra.name, spell.memory.note(extra.name) + 1)

    def _ask_x(self, state: State) -> None:
        spell = self.spell
        values = costs.x_values(
            self._supply(state), spell, spell, self.bill, limits.MOST_X + 1
        ) or [0]
        ask(state, self.seat, questions.X, spell)
        if values[-1] == len(values) - 1:
            state.numbers = len(values)
        else:
            state.offers.extend(
                [actions.NUMBER + x for x in values if x < actions.NUMBERS] or [actions.NUMBER]
            )

    def _per_target(self, state: State, count: i64) -> Bill:
        """The bill with so many targets."""
        bill = self.bill
        for static, _ in statics.on_card(state, terms.COSTS_PER_TARGET, self.spell):
            for _more in range(count - 1):
                bill = Bill(mana.joined(bill.price, static.mana), bill.extra, bill.steps)
        return bill

    def _begin_targets(self, state: State) -> None:
        spell, required = self.spell, EMPTY
        kinds = i64(0) if spell.source is not None else state.static_kinds | spell.info.anywhere
        if kinds & terms.AIMED_DISCOUNT:
            required = costs.required_targets(self._supply(state), spell, spell, self.bill) or EMPTY
        if kinds & terms.COSTS_PER_TARGET:
            most: i64 = 1
            supply = self._supply(state)
            while most < MOST_TARGETS and costs.can_settle(
                supply, spell, spell, self._per_target(state, most + 1)
            ):
                most += 1
            spell.memory = spell.memory.with_note("_most targets", most)
        state.push(targets.ChoosingTargets(spell, required))

    def _pay_mana(self, state: State) -> None:
        spell, bill = self.spell, self.bill
        cost, source = spell.ability.cost, spell.source
        if source is None and spell.info.anywhere & terms.COSTS_PER_TARGET:
            bill = self._per_target(state, len(spell.targets))
        less: i64 = 0
        if source is None and spell.targets:
            discount, discounted = costs.targeting_discount(state, spell)
            if discount and any(target in discounted for target in spell.targets):
                less = discount
        if spell.x or less:
            bill = bill.with_x(state, spell, spell, less)
        extra = bill.extra
        if bill.steps and tap_first(state, bill.steps, spell, bill.price, extra):
            self.bill, self.stage = Bill(self.bill.price, self.bill.extra, ()), _PAY_MANA
            return
        leaving = EMPTY if cost.sacrifice is None else spell.affected
        if source is not None and (cost.sacrifice_this or cost.exile_this or cost.discard_this):
            leaving = [*leaving, source]
        reserved, life = EMPTY, cost.life
        if aids.might_help(state, bill.price, spell):
            reserved = price_steps.reserved(state, bill.steps, spell) + leaving + spell.rest
            reserved += [source] if source is not None and cost.counters else EMPTY
            life += price_steps.life_in(state, bill.steps, spell)
        state.batch += 1
        paying.begin(self._supply(state), bill.price, extra, spell, leaving, reserved, life)

    def _pay_rest(self, state: State) -> None:
        spell = self.spell
        cost, source = spell.ability.cost, spell.source
        lose_life(state, state.players[spell.controller], cost.life)
        if source is not None and not isinstance(source, Permanent):
            card_abilities.spend(state, spell, source)
        sacrificed = EMPTY if cost.sacrifice is None else spell.affected
        if sacrificed:  # it is last known as it is now, with the spell out of the hand
            refresh(state)
        if cost.exile_count:
            exiled = zone_changes.move(state, spell.rest, terms.EXILE, spell.controller)
            spell.affected = sacrificed or exiled
            spell.rest = EMPTY
        if cost.discard:
            state.push(Discarding(spell.controller, cost.discard, spell))
        if isinstance(source, Permanent) and not source.gone:
            paying.pay_own_costs(state, source, spell.ability, sacrificed)
        elif sacrificed:
            zone_changes.sacrifice(state, sacrificed)
        if self.bill.steps:
            spell.memory = spell.memory.with_note("_paying", 1)
            if sacrificed:  # the spell speaks of these, whatever else has been used
                spell.keep(1, sacrificed)
            state.perform(spell, (*self.bill.steps, _RECALL) if sacrificed else self.bill.steps)
        if source is None and state.events & terms.PERFORMS:
            emit(state, terms.PERFORMS, spell, None, 0, "being paid for")

    def _finish(self, state: State) -> None:
        spell = self.spell
        ability = spell.ability
        state.tasks.pop()
        refresh(state)
        if self.bill.steps:
            spell.memory = spell.memory.with_note("_paying", 0)
        if spell.affected and state.rules.keeps_objects:
            spell.keep(1, spell.affected)
        if ability.yields or ability.is_special:  # neither stays on the stack
            zones.take(state, spell)
            spell.is_aside = True
            if ability.yields:
                way = ability.yields[spell.mode]
                made = mana.added(0, way.mana, max(evaluate(state, way.times, spell), 0))
                floating.add_made(state, state.players[self.seat], spell.origin(), ability, made)
                if ability.cost.tap:
                    emit(state, terms.TAPPED_FOR_MANA, spell.origin())
            elif ability.cost.tap:
                state.push(TappingForMana(spell.origin(), state.players[self.seat]))
            spell.mode = 0
            state.perform(spell, ability.modes[0].effects)
            return
        targets.announce_targets(state, spell)
        if spell.source is None:
            emit(state, terms.CAST, spell)
        else:
            emit(state, terms.ACTIVATES, spell, spell.source, 0, ability.name)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Note the choice of the stage that asked."""
        spell = self.spell
        if self.stage - 1 == _X:
            spell.x = action - actions.NUMBER
        elif self.stage - 1 == _EXTRAS:
            extra = spell.card.extras[self.extra]
            self._add_extra(extra if action == actions.YES else None)
            self.extra += 0 if action == actions.YES and extra.repeats else 1
            self.stage = _EXTRAS
        elif action < actions.MODE:
            spell.mode = _colour_offers(spell.ability).index(action)
        else:
            targets.choose_mode(state, spell, option_of(action))
            self._add_extra(None if spell.ability.yields else spell.chosen_mode().extra)

    def receive(self, state: State, picked: list[GameObject]) -> None:
        """Note what is to be sacrificed or exiled. It stays until the mana has been paid."""
        if self.stage - 1 == _EXILE:
            self.spell.rest = picked
        else:
            self.spell.affected = picked

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        clone = Casting(state.cloned_spell(self.spell), self.bill, self.stage)
        clone.extra = self.extra
        return clone


def _colour_offers(ability: Ability) -> list[int]:
    """An action for each option of a mana ability, if each makes one different kind of mana."""
    kinds = [int(mana.kinds_held(way.mana)) for way in ability.yields]
    if len(set(kinds)) < len(kinds) or any([kind.bit_count() != 1 for kind in kinds]):
        return []
    return [actions.COLOUR + kind.bit_length() - 1 for kind in kinds]


def _ask_mana(state: State, spell: Spell) -> None:
    ask(state, spell.controller, questions.MANA, spell)
    state.offers.extend(_colour_offers(spell.ability))
    count = min(len(spell.ability.yields), actions.NUMBERS)
    for index in range(0 if state.offers else count):
        offer_option(state, index, count)
