"""Keywords, changes and runs of effects in English. An effect's definition has its own words."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final

from hydra_env.cards import model, terms
from hydra_env.cards.english.amounts import AmountWriter, figure, some
from hydra_env.cards.english.words import (
    a,
    colour_words,
    does,
    listed,
    spaced,
    span_words,
    type_words,
    whose,
)
from hydra_env.cards.model import (
    ZERO,
    Ability,
    Amount,
    Card,
    Change,
    Effect,
    EffectKind,
    Scope,
    Selector,
    Static,
    Way,
)

# The keywords that read as a clause, each as it would follow "you".
KEYWORD_CLAUSES: Final = {
    terms.UNBLOCKABLE: "can't be blocked",
    terms.CANT_ATTACK: "can't attack",
    terms.CANT_BLOCK: "can't block",
    terms.MUST_ATTACK: "attack each combat if able",
    terms.DOESNT_UNTAP: "don't untap in its controller's untap step",
    terms.BLOCKS_ONLY_FLYERS: "can block only creatures with flying",
    terms.ONE_BLOCKER_AT_MOST: "can't be blocked by more than one creature",
    terms.CANT_ACTIVATE: "can't have its abilities activated",
    terms.UNCOUNTERABLE: "can't be countered",
    terms.DEALS_NO_COMBAT_DAMAGE: "have the combat damage that it deals prevented",
    terms.TAKES_NO_COMBAT_DAMAGE: "have all combat damage to it prevented",
    terms.TAKES_NO_DAMAGE: "have all damage to it prevented",
    terms.CANT_REGENERATE: "can't be regenerated",
    terms.IGNORES_DEFENDER: "can attack as though it didn't have defender",
    terms.EXILED_IF_IT_DIES: "are exiled if it would die",
    terms.EXILED_IF_IT_LEAVES: "are exiled if it would leave the battlefield",
    terms.MUST_BLOCK: "block each combat if able",
    terms.MUST_BE_BLOCKED: "must be blocked if able",
    terms.LURE: "must be blocked by every creature that is able to",
    terms.CANT_ATTACK_ALONE: "can't attack alone",
    terms.CANT_BLOCK_ALONE: "can't block alone",
    terms.ASSIGNS_TOUGHNESS: "assign combat damage equal to its toughness",
    terms.ASSIGNS_UNBLOCKED: "may assign combat damage as though it weren't blocked",
    terms.MAY_STAY_TAPPED: "may stay tapped in its controller's untap step",
}
_CHOSEN: Final = {
    "colour": "become the chosen colour",
    "more colour": "are the chosen colour as well",
    "protection": "have protection from the chosen colour",
    "landwalk": "have landwalk of the chosen type",
    "exiled abilities": "have the activated abilities of the cards exiled with this",
    "exiled abilities of creatures": "have the activated abilities of creatures exiled with this",
    "exiled abilities of lands": "have the activated abilities of the lands exiled with this",
    "your hexproof": 'have each "hexproof from" that a creature you control has',
    "this ability": "have this ability",
    "exiled creature": "have the size and the creature types of the last creature card it exiled",
}
# What a bit of `Effect.how` adds to an effect of any kind.
_REMARKS: Final = {
    model.EACH_ITS_OWN: ' (with each one as "it")',
    model.SIMULTANEOUS: " (all at once)",
}


def keyword_words(keywords: int) -> list[str]:
    """The keywords of a mask that are names, such as "flying". Flanking is an ability."""
    return terms.names(keywords & ~sum(KEYWORD_CLAUSES) & ~terms.FLANKING, terms.KEYWORD_NAMES)


def keyword_clauses(keywords: int) -> list[str]:
    """The keywords of a mask that are verb phrases, such as "can't block"."""
    return [clause for bit, clause in KEYWORD_CLAUSES.items() if keywords & bit]


def predicate(subject: str, phrases: Sequence[str]) -> str:
    """A singular subject with several verb phrases."""
    return f"{subject} {listed([does('', phrase) for phrase in phrases])}"


@dataclass
class EffectWriter(AmountWriter):
    """Also writes one ability's effects in order, keeping track of what its pronouns mean."""

    found_in_library: bool = False  # a search has found cards, and nothing has moved them
    is_paying: bool = False  # the effects are the parts of a cost

    @abstractmethod
    def opening(self, effects: Sequence[Effect]) -> tuple[str, int]:
        """The words for the first effect, or for a run that has a name, and how many they cover."""

    @abstractmethod
    def quote(self, ability: Ability | Static, *, delayed: bool = False) -> str:
        """An ability within another. If it is `delayed`, it shares the pronouns."""

    @abstractmethod
    def delayed(self, ability: Ability) -> str:
        """A delayed trigger as the rest of a sentence, or quoted if it needs several."""

    @abstractmethod
    def quotes(self, card: Card) -> list[str]:
        """Each thing that a token or an emblem says."""

    @abstractmethod
    def manner(self, way: Way) -> str:
        """How a card is played in a way, wherever from, with a space before it."""

    def clauses(self, effects: Sequence[Effect], *, closed: bool = False) -> list[str]:
        """A clause for each effect, or for each run of them that players say as one.

        If `closed`, one that has effects within it is bracketed, to show where it ends.
        """
        clauses: list[str] = []
        while effects:
            first = _plainer(effects[0])
            where = self.where(first.amount)
            text, used = self.opening((first, *effects[1:]))
            text += "".join(words for bit, words in _REMARKS.items() if first.how & bit)
            if closed and _has_more(first):
                text = f"({text})"
            labels = [self.keeping(each.into) for each in effects[:used] if each.into]
            text = spaced(text, *labels) + where
            if first.how & model.WITH_PREVIOUS and clauses:
                text = f"{clauses.pop()} and at the same time {text}"
            clauses.append(text)
            effects = effects[used:]
        return clauses

    def series(self, effects: Sequence[Effect], *, closed: bool = False) -> str:
        """Several effects within one sentence. It is `closed` if more of the sentence follows."""
        closed = closed or any(map(_has_more, effects[:-1]))
        return ", then ".join(self.clauses(effects, closed=closed)) or "do nothing"

    def payment(self, steps: Sequence[Effect]) -> str:
        """Effects that are a cost: "pay 2 life, then discard a land card"."""
        self.is_paying = True
        text = self.series(steps, closed=True)
        self.is_paying = False
        return text.removeprefix("you ").replace(", then you ", ", then ")

    def fill(self, template: str, effect: Effect) -> str:
        """A template with `{what}`, `{by}`, and the amount as `{number}` or as `{cards}`."""
        number, cards = figure(effect.amount), some(effect.amount, "card")
        what, by = self.name(effect.what), self.name(effect.by)
        return template.format(what=what, by=by, number=number, cards=cards)

    def player_does(self, who: Selector | None, phrase: str) -> str:
        """Players with a verb phrase. For you, it is an imperative: "draw a card"."""
        return does(self.name(who), phrase).removeprefix("you ")

    def call_affected(self, words: str) -> None:
        """Have the clauses that follow use these words for `affected`."""
        self.words[Scope.AFFECTED] = words
        self.target_is_affected = False

    def call_affected_cards(self, many: bool) -> None:
        """The same, with the words for one card or for several."""
        self.call_affected("those cards" if many else "that card")

    def span(self, effect: Effect) -> str:
        """How long an effect lasts, with a space before it. Nothing means for good."""
        condition = f" for as long as {self.holds(effect.condition)}" if effect.condition else ""
        return span_words(effect.how) + condition

    def exception(self, change: Change | None) -> str:
        """How a copy or a token differs from its original, or nothing."""
        return f", except that {self.change('it', change, gain='have')}" if change else ""

    def change(
        self, subject: str, change: Change, *, gain: str, span: str = "", controller: str = "you"
    ) -> str:
        """What a continuous effect does. `gain` is the verb for new abilities."""
        phrases = [f"are under {whose(controller)} control"] * change.control
        phrases += ["lose all abilities"] * change.loses_abilities
        phrases += _identity(change) + _stats(change)
        phrases += [f"are named {change.name}"] * bool(change.name)
        if change.barred:
            phrases.append(
                f"can't have {listed(terms.names(change.barred, terms.KEYWORD_NAMES), 'or')}"
            )
        if change.loses:
            phrases.append(f"lose {listed(terms.names(change.loses, terms.KEYWORD_NAMES))}")
        granted: list[Ability | Static] = [*change.abilities, *change.statics]
        if gains := keyword_words(change.keywords) + [self.quote(each) for each in granted]:
            phrases.append(f"{gain} {listed(gains)}")
        text = predicate(subject, phrases + keyword_clauses(change.keywords) or ["are unchanged"])
        base = (change.base_power or ZERO, change.base_toughness or ZERO)
        return text + span + self.where(*base, change.power, change.toughness)


def _has_more(effect: Effect) -> bool:
    """Whether its words end with those of other effects."""
    is_delayed = effect.kind in (EffectKind.LATER, EffectKind.WATCH)
    return bool(effect.then or effect.otherwise or is_delayed)


def _plainer(effect: Effect) -> Effect:
    """An effect that is repeated once if a condition holds, as an "if"."""
    number = effect.amount
    if (
        effect.kind is EffectKind.REPEAT
        and number.condition
        and (number.times, number.plus) == (1, 0)
    ):
        return replace(effect, kind=EffectKind.IF, amount=ZERO, condition=number.condition)
    return effect


def _identity(change: Change) -> list[str]:
    """What a change does to colours and types."""
    phrases = []
    if change.loses_types and change.loses_types | change.types == terms.CARD_TYPES | change.types:
        phrases.append("lose its card types")
    elif change.loses_types:
        phrases.append(f"are no {listed(type_words(change.loses_types), 'or')}")
    colours = listed(colour_words(change.colours))
    chosen = [f"(chosen {change.chosen})"] * (change.chosen not in ("", *_CHOSEN))
    kind = spaced(*change.subtypes, *chosen, *type_words(change.types))
    if kind == terms.EVERY_TYPE:
        phrases += ["are every creature type", *[f"become {colours}"] * bool(colours)]
    elif kind and change.only_subtypes:
        phrases.append(f"become {a(spaced(colours, kind))}")
    elif change.types and not change.only_land_types:
        phrases.append(f"become {a(spaced(colours, kind))} as well")
    else:
        phrases += [f"become {colours}"] * bool(colours)
        phrases += ["lose its creature types"] * change.only_subtypes
        phrases += ["lose its land types and its own abilities"] * change.only_land_types
        phrases += [f"become {a(kind)} as well"] if kind else []
    if kind and change.only_subtypes and change.only_land_types:
        phrases.append("lose its other land types and its own abilities")
    if change.more_colours:
        phrases.append(f"are {listed(colour_words(change.more_colours))} as well")
    return phrases + ([_CHOSEN[change.chosen]] if change.chosen in _CHOSEN else [])


def _stats(change: Change) -> list[str]:
    """What a change does to power and toughness."""
    power, toughness, phrases = change.base_power, change.base_toughness, []
    if power is not None and toughness is not None:
        stats = f"{figure(power)}/{figure(toughness)}"
        phrases.append(f"are {stats}" if change.defines else f"have base stats {stats}")
    elif base := power or toughness:
        stat = "power" if power else "toughness"
        phrases.append(f"have {'' if change.defines else 'base '}{stat} {figure(base)}")
    if (change.power, change.toughness) != (ZERO, ZERO):
        phrases.append(f"get {_signed(change.power)}/{_signed(change.toughness)}")
    return phrases + ["have its power and toughness switched"] * change.switches


def _signed(amount: Amount) -> str:
    text = figure(amount)
    return text if text.startswith("-") else f"+{text}"
