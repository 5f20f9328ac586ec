"""Which land to play."""

from typing import Final

from mypy_extensions import i64

from agents.heuristic.evaluation.evaluator import NEVER, Evaluator
from agents.heuristic.evaluation.resources import Resources, colours_of, enters_untapped
from hydra_env.cards import mana, terms
from hydra_env.cards.model import Effect, EffectKind
from hydra_env.cards.parts import parts_of
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject

_ENOUGH_LANDS: Final = 5
_TAPPED_FIRST: Final = 200  # for playing a land that enters tapped while its mana is not missed


def is_land_drop(card: GameObject) -> bool:
    """Whether a candidate is a land to play."""
    return card.zone != terms.BATTLEFIELD and card.types & terms.LAND != 0


def lands_to_spare(state: State, lands: list[GameObject]) -> list[GameObject]:
    """Those that are not in hand, or else those that are no spell as well, while it has enough."""
    borrowed = [land for land in lands if land.zone != terms.HAND]
    plain = [land for land in lands if land.printed.card.types & terms.LAND]
    battlefield = state.players[state.asked].battlefield
    count = len([each for each in battlefield if each.types & terms.LAND])
    spare = borrowed or plain or (lands if count < _ENOUGH_LANDS else [])
    return [land for land in spare if count or not returns_a_land(land)]


def returns_a_land(land: GameObject) -> bool:
    """Whether it returns a land to the hand as it enters, so that it is best played last."""
    for ability in land.card.text.triggered:
        effects = ability.modes[0].effects
        if len(effects) == 2 and effects[0].kind is EffectKind.CHOOSE:
            if effects[1].kind is EffectKind.MOVE and effects[1].zone == terms.HAND:
                return True
    return False


def best_land(state: State, evaluator: Evaluator, lands: list[GameObject]) -> GameObject:
    """The land that casts the most now; then one that enters tapped, then a new colour."""
    resources = Resources(state, evaluator, state.asked)
    supply = ManaSupply(state, resources.player)
    best, best_value = lands[0], i64(NEVER)
    for land in lands:
        more = mana.one_of_each(colours_of(land.card))
        if not more:  # it makes no mana
            value = -2000
        elif enters_untapped(state, land):
            value = 10 * resources.castable(supply.each + more, supply.total + 1)
            value += resources.answers(supply.each + more, supply.total + 1)
            if _may_enter_tapped(land):
                tapped = 10 * resources.castable(supply.each, supply.total) + _TAPPED_FIRST
                value = max(value - _TAPPED_FIRST, tapped)
        elif land.card.text.events & terms.ENTERS and not supply.total:
            value = -1000  # it may ask for mana
        else:
            value = 10 * resources.castable(supply.each, supply.total) + _TAPPED_FIRST
        value += resources.hand_value(supply.each + more, supply.total + 2)
        if value > best_value:
            best, best_value = land, value
    return best


def _may_enter_tapped(land: GameObject) -> bool:
    """Whether it asks something as it enters, and may be tapped for that, as a shock land does."""
    if not land.card.text.static_kinds & terms.AS_ENTERS:
        return False
    parts = parts_of(land.card.text.statics, nested=True)
    return any(isinstance(part, Effect) and part.kind is EffectKind.PAY for part in parts)
