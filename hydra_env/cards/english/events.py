"""Events in English, as they happen and once they have happened."""

from dataclasses import replace
from typing import Final

from hydra_env.cards import terms
from hydra_env.cards.english.nouns import NounWriter
from hydra_env.cards.english.words import (
    a,
    counter_noun,
    does,
    listed,
    spaced,
    whose,
    zone_words,
)
from hydra_env.cards.model import Filter, Scope, Selector, Trigger

STEPS: Final = {
    terms.UPKEEP_BEGINS: "upkeep",
    terms.DRAW_STEP_BEGINS: "draw step",
    terms.MAIN_BEGINS: "first main phase",
    terms.COMBAT_BEGINS: "combat",
    terms.COMBAT_ENDS: "end of combat step",
    terms.SECOND_MAIN_BEGINS: "second main phase",
    terms.END_STEP_BEGINS: "end step",
    terms.TURN_BEGINS: "turn",
}
FIGHTS: Final = terms.BLOCKS | terms.BLOCKED_BY
# Each event as it would follow "you", what brings in its second party, and what stands for any.
_EVENTS: Final = {
    terms.ENTERS: ("enter", "with", ""),
    terms.DIES: ("die", "with", ""),
    terms.LEAVES: ("leave the battlefield", "with", ""),
    terms.ATTACKS: ("attack", "", ""),
    terms.ATTACKS_ALONE: ("attack alone", "", ""),
    terms.BLOCKS: ("block", "", ""),
    terms.BECOMES_BLOCKED: ("become blocked", "with", ""),
    terms.BLOCKED_BY: ("become blocked", "by", "a creature"),
    terms.DEALS_DAMAGE: ("deal damage", "to", ""),
    terms.DEALS_COMBAT_DAMAGE: ("deal combat damage", "to", ""),
    terms.DAMAGED: ("are dealt damage", "by", ""),
    terms.CAST: ("are cast", "with", ""),
    terms.TARGETED: ("become the target", "of", "a spell or ability"),
    terms.GAINS_LIFE: ("gain life", "from", ""),
    terms.DRAWS: ("draw", "", "a card"),
    terms.DISCARDS: ("discard", "", "a card"),
    terms.CYCLES: ("cycle", "", "a card"),
    terms.DEALS_TOTAL: ("deal any amount of damage", "to", ""),
    terms.DEALS_COMBAT_TOTAL: ("deal any amount of combat damage", "to", ""),
    terms.TAKES_TOTAL: ("are dealt any amount of damage", "by", ""),
    terms.TAKES_COMBAT_TOTAL: ("are dealt any amount of combat damage", "by", ""),
    terms.DECLARES_ATTACK: ("attack with one or more creatures", "", ""),
    terms.UNBLOCKED: ("attack unblocked", "against", ""),
    terms.SACRIFICED: ("are sacrificed", "by", ""),
    terms.STOLEN: ("are taken", "from", "a player"),
    terms.ECHOES: ("owe its echo", "", ""),
    terms.LAST_COUNTER_GOES: ("lose its last charge counter", "", ""),
    terms.BECOMES_TAPPED: ("become tapped", "by", ""),
    terms.BECOMES_UNTAPPED: ("become untapped", "by", ""),
    terms.LOSES_LIFE: ("lose life", "to", ""),
    terms.GETS_COUNTERS: ("get counters", "from", ""),
    terms.LOSES_COUNTERS: ("lose counters", "to", ""),
    terms.MOVES: ("arrive from another zone", "where it was", ""),
    terms.PLAYS_LAND: ("play", "", "a land"),
    terms.ACTIVATES: ("are activated", "from", ""),
    terms.TAPPED_FOR_MANA: ("are tapped for mana", "by", ""),
    terms.STATE: ("are in play", "", ""),
    terms.PERFORMS: ("perform", "with", ""),
    terms.CREATES: ("create", "", "a token"),
    terms.MILLS: ("mill", "", "a card"),
    **{bit: (f"begin the {step}", "", "") for bit, step in STEPS.items()},
}
_PAST: Final = {
    "become": "became",
    "begin": "began",
    "deal": "dealt",
    "draw": "drew",
    "get": "got",
    "leave": "left",
    "lose": "lost",
}
_OF_CARDS: Final = terms.DRAWS | terms.DISCARDS | terms.CYCLES | terms.MILLS
_DAMAGES: Final = terms.DEALS_DAMAGE | terms.DEALS_COMBAT_DAMAGE | terms.DEALS_TOTAL


def happens(writer: NounWriter, event: Trigger, *, past: bool = False) -> str:
    """A clause for any of some events: "a creature you control enters or attacks"."""
    subject = writer.one_of(event.subject, "source" if event.events & _DAMAGES else "")
    phrases = []
    for bit, (verb, link, anything) in _EVENTS.items():
        if event.events & bit:
            second = _second_party(writer, event) or anything
            phrase = spaced(_with_name(bit, verb, event.name), second and link, second)
            clause = _did(subject, phrase) if past else does(subject, phrase)
            phrases.append(clause.removeprefix(f"{subject} "))
    return f"{subject} {listed(phrases, 'or')}"


def steps_words(writer: NounWriter, event: Trigger) -> str:
    """The steps among some events: "your upkeep"."""
    player = "each turn" if event.subject == Selector(Scope.ACTIVE) else writer.name(event.subject)
    return f"{whose(player)} {listed([word for bit, word in STEPS.items() if event.events & bit])}"


def route(name: str) -> tuple[str, str]:
    """Where a move is from and where to, in words that are empty for anywhere."""
    origin, _, goal = name.partition(">")
    first, second = (
        zone_words(terms.ZONE_NAMES.index(each)) if each and each in terms.ZONE_NAMES else each
        for each in (origin, goal)
    )
    return first and f"from {first}", second and f"to {second}"


def _second_party(writer: NounWriter, event: Trigger) -> str:
    other = event.other
    if other is None:
        return "a creature" if event.events & FIGHTS == event.events else ""
    if event.events & terms.TARGETED and other.scope is Scope.EACH and other.of is None:
        return a(writer.noun(other.filter or Filter(), thing="spell or ability"))
    if event.events & _OF_CARDS:
        if other.scope is Scope.EACH and other.filter:  # wherever the card has gone
            other = replace(other, filter=replace(other.filter, zone=terms.BATTLEFIELD))
        return writer.one_of(other, "card")
    return writer.one_of(other, "source" if event.events & terms.DAMAGED else "")


def _with_name(event: int, verb: str, name: str) -> str:
    if not name:
        return verb
    if event in (terms.GETS_COUNTERS, terms.LOSES_COUNTERS):
        return verb.replace("counter", counter_noun(name))
    if event == terms.MOVES and ">" in name:
        return spaced("move", *route(name))
    if name == "noncombat":
        return verb.replace("damage", "noncombat damage")
    return f'{verb} "{name}"' if event == terms.PERFORMS else f'{verb} (as "{name}")'


def _did(subject: str, phrase: str) -> str:
    verb, _, rest = phrase.partition(" ")
    if verb == "are":
        return does(subject, f"were {rest}")
    return spaced(subject, _PAST.get(verb, f"{verb.removesuffix('e')}ed"), rest)
