"""Which cards may be a challenge deck's, and their text in the words of an ordinary card.

On a challenge card the deck is "you", and a "player" is a hero: one of its opponents.
"""

import re
from dataclasses import replace
from typing import Final

from hydra_env.cards import terms
from hydra_env.cards.model import Ability, Card, Intent
from hydra_env.cards.oracle.challenge_doubts import DECK, REWARD, check_wording, rewards_in
from hydra_env.cards.oracle.context import require
from hydra_env.cards.oracle.printed import Printed
from hydra_env.cards.oracle.words import BASE_FORMS, with_plain_marks, without_reminders

_LAYOUTS: Final = ("normal", "saga", "class", "case", "leveler")
_NEVER: Final = re.compile(r"\b(?:land|planeswalker)\b|^hero\b", re.IGNORECASE)  # of types
_PLAYED_OTHERWISE: Final = re.compile(r"^(?:Suspend|Splice) ", re.MULTILINE)
_OWN_TYPES: Final = re.compile(rf"\b(?:elite|{terms.HEAD}|{terms.REVELER})\b", re.IGNORECASE)

_REWORDINGS: Final = (  # into what the grammar reads
    (r"([Cc]hoose [a-z ]+?) (?:—|--?) (?=[A-Za-z~][^\n]*; or )", "\\1 —\n• "),
    (r"; or ", ".\n• "),
    (r"for each opponent(?=\.| until)", "for each opponent you have"),
    (r"beginning of your main phase", "beginning of your first main phase"),
    (r"\b[Tt]his (?:Head|Reveler|Minotaur)\b", "this creature"),
    (r"\bhis or her\b", "their"),
    (r"\bhe or she (control|own)s\b", r"they \1"),
    (r"\b[Hh]e or she\b", "that player"),
    (r"(?<![Ww]hen )(?<![Ww]henever )\byou deals (?=(?:\d+ |X )?damage)", "~ deals "),
    (r"\byour opponents choose (?=an opponent)", "choose "),
    (rf"({terms.XENAGOS}[^.\n]*[,.]) [Hh]e (?=gets|gains|deals)", r"\1 it "),
    (r"\b[Pp]lace(s?) (?=[^.]* (?:onto the battlefield|counters? on))", r"put\1 "),
    (r"((?:on)?to the battlefield(?: tapped)?) (from your graveyard)", r"\2 \1"),
    (r"\b[Pp]ut(s?) the top card of (your|their) library into \2 graveyard", r"mill\1 a card"),
    (r"\b[Pp]ut(s?) the top (\w+ cards) of (your|their) library into \3 graveyard", r"mill\1 \2"),
)
_VERBS: Final = BASE_FORMS | {"is": "are", "was": "were", "attacks": "attack", "wins": "win"}
_VERB: Final = rf"(?:{'|'.join(_VERBS)})(?![\w'])"
_ONLY_A_PLAYER: Final = "controls|owns|reveals|casts|mills|sacrifices|creates|takes|skips"
_NAMED: Final = r"named (?:[A-Z][\w'-]*,? ?|of |the (?!\w+ (?:controls|owns)))+"
# What `_Speaker.turn` sees: the deck, the heroes, other players, and words that may be the deck's.
_PHRASES: Final = (
    rf"(?P<deck>{DECK})(?:(?P<own>'s|(?<=s)')| (?P<verb>{_VERB}))?"
    r"|(?P<victory>(?i:each player wins|(?:the |all )?players win) the game)"
    r"|(?:\b(?P<article>(?i:an?|that|the|those|all|target|other|defending|active|chosen|enchanted"
    r"|attacking|two|three|more|different|number of)) )?"
    r"\b(?P<player>[Pp]layers?|hero(?:es)?)\b"
    r"(?P<described>(?= with | who))?"
    r"|\b(?P<other>opponent|controller|owner|they)|(?P<line>\n)"
    r"|\b(?P<its>its|his)(?= (?:library|graveyard|hand|next|turn|life total)\b)"
    rf"|\b(?:it|he) (?P<its_verb>{_ONLY_A_PLAYER}|(?:does|doesn't|can't)(?=,))"
    rf"|(?:(?<=\band )|(?<=\bthen )|(?<=\bor )|(?<=, ))(?P<next_verb>{_VERB})"
)
_POINTING: Final = ("that", "the", "defending", "attacking", "active", "chosen", "enchanted")
_CLAUSE_START: Final = re.compile(r"(?:^|\n|(?:[.,;:•—-]|\band|\bthen|\bor|When|Whenever) )\Z")
_TARGET: Final = re.compile(r"\b[Tt]arget\b(?! players?\b(?! or))")  # that may be either side's
_QUOTE: Final = re.compile(r'([^."\n]*)("[^"]*")')  # with what its sentence says before it
_THE_DECKS_OWN: Final = re.compile(
    rf"[Cc]reate |(?<!non-)(?:{terms.HEAD}|{terms.REVELER})|you control|{terms.XENAGOS}"
)


def may_be_challenge_card(printed: Printed) -> bool:
    """Whether it has one face and no mana cost, and nothing that shows it to be a player's."""
    is_players = _NEVER.search(printed.type_line.strip()) or _PLAYED_OTHERWISE.search(
        printed.oracle_text
    )
    return not printed.mana_cost.strip() and printed.layout in _LAYOUTS and not is_players


def has_challenge_wording(printed: Printed) -> bool:
    """Whether it has a type or a phrase that no player's card has."""
    text = with_plain_marks(printed.oracle_text).replace(with_plain_marks(printed.name), "")
    return any((_OWN_TYPES.search(printed.type_line), REWARD.search(text), re.search(DECK, text)))


def in_ordinary_words(printed: Printed) -> str:
    """A challenge card's text, as an ordinary card of the deck's would say it."""
    name = with_plain_marks(printed.name)
    names = rf"(?<!\w){re.escape(name)}(?!\w)|{_NAMED}"
    text = _plain_text(printed)
    check_wording(re.sub(names, "~", text))
    text = REWARD.sub("", text)
    turned = re.sub(f"{names}|{_PHRASES}", _Speaker().turn, text)
    _check_quotes(text, turned)
    for old, new in _REWORDINGS:
        turned = re.sub(old, new, turned)
    return turned


def with_free_rewards(card: Card, printed: Printed) -> Card:
    """The deck does not aim a Hero's Reward, so the heroes may choose any target."""
    text = _plain_text(printed)
    aimed = sum(len(_TARGET.findall(reward)) for reward in rewards_in(text))
    if not aimed:
        return card
    require(aimed == len(_TARGET.findall(text)), "a reward and another ability both have targets")
    require(not any('"' in each for each in rewards_in(text)), "a quoted reward can have no target")
    triggered = tuple(map(_unaimed, card.text.triggered))
    elsewhere = tuple(map(_unaimed, card.off_battlefield))
    card = replace(card, text=replace(card.text, triggered=triggered), off_battlefield=elsewhere)
    return replace(card, spell=_unaimed(card.spell))


def _unaimed(ability: Ability) -> Ability:
    modes = [
        replace(mode, targets=tuple(replace(each, intent=Intent.EITHER) for each in mode.targets))
        for mode in ability.modes
    ]
    return replace(ability, modes=tuple(modes))


def _plain_text(printed: Printed) -> str:
    text = without_reminders(with_plain_marks(printed.oracle_text))
    return "\n".join(" ".join(line.split()) for line in text.splitlines())


def _check_quotes(text: str, turned: str) -> None:
    """In quoted text "you" controls whatever has the ability, so that must be the deck's."""
    for (_, printed), (before, quote) in zip(*map(_QUOTE.findall, (text, turned)), strict=True):
        is_own = _THE_DECKS_OWN.search(before) and "opponent" not in before
        is_neutral = quote == printed and "reveal" not in quote.lower()
        require(is_own or is_neutral, f"only the deck's own permanents can be given {printed}")


class _Speaker:
    """Turns the phrases of a text in order, and knows whether the deck was named last."""

    def __init__(self) -> None:
        self.is_deck = False
        self.is_subject = False  # of the clause, so that a further verb is the deck's too

    def turn(self, found: re.Match[str]) -> str:
        """One phrase in ordinary words."""
        if found["deck"]:
            self.is_deck = True
            is_first = _CLAUSE_START.search(found.string, 0, found.start())
            self.is_subject = self.is_subject or bool(is_first and found["verb"])
            return "your" if found["own"] else f"you {_VERBS.get(found['verb'], '')}".strip()
        if found["victory"] or found["player"] or found["other"] or found["line"]:
            self.is_deck = self.is_subject = False
        if found["victory"]:  # the deck too, so that a hero's copy of the card defeats no hero
            return "each player wins the game"
        if found["player"]:
            return _heroes(found)
        if not self.is_deck:
            return found[0]
        if verb := found["its_verb"]:
            return f"you {_VERBS.get(verb, verb)}"
        if found["its"]:
            return "your"
        return _VERBS.get(found["next_verb"], found[0]) if self.is_subject else found[0]


def _heroes(found: re.Match[str]) -> str:
    """Words that point to a player who has been spoken of stay as they are."""
    article, noun = (found["article"] or "").lower(), found["player"]
    if not noun.endswith("s"):
        if article in _POINTING and found["described"] is None:
            return f"{article} player"
        return f"{'an' if article == 'a' else article} opponent".strip()
    if article in ("", "the", "all"):
        return "your opponents"
    if article == "number of":
        return "number of opponents you have"
    return "those players" if article == "those" else f"{article} opponents"
