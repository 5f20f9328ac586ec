"""Decks in JSON, from MTGJSON, Scryfall and Moxfield: each part's cards under that part's name."""

import json
import re
from typing import Any, Final

from hydra_env.cards.decks.decklist import Decklist, Section
from hydra_env.cards.decks.headings import board_named
from hydra_env.core.errors import DeckError

_SIGNATURE: Final = re.compile(r'\s*(?:\{\s*"|\[\s*[{"])')
_WRAPPERS: Final = ("data", "entries", "boards")
_ALL_CARDS: Final = ("entries", "boards")  # under these, a part of any name has cards


def recognises(text: str) -> bool:
    """Whether it starts as JSON does."""
    return _SIGNATURE.match(text) is not None


def read(text: str, decklist: Decklist) -> None:
    """Cards are found by name. The other facts that the file has about them are passed over."""
    parts = _parts(_parsed(text, decklist))
    if not any(section is Section.MAIN for _, section, _ in parts):
        problem = "is JSON, but no deck of MTGJSON's, Scryfall's or Moxfield's"
        raise DeckError(f"{decklist.source} {problem}; save the list as text or CSV")
    for title, section, records in parts:
        fronts = set()
        for number, record in enumerate(records, start=1):
            place = f"card {number} of {title[:80]!r}"
            if not isinstance(record, dict):
                raise decklist.error(place, "it has no name and count")
            if record.get("card_digest", {}) is None and not record.get("raw_text"):
                continue  # an empty line in Scryfall's editor
            name = _name(record, decklist)
            count = record.get("count", record.get("quantity"))
            if not name or (count is None and section is not Section.OUTSIDE):
                raise decklist.error(place, f"it has no {'count' if name else 'name'}")
            # MTGJSON may list each face of a card.
            if record.get("side") in ("a", None):
                fronts.add(str(record.get("name")))
            elif str(record.get("name")) in fronts:
                continue
            decklist.add(place, name, str(1 if count is None else count), section)


def _parsed(text: str, decklist: Decklist) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as problem:
        raise decklist.error(problem.lineno, f"not valid JSON: {problem.msg}") from None
    except (RecursionError, ValueError):
        raise DeckError(f"{decklist.source} is JSON that is too deep or too long to read") from None


def _parts(deck: Any) -> list[tuple[str, Section, list[Any]]]:
    """Each part's title, what it is, and its records."""
    if not isinstance(deck, dict):
        return []
    wrapper = next((key for key in _WRAPPERS if isinstance(deck.get(key), dict)), None)
    parts = []
    for title, cards in (deck[wrapper] if wrapper else deck).items():
        records = cards.get("cards", cards) if isinstance(cards, dict) else cards
        if isinstance(records, dict):
            records = list(records.values())
        section = board_named(title[:80]) or (Section.MAIN if wrapper in _ALL_CARDS else None)
        # Moxfield's `main` is the facts of the one card that pictures the deck.
        if section and isinstance(records, list) and not (title == "main" and "name" in cards):
            parts.append((title, section, records))
    return parts


def _name(record: dict[str, Any], decklist: Decklist) -> str:
    """A meld card's whole name in MTGJSON has that of the card that it melds into."""
    card = record.get("card") or record.get("card_digest") or record
    if not isinstance(card, dict):
        return ""
    names = [card.get("name"), card.get("faceName")]
    written = [name for name in names if isinstance(name, str) and name.strip()]
    return next(filter(decklist.is_name, written), "".join(written[:1]))
