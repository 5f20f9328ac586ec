import sys

import pytest

from hydra_app.cli import main


@pytest.fixture
def run(capsys, monkeypatch):
    """Runs a command, and gives its exit status, its output and its errors."""
    monkeypatch.setattr(sys, "path", sys.path.copy())  # `main` adds the current folder
    return lambda *words: (main([str(word) for word in words]), *capsys.readouterr())
