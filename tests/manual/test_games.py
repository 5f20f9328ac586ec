import re

import pytest

from hydra_env import new_game, presets
from hydra_env.engine import limits
from tests.manual.option_tables import PAGE, RULES_PAGES, current_pages


def blocks(language, page=PAGE):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


def test_the_option_tables_are_current():
    for page, text in current_pages().items():
        assert page.read_text(encoding="utf-8") == text, "python -m tests.manual.option_tables"


def test_every_preset_is_on_a_rules_page():
    pages = "".join(page.read_text(encoding="utf-8") for page in RULES_PAGES)
    assert [preset for preset in presets() if f"`{preset}`" not in pages] == []


@pytest.mark.parametrize("page", [PAGE, *RULES_PAGES[1:]], ids=lambda page: page.name)
def test_the_examples_print_what_they_say(page, capsys):
    assert blocks("python", page)
    for example in blocks("python", page):
        exec(example, {"__name__": "example"})
        said = re.findall(r"^print\(.*\)  # (.*)$", example, re.MULTILINE)
        assert said
        assert capsys.readouterr().out.splitlines()[: len(said)] == said


def test_the_example_preset_loads(tmp_path):
    (tmp_path / "mine.toml").write_text(blocks("toml")[0])
    assert [each["life"] for each in new_game(tmp_path / "mine.toml").view(0)["players"]] == [
        15
    ] * 3


def test_the_rules_page_states_the_limits():
    page = PAGE.with_name("rules.md").read_text(encoding="utf-8")
    stated = {int(cell.replace(",", "")) for cell in re.findall(r"\| ([\d,]+) \|", page)}
    engine = (
        "PERMANENTS",
        "STACK_DEPTH",
        "TRIGGERS_A_TURN",
        "LOOP_LENGTH",
        "ACTIONS_A_TURN",
        "FREE_REPEATS",
    )
    assert {getattr(limits, name) for name in engine} <= stated
