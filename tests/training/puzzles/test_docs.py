import re
from collections import Counter

from tests.paths import DOCS
from training.puzzles import score_puzzles
from training.puzzles.suite import load_puzzles

PAGE = (DOCS / "puzzles.md").read_text(encoding="utf-8")


def block(language):
    return re.search(rf"^```{language}\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)[1]


def test_the_example_runs(capsys):
    exec(block("python"), {})
    assert capsys.readouterr().out.startswith("heuristic ")


def test_the_example_file_is_proved(tmp_path):
    (tmp_path / "mine.toml").write_text(block("toml"))
    (puzzle,) = score_puzzles([], tmp_path / "mine.toml").puzzles
    assert puzzle.name == "through-the-wall"


def test_the_counts_are_current():
    rows = re.findall(r"^\| `(\w+)` \| [^|]+ \| (\d+) \|", PAGE, re.MULTILINE)
    assert {kind: int(n) for kind, n in rows} == Counter(
        entry.puzzle.kind for entry in load_puzzles()
    )
