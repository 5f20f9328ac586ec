import time

import numpy as np
import pytest

from agents.search.budgets import SearchBudget
from agents.search.elimination import successive_elimination


class Candidates:
    """Of known worth, in samples whose luck is far larger than the gaps between them."""

    def __init__(self, worths, noise=0.1, seed=0):
        self.worths, self.noise, self.spent = np.array(worths), noise, np.zeros(len(worths), int)
        self.rng = np.random.default_rng(seed)

    def __call__(self, chosen, first, samples):
        self.spent[chosen] += samples
        luck = np.sin(np.arange(first, first + samples))[:, None]
        noise = self.rng.normal(0, self.noise, (samples, len(chosen)))
        return (self.worths[chosen] + luck + noise).astype("f")

    def best(self, simulations):
        return successive_elimination(self, len(self.worths), SearchBudget(simulations), 0)[0]


def test_luck_that_all_candidates_share_does_not_hide_the_best():
    assert Candidates([0, -0.2, 0.2, 0]).best(200) == 2


def test_the_first_candidate_stands_among_equals():
    assert Candidates([0.3] * 5, noise=0).best(200) == 0


@pytest.mark.parametrize("simulations", [4, 5, 9, 50, 3000])
def test_the_budget_is_never_passed(simulations):
    candidates = Candidates([0, 0, 0, 0], noise=1)
    candidates.best(simulations)
    assert 4 <= candidates.spent.sum() <= simulations


def test_a_hopeless_candidate_is_dropped_and_a_settled_choice_ends_early():
    def spent(worths):
        runs = [Candidates(worths, noise=0.3, seed=seed) for seed in range(10)]
        for candidates in runs:
            candidates.best(400)
        return np.mean([candidates.spent for candidates in runs], axis=0)

    close = spent([0, 0.02, -2])
    assert 3 * close[2] < close[1]
    assert spent([0, -2, -2]).sum() < 20


def test_a_larger_budget_finds_a_smaller_gain():
    def found(simulations):
        return sum(Candidates([0, 0.06], 0.3, seed).best(simulations) for seed in range(100))

    assert found(20) + 15 < found(2000)


def test_a_budget_in_time_ends_by_the_clock(monkeypatch):
    def milliseconds(seed):
        candidates = Candidates([0, 0, 0], noise=100, seed=seed)
        monkeypatch.setattr(time, "perf_counter", lambda: candidates.spent.sum() / 1000)
        successive_elimination(candidates, 3, SearchBudget(seconds=0.05), 0)
        return candidates.spent.sum()

    assert 40 <= max(milliseconds(seed) for seed in range(20)) <= 50
