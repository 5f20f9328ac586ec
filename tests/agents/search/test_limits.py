"""What cuts a look ahead short: a deadline on a clock that ticks once a reading, and crowds."""

import itertools
import time

import pytest

import agents
import hydra_env
from agents.heuristic.dispatch import heuristic_move
from agents.heuristic.evaluation.crowds import CROWD
from agents.heuristic.evaluation.deadline import CutShort
from agents.heuristic.evaluation.evaluator import Evaluator
from agents.network.hinted import previews
from agents.search import agent
from agents.search.budgets import SearchBudget
from agents.search.elimination import successive_elimination
from agents.search.rollouts import roll_out
from agents.search.sequences import candidate_sequences
from tests.agents.search.test_elimination import Candidates
from tests.hydra_env.cards.oracle.cards import beast
from tests.scenario import BEAR, lands

KINDS = [BEAR, "Tarpan", "Craw Wurm", "Gray Ogre", "Wind Drake", "Giant Spider", "Typhoid Rats"]


def duel(creatures, hand=(), preset="duel"):
    own = {"battlefield": [*lands("R"), *creatures], "hand": list(hand)}
    return hydra_env.position(preset, seats=[own, {"battlefield": [BEAR], "life": 15}])


@pytest.fixture
def clock(monkeypatch):
    ticks = itertools.count(1)
    monkeypatch.setattr(time, "perf_counter", lambda: next(ticks) / 1000)
    return ticks


@pytest.mark.usefixtures("clock")
def test_the_deadline_stops_a_rollout_the_sequences_and_the_heuristic_itself():
    evaluator, game = Evaluator(), duel(KINDS)
    evaluator.deadline.at = 0.001
    for work in (
        lambda: roll_out(game, game.legal_actions()[-1:], evaluator, 0),
        lambda: candidate_sequences(game, game.legal_actions()[:1], evaluator, 9),
        lambda: heuristic_move(game, evaluator),
        lambda: heuristic_move(duel([], ["Shock"]), evaluator),
        lambda: heuristic_move(duel([], ["Shock"], "tug-of-war"), evaluator),
    ):
        with pytest.raises(CutShort):
            work()


def test_with_no_time_for_a_rollout_the_search_makes_the_heuristics_move(clock, monkeypatch):
    search, game = agents.load("search@5ms", seed=1), duel(KINDS)
    assert 0 < search.value(game) <= 1
    monkeypatch.setattr(agent, "values_of", None)  # no rollout gets as far as being valued
    began = next(clock)
    assert search.act(game) == agents.load("heuristic").act(game)
    assert next(clock) - began <= 2 * 5


@pytest.mark.parametrize("budget", [SearchBudget(400), SearchBudget(seconds=1)])
@pytest.mark.usefixtures("clock")
def test_the_rounds_that_were_finished_decide(budget):
    candidates = Candidates([0, 1, 1], noise=0.01)

    def simulate(chosen, first, samples):
        if candidates.spent[-1]:
            raise CutShort
        return candidates(chosen, first, samples)

    assert successive_elimination(simulate, 3, budget, 0)[0] in {1, 2}


def test_a_rollout_stops_after_its_priorities():
    game = duel([], ["Shock"])
    assert roll_out(game, [], Evaluator(), 1, 9).turn > 1
    with pytest.raises(CutShort):
        roll_out(game, [], Evaluator(), 1, 0)


@pytest.mark.parametrize("module", [agent, previews])
def test_a_crowd_gets_fewer_rollouts_and_only_its_rollouts_are_limited(module, monkeypatch):
    def limits(copies):
        found, game = [], duel(KINDS * copies)

        def stand_still(position, moves, evaluator, turns, priorities):
            found.append(priorities)
            return position

        monkeypatch.setattr(module, "roll_out", stand_still)
        agents.load("search", seed=1).act(game) if module is agent else preview(game)
        return found

    few, many = limits(1), limits(3 * CROWD // len(KINDS))
    assert len(many) < len(few)
    assert max(many) < 100 < min(few)


def preview(game):
    return previews.Previewer(1)([game], [agents.load("heuristic").act(game)], 1)[0]


def test_a_decision_whose_rollouts_are_cut_short_has_no_preview(monkeypatch):
    game = duel([], ["Shock"])
    assert preview(game) is not None
    monkeypatch.setattr(
        previews, "roll_out", lambda *given: roll_out(*given[:1], [], *given[2:4], 0)
    )
    assert preview(game) is None


def test_rollouts_that_hold_many_trials_are_fewer_and_their_trials_brief(monkeypatch):
    def rollouts(endings):
        brief, game = [], duel([beast("Infect"), *KINDS], ["Shock"])

        def stand_still(position, moves, evaluator, *limits):
            brief.append(evaluator.effort.is_brief)
            evaluator.effort.endings += endings
            return position

        monkeypatch.setattr(agent, "roll_out", stand_still)
        game.play("cast Shock")
        agents.load("search", seed=1).act(game)
        assert all(brief)
        return len(brief)

    assert rollouts(5000) <= 13 < rollouts(200) < rollouts(50) == rollouts(0)
