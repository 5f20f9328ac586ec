"""`arena`: check the arguments, split the deals into shards, play them and sum up."""

import os
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import Any, SupportsIndex

from agents.random import RandomAgent
from hydra_env.core.agent import Agent, as_agent, overrides
from hydra_env.core.arguments import callback, flag, whole_number
from hydra_env.core.errors import ConfigError, DeckError
from hydra_env.core.game import Game
from hydra_env.core.rng import to_seed
from hydra_env.games import new_game, presets, resolve_options
from hydra_env.games.assembly import checked_house_rules
from hydra_env.games.decks.named_substitutes import substitutes_in
from hydra_env.variants.house import HouseRule
from training.matches import replays
from training.matches.parallel import play_shards
from training.matches.results import ArenaResult
from training.matches.runners import AgentSpec, fresh_agent, runs_users_code
from training.matches.scoring import PresetOutcomes, result_of
from training.matches.shards import Outcomes, Shard
from training.matches.time_limit import checked_time_limit
from training.workers.checkpoint_transfer import with_checkpoints
from training.workers.cluster import connect_to_ray

ALL = "all"
MAX_AGENTS = 64
MAX_GAMES = 1_000_000
MAX_WORKERS = 256

# One rotation of a shard has one in so many of the games that are left. Agents that act on batches
# are faster with large shards.
_PARTS = 12
_PARTS_FOR_BATCHES = 4
_LARGEST_SHARD = 256


def arena(
    preset: str | Path,
    agents: Sequence[AgentSpec],
    games: SupportsIndex = 1000,
    *,
    seed: SupportsIndex | None = 0,
    workers: SupportsIndex | None = None,
    ray: str | None = None,
    house_rules: Sequence[HouseRule] = (),
    progress: Callable[[int, int], None] | None = None,
    save_games: SupportsIndex = 0,
    out: str | os.PathLike[str] | None = None,
    time_limit: float | None = None,
    isolate: bool = False,
    **options: Any,
) -> ArenaResult:
    """Play `agents` against each other on a preset, or on `"all"`, and score and rate them.

    An agent is anything that `agents.load` takes, or an `Agent`. It plays as it is now, even if
    it is a run that is still training. Each deal is played once for each agent, with the seats
    rotated and by other copies of the agents, so `games` is rounded up to a multiple of their
    number. In a cooperative game each agent plays `games` deals with a whole team to itself.
    Agents that are not bundled see determinized copies of the games. One that raises an error,
    plays illegally, or takes more than `time_limit` seconds over a decision forfeits that game.

    `workers` is 1 by default, or all the cores of the Ray cluster at the address `ray`. The result
    depends on `seed` and not on them. `progress` is called with the games played and their total.
    `options` override the preset's, and `"all"` skips the presets that refuse them.

    One worker plays in this process, where the agents share the calling program's globals. With
    `isolate`, each seating has a process of its own, as it has with more workers.

    The first `save_games` games of each preset are saved as replays in the folder `out`, which must
    be new or empty, or else in a new one under `runs/`.
    """
    given = _checked_agents(agents)
    house_rules = checked_house_rules(house_rules)
    rule_sets, skipped = rule_sets_of(preset, house_rules, options)
    count = whole_number("games", games, 1, MAX_GAMES // len(rule_sets))
    wanted = None if workers is None else whole_number("workers", workers, 1, MAX_WORKERS)
    folded, games_to_save = to_seed(seed), replays.checked_games_to_save(save_games)
    if out is not None and not games_to_save:
        raise ConfigError("a folder is given for replays, but no number of games to save")
    if out is not None and not isinstance(out, str | os.PathLike):
        raise ConfigError(f"out must be the path of a folder, not {out!r:.80}")
    progress, isolate = callback("progress", progress), flag("isolate", isolate)
    limit = checked_time_limit(time_limit)
    specs = with_checkpoints(given)
    loaded = [fresh_agent(each, folded) for each in specs]  # refuses a bad one before any game
    entrants = [loaded[at] if isinstance(it, Agent) else it for at, it in enumerate(specs)]
    batching = any(overrides(agent, "act_batch") for agent in loaded)
    has_users_code = any(map(runs_users_code, loaded))

    shards = {
        name: [
            Shard(rules, entrants, folded, deals, forfeits=True, games_to_save=games_to_save)
            for deals in _split_deals(rules, count, len(entrants), batching)
        ]
        for name, rules in rule_sets.items()
    }
    names = [str(each) for each in given]
    keeping = replays.new_folder(out, str(preset)) if games_to_save else nullcontext()
    with keeping as folder, connect_to_ray(ray) as cluster:
        queue = [shard for each in shards.values() for shard in each]
        size = cluster.workers(wanted) if cluster else wanted or 1
        outcomes = iter(play_shards(queue, size, cluster, progress, limit, has_users_code, isolate))
        parts = {}
        for name, rules in rule_sets.items():
            joined = Outcomes.joined([*islice(outcomes, len(shards[name]))])
            parts[name] = PresetOutcomes(joined, rules.cooperative)
            if folder:
                writer = replays.ReplayWriter(folder, rules, name, options)
                writer.save(joined.action_logs, names, Path(name).stem)
    anchor = next((at for at, each in enumerate(given) if _is_random(each)), None)
    results = [result_of(name, [part], names, anchor, folded) for name, part in parts.items()]
    differing = [substitutes_in(resolve_options(name, **options)) for name in parts]
    results = [replace(it, substitutes=lines) for it, lines in zip(results, differing, strict=True)]
    saved = None if folder is None else str(folder)
    if not _is_all(preset):
        return replace(results[0], replays=saved)
    overall = result_of(ALL, list(parts.values()), names, anchor, folded)
    overall = replace(overall, substitutes=list(dict.fromkeys(chain(*differing))))
    return replace(overall, players=None, presets=results, skipped=skipped, replays=saved)


def rule_sets_of(
    preset: str | Path, house_rules: Sequence[HouseRule], options: dict[str, Any]
) -> tuple[dict[str, Game], dict[str, str]]:
    """A game of each preset to be played, and the reason for each preset that `all` skips."""
    rule_sets, problems = {}, {}
    for each in presets() if _is_all(preset) else [preset]:
        try:
            resolve_options(each, **options)  # or `new_game` would take an option called `seed`
            rule_sets[str(each)] = new_game(each, 0, house_rules, **options)
        except (ConfigError, DeckError) as problem:
            if not _is_all(preset):
                raise
            problems[str(each)] = str(problem)
    if not rule_sets:
        raise ConfigError(f"no preset takes these options; in hydra, {problems['hydra']}")
    return rule_sets, problems


def _is_all(preset: object) -> bool:
    return isinstance(preset, str) and preset.strip().lower() == ALL


def _is_random(entrant: AgentSpec) -> bool:
    return entrant == "random" if isinstance(entrant, str) else type(entrant) is RandomAgent


def _checked_agents(agents: Any) -> list[AgentSpec]:
    is_list = isinstance(agents, Collection) and not isinstance(agents, str | bytes | Mapping)
    if not is_list or getattr(agents, "ndim", 1) != 1 or not 1 <= len(agents) <= MAX_AGENTS:
        raise ConfigError(f"the arena needs a list of 1 to {MAX_AGENTS} agents, not {agents!r:.80}")
    return [checked_agent_spec(each) for each in agents]


def checked_agent_spec(agent: object) -> AgentSpec:
    """A name as it is, a folder as a `Path`, and any other agent as an `Agent`."""
    if isinstance(agent, type):
        raise ConfigError(f"{agent.__name__} is a class: give an instance of it")
    if isinstance(agent, os.PathLike) and isinstance(path := os.fspath(agent), str):
        return Path(path)
    return agent if isinstance(agent, str) else as_agent(agent, type(agent).__name__)


def _split_deals(rules: Game, games: int, entrants: int, batching: bool) -> Iterator[range]:
    """The deals of each shard. The number of workers plays no part, so cannot change a result.

    Shards get shorter towards the end, where a long one would keep the other workers waiting.
    """
    deals = games if rules.cooperative else -(-games // entrants)
    parts = _PARTS_FOR_BATCHES if batching else _PARTS
    first = 0
    while first < deals:
        size = -(-max(deals - first, deals // 5) * entrants // parts)
        last = min(first + min(size, _LARGEST_SHARD), deals)
        yield range(first, last)
        first = last
