"""Floating mana that is more than a number in a pool: it has a restriction or a rider, or lasts."""

from typing import Final

from mypy_extensions import i64

from hydra_env.cards import mana, model, terms
from hydra_env.cards.model import Ability
from hydra_env.cards.text import has_terms
from hydra_env.cards.vocabulary.floating import floating
from hydra_env.core import steps
from hydra_env.engine import limits
from hydra_env.engine.casting.payment import add_mana
from hydra_env.engine.continuous import statics
from hydra_env.engine.game_actions.entering import place
from hydra_env.engine.game_actions.life import lose_life
from hydra_env.engine.state import zones
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.memory import Memory
from hydra_env.engine.state.objects import GameObject, Permanent
from hydra_env.engine.state.players import Player

# A player's notes of the packed mana that lasts so long. Only what is still `kept` counts.
_FOR_THE_TURN: Final = "_mana for the turn"
_FOR_COMBAT: Final = "_mana for combat"


def add_made(state: State, player: Player, source: GameObject, ability: Ability, made: i64) -> None:
    """Add a mana ability's mana, with its terms. A rider is given up by activating its emblem."""
    if source.types == terms.EMBLEM or player.has_unlimited_mana or not has_terms(ability):
        add_mana(state, player, made)
        return
    made = mana.made_colourless(made, player.forbidden_colours)
    notes = {name: n for name, n in source.memory.notes.items() if not name.startswith("_")}
    for kind in range(6):
        for _ in range(min(mana.held(made, kind), limits.PERMANENTS - len(player.battlefield))):
            info = state.rules.info_of(floating(ability, kind))
            emblem = Permanent(info, player.seat, player.seat, state.next_timestamp())
            emblem.memory = Memory({}, {**notes, "_floating": 1 << kind})
            place(state, emblem)
            state.floating = True


def add_lasting(state: State, player: Player, packed: i64, times: i64, span: i64) -> None:
    """Add mana that is not lost as steps end: THIS_TURN, or UNTIL_END_OF_COMBAT."""
    before = player.pool
    add_mana(state, player, packed, times)
    added = player.pool - before
    for_turn, for_combat = _lasting(player)
    if span == model.THIS_TURN:
        _note_lasting(player, for_turn + added, for_combat)
    else:
        _note_lasting(player, for_turn, for_combat + added)
    player.kept += added


def _lasting(player: Player) -> tuple[i64, i64]:
    for_turn = mana.min_of_each(player.memory.note(_FOR_THE_TURN), player.kept)
    return for_turn, mana.min_of_each(player.memory.note(_FOR_COMBAT), player.kept - for_turn)


def _note_lasting(player: Player, for_turn: i64, for_combat: i64) -> None:
    memory = player.memory.with_note(_FOR_THE_TURN, for_turn)
    player.memory = memory.with_note(_FOR_COMBAT, for_combat)


def drain(state: State) -> None:
    """A step ends, so players lose their mana. What is `kept` goes only after a main phase."""
    state.floating = False
    ends_kept = state.step == steps.MAIN or state.step >= steps.SECOND_MAIN
    for player in state.players:
        before = mana.total(player.pool)
        if state.rules.keeps_objects:
            before += _drain_with_care(state, player, ends_kept)
        else:
            player.pool = player.kept = i64(0) if ends_kept else player.kept
        if player.pool:
            state.floating = True
        if state.rules.mana_burn:
            lose_life(state, player, before - mana.total(player.pool))


def _drain_with_care(state: State, player: Player, ends_kept: bool) -> i64:
    """Returns how much mana was lost that was not in the pool."""
    for_turn, for_combat = _lasting(player)
    player.kept = i64(0) if ends_kept else player.kept - for_turn - for_combat
    if state.step == steps.CLEANUP:
        for_turn = 0
    if not steps.COMBAT <= state.step < steps.END_OF_COMBAT:
        for_combat = 0
    _note_lasting(player, for_turn, for_combat)
    player.kept += for_turn + for_combat
    safe: i64 = 0  # the kinds that are not lost at all
    for kind in range(i64(6)):
        if statics.forbids(state, terms.LOSING_MANA[kind], player.avatar):
            safe |= 1 << kind
    lanes = mana.one_of_each(safe) * mana.MOST_MANA
    player.pool = player.pool & lanes | player.kept & ~lanes
    lost: i64 = 0
    for emblem in [each for each in player.battlefield if each.memory.note("_floating")]:
        if emblem.memory.note("_floating") & safe:
            state.floating = True
        else:
            zones.take(state, emblem)
            lost += 1
    return lost
