"""The decks and the opening of a challenge game."""

from typing import final

from mypy_extensions import i64

from hydra_env.cards.model import Card
from hydra_env.engine.game_actions import entering
from hydra_env.engine.roles import Opening
from hydra_env.engine.state import knowledge
from hydra_env.engine.state.card_info import CardInfo
from hydra_env.engine.state.game_state import State
from hydra_env.variants.challenge import revealing
from hydra_env.variants.challenge.deck import ChallengeDeck
from hydra_env.variants.own_decks import OwnDecks, SevenCards, add_starting_life


@final
class ChallengeDecks(OwnDecks):
    """A deck for each hero and then the challenge deck, and each hero's Hero cards."""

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
class ChallengeOpening(Opening):
    """The deck's starting permanents and the Hero cards are in play before the hands are dealt."""

    def __init__(self, decks: ChallengeDecks, deck: ChallengeDeck, hands: SevenCards) -> None:
        self.decks = decks
        self.deck = deck
        self.hands = hands

    def begin(self, state: State) -> None:
        self.place_decks_permanents(state)
        self.place_heroes(state)
        if self.deck.skipped_turns:
            player = state.players[state.rules.automaton_seat]
            player.memory = player.memory.with_note("skips turn", self.deck.skipped_turns)
        self.hands.begin(state)

    def place_heroes(self, state: State) -> None:
        """Each seat's Hero cards, and the life that they add."""
        for seat, card_infos in enumerate(self.decks.hero_infos):
            for info in card_infos:
                entering.place_at_start(state, info, seat)
            add_starting_life(state, state.players[seat])
        for player in state.players:  # a teammate's Hero may have added to a shared total
            player.starting_life = player.life

    def place_decks_permanents(self, state: State) -> None:
        """They are taken out of its library, which is then shuffled again."""
        library = state.libraries[state.rules.automaton_seat]
        starting = self.deck.starting_permanents(library.cards)
        for card in starting:
            entering.place_at_start(state, card.info, state.rules.automaton_seat)
        library.mutable_cards()[:] = [each for each in library.cards if each not in starting]
        knowledge.shuffle(library, state.seed)

    def complete_position(self, state: State, named: list[Card]) -> None:
        """What is always in play leaves the library, and is added unless it is `named`."""
        library = state.libraries[state.rules.automaton_seat]
        for card in [each for each in library.cards if self.deck.is_always_in_play(each)]:
            library.mutable_cards().remove(card)
            if card.card not in named:
                entering.place_at_start(state, card.info, state.rules.automaton_seat)
