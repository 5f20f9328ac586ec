import pytest

from agents.search.budgets import SearchBudget, read_budget
from hydra_env import ConfigError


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
