"""Self-play PPO."""

from training.ppo.loop import train
from training.ppo.record import Measurement, Run

__all__ = ["Measurement", "Run", "train"]
