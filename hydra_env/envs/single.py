"""Any preset as a Gymnasium environment: one seat, against agents."""

import operator
from pathlib import Path
from typing import Any, SupportsIndex

import gymnasium

from hydra_env.core.errors import ConfigError, IllegalMove
from hydra_env.envs.common import RENDER_METADATA, Observation
from hydra_env.envs.single_agent import SingleAgentBatch, SubEnv, gymnasium_seed


class HydraGymEnv(SubEnv, gymnasium.Env[Observation, Any]):
    """A step makes the learner's move, and then every move up to its next decision.

    The keywords are `opponent`, `teammate`, `seat`, `illegal`, `max_episode_steps`, `render_mode`,
    `house_rules` and the options of the preset.
    """

    metadata = RENDER_METADATA.copy()

    def __init__(self, preset: str | Path = "hydra", **keywords: Any) -> None:
        if "num_envs" in keywords:
            raise ConfigError("this is one game: gymnasium.make_vec takes num_envs")
        super().__init__(SingleAgentBatch(preset, 1, **keywords), 0)
        self.observation_space = self._games.observation_space
        self.action_space = self._games.action_space

    def reset(
        self, *, seed: SupportsIndex | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal the game of `seed`, which also fixes the seat, the agents and all later resets."""
        super().reset(seed=gymnasium_seed(seed))
        self._games.reset({0: seed})
        return self._observe()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """The reward is 0 until the game is over, and then the return of the learner's seat."""
        if self._games.ended[0]:
            raise IllegalMove("no game is waiting for the learner: call reset()")
        try:
            number = operator.index(action)
        except TypeError:
            raise IllegalMove(f"an action must be a whole number, not {action!r:.80}") from None
        rewards, terminated, truncated = self._games.step([number])
        observation, info = self._observe()
        return observation, float(rewards[0]), bool(terminated[0]), bool(truncated[0]), info

    def _observe(self) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        observation = {name: array[0] for name, array in self._games.observe().items()}
        return observation, self._games.info(0)
