"""XMage's .dck: lines such as "2 [M11:3] Ajani's Pridemate", with "SB:" before the sideboard's."""

import re
from typing import Final

from hydra_env.cards.decks.decklist import Decklist
from hydra_env.cards.decks.formats import plain_text

_SIGNATURE: Final = re.compile(r"^(?:SB: ?)?\d{1,5} \[\w{1,10}:[^\]\n]{1,12}\] ", re.MULTILINE)
_LAYOUT: Final = re.compile(r"LAYOUT (?:MAIN|SIDEBOARD):", re.IGNORECASE)


def recognises(text: str) -> bool:
    """Whether a line has a printing between its count and its name."""
    return _SIGNATURE.search(text) is not None


def read(text: str, decklist: Decklist) -> None:
    """The lines that say where the deck editor shows each card are passed over."""
    lines = plain_text.numbered(text)
    plain_text.read_lines((line for line in lines if not _LAYOUT.match(line[1])), decklist)
