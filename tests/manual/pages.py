"""The README and the docs, and the examples in them."""

import re
import textwrap

from tests.paths import DOCS, ROOT

PAGES = [ROOT / "README.md", *sorted((DOCS).glob("*.md"))]


def blocks(page, *languages):
    found = re.findall(
        r"^ *```(\w*)\n(.*?)^ *```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL
    )
    return [textwrap.dedent(code) for language, code in found if language in languages]
