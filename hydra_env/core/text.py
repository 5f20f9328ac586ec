"""Text helpers: counted nouns, safe printing, and the wording that both engines share."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from hydra_env.core.actions import seat_name

_SAME_IN_PLURAL = """
    Aetherborn Astartes Aurochs Bison Custodes Dauthi Djinn Efreet Eldrazi Elk Equipment Fish Gith
    Graveborn Jellyfish Kavu Kirin Kithkin Kor Merfolk Metathran Moonfolk Myr Nephilim Plains
    Samurai Sheep Soltari Spawn Starfish Surrakar Thalakos Treefolk Vedalken Zubera
"""
_IRREGULAR = {
    "Child": "Children",
    "Cyclops": "Cyclopes",
    "Fungus": "Fungi",
    "Hero": "Heroes",
    "Homunculus": "Homunculi",
    "Mouse": "Mice",
    "Ox": "Oxen",
    "Pegasus": "Pegasi",
}


def numbered_moves(moves: Iterable[tuple[str, int]]) -> dict[str, int]:
    """Actions by their text. Later ones that would read alike end in " #2", " #3"."""
    found = {}
    uses: Counter[str] = Counter()
    for words, action in moves:
        uses[words] += 1
        found[words if uses[words] == 1 else f"{words} #{uses[words]}"] = action
    return found


def plural(noun: str, count: int = 2) -> str:
    """The noun as it is said of `count` things: "cards", "Elves", "Merfolk"."""
    if count == 1 or noun in _SAME_IN_PLURAL.split():
        return noun
    if noun.endswith(("lf", "rf")):
        return f"{noun[:-1]}ves"
    if noun.endswith("y") and noun[-2] not in "aeou":
        return f"{noun[:-1]}ies"
    return _IRREGULAR.get(noun) or noun + ("es" if noun.endswith(("s", "x", "ch")) else "s")


def counted(count: int, noun: str) -> str:
    """A number with its noun: "1 card", "1,200 games"."""
    return f"{count:,} {plural(noun, count)}"


def printable(text: str) -> str:
    """Text with a space in place of each control character, so that it is safe for a terminal."""
    return "".join(each if each.isprintable() else " " for each in text)


def tally(items: Iterable[str]) -> str:
    """A list in which repeats are counted: "2 x Forest, Tarpan"."""
    return ", ".join(item if n == 1 else f"{n} x {item}" for item, n in Counter(items).items())


def options_line(options: list[dict[str, Any]]) -> str:
    """A decision's options on one line."""
    return " | ".join(
        f"{option['move']} ({option['text']})" if option["text"] else option["move"]
        for option in options
    )


def result_line(view: dict[str, Any]) -> str:
    """How the game of a view ended."""
    if view["winners"]:
        return f"Won by {' and '.join(map(seat_name, view['winners']))}."
    if view["truncated"]:
        return "Stopped at a limit."
    return f"Won by {view['challenge']['name']}." if "challenge" in view else "A draw."
