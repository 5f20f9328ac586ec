"""The known name that a misspelt one was meant to be."""

from collections.abc import Iterable, Mapping

_LONGEST_NAME = 200  # letters past these are ignored, so that a huge name costs no time
_LEAST_SIMILARITY = 57


def closest(name: object, known: Iterable[str], least: int = _LEAST_SIMILARITY) -> str | None:
    """The known name that is most like `name` in any case, if they are `least` percent alike."""
    spellings = {each.casefold(): each for each in known}
    return closest_spelling(str(name)[:_LONGEST_NAME].casefold(), spellings, least)


def closest_spelling(typed: str, spellings: Mapping[str, str], least: int) -> str | None:
    """As `closest`, for a caller that keeps many names by their normalised spellings."""
    from rapidfuzz import fuzz, process

    best = process.extractOne(typed, spellings.keys(), scorer=fuzz.ratio, score_cutoff=least)
    return spellings[best[0]] if best else None
