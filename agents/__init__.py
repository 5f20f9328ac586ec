"""Agents that play any preset, loaded by name."""

import os
from importlib import import_module
from typing import TYPE_CHECKING, SupportsIndex

from agents import names
from agents.policy import from_policy
from hydra_env.core.agent import Agent, find_agent
from hydra_env.core.errors import ConfigError, unknown
from hydra_env.core.rng import to_seed

if TYPE_CHECKING:
    from agents.network.families import FamilyNetworks

__all__ = ["Agent", "from_policy", "load"]


def load(name: str | os.PathLike[str], seed: SupportsIndex | None = None) -> Agent:
    """The agent with a bundled or registered name, in a run's folder, or at `module:attribute`.

    `search@400` and `search@20ms` give the search a budget, and `trained+search` or `RUN+search` a
    network as its guide. A name wins over a folder that is spelt alike: write `./random` for that.
    """
    if not isinstance(name, str | os.PathLike) or not isinstance(os.fspath(name), str):
        raise ConfigError(f"an agent's name must be a string or a path, not {name!r:.80}")
    number = None if seed is None else to_seed(seed)
    if isinstance(name, names.RunSnapshot):
        return _from_snapshot(name, number)
    if isinstance(name, str):
        known = names.registry_for(name)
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
    agent: Agent = import_module("agents.network").load(names.path_of(name), number)
    return agent


def _from_snapshot(run: names.RunSnapshot, seed: int | None) -> Agent:
    from agents.network.agent import NetworkAgent

    if not run.rest:
        return NetworkAgent(run.networks, seed)
    _, has_budget, budget = run.rest.partition("@")
    return _search(run.networks, budget if has_budget else None, seed)


def _search(guide: "str | FamilyNetworks | None", budget: str | None, seed: int | None) -> Agent:
    from agents.search.agent import SearchAgent
    from agents.search.budgets import DEFAULT_BUDGET, read_budget

    limit = DEFAULT_BUDGET if budget is None else read_budget(budget)
    if guide is None:
        return SearchAgent(seed, limit)
    if isinstance(guide, str) and guide != names.TRAINED and not names.exists(guide):
        problem = unknown("run", guide, [names.TRAINED, *names.folders_beside(guide)])
        raise ConfigError(f"only a trained network can guide the search: {problem}")
    from agents.network.guide import NetworkGuide
    from agents.network.trained import shipped

    if guide == names.TRAINED:
        return SearchAgent(seed, limit, NetworkGuide(shipped()))
    run = names.path_of(guide) if isinstance(guide, str) else guide
    return SearchAgent(seed, limit, NetworkGuide(run))
