import io
import re
import sys

import pytest

import agents
import training
from hydra_app.cli import main
from tests.manual.commands import commands, furnish, statuses
from tests.manual.pages import PAGES, blocks
from tests.paths import ROOT

# The examples of these pages run in a `test_docs.py`, or another test, beside what they describe.
TESTED_ELSEWHERE = {
    *("README", "agents", "analysis", "api", "arena", "cards", "challenge", "decklists"),
    *("environments", "formats", "gymnasium", "puzzles", "rules-text", "search", "squad-cards"),
    *("squads", "tables", "your-cards"),
}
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


def named(page):
    return page.stem


def on_a_small_budget(words):
    words = list(words)
    for flag in {"--minutes", "--games"} & {*words}:
        del words[words.index(flag) : words.index(flag) + 2]
    if "--pilot" in words:  # a network would take most of a minute over a whole field
        at = words.index("--pilot") + 1
        agents.load(words[at])
        words[at] = "random"
    return [*words, *BUDGETS.get(words[0], [])]


@pytest.mark.parametrize("page", [each for each in PAGES if commands(each)], ids=named)
def test_the_commands_run(page, tmp_path, monkeypatch, capsys):
    served = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    monkeypatch.setattr("hydra_app.table.server.serve", lambda shown, _: served.append(shown))
    monkeypatch.setattr("webbrowser.open", served.append)
    furnish(tmp_path)

    for words in commands(page):
        if words[0] == "bench":  # which has tests of its own, on a fake clock
            continue
        status = main(on_a_small_budget(words))
        said = capsys.readouterr()
        assert status in statuses(words), (words, said.err)
        assert said.out or said.err


@pytest.mark.parametrize(
    "page",
    [each for each in PAGES if blocks(each, "python") and each.stem not in TESTED_ELSEWHERE],
    ids=named,
)
def test_the_other_examples_run(page, tmp_path, monkeypatch, capsys):
    train, small = (
        training.train,
        {"games": 8, "horizon": 8, "evaluations": 1, "evaluation_games": 2},
    )

    def briefly(preset, minutes, settings, **more):
        return train(preset, steps=64, workers=1, settings=settings | small, **more)

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(training, "train", briefly)

    for example in blocks(page, "python"):
        exec(example, {"__name__": "example"})
        assert bool(capsys.readouterr().out) == ("print(" in example)


def test_the_example_of_a_cards_test_passes():
    (example,) = [
        each for each in blocks(ROOT / "docs" / "cards.md", "python") if "def test" in each
    ]
    names = {}
    exec(example, names)

    assert names["test_swords_to_plowshares"]() is None


@pytest.mark.parametrize("page", PAGES, ids=named)
def test_each_link_leads_somewhere(page):
    for address in re.findall(r'(?:\]\(|src=")([^):"]+)[)"]', page.read_text(encoding="utf-8")):
        name, _, anchor = address.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), address
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")

    assert [page.name for page in PAGES[1:] if f"](docs/{page.name}) |" not in readme] == []
