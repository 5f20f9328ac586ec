"""Whether the targets of a spell or ability are still legal as it resolves (rule 608.2b)."""

from mypy_extensions import i64

from hydra_env.cards.model import Filter, Measure, Scope, Selector
from hydra_env.engine.casting.targets import can_be_targeted
from hydra_env.engine.continuous import statics
from hydra_env.engine.state import selection
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject, Spell
from hydra_env.engine.state.qualities import is_present
from hydra_env.engine.state.selection import holds_for, seats_of, select


def check_targets(state: State, spell: Spell) -> bool:
    """On resolution, mark the targets that are no longer legal. Says whether the spell goes on."""
    count: i64 = len(spell.targets)
    seat, source = spell.controller, statics.aiming(state, spell)
    illegal: i64 = 0
    for at in range(count):
        thing = spell.targets[at]
        selector = spell.chosen_mode().targets[spell.slot_of(at)]
        wanted = selector.filter
        if not (
            wanted is not None
            and is_present(state, thing)
            and selection.is_in_range(state, seat, thing.controller)
            and _still_fits(state, spell, wanted, at)
            and can_be_targeted(state, thing, seat, source)
            and (selector.of is None or _is_still_theirs(state, selector.of, spell, thing))
        ):
            illegal |= 1 << at
    for at in range(count if illegal else i64(0)):
        if (illegal >> at) & 1:
            illegal |= _unpaired(state, spell, at)
    spell.illegal = illegal
    return count == 0 or spell.illegal != (1 << count) - 1


def _still_fits(state: State, spell: Spell, wanted: Filter, at: i64) -> bool:
    """A description is asked as it was when the target was chosen: with only those before it."""
    every = spell.targets
    if wanted.where:
        spell.targets = every[:at]
    found = selection.matches(state, wanted, every[at], spell.controller, spell)
    spell.targets = every
    return found


def _is_still_theirs(state: State, whose: Selector, spell: Spell, thing: GameObject) -> bool:
    return (seats_of(select(state, whose, spell)) >> thing.controller) & 1 != 0


def _unpaired(state: State, spell: Spell, at: i64) -> i64:
    """Targets that must be alike, or differ, are all illegal once this one does not: their bits.

    The description of all but the first ends by comparing them with it, and by leaving it out.
    """
    slot = spell.slot_of(at)
    wanted = spell.chosen_mode().targets[slot].filter
    if wanted is None or len(wanted.where) < 2:
        return 0
    relation, apart = wanted.where[-2], wanted.where[-1].amount
    first = apart.other
    if first is None or first.scope is not Scope.EARLIER_TARGET or apart.name != "identity":
        return 0
    if relation.amount.measure is not Measure.SHARES or relation.amount.other != first:
        return 0
    bits: i64 = 0
    if not holds_for(state, relation, spell, spell.targets[at]):
        for other in range(i64(len(spell.targets))):
            if spell.slot_of(other) == slot or spell.slot_of(other) == first.slot:
                bits |= 1 << other
    return bits
