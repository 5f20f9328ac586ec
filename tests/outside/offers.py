"""Finding the option of a decision that some words of XMage's mean."""

from tests.outside.words import (
    COLOURS,
    LEAST_LIKENESS,
    is_named,
    key_of,
    likeness,
    plain,
    printed_lines,
)


def permanents(view, seat=None):
    """Those of a seat, or of all."""
    seats = view["players"] if seat is None else [view["players"][seat]]
    return [each for player in seats for each in player["battlefield"]]


def options_named(view, name):
    """Those that choose an object, a player or a colour of this name, or are this very move."""
    moves = (name, f"colour {COLOURS.get(name.lower())}", f"number {name.removeprefix('X=')}")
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
        return [
            each
            for each in options
            if each["move"].startswith(verb.lower())
            and key_of(each["object"]["name"]).startswith(key_of(name))
            and each["object"]["zone"] != "graveyard"
        ]
    quoted = [line for it in permanents(view) for line in _quoted(it["name"])]

    def fit(option):
        if option["move"].startswith("play") or (
            option["move"].startswith("cast") and option["object"]["zone"] == "hand"
        ):
            return 0
        name = option["object"]["name"]
        lines = printed_lines(name) or _TOKENS.get(name, [])
        return _fit(plain(words.replace(name, "~")), lines + quoted)

    return _best(options, fit, LEAST_LIKENESS)


def abilities_like(view, words):
    """Of one object's abilities, as this project words them, those most like these words."""
    wanted = plain(words.replace(view["decision"]["source"]["name"], "~"))
    cost = wanted.partition(":")[0].replace("~", "this")

    def fit(option):
        text = plain(option["text"])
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
