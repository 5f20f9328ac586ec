"""The shared deck: its sleeves, its twelve libraries, and what "your library" means."""

from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import Card
from hydra_env.core.actions import LIBRARIES
from hydra_env.engine.roles import DeckSetup
from hydra_env.engine.state import knowledge
from hydra_env.engine.state.card_info import CardInfo
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import NOBODY, GameObject
from hydra_env.engine.state.players import Library
from hydra_env.variants.rainbow.draws.drawing import Drawing, DrawRule
from hydra_env.variants.rainbow.library_ids import FIRST_COLOURED, MAIN_LAND, MAIN_NONLAND

PLAIN_SLEEVE: Final = 6  # sleeves 1 to 5 are WUBRG
GOLD_SLEEVE: Final = 7
LAND_BACK: Final = 8


def sleeve_of(card: Card, gold_sleeves: bool) -> i64:
    """A card's sleeve: its one colour, or that of a basic land's type."""
    colours = card.colours
    if card.types & terms.LAND:
        colours = card.text.makes & terms.ALL_COLOURS if card.types & terms.BASIC else 0
    if colours & (colours - 1):
        return GOLD_SLEEVE if gold_sleeves else PLAIN_SLEEVE
    return int(colours).bit_length() if colours else PLAIN_SLEEVE


@final
class SharedDeck(DeckSetup):
    """Two main libraries, and a land and a nonland library for each colour.

    Each main library takes `main_share` cards of each colour, and all that have no single colour.
    """

    def __init__(
        self, cards: list[Card], main_share: int, gold_sleeves: bool, extensions: list[DrawRule]
    ) -> None:
        super().__init__(cards, shared=True)
        self.names = LIBRARIES
        self.asks = True
        self.extensions = extensions
        self.main_share: i64 = main_share
        self.gold_sleeves = gold_sleeves
        self.piles = [[] for _ in range(12)]

    def back(self, card: Card) -> i64:
        return sleeve_of(card, self.gold_sleeves) + (LAND_BACK if card.types & terms.LAND else 0)

    def prepare(self, card_infos: dict[Card, CardInfo]) -> None:
        for card in self.cards:
            hidden = GameObject(card_infos[card], terms.LIBRARY, NOBODY, 0)
            self.piles[_pile_for(card)].append(hidden)

    def sizes(self) -> list[int]:
        """How many cards each library starts with."""
        piles = [int(_pile_for(card)) for card in self.cards]
        sizes = [piles.count(pile) for pile in range(len(self.piles))]
        for pile in range(FIRST_COLOURED, len(sizes)):
            share = min(sizes[pile], int(self.main_share))
            sizes[pile & 1] += share
            sizes[pile] -= share
        return sizes

    def new_libraries(self, seed: i64) -> list[Library]:
        libraries = [Library(index, pile.copy()) for index, pile in enumerate(self.piles)]
        for library in libraries[FIRST_COLOURED:]:
            knowledge.shuffle(library, seed)
            main = libraries[library.index & 1]
            for _ in range(min(self.main_share, i64(len(library.cards)))):
                main.mutable_cards().append(library.mutable_cards().pop())
        knowledge.shuffle(libraries[MAIN_LAND], seed)
        knowledge.shuffle(libraries[MAIN_NONLAND], seed)
        return libraries

    def draw(self, state: State, seat: i64, count: i64) -> None:
        state.push(Drawing(self.extensions, seat, count))

    def libraries_of(self, state: State, seat: i64) -> list[Library]:
        return [state.libraries[MAIN_LAND], state.libraries[MAIN_NONLAND]]

    def size_for(self, state: State, seat: i64) -> i64:
        lands, nonlands = state.libraries[MAIN_LAND], state.libraries[MAIN_NONLAND]
        lands.refresh_summary()
        nonlands.refresh_summary()
        return lands.size + nonlands.size

    def top(self, state: State, seat: i64, count: i64) -> list[GameObject]:
        """The die settles each card: two times in five it is a land."""
        lands = state.libraries[MAIN_LAND].cards.copy()
        nonlands = state.libraries[MAIN_NONLAND].cards.copy()
        cards: list[GameObject] = []
        while len(cards) < count and (lands or nonlands):
            is_land = not nonlands or (len(lands) > 0 and state.roll(5) < 2)
            cards.append(lands.pop() if is_land else nonlands.pop())
        return cards

    def library_for(self, state: State, card: GameObject) -> Library:
        return state.libraries[_main_for(card.card)]


def _main_for(card: Card) -> i64:
    return MAIN_LAND if card.types & terms.LAND else MAIN_NONLAND


def _pile_for(card: Card) -> i64:
    sleeve = sleeve_of(card, False)
    return _main_for(card) + (2 * sleeve if sleeve < PLAIN_SLEEVE else 0)
