"""What a card does for a deck, guessed from its printed words, so that it need not be playable."""

import re
from typing import Final, NamedTuple

_REMOVES: Final = (
    r"(?:destroy|exile|\bdeals? [^.]{0,40}damage[^.]{0,40} (?:to|among)|fights?|-1 counters? on"
    r"|return(?=[^.]*owners?'s? hand)|put(?=[^.]*owner's library)|gain control of|owner of)"
    r" (?:up to \w+ |another |\w+ )?(?:other )?(?:target|all|each)(?![^.]*\bcards?\b)"
    r"(?! [\w ]{0,20} you (?:control|own))[^.:]{0,45}?\b"
)
_ANY_TARGET: Final = r"damage[^.]{0,50} (?:to any (?:other )?target|divided [^.]* targets\b)"
_PERMANENTS: Final = rf"{_REMOVES}permanents?\b"
_WEAKENS: Final = (
    r"\bgets? [-+]\w+/-[1-9x]|(?:player|opponent) sacrifices [^.]*creature"
    r"|enchanted \w+ (?:can't attack|doesn't untap|loses all)"
)


class Job(NamedTuple):
    """Something that a card does, with what it costs that only it or its substitute does so."""

    name: str
    if_lacking: float
    if_needless: float
    words: str


JOBS: Final = (
    Job(
        "removes creatures", 9, 4, rf"{_REMOVES}creatures?\b|{_ANY_TARGET}|{_PERMANENTS}|{_WEAKENS}"
    ),
    Job("removes artifacts", 6, 1, rf"{_REMOVES}artifacts?\b|{_PERMANENTS}"),
    Job("removes enchantments", 6, 1, rf"{_REMOVES}enchantments?\b|{_PERMANENTS}"),
    Job("removes lands", 5, 3, rf"{_REMOVES}lands?\b|destroy target permanent"),
    Job(
        "hurts players",
        8,
        1,
        rf"{_ANY_TARGET}|damage[^.]{{0,40}} to [^.]{{0,30}}(?:player|opponent)\b(?! controls"
        r"|,)|(?:player|opponent) loses \w+ life",
    ),
    Job(
        "sweeps",
        8,
        8,
        r"(?:destroy|exile|return|sacrifices) (?:all|each) (?![^.]*\bcards?\b)"
        r"|damage to each (?:\w+ )?creature|creatures [\w ']{0,25}get -\w+/-",
    ),
    Job(
        "destroys or exiles",
        3,
        1,
        r"(?:destroy|exile) (?:up to \w+ )?(?:target|all|each)(?![^.]*\bcards?\b)",
    ),
    Job("burns", 3, 1, r"\bdeals? (?:\d+|x) damage"),
    Job("bounces", 3, 3, r"return [^.]*(?:target|all|each)[^.]* to (?:its|their) owners?'s? hand"),
    Job("counters", 14, 14, r"counter target [^.]*(?:spell|ability)"),
    Job(
        "draws",
        5,
        1,
        r"(?<!you )\bdraws? (?:\w+ |that many )?cards?|, you draw|(?:look at"
        r"|reveal) the top[^\n]* into your hand|exile the top[^\n]* may (?:play|cast)",
    ),
    Job(
        "draws several",
        3,
        1,
        r"\bdraws? (?:two|three|four|five|seven|x|cards|that many|a card for each)",
    ),
    Job("discards", 9, 5, r"(?:player|opponent) (?:discards|reveals their hand)"),
    Job(
        "makes mana",
        10,
        4,
        r"\badds? (?:\{|\w+ (?:additional )?mana|an )|treasure token|you cast cost \{"
        r"|search your library for [^.]*(?:land|forest)[^.]* onto the battlefield",
    ),
    Job("searches", 7, 2, r"search your library"),
    Job("makes tokens", 6, 2, r"creates? [^.]*creature tokens?|token that's a copy|\bamass"),
    Job(
        "reanimates",
        7,
        3,
        r"(?:return|put) [^.]* from [^.]*graveyards? (?:to|onto) the battlefield",
    ),
    Job("recovers cards", 6, 2, r"return [^.]*target [^.]* from your graveyard to your hand"),
    Job(
        "exiles graveyards", 6, 2, r"exile [^.]*(?:player's|opponent's|from a|single|all) graveyard"
    ),
    Job("mills", 8, 4, r"(?:player|opponent) mills"),
    Job("helps the team", 5, 1, r"creatures you control (?:get \+|have|gain)"),
    Job(
        "pumps",
        5,
        2,
        r"(?:target|enchanted|equipped) creature[^.]* gets \+|\+1/\+1 counters? on target",
    ),
    Job(
        "protects",
        4,
        1,
        r"\bprevent |gains? [^.]*(?:hexproof|indestructible|protection)|regenerate|phases? out",
    ),
    Job("gains life", 2, 0.5, r"\bgain (?:\w+ life|life)|lifelink"),
    Job("flies", 3, 1, r"(?:^|\n|, )flying\b"),
    Job("defends", 3, 6, r"(?:^|\n)defender|this (?:creature )?can't attack"),
    Job("equips", 6, 6, r"(?:^|\n)equip\b"),
    Job("enters tapped", 0.5, 3, r"enters (?:the battlefield )?tapped\."),
    Job(
        "has a drawback",
        0,
        6,
        r"as an additional cost|sacrifice (?:it|this\b[^.:]*) unless|cumulative upkeep"
        r"|cast this spell only|spend this mana only|activate only if"
        r"|doesn't untap during your|\b(?:echo|fading|vanishing)\b|enters[^.]*, (?:sacrifice"
        r"|return an? )|sacrifice this land[^.]*: add|depletion|you control no ",
    ),
    Job(
        "has a narrow target",
        0,
        5,
        r"target (?:white|blue|black|red|green|attacking|blocking|blocked|tapped|wall"
        r"|legendary)\b|target \w+ (?:with|that|without|if)\b|target \w+ you control\.",
    ),
)
_PATTERNS: Final = [re.compile(job.words) for job in JOBS]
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
