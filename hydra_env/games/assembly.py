"""From options to a rule set, and from a rule set to a game."""

import marshal
import os
import warnings
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, SupportsIndex

from hydra_env.cards import store
from hydra_env.cards.decks.sources import is_bundled
from hydra_env.cards.lookup import is_store_in_use
from hydra_env.cards.model import Card
from hydra_env.cards.pool import EVERY_CARD
from hydra_env.core.arguments import as_list
from hydra_env.core.errors import ConfigError, DeckWarning
from hydra_env.core.game import Game
from hydra_env.core.rng import to_seed
from hydra_env.engine.game import start
from hydra_env.engine.roles import Table
from hydra_env.engine.rules import Rules
from hydra_env.games.decks.deck_rules import bundled_rules
from hydra_env.games.families.challenge import challenge_components
from hydra_env.games.families.duel import duel_components, mental_components
from hydra_env.games.families.rainbow_hydra import hydra_components
from hydra_env.games.families.squads import squad_rules
from hydra_env.games.families.table_variants import add_table_variants
from hydra_env.games.options import (
    ChallengeOptions,
    DuelOptions,
    HydraOptions,
    MentalOptions,
    Options,
    SquadOptions,
    TableOptions,
)
from hydra_env.games.preset_files import Preset, preset_file, presets, resolve_options
from hydra_env.squads.game import start as start_squads
from hydra_env.squads.rules import SquadRules
from hydra_env.variants.house import HouseRule
from hydra_env.variants.house_add_on import add_ons_for


class _CacheEntry(NamedTuple):
    rules: Rules | SquadRules
    warnings: list[str]
    stamps: list[tuple[str, tuple[int, ...]]]  # of the user's files that it was made from
    imports: tuple[object, ...] | None = None  # the store's stamp, if it may have cards from there

    def is_stale(self) -> bool:
        if self.imports is not None and self.imports != store.stamp():
            return True
        return any(_file_stamp(path) != stamp for path, stamp in self.stamps)


_CACHE_SIZE = 64
_cache: dict[bytes, _CacheEntry] = {}


def new_game(
    preset: Preset = "hydra",
    seed: SupportsIndex | None = None,
    house_rules: Iterable[HouseRule] = (),
    **options: Any,
) -> Game:
    """A new game of a preset, which is a bundled name or the path of a file. Seat 0 starts."""
    rules = rules_for(preset, options, house_rules)
    if isinstance(rules, SquadRules):
        return start_squads(rules, to_seed(seed))
    return start(rules, to_seed(seed))


def rules_for(
    preset: Preset,
    options: dict[str, Any],
    house_rules: Iterable[HouseRule] = (),
    whole_pool: bool = False,
    own_cards: Sequence[Card] = (),
) -> Rules | SquadRules:
    """The rule set. Making one takes as long as many games, so it is cached until its files change.

    Beyond the decks' cards, it may give card numbers to the whole pool and to `own_cards`.
    """
    extra_cards = [*EVERY_CARD.values(), *own_cards] if whole_pool else own_cards
    is_default = type(house_rules) is tuple and not house_rules  # checking would slow short games
    house_rules = [] if is_default else checked_house_rules(house_rules)
    key = None if house_rules or own_cards else _cache_key(preset, options, whole_pool)
    entry = None if key is None else _cache.get(key)
    if entry is None or entry.is_stale():
        resolved = resolve_options(preset, **options)
        stamps = [(path, _file_stamp(path)) for path in _users_files(preset, resolved)]
        if isinstance(resolved, SquadOptions):
            refuse_house_rules(house_rules)
            entry = _CacheEntry(squad_rules(resolved), [], stamps)
        else:
            entry = _CacheEntry(*assemble(resolved, house_rules, extra_cards), stamps)
            if (options or stamps) and is_store_in_use():
                entry = entry._replace(imports=store.stamp())
        if key is not None:
            if len(_cache) >= _CACHE_SIZE:
                _cache.clear()
            _cache[key] = entry
    for warning in entry.warnings:
        warnings.warn(warning, DeckWarning, stacklevel=3)
    return entry.rules


def _cache_key(preset: Preset, options: dict[str, Any], whole_pool: bool) -> bytes | None:
    try:
        return marshal.dumps((os.fspath(preset), options, whole_pool), 2)
    except (TypeError, ValueError):  # not plain data
        return None


def checked_house_rules(house_rules: Iterable[HouseRule]) -> list[HouseRule]:
    """The house rules as a list, which unlike a generator can serve many games."""
    rules = as_list(house_rules)
    if isinstance(house_rules, HouseRule) or not all(isinstance(rule, HouseRule) for rule in rules):
        raise ConfigError(f"house_rules must be a list of HouseRule instances, not {house_rules!r}")
    return rules


def refuse_house_rules(house_rules: Iterable[HouseRule]) -> None:
    """Raise if there are any, since the squad game has none."""
    if checked_house_rules(house_rules):
        raise ConfigError("house rules are for games of Magic, and not for the squad game")


def _users_files(preset: Preset, options: Options) -> list[str]:
    decks = (*getattr(options, "deck_of_each_seat", ()), getattr(options, "deck", None))
    files = [deck for deck in decks if isinstance(deck, str) and not is_bundled(deck)]
    if (rules := getattr(options, "deck_rules", "")) and rules not in bundled_rules():
        files.append(rules)
    return files if preset in presets() else [*files, str(preset_file(preset))]


def _file_stamp(path: str) -> tuple[int, ...]:
    try:
        facts = os.stat(os.path.expanduser(path))  # noqa: PTH111, PTH116 (for speed)
    except (OSError, ValueError):
        return ()
    return facts.st_ino, facts.st_mtime_ns, facts.st_size


def assemble(
    options: Options, house_rules: list[HouseRule], extra_cards: Sequence[Card] = ()
) -> tuple[Rules, list[str]]:
    """The rule set that these options give, and the warnings about its decks."""
    if isinstance(options, HydraOptions):
        components = hydra_components(options)
    elif isinstance(options, ChallengeOptions):
        components = challenge_components(options)
    elif isinstance(options, MentalOptions):
        components = mental_components(options)
    else:
        assert isinstance(options, DuelOptions)
        components = duel_components(options)
    if isinstance(options, TableOptions):
        add_table_variants(components, options)
    settings = options.as_settings() | components.settings
    settings["house_rules"] = len(house_rules)
    settings["shared_deck"] = int(components.deck.shared)
    rules = Rules(
        components.opening,
        components.deck,
        components.table or Table(list(range(options.players))),
        [*components.add_ons, *add_ons_for(house_rules)],
        settings,
        options.turn_limit,
        [*components.extra_cards, *extra_cards],
        components.extra_rows,
        components.automaton,
    )
    return rules, components.warnings
