import pytest

from agents.heuristic import tuning
from agents.heuristic.evaluation.evaluator import Evaluator
from agents.heuristic.weights import Weights


def test_a_paired_deal_is_even_between_equals_and_shows_the_better_weights():
    rules, weights = tuning.rules_of("hungry"), Weights()
    timid = tuning.weights_with({"aggression": -100_000}, weights.draw)
    assert tuning.paired_return(rules, 0, Evaluator(weights), Evaluator(Weights())) == 0
    assert tuning.paired_return(rules, 0, Evaluator(weights), Evaluator(timid)) == 1


def test_fitting_the_draw_moves_only_its_weights(monkeypatch):
    monkeypatch.setattr(tuning, "_GAMES_AN_UPDATE", 4)
    fitted = next(tuning.fit_draws(Weights(), [tuning.rules_of("hydra")], seed=0))
    assert fitted.draw != Weights().draw
    assert tuning.numbers_of(fitted) == tuning.numbers_of(Weights())


def test_wrong_arguments_get_the_usage():
    with pytest.raises(SystemExit, match="usage"):
        tuning.main(["draws", "soon"])


def test_spsa_goes_towards_the_winner(monkeypatch):
    def paired_return(rules, deal, first, second):
        return 1 if first.weights.power > second.weights.power else -1

    monkeypatch.setattr(tuning, "paired_return", paired_return)
    monkeypatch.setattr(tuning, "_STEPS_AN_UPDATE", 200)
    fitted = next(tuning.fit_by_spsa(Weights(), [tuning.rules_of("hydra")], seed=0))
    assert fitted.power > 1.25 * Weights().power
    assert abs(fitted.toughness - Weights().toughness) <= 2


def test_against_the_hydra_the_team_that_wins_more_leads():
    rules = tuning.rules_of("challenge", heads=2)
    usual = Evaluator(Weights())
    idle = Evaluator(tuning.weights_with({"mana": 100_000}, Weights().draw), adapts=False)
    assert sum(tuning.paired_return(rules, seed, usual, idle) for seed in range(6)) > 0
