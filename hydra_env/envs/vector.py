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
from hydra_env.envs.batch import as_array
from hydra_env.envs.common import RENDER_METADATA, Observation
from hydra_env.envs.single_agent import SingleAgentBatch, SubEnv, gymnasium_seed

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
        self._games = games = SingleAgentBatch(preset, num_envs, **keywords)
        self._sub_envs = [SubEnv(games, slot) for slot in range(games.size)]
        self.metadata = RENDER_METADATA | {"autoreset_mode": self.autoreset_mode}
        self.num_envs, self.render_mode = games.size, games.render_mode
        self.single_observation_space = games.observation_space
        self.single_action_space = games.action_space
        self.observation_space = batch_space(games.observation_space, games.size)
        self.action_space = batch_space(games.action_space, games.size)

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
        reset_mask = as_array(mapping("options", options).get("reset_mask", [True] * self.num_envs))
        if reset_mask.shape != (self.num_envs,) or reset_mask.dtype != np.bool_:
            raise ConfigError(f"reset_mask needs {self.num_envs} booleans, one for each game")
        self._games.reset({slot: seeds[slot] for slot in np.flatnonzero(reset_mask).tolist()})
        return self._observe(), self._infos(reset_mask)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Infos]:
        """Make the learner's move in each game, and then every move up to its next decision."""
        games = self._games
        earlier = games.ended.copy()
        if self.autoreset_mode is AutoresetMode.DISABLED and earlier.any():
            raise IllegalMove(f"game {earlier.argmax()} is not in progress: reset it first")
        rewards, terminated, truncated = games.step(actions)
        finals: Infos = {}
        if self.autoreset_mode is AutoresetMode.NEXT_STEP:
            games.restart(earlier)
        elif self.autoreset_mode is AutoresetMode.SAME_STEP and games.ended.any():
            for slot in np.flatnonzero(games.ended).tolist():
                final = {
                    "final_obs": games.final_observation(slot),
                    "final_info": games.info(slot),
                }
                self._add_info(finals, final, slot)
            games.restart(games.ended)
        infos = self._infos(np.ones(self.num_envs, np.bool_)) | finals
        return self._observe(), rewards, terminated, truncated, infos

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is legal, with a row for each game."""
        return self._with_pass_if_ended(self._games.masks()).astype(np.bool_)

    def render(self) -> tuple[Any, ...]:
        """Each table as its learner sees it."""
        return self.call("render")

    def call(self, name: str) -> tuple[Any, ...]:
        """Each game's `game`, `seat`, `action_masks` or `render`, as `SyncVectorEnv` gives them."""
        if instance("name", name, str) == "action_masks":
            return tuple(self.action_masks())
        found = [getattr(slot, name) for slot in self._sub_envs]
        return tuple(each() if callable(each) else each for each in found)

    get_attr = call

    def _with_pass_if_ended(self, masks: NDArray[np.int8]) -> NDArray[np.int8]:
        """An ended game's next action is ignored, but a masked policy needs one to choose."""
        if self.autoreset_mode is AutoresetMode.NEXT_STEP:
            ended = np.flatnonzero(self._games.ended)
            masks[ended[~masks[ended].any(axis=1)], PASS] = 1
        return masks

    def _observe(self) -> Observation:
        if self.render_mode == "human":
            self.render()
        observation = self._games.observe()
        self._with_pass_if_ended(observation["action_mask"])
        return observation

    def _infos(self, which: NDArray[np.bool_]) -> Infos:
        infos = self._games.infos()
        return {**infos, **{f"_{name}": which.copy() for name in infos}}
