"""The table of real cards that may lie beside the checkout."""

import gzip
import json
from functools import cache

import pytest

from hydra_env.cards.oracle.compiler import Unplayable, compile_card
from hydra_env.cards.oracle.printed import Printed
from tests.paths import SHARED

TABLE = SHARED / "cards" / "oracle.jsonl.gz"
needs_table = pytest.mark.skipif(not TABLE.exists(), reason=f"the table {TABLE.name} is absent")


@cache
def rows():
    with gzip.open(TABLE, "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def compiled(row):
    """A row's card, or None if it is unplayable."""
    facts = {name: row.get(name) for name in Printed.__dataclass_fields__ if name in row}
    try:
        return compile_card(Printed(**facts | {"colors": "".join(row["colors"])}))
    except Unplayable:
        return None
