"""The Rainbow: which of its nine effects is worth the mana now, and what to aim it at.

Spare mana buys a card at an opponent's end step. Any other use has to gain more than that card.
"""

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.casting import priority, windows
from agents.heuristic.casting.planner import Planner
from agents.heuristic.casting.priority import Play
from agents.heuristic.evaluation.evaluator import NEVER, Evaluator
from agents.heuristic.evaluation.resolver import Resolver
from agents.heuristic.evaluation.resources import Resources, burn_in_hand
from agents.heuristic.rainbow.looking import library_for_visions, top_worth
from hydra_env.cards import mana, terms
from hydra_env.cards.model import Card
from hydra_env.core import actions
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject, Spell
from hydra_env.variants.rainbow.the_rainbow import rainbow, rainbow_card

_CARD: Final[Card] = rainbow_card.CARD
_QUIET: Final = windows.SECOND_MAIN | windows.THEIR_END
_DANGER: Final = windows.RESPONSE | windows.BLOCKED
# The windows in which each effect is considered, in the order of `actions.RAINBOWS`.
_WINDOWS: Final = [
    *(_QUIET, _QUIET, windows.FIRST_MAIN),
    *(_DANGER, _DANGER | windows.FIRST_MAIN, _DANGER),
    *(_DANGER | _QUIET, windows.RESPONSE, _QUIET),
]
_MOST_TARGETS: Final = 8  # of its creatures, the most valuable


@final
class _BestTarget:
    """The best target of an effect, and its gain."""

    def __init__(self, planner: Planner, spell: Spell, legal: list[GameObject], spent: i64) -> None:
        self.gain: i64 = NEVER
        self.target: GameObject | None = None
        burn = burn_in_hand(planner.evaluator, planner.supply, spent, None)
        for thing in _worth_shielding(planner, legal):
            targeted = spell.copy()
            targeted.add_target(thing, 0)
            for colour in range(i64(5 if spell.mode == rainbow.PROTECTION else 1)):
                board = planner.board.copy()
                board.burn = burn
                resolver = Resolver(board, targeted)
                resolver.protection = 1 << colour
                resolver.resolve()
                gain = planner.gain(board)
                if gain > self.gain:
                    self.gain, self.target = gain, thing


def _worth_shielding(planner: Planner, legal: list[GameObject]) -> list[GameObject]:
    """The seat itself, the stack's targets, and its best creatures, those in combat first."""
    state = planner.state
    ranked: list[tuple[int, int]] = []
    for at, thing in enumerate(legal):
        creature = planner.board.creature_of(thing)
        if thing.zone == terms.SEATS or any(thing in spell.targets for spell in state.stack):
            ranked.append((-(1 << 30), at))
        elif creature is not None:
            ranked.append((-creature.worth - (1 << 20 if creature.declared else 0), at))
    return [legal[at] for _, at in sorted(ranked)[:_MOST_TARGETS]]


def _card_gain(state: State, resources: Resources, effect: i64) -> i64:
    """What the best card from a library, or from a graveyard, gains."""
    best: i64 = 0
    if effect == rainbow.DECK:
        for library in state.libraries:
            if library.cards:
                best = max(best, top_worth(state, resources, library))
    else:
        for player in state.players:
            if player.graveyard and not player.out:
                best = max(best, resources.worth(player.graveyard[-1]))
    gain = best * resources.weights.rainbow_card_share // 100
    return gain if len(resources.player.hand) < state.rules.hand_limit else gain // 3


def _gain(planner: Planner, resources: Resources, spell: Spell) -> i64:
    state, effect = planner.state, spell.mode
    if effect == rainbow.DECK or effect == rainbow.GRAVE:
        return _card_gain(state, resources, effect)
    if effect == rainbow.VISIONS:
        is_useful = library_for_visions(state, resources) is not None
        return resources.weights.visions if is_useful else 0
    if effect == rainbow.INTERFERENCE:
        board = planner.board.copy()
        board.countered = [state.stack[-1]]
        return planner.gain(board)
    legal = rainbow.legal_targets(state, planner.seat, effect)
    return _BestTarget(planner, spell, legal, rainbow.COSTS[effect % rainbow.LEVELS].value).gain


def best_rainbow(state: State, evaluator: Evaluator) -> Play | None:
    """The Rainbow to call now, if one gains anything. The play's `thing` is its spell."""
    effects = [
        action - actions.RAINBOW
        for action in state.offers
        if actions.RAINBOW <= action < actions.SEAT
    ]
    window = windows.window_of(state) if effects else 0
    if not window:
        return None
    planner, resources = Planner(state, evaluator, 0), Resources(state, evaluator, state.asked)
    forgone = 0 if window == windows.THEIR_END else _card_gain(state, resources, rainbow.DECK)
    own_turn = state.is_active(planner.seat)
    # In its own turn, mana for two Rainbows would buy a card in the second main phase as well.
    also = forgone if own_turn and planner.supply.can_pay(rainbow.COSTS[1]) else 0
    best: Play | None = None
    for effect in effects:
        if not _WINDOWS[effect] & window:
            continue
        spell = Spell(state.rules.info_of(_CARD), planner.seat, _CARD.spell, None, 0)
        spell.mode = effect
        cost = rainbow.COSTS[effect % rainbow.LEVELS]
        both = mana.exactly(cost.plain + rainbow.COSTS[0].plain)
        leaves_enough = own_turn and planner.supply.can_pay(both)
        if window == windows.SECOND_MAIN and not leaves_enough:
            continue  # the mana keeps until an opponent's end step
        gain = _gain(planner, resources, spell)
        if window == windows.FIRST_MAIN and gain < priority.DECISIVE:
            continue  # slipping past blockers is worth so much mana only to win
        gain -= (0 if leaves_enough else forgone) + (0 if window == windows.SECOND_MAIN else also)
        if gain > (0 if best is None else best.gain):
            best = Play(spell, spell, gain)
            best.cost = cost
    return best


def choose_target(state: State, evaluator: Evaluator, spell: Spell) -> GameObject | None:
    """The target of a Rainbow that it has called."""
    itself = [state.players[state.asked].avatar] if actions.SEAT in state.offers else []
    planner = Planner(state, evaluator, spell.id)
    return _BestTarget(planner, spell, itself + state.candidates, 0).target
