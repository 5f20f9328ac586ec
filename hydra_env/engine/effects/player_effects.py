"""The effects that act on players, but for those in `resolution` that ask something."""

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import Effect, EffectKind
from hydra_env.core import questions
from hydra_env.engine.casting.payment import add_mana
from hydra_env.engine.effects import library_effects
from hydra_env.engine.game_actions import damage, zone_changes
from hydra_env.engine.state.decisions import ask
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject, Spell
from hydra_env.engine.state.selection import select
from hydra_env.engine.unhandled import unhandled


def perform(
    state: State, effect: Effect, spell: Spell, things: list[GameObject], amount: i64
) -> None:
    """Carry out an effect on the players among `things`. The chain of all kinds ends here."""
    kind = effect.kind
    players = [state.players[each.owner] for each in things if each.zone == terms.SEATS]
    players = [player for player in players if not player.out]
    if kind is EffectKind.DRAW:
        # Backwards where a draw is a task, so that the tasks run in turn order.
        for player in players[::-1] if state.rules.deck.asks else players:
            state.rules.deck.draw(state, player.seat, amount)
    elif kind is EffectKind.GAIN_LIFE:
        for player in players:
            damage.gain_life(state, player, amount)
    elif kind is EffectKind.MILL:
        spell.affected = []
        for player in players:
            cards = state.rules.deck.top(state, player.seat, amount)
            spell.affected += zone_changes.move(state, cards, terms.GRAVEYARD, player.seat)
    elif kind is EffectKind.MILL_UNTIL:
        spell.affected = []
        for player in players:
            spell.affected += library_effects.mill_until(state, player.seat, effect, amount, spell)
    elif kind is EffectKind.LOOK:
        for player in players:
            spell.affected = library_effects.look(state, player.seat, amount)
    elif kind is EffectKind.SHUFFLE:
        for player in players:
            library_effects.shuffle(state, player.seat, select(state, effect.by, spell))
    elif kind is EffectKind.ANTE:
        for player in players:
            library_effects.ante(state, player.seat)
    elif kind is EffectKind.CAST_TOP:
        for player in players:
            state.rules.deck.cast_top(state, player.seat, amount)
    elif kind is EffectKind.FORBID_CASTING:
        for player in players:
            player.cant_cast_until |= 1 << spell.controller
    elif kind is EffectKind.ADD_MANA:
        for player in players:
            add_mana(state, player, effect.mana.plain, amount)
    elif kind is EffectKind.EXTRA_LAND:
        for player in players:
            player.land_drops += amount
    elif kind is EffectKind.EXTRA_TURN:
        state.extra_turns = state.extra_turns + [int(player.seat) for player in players]
    elif kind is EffectKind.FOG:
        state.fog |= state.players[spell.controller].in_range
    elif kind is EffectKind.DRAW_GAME:
        state.rules.table.declare_draw(state, spell.controller)
    elif kind is EffectKind.SUBGAME:
        ask(state, spell.controller, questions.SUBGAME)
    else:
        raise unhandled(kind)
