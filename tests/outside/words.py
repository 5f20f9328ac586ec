"""XMage's names for steps, cards, players and abilities, matched with this project's."""

import re
from difflib import SequenceMatcher

from hydra_env.cards.lookup import printed_faces
from hydra_env.cards.oracle.words import lines_of
from hydra_env.core import steps
from hydra_env.core.names import name_key
from tests.outside.java import Code

STEPS = {
    "UNTAP": steps.UNTAP,
    "UPKEEP": steps.UPKEEP,
    "DRAW": steps.DRAW,
    "PRECOMBAT_MAIN": steps.MAIN,
    "BEGIN_COMBAT": steps.COMBAT,
    "DECLARE_ATTACKERS": steps.ATTACKERS,
    "DECLARE_BLOCKERS": steps.BLOCKERS,
    "FIRST_COMBAT_DAMAGE": steps.FIRST_STRIKE_DAMAGE,
    "COMBAT_DAMAGE": steps.DAMAGE,
    "END_COMBAT": steps.END_OF_COMBAT,
    "POSTCOMBAT_MAIN": steps.SECOND_MAIN,
    "END_TURN": steps.END,
    "CLEANUP": steps.CLEANUP,
}
COLOURS = dict(zip(["white", "blue", "black", "red", "green", "colorless"], "WUBRGC", strict=True))
LEAST_LIKENESS = 0.8  # of two wordings of one ability
FACE_DOWN = "Face-down creature"
KNOWN = {
    "currentGame.getStartingLife()": 20,
    "playerA.getName()": "PlayerA",
    "playerB.getName()": "PlayerB",
    "EmptyNames.FACE_DOWN_CREATURE.getTestCommand()": FACE_DOWN,
}
"""The values of some expressions that tests take from XMage itself."""

_SEATS = {Code("playerA"): 0, Code("playerB"): 1}
_MARKUP = re.compile(r"<i>.*?</i>(?: ?&mdash; ?)?|<i>|<br>.*", re.DOTALL)
_ITSELF = re.compile(r"\{this\}|this (?:creature|artifact|land|enchantment|permanent|card|token)")


class Untranslated(Exception):
    """A scenario, or one of its checks, that cannot be put in this project's terms."""


def is_player(value):
    return value in _SEATS


def seat_of(value):
    if not is_player(value):
        raise Untranslated("a third player")
    return _SEATS[value]


def constant(value):
    """The words of an enum constant: "first strike" for `CounterType.FIRST_STRIKE`."""
    if not isinstance(value, Code):
        raise Untranslated("a value in place of a constant")
    return value.last_word.lower().replace("_", " ")


def key_of(name):
    """What two spellings of the name of a card, a token or a player have in common."""
    if not isinstance(name, str):
        raise Untranslated("a computed name")
    bare = re.sub(r"^targetPlayer=|\[.*?\]| Token$|:\d+$", "", name)
    return {"PlayerA": "player_0", "PlayerB": "player_1"}.get(bare) or name_key(bare)


def is_named(thing, name):
    """Whether an object of a view has this name, or has a face with it."""
    wanted, own = key_of(name), key_of((thing["name"] or "").removesuffix(" with ward"))
    if thing.get("token") and wanted == own.removesuffix(" role"):
        return True
    return wanted in (own, *own.split(" // "))


def counter_kind(given):
    """A kind of counter as views call it: "+1/+1" for `CounterType.P1P1`."""
    kind = given.lower() if isinstance(given, str) else constant(given)
    signs = {"p": "+", "m": "-"}
    found = re.fullmatch(r"([pm])(\d)([pm])(\d)", kind)
    return f"{signs[found[1]]}{found[2]}/{signs[found[3]]}{found[4]}" if found else kind


def plain(text):
    """Rules text without markup, so that XMage's wording and the card's can be compared."""
    text = _MARKUP.sub("", text).replace("&mdash;", "—").replace("\u2212", "-")
    return _ITSELF.sub("~", text.lower()).strip()


def printed_lines(name):
    """A card's abilities and those that it quotes, as `plain` text. A basic land's is implied."""
    lines = []
    for face in printed_faces(name):
        text = re.sub(r"^\((.*)\)$", r"\1", face.oracle_text, flags=re.MULTILINE)
        lines += lines_of(text, face.name, "Legendary" in face.type_line)
        lines += [line for line in text.splitlines() if re.match(r"[\w ]+ — ", line)]
    return [plain(each) for line in lines for each in (line, *re.findall(r'"(.*?)"', line))]


def likeness(beginning, line):
    """From 0 to 1: how well some words, both `plain`, agree with the start of a line."""
    return SequenceMatcher(None, beginning, line[: len(beginning)]).ratio()
