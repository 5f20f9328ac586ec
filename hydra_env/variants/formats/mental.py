"""Mental Magic: all draw from one library of nonlands, and no card is played as itself.

A card is played face down, as a basic land that makes any colour, or cast as any other card of
exactly its mana cost. A name can be used once in a game.
"""

from typing import Any, Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import Card
from hydra_env.cards.vocabulary.abilities import tap_for_any_colour
from hydra_env.cards.vocabulary.kinds import land
from hydra_env.core import questions
from hydra_env.engine.casting import casting, costs
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.game_actions import entering
from hydra_env.engine.roles import AddOn, DeckSetup
from hydra_env.engine.state import zones
from hydra_env.engine.state.card_info import CardInfo
from hydra_env.engine.state.decisions import ask, is_offered, offer
from hydra_env.engine.state.game_state import SeatTask, State, Task
from hydra_env.engine.state.objects import NOBODY, GameObject, index_of
from hydra_env.engine.turn import priority

FACE_DOWN: Final[Card] = land("Face-down land", tap_for_any_colour, also=terms.BASIC)


@final
class OneLibrary(DeckSetup):
    """`names` are the cards that may be named. A card belongs to whoever drew it."""

    def __init__(
        self, cards: list[Card], names: list[Card], nameless: bool, searchable: bool
    ) -> None:
        super().__init__(cards, shared=True)
        self.names = ["main"]
        self.searchable = searchable
        self.played_as_printed = False
        self.nameable = names
        self.nameless = nameless
        self.has_discounts = any(card.discounts for card in names)

        self.by_cost: dict[str, list[CardInfo]] = {}

    def prepare(self, card_infos: dict[Card, CardInfo]) -> None:
        pile = [GameObject(card_infos[card], terms.LIBRARY, NOBODY, 0) for card in self.cards]
        self.piles = [pile]
        for info in card_infos.values():
            info.nameless = self.nameless
        for card in self.nameable:
            self.by_cost.setdefault(card.cost.text, []).append(card_infos[card])


@final
class NamedCards(AddOn):
    """`play Shock` lays that card face down. `cast Shock` asks what it is cast as."""

    def __init__(self, deck: OneLibrary, used: list[int]) -> None:
        super().__init__(0)
        self.deck = deck
        self.used = used  # the numbers of the cards that have been named; replaced

    def copy(self, state: State) -> AddOn:
        return NamedCards(self.deck, self.used)

    def cards(self) -> list[Card]:
        return [FACE_DOWN]

    def left_for(self, card: GameObject) -> list[CardInfo]:
        """The names that a card could still take."""
        return [
            info
            for info in self.deck.by_cost.get(card.card.cost.text, [])
            if info.number != card.number and info.number not in self.used
        ]

    def castable(
        self, state: State, card: GameObject, supply: ManaSupply, most: int
    ) -> list[CardInfo]:
        """Up to `most` of the names under which it could be cast now."""
        found: list[CardInfo] = []
        may_cost_less = state.static_kinds & costs.DISCOUNTS != 0 or self.deck.has_discounts
        if supply.total < card.card.cost.value and not may_cost_less:
            return found
        is_main = priority.is_sorcery_time(state, card.owner)
        for info in self.left_for(card):
            named = GameObject(info, terms.HAND, card.owner)
            if (is_main or costs.is_instant(named)) and costs.can_cast(state, named, supply):
                found.append(info)
                if len(found) == most:
                    break
        return found

    def offer(self, state: State, seat: i64) -> None:
        player = state.players[seat]
        if not player.hand:
            return
        supply = ManaSupply(state, player)
        for card in player.hand:
            if not is_offered(state, card) and self.castable(state, card, supply, 1):
                state.candidates.append(card)
        if priority.is_sorcery_time(state, seat) and costs.land_drops(state, player):
            for card in player.hand:
                offer(state, _as_land(card))

    def take_card(self, state: State, card: GameObject) -> bool:
        if not card.types & terms.LAND:
            state.push(Naming(card))
            return True
        player = state.players[card.owner]
        card = next(each for each in player.hand if each.info is card.info)
        player.land_drops -= 1
        zones.take(state, card, face_up=False)
        land_info = state.rules.info_of(FACE_DOWN)
        permanent = entering.new_permanent(state, land_info, card.owner, card.owner)
        permanent.printed = card.info
        permanent.seen = 1 << card.owner
        entering.enter(state, permanent)
        return True

    def show(self, state: State, view: dict[str, Any]) -> None:
        names = {info.number: info.card.name for info in state.rules.card_infos.values()}
        view["named"] = [names[number] for number in self.used]


def _as_land(card: GameObject) -> GameObject:
    """What stands for a card among the moves, and in the observation, as a land to be played."""
    stand_in = GameObject(card.info, terms.HAND, card.owner, card.seen)
    stand_in.strip_to(FACE_DOWN.types)
    stand_in.colours = 0
    return stand_in


def names_in(state: State) -> NamedCards | None:
    """A game's names, if it is Mental Magic."""
    return next((add_on for add_on in state.add_ons if isinstance(add_on, NamedCards)), None)


@final
class Naming(SeatTask):
    """What a card from a hand is cast as."""

    def __init__(self, card: GameObject) -> None:
        super().__init__(card.owner)
        self.card = card

    def run(self, state: State) -> None:
        names, seat = names_in(state), self.card.owner
        assert names is not None
        ask(state, seat, questions.NAME, self.card)
        for info in names.castable(state, self.card, ManaSupply(state, state.players[seat]), -1):
            state.candidates.append(GameObject(info, terms.LIBRARY, seat))

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        names, hand = names_in(state), state.players[self.card.owner].hand
        assert names is not None
        assert chosen is not None
        state.tasks.pop()
        names.used = [*names.used, chosen.number]
        casting.cast(state, hand[index_of(hand, self.card)], chosen.info)

    def copy(self, state: State) -> Task:
        return self
