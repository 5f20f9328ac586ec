"""The strategies that an analysis starts from: the preset's own, and the user's."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from os import PathLike
from typing import Final

from hydra_env.cards.lookup import find
from hydra_env.cards.pool import HEROES, VANGUARDS
from hydra_env.core.arguments import as_list, path_text
from hydra_env.core.errors import ConfigError, DeckError, unknown
from hydra_env.games.decks.squad_decks import load_squad_deck
from hydra_env.games.options import ChallengeOptions, DuelOptions, MentalOptions
from hydra_env.games.options.seven_cards import HEROES_A_SEAT
from training.analysis.strategies.contenders import Entry, Kit
from training.analysis.strategies.definitions import DeckSource, Plan, Strategy
from training.analysis.strategies.game_setup import Rulebook
from training.analysis.strategies.plans.bundled_plan import Habit
from training.analysis.strategies.plans.catalogue import bundled_plans_for
from training.analysis.strategies.plans.squads import Gathering

MOST_STRATEGIES: Final = 32
_LONGEST_NAME: Final = 120


class Field:
    """`entries` all go in the payoff table. With `only` they are just the user's."""

    def __init__(
        self,
        rulebook: Rulebook,
        strategies: Sequence[Strategy],
        decks: Sequence[DeckSource],
        only: bool,
    ) -> None:
        self.rulebook, self.only = rulebook, only
        self.menu = bundled_plans_for(rulebook.options, rulebook.house_rules)
        if len(strategies) + len(decks) + (0 if only else len(rulebook.kits)) > MOST_STRATEGIES:
            raise ConfigError(f"an analysis takes at most {MOST_STRATEGIES} decks and strategies")
        first = rulebook.kits[0]
        brought = [self._checked(self._with_deck(first, deck)) for deck in decks]
        own = [Entry(kit, origin="yours") for kit in dict.fromkeys(brought)]
        listed = [] if only else [Entry(kit) for kit in rulebook.kits if kit not in brought]
        self.plain = [*own, *listed]
        self.entries = [*self.plain, *map(self._entry, strategies)]
        names = [entry.name for entry in self.entries]
        if repeated := [name for name in names if names.count(name) > 1]:
            raise ConfigError(f"two strategies are called {repeated[0]!r}")
        if only and len(names) < 2:
            raise ConfigError("to compare only your own, give at least two strategies or decks")

    def habits_for(self, kit: Kit) -> list[Habit]:
        """The bundled plans that it has the cards for."""
        wants = {
            name: set(habit.rule.units)
            for name, habit in self.menu.items()
            if isinstance(habit.rule, Gathering)
        }
        cards = set(load_squad_deck(kit.deck).counts()) if wants and kit.deck else set()
        return [habit for name, habit in self.menu.items() if wants.get(name, set()) <= cards]

    def companions_for(self, kit: Kit) -> Iterator[tuple[str, str, Kit]]:
        """Each other Vanguard or Hero that it could take: the kind, the card, and the new kit."""
        if kit.vanguard:
            for name in sorted(VANGUARDS.keys() - {kit.vanguard}):
                yield "Vanguard", name, replace(kit, vanguard=name)
        if isinstance(self.rulebook.options, ChallengeOptions):
            kept = kit.heroes[: HEROES_A_SEAT - 1]
            for name in sorted(HEROES.keys() - set(kit.heroes)):
                yield "Hero", name, replace(kit, heroes=(*kept, name))

    def _entry(self, strategy: Strategy) -> Entry:
        if not isinstance(strategy, Strategy):
            raise ConfigError(f"a strategy must be a training.Strategy, not {strategy!r:.80}")
        name = strategy.name
        if not isinstance(name, str) or not 0 < len(name.strip()) <= _LONGEST_NAME:
            raise ConfigError(f"a strategy needs a name of 1 to {_LONGEST_NAME} characters")
        try:
            plans = tuple(map(self._plan, as_list(strategy.plans)))
            return Entry(self._kit(strategy), plans, "yours", name.strip(), len(plans))
        except (ConfigError, DeckError) as problem:
            raise type(problem)(f"strategy {name!r}: {problem}") from None

    def _plan(self, plan: object) -> Plan:
        if isinstance(plan, Plan):
            return plan
        if not isinstance(plan, str):
            raise ConfigError(f"a plan is a name or an instance of training.Plan, not {plan!r:.80}")
        by_key = {name.casefold(): habit for name, habit in self.menu.items()}
        if (key := " ".join(plan.casefold().split())) not in by_key:
            raise ConfigError(unknown("plan for these rules:", plan, self.menu))
        return by_key[key]

    def _kit(self, strategy: Strategy) -> Kit:
        kit, options = self.rulebook.kits[0], self.rulebook.options
        if strategy.deck is not None:
            kit = self._with_deck(kit, strategy.deck, strategy.name)
        if strategy.vanguard is not None:
            if not isinstance(options, DuelOptions | MentalOptions) or not options.vanguards:
                raise ConfigError("it has a Vanguard, and these rules have none: set `vanguards`")
            kit = replace(kit, vanguard=find(strategy.vanguard).name)
        if strategy.heroes is not None:
            if not isinstance(options, ChallengeOptions):
                raise ConfigError("it has Hero cards, which are for challenge games")
            kit = replace(kit, heroes=tuple(find(str(it)).name for it in as_list(strategy.heroes)))
        return self._checked(kit)

    def _with_deck(self, kit: Kit, deck: object, name: str = "") -> Kit:
        if not self.rulebook.has_decks:
            raise ConfigError(
                f"in {self.rulebook.preset} all draw from one deck, so a player brings none: "
                "to study yours, set the option `deck`"
            )
        if not isinstance(deck, str | PathLike | Mapping):
            raise ConfigError(f"a deck is a bundled name, a path or a mapping, not {deck!r:.80}")
        if not isinstance(deck, Mapping):
            path_text("a deck", deck)
        return self.rulebook.with_deck(kit, deck, name)

    def _checked(self, kit: Kit) -> Kit:
        self.rulebook.game_for([kit] * self.rulebook.sides)
        return kit
