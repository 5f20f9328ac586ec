"""Checking a deck against a preset, with every problem listed."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hydra_env.cards import terms
from hydra_env.cards.decks import Deck, Entry, is_squad_deck, load_deck
from hydra_env.cards.pool import EVERY_CARD
from hydra_env.core.errors import unknown
from hydra_env.games import challenge, duel, squad_decks
from hydra_env.games.catalogue import Preset, resolve_options
from hydra_env.games.options import (
    ChallengeOptions,
    EdhOptions,
    Options,
    SevenCardOptions,
    SquadOptions,
)
from hydra_env.variants.challenge import creature_heads
from hydra_env.variants.rainbow import recommendations

_MOST_GUESSES = 200  # finding the nearest name is slow


@dataclass(frozen=True)
class DeckReport:
    """What a list holds, and what is wrong with it. `dataclasses.asdict` makes it JSON data."""

    main: dict[str, int]
    sideboard: dict[str, int]
    generals: list[str]
    problems: list[str]
    """Each of these keeps it out of a game."""
    warnings: list[str]
    """These go against a recommendation."""


def check_deck(
    deck: str | Path | Mapping[str, int], preset: Preset | None = None, **options: Any
) -> DeckReport:
    """Read a deck, and check it as a player's deck for a preset, or as its one shared deck.

    For a challenge preset, a list with a Head is checked as the challenge deck. Without a preset,
    only the names are checked. A list that cannot be read raises `DeckError`.
    """
    rules = None if preset is None else resolve_options(preset, **options)
    if rules is None and is_squad_deck(deck):
        return _check_squads(deck, None)
    if isinstance(rules, SquadOptions):
        return _check_squads(deck, rules)
    strangers: list[Entry] = []
    cards = load_deck(deck, strangers)
    if isinstance(rules, EdhOptions) and rules.generals:
        cards = duel.with_general(cards, rules.generals[0])
    problems = [
        f"{entry.place}: {unknown('card', entry.name, EVERY_CARD if at < _MOST_GUESSES else ())}"
        for at, entry in enumerate(strangers)
    ]
    found, warnings = ([], []) if rules is None else _against(cards, rules, strangers)
    zones = {
        side: Counter(card.name for card in zone)
        for side, zone in ((False, cards.cards), (True, cards.sideboard))
    }
    for entry in strangers:
        zones[entry.in_sideboard][entry.name] += entry.copies
    generals = [card.name for card in cards.generals]
    return DeckReport(dict(zones[False]), dict(zones[True]), generals, problems + found, warnings)


def _check_squads(deck: str | Path | Mapping[str, int], rules: SquadOptions | None) -> DeckReport:
    problems: list[str] = []
    cards = squad_decks.load_squad_deck(deck, problems)
    if rules is not None:
        problems += squad_decks.deck_problems(cards, rules, is_whole=not problems)
    return DeckReport(cards.counts(), {}, [], problems, [])


def _against(deck: Deck, rules: Options, strangers: list[Entry]) -> tuple[list[str], list[str]]:
    if isinstance(rules, ChallengeOptions):
        cards = [challenge.in_challenge_deck(card, rules) for card in deck.cards]
        if any(terms.HEAD in card.subtypes for card in cards):
            return challenge.deck_problems(cards, rules), creature_heads.departures(cards)
    played, warnings = duel.without_ante(deck, getattr(rules, "ante", False))
    if isinstance(rules, SevenCardOptions):
        return duel.deck_problems(deck, rules, strangers), [] if rules.deck_rules else warnings
    found = [f"{name} is for challenge decks" for name in deck.challenge_cards()]
    return found, warnings + recommendations.departures(list(played.cards))
