"""Games whose observation is the number of a stored position, for a rollout buffer to hold."""

from typing import Final

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray
from stable_baselines3.common.vec_env import VecEnvWrapper
from stable_baselines3.common.vec_env.base_vec_env import VecEnvStepReturn

from agents.network.inputs.batches import PackedBatch, pack_batch
from agents.network.inputs.positions import Positions
from agents.network.inputs.traits import Vocabulary
from training.sb3.vec_env import HydraVecEnv

ENDED: Final = -1  # the last observation of an episode


class NumberedPositions(VecEnvWrapper):
    """A network reads more of a game than its observation, and its input is written only once."""

    def __init__(self, games: HydraVecEnv, vocabulary: Vocabulary) -> None:
        super().__init__(games, Box(ENDED, np.iinfo(np.int64).max - 1, (1,), np.int64))
        self.layout = games.get_attr("game", 0)[0].layout
        self._positions, self._forgotten = Positions(vocabulary), 0

    def reset(self) -> NDArray[np.int64]:
        """Begin an episode in every game."""
        self.venv.reset()
        return self._store()

    def step_wait(self) -> VecEnvStepReturn:
        """Play on to the learner's next decisions."""
        _, rewards, dones, infos = self.venv.step_wait()
        for slot in np.flatnonzero(dones):
            infos[slot]["terminal_observation"] = np.array([ENDED])
        return self._store(), rewards, dones, infos

    def batch_of(self, numbers: NDArray[np.int64]) -> PackedBatch:
        """The positions that these observations stand for."""
        return pack_batch(self._positions, numbers - self._forgotten)

    def forget_earlier(self) -> None:
        """Keep only the latest position of each game."""
        earlier = max(len(self._positions) - self.num_envs, 0)
        self._positions.keep(np.arange(earlier, len(self._positions)))
        self._forgotten += earlier

    def _store(self) -> NDArray[np.int64]:
        numbers = self._positions.add(self.venv.get_attr("game"), self.venv.get_attr("seat"))
        return np.arange(numbers.start, numbers.stop).reshape(-1, 1) + self._forgotten
