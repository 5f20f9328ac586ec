"""What the definitions of many keywords have in common."""

from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import NO_COST, Ability, Amount, Condition, Cost, Effect, Selector, Way
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import ability_of, special, when_enters
from hydra_env.cards.vocabulary.amounts import at_least
from hydra_env.cards.vocabulary.facts import counters_on, is_noted, still_in

Price = Cost | str
TIME = "TIME"  # the kind of counter
untapped_creatures = s.creatures.yours.that_are_not(terms.TAPPED)


def named(name: str, ability: Ability) -> Ability:
    """The ability as that of a keyword."""
    return replace(ability, name=name)


def free(name: str) -> Way:
    """For `may_cast`: without paying its mana cost."""
    return Way(name, cost=NO_COST)


def in_play(what: Selector) -> Condition:
    """It is still on the battlefield."""
    return at_least(1, still_in(terms.BATTLEFIELD, what))


def has_counter(kind: str, what: Selector = s.this) -> Condition:
    """It has a counter of this kind."""
    return at_least(1, counters_on(what, kind))


def on_arrival(way: str, *effects: Effect) -> Ability:
    """What holds from the start for a permanent that was cast in this way. It uses no stack.

    It is the spell's ability, so it works even if the permanent has none.
    """
    return replace(special(when_enters(*effects, if_=is_noted(way))), zone=terms.STACK)


def counted_on_triggering(name: str, number: Amount, ability: Ability) -> Ability:
    """A triggered ability that reads, as `noted(name)`, what a number was when it triggered."""
    (mode,) = ability.modes
    later = e.when_you_do(named(name, ability_of(mode.effects)))
    counting = ability_of((e.note(name, number), later))
    return special(replace(ability, modes=counting.modes, name=name))
