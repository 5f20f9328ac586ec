"""From options to a rule set, and from a rule set to a game."""

import marshal
import os
from collections.abc import Iterable, Sequence
from typing import Any, SupportsIndex

from hydra_env.cards.decks import bundled_decks, load_deck
from hydra_env.cards.model import Card
from hydra_env.cards.pool import POOL
from hydra_env.core.errors import ConfigError, DeckError
from hydra_env.core.game import Game
from hydra_env.core.rng import fold_seed
from hydra_env.engine.game import start
from hydra_env.engine.roles import AddOn, Deck, Opening, Table
from hydra_env.engine.rules import Rules
from hydra_env.games.catalogue import Preset, preset_file, presets, resolve_options
from hydra_env.games.options import DuelOptions, HydraOptions, Options
from hydra_env.variants.house import HouseRule
from hydra_env.variants.house_add_on import add_ons_for
from hydra_env.variants.own_decks import HAND_SIZE, OwnDecks, SevenCards
from hydra_env.variants.rainbow.libraries import SharedDeck
from hydra_env.variants.rainbow.stalemate import Stalemate
from hydra_env.variants.rainbow.starts import Distribution

_CACHE_SIZE = 64
_Stamps = list[tuple[str, tuple[int, ...]]]
_cache: dict[bytes, tuple[Rules, _Stamps]] = {}


def new_game(
    preset: Preset = "hydra",
    seed: SupportsIndex | None = None,
    house_rules: Iterable[HouseRule] = (),
    **options: Any,
) -> Game:
    """A new game of a preset, which is a bundled name or the path of a file. Seat 0 starts."""
    return start(rules_for(preset, options, house_rules), fold_seed(seed))


def rules_for(
    preset: Preset,
    options: dict[str, Any],
    house_rules: Iterable[HouseRule] = (),
    whole_pool: bool = False,
    own_cards: Sequence[Card] = (),
) -> Rules:
    """The rule set. Making one costs many games' time, so it is kept until its files change.

    Beyond the decks' cards, its table may number the whole pool and cards from outside it.
    """
    extra_cards = [*POOL.values(), *own_cards] if whole_pool else own_cards
    if house_rules or own_cards:
        return assemble(resolve_options(preset, **options), _checked(house_rules), extra_cards)
    try:
        key = marshal.dumps((os.fspath(preset), options, whole_pool), 2)
    except (TypeError, ValueError):  # not plain data
        return assemble(resolve_options(preset, **options), [], extra_cards)
    rules, stamps = _cache.get(key, (None, []))
    if rules is None or any(_stamp(path) != stamp for path, stamp in stamps):
        resolved = resolve_options(preset, **options)
        stamps = [(path, _stamp(path)) for path in _users_files(preset, resolved)]
        rules = assemble(resolved, [], extra_cards)
        if len(_cache) >= _CACHE_SIZE:
            _cache.clear()
        _cache[key] = rules, stamps
    return rules


def _checked(house_rules: Iterable[HouseRule]) -> list[HouseRule]:
    rules = list(house_rules) if isinstance(house_rules, Iterable) else [None]
    if not all(isinstance(rule, HouseRule) for rule in rules):
        raise ConfigError(f"house_rules must be a list of HouseRule instances, not {house_rules!r}")
    return rules


def _users_files(preset: Preset, options: Options) -> list[str]:
    decks = options.decks if isinstance(options, DuelOptions) else (getattr(options, "deck", ""),)
    files = [deck for deck in decks if isinstance(deck, str) and deck not in bundled_decks()]
    return files if preset in presets() else [*files, str(preset_file(preset))]


def _stamp(path: str) -> tuple[int, ...]:
    try:
        facts = os.stat(os.path.expanduser(path))  # noqa: PTH111, PTH116 (for speed)
    except (OSError, ValueError):
        return ()
    return facts.st_ino, facts.st_mtime_ns, facts.st_size


def assemble(
    options: Options, house_rules: list[HouseRule], extra_cards: Sequence[Card] = ()
) -> Rules:
    """Put the variants together."""
    settings = {
        name: int(value) for name, value in vars(options).items() if isinstance(value, int)
    } | {"ask_always": int(options.ask == "always"), "house_rules": len(house_rules)}
    add_ons: list[AddOn] = []
    deck: Deck
    opening: Opening
    if isinstance(options, HydraOptions):
        deck, opening = _hydra(options)
        add_ons.append(Stalemate())
    else:
        assert isinstance(options, DuelOptions)
        deck, opening = _own_decks(options), SevenCards(options.mulligans)
        settings.setdefault("first_player_draws", int(options.players > 2))
    settings["shared_deck"] = int(deck.shared)
    add_ons.extend(add_ons_for(house_rules))
    table = Table(list(range(options.players)))
    return Rules(opening, deck, table, add_ons, settings, options.turn_limit, list(extra_cards))


def _own_decks(options: DuelOptions) -> OwnDecks:
    decks = [load_deck(source) for source in options.deck_of_each_seat]
    for deck in decks:
        if len(deck.cards) < HAND_SIZE:
            size = len(deck.cards)
            raise DeckError(f"deck {deck.name!r} has {size} cards, too few for a starting hand")
    return OwnDecks([list(deck.cards) for deck in decks])


def _hydra(options: HydraOptions) -> tuple[SharedDeck, Distribution]:
    cards = list(load_deck(options.deck).cards)
    deck = SharedDeck(cards, options.main_share, options.gold_sleeves)
    lands, nonlands = map(int, options.start.split("/"))
    for kind, each, held in zip(
        ("land", "nonland"), (lands, nonlands), deck.main_sizes(), strict=True
    ):
        if each * options.players > held:
            raise ConfigError(
                f"start {options.start!r} deals {each * options.players} {kind}s to"
                f" {options.players} players, and the main {kind} library has {held}"
            )
    return deck, Distribution(lands, nonlands)
