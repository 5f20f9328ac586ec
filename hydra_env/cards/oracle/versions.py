"""Keywords that give a card another version of itself to be cast as: overload, bestow and so on."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Final

from hydra_env.cards import terms
from hydra_env.cards.model import Card, Cost, Mode, Scope, Selector
from hydra_env.cards.oracle.context import Context, require
from hydra_env.cards.oracle.reading import read
from hydra_env.cards.vocabulary import casting, kinds
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.changes import base_stats, becomes
from hydra_env.cards.vocabulary.intent import with_intent

TextCompiler = Callable[[Card, list[str]], Card]

BESTOW: Final = re.compile(r"Bestow(?: |—)(.+)")
_OVERLOAD: Final = re.compile(r"Overload (\S+)")
_CLEAVE: Final = re.compile(r"Cleave (\S+)")
_AWAKEN: Final = re.compile(r"Awaken ([0-9]{1,2}) ?— ?(\S+)")
_PROTOTYPE: Final = re.compile(r"Prototype (\S+) — ([0-9]{1,2})/([0-9]{1,2})")


def with_versions(blank: Card, text: list[str], compile_text: TextCompiler) -> Card:
    """The face, with a way to cast the other version of it, if it has such a keyword."""
    for at, line in enumerate(text):
        rest = text[:at] + text[at + 1 :]
        if found := _OVERLOAD.fullmatch(line):
            card = compile_text(blank, rest)
            face = compile_text(blank, [_overloaded(each) for each in rest])
        elif found := _CLEAVE.fullmatch(line):
            card = compile_text(blank, [re.sub(r"[\[\]]", "", each) for each in rest])
            cleft = [re.sub(r" ?\[[^\]]*\]", "", each).strip() for each in rest]
            face = compile_text(blank, [each for each in cleft if each])
        elif found := _AWAKEN.fullmatch(line):
            card = compile_text(blank, rest)
            face = _awakened(card, int(found[1]))
        elif found := BESTOW.fullmatch(line):
            card = compile_text(blank, text)
            aura = replace(card, types=card.types & ~terms.CREATURE, subtypes=("Aura",))
            face = kinds.enchanting(replace(aura, power=0, toughness=0), s.creatures)
        elif found := _PROTOTYPE.fullmatch(line):
            return _with_prototype(compile_text(blank, rest), found)
        else:
            continue
        name, price = line.split()[0].split("—")[0].lower(), _price(blank, found.groups()[-1])
        return kinds.with_option(card, casting.way(name, price, face=replace(face, ways=())))
    return compile_text(blank, text)


def _price(blank: Card, text: str) -> Cost:
    price: Cost = read(text.rstrip("."), "cost", Context(blank))[0]
    return price


def _overloaded(line: str) -> str:
    """Each "target" becomes "each", and so the pronouns after it become plural."""
    before, word, after = line.replace("Target ", "target ").partition("target ")
    after = re.sub(r"\b[Tt]hat (creature|artifact)\b", r"those \1s", after)
    return before + (word + after).replace("target ", "each ")


def _awakened(card: Card, counters: int) -> Card:
    require(len(card.spell.modes) == 1 and not card.types & terms.PERMANENT, "it cannot awaken")
    mode = card.spell.modes[0]
    slot = len(mode.targets)
    land = replace(s.target(s.lands.yours), slot=slot)
    body = becomes("Elemental", types=terms.CREATURE), base_stats(0, 0), terms.HASTE
    same = Selector(Scope.EARLIER_TARGET, slot=slot)
    more = e.put_counters(counters, land), e.for_good(same, *body)
    whole = Mode(mode.effects + more, (*mode.targets, with_intent(land, more)))
    return replace(card, spell=replace(card.spell, modes=(whole,)))


def _with_prototype(card: Card, found: re.Match[str]) -> Card:
    price = _price(card, found[1]).mana
    spell = replace(card.spell, cost=replace(card.spell.cost, mana=price))
    face = replace(card, spell=spell, colours=price.colours, ways=())
    face = replace(face, power=int(found[2]), toughness=int(found[3]))
    return kinds.with_option(card, casting.way("prototype", face=face))
