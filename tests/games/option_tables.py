"""The generated tables of options. `python -m tests.games.option_tables` rewrites them."""

import json

from hydra_env.cards.terms import EVENT_NAMES
from hydra_env.games.options import GAMES, Options
from tests.envs.layout_tables import ROOT, table, with_parts

DOCS = ROOT / "docs"
PAGE = DOCS / "api.md"
PAGE_OF_GAME = {
    "hydra": DOCS / "rainbow-hydra.md",
    "duel": DOCS / "rules.md",
    "challenge": DOCS / "challenge.md",
}


def option_table(model):
    rows = [
        [f"`{name}`", _default(field), field.description]
        for name, field in model.model_fields.items()
        if model is Options or not _is_common(name, field)
    ]
    return table(["Option", "Default", "Meaning"], rows)


def _is_common(name, field):
    common = Options.model_fields.get(name)
    return common is not None and common.description == field.description


def _default(field):
    if field.is_required() or field.default in (None, "", ()):
        return ""
    return f"`{json.dumps(field.default)}`"


def current_pages():
    events = ", ".join(f"`{name}`" for name in EVENT_NAMES) + "."
    parts = {PAGE: {"options": option_table(Options), "events": events}}
    for game, model in GAMES.items():
        parts[PAGE_OF_GAME[game]] = {"options": option_table(model)}
    return {page: with_parts(page, parts[page]) for page in parts}


if __name__ == "__main__":
    for page, text in current_pages().items():
        page.write_text(text, encoding="utf-8")
