"""A user's agent that raises or exits costs no work, and never passes for success."""

import io
import json
import os
import shlex
import sys
from pathlib import Path

import pytest

import hydra_env
import training
from hydra_app.cli import main
from tests.training.tiny_runs import TINY, manifest, train
from training.agent_errors import agent_failure

SMALL = TINY | {"opponents": [], "evaluations": 1}
TUNED = [f"--tune={name}={json.dumps(value)}" for name, value in SMALL.items()]


class Unpicklable(Exception):
    def __init__(self, first, second):
        super().__init__(f"{first} and {second}")


class Tires:
    """It plays until a file named `tired` holds the name of a way to fail."""

    def act(self, game):
        match Path("tired").read_text() if Path("tired").exists() else "":
            case "raise":
                raise KeyError("oops")
            case "exit":
                sys.exit()
            case "eof":
                raise EOFError
            case "odd":
                raise Unpicklable(1, 2)
            case "die":
                os._exit(0)
            case "cheat":
                return -1
        return game.legal_actions()[0]


class Unmade:
    def __init__(self):
        sys.exit(0)

    def act(self, game):
        return 0


class Raising(hydra_env.HouseRule):
    def on_event(self, table, event):
        if Path("tired").exists():
            raise KeyError("rule")


class Leaving(hydra_env.HouseRule):
    def on_event(self, table, event):
        sys.exit()


TIRES = f"{__name__}:Tires"
ROLES = {
    "rival": {"rival": TIRES, "rival_share": 0.5},
    "teacher": {"teacher": TIRES},
    "opponent": {"opponents": ["random", TIRES]},
}


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())


def tire(how):
    return lambda run: run.steps >= 64 and Path("tired").write_text(how)


@pytest.fixture
def tiring(monkeypatch):
    """Makes the agent fail once a command's run has some steps."""

    def set_up(how):
        def update(_, __, completed, **___):
            if completed:
                Path("tired").write_text(how)

        monkeypatch.setattr("training.run.logs.console.Progress.update", update)

    return set_up


def saved_steps(folder="run"):
    return manifest(Path(folder))["training"]["steps"]


def complaint(capsys):
    said = capsys.readouterr()
    (line,) = [each for each in said.err.splitlines() if each.startswith("hydra-env:")]
    assert not said.out
    assert "Traceback" not in said.err
    return line


@pytest.mark.parametrize(
    ("role", "algo", "workers"),
    [
        ("rival", "ppo", 1),
        ("rival", "ppo", 2),
        ("teacher", "ppo", 2),
        ("opponent", "maskable-ppo", 1),
        ("opponent", "probe", 1),
    ],
)
def test_python_gets_the_agents_own_error_and_the_run_is_saved(role, algo, workers):
    seen, note = [], tire("raise")

    def progress(run):
        seen.append(run.steps)
        note(run)

    with pytest.raises(KeyError, match="oops") as caught:
        train("run", settings=SMALL | ROLES[role], algo=algo, workers=workers, progress=progress)

    assert agent_failure(caught.value).startswith(f"the agent '{TIRES}' failed: KeyError")
    assert saved_steps() == (256 if role == "opponent" else seen[-1]) > 0
    Path("tired").unlink()
    run = training.train("hydra", out="run", resume=True, workers=1)
    assert (run.steps, len(run.measurements)) == (256, 2 * (role == "opponent"))


def test_a_script_does_not_end_well_when_its_agent_exits():
    with pytest.raises(SystemExit) as caught:
        train("run", settings=SMALL | ROLES["rival"], workers=2, progress=tire("exit"))

    assert TIRES in caught.value.code
    assert saved_steps() >= 64


def test_a_house_rules_error_saves_the_run_and_is_not_put_down_to_an_agent():
    with pytest.raises(KeyError, match="rule") as caught:
        train(
            "run",
            steps=128,
            settings=SMALL | {"opponents": [TIRES]},
            house_rules=[Raising()],
            progress=tire(""),
        )

    assert agent_failure(caught.value) is None
    assert saved_steps() == 64


@pytest.mark.parametrize(
    ("role", "workers", "how", "cause"),
    [
        ("rival", 1, "exit", "SystemExit (test_failing_agents.py, line"),
        ("rival", 2, "exit", "SystemExit (test_failing_agents.py, line"),
        ("rival", 2, "odd", "Unpicklable: 1 and 2"),
        ("rival", 2, "die", "exit status 0"),
        ("rival", 1, "cheat", "broke the rules"),
        ("teacher", 1, "eof", "EOFError"),
        ("opponent", 1, "raise", "KeyError: 'oops'"),
    ],
)
def test_train_says_who_failed_and_how_to_go_on(capsys, tiring, role, workers, how, cause):
    tiring(how)
    roles = [f"--tune={name}={json.dumps(value)}" for name, value in ROLES[role].items()]
    words = ["--out=run", "--steps=256", f"--workers={workers}", "--set=max_turns=6"]

    assert main(["train", "hydra", *words, *TUNED, *roles]) == 2

    line = complaint(capsys)
    assert TIRES in line
    assert cause in line
    assert f"saved after {saved_steps()} steps" in line
    assert saved_steps() >= 64
    assert line.endswith("hydra-env train hydra --out run --resume")


def test_train_all_is_saved_too(capsys):
    Path("tired").write_text("exit")

    assert main(["train", "all", "--steps=8", *TUNED, f"--tune=opponents={TIRES}"]) == 2

    assert complaint(capsys).endswith("train all --out runs/all --resume")
    assert saved_steps("runs/all/imitation") == 8


def test_a_response_is_kept_when_its_agent_fails_even_without_a_folder(capsys, tiring):
    tiring("exit")
    words = ["--games=2", "--workers=1", "--set=max_turns=4"]

    # The one update ends the training, so the agent fails in the games that measure the gain.
    assert main(["exploit", "duel", TIRES, "--steps=64", *words, *TUNED]) == 2

    line = complaint(capsys)
    assert f"'{TIRES}' failed" in line
    assert saved_steps("runs/duel-response") == 64
    Path("tired").unlink()
    assert main([*shlex.split(line.partition("To go on: hydra-env")[2]), *words]) == 0


@pytest.mark.parametrize(
    "words",
    [
        "train duel --tune rival={}",
        "exploit duel {}",
        "analyze duel --pilot {}",
        "sweep duel --vary life=1,2 --pilot {}",
        "puzzles {} --select combined-call",
        "play duel --terminal --against {}",
        "play duel --terminal --hints {}",
    ],
)
def test_an_agent_that_exits_as_it_loads_is_named(capsys, words):
    assert main(words.format(f"{__name__}:Unmade").split()) == 2

    assert f"'{__name__}:Unmade'" in complaint(capsys)


def test_a_house_rule_that_exits_does_not_pass_for_success(capsys):
    words = ["--seats=random,random", "--terminal", f"--house-rule={__name__}:Leaving"]

    assert main(["play", "duel", *words]) == 2

    assert "SystemExit (test_failing_agents.py" in complaint(capsys)


def test_an_exit_forfeits_a_puzzle_or_a_game_as_an_error_does(capsys, monkeypatch):
    Path("tired").write_text("exit")
    monkeypatch.setattr(sys, "stdin", io.StringIO())

    assert training.score_puzzles([TIRES], select=["combined-call"]).agents[0].forfeits == 5
    main(["play", "duel", f"--seats={TIRES},random", "--terminal"])

    assert "forfeits: SystemExit" in capsys.readouterr().err
