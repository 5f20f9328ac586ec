"""The abilities by which Sagas, levelers, Classes, Cases and Spacecraft advance."""

from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import Ability, Condition, Cost, Counter, Static
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import Instruction, activated, paying, special, whenever
from hydra_env.cards.vocabulary.amounts import at_least, at_most, power_of, that_much
from hydra_env.cards.vocabulary.arithmetic import all_hold, any_holds, difference, larger_of, not_
from hydra_env.cards.vocabulary.facts import (
    counters_on,
    happened,
    is_noted,
    noted,
    pending_triggers,
)
from hydra_env.cards.vocabulary.replacements import as_enters
from hydra_env.cards.vocabulary.selectors import this, you
from hydra_env.cards.vocabulary.statics import enters_with

LORE, LEVEL = "LORE", "LEVEL"
NUMERALS = ("I", "II", "III", "IV", "V", "VI")

_lore = counters_on(this, LORE)
class_level = larger_of(1, noted("level", this))
is_solved = is_noted("solved", this)
entered_this_turn = at_least(1, happened(this, terms.ENTERS))


def saga(final: int, *, reads_ahead: bool = False) -> list[Ability | Static]:
    """What a Saga with so many chapters does besides those: it gets lore, and is sacrificed."""
    start = enters_with(1, LORE)
    if reads_ahead:
        start = as_enters(e.one_of(*(e.put_counters(at + 1, this, LORE) for at in range(final))))
    advance = whenever(you, terms.MAIN_BEGINS, e.put_counters(1, this, LORE))
    is_over = all_hold(at_least(final, _lore), at_most(0, pending_triggers))
    end = whenever(this, terms.STATE, e.sacrifice(), while_=is_over)
    return [start, *(replace(special(each), name="saga") for each in (advance, end))]


def chapter(number: int, *instructions: Instruction) -> Ability:
    """A Saga's chapter ability, which triggers as the lore counters reach its number."""
    reached = all_hold(at_least(number, _lore), at_most(number - 1, difference(_lore, that_much)))
    ability = whenever(this, terms.GETS_COUNTERS, *instructions, name=LORE, while_=reached)
    return replace(ability, name=f"chapter {NUMERALS[number - 1]}")


def reading_ahead(ability: Ability) -> Ability:
    """The ability of a Saga with read ahead: a chapter that is skipped does not trigger."""
    trigger = ability.trigger
    if not ability.name.startswith("chapter ") or trigger is None or trigger.condition is None:
        return ability
    number = NUMERALS.index(ability.name.split()[1]) + 1
    is_due = any_holds(at_most(number, _lore), not_(entered_this_turn))
    return replace(ability, trigger=replace(trigger, condition=all_hold(trigger.condition, is_due)))


def level_up(price: Cost | str) -> Ability:
    """Level up."""
    ability = activated(price, e.put_counters(1, this, LEVEL), as_sorcery=True)
    return replace(ability, name="level up")


def next_level(price: Cost | str, level: int) -> Ability:
    """The ability with which a Class gains this level."""
    gain = e.note("level", level, this), e.announce(f"level {level}", this)
    is_next = Condition(class_level, level - 1, level - 1)
    return activated(price, *gain, as_sorcery=True, only_if=is_next)


def to_solve(condition: Condition) -> Ability:
    """A Case's trigger, after which it `is_solved`."""
    solve = e.note("solved", on=this), e.announce("solve", you, this)
    return whenever(you, terms.END_STEP_BEGINS, *solve, if_=all_hold(condition, not_(is_solved)))


_crew = e.choose(s.creatures.other.yours.that_are_not(terms.TAPPED)), e.tap(s.affected)
station = replace(
    activated(
        paying(*_crew),
        e.if_(
            at_least(1, power_of(s.affected)),
            e.put_counters(power_of(s.affected), this, Counter.CHARGE),
        ),
        as_sorcery=True,
    ),
    name="station",
)
