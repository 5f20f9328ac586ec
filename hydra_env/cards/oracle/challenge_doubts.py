"""Words that are refused on a challenge card, since its designer may mean something else."""

import re
from typing import Final

from hydra_env.cards import terms
from hydra_env.cards.oracle.context import require

DECK: Final = r"\b(?i:the (?:Hydra|Horde|challenge deck)|Xenagos)\b(?! [A-Z])"
REWARD: Final = re.compile(r"\bHero(?:'s|es'|s) Reward *(?:[—:]|--?) *", re.IGNORECASE)

_QUOTE: Final = re.compile(r'"[^"]*"')
_YOU: Final = re.compile(
    r"(?<![Ii]f )(?<!until )\b[Yy]ou\b|\b[Yy]our\b|(?<=[Ii]f )you (?!can't,|do,|don't,)"
)
_PLAYERS_DEEDS: Final = (
    "may|casts|controls|creates|discards|draws|exiles|mills|owns|puts|returns|reveals|sacrifices"
    "|searches|shuffles|skips|takes|wins|gains control|loses the game|(?:gains|loses) [0-9]+ life"
)
_DOUBTS: Final = (
    (r"\bHero(?:es)?\b(?! [a-z ]*token)", 'may mean a card: write "player" for a hero'),
    (
        rf"\bXenagos(?![\w']| [A-Z]| (?:{_PLAYERS_DEEDS})\b)",
        f"may mean the deck, or {terms.XENAGOS}",
    ),
    (
        r"\bHydra Heads?\b(?! creature token)",
        'may mean any Head: write "Head", or "card named Hydra Head"',
    ),
    (
        r"(?:dealt|deals? (?:combat )?damage) to the Hydra\b(?!'| equal)|[Tt]he Hydra is dealt",
        "never happens, since a Head is dealt the damage",
    ),
)
_SOMEBODY: Final = re.compile(rf"\b(?:[Pp]layers?|hero(?:es)?|controller|owner|[Tt]hey)\b|{DECK}")
_TRIGGER: Final = re.compile(r"^(?:When|At )[^,]*, (?:if [^,]*, )?")
_GIFT: Final = re.compile(  # an instruction that is good only for whoever carries it out
    r"(?:^|, |\band |\bthen )(?:add|create|draw|gain|investigate|scry|search|surveil|take)\b"
    r"|(?:put|return)(?= [^.]*to the battlefield(?! under))",
    re.IGNORECASE,
)


def check_wording(text: str) -> None:
    """Refuse a text in which a word could mean the wrong side. Names must have been taken out."""
    for reward in rewards_in(text):
        _check_reward(reward)
    text = REWARD.sub("", text)
    require(
        not _YOU.search(_QUOTE.sub("", text)),
        'with no mana cost, "you" may mean the challenge deck or a hero: write "the Hydra",'
        ' "the Horde", "Xenagos" or "each player"',
    )
    for words, reason in _DOUBTS:
        if found := re.search(words, text):
            require(False, f'"{found[0]}" {reason}')


def rewards_in(text: str) -> list[str]:
    """What follows each "Hero's Reward —" on its line, with any modes beneath."""
    return re.findall(rf"(?i:{REWARD.pattern})(.*(?:\n•.*)*)", text)


def _check_reward(reward: str) -> None:
    """The deck controls the ability, so the reward must say who gets it."""
    result = _TRIGGER.sub("", reward)
    is_clear = not (_YOU.search(reward) or "opponent" in reward or result.startswith("its "))
    for sentence in re.split(r"\. |; or |• ", result):
        gift = _GIFT.search(sentence)
        is_clear = is_clear and not (gift and not _SOMEBODY.search(sentence, 0, gift.end()))
    require(is_clear, 'a reward must say whom it means, as in "each player draws a card"')
