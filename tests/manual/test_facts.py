"""The tables, counts and names that the docs give are those of the code."""

import re
from collections import Counter

from hydra_env import presets
from hydra_env.cards import pool
from hydra_env.cards.decks import bundled_decks, challenge_decks, load_deck
from hydra_env.engine import limits
from hydra_env.games import resolve_options
from hydra_env.variants.house import EVENTS
from tests.manual.pages import README, read
from tests.manual.tables import current_pages
from tests.paths import DOCS
from training.analysis.strategies.plans.catalogue import bundled_plans_for
from training.puzzles.suite import load_puzzles

REFERENCE = DOCS / "reference"


def test_the_generated_tables_are_current():
    for page, text in current_pages().items():
        assert read(page) == text, "run `python -m tests.manual.tables`"


def test_every_preset_is_on_a_games_page():
    pages = "".join(read(page) for page in (DOCS / "games").glob("*.md"))

    assert [preset for preset in presets() if f"`{preset}`" not in pages] == []


def test_every_event_is_in_the_table_for_house_rules():
    kinds = "".join(re.findall(r"^\| `[^|]*", read(REFERENCE / "api.md"), re.MULTILINE))

    assert [name for name in EVENTS if f"`{name}`" not in kinds] == []


def test_the_engines_limits_are_stated():
    cells = re.findall(r"\| ([\d,]+) \|", read(DOCS / "games/magic.md"))
    names = "PERMANENTS STACK_DEPTH TRIGGERS_A_TURN LOOP_LENGTH ACTIONS_A_TURN FREE_REPEATS"

    assert {f"{getattr(limits, name):,}" for name in names.split()} <= set(cells)


def test_the_counts_of_cards_are_current():
    page = read(REFERENCE / "cards.md")
    files = re.findall(r"^\| `(\w+)\.py`.* (\d+) \|$", page, re.MULTILINE)

    assert str(len(pool.POOL)) in page
    assert str(len(pool.POOL)) in read(README)
    assert {name: int(count) for name, count in files} == {
        name: len(file.CARDS) for name, file in vars(pool).items() if hasattr(file, "CARDS")
    }


def test_every_bundled_deck_is_listed_with_its_size():
    page = read(REFERENCE / "decks.md")

    for name in bundled_decks() + challenge_decks():
        assert f"| `{name}` | {len(load_deck(name).cards)} |" in page


def test_the_counts_of_puzzles_are_current():
    rows = re.findall(
        r"^\| `(\w+)` \| [^|]+ \| (\d+) \|", read(REFERENCE / "puzzles.md"), re.MULTILINE
    )

    assert {kind: int(n) for kind, n in rows} == Counter(it.puzzle.kind for it in load_puzzles())


def test_every_plan_that_is_named_in_full_exists():
    rule_sets = [resolve_options(preset) for preset in presets()]
    rule_sets += [
        resolve_options("jyhad", edge_prevents=True),
        resolve_options("squads", patrol=True),
    ]
    bundled = {name for options in rule_sets for name in bundled_plans_for(options, ())}
    section = read(REFERENCE / "analysis.md").partition("\n## Plans\n")[2].partition("\n## ")[0]

    named = {name for name in re.findall(r"`(.+?)`", section) if " " in name and "MOVE" not in name}

    assert len(named) > 15
    assert named <= bundled
