"""A learner's seat in a batch of games: the core of the Gymnasium and SB3 environments."""

import traceback
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Final, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray

from hydra_env.core.actions import PASS
from hydra_env.core.arguments import whole_number
from hydra_env.core.batch_loop import WAIT
from hydra_env.core.errors import IllegalMove
from hydra_env.core.game import Game
from hydra_env.core.rng import Rng, to_seed
from hydra_env.envs import common
from hydra_env.envs.batch import MAX_SIZE, Batch, whole_numbers
from hydra_env.envs.common import RESET_STREAM, Observation
from hydra_env.envs.opponents import AgentSource, Opponent, Opponents
from hydra_env.envs.truncation import is_truncated
from hydra_env.games import new_game
from hydra_env.variants.house import HouseRule

_NO_LIMIT: Final = -1  # as `gymnasium.make` takes it
_CHECKERS: Final = ("gymnasium.utils.env_checker", "stable_baselines3.common.env_checker")
_UNMASKED_WARNING: Final = (
    "the learner chose an illegal action, and so forfeits its game. One that ignores the action "
    "mask, as Stable-Baselines3's PPO does, loses nearly every game at its first move: use "
    "sb3-contrib's MaskablePPO, or choose among the actions in observation['action_mask']. "
    "This is said once, and info['forfeited'] marks each such game"
)


class SingleAgentBatch:
    """`num_envs` slots, in each of which a learner has one seat and agents have the others.

    An episode lasts until its game is over, even where the learner is out sooner, because its team
    or its victory points may still win. If the game is over before the learner's first decision,
    the episode is one step, which gives the result whatever the action. `max_episode_steps` ends
    one sooner, with no reward.
    """

    def __init__(
        self,
        preset: str | Path,
        num_envs: SupportsIndex,
        *,
        opponent: Opponent = "heuristic",
        teammate: AgentSource | None = None,
        seat: SupportsIndex | None = None,
        illegal: str = "forfeit",
        max_episode_steps: SupportsIndex | None = None,
        render_mode: str | None = None,
        house_rules: Sequence[HouseRule] = (),
        **options: Any,
    ) -> None:
        self.size = size = whole_number("num_envs", num_envs, 1, MAX_SIZE)
        common.check_keywords(render_mode, illegal, options)
        self._forfeits = illegal == "forfeit"
        self._has_warned = False
        self._step_limit = _step_limit(max_episode_steps)
        rules = new_game(preset, 0, house_rules, **options)
        last_seat = rules.num_players - 1
        self._fixed_seat = None if seat is None else whole_number("seat", seat, 0, last_seat)
        self._opponents = Opponents(rules, size, opponent, teammate)
        self._batch = Batch._with_rules(rules, size, to_seed(None))
        self.render_mode = render_mode
        self.observation_space = common.observation_space(rules.layout)
        self.action_space = spaces.Discrete(rules.layout.num_actions)

        # The batch replaces a game as it ends. These stay until they are reset.
        self.games = list(self._batch)
        self._reset_rngs = [Rng(to_seed(None)) for _ in range(size)]
        self.seats = np.array([rng.below(rules.num_players) for rng in self._reset_rngs])
        self.ended = np.ones(size, np.bool_)
        """Whether a slot's episode has given its result, so that `step` leaves it alone."""
        self._over = np.zeros(size, np.bool_)
        self._forfeited = np.zeros(size, np.bool_)
        self._steps = np.zeros(size, np.int64)
        self._needs_reset = set(range(size))  # never reset, or an agent raised in its move

    def reset(self, seeds: Mapping[int, SupportsIndex | None]) -> None:
        """Begin an episode in some slots, each from a seed or else following on from its last."""
        given = {slot: to_seed(seed) for slot, seed in seeds.items() if seed is not None}
        self._needs_reset.update(seeds)
        self._opponents.reseed(given)
        for slot in seeds:
            if slot in given:
                deal = seat = given[slot]
                self._reset_rngs[slot] = Rng(deal, RESET_STREAM)
            else:
                deal, seat = self._reset_rngs[slot].seed(), self.seats[slot] + 1
            self.games[slot] = game = self.games[slot]._new_game(deal)
            fixed = self._fixed_seat
            self.seats[slot] = seat % game.num_players if fixed is None else fixed
            self.ended[slot] = self._forfeited[slot] = False
            self._steps[slot] = 0
            self._opponents.begin(slot)
        self._play_opponents(list(seeds))

    def restart(self, which: NDArray[np.bool_]) -> None:
        """Begin the next episode in the slots that are marked."""
        self.reset(dict.fromkeys(np.flatnonzero(which).tolist()))

    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_]]:
        """Make the learner's moves and then the others'. Returns rewards, terminated, truncated."""
        if self._needs_reset:
            raise IllegalMove("no game is waiting for the learner: call reset()")
        wanted = whole_numbers(actions, self.size)
        batch = self._batch
        known = (wanted >= 0) & (wanted < batch.masks.shape[1])
        moves = np.where(known, wanted, 0).astype(np.intp)
        asked = ~(self._over | self.ended)
        legal = known & (batch.masks[np.arange(self.size), moves] != 0) & asked
        illegal = np.flatnonzero(asked & ~legal).tolist()
        if illegal and not self._forfeits:
            slot = illegal[0]
            where = f" in game {slot}" if self.size > 1 else ""
            offer = self.games[slot]._moves_text()
            raise IllegalMove(f"action {wanted[slot]} is not legal{where}: {offer}")
        if illegal and not self._has_warned and not _is_checker_calling():
            self._has_warned = True
            warnings.warn(_UNMASKED_WARNING, stacklevel=1)  # shown once for all environments

        batch.step(np.where(legal, moves, WAIT))
        for slot in illegal:
            self.games[slot].forfeit()
            self._forfeited[slot] = True
        passed_on = legal & (batch.done | (batch.players != self.seats))
        self._play_opponents([*np.flatnonzero(passed_on).tolist(), *illegal])

        ending = self._over & ~self.ended
        rewards, truncated = np.zeros(self.size), np.zeros(self.size, np.bool_)
        for slot in np.flatnonzero(ending).tolist():
            game, seat = self.games[slot], int(self.seats[slot])
            rewards[slot], truncated[slot] = game.returns()[seat], is_truncated(game, seat)
        terminated = ending & ~truncated
        if self._step_limit:  # as under Gymnasium's `TimeLimit`, the last step may be both
            self._steps += 1
            truncated |= (self._steps >= self._step_limit) & ~self.ended
        self.ended |= terminated | truncated
        return rewards, terminated, truncated

    def observe(self) -> Observation:
        """Fresh arrays of what each slot's learner knows and may do."""
        observations = self._batch.observations.copy()
        for slot in np.flatnonzero(self._over).tolist():
            observations[slot] = self.games[slot].observe(self.seats[slot])
        return {"observation": observations, "action_mask": self.masks()}

    def masks(self) -> NDArray[np.int8]:
        """Fresh masks. A game that is over, but has yet to give its reward, offers `pass`."""
        masks = self._batch.masks.copy()
        masks[self._over] = 0
        masks[self._over & ~self.ended, PASS] = 1
        return masks

    def final_observation(self, slot: int) -> Observation:
        """The observation with which a slot's episode has ended."""
        game = self.games[slot]
        return {"observation": game.observe(self.seats[slot]), "action_mask": game.action_mask()}

    def info(self, slot: int) -> dict[str, Any]:
        """A slot's `info`."""
        return {
            "seat": int(self.seats[slot]),
            "turn": self.games[slot].turn,
            "forfeited": int(self._forfeited[slot]),
        }

    def infos(self) -> dict[str, NDArray[np.int64]]:
        """The same keys, with an array over the slots for each."""
        return {
            "seat": self.seats.astype(np.int64),
            "turn": np.array([game.turn for game in self.games], np.int64),
            "forfeited": self._forfeited.astype(np.int64),
        }

    def _play_opponents(self, slots: list[int]) -> None:
        """Let the other seats move in these slots, up to the learner's next decision."""
        self._needs_reset.update(slots)
        self._opponents.play(self.games, self.seats.tolist(), slots)
        for slot in slots:
            game = self.games[slot]
            self._over[slot] = game.is_over
            if not game.is_over:
                self._batch._set_game(slot, game)
        self._needs_reset.difference_update(slots)


class SubEnv:
    """One game of a vector environment, for the calls that expect a sub-environment."""

    def __init__(self, games: SingleAgentBatch, slot: int) -> None:
        self._games, self._slot = games, slot
        self.render_mode = games.render_mode

    @property
    def game(self) -> Game:
        """The game in progress, or the one that has just ended."""
        return self._games.games[self._slot]

    @property
    def seat(self) -> int:
        """The learner's seat in it."""
        return int(self._games.seats[self._slot])

    def render(self) -> Any:
        """The table as the learner sees it: text, printed text or a picture, by `render_mode`."""
        return common.render(self.game, self.seat, self.render_mode)

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is legal."""
        return np.array(self._games.masks()[self._slot], np.bool_)


def gymnasium_seed(seed: SupportsIndex | None) -> int | None:
    """Any whole number as a seed for Gymnasium, which refuses negative and NumPy integers."""
    return None if seed is None else to_seed(seed)


def _step_limit(steps: SupportsIndex | None) -> int | None:
    if steps is None or (isinstance(steps, int) and steps == _NO_LIMIT):
        return None
    return whole_number("max_episode_steps", steps, 1)


def _is_checker_calling() -> bool:
    """The libraries' `check_env` functions play unmasked on purpose."""
    frames = traceback.walk_stack(None)
    return any(frame.f_globals.get("__name__") in _CHECKERS for frame, _ in frames)
