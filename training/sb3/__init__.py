"""Stable-Baselines3: a native `VecEnv`, and the MaskablePPO trainer that runs on it."""

from training.sb3.vec_env import HydraVecEnv

__all__ = ["HydraVecEnv"]
