"""What a card needs of the engine, so that a game pays only for what its cards use."""

from dataclasses import dataclass, field
from typing import Final

from hydra_env.cards import model, terms
from hydra_env.cards.model import (
    COUNTER_MEASURES,
    Ability,
    Amount,
    Card,
    Condition,
    Effect,
    EffectKind,
    Filter,
    Measure,
    Mode,
    Scope,
    Selector,
    Static,
)
from hydra_env.cards.parts import parts_of
from hydra_env.cards.text import has_terms
from hydra_env.cards.vocabulary.face_down import CLOAKED_CREATURE, FACE_DOWN_CREATURE
from hydra_env.cards.vocabulary.floating import all_floating
from hydra_env.core import steps

# The steps in which a seat that could act is asked anyway.
_USUAL: Final = (steps.MAIN, steps.ATTACKERS, steps.BLOCKERS, steps.SECOND_MAIN)
_KEEPING: Final = (EffectKind.NOTE, EffectKind.REMEMBER, EffectKind.EMBLEM, EffectKind.PUT_COUNTERS)
# Rounds of a loop may hold hidden cards for these while others choose.
_WITH_CARDS: Final = (EffectKind.DISCARD, EffectKind.MOVE, EffectKind.REVEAL, EffectKind.ARRANGE)
_COLOURS_SPENT: Final = frozenset(f"{letter} spent" for letter in terms.MANA_LETTERS)


@dataclass
class Needs:
    """One card's needs. `Rules` says what each is for."""

    cards: list[Card] = field(default_factory=list)  # its faces, tokens and emblems
    recorded: int = 0
    away_events: int = 0
    windows: int = 0
    noted: set[str] = field(default_factory=set)
    subtypes: set[str] = field(default_factory=set)
    keeps_objects: bool = False
    counts_own_colours: bool = False
    counts_other_colours: bool = False
    plays_from_exile: bool = False
    is_intricate: bool = False


def needs_of(card: Card) -> Needs:
    """Look through all of a card."""
    needs = Needs(subtypes=set(card.subtypes))
    for ability in card.off_battlefield:
        if ability.trigger is not None and ability.trigger.events != terms.CYCLES:
            needs.away_events |= ability.trigger.events
        elif ability.trigger is not None and ability.zone != terms.HAND:
            needs.away_events |= terms.CYCLES
        needs.plays_from_exile |= ability.zone == terms.EXILE and ability.trigger is None
    needs.plays_from_exile |= any(way.zone == terms.EXILE for way in card.ways)
    for part in parts_of(card, nested=True)[1:]:
        kind = type(part)
        if kind is Amount:
            _note_amount(needs, part)
        elif kind is Filter:
            needs.subtypes.update(part.subtypes)
        elif kind is Effect:
            _note_effect(needs, part)
        elif kind is Selector:
            needs.keeps_objects |= part.scope is Scope.KEPT
        elif kind is Mode:
            needs.is_intricate |= bool(part.extra or part.condition) or has_intricate_targets(part)
        elif kind is Ability and has_terms(part):
            needs.cards += all_floating(part)
            needs.keeps_objects = True
        elif kind is Static:
            needs.keeps_objects |= part.name in terms.LOSING_MANA
        elif kind is Card:
            needs.cards.append(part)
        elif kind is Condition and part.amount.measure is Measure.STEP:
            within = range(max(part.least, steps.UPKEEP), min(part.most, steps.END) + 1)
            if set(within).isdisjoint(_USUAL):
                needs.windows |= sum(1 << step for step in within)
    return needs


def _note_amount(needs: Needs, amount: Amount) -> None:
    needs.recorded |= amount.events
    if amount.measure is Measure.HAPPENED_THIS_COMBAT:
        needs.recorded |= terms.COMBAT_BEGINS
    if amount.measure is Measure.NOTE:
        needs.noted.add("base power" if amount.name == "base toughness" else amount.name)
        if amount.name in _COLOURS_SPENT:
            is_own = amount.of is None or amount.of.scope is Scope.THIS
            needs.counts_own_colours |= is_own
            needs.counts_other_colours |= not is_own


def _note_effect(needs: Needs, effect: Effect) -> None:
    is_on_permanents = effect.kind is EffectKind.PUT_COUNTERS and effect.counter in COUNTER_MEASURES
    needs.keeps_objects |= effect.into > 0 or (effect.kind in _KEEPING and not is_on_permanents)
    needs.keeps_objects |= effect.kind is EffectKind.ADD_MANA and effect.how != 0
    if effect.kind is EffectKind.FOR_EACH:
        inner = (part for part in parts_of(effect.then) if type(part) is Effect)
        needs.keeps_objects |= any(step.kind in _WITH_CARDS for step in inner)
    if effect.how & model.FACE_DOWN and effect.zone != terms.EXILE:
        needs.cards.append(CLOAKED_CREATURE if effect.name == "cloak" else FACE_DOWN_CREATURE)


def has_intricate_targets(mode: Mode) -> bool:
    """Whether a mode's targets are more than a fixed number of plainly described things."""
    return any(
        each.number
        or each.divides
        or each.of
        or (each.filter and (each.filter.where or each.filter.alternatives))
        for each in mode.targets
    )
