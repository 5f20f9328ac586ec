"""The README and the docs, and the examples in them."""

import re
import textwrap

from tests.paths import DOCS, ROOT

README = ROOT / "README.md"
PAGES = [README, *sorted(DOCS.rglob("*.md"))]

_BLOCK = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)


def page_name(page):
    """The page's path in the checkout, as the id of a test."""
    return page.relative_to(ROOT).as_posix()


def read(page):
    return page.read_text(encoding="utf-8")


def prose(page):
    """The page without its blocks of code."""
    return _BLOCK.sub("", read(page))


def blocks(page, *languages):
    found = _BLOCK.findall(read(page))
    return [textwrap.dedent(code) for language, code in found if language in languages]


def files_to_save(page):
    """The examples that begin with a file's name in a comment, by that name."""
    return {
        named[1]: code
        for code in blocks(page, "python", "toml")
        if (named := re.match(r"# (\w+\.(?:py|toml))\n", code))
    }
