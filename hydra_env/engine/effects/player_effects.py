"""The effects that act on players, but for those in `resolution` that ask something."""

from mypy_extensions import i64

from hydra_env.cards import model, terms
from hydra_env.cards.model import Effect, EffectKind, Whose
from hydra_env.core import questions
from hydra_env.engine.casting.floating import add_lasting
from hydra_env.engine.casting.payment import add_mana
from hydra_env.engine.continuous import statics
from hydra_env.engine.effects import library_effects
from hydra_env.engine.game_actions import drawing, life
from hydra_env.engine.state.decisions import ask
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import EMPTY, GameObject, Spell, index_of
from hydra_env.engine.state.players import Player
from hydra_env.engine.state.selection import seats_for, select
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
        for player in players[::-1] if drawing.is_task(state) else players:
            drawing.draw(state, player.seat, amount, spell.memory)
    elif kind is EffectKind.GAIN_LIFE:
        for player in players:
            life.gain_life(state, player, amount)
    elif kind is EffectKind.MILL:
        spell.affected = []
        for player in players:
            spell.affected += library_effects.mill(state, player, amount)
    elif kind is EffectKind.MILL_UNTIL:
        spell.affected = []
        for player in players:
            spell.affected += library_effects.mill_until(state, player.seat, effect, amount, spell)
    elif kind is EffectKind.LOOK:
        _look(state, effect, spell, players, amount)
    elif kind is EffectKind.DIG:
        found: list[GameObject] = []
        spell.rest = []
        library_effects.note_whose(state, spell, players)
        for player in players:
            fitting, others = library_effects.dig(state, player.seat, effect, amount, spell)
            found += fitting
            spell.rest += others
        spell.affected = found
    elif kind is EffectKind.WIN or kind is EffectKind.LOSE:
        for player in players:
            _decide(state, player, kind is EffectKind.WIN)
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
            if span := effect.how & (model.THIS_TURN | model.UNTIL_END_OF_COMBAT):
                add_lasting(state, player, effect.mana.plain, amount, span)
            else:
                add_mana(state, player, effect.mana.plain, amount)
    elif kind is EffectKind.EXTRA_LAND:
        for player in players:
            player.land_drops += amount
    elif kind is EffectKind.EXTRA_TURN:
        _add_turns(state, players)
    elif kind is EffectKind.FOG:
        state.fog |= state.players[spell.controller].in_range
    elif kind is EffectKind.DRAW_GAME:
        state.rules.table.declare_draw(state, spell.controller)
    elif kind is EffectKind.SUBGAME:
        ask(state, spell.controller, questions.SUBGAME)
    else:
        raise unhandled(kind)


def _add_turns(state: State, players: list[Player]) -> None:
    """Those who share a turn get only one from a single effect (rule 805.8)."""
    served: i64 = 0
    for player in players:
        if not (served >> player.seat) & 1:
            state.extra_turns = [*state.extra_turns, int(player.seat)]
        if state.rules.table.shared_turns:
            served |= state.rules.table.team_of(state, player.seat)


def _look(state: State, effect: Effect, spell: Spell, players: list[Player], count: i64) -> None:
    deck, cards = state.rules.deck, EMPTY
    library_effects.note_whose(state, spell, players)
    for player in players:
        if effect.how & model.UNSEEN:  # in a shared library, each player has the next cards
            top = deck.top(state, player.seat, count * len(players) if deck.shared else count)
            top = [each for each in top if index_of(cards, each) < 0][:count]
            cards = cards + [library_effects.with_id(state, each) for each in top]
        elif not (cards and deck.shared):
            viewer = player.seat if effect.by is None else spell.controller
            cards = cards + library_effects.look(state, player.seat, count, viewer)
    spell.affected = cards


def _decide(state: State, player: Player, wins: bool) -> None:
    """A player loses, or wins by all the opponents in range losing.

    A win that reaches everybody ends the game, even for those who can't lose (rule 104.2b).
    """
    if not wins:
        player.must_lose = True
    elif not statics.forbids(state, "win", player.avatar):
        seats = seats_for(state, Whose.OPPONENT, player.seat)
        if state.rules.automaton_seat >= 0 and (seats >> state.rules.automaton_seat) & 1:
            state.rules.automaton.lose(state)
        if not player.memory.note("_won"):
            player.memory = player.memory.with_note("_won", state.next_timestamp())
        is_outright = state.living_seats() & ~player.in_range == 0
        for other in state.players:
            if (seats >> other.seat) & 1:
                other.must_lose = True
                if is_outright:
                    other.memory = other.memory.with_note("_beaten", 1)
