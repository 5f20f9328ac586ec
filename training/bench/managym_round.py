"""One timed round of managym. A script for another interpreter, which lacks hydra-env.

Arguments: the work, the seconds to spend, the seed of the first game, and the decklist as JSON.
"""

import json
import random
import sys
from collections.abc import Iterator
from importlib import import_module, metadata
from itertools import count, islice
from time import perf_counter
from typing import Any

_STEP_LIMIT = 1_000_000
_CLONED_TURN = 12
_CLONED_GAMES = 50

Laps = Iterator[tuple[float, dict[str, int]]]  # the seconds of some work, and what it counts


def _playouts(env: Any, players: list[Any], first_seed: int) -> Laps:
    for seed in count(first_seed):
        start = perf_counter()
        env.set_seed(seed)
        env.reset(players)
        env.random_playout(seed, _STEP_LIMIT)
        spent = perf_counter() - start
        # Off the clock, as it builds an observation. Like `Game.turn`, it counts both seats' turns.
        yield spent, {"turns": env.observation_for_player(0).turn.turn_number, "games": 1}


def _steps(env: Any, players: list[Any], first_seed: int) -> Laps:
    rng = random.Random(first_seed)
    for seed in count(first_seed):
        start = perf_counter()
        env.set_seed(seed)
        env.reset(players)
        spent, decisions, over = perf_counter() - start, 0, False
        while not over:
            action = rng.randrange(env.action_count())
            start = perf_counter()
            _, _, terminated, truncated, _ = env.step(action)
            spent += perf_counter() - start
            decisions += 1
            over = terminated or truncated
        yield spent, {"decisions": decisions}


def _midgames(env: Any, players: list[Any], first_seed: int) -> Iterator[Any]:
    rng = random.Random(first_seed)
    for seed in count(first_seed):
        env.set_seed(seed)
        observation, over = env.reset(players)[0], False
        while not over and observation.turn.turn_number < _CLONED_TURN:
            observation, _, over, _, _ = env.step(rng.randrange(env.action_count()))
        yield env.clone_env()


def _clones(env: Any, players: list[Any], first_seed: int) -> Laps:
    games = list(islice(_midgames(env, players, first_seed), _CLONED_GAMES))
    while True:
        start = perf_counter()
        for game in games:
            game.clone_env()
        yield perf_counter() - start, {"clones": len(games)}


def main() -> None:
    """Print the round's counts as JSON."""
    work = {"playouts": _playouts, "steps": _steps, "clones": _clones}[sys.argv[1]]
    seconds, first_seed, deck = float(sys.argv[2]), int(sys.argv[3]), json.loads(sys.argv[4])
    managym = import_module("manabot.managym")
    players = [managym.PlayerConfig(name, deck) for name in ("first", "second")]
    spent, counts = 0.0, dict[str, int]()
    for lap, more in work(managym.Env(seed=first_seed, skip_trivial=True), players, first_seed):
        spent += lap
        counts = {unit: counts.get(unit, 0) + number for unit, number in more.items()}
        if spent >= seconds:
            break
    json.dump(
        {"version": metadata.version("manabot"), "seconds": spent, "counts": counts}, sys.stdout
    )


if __name__ == "__main__":
    main()
