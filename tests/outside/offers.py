"""Finding the option of a decision that some words of XMage's mean."""

import re

from tests.outside.words import (
    COLOURS,
    FACE_DOWN,
    LEAST_LIKENESS,
    is_named,
    key_of,
    likeness,
    plain,
    printed_lines,
)

_LAND_TYPES = dict(zip(["Plains", "Island", "Swamp", "Mountain", "Forest"], "WUBRG", strict=True))
_NAMED_WAYS = re.compile(
    "with (morph|disguise|bestow|overload|flashback|prototype|retrace|jump|fuse)"
)


def permanents(view, seat=None):
    """Those of a seat, or of all."""
    seats = view["players"] if seat is None else [view["players"][seat]]
    return [
        each for player in seats for each in player["battlefield"] if not each.get("phased_out")
    ]


def options_named(view, name):
    """Those that choose an object, a player or a colour of this name, or are this very move."""
    colour = COLOURS.get(name.lower()) or _LAND_TYPES.get(name)
    moves = (name, f"colour {colour}", f"number {name.removeprefix('X=')}", f"choose {name}")
    return [
        each
        for each in view["decision"]["options"]
        if each["move"] in moves or (each["object"] and is_named(each["object"], name))
    ]


def options_beginning(view, words):
    """The moves at priority that begin to cast, play or activate what these words begin."""
    options = [each for each in view["decision"]["options"] if each["object"]]
    verb, _, name = words.partition(" ")
    if verb in ("Cast", "Play"):
        return _plays(options, verb.lower(), name)
    if words.startswith(("Flashback", "Escape")):
        return [
            it
            for it in options
            if it["move"].startswith("cast") and it["object"]["zone"] == "graveyard"
        ]
    if "face up" in words or words.startswith(("Morph", "Megamorph", "Disguise")):
        return [it for it in options if it["move"].startswith(f"activate {FACE_DOWN}")]
    quoted = [line for it in permanents(view) for line in _quoted(it["name"])]

    def fit(option):
        if not option["move"].startswith("activate"):
            return 0
        name = option["object"]["name"]
        lines = printed_lines(name) or _TOKENS.get(name, [])
        return _fit(plain(words.replace(name, "~")), lines + quoted)

    return _best(options, fit, LEAST_LIKENESS)


def _plays(options, verb, words):
    """The ways to play a card, the plainest first. XMage names some ways, and asks about others."""
    name, way = re.fullmatch(r"(?:fused )?(.*?)(?: (?:using|with) (\S+))?", words).groups()
    way = "fuse" if words.startswith("fused") else way and way.lower()
    found = []
    for each in options:
        move = each["move"].lower()
        named = key_of(move.removeprefix(verb))
        if move.startswith(verb) and named.startswith(key_of(words)):
            is_flashback = each["object"]["zone"] == "graveyard" and " from " not in move
            found += [each] * (
                not is_flashback
                and not _NAMED_WAYS.search(move.removeprefix(f"{verb} {words.lower()}"))
            )
        elif move.startswith(verb) and way and named.startswith(key_of(name)):
            found += [each] * (f"with {way}" in move or way in ("plot", "disturb"))
    return sorted(found, key=is_alternative)


def is_alternative(option):
    """Whether a move casts a card for something other than its mana cost."""
    return " with " in option["move"].removeprefix(f"cast {option['object']['name']}") or option[
        "move"
    ].endswith("for free")


def abilities_like(view, words):
    """Of one object's abilities, as this project words them, those most like these words."""
    wanted = plain(words.replace(view["decision"]["source"]["name"], "~"))
    cost = wanted.partition(":")[0].replace("~", "this")

    def fit(option):
        text = plain(option["text"]).removeprefix("loyalty ").replace("+0:", "0:")
        return round(likeness(cost, text), 1) + 0.1 * round(likeness(wanted, text), 1)

    return _best(view["decision"]["options"], fit)


_TOKENS = {
    "Treasure": ["{t}, sacrifice ~: add one mana of any color"],
    "Clue": ["{2}, sacrifice ~: draw a card"],
    "Food": ["{2}, {t}, sacrifice ~: you gain 3 life"],
    "Blood": ["{1}, {t}, discard a card, sacrifice ~: draw a card"],
}


def _quoted(name):
    lines = printed_lines(name)
    return [line for line in lines if any(f'"{line}"' in other for other in lines)]


def _fit(words, lines):
    """A cost must begin as the words do, since one symbol makes little difference to the rest."""
    symbols = words[: words.rfind("}", 0, len(words.partition(":")[0])) + 1].partition(",")[0]
    return max((likeness(words, it) for it in lines if it.startswith(symbols)), default=0)


def _best(options, fit, least=0.0):
    fits = [fit(each) for each in options]
    most = max([least, *fits])
    return [each for each, its in zip(options, fits, strict=True) if its == most]
