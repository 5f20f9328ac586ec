"""The tables of the docs that are generated. `python -m tests.manual.tables` rewrites them.

A page marks each with `<!-- generated: NAME -->` and `<!-- end: NAME -->`.
"""

import json
import re

from hydra_env.cards import terms
from hydra_env.core import actions, layout, questions, steps
from hydra_env.games.decks.deck_rules import DeckRules
from hydra_env.games.options import (
    GAMES,
    ChallengeOptions,
    DuelOptions,
    MagicOptions,
    Options,
    TableOptions,
)
from tests.manual.pages import read
from tests.paths import DOCS, ROOT
from training.run.settings import ALGORITHMS, resolve_settings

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
        + f"\n\n`RAINBOWS`, in order: {', '.join(f'`{each}`' for each in actions.RAINBOWS)}."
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
        "Bits of `types`": _bit_names("# Card types")[:15],
        "Bits of a row's `status`": _bit_names("# The status")[:14],  # no row has the others
        "Bits of the keywords": terms.KEYWORD_NAMES[:59],
    }
    return "\n\n".join(
        f"{title}: " + ", ".join(f"{at} {name}" for at, name in enumerate(names)) + "."
        for title, names in lists.items()
    )


def _bit_names(heading):
    source = (ROOT / "hydra_env/cards/terms.py").read_text()
    block = source[source.index(heading) :].split("\n\n")[0]
    return [name.lower().replace("_", " ") for name in re.findall(r"(\w+): Final = 1 <<", block)]


def option_table(model, beyond=None, heading="Option"):
    """The model's options, but for those that another's table has given."""
    given = {} if beyond is None else {name: _row(it) for name, it in beyond.model_fields.items()}
    rows = [
        [f"`{name}`", *_row(field)]
        for name, field in model.model_fields.items()
        if given.get(name) != _row(field)
    ]
    return table([heading, "Default", "Meaning"], rows)


def _row(field):
    return [_default(field), field.description]


def _default(field):
    if (
        field.is_required()
        or not isinstance(field.default, bool | int | str)
        or field.default == ""
    ):
        return ""
    return f"`{json.dumps(field.default)}`"


def settings_table():
    defaults = [dict(resolve_settings(algorithm=name)) for name in ALGORITHMS]
    fields = {name: it for model in ALGORITHMS.values() for name, it in model.model_fields.items()}
    rows = [
        [
            f"`{name}`",
            *(f"`{json.dumps(each[name])}`" if name in each else "" for each in defaults),
            field.description,
        ]
        for name, field in fields.items()
    ]
    return table(["Setting", *(f"`{name}`" for name in ALGORITHMS), "Meaning"], rows)


def with_parts(page, parts):
    """A page's text with its generated parts renewed."""
    text = read(page)
    for name, body in parts.items():
        start, end = f"<!-- generated: {name} -->", f"<!-- end: {name} -->"
        text = f"{text[: text.index(start)]}{start}\n{body}\n{text[text.index(end) :]}"
    return text


def current_pages():
    """The text that each page with generated parts should have."""
    parts = {
        "games/magic.md": {"options": option_table(DuelOptions, TableOptions)},
        "games/rainbow-hydra.md": {"options": option_table(GAMES["hydra"], TableOptions)},
        "games/challenge.md": {"options": option_table(ChallengeOptions, MagicOptions)},
        "games/face-the-hydra.md": {"options": option_table(GAMES["challenge"], ChallengeOptions)},
        "games/battle-the-horde.md": {"options": option_table(GAMES["horde"], ChallengeOptions)},
        "games/defeat-a-god.md": {"options": option_table(GAMES["god"], ChallengeOptions)},
        "games/table-variants.md": {"options": option_table(TableOptions, MagicOptions)},
        "games/squads.md": {"options": option_table(GAMES["squads"], Options)},
        "games/formats.md": {
            "edh": option_table(GAMES["edh"], DuelOptions),
            "mental": option_table(GAMES["mental"], DuelOptions),
        },
        "reference/api.md": {"options": option_table(MagicOptions)},
        "reference/decks.md": {"rules": option_table(DeckRules, heading="Key")},
        "reference/observations.md": {
            "actions": action_table(),
            "observation": observation_tables(),
            "codes": code_lists(),
        },
        "reference/training.md": {"settings": settings_table()},
    }
    return {DOCS / name: with_parts(DOCS / name, own) for name, own in parts.items()}


if __name__ == "__main__":
    for page, text in current_pages().items():
        page.write_text(text, encoding="utf-8")
