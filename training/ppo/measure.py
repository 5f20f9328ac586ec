"""Measuring a network against other agents, for the learning curve."""

from copy import deepcopy
from typing import Final

import numpy as np
import torch

from agents.network.agent import NetworkAgent
from agents.network.model import Network
from hydra_env.core.game import Game
from training.matches import statistics
from training.matches.heats import Heat, play_heat
from training.ppo.record import Measurement, Run

_DEALS_AT_ONCE: Final = 256


def measure(network: Network, rules: Game, opponent: str, games: int, run: Run) -> Measurement:
    """Play as the arena does, but in heats as large as may be, where a network is fastest."""
    # As a loaded agent plays. bfloat16 would compile kernels for every size of batch.
    network = deepcopy(network).cpu()
    network.precision = torch.float32
    deals = range(-(-games // 2))
    entrants: list[NetworkAgent | str] = [NetworkAgent(network, run.seed), opponent]
    scores = []
    for first in deals[::_DEALS_AT_ONCE]:
        played = play_heat(Heat(rules, entrants, run.seed, deals[first : first + _DEALS_AT_ONCE]))
        won = (statistics.shares(played.returns) * (played.seatings == 0)).sum(axis=1)
        scores += np.minimum(won, 1).reshape(-1, 2).mean(axis=1).tolist()
    low, high = statistics.interval(np.array(scores))
    return Measurement(
        steps=run.steps,
        opponent=opponent,
        games=2 * len(deals),
        score=float(np.mean(scores)),
        low=low,
        high=high,
    )
