"""Training runs, and the `ppo` trainer. `training.sb3` has the other."""

from training.ppo.loop import train
from training.ppo.programme import train_all
from training.ppo.response import Exploit, exploit
from training.run.record import Measurement, Run

__all__ = ["Exploit", "Measurement", "Run", "exploit", "train", "train_all"]
