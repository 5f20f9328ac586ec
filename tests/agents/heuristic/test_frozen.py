"""The heuristic is the yardstick, so its moves may not change: scores against it would drift.

Only a correction to the rules or to a deck may change a fingerprint. Then this writes them again:

    python -m tests.agents.heuristic.test_frozen
"""

import json
from pathlib import Path
from zlib import crc32

import pytest

import hydra_env
from agents.heuristic.tuning import numbers_of
from agents.heuristic.weights import (
    Weights,
    against_the_horde,
    against_the_hydra,
    against_xenagos,
    in_a_tug_of_war,
)
from tests.scenario.heuristic import AGENT

FINGERPRINTS = Path(__file__).with_name("frozen.json")
TABLES = {
    "weights": [Weights, against_the_hydra, in_a_tug_of_war],
    "weights against attacking decks": [against_the_horde, against_xenagos],
}


def fingerprint(preset, seed):
    game = hydra_env.new_game(preset, seed)
    while not game.is_over:
        game.apply(AGENT.act(game))
    return crc32(repr((game.history, game.returns())).encode())


def weights_fingerprint(name):
    found = []
    for table in [make() for make in TABLES[name]]:
        in_use = sorted(each for each in numbers_of(table).items() if each[1])
        found.append((in_use, table.draw))
    return crc32(repr(found).encode())


@pytest.mark.parametrize("preset", hydra_env.presets())
def test_it_plays_the_games_that_it_always_did(preset):
    known = json.loads(FINGERPRINTS.read_text())[preset][: None if hydra_env.COMPILED else 1]
    assert [fingerprint(preset, seed) for seed in range(len(known))] == known


@pytest.mark.parametrize("name", TABLES)
def test_its_weights_are_as_they_were(name):
    assert weights_fingerprint(name) == json.loads(FINGERPRINTS.read_text())[name]


if __name__ == "__main__":
    found = {each: [fingerprint(each, seed) for seed in range(5)] for each in hydra_env.presets()}
    found |= {name: weights_fingerprint(name) for name in TABLES}
    lines = ",\n".join(f' "{name}": {each}' for name, each in found.items())
    FINGERPRINTS.write_text(f"{{\n{lines}\n}}\n")
