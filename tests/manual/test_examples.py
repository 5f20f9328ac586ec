"""The Python examples and the example files of the docs work."""

import re

import pytest
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable import evaluation

import hydra_env
import training
from tests.manual.pages import PAGES, README, blocks, page_name
from tests.paths import DOCS
from tests.training.analysis.planted import BEARS, QUICK, analyze

REFERENCE = DOCS / "reference"
SMALL_NETWORK = {"games": 8, "horizon": 8, "evaluations": 1, "evaluation_games": 2}


def saved_toml(folder, page):
    """The path of a file with the page's first example of TOML."""
    path = folder / "mine.toml"
    path.write_text(blocks(REFERENCE / page, "toml")[0], encoding="utf-8")
    return path


@pytest.mark.parametrize("page", [each for each in PAGES if blocks(each, "python")], ids=page_name)
@pytest.mark.usefixtures("readers_folder")
def test_the_examples_run_and_print_what_their_comments_say(page, monkeypatch, capsys):
    train = training.train

    def train_briefly(preset, minutes, settings=None, **more):
        return train(preset, steps=64, workers=1, settings=(settings or {}) | SMALL_NETWORK, **more)

    monkeypatch.setattr(training, "train", train_briefly)

    for example in blocks(page, "python"):
        if "MaskablePPO" in example:  # which has a test of its own
            continue
        names = {"__name__": "example"}
        exec(example, names)
        for name in re.findall(r"^def (test_\w+)", example, re.MULTILINE):
            names[name]()

        printed = capsys.readouterr().out
        promised = re.findall(r"^print\(.*\)  # ([\[{\d].*)$", example, re.MULTILINE)
        assert bool(printed) == ("print(" in example), example
        assert printed.splitlines()[: len(promised)] == promised


def test_stock_maskable_ppo_runs_on_a_smaller_budget(monkeypatch, capsys):
    (example,) = {
        code for page in PAGES for code in blocks(page, "python") if "MaskablePPO" in code
    }
    learn, evaluate = MaskablePPO.learn, evaluation.evaluate_policy
    monkeypatch.setattr(MaskablePPO, "learn", lambda model, _: learn(model, 1))
    monkeypatch.setattr(evaluation, "evaluate_policy", lambda *a, **k: evaluate(*a[:2], 4, **k))
    names = {}

    exec(example, names)

    assert example in blocks(README, "python")
    assert len(example.splitlines()) <= 10
    assert capsys.readouterr().out
    # Unmasked, nearly every first move would forfeit.
    assert min(episode["l"] for episode in names["model"].ep_info_buffer) > 5


def test_the_example_preset_loads(tmp_path):
    players = hydra_env.new_game(saved_toml(tmp_path, "api.md")).view(0)["players"]

    assert [each["life"] for each in players] == [15, 15, 15]


def test_the_example_decklist_reads(tmp_path):
    (decklist,) = [each for each in blocks(REFERENCE / "decks.md", "text") if "Sideboard" in each]
    (tmp_path / "mine.txt").write_text(decklist, encoding="utf-8")

    report = hydra_env.check_deck(tmp_path / "mine.txt")

    assert (sum(report.main.values()), report.sideboard) == (29, {"Pyroclasm": 2})
    assert (report.problems, report.warnings) == ([], [])


def test_the_example_puzzle_is_proved(tmp_path):
    (puzzle,) = training.score_puzzles([], saved_toml(tmp_path, "puzzles.md")).puzzles

    assert puzzle.name == "through-the-wall"


def test_the_example_strategy_is_played(tmp_path):
    strategies = saved_toml(tmp_path, "analysis.md")

    result = analyze(games=1, strategies=strategies, own_decks=BEARS, only=True, **QUICK)

    assert "Burn their face" in [each.name for each in result.strategies]
