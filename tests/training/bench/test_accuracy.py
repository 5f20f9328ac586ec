import numpy as np
import pytest

from agents.heuristic.evaluation.evaluator import Evaluator
from agents.network.checkpoint import save
from agents.network.evaluator import NetworkEvaluator
from training.bench import accuracy
from training.run.networks import new_network
from training.run.settings import resolve_settings


def test_a_constant_value_has_the_log_loss_of_its_chance():
    ((positions, end),) = accuracy.heuristic_games("duel", 1, seed=1)
    network = new_network(resolve_settings(), [end], seed=1).requires_grad_(False)
    network.value_head.weight.zero_()
    network.value_head.bias.fill_(0.5)

    sums = accuracy.log_losses(NetworkEvaluator(network), Evaluator(), positions, end)

    turns = len({game.turn for game in positions} - {0})
    assert sums[-1].tolist() == [turns, turns]
    assert sums[2].sum() == pytest.approx(-turns * np.log(0.75 * 0.25))


def test_the_report_names_the_decisions_in_which_an_untrained_network_differs(tmp_path, capsys):
    ((_, end),) = accuracy.heuristic_games("hydra", 1, seed=1)
    save(tmp_path, new_network(resolve_settings(), [end], seed=1))

    accuracy.main([str(tmp_path), "hydra", "1", "1"])

    out = capsys.readouterr().out
    assert float(out.split("  value: ")[1].split()[0]) == pytest.approx(np.log(2), abs=0.02)
    assert "  draw: " in out
    with pytest.raises(SystemExit, match="not a saved agent"):
        accuracy.main([str(tmp_path / "none"), "hydra", "1", "1"])
