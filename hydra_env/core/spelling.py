"""The known name that a misspelt one was meant to be."""

from collections.abc import Iterable

_LONGEST_NAME = 200  # letters past these are ignored, so that a huge name costs no time
_LEAST_SIMILARITY = 57


def closest(name: object, known: Iterable[str], least: int = _LEAST_SIMILARITY) -> str | None:
    """The known name that is most like `name` in any case, if they are `least` percent alike."""
    from rapidfuzz import fuzz, process

    typed = str(name)[:_LONGEST_NAME]
    best = process.extractOne(
        typed, list(known), scorer=fuzz.ratio, processor=str.casefold, score_cutoff=least
    )
    return best[0] if best else None
