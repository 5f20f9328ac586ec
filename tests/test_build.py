"""The choice between the compiled and the interpreted engine, and what a wheel holds."""

import os
import shutil
import subprocess
import sys
import tomllib
import zipfile
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES

import pytest

import agents
import hydra_env
from hydra_env import _build
from tests.paths import ROOT

SUFFIX = EXTENSION_SUFFIXES[0]
PLAY = "import agents, hydra_env; hydra_env.new_game(seed=1); print(hydra_env.COMPILED)"


@pytest.fixture
def checkout(tmp_path):
    built = shutil.ignore_patterns("*.so", "*.pyd", "_build.json")
    for folder in ("hydra_env", "agents", "training", "hydra_app", "configs"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=built)
    return tmp_path


@pytest.fixture
def built(checkout):
    """A finished build, whose extensions raise if they are ever loaded."""
    for source in [*_build.compiled_sources(checkout), f"{_build.GROUP}__mypyc.py"]:
        (checkout / source).with_suffix(SUFFIX).write_text("not a library")
    (checkout / _build.RECORD).write_text(_build.build_record(checkout))
    return checkout


def python(folder, *arguments, **variables):
    environment = {**os.environ, "HYDRA_ENV_INTERPRETED": "", **variables}
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, text=True, check=False
    )


def append(path, text):
    path.write_text(path.read_text(encoding="utf-8") + text, encoding="utf-8")


def test_compiled_tells_the_truth_about_every_module():
    for source in _build.compiled_sources(ROOT):
        module = import_module(source.removesuffix(".py").replace("/", "."))
        assert module.__spec__.origin.endswith(SUFFIX if hydra_env.COMPILED else ".py")


def test_a_current_build_is_loaded(built):
    assert python(built, "-c", "import hydra_env; print(hydra_env.COMPILED)").stdout == "True\n"
    assert SUFFIX in python(built, "-c", PLAY).stderr


def test_an_edit_warns_and_runs_interpreted(built):
    append(built / "hydra_env/core/rng.py", "# edited\n")
    done = python(built, "-c", PLAY)
    assert done.stdout == "False\n"
    assert "changed since it was compiled" in done.stderr


def test_interpretation_can_be_forced(built):
    done = python(built, "-c", PLAY, HYDRA_ENV_INTERPRETED="1")
    assert (done.stdout, done.stderr) == ("False\n", "")


def test_an_install_without_a_compiler_says_so_once(checkout):
    done = python(checkout, "-c", PLAY)
    assert done.stdout == "False\n"
    assert "installed without a C compiler" in done.stderr
    arena = ["arena", "hydra", "random", "--games=2", "--workers=2", "--set=max_turns=2"]
    (note,) = python(checkout, "-m", "hydra_app.cli", *arena).stderr.splitlines()
    assert "interpreted" in note


@pytest.mark.parametrize("missing", [_build.RECORD, f"hydra_env/core/game{SUFFIX}"])
def test_half_a_build_is_not_used(built, missing):
    (built / missing).unlink()
    assert python(built, "-c", PLAY).stdout == "False\n"


@pytest.mark.parametrize("text", ["", "[]", '{"compiled": 3}'])
def test_a_damaged_record_asks_for_a_build(built, text):
    (built / _build.RECORD).write_text(text)
    assert _build.needs_building(built)


def test_a_new_module_is_compiled_unless_it_opts_out(built):
    module = built / "hydra_env/engine/added.py"
    module.write_text('"""New."""\n\n# Not compiled: users subclass it.\n')
    assert _build.is_current(built)
    module.write_text('"""New."""\n')
    assert not _build.is_current(built)


def test_a_constant_that_was_copied_into_compiled_code_is_watched(checkout):
    constants = checkout / "hydra_env/core/constants.py"
    constants.write_text("LIMIT: Final = 1\n")
    append(checkout / "hydra_env/core/rng.py", "from hydra_env.core import constants\n")
    (checkout / _build.RECORD).write_text(_build.build_record(checkout))
    append(checkout / "hydra_env/envs/batch.py", "# edited\n")
    assert _build.is_current(checkout)
    constants.write_text("LIMIT: Final = 2\n")
    assert not _build.is_current(checkout)


def test_another_optimisation_level_asks_for_a_build(built, monkeypatch):
    assert not _build.needs_building(built)
    monkeypatch.setenv("HYDRA_ENV_OPT_LEVEL", "2" if _build.optimisation_level() != "2" else "1")
    assert _build.needs_building(built)


def test_without_a_compiler_the_wheel_is_pure_and_whole(checkout):
    for name in ("pyproject.toml", "setup.py", "MANIFEST.in", "README.md", "LICENSE", "NOTICE"):
        shutil.copy(ROOT / name, checkout)
    build = "from setuptools import build_meta; build_meta.build_wheel('dist')"
    done = python(checkout, "-c", build, CC="no-such-compiler")
    assert "the engine will be interpreted" in done.stderr
    (wheel,) = checkout.glob("dist/*-none-any.whl")
    with zipfile.ZipFile(wheel) as archive:
        shipped = set(archive.namelist())
    sources = [*checkout.glob("configs/**/*.*")]
    for package in ("hydra_env", "agents", "training", "hydra_app"):
        files = (checkout / package).rglob("*.*")
        sources += [path for path in files if path.parent.name != "__pycache__"]
    assert {path.relative_to(checkout).as_posix() for path in sources} <= shipped


def test_playing_loads_no_torch():
    code = "import sys, agents, hydra_env as h; h.env(); h.Batch(size=1); agents.load('random')"
    done = python(ROOT, "-c", f"{code}; print('torch' in sys.modules)")
    assert done.stdout == "False\n"


def test_every_public_name_exists():
    assert all(getattr(hydra_env, name) is not None for name in hydra_env.__all__)
    assert set(hydra_env.__all__) <= set(dir(hydra_env))
    assert not hasattr(hydra_env, "new_gaem")


def test_the_bundled_agents_are_the_entry_points():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert project["entry-points"]["hydra_env.agents"] == agents.names.BUNDLED
