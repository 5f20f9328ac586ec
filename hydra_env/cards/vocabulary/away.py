"""Keyword abilities that work from a hand or a graveyard. See `activated` for the general form."""

from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import Ability, Cost
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary.abilities import Instruction, activated, as_cost, whenever
from hydra_env.cards.vocabulary.amounts import power_of
from hydra_env.cards.vocabulary.selectors import Noun, affected, creatures, target, this, you


def channel(price: Cost | str, *instructions: Instruction, as_sorcery: bool = False) -> Ability:
    """Pay, and discard this card: channel, bloodrush, reinforce and their like."""
    whole = replace(as_cost(price), discard_this=True)
    return activated(whole, *instructions, as_sorcery=as_sorcery, zone=terms.HAND)


def cycling(price: Cost | str) -> Ability:
    """Cycling. It sets off `when_cycled`, and the events CYCLES and DISCARDS."""
    return replace(channel(price, e.draw()), is_cycling=True)


def typecycling(noun: Noun, price: Cost | str) -> Ability:
    """Cycling that searches for a card instead: `typecycling(cards.of_type("Swamp"), "2")`."""
    found = e.search(noun, e.reveal(), e.to_hand(affected))
    return replace(channel(price, found), is_cycling=True)


def when_cycled(*instructions: Instruction) -> Ability:
    """When you cycle this card. It resolves before the cycling does, and X is the cycling's."""
    return replace(whenever(you, terms.CYCLES, *instructions), zone=terms.HAND)


def scavenge(price: Cost | str) -> Ability:
    """Scavenge. It counts the printed power, so a card with a star for that is refused."""
    counters = e.put_counters(power_of(this), target(creatures))
    whole = replace(as_cost(price), exile_this=True)
    return activated(whole, counters, as_sorcery=True, zone=terms.GRAVEYARD)


def unearth(price: Cost | str) -> Ability:
    """Unearth, for a permanent card that is not an Aura."""
    return activated(
        price,
        e.to_battlefield(this),
        e.for_good(affected, terms.HASTE | terms.EXILED_IF_IT_LEAVES),
        e.at_next_end_step(affected, e.exile(affected)),
        as_sorcery=True,
        zone=terms.GRAVEYARD,
    )
