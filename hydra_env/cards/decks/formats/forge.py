"""Forge's .dck: sections in square brackets, of settings or of lines such as "2 Shock|M13"."""

import re
from collections.abc import Iterator
from typing import Final

from hydra_env.cards.decks import headings
from hydra_env.cards.decks.decklist import Decklist
from hydra_env.cards.decks.formats import plain_text

_SIGNATURE: Final = re.compile(
    r"^[ \t]{0,9}\[(?:metadata|shop|quest|duel)\]", re.IGNORECASE | re.MULTILINE
)
_SETTINGS: Final = {"metadata", "shop", "quest", "duel"}
_GAMES: Final = {"constructed", "sealed", "draft"}  # what old files have under [general]


def recognises(text: str) -> bool:
    """Whether it has a section of settings. One that has none reads as plain text."""
    return _SIGNATURE.search(text) is not None


def read(text: str, decklist: Decklist) -> None:
    """Sections that are no part of a deck, such as planes or an avatar, count as a maybeboard."""
    plain_text.read_lines(_card_lines(text, decklist), decklist)


def _card_lines(text: str, decklist: Decklist) -> Iterator[tuple[int, str]]:
    in_settings = in_general = False
    for number, line in plain_text.numbered(text):
        if section := re.fullmatch(r"\[([\w ]+)\]", line):
            in_settings = section[1].casefold() in _SETTINGS
            in_general = section[1].casefold() == "general"
            if not in_settings:
                yield number, line if headings.section_named(line) else "Maybeboard"
        elif in_settings and re.match(r"\d+ [^=]+$", line):
            raise decklist.error(number, "a card among the settings; put [Main] above it")
        elif in_general and line.casefold() in _GAMES:
            continue
        elif line and not in_settings:
            yield number, line
