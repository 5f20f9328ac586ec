import re

import pytest

from hydra_env.cards import pool
from hydra_env.cards.decks import bundled_decks, challenge_decks, load_deck
from tests.paths import DOCS

PAGE = (DOCS / "cards.md").read_text(encoding="utf-8")
GRAMMAR_PAGE = (DOCS / "rules-text.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGE + GRAMMAR_PAGE, re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("code", blocks("python"), ids=lambda code: code.split()[1])
def test_the_example_runs(code):
    exec(code, {})


def test_the_counts_are_current():
    assert f"has {len(pool.POOL)} real cards" in PAGE
    files = re.findall(r"^\| `(\w+)\.py`.* (\d+) \|$", PAGE, re.MULTILINE)
    assert {name: int(count) for name, count in files} == {
        name: len(file.CARDS) for name, file in vars(pool).items() if hasattr(file, "CARDS")
    }
    for name in bundled_decks() + challenge_decks():
        assert f"| `{name}` | {len(load_deck(name).cards)} |" in PAGE
