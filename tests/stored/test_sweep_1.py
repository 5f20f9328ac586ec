"""`1/sweep` is a sweep that version 0.1.0 left after the first of its two values."""

import json
import shutil
from dataclasses import asdict

import pytest

import training
from hydra_env import ConfigError
from tests.stored.test_format_1 import STORED


def within(old, new):
    """Whether `new` has all that `old` has. A result may gain fields."""
    if isinstance(old, dict):
        return all(within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new


def resume(folder):
    asked = {"games": 160, "second_pilot": "heuristic", "usual_decks": ["red-green", "white-blue"]}
    return training.sweep("duel", {"life": [2, 4]}, out=folder, resume=True, **asked)


def saved_with(folder, edit):
    """A copy of the sweep, after `edit` has changed its record of the options."""
    shutil.copytree(STORED / "sweep", folder)
    request = json.loads((folder / "sweep.json").read_text())
    for options in request["rules"]:
        edit(options)
    (folder / "sweep.json").write_text(json.dumps(request))
    return folder


def test_it_resumes_after_the_game_has_gained_an_option(tmp_path):
    folder = saved_with(tmp_path / "sweep", lambda options: options.pop("mana_burn"))
    assert len(resume(folder).points) == 2


def test_it_does_not_resume_after_an_option_has_changed(tmp_path):
    folder = saved_with(tmp_path / "sweep", lambda options: options.update(free_mulligans=3))
    with pytest.raises(ConfigError, match="free_mulligans was 3"):
        resume(folder)


def test_it_resumes_and_its_report_opens_whole(tmp_path):
    shutil.copytree(STORED / "sweep", tmp_path / "sweep")

    result = resume(tmp_path / "sweep")

    stored = json.loads((STORED / "sweep" / "1" / "report.json").read_text())
    assert within(stored, asdict(result.points[0].analysis))
    assert result.points[1].analysis.second_check == "same pilot"
    # Its scores counted each deck's variants, so they are not set beside the new ones.
    assert not [each for each in result.measures if each.group == "field"]
