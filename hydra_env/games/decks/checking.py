"""Checking a deck against a preset, with every problem listed."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from hydra_env.cards import store
from hydra_env.cards.decks import Deck
from hydra_env.cards.decks.deck import deck_of, problem_with, read_magic_decklist
from hydra_env.cards.decks.decklist import COLLECTION, MOST_CARDS, DeckEntry
from hydra_env.cards.decks.sources import is_squad_deck
from hydra_env.cards.decks.swaps import differences
from hydra_env.cards.lookup import is_known
from hydra_env.games.decks import challenge, legality, squad_decks
from hydra_env.games.decks.building import MOST_GUESSES
from hydra_env.games.decks.generals import find_general, with_general
from hydra_env.games.decks.named_substitutes import check_names, list_for
from hydra_env.games.options import (
    ChallengeOptions,
    EdhOptions,
    Options,
    SevenCardOptions,
    SquadOptions,
)
from hydra_env.games.preset_files import Preset, resolve_options
from hydra_env.variants.rainbow import recommendations


@dataclass(frozen=True)
class DeckReport:
    """What a list holds, and what is wrong with it. `dataclasses.asdict` makes it JSON data."""

    main: dict[str, int]
    sideboard: dict[str, int]
    generals: list[str]
    problems: list[str]
    """Each of these keeps it out of a game, or breaks the format's rules."""
    warnings: list[str]
    """These go against a recommendation, are about the sideboard, or say how a line was read."""


@store.kept_open()
def check_deck(
    deck: str | Path | Mapping[str, int], preset: Preset | None = None, **options: Any
) -> DeckReport:
    """Read a deck, and check it as a player's deck for a preset, or as its one shared deck.

    For a challenge preset, a list is checked as the challenge deck unless it has more lands than
    challenge cards. Against the Hydra it needs one, or a Head. Without a preset, only the cards are
    checked, and the list may be a collection. One that cannot be read raises `DeckError`.
    """
    rules = None if preset is None else resolve_options(preset, **options)
    if rules is None and is_squad_deck(deck):
        return _check_squads(deck, None)
    if isinstance(rules, SquadOptions):
        return _check_squads(deck, rules)
    unplayable: list[DeckEntry] = []
    decklist = list_for(deck, rules) if rules else read_magic_decklist(deck, COLLECTION)
    check_names(getattr(rules, "substitutes", {}), [decklist])
    if isinstance(rules, EdhOptions) and not rules.generals:
        find_general(decklist, commander=rules.commander)
    cards = deck_of(decklist, unplayable)
    if isinstance(rules, EdhOptions) and rules.generals:
        cards = with_general(cards, rules.generals[0])
    found, warnings = ([], []) if rules is None else _problems_for(cards, rules, unplayable)
    main, sideboard = Counter(cards.counts()), cards.sideboard_counts()
    for entry in unplayable:
        main[entry.name] += entry.copies
    if main.total() + sum(sideboard.values()) > MOST_CARDS:
        size = f"a game takes at most {MOST_CARDS:,} cards"
        warnings.append(f"{size}; `hydra-env deck build` makes a deck from a collection")
    generals = [card.name for card in cards.generals]
    generals += [entry.name for entry in unplayable if entry.is_general]
    aside = [replace(it, place=f"{it.place} (sideboard)") for it in cards.unplayable_sideboard]
    warnings = (
        decklist.notes
        + differences(decklist.name, decklist.swaps)
        + _card_problems(aside)
        + warnings
    )
    problems = _card_problems(unplayable) + found
    return DeckReport(dict(sorted(main.items())), sideboard, generals, problems, warnings)


def _card_problems(unplayable: list[DeckEntry]) -> list[str]:
    """One problem for each card, at its first line. Only the first unknown card gets advice."""
    firsts: dict[str, DeckEntry] = {}
    for entry in unplayable:
        firsts.setdefault(entry.name, entry)
    unknown = [name for name in firsts if not is_known(name)][:MOST_GUESSES]
    return [
        problem_with(entry, guess=name in unknown, advise=name in unknown[:1])
        for name, entry in firsts.items()
    ]


def _check_squads(deck: str | Path | Mapping[str, int], rules: SquadOptions | None) -> DeckReport:
    problems: list[str] = []
    notes: list[str] = []
    cards = squad_decks.load_squad_deck(deck, problems, notes)
    if rules is not None:
        problems += squad_decks.deck_problems(cards, rules, is_whole=not problems)
    return DeckReport(cards.counts(), {}, [], problems, notes)


def _problems_for(
    deck: Deck, rules: Options, unplayable: list[DeckEntry]
) -> tuple[list[str], list[str]]:
    if isinstance(rules, ChallengeOptions):
        cards = [challenge.in_challenge_deck(card, rules) for card in deck.cards]
        if challenge.is_challenge_deck(cards, rules):
            return challenge.problems(cards, rules), challenge.departures(cards, rules)
    played, warnings = legality.without_ante(deck, getattr(rules, "ante", False))
    if isinstance(rules, SevenCardOptions):
        unplayable = [*unplayable, *deck.unplayable_sideboard]
        advice = legality.commander_advice(deck, rules, unplayable)
        return legality.deck_problems(deck, rules, unplayable), advice + (
            [] if rules.deck_rules else warnings
        )
    found = legality.misplaced_challenge_cards(deck)
    return found, warnings + recommendations.departures(list(played.cards))
