"""One card's line in a text list: its count, its name, and the marks around them."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from hydra_env.cards.decks.decklist import Section
from hydra_env.cards.decks.headings import section_named
from hydra_env.cards.decks.tokens import is_token_line
from hydra_env.core.errors import DeckError

_LABEL: Final = re.compile(r"(?P<label>[a-z ]{2,10}): ?(?P<rest>.+)", re.IGNORECASE)
_BULLET: Final = re.compile(r"^(?:[-*+] |[•·] ?)")
_COUNT_FIRST: Final = re.compile(
    r"(?:(?P<count>[-+−]?\d+(?:[.,]\d+)*)(?:x ?| x | ?[×*] ?| ?[,;] ?| [-–] | )|[x×](?P<x>\d+) )"
    r"(?P<rest>.+)",
    re.IGNORECASE,
)
_COUNT_LAST: Final = re.compile(r"(?: x ?| ?× ?| ?[,;] ?)(\d+)$| (\d+)[x×]$", re.IGNORECASE)
_COUNT_IN_MARKS: Final = re.compile(r"[ (\[](?:[x×] ?(\d+)|(\d+) ?[x×])(?!\w)", re.IGNORECASE)
_BARE_NUMBER: Final = re.compile(r"(?: | ?[(\[|])(\d{1,3})[)\]]?$")
_NUMBERED: Final = re.compile(r"\d+[.)] ")
_SET_FIRST: Final = re.compile(r"^\[[^\]]{0,20}\] (?=\S)")
_MOST_MARKS: Final = 9
_YEAR: Final = 1000  # no count of an unknown card is this large: "1996 World Champion"

# What follows a name and is never a part of one.
_MARKS: Final = (
    r"#.*",  # a comment, or tags
    r"\+?\|.*",  # Forge's foil mark, set and picture
    r"\((?:[A-Z0-9_]{1,6}|[a-z0-9_]{2,6}|Foil|Etched)(?::\S+)?\)(?: \S*[\d★]\S*)?",  # a printing
    r"\[[^\[\]]*\](?: \d\S*)?",  # a printing, a finish or categories
    r"<[^<>]*>|\{[^{}]*\}|\^[^^]*\^|\*\w+\*|\*+|[★☆,;]",
)
_MARK: Final = re.compile(rf" ?(?:{'|'.join(_MARKS)})$")
# What is a part of some names, and so goes only if a card's name is left.
_DOUBTFUL: Final = re.compile(r"(?: ?//(?!.*//).*| ?\([^()]*\)(?: \S+)?| (?i:foil))$")
_REMARK: Final = re.compile(r"(?<=\S) // ?[^A-Z ].*")
_TAG: Final = re.compile(r"[(*]([^()*]+)[)*]|#!([\w ]+)")
_BRACKETS: Final = re.compile(r"\[([^\[\]]+)\]")
_FLAGS: Final = re.compile(r"\{\w*\}")  # of a category, as "{noDeck}"
_SET_CODE: Final = re.compile(r"\((\w{2,6})[):]|\[(\w{2,6}):")


@dataclass(frozen=True)
class CardLine:
    """A line taken apart."""

    name: str
    count: str | None  # as written
    section: Section | None  # if the line itself says
    set_code: str


def read_line(text: str, is_name: Callable[[str], bool]) -> CardLine:
    """Take a line apart. A `DeckError` says why it can be read in two ways."""
    section = None
    if (labelled := _LABEL.fullmatch(text)) and (section := section_named(labelled["label"])):
        text = labelled["rest"]
    count, rest = _count_first(_BULLET.sub("", text), is_name)
    name, marks = _without_marks(_SET_FIRST.sub("", rest), is_name)
    if count is None and not is_name(name) and (last := _COUNT_LAST.search(name)):
        count = last[1] or last[2]
        name, more = _without_marks(name[: last.start()], is_name)
        marks += more
    if count is None and (among := _COUNT_IN_MARKS.search(re.split("#|//", marks)[0])):
        count = among[1] or among[2]
    if count is None:
        _refuse_doubtful_number(text, is_name)
    set_code = found[1] or found[2] if (found := _SET_CODE.search(marks)) else ""
    if _is_token(text, name, marks, set_code, is_name):
        section = Section.TOKEN
    return CardLine(name, count, section or tagged_section(marks), set_code)


def _is_token(
    text: str, name: str, marks: str, set_code: str, is_name: Callable[[str], bool]
) -> bool:
    """In Archidekt's lines, which start with "1x", a category "token" has cards that make them."""
    is_marked = "[token]" in marks or "[TOKEN]" in marks
    if not is_name(name):
        return is_marked or is_token_line(name, set_code)
    front, _, back = name.partition(" // ")
    is_art = front == back and is_token_line(name, set_code)
    return is_art or (is_marked and not re.match(r"\d+x ", text))


def first_categories(text: str) -> list[str]:
    """The first category in each of a line's square brackets, with its flags."""
    return [found.split(",")[0] for found in _BRACKETS.findall(text)]


def category_name(category: str) -> str:
    """A category without its flags."""
    return _FLAGS.sub("", category).strip()


def tagged_section(marks: str) -> Section | None:
    """The part of the list that marks such as "*CMDR*" or "[Maybeboard{noDeck}]" name."""
    tags = [found[1] or found[2] for found in _TAG.finditer(_BRACKETS.sub("", marks))]
    return next(filter(None, map(category_section, [*first_categories(marks), *tags])), None)


def category_section(categories: str) -> Section | None:
    """The part of the list that a user's own categories name. Only the first one counts.

    Only a few words have a meaning: "Tokens" is a usual category for the cards that make them,
    and "SB" or "MD" may be a set.
    """
    first = categories.split(",", maxsplit=1)[0].casefold()
    word = category_name(first)
    if word in {"sideboard", "maybeboard", "commander", "cmdr", "companion", "considering"}:
        return section_named(word)
    return Section.OUTSIDE if "{nodeck}" in first else None


def _count_first(text: str, is_name: Callable[[str], bool]) -> tuple[str | None, str]:
    found = _COUNT_FIRST.fullmatch(text)
    if not found:
        return None, text
    count, rest = found["count"] or found["x"], found["rest"]
    if is_name(_without_marks(_SET_FIRST.sub("", rest), is_name)[0]):
        return count, rest
    is_odd = count.startswith("+") or (count.isdecimal() and int(count) >= _YEAR)
    return (None, text) if is_odd or is_name(_without_marks(text, is_name)[0]) else (count, rest)


def _without_marks(text: str, is_name: Callable[[str], bool]) -> tuple[str, str]:
    """The name and what follows it. The longest start of the text that names a card is the name."""
    name, surely = text, None
    for _ in range(_MOST_MARKS):
        if is_name(name):
            return name, text[len(name) :]
        if len(name) > 2 and name[0] == name[-1] == '"' and is_name(name[1:-1]):
            return name[1:-1], text[len(name) :]
        mark = _MARK.search(name)
        if not mark and surely is None:
            surely = name
        mark = mark or _DOUBTFUL.search(name)
        if not mark or not mark.start():
            break
        name = name[: mark.start()].rstrip()
    return _unknown_name(text, surely or name)


def _unknown_name(text: str, name: str) -> tuple[str, str]:
    """After a name with capitals, "// Ice" is a second face and "// best" a remark."""
    if name[:1].isupper() and (remark := _REMARK.search(name)):
        name = _without_marks(name[: remark.start()], lambda _: False)[0]
    marks = text[len(name) :]
    return (name[1:-1] if len(name) > 2 and name[0] == name[-1] == '"' else name), marks


def _refuse_doubtful_number(text: str, is_name: Callable[[str], bool]) -> None:
    if (first := _NUMBERED.match(text)) and is_name(name := text[first.end() :]):
        number = first[0][:-2]
    elif (last := _BARE_NUMBER.search(text)) and is_name(name := text[: last.start()]):
        number = last[1]
    else:
        return
    if not is_name(text):
        raise DeckError(
            f"cannot tell if {number} is a count in {text!r}; if so, write '{number} {name}'"
        )
