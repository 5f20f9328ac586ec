"""What an attack is worth, and the way past the guards to a player."""

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.squads import values
from agents.heuristic.squads.fights import Fight
from hydra_env.squads.cards import card
from hydra_env.squads.play import combat
from hydra_env.squads.state import handles
from hydra_env.squads.state.game_state import SquadState
from hydra_env.squads.state.identical import first_identical
from hydra_env.squads.state.objects import TOWN_ZONES, Squad

_IMPATIENCE: Final = 60  # what it would give up so that a turn changes something


def is_ready(squad: Squad) -> bool:
    """Whether nothing about the squad itself keeps it from attacking."""
    return not squad.tapped and not squad.keywords & card.GUARD


def is_guard(squad: Squad) -> bool:
    """Without towns: whether it must be attacked first."""
    return not squad.tapped and not squad.keywords & card.UNATTACKABLE


@final
class Breakthrough:
    """Without towns: clear each guard with the attacker that is missed least, and send the rest in.

    `attacker` and `target` are the first attack of that plan.
    """

    def __init__(self, state: SquadState) -> None:
        self.score: i64 = values.NEVER
        self.attacker: i64 = handles.NOTHING
        self.target: i64 = handles.NOTHING
        if not state.rules.towns:
            self._plan(state)

    def _plan(self, state: SquadState) -> None:
        opponent = state.opponent()
        ready = [squad for squad in state.active_player().squads if is_ready(squad)]
        power: i64 = 0
        flying: i64 = 0
        for squad in ready:
            power += squad.power
            flying += squad.power if squad.keywords & card.FLYING else 0
        is_guarded = combat.has_guard(opponent)
        if (flying if is_guarded else power) > len(opponent.hand):
            for squad in ready:
                if squad.keywords & card.FLYING or not is_guarded:
                    self._open_with(state, squad, handles.make(handles.PLAYER, opponent.seat))
            self.score = values.WIN
        elif is_guarded:
            self._break_through(state, ready, power)

    def _break_through(self, state: SquadState, ready: list[Squad], power: i64) -> None:
        gain: i64 = 0
        for guard in state.opponent().squads:
            if not is_guard(guard):
                continue
            chosen = _best_to_clear(ready, guard)
            if chosen is None:
                return
            fight = Fight(chosen, guard)
            self._open_with(state, chosen, first_identical(state, guard).handle)
            gain += fight.gain
            power += fight.again + fight.excess - chosen.power
            if fight.again != chosen.power:
                ready.remove(chosen)
        if power:
            self.score = gain + values.player_damage(state, power)

    def _open_with(self, state: SquadState, squad: Squad, target: i64) -> None:
        if not self.attacker:
            self.attacker = first_identical(state, squad).handle
            self.target = target

    def score_for(self, state: SquadState, squad: Squad) -> i64:
        """The plan's score, if it begins with this squad."""
        if self.attacker and self.attacker == first_identical(state, squad).handle:
            return self.score
        return values.NEVER


def _best_to_clear(ready: list[Squad], guard: Squad) -> Squad | None:
    chosen: Squad | None = None
    best: i64 = values.NEVER
    for squad in ready:
        fight = Fight(squad, guard)
        score = fight.gain + 100 * (fight.again + fight.excess - squad.power)
        if fight.clears and score > best:
            chosen, best = squad, score
    return chosen


def on_squad(state: SquadState, attacker: Squad, defender: Squad) -> i64:
    """An attack on a squad."""
    fight = Fight(attacker, defender)
    score = fight.gain + 45 * fight.again
    if fight.excess:
        score += _trample(state, defender, fight.excess)
    if state.rules.towns and defender.zone < TOWN_ZONES and defender.zone & 1 == 0:
        score += 10 if fight.gain > 0 else 0
    if fight.changes and not state.changed:
        score += _IMPATIENCE
    return score


def _trample(state: SquadState, defender: Squad, excess: i64) -> i64:
    if not state.rules.towns or not state.opponent().cards_in_piles():
        return values.player_damage(state, excess)
    if defender.zone < TOWN_ZONES:
        return values.town_damage(state, defender.zone >> 1, excess)
    return on_best_town(state, excess, True)


def on_best_town(state: SquadState, amount: i64, flies: bool) -> i64:
    """Damage to the best town in reach, or to a player who has none."""
    opponent = state.opponent()
    if not opponent.cards_in_piles():
        return values.player_damage(state, amount)
    best: i64 = values.NEVER
    for town in range(state.rules.piles):
        if opponent.piles[town] and (flies or combat.is_open(opponent, town)):
            best = max(best, values.town_damage(state, town, amount))
    return best


def on_target(state: SquadState, attacker: Squad, handle: i64) -> i64:
    """An attack on a squad, a town or the player."""
    if handles.kind_of(handle) == handles.SQUAD:
        return on_squad(state, attacker, state.squad(handle))
    return values.damage(state, handle, attacker.power)


def best_attack(state: SquadState, attacker: Squad) -> i64:
    """The best attack that this squad could make by itself, if it were untapped."""
    opponent, towns = state.opponent(), state.rules.towns
    flies = attacker.keywords & card.FLYING != 0
    is_guarded = not flies and not towns and combat.has_guard(opponent)
    best: i64 = values.NEVER
    if towns:
        best = on_best_town(state, attacker.power, flies)
    elif not is_guarded:
        best = values.player_damage(state, attacker.power)
    for other in opponent.squads:
        if not other.keywords & card.UNATTACKABLE and not (is_guarded and other.tapped):
            if flies or not towns or _is_in_reach(state, attacker, other):
                best = max(best, on_squad(state, attacker, other))
    return best


def _is_in_reach(state: SquadState, attacker: Squad, other: Squad) -> bool:
    if other.zone >= TOWN_ZONES:
        return state.land(other.zone).colour & attacker.colours != 0
    return other.zone & 1 == 0 or combat.is_open(state.opponent(), other.zone >> 1)
