"""The links of the docs, and the paths and modules that they name, lead somewhere."""

import re
from importlib.util import find_spec

import pytest

from tests.manual.pages import PAGES, page_name, prose, read
from tests.paths import DOCS, ROOT

CONTENTS = DOCS / "README.md"
TOP_FOLDERS = "agents|configs|docs|examples|hydra_app|hydra_env|tests|training"


def links(page):
    """The file and the anchor of each relative link and picture."""
    for address in re.findall(r'(?:\]\(|src=")([^):"]+)[)"]', prose(page)):
        path, _, anchor = address.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    """The anchors that GitHub makes of a page's headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=page_name)
def test_each_link_and_anchor_resolves(page):
    broken = [
        f"{target}#{anchor}"
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]

    assert broken == []


@pytest.mark.parametrize("page", PAGES, ids=page_name)
def test_each_path_and_tool_that_is_named_exists(page):
    paths = re.findall(rf"`((?:{TOP_FOLDERS})/[\w/.-]*)`", prose(page))
    tools = re.findall(r"python -m ([\w.]+)", read(page))

    assert [path for path in paths if not (ROOT / path).exists()] == []
    assert [module for module in tools if not find_spec(module)] == []


def test_the_table_of_contents_lists_every_page():
    listed = {target for target, _ in links(CONTENTS)}

    assert set(DOCS.rglob("*.md")) - listed == {CONTENTS}
