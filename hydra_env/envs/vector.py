"""Any preset as a Gymnasium vector environment, in one process."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, SupportsIndex

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from hydra_env.core.actions import PASS
from hydra_env.core.arguments import instance, mapping
from hydra_env.core.errors import ConfigError, IllegalMove, unknown
from hydra_env.core.rng import to_seed
from hydra_env.envs.aec import Observation
from hydra_env.envs.batch import as_array
from hydra_env.envs.single_agent import (
    RENDER_FPS,
    RENDER_MODES,
    SingleAgentBatch,
    SubEnv,
    gymnasium_seed,
)

Infos = dict[str, Any]


class HydraVectorEnv(VectorEnv[Observation, Any, NDArray[Any]]):
    """`num_envs` games, with the keywords of `HydraGymEnv`. The agents move in batches."""

    def __init__(
        self,
        preset: str | Path = "hydra",
        num_envs: SupportsIndex = 1,
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        disable_env_checker: bool | None = None,
        **keywords: Any,
    ) -> None:
        """`make_vec` passes on `disable_env_checker`. There is no checker here to disable."""
        try:
            self.autoreset_mode = AutoresetMode(autoreset_mode)
        except ValueError:
            modes = [mode.value for mode in AutoresetMode]
            raise ConfigError(unknown("autoreset_mode", autoreset_mode, modes)) from None
        self._episodes = episodes = SingleAgentBatch(preset, num_envs, **keywords)
        self._slots = [SubEnv(episodes, slot) for slot in range(episodes.size)]
        self.metadata = {
            "autoreset_mode": self.autoreset_mode,
            "render_modes": list(RENDER_MODES),
            "render_fps": RENDER_FPS,
        }
        self.num_envs, self.render_mode = episodes.size, episodes.render_mode
        self.single_observation_space = episodes.observation_space
        self.single_action_space = episodes.action_space
        self.observation_space = batch_space(episodes.observation_space, episodes.size)
        self.action_space = batch_space(episodes.action_space, episodes.size)

    def reset(
        self,
        *,
        seed: SupportsIndex | Sequence[SupportsIndex | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, Infos]:
        """Game `i` takes `seed + i`, or `seed[i]`. `options["reset_mask"]` picks the games."""
        seeds: list[Any]
        if isinstance(seed, Sequence) or (isinstance(seed, np.ndarray) and seed.ndim):
            seeds = list(seed)
            if len(seeds) != self.num_envs:
                raise ConfigError(f"a list of seeds needs {self.num_envs}, not {len(seeds)}")
        else:
            super().reset(seed=gymnasium_seed(seed))
            first = None if seed is None else to_seed(seed)
            seeds = [None if first is None else first + slot for slot in range(self.num_envs)]
        which = as_array(mapping("options", options).get("reset_mask", [True] * self.num_envs))
        if which.shape != (self.num_envs,) or which.dtype != np.bool_:
            raise ConfigError(f"reset_mask needs {self.num_envs} booleans, one for each game")
        self._episodes.reset({slot: seeds[slot] for slot in np.flatnonzero(which).tolist()})
        return self._shown(), self._infos(which)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Infos]:
        """Make the learner's move in each game, and then every move up to its next decision."""
        episodes = self._episodes
        earlier = episodes.ended.copy()
        if self.autoreset_mode is AutoresetMode.DISABLED and earlier.any():
            raise IllegalMove(f"game {earlier.argmax()} is not in progress: reset it first")
        rewards, terminated, truncated = episodes.step(actions)
        finals: Infos = {}
        if self.autoreset_mode is AutoresetMode.NEXT_STEP:
            episodes.restart(earlier)
        elif self.autoreset_mode is AutoresetMode.SAME_STEP and episodes.ended.any():
            for slot in np.flatnonzero(episodes.ended).tolist():
                final = {
                    "final_obs": episodes.final_observation(slot),
                    "final_info": episodes.info(slot),
                }
                self._add_info(finals, final, slot)
            episodes.restart(episodes.ended)
        infos = self._infos(np.ones(self.num_envs, np.bool_)) | finals
        return self._shown(), rewards, terminated, truncated, infos

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is legal, with a row for each game."""
        return self._offered(self._episodes.masks()).astype(np.bool_)

    def render(self) -> tuple[Any, ...]:
        """Each table as its learner sees it."""
        return self.call("render")

    def call(self, name: str) -> tuple[Any, ...]:
        """Each game's `game`, `seat`, `action_masks` or `render`, as `SyncVectorEnv` gives them."""
        if instance("name", name, str) == "action_masks":
            return tuple(self.action_masks())
        found = [getattr(slot, name) for slot in self._slots]
        return tuple(each() if callable(each) else each for each in found)

    get_attr = call

    def _offered(self, masks: NDArray[np.int8]) -> NDArray[np.int8]:
        """An ended game's next action is ignored, but a masked policy needs one to choose."""
        if self.autoreset_mode is AutoresetMode.NEXT_STEP:
            ended = np.flatnonzero(self._episodes.ended)
            masks[ended[~masks[ended].any(axis=1)], PASS] = 1
        return masks

    def _shown(self) -> Observation:
        if self.render_mode == "human":
            self.render()
        observation = self._episodes.observe()
        self._offered(observation["action_mask"])
        return observation

    def _infos(self, which: NDArray[np.bool_]) -> Infos:
        infos = self._episodes.infos()
        return {**infos, **{f"_{name}": which.copy() for name in infos}}
