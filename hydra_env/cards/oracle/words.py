"""From a card's text to lines of words."""

import re
from collections.abc import Sequence
from typing import Final

from hydra_env.cards.subtypes import (
    CHALLENGE_TYPES,
    CREATURE_TYPES,
    NOT_CREATURE_TYPES,
    PLANESWALKER_TYPES,
)

THIS: Final = "~"
NAME: Final = "~name"  # in quoted text, where the card's name does not mean "this"
BREAK: Final = "¶"

_PLAIN: Final = str.maketrans(
    dict.fromkeys("\u2018\u2019\u02bc", "'")
    | dict.fromkeys("\u201c\u201d", '"')
    | {"\u2212": "-", "\u2013": "—", "\u00a0": " ", "\ufeff": ""}
)
_REMINDER: Final = re.compile(r" ?\([^()]*\)")
_QUOTE: Final = re.compile(r'"[^"]*"')
_ITSELF: Final = (
    "this (?:creature|artifact|enchantment|land|permanent|spell|card|token|aura|equipment|saga"
    "|vehicle|class|case|spacecraft|planeswalker|mount|emblem)"
)
_WORD: Final = re.compile(
    rf"(?P<this>{_ITSELF}\b)|"
    r'"[^"]*"|(?:\{[^{} ]+\})+|[-+]?(?:\d+|x)/[-+]?(?:\d+|x)\b|and/or|non-|~name|\'s\b'
    r"|time lords?\b|\w+(?:-\w+)*(?:'t\b|'re\b|'ve\b)?|\S",
    re.IGNORECASE,
)
_BULLET: Final = re.compile(r"\n[•*-](?![0-9X]+:) *")
_TABLE_ROW: Final = re.compile(r"\n(?=\d+(?:\+|[—-]\d+| or less)? \| )")  # of a die's results
# An ability word or a flavour word heads an ability, a chapter or a mode, and means nothing.
_HEADING: Final = re.compile(
    r'(^|^[IV, ]+ — |^\d+\+ \| |• |(?<= )")(?![IV, ]+ —)(?:Descend \d|[A-Z][^—:."{•\d]{0,45}) — '
)
_RULED_HEADING: Final = re.compile(
    r"(?:Exhaust|Power-up|Max speed|Boast|To solve|Solved|Forecast|Companion|Gotcha|Visit|Prize"
    r"|Ward|Equip|Partner|Kicker|Flashback|Buyback|Echo|Escape|Escalate|Entwine|Evoke|Morph|Madness"
    r"|\w*[Cc]ycling|Cumulative upkeep|Splice .*|Bestow|Blitz|Embalm|Eternalize|Recover|Unearth"
    r"|Team (?:Cloudspire|Speed Demons)"
    r"|Warp|(?:When|Whenever|At|If|As) [a-z~].*|.*(?:[Cc]hoose|chooses|choice)\b.*) — $"
)
_ANCHORS: Final = re.compile(r"choose [A-Z]\w+ or [A-Z]\w+\. •")  # the modes' headings then count
_PERSONAL: Final = re.compile(r"\b(?:[Hh]e|[Ss]he|[Hh]im|[Hh]is|[Hh]er|himself|herself)\b")
_AFTER_OBJECT: Final = re.compile(
    r"[.,;\"]|$| (?:to|and|from|on|onto|into|in|this|until|at|for|if|unless|with|equal|as|by"
    r"|deal)\b"
)
_SOME_OBJECT: Final = re.compile(
    r"creature|permanent|card|spell|token|artifact|land|enchantment|target|source|(?<=[a-z] )[A-Z]"
)
_NO_NAMES: Final = (
    CREATURE_TYPES | NOT_CREATURE_TYPES | CHALLENGE_TYPES | {"The", "A", "An"}
) - PLANESWALKER_TYPES


def with_plain_marks(text: str) -> str:
    """The text with one kind of apostrophe, quotation mark, dash and space."""
    return text.translate(_PLAIN)


def without_reminders(text: str) -> str:
    """Only the words that have force."""
    return _REMINDER.sub("", text)


def lines_of(text: str, name: str, is_legendary: bool = False) -> list[str]:
    """A card's abilities, without reminders or ability words, and with "~" for its name."""
    text = without_reminders(with_plain_marks(text))
    text = "\n".join(" ".join(line.split()) for line in text.splitlines())
    text = re.sub(r" (?:--?|—)( |\n)", r" —\1", text).replace("enters the battlefield", "enters")
    text = text.replace("his or her", "their")
    if "roll " in text.lower() and "Station" not in text:
        text = _TABLE_ROW.sub(" ", text)
    lines = [_without_headings(line) for line in _BULLET.sub(" • ", text).split("\n") if line]
    if spellings := _names(with_plain_marks(name), is_legendary, text):
        named = re.compile(rf"(?<![\w~{{-])(?:{'|'.join(spellings)})(?![\w}}-]| target c)")
        lines = [
            named.sub(THIS, _QUOTE.sub(lambda quote: named.sub(NAME, quote[0]), line))
            for line in lines
        ]
    return [_PERSONAL.sub(_impersonal, line) for line in lines] if is_legendary else lines


def _without_headings(line: str) -> str:
    if " — " not in line or _ANCHORS.search(line):
        return line
    return _HEADING.sub(
        lambda found: found[0] if _RULED_HEADING.match(found[0], len(found[1])) else found[1], line
    )


def _names(name: str, is_legendary: bool, text: str) -> list[str]:
    """Patterns for the name. A legend may go by its beginning, and Arena's without their "A-"."""
    plain = name.removeprefix("A-")
    found = [re.escape(each) for each in dict.fromkeys((name, plain)) if each and each in text]
    if not is_legendary:
        return found
    first = plain.split(" ")[0]
    beginnings = (re.split(end, each)[0] for end in (",", ",| the | of ") for each in (name, plain))
    shorts = [each for each in dict.fromkeys(beginnings) if each and each in text]
    shorts = [each for each in shorts if each not in CHALLENGE_TYPES]
    patterns = [
        rf"{re.escape(each)}(?! of [A-Z]| creature (?:token|with)| planeswalker)" for each in shorts
    ]
    if first in text and first not in _NO_NAMES and first.isalpha() and first not in shorts:
        patterns.append(rf"(?<!each )(?<!target ){first}(?! [A-Z]| planeswalker| card| emblem|$)")
    return found + [f"(?<!named )(?<! an )(?<! a ){each}" for each in patterns]


def _impersonal(found: re.Match[str]) -> str:
    """A "he" or a "she" is the card itself. It becomes "it" where that can mean no other."""
    word, line = found[0].lower(), found.string
    if line.count('"', 0, found.start()) % 2 or " or she" in line or " or her" in line:
        return found[0]
    if word.endswith("self"):
        return "itself"
    _, named, since = line[: found.start()].rpartition(THIS)
    is_clear = named and not _SOME_OBJECT.search(since)
    if word == "his" or (word == "her" and not _AFTER_OBJECT.match(line, found.end())):
        return "its" if is_clear else f"{THIS}'s"
    return "it" if is_clear else THIS


def split(line: str) -> list[tuple[str, int]]:
    """The words in lower case, each with where it starts. A whole quotation is one word.

    "This creature" and its like are "~". A stop or a comma that ends a quotation follows it too.
    """
    found = []
    for word in _WORD.finditer(line):
        found.append((THIS if word["this"] else word[0].lower(), word.start()))
        if word[0].endswith(('."', ',"', ".'\"")) and len(word[0]) > 2:
            found.append((word[0].rstrip("'\"")[-1], word.end()))
    return found


_VERBS: Final = (
    "add cast choose control create destroy discard draw exile flip gain get investigate look lose"
    " manifest mill own pay play put return reveal roll sacrifice shuffle skip surveil take tap"
    " untap"
)
BASE_FORMS: Final = {f"{verb}s": verb for verb in _VERBS.split()} | {
    "searches": "search",
    "scries": "scry",
    "has": "have",
    "does": "do",
    "doesn't": "don't",
}
_PRONOUNS: Final = {"they": "you", "their": "your", "you": "thou", "your": "thy"}
_IMPERATIVES: Final = frozenset(BASE_FORMS.values()) - {"control", "own", "cast"}


def in_second_person(words: Sequence[str]) -> list[str]:
    """The words as if another player were "you". The text's own "you" is "thou", with "thy".

    An imperative is the controller's, so it becomes no word, unless it follows "may" or "they".
    """
    turned, is_theirs = [], False
    for word in words:
        is_theirs = word in ("may", "they") or (is_theirs and word != ".")
        is_barred = word in _IMPERATIVES and not is_theirs
        turned.append("" if is_barred else BASE_FORMS.get(word) or _PRONOUNS.get(word, word))
    return turned
