"""Mana that an opponent's card demands: for attacking, as Propaganda does, or for searching."""

from typing import Final

from mypy_extensions import i64

from agents.heuristic.sketch import Side, Sketch
from hydra_env.cards import terms
from hydra_env.engine.payment import Supply
from hydra_env.engine.taxes import attack_tax

ANY_NUMBER: Final = 1 << 20


def affordable_attackers(sketch: Sketch, side: Side, defender: i64) -> i64:
    """How many more attackers a side could pay to send at a seat."""
    state = sketch.state
    tax = attack_tax(state, defender) if state.laws & terms.ATTACK_TAX else 0
    if tax <= 0:
        return ANY_NUMBER
    spare = Supply(state, state.players[side.seat]).total
    if side.seat == sketch.seat:
        spare -= sketch.spent
    for body in side.bodies:
        if body.committed and body.prey >= 0:
            spare -= attack_tax(state, body.prey)
    return max(spare, 0) // tax
