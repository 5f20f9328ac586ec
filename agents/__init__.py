"""Agents that play any preset, loaded by name."""

import re
from importlib import import_module
from pathlib import Path
from typing import SupportsIndex

from agents.policy import from_policy
from hydra_env.core.agent import Agent, find_agent, registered_agents
from hydra_env.core.errors import ConfigError, unknown
from hydra_env.core.rng import fold_seed

__all__ = ["Agent", "from_policy", "load"]

# These are entry points too, but a checkout that is not installed has none.
_BUNDLED = {
    "heuristic": "agents.heuristic:HeuristicAgent",
    "random": "agents.random:RandomAgent",
    "search": "agents.search:SearchAgent",
}
_SEARCH = re.compile(r"(?:(?P<guide>.+)\+)?search(?:@(?P<budget>[^/\\]*))?", re.DOTALL)


def load(name: str | Path, seed: SupportsIndex | None = None) -> Agent:
    """The agent with a bundled or registered name, in a run's folder, or at `module:attribute`.

    `search@400` and `search@20ms` give the search a budget, and `RUN+search` a run's network as its
    guide. A name wins over a folder that is spelt alike: write `./random` for the folder.
    """
    number = None if seed is None else fold_seed(seed)
    if isinstance(name, str):
        known = _BUNDLED if name in _BUNDLED else _BUNDLED | registered_agents()
        if name in known:
            return find_agent(known[name], number)
        search = _SEARCH.fullmatch(name)
        if search and not (search["guide"] and _exists(name)):
            return _search(search["guide"], search["budget"], number)
        if not name or not _exists(name):
            if ":" in name and "/" not in name and "\\" not in name:
                return find_agent(name, number)
            raise ConfigError(unknown("agent", name, [*known, *_folders_beside(name)]))
    # Imported by name, so that only those who load a network wait for torch.
    agent: Agent = import_module("agents.network").load(Path(name).expanduser(), number)
    return agent


def _search(guide: str | None, budget: str | None, seed: int | None) -> Agent:
    from agents.search.agent import USUAL_BUDGET, SearchAgent
    from agents.search.budgets import read_budget

    limit = USUAL_BUDGET if budget is None else read_budget(budget)
    if guide is None:
        return SearchAgent(seed, limit)
    if not _exists(guide):
        problem = unknown("run", guide, _folders_beside(guide))
        raise ConfigError(f"only a trained network can guide the search: {problem}")
    network = import_module("agents.network.guide").NetworkGuide(Path(guide).expanduser())
    return SearchAgent(seed, limit, network)


def _exists(name: str) -> bool:
    try:
        return Path(name).expanduser().exists()
    except (OSError, RuntimeError):
        return False


def _folders_beside(name: str) -> list[str]:
    parent = Path(name).parent
    try:
        return [str(path) for path in parent.iterdir() if path.is_dir()] if parent.name else []
    except (OSError, ValueError):
        return []
