"""Effects that reach beyond the table: the ante, a subgame, and a drawn game."""

from typing import Final

from mypy_extensions import i64

from agents.heuristic.evaluation.board import Side, Sketch
from hydra_env.engine.state.objects import GameObject

_USUAL_DRAW: Final = 120  # the worth of the card that a claim takes the place of
_HOPELESS: Final = 300  # how far behind a player must be for a draw to be worth having


def claim(sketch: Sketch, side: Side, card: GameObject) -> None:
    """A card of the ante becomes the next draw. The stakes themselves all go back."""
    side.gains += (sketch.judge.appraise(card.info).value - _USUAL_DRAW) // 2


def subgame(sketch: Sketch, caster: Side) -> None:
    """Each player within reach is as likely as not to lose half their life."""
    in_range = sketch.state.players[caster.seat].in_range
    for side in sketch.sides:
        if (in_range >> side.seat) & 1 and sketch.state.rules.automaton_seat < 0:
            side.life -= max(side.life - side.cushion, 0) // 4


def draw_game(sketch: Sketch, caster: Side) -> None:
    """A draw is a gain only to a player who is far behind."""
    if sketch.state.rules.automaton_seat >= 0:
        caster.gains -= _HOPELESS
        return
    opponents = sketch.state.players[caster.seat].opponents
    best: i64 = 0
    for side in sketch.sides:
        if (opponents >> side.seat) & 1:
            best = max(best, _strength(sketch, side))
    caster.gains += best - _strength(sketch, caster) - _HOPELESS


def _strength(sketch: Sketch, side: Side) -> i64:
    total = sketch.judge.life(max(side.life, 1)) + side.hand * sketch.weights.card
    for body in side.bodies:
        total += body.worth
    return total
