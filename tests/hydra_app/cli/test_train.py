import io
import json
import os
import signal
import subprocess
import sys

import pytest
from rich.console import Console

from hydra_app.cli import main
from hydra_env.core.configs import CONFIGS
from tests.training.tiny_runs import TINY, manifest, train
from training.run.logs.console import progress_display


@pytest.fixture
def command(tmp_path):
    config = tmp_path / "tiny.toml"
    config.write_text("".join(f"{name} = {json.dumps(value)}\n" for name, value in TINY.items()))
    out = str(tmp_path / "[bold]run")
    return ["train", "hydra", "--set", "max_turns=6", "--config", str(config), "--out", out]


def test_the_report_names_the_scores_and_the_folder(command, capsys):
    assert main([*command, "--steps", "128"]) == 0

    printed = capsys.readouterr()
    assert "Score against random" in printed.out
    assert "[bold]run" in printed.out
    assert "128 steps" in printed.err
    assert "\x1b" not in printed.err


@pytest.mark.parametrize("opponents", ["[]", '["random"]'])
def test_the_report_names_a_curve_only_if_there_is_one(command, opponents, tmp_path, capsys):
    assert main([*command, "--steps=8", "--workers=1", f"--tune=opponents={opponents}"]) == 0

    assert ("learning curve" in capsys.readouterr().out) == any(tmp_path.glob("*/curve.png"))


def test_json_stands_alone_on_standard_output(command, capsys):
    assert main([*command, "--steps", "64", "--tune", "epochs=3", "--algo", "ppo", "--json"]) == 0

    result = json.loads(capsys.readouterr().out)
    assert (result["steps"], result["settings"]["epochs"]) == (64, 3)
    assert result["scores"]["random"]["games"] == 2


def test_a_run_resumes_under_its_own_algorithm(command, capsys):
    assert main([*command, "--steps", "8", "--algo", "maskable-ppo", "--workers", "1"]) == 0
    capsys.readouterr()

    assert main([*command, "--steps", "8", "--resume", "--workers", "1", "--json"]) == 0

    result = json.loads(capsys.readouterr().out)
    assert (result["algorithm"], result["steps"]) == ("maskable-ppo", 16)


def test_a_resumed_run_suggests_an_arena_with_its_saved_options(tmp_path, capsys):
    train(tmp_path, steps=8, life=9)

    assert main(["train", "hydra", "--out", str(tmp_path), "--resume", "--steps=8"]) == 0

    assert "--set life=9" in capsys.readouterr().out


@pytest.mark.parametrize(
    "words",
    [
        ["--minutes", "-1"],
        ["--algo", "dqn"],
        ["--tune", "clip=wide"],
        ["--config", "~none/none.toml"],
    ],
)
def test_bad_input_gets_one_line(command, capsys, words):
    assert main([*command, *words]) == 2

    (line,) = capsys.readouterr().err.splitlines()
    assert words[1].split("=")[-1] in line


def test_a_terminal_gets_a_bar(tmp_path):
    screen = io.StringIO()

    with progress_display(Console(file=screen, force_terminal=True, _environ={})) as show:
        train(tmp_path, progress=show)

    assert "━" in screen.getvalue()
    assert "v random" in screen.getvalue()


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_to_stop_saves_without_a_traceback(command, tmp_path, stop):
    words = [*command, "--steps", "64000", "--workers", "2", "--tune", "evaluations=1000"]
    with subprocess.Popen(
        [sys.executable, "-m", "hydra_app.cli", *words],
        cwd=CONFIGS.parent,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    ) as process:
        next(line for line in process.stderr if "v random" in line)
        os.killpg(process.pid, stop)
        rest = process.stderr.read()

    assert process.returncode == 130
    assert f"hydra-env train hydra --out '{tmp_path}/[bold]run' --resume" in rest
    assert "Traceback" not in rest
    assert manifest(tmp_path / "[bold]run")["training"]["steps"] >= 64
