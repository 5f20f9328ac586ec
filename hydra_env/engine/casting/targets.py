"""Modes and targets: which are legal, and choosing them so that the choice can be finished."""

from typing import final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import Ability, Mode, Selector
from hydra_env.core import actions, questions
from hydra_env.engine.continuous import statics
from hydra_env.engine.state import selection, zones
from hydra_env.engine.state.decisions import ask, offer
from hydra_env.engine.state.events import emit
from hydra_env.engine.state.game_state import State, Task
from hydra_env.engine.state.objects import EMPTY, GameObject, Spell, index_of, mark_referenced
from hydra_env.engine.state.selection import find, seats_of, select, targetable_seats


def _can_be_targeted(state: State, thing: GameObject, seat: i64, source: GameObject) -> bool:
    """Whether hexproof, shroud and immunities let a seat target this object or player."""
    hostile = (state.players[seat].opponents >> thing.controller) & 1 != 0
    if thing.zone == terms.SEATS:
        if hostile and statics.applies(state, terms.PLAYER_HEXPROOF, thing):
            return False
    elif thing.zone != terms.BATTLEFIELD:
        return thing is not source
    elif thing.keywords & (terms.SHROUD | terms.HEXPROOF if hostile else terms.SHROUD):
        return False
    return not statics.is_immune(state, thing, source)


def legal_targets(
    state: State, selector: Selector, seat: i64, context: GameObject
) -> list[GameObject]:
    """The legal choices for one target. The context is the source, or for a trigger the ability."""
    wanted, source = selector.filter, context.origin()
    assert wanted is not None
    seats = targetable_seats(state, selector, seat)
    if selector.of is not None:
        seats &= seats_of(select(state, selector.of, context))
    found = find(state, wanted, seats, source)
    for thing in found:
        if not _can_be_targeted(state, thing, seat, source):
            return [each for each in found if _can_be_targeted(state, each, seat, source)]
    return found


def _can_target_self(state: State, selector: Selector, seat: i64, source: GameObject) -> bool:
    """A quick test, which spares most spells the search for a target."""
    wanted = selector.filter
    if wanted is None or not wanted.players or selector.of is not None:
        return False
    is_targetable = (targetable_seats(state, selector, seat) >> seat) & 1 != 0
    return is_targetable and _can_be_targeted(state, state.players[seat].avatar, seat, source)


def has_legal_targets(
    state: State, mode: Mode, seat: i64, source: GameObject, required: list[GameObject] = EMPTY
) -> bool:
    """Whether a mode has enough legal targets, including one of `required` if that has any."""
    if not mode.targets:
        return not required
    if len(mode.targets) == 1 and not required:
        only = mode.targets[0]
        if only.least <= 1 and _can_target_self(state, only, seat, source.origin()):
            return True
        return len(legal_targets(state, only, seat, source)) >= only.least
    pools = [legal_targets(state, selector, seat, source) for selector in mode.targets]
    for at in range(len(pools)):
        if len(pools[at]) < mode.targets[at].least:
            return False
    return _can_finish(mode, pools, 0, EMPTY, EMPTY, required)


def has_legal_mode(
    state: State,
    ability: Ability,
    seat: i64,
    source: GameObject,
    required: list[GameObject] = EMPTY,
) -> bool:
    """Whether any of an ability's modes has enough legal targets."""
    return any(has_legal_targets(state, mode, seat, source, required) for mode in ability.modes)


def _is_unused(
    selector: Selector, thing: GameObject, earlier: list[GameObject], here: list[GameObject]
) -> bool:
    return index_of(here, thing) < 0 and not (selector.distinct and index_of(earlier, thing) >= 0)


def _can_finish(
    mode: Mode,
    pools: list[list[GameObject]],
    slot: i64,
    earlier: list[GameObject],
    here: list[GameObject],
    required: list[GameObject],
) -> bool:
    """Whether the targets can be completed, given those of earlier slots and of this one."""
    if required and _overlap(earlier + here, required):
        required = EMPTY
    if required and not any(_overlap(pool, required) for pool in pools[slot:]):
        return False
    if slot == len(pools):
        return True
    selector = mode.targets[slot]
    has_enough = len(here) >= selector.least
    if has_enough and _can_finish(mode, pools, slot + 1, earlier + here, EMPTY, required):
        return True
    for thing in pools[slot] if len(here) < selector.most else EMPTY:
        if _is_unused(selector, thing, earlier, here) and (not has_enough or thing in required):
            if _can_finish(mode, pools, slot, earlier, [*here, thing], required):
                return True
    return False


def _overlap(things: list[GameObject], others: list[GameObject]) -> bool:
    return any(thing in others for thing in things)


def check_targets(state: State, spell: Spell) -> bool:
    """On resolution, mark the targets that are no longer legal. Says whether the spell goes on."""
    count: i64 = len(spell.targets)
    seat, source = spell.controller, spell.origin()
    for at in range(count):
        thing = spell.targets[at]
        selector = spell.chosen_mode().targets[spell.slot_of(at)]
        wanted = selector.filter
        if not (
            wanted is not None
            and zones.is_present(state, thing)
            and selection.is_in_range(state, seat, thing.controller)
            and selection.matches(state, wanted, thing, seat, source)
            and _can_be_targeted(state, thing, seat, source)
            and (selector.of is None or _is_still_theirs(state, selector.of, spell, thing))
        ):
            spell.illegal |= 1 << at
    return count == 0 or spell.illegal != (1 << count) - 1


def _is_still_theirs(state: State, whose: Selector, spell: Spell, thing: GameObject) -> bool:
    return (seats_of(select(state, whose, spell)) >> thing.controller) & 1 != 0


def announce_targets(state: State, spell: Spell) -> None:
    """Casting is complete, so each of the spell's targets becomes a target, once."""
    for at in range(i64(len(spell.targets))):
        if index_of(spell.targets, spell.targets[at]) == at:
            emit(state, terms.TARGETED, spell.targets[at], spell)


def ask_mode(state: State, spell: Spell, required: list[GameObject] = EMPTY) -> None:
    """Ask for one of the modes that have their targets."""
    ask(state, spell.controller, questions.MODE, spell)
    for index in range(len(spell.ability.modes)):
        if has_legal_targets(state, spell.ability.modes[index], spell.controller, spell, required):
            state.offers.append(actions.MODE + index)


@final
class ChoosingTargets(Task):
    """Choosing the targets of a spell or ability whose mode is settled."""

    def __init__(self, spell: Spell, required: list[GameObject] = EMPTY) -> None:
        self.spell = spell
        self.required = (
            required  # if any, one of these must be a target, for the spell to be affordable
        )
        self.slot: i64 = 0
        self.start: i64 = 0  # where this slot's choices begin in the spell's targets

    def run(self, state: State) -> None:
        """Ask for the next target."""
        spell = self.spell
        mode = spell.chosen_mode()
        if self.slot == len(mode.targets):
            state.tasks.pop()
            return
        selector = mode.targets[self.slot]
        seat = spell.controller
        picked = i64(len(spell.targets)) - self.start
        ask(state, seat, questions.TARGET, spell, selector.most - picked, self.slot)
        if len(mode.targets) == 1 and picked == 0 and not self.required:
            if selector.least == 0:
                state.offers.append(actions.PASS)
            for thing in legal_targets(state, selector, seat, spell):
                if thing is not spell:
                    offer(state, thing)
            return
        pools = [
            [thing for thing in legal_targets(state, each, seat, spell) if thing is not spell]
            for each in mode.targets
        ]
        earlier, here = spell.targets[: self.start], spell.targets[self.start :]
        if picked >= selector.least:
            if _can_finish(mode, pools, self.slot + 1, spell.targets, EMPTY, self.required):
                state.offers.append(actions.PASS)
        for thing in pools[self.slot]:
            if _is_unused(selector, thing, earlier, here):
                if _can_finish(mode, pools, self.slot, earlier, [*here, thing], self.required):
                    offer(state, thing)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Note a target, and go on to the next slot when this one is full."""
        spell = self.spell
        if chosen is not None:
            spell.add_target(chosen, self.slot)
            mark_referenced(chosen)
        count: i64 = len(spell.targets)
        if chosen is None or count - self.start == spell.chosen_mode().targets[self.slot].most:
            self.slot += 1
            self.start = count

    def chosen_so_far(self) -> list[GameObject]:
        """The targets so far."""
        return self.spell.targets

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        clone = ChoosingTargets(state.cloned_spell(self.spell), state.cloned_list(self.required))
        clone.slot = self.slot
        clone.start = self.start
        return clone
