"""Users' agents and house rules in the commands."""

import json
import sys

import pytest

from hydra_app.cli import main

MINE = """
import hydra_env

print("imported")


class Loud:
    def act(self, game):
        print("thinking")
        return game.legal_actions()[0]


class FirstLoses(hydra_env.HouseRule):
    events = ("upkeep",)

    def on_event(self, table, event):
        print("heard")
        if table.turn == 3:
            table.lose(0)


class Forgetful(hydra_env.HouseRule):
    def damage(self, table, source, target, amount):
        amount * 2
"""
TINY = "--steps 64 --workers 1 --tune games=8 --tune evaluations=1 --tune evaluation_games=2"
QUICK = "--games 20 --workers 1 --second-pilot heuristic"
RULE = "--house-rule users_own:FirstLoses --set max_turns=4"


@pytest.fixture
def run(tmp_path, monkeypatch, capfd):
    (tmp_path / "users_own.py").write_text(MINE)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield lambda words: (main(words.split()), *capfd.readouterr())
    del sys.modules["users_own"]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("puzzles users_own:Loud --select combined-call --tries 1", {"thinking"}),
        (f"arena hydra users_own:Loud random --games 2 {RULE}", {"thinking", "heard"}),
        (f"train hydra {TINY} --tune teacher=users_own:Loud {RULE}", {"thinking", "heard"}),
        (f"exploit hydra users_own:Loud {TINY} --games 2 {RULE}", {"thinking", "heard"}),
        (f"analyze hydra {QUICK} {RULE}", {"heard"}),
    ],
    ids=["puzzles", "arena", "train", "exploit", "analyze"],
)
def test_what_they_print_stays_out_of_the_json(run, words, said):
    status, out, err = run(f"{words} --json")

    assert (status, type(json.loads(out))) == (0, dict)
    assert {"imported", *said} <= set(err.split())


def test_training_suggests_an_arena_under_the_same_rules(run):
    suggested = run(f"train hydra {TINY} {RULE}")[1].splitlines()[-1].removeprefix("  hydra-env")

    status, out, _ = run(f"{suggested} --games 4 --json")

    assert (status, json.loads(out)["truncated"]) == (0, 0)
    assert "--set max_turns=4" in suggested


def test_a_rule_that_gives_no_damage_is_named(run):
    status, _, err = run("arena duel heuristic random --house-rule users_own:Forgetful")

    assert status == 2
    assert "Forgetful.damage must return a whole number, not None" in err
