"""The generated part of docs/environments.md. `python -m tests.envs.layout_tables` rewrites it."""

import re
from pathlib import Path

from hydra_env.core import actions, layout

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "docs" / "environments.md"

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


def current_page():
    text = PAGE.read_text(encoding="utf-8")
    for name, body in {"actions": action_table(), "observation": observation_tables()}.items():
        start, end = f"<!-- generated: {name} -->", f"<!-- end: {name} -->"
        text = f"{text[: text.index(start)]}{start}\n{body}\n{text[text.index(end) :]}"
    return text


if __name__ == "__main__":
    PAGE.write_text(current_page(), encoding="utf-8")
