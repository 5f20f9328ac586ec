"""Timing our trainer, and MaskablePPO beside it, on two cores."""

import tempfile
from time import perf_counter
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env.base_vec_env import VecEnv, VecEnvStepReturn

import hydra_env
from agents.network.agent import torch_threads
from training import train
from training.bench.workloads import BATCH_SIZE, Round, under_way
from training.run.settings import resolve_settings

CORES: Final = 2


def self_play(options: dict[str, Any], seconds: float, seed: int) -> Round:
    """`train hydra` with its own settings, start-up and saving included, and no evaluations."""
    with tempfile.TemporaryDirectory() as folder:
        start = perf_counter()
        run = train(
            "hydra",
            minutes=seconds / 60,
            out=folder,
            seed=seed,
            workers=CORES,
            device="cpu",
            settings={"opponents": []},
            **options,
        )
        return Round(perf_counter() - start, {"samples": run.steps})


def maskable_ppo(options: dict[str, Any], seconds: float, seed: int) -> Round:
    """MaskablePPO with a 256×256 MLP and two epochs, on games that cost nothing."""
    ours = resolve_settings(algorithm="ppo")
    with torch_threads(CORES):
        model = MaskablePPO(
            "MlpPolicy",
            _FreeGames(options, seed),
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
                return Round(spent, {"samples": model.num_timesteps})


class _FreeGames(VecEnv):
    """Shows the same real observations and masks of `hydra` at every step."""

    def __init__(self, options: dict[str, Any], seed: int) -> None:
        batch, env = under_way("hydra", options, seed), hydra_env.env("hydra", **options)
        self._observations, self._masks = batch.observations, list(batch.masks.astype(bool))
        spaces: Any = env.observation_space(env.possible_agents[0])
        super().__init__(
            len(batch), spaces["observation"], env.action_space(env.possible_agents[0])
        )

    def reset(self) -> NDArray[np.int16]:
        return self._observations

    def step_async(self, actions: NDArray[Any]) -> None:
        pass

    def step_wait(self) -> VecEnvStepReturn:
        size = self.num_envs
        return self._observations, np.zeros(size), np.zeros(size, bool), [{}] * size

    def env_method(self, method_name: str, *_: Any, **__: Any) -> list[Any]:
        return self._masks

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [None] * self.num_envs

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        raise NotImplementedError

    def env_is_wrapped(self, wrapper_class: Any, indices: Any = None) -> list[bool]:
        return [False] * self.num_envs

    def close(self) -> None:
        pass
