"""Telling the tokens, emblems and art cards in a collection from its cards."""

import re
from typing import Final

from hydra_env.cards import lookup

_NAME: Final = re.compile(
    r"(?:\b(?:tokens?|art card|art series)\)?(?: \([^()]*\))*$"
    r"|^emblem ?[-:]|^event ticket$|^play points?$)",
    re.IGNORECASE,
)
# Scryfall puts a t before a set's code for its tokens, and an a for its art cards. The exceptions
# are the challenge decks, the Hero cards and two kinds of Arena's sets.
_SET_CODE: Final = re.compile(r"(?!tfth|tbth|tdag|thp\d|ajmp|aha\d)[ta][a-z0-9]{3}", re.IGNORECASE)
_SET_NAME: Final = re.compile(r"\btokens$|\bart series\b|^extras: ", re.IGNORECASE)
_KIND: Final = re.compile(r"(?:token|emblem|art card)\b|card(?: // card)?$", re.IGNORECASE)


def is_token_name(name: str) -> bool:
    """Whether a name that is no card's is one such as "Beast Token (4/4)" or "Event Ticket"."""
    return _NAME.search(name) is not None


def is_token_line(name: str, set_code: str) -> bool:
    """Whether a name that is no card's is a token's, given the set that a text list has for it."""
    return bool(set_code) and bool(_SET_CODE.fullmatch(set_code) or lookup.is_token(name))


def is_token_row(name: str, is_card: bool, sets: list[str], kinds: list[str]) -> bool:
    """Whether a table's row is one, by its cells of set codes or names, and of types or rarities.

    These decide before the name does, since many tokens and all art cards have a card's name.
    """
    if any(map(_KIND.match, kinds)) or any(map(_SET_NAME.search, sets)):
        return True
    if any(map(_SET_CODE.fullmatch, sets)):
        known = lookup.look_up(name)
        return known is None or known.origin != "own"  # whose sets may have any code
    return not is_card and lookup.is_token(name)
