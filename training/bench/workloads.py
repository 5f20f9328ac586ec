"""The work that is timed. Each function works for about `seconds` and counts what it did."""

import random
from contextlib import redirect_stdout
from dataclasses import dataclass
from importlib.util import find_spec
from time import perf_counter
from typing import Any

import pettingzoo
from pettingzoo import AECEnv

import hydra_env
from training.bench.versions import WORKS, mid_games
from training.matches import arena

BENCHMARK_DECK = "benchmark"
# managym has no mulligans.
BENCHMARK_OPTIONS: dict[str, Any] = {"decks": [BENCHMARK_DECK] * 2, "mulligans": False}


@dataclass(frozen=True)
class Timing:
    """What was done in one timed stretch."""

    seconds: float
    counts: dict[str, int]  # the first is the one by which rounds are ranked

    def rate(self, unit: str) -> float:
        """How many of `unit` were done a second."""
        return self.counts[unit] / self.seconds


def portable(work: str, options: dict[str, Any], seconds: float, seed: int) -> Timing:
    """One of the workloads that another version can run too."""
    return Timing(*WORKS[work](options, seconds, seed))


def playouts(preset: str, options: dict[str, Any], seconds: float, seed: int) -> Timing:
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
            return Timing(spent, {"turns": turns, "games": games, "decisions": decisions})


def clones(options: dict[str, Any], seconds: float, seed: int) -> Timing:
    """`clone` in the middle of random games."""
    games = mid_games(options, seed)
    count = 0
    start = perf_counter()
    while True:
        for game in games:
            game.clone()
        count += len(games)
        if (spent := perf_counter() - start) >= seconds:
            return Timing(spent, {"clones": count})


def texas_holdem() -> AECEnv[Any, Any, Any] | None:
    """PettingZoo's own card game, if the packages that it needs are installed."""
    if not (find_spec("rlcard") and find_spec("pygame")):
        return None
    with redirect_stdout(None):  # pygame greets whoever imports it
        env: AECEnv[Any, Any, Any] = pettingzoo.make("aec", "classic/texas_holdem-v4")
    return env


def pettingzoo_loop(env: AECEnv[Any, Any, Any], seconds: float, seed: int) -> Timing:
    """`agent_iter`, `last` and `step` over whole random games, with their resets."""
    rng = random.Random(seed)
    games = decisions = 0
    env.reset(seed=seed)  # once, since seeding is slow in texas_holdem
    start = perf_counter()
    while True:
        env.reset()
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated or observation is None:
                env.step(None)
            else:
                legal = observation["action_mask"].nonzero()[0]
                env.step(legal[int(rng.random() * len(legal))])
                decisions += 1
        games += 1
        if (spent := perf_counter() - start) >= seconds:
            return Timing(spent, {"decisions": decisions, "games": games})


def arena_games(workers: int, options: dict[str, Any], games: int, seed: int) -> Timing:
    """The arena on `hydra`, between two heuristics, with the start of its workers."""
    start = perf_counter()
    result = arena("hydra", ["heuristic"] * 2, games, seed=seed, workers=workers, **options)
    return Timing(perf_counter() - start, {"games": result.games})
