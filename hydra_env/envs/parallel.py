"""Any preset behind PettingZoo's parallel interface. One seat's action counts in each step."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import ParallelEnv

from hydra_env.core.actions import PASS
from hydra_env.core.errors import IllegalMove
from hydra_env.core.game import Game
from hydra_env.envs.aec import HydraEnv, env
from hydra_env.envs.common import Observation
from hydra_env.variants.house import HouseRule

Observations = dict[str, Observation]
Infos = dict[str, dict[str, Any]]


class HydraParallelEnv(ParallelEnv[str, Observation, Any]):
    """The turn-based conversion of a `HydraEnv`.

    Unlike PettingZoo's own, it keeps the infos numeric with fixed keys, and it offers a seat that
    waits `pass`, since a softmax over an empty mask is NaN.
    """

    def __init__(self, aec: HydraEnv) -> None:
        self._aec = aec
        self.metadata = aec.metadata
        self.render_mode = aec.render_mode
        self.possible_agents = aec.possible_agents
        self.agents = self.possible_agents.copy()
        self.observation_spaces = aec.observation_spaces
        self.action_spaces = aec.action_spaces
        self.state_space = aec.state_space

    @property
    def game(self) -> Game:
        """The game in progress."""
        return self._aec.game

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        """The observation and the action mask."""
        return self._aec.observation_space(agent)

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """One `Discrete` space, the same for every seat."""
        return self._aec.action_space(agent)

    def reset(
        self, seed: SupportsIndex | None = None, options: object = None
    ) -> tuple[Observations, Infos]:
        """Deal the game of `seed`, which also fixes the deals of later resets that give none."""
        self._aec.reset(seed, options)
        self.agents = self.possible_agents.copy()
        return self._observe()

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[Observations, dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """Make the deciding seat's move. The others' actions are ignored, and may be left out."""
        aec = self._aec
        if not self.agents:
            raise IllegalMove("the game is over: call reset() for another")
        if not isinstance(actions, Mapping):
            raise IllegalMove(f"step needs a dict of actions by agent, not {actions!r}")
        if deciding := self._deciding():
            if deciding not in actions:
                raise IllegalMove(f"{deciding} is deciding, but has no action in {dict(actions)}")
            aec.step(actions[deciding])
        if self.game.is_over:
            self.agents = []
        observations, infos = self._observe()
        ends = aec.terminations.copy(), aec.truncations.copy()
        return observations, aec.rewards.copy(), *ends, infos

    def state(self) -> NDArray[np.int16]:
        """Every seat's observation, end to end from seat 0: for a critic, not for a policy."""
        return self._aec.state()

    def render(self) -> str | NDArray[np.uint8] | None:
        """The whole table, hidden cards included: text, printed for `human`, or a picture."""
        return self._aec.render()

    def _deciding(self) -> str | None:
        """Nobody once the game is over, which it can be as soon as it is dealt."""
        return None if self.game.is_over else self._aec.agent_selection

    def _observe(self) -> tuple[Observations, Infos]:
        observations, infos, deciding = {}, {}, self._deciding()
        for agent, info in self._aec.infos.items():
            observations[agent] = self._aec.observe(agent)
            infos[agent] = {**info, "deciding": int(agent == deciding)}
            if agent != deciding:
                observations[agent]["action_mask"][PASS] = 1
        return observations, infos


def parallel_env(
    preset: str | Path = "hydra",
    *,
    render_mode: str | None = None,
    illegal: str = "raise",
    house_rules: Sequence[HouseRule] = (),
    **options: Any,
) -> HydraParallelEnv:
    """A PettingZoo parallel environment, with the arguments of `env`."""
    return HydraParallelEnv(
        env(preset, render_mode=render_mode, illegal=illegal, house_rules=house_rules, **options)
    )
