"""Ordinary Magic: each seat has its own deck, and opens with seven cards and mulligans."""

from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import Card
from hydra_env.core import actions, questions
from hydra_env.engine.continuous import statics
from hydra_env.engine.roles import DeckSetup, Opening
from hydra_env.engine.state import knowledge, zones
from hydra_env.engine.state.card_info import CardInfo
from hydra_env.engine.state.decisions import ask, ask_yes_or_no, offer
from hydra_env.engine.state.game_state import SeatTask, State, Task
from hydra_env.engine.state.objects import GameObject
from hydra_env.engine.state.players import Player

HAND_SIZE: Final = 7


class OwnDecks(DeckSetup):
    """A library for each seat."""

    def __init__(self, decks: list[list[Card]]) -> None:
        super().__init__([card for deck in decks for card in deck], shared=False)
        self.decks = decks

    def prepare(self, card_infos: dict[Card, CardInfo]) -> None:
        self.piles = [
            [GameObject(card_infos[card], terms.LIBRARY, seat, 0) for card in deck]
            for seat, deck in enumerate(self.decks)
        ]


def add_starting_life(state: State, player: Player) -> None:
    """Apply the modifiers of what a player has on the battlefield as the game begins."""
    extra = statics.total(state, terms.STARTING_LIFE, player.avatar)
    table = state.rules.table
    table.set_life(state, player, max(player.life + extra, table.least_life))
    player.starting_life += extra


def _full_hand(state: State, seat: i64) -> i64:
    return max(HAND_SIZE + statics.total(state, terms.STARTING_HAND, state.players[seat].avatar), 0)


def _deal_hand(state: State, seat: i64, size: i64) -> None:
    library = state.rules.deck.libraries_of(state, seat)[0]
    for _ in range(size):
        if not library.cards:  # as in a subgame
            zones.fail_to_draw(state, seat)
            return
        zones.deal(state, seat, library)


@final
class SevenCards(Opening):
    """Everyone is dealt seven cards, and may take mulligans if they are allowed.

    The first `free` ones cost no card. See `Mulligans` for `london` and for a `big_deck`.
    """

    def __init__(
        self, mulligans: bool, free: int = 0, big_deck: bool = False, london: bool = False
    ) -> None:
        self.mulligans = mulligans
        self.london = london
        self.free: i64 = free
        self.big_deck = big_deck

    def begin(self, state: State) -> None:
        playing: i64 = 0
        for player in state.players:
            if not player.out and player.has_hand:
                playing |= 1 << player.seat
                _deal_hand(state, player.seat, _full_hand(state, player.seat))
        if self.mulligans:
            state.push(Mulligans(self, state.active, playing, [0] * int(state.seats)))


@final
class Mulligans(Task):
    """Round after round, each seat keeps its hand or takes a new one with a card fewer.

    A London mulligan deals a full hand, whose surplus goes under the library at once (103.5).
    A big deck mulligan is a full hand, for a first hand with at most one land or at least six.
    Once anybody takes one, the others may too, whatever they hold and even if they have kept.
    """

    def __init__(self, rules: SevenCards, seat: i64, undecided: i64, taken: list[int]) -> None:
        self.rules = rules
        self.seat = seat
        self.undecided = undecided
        self.taken = taken  # by each seat, since its last big deck mulligan; replaced
        self.invited: i64 = 0  # the seats to which another's big deck mulligan gives one
        self.had_big: i64 = 0  # those that have taken one, or let that chance pass

    def run(self, state: State) -> None:
        player = state.players[self.seat]
        if not self.undecided:
            state.tasks.pop()
        elif (self.undecided >> self.seat) & 1 and not player.out and player.hand:
            ask_yes_or_no(state, self.seat, questions.MULLIGAN, None, self._next_size(state))
        else:
            self.answer(state, actions.NO, None)

    def _is_big(self, state: State) -> bool:
        if not self.rules.big_deck or (self.had_big >> self.seat) & 1:
            return False
        lands = len([card for card in state.players[self.seat].hand if card.types & terms.LAND])
        is_lopsided = self.taken[self.seat] == 0 and (lands <= 1 or lands >= HAND_SIZE - 1)
        return is_lopsided or (self.invited >> self.seat) & 1 != 0

    def _next_size(self, state: State) -> i64:
        paid: i64 = 0
        if not self._is_big(state):
            paid = max(self.taken[self.seat] + 1 - self.rules.free, 0)
        return max(_full_hand(state, self.seat) - paid, 0)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        seat = self.seat
        if action == actions.NO:
            self.undecided &= ~(1 << seat)
            self.had_big |= self.invited & 1 << seat
        else:
            self._take(state, seat)
        self.seat = state.after(seat, 1)

    def _take(self, state: State, seat: i64) -> None:
        size, is_big = self._next_size(state), self._is_big(state)
        self.taken = self.taken.copy()
        self.taken[seat] = 0 if is_big else self.taken[seat] + 1
        if is_big:
            self.had_big |= 1 << seat
            self.invited = (1 << state.rules.players) - 1
            self.undecided |= self.invited & ~self.had_big
        hand = state.players[seat].hand
        while hand:
            zones.put(state, hand.pop(), terms.LIBRARY, seat)
        knowledge.shuffle(state.rules.deck.libraries_of(state, seat)[0], state.seed)
        _deal_hand(state, seat, _full_hand(state, seat) if self.rules.london else size)
        if self.rules.london:
            state.push(PuttingUnder(seat, size))

    def copy(self, state: State) -> Task:
        clone = Mulligans(self.rules, self.seat, self.undecided, self.taken)
        clone.invited = self.invited
        clone.had_big = self.had_big
        return clone


@final
class PuttingUnder(SeatTask):
    """A seat puts cards on the bottom of its library, one by one, until its hand has a size."""

    def __init__(self, seat: i64, size: i64) -> None:
        super().__init__(seat)
        self.size = size

    def run(self, state: State) -> None:
        hand = state.players[self.seat].hand
        surplus = i64(len(hand)) - self.size
        if surplus <= 0:
            state.tasks.pop()
            return
        ask(state, self.seat, questions.BOTTOM, None, surplus)
        for card in hand:
            offer(state, card)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        assert chosen is not None
        zones.take(state, chosen, False)
        zones.put(state, chosen, terms.LIBRARY, self.seat, True)

    def copy(self, state: State) -> Task:
        return PuttingUnder(self.seat, self.size)
