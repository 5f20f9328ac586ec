"""The decks and the opening of a challenge game."""

from typing import final

from mypy_extensions import i64

from hydra_env.cards.model import Card
from hydra_env.engine.game_actions import entering
from hydra_env.engine.roles import Opening
from hydra_env.engine.state import knowledge
from hydra_env.engine.state.card_info import CardInfo
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject
from hydra_env.variants.challenge import revealing
from hydra_env.variants.challenge.heads import is_standard_head
from hydra_env.variants.own_decks import OwnDecks, SevenCards, add_starting_life


@final
class ChallengeDecks(OwnDecks):
    """A deck for each hero and then the Hydra's, and each hero's Hero cards."""

    def __init__(self, decks: list[list[Card]], heroes: list[list[Card]], draw_casts: bool) -> None:
        super().__init__(decks)
        self.cards = self.cards + [card for cards in heroes for card in cards]
        self.heroes = heroes
        self.hero_infos: list[list[CardInfo]] = []
        self.draw_casts = draw_casts

    def prepare(self, card_infos: dict[Card, CardInfo]) -> None:
        super().prepare(card_infos)
        self.hero_infos = [[card_infos[card] for card in cards] for cards in self.heroes]

    def draw(self, state: State, seat: i64, count: i64) -> None:
        if seat != state.rules.automaton_seat:
            super().draw(state, seat, count)
        elif self.draw_casts:
            revealing.reveal(state, count)

    def cast_top(self, state: State, seat: i64, count: i64) -> None:
        if seat == state.rules.automaton_seat:
            revealing.reveal(state, count)


@final
class FacingTheHydra(Opening):
    """The starting Heads and the Hero cards are in play before the hands are dealt."""

    def __init__(self, decks: ChallengeDecks, heads: int, hands: SevenCards) -> None:
        self.decks = decks
        self.heads: i64 = heads
        self.hands = hands

    def begin(self, state: State) -> None:
        self.raise_heads(state)
        self.place_heroes(state)
        self.hands.begin(state)

    def place_heroes(self, state: State) -> None:
        """Each seat's Hero cards, and the life that they add."""
        for seat, card_infos in enumerate(self.decks.hero_infos):
            for info in card_infos:
                entering.place_at_start(state, info, seat)
            add_starting_life(state, state.players[seat])

    def raise_heads(self, state: State) -> None:
        """The first standard Heads from the bottom of the deck, which is then shuffled again."""
        library = state.libraries[state.rules.automaton_seat]
        kept: list[GameObject] = []
        wanted = self.heads
        for card in library.cards:
            if wanted and is_standard_head(card.card):
                wanted -= 1
                entering.place_at_start(state, card.info, state.rules.automaton_seat)
            else:
                kept.append(card)
        library.mutable_cards()[:] = kept
        knowledge.shuffle(library, state.seed)
