"""Any preset as a Stable-Baselines3 `VecEnv`, in one process."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray
from stable_baselines3.common.vec_env import VecEnv
from stable_baselines3.common.vec_env.base_vec_env import VecEnvIndices, VecEnvStepReturn

from hydra_env.core.arguments import as_list, instance, whole_number
from hydra_env.envs.common import RENDER_METADATA, Observation
from hydra_env.envs.single_agent import SingleAgentBatch, SubEnv, gymnasium_seed


class HydraVecEnv(VecEnv):
    """`num_envs` games, each with one seat for the learner. The other seats move in batches.

    The keywords are those of the Gymnasium environment: `opponent`, `teammate`, `seat`, `illegal`,
    `max_episode_steps`, `render_mode`, `house_rules` and the options of the preset.
    """

    def __init__(
        self, preset: str | Path = "hydra", num_envs: SupportsIndex = 1, **keywords: Any
    ) -> None:
        self._episodes = episodes = SingleAgentBatch(preset, num_envs, **keywords)
        self._slots = [SubEnv(episodes, slot) for slot in range(episodes.size)]
        self._actions: Any = None
        super().__init__(episodes.size, episodes.observation_space, episodes.action_space)
        self.metadata["render_fps"] = RENDER_METADATA["render_fps"]

    def reset(self) -> Observation:
        """Begin an episode in every game. After `seed(n)`, game `i` takes the seed `n + i`."""
        self._episodes.reset(dict(enumerate(self._seeds)))
        self._reset_seeds()
        self._reset_options()
        self.reset_infos = [self._episodes.info(slot) for slot in range(self.num_envs)]
        return self._observe_and_render()

    def seed(self, seed: SupportsIndex | None = None) -> Sequence[int | None]:
        """It takes effect at the next `reset()`."""
        return super().seed(gymnasium_seed(seed))

    def step_async(self, actions: NDArray[Any]) -> None:
        """Note the learner's move in each game."""
        self._actions = actions

    def step_wait(self) -> VecEnvStepReturn:
        """Play on to the learner's next decisions. A game that ends is replaced at once."""
        episodes = self._episodes
        rewards, terminated, truncated = episodes.step(self._actions)
        dones = terminated | truncated
        infos = [
            episodes.info(slot) | {"TimeLimit.truncated": cut}
            for slot, cut in enumerate((truncated & ~terminated).tolist())
        ]
        ended = np.flatnonzero(dones).tolist()
        for slot in ended:
            infos[slot]["terminal_observation"] = episodes.final_observation(slot)
        episodes.restart(dones)
        for slot in ended:
            self.reset_infos[slot] = episodes.info(slot)
        return self._observe_and_render(), rewards.astype(np.float32), dones, infos

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is legal, with a row for each game."""
        return self._episodes.masks().astype(np.bool_)

    def env_method(
        self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any
    ) -> list[Any]:
        """Each game's `action_masks()` or `render()`."""
        if instance("method_name", method_name, str) == "action_masks" and indices is None:
            return list(self.action_masks())  # at once, since it is asked at every step
        return [method(*args, **kwargs) for method in self.get_attr(method_name, indices)]

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        """Each game's `game`, `seat` or `render_mode`."""
        name = instance("attr_name", attr_name, str)
        return [getattr(self._slots[slot], name) for slot in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        """Refused, since it would change nothing: the constructor takes all the settings."""
        raise AttributeError(f"cannot set {attr_name!r}: make a new HydraVecEnv with it")

    def env_is_wrapped(
        self,
        wrapper_class: type[gymnasium.Wrapper[Any, Any, Any, Any]],
        indices: VecEnvIndices = None,
    ) -> list[bool]:
        """No game has a wrapper of its own. `VecMonitor` and its like wrap them all."""
        return [False for _ in self._get_indices(indices)]

    def get_images(self) -> Sequence[NDArray[np.uint8] | None]:
        """Each table as its learner sees it, under `render_mode="rgb_array"`."""
        if self.render_mode != "rgb_array":
            return [None] * self.num_envs
        return self.env_method("render")

    def close(self) -> None:
        """Nothing is held open."""

    def _get_indices(self, indices: VecEnvIndices) -> Sequence[int]:
        size = self.num_envs
        if indices is None:
            return range(size)
        return [whole_number("an index", each, -size, size - 1) for each in as_list(indices)]

    def _observe_and_render(self) -> Observation:
        if self.render_mode == "human":
            self.render()
        return self._episodes.observe()
