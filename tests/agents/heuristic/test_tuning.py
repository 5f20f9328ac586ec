import pytest

from agents.heuristic import tuning
from agents.heuristic.judge import Judge
from agents.heuristic.weights import Weights


def test_a_paired_deal_is_even_between_equals_and_shows_the_better_judge():
    rules, weights = tuning.rules_of("hungry"), Weights()
    timid = tuning.weights_with({"aggression": -100_000}, weights.draw)
    assert tuning.paired_return(rules, 0, Judge(weights), Judge(Weights())) == 0
    assert tuning.paired_return(rules, 0, Judge(weights), Judge(timid)) == 1


def test_fitting_the_draw_moves_only_its_weights(monkeypatch):
    monkeypatch.setattr(tuning, "_GAMES_AN_UPDATE", 4)
    fitted = next(tuning.fit_draws(Weights(), [tuning.rules_of("hydra")], seed=0))
    assert fitted.draw != Weights().draw
    assert tuning.numbers_of(fitted) == tuning.numbers_of(Weights())


def test_wrong_arguments_get_the_usage():
    with pytest.raises(SystemExit, match="usage"):
        tuning.main(["draws", "soon"])
