"""Adding best responses to the best mixture so far, until none gains against it (double oracle)."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Final, TypeAlias

import numpy as np

from training.analysis.experiments.matchups import measure_gains
from training.analysis.experiments.simulator import Simulator
from training.analysis.experiments.trials import TrialOutcome
from training.analysis.results import SearchRound
from training.analysis.statistics.mixtures import mixture
from training.analysis.statistics.payoffs import PayoffTable
from training.analysis.strategies.contenders import Contender
from training.analysis.strategies.deck_mutation import DeckMutator
from training.analysis.strategies.population import Population
from training.matches.statistics import Floats

_Mix: TypeAlias = dict[Contender, float]

_MOST_ROUNDS: Final = 5
_OPPONENTS: Final = 3  # the heaviest members of the mixture, which stand for all of it
_LEAST_WEIGHT: Final = 0.1
_CANDIDATES: Final = range(4, 41)
_GAMES_A_CANDIDATE: Final = 400  # over all the eliminations, on average
_ELIMINATION_RATE: Final = 3  # one in so many candidates survives each elimination
# Shares of a round's budget: for each elimination, for testing the winner, and for its payoffs.
_ELIMINATIONS: Final = (0.25, 0.18, 0.12)
_TEST: Final = 0.3
_NEW_ROW: Final = 0.15


class BestResponseSearch:
    """Tries strategies that differ from a member of the mixture in one plan or in a few cards.

    A `share` is of the whole budget, and a `fraction` is of what remains.
    """

    def __init__(
        self,
        simulator: Simulator,
        population: Population,
        trials: Sequence[TrialOutcome],
        mutator: DeckMutator,
    ) -> None:
        self._simulator, self._scale = simulator, simulator.scale
        self._population, self._mutator = population, mutator
        # The upper bound of each trial's gain, so that a plan that seldom applied is tried too.
        self._promise = {each.trial.name: each.trial.gain.high for each in trials if each.matters}

    def run(self, start: PayoffTable, fraction: float) -> tuple[list[Contender], list[SearchRound]]:
        """The table's strategies followed by those that were found, and a record of each round."""
        contenders, gains = list(start.contenders), start.gains.mean(axis=-1)
        rounds: list[SearchRound] = []
        end = self._simulator.spent + fraction * (1 - self._simulator.spent)
        while len(rounds) < _MOST_ROUNDS:
            share = max(end - self._simulator.spent, 0) / 2
            weights = mixture(gains, self._scale.sides)
            heaviest = np.argsort(-weights, kind="stable")[:_OPPONENTS].tolist()
            mix = {contenders[at]: weights[at] for at in heaviest if weights[at] >= _LEAST_WEIGHT}
            mix = mix or {contenders[heaviest[0]]: 1.0}
            candidates = self._candidates(mix, {each.name for each in contenders}, share)
            if not candidates:
                break
            best = self._eliminate(candidates, mix, share)
            gain = self._scale.gain(self._gains_against(mix, [best], share * _TEST)[0])
            names = [each.name for each in mix]
            rounds.append(SearchRound(len(candidates), best.name, names, gain, gain.low > 0))
            if gain.low <= 0:
                break
            gains = self._extended(gains, contenders, best, share * _NEW_ROW)
            contenders.append(best)
        return contenders, rounds

    def _fraction(self, share: float) -> float:
        return min(share / max(1 - self._simulator.spent, 1e-9), 1)

    def _candidates(self, mix: _Mix, known: set[str], share: float) -> list[Contender]:
        """As many new neighbours of the mixture's members as the budget can tell apart."""
        games = self._simulator.games_in(self._fraction(share * sum(_ELIMINATIONS)))
        count = min(max(int(games / _GAMES_A_CANDIDATE), _CANDIDATES[0]), _CANDIDATES[-1])
        kinds = [kind for parent in mix for kind in self._neighbours(parent, count)]
        found = {each.name: each for turn in zip_longest(*kinds) for each in turn if each}
        return [each for name, each in found.items() if name not in known][:count]

    def _neighbours(self, parent: Contender, most: int) -> list[list[Contender]]:
        """A list for each kind of change, with the most promising first."""
        population, own = self._population, parent.loadout
        changed = [(plan.name, parent.with_plan(plan)) for plan in population.plans_for(own)]
        changed += [(card, parent.with_loadout(new)) for _, card, new in population.card_swaps(own)]
        changed.sort(key=lambda each: -self._promise.get(each[0], 0))
        simpler = [parent.without_plan(plan) for plan in parent.plans[parent.labelled :]]
        moved = [parent.with_loadout(each.loadout) for each in population.baselines if parent.plans]
        loadouts = (self._mutator.mutated(own) for _ in range(most // 2))
        mutated = [parent.with_loadout(loadout) for loadout in loadouts if loadout]
        return [[contender for _, contender in changed], mutated, [*simpler, *moved]]

    def _eliminate(self, candidates: list[Contender], mix: _Mix, share: float) -> Contender:
        """The best candidate against the mixture, by successive elimination."""
        totals = np.zeros(len(candidates))
        for part in _ELIMINATIONS:
            if len(candidates) > 1:
                totals = totals + self._gains_against(mix, candidates, share * part).sum(axis=1)
                kept = np.argsort(-totals, kind="stable")[: -(-len(totals) // _ELIMINATION_RATE)]
                candidates, totals = [candidates[at] for at in kept], totals[kept]
        return candidates[0]

    def _gains_against(self, mix: _Mix, candidates: list[Contender], share: float) -> Floats:
        """The gains against the mixture, by candidate and deal."""
        pairs = [(candidate, other) for candidate in candidates for other in mix]
        gains = measure_gains(self._simulator, pairs, self._fraction(share))
        by_opponent = gains.reshape(len(candidates), len(mix), -1)
        mean: Floats = np.average(by_opponent, axis=1, weights=list(mix.values()))
        return mean

    def _extended(
        self, gains: Floats, old: list[Contender], new: Contender, share: float
    ) -> Floats:
        """The table of mean gains, with a row and a column for a new strategy."""
        pairs = [(new, other) for other in old]
        pairs += [(other, new) for other in old] if self._scale.sides > 2 else []
        means = measure_gains(self._simulator, pairs, self._fraction(share)).mean(axis=1)
        row, column = np.split(means, 2) if self._scale.sides > 2 else (means, -means)
        return np.block([[gains, column[:, None]], [row[None, :], np.zeros((1, 1))]])
