"""Odd Python arguments get our own error, and NumPy's numbers pass for numbers."""

import inspect

import numpy as np
import pytest

import training
from hydra_env import ConfigError
from tests.training.tiny_runs import TINY, manifest, train

NEEDED = {training.train: {}, training.train_all: {}}
NEEDED[training.exploit] = {"preset": "duel", "agent": "random"}
PARAMETERS = [
    pytest.param(function, name, id=f"{function.__name__}-{name}")
    for function in NEEDED
    for name in inspect.signature(function).parameters
    if name != "options"
]


@pytest.mark.parametrize(("function", "name"), PARAMETERS)
def test_each_parameter_refuses_what_it_cannot_mean(tmp_path, monkeypatch, function, name):
    monkeypatch.chdir(tmp_path)

    for value in (object(), -2.5, b"duel", "no\0such", [[1]], {1: 2}, 1j):
        with pytest.raises(ConfigError):
            function(**NEEDED[function] | {name: value})

    assert not list(tmp_path.iterdir())


def test_numpys_numbers_are_saved_as_numbers(tmp_path):
    forty = np.int64(40)
    settings = TINY | {"opponents": [], "mix": [{"preset": "hydra", "life": forty}]}

    train(tmp_path, "duel", settings, steps=np.int8(8), life=forty, decks=[{"Forest": forty}])

    saved = manifest(tmp_path)["training"]
    assert saved["options"] == {"max_turns": 6, "life": 40, "decks": [{"Forest": 40}]}
    assert training.train("duel", out=tmp_path, resume=np.True_, steps=8, workers=1).steps == 16
