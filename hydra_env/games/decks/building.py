"""A Rainbow Hydra deck from a cube or a collection, by the game's rules for building one."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import combinations
from random import Random
from typing import Final, SupportsIndex

from hydra_env.cards import store, terms
from hydra_env.cards.decks import Deck
from hydra_env.cards.decks.deck import read_magic_decklist, why_not_playable
from hydra_env.cards.decks.decklist import COLLECTION, DeckEntry
from hydra_env.cards.decks.sources import Source
from hydra_env.cards.decks.swaps import Swap
from hydra_env.cards.identity import mana_symbols
from hydra_env.cards.lookup import find, is_known, look_up
from hydra_env.cards.model import Card
from hydra_env.core.arguments import flag
from hydra_env.core.errors import DeckError
from hydra_env.core.rng import to_seed
from hydra_env.games.decks import drafting
from hydra_env.games.decks.named_substitutes import checked_substitutes, swap_named
from hydra_env.games.decks.substituting import swap_unplayable
from hydra_env.variants.rainbow.recommendations import answers_flyers, reveals_until
from hydra_env.variants.rainbow.shared_deck import PLAIN_SLEEVE, sleeve_of

# The rules' example, which a smaller deck follows in proportion.
_NONLANDS: Final = 35  # of each colour
_BASICS: Final = 20
_PLAIN_NONLANDS: Final = 12
_NONBASICS: Final = 8
_FEWEST_BASICS: Final = 10
_SMALL: Final = 60  # nonlands
MOST_GUESSES: Final = 200  # of what unknown names meant, since each search is slow
_SLEEVES: Final = range(1, PLAIN_SLEEVE)


@dataclass(frozen=True)
class LeftOut:
    """Copies of a card that the list has and the deck does not."""

    name: str
    count: int
    reason: str


@dataclass(frozen=True)
class BuiltDeck:
    """A deck made from a list. `deck.counts()` can be given as a game's `deck`."""

    deck: Deck
    swaps: list[Swap]
    left_out: list[LeftOut]
    notes: list[str]


def build_deck(
    cards: Source,
    *,
    seed: SupportsIndex = 0,
    substitute: bool = False,
    substitutes: Mapping[str, str] | None = None,
) -> BuiltDeck:
    """A Hydra deck from the playable cards of a list, its sideboard included, and basic lands.

    With `substitute`, each card that cannot be played is first swapped for the closest that can,
    and these substitutes are used where the list's own cards do not suffice. `substitutes`
    names some, as `{card: substitute}`, and these count as the list's own.
    """
    decklist = read_magic_decklist(cards, COLLECTION)
    swap_named(decklist, checked_substitutes(substitutes), needs_all=True)
    entries = decklist.entries
    swaps: list[Swap] = []
    if flag("substitute", substitute):
        entries, swaps = swap_unplayable(entries, refused=reveals_until)
    available, left_out = _available_cards(entries)
    colours, size, has_flyers = _deck_shape(available)
    if not size:
        raise DeckError(
            f"{decklist.source} has no playable nonland card of one colour{_advice(left_out)}"
        )

    reasons = {card: _why_unfit(card, colours, has_flyers) for card in available}
    fit = Counter({card: count for card, count in available.items() if not reasons[card]})
    chosen = _choose(fit, colours, size, {swap.substitute for swap in swaps}, Random(to_seed(seed)))
    for card, count in (available - chosen).items():
        left_out.append(LeftOut(card.name, count, reasons[card] or _why_not_chosen(card, chosen)))
    swaps = sorted([*decklist.swaps, *swaps], key=lambda swap: swap.name)
    counts = {card.name: count for card, count in chosen.items()}
    used = [
        replace(it, count=min(it.count, counts[it.substitute]))
        for it in swaps
        if it.substitute in counts
    ]
    deck = Deck(
        decklist.name,
        tuple(sorted(chosen.elements(), key=lambda card: card.name)),
        swaps=tuple(used),
    )
    left_out.sort(key=lambda each: each.name)
    return BuiltDeck(deck, swaps, left_out, decklist.notes + _notes(deck, left_out))


@store.kept_open()
def _available_cards(entries: list[DeckEntry]) -> tuple[Counter[Card], list[LeftOut]]:
    """The cards that a Hydra deck may have, and the others."""
    counts: Counter[str] = Counter()
    for entry in entries:
        counts[entry.name] += entry.copies
    available: Counter[Card] = Counter()
    left_out: list[LeftOut] = []
    guesses = MOST_GUESSES
    for name, count in sorted(counts.items()):
        known = look_up(name)
        if known is None or known.card is None:
            guesses -= known is None
            left_out.append(LeftOut(name, count, why_not_playable(name, guess=guesses >= 0)))
        elif reason := _why_not_allowed(known.card):
            left_out.append(LeftOut(name, count, reason))
        else:
            available[known.card] = count
    return available, left_out


def _why_not_allowed(card: Card) -> str:
    if card.is_challenge_card:
        return "it has no mana cost, so it is for challenge decks"
    if card.types & (terms.HERO | terms.VANGUARD):
        return "it is for another game"
    if card.needs_ante:
        return "it is for games with ante"
    return "it reveals until something shows, which the rules advise against" * reveals_until(card)


def _pile(card: Card) -> tuple[int, bool]:
    return int(sleeve_of(card, False)), bool(card.types & terms.LAND)


def _deck_shape(available: Counter[Card]) -> tuple[int, int, bool]:
    """The deck's colours, its nonlands of each, and whether it has flyers.

    The scarcest colour sets the size of all, so a very scarce one is left out. So is one with
    no answer to flyers, unless the flyers are the smaller loss.
    """
    best, shape = 0, (0, 0, True)
    for has_flyers in (True, False):
        cards = [card for card in available if has_flyers or not card.keywords & terms.FLYING]
        sizes: Counter[int] = Counter()
        for card in cards:
            sizes[_pile(card)[0]] += available[card] * (not card.types & terms.LAND)
        with_answers = {_pile(card)[0] for card in cards if answers_flyers(card)}
        usable = [sleeve for sleeve in _SLEEVES if sleeve in with_answers or not has_flyers]
        for number in range(1, len(usable) + 1):
            for sleeves in combinations(usable, number):
                size = min(_NONLANDS, *(sizes[sleeve] for sleeve in sleeves))
                if (score := size * number**2) > best:
                    best = score
                    shape = sum(1 << (sleeve - 1) for sleeve in sleeves), size, has_flyers
    return shape


def _why_unfit(card: Card, colours: int, has_flyers: bool) -> str:
    if card.keywords & terms.FLYING and not has_flyers:
        return "it flies, and some colour has no means against flyers"
    needs = card.colours or mana_symbols(card)
    is_stray = not needs & colours if card.types & terms.LAND else card.colours & ~colours
    if needs and is_stray:
        names = " or ".join(terms.names(needs & ~colours, terms.COLOUR_NAMES))
        return f"the deck has no {names}, as the list has too little of it to match the others"
    return ""


def _choose(
    fit: Counter[Card], colours: int, size: int, substitutes: set[str], rng: Random
) -> Counter[Card]:
    basics = max(_FEWEST_BASICS, round(size * _BASICS / _NONLANDS))
    wanted = {
        (PLAIN_SLEEVE, False): size * _PLAIN_NONLANDS // _NONLANDS,
        (PLAIN_SLEEVE, True): basics * _NONBASICS // _BASICS,
    }
    chosen: Counter[Card] = Counter()
    for sleeve in _SLEEVES:
        if colours >> (sleeve - 1) & 1:
            wanted[sleeve, False] = size
            chosen[find(terms.BASIC_LAND_TYPES[sleeve - 1])] = basics
    for pile, number in wanted.items():
        cards = Counter({card: count for card, count in fit.items() if _pile(card) == pile})
        chosen += drafting.pick(cards, number, substitutes, rng)
    return chosen


def _why_not_chosen(card: Card, chosen: Counter[Card]) -> str:
    sleeve, is_land = pile = _pile(card)
    held = sum(count for each, count in chosen.items() if _pile(each) == pile)
    if sleeve == PLAIN_SLEEVE:
        kind = "nonbasic lands" if is_land else "colourless and multicoloured nonlands"
    else:
        kind = f"{terms.COLOUR_NAMES[sleeve - 1]} {'basic lands' if is_land else 'nonlands'}"
    return f"the deck has room for {held} {kind}"


def _advice(left_out: list[LeftOut]) -> str:
    if any(not is_known(each.name) for each in left_out):
        return "; `hydra-env cards import FILE` makes more cards known"
    is_short = any((known := look_up(each.name)) and not known.card for each in left_out)
    return "; --substitute swaps unplayable cards for playable ones" if is_short else ""


def _notes(deck: Deck, left_out: list[LeftOut]) -> list[str]:
    nonlands = sum(not card.types & terms.LAND for card in deck.cards)
    if nonlands >= _SMALL:
        return []
    return [f"with {nonlands} nonlands the deck is small, and may run out{_advice(left_out)}"]
