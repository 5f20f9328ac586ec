"""`1/sweep` is a sweep that version 0.1.0 left after the first of its two values."""

import json
import shutil
from dataclasses import asdict

import training
from tests.stored.test_format_1 import STORED


def within(old, new):
    """Whether `new` has all that `old` has. A result may gain fields."""
    if isinstance(old, dict):
        return all(within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new


def test_it_resumes_and_its_report_opens_whole(tmp_path):
    shutil.copytree(STORED / "sweep", tmp_path / "sweep")
    asked = {"games": 160, "second_pilot": "heuristic", "usual_decks": ["red-green", "white-blue"]}

    result = training.sweep("duel", {"life": [2, 4]}, out=tmp_path / "sweep", resume=True, **asked)

    stored = json.loads((STORED / "sweep" / "1" / "report.json").read_text())
    assert within(stored, asdict(result.points[0].analysis))
    assert result.points[1].analysis.second_check == "same pilot"
    # Its scores counted each deck's variants, so they are not set beside the new ones.
    assert not [each for each in result.measures if each.group == "field"]
