"""The turn: its steps, their turn-based actions, and what happens before each priority."""

from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import model, terms
from hydra_env.core import steps
from hydra_env.engine.casting import floating
from hydra_env.engine.combat import attacking, blocking, combat_damage, declaring_blockers
from hydra_env.engine.continuous import durations, statics
from hydra_env.engine.effects import delayed_triggers
from hydra_env.engine.effects.resolution import resolve_top
from hydra_env.engine.game_actions import drawing
from hydra_env.engine.game_actions.discarding import Discarding
from hydra_env.engine.state import events
from hydra_env.engine.state.game_state import State, Task
from hydra_env.engine.state.history import NO_HISTORY
from hydra_env.engine.state.interchangeable import is_referred_to
from hydra_env.engine.state.memory import NO_MEMORY
from hydra_env.engine.state.objects import EVERYONE, GameObject
from hydra_env.engine.state.players import Player
from hydra_env.engine.turn import priority, state_based_actions, untapping
from hydra_env.engine.turn.stacking_triggers import StackingTriggers

# How far a step has got.
_CHOOSING: Final = 0
_COMMITTING: Final = 1
_PRIORITY: Final = 2
_PHASE_OVER: Final = 3

# Steps in which, by default, nobody is asked while the stack and the pools are empty.
_QUIET: Final = (
    1 << steps.UPKEEP
    | 1 << steps.DRAW
    | 1 << steps.FIRST_STRIKE_DAMAGE
    | 1 << steps.DAMAGE
    | 1 << steps.END_OF_COMBAT
)


@final
class Turn(Task):
    """The bottom task, which never finishes. It keeps its progress in the state."""

    def run(self, state: State) -> None:
        """Play on until there is another task, a question or a result."""
        while len(state.tasks) == 1 and not (state.over or state.is_interrupted):
            if proceed(state):
                return

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Take the move of the seat that has priority."""
        priority.act(state, action, chosen)

    def copy(self, state: State) -> Task:
        """This task never changes."""
        return self


def proceed(state: State) -> bool:
    """Do the turn's next piece of work. Says whether a seat has been asked for its priority."""
    if state.stage == _CHOOSING:
        state.stage = _COMMITTING
        _open_step(state)
    elif state.stage == _COMMITTING:
        state.stage = _PRIORITY
        priority.restart(state)
        _commit_step(state)
    elif state.stage == _PHASE_OVER:
        _next_step(state)
    elif state.sba_due:
        state_based_actions.check(state)
    elif state.add_ons and any(add_on.before_priority(state) for add_on in state.add_ons):
        state.another_cleanup = True
    elif state.waiting:
        state.another_cleanup = True
        state.passes = 0
        state.push(StackingTriggers(state.clock))
    elif _has_priority(state) and priority.pass_round(state):
        return True
    elif state.stack:
        priority.restart(state)
        resolve_top(state)
    else:
        _end_step(state)
    return False


def _has_priority(state: State) -> bool:
    step = state.step
    if step == steps.OPENING:
        return len(state.stack) > 0
    if step == steps.CLEANUP:
        return state.another_cleanup
    is_automatons = state.active == state.rules.automaton_seat
    if is_automatons and not state.rules.automaton.gives_priority(step):
        return len(state.stack) > 0
    if state.stack or state.floating or state.rules.ask_always:
        return True
    return not ((_QUIET & ~state.rules.windows) >> step) & 1


def _open_step(state: State) -> None:
    """Begin a step, and push the choices that its turn-based actions need."""
    if state.active == state.rules.automaton_seat:
        while not state.rules.automaton.has_step(state.step):
            state.step += 1
    step = state.step
    events.new_chain(state)
    if step == steps.DRAW:
        _draw(state)
    elif step == steps.ATTACKERS:
        attacking.begin(state)
    elif step == steps.BLOCKERS:
        declaring_blockers.begin(state)
    elif step == steps.FIRST_STRIKE_DAMAGE or step == steps.DAMAGE:
        combat_damage.begin(state)
    elif step == steps.CLEANUP:
        state.another_cleanup = False
        _discard_to_hand_size(state)


def _commit_step(state: State) -> None:
    step = state.step
    state.batch += 1
    if state.active == state.rules.automaton_seat:
        state.rules.automaton.begin_step(state)
    if step == steps.UPKEEP:
        if state.has_spans:
            durations.end_span(state, model.UNTIL_YOUR_NEXT_UPKEEP, state.active_seats)
        _emit_for_active(state, terms.UPKEEP_BEGINS)
        if state.delayed:
            delayed_triggers.fire(state, model.AT_UPKEEP)
        if state.events & terms.ECHOES:
            trigger_echo(state)
    elif step == steps.DRAW:
        _emit_for_active(state, terms.DRAW_STEP_BEGINS)
    elif step == steps.MAIN or step == steps.SECOND_MAIN:
        _emit_for_active(
            state, terms.MAIN_BEGINS if step == steps.MAIN else terms.SECOND_MAIN_BEGINS
        )
        if state.delayed:
            delayed_triggers.fire(state, model.AT_MAIN)
    elif step == steps.COMBAT:
        _emit_for_active(state, terms.COMBAT_BEGINS)
        if state.delayed:
            delayed_triggers.fire(state, model.AT_COMBAT)
    elif step == steps.ATTACKERS:
        if state.in_combat:
            attacking.commit(state)
        elif not state.rules.ask_always:
            state.passes = state.seats  # no attack, so nothing to answer
    elif step == steps.BLOCKERS:
        blocking.commit(state)
    elif step == steps.FIRST_STRIKE_DAMAGE or step == steps.DAMAGE:
        combat_damage.commit(state)
    elif step == steps.END_OF_COMBAT:
        _emit_for_active(state, terms.COMBAT_ENDS)
        if state.delayed:
            delayed_triggers.fire(state, model.AT_END_OF_COMBAT)
    elif step == steps.END:
        if state.has_spans:
            durations.end_span(state, model.UNTIL_YOUR_NEXT_END_STEP, state.active_seats)
        _emit_for_active(state, terms.END_STEP_BEGINS)
        if state.delayed:
            delayed_triggers.fire(state, 0)
    elif step == steps.CLEANUP:
        _end_this_turn_effects(state)


def trigger_echo(state: State) -> None:
    """Trigger the echo of the active players' permanents that are new since their last upkeep."""
    for player in state.players:
        if state.is_active(player.seat):
            for permanent in player.battlefield:
                if permanent.status & terms.ECHO_DUE:
                    permanent.status &= ~terms.ECHO_DUE
                    events.emit(state, terms.ECHOES, permanent)


def _emit_for_active(state: State, event: i64) -> None:
    if events.is_heard(state, event):
        for player in state.players:
            if state.is_active(player.seat) and not player.out:
                events.emit(state, event, player.avatar)


def _end_step(state: State) -> None:
    if state.floating:
        floating.drain(state)
    if state.rules.table.watches_phases and _ends_phase(state):
        state.stage = _PHASE_OVER
        state.rules.table.end_phase(state)
    else:
        _next_step(state)


def _ends_phase(state: State) -> bool:
    step = state.step
    if step == steps.UPKEEP:
        return state.skip_draw
    if step == steps.CLEANUP:
        return not state.another_cleanup
    return step in (steps.DRAW, steps.MAIN, steps.END_OF_COMBAT, steps.SECOND_MAIN)


def _next_step(state: State) -> None:
    step = state.step
    state.stage = _CHOOSING
    if step == steps.OPENING or (step == steps.CLEANUP and not state.another_cleanup):
        _next_turn(state)
    elif step == steps.UPKEEP and (state.skip_draw or _skips_draw(state)):
        state.skip_draw = False
        state.step = steps.MAIN
    elif step == steps.MAIN and _team_skips(state, state.active, "skips combat"):
        state.step = steps.SECOND_MAIN
    elif step == steps.SECOND_MAIN and _counts_down(
        state.players[state.active], "extra combats and mains"
    ):
        state.step = steps.COMBAT
    elif step == steps.ATTACKERS and not state.in_combat:
        state.step = steps.END_OF_COMBAT
    elif step == steps.BLOCKERS and not combat_damage.mark_first_strikers(state):
        state.step = steps.DAMAGE
    elif step != steps.CLEANUP:
        if step == steps.END_OF_COMBAT and state.in_combat:
            combat_damage.end_combat(state)
        state.step = step + 1
        if step == steps.END_OF_COMBAT:
            if state.has_spans:
                durations.end_span(state, model.UNTIL_END_OF_COMBAT, EVERYONE)
            if _counts_down(state.players[state.active], "extra combats"):
                state.step = steps.COMBAT


def _counts_down(player: Player, note: str) -> bool:
    """Take one off a note of a player's, and say whether there was any."""
    if player.memory is NO_MEMORY or player.memory.note(note) <= 0:
        return False
    player.memory = player.memory.with_note(note, player.memory.note(note) - 1)
    return True


def _team_skips(state: State, seat: i64, note: str) -> bool:
    """Count down a note for all who share a seat's turn. One is enough to skip (rule 805.8)."""
    if not state.rules.table.shared_turns:
        return _counts_down(state.players[seat], note)
    team = state.rules.table.team_of(state, seat)
    skips = False
    for player in state.players:
        if (team >> player.seat) & 1 and not player.out and _counts_down(player, note):
            skips = True
    return skips


def _skips_draw(state: State) -> bool:
    """Whether a player who has the turn alone skips the draw step. Teammates skip the draw."""
    return state.active_seats == 1 << state.active and _does_not_draw(
        state, state.players[state.active]
    )


def _does_not_draw(state: State, player: Player) -> bool:
    return statics.forbids(state, "draw step", player.avatar) or _counts_down(player, "skips draw")


def _next_turn(state: State) -> None:
    table = state.rules.table
    if state.turn:
        table.end_turn(state)
    if state.over or state.turn >= state.rules.max_turns:
        table.end_undecided(state, truncated=True)
        return
    while state.extra_turns:
        seat = state.extra_turns[-1]
        state.extra_turns = state.extra_turns[:-1]
        if statics.forbids(state, "extra turns", state.players[seat].avatar):
            continue
        if not state.players[seat].out and not _team_skips(state, seat, "skips turn"):
            begin_turn(state, seat)
            return
    last = state.last_in_order
    if last < 0 and not state.players[state.active].out:
        state.last_in_order = state.active
    else:
        state.last_in_order = table.next_turn(state, state.active if last < 0 else last)
    while _team_skips(state, state.last_in_order, "skips turn"):
        state.last_in_order = table.next_turn(state, state.last_in_order)
    if state.has_spans and state.living < state.seats and state.turn:
        durations.pass_seats(state, state.active if last < 0 else last, state.last_in_order)
    begin_turn(state, state.last_in_order)


def begin_turn(state: State, seat: i64) -> None:
    """Start a seat's turn, and play its untap step."""
    state.turn += 1
    state.active_seats = state.rules.table.sharing_turn(state, seat)
    state.active = state.first_active()
    state.step = steps.UPKEEP
    state.stage = _CHOOSING
    state.creatures_died = 0
    state.last_history, state.history = state.history, NO_HISTORY
    if state.uses_layers:
        state.sba_due = True
    if state.has_spans:
        durations.begin_turn(state)
    if state.delayed:
        delayed_triggers.expire(state, state.active_seats)
    untappers = state.active_seats
    for player in state.players:
        player.cant_cast_until &= ~state.active_seats
        player.search_paid = 0
        player.land_drops = 1
        player.land_lock = False
        player.damage_taken = 0
        player.attackers = 0
        player.actions = 0
        player.triggers = 0
        player.page_wraps = 0
        if player.memory is not NO_MEMORY:
            player.memory = player.memory.with_note("extra combats", 0).with_note(
                "extra combats and mains", 0
            )
            if state.is_active(player.seat) and _counts_down(player, "skips untap"):
                untappers &= ~(1 << player.seat)
    untapping.play_step(state, untappers)


def _draw(state: State) -> None:
    for places in range(state.seats - 1, i64(-1), -1):
        player = state.in_turn_order(places)
        if state.is_active(player.seat) and not player.out and player.has_hand:
            if state.active_seats == 1 << player.seat or not _does_not_draw(state, player):
                drawing.draw(state, player.seat, 1)


def _discard_to_hand_size(state: State) -> None:
    for places in range(state.seats - 1, i64(-1), -1):
        player = state.in_turn_order(places)
        limit = state.rules.hand_limit + statics.total(state, terms.HAND_LIMIT, player.avatar)
        excess = len(player.hand) - max(limit, 0)
        if excess > 0 and state.is_active(player.seat) and not player.out and player.has_hand:
            if not statics.applies(state, terms.NO_HAND_LIMIT, player.avatar):
                state.push(Discarding(player.seat, excess, None))


def _end_this_turn_effects(state: State) -> None:
    """Remove damage, and end "until end of turn" and "this turn" effects."""
    state.fog = 0
    statics.end_immunities(state)
    if state.rules.keeps_objects:
        durations.end_idle_emblems(state)
    for player in state.players:
        player.shield = 0
        for permanent in (
            player.battlefield.copy() if state.rules.keeps_objects else player.battlefield
        ):
            permanent.damage = 0
            permanent.shield = 0
            permanent.regeneration = 0
            permanent.repeats = 0
            if permanent.status & terms.CHANGED:
                durations.end_this_turn(state, permanent)
            permanent.status &= ~(terms.CHANGED | terms.USED)
            if permanent.status & terms.SINGLED_OUT and not is_referred_to(state, permanent):
                permanent.status &= ~terms.SINGLED_OUT
