import pytest

from hydra_env import ConfigError
from tests.training.puzzles.own import BURN, duel
from training.puzzles import solver
from training.puzzles.proofs import answers
from training.puzzles.puzzle import Puzzle
from training.puzzles.solver import solve
from training.puzzles.suite import load_puzzles


def bundled(name):
    return load_puzzles(select=[name])[0]


def puzzle(*seats, **keys):
    return Puzzle(**BURN | {"position": duel(*seats)} | keys)


def test_the_chance_is_that_of_random_moves():
    """Block or pass, and then the Wurm or the Bear."""
    forced = bundled("chump-the-wurm").forced
    assert forced.chance == 1 / 2 * 1 / 2
    assert answers(forced) == {("block Elite Vanguard, choose Craw Wurm",)}


@pytest.mark.parametrize(("lands", "is_forced"), [(["Island"], True), (["Island"] * 2, False)])
def test_one_defence_is_enough_to_refute(lands, is_forced):
    defender = {"life": 2, "hand": ["Counterspell"], "battlefield": lands}
    assert bool(solve(puzzle(BURN["position"]["seats"][0], defender))) == is_forced


def test_a_win_on_a_later_turn_is_too_late():
    seats = [{"battlefield": ["Runeclaw Bear"]}, {"life": 4, "library": ["Island"]}]
    seats[0]["library"] = ["Craw Wurm"]
    assert solve(puzzle(*seats, turns=2)) is None
    assert solve(puzzle(*seats, turns=3))


@pytest.mark.parametrize("goal", ["win", "survive"])
def test_dying_together_reaches_no_goal(goal):
    seats = [{"life": 1, "hand": ["Earthquake"], "battlefield": ["Mountain"] * 2}, {"life": 1}]
    quake = puzzle(*seats, goal=goal)
    limited_game = quake.limited_game()
    limited_game.play("cast Earthquake")
    limited_game.play("number 1")
    assert limited_game.is_over
    assert not quake.is_reached(limited_game)


def test_a_seat_that_is_out_has_not_survived_though_others_play_on():
    at_three = puzzle({"life": 2, **BURN["position"]["seats"][0]}, {}, {}, goal="survive")
    aims = solve(at_three).moves["cast Shock"].moves
    assert set(aims) == {"target player_1", "target player_2"}


def test_the_best_defence_is_the_most_testing():
    """If the Wurm is not blocked, it wins with no more thought."""
    forced = bundled("trample-over-nothing").forced
    while forced.ours:
        forced = next(iter(forced.moves.values()))
    assert set(forced.moves) == {"pass", "block Wall of Frost"}
    assert forced.best_defence == "block Wall of Frost"


def test_the_search_is_bounded(monkeypatch):
    monkeypatch.setattr(solver, "MOST_POSITIONS", 20)
    with pytest.raises(ConfigError, match="over 20 positions"):
        solve(bundled("morbid-volley").puzzle)
    monkeypatch.setattr(solver, "LONGEST_LINE", 2)
    with pytest.raises(ConfigError, match="a line has over 2 moves"):
        solve(bundled("morbid-volley").puzzle)


def test_putting_out_one_of_two_opponents_is_no_win():
    seats = [BURN["position"]["seats"][0], {"life": 1}, {"life": 20}]

    assert solve(puzzle(*seats)) is None
    assert solve(puzzle(*seats[:2]))
