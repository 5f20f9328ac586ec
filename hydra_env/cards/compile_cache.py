"""Whether a printed card can be played, and which compiler said so."""

from dataclasses import replace
from functools import cache
from hashlib import sha256
from pathlib import Path

from hydra_env.cards.encoding import decode, encode
from hydra_env.cards.model import Card
from hydra_env.cards.oracle.printed import Printed
from hydra_env.cards.store import StoredCard

_COMPILER = (
    *("oracle/**/*.*", "vocabulary/**/*.py", "../core/text.py"),
    *("encoding.py", "mana.py", "model.py", "subtypes.py", "terms.py", "text.py"),
)


def card_or_reason(entry: StoredCard) -> tuple[Card | None, str]:
    """The card, or else the reason why there is none. The grammar is loaded only if need be."""
    if entry.compiler == compiler_fingerprint():
        if entry.reason:
            return None, entry.reason
        if card := decode(entry.compiled):
            return card, ""
    return _compile(entry.printed)


def _compile(printed: Printed) -> tuple[Card | None, str]:
    from hydra_env.cards.oracle.compiler import Unplayable, compile_card

    try:
        return compile_card(printed), ""
    except Unplayable as refusal:
        return None, str(refusal) or "its text is not understood"
    except Exception as error:  # noqa: BLE001 (one odd card must not cost a user all the others)
        return None, f"the compiler failed on its text: {error!r}"


def with_current_cache(entry: StoredCard) -> StoredCard:
    """The entry, with this compiler's verdict."""
    if entry.compiler == compiler_fingerprint():
        return entry
    card, reason = _compile(entry.printed)
    compiled = "" if card is None else encode(card)
    return replace(entry, reason=reason, compiled=compiled, compiler=compiler_fingerprint())


@cache
def compiler_fingerprint() -> str:
    """It changes with the source of the grammar and of the vocabulary."""
    here = Path(__file__).parent
    digest = sha256()
    for path in sorted(path for pattern in _COMPILER for path in here.glob(pattern)):
        if "__pycache__" not in path.parts:
            digest.update(path.read_bytes())
    return digest.hexdigest()[:16]
