"""Adding best responses to the best mixture so far, until none gains against it."""

from collections.abc import Sequence
from itertools import zip_longest
from random import Random
from typing import Final

import numpy as np

from training.analysis.experiments.jobs import Sealed
from training.analysis.experiments.matchups import Floats, Payoffs, Scale, gains_of
from training.analysis.experiments.simulator import Simulator
from training.analysis.experiments.trials import Tried
from training.analysis.results import Response
from training.analysis.statistics.mixtures import mixture
from training.analysis.strategies.contenders import Entry
from training.analysis.strategies.deck_mutation import Tinkerer
from training.analysis.strategies.population import Field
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


class Search:
    """Candidates differ from a member of the mixture in one plan, one companion or a few cards."""

    def __init__(
        self,
        lab: Simulator,
        field: Field,
        pilot: Sealed[AgentSpec],
        trials: Sequence[Tried],
        tinkerer: Tinkerer,
        rng: Random,
    ) -> None:
        self._lab, self._field, self._pilot = lab, field, pilot
        self._tinkerer, self._rng, self._scale = tinkerer, rng, Scale(lab.rulebook.sides)
        # A plan's promise is the most that its trial allows, so that one seldom seen is tried too.
        self._promise = {each.trial.name: each.trial.gain.high for each in trials if each.matters}

    def run(self, start: Payoffs, part: float) -> tuple[list[Entry], list[Response]]:
        """The strategies with those that it found, and each round. It spends up to `part`."""
        entries, gains = list(start.entries), start.gains.mean(axis=-1)
        responses: list[Response] = []
        end = self._lab.spent + part * (1 - self._lab.spent)
        while len(responses) < _MOST_ROUNDS:
            share = max(end - self._lab.spent, 0) / 2
            weights = mixture(gains, self._scale.sides)
            heaviest = np.argsort(-weights, kind="stable")[:_OPPONENTS].tolist()
            mix = {entries[at]: weights[at] for at in heaviest if weights[at] >= _LEAST_WEIGHT}
            mix = mix or {entries[heaviest[0]]: 1.0}
            candidates = self._candidates(list(mix), {each.name for each in entries}, share)
            if not candidates:
                break
            best = self._fittest(candidates, mix, share)
            gain = self._scale.gain(self._against([best], mix, share * _PROOF)[0])
            names = [each.name for each in mix]
            responses.append(Response(len(candidates), best.name, names, gain, gain.low > 0))
            if gain.low <= 0:
                break
            gains = self._extended(gains, entries, best, share * _NEW_ROW)
            entries.append(best)
        return entries, responses

    def _part(self, share: float) -> float:
        """A share of the whole budget, as a part of what remains."""
        return min(share / max(1 - self._lab.spent, 1e-9), 1)

    def _candidates(self, parents: list[Entry], known: set[str], share: float) -> list[Entry]:
        games = self._lab.games_in(self._part(share * sum(_HEATS)))
        count = min(max(int(games / _GAMES_A_CANDIDATE), _CANDIDATES[0]), _CANDIDATES[-1])
        kinds = [kind for parent in parents for kind in self._neighbours(parent, count)]
        found = {each.name: each for turn in zip_longest(*kinds) for each in turn if each}
        return [each for name, each in found.items() if name not in known][:count]

    def _neighbours(self, parent: Entry, most: int) -> list[list[Entry]]:
        """Each kind in its own list, the most promising first."""
        field, promise = self._field, self._promise
        changed = [(h.name, parent.following(h)) for h in field.habits_for(parent.kit)]
        changed += [(card, parent.bringing(k)) for _, card, k in field.companions_for(parent.kit)]
        changed.sort(key=lambda each: -promise.get(each[0], 0))
        simpler = [parent.without(plan) for plan in parent.plans[parent.labelled :]]
        moved = [parent.bringing(each.kit) for each in field.plain if parent.plans]
        kits = (self._tinkerer.changed(parent.kit) for _ in range(most // 2))
        tinkered = [parent.bringing(kit) for kit in kits if kit]
        return [[entry for _, entry in changed], tinkered, [*simpler, *moved]]

    def _fittest(self, candidates: list[Entry], mix: dict[Entry, float], share: float) -> Entry:
        totals = np.zeros(len(candidates))
        for heat in _HEATS:
            if len(candidates) > 1:
                gains = self._against(candidates, mix, share * heat)
                totals = totals + gains.sum(axis=1)
                kept = np.argsort(-totals, kind="stable")[: -(-len(candidates) // _KEPT_A_HEAT)]
                candidates, totals = [candidates[at] for at in kept], totals[kept]
        return candidates[0]

    def _against(self, candidates: list[Entry], mix: dict[Entry, float], share: float) -> Floats:
        """By candidate and deal."""
        pairs = [(candidate, other) for candidate in candidates for other in mix]
        gains = gains_of(self._lab, pairs, self._pilot, self._part(share))
        by_opponent = gains.reshape(len(candidates), len(mix), -1)
        mean: Floats = np.average(by_opponent, axis=1, weights=list(mix.values()))
        return mean

    def _extended(self, gains: Floats, entries: list[Entry], new: Entry, share: float) -> Floats:
        pairs = [(new, other) for other in entries]
        pairs += [(other, new) for other in entries] if self._scale.sides > 2 else []
        means = gains_of(self._lab, pairs, self._pilot, self._part(share)).mean(axis=1)
        row, column = np.split(means, 2) if self._scale.sides > 2 else (means, -means)
        return np.block([[gains, column[:, None]], [row[None, :], np.zeros((1, 1))]])
