import time

import numpy as np
import pytest

from agents.search.budgets import read_budget
from agents.search.elimination import SearchBudget, race
from hydra_env import ConfigError


class Lines:
    """Lines of known worth, in worlds whose luck is far larger than the gaps between them."""

    def __init__(self, worths, noise=0.1, seed=0):
        self.worths, self.noise, self.spent = np.array(worths), noise, np.zeros(len(worths), int)
        self.rng = np.random.default_rng(seed)

    def __call__(self, chosen, first, worlds):
        self.spent[chosen] += worlds
        luck = np.sin(np.arange(first, first + worlds))[:, None]
        noise = self.rng.normal(0, self.noise, (worlds, len(chosen)))
        return (self.worths[chosen] + luck + noise).astype("f")

    def best(self, simulations):
        return race(self, len(self.worths), SearchBudget(simulations), 0)[0]


def test_luck_that_all_lines_share_does_not_hide_the_best():
    assert Lines([0, -0.2, 0.2, 0]).best(200) == 2


def test_the_first_line_stands_among_equals():
    assert Lines([0.3] * 5, noise=0).best(200) == 0


@pytest.mark.parametrize("simulations", [4, 5, 9, 50, 3000])
def test_the_budget_is_never_passed(simulations):
    lines = Lines([0, 0, 0, 0], noise=1)
    lines.best(simulations)
    assert 4 <= lines.spent.sum() <= simulations


def test_a_hopeless_line_is_dropped_and_a_settled_race_ends_early():
    def spent(worths):
        races = [Lines(worths, noise=0.3, seed=seed) for seed in range(10)]
        for lines in races:
            lines.best(400)
        return np.mean([lines.spent for lines in races], axis=0)

    close = spent([0, 0.02, -2])
    assert 3 * close[2] < close[1]
    assert spent([0, -2, -2]).sum() < 20


def test_a_larger_budget_finds_a_smaller_gain():
    def found(simulations):
        return sum(Lines([0, 0.06], 0.3, seed).best(simulations) for seed in range(100))

    assert found(20) + 15 < found(2000)


def test_a_budget_in_time_ends_by_the_clock(monkeypatch):
    def milliseconds(seed):
        lines = Lines([0, 0, 0], noise=100, seed=seed)
        monkeypatch.setattr(time, "perf_counter", lambda: lines.spent.sum() / 1000)
        race(lines, 3, SearchBudget(seconds=0.05), 0)
        return lines.spent.sum()

    assert 40 <= max(milliseconds(seed) for seed in range(20)) <= 50


@pytest.mark.parametrize(
    ("text", "budget"),
    [
        ("400", SearchBudget(400)),
        ("10,000", SearchBudget(10_000)),
        ("1_000_000", SearchBudget(1_000_000)),
        ("20ms", SearchBudget(seconds=0.02)),
        ("20 MS", SearchBudget(seconds=0.02)),
        (".5s", SearchBudget(seconds=0.5)),
    ],
)
def test_budgets_read_as_people_write_them(text, budget):
    assert read_budget(text) == budget


@pytest.mark.parametrize("text", ["", "0", "-5", "1.5", "0ms", "601s", "2000000", "x", "9" * 9999])
def test_a_bad_budget_is_refused_with_an_example(text):
    with pytest.raises(ConfigError, match="search@400"):
        read_budget(text)
