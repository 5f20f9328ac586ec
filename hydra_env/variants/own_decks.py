"""Ordinary Magic: each seat has its own deck, and opens with seven cards and Paris mulligans."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import Card
from hydra_env.core import actions
from hydra_env.engine import knowledge, questions, statics, zones
from hydra_env.engine.decisions import ask_yes_or_no
from hydra_env.engine.objects import Face, GameObject
from hydra_env.engine.players import Library
from hydra_env.engine.roles import Deck, Opening
from hydra_env.engine.state import State, Task

HAND_SIZE: Final = 7


class OwnDecks(Deck):
    """A library for each seat."""

    def __init__(self, decks: list[list[Card]]) -> None:
        super().__init__([card for deck in decks for card in deck], shared=False)
        self.decks = decks
        self.piles: list[list[GameObject]] = []

    def sleeve_up(self, faces: dict[Card, Face]) -> None:
        self.piles = [
            [GameObject(faces[card], terms.LIBRARY, seat, 0) for card in deck]
            for seat, deck in enumerate(self.decks)
        ]

    def set_out(self, seed: i64) -> list[Library]:
        libraries = [Library(seat, pile.copy()) for seat, pile in enumerate(self.piles)]
        for library in libraries:
            knowledge.shuffle(library, seed)
        return libraries

    def draw(self, state: State, seat: i64, count: i64) -> None:
        library = state.libraries[seat]
        for _ in range(count):
            if not library.cards:
                zones.fail_to_draw(state, seat)
                return
            zones.draw_from(state, seat, library)

    def libraries_of(self, state: State, seat: i64) -> list[Library]:
        return [state.libraries[seat]]

    def top(self, state: State, seat: i64, count: i64) -> list[GameObject]:
        return state.libraries[seat].cards[::-1][:count]

    def home(self, state: State, card: GameObject) -> Library:
        return state.libraries[card.owner]


def _deal_hand(state: State, seat: i64, size: i64) -> None:
    library = state.libraries[seat]
    for _ in range(min(size, i64(len(library.cards)))):
        zones.deal(state, seat, library)


@final
class SevenCards(Opening):
    """Everyone is dealt seven cards, and may take mulligans if they are allowed.

    Cards that are on the battlefield already may add to a starting hand.
    """

    def __init__(self, mulligans: bool) -> None:
        self.mulligans = mulligans

    def begin(self, state: State) -> None:
        for player in state.players[: state.rules.players]:
            extra = statics.total(state, terms.STARTING_HAND, player.avatar)
            _deal_hand(state, player.seat, HAND_SIZE + extra)
        if self.mulligans:
            state.push(Mulligans(0, (1 << state.rules.players) - 1))


@final
class Mulligans(Task):
    """Round after round, each seat keeps its hand or takes a new one with a card fewer."""

    def __init__(self, seat: i64, undecided: i64) -> None:
        self.seat = seat
        self.undecided = undecided

    def run(self, state: State) -> None:
        if not self.undecided:
            state.tasks.pop()
        elif (self.undecided >> self.seat) & 1 and state.players[self.seat].hand:
            ask_yes_or_no(state, self.seat, questions.MULLIGAN, None)
        else:
            self.answer(state, actions.NO, None)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        seat = self.seat
        self.seat = state.after(seat, 1)
        if action == actions.NO:
            self.undecided &= ~(1 << seat)
            return
        hand = state.players[seat].hand
        size: i64 = len(hand)
        while hand:
            zones.put(state, hand.pop(), terms.LIBRARY, seat)
        knowledge.shuffle(state.libraries[seat], state.seed)
        _deal_hand(state, seat, size - 1)

    def copy(self, state: State) -> Task:
        return Mulligans(self.seat, self.undecided)
