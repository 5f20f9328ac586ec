"""Many creatures: the shortcuts that change no move, and the one plan of a crowd."""

import random
from zlib import crc32

import pytest

import hydra_env
from agents.heuristic.dispatch import heuristic_move
from agents.heuristic.evaluation.crowds import CROWD
from agents.heuristic.evaluation.evaluator import Evaluator
from hydra_env.core import actions, questions
from tests.scenario import BEAR

MENACE = "Boggart Brute"
MIXED = [BEAR, MENACE, "Wind Drake", "Craw Wurm", "Typhoid Rats", "Giant Spider", "Bog Wraith"]


def duel(attackers, blockers, life=20):
    seats = [{"battlefield": attackers}, {"battlefield": ["Swamp", *blockers], "life": life}]
    return hydra_env.position("duel", seats=seats)


def mixed(attackers, blockers, seed):
    rng = random.Random(seed)
    return duel(rng.choices(MIXED, k=attackers), rng.choices(MIXED, k=blockers), 25)


def attack_with_all(game):
    while game.state.question == questions.ATTACK:
        game.apply(actions.ROW)
    return game


def fingerprint(seed):
    game, evaluator = mixed(15, 14, seed), Evaluator()
    if seed % 2:
        attack_with_all(game)
    while not game.is_over and game.turn == 1:
        game.apply(heuristic_move(game, evaluator))
    return crc32(repr(game.history).encode())


def test_skipping_blockers_that_are_alike_changes_no_move():
    """The fingerprints are those of a search that tries every blocker."""
    assert [fingerprint(seed) for seed in range(4)] == [
        1555031719,
        2009120362,
        1429472249,
        1673869903,
    ]


@pytest.mark.parametrize(("creatures", "plans"), [(CROWD, 0), (CROWD + 1, 1)])
def test_a_crowd_attacks_by_one_plan(creatures, plans):
    game, evaluator = duel([BEAR] * creatures, [], 500), Evaluator()
    made = []
    while game.turn == 1:
        game.apply(heuristic_move(game, evaluator))
        made.append(evaluator.crowd_plan)
    assert len(set(made) - {None}) == plans
    assert game.view(0)["players"][1]["life"] == 500 - 2 * creatures


def test_a_crowd_blocks_every_attacker_when_it_must_and_menace_with_two():
    blockers = [BEAR, "Gray Ogre", "Giant Spider"] * 17
    game = attack_with_all(duel(["Craw Wurm", MENACE, "Gray Ogre"] * 12, blockers, life=1))
    evaluator = Evaluator()
    while game.turn == 1 and not game.is_over:
        game.apply(heuristic_move(game, evaluator))
    assert evaluator.crowd_plan is not None
    assert game.view(0)["players"][1]["life"] == 1


@pytest.mark.parametrize("blocking", [False, True])
def test_a_kept_plan_gives_the_move_of_a_fresh_one_even_after_other_picks(blocking):
    game = attack_with_all(mixed(14, CROWD + 1, 0)) if blocking else mixed(CROWD + 1, 6, 0)
    seat, evaluator, rng = game.player, Evaluator(), random.Random(0)
    for pick in range(12):
        move = heuristic_move(game, evaluator)
        assert game.player == seat
        assert move == heuristic_move(game.clone(), Evaluator())
        others = [each for each in game.legal_actions() if each >= actions.ROW]
        game.apply(move if pick % 3 and move != actions.PASS else rng.choice(others))


def test_a_plan_is_not_taken_for_another_games():
    evaluator = Evaluator()
    assert heuristic_move(duel([BEAR] * (CROWD + 1), []), evaluator) == actions.ROW
    outmatched = duel([BEAR] * (CROWD + 1), ["Giant Spider"] * (CROWD + 1))
    assert heuristic_move(outmatched, evaluator) == actions.PASS
