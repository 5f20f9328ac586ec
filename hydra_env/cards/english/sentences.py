"""Keywords, changes and runs of effects in English. An effect's definition has its own words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final

from hydra_env.cards import model, terms
from hydra_env.cards.english import nouns
from hydra_env.cards.english.nouns import Pronouns, a, does, figure, listed, noun, some, where
from hydra_env.cards.model import (
    ZERO,
    Ability,
    Amount,
    Change,
    Effect,
    EffectKind,
    Scope,
    Selector,
    Static,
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
}
_SCRY: Final = [EffectKind.LOOK, EffectKind.CHOOSE, EffectKind.ARRANGE, EffectKind.ARRANGE]
_EDICT: Final = [EffectKind.CHOOSE, EffectKind.SACRIFICE]


def keyword_words(keywords: int) -> list[str]:
    """The keywords of a mask that are names, such as "flying". Flanking is an ability."""
    return terms.names(keywords & ~sum(KEYWORD_CLAUSES) & ~terms.FLANKING, terms.KEYWORD_NAMES)


def keyword_clauses(keywords: int) -> list[str]:
    """The keywords of a mask that are verb phrases, such as "can't block"."""
    return [clause for bit, clause in KEYWORD_CLAUSES.items() if keywords & bit]


def predicate(subject: str, phrases: Sequence[str]) -> str:
    """A singular subject with several verb phrases."""
    return f"{subject} {listed([does('', phrase) for phrase in phrases])}"


def capital(text: str) -> str:
    """The text with its first letter in upper case."""
    return text[:1].upper() + text[1:]


@dataclass
class EffectWriter:
    """Writes one ability's effects in order, keeping track of what its pronouns mean."""

    pronouns: Pronouns
    clause: Callable[["EffectWriter", Effect], str]  # one effect's words, from its definition
    quote: Callable[[Ability | Static], str]
    found_in_library: bool = False  # a search has found cards, and nothing has moved them

    def clauses(self, effects: Sequence[Effect]) -> list[str]:
        """A clause for each effect, or for each run of them that players say as one."""
        clauses: list[str] = []
        while effects:
            first = effects[0]
            text, used = self._idiom(effects) or (self.clause(self, first), 1)
            text += where(self.pronouns, first.amount)
            if first.how & model.WITH_PREVIOUS:
                text = f"{clauses.pop()} and at the same time {text}"
            clauses.append(text)
            effects = effects[used:]
        return clauses

    def series(self, effects: Sequence[Effect]) -> str:
        """Several effects within one sentence."""
        return ", then ".join(self.clauses(effects))

    def name(self, what: Selector | None) -> str:
        """What a selector is called at this point."""
        return nouns.named(what, self.pronouns)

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
        self.pronouns.words[Scope.AFFECTED] = words

    def call_affected_cards(self, many: bool) -> None:
        """The same, with the words for one card or for several."""
        self.call_affected("those cards" if many else "that card")

    def change(self, subject: str, change: Change, *, gain: str, span: str = "") -> str:
        """What a continuous effect does. `gain` is the verb for new abilities."""
        phrases = ["are under your control"] * change.control
        phrases += ["lose all abilities"] * change.loses_abilities
        if change.subtypes == (terms.EVERY_TYPE,) and not (change.colours or change.types):
            phrases.append("are every creature type")
        elif change.colours or change.types or change.subtypes:
            colours = terms.names(change.colours, terms.COLOUR_NAMES)
            kind = " ".join([*colours, *change.subtypes, *nouns.type_words(change.types)])
            phrases.append(f"become {a(kind)}{'' if change.only_subtypes else ' as well'}")
        base = (change.base_power or ZERO, change.base_toughness or ZERO)
        if change.base_power is not None:
            stats = "/".join(figure(each) for each in base)
            phrases.append(f"are {stats}" if change.defines else f"have base stats {stats}")
        if (change.power, change.toughness) != (ZERO, ZERO):
            phrases.append(f"get {_signed(change.power)}/{_signed(change.toughness)}")
        if change.loses:
            phrases.append(f"lose {listed(terms.names(change.loses, terms.KEYWORD_NAMES))}")
        gains = keyword_words(change.keywords) + [self.quote(each) for each in change.abilities]
        if gains:
            phrases.append(f"{gain} {listed(gains)}")
        text = predicate(subject, phrases + keyword_clauses(change.keywords))
        return text + span + where(self.pronouns, *base, change.power, change.toughness)

    def _idiom(self, effects: Sequence[Effect]) -> tuple[str, int] | None:
        """The words for a run of effects that has a name, and how many effects it takes."""
        first, kinds = effects[0], [effect.kind for effect in effects]
        if kinds[:4] == _SCRY:
            return f"scry {figure(first.amount)}", 4
        if kinds[:2] == _EDICT and first.what and first.what.filter:
            one = noun(first.what.filter).replace(" you control", "")
            many = noun(first.what.filter, many=True).replace(" you control", "")
            self.call_affected(f"the sacrificed {nouns.head(first.what.filter)}")
            may = "may " if first.how & model.UP_TO else ""
            return does(self.name(first.by), f"{may}sacrifice {some(first.amount, one, many)}"), 2
        return None


def _signed(amount: Amount) -> str:
    text = figure(amount)
    return text if text.startswith("-") else f"+{text}"
