"""A deck as a plain-text list, which reads back as the same deck."""

from collections import Counter
from collections.abc import Iterable

from hydra_env.cards import terms
from hydra_env.cards.decks.deck import Deck
from hydra_env.cards.model import Card
from hydra_env.core.arguments import instance


def deck_text(deck: Deck) -> str:
    """Its General, its cards by colour and mana value, its sideboard and its substitutes."""
    main = Counter(instance("deck", deck, Deck).cards) - Counter(deck.generals)
    groups: dict[tuple[int, str], list[Card]] = {}
    for card in main.elements():
        groups.setdefault(_group(card), []).append(card)
    parts = [f"# {title}\n{_lines(cards)}" for (_, title), cards in sorted(groups.items())]
    parts[:1] = [f"Deck\n{''.join(parts[:1])}"]
    if deck.generals:
        parts.insert(0, f"Commander\n{_lines(deck.generals)}")
    if deck.sideboard or deck.unplayable_sideboard:
        others = "".join(f"{each.copies} {each.name}\n" for each in deck.unplayable_sideboard)
        parts.append(f"Sideboard\n{_lines(deck.sideboard)}{others}")
    if deck.swaps:
        parts[-1] += "".join(f"{swap.comment}\n" for swap in deck.swaps)
    return "\n".join(parts)


def _group(card: Card) -> tuple[int, str]:
    colours = terms.names(card.colours, terms.COLOUR_NAMES)
    if card.types & terms.LAND:
        return terms.COLOURLESS + 1, "Lands"
    if len(colours) == 1:
        return int(card.colours), colours[0].title()
    return terms.COLOURLESS, "Multicoloured" if colours else "Colourless"


def _lines(cards: Iterable[Card]) -> str:
    counts = Counter((card.cost.value, card.name) for card in cards)
    return "".join(f"{count} {name}\n" for (_, name), count in sorted(counts.items()))
