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
from training.analysis.strategies.contenders import Contender, Loadout
from training.analysis.strategies.definitions import DeckSource, Plan, Strategy
from training.analysis.strategies.game_setup import GameSetup
from training.analysis.strategies.plans.bundled_plan import BundledPlan
from training.analysis.strategies.plans.catalogue import bundled_plans_for
from training.analysis.strategies.plans.squads import GatherSquad

MOST_STRATEGIES: Final = 32
_LONGEST_NAME: Final = 120


class Population:
    """`contenders` all enter the payoff table, and `baselines` are those with just a loadout.

    With `only`, they are all the user's. `loadouts` has each different one that they bring.
    """

    def __init__(
        self,
        setup: GameSetup,
        strategies: Sequence[Strategy],
        decks: Sequence[DeckSource],
        only: bool,
    ) -> None:
        self.setup, self.only = setup, only
        self.bundled_plans = bundled_plans_for(setup.options, setup.house_rules)
        if len(strategies) + len(decks) + (0 if only else len(setup.loadouts)) > MOST_STRATEGIES:
            raise ConfigError(f"an analysis takes at most {MOST_STRATEGIES} decks and strategies")
        first = setup.loadouts[0]
        brought = [self._checked(self._with_deck(first, deck)) for deck in decks]
        own = [Contender(loadout, origin="yours") for loadout in dict.fromkeys(brought)]
        listed = [] if only else [Contender(each) for each in setup.loadouts if each not in brought]
        self.baselines = [*own, *listed]
        self.contenders = [*self.baselines, *map(self._contender, strategies)]
        self.loadouts = list(dict.fromkeys(each.loadout for each in self.contenders))
        names = [contender.name for contender in self.contenders]
        if repeated := [name for name in names if names.count(name) > 1]:
            raise ConfigError(f"two strategies are called {repeated[0]!r}")
        if only and len(names) < 2:
            raise ConfigError("to compare only your own, give at least two strategies or decks")

    def plans_for(self, loadout: Loadout) -> list[BundledPlan]:
        """The bundled plans for which this loadout has the cards."""
        plans = self.bundled_plans.values()
        needs = {it: set(it.filter.units) for it in plans if isinstance(it.filter, GatherSquad)}
        cards = set(load_squad_deck(loadout.deck).counts()) if needs and loadout.deck else set()
        return [plan for plan in plans if needs.get(plan, set()) <= cards]

    def card_swaps(self, loadout: Loadout) -> Iterator[tuple[str, str, Loadout]]:
        """Each other Vanguard or Hero to try: its kind, its name, and the loadout with it."""
        if loadout.vanguard:
            for name in sorted(VANGUARDS.keys() - {loadout.vanguard}):
                yield "Vanguard", name, replace(loadout, vanguard=name)
        if isinstance(self.setup.options, ChallengeOptions):
            kept = loadout.heroes[: self.setup.options.hero_cards_a_seat - 1]
            for name in sorted(HEROES.keys() - set(loadout.heroes)):
                yield "Hero", name, replace(loadout, heroes=(*kept, name))

    def _contender(self, strategy: Strategy) -> Contender:
        if not isinstance(strategy, Strategy):
            raise ConfigError(f"a strategy must be a training.Strategy, not {strategy!r:.80}")
        name = strategy.name
        if not isinstance(name, str) or not 0 < len(name.strip()) <= _LONGEST_NAME:
            raise ConfigError(f"a strategy needs a name of 1 to {_LONGEST_NAME} characters")
        try:
            plans = tuple(map(self._plan, as_list(strategy.plans)))
            return Contender(self._loadout(strategy), plans, "yours", name.strip(), len(plans))
        except (ConfigError, DeckError) as problem:
            raise type(problem)(f"strategy {name!r}: {problem}") from None

    def _plan(self, plan: object) -> Plan:
        if isinstance(plan, Plan):
            return plan
        if not isinstance(plan, str):
            raise ConfigError(f"a plan is a name or an instance of training.Plan, not {plan!r:.80}")
        by_key = {name.casefold(): plan for name, plan in self.bundled_plans.items()}
        if (key := " ".join(plan.casefold().split())) not in by_key:
            raise ConfigError(unknown("plan for these rules:", plan, self.bundled_plans))
        return by_key[key]

    def _loadout(self, strategy: Strategy) -> Loadout:
        loadout, options = self.setup.loadouts[0], self.setup.options
        if strategy.deck is not None:
            loadout = self._with_deck(loadout, strategy.deck, strategy.name)
        if strategy.vanguard is not None:
            if not isinstance(options, DuelOptions | MentalOptions) or not options.vanguards:
                raise ConfigError("it has a Vanguard, and these rules have none: set `vanguards`")
            loadout = replace(loadout, vanguard=find(strategy.vanguard).name)
        if strategy.heroes is not None:
            if not isinstance(options, ChallengeOptions):
                raise ConfigError("it has Hero cards, which are for challenge games")
            heroes = tuple(find(str(name)).name for name in as_list(strategy.heroes))
            loadout = replace(loadout, heroes=heroes)
        return self._checked(loadout)

    def _with_deck(self, loadout: Loadout, deck: object, name: str = "") -> Loadout:
        if not self.setup.has_decks:
            raise ConfigError(
                f"in {self.setup.preset} all draw from one deck, so a player brings none: "
                "to study yours, set the option `deck`"
            )
        if not isinstance(deck, str | PathLike | Mapping):
            raise ConfigError(f"a deck is a bundled name, a path or a mapping, not {deck!r:.80}")
        if not isinstance(deck, Mapping):
            path_text("a deck", deck)
        return self.setup.with_deck(loadout, deck, name)

    def _checked(self, loadout: Loadout) -> Loadout:
        self.setup.game_for([loadout] * self.setup.sides)
        return loadout
