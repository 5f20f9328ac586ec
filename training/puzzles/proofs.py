"""Proving a puzzle: that its goal can be forced, by its written solution, and without luck."""

from collections.abc import Iterator
from typing import NamedTuple

from hydra_env.core.errors import ConfigError, unknown
from hydra_env.core.game import Game
from training.puzzles.puzzle import Puzzle
from training.puzzles.solver import SolutionTree, solve

DETERMINIZATIONS = 8
# These moves finish the one before them, as a target does a spell.
_FOLLOW_UPS = ("call", "choose", "colour", "mode", "no", "number", "target", "yes")

Answer = tuple[str, ...]


class SolutionStep(NamedTuple):
    """A move of the written solution, and the position before it."""

    limited_game: Game
    forced: SolutionTree
    move: str


def prove(puzzle: Puzzle) -> SolutionTree:
    """The ways to force the goal. A `ConfigError` says which of the puzzle's claims is false."""
    forced = solve(puzzle)
    if forced is None:
        raise ConfigError(f"its goal, to {puzzle.task}, cannot be forced")
    if forced.chance == 1:
        raise ConfigError("it is no puzzle: every move reaches the goal")
    steps = solution_steps(puzzle, forced)
    if puzzle.only and len(found := sorted(answers(forced))) > 1:
        first, second = ("; ".join(answer) or "pass" for answer in found[:2])
        raise ConfigError(
            f"it has `only`, but {len(found)} answers, such as [{first}] and [{second}]"
        )
    for step in first_decisions(steps):
        others = solve_determinized(puzzle, step.limited_game)
        if None in others or not _one_policy_solves([step.forced, *filter(None, others)]):
            raise ConfigError(
                f"its answer rests on luck, or on cards that player_{step.limited_game.player} "
                "cannot know; mark those `exposed`"
            )
    return forced


def solution_steps(puzzle: Puzzle, forced: SolutionTree) -> list[SolutionStep]:
    """The solution to its end, with a `pass` wherever its next move is not yet on offer."""
    limited_game, waiting = puzzle.limited_game(), list(puzzle.solution)
    steps: list[SolutionStep] = []
    offered: list[str] = []
    while not limited_game.is_over:
        moves = limited_game.moves()
        is_written = bool(waiting) and waiting[0] in moves
        offered = [] if is_written else [*offered, *moves]
        move = waiting.pop(0) if is_written else "pass"
        if move not in forced.moves:
            if is_written:
                raise ConfigError(f"the solution's {move!r} lets the goal slip")
            if not waiting:
                raise ConfigError(f"the solution ends too soon; next is {_next_moves(forced)}")
            problem = unknown("move", waiting[0], offered).replace("unknown", "illegal", 1)
            raise ConfigError(f"the solution has an {problem} (next is {_next_moves(forced)})")
        steps.append(SolutionStep(limited_game.clone(), forced, move))
        limited_game.play(move)
        forced = forced.moves[move]
    if waiting:
        raise ConfigError(f"the goal is reached without the solution's {waiting[0]!r}")
    return steps


def _next_moves(forced: SolutionTree) -> str:
    return " or ".join(map(repr, forced.moves))


def answers(forced: SolutionTree) -> set[Answer]:
    """The distinct winning lines against the best defence, ignoring order and passes."""
    return {tuple(sorted(line)) for line in _lines(forced, ())}


def _lines(forced: SolutionTree, done: Answer) -> Iterator[Answer]:
    if not forced.moves:
        yield done
    elif not forced.ours:
        yield from _lines(forced.moves[forced.best_defence], done)
    else:
        for move, following in forced.moves.items():
            if move == "pass":
                yield from _lines(following, done)
            elif done and move.partition(" ")[0] in _FOLLOW_UPS:
                yield from _lines(following, (*done[:-1], f"{done[-1]}, {move}"))
            else:
                yield from _lines(following, (*done, move))


def first_decisions(steps: list[SolutionStep]) -> list[SolutionStep]:
    """The step at which each of the puzzle's seats first decides, and so knows least."""
    by_seat = {step.limited_game.player: step for step in reversed(steps) if step.forced.ours}
    return list(by_seat.values())


def solve_determinized(puzzle: Puzzle, limited_game: Game) -> list[SolutionTree | None]:
    """The solutions of several determinized copies of a position."""
    return [solve(puzzle, limited_game.determinize(seed)) for seed in range(DETERMINIZATIONS)]


def _one_policy_solves(deals: list[SolutionTree]) -> bool:
    """Whether one policy, which sees only the moves so far, reaches the goal in every deal."""

    def after(move: str, among: list[SolutionTree]) -> bool:
        return _one_policy_solves([deal.moves[move] for deal in among if move in deal.moves])

    ours = [deal for deal in deals if deal.ours]
    theirs = [deal for deal in deals if not deal.ours]
    if ours:
        common = [move for move in ours[0].moves if all(move in deal.moves for deal in ours)]
        if not any(after(move, ours) for move in common):
            return False
    return all(after(move, theirs) for move in {move for deal in theirs for move in deal.moves})
