"""A whole contest: cut into heats, spread over workers, and summed up."""

import multiprocessing
import operator
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, SupportsIndex

import cloudpickle
import numpy as np

from hydra_env.core.agent import as_agent
from hydra_env.core.errors import ConfigError
from hydra_env.core.rng import fold_seed
from hydra_env.games import new_game
from hydra_env.variants.house import HouseRule
from training.matches import statistics
from training.matches.heats import Entrant, Heat, Outcomes, play_heat

MAX_AGENTS = 64
MAX_GAMES = 1_000_000
MAX_WORKERS = 256

# Heats are cut from the number of games alone, so that the workers cannot change a result.
_HEATS = 8
_LARGEST_HEAT = 256


@dataclass(frozen=True)
class Standing:
    """One agent's result."""

    name: str
    games: int
    """The games in which it had a seat."""
    score: float
    """The share of those that it won. Rivals share a draw or a truncation equally."""
    low: float
    high: float
    """`low` and `high` bound the score's 95% interval."""
    elo: float
    """`random` is 0 where it takes part; otherwise the average is."""


@dataclass(frozen=True)
class ArenaResult:
    """The result of a contest. `dataclasses.asdict` makes it ready for JSON."""

    preset: str
    players: int
    seed: int
    games: int
    truncated: int
    """The games that a limit ended."""
    agents: list[Standing]
    """In the order given."""


def arena(
    preset: str | Path,
    agents: Sequence[Entrant],
    games: SupportsIndex = 1000,
    *,
    seed: SupportsIndex | None = 0,
    workers: SupportsIndex = 1,
    house_rules: Sequence[HouseRule] = (),
    progress: Callable[[int, int], None] | None = None,
    **options: Any,
) -> ArenaResult:
    """Play `agents` against each other, and score them.

    An agent is anything that `agents.load` takes, or an `Agent`. Each deal is played once for each
    agent, with the seats rotated, so `games` is rounded up to a multiple of their number. In a
    cooperative game each agent plays `games` deals with a whole team to itself. Agents that are not
    bundled see determinized copies of the games.

    For agents given by name, the result depends on `seed` and not on `workers`. `progress` is
    called with the games played and their total. `options` override the preset's.
    """
    if isinstance(agents, str | Path) or not 1 <= len(agents) <= MAX_AGENTS:
        raise ConfigError(f"the arena needs a list of 1 to {MAX_AGENTS} agents")
    entrants = [
        each if isinstance(each, str | Path) else as_agent(each, type(each).__name__)
        for each in agents
    ]
    count = _count("games", games, MAX_GAMES)
    processes = _count("workers", workers, MAX_WORKERS)
    rules = new_game(preset, 0, house_rules, **options)
    deals = range(count if rules.cooperative else -(-count // len(entrants)))
    folded = fold_seed(seed)

    size = max(1, min(-(-len(deals) // _HEATS), _LARGEST_HEAT // len(entrants)))
    heats = [Heat(rules, entrants, folded, deals[at : at + size]) for at in deals[::size]]
    total = len(deals) * len(entrants)
    outcomes, played = [], 0
    for outcome in _play(heats, processes):
        outcomes.append(outcome)
        played += len(outcome.returns)
        if progress:
            progress(played, total)
    truncated = sum(int(outcome.truncated.sum()) for outcome in outcomes)
    standings = _standings([str(each) for each in entrants], outcomes, rules.cooperative)
    return ArenaResult(str(preset), rules.num_players, folded, total, truncated, standings)


def _count(name: str, value: SupportsIndex, limit: int) -> int:
    if not isinstance(value, SupportsIndex) or not 1 <= operator.index(value) <= limit:
        raise ConfigError(f"{name} must be a whole number from 1 to {limit:,}, not {value!r}")
    return operator.index(value)


def _play(heats: list[Heat], workers: int) -> Iterator[Outcomes]:
    if workers == 1 or len(heats) == 1:
        yield from map(play_heat, heats)
        return
    # A fork can hang on torch's threads. Ctrl-C ends a worker silently; this process reports it.
    pool = ProcessPoolExecutor(
        min(workers, len(heats)),
        multiprocessing.get_context("spawn"),
        initializer=signal.signal,
        initargs=(signal.SIGINT, signal.SIG_DFL),
    )
    # Unlike pickle, cloudpickle also carries lambdas and the classes of a notebook.
    first = cloudpickle.dumps(heats[0])
    try:
        yield from pool.map(_play_like, [first] * len(heats), [heat.deals for heat in heats])
    finally:
        pool.shutdown(cancel_futures=True)


def _play_like(pickled: bytes, deals: range) -> Outcomes:
    heat = cloudpickle.loads(pickled)
    return play_heat(Heat(heat.rules, heat.entrants, heat.seed, deals))


def _standings(names: list[str], outcomes: list[Outcomes], cooperative: bool) -> list[Standing]:
    seatings = np.concatenate([outcome.seatings for outcome in outcomes])
    returns = np.concatenate([outcome.returns for outcome in outcomes])
    agents = range(len(names))
    scores = [statistics.deal_scores(seatings, returns, agent, len(names)) for agent in agents]
    if cooperative:
        elo = np.array([statistics.team_rating(each) for each in scores])
        elo -= elo.mean()
    else:
        elo = statistics.ratings(seatings, statistics.shares(returns), len(names))
    if "random" in names:
        elo -= elo[names.index("random")]
    return [
        Standing(
            names[agent],
            int((seatings == agent).any(axis=1).sum()),
            float(scores[agent].mean()),
            *statistics.interval(scores[agent]),
            float(elo[agent]),
        )
        for agent in agents
    ]
