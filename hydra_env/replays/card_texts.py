"""Each card's cost, type line, colours, stats and rules text, as the table shows them."""

from collections.abc import Iterable, Iterator
from typing import Any, Final

from hydra_env.cards import lookup, terms
from hydra_env.cards.describe import describe
from hydra_env.cards.model import Card
from hydra_env.cards.oracle.printed import Printed
from hydra_env.core.game import Game
from hydra_env.engine.game import MagicGame
from hydra_env.squads.cards import card as squad_card
from hydra_env.squads.game import SquadGame

CardText = dict[str, str]

_NAME_KEYS: Final = frozenset({"name", "printed", "card", "general", "vanguard"})


class CardTexts:
    """The cards of one rule set, each described when it is first shown."""

    def __init__(self, game: Game) -> None:
        cards: list[Card | squad_card.Card]
        if isinstance(game, MagicGame):
            cards = [*game.state.rules.card_infos]
        else:
            assert isinstance(game, SquadGame)
            cards = [*game.state.rules.cards]
        self._cards = {card.name: card for card in reversed(cards)}
        self._texts: dict[str, CardText] = {}

    def shown_in(self, views: list[dict[str, Any]]) -> dict[str, CardText]:
        """The text of each card that these views name, and of no other."""
        return self.named(_names_in(views, set()))

    def named(self, wanted: Iterable[str]) -> dict[str, CardText]:
        """The texts for these names. A name that is not a card's is ignored."""
        names = sorted(set(wanted) & self._cards.keys())
        for name in names:
            if name not in self._texts:
                card = self._cards[name]
                self._texts[name] = self._magic(card) if isinstance(card, Card) else _squad(card)
        return {name: self._texts[name] for name in names}

    def _magic(self, card: Card) -> CardText:
        """An imported card has its printed words, and any other the engine's description."""
        is_stored = lookup.is_store_in_use() and not card.types & terms.NO_CARD
        known = lookup.look_up(card.name) if is_stored else None
        if known is None or known.card is None or known.card != self._cards.get(known.card.name):
            return _described(card)
        return _described(card) | _as_printed(card.name, lookup.printed_faces(known.name))


def _names_in(data: Any, seen: set[int]) -> Iterator[str]:
    """Views share most of their parts, so `seen` holds the ids of those already searched."""
    seen.add(id(data))
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        if isinstance(value, dict | list):
            if id(value) not in seen:
                yield from _names_in(value, seen)
        elif key in _NAME_KEYS and isinstance(value, str):
            yield value


def _as_printed(name: str, faces: list[Printed]) -> CardText:
    """The text of a face, and then the card's other faces. A split card has both its halves."""
    own = [face for face in faces if face.name == name]
    lines = [face.oracle_text for face in own]
    for face in faces:
        if face not in own:
            stats = f"{face.power}/{face.toughness}" if face.power else face.loyalty
            facts = filter(None, (f"{face.name} {face.mana_cost}".strip(), face.type_line, stats))
            lines += [f"// {', '.join(facts)}", face.oracle_text]
    text = {"text": "\n".join(filter(None, lines))} if faces else {}
    return text | ({"stats": own[0].loyalty} if own and own[0].loyalty else {})


def _described(card: Card) -> CardText:
    heading, _, text = describe(card).partition("\n")
    stats = heading.rpartition(" ")[2]
    made = "".join(each for each in "WUBRG" if each in terms.letters(card.text.makes))
    return {
        "cost": card.cost.text,
        "type": card.type_line,
        "colours": made if card.types & terms.LAND else terms.letters(card.colours),
        "stats": stats if "/" in stats else "",
        "text": text,
    }


def _squad(card: squad_card.Card) -> CardText:
    is_unit, is_land = card.types & terms.CREATURE, card.types & terms.LAND
    ability = squad_card.EFFECT_TEXTS[card.effect]
    if is_unit and ability:
        ability = f"{card.cost.text}: {ability}"
    keywords = ", ".join(squad_card.keyword_names(card.keywords)).capitalize()
    return {
        "cost": card.cost.text,
        "type": "Unit" if is_unit else "Land" if is_land else "Spell",
        "colours": terms.letters(card.colours),
        "stats": f"{card.power}/{card.toughness}" if is_unit else "",
        "text": "\n".join(line for line in (keywords, ability) if line),
    }
