"""The tests' own reading of the file that HYDRA_ENV_SCRYFALL names."""

import gzip
import json

import pytest

from tests.hydra_env.cards import real_cards

ELK = {"name": "Elk", "mana_cost": "{G}", "type_line": "Creature — Elk", "colors": ["G"]}
PRINTINGS = [
    ELK | {"set": "tone", "type_line": "Token Creature — Elk", "layout": "token"},
    ELK | {"set": "one", "rarity": "rare", "power": "1", "toughness": "2"},
    ELK | {"set": "two", "rarity": "uncommon", "power": "1", "toughness": "2"},
    ELK | {"set": "joke", "rarity": "common", "set_type": "funny"},
]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("array.json", json.dumps(PRINTINGS, indent=1).encode()),
        ("lines.jsonl.gz", gzip.compress("\n".join(map(json.dumps, PRINTINGS)).encode())),
    ],
    ids=["array", "lines"],
)
def test_the_real_printings_of_a_card_make_one_row(name, content, tmp_path, monkeypatch):
    (tmp_path / name).write_bytes(content)
    monkeypatch.setenv("HYDRA_ENV_SCRYFALL", str(tmp_path / name))
    (row,) = real_cards.by_name().values()
    assert (row["sets"], row["rarity"]) == ({"one", "two"}, "uncommon")
    assert real_cards.compiled(row).toughness == 2


def test_a_missing_file_is_an_error_and_no_skip(tmp_path, monkeypatch):
    monkeypatch.setenv("HYDRA_ENV_SCRYFALL", str(tmp_path / "missing.json"))
    with pytest.raises(FileNotFoundError):
        real_cards.by_name()
