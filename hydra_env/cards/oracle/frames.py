"""Permanents whose text box is in sections: Sagas, levelers, Classes, Spacecraft and Sieges."""

import re
from collections.abc import Callable

from hydra_env.cards import terms
from hydra_env.cards.model import HUGE, Ability, Card, Condition, Counter
from hydra_env.cards.oracle.context import require
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import progress
from hydra_env.cards.vocabulary.amounts import at_least
from hydra_env.cards.vocabulary.changes import base_stats, becomes
from hydra_env.cards.vocabulary.facts import counters_on, is_noted
from hydra_env.cards.vocabulary.kinds import Line, only_while
from hydra_env.cards.vocabulary.replacements import as_enters
from hydra_env.cards.vocabulary.selectors import this
from hydra_env.cards.vocabulary.statics import static

LineReader = Callable[[str], list[Line]]

_CHAPTERS = re.compile(r"([IV]+(?:, [IV]+)*) — ")
_LEVEL_BAND = re.compile(r"LEVEL ([0-9]{1,2})(?:-([0-9]{1,2})|\+)")
_STATS = re.compile(r"([0-9]{1,2})/([0-9]{1,2})")
_CLASS_BAR = re.compile(r"\S+: Level ([2-9])")
_STATION_BAR = re.compile(r"([0-9]{1,2})\+ \| ")
_ANCHORS = re.compile(r"As (?:~|this \w+) enters, choose (\w+) or (\w+)\. • \1 — (.+) • \2 — (.+)")


def read_frame(blank: Card, text: list[str], read: LineReader) -> list[Line]:
    """A permanent's lines, each under the condition of its section."""
    if "Saga" in blank.subtypes:
        return _saga(text, read)
    stations = [line for line in text if _STATION_BAR.match(line)]
    lines: list[Line] = []
    section: Condition | None = None
    for line in text:
        found: list[Line]
        if band := _LEVEL_BAND.fullmatch(line):
            level = counters_on(this, progress.LEVEL)
            section, found = Condition(level, int(band[1]), int(band[2] or HUGE)), []
        elif section and (stats := _STATS.fullmatch(line)):
            found = [static(this, base_stats(int(stats[1]), int(stats[2])))]
        elif bar := _CLASS_BAR.fullmatch(line):
            lines += read(line)
            section, found = at_least(int(bar[1]), progress.class_level), []
        elif bar := _STATION_BAR.match(line):
            section = at_least(int(bar[1]), counters_on(this, Counter.CHARGE))
            found = read(line[bar.end() :])
            if line == stations[-1] and (blank.power or blank.toughness):
                body = base_stats(blank.power, blank.toughness)
                found = [static(this, becomes(types=terms.CREATURE), body), *found]
        elif anchors := _ANCHORS.fullmatch(line):
            found = _anchored({anchors[1]: read(anchors[3]), anchors[2]: read(anchors[4])})
        else:
            found = read(line)
        lines += found if section is None else only_while(section, found)
    return lines


def _anchored(options: dict[str, list[Line]]) -> list[Line]:
    """The permanent has the abilities after the word that is chosen as it enters (rule 614.12c)."""
    lines: list[Line] = [as_enters(e.one_of(*(e.note(word, on=this) for word in options)))]
    for word, abilities in options.items():
        lines += only_while(is_noted(word, this), abilities)
    return lines


def _saga(text: list[str], read: LineReader) -> list[Line]:
    numerals = [found[1] for line in text if (found := _CHAPTERS.match(line))]
    chapters = [each for group in numerals for each in group.split(", ")]
    is_numbered = chapters and set(chapters) == set(progress.NUMERALS[: len(chapters)])
    require(is_numbered, "a Saga must have each of its chapters once")
    reads_ahead = "Read ahead" in text
    lines = [each for line in text if line != "Read ahead" for each in read(line)]
    if reads_ahead:
        lines = [
            progress.reading_ahead(each) if isinstance(each, Ability) else each for each in lines
        ]
    return [*progress.saga(len(chapters), reads_ahead=reads_ahead), *lines]
