"""Real cards for the tests, from the Scryfall bulk download that HYDRA_ENV_SCRYFALL names.

The file is a JSON array or has one card on each line, and may be gzipped. Without the variable,
a table beside the checkout is used, and without that the tests are skipped.
"""

import gzip
import json
import os
from functools import cache
from pathlib import Path

import ijson
import pytest

from hydra_env.cards.importing.printings import RARITIES, is_card, is_novelty
from hydra_env.cards.oracle.compiler import Unplayable, compile_card
from hydra_env.cards.oracle.printed import Printed
from tests.paths import SHARED

_DEFAULT = SHARED / "cards" / "oracle.jsonl.gz"
_FIELDS = {*Printed.__dataclass_fields__, "cmc", "hand_modifier", "life_modifier"}


def _printings(path):
    with (gzip.open if path.suffix == ".gz" else open)(path, "rb") as file:
        is_array = file.peek(100).lstrip().startswith(b"[")
        yield from ijson.items(file, "item", use_float=True) if is_array else map(json.loads, file)


def _printed(row):
    facts = {name: row[name] for name in Printed.__dataclass_fields__ if name in row}
    return Printed(**facts | {"colors": "".join(row.get("colors", ()))})


@cache
def read(path):
    """Each card by name, in Scryfall's fields, with its lowest `rarity` and all its `sets`."""
    cards = {}
    for printing in _printings(path):
        if is_card(_printed(printing)) and not is_novelty(printing):
            row = {field: printing[field] for field in _FIELDS & printing.keys()}
            row = cards.setdefault(row["name"], row | {"sets": set()})
            row["sets"].update(printing["sets"] if "sets" in printing else [printing["set"]])
            rarities = (row.get("rarity"), printing.get("rarity"))
            row["rarity"] = next((each for each in RARITIES if each in rarities), None)
    return cards


def by_name():
    """The real cards, as `read` gives them. This skips the calling test if there are none."""
    given = os.environ.get("HYDRA_ENV_SCRYFALL")
    if not given and not _DEFAULT.exists():
        pytest.skip("set HYDRA_ENV_SCRYFALL to a bulk download from Scryfall")
    return read(Path(given or _DEFAULT).expanduser())


def with_every_printing():
    """The same, for a test of sets or rarities, which Scryfall's Oracle Cards cannot serve."""
    if len(by_name()["Forest"]["sets"]) == 1:
        pytest.skip("HYDRA_ENV_SCRYFALL has one printing of each card; this needs Default Cards")
    return by_name()


def compiled(row):
    """A row's card, or None if it is unplayable."""
    try:
        return compile_card(_printed(row))
    except Unplayable:
        return None
