"""Discarding cards, by one player or by several at once."""

from typing import final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.core import questions
from hydra_env.engine.game_actions.zone_changes import move
from hydra_env.engine.state import events
from hydra_env.engine.state.choosing import ChoosingObjects
from hydra_env.engine.state.decisions import ask, offer
from hydra_env.engine.state.game_state import SeatTask, State, Task
from hydra_env.engine.state.objects import EMPTY, GameObject, index_of


def discard(state: State, card: GameObject) -> None:
    """A card's owner discards it."""
    for discarded in move(state, [card], terms.GRAVEYARD, card.owner):
        events.emit(state, terms.DISCARDS, state.players[card.owner].avatar, discarded)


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
                discard(state, hand[0])

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Discard it."""
        assert chosen is not None
        self.count -= 1
        discard(state, chosen)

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
            discard(state, hand[index_of(hand, choice)])

    def receive(self, state: State, picked: list[GameObject]) -> None:
        """Note a player's choice."""
        self.chosen = self.chosen + picked

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        clone = DiscardingTogether(self.players, self.count, state.cloned(self.source))
        clone.chosen = self.chosen
        return clone
