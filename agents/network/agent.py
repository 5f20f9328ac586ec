"""A network as an `Agent`."""

import copy
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Final, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from agents.network.evaluator import Judgement, NetworkEvaluator
from agents.network.hinted.inputs import AuxiliaryInputMaker
from agents.network.inputs.positions import Indices
from agents.network.model import Network
from hydra_env.core.agent import Agent
from hydra_env.core.errors import IllegalMove
from hydra_env.core.game import Game
from hydra_env.core.rng import to_seed

TEMPERATURE: Final = 0.1


class NetworkAgent(Agent):
    """Samples the policy at a low temperature, since exploring only loses games in play."""

    def __init__(
        self,
        network: Network | Callable[[Game], NetworkEvaluator],
        seed: SupportsIndex | None = None,
        temperature: float = TEMPERATURE,
    ) -> None:
        """It plays by a network's weights as they are now, or by one chosen for each game."""
        self._network = NetworkEvaluator(network) if isinstance(network, Network) else network
        self._temperature = temperature
        number = to_seed(seed)
        self._auxiliary_inputs = AuxiliaryInputMaker(number)
        self._rng = np.random.default_rng(number)

    def act(self, game: Game) -> int:
        """One of the legal actions."""
        return int(self._sample([game])[0])

    def act_batch(self, games: Sequence[Game]) -> list[int]:
        """An action for each game. The games may be under different rules."""
        by_rules = defaultdict(list)
        for at, game in enumerate(games):
            by_rules[id(game.card_features)].append(at)
        actions = np.zeros(len(games), np.intp)
        for members in by_rules.values():
            actions[members] = self._sample([games[at] for at in members])
        return actions.tolist()

    def policy(self, game: Game) -> NDArray[np.float32]:
        """The probability with which `act` takes each action. All 0 once the game is over."""
        policy = np.zeros(game.layout.num_actions, np.float32)
        if not game.is_over:
            judged = self._judge([game])
            logits = judged.log_policy[0] / self._temperature
            odds = np.exp(logits - logits.max())
            policy[judged.options.actions] = odds / odds.sum()
        return policy

    def value(self, game: Game, seat: SupportsIndex | None = None) -> float:
        """The return that a seat expects against itself, from -1 to 1. By default `game.player`."""
        number = game.player if seat is None else int(game._seat(seat))
        if game.is_over:
            return game.returns()[number]
        return max(
            -1.0, min(float(self._evaluator_for(game)([game], seats=[number]).values[0]), 1.0)
        )

    def _unsharpened(self) -> "NetworkAgent":
        """A copy at temperature 1, whose `policy` also ranks the moves that it seldom makes."""
        twin = copy.copy(self)
        twin._temperature = 1.0
        return twin

    def _evaluator_for(self, game: Game) -> NetworkEvaluator:
        return self._network if isinstance(self._network, NetworkEvaluator) else self._network(game)

    def _sample(self, games: list[Game]) -> Indices:
        judged = self._judge(games)
        _, actions = judged.options.sample(judged.log_policy, self._rng, self._temperature)
        return actions

    def _judge(self, games: list[Game]) -> Judgement:
        if any(game.is_over for game in games):
            raise IllegalMove("no action is legal: the game is over")
        evaluator = self._evaluator_for(games[0])
        shape = evaluator.shape
        return evaluator(games, *self._auxiliary_inputs(games, shape.hinted, shape.previews))
