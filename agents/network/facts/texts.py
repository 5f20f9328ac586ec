"""Numbers for all that a network reads as rules text: cards, modes and abilities."""

from typing import Final, final

from mypy_extensions import i64

from agents.network.facts.decklists import Decklists
from agents.network.facts.impacts import Impact, impacts_of, impacts_of_casting
from hydra_env.cards import terms
from hydra_env.cards.mana import Mana
from hydra_env.cards.model import Ability, Mode, Text
from hydra_env.core.game import Game
from hydra_env.engine.game import MagicGame
from hydra_env.engine.state.card_info import CardInfo
from hydra_env.squads.game import SquadGame
from hydra_env.squads.rules import MOST_PILES

_MOST_REMEMBERED: Final = 4096  # objects, of which a game can make any number that are equal


@final
class Reading:
    """A mode, or some abilities: its text's number, and what it does to creatures."""

    def __init__(self, text: i64, impacts: list[Impact]) -> None:
        self.text = text
        self.impacts = impacts


@final
class RuleSetCards:
    """The cards of one rule set. Card number `n` is text number `first_text + n`."""

    def __init__(self, game: Game, place: i64, first_text: i64) -> None:
        self.place = place  # among the rule sets
        self.first_text = first_text
        self.features = game.card_features
        layout = game.layout
        self.seats: i64 = layout.seats
        self.rows: i64 = layout.rows
        self.rows_start: i64 = layout.rows_start
        self.cards: list[object] = [None]
        costs: list[Mana | None] = [None]
        listed: list[tuple[int, int, int, int]] = []
        if isinstance(game, MagicGame):
            deck = game.state.rules.deck
            for card in game.state.rules.card_infos:
                self.cards.append(card)
                costs.append(None if card.types & terms.LAND else card.cost)
            for index, pile in enumerate(deck.piles):
                owner = -1 if deck.shared else index
                listed += [(owner, it.info.back, owner + 1, it.number) for it in pile]
        else:
            assert isinstance(game, SquadGame)
            self.cards += game.state.rules.cards
            costs *= len(self.cards)
            for seat, piles in enumerate(game.state.rules.decks):
                for it in [instance for each in piles for instance in each]:
                    listed.append((seat, it.pile, MOST_PILES * seat + it.pile, it.number))
        self.decklists = Decklists(listed, costs)
        self._impacts: list[list[Impact] | None] = [None] * len(self.cards)

    def impacts(self, info: CardInfo) -> list[Impact]:
        """What casting a card does to creatures."""
        if not info.number:  # a house rule's tokens share this number
            return []
        found = self._impacts[info.number]
        if found is None:
            found = self._impacts[info.number] = impacts_of_casting(info.card)
        return found


@final
class Texts:
    """All the texts met so far. Number 0 is none.

    Hashing a card is slow, so they are found by `id`. Each entry holds its key's object, so that
    no id is reused.
    """

    def __init__(self) -> None:
        self.parts: list[object] = [None]  # a card, a mode or a tuple of abilities
        self.rule_sets: list[RuleSetCards] = []
        self._cards: dict[int, tuple[RuleSetCards, object]] = {}
        self._last_key: object = None
        self._last: i64 = 0
        self._by_value: dict[object, Reading] = {}
        self._by_id: dict[int, tuple[Reading, object]] = {}

    def cards_of(self, game: Game) -> RuleSetCards:
        """The cards of a game's rule set, which are numbered when it is first met."""
        key: object
        if isinstance(game, MagicGame):
            key = game.state.rules.card_infos  # a subgame has other `Rules`, and the same cards
        else:
            assert isinstance(game, SquadGame)
            key = game.state.rules
        if key is not self._last_key:
            if id(key) not in self._cards:
                cards = RuleSetCards(game, len(self.rule_sets), len(self.parts))
                self.parts += cards.cards
                self.rule_sets.append(cards)
                self._cards[id(key)] = cards, key
            self._last_key, self._last = key, self._cards[id(key)][0].place
        return self.rule_sets[self._last]

    def of_mode(self, mode: Mode) -> Reading:
        """The reading of one mode."""
        known = self._by_id.get(id(mode))
        return self._read(mode, mode, (mode,)) if known is None else known[0]

    def of_ability(self, ability: Ability) -> Reading:
        """The reading of an ability, with its cost and all its modes."""
        known = self._by_id.get(id(ability))
        return self._read(ability, (ability,), ability.modes) if known is None else known[0]

    def of_gained(self, text: Text, printed: Text) -> i64:
        """The number of the abilities that a permanent has beyond its printed ones, or 0."""
        own = abilities_in(printed)
        gained = [each for each in abilities_in(text) if not _is_among(each, own)]
        if len(gained) < 2:
            return self.of_ability(gained[0]).text if gained else i64(0)
        key = tuple([self.of_ability(each) for each in gained])
        return self._by_its_value(key, tuple(gained), ()).text

    def _read(self, key: object, part: object, modes: tuple[Mode, ...]) -> Reading:
        if len(self._by_id) >= _MOST_REMEMBERED:
            self._by_id.clear()
        reading = self._by_its_value(part, part, modes)
        self._by_id[id(key)] = reading, key
        return reading

    def _by_its_value(self, key: object, part: object, modes: tuple[Mode, ...]) -> Reading:
        reading = self._by_value.get(key)
        if reading is None:
            reading = self._by_value[key] = Reading(len(self.parts), impacts_of(modes))
            self.parts.append(part)
        return reading


def abilities_in(text: Text) -> tuple[Ability, ...]:
    """All but the static ones."""
    return text.activated + text.triggered + text.tap_mana


def has_lost_abilities(text: Text, printed: Text) -> bool:
    """Whether a permanent lacks some of its printed abilities."""
    now = abilities_in(text)
    is_kept = all([_is_among(each, now) for each in abilities_in(printed)])
    return not is_kept or len(text.statics) < len(printed.statics)


def _is_among(ability: Ability, abilities: tuple[Ability, ...]) -> bool:
    return any(each is ability for each in abilities)
