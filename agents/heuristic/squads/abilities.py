"""What spellcasters and spells gain, and on which target."""

from typing import Final

from mypy_extensions import i64

from agents.heuristic.squads import attacks, fights, hand, movement, values
from hydra_env.cards import terms
from hydra_env.core import actions
from hydra_env.squads.cards import card
from hydra_env.squads.play import combat
from hydra_env.squads.state import handles
from hydra_env.squads.state.game_state import SquadState
from hydra_env.squads.state.objects import Land, Squad

_MOST_SHIELDS: Final = 3
_FULL_HAND: Final = 9
_LAST_CARDS: Final = 4  # that a Scholar leaves for the draws of units


def activation(state: SquadState, effect: i64) -> i64:
    """The best use of a spellcaster's ability."""
    player, opponent = state.active_player(), state.opponent()
    if effect == card.DISCARD:
        return 160
    if effect == card.DRAW:
        life: i64 = len(player.hand)
        if life <= hand.threat(state, player) and player.cards_in_piles():
            return 300
        if player.cards_in_piles() <= _LAST_CARDS * state.rules.piles or life >= _FULL_HAND:
            return 0
        return 200 - 20 * life
    best: i64 = 0
    if effect == card.EXTRA_LAND:
        needs = hand.ManaNeeds(player)
        for instance in player.hand:
            if instance.card.types & terms.LAND:
                best = max(best, hand.land_score(state, needs, instance.card) // 2)
    elif effect == card.RAZE:
        for land in opponent.lands:
            best = max(best, _raze(state, land))
    else:
        for each in state.players:
            for squad in each.squads:
                if not squad.keywords & card.SHROUD:
                    best = max(best, _on_squad(state, effect, squad))
    return best


def on_target(state: SquadState, effect: i64, handle: i64) -> i64:
    """An effect on one target."""
    kind = handles.kind_of(handle)
    if kind == handles.SQUAD:
        return _on_squad(state, effect, state.squad(handle))
    if handles.seat_of(handle) == state.active:
        return -values.WIN
    if kind == handles.LAND:
        return _raze(state, state.land(handle))
    return values.damage(state, handle, card.BLAST_DAMAGE)


def _raze(state: SquadState, land: Land) -> i64:
    opponent = state.opponent()
    alike: i64 = 0
    for other in opponent.lands:
        if other.colour == land.colour:
            alike += 1
    score = 120 + 80 // alike
    for squad in opponent.squads:
        if squad.zone == land.handle:
            score += values.worth(squad) if state.rules.towns else 20
        if squad.units[0].card.effect and squad.units[0].card.colours == land.colour:
            score += 20
    return score


def _on_squad(state: SquadState, effect: i64, squad: Squad) -> i64:
    if handles.seat_of(squad.handle) == state.active:
        return _on_own(state, effect, squad)
    if effect == card.SLAY:
        return 60 + values.loss(squad, 1)
    if effect == card.BLAST:
        return values.loss(squad, fights.casualties(squad, card.BLAST_DAMAGE, 0))
    if effect == card.TAP:
        return 0 if squad.tapped else values.tempo(squad) + _tapping_gain(state, squad)
    if effect == card.SPLIT:
        return _synergy(squad) - 40 * len(squad.units)
    return -values.worth(squad)


def _on_own(state: SquadState, effect: i64, squad: Squad) -> i64:
    if effect == card.SUMMON:
        return values.growth(squad, 1, 1, 0) + squad.power + (20 if attacks.is_ready(squad) else 0)
    if effect == card.SHIELD:
        if squad.shields >= _MOST_SHIELDS:
            return 0
        return (30 + values.worth(squad) // 6) // (1 + squad.shields)
    if effect == card.UNTAP:
        if not squad.tapped or squad.keywords & card.GUARD:
            return 0
        if state.rules.towns:
            return movement.best_town_attack(state, squad)
        return attacks.best_attack(state, squad)
    if effect == card.SPLIT:
        covered: i64 = 0
        for at in range(1, i64(len(squad.units))):
            covered += values.ability(squad.units[at].card.effect)
        return covered - 30
    return 0 if effect == card.TAP and squad.tapped else -values.worth(squad)


def _tapping_gain(state: SquadState, squad: Squad) -> i64:
    """What its attackers gain if this squad neither guards nor strikes back."""
    power: i64 = 0
    for own in state.active_player().squads:
        if attacks.is_ready(own) and combat.can_attack(state, own):
            power += own.power
    if power == 0 or not attacks.is_guard(squad):
        return 0
    guards: i64 = 0
    for other in state.opponent().squads:
        guards += 1 if attacks.is_guard(other) else 0
    opens_the_way = guards == 1 and not state.rules.towns
    return values.worth(squad) // 4 + (values.player_damage(state, power) if opens_the_way else 0)


def _synergy(squad: Squad) -> i64:
    """How much more a squad is worth than its units would be apart."""
    apart: i64 = 0
    for unit in squad.units:
        apart += values.unit_worth(unit.card)
    return values.worth(squad) - apart


def split_answer(state: SquadState, action: i64) -> i64:
    """Own squads split off their spellcasters, and the other player's split off every unit."""
    squad = state.squad(state.source)
    is_own = handles.seat_of(squad.handle) == state.active
    leaves = not is_own or squad.units[state.splitting].card.effect != 0
    return 1 if action == (actions.YES if leaves else actions.NO) else 0


def should_resolve(state: SquadState) -> bool:
    """Own spells resolve at once, but a Counterspell waits unless own spells lie under it."""
    for at in range(i64(len(state.stack)) - 1, -1, -1):
        spell = state.stack[at]
        if spell.owner != state.active:
            break
        if spell.instance.card.effect != card.COUNTER:
            return True
    return False
