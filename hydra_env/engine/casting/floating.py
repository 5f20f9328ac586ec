"""Floating mana that has a restriction or a rider, which a pool's plain numbers cannot hold."""

from mypy_extensions import i64

from hydra_env.cards import mana, terms
from hydra_env.cards.model import Ability
from hydra_env.cards.text import has_terms
from hydra_env.cards.vocabulary.floating import floating
from hydra_env.engine import limits
from hydra_env.engine.casting.payment import add_mana
from hydra_env.engine.game_actions.entering import place
from hydra_env.engine.state import zones
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.memory import Memory
from hydra_env.engine.state.objects import GameObject, Permanent
from hydra_env.engine.state.players import Player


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
            emblem.memory = Memory({}, {**notes, "_floating": 1})
            place(state, emblem)
            state.floating = True


def drain(state: State, player: Player) -> i64:
    """A player loses all such mana. Returns how much that was."""
    lost = [each for each in player.battlefield if each.memory.note("_floating")]
    for emblem in lost:
        zones.take(state, emblem)
    return len(lost)
