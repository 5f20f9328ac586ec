"""Which of several sources' simultaneous damage a shield prevents (rule 615.7).

Shields apply to hits in their order, so the choice is that of the order.
"""

from typing import Final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.engine.game_actions import prevention
from hydra_env.engine.game_actions.prevention import Hit
from hydra_env.engine.state import events
from hydra_env.engine.state.game_state import State

NO_HITS: Final[list[Hit]] = []
_RESULTS: Final = terms.LIFELINK | terms.DEATHTOUCH | terms.WITHER | terms.INFECT
_BY_SOURCE: Final = (
    terms.DEALS_DAMAGE | terms.DEALS_COMBAT_DAMAGE | terms.DAMAGED | terms.DAMAGE_TOTALS
)


def rivals(state: State, hits: list[Hit], combat: bool) -> list[Hit]:
    """Hits that have no place yet, if what is left of one shield is too little for them all."""
    for hit in hits:
        if not hit.is_placed and (size := prevention.shield_of(state, hit.target)):
            alike = [each for each in hits if each.target is hit.target]
            if found := _rivals_among(state, alike, size, combat):
                return found
    if state.static_kinds & terms.REPLACES_DAMAGE:
        shielded: dict[int, list[Hit]] = {}
        sizes: dict[int, int] = {}
        for hit in hits:
            for each in prevention.replacements_for(state, hit, combat):
                if each.holder.types == terms.EMBLEM and each.holder.memory.note("shield"):
                    shielded.setdefault(each.key, []).append(hit)
                    sizes[each.key] = each.holder.memory.note("shield")
        for key, alike in shielded.items():
            if found := _rivals_among(state, alike, sizes[key], combat):
                return found
    return NO_HITS


def _rivals_among(state: State, hits: list[Hit], size: i64, combat: bool) -> list[Hit]:
    hits = [each for each in hits if prevention.needs_shield(state, each, combat)]
    size -= sum([each.amount for each in hits if each.is_placed])
    hits = [each for each in hits if not each.is_placed]
    if len(hits) < 2 or not 0 < size < sum([each.amount for each in hits]):
        return NO_HITS
    is_asked = not state.players[hits[0].target.controller].is_automaton
    return hits if is_asked and _order_matters(state, hits) else NO_HITS


def _order_matters(state: State, hits: list[Hit]) -> bool:
    if state.static_kinds & (terms.TOXIC | terms.REPLACES_DAMAGE) or state.delayed:
        return True
    if state.rules.recorded & _BY_SOURCE or events.listeners(state, _BY_SOURCE):
        return True
    return any(
        hit.source.keywords & _RESULTS != 0
        or any(add_on.is_general(hit.source) for add_on in state.add_ons)
        for hit in hits
    )


def place_next(hits: list[Hit], chosen: Hit) -> None:
    """Put a hit before all that have no place yet."""
    hits.remove(chosen)
    hits.insert(len([each for each in hits if each.is_placed]), chosen)
    chosen.is_placed = True
