"""Runs that are saved again while they are being scored."""

import shutil

import pytest
import torch

import training
from agents.network.checkpoint import save
from agents.network.model import Network, NetworkShape

QUICK = {"life": 2, "max_turns": 8}


def save_new(folder, seed):
    torch.manual_seed(seed)
    network = Network(NetworkShape(entity=16, trunk=32, scorer=16))
    for weight in network.parameters():
        torch.nn.init.normal_(weight, std=0.5)
    save(folder, network)


@pytest.mark.parametrize(("rest", "workers"), [("", 1), ("+search@4", 1), ("", 2)])
def test_a_run_is_scored_as_it_was_at_the_start(tmp_path, rest, workers):
    def play(**settings):
        return training.arena("duel", [f"{tmp_path}{rest}", "random"], 12, **QUICK, **settings)

    save_new(tmp_path, 1)
    at_rest = play()

    assert play(workers=workers, progress=lambda done, _: save_new(tmp_path, 1 + done)) == at_rest
    assert play() != at_rest


def test_every_preset_is_played_from_the_snapshot(tmp_path):
    save_new(tmp_path / "run", 1)

    def remove(*_):
        shutil.rmtree(tmp_path / "run", ignore_errors=True)

    result = training.arena("all", [tmp_path / "run"], 1, max_turns=2, progress=remove)

    assert (len(result.presets) > 10, result.agents[0].error) == (True, None)
