"""Playing lands, casting spells and activating abilities, once they have been offered."""

from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import mana, terms
from hydra_env.cards.mana import Mana
from hydra_env.cards.model import Ability
from hydra_env.core import actions, questions
from hydra_env.engine import limits
from hydra_env.engine.casting import card_abilities, costs, targets
from hydra_env.engine.casting.autotap import pay
from hydra_env.engine.casting.payment import ManaSupply, add_mana
from hydra_env.engine.casting.tap_costs import TappingAsCost
from hydra_env.engine.continuous.layers import refresh
from hydra_env.engine.game_actions import zone_changes
from hydra_env.engine.game_actions.damage import lose_life
from hydra_env.engine.game_actions.discarding import Discarding
from hydra_env.engine.game_actions.entering import add_counters, enter, new_permanent
from hydra_env.engine.state import objects, zones
from hydra_env.engine.state.choosing import ChoosingObjects
from hydra_env.engine.state.decisions import ask, offer
from hydra_env.engine.state.events import emit
from hydra_env.engine.state.game_state import SeatTask, State, Task
from hydra_env.engine.state.objects import EMPTY, CardInfo, GameObject, Permanent, Spell
from hydra_env.engine.state.selection import evaluate

# The stages of casting, in the order of the rules.
_MODE: Final = 0
_KICKER: Final = 1
_X: Final = 2
_TARGETS: Final = 3
_SACRIFICE: Final = 4
_TAP: Final = 5
_EXILE: Final = 6
_PAY: Final = 7


def play_land(state: State, card: GameObject) -> None:
    """Play a land from a hand."""
    state.players[card.owner].land_drops -= 1
    zones.take(state, card)
    enter(state, new_permanent(state, card.info, card.owner, card.owner))


def cast(state: State, card: GameObject, named: CardInfo | None = None, tax: i64 = 0) -> None:
    """Begin to cast a card, perhaps as a `named` other card. From a graveyard that is flashback."""
    state.players[card.owner].actions += 1
    zones.take(state, card)
    info = named or card.info
    spell = Spell(info, card.owner, info.card.spell, None, state.next_timestamp())
    spell.printed = card.info
    spell.tax = tax
    if card.zone == terms.GRAVEYARD:
        spell.status = terms.FLASHED_BACK
    state.stack.append(spell)
    state.push(Casting(spell))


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
    ability = costs.abilities_of(state, source)[index]
    spell = Spell(source.info, source.controller, ability, source, state.next_timestamp())
    spell.index = index
    if not isinstance(source, Permanent):  # numbered after those that it has in play
        spell.index += len(source.card.text.activated) + len(source.card.text.triggered)
    if not ability.yields:
        objects.mark_referenced(source)
    state.stack.append(spell)
    state.push(Casting(spell))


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

    def __init__(self, spell: Spell, stage: i64 = _MODE) -> None:
        super().__init__(spell.controller)
        self.spell = spell
        self.stage = stage  # the next stage to run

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
                    targets.ask_mode(state, spell, self._required_targets(state))
            elif stage == _KICKER:
                if spell.source is None and spell.card.kicked_cost is not None:
                    self._ask_kicker(state, spell.card.kicked_cost)
            elif stage == _X:
                if self._mana().x:
                    ask(state, self.seat, questions.X, spell)
                    most = self._supply(state).most_x(self._mana(), self._least_surcharge(state))
                    state.numbers = most + 1
            elif stage == _TARGETS:
                if not ability.yields and spell.chosen_mode().targets:
                    state.push(targets.ChoosingTargets(spell, self._required_targets(state)))
            elif stage == _SACRIFICE:
                if ability.cost.sacrifice is not None:
                    pool = costs.sacrifices_for(state, ability.cost, self.seat, spell.origin())
                    state.push(ChoosingObjects(self.seat, questions.SACRIFICE, spell, pool, 1))
            elif stage == _TAP:
                if ability.cost.tap_count:
                    state.push(TappingAsCost(spell, ability.cost.tap_count))
            elif stage == _EXILE:
                if ability.cost.exile_count:
                    count = ability.cost.exile_count
                    pool = costs.exiles_for(state, ability.cost, self.seat, spell.origin())
                    state.push(ChoosingObjects(self.seat, questions.EXILE, spell, pool, count))
            elif stage == _PAY:
                self._pay(state)
            else:
                self._finish(state)

    def _mana(self) -> Mana:
        spell = self.spell
        if spell.source is not None:
            return spell.ability.cost.mana
        kicked = spell.card.kicked_cost
        if kicked is not None and spell.status & terms.KICKED:
            return kicked
        return costs.mana_to_cast(spell)

    def _surcharge(self, state: State) -> i64:
        """The generic mana that cost changes and taxes add, given the targets chosen so far."""
        spell = self.spell
        if spell.source is not None:
            return 0
        discount, discounted = costs.targeting_discount(state, spell)
        is_earned = discount != 0 and any(target in discounted for target in spell.targets)
        return costs.surcharge(state, spell) + spell.tax - (discount if is_earned else i64(0))

    def _least_surcharge(self, state: State) -> i64:
        """The same, with the targets that would earn the largest discount."""
        spell = self.spell
        discount, discounted = costs.targeting_discount(state, spell)
        if spell.source is None and discount:
            if targets.has_legal_targets(state, spell.chosen_mode(), self.seat, spell, discounted):
                return self._surcharge(state) - discount
        return self._surcharge(state)

    def _required_targets(self, state: State) -> list[GameObject]:
        """The objects that earn a discount, if the spell cannot be paid for without it."""
        spell = self.spell
        if spell.source is None and state.static_kinds & terms.AIMED_DISCOUNT:
            price = self._mana()
            if not self._supply(state).can_pay(price, self._surcharge(state) + price.x * spell.x):
                return costs.targeting_discount(state, spell)[1]
        return EMPTY

    def _supply(self, state: State) -> ManaSupply:
        source = self.spell.source
        user = source if isinstance(source, Permanent) else None
        player = state.players[self.spell.controller]
        supply = ManaSupply(state, player, user if self.spell.ability.cost.tap else None)
        supply.user = user
        return supply

    def _ask_kicker(self, state: State, kicked: Mana) -> None:
        spell = self.spell
        if spell.status & terms.FLASHED_BACK:
            return
        ask(state, self.seat, questions.KICKER, spell, kicked.value)
        if self._supply(state).can_pay(kicked, self._least_surcharge(state)):
            state.offers.append(actions.YES)
        state.offers.append(actions.NO)

    def _pay(self, state: State) -> None:
        spell = self.spell
        cost, price, source = spell.ability.cost, self._mana(), spell.source
        leaving = spell.affected
        if source is not None and (cost.sacrifice_this or cost.exile_this or cost.discard_this):
            leaving = [*leaving, source]
        pay(self._supply(state), price, self._surcharge(state) + price.x * spell.x, spell, leaving)
        lose_life(state, state.players[spell.controller], cost.life)
        if source is not None and not isinstance(source, Permanent):
            card_abilities.spend(state, spell, source)
        if cost.discard:
            state.push(Discarding(spell.controller, cost.discard, spell))
        sacrificed = spell.affected
        if cost.exile_count:
            exiled = zone_changes.move(state, spell.rest, terms.EXILE, spell.controller)
            spell.affected = sacrificed or exiled
            spell.rest = EMPTY
        if isinstance(source, Permanent):
            state.sba_due = True
            if cost.tap:
                source.status |= terms.TAPPED
            if spell.ability.once_a_turn:
                source.status |= terms.USED
            if costs.is_free(cost):
                source.repeats += 1
            if cost.counters:
                add_counters(state, source, cost.counter, -cost.counters)
            if cost.sacrifice_this:
                sacrificed = [*sacrificed, source]
            if cost.exile_this:
                zone_changes.move(state, [source], terms.EXILE, spell.controller)
        if sacrificed:
            zone_changes.sacrifice(state, sacrificed)

    def _finish(self, state: State) -> None:
        spell = self.spell
        state.tasks.pop()
        refresh(state)
        if spell.ability.yields:  # a mana ability does not stay on the stack
            way = spell.ability.yields[spell.mode]
            zones.take(state, spell)
            times = evaluate(state, way.times, spell)
            add_mana(state, state.players[spell.controller], way.mana, times)
            return
        targets.announce_targets(state, spell)
        if spell.source is None:
            emit(state, terms.CAST, spell)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Note the choice of the stage that asked."""
        spell = self.spell
        if self.stage - 1 == _X:
            spell.x = action - actions.NUMBER
        elif self.stage - 1 == _KICKER:
            if action == actions.YES:
                spell.status |= terms.KICKED
        elif action >= actions.MODE:
            spell.choose_mode(action - actions.MODE)
        else:
            spell.mode = _colour_offers(spell.ability).index(action)

    def receive(self, state: State, picked: list[GameObject]) -> None:
        """Note what is to be sacrificed or exiled. It stays until the mana has been paid."""
        if self.stage - 1 == _EXILE:
            self.spell.rest = picked
        else:
            self.spell.affected = picked

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        return Casting(state.cloned_spell(self.spell), self.stage)


def _colour_offers(ability: Ability) -> list[int]:
    """An action for each option of a mana ability, if each makes one different kind of mana."""
    kinds = [int(mana.kinds_held(way.mana)) for way in ability.yields]
    if len(set(kinds)) < len(kinds) or any([kind.bit_count() != 1 for kind in kinds]):
        return []
    return [actions.COLOUR + kind.bit_length() - 1 for kind in kinds]


def _ask_mana(state: State, spell: Spell) -> None:
    ask(state, spell.controller, questions.MANA, spell)
    modes = [actions.MODE + index for index in range(len(spell.ability.yields))]
    state.offers.extend(_colour_offers(spell.ability) or modes[: actions.MODES])
