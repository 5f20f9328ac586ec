"""Timing MaskablePPO on two cores, to hold our trainer against."""

from time import perf_counter
from typing import Any

import numpy as np
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env.base_vec_env import VecEnvStepReturn

from training.bench.versions import BATCH_SIZE, CORES, running_batch
from training.bench.workloads import Timing
from training.run.hardware import torch_threads
from training.run.settings import resolve_settings
from training.sb3 import HydraVecEnv


def maskable_ppo(options: dict[str, Any], seconds: float, seed: int) -> Timing:
    """MaskablePPO with a 256×256 MLP and two epochs, on games that cost nothing."""
    ours = resolve_settings(algorithm="ppo")
    with torch_threads(CORES):
        model = MaskablePPO(
            "MlpPolicy",
            _CostlessEnv(options, seed),
            n_steps=ours.games * ours.horizon // BATCH_SIZE,
            batch_size=ours.minibatch,
            n_epochs=2,
            policy_kwargs={"net_arch": [256, 256]},
            device="cpu",
        )
        start = perf_counter()
        while True:
            model.learn(1, reset_num_timesteps=False)
            if (spent := perf_counter() - start) >= seconds:
                return Timing(spent, {"samples": model.num_timesteps})


class _CostlessEnv(HydraVecEnv):
    """Shows the same real observations and masks of `hydra` at every step, and plays nothing."""

    def __init__(self, options: dict[str, Any], seed: int) -> None:
        super().__init__("hydra", BATCH_SIZE, **options)
        spaces: Any = self.observation_space
        self.observation_space, batch = spaces["observation"], running_batch(options, seed)
        self._observations, self._masks = batch.observations, list(batch.masks.astype(bool))

    def reset(self) -> Any:
        return self._observations

    def step_wait(self) -> VecEnvStepReturn:
        size = self.num_envs
        return self._observations, np.zeros(size), np.zeros(size, bool), [{}] * size

    def env_method(self, method_name: str, *_: Any, **__: Any) -> list[Any]:
        return self._masks
