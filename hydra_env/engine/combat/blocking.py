"""What can block what, and the blocks that have been made."""

from typing import Final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.engine.combat.attacking import attackers
from hydra_env.engine.continuous import statics
from hydra_env.engine.continuous.layers import refresh
from hydra_env.engine.state.events import emit, is_heard
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import (
    ALSO_BLOCKS,
    Permanent,
    mark_referenced,
)
from hydra_env.engine.state.players import Player

_LANDWALK: Final = terms.ALL_COLOURS << terms.LANDWALK_SHIFT


def is_ready(permanent: Permanent) -> bool:
    """Whether a permanent could block, leaving aside what."""
    return (
        permanent.types & terms.CREATURE != 0
        and permanent.status & (terms.TAPPED | terms.BLOCKING) == 0
        and permanent.keywords & terms.CANT_BLOCK == 0
    )


def can_block(state: State, blocker: Permanent, attacker: Permanent) -> bool:
    """Whether evasion lets one creature block another, whatever else blocks it."""
    evasion = attacker.keywords
    if evasion & terms.FLYING:
        if not blocker.keywords & (terms.FLYING | terms.REACH):
            return False
    elif blocker.keywords & terms.BLOCKS_ONLY_FLYERS:
        return False
    if evasion & terms.UNBLOCKABLE or (evasion ^ blocker.keywords) & terms.SHADOW:
        return False
    if evasion & ~blocker.keywords & terms.HORSEMANSHIP:
        return False
    if evasion & terms.SKULK and blocker.power > attacker.power:
        return False
    if not blocker.types & terms.ARTIFACT:
        if evasion & terms.FEAR and not blocker.colours & terms.BLACK:
            return False
        if evasion & terms.INTIMIDATE and not blocker.colours & attacker.colours:
            return False
    if evasion & _LANDWALK and _has_landwalk(evasion, _defender(state, blocker, attacker)):
        return False
    return not (
        statics.is_protected(state, attacker, blocker)
        or statics.bars(state, terms.UNBLOCKABLE_BY, attacker, blocker)
        or statics.relates(state, terms.CANT_BLOCK_THESE, blocker, attacker)
    )


def _defender(state: State, blocker: Permanent, attacker: Permanent) -> Player:
    """The defending player, who in a team may not be the blocker's controller."""
    attacked = attacker.combat_target
    is_teams = state.rules.table.shared_turns and attacked is not None
    return state.players[attacker.defender if is_teams else blocker.controller]


def _has_landwalk(keywords: i64, defender: Player) -> bool:
    for colour in range(i64(5)):
        if (keywords >> (terms.LANDWALK_SHIFT + colour)) & 1:
            for permanent in defender.battlefield:
                if terms.BASIC_LAND_TYPES[colour] in permanent.all_subtypes:
                    return True
    return False


def blockers_of(state: State, attacker: Permanent) -> list[Permanent]:
    """The creatures that block an attacker."""
    attacked = attacker.combat_target
    if attacked is None:
        return []
    seat = attacker.defender if attacked.types & terms.PLANESWALKER else attacked.controller
    return [each for each in side_of(state, seat) if each.blocks(attacker)]


def side_of(state: State, seat: i64) -> list[Permanent]:
    """The permanents of those who block for a seat: all who share its turn (rule 805.10d)."""
    if not state.rules.table.shared_turns or seat == state.rules.automaton_seat:
        return state.players[seat].battlefield
    team = state.rules.table.team_of(state, seat)
    players = [player for player in state.players if (team >> player.seat) & 1]
    return [each for player in players for each in player.battlefield]


def declare(blocker: Permanent, attacker: Permanent) -> None:
    """One creature blocks another."""
    blocker.status |= terms.BLOCKING
    if blocker.combat_target is None:
        blocker.combat_target = attacker
    else:
        blocker.memory = blocker.memory.remembering(ALSO_BLOCKS, [attacker.id], True)
    attacker.status |= terms.BLOCKED
    mark_referenced(attacker)


def commit(state: State) -> None:
    """Trigger on the blocks."""
    if state.uses_layers:
        state.sba_due = True
        refresh(state)
    heard = terms.BLOCKS | terms.BECOMES_BLOCKED | terms.BLOCKED_BY
    if is_heard(state, heard):
        for attacker in attackers(state):
            if attacker.status & terms.BLOCKED:
                emit(state, terms.BECOMES_BLOCKED, attacker)
                for blocker in blockers_of(state, attacker):
                    name = "" if blocker.combat_target is attacker else ALSO_BLOCKS
                    emit(state, terms.BLOCKS, blocker, attacker, 0, name)
                    emit(state, terms.BLOCKED_BY, attacker, blocker)
    if is_heard(state, terms.UNBLOCKED):
        for attacker in attackers(state):
            if not attacker.status & terms.BLOCKED:
                emit(state, terms.UNBLOCKED, attacker, attacker.combat_target)
