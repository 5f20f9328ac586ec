"""Workloads that use only the public interface, so that any version of hydra-env can run them.

python -P versions.py WORK SECONDS SEED OPTIONS

That prints one round as JSON, for `hydra-env bench --baseline`.
"""

import json
import sys
import tempfile
from collections.abc import Callable
from functools import cache, partial
from importlib.metadata import version
from time import perf_counter
from typing import Any, Final, TypeAlias

import numpy as np

import agents
import hydra_env
import training

Counted: TypeAlias = tuple[float, dict[str, int]]
"""The seconds that a round took, and what it did."""

BATCH_SIZE: Final = 256
CORES: Final = 2

_BATCH_WARM_UP: Final = 400
_JUDGED_WARM_UP: Final = 150
_MID_GAME_TURN: Final = 12
_MID_GAMES: Final = 50


def running_batch(options: dict[str, Any], seed: int) -> hydra_env.Batch:
    """A batch of `hydra` whose games are at all stages, since openings are cheap to observe."""
    batch, agent = (
        hydra_env.Batch("hydra", BATCH_SIZE, seed, **options),
        agents.load("random", seed),
    )
    for _ in range(_BATCH_WARM_UP if hydra_env.COMPILED else 0):
        batch.step(np.array(agent.act_batch(list(batch))))
    return batch


def batch_steps(options: dict[str, Any], seconds: float, seed: int) -> Counted:
    """`Batch.step` with its observations and masks. Choosing the actions is off the clock."""
    batch, agent = running_batch(options, seed), agents.load("random", seed)
    steps, spent = 0, 0.0
    while spent < seconds:
        actions = np.array(agent.act_batch(list(batch)))
        start = perf_counter()
        batch.step(actions)
        spent += perf_counter() - start
        steps += 1
    return spent, {"decisions": steps * BATCH_SIZE}


def mid_games(options: dict[str, Any], seed: int) -> list[hydra_env.Game]:
    """Random games of `hydra`, each in its twelfth turn."""
    agent = agents.load("random", seed)
    games = [hydra_env.new_game("hydra", seed + each, **options) for each in range(_MID_GAMES)]
    for game in games:
        while game.turn < _MID_GAME_TURN and not game.is_over:
            game.apply(agent.act(game))
    return games


def determinizations(each: int, options: dict[str, Any], seconds: float, seed: int) -> Counted:
    """`determinize` of a position that is new, so many times. Copying it is off the clock."""
    games, count, spent = mid_games(options, seed), 0, 0.0
    while spent < seconds:
        copies = [game.clone() for game in games]
        start = perf_counter()
        for game in copies:
            for number in range(count, count + each):
                game.determinize(number)
        spent += perf_counter() - start
        count += each * len(games)
    return spent, {"clones": count}


@cache
def _default_network() -> agents.Agent:
    """That of `ppo`, hardly trained. Any weights take about as long."""
    with tempfile.TemporaryDirectory() as folder:
        settings = {"games": 8, "opponents": []}
        training.train(
            "hydra", algo="ppo", steps=8, out=folder, workers=1, device="cpu", settings=settings
        )
        return agents.load(folder, 0)


def judging(size: int, options: dict[str, Any], seconds: float, seed: int) -> Counted:
    """A network's policy and value for the next position of each of some games of the heuristic's.

    No position comes twice. Playing the games is off the clock.
    """
    network, heuristic = _default_network(), agents.load("heuristic")
    batch, count, spent = hydra_env.Batch("hydra", size, seed, **options), 0, 0.0
    for _ in range(_JUDGED_WARM_UP if hydra_env.COMPILED else 0):
        batch.step(np.array(heuristic.act_batch(list(batch))))
    network.act_batch(list(batch))
    while spent < seconds:
        batch.step(np.array(heuristic.act_batch(list(batch))))
        games = list(batch)
        start = perf_counter()
        if size == 1:
            network.act(games[0])
        else:
            network.act_batch(games)
        spent += perf_counter() - start
        count += size
    return spent, {"decisions": count}


def self_play(options: dict[str, Any], seconds: float, seed: int) -> Counted:
    """`train hydra --algo ppo`, start-up and saving included, with no evaluations."""
    _default_network()  # so that no library is loaded on the clock
    with tempfile.TemporaryDirectory() as folder:
        start = perf_counter()
        run = training.train(
            "hydra",
            minutes=seconds / 60,
            out=folder,
            algo="ppo",
            seed=seed,
            workers=CORES,
            device="cpu",
            settings={"opponents": []},
            **options,
        )
        return perf_counter() - start, {"samples": run.steps}


WORKS: Final[dict[str, Callable[[dict[str, Any], float, int], Counted]]] = {
    "Batch": batch_steps,
    "determinize once": partial(determinizations, 1),
    "determinize 16 times": partial(determinizations, 16),
    "judge 64": partial(judging, 64),
    "judge 1": partial(judging, 1),
    "train": self_play,
}

if __name__ == "__main__":
    _work, _seconds, _seed, _options = sys.argv[1:]
    _spent, _counts = WORKS[_work](json.loads(_options), float(_seconds), int(_seed))
    _result = {"version": version("hydra-env"), "seconds": _spent, "counts": _counts}
    sys.stdout.write(json.dumps(_result) + "\n")
