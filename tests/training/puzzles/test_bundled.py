"""The proofs of the bundled puzzles, which are not made again when they are scored."""

import pytest

from training.puzzles.proofs import first_decisions, prove, solution_steps, solve_determinized
from training.puzzles.suite import load_puzzles

PUZZLES = load_puzzles()
each_puzzle = pytest.mark.parametrize("loaded", PUZZLES, ids=lambda loaded: loaded.puzzle.name)


def test_the_suite_has_every_kind():
    kinds = {loaded.puzzle.kind for loaded in PUZZLES}
    assert kinds == {
        "lethal",
        "block",
        "response",
        "call",
        "challenge",
        "table",
        "squads",
        "restraint",
    }
    assert len(PUZZLES) >= 30
    assert all(loaded.puzzle.only for loaded in load_puzzles(select=["block", "response"]))


@each_puzzle
def test_its_claims_hold_and_random_play_mostly_fails(loaded):
    assert 0 < prove(loaded.puzzle).chance < 0.5


@each_puzzle
def test_hidden_cards_neither_spoil_an_answer_nor_add_one(loaded):
    for step in first_decisions(solution_steps(loaded.puzzle, loaded.forced)):
        assert all(
            other == step.forced for other in solve_determinized(loaded.puzzle, step.limited_game)
        )


def lines(forced):
    """A line to the goal against each defence."""
    if not forced.moves:
        yield []
    for move in list(forced.moves)[: 1 if forced.ours else None]:
        yield from ([move, *rest] for rest in lines(forced.moves[move]))


@each_puzzle
def test_the_answer_works_in_the_game_that_agents_play(loaded):
    """That game has no limit of turns, and here it is judged without the solver's test."""
    puzzle = loaded.puzzle
    written = [step.move for step in solution_steps(puzzle, loaded.forced)]
    for line in [written, *lines(loaded.forced)]:
        game = puzzle.game()
        for move in line:
            game.play(move)
        if puzzle.goal == "win":
            assert game.turn <= puzzle.turns
            assert all(game.returns()[seat] > 0 for seat in puzzle.plays)
        else:
            assert game.turn > puzzle.turns
