"""What spellcasters and spells do, and the shared stack on which the lower spells fire again."""

from mypy_extensions import i64

from hydra_env.cards import mana
from hydra_env.core import questions
from hydra_env.squads.cards import card
from hydra_env.squads.play import damage, decisions, formation, playing
from hydra_env.squads.state import handles
from hydra_env.squads.state.game_state import SquadState
from hydra_env.squads.state.objects import Squad


def can_activate(state: SquadState, squad: Squad, supply: i64) -> bool:
    """Whether an untapped squad's top unit is a spellcaster with the mana and something to do."""
    caster = squad.units[0].card
    effect = caster.effect
    if not effect or not mana.covers(supply, caster.cost.plain):
        return False
    if effect == card.EXTRA_LAND:
        return playing.has_land(state.active_player())
    if effect == card.DISCARD:
        return len(state.opponent().hand) > 0
    if effect == card.DRAW:
        return state.active_player().cards_in_piles() > 0 or state.rules.empty_library_loses
    return effect == card.RAZE or _has_target(state, effect, False)  # it has a land to raze


def activate(state: SquadState, squad: Squad) -> None:
    """Pay for the ability of a squad's top unit, and use it."""
    caster = squad.units[0].card
    playing.tap_for(state.active_player(), caster.colours)
    formation.finish_forming(state, squad)
    _start_effect(state, caster.effect, squad.handle, False)


def can_resolve(state: SquadState) -> bool:
    """Whether the top spell belongs to the player whose turn it is."""
    return len(state.stack) > 0 and state.stack[-1].owner == state.active


def resolve(state: SquadState) -> None:
    """Begin to resolve the top spell."""
    state.resolving = True
    state.unfired = len(state.stack)
    state.changed = True


def fire_next(state: SquadState) -> None:
    """Fire the next spell down. When none is left, the top one leaves the stack."""
    if state.unfired == 0:
        state.active_player().graveyard.append(state.stack[-1].instance)
        state.stack = state.stack[:-1]
        state.resolving = False
        return
    state.unfired -= 1
    spell = state.stack[state.unfired]
    source = handles.make(handles.SPELL, spell.owner, state.unfired)
    _start_effect(state, spell.instance.card.effect, source, True)


def _start_effect(state: SquadState, effect: i64, source: i64, is_spell: bool) -> None:
    state.source = source
    if effect == card.COUNTER:
        state.unfired = 0
    elif effect == card.DRAW:
        state.draws += 1
    elif effect == card.DISCARD:
        state.discards = 1 if state.opponent().hand else 0
    elif effect == card.EXTRA_LAND:
        playing.ask_land(state, questions.EXTRA_LAND, source)
    elif effect in (card.RAZE, card.BLAST) or _has_target(state, effect, is_spell):
        _ask_target(state, effect, source, is_spell)


def _is_target(squad: Squad, effect: i64, is_spell: bool) -> bool:
    """A spell must fire, so it may be spent on a squad that it does nothing to."""
    if squad.keywords & card.SHROUD or effect == card.RAZE:
        return False
    if effect == card.TAP:
        return is_spell or not squad.tapped
    if effect == card.UNTAP:
        return squad.tapped
    return effect != card.SPLIT or len(squad.units) > 1


def _has_target(state: SquadState, effect: i64, is_spell: bool) -> bool:
    for player in state.players:
        for squad in player.squads:
            if _is_target(squad, effect, is_spell):
                return True
    return False


def _ask_target(state: SquadState, effect: i64, source: i64, is_spell: bool) -> None:
    state.effect = effect
    decisions.ask(state, questions.TARGET, source)
    for player in (state.opponent(), state.active_player()):
        for squad in player.squads:
            if _is_target(squad, effect, is_spell):
                decisions.offer_squad(state, handles.TARGET, squad)
        if effect == card.RAZE:
            for land in player.lands:
                decisions.offer_land(state, handles.TARGET, land, by_tapping=True)
        elif effect == card.BLAST:
            for town in range(state.rules.piles):
                if player.piles[town]:
                    decisions.offer(state, handles.TARGET, handles.TOWN, player.seat, town)
            if not player.cards_in_piles():
                decisions.offer(state, handles.TARGET, handles.PLAYER, player.seat)


def apply_to_target(state: SquadState, target: i64) -> None:
    """Carry out the waiting effect on its target."""
    effect = state.effect
    if effect == card.BLAST:
        damage.deal(state, target, card.BLAST_DAMAGE)
    elif effect == card.RAZE:
        player, land = state.owner(target), state.land(target)
        formation.clear_zone(state, player, target)
        player.lands.remove(land)
        player.graveyard.append(land.instance)
        state.changed = True
    else:
        _apply_to_squad(state, effect, state.squad(target))


def _apply_to_squad(state: SquadState, effect: i64, squad: Squad) -> None:
    if effect in (card.TAP, card.UNTAP):
        squad.tapped = effect == card.TAP
    elif effect == card.SUMMON:
        formation.add_to_bottom(state, squad, state.rules.wolf)
    elif effect == card.SLAY:
        formation.lose_top(state, squad, 1)
    elif effect == card.SPLIT:
        formation.begin_split(state, squad)
    else:
        squad.shields += 1
        state.changed = True
