import re

import pytest

from tests.paths import DOCS

PAGE = (DOCS / "decklists.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("code", blocks("python"), ids=lambda code: code.split()[1])
def test_the_example_runs(code):
    exec(code, {})


def test_the_example_list_reads(read):
    report = read(blocks("text")[0])
    assert (sum(report.main.values()), report.sideboard) == (29, {"Pyroclasm": 2})
    assert (report.problems, report.warnings) == ([], [])
