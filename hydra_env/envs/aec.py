"""Any preset as a PettingZoo environment, in which the seats take turns to decide."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from hydra_env.core.actions import seat_name
from hydra_env.core.arguments import one_of
from hydra_env.core.errors import IllegalMove
from hydra_env.core.game import Game
from hydra_env.core.rng import Rng, to_seed
from hydra_env.envs import common
from hydra_env.envs.common import RENDER_METADATA, RESET_STREAM, Observation
from hydra_env.envs.registry import VERSION
from hydra_env.envs.truncation import is_truncated
from hydra_env.games import new_game
from hydra_env.variants.house import HouseRule


class HydraEnv(AECEnv[str, Observation, Any]):
    """A thin view of `game`. Rewards come at the end, when all seats finish together."""

    game: Game
    """The game in progress."""

    def __init__(self, game: Game, name: str, render_mode: str | None, illegal: str) -> None:
        self.metadata = RENDER_METADATA | {"name": f"{name}_v{VERSION}", "is_parallelizable": False}
        self.render_mode = render_mode
        self.possible_agents = [seat_name(seat) for seat in range(game.num_players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        layout = game.layout
        self.observation_spaces = {agent: common.observation_space(layout) for agent in self._seats}
        self.action_spaces = {agent: spaces.Discrete(layout.num_actions) for agent in self._seats}
        self.state_space = common.int16_box(game.num_players * layout.size)
        self._forfeits = illegal == "forfeit"
        self._reset_rng = Rng(to_seed(None))
        self._begin(game)

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        """The observation and the action mask."""
        return self.observation_spaces[one_of("agent", agent, self._seats)]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """One `Discrete` space, the same for every seat."""
        return self.action_spaces[one_of("agent", agent, self._seats)]

    def reset(self, seed: SupportsIndex | None = None, options: object = None) -> None:
        """Deal the game of `seed`, which also fixes the deals of later resets that give none."""
        if seed is None:
            deal = self._reset_rng.seed()
        else:
            deal = to_seed(seed)
            self._reset_rng = Rng(deal, RESET_STREAM)
        self._begin(self.game._new_game(deal))
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        """Fresh arrays of what a seat knows and may do. Its mask is empty unless it is deciding."""
        game, seat = self.game, self._seats[one_of("agent", agent, self._seats)]
        deciding = seat == game.player
        mask = game.action_mask() if deciding else np.zeros(game.layout.num_actions, np.int8)
        return {"observation": game.observe(seat), "action_mask": mask}

    def state(self) -> NDArray[np.int16]:
        """Every seat's observation, end to end from seat 0: for a critic, not for a policy."""
        return np.concatenate([self.game.observe(seat) for seat in self._seats.values()])

    def step(self, action: SupportsIndex | None) -> None:
        """Make the selected seat's move. Once the game is over, each seat steps with `None`."""
        if not self.agents:
            raise IllegalMove("the game is over: call reset() for another")
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        try:
            self.game.apply(action)  # type: ignore[arg-type]  # None is illegal like any other
        except IllegalMove:
            if not self._forfeits:
                raise
            self.game.forfeit()
            self._forfeited[agent] = 1
        self._sync()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | NDArray[np.uint8] | None:
        """The whole table, hidden cards included: text, printed for `human`, or a picture."""
        return common.render(self.game, None, self.render_mode)

    def close(self) -> None:
        """Nothing is held open."""

    def _begin(self, game: Game) -> None:
        self.game = game
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self._forfeited = dict.fromkeys(self.agents, 0)
        self._sync()

    def _sync(self) -> None:
        game = self.game
        self.agent_selection = self.possible_agents[game.player]
        # New dicts, since callers keep the old ones and PettingZoo's conversion writes to them.
        turn = game.turn
        self.infos = {
            agent: {"turn": turn, "forfeited": flag} for agent, flag in self._forfeited.items()
        }
        if game.is_over:
            self.agents = self.agents.copy()  # the last steps empty it, and a caller may hold it
            self.rewards = dict(zip(self.agents, game.returns(), strict=True))
            self._cumulative_rewards = self.rewards.copy()
            self.truncations = {agent: is_truncated(game, at) for agent, at in self._seats.items()}
            self.terminations = {agent: not cut for agent, cut in self.truncations.items()}


def env(
    preset: str | Path = "hydra",
    *,
    render_mode: str | None = None,
    illegal: str = "raise",
    house_rules: Sequence[HouseRule] = (),
    **options: Any,
) -> HydraEnv:
    """A PettingZoo environment for a preset and its options.

    An illegal action raises `IllegalMove`, or with `illegal="forfeit"` puts its seat out.
    """
    common.check_keywords(render_mode, illegal, options)
    game = new_game(preset, None, house_rules, **options)
    return HydraEnv(game, Path(preset).stem, render_mode, illegal)
