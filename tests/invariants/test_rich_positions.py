"""The invariants where random openings seldom go: full boards and plenty of mana."""

import random

import pytest

import hydra_env
from hydra_env.cards import terms
from hydra_env.cards.pool import POOL
from tests.invariants import checks
from tests.table import lands

PERMANENTS = [
    name for name, card in POOL.items() if card.types & terms.PERMANENT and card.enchant is None
]


def rich_position(seed):
    rng = random.Random(seed)
    seats = [
        {
            "hand": rng.choices(list(POOL), k=7),
            "graveyard": rng.choices(list(POOL), k=3),
            "battlefield": [*lands("WUBRG" * 2), *rng.choices(PERMANENTS, k=5)],
        }
        for _ in range(rng.randint(2, 4))
    ]
    options = {"manual_damage": rng.random() < 0.3, "ask": rng.choice(["useful"] * 3 + ["always"])}
    preset = rng.choice(hydra_env.presets())
    return hydra_env.position(preset, seats=seats, seed=seed, max_turns=5, **options)


@pytest.mark.parametrize("seed", range(24 if hydra_env.COMPILED else 2))
def test_everything_holds_at_every_decision(seed):
    game = rich_position(seed)
    cards = checks.census(game)
    for count, _ in enumerate(checks.decisions(game, seed)):
        checks.check_moves(game)
        if game.view(game.player)["decision"]["kind"] != "priority" or count % 10 == 0:
            checks.check_determinize(game, count)
            checks.check_forfeit(game)
        if count % 25 == 0:
            checks.check_copies(game, count)
    assert checks.census(game) == cards
    checks.check_result(game)
