"""Playing lines of moves out with the heuristic, in worlds that the deciding seat can imagine."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic import dispatch
from agents.heuristic.evaluation.evaluator import Evaluator
from agents.heuristic.squads import dispatch as squad_pilot
from hydra_env.core.game import Game
from hydra_env.core.rng import Rng
from hydra_env.engine.game import MagicGame
from hydra_env.squads.game import SquadGame
from hydra_env.variants.rainbow.series import Series

TO_THE_END: Final = 1 << 40  # as a number of turns

_WORLDS: Final = 1 << 22  # the first stream; apart from those of a game with the same seed


def heuristic_move(game: Game, judge: Evaluator) -> i64:
    """What the heuristic would do, in a game of either engine that is not over."""
    if isinstance(game, MagicGame):
        return dispatch.choose(game.state, judge)
    assert isinstance(game, SquadGame)
    return squad_pilot.choose(game.state)


def result_of(game: Game, seat: i64) -> float:
    """A seat's return from a game that is over. In a series, from that one game."""
    if isinstance(game, MagicGame):
        for add_on in game.state.add_ons:
            # Only the last game of a series sets no cards aside, and only its result is the mean.
            if isinstance(add_on, Series) and add_on.games and not add_on.games[-1].used:
                return add_on.games[-1].returns[seat]
    return game.returns()[seat]


@final
class Rollouts:
    """The simulations for one decision. They see the game only through `determinize`.

    Every line is played in the same worlds, so the luck of the deal cancels between lines.
    """

    def __init__(self, game: Game, judge: Evaluator, seed: i64) -> None:
        self.game = game
        self.judge = judge
        self.seed = seed
        self.seat: i64 = game.player

    def world(self, number: i64) -> Game:
        """One way that the hidden cards may lie. The same number gives the same world."""
        return self.game.determinize(Rng(self.seed, _WORLDS + number).seed())

    def play(self, lines: list[list[int]], first: i64, worlds: i64, turns: i64) -> list[Game]:
        """Where each line leads in each of some worlds, world by world.

        A rollout ends with the game, or at the first decision once `turns` more turns have begun.
        """
        leaves: list[Game] = []
        for number in range(first, first + worlds):
            world = self.world(number)
            for at in range(i64(len(lines))):
                game = world if at + 1 == len(lines) else world.clone()
                leaves.append(self._roll(game, lines[at], turns))
        return leaves

    def _roll(self, game: Game, line: list[int], turns: i64) -> Game:
        last_turn = i64(game.turn) + turns
        played: i64 = 0
        while not game.is_over:
            if played < len(line) and game.player == self.seat and game._is_legal(line[played]):
                action: i64 = line[played]
                played += 1
            elif game.turn >= last_turn and _is_outermost(game):
                break
            else:
                played = len(line)
                action = heuristic_move(game, self.judge)
            if isinstance(game, MagicGame):
                before = game.state
                game._step(action)
                if before.over and before.outer is None:  # a series may have moved on
                    game.state = before
            else:
                game._step(action)
        return game


def _is_outermost(game: Game) -> bool:
    """A subgame is played to its end, since its position says little about the game that waits."""
    return not isinstance(game, MagicGame) or game.state.outer is None
