"""Agents that play any preset, loaded by name."""

import os
from pathlib import Path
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

    `search@400` and `search@20ms` give the search a budget. `RUN+search` is a long search by a
    run's network, and `RUN+network` is that network alone. A name wins over a folder that is spelt
    alike: write `./random` for that.
    """
    if not isinstance(name, str | os.PathLike) or not isinstance(os.fspath(name), str):
        raise ConfigError(f"an agent's name must be a string or a path, not {name!r:.80}")
    number = None if seed is None else to_seed(seed)
    if isinstance(name, names.RunSnapshot):
        return _from_run(name.networks, names.as_compound(name.rest.removeprefix("+")), number)
    if isinstance(name, str):
        known = names.registry_for(name)
        if name in known:
            return find_agent(known[name], number)
        if parts := names.as_compound(name):
            return _from_parts(parts, number)
        if not name or not names.exists(name):
            if ":" in name and "/" not in name and "\\" not in name:
                return find_agent(name, number)
            forms = f"give a run's folder, module:attribute, or one of {', '.join(known)}"
            raise ConfigError(unknown("agent", name, [*known, *names.folders_beside(name)], forms))
    return _from_run(names.path_of(name), None, number)


def _from_parts(parts: names.CompoundName, seed: int | None) -> Agent:
    if parts.run is None:
        from agents.search.agent import SearchAgent
        from agents.search.budgets import DEFAULT_BUDGET, read_budget

        return SearchAgent(
            seed, DEFAULT_BUDGET if parts.budget is None else read_budget(parts.budget)
        )
    if parts.run in names.SHIPPED:
        from agents.network.shipped import shipped

        return _from_run(shipped(), parts, seed)
    if not names.exists(parts.run):
        problem = unknown("run", parts.run, [names.TRAINED, *names.folders_beside(parts.run)])
        raise ConfigError(f"only a trained network can stand before the +: {problem}")
    return _from_run(names.path_of(parts.run), parts, seed)


def _from_run(
    run: "Path | FamilyNetworks", parts: names.CompoundName | None, seed: int | None
) -> Agent:
    # Imported here, so that only those who load a network wait for torch.
    from agents.network.agent import NetworkAgent
    from agents.network.families import FamilyNetworks
    from agents.network.search.agent import QUICK, THOROUGH, SearchingAgent
    from agents.search.budgets import read_budget

    budget = THOROUGH if parts else QUICK
    if parts and parts.budget is not None:
        budget = read_budget(parts.budget)
    networks = FamilyNetworks(run) if isinstance(run, Path) else run
    if parts.searches if parts else networks.search:
        return SearchingAgent(networks, seed, budget)
    return NetworkAgent(networks, seed)
