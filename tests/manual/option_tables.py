"""The generated tables of options. `python -m tests.manual.option_tables` rewrites them."""

import json

from hydra_env.cards.terms import EVENT_NAMES
from hydra_env.games.decks.deck_rules import DeckRules
from hydra_env.games.options import GAMES, DuelOptions, MagicOptions, Options, TableOptions
from tests.manual.layout_tables import table, with_parts
from tests.paths import ROOT

DOCS = ROOT / "docs"
PAGE = DOCS / "api.md"
RULES_PAGES = [
    DOCS / f"{name}.md"
    for name in ("rules", "rainbow-hydra", "challenge", "tables", "formats", "squads")
]


def option_table(model, beyond=None, heading="Option"):
    """The model's options, but for those that another's table has given."""
    given = (
        {name: field.description for name, field in beyond.model_fields.items()} if beyond else {}
    )
    rows = [
        [f"`{name}`", _default(field), field.description]
        for name, field in model.model_fields.items()
        if given.get(name) != field.description
    ]
    return table([heading, "Default", "Meaning"], rows)


def _default(field):
    if (
        field.is_required()
        or not isinstance(field.default, bool | int | str)
        or field.default == ""
    ):
        return ""
    return f"`{json.dumps(field.default)}`"


def current_pages():
    parts = {
        "api": {
            "options": option_table(MagicOptions),
            "events": ", ".join(f"`{name}`" for name in EVENT_NAMES) + ".",
        },
        "rules": {"options": option_table(DuelOptions, TableOptions)},
        "rainbow-hydra": {"options": option_table(GAMES["hydra"], TableOptions)},
        "challenge": {"options": option_table(GAMES["challenge"], MagicOptions)},
        "tables": {"options": option_table(TableOptions, MagicOptions)},
        "squads": {"options": option_table(GAMES["squads"], Options)},
        "formats": {
            "rules": option_table(DeckRules, heading="Key"),
            "edh": option_table(GAMES["edh"], DuelOptions),
            "mental": option_table(GAMES["mental"], DuelOptions),
        },
    }
    return {DOCS / f"{name}.md": with_parts(DOCS / f"{name}.md", parts[name]) for name in parts}


if __name__ == "__main__":
    for page, text in current_pages().items():
        page.write_text(text, encoding="utf-8")
