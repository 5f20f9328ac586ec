"""Cockatrice's .cod: XML with a `zone` of `card` elements for each part of the list."""

from typing import Final

from hydra_env.cards.decks.decklist import Decklist, Section
from hydra_env.cards.decks.formats.xml_files import Element
from hydra_env.cards.decks.headings import section_named

ROOT: Final = "cockatrice_deck"


def read(elements: list[Element], decklist: Decklist) -> None:
    """The zones are "main", "side" and "tokens"."""
    section = Section.MAIN
    for element in elements:
        if element.tag == "zone":
            zone = element.need("name", decklist)[:80]
            if (named := section_named(zone)) is None:
                raise decklist.error(element.line, f"a zone is 'main' or 'side', not {zone!r}")
            section = named
        elif element.tag == "card":
            name, count = element.need("name", decklist), element.need("number", decklist)
            decklist.add(element.line, name, count, section)
