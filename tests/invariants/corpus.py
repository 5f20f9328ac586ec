"""Random games on real decks: `python -m tests.invariants.corpus GAMES [--first SEED]`.

Import the real cards first. The games take turns: duels, `edh` under both sets of rules, Hydra
decks made of several lists, the table variants, and the challenge decks with real cards mixed in.
A deck's unplayable cards become basic lands. It prints each different failure once, with its seeds.
"""

import argparse
import gzip
import json
import random
import sys
import traceback
import warnings
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import hydra_env
from hydra_env.cards import terms
from hydra_env.cards.decks import load_deck
from hydra_env.cards.lookup import look_up
from hydra_env.games import resolve_options
from tests.invariants import checks
from tests.paths import SHARED
from tests.presets import CHALLENGE_PRESETS

CORPUS = SHARED / "decks" / "corpus.jsonl.gz"
GAMES_A_MATCH = 20  # making a rule set takes longer than playing it
KINDS = ("duel", "edh", "hydra", "duel", "commander", "hydra", "table", "challenge")
_TABLES = [
    ("jyhad", {"players": 4}),
    ("partnership", {"players": 4}),
    ("tug-of-war", {}),
    ("duel", {"players": 3, "ask": "always", "manual_mana": True, "max_turns": 40}),
]
_FOLDER = TemporaryDirectory()


@cache
def corpus():
    with gzip.open(CORPUS, "rt") as file:
        return [json.loads(line) for line in file]


def _card(name):
    known = look_up(name)
    return known and known.card


def _playable(deck):
    """A deck's cards, with a basic land of one of its colours for each that is unplayable."""
    cards = Counter({name: count for name, count in deck["cards"].items() if _card(name)})
    colours = [
        each for name in cards for each in terms.names(_card(name).colours, terms.BASIC_LAND_TYPES)
    ]
    basic = max(set(colours), key=lambda each: (colours.count(each), each), default="Forest")
    cards[basic] += sum(deck["cards"].values()) - cards.total()
    return {name: count for name, count in cards.items() if count and not _card(name).needs_ante}


@cache
def _led_decks():
    """The files of the lists whose Generals are playable."""
    paths = []
    for number, deck in enumerate(corpus()):
        generals = deck.get("generals") or []
        if len(generals) == 1 and _card(generals[0]):
            cards = Counter(_playable(deck)) - Counter(generals)
            lines = [
                "Commander",
                f"1 {generals[0]}",
                "",
                "Deck",
                *(f"{n} {name}" for name, n in cards.items()),
            ]
            paths.append(Path(_FOLDER.name, f"{number}.txt"))
            paths[-1].write_text("\n".join(lines), encoding="utf-8")
    return paths


@cache
def _match(number):
    """The preset and the options of some games."""
    rng, kind = random.Random(number), KINDS[number % len(KINDS)]
    decks = [_playable(each) for each in rng.sample(corpus(), 6)]
    if kind == "hydra":
        basics = dict.fromkeys(terms.BASIC_LAND_TYPES, 20)
        deck = {name: 1 for each in decks for name in each} | basics
        return rng.choice(["hydra", "hydra", "weary"]), {
            "deck": deck,
            "players": rng.choice([2, 2, 3]),
        }
    if kind == "challenge":
        return _challenge(rng, decks)
    if kind in ("edh", "commander"):
        players = rng.choice([2, 2, 4])
        led = [str(each) for each in rng.sample(_led_decks(), players)]
        return kind, {
            "decks": led,
            "players": players,
            "deck_rules": "",
            "max_turns": 40 * players,
        }
    preset, options = rng.choice(_TABLES) if kind == "table" else ("duel", {})
    return preset, options | {"decks": decks[: options.get("players", 2)]}


def _challenge(rng, decks):
    """Heroes with life enough to last, against a printed deck and the last list's nonlands."""
    preset, players = rng.choice(CHALLENGE_PRESETS), rng.randint(1, 4)
    printed = load_deck(resolve_options(preset).deck)
    spells = {name: 1 for name in decks[-1] if not _card(name).types & terms.LAND}
    options = {name: rng.random() < 0.3 for name in ("draw_casts", "mana_die", "recycle")}
    deck = spells | Counter(card.name for card in printed.cards)
    return preset, options | {
        "decks": decks[:players],
        "players": players,
        "deck": deck,
        "life": 300,
    }


def deal(seed):
    """The game that a seed stands for."""
    preset, options = _match(seed // GAMES_A_MATCH)
    return hydra_env.new_game(preset, seed=seed, **options)


def soak(games, first=0, thorough=0.05):
    """How many games of each kind were played, and the seeds of each different failure."""
    played, failures = Counter(), defaultdict(list)
    for seed in range(first, first + games):
        try:
            checks.check_game(
                deal(seed), seed, moments=int(random.Random(seed).random() < thorough)
            )
        except Exception as error:  # noqa: BLE001 (it is reported)
            places = traceback.extract_tb(error.__traceback__)[-3:]
            where = " < ".join(f"{Path(each.filename).name}:{each.lineno}" for each in places[::-1])
            failures[f"{where} {type(error).__name__} {str(error)[:80]}"].append(seed)
        played[KINDS[seed // GAMES_A_MATCH % len(KINDS)]] += 1
    return played, failures


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument(
        "--thorough", type=float, default=0.05, help="the share that gets every check"
    )
    given = parser.parse_args()
    warnings.simplefilter("ignore", hydra_env.DeckWarning)
    played, failures = soak(given.games, given.first, given.thorough)
    for failure, seeds in failures.items():
        print(len(seeds), seeds[:3], failure)
    print(dict(played), "failed:", sum(map(len, failures.values())))
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
