"""The elements of an XML list, read safely."""

import re
from dataclasses import dataclass
from io import StringIO
from typing import Final
from xml.sax import ContentHandler, SAXParseException
from xml.sax.xmlreader import AttributesImpl, Locator

from defusedxml import DefusedXmlException, sax

from hydra_env.cards.decks.decklist import Decklist
from hydra_env.core.errors import DeckError

_SIGNATURE: Final = re.compile(
    r"\s*<(?:[?!]|[A-Za-z_][\w:.-]*(?:\s[^<>]*)?>\s*<|\w+\s+[\w:]+=|\w+ ?/>)"
)


@dataclass(frozen=True)
class Element:
    """A tag. Its name and its attributes' names are in lower case."""

    line: int
    tag: str
    attributes: dict[str, str]

    def need(self, attribute: str, decklist: Decklist) -> str:
        """The value of an attribute that it must have."""
        if not self.attributes.get(attribute, "").strip():
            raise decklist.error(self.line, f"this <{self.tag}> has no {attribute}")
        return self.attributes[attribute]


def recognises(text: str) -> bool:
    """Whether it starts as XML does."""
    return _SIGNATURE.match(text[:10_000]) is not None


def elements(text: str, decklist: Decklist) -> list[Element]:
    """All of them, the root first. A document type or an entity is refused before it is read."""
    body = text.lstrip()
    skipped = text.count("\n", 0, len(text) - len(body))
    handler = _Collector(decklist, skipped)
    try:
        sax.parse(StringIO(body), handler, forbid_dtd=True)
    except DefusedXmlException:
        problem = "has an XML document type or entities, which no decklist needs"
        raise DeckError(f"{decklist.source} {problem}") from None
    except SAXParseException as error:
        line = skipped + (error.getLineNumber() or 1)
        raise decklist.error(line, f"not valid XML: {error.getMessage()}") from None
    return handler.elements


class _Collector(ContentHandler):
    def __init__(self, decklist: Decklist, skipped: int) -> None:
        super().__init__()
        self.decklist = decklist
        self.skipped = skipped
        self.locator = Locator()
        self.elements: list[Element] = []

    def setDocumentLocator(self, locator: Locator) -> None:  # noqa: N802
        self.locator = locator

    def startElement(self, name: str, attrs: AttributesImpl) -> None:  # noqa: N802
        line = self.skipped + (self.locator.getLineNumber() or 1)
        if len(self.elements) == (most := self.decklist.limits.lines // 2):
            raise self.decklist.error(line, f"more than the limit of {most:,} elements")
        attributes = {key.casefold(): value for key, value in attrs.items()}
        self.elements.append(Element(line, name.rpartition(":")[2].casefold(), attributes))
