"""A network as an `Agent`."""

import copy
import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Final, SupportsIndex

import numpy as np
import torch
from numpy.typing import NDArray

from agents.network.auxiliary_inputs import AuxiliaryInputMaker
from agents.network.families import FamilyNetworks
from agents.network.model import Network
from agents.network.packing import PackedBatch, pack
from hydra_env.core.agent import Agent
from hydra_env.core.errors import ConfigError, IllegalMove
from hydra_env.core.game import Game
from hydra_env.core.rng import to_seed

TEMPERATURE: Final = 0.1


def load(path: str | os.PathLike[str], seed: SupportsIndex | None = None) -> Agent:
    """The agent saved in a folder. A damaged, foreign or newer one raises `ConfigError`."""
    return NetworkAgent(FamilyNetworks(path), seed)


class NetworkAgent(Agent):
    """Samples the policy at a low temperature, since exploring only loses games in play."""

    def __init__(
        self,
        network: Network | Callable[[Game], Network],
        seed: SupportsIndex | None = None,
        temperature: float = TEMPERATURE,
    ) -> None:
        """`network` may be a function that chooses one by a game's rules."""
        self._network, self._temperature = network, temperature
        number = to_seed(seed)
        self._auxiliary_inputs = AuxiliaryInputMaker(number)
        self._rng = np.random.default_rng(number)

    def act(self, game: Game) -> int:
        """One of the legal actions."""
        return self.act_batch([game])[0]

    def act_batch(self, games: Sequence[Game]) -> list[int]:
        """An action for each game. The games may be under different rules."""
        by_rules = defaultdict(list)
        for at, game in enumerate(games):
            by_rules[game.layout, id(game.card_features)].append(at)
        actions = np.zeros(len(games), np.intp)
        for members in by_rules.values():
            packed, logits, _ = self._forward([games[at] for at in members])
            _, actions[members] = packed.sample(logits, self._rng)
        return actions.tolist()

    def policy(self, game: Game) -> NDArray[np.float32]:
        """The probability with which `act` takes each action. All 0 once the game is over."""
        policy = np.zeros(game.layout.num_actions, np.float32)
        if not game.is_over:
            packed, logits, _ = self._forward([game])
            odds = np.exp(logits[0] - logits.max())
            policy[packed.actions[: len(odds)]] = odds / odds.sum()
        return policy

    def value(self, game: Game) -> float:
        """The return that `game.player` expects against itself, from -1 to 1."""
        if game.is_over:
            return game.returns()[game.player]
        return float(self._forward([game], previews=False)[2][0].clip(-1, 1))

    def _unsharpened(self) -> "NetworkAgent":
        """A copy at temperature 1, whose `policy` also ranks the moves that it seldom makes."""
        twin = copy.copy(self)
        twin._temperature = 1.0
        return twin

    def _forward(
        self, games: list[Game], previews: bool = True
    ) -> tuple[PackedBatch, NDArray[np.float32], NDArray[np.float32]]:
        """The options, their logits, and the values, which do not depend on previews."""
        if any(game.is_over for game in games):
            raise IllegalMove("no action is legal: the game is over")
        network = self._network if isinstance(self._network, Network) else self._network(games[0])
        known, given = network.shape.card_features, games[0].card_features.shape[1]
        if known != given:
            raise ConfigError(f"this agent knows cards by {known} features, not by {given}")
        observations = np.stack([game.observe(game.player) for game in games])
        masks = np.stack([game.action_mask() for game in games])
        extra = self._auxiliary_inputs(games, network.shape, previews)
        packed = pack(observations, masks, games[0].layout, games[0].card_features, *extra)
        with torch.inference_mode(), torch_threads(1):
            log_policy, values, *_ = network(packed)
        return packed, log_policy.cpu().numpy() / self._temperature, values.cpu().numpy()


@contextmanager
def torch_threads(count: int) -> Iterator[None]:
    """Limit torch's threads for a while. Small batches gain nothing from more."""
    before = torch.get_num_threads()
    torch.set_num_threads(count)
    try:
        yield
    finally:
        torch.set_num_threads(before)
