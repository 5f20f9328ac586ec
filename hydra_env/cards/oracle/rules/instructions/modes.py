"""Modes: "choose one —". Each way of choosing several is a mode of its own."""

from dataclasses import replace
from itertools import combinations, combinations_with_replacement
from typing import Any

from hydra_env.cards.model import Effect, Scope, Selector
from hydra_env.cards.oracle.assembling import kept_slots, rewritten, target_slots
from hydra_env.cards.oracle.context import Context, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.instructions.steps import made_slots
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary.abilities import MOST_MODES, Modal
from hydra_env.cards.vocabulary.amounts import at_most
from hydra_env.cards.vocabulary.arithmetic import exceeds
from hydra_env.cards.vocabulary.facts import noted, turn_number
from hydra_env.cards.vocabulary.selectors import this

_ANY = tuple(range(1, MOST_MODES))


@G.rule("bullet", "•")
def _bullet(context: Context) -> None:
    context.start_mode()
    context.first_target = len(context.targets)
    context.this_way, context.before_sentence, context.before_doubt = False, None, None


G.add("modes", "<bullet> <paragraphs> [<modes>]", lambda _, mode, rest: [mode, *(rest or ())])
G.means(
    "choice",
    {
        "one": (1,),
        "one or both": (1, 2),
        "one or more": _ANY,
        "two": (2,),
        "three": (3,),
        "up to one": (1, 0),
        "up to two": (1, 2, 0),
        "any number": (*_ANY, 0),
    },
)


def combined(context: Context, modes: tuple[Effect, ...]) -> Effect:
    """Several modes as one. None may depend on what an earlier one could change."""
    for at, mode in enumerate(modes):
        is_apart = any(context.targets[slot].distinct for slot in target_slots(mode))
        require(not (is_apart and target_slots(modes[:at])), "it has too many targets")
    return e.all_of(*modes)


def _modal(ways: list[Effect]) -> Modal:
    require(1 < len(ways) <= MOST_MODES, "it has too many modes")
    return Modal(tuple(ways))


@G.rule("modal", "choose <choice> — <modes>")
def _choose(context: Context, counts: tuple[int, ...], modes: list[Effect]) -> Modal:
    require(counts == (1,) or 2 ** len(modes) <= 2 * MOST_MODES, "it has too many modes")
    return _modal(
        [combined(context, way) for count in counts for way in combinations(modes, count)]
    )


G.means("ever", {"that hasn't been chosen": True, "that hasn't been chosen this turn": False})


@G.rule("modal", "choose one <ever> — <modes>")
def _choose_anew(context: Context, ever: bool, modes: list[Effect]) -> Modal:
    """The engine notes on the source in which turn each mode was last chosen."""
    require(not context.is_spell and not context.is_granted, "only a permanent remembers that")
    turns = [noted(f"_mode {at}", this) for at in range(len(modes))]
    conditions = tuple(at_most(0, each) if ever else exceeds(turn_number, each) for each in turns)
    return replace(_modal(modes), conditions=conditions)


def _once_more(context: Context, mode: Effect) -> Effect:
    """The same mode with new targets."""
    require(not kept_slots(mode) & made_slots(mode), "it cannot be repeated")
    slots = {slot: len(context.targets) + at for at, slot in enumerate(target_slots(mode))}

    def renumbered(part: Any) -> Selector | None:
        is_target = isinstance(part, Selector) and part.scope is Scope.EARLIER_TARGET
        return replace(part, slot=slots[part.slot]) if is_target else None

    context.targets += rewritten(tuple(context.targets[slot] for slot in slots), renumbered)
    again: Effect = rewritten(mode, renumbered)
    return again


@G.rule("modal", "choose <COUNT> . you may choose the same mode more than once . <modes>")
def _choose_again(context: Context, count: int, modes: list[Effect]) -> Modal:
    require(count * len(modes) <= MOST_MODES // 2, "it has too many modes")
    copies = [[mode, *(_once_more(context, mode) for _ in range(count - 1))] for mode in modes]
    ways = combinations_with_replacement(range(len(modes)), count)
    return _modal(
        [
            combined(
                context, tuple(copies[mode][way[:at].count(mode)] for at, mode in enumerate(way))
            )
            for way in ways
        ]
    )


G.same("instructions", "<modal>")
