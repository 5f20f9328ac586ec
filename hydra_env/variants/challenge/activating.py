"""When a challenge deck uses the activated abilities of its permanents."""

from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import model, terms
from hydra_env.cards.model import Ability, Effect, EffectKind, Scope
from hydra_env.core import steps
from hydra_env.engine import limits
from hydra_env.engine.casting import casting, costs
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.roles import AddOn
from hydra_env.engine.state import events
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject, Permanent
from hydra_env.engine.turn import priority
from hydra_env.variants.challenge import mana_die

_HEROES_WINDOWS: Final = 1 << steps.COMBAT | 1 << steps.END_OF_COMBAT | 1 << steps.END
# These wear off with the turn, so they are useful only just before an attack.
_ENDS_WITH_TURN: Final = (
    *(EffectKind.TAP, EffectKind.UNTAP, EffectKind.REGENERATE),
    *(EffectKind.PREVENT, EffectKind.FOG, EffectKind.PROTECT),
)


@final
class DeckAbilities(AddOn):
    """Each ability once a turn, in the first of four windows in which it is relevant.

    They are the heroes' beginning of combat, end of combat and end step, and its own main phase.
    The oldest permanent goes first, and each ability resolves before the next is activated.
    """

    def __init__(self, useless: list[EffectKind], tricks_step: i64, used: list[int]) -> None:
        super().__init__(terms.TURN_BEGINS)
        self.useless = useless  # what does nothing when the deck does it to itself
        self.tricks_step = tricks_step  # the window for what wears off with the turn
        self.used = used  # this turn, as keys; replaced

    def copy(self, state: State) -> AddOn:
        return DeckAbilities(self.useless, self.tricks_step, self.used)

    def on_event(
        self, state: State, event: i64, subject: GameObject, other: GameObject | None, amount: i64
    ) -> None:
        if self.used:
            self.used = []

    def before_priority(self, state: State) -> bool:
        deck = state.players[state.rules.automaton_seat]
        windows = 1 << steps.MAIN if state.active == deck.seat else _HEROES_WINDOWS
        if not (windows >> state.step) & 1 or state.stack or state.waiting or deck.hand:
            return False
        for permanent in deck.battlefield:
            for index in range(i64(len(permanent.text.activated))):
                key = 16 * permanent.id + index
                ability = permanent.text.activated[index]
                is_wanted = key not in self.used and self._is_relevant(state, ability)
                if is_wanted and _is_due(state, permanent, ability):
                    if len(self.used) >= limits.ACTIONS_A_TURN:
                        return False
                    self.used = [*self.used, key]
                    mana_die.spend(state, _price(ability))
                    events.new_chain(state)
                    priority.restart(state)
                    casting.activate_ability(state, permanent, index)
                    return True
        return False

    def _is_relevant(self, state: State, ability: Ability) -> bool:
        if state.step != self.tricks_step and not ability.as_sorcery and _ends_with_turn(ability):
            return False
        effects = [effect for mode in ability.modes for effect in mode.effects]
        return not all(each.kind in self.useless and _is_for(each, Scope.YOU) for each in effects)


def useless_effect_kinds(draw_casts: bool, recycle: bool) -> list[EffectKind]:
    """The effects that do nothing for the deck. Only options make drawing and life useful."""
    works = {EffectKind.DISCARD: False, EffectKind.DRAW: draw_casts, EffectKind.GAIN_LIFE: recycle}
    return [kind for kind in works if not works[kind]]


def _is_for(effect: Effect, scope: Scope) -> bool:
    return effect.what is not None and effect.what.scope is scope


def _price(ability: Ability) -> i64:
    """The mana of an ability with {T} in its cost is free. Any other's must come from the die."""
    return 0 if ability.cost.tap else ability.cost.mana.value


def _is_due(state: State, permanent: Permanent, ability: Ability) -> bool:
    if ability.yields or _price(ability) > mana_die.mana_left(state):
        return False
    timing = costs.SORCERY_TIME if state.step == steps.MAIN else costs.INSTANT_TIME
    supply = ManaSupply(state, state.players[permanent.controller])
    return costs.can_activate(state, permanent, ability, supply, timing)


def _ends_with_turn(ability: Ability) -> bool:
    return all(_effect_ends_with_turn(effect) for mode in ability.modes for effect in mode.effects)


def _effect_ends_with_turn(effect: Effect) -> bool:
    change = effect.change
    if change is None:
        return effect.kind in _ENDS_WITH_TURN
    may_kill = change.toughness.times < 0 and not _is_for(effect, Scope.THIS)
    return not effect.how & model.FOR_GOOD and not may_kill
