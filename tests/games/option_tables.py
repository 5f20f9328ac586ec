"""The generated parts of docs/api.md. `python -m tests.games.option_tables` rewrites them."""

import json

from hydra_env.cards.terms import EVENT_NAMES
from hydra_env.games.options import GAMES, Options
from tests.envs.layout_tables import ROOT, table, with_parts

PAGE = ROOT / "docs" / "api.md"


def option_table(model, skip=()):
    rows = [
        [f"`{name}`", _default(field), field.description]
        for name, field in model.model_fields.items()
        if name not in skip
    ]
    return table(["Option", "Default", "Meaning"], rows)


def _default(field):
    if field.is_required() or field.default in (None, "", ()):
        return ""
    return f"`{json.dumps(field.default)}`"


def current_page():
    options = ["Every game has these:", option_table(Options)]
    for game, model in GAMES.items():
        options += [f"A `{game}` game adds:", option_table(model, Options.model_fields)]
    events = ", ".join(f"`{name}`" for name in EVENT_NAMES) + "."
    return with_parts(PAGE, {"options": "\n\n".join(options), "events": events})


if __name__ == "__main__":
    PAGE.write_text(current_page(), encoding="utf-8")
