"""Spells and abilities on a board with a crowd, where the heuristic tries only a few plays."""

import itertools
import time

import pytest

from agents.heuristic.dispatch import heuristic_move
from agents.heuristic.evaluation.crowds import CROWD
from agents.heuristic.evaluation.evaluator import Evaluator
from tests.scenario import BEAR, player
from tests.scenario.heuristic import setup
from training.bench import crowds

WALLS = ["Wall of Omens"] * (CROWD + 1)


def test_removal_still_takes_the_best_creature():
    theirs = player(*WALLS, "Tarpan", "Serra Angel")
    game = setup(player(hand=["Murder"], lands="BBB"), theirs)
    game.heuristic_turn()
    assert game.graveyard(1) == ["Serra Angel"]


def test_an_ability_still_wins_the_game():
    game = setup(player(*WALLS, "Prodigal Pyromancer"), player(life=1))
    game.heuristic_turn()
    assert game.returns() == [1, -1]


def test_a_spell_is_still_countered():
    mine = player(*WALLS, hand=["Counterspell"], lands="UU")
    game = setup(mine, player(hand=["Serra Angel"], lands="WWWWW"), active=1)
    assert "cast Counterspell" in game.heuristic_turn(script=["cast Serra Angel"])


def test_the_least_of_a_crowd_is_sacrificed():
    mine = player(*["Craw Wurm"] * CROWD, "Tarpan", "Serra Angel", BEAR)
    game = setup(mine, player(hand=["Chainer's Edict"], lands="BB"), active=1)
    game.heuristic_turn(script=["cast Chainer's Edict", "target player_0"])
    assert game.graveyard(0) == ["Tarpan"]


@pytest.mark.parametrize("board", ["spells", "abilities"])
def test_a_decision_tries_only_a_few_plays(board, monkeypatch):
    """An evaluation reads the clock up to four times, to see whether the deadline has passed."""
    game = crowds.position(board, 4 * CROWD, seed=0)
    readings, evaluator = itertools.count(), Evaluator()
    monkeypatch.setattr(time, "perf_counter", lambda: float(next(readings)))
    evaluator.deadline.at = float("inf")

    heuristic_move(game, evaluator)

    assert 0 < next(readings) < 4 * 15
