"""Agents that play any preset, loaded by name."""

from importlib import import_module
from pathlib import Path
from typing import SupportsIndex

from agents import names
from agents.policy import from_policy
from hydra_env.core.agent import Agent, find_agent
from hydra_env.core.errors import ConfigError, unknown
from hydra_env.core.rng import fold_seed

__all__ = ["Agent", "from_policy", "load"]


def load(name: str | Path, seed: SupportsIndex | None = None) -> Agent:
    """The agent with a bundled or registered name, in a run's folder, or at `module:attribute`.

    `search@400` and `search@20ms` give the search a budget, and `trained+search` or `RUN+search` a
    network as its guide. A name wins over a folder that is spelt alike: write `./random` for that.
    """
    number = None if seed is None else fold_seed(seed)
    if isinstance(name, str):
        known = names.known_to(name)
        if name in known:
            return find_agent(known[name], number)
        if search := names.as_search(name):
            return _search(search.guide, search.budget, number)
        if not name or not names.exists(name):
            if ":" in name and "/" not in name and "\\" not in name:
                return find_agent(name, number)
            forms = f"give a run's folder, module:attribute, or one of {', '.join(known)}"
            raise ConfigError(unknown("agent", name, [*known, *names.folders_beside(name)], forms))
    # Imported by name, so that only those who load a network wait for torch.
    agent: Agent = import_module("agents.network").load(Path(name).expanduser(), number)
    return agent


def _search(guide: str | None, budget: str | None, seed: int | None) -> Agent:
    from agents.search.agent import USUAL_BUDGET, SearchAgent
    from agents.search.budgets import read_budget

    limit = USUAL_BUDGET if budget is None else read_budget(budget)
    if guide is None:
        return SearchAgent(seed, limit)
    if guide != names.TRAINED and not names.exists(guide):
        problem = unknown("run", guide, [names.TRAINED, *names.folders_beside(guide)])
        raise ConfigError(f"only a trained network can guide the search: {problem}")
    folder = None if guide == names.TRAINED else Path(guide).expanduser()
    return SearchAgent(seed, limit, import_module("agents.network.guide").NetworkGuide(folder))
