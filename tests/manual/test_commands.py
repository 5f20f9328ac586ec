"""The `hydra-env` commands of the docs run, the long ones on a small budget."""

import io
import sys

import pytest

import agents
from hydra_app.cli import main
from tests.manual.commands import commands, statuses
from tests.manual.pages import PAGES, page_name

SMALL_NETWORK = ["games=8", "horizon=8", "evaluations=1", "evaluation_games=2"]
TUNED = [word for setting in SMALL_NETWORK for word in ("--tune", setting)]
SHORT_GAMES = ["--set", "max_turns=4"]
BUDGETS = {
    "train": ["--steps", "64", "--workers", "1", *TUNED],
    "exploit": ["--steps", "64", "--workers", "1", "--games", "2", *TUNED],
    "arena": ["--games", "2", "--workers", "1", *SHORT_GAMES],
    "analyze": ["--games", "20", "--workers", "1", "--second-pilot", "heuristic", *SHORT_GAMES],
    "sweep": ["--games", "20", "--workers", "1", "--second-pilot", "heuristic", *SHORT_GAMES],
}


def on_a_small_budget(words):
    words = list(words)
    for flag in {"--minutes", "--games"} & {*words}:
        del words[words.index(flag) : words.index(flag) + 2]
    if "--pilot" in words:  # a network would take most of a minute over a whole field
        at = words.index("--pilot") + 1
        agents.load(words[at])
        words[at] = "random"
    return [*words, *BUDGETS.get(words[0], [])]


@pytest.mark.parametrize("page", [each for each in PAGES if commands(each)], ids=page_name)
@pytest.mark.usefixtures("readers_folder")
def test_the_commands_run(page, monkeypatch, capsys):
    served = []
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    monkeypatch.setattr("hydra_app.table.server.serve", lambda shown, _: served.append(shown))
    monkeypatch.setattr("webbrowser.open", served.append)

    for words in commands(page):
        if words[0] == "bench":  # which has tests of its own, on a fake clock
            continue
        status = main(on_a_small_budget(words))
        said = capsys.readouterr()
        assert status in statuses(words), (words, said.err)
        assert said.out or said.err
