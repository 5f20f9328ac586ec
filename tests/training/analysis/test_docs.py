import re

from hydra_env import presets
from hydra_env.games import resolve_options
from tests.paths import DOCS
from tests.training.analysis.planted import BEARS, QUICK, analyze
from training.analysis.strategies.plans.catalogue import bundled_plans_for

PAGE = (DOCS / "analysis.md").read_text(encoding="utf-8")


def block(language):
    return re.search(rf"^```{language}\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)[1]


def test_the_example_runs(capsys):
    exec(block("python"), {})

    assert "“careful”" in capsys.readouterr().out


def test_the_example_file_is_played(tmp_path):
    (tmp_path / "mine.toml").write_text(block("toml"))

    result = analyze(
        games=1, strategies=tmp_path / "mine.toml", own_decks=BEARS, only=True, **QUICK
    )

    assert "Burn their face" in [each.name for each in result.strategies]


def test_every_plan_that_is_named_in_full_exists():
    rule_sets = [resolve_options(preset) for preset in presets()]
    rule_sets += [
        resolve_options("jyhad", edge_prevents=True),
        resolve_options("squads", patrol=True),
    ]
    bundled = {name for options in rule_sets for name in bundled_plans_for(options, ())}
    table = PAGE.partition("| Bundled plans |")[2].partition("\n\n")[0]

    named = {name for name in re.findall(r"`(.+?)`", table) if " " in name and "MOVE" not in name}

    assert len(named) > 15
    assert named <= bundled
