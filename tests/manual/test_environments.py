import re

import pytest

from tests.manual.layout_tables import PAGE, current_page


def test_the_layout_tables_are_current():
    assert PAGE.read_text(encoding="utf-8") == current_page(), (
        "python -m tests.manual.layout_tables"
    )


@pytest.mark.parametrize("page", ["environments.md", "agents.md", "search.md", "../README.md"])
def test_the_examples_run(page, capsys):
    text = (PAGE.parent / page).read_text(encoding="utf-8")
    examples = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    assert examples
    for example in examples:
        if "MaskablePPO" in example:  # which has a test of its own, on a smaller budget
            assert example in (PAGE.parent / "gymnasium.md").read_text(encoding="utf-8")
            continue
        exec(example, {"__name__": "example"})
        assert capsys.readouterr().out
