"""Any preset as a PettingZoo environment, in which the seats take turns to decide."""

import sys
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from hydra_env.core.actions import seat_name
from hydra_env.core.arguments import one_of
from hydra_env.core.errors import ConfigError, IllegalMove
from hydra_env.core.game import Game
from hydra_env.core.layout import Layout
from hydra_env.core.rng import Rng, to_seed
from hydra_env.envs.registry import VERSION
from hydra_env.envs.truncation import is_truncated
from hydra_env.games import new_game
from hydra_env.variants.house import HouseRule

Observation = dict[str, NDArray[Any]]

_RENDER_MODES = ("ansi", "human", "rgb_array")
_ILLEGAL = ("raise", "forfeit")
_RESET_STREAM = 1 << 21  # apart from the streams of the game that has the same seed


class HydraEnv(AECEnv[str, Observation, Any]):
    """A thin view of `game`. Rewards come at the end, when all seats finish together."""

    game: Game
    """The game in progress."""

    def __init__(self, game: Game, name: str, render_mode: str | None, illegal: str) -> None:
        if render_mode is not None:
            one_of("render_mode", render_mode, _RENDER_MODES)
        self.metadata = {
            "name": f"{name}_v{VERSION}",
            "render_modes": list(_RENDER_MODES),
            "render_fps": 2,
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = [seat_name(seat) for seat in range(game.num_players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.observation_spaces = {agent: _observation_space(game.layout) for agent in self._seats}
        self.action_spaces = {
            agent: spaces.Discrete(game.layout.num_actions) for agent in self._seats
        }
        self.state_space = _int16_box(game.num_players * game.layout.size)
        self._forfeits = one_of("value of illegal", illegal, _ILLEGAL) == "forfeit"
        self._dealer = Rng(to_seed(None))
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
            deal = self._dealer.seed()
        else:
            deal = to_seed(seed)
            self._dealer = Rng(deal, _RESET_STREAM)
        self._begin(self.game._new_game(deal))
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        """Fresh arrays of what a seat knows and may do. Off turn it may do nothing."""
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
        self._follow()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | NDArray[np.uint8] | None:
        """The whole table, hidden cards included: text, printed for `human`, or a picture."""
        if self.render_mode == "rgb_array":
            from hydra_env.envs.picture import picture

            return picture(self.game)
        if self.render_mode == "ansi":
            return self.game.render(None)
        if self.render_mode == "human":
            sys.stdout.write(self.game.render(None) + "\n\n")
        else:
            warnings.warn("render() needs render_mode='ansi', 'human' or 'rgb_array'", stacklevel=2)
        return None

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
        self._follow()

    def _follow(self) -> None:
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


def _int16_box(size: int) -> spaces.Box:
    limits = np.iinfo(np.int16)
    return spaces.Box(limits.min, limits.max, (size,), np.int16)


def _observation_space(layout: Layout) -> spaces.Space[Any]:
    return spaces.Dict(
        observation=_int16_box(layout.size),
        action_mask=spaces.Box(0, 1, (layout.num_actions,), np.int8),
    )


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
    if "seed" in options:
        raise ConfigError("an environment takes its seed in reset(seed=...)")
    game = new_game(preset, None, house_rules, **options)
    return HydraEnv(game, Path(preset).stem, render_mode, illegal)
