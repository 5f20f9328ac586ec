"""Modes and targets: which are legal, and choosing them so that the choice can be finished."""

from typing import final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import MOST_TARGETS, Ability, Filter, Mode, Selector
from hydra_env.core import actions, questions
from hydra_env.engine import limits
from hydra_env.engine.continuous import statics
from hydra_env.engine.state import selection
from hydra_env.engine.state.decisions import ask, offer, offer_option
from hydra_env.engine.state.events import announce, emit, is_heard
from hydra_env.engine.state.game_state import State, Task
from hydra_env.engine.state.objects import (
    EMPTY,
    GameObject,
    Spell,
    context_of,
    index_of,
    mark_referenced,
)
from hydra_env.engine.state.relations import memory_of, set_memory
from hydra_env.engine.state.selection import (
    evaluate,
    find,
    holds,
    seats_of,
    select,
    targetable_seats,
)


def can_be_targeted(state: State, thing: GameObject, seat: i64, source: GameObject) -> bool:
    """Whether hexproof, shroud and immunities let a seat target this object or player."""
    hostile = (state.players[seat].opponents >> thing.controller) & 1 != 0
    if thing.zone == terms.SEATS:
        if hostile and statics.applies(state, terms.PLAYER_HEXPROOF, thing):
            return False
    elif thing.zone != terms.BATTLEFIELD:
        return not thing.is_same(source) and not statics.is_sheltered(state, thing, source, seat)
    elif thing.keywords & (terms.SHROUD | terms.HEXPROOF if hostile else terms.SHROUD):
        return False
    if state.static_kinds & terms.UNTARGETABLE_BY:
        if statics.is_sheltered(state, thing, source, seat):
            return False
    return not statics.is_immune(state, thing, source)


def legal_targets(
    state: State, selector: Selector, seat: i64, context: GameObject
) -> list[GameObject]:
    """The legal choices for one target. The context is the source, or for a trigger the ability."""
    wanted, source = selector.filter, statics.aiming(state, context)
    assert wanted is not None
    seats = targetable_seats(state, selector, seat)
    if selector.of is not None:
        seats &= seats_of(select(state, selector.of, context))
    found = find(state, wanted, seats, context)
    if wanted.zone != terms.BATTLEFIELD and context.zone == terms.STACK:
        found = [each for each in found if each is not context]  # none can target itself
    for thing in found:
        if not can_be_targeted(state, thing, seat, source):
            return [each for each in found if can_be_targeted(state, each, seat, source)]
    return found


def _can_target_self(state: State, selector: Selector, seat: i64, source: GameObject) -> bool:
    """A quick test, which spares most spells the search for a target."""
    wanted = selector.filter
    if wanted is None or not wanted.players or selector.of is not None or wanted.alternatives:
        return False
    is_targetable = (targetable_seats(state, selector, seat) >> seat) & 1 != 0
    return is_targetable and can_be_targeted(state, state.players[seat].avatar, seat, source)


def _is_plain_permanent(wanted: Filter | None) -> bool:
    if wanted is None or wanted.players or wanted.planeswalkers:
        return False
    return wanted.objects and wanted.zone == terms.BATTLEFIELD


def _has_permanent_to_target(
    state: State, selector: Selector, seat: i64, context: GameObject
) -> bool:
    """Whether `legal_targets` would find any permanent. This stops at the first."""
    wanted, seats = selector.filter, targetable_seats(state, selector, seat)
    assert wanted is not None
    for player in state.players:
        if (seats >> player.seat) & 1 and not player.out:
            for permanent in player.battlefield:
                if selection.fits(state, wanted, permanent, context):
                    if can_be_targeted(state, permanent, seat, statics.aiming(state, context)):
                        return True
    return False


def has_legal_targets(
    state: State, mode: Mode, seat: i64, source: GameObject, required: list[GameObject] = EMPTY
) -> bool:
    """Whether a mode has enough legal targets, including one of `required` if that has any."""
    if mode.condition is not None and not holds(state, mode.condition, source):
        return False
    if not mode.targets:
        return not required
    if state.rules.is_intricate and is_intricate(mode):
        trial = source if isinstance(source, Spell) and source.source is not None else None
        if trial is None:
            trial = context_of(source, Ability((mode,)))
            trial.controller = seat
            trial.x = source.x if isinstance(source, Spell) else i64(0)
        return _can_go_on(state, trial, mode, 0, 0, required)
    if len(mode.targets) == 1 and not required:
        only = mode.targets[0]
        if only.least <= 1 and _can_target_self(state, only, seat, source.origin()):
            return True
        if only.least == 1 and only.of is None and _is_plain_permanent(only.filter):
            return _has_permanent_to_target(state, only, seat, source)
        return only.least == 0 or len(legal_targets(state, only, seat, source)) >= only.least
    pools = [legal_targets(state, selector, seat, source) for selector in mode.targets]
    for at in range(len(pools)):
        if len(pools[at]) < mode.targets[at].least:
            return False
    return _can_finish(mode, pools, 0, EMPTY, EMPTY, required)


def can_be_aimed(state: State, spell: Spell, required: list[GameObject]) -> bool:
    """Whether the chosen mode of a spell or ability has enough legal targets."""
    if spell.ability.yields:
        return True
    return has_legal_targets(state, spell.chosen_mode(), spell.controller, spell, required)


def is_intricate(mode: Mode) -> bool:
    """Whether what a mode can target may depend on X, or on its other targets."""
    for each in mode.targets:
        wanted = each.filter
        if each.number is not None or each.divides is not None:
            return True
        if each.of is not None and len(mode.targets) > 1:
            return True
        if wanted is not None and (wanted.where or wanted.alternatives):
            return True
    return False


def bounds(state: State, spell: Spell, selector: Selector) -> tuple[i64, i64]:
    """The least and the most targets that one slot takes."""
    least, most = selector.least, selector.most
    if selector.number is not None:
        most = max(evaluate(state, selector.number, spell), 0)
        least = most if least else least
    if selector.divides is not None:
        most = min(most, max(evaluate(state, selector.divides, spell), 0))
        least = min(least, most)
    return least, most


def _options(state: State, spell: Spell, mode: Mode, slot: i64, picked: i64) -> list[GameObject]:
    """What can be the next target of a slot, given all the targets so far."""
    selector, count = mode.targets[slot], len(spell.targets)
    if count >= min(spell.memory.note("_most targets") or MOST_TARGETS, MOST_TARGETS):
        return EMPTY
    earlier, here = spell.targets[: count - picked], spell.targets[count - picked :]
    found = legal_targets(state, selector, spell.controller, spell)
    return [each for each in found if _is_unused(selector, each, earlier, here)]


def _can_go_on(
    state: State, spell: Spell, mode: Mode, slot: i64, picked: i64, required: list[GameObject]
) -> bool:
    """Like `_can_finish`, with each choice made in the spell itself, and then taken back."""
    required = EMPTY if _overlap(spell.targets, required) else required
    if slot == len(mode.targets):
        return not required
    least, most = bounds(state, spell, mode.targets[slot])
    if picked >= least and _can_go_on(state, spell, mode, slot + 1, 0, required):
        return True
    options = _options(state, spell, mode, slot, picked) if picked < most else EMPTY
    if len(options) < least - picked or least > MOST_TARGETS:
        return False
    if picked >= least:
        options = [each for each in options if each in required]
    elif least - picked > 2:  # beyond pairs, trying every order would take too long
        options = options[:1]
    return any(
        _can_go_on_with(state, spell, mode, slot, picked, required, each) for each in options
    )


def _can_go_on_with(
    state: State,
    spell: Spell,
    mode: Mode,
    slot: i64,
    picked: i64,
    required: list[GameObject],
    thing: GameObject,
) -> bool:
    before, slots = spell.targets, spell.slots
    spell.add_target(thing, slot)
    found = _can_go_on(state, spell, mode, slot, picked + 1, required)
    spell.targets, spell.slots = before, slots
    return found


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


def announce_targets(state: State, spell: Spell) -> None:
    """Casting is complete, so each of the spell's targets becomes a target, once."""
    for at in range(i64(len(spell.targets))):
        if index_of(spell.targets, spell.targets[at]) == at:
            emit(state, terms.TARGETED, spell.targets[at], spell)
    if spell.targets and is_heard(state, terms.PERFORMS):
        player = state.players[spell.controller]
        theirs = [each for each in spell.targets if (player.opponents >> each.controller) & 1]
        if any(each.zone != terms.EXILE for each in theirs):
            announce(state, "crime", player.avatar)


def ask_mode(state: State, spell: Spell, required: list[GameObject] = EMPTY) -> None:
    """Ask for one of the modes that have their targets."""
    ask(state, spell.controller, questions.MODE, spell)
    for index in range(len(spell.ability.modes)):
        if has_legal_targets(state, spell.ability.modes[index], spell.controller, spell, required):
            offer_option(state, index, len(spell.ability.modes))


def choose_mode(state: State, spell: Spell, index: i64) -> None:
    """Choose a mode. The source notes the turn in which one that has a condition was chosen."""
    spell.choose_mode(index)
    source = spell.source
    if (
        source is not None
        and not spell.ability.yields
        and spell.chosen_mode().condition is not None
    ):
        set_memory(state, source, memory_of(state, source).with_note(f"_mode {index}", state.turn))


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
            self._divide(state)
            return
        selector = mode.targets[self.slot]
        seat = spell.controller
        picked = i64(len(spell.targets)) - self.start
        if (
            is_intricate(mode)
            or selector.most == MOST_TARGETS
            or spell.memory.note("_most targets")
        ):
            self._ask_intricate(state, picked)
            return
        ask(state, seat, questions.TARGET, spell, selector.most - picked, self.slot)
        if len(mode.targets) == 1 and picked == 0 and not self.required:
            if selector.least == 0:
                state.offers.append(actions.PASS)
            for thing in legal_targets(state, selector, seat, spell):
                offer(state, thing)
            return
        pools = [legal_targets(state, each, seat, spell) for each in mode.targets]
        earlier, here = spell.targets[: self.start], spell.targets[self.start :]
        if picked >= selector.least:
            if _can_finish(mode, pools, self.slot + 1, spell.targets, EMPTY, self.required):
                state.offers.append(actions.PASS)
        for thing in pools[self.slot]:
            if _is_unused(selector, thing, earlier, here):
                if _can_finish(mode, pools, self.slot, earlier, [*here, thing], self.required):
                    offer(state, thing)

    def _ask_intricate(self, state: State, picked: i64) -> None:
        spell, slot = self.spell, self.slot
        mode = spell.chosen_mode()
        least, most = bounds(state, spell, mode.targets[slot])
        options = _options(state, spell, mode, slot, picked) if picked < most else EMPTY
        options = [
            each
            for each in options
            if _can_go_on_with(state, spell, mode, slot, picked, self.required, each)
        ]
        if not options:
            self.answer(state, actions.PASS, None)
            return
        ask(state, spell.controller, questions.TARGET, spell, most - picked, slot)
        if picked >= least and _can_go_on(state, spell, mode, slot + 1, 0, self.required):
            state.offers.append(actions.PASS)
        for thing in options:
            offer(state, thing)

    def _undivided(self, state: State) -> tuple[list[int], i64]:
        """The places of the targets that still need a share, and how much is left for them."""
        spell = self.spell
        for slot, selector in enumerate(spell.chosen_mode().targets):
            if selector.divides is not None:
                places = [at for at in range(len(spell.targets)) if spell.slot_of(at) == slot]
                given = sum([spell.memory.note(f"_share {at}") for at in places])
                if waiting := [at for at in places if not spell.memory.note(f"_share {at}")]:
                    return waiting, evaluate(state, selector.divides, spell) - given
        return [], 0

    def _divide(self, state: State) -> None:
        """Ask for the next share: each target gets 1, and the number is how much more it gets."""
        spell = self.spell
        waiting, left = self._undivided(state)
        if not waiting:
            state.tasks.pop()
        elif len(waiting) == 1:
            spell.memory = spell.memory.with_note(f"_share {waiting[0]}", max(left, 1))
        else:
            ask(state, spell.controller, questions.DIVIDE, spell, left, min(waiting[0], 15))
            state.numbers = min(max(left - len(waiting), 0), limits.MOST_X) + 1

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Note a target or a share, and go on to the next slot when this one is full."""
        spell = self.spell
        if self.slot == len(spell.chosen_mode().targets):
            at = self._undivided(state)[0][0]
            spell.memory = spell.memory.with_note(f"_share {at}", action - actions.NUMBER + 1)
            return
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
