"""MTGO's .dek: XML with a `Cards` element for each printing. Its .txt is read as plain text."""

from typing import Final

from hydra_env.cards.decks.decklist import Decklist, Section
from hydra_env.cards.decks.formats.xml_files import Element

ROOT: Final = "deck"

_SECTIONS: Final = {
    **dict.fromkeys(("false", "0"), Section.MAIN),
    **dict.fromkeys(("true", "1"), Section.SIDEBOARD),
}


def read(elements: list[Element], decklist: Decklist) -> None:
    """Cards are found by name, and not by their numbers in MTGO's catalogue."""
    for element in elements:
        if element.tag != "cards":
            continue
        aside = element.attributes.get("sideboard", "false")
        section = _SECTIONS.get(aside.strip().casefold())
        if section is None:
            raise decklist.error(element.line, f"Sideboard is true or false, not {aside[:80]!r}")
        name, count = element.need("name", decklist), element.need("quantity", decklist)
        decklist.add(element.line, name, count, section)
