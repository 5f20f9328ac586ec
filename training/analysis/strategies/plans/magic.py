"""Plans for any game of Magic: racing or holding back, mulligans, and the tables' own moves."""

from collections.abc import Iterator, Sequence

from hydra_env.cards import terms
from hydra_env.core import actions
from hydra_env.core.questions import ATTACK, MULLIGAN, PRIORITY, TRANSFER
from hydra_env.engine.state.game_state import State
from hydra_env.games.options import ChallengeOptions, Options
from hydra_env.variants.house import HouseRule
from training.analysis.strategies.plans.bundled_plan import BundledPlan, never, only


def magic_plans(options: Options, house_rules: Sequence[HouseRule]) -> Iterator[BundledPlan]:
    """The plans that could matter under these rules."""
    sentence = "Attacks with everything, every turn."
    yield BundledPlan("Combat", "race", sentence, [ATTACK], never([actions.PASS]))
    if not isinstance(options, ChallengeOptions):
        sentence = "Attacks only when its creatures outnumber some opponent's untapped ones."
        yield BundledPlan("Combat", "hold back", sentence, [ATTACK], _hold_back)
    if getattr(options, "mulligans", False):
        sentence = "Keeps every hand."
        yield BundledPlan("Mulligans", "never mulligan", sentence, [MULLIGAN], only([actions.NO]))
    if getattr(options, "partnership", False):
        sentence, nothing = "Gives its partner no life.", only([actions.NUMBER, actions.PASS])
        yield BundledPlan("Life transfers", "never give life", sentence, [TRANSFER], nothing)
    if getattr(options, "edge_prevents", False):
        sentence, rule = "Never gives up the edge for a shield.", never([actions.RELEASE_EDGE])
        yield BundledPlan("The edge", "keep the edge", sentence, [PRIORITY], rule)
    for action, move in house_moves(house_rules).items():
        topic, sentence = f"The move {move}", f"Makes the move “{move}” whenever it can."
        yield BundledPlan(topic, f"always {move}", sentence, [PRIORITY], only([action]))
        sentence = f"Never makes the move “{move}”."
        yield BundledPlan(topic, f"never {move}", sentence, [PRIORITY], never([action]))


def house_moves(house_rules: Sequence[HouseRule]) -> dict[int, str]:
    """The text of each move that the house rules add, by its action."""
    moves = [move for rule in house_rules for move in rule.moves]
    return dict(enumerate(moves, actions.HOUSE))


def _hold_back(state: State, offered: list[int]) -> list[int]:
    own = state.players[state.asked]
    creatures = sum(bool(each.types & terms.CREATURE) for each in own.battlefield)
    for other in state.players:
        if (own.attackable >> other.seat) & 1 and not other.out:
            guards = [each for each in other.battlefield if each.types & terms.CREATURE]
            if creatures > sum(not each.status & terms.TAPPED for each in guards):
                return offered
    return [actions.PASS]
