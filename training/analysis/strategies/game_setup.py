"""The rules that are analysed, and the game that results when each side brings a loadout."""

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Final

from hydra_env.cards.decks.deck import deck_of
from hydra_env.cards.decks.sources import is_bundled
from hydra_env.core.arguments import expanded_path
from hydra_env.core.configs import CONFIGS
from hydra_env.core.errors import ConfigError, DeckError, DeckWarning
from hydra_env.core.game import Game
from hydra_env.games import new_game, resolve_options
from hydra_env.games.decks.generals import BESIDE, find_general
from hydra_env.games.decks.named_substitutes import list_for
from hydra_env.games.families.squads import seats_decks
from hydra_env.games.options import ChallengeOptions, EdhOptions, OwnDeckOptions, SquadOptions
from hydra_env.games.sides import sides_of
from hydra_env.variants.house import HouseRule
from training.analysis.strategies.contenders import Loadout
from training.analysis.strategies.definitions import DeckSource

_SQUAD_DECKS: Final = {"first": "squads-*", "side-up": "side-up-*", "towns": "towns-*"}


class GameSetup:
    """A preset with its options and house rules. A side is a team, or a seat on its own."""

    def __init__(
        self, preset: str, options: Mapping[str, Any], house_rules: Sequence[HouseRule]
    ) -> None:
        self.preset, self.overrides = preset, dict(options)
        self.options = resolve_options(preset, **options)
        self.rules = new_game(preset, 0, house_rules, **options)
        self.house_rules = list(house_rules)
        self.seat_sides = sides_of(self.rules)
        self.sides = max(self.seat_sides) + 1
        self.has_decks = isinstance(self.options, OwnDeckOptions | SquadOptions)
        self._deck_names: dict[str, object] = {}
        self.loadouts = self._listed_loadouts()

    def game_for(self, loadouts: Sequence[Loadout]) -> Game:
        """A game in which each side has its loadout. One that the rules refuse raises an error."""
        if not any(loadout.name for loadout in loadouts):
            return self.rules
        seated = [loadouts[side] for side in self.seat_sides]
        changes: dict[str, Any] = {"players": len(seated)}
        if self.has_decks:
            changes["decks"] = [loadout.deck for loadout in seated]
        if isinstance(self.options, EdhOptions):
            changes["generals"] = [loadout.general for loadout in seated]
        if isinstance(self.options, ChallengeOptions):
            changes["heroes"] = [list(loadout.heroes) for loadout in seated]
        if any(loadout.vanguard for loadout in seated):
            changes["vanguards"] = [loadout.vanguard for loadout in seated]
        try:
            return self._game(changes)
        except DeckError:
            if not getattr(self.options, "league", False):
                raise
            return self._game(changes | {"league": False})  # one deck has another's General

    def _game(self, changes: dict[str, Any]) -> Game:
        with warnings.catch_warnings(action="ignore", category=DeckWarning):
            return new_game(self.preset, 0, self.house_rules, **(self.overrides | changes))

    def fits(self, loadout: Loadout) -> bool:
        """Whether these rules allow a loadout."""
        try:
            self.game_for([loadout] * self.sides)
        except (ConfigError, DeckError):
            return False
        return True

    def with_deck(self, loadout: Loadout, source: DeckSource, name: str = "") -> Loadout:
        """The loadout with another deck, under a name that no different deck has."""
        deck: str | dict[str, Any]
        if isinstance(source, Mapping):
            deck, stem = dict(source), name or "custom"
        elif isinstance(source, str) and is_bundled(source):
            deck = stem = source.casefold()
        else:
            path = expanded_path("deck", source)
            deck, stem = str(path.absolute()), path.stem
        name = next((known for known, each in self._deck_names.items() if each == deck), stem)
        number = 1
        while self._deck_names.setdefault(name, deck) != deck:
            name = f"{stem} #{(number := number + 1)}"
        general = ""
        if isinstance(self.options, EdhOptions):
            decklist = list_for(deck, self.options)
            find_general(decklist, commander=self.options.commander)
            generals = deck_of(decklist).generals
            general = BESIDE.join(card.name for card in generals) or loadout.general
        return replace(loadout, deck_name=name, deck=deck, general=general, changes=())

    def _listed_loadouts(self) -> list[Loadout]:
        """What the preset's seats bring, and then its other usual decks."""
        options, decks = self.options, self._listed_decks()
        vanguards = getattr(options, "vanguards", ()) or [""]
        generals = getattr(options, "generals", ()) or [""]
        heroes = getattr(options, "heroes", ()) or [()]
        loadouts = []
        for at in range(max(len(decks), len(vanguards), len(generals), len(heroes))):
            vanguard, general, own = (it[at % len(it)] for it in (vanguards, generals, heroes))
            loadout = Loadout(general=general, vanguard=vanguard, heroes=tuple(own))
            if decks:
                loadout = self.with_deck(loadout, *decks[at % len(decks)])
            if general:
                name = f"{loadout.deck_name} led by {general}"
                loadout = replace(loadout, general=general, deck_name=name)
            loadouts.append(loadout)
        return [loadout for loadout in dict.fromkeys(loadouts) if self.fits(loadout)] or [Loadout()]

    def _listed_decks(self) -> list[tuple[DeckSource, str]]:
        options = self.options
        if isinstance(options, OwnDeckOptions):
            return [(deck, "") for deck in options.decks or options.usual_decks]
        if not isinstance(options, SquadOptions):
            return []
        if options.decks:
            return [(deck, "") for deck in options.decks]
        usual = seats_decks(options)
        if options.season is not None:
            return [(deck.as_mapping(), deck.name) for deck in usual]
        bundled = (CONFIGS / "decks" / "squads").glob(_SQUAD_DECKS[options.edition])
        names = [*(deck.name for deck in usual), *sorted(path.stem for path in bundled)]
        return [(name, "") for name in dict.fromkeys(names)]
