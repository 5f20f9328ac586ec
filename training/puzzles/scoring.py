"""Letting agents try puzzles against the best defence, and summing up."""

import operator
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Literal, SupportsIndex

from agents import load as load_agent
from hydra_env.core.agent import Agent, as_agent
from hydra_env.core.arguments import callback, whole_number
from hydra_env.core.errors import ConfigError, IllegalMove
from hydra_env.core.rng import Rng, to_seed
from hydra_env.core.text import printable
from training.agent_errors import blaming_agent
from training.puzzles.suite import LoadedPuzzle, load_puzzles
from training.workers.checkpoint_transfer import with_checkpoints

MOST_TRIES = 10_000
_LONGEST_ERROR = 200


@dataclass(frozen=True)
class Miss:
    """How a try failed."""

    cause: Literal["mistake", "illegal", "error"]
    after: list[str]
    """The moves of all seats before it."""
    what: str
    """The move that let the goal slip, or the message of the error."""
    better: list[str]
    """The moves that would have kept the goal forced."""


@dataclass(frozen=True)
class PuzzleScore:
    """An agent's tries at one puzzle."""

    name: str
    score: float
    """The share of the tries that reached the goal."""
    misses: list[Miss]


@dataclass(frozen=True)
class AgentScore:
    """One agent's result."""

    name: str
    score: float
    """The mean over the puzzles."""
    kinds: dict[str, float]
    forfeits: int
    """The tries in which it raised or played illegally."""
    puzzles: list[PuzzleScore]


@dataclass(frozen=True)
class PuzzleInfo:
    """A puzzle on which the agents were scored."""

    name: str
    kind: str
    goal: str
    chance: float
    """The exact probability that `random` solves it."""


@dataclass(frozen=True)
class PuzzleResult:
    """Agents' scores on puzzles. `dataclasses.asdict` makes it ready for JSON."""

    seed: int
    tries: int
    puzzles: list[PuzzleInfo]
    agents: list[AgentScore]
    """In the order given."""


def score_puzzles(
    agents: Sequence[str | Path | Agent],
    file: str | Path | None = None,
    *,
    select: Iterable[str] = (),
    tries: SupportsIndex = 5,
    seed: SupportsIndex | None = 0,
    progress: Callable[[int, int], None] | None = None,
) -> PuzzleResult:
    """Have each agent play the bundled puzzles, or those of `file`, against the best defence.

    An agent is anything that `agents.load` takes, or an `Agent`. It sees determinized copies, and
    is not told the goal. Any line that forces the goal counts. An agent given by name is loaded
    with a new seed for each round of tries. `select` names puzzles or kinds, and `progress` is
    called with the tries made and their total.
    """
    if isinstance(agents, str | Path) or not isinstance(agents, Sequence):
        raise ConfigError("puzzles need a list of agents, such as ['heuristic']")
    rounds, folded = whole_number("tries", tries, 1, MOST_TRIES), to_seed(seed)
    on_progress = callback("progress", progress)
    puzzles = load_puzzles(file, select)
    infos = [
        PuzzleInfo(each.puzzle.name, each.puzzle.kind, each.puzzle.task, each.forced.chance)
        for each in puzzles
    ]
    misses: list[list[list[Miss]]] = [[[] for _ in puzzles] for _ in agents]
    names, entrants = [str(each) for each in agents], with_checkpoints(agents)
    done, total = 0, rounds * len(agents) * len(puzzles)
    for attempt in range(rounds):
        # Each agent gets the same seeds, so that its score does not depend on the other agents.
        rng = Rng(folded, attempt)
        own_seed, copies = rng.seed(), rng.seed()
        for at, agent in enumerate([_load(each, own_seed) for each in entrants]):
            if not isinstance(agents[at], str | Path):
                names[at] = str(agent)
            for loaded, missed in zip(puzzles, misses[at], strict=True):
                if miss := try_puzzle(loaded, agent, Rng(copies)):
                    missed.append(miss)
                done += 1
                on_progress(done, total)
    scores = [_agent_score(*each, infos, rounds) for each in zip(names, misses, strict=True)]
    return PuzzleResult(folded, rounds, infos, scores)


def _load(entrant: str | Path | Agent, seed: int) -> Agent:
    if isinstance(entrant, str | Path):
        with blaming_agent(str(entrant)):
            return load_agent(entrant, seed)
    return as_agent(entrant, type(entrant).__name__)


def try_puzzle(loaded: LoadedPuzzle, agent: Agent, rng: Rng) -> Miss | None:
    """Play to the goal, or to the first move after which the defence is proved to hold."""
    forced, game = loaded.forced, loaded.game.clone()
    line: list[str] = []
    started: set[int] = set()
    while forced.moves:
        if forced.ours:
            better = list(forced.moves)
            copy = game.determinize(rng.seed())
            try:
                if game.player not in started:
                    started.add(game.player)
                    agent.start(copy, game.player)
                action = agent.act(copy)
            except (Exception, SystemExit) as problem:  # noqa: BLE001 (it fails this try alone)
                cause = f"{type(problem).__name__}: {problem}"
                return Miss("error", line, printable(cause[:_LONGEST_ERROR]), better)
            moves = {number: move for move, number in game.moves().items()}
            try:
                game.apply(action)
            except IllegalMove as problem:
                return Miss("illegal", line, printable(str(problem)[:_LONGEST_ERROR]), better)
            move = moves[operator.index(action)]
            if move not in better:
                return Miss("mistake", line, move, better)
        else:
            move = forced.best_defence
            game.play(move)
        line.append(move)
        forced = forced.moves[move]
    return None


def by_kind(infos: list[PuzzleInfo], figures: Iterable[float]) -> dict[str, float]:
    """The mean for each kind, of a figure for each puzzle."""
    kinds: dict[str, list[float]] = {}
    for info, figure in zip(infos, figures, strict=True):
        kinds.setdefault(info.kind, []).append(figure)
    return {kind: fmean(each) for kind, each in kinds.items()}


def _agent_score(
    name: str, misses: list[list[Miss]], infos: list[PuzzleInfo], tries: int
) -> AgentScore:
    attempts = [
        PuzzleScore(info.name, (tries - len(missed)) / tries, missed)
        for info, missed in zip(infos, misses, strict=True)
    ]
    scores = [each.score for each in attempts]
    forfeits = sum(miss.cause != "mistake" for missed in misses for miss in missed)
    return AgentScore(name, fmean(scores), by_kind(infos, scores), forfeits, attempts)
