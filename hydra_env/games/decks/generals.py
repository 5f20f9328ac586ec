"""Which cards may lead a deck, and the General of a list that names none."""

import dataclasses
import re
from collections import Counter
from collections.abc import Mapping

from hydra_env.cards import lookup, terms
from hydra_env.cards.decks import Deck
from hydra_env.cards.decks.deck import deck_with_warnings, read_magic_decklist
from hydra_env.cards.decks.decklist import COMMANDER_DECK, Decklist
from hydra_env.cards.decks.sources import Source
from hydra_env.cards.mana import Mana, kinds_held
from hydra_env.cards.model import Ability, Yield
from hydra_env.cards.similarity import profile_of
from hydra_env.core.names import name_key

_LEGENDARY_CREATURE = terms.LEGENDARY | terms.CREATURE
_MOST_NAMED = 12


def load_edh_deck(source: Source) -> Deck:
    """As `load_deck`, with the General that the list implies if it names none."""
    decklist = read_magic_decklist(source)
    find_general(decklist)
    return deck_with_warnings(decklist)


def with_general(deck: Deck, name: str) -> Deck:
    """The deck with this card as its General, added to it if it is not there."""
    general = lookup.find(name)
    cards = deck.cards if general in deck.cards else (*deck.cards, general)
    return dataclasses.replace(deck, cards=cards, generals=(general,))


def find_general(decklist: Decklist, only_if_first: bool = False) -> None:
    """Mark the General of 100 cards that name none, unless it is in doubt.

    Moxfield lists it first. In a list that shows no such order, it is the one card that can lead.
    """
    main = [entry for entry in decklist.entries if not entry.in_sideboard]
    counts: Counter[str] = Counter()
    for entry in main:
        counts[entry.name] += entry.copies
    if counts.total() != COMMANDER_DECK or any(entry.is_general for entry in main):
        return
    candidates, first = possible_generals(counts), main[0].name
    is_ordered = decklist.is_ordered and not _is_alphabetical(list(counts))
    if is_ordered and first in candidates:
        general = first
    elif len(candidates) != 1 or (only_if_first and first not in candidates):
        return
    elif is_ordered and _legend_and_colours(first)[0]:
        return  # another legend was probably meant, which has too few colours
    else:
        (general,) = candidates
    entry = next(each for each in main if each.name == general)
    decklist.entries[decklist.entries.index(entry)] = dataclasses.replace(entry, is_general=True)
    if general != first:
        decklist.note(entry.place, f"{general} is taken for the General, as no other card can be")


def _is_alphabetical(names: list[str]) -> bool:
    """By any of the ways in which programs sort."""
    keys = (str, name_key, lambda name: re.sub(r"\W", "", name_key(name)))
    return any(names == sorted(names, key=key) for key in keys)


def possible_generals(counts: Mapping[str, int]) -> list[str]:
    """The single legendary creatures whose costs have the colours of all these cards' symbols."""
    facts = {name: _legend_and_colours(name) for name in counts}
    symbols = 0
    for _, _, colours in facts.values():
        symbols |= colours
    return sorted(
        name
        for name, (is_legend, cost, _) in facts.items()
        if is_legend and counts[name] == 1 and not symbols & ~cost
    )


def general_hint(counts: Mapping[str, int]) -> str:
    """What a problem adds for a deck without a General: the cards that could be."""
    names = possible_generals(counts)
    more = f" or {len(names) - _MOST_NAMED} more" * (len(names) > _MOST_NAMED)
    return f": it could be {' or '.join(map(repr, names[:_MOST_NAMED]))}{more}" if names else ""


def _legend_and_colours(name: str) -> tuple[bool, int, int]:
    """Whether a card is a legendary creature, the colours of its cost, and those of its symbols."""
    known = lookup.look_up(name)
    if known and known.card:
        types, cost, symbols = known.card.types, known.card.cost.colours, mana_symbols(known.card)
    elif known and known.printed:
        printed = profile_of(known.printed)
        types, cost, symbols = printed.types, printed.colours, printed.symbols
    else:
        return False, 0, 0
    return types & _LEGENDARY_CREATURE == _LEGENDARY_CREATURE, cost, symbols


def mana_symbols(part: object) -> int:
    """The colours of all the mana symbols on a card. A basic land type has its symbol."""
    if isinstance(part, Mana):
        return int(part.colours)
    if isinstance(part, Yield):
        return int(kinds_held(part.mana) & terms.ALL_COLOURS)
    if isinstance(part, Ability) and len(part.yields) == len(terms.COLOUR_NAMES):
        return mana_symbols(part.cost)  # "one mana of any colour" is words
    if dataclasses.is_dataclass(part):
        part = tuple(getattr(part, field.name) for field in dataclasses.fields(part))
    colours = 0
    for each in part if isinstance(part, tuple) else ():
        colours |= mana_symbols(each)
    return colours
