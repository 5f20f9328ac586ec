"""What a card does for a deck, guessed from its printed words, so that it need not be playable."""

import re
from typing import Final

_REMOVES: Final = (
    r"(?:destroy|exile|\bdeals? [^.]{0,40}damage[^.]{0,40} (?:to|among)|fights?|-1 counters? on"
    r"|return(?=[^.]*owners?'s? hand)|put(?=[^.]*owner's library)|gain control of)"
    r" (?:up to \w+ |another |\w+ )?(?:other )?(?:target|all|each)(?![^.]*\bcards?\b)"
    r"(?! [\w ]{0,20} you (?:control|own))[^.:]{0,45}?\b"
)
_ANY_TARGET: Final = r"damage[^.]{0,50} (?:to any (?:other )?target|divided [^.]* targets\b)"
_PERMANENTS: Final = rf"{_REMOVES}permanents?\b"
_WEAKENS: Final = (
    r"\bgets? [-+]\w+/-[1-9x]|(?:player|opponent) sacrifices [^.]*creature"
    r"|enchanted \w+ (?:can't attack|doesn't untap|loses all)"
)

# Each job's words, and what it costs that a substitute lacks it, or has it needlessly.
JOBS: Final = (
    (rf"{_REMOVES}creatures?\b|{_ANY_TARGET}|{_PERMANENTS}|{_WEAKENS}", 9, 4),
    (rf"{_REMOVES}artifacts?\b|{_PERMANENTS}", 6, 1),
    (rf"{_REMOVES}enchantments?\b|{_PERMANENTS}", 6, 1),
    (rf"{_REMOVES}lands?\b|destroy target permanent", 5, 3),
    (
        rf"{_ANY_TARGET}|damage[^.]{{0,40}} to [^.]{{0,30}}(?:player|opponent)\b(?! controls|,)"
        r"|(?:player|opponent) loses \w+ life",
        8,
        1,
    ),
    (
        r"(?:destroy|exile|return|sacrifices) (?:all|each) (?![^.]*\bcards?\b)|damage to each "
        r"(?:\w+ )?creature|creatures [\w ']{0,25}get -\w+/-",
        8,
        8,
    ),
    (r"(?:destroy|exile) (?:up to \w+ )?(?:target|all|each)(?![^.]*\bcards?\b)", 3, 1),
    (r"\bdeals? (?:\d+|x) damage", 3, 1),
    (r"return [^.]*(?:target|all|each)[^.]* to (?:its|their) owners?'s? hand", 3, 3),
    (r"counter target [^.]*(?:spell|ability)", 14, 14),
    (
        r"(?<!you )\bdraws? (?:\w+ |that many )?cards?|, you draw|(?:look at|reveal) the top[^\n]* into your hand"
        r"|exile the top[^\n]* may (?:play|cast)",
        5,
        1,
    ),
    (r"\bdraws? (?:two|three|four|five|seven|x|cards|that many|a card for each)", 3, 1),
    (r"(?:player|opponent) (?:discards|reveals their hand)", 9, 5),
    (
        r"\badds? (?:\{|\w+ (?:additional )?mana|an )|treasure token|you cast cost \{|search your library for "
        r"[^.]*(?:land|forest)[^.]* onto the battlefield",
        10,
        4,
    ),
    (r"search your library", 7, 2),
    (r"creates? [^.]*creature tokens?|token that's a copy|\bamass", 6, 2),
    (r"(?:return|put) [^.]* from [^.]*graveyards? (?:to|onto) the battlefield", 7, 3),
    (r"return [^.]*target [^.]* from your graveyard to your hand", 6, 2),
    (r"exile [^.]*(?:player's|opponent's|from a|all) graveyard", 6, 2),
    (r"(?:player|opponent) mills", 8, 4),
    (r"creatures you control (?:get \+|have|gain)", 5, 1),
    (r"(?:target|enchanted|equipped) creature[^.]* gets \+|\+1/\+1 counters? on target", 5, 2),
    (r"\bprevent |gains? [^.]*(?:hexproof|indestructible|protection)|regenerate|phases? out", 4, 1),
    (r"\bgain (?:\w+ life|life)|lifelink", 2, 0.5),
    (r"(?:^|\n|, )flying\b", 3, 1),
    (r"(?:^|\n)defender|this (?:creature )?can't attack", 3, 6),
    (r"(?:^|\n)equip\b", 6, 6),
    (r"enters (?:the battlefield )?tapped\.", 0.5, 3),
    # Drawbacks, which a substitute does well to lack.
    (
        r"as an additional cost|sacrifice (?:it|this\b[^.:]*) unless|cumulative upkeep|cast this spell only"
        r"|spend this mana only|activate only if|doesn't untap during your|\b(?:echo|fading|vanishing)\b"
        r"|enters[^.]*, (?:sacrifice|return an? )|sacrifice this land[^.]*: add|depletion|you control no ",
        0,
        6,
    ),
    (
        r"target (?:white|blue|black|red|green|attacking|blocking|blocked|tapped|wall|legendary)\b"
        r"|target \w+ (?:with|that|without|if)\b|target \w+ you control\.",
        0,
        5,
    ),
)
_PATTERNS: Final = [re.compile(words) for words, _, _ in JOBS]
_FLICKER: Final = re.compile(
    r"exile [^.]*(?:, then|\.[^.]*) return (?:it|them|that card|those cards) to the battlefield"
)
_DAMAGE: Final = re.compile(r"\bdeals (\d{1,2}) damage|gets? -\d+/-(\d{1,2})")


def jobs_in(text: str) -> int:
    """The mask of the `JOBS` in rules text, which calls its card "this"."""
    text = _FLICKER.sub("phases out", text.lower())
    return sum(1 << at for at, pattern in enumerate(_PATTERNS) if pattern.search(text))


def damage_in(text: str) -> int:
    """The first amount of damage that it deals or of toughness that it takes away, or 0."""
    found = _DAMAGE.search(text)
    return int(found[1] or found[2]) if found else 0
