"""Which cards may lead a deck, and the General of a list that names none."""

import dataclasses
import re
from collections import Counter
from collections.abc import Mapping

from hydra_env.cards import lookup, terms
from hydra_env.cards.decks import Deck
from hydra_env.cards.decks.decklist import COMMANDER_DECK, Decklist
from hydra_env.cards.identity import colour_identity, mana_symbols
from hydra_env.cards.model import Card
from hydra_env.cards.similarity import profile_of
from hydra_env.core.names import name_key

_LEGENDARY_CREATURE = terms.LEGENDARY | terms.CREATURE
_MOST_NAMED = 12
BESIDE = " + "  # between the names of two commanders


def with_general(deck: Deck, names: str) -> Deck:
    """The deck with this General, or these two as "A + B", added to it if they are not there."""
    generals = tuple(map(lookup.find, general_names(names)))
    cards = (*deck.cards, *(each for each in generals if each not in deck.cards))
    return dataclasses.replace(deck, cards=cards, generals=generals)


def general_names(names: str) -> list[str]:
    """The one or two names in an item of the option `generals`."""
    return [names] if lookup.is_known(names) else names.split(BESIDE)


def can_command(card: Card) -> bool:
    """Whether a card can be a commander on its own (903.3)."""
    has_body = card.types & terms.CREATURE or "Vehicle" in card.subtypes
    has_body = has_body or ("Spacecraft" in card.subtypes and _has_printed_power(card))
    is_legend = card.types & terms.LEGENDARY and has_body
    return bool(is_legend) or "can be your commander" in card.deck_rules


def _has_printed_power(card: Card) -> bool:
    return any(face.power is not None for face in lookup.printed_faces(card.name))


def are_partners(first: Card, second: Card) -> bool:
    """Whether two cards can be commanders together (702.124)."""
    are_legends = first.types & second.types & terms.LEGENDARY and first.name != second.name
    return bool(are_legends) and (_takes(first, second) or _takes(second, first))


def _takes(card: Card, other: Card) -> bool:
    own, theirs = ({name_key(rule) for rule in each.deck_rules} for each in (card, other))
    if not can_command(card):
        return False
    if "choose a background" in own and "Background" in other.subtypes:
        return True
    if name_key("doctor's companion") in own and " ".join(other.subtypes) == "Time Lord Doctor":
        return True
    if (
        name_key(f"partner with {other.name}") in own
        and name_key(f"partner with {card.name}") in theirs
    ):
        return True
    is_shared = any(rule == "partner" or rule.startswith("partner:") for rule in own & theirs)
    return is_shared and can_command(other)


def find_general(decklist: Decklist, only_if_first: bool = False, commander: bool = False) -> None:
    """Mark the General of 100 cards that name none, unless it is in doubt.

    Moxfield lists it first. In a list that shows no such order, it is the one card that can lead.
    With `commander`, that is judged by today's rules.
    """
    main = [entry for entry in decklist.entries if not entry.in_sideboard]
    counts: Counter[str] = Counter()
    for entry in main:
        counts[entry.name] += entry.copies
    if counts.total() != COMMANDER_DECK or any(entry.is_general for entry in main):
        return
    candidates, first = possible_generals(counts, commander), main[0].name
    is_ordered = decklist.is_ordered and not _is_alphabetical(list(counts))
    if is_ordered and first in candidates:
        general = first
    elif len(candidates) != 1 or (only_if_first and first not in candidates):
        return
    elif is_ordered and _legend_and_colours(first, commander)[0]:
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


def possible_generals(counts: Mapping[str, int], commander: bool = False) -> list[str]:
    """The single cards that can lead a deck, and that allow the colours of all these cards."""
    facts = {name: _legend_and_colours(name, commander) for name in counts}
    symbols = 0
    for _, _, colours in facts.values():
        symbols |= colours
    return sorted(
        name
        for name, (is_legend, cost, _) in facts.items()
        if is_legend and counts[name] == 1 and not symbols & ~cost
    )


def general_hint(counts: Mapping[str, int], commander: bool = False) -> str:
    """What a problem adds for a deck without a General: the cards that could be."""
    names = possible_generals(counts, commander)
    more = f" or {len(names) - _MOST_NAMED} more" * (len(names) > _MOST_NAMED)
    return f": it could be {' or '.join(map(repr, names[:_MOST_NAMED]))}{more}" if names else ""


def _legend_and_colours(name: str, commander: bool) -> tuple[bool, int, int]:
    """Whether a card can lead a deck, the colours that it then allows, and those that it needs."""
    known = lookup.look_up(name)
    if known and known.card and commander:
        return can_command(known.card), colour_identity(known.card), colour_identity(known.card)
    if known and known.card:
        types, cost, symbols = known.card.types, known.card.cost.colours, mana_symbols(known.card)
    elif known and known.printed:
        printed = profile_of(known.printed)
        types, cost, symbols = printed.types, printed.colours, printed.symbols
    else:
        return False, 0, 0
    return (
        types & _LEGENDARY_CREATURE == _LEGENDARY_CREATURE,
        symbols if commander else cost,
        symbols,
    )
