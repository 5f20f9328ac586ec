"""Makes each bundled preset known to PettingZoo and Gymnasium, without loading the engine."""

import gymnasium
import pettingzoo

from hydra_env.core.configs import CONFIGS

VERSION = 0
"""A changed layout of observations or actions is a new version, registered beside this one."""


def register() -> None:
    """Register `hydra_env/PRESET-v0` for every bundled preset."""
    for path in sorted((CONFIGS / "variants").glob("*.toml")):
        name = f"hydra_env/{path.stem}-v{VERSION}"
        if name not in pettingzoo.aec_registry:
            pettingzoo.register("aec", name, "hydra_env.envs.aec:env", kwargs={"preset": path.stem})
        if name not in pettingzoo.parallel_registry:
            entry_point = "hydra_env.envs.parallel:parallel_env"
            pettingzoo.register("parallel", name, entry_point, kwargs={"preset": path.stem})
        if name not in gymnasium.registry:
            gymnasium.register(
                name,
                entry_point="hydra_env.envs.single:HydraGymEnv",
                vector_entry_point="hydra_env.envs.vector:HydraVectorEnv",
                kwargs={"preset": path.stem},
            )
