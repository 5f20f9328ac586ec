"""The invariants where random openings seldom go: full boards and plenty of mana."""

import random

import pytest

import hydra_env
from tests.invariants import checks
from tests.invariants.positions import rich_position
from tests.presets import SQUAD_PRESETS
from tests.scenario import lands

# A series of five-turn games would go on for long, and on empty boards.
LEFT_OUT = ("continuous", *SQUAD_PRESETS)


def any_preset(seed):
    rng = random.Random(seed)
    options = {"manual_damage": rng.random() < 0.3, "ask": rng.choice(["useful"] * 3 + ["always"])}
    preset = rng.choice([each for each in hydra_env.presets() if each not in LEFT_OUT])
    return rich_position(rng, preset, rng.randint(2, 4), lands("WUBRG" * 2), max_turns=5, **options)


@pytest.mark.parametrize("seed", range(8 if hydra_env.COMPILED else 2))
def test_everything_holds_at_every_decision(seed):
    check_every_decision(any_preset(seed), seed)


@pytest.mark.parametrize("preset", SQUAD_PRESETS)
@pytest.mark.parametrize("seed", range(4 if hydra_env.COMPILED else 1))
def test_everything_holds_at_every_decision_with_squads(preset, seed):
    options = {"patrol": seed % 2 == 0, "ask": "always" if seed == 3 else "useful", "max_turns": 6}
    game = rich_position(random.Random(seed), preset, 2, lands("WUBRG" * 2), **options)
    check_every_decision(game, seed)


def check_every_decision(game, seed):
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
