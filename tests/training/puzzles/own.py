"""A user's file of one puzzle, which tests change a key at a time."""

import json

BURN = {
    "name": "burn",
    "kind": "mine",
    "text": "Finish them.",
    "goal": "win",
    "solution": ["cast Shock", "target player_1"],
    "position": {
        "preset": "duel",
        "seats": [{"hand": ["Shock"], "battlefield": ["Mountain"]}, {"life": 2}],
    },
}


def write(folder, **changes):
    """A key that is changed to `None` is left out."""
    path = folder / "own.toml"
    keys = [f"{key} = {_toml(x)}" for key, x in (BURN | changes).items() if x is not None]
    path.write_text("\n".join(["format = 1", "[[puzzle]]", *keys, ""]))
    return path


def duel(*seats, **keys):
    return {"preset": "duel", "seats": list(seats), **keys}


def _toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {_toml(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_toml, value)) + "]"
    return json.dumps(value)
