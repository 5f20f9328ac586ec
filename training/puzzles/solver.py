"""An exhaustive AND-OR search, which finds every way to force a puzzle's goal.

The puzzle's seats need one move that works, and all the others together need one that refutes it.
The solver sees every card; `proofs` shows that an answer does not rest on that.
"""

from dataclasses import dataclass, field
from itertools import count

from hydra_env.core.errors import ConfigError
from hydra_env.core.game import Game
from training.puzzles.puzzle import LONGEST_LINE, Puzzle

MOST_POSITIONS = 200_000


@dataclass(frozen=True)
class SolutionTree:
    """A position from which the goal can be forced, and the positions that follow it."""

    chance: float
    """The probability that uniformly random moves reach the goal against the best defence."""
    ours: bool = False
    """Whether one of the puzzle's seats decides."""
    moves: dict[str, "SolutionTree"] = field(default_factory=dict)
    """Each of our moves that keeps the goal forced, or every defence. Empty at the goal."""

    @property
    def best_defence(self) -> str:
        """The defence that leaves the most room to go wrong, since none of them holds."""
        return min(self.moves, key=lambda move: self.moves[move].chance)


_GOAL = SolutionTree(1.0)


def solve(puzzle: Puzzle, start: Game | None = None) -> SolutionTree | None:
    """All the ways to force the goal from `start` or the puzzle's position, or `None`."""
    positions = count(1)

    def visit(game: Game, depth: int) -> SolutionTree | None:
        if next(positions) > MOST_POSITIONS:
            raise ConfigError(f"it is too large to prove: over {MOST_POSITIONS:,} positions")
        if game.is_over:
            return _GOAL if puzzle.is_reached(game) else None
        if depth == LONGEST_LINE:
            raise ConfigError(f"it is too large to prove: a line has over {LONGEST_LINE} moves")

        ours, actions = game.player in puzzle.plays, game.legal_actions()
        found: dict[int, SolutionTree] = {}
        for action in reversed(actions):  # `pass` comes last, since it seldom refutes
            following = game.clone()
            following._step(action)
            if tree := visit(following, depth + 1):
                found[action] = tree
            elif not ours:
                return None
        if not found:
            return None
        chances = [each.chance for each in found.values()]
        moves = {move: found[action] for move, action in game.moves().items() if action in found}
        return SolutionTree(sum(chances) / len(actions) if ours else min(chances), ours, moves)

    return visit(puzzle.limited_game() if start is None else start, 0)
