"""From a card's text to lines of words."""

import re
from collections.abc import Sequence
from typing import Final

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
    "this (?:creature|artifact|enchantment|land|permanent|spell|card|token|aura|equipment)"
)
_WORD: Final = re.compile(
    rf"(?P<this>{_ITSELF}\b)|"
    r'"[^"]*"|(?:\{[^{} ]+\})+|[-+]?(?:\d+|x)/[-+]?(?:\d+|x)\b|and/or|non-|~name|\'s\b'
    r"|\w+(?:-\w+)*(?:'t\b|'re\b|'ve\b)?|\S",
    re.IGNORECASE,
)
_BULLET: Final = re.compile(r"\n[•*-] *")
# These head an ability, and mean nothing.
_ABILITY_WORDS: Final = (
    "adamant addendum alliance battalion bloodrush celebration channel chroma cohort constellation"
    r" converge coven delirium descend\s[48] disappear domain eerie enrage fateful\shour ferocious"
    r" fathomless\sdescent flurry formidable grandeur hellbent heroic infusion inspired kinship"
    r" landfall magecraft metalcraft morbid opus pack\stactics paradox raid rally renew repartee"
    r" revolt spell\smastery survival threshold undergrowth valiant vivid void"
)
_ABILITY_WORD: Final = re.compile(rf"^(?:{_ABILITY_WORDS.replace(' ', '|')}) — ", re.IGNORECASE)


def lines_of(text: str, name: str, is_legendary: bool = False) -> list[str]:
    """A card's abilities, without reminders, and with "~" for its name."""
    text = _REMINDER.sub("", text.translate(_PLAIN))
    text = "\n".join(" ".join(line.split()) for line in text.splitlines())
    text = re.sub(r" (?:--?|—)( |\n)", r" —\1", text)
    if spellings := [each for each in _names(name.translate(_PLAIN), is_legendary) if each in text]:
        named = re.compile(rf"(?<![\w~{{-])(?:{'|'.join(map(re.escape, spellings))})(?![\w}}-])")
        text = named.sub(THIS, _QUOTE.sub(lambda quote: named.sub(NAME, quote[0]), text))
    return [_ABILITY_WORD.sub("", line) for line in _BULLET.sub(" • ", text).split("\n") if line]


def _names(name: str, is_legendary: bool) -> list[str]:
    """A legend may go by its name up to a comma, "the" or "of", and Arena's without their "A-"."""
    short = re.split(r",| the | of ", name)[0] if is_legendary else name
    spellings = (name, name.removeprefix("A-"), short, short.removeprefix("A-"))
    return [each for each in spellings if each]


def split(line: str) -> list[tuple[str, int]]:
    """The words in lower case, each with where it starts. A whole quotation is one word.

    "This creature" and its like are "~". A stop or a comma that ends a quotation follows it too.
    """
    found = []
    for word in _WORD.finditer(line):
        found.append((THIS if word["this"] else word[0].lower(), word.start()))
        if word[0].endswith(('."', ',"')) and len(word[0]) > 2:
            found.append((word[0][-2], word.end()))
    return found


_VERBS: Final = (
    "add cast choose control create destroy discard draw exile flip gain get investigate look lose"
    " manifest mill own pay play put return reveal roll sacrifice shuffle skip surveil take tap untap"
)
_BASE_FORMS: Final = {f"{verb}s": verb for verb in _VERBS.split()} | {
    "searches": "search",
    "scries": "scry",
    "has": "have",
    "does": "do",
    "doesn't": "don't",
}
_PRONOUNS: Final = {"they": "you", "their": "your", "you": "thou", "your": "thy"}
_IMPERATIVES: Final = frozenset(_BASE_FORMS.values()) - {"control", "own", "cast"}


def in_second_person(words: Sequence[str]) -> list[str]:
    """The words as if another player were "you". The text's own "you" and "your" are "thou" and "thy".

    An imperative is the controller's, so it becomes no word at all, unless it follows "may" or "they".
    """
    turned, is_theirs = [], False
    for word in words:
        is_theirs = word in ("may", "they") or (is_theirs and word != ".")
        is_barred = word in _IMPERATIVES and not is_theirs
        turned.append("" if is_barred else _BASE_FORMS.get(word) or _PRONOUNS.get(word, word))
    return turned
