"""The main step: which kind of action comes first, and which of that kind."""

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.squads import abilities, attacks, casting, hand, marching, values
from hydra_env.squads import card, refs
from hydra_env.squads.pieces import Squad
from hydra_env.squads.state import State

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
class Turn:
    """What all the actions on offer are judged by."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.rush = attacks.Rush(state)
        self.cast = casting.next_cast(state)

    def score(self, verb: i64, ref: i64) -> i64:
        """Above 0 for an action that is better than passing."""
        state = self.state
        if verb == refs.CAST:
            cast = self.cast
            if cast is None or cast.number != refs.index_of(ref):
                return -1
            return _staged(_SPEND, casting.cast_score(state, cast.card))
        if verb == refs.RESOLVE:
            return _staged(_RESOLVE, 1) if abilities.should_resolve(state) else _idle(state, 0)
        squad = state.squad(ref)
        if verb == refs.ATTACK:
            return self._attack(squad)
        if verb == refs.ACTIVATE:
            return _staged(_SPEND, abilities.activation(state, squad.units[0].card.effect))
        if verb == refs.SHELTER:
            return _staged(_SHELTER, marching.best_shelter(state, squad))
        gain = marching.best_move(state, squad)
        return _staged(_MOVE, gain) if gain > 0 else _idle(state, gain)

    def _attack(self, squad: Squad) -> i64:
        state = self.state
        if state.rules.towns:
            gain = marching.best_march(state, squad)
        else:
            gain = max(attacks.best_attack(state, squad), self.rush.score_for(state, squad))
        if squad.units[0].card.effect:
            return _staged(_CASTERS_ATTACK, gain)
        if squad.power >= 3 and squad.ref != state.forming and _can_untap(state):
            return _staged(_ATTACK_TO_UNTAP, gain)
        return _staged(_ATTACK, gain)


def _staged(stage: i64, gain: i64) -> i64:
    if gain <= 0:
        return -1
    return gain if gain >= values.WIN // 2 else stage * _STAGE + min(gain, _STAGE - 1)


def _idle(state: State, gain: i64) -> i64:
    """A harmless action keeps a turn from counting towards a draw, for a player who is ahead."""
    if state.changed or values.army(state.me()) <= values.army(state.foe()):
        return -1
    return 30 + gain


def _can_untap(state: State) -> bool:
    """Whether a Drummer is ready, and has the mana to send a squad in again."""
    supply = state.me().mana()
    for squad in state.me().squads:
        hero = squad.units[0].card
        if hero.effect == card.UNTAP and not squad.tapped and hand.pays(supply, hero):
            return True
    return False
