"""Adding best responses to the best mixture so far, until none gains against it."""

from collections.abc import Sequence
from itertools import zip_longest
from random import Random
from typing import Final

import numpy as np

from training.analysis.experiments.jobs import PickledOnce
from training.analysis.experiments.matchups import Floats, GainScale, PayoffTable, gains_of
from training.analysis.experiments.simulator import Simulator
from training.analysis.experiments.trials import TrialOutcome
from training.analysis.results import SearchRound
from training.analysis.statistics.mixtures import mixture
from training.analysis.strategies.contenders import Contender
from training.analysis.strategies.deck_mutation import DeckMutator
from training.analysis.strategies.population import Population
from training.matches.runners import AgentSpec

_MOST_ROUNDS: Final = 5
_OPPONENTS: Final = 3  # the heaviest of the mixture, who stand for all of it
_LEAST_WEIGHT: Final = 0.1
_CANDIDATES: Final = range(4, 41)
_GAMES_A_CANDIDATE: Final = 400  # over all the heats, on average
_KEPT_A_HEAT: Final = 3  # one in so many
# Shares of a round's budget.
_HEATS: Final = (0.25, 0.18, 0.12)
_PROOF: Final = 0.3
_NEW_ROW: Final = 0.15


class BestResponseSearch:
    """Candidates differ from a member of the mixture in one plan, one companion or a few cards."""

    def __init__(
        self,
        simulator: Simulator,
        population: Population,
        pilot: PickledOnce[AgentSpec],
        trials: Sequence[TrialOutcome],
        mutator: DeckMutator,
        rng: Random,
    ) -> None:
        self._simulator, self._population, self._pilot = simulator, population, pilot
        self._mutator, self._rng, self._scale = mutator, rng, GainScale(simulator.setup.sides)
        # A plan's promise is the most that its trial allows, so that one seldom seen is tried too.
        self._promise = {each.trial.name: each.trial.gain.high for each in trials if each.matters}

    def run(self, start: PayoffTable, part: float) -> tuple[list[Contender], list[SearchRound]]:
        """The strategies with those that it found, and each round. It spends up to `part`."""
        contenders, gains = list(start.contenders), start.gains.mean(axis=-1)
        rounds: list[SearchRound] = []
        end = self._simulator.spent + part * (1 - self._simulator.spent)
        while len(rounds) < _MOST_ROUNDS:
            share = max(end - self._simulator.spent, 0) / 2
            weights = mixture(gains, self._scale.sides)
            heaviest = np.argsort(-weights, kind="stable")[:_OPPONENTS].tolist()
            mix = {contenders[at]: weights[at] for at in heaviest if weights[at] >= _LEAST_WEIGHT}
            mix = mix or {contenders[heaviest[0]]: 1.0}
            candidates = self._candidates(list(mix), {each.name for each in contenders}, share)
            if not candidates:
                break
            best = self._fittest(candidates, mix, share)
            gain = self._scale.gain(self._against([best], mix, share * _PROOF)[0])
            names = [each.name for each in mix]
            rounds.append(SearchRound(len(candidates), best.name, names, gain, gain.low > 0))
            if gain.low <= 0:
                break
            gains = self._extended(gains, contenders, best, share * _NEW_ROW)
            contenders.append(best)
        return contenders, rounds

    def _part(self, share: float) -> float:
        """A share of the whole budget, as a part of what remains."""
        return min(share / max(1 - self._simulator.spent, 1e-9), 1)

    def _candidates(
        self, parents: list[Contender], known: set[str], share: float
    ) -> list[Contender]:
        games = self._simulator.games_in(self._part(share * sum(_HEATS)))
        count = min(max(int(games / _GAMES_A_CANDIDATE), _CANDIDATES[0]), _CANDIDATES[-1])
        kinds = [kind for parent in parents for kind in self._neighbours(parent, count)]
        found = {each.name: each for turn in zip_longest(*kinds) for each in turn if each}
        return [each for name, each in found.items() if name not in known][:count]

    def _neighbours(self, parent: Contender, most: int) -> list[list[Contender]]:
        """Each kind in its own list, the most promising first."""
        population, promise = self._population, self._promise
        changed = [(h.name, parent.with_plan(h)) for h in population.plans_for(parent.loadout)]
        changed += [
            (card, parent.with_loadout(k)) for _, card, k in population.card_swaps(parent.loadout)
        ]
        changed.sort(key=lambda each: -promise.get(each[0], 0))
        simpler = [parent.without_plan(plan) for plan in parent.plans[parent.labelled :]]
        moved = [parent.with_loadout(each.loadout) for each in population.plain if parent.plans]
        loadouts = (self._mutator.changed(parent.loadout) for _ in range(most // 2))
        mutated = [parent.with_loadout(loadout) for loadout in loadouts if loadout]
        return [[contender for _, contender in changed], mutated, [*simpler, *moved]]

    def _fittest(
        self, candidates: list[Contender], mix: dict[Contender, float], share: float
    ) -> Contender:
        totals = np.zeros(len(candidates))
        for heat in _HEATS:
            if len(candidates) > 1:
                gains = self._against(candidates, mix, share * heat)
                totals = totals + gains.sum(axis=1)
                kept = np.argsort(-totals, kind="stable")[: -(-len(candidates) // _KEPT_A_HEAT)]
                candidates, totals = [candidates[at] for at in kept], totals[kept]
        return candidates[0]

    def _against(
        self, candidates: list[Contender], mix: dict[Contender, float], share: float
    ) -> Floats:
        """By candidate and deal."""
        pairs = [(candidate, other) for candidate in candidates for other in mix]
        gains = gains_of(self._simulator, pairs, self._pilot, self._part(share))
        by_opponent = gains.reshape(len(candidates), len(mix), -1)
        mean: Floats = np.average(by_opponent, axis=1, weights=list(mix.values()))
        return mean

    def _extended(
        self, gains: Floats, contenders: list[Contender], new: Contender, share: float
    ) -> Floats:
        pairs = [(new, other) for other in contenders]
        pairs += [(other, new) for other in contenders] if self._scale.sides > 2 else []
        means = gains_of(self._simulator, pairs, self._pilot, self._part(share)).mean(axis=1)
        row, column = np.split(means, 2) if self._scale.sides > 2 else (means, -means)
        return np.block([[gains, column[:, None]], [row[None, :], np.zeros((1, 1))]])
