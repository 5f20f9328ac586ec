"""The generated part of docs/environments.md. `python -m tests.manual.layout_tables` rewrites it."""

import re

from hydra_env.cards import terms
from hydra_env.core import actions, layout, questions, steps
from tests.paths import DOCS, ROOT

PAGE = DOCS / "environments.md"

_CONSTANT = re.compile(r"^(\w+): Final = (\d+)(?:  # \+ (.*))?$", re.MULTILINE)
_WIDTHS = {
    "rules": layout.RULES_WIDTH,
    "decision": layout.DECISION_WIDTH,
    "seats": layout.SEAT_WIDTH,
    "libraries": layout.LIBRARY_WIDTH,
    "rows": layout.ROW_WIDTH,
}


def table(header, rows):
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join(map(str, line)) + " |" for line in lines)


def action_table():
    ends = {block.start: block.stop - 1 for block in actions.BLOCKS.values()}
    rows = []
    for name, first, offset in _CONSTANT.findall((ROOT / "hydra_env/core/actions.py").read_text()):
        last = ends.get(int(first), "the end")
        rows.append([f"{first} to {last}" if offset else first, f"`{name}`", offset])
    return (
        table(["Actions", "Constant", "Offset from the constant"], rows)
        + f"\n\nThe libraries, in order: {', '.join(f'`{each}`' for each in actions.LIBRARIES)}."
        + f"\n\n`CALLS`, in order: {', '.join(f'`{each}`' for each in actions.CALLS)}."
    )


def observation_tables():
    parts = []
    for section, fields in layout.FIELDS.items():
        rows = [
            [at, f"`{field.name}`", field.kind.value, field.meaning]
            for at, field in enumerate(fields)
        ]
        heading = f"### `{section}`, {_WIDTHS[section]} wide"
        parts += [heading, table(["Index", "Field", "Kind", "Meaning"], rows)]
    return "\n\n".join(parts)


def code_lists():
    lists = {
        "`step`": steps.NAMES,
        "`question`": [name for name, _ in questions.NAMES_AND_PROMPTS],
        "Bits of `types`": _bit_names("# Card types"),
        "Bits of a row's `status`": _bit_names("# The status")[:-1],  # the last is never shown
        "Bits of the keywords": terms.KEYWORD_NAMES,
    }
    return "\n\n".join(
        f"{title}: " + ", ".join(f"{at} {name}" for at, name in enumerate(names)) + "."
        for title, names in lists.items()
    )


def _bit_names(heading):
    source = (ROOT / "hydra_env/cards/terms.py").read_text()
    block = source[source.index(heading) :].split("\n\n")[0]
    return [name.lower().replace("_", " ") for name in re.findall(r"(\w+): Final = 1 <<", block)]


def with_parts(page, parts):
    """A page's text with its generated parts renewed."""
    text = page.read_text(encoding="utf-8")
    for name, body in parts.items():
        start, end = f"<!-- generated: {name} -->", f"<!-- end: {name} -->"
        text = f"{text[: text.index(start)]}{start}\n{body}\n{text[text.index(end) :]}"
    return text


def current_page():
    parts = {"actions": action_table(), "observation": observation_tables(), "codes": code_lists()}
    return with_parts(PAGE, parts)


if __name__ == "__main__":
    PAGE.write_text(current_page(), encoding="utf-8")
