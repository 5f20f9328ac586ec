"""Articles, verbs, lists and names, which need no context."""

from collections.abc import Sequence
from typing import Final

from hydra_env.cards import model, terms
from hydra_env.cards.model import HUGE, Condition, Counter, Filter, Range

_NUMBERS: Final = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_ORDINALS: Final = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_COUNTERS: Final = {
    Counter.PLUS: "+1/+1 counter",
    Counter.MINUS: "-1/-1 counter",
    Counter.ANY: "counter",
}
_THIRD_PERSON: Final = {
    "have": "has",
    "scry": "scries",
    "are": "is",
    "were": "was",
    "don't": "doesn't",
    "aren't": "isn't",
    **{verb: verb for verb in ("can", "can't", "may", "must", "would")},
}
_SPANS: Final = {
    model.THROUGH_YOUR_NEXT_TURN: " until the end of your next turn",
    model.UNTIL_YOUR_NEXT_TURN: " until your next turn",
    model.UNTIL_YOUR_NEXT_UPKEEP: " until your next upkeep",
    model.UNTIL_END_OF_COMBAT: " until end of combat",
    model.UNTIL_YOUR_NEXT_END_STEP: " until your next end step",
    model.UNTIL_THIS_LEAVES: " until this leaves the battlefield",
    model.FOR_GOOD: "",
}


def listed(words: Sequence[str], joint: str = "and") -> str:
    """Words as a list: "a, b or c"."""
    return f" {joint} ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def spaced(*words: str) -> str:
    """Those of the words that are not empty, with spaces between."""
    return " ".join(filter(None, words))


def capital(text: str) -> str:
    """The text with its first letter in upper case."""
    return text[:1].upper() + text[1:]


def ended(clause: str) -> str:
    """A clause with its full stop."""
    return clause if clause.endswith('."') else f"{clause}."


def sentence(clause: str) -> str:
    """A clause as a sentence."""
    return capital(ended(clause))


def spelt(number: int) -> str:
    """A small number as a word."""
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else str(number)


def ordinal(index: int) -> str:
    """The place of an index: "first" for 0."""
    return _ORDINALS[index] if 0 <= index < len(_ORDINALS) else f"{index + 1}th"


def label(slot: int) -> str:
    """What the objects that are kept in a slot are called: "[A]" for 1."""
    return f"[{chr(ord('A') + slot - 1) if 0 < slot <= 26 else slot}]"


def a(phrase: str) -> str:
    """The phrase with its indefinite article."""
    if phrase.startswith("other "):
        return f"an{phrase}"
    return f"{'an' if phrase.startswith(tuple('aeiouAEIOU8')) else 'a'} {phrase}"


def whose(owner: str) -> str:
    """The possessive. A long name is bracketed, so that it is clear what the owner is."""
    if any(
        mark in owner
        for mark in (",", "(", " that ", " whose ", " among ", " and ", " whom ", "what ")
    ):
        return f"({owner.rstrip(',')})'s"
    return {"you": "your", "it": "its", "this": "this permanent's"}.get(owner, f"{owner}'s")


def does(subject: str, phrase: str) -> str:
    """A subject with a verb phrase, which is given as it would follow "you"."""
    verb, _, rest = phrase.partition(" ")
    if subject != "you":
        ending = "es" if verb.endswith(("ch", "sh", "ss", "o")) else "s"
        verb = _THIRD_PERSON.get(verb, verb + ending)
    return spaced(subject, verb, rest)


def type_words(types: int) -> list[str]:
    """The types of a mask, in lower case."""
    words = [word.lower() for bit, word in terms.TYPE_NAMES.items() if types & bit]
    return words + ["token"] * bool(types & terms.TOKEN) + ["ability"] * bool(types & terms.ABILITY)


def colour_words(colours: int) -> list[str]:
    """The colours of a mask."""
    return terms.names(colours, [*terms.COLOUR_NAMES, "colourless"])


def counter_noun(kind: str) -> str:
    """What one counter of a kind is called: "+1/+1 counter", "oil counter"."""
    return _COUNTERS.get(kind, f"{kind.lower()} counter")


def zone_words(zone: int, owner: str = "a") -> str:
    """A zone after "in" or "from": "your graveyard", "exile", "the stack"."""
    name = terms.ZONE_NAMES[zone] if 0 < zone < len(terms.ZONE_NAMES) else "any zone"
    if zone in (terms.HAND, terms.GRAVEYARD, terms.LIBRARY):
        return f"{owner} {name}"
    return (
        f"the {name}"
        if zone in (terms.BATTLEFIELD, terms.STACK, terms.ANTE, terms.COMMAND)
        else name
    )


def head(fits: Filter) -> str:
    """One word for whatever fits."""
    if not fits.objects:
        return "player or planeswalker" if fits.planeswalkers else "player"
    if fits.zone == terms.STACK:
        return "ability" if fits.all_types & terms.ABILITY else "spell"
    if fits.zone != terms.BATTLEFIELD:
        return "card"
    return "creature" if fits.types == terms.CREATURE else "permanent"


def bounds(limits: Range | Condition) -> str:
    """Limits after "is": "3 or more"."""
    if limits.least <= -HUGE:
        return f"{limits.most} or less"
    if limits.most >= HUGE:
        return f"{limits.least} or more"
    if limits.least == limits.most and isinstance(limits, Condition):
        return f"exactly {limits.least}"
    return f"from {limits.least} to {limits.most}"


def span_words(how: int) -> str:
    """How long an effect lasts, with a space before it. Nothing means for good."""
    return next((words for bit, words in _SPANS.items() if how & bit), " until end of turn")
