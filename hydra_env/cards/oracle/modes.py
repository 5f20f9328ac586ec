"""Spells whose modes or targets depend on what is paid: entwine, escalate, spree and kicker."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import reduce
from itertools import combinations
from typing import Any

from hydra_env.cards.model import (
    Ability,
    Card,
    Condition,
    Cost,
    Effect,
    EffectKind,
    Extra,
    Measure,
    Mode,
    Scope,
    Selector,
)
from hydra_env.cards.oracle.assembling import measures_in, parts_of, rewritten
from hydra_env.cards.oracle.context import Context, require
from hydra_env.cards.oracle.reading import read
from hydra_env.cards.oracle.words import BREAK
from hydra_env.cards.vocabulary import casting, kinds
from hydra_env.cards.vocabulary.abilities import MOST_MODES, flattened
from hydra_env.cards.vocabulary.amounts import kicked
from hydra_env.cards.vocabulary.arithmetic import not_
from hydra_env.cards.vocabulary.effects.flow import all_of
from hydra_env.cards.vocabulary.facts import is_noted

SpellReader = Callable[[Sequence[str]], Ability]
_Choice = tuple[Sequence[str], Sequence[Cost]]  # some modes' texts, and what they cost

_SURCHARGE = re.compile(r"(Entwine|Escalate)(?: |—)(.+)")
_PRICED_MODE = re.compile(r"(?:\+ )?(\S+) — (.+)")
_COUNTS = {"Choose one —": (1,), "Choose two —": (2,), "Choose one or both —": (1, 2)}


def read_instructions(text: list[str], read_spell: SpellReader, context: Context) -> Ability:
    """A spell's instructions. Each way of choosing modes that cost more is a mode of its own."""

    def price(words: str) -> Cost:
        whole: Cost = read(words.rstrip("."), "cost", context)[0]
        return whole

    surcharge = next(filter(None, map(_SURCHARGE.fullmatch, text)), None)
    choices: list[_Choice]
    if surcharge is not None:
        rest = [line for line in text if line != surcharge[0]]
        name, (head, *modes) = surcharge[1].lower(), rest[0].split(" • ") if rest else [""]
        counts = range(1, len(modes) + 1) if head == "Choose one or more —" else _COUNTS.get(head)
        require(len(rest) == 1 and modes and counts, f"only a spell with modes has {name}")
        each = price(surcharge[2])
        chosen = [way for count in counts or () for way in combinations(modes, count)]
        if name == "entwine":
            choices = [*((way, []) for way in chosen), (modes, [each])]
        else:
            choices = [(way, [each] * (len(way) - 1)) for way in chosen]
    elif text[0] == "Spree" or (text[0].startswith("Tiered • ") and len(text) == 1):
        name = text[0].split()[0].lower()
        lines = text[1:] if name == "spree" else text[0].split(" • ")[1:]
        priced = [
            (found[2], price(found[1])) for found in map(_PRICED_MODE.fullmatch, lines) if found
        ]
        require(len(priced) == len(lines) > 1, "each of its modes must have a cost")
        most = len(priced) if name == "spree" else 1
        ways = (way for count in range(most) for way in combinations(priced, count + 1))
        choices = [([words for words, _ in way], [each for _, each in way]) for way in ways]
    else:
        return read_spell(_ending_each_mode(text))
    return _modal(name, choices, read_spell)


def _ending_each_mode(text: list[str]) -> list[str]:
    """Paragraphs below the modes follow whichever is chosen, and not only the last."""
    head, *modes = text[0].split(" • ")
    if not modes or len(text) == 1:
        return text
    require(head == "Choose one —", "the last paragraph would follow each of its modes")
    return [" • ".join([head, *(f" {BREAK} ".join([mode, *text[1:]]) for mode in modes)])]


def _modal(name: str, choices: list[_Choice], read_spell: SpellReader) -> Ability:
    require(len(choices) <= MOST_MODES, "it has too many modes")
    spells = [read_spell([" ".join(f"• {each}" for each in texts)]) for texts, _ in choices]
    modes = []
    for spell, (texts, costs) in zip(spells, choices, strict=True):
        is_apart = len(texts) > 1 and any(each.distinct for each in spell.modes[0].targets)
        require(len(spell.modes) == 1 and not is_apart, "its modes cannot be joined")
        extra = casting.extra(name, reduce(kinds.both_costs, costs)).extra if costs else None
        modes.append(replace(spell.modes[0], extra=extra))
    return replace(spells[0], modes=tuple(modes), taps=any(each.taps for each in spells))


def with_targets_by_cost(card: Card) -> Card:
    """The card, with each mode made into two if its targets depend on an optional cost.

    A mode that can be chosen only with that cost, or only without it, stays one.
    """
    for extra in card.extras:
        spell, tests = card.spell, _outcomes(extra, True)
        is_modal = any(mode.condition in tests for mode in spell.modes)
        pairs = [[_settled(mode, extra, paid) for paid in (False, True)] for mode in spell.modes]
        if is_modal or any(unpaid.targets != paid.targets for unpaid, paid in pairs):
            is_free = not extra.repeats and not any(mode.extra for mode in spell.modes)
            require(is_free, "its targets would depend on two costs")
            modes = tuple(mode for pair in pairs for mode in pair if mode.condition not in tests)
            require(len(modes) <= MOST_MODES, "it has too many modes")
            extras = tuple(each for each in card.extras if each != extra)
            card = replace(card, extras=extras, spell=replace(spell, modes=modes))
    asked = measures_in([mode.condition for mode in card.spell.modes])
    require(asked.isdisjoint((Measure.NOTE, Measure.KICKED)), "its modes are chosen before that")
    return card


def _outcomes(extra: Extra, is_paid: bool) -> dict[Condition | None, bool]:
    """Whether each condition holds that asks only about this cost."""
    tests = [is_noted(extra.name), is_noted(extra.name, Selector(Scope.THIS))]
    tests += [kicked] * (extra.name == "kicker")
    return {**dict.fromkeys(tests, is_paid), **dict.fromkeys(map(not_, tests), not is_paid)}


def _settled(mode: Mode, extra: Extra, is_paid: bool) -> Mode:
    """The mode once it is known whether the cost is paid, with the targets that it then has."""
    outcomes = _outcomes(extra, is_paid)
    mode = replace(mode, extra=extra if is_paid else None)
    if outcomes.get(mode.condition):
        mode = replace(mode, condition=None)
    if not mode.targets:
        return mode

    def decided(part: Any) -> Effect | None:
        if isinstance(part, Effect) and part.kind is EffectKind.IF and part.condition in outcomes:
            branch = part.then if outcomes[part.condition] else part.otherwise
            return replace(all_of(*rewritten(branch, decided)), into=part.into)
        return None

    effects = flattened(rewritten(mode.effects, decided))
    used = sorted({part.slot for part in parts_of(effects) if _is_target(part)})

    def renumbered(part: Any) -> Selector | None:
        if not _is_target(part):
            return None
        require(part.slot in used, "a target speaks of one that it may not have")
        wanted, of = rewritten((part.filter, part.of), renumbered)
        moved: Selector = replace(part, slot=used.index(part.slot), filter=wanted, of=of)
        return moved

    targets = tuple(mode.targets[slot] for slot in used)
    effects, targets = rewritten((effects, targets), renumbered)
    return replace(mode, effects=effects, targets=targets)


def _is_target(part: Any) -> bool:
    return isinstance(part, Selector) and part.scope in (Scope.TARGET, Scope.EARLIER_TARGET)
