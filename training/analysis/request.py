"""Checking what a user asks of an analysis or a sweep, before any game is played."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from numbers import Real
from pathlib import Path
from typing import Any, Final, SupportsIndex

from agents.names import split_run_name
from hydra_env.core.arguments import as_list, flag, instance, path_text, whole_number
from hydra_env.core.errors import ConfigError
from hydra_env.core.rng import to_seed
from hydra_env.games.assembly import checked_house_rules
from hydra_env.variants.house import HouseRule
from training.analysis.experiments.jobs import run_job
from training.analysis.experiments.simulator import AnalysisBudget
from training.analysis.strategies.definitions import DeckSource, Strategy
from training.analysis.strategies.game_setup import GameSetup
from training.analysis.strategies.population import Population
from training.analysis.strategies.strategy_file import read_strategies
from training.matches.parallel import worker_pool
from training.matches.runners import AgentSpec, fresh_agent
from training.matches.tournament import MAX_WORKERS, checked_agent_spec
from training.workers.checkpoint_transfer import with_checkpoint
from training.workers.cluster import connect_to_ray
from training.workers.pool import WorkerPool

_MOST_MINUTES: Final = 10_000
_MOST_GAMES: Final = 100_000_000


@dataclass(frozen=True)
class AnalysisRequest:
    """All that shapes an analysis, apart from its preset and options."""

    budget: AnalysisBudget
    strategies: list[Strategy]
    decks: list[DeckSource]
    only: bool
    pilot: AgentSpec
    second_pilot: AgentSpec
    has_two_pilots: bool
    house_rules: list[HouseRule]
    seed: int

    def population(self, preset: str, options: Mapping[str, Any]) -> Population:
        """The strategies that an analysis of these rules starts from."""
        setup = GameSetup(preset, options, self.house_rules)
        return Population(setup, self.strategies, self.decks, self.only)


def checked_request(
    budget: AnalysisBudget,
    strategies: Any,
    decks: Any,
    only: Any,
    pilot: Any,
    second_pilot: Any,
    house_rules: Any,
    seed: Any,
) -> AnalysisRequest:
    """Read the files, and load each pilot once. A run's folder plays as it is at this moment."""
    listed = [
        each
        for source in as_list(strategies)
        for each in (read_strategies(source) if isinstance(source, str | os.PathLike) else [source])
    ]
    first, folded = checked_agent_spec(pilot), to_seed(seed)
    if second_pilot is None:
        second_pilot = "heuristic" if first == "trained" else "trained"
    second = checked_agent_spec(second_pilot)
    is_same = second_pilot is pilot or _identity(first) == _identity(second)
    first, second = with_checkpoint(first), with_checkpoint(second)
    for each in (first, second):
        fresh_agent(each, folded)
    rules, only, decks = checked_house_rules(house_rules), flag("only", only), as_list(decks)
    return AnalysisRequest(budget, listed, decks, only, first, second, not is_same, rules, folded)


def _identity(pilot: AgentSpec) -> object:
    """A value that is equal for two names of one pilot, such as two spellings of a folder."""
    if not isinstance(pilot, str | Path):
        return id(pilot)
    path_text("a pilot", pilot)
    folder, rest = split_run_name(pilot)
    return pilot if folder is None else (os.path.realpath(folder), rest)


def checked_budget(
    minutes: float | None, games: SupportsIndex | None, usual_minutes: float, shares: int = 1
) -> AnalysisBudget:
    """The budget of each of `shares` analyses. If none is given, each has `usual_minutes`."""
    if minutes is not None and games is not None:
        raise ConfigError("give minutes or games, not both")
    if games is not None:
        return AnalysisBudget(games=max(whole_number("games", games, 1, _MOST_GAMES) // shares, 1))
    if minutes is None:
        return AnalysisBudget(seconds=60 * usual_minutes)
    if not isinstance(minutes, Real) or not 0 < float(minutes) <= _MOST_MINUTES:
        raise ConfigError(f"minutes must be above 0 and at most {_MOST_MINUTES:,}, not {minutes!r}")
    return AnalysisBudget(seconds=60 * float(minutes) / shares)


@contextmanager
def start_workers(workers: SupportsIndex | None, ray: str | None) -> Iterator[WorkerPool]:
    """A pool of one worker by default, or of all the cores of a cluster."""
    wanted = None if workers is None else whole_number("workers", workers, 1, MAX_WORKERS)
    with connect_to_ray(None if ray is None else instance("ray", ray, str)) as cluster:
        size = cluster.workers(wanted) if cluster else wanted or 1
        with worker_pool(run_job, size, cluster, here=size == 1) as pool:
            yield pool
