"""The main step: which kind of action comes first, and which of that kind."""

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.squads import abilities, attacks, casting, hand, movement, values
from hydra_env.squads.cards import card
from hydra_env.squads.state import handles
from hydra_env.squads.state.game_state import SquadState
from hydra_env.squads.state.objects import Squad

# The order of a turn. Within a stage the higher score goes first, and passing scores 0.
_STAGE: Final = 10_000
_MOVE: Final = 1
_CASTERS_ATTACK: Final = 2
_ATTACK: Final = 3
_SHELTER: Final = 4
_RESOLVE: Final = 5
_SPEND: Final = 6
_ATTACK_TO_UNTAP: Final = 7


@final
class ActionScorer:
    """Scores the actions of the main step, given the best attack plan and the next card to cast."""

    def __init__(self, state: SquadState) -> None:
        self.state = state
        self.breakthrough = attacks.Breakthrough(state)
        self.cast = casting.next_cast(state)

    def score(self, verb: i64, handle: i64) -> i64:
        """Above 0 for an action that is better than passing."""
        state = self.state
        if verb == handles.CAST:
            cast = self.cast
            if cast is None or cast.number != handles.index_of(handle):
                return -1
            return _staged(_SPEND, casting.cast_score(state, cast.card))
        if verb == handles.RESOLVE:
            return _staged(_RESOLVE, 1) if abilities.should_resolve(state) else _idle(state, 0)
        squad = state.squad(handle)
        if verb == handles.ATTACK:
            return self._attack(squad)
        if verb == handles.ACTIVATE:
            return _staged(_SPEND, abilities.activation(state, squad.units[0].card.effect))
        if verb == handles.SHELTER:
            return _staged(_SHELTER, movement.best_shelter(state, squad))
        gain = movement.best_move(state, squad)
        return _staged(_MOVE, gain) if gain > 0 else _idle(state, gain)

    def _attack(self, squad: Squad) -> i64:
        state = self.state
        if state.rules.towns:
            gain = movement.best_town_attack(state, squad)
        else:
            gain = max(attacks.best_attack(state, squad), self.breakthrough.score_for(state, squad))
        if squad.units[0].card.effect:
            return _staged(_CASTERS_ATTACK, gain)
        if squad.power >= 3 and squad.handle != state.forming and _can_untap(state):
            return _staged(_ATTACK_TO_UNTAP, gain)
        return _staged(_ATTACK, gain)


def _staged(stage: i64, gain: i64) -> i64:
    if gain <= 0:
        return -1
    return gain if gain >= values.WIN // 2 else stage * _STAGE + min(gain, _STAGE - 1)


def _idle(state: SquadState, gain: i64) -> i64:
    """A harmless action keeps a turn from counting towards a draw, for a player who is ahead."""
    is_ahead = values.army_worth(state.active_player()) > values.army_worth(state.opponent())
    return 30 + gain if is_ahead and not state.changed else -1


def _can_untap(state: SquadState) -> bool:
    """Whether a Drummer is ready, and has the mana to send a squad in again."""
    supply = state.active_player().mana()
    for squad in state.active_player().squads:
        top_unit = squad.units[0].card
        if top_unit.effect == card.UNTAP and not squad.tapped and hand.pays(supply, top_unit):
            return True
    return False
