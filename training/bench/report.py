"""Runs the workloads in alternating rounds, keeps each one's best, and compares them."""

import os
import platform
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Final, TypeAlias

import hydra_env
from hydra_env.core.arguments import one_of
from hydra_env.core.errors import ConfigError
from hydra_env.core.rng import to_seed
from training.bench import crowds, growth, workloads
from training.bench.peer import Peer
from training.bench.workloads import Timing
from training.matches.tournament import ALL, MAX_GAMES, rule_sets_of

MAX_SECONDS: Final = 600
MAX_ROUNDS: Final = 100
PARTS: Final = ("engine", "network", "presets", "growth", "crowds", "memory", "training", "arena")

Work: TypeAlias = Callable[[float, int], Timing]

_SEED_LIMIT: Final = 1 << 31  # leaves room to count up from, in both engines
# How much of each long workload there is for each second that a round lasts:
_TRAINING_SECONDS: Final = 40
_ARENA_GAMES: Final = 10_000
_MEMORY_STEPS: Final = 1_000_000
_BASELINE: Final = ", baseline"


@dataclass(frozen=True)
class _Case:
    """A workload, and the baseline that it is compared with where that can be run."""

    name: str
    work: Work
    baseline_name: str = ""
    baseline: Work | None = None
    unit: str = "decisions"
    on_one_core: bool = True  # a workload on more cores is long, so it gets a single round
    portable: str = ""  # its name in `versions.WORKS`, if another version can run it


def bench(
    seconds: float,
    rounds: int,
    seed: int,
    peer_python: str | None,
    baseline_python: str | None,
    parts: Sequence[str],
    options: dict[str, Any],
    progress: Callable[[int, int], None],
) -> dict[str, Any]:
    """The best rates of each workload, as JSON-ready data. `options` apply to the presets."""
    if not 0 < seconds <= MAX_SECONDS or not 1 <= rounds <= MAX_ROUNDS:
        raise ConfigError(f"bench takes 1 to {MAX_ROUNDS} rounds of up to {MAX_SECONDS} seconds")
    parts = [one_of("part of the benchmark", part, PARTS) for part in parts]
    hydra_env.new_game("hydra", 0, **options)  # bad options fail before any waiting
    peer = Peer.find(peer_python)
    baseline = None if baseline_python is None else Peer(baseline_python)
    cases = [case for part in PARTS if part in parts for case in _cases(part, peer, options)]
    # Every round starts from one seed, so that the best differs by noise and not by its games.
    first_seed = to_seed(seed) % _SEED_LIMIT
    queue = [case for case in cases if case.on_one_core] * rounds
    queue += [case for case in cases if not case.on_one_core]
    # Memory comes first, before torch allocates and frees memory of its own.
    memory = _memory(seconds, first_seed, options) if "memory" in parts else None
    measured: dict[str, list[Timing]] = {}
    for done, case in enumerate(queue, 1):
        with _one_core() if case.on_one_core else nullcontext():
            works = {case.baseline_name: case.baseline, case.name: case.work}
            if baseline and case.portable:
                works[case.name + _BASELINE] = partial(
                    baseline.version_round, case.portable, options
                )
            length = seconds * _TRAINING_SECONDS if case.unit == "samples" else seconds
            for name, work in works.items():
                if work is not None:
                    measured.setdefault(name, []).append(work(length, first_seed))
        progress(done, len(queue))
    with _one_core():
        crowded = crowds.measure(seconds, rounds, first_seed) if "crowds" in parts else None
    best = {name: max(each, key=_speed) for name, each in measured.items()}
    return {
        "compiled": hydra_env.COMPILED,
        "python": platform.python_version(),
        "processor": _processor(),
        "managym": peer.version if peer and peer.version else None,
        "baseline": baseline.version if baseline and baseline.version else None,
        "seconds": seconds,
        "rounds": rounds,
        "results": [_rates(name, each) for name, each in best.items()],
        "ratios": [
            *(_ratio(case, case.baseline_name, best) for case in cases if case.baseline_name),
            *(_ratio(it, it.name + _BASELINE, best) for it in cases if baseline and it.portable),
        ],
        "memory": memory,
        "crowds": crowded,
    }


def _cases(part: str, peer: Peer | None, options: dict[str, Any]) -> list[_Case]:
    if part == "engine":
        return _engine_cases(peer, options)
    if part == "network":
        return [
            _portable_case("judging: 64 at a time", "judge 64", options),
            _portable_case("judging: one at a time", "judge 1", options),
        ]
    if part == "presets":
        return [
            _Case(f"playouts: {preset}", partial(workloads.playouts, preset, options))
            for preset in _presets_for(options)
        ]
    if part == "growth":
        return [
            _Case(f"10× {name}", partial(work, 10), f"1× {name}", partial(work, 1))
            for name, work in (("permanents", growth.crowded_board), ("deck", growth.large_deck))
        ]
    if part == "training":
        ours, theirs = (
            partial(workloads.portable, "train", options),
            partial(_maskable_ppo, options),
        )
        return [
            _Case("train: hydra", ours, "train: MaskablePPO", theirs, "samples", False, "train")
        ]
    if part == "arena":
        two, one = (partial(_arena, workers, options) for workers in (2, 1))
        return [_Case("arena: two workers", two, "arena: one worker", one, "games", False)]
    return []


def _engine_cases(peer: Peer | None, options: dict[str, Any]) -> list[_Case]:
    def managym(work: str) -> Work | None:
        return partial(peer.round, work) if peer else None

    holdem = workloads.texas_holdem()
    return [
        _Case(
            "playouts: duel, benchmark deck",
            partial(workloads.playouts, "duel", workloads.BENCHMARK_OPTIONS),
            "playouts: managym, benchmark deck",
            managym("playouts"),
            "turns",
        ),
        _Case(
            "Batch: hydra",
            partial(workloads.portable, "Batch", options),
            "Env.step: managym",
            managym("steps"),
            portable="Batch",
        ),
        _Case(
            "clone: hydra",
            partial(workloads.clones, options),
            "clone_env: managym",
            managym("clones"),
            "clones",
        ),
        _portable_case("determinize: once a position", "determinize once", options, "clones"),
        _portable_case("determinize: 16 times each", "determinize 16 times", options, "clones"),
        _Case(
            "PettingZoo: hydra",
            partial(workloads.pettingzoo_loop, hydra_env.env("hydra", **options)),
            "PettingZoo: texas_holdem",
            None if holdem is None else partial(workloads.pettingzoo_loop, holdem),
        ),
    ]


def _portable_case(name: str, work: str, options: dict[str, Any], unit: str = "decisions") -> _Case:
    return _Case(name, partial(workloads.portable, work, options), unit=unit, portable=work)


def _maskable_ppo(options: dict[str, Any], seconds: float, seed: int) -> Timing:
    from training.bench import learning

    return learning.maskable_ppo(options, seconds, seed)


def _arena(workers: int, options: dict[str, Any], seconds: float, seed: int) -> Timing:
    games = min(round(_ARENA_GAMES * seconds) + 1, MAX_GAMES)
    return workloads.arena_games(workers, options, games, seed)


def _memory(seconds: float, seed: int, options: dict[str, Any]) -> dict[str, Any]:
    return {
        "batch": growth.memory_over(round(_MEMORY_STEPS * seconds) + 1, options, seed),
        "game_bytes": {
            each: growth.game_bytes(each, options, seed) for each in _presets_for(options)
        },
        "worker": growth.worker_memory(round(_MEMORY_STEPS * seconds) + 1, options, seed),
    }


def _presets_for(options: dict[str, Any]) -> list[str]:
    """The presets that take these options."""
    return list(rule_sets_of(ALL, (), options)[0])


def _speed(measured: Timing) -> float:
    return measured.rate(next(iter(measured.counts)))


def _rates(name: str, measured: Timing) -> dict[str, Any]:
    return {"name": name} | {f"{unit}_per_second": measured.rate(unit) for unit in measured.counts}


def _ratio(case: _Case, against: str, best: dict[str, Timing]) -> dict[str, Any]:
    baseline = best.get(against)
    ratio = baseline and best[case.name].rate(case.unit) / baseline.rate(case.unit)
    return {"name": case.name, "against": against, "unit": case.unit, "ratio": ratio}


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
