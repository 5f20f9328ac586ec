"""An exhaustive AND-OR search, which finds every way to force a puzzle's goal.

The puzzle's seats need one move that works, and all the others together need one that refutes it.
The solver sees every card; `proofs` shows that an answer does not rest on that.
"""

from dataclasses import dataclass, field

from hydra_env.core.errors import ConfigError
from hydra_env.core.game import Game
from training.puzzles.puzzle import LONGEST_LINE, Puzzle

MOST_POSITIONS = 200_000


@dataclass(frozen=True)
class Forced:
    """A position from which the goal can be forced."""

    chance: float
    """That uniformly random moves reach the goal, against the best defence."""
    ours: bool = False
    """Whether one of the puzzle's seats decides."""
    moves: dict[str, "Forced"] = field(default_factory=dict)
    """Each of our moves that keeps the goal forced, or every defence. Empty at the goal."""

    @property
    def best_defence(self) -> str:
        """Where no defence holds, the one that leaves the most room to go wrong."""
        return min(self.moves, key=lambda move: self.moves[move].chance)


_GOAL = Forced(1.0)


def solve(puzzle: Puzzle, limited_game: Game | None = None) -> Forced | None:
    """All the ways to force the goal from a trial, by default the puzzle's own; or `None`."""
    return _Search(puzzle).visit(puzzle.limited_game() if limited_game is None else limited_game, 0)


class _Search:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.positions = 0

    def visit(self, game: Game, depth: int) -> Forced | None:
        self.positions += 1
        if self.positions > MOST_POSITIONS:
            raise ConfigError(f"it is too large to prove: over {MOST_POSITIONS:,} positions")
        if game.is_over:
            return _GOAL if self.puzzle.is_reached(game) else None
        if depth == LONGEST_LINE:
            raise ConfigError(f"it is too large to prove: a line has over {LONGEST_LINE} moves")

        ours = game.player in self.puzzle.plays
        actions = game.legal_actions()
        found: dict[int, Forced] = {}
        for action in reversed(actions):  # `pass` comes last, since it seldom refutes
            following = game.clone()
            following._step(action)
            if forced := self.visit(following, depth + 1):
                found[action] = forced
            elif not ours:
                return None
        if not found:
            return None
        chances = [each.chance for each in found.values()]
        moves = {move: found[action] for move, action in game.moves().items() if action in found}
        return Forced(sum(chances) / len(actions) if ours else min(chances), ours, moves)
