"""Checking what a user asks of an analysis or a sweep, before any game is played."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from numbers import Real
from pathlib import Path
from typing import Any, Final, SupportsIndex

from hydra_env.core.errors import ConfigError
from hydra_env.variants.house import HouseRule
from training.analysis.lab import Budget
from training.analysis.playbook import read_strategies
from training.analysis.playing import play
from training.analysis.strategies import DeckSource, Strategy
from training.crew.cluster import Actors, connected
from training.crew.dispatch import Alone, Crew
from training.crew.processes import Processes
from training.matches.contest import MAX_WORKERS, checked_count, entrant_of
from training.matches.players import Entrant, load

_MOST_MINUTES: Final = 10_000
_MOST_GAMES: Final = 100_000_000


@dataclass(frozen=True)
class Request:
    """All that shapes an analysis, but for its rules and its budget."""

    strategies: list[Strategy]
    decks: list[DeckSource]
    only: bool
    pilot: Entrant
    second_pilot: Entrant
    house_rules: list[HouseRule]
    seed: int


def checked_request(
    strategies: Any,
    decks: Any,
    only: bool,
    pilot: Any,
    second_pilot: Any,
    house_rules: Sequence[HouseRule],
    seed: int,
) -> Request:
    """Files are read, and each pilot is loaded once."""
    listed = [
        each
        for source in _several(strategies)
        for each in (read_strategies(source) if isinstance(source, str | Path) else [source])
    ]
    if second_pilot is None:
        second_pilot = "heuristic" if pilot == "trained" else "trained"
    pilots = [entrant_of(each) for each in (pilot, second_pilot)]
    for each in pilots:
        load(each, seed)
    return Request(listed, _several(decks), only, pilots[0], pilots[1], _several(house_rules), seed)


def _several(given: Any) -> list[Any]:
    is_many = isinstance(given, Iterable) and not isinstance(given, str | os.PathLike | Mapping)
    return list(given) if is_many else [given]


def checked_budget(
    minutes: float | None, games: SupportsIndex | None, usual_minutes: float, shares: int = 1
) -> Budget:
    """The budget of each of so many analyses. Without one they each have `usual_minutes`."""
    if minutes is not None and games is not None:
        raise ConfigError("give minutes or games, not both")
    if games is not None:
        return Budget(games=max(checked_count("games", games, _MOST_GAMES) // shares, 1))
    if minutes is None:
        return Budget(seconds=60 * usual_minutes)
    if not isinstance(minutes, Real) or not 0 < float(minutes) <= _MOST_MINUTES:
        raise ConfigError(f"minutes must be above 0 and at most {_MOST_MINUTES:,}, not {minutes!r}")
    return Budget(seconds=60 * float(minutes) / shares)


@contextmanager
def hired(workers: SupportsIndex | None, ray: str | None) -> Iterator[Crew]:
    """One worker by default, or all the cores of a cluster."""
    wanted = None if workers is None else checked_count("workers", workers, MAX_WORKERS)
    with connected(ray) as cluster:
        crew: Crew = Alone(play)
        if cluster:
            crew = Actors(play, cluster.workers(wanted), cluster)
        elif wanted and wanted > 1:
            crew = Processes(play, wanted)
        with crew:
            yield crew
