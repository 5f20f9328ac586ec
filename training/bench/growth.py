"""How time and memory grow with the work."""

import gc
import mmap
import multiprocessing
import sys
import tempfile
import tracemalloc
from collections.abc import Callable
from pathlib import Path
from time import perf_counter
from typing import Any, Final

import hydra_env
import training
from agents.random import RandomAgent
from hydra_env.cards.decks import load_deck
from hydra_env.core.game import Game
from hydra_env.games import resolve_options
from training.bench.versions import BATCH_SIZE, CORES, running_batch
from training.bench.workloads import Timing

_BOARD: Final = (
    *("Plains", "Island", "Swamp", "Mountain", "Forest"),
    *("Llanowar Elves", "Serra Angel", "Goblin King", "Soul Warden", "Bonesplitter"),
)
_TURNS_ON_BOARD: Final = 4
_MEASURED_GAMES: Final = 20
_READINGS: Final = 10


def crowded_board(times: int, seconds: float, seed: int) -> Timing:
    """Decisions in four turns of a duel in which each seat has `times` × 10 permanents."""
    seat = {"battlefield": list(_BOARD) * times, "life": 1000 * times}
    game = hydra_env.position("duel", seed=seed, seats=[seat, seat], max_turns=_TURNS_ON_BOARD)
    return _decide(game.determinize, seconds, seed)


def large_deck(times: int, seconds: float, seed: int) -> Timing:
    """Decisions in whole games of `hydra` with `times` as many of each card, deals included."""
    options: Any = resolve_options("hydra")
    deck = {name: count * times for name, count in load_deck(options.deck).counts().items()}
    rules = hydra_env.new_game("hydra", seed, deck=deck, main_share=options.main_share * times)
    return _decide(rules._new_game, seconds, seed)


def _decide(deal: Callable[[int], Game], seconds: float, seed: int) -> Timing:
    agent = RandomAgent(seed)
    games = decisions = 0
    start = perf_counter()
    while True:
        game = deal(seed + games)
        games += 1
        while not game.is_over:
            game.observe(game.player)
            game.action_mask()
            game.apply(agent.act(game))
            decisions += 1
        if (spent := perf_counter() - start) >= seconds:
            return Timing(spent, {"decisions": decisions})


def game_bytes(preset: str, options: dict[str, Any], seed: int) -> int:
    """The most bytes that any of some random games holds at its end, without its shared rules."""
    seeds = range(seed, seed + (_MEASURED_GAMES if hydra_env.COMPILED else 1))
    sizes = []
    tracemalloc.start()
    try:
        for each in seeds:
            game = hydra_env.new_game(preset, each, **options)
            game.playout(each)
            gc.collect(1)
            held = tracemalloc.get_traced_memory()[0]
            del game
            gc.collect(1)
            sizes.append(held - tracemalloc.get_traced_memory()[0])
    finally:
        tracemalloc.stop()
    return max(sizes)


def memory_over(steps: int, options: dict[str, Any], seed: int) -> list[dict[str, int | None]]:
    """Python's live blocks, and where known the resident bytes, as a `Batch` of `hydra` plays."""
    batch, agent = running_batch(options, seed), RandomAgent(seed)
    laps = -(-steps // (_READINGS * BATCH_SIZE))
    readings: list[dict[str, int | None]] = []
    for reading in range(1, _READINGS + 1):
        for _ in range(laps):
            batch.step(agent.act_batch(list(batch)))
        readings.append(
            {
                "steps": reading * laps * BATCH_SIZE,
                "blocks": sys.getallocatedblocks(),
                "resident_bytes": _resident_bytes(),
            }
        )
    return readings


def worker_memory(steps: int, options: dict[str, Any], seed: int) -> list[dict[str, int]]:
    """The resident bytes of the largest worker of `ppo` on `hydra`, at each update, where known."""
    readings: list[dict[str, int]] = []

    def read(run: Any) -> None:
        sizes = [_resident_bytes(worker.pid) for worker in multiprocessing.active_children()]
        if run.steps and (largest := max(filter(None, sizes), default=0)):
            readings.append({"steps": run.steps, "resident_bytes": largest})

    with tempfile.TemporaryDirectory() as folder:
        arguments = {"algo": "ppo", "workers": CORES, "device": "cpu", "progress": read, **options}
        training.train(steps=steps, out=folder, seed=seed, settings={"opponents": []}, **arguments)
    return readings[:: -max(len(readings) // _READINGS, 1)][::-1]


def _resident_bytes(process: object = "self") -> int | None:
    try:
        return int(Path(f"/proc/{process}/statm").read_text().split()[1]) * mmap.PAGESIZE
    except OSError:
        return None
