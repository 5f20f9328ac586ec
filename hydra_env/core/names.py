"""Matching a name however a person types it."""

import unicodedata

_PLAIN = str.maketrans(
    dict.fromkeys("\u2018\u2019\u02bc\u00b4`", "'")
    | dict.fromkeys("\u2010\u2011\u2013", "-")
    | {"\u00e6": "ae", "\u200b": "", "\ufeff": ""}
)


def name_key(name: str) -> str:
    """A name without its letter case, accents, typographic marks and spare spaces."""
    letters = unicodedata.normalize("NFKD", name.casefold().translate(_PLAIN))
    return " ".join("".join(each for each in letters if not unicodedata.combining(each)).split())
