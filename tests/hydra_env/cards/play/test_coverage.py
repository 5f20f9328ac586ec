"""Every bundled card has a test here: one named for it, or a row in a table of `card`s."""

import importlib
import re
from pathlib import Path

from hydra_env.cards.pool import POOL


def slug(name):
    return re.sub(r"\W+", "_", name.lower().replace("'", ""))


def cards_in_tables(test):
    for mark in getattr(test, "pytestmark", ()):
        columns, rows = mark.args[:2]
        if columns == "card":
            yield from rows
        elif columns[0] == "card":
            yield from (row[0] for row in rows)


def test_every_card_has_a_test():
    by_test = {f"test_{slug(name)}": name for name in POOL}
    tested = set()
    for path in Path(__file__).parent.glob("test_*.py"):
        module = importlib.import_module(f"{__package__}.{path.stem}")
        for name, test in vars(module).items():
            if name.startswith("test_"):
                tested |= {by_test.get(name), *cards_in_tables(test)}
    assert sorted(POOL.keys() - tested) == []
