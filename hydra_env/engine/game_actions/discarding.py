"""Discarding cards, by one player or by several at once."""

from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import model, terms
from hydra_env.cards.model import Ability, Amount, Effect, EffectKind, Mode, Scope, Selector, Way
from hydra_env.core import questions
from hydra_env.engine.game_actions.zone_changes import move
from hydra_env.engine.state import events
from hydra_env.engine.state.choosing import ChoosingObjects
from hydra_env.engine.state.decisions import ask, offer
from hydra_env.engine.state.game_state import SeatTask, State, Task
from hydra_env.engine.state.objects import EMPTY, GameObject, Spell, index_of

DISCARDED: Final = -2  # while a spell has this slot, it keeps what it makes players discard
_THIS: Final = Selector(Scope.THIS)
_TO_GRAVEYARD: Final = Effect(EffectKind.MOVE, what=_THIS, zone=terms.GRAVEYARD)


def discard(state: State, card: GameObject, cause: GameObject | None = None, also: i64 = 0) -> None:
    """A spell or ability makes a card's owner discard it. That is the event `also` too."""
    player = state.players[card.owner]
    madness = _madness(card) if card.info.has_ways else None
    is_hostile = cause is not None and (player.opponents >> _controller_of(cause)) & 1 != 0
    zone = terms.GRAVEYARD if madness is None else terms.EXILE
    for discarded in move(state, [card], zone, card.owner, model.TO_DISCARD if is_hostile else 0):
        events.emit(
            state,
            terms.DISCARDS | also,
            player.avatar,
            discarded,
            0,
            "forced" if is_hostile else "",
        )
        if isinstance(cause, Spell) and DISCARDED in cause.kept:
            is_hidden = discarded.zone == terms.LIBRARY
            cause.keep(DISCARDED, [_as_revealed(card) if is_hidden else discarded])
        if madness is not None and discarded.zone == terms.EXILE:
            offer_it = Effect(EffectKind.CAST, what=_THIS, amount=Amount(1), way=madness)
            ability = Ability((Mode((offer_it, _TO_GRAVEYARD)),), name="madness")
            events.trigger(state, Spell(card.info, card.owner, ability, discarded, 0))


def _controller_of(cause: GameObject) -> i64:
    """Whose spell or ability it is, even while another player is carrying it out."""
    seat = cause.memory.note("_you") - 1
    return seat if seat >= 0 else cause.controller


def _cause_now(state: State, cause: GameObject | None) -> GameObject | None:
    """The resolving task's own spell: in a clone, each task has its own copy of one set aside."""
    if isinstance(cause, Spell) and cause.is_aside and DISCARDED in cause.kept:
        return state.resolving()
    return cause


def _as_revealed(card: GameObject) -> GameObject:
    was = GameObject(card.info, card.zone, card.owner)
    was.id, was.gone = card.id, True
    return was


def _madness(card: GameObject) -> Way | None:
    return next((way for way in card.card.ways if way.name == "madness"), None)


@final
class Discarding(SeatTask):
    """A seat discards cards of its choice."""

    def __init__(self, seat: i64, count: i64, source: GameObject | None) -> None:
        super().__init__(seat)
        self.count = count
        self.source = source

    def run(self, state: State) -> None:
        """Ask for the next card, unless the whole hand goes."""
        hand = state.players[self.seat].hand
        if 0 < self.count < len(hand) or (self.count > 0 and hand and state.rules.ask_always):
            ask(state, self.seat, questions.DISCARD, self.source, min(self.count, len(hand)))
            for card in hand:
                offer(state, card)
            return
        state.tasks.pop()
        if self.count > 0:
            for _ in range(len(hand)):
                discard(state, hand[0], _cause_now(state, self.source))

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Discard it."""
        assert chosen is not None
        self.count -= 1
        discard(state, chosen, _cause_now(state, self.source))

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        return Discarding(self.seat, self.count, state.cloned_or_none(self.source))


@final
class DiscardingTogether(Task):
    """Several players choose in turn, face down, and then all discard."""

    def __init__(self, players: list[GameObject], count: i64, source: GameObject) -> None:
        self.players = players  # those still to choose
        self.count = count
        self.source = source
        self.chosen = EMPTY

    def run(self, state: State) -> None:
        """Have the next player choose, or discard."""
        if self.players:
            seat = self.players[0].owner
            self.players = self.players[1:]
            hand = state.players[seat].hand.copy()
            if self.count >= len(hand) and not state.rules.ask_always:
                self.chosen = self.chosen + hand
            else:
                state.push(ChoosingObjects(seat, questions.DISCARD, self.source, hand, self.count))
            return
        state.tasks.pop()
        for choice in self.chosen:
            hand = state.players[choice.owner].hand  # `determinize` may have replaced it meanwhile
            discard(state, hand[index_of(hand, choice)], _cause_now(state, self.source))

    def receive(self, state: State, picked: list[GameObject]) -> None:
        """Note a player's choice."""
        self.chosen = self.chosen + picked

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        clone = DiscardingTogether(self.players, self.count, state.cloned(self.source))
        clone.chosen = self.chosen
        return clone
