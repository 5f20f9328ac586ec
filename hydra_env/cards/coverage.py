"""How many cards and decks can be played, and which phrases keep the most from it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Final

from hydra_env.cards import lookup, store
from hydra_env.cards.decks.deck import deck_of, read_magic_decklist
from hydra_env.cards.decks.decklist import DeckEntry
from hydra_env.cards.terms import RARITY_NAMES
from hydra_env.core.errors import DeckError

MOST_FILES: Final = 20_000
ALL: Final = "all"

_PHRASE_WORDS: Final = 3
_EXAMPLES: Final = 3
_UNREAD: Final = re.compile(r'cannot read "(.*?)"(?: in ".*")?', re.DOTALL)
_UNPLAYED: Final = re.compile(r'cannot play ".*": (.*)', re.DOTALL)
_LINE: Final = re.compile(r'".*" (can be read in two ways|is not a whole ability)', re.DOTALL)
_DETAILS: Final = {r"(?:\{[^{}]*\})+": "{…}", r"\d+": "N", r"[.,;:]$": ""}


@dataclass(frozen=True)
class Share:
    """How many of some cards or decks can be played."""

    name: str  # a rarity, a folder or "all"
    playable: int
    total: int
    median_lacking: float | None = None  # the different cards that a deck lacks


@dataclass(frozen=True)
class Blocker:
    """A phrase or a card that cannot be played, with the cards or decks that have it."""

    name: str
    count: int
    examples: list[str]


@dataclass(frozen=True)
class Coverage:
    """The shares, and the blockers from the most common down. Only decks have `cards`."""

    shares: list[Share]
    phrases: list[Blocker]
    cards: list[Blocker]
    unreadable: list[str]  # what is wrong with each file that is no decklist


def phrase_of(reason: str) -> str:
    """What a reason for refusing a card has in common with those of similar cards."""
    if unread := _UNREAD.fullmatch(reason):
        phrase = " ".join(unread[1].lstrip(".,;: ").lower().split()[:_PHRASE_WORDS])
        for detail, general in _DETAILS.items():
            phrase = re.sub(detail, general, phrase)
        return f'cannot read "{phrase}"' if phrase else "a sentence ends too soon"
    if found := _UNPLAYED.fullmatch(reason):
        return found[1]
    if found := _LINE.fullmatch(reason):
        return f"a line {found[1]}"
    return re.sub(r'"[^"]*"$', '"…"', reason) if "the cost" in reason else reason


def store_coverage() -> Coverage:
    """That of the imported cards and the user's own, by rarity."""
    verdicts = lookup.stored_verdicts()
    if not verdicts:
        raise DeckError("no cards have been imported: run `hydra-env cards import FILE` first")
    groups = {ALL: verdicts} | {
        rarity: [each for each in verdicts if each[0].rarity == rarity] for rarity in RARITY_NAMES
    }
    shares = [
        Share(name, sum(not reason for _, reason in cards), len(cards))
        for name, cards in groups.items()
        if cards
    ]
    refused = [(phrase_of(reason), printed.name) for printed, reason in verdicts if reason]
    return Coverage(shares, _blockers(refused), [], [])


@store.kept_open()
def deck_coverage(folder: Path) -> Coverage:
    """That of the decklists in a folder, by the folder within it. Sideboards do not count."""
    lacking: dict[Path, list[str]] = {}
    unreadable = []
    for path in _files_in(folder):
        entries: list[DeckEntry] = []
        try:
            deck_of(read_magic_decklist(path), entries)
        except DeckError as problem:
            unreadable.append(str(problem))
        else:
            lacking[path.relative_to(folder)] = sorted({entry.name for entry in entries})
    if not lacking:
        raise DeckError(f"{folder} has no decklist" + "".join(f": {it}" for it in unreadable[:1]))

    groups: dict[str, list[int]] = defaultdict(list)
    for path, names in lacking.items():
        if len(path.parts) > 1:
            groups[f"{path.parts[0]}/"].append(len(names))
    every = {ALL: [len(names) for names in lacking.values()]} | groups
    shares = [Share(name, each.count(0), len(each), median(each)) for name, each in every.items()]

    cards = _blockers((name, str(path)) for path, names in lacking.items() for name in names)
    phrases = {card.name: _phrase_for(card.name) for card in cards}
    decks = Counter(each for names in lacking.values() for each in {phrases[it] for it in names})
    by_cards = {it.name: it for it in _blockers((phrases[it.name], it.name) for it in cards)}
    ranked = [Blocker(name, decks[name], by_cards[name].examples) for name in sorted(decks)]
    return Coverage(shares, sorted(ranked, key=lambda it: -it.count), cards, unreadable)


def _files_in(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise DeckError(f"{folder} is not a folder; `hydra-env deck check` takes a single list")
    files = []
    for path in folder.rglob("*"):
        if path.is_file() and not any(it.startswith(".") for it in path.relative_to(folder).parts):
            files.append(path)
            if len(files) > MOST_FILES:
                raise DeckError(f"{folder} has more than the limit of {MOST_FILES:,} files")
    return sorted(files)


def _phrase_for(name: str) -> str:
    known = lookup.look_up(name)
    if known is None:
        return "unknown card"
    return phrase_of(known.reason) or "it is not for a deck"


def _blockers(uses: Iterable[tuple[str, str]]) -> list[Blocker]:
    """From pairs of a blocker and something that has it."""
    having: dict[str, list[str]] = defaultdict(list)
    for blocker, holder in uses:
        having[blocker].append(holder)
    ranked = sorted(having, key=lambda name: (-len(having[name]), name))
    return [Blocker(name, len(having[name]), having[name][:_EXAMPLES]) for name in ranked]
