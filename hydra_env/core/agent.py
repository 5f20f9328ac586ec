"""The interface of an agent, and how one is found by name."""

import inspect
import os
import pkgutil
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cache
from importlib.metadata import entry_points
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hydra_env.core.errors import ConfigError, unknown
from hydra_env.core.game import Game

ENTRY_POINT_GROUP = "hydra_env.agents"

_LOADER_GROUP = "hydra_env.loader"
_BUNDLED_PACKAGE = "agents"
_Loader = Callable[[str | os.PathLike[str], int | None], "Agent"]


class Agent(ABC):
    """Chooses moves for `game.player`, from what that seat may know. Only `act` is required."""

    @abstractmethod
    def act(self, game: Game) -> int:
        """One of the legal actions. The game is left unchanged."""

    def act_batch(self, games: Sequence[Game]) -> list[int]:
        """An action for each game. Override it where many at once are cheaper."""
        return [self.act(game) for game in games]

    def start(self, game: Game, seat: int) -> None:  # noqa: B027
        """Called before the agent's first decision for `seat` in a new game."""

    def policy(self, game: Game) -> NDArray[np.float32] | None:
        """The probability of each action, or `None` if the agent has no distribution."""
        return None

    def value(self, game: Game) -> float | None:
        """The expected return of `game.player`, or `None` from an agent that has no estimate."""
        return None

    def __str__(self) -> str:
        """How results and errors name the agent."""
        return type(self).__name__


class _Adapter(Agent):
    """Gives the whole interface to an object that has `act` and perhaps more of it."""

    def __init__(self, actor: Any) -> None:
        self._actor = actor
        for name in ("act_batch", "start", "policy", "value"):
            if inspect.ismethod(method := getattr(actor, name, None)):
                setattr(self, name, method)

    def act(self, game: Game) -> int:
        action: int = self._actor.act(game)
        return action

    def __str__(self) -> str:
        return type(self._actor).__name__


def as_agent(actor: object, name: str) -> Agent:
    """`actor` as an `Agent`, if it has an `act` method. `name` is for the error."""
    if isinstance(actor, Agent):
        return actor
    if not callable(getattr(actor, "act", None)):
        raise ConfigError(f"{name} is not an agent: it has no act(game) method")
    return _Adapter(actor)


def is_bundled(agent: Agent) -> bool:
    """Whether the agent is bundled. Those are tested to ignore what their seat cannot know."""
    return type(agent).__module__.partition(".")[0] == _BUNDLED_PACKAGE


def overrides(agent: Agent, method: str) -> bool:
    """Whether an agent has its own version of one of the optional methods."""
    return getattr(getattr(agent, method), "__func__", None) is not getattr(Agent, method)


def load_agent(name: str | os.PathLike[str], seed: int | None = None) -> Agent:
    """`agents.load`, for code in `hydra_env`, which may not import `agents`."""
    return _loader()(name, seed)


@cache
def _loader() -> _Loader:
    # A checkout that is not installed has no entry points.
    places = [point.value for point in entry_points(group=_LOADER_GROUP)]
    loader: _Loader = pkgutil.resolve_name(places[0] if places else f"{_BUNDLED_PACKAGE}:load")
    return loader


def registered_agents() -> dict[str, str]:
    """The `module:attribute` of each agent that an installed package offers, by its name."""
    return {point.name: point.value for point in entry_points(group=ENTRY_POINT_GROUP)}


def find_agent(name: str, seed: int | None = None) -> Agent:
    """The agent with a registered name, or at `module:attribute`.

    The attribute is an agent, or a class or function that makes one. That is given `seed` if it
    has a parameter of that name.
    """
    if ":" not in name:
        known = registered_agents()
        if name not in known:
            raise ConfigError(unknown("agent", name, known))
        name = known[name]
    try:
        found = pkgutil.resolve_name(name)
    except (ImportError, AttributeError, SyntaxError, ValueError) as problem:
        raise ConfigError(f"cannot load the agent {name!r}: {problem}") from problem
    if inspect.isclass(found) or (callable(found) and not hasattr(found, "act")):
        found = _make(found, name, seed)
    return as_agent(found, repr(name))


def _make(factory: Any, name: str, seed: int | None) -> object:
    if inspect.isabstract(factory):
        raise ConfigError(f"{name!r} is not an agent: it has no act(game) method")
    try:
        signature = inspect.signature(factory)
    except ValueError:  # a compiled class may have none
        return factory(seed=seed)
    arguments = {"seed": seed} if "seed" in signature.parameters else {}
    try:
        signature.bind(**arguments)
    except TypeError:
        raise ConfigError(
            f"{name!r} must be an agent, or make one from nothing or from `seed`; "
            "wrap a function of (observation, mask) in agents.from_policy"
        ) from None
    return factory(**arguments)
