"""What the heuristic works out once about each card, from the card's data."""

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.evaluation import purposes, values
from agents.heuristic.evaluation.planeswalkers import loyalty_value
from agents.heuristic.evaluation.sketch import is_sketched
from agents.heuristic.weights import Weights
from hydra_env.cards import model, terms
from hydra_env.cards.mana import Mana
from hydra_env.cards.model import Ability, Card, Counter, Effect, EffectKind, Measure, Scope
from hydra_env.cards.pool.defeat_a_god import XENAGOS

_LEAST_VALUE: Final = 30  # of a card that is not sketched, besides so much for each mana
_VALUE_OF_MANA: Final = 25
_USED_UP_SHARE: Final = 60  # of that, so that sacrificing it for its ability gains the rest
_VEHICLE_SHARE: Final = 60  # of its value as a creature


def _ability_value(weights: Weights, ability: Ability) -> i64:
    return max([int(values.effects_value(weights, mode.effects)) for mode in ability.modes])


def _least_value(card: Card) -> i64:
    return _LEAST_VALUE + _VALUE_OF_MANA * min(card.cost.value, 6)


def _starting_loyalty(card: Card) -> i64:
    for static in card.text.statics:
        if static.kind == terms.ENTERS_WITH and static.counter == Counter.LOYALTY:
            return values.typical_amount(static.amount) if _is_this(static.who) else i64(0)
    return 0


def _first_effect(ability: Ability) -> Effect | None:
    effects = ability.modes[0].effects
    return effects[0] if effects else None


def _is_this(selector: model.Selector | None) -> bool:
    return selector is not None and selector.scope is Scope.THIS


def _removed_by(ability: Ability) -> model.Filter | None:
    """The target that an ability destroys, exiles or bounces."""
    effect = _first_effect(ability)
    if effect is None or effect.what is None or effect.what.scope is not Scope.TARGET:
        return None
    is_removal = effect.kind is EffectKind.DESTROY or effect.kind is EffectKind.MOVE
    return effect.what.filter if is_removal else None


def is_undying(ability: Ability) -> bool:
    """Whether an ability brings its source back when that dies."""
    trigger, effect = ability.trigger, _first_effect(ability)
    if trigger is None or effect is None or effect.what is None:
        return False
    returns = effect.what.scope is Scope.CARD and effect.zone == terms.BATTLEFIELD
    return returns and trigger.events & terms.DIES != 0


def regenerates(ability: Ability) -> bool:
    """Whether an activated ability regenerates its source for mana alone."""
    effect = _first_effect(ability)
    if effect is None or ability.cost.sacrifice is not None:
        return False
    return effect.kind is EffectKind.REGENERATE and _is_this(effect.what)


def self_pump(ability: Ability) -> model.Change | None:
    """The boost that an activated ability gives its source for mana alone."""
    effect, cost = _first_effect(ability), ability.cost
    if effect is None or effect.change is None or not _is_this(effect.what):
        return None
    if cost.tap or cost.sacrifice is not None or not cost.mana.value:
        return None
    return effect.change if effect.change.power.times > 0 else None


def is_pestilence(ability: Ability) -> bool:
    """Whether an activated ability damages each creature for mana alone, as Pestilence does."""
    effect, cost = _first_effect(ability), ability.cost
    if effect is None or effect.kind is not EffectKind.DAMAGE or effect.what is None:
        return False
    if cost.tap or cost.sacrifice_this or cost.sacrifice is not None or cost.mana.x:
        return False
    return effect.what.scope is Scope.EACH and cost.mana.value > 0


@final
class CardRating:
    """A card's value, its parts, and the traits that decide when to play it."""

    def __init__(self, weights: Weights, card: Card) -> None:
        self.card = card
        self.cost: Mana = card.spell.cost.mana
        self.purpose = purposes.of_ability(card.spell)
        self.is_sketched = is_sketched(card)
        self.is_head = terms.HEAD in card.subtypes
        self.is_reveler = terms.REVELER in card.subtypes
        self.is_xenagos = card.name == XENAGOS
        self.reward_life: i64 = 0  # that each hero gains when a Reveler leaves,
        self.reward_cards: i64 = 0  # and that each draws
        self.casts_more = False  # a challenge deck casts one more card in each of its turns
        self.enter_value: i64 = 0  # the value of what it does on entering,
        self.ongoing: i64 = 0  # while it is on the battlefield,
        self.death_value: i64 = 0  # on dying,
        self.on_hit: i64 = 0  # on damaging a player,
        self.on_attack: i64 = 0  # and on attacking
        self.exalted: i64 = 0
        self.ward: i64 = 0
        self.undying = False
        self.fragile = False  # it is sacrificed when it, or its host, is targeted
        self.holds_exiled = False  # what it exiles comes back when it leaves
        self.temporary = False  # it leaves at the end of the turn
        self.is_used_up = any(each.cost.sacrifice_this for each in card.text.activated)
        self.draws_game = False  # it will eventually make the game a draw
        self.after_combat = False  # damage or a death this turn makes it better
        self.burn: i64 = 0  # the damage that it can deal to a player, apart from any X
        self.x_burn = False
        self.removes = _removed_by(card.spell)  # what it can take off the battlefield
        self.boost: model.Change | None = None  # what it gives one creature until end of turn
        first = _first_effect(card.spell)
        if first is not None and first.what is not None and first.what.scope is Scope.TARGET:
            is_boost = self.purpose & (purposes.TRICK | purposes.ENABLES_ATTACK)
            self.boost = first.change if is_boost else None
        for ability in card.text.triggered:
            self._read_trigger(weights, ability)
        for ability in card.text.activated:
            self._read_activated(weights, ability)
        power, toughness = card.power, card.toughness
        for static in card.text.statics:
            self._note_condition(static.condition)
            change = static.change
            if static.kind == terms.ENTERS_WITH and static.counter == Counter.PLUS:
                counters = values.typical_amount(static.amount)
                counters //= 1 if static.condition is None else 2
                power += counters
                toughness += counters
            elif static.kind == terms.ATTACK_TAX:
                self.ongoing += values.typical_amount(static.amount) * weights.card * 2 // 3
            elif change is None:
                continue
            elif change.base_power is not None and _is_this(static.who):
                power = toughness = values.typical_amount(change.base_power)
            elif not _is_this(static.who):
                self.ongoing += values.change_value(weights, change, static.who, True)
                if static.who.scope is Scope.HOST:
                    self.purpose |= purposes.HARMS if values.is_harmful(change) else purposes.HELPS
        self.ongoing = self.ongoing * weights.ability_share // 100
        if card.text.makes and not card.types & terms.LAND:
            self.ongoing += weights.mana_source
        if not self.is_sketched:
            self._allow_for_the_rest(weights)
        self.value = self.enter_value + self.ongoing + self.death_value
        if self.is_head:
            self.death_value = 0  # what it does on leaving is the heroes' reward
            self.value = self.enter_value + self.ongoing + values.head_value(toughness)
        elif card.types & terms.CREATURE:
            stats = values.creature_value(weights, power, toughness, card.keywords)
            self.value += stats // 3 if self.temporary else stats * (2 if self.undying else 1)
            self.purpose |= purposes.ADDS_CREATURE
        elif not card.types & terms.PERMANENT:
            self.value = _ability_value(weights, card.spell)
            for mode in card.spell.modes:
                self._read_burn(mode.effects)
        if not self.is_sketched and not card.types & terms.LAND:
            self.value = max(
                self.value + loyalty_value(_starting_loyalty(card)), _least_value(card)
            )
        # The opportunity cost of using the card now rather than at a better time.
        self.hold_value: i64 = 0
        is_answer = self.purpose & (purposes.ANSWERS | purposes.BURNS)
        if is_answer and not self.purpose & (purposes.ADDS_CREATURE | purposes.DRAWS):
            is_removal = self.purpose & (purposes.HARMS | purposes.BURNS)
            share = weights.hold_share if is_removal else weights.trick_hold_share
            self.hold_value = min(self.value, 2 * weights.removal) * share // 100
        elif first is not None and first.kind is EffectKind.GAIN_LIFE and self.cost.x:
            self.hold_value = self.value  # a later X is larger
        elif not card.types & terms.CREATURE and not card.text.activated:
            self.hold_value = self.enter_value * weights.hold_share // 100
        if card.flashback is not None:
            self.value += self.value * 2 // max(card.flashback.value, 3)

    def _allow_for_the_rest(self, weights: Weights) -> None:
        """Take it that abilities which cannot be read are worth about what the card costs."""
        card = self.card
        if card.types & terms.PLANESWALKER:
            self.ongoing = 0  # its loyalty stands for them
        elif card.types & terms.CREATURE:
            self.ongoing = max(self.ongoing, 0)
        elif card.types & terms.PERMANENT and not card.types & terms.LAND:
            body = values.creature_value(weights, card.power, card.toughness, card.keywords)
            least = _least_value(card) * (_USED_UP_SHARE if self.is_used_up else 100) // 100
            least -= max(self.enter_value, 0)
            self.ongoing = max(self.ongoing + body * _VEHICLE_SHARE // 100, least)

    def _note_condition(self, condition: model.Condition | None) -> None:
        this_turn = (Measure.CREATURES_DIED, Measure.DAMAGE_TAKEN, Measure.ATTACKERS)
        if condition is not None and condition.amount.measure in this_turn:
            self.after_combat = True

    def _read_trigger(self, weights: Weights, ability: Ability) -> None:
        trigger, effect = ability.trigger, _first_effect(ability)
        if trigger is None or effect is None:
            return
        events, own = trigger.events, _is_this(trigger.subject)
        value = _ability_value(weights, ability) // (1 if ability.condition is None else 2)
        self._note_condition(ability.condition)
        if own and events & terms.ATTACKS:
            self.on_attack += value // 2
        if is_undying(ability):
            self.undying = True
        elif events & terms.ECHOES:
            self.enter_value -= 2 * effect.mana.value * weights.mana
        elif effect.kind is EffectKind.DRAW_GAME:
            self.draws_game = True
        elif effect.kind in (EffectKind.SACRIFICE, EffectKind.DESTROY) and _is_this(effect.what):
            if not is_sketched(ability):
                return
            self.fragile = self.fragile or events & terms.TARGETED != 0
            self.temporary = self.temporary or events & terms.END_STEP_BEGINS != 0
        elif own and events & terms.TARGETED and effect.kind is EffectKind.PAY:
            self.ward = effect.mana.value
        elif own and events & terms.ENTERS:
            self.enter_value += value
            self.removes = self.removes or _removed_by(ability)
            self.holds_exiled = self.holds_exiled or effect.how & model.UNTIL_THIS_LEAVES != 0
            self.ongoing += value if events & terms.ATTACKS else 0
        elif own and events & terms.LEAVES and self.is_reveler:
            self.reward_life += effect.amount.times if effect.kind is EffectKind.GAIN_LIFE else 0
            self.reward_cards += effect.amount.times if effect.kind is EffectKind.DRAW else 0
        elif events & terms.MAIN_BEGINS and effect.kind is EffectKind.CAST_TOP:
            self.casts_more = True
            self.ongoing += 2 * weights.removal
        elif own and events & (terms.DIES | terms.LEAVES):
            self.death_value += value * 3 // 4
        elif events & terms.ATTACKS_ALONE and effect.change is not None:
            self.exalted += effect.change.power.times
            self.ongoing += 20
        elif own and events & (terms.DEALS_DAMAGE | terms.DEALS_COMBAT_DAMAGE):
            self.on_hit += value
            self.ongoing += value // 2
        elif effect.change is not None:
            self.ongoing += 15
        elif events & (terms.UPKEEP_BEGINS | terms.COMBAT_BEGINS):
            self.ongoing += min(value * 3 // 2, weights.removal)
        else:
            self.ongoing += min(max(value * 2 // 3, 20), weights.removal)

    def _read_activated(self, weights: Weights, ability: Ability) -> None:
        cost, bits = ability.cost, purposes.of_ability(ability)
        value = _ability_value(weights, ability)
        if ability.yields:
            self.ongoing += weights.mana_source // 2
        elif is_pestilence(ability):
            self.ongoing += weights.removal
        elif cost.sacrifice_this:
            self.ongoing += value // 4
        elif bits & (purposes.TRICK | purposes.ENABLES_ATTACK) and not cost.tap:
            self.ongoing += value * (3 if regenerates(ability) else 2) // (3 + cost.mana.value)
        else:
            self.ongoing += min(value * 8 // (4 + cost.mana.value * 3), weights.removal)
            self.ongoing += 25 if bits & purposes.TAPS else 0

    def _read_burn(self, effects: tuple[Effect, ...]) -> None:
        for effect in effects:
            self._note_condition(effect.condition)
            if effect.kind is EffectKind.IF and purposes.of_effects(effect.then) & purposes.BURNS:
                for other in effect.otherwise:
                    self.burn = max(self.burn, other.amount.times)
            elif purposes.of_effect(effect) & purposes.BURNS:
                if effect.amount.measure is Measure.X:
                    self.x_burn = True
                elif effect.amount.measure is Measure.ONE:
                    self.burn = max(self.burn, effect.amount.times)
