"""The layer of control."""

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.engine.continuous.active_effects import ActiveEffect
from hydra_env.engine.continuous.durations import interrupt
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import Permanent


def apply_control(state: State, effects: list[ActiveEffect]) -> list[tuple[Permanent, int]]:
    """Apply changes of control. Returns the permanents newly stolen, and from which seat."""
    takeovers = [effect for effect in effects if effect.change.control]
    moving: list[Permanent] = []
    for player in state.players:
        for permanent in player.battlefield:
            if takeovers or permanent.controller != permanent.first_controller:
                if (
                    _controller_of(state, takeovers, permanent, len(takeovers))
                    != permanent.controller
                ):
                    moving.append(permanent)
    seats = [_controller_of(state, takeovers, permanent, len(takeovers)) for permanent in moving]
    thefts: list[tuple[Permanent, int]] = []
    for permanent, seat in zip(moving, seats):
        for takeover in takeovers:
            if takeover.timestamp > state.control_checked_at and permanent in takeover.affected(
                state
            ):
                thefts.append((permanent, permanent.controller))
                break
        state.players[permanent.controller].battlefield.remove(permanent)
        state.players[seat].battlefield.append(permanent)
        permanent.controller = seat
        permanent.seen |= 1 << seat
        state.has_changed_hands = True
        interrupt(state, permanent, "controlled")
        permanent.status |= terms.FRESH
        if permanent.card.text.events & terms.ECHOES:
            permanent.status |= terms.ECHO_DUE
        permanent.leave_combat()
        state.sba_due = True
        state.layers_current = False
    return thefts


def _controller_of(
    state: State, takeovers: list[ActiveEffect], permanent: Permanent, depth: i64
) -> i64:
    """Who controls a permanent. An Aura that takes control may itself have been taken."""
    at: i64 = len(takeovers) if state.rules.can_change_control(permanent) else 0
    while at > 0:
        at -= 1
        effect = takeovers[at]
        if permanent not in effect.affected(state):
            continue
        if effect.resolved is not None:
            seat = effect.resolved.controller
        elif depth > 0:
            seat = _controller_of(state, takeovers, effect.holder, depth - 1)
        else:
            seat = effect.holder.first_controller
        if not state.players[seat].out:
            return seat
    return permanent.first_controller
