"""The work that is timed. Each function works for about `seconds` and counts what it did."""

from dataclasses import dataclass
from time import perf_counter
from typing import Any

import numpy as np

import hydra_env
from agents.random import RandomAgent

BENCHMARK_DECK = "benchmark"
# managym has no mulligans.
BENCHMARK_OPTIONS: dict[str, Any] = {"decks": [BENCHMARK_DECK] * 2, "mulligans": False}
BATCH_SIZE = 256

_CLONED_TURN = 12
_CLONED_GAMES = 50
_BATCH_WARM_UP = 100


@dataclass(frozen=True)
class Round:
    """What was done in one timed stretch."""

    seconds: float
    counts: dict[str, int]

    def rate(self, unit: str) -> float:
        """How many of `unit` were done a second."""
        return self.counts[unit] / self.seconds


def playouts(preset: str, options: dict[str, Any], seconds: float, seed: int) -> Round:
    """Whole random games, each from `new_game`."""
    hydra_env.new_game(preset, seed, **options)  # the first game also reads the rule set's files
    games = turns = decisions = 0
    start = perf_counter()
    while True:
        game = hydra_env.new_game(preset, seed + games, **options)
        decisions += game.playout(seed + games)
        turns += game.turn
        games += 1
        if (spent := perf_counter() - start) >= seconds:
            return Round(spent, {"games": games, "turns": turns, "decisions": decisions})


def batch_steps(preset: str, options: dict[str, Any], seconds: float, seed: int) -> Round:
    """`Batch.step` with its observations and masks. Choosing the actions is off the clock."""
    batch = hydra_env.Batch(preset, BATCH_SIZE, seed, **options)
    agent = RandomAgent(seed)
    # Openings are cheap to observe, so the clock starts once the games are under way.
    for _ in range(_BATCH_WARM_UP if hydra_env.COMPILED else 0):
        batch.step(agent.act_batch(list(batch)))
    steps, spent = 0, 0.0
    while spent < seconds:
        actions = np.array(agent.act_batch(list(batch)))
        start = perf_counter()
        batch.step(actions)
        spent += perf_counter() - start
        steps += 1
    return Round(spent, {"decisions": steps * BATCH_SIZE})


def clones(preset: str, options: dict[str, Any], seconds: float, seed: int) -> Round:
    """`clone` in the middle of random games."""
    agent = RandomAgent(seed)
    games = [hydra_env.new_game(preset, seed + each, **options) for each in range(_CLONED_GAMES)]
    for game in games:
        while game.turn < _CLONED_TURN and not game.is_over:
            game.apply(agent.act(game))
    count = 0
    start = perf_counter()
    while True:
        for game in games:
            game.clone()
        count += len(games)
        if (spent := perf_counter() - start) >= seconds:
            return Round(spent, {"clones": count})


def pettingzoo_loop(preset: str, options: dict[str, Any], seconds: float, seed: int) -> Round:
    """`agent_iter`, `last` and `step` over whole random games, with their resets."""
    env = hydra_env.env(preset, **options)
    agent = RandomAgent(seed)
    games = decisions = 0
    start = perf_counter()
    while True:
        env.reset(seed=seed + games)
        for _ in env.agent_iter():
            _, _, terminated, truncated, _ = env.last()
            env.step(None if terminated or truncated else agent.act(env.game))
        decisions += len(env.game.history)
        games += 1
        if (spent := perf_counter() - start) >= seconds:
            return Round(spent, {"games": games, "decisions": decisions})
