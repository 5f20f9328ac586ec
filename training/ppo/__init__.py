"""Training runs, and the `ppo` trainer. `training.sb3` has the other."""

from training.ppo.loop import train
from training.ppo.record import Measurement, Run

__all__ = ["Measurement", "Run", "train"]
