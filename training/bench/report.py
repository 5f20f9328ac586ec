"""Runs the workloads in alternating rounds, and keeps each one's best."""

import os
import platform
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

import hydra_env
from hydra_env.core.errors import ConfigError, DeckError
from hydra_env.core.rng import fold_seed
from training.bench import workloads
from training.bench.peer import Peer
from training.bench.workloads import Round

MAX_SECONDS = 600
MAX_ROUNDS = 100

_OURS = "playouts: duel, benchmark deck"
_THEIRS = "playouts: managym, benchmark deck"
_SEED_LIMIT = 1 << 31  # leaves room to count up from, in both engines


def bench(
    seconds: float,
    rounds: int,
    seed: int,
    peer_python: str | None,
    options: dict[str, Any],
    progress: Callable[[int, int], None],
) -> dict[str, Any]:
    """The best rates of each workload, as JSON-ready data. `options` apply to the presets."""
    if not 0 < seconds <= MAX_SECONDS or not 1 <= rounds <= MAX_ROUNDS:
        raise ConfigError(f"bench takes 1 to {MAX_ROUNDS} rounds of up to {MAX_SECONDS} seconds")
    peer = Peer.find(peer_python)
    work: dict[str, Callable[[float, int], Round]] = {_THEIRS: peer.playouts} if peer else {}
    work[_OURS] = partial(workloads.playouts, "duel", workloads.BENCHMARK_OPTIONS)
    hydra_env.new_game("hydra", 0, **options)  # bad options fail before any waiting
    for preset in hydra_env.presets():
        with suppress(ConfigError, DeckError):  # they do not fit this one
            hydra_env.new_game(preset, 0, **options)
            work[f"playouts: {preset}"] = partial(workloads.playouts, preset, options)
    work["Batch: hydra"] = partial(workloads.batch_steps, "hydra", options)
    work["PettingZoo: hydra"] = partial(workloads.pettingzoo_loop, "hydra", options)
    work["clone: hydra"] = partial(workloads.clones, "hydra", options)

    # Every round starts from one seed, so that the best differs by noise and not by its games.
    first_seed = fold_seed(seed) % _SEED_LIMIT
    measured: dict[str, list[Round]] = {name: [] for name in work}
    with _one_core():
        for done, name in enumerate(list(work) * rounds, 1):
            measured[name].append(work[name](seconds, first_seed))
            progress(done, len(work) * rounds)
    best = {name: max(each, key=_speed) for name, each in measured.items()}
    return {
        "compiled": hydra_env.COMPILED,
        "python": platform.python_version(),
        "processor": _processor(),
        "seconds": seconds,
        "rounds": rounds,
        "results": [_rates(name, each) for name, each in best.items()],
        "peer": _comparison(peer, best) if peer else None,
    }


def _speed(measured: Round) -> float:
    unit = next(unit for unit in ("turns", "decisions", "clones") if unit in measured.counts)
    return measured.rate(unit)


def _rates(name: str, measured: Round) -> dict[str, Any]:
    return {"name": name} | {f"{unit}_per_second": measured.rate(unit) for unit in measured.counts}


def _comparison(peer: Peer, best: dict[str, Round]) -> dict[str, Any]:
    ours, theirs = best[_OURS], best[_THEIRS]
    return {
        "name": "managym",
        "version": peer.version,
        "turns_ratio": ours.rate("turns") / theirs.rate("turns"),
        "games_ratio": ours.rate("games") / theirs.rate("games"),
    }


@contextmanager
def _one_core() -> Iterator[None]:
    """Keep this process and the peer's on one core, where the system allows it."""
    if not hasattr(os, "sched_setaffinity"):
        yield
        return
    cores = os.sched_getaffinity(0)
    with suppress(OSError):
        os.sched_setaffinity(0, {max(cores)})
    try:
        yield
    finally:
        with suppress(OSError):
            os.sched_setaffinity(0, cores)


def _processor() -> str:
    with suppress(OSError):
        for line in Path("/proc/cpuinfo").read_text().splitlines():
            if line.startswith("model name"):
                return line.partition(":")[2].strip()
    return platform.processor() or platform.machine()
