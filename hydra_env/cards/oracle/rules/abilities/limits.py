"""When a spell may be cast or an ability activated, and how often."""

from dataclasses import dataclass, replace

from hydra_env.cards import terms
from hydra_env.cards.model import Ability, Card, Condition
from hydra_env.cards.oracle.assembling import has_x, target_slots
from hydra_env.cards.oracle.context import Context, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import paying
from hydra_env.cards.vocabulary.amounts import X, at_least, at_most, there_is_no, your_turn
from hydra_env.cards.vocabulary.arithmetic import all_hold, any_holds, not_
from hydra_env.cards.vocabulary.facts import during, happened, in_this_combat, is_noted
from hydra_env.core import steps


@dataclass(frozen=True)
class Limits:
    """What follows "only"."""

    conditions: tuple[Condition, ...] = ()
    as_sorcery: bool = False
    as_instant: bool = False  # which matters only to a mana ability
    each_turn: int = 0  # how often at most
    once: bool = False

    def __add__(self, other: "Limits") -> "Limits":
        return Limits(
            self.conditions + other.conditions,
            self.as_sorcery or other.as_sorcery,
            self.as_instant or other.as_instant,
            self.each_turn or other.each_turn,
            self.once or other.once,
        )

    @property
    def condition(self) -> Condition | None:
        """All the conditions as one."""
        if len(self.conditions) > 1:
            return all_hold(*self.conditions)
        return self.conditions[0] if self.conditions else None


def limited(ability: Ability, limits: Limits, giver: str = "") -> Ability:
    """The activated ability with more limits. `giver` names the card that grants it, if one does.

    Uses are counted under a name that has the ability's mana cost, to tell it from its fellows.
    """
    conditions = (*filter(None, [ability.condition]), *limits.conditions)
    require(not target_slots(conditions) and not has_x(conditions), "that is not yet known")
    name, price = f"use for {ability.cost.mana.text or '{0}'} {giver}".strip(), ability.cost
    is_printed = not giver and ability.zone == terms.BATTLEFIELD
    once_a_turn = limits.each_turn == 1 and is_printed
    if limits.once:
        require(not giver, "each time that it is granted, it could be activated once more")
        conditions += (not_(is_noted(name, s.this)),)
        price = paying(e.note(name, on=s.this), price=price)
    elif limits.each_turn and not once_a_turn:
        uses = happened(s.this, terms.PERFORMS, name=name)
        conditions += (at_most(limits.each_turn - 1, uses),)
        price = paying(e.announce(name, s.this), price=price)
    return replace(
        ability,
        cost=price,
        condition=Limits(conditions).condition,
        as_sorcery=ability.as_sorcery or limits.as_sorcery,
        once_a_turn=ability.once_a_turn or once_a_turn,
    )


def giver_of(context: Context) -> str:
    """For `limited`."""
    return context.card.name if context.is_granted else ""


_COMBAT = during(steps.COMBAT, steps.END_OF_COMBAT)
_THEIR_TURN = at_least(1, replace(your_turn.amount, of=s.selector(s.opponents)))
G.means(
    "part of the turn",
    {
        "upkeep [step]": during(steps.UPKEEP),
        "draw step": during(steps.DRAW),
        "declare attackers step": during(steps.ATTACKERS),
        "declare blockers step": during(steps.BLOCKERS),
        "end of combat step": during(steps.END_OF_COMBAT),
        "end step": during(steps.END),
        "main phase": any_holds(during(steps.MAIN), during(steps.SECOND_MAIN)),
    },
)
G.means("whose turn", {"your": your_turn, "an opponent's": _THEIR_TURN})
G.add("moment", "during <whose turn> turn", lambda whose: (whose,))
G.add("moment", "during <whose turn> <part of the turn>", lambda *both: both)
G.add("moment", "during (the|any) <part of the turn>", lambda part: (part,))
G.add("moment", "during combat on <whose turn> turn", lambda whose: (whose, _COMBAT))
G.means("moment", {"during combat": (_COMBAT,)})
G.means(
    "before in combat",
    {
        "before attackers are declared": during(steps.UNTAP, steps.COMBAT),
        "before blockers are declared": during(steps.UNTAP, steps.ATTACKERS),
        "before the combat damage step": during(steps.UNTAP, steps.BLOCKERS),
        "before the end of combat step": during(steps.UNTAP, steps.DAMAGE),
    },
)
_HAS_ATTACKERS = at_least(1, in_this_combat(happened(s.creatures, terms.ATTACKS)))  # 506.7f
G.means(
    "after in combat",
    {
        "after blockers are declared": all_hold(
            during(steps.BLOCKERS, steps.CLEANUP), _HAS_ATTACKERS
        ),
        "after combat": during(steps.SECOND_MAIN, steps.CLEANUP),
    },
)
# 506.7d: the turn's first combat is meant, unless it says "during combat".
_COMBATS = happened(s.active_player, terms.COMBAT_BEGINS)
G.add("deadline", "<before in combat>", lambda then: (then, all_hold(then, at_most(1, _COMBATS))))
G.add("deadline", "<after in combat>", lambda then: (then, any_holds(then, at_least(2, _COMBATS))))
G.means("deadline", {"before the end step": (during(steps.UNTAP, steps.SECOND_MAIN),) * 2})
G.add("limit", "<moment>", Limits)
G.add("limit", "<deadline>", lambda deadline: Limits((deadline[1],)))
G.add(
    "limit",
    "<moment> [,] <deadline>",
    lambda moment, end: Limits((*moment, end[0] if _COMBAT in moment else end[1])),
)
G.add("limit", "if <condition>", lambda condition: Limits((condition,)))
G.add("limit", "if <condition> or if <condition>", lambda *two: Limits((any_holds(*two),)))
_BEING_CAST = s.spells.where(
    at_most(0, happened(s.candidate, terms.CAST)), not_(is_noted("copy", s.candidate))
)
_ATTACKED = at_least(1, in_this_combat(happened(s.creatures, terms.ATTACKS, s.you)))
G.add("limit", "if you've been attacked this step", lambda: Limits((_ATTACKED,)), fallback=True)


@G.rule("limit", "if ~ is in your graveyard", fallback=True)
def _in_graveyard(context: Context) -> Limits:
    require(not any(ref.is_this for ref in context.mentions), "it is not on the battlefield")
    context.zone = terms.GRAVEYARD
    return Limits()


G.means(
    "limit",
    {
        "as a sorcery": Limits(as_sorcery=True),
        "as an instant": Limits((there_is_no(_BEING_CAST),), as_instant=True),
        "once each turn": Limits(each_turn=1),
        "twice each turn": Limits(each_turn=2),
        "once": Limits(once=True),
    },
)
G.add(
    "only",
    "only <limit> [(,|[,] and) <only>]",
    lambda first, rest: first + rest if rest else first,
)
G.same("limits", "activate [this ability] <only> .")
G.means("limits", {"activate no more than twice each turn .": Limits(each_turn=2)})
G.add("limits", "activate no more than <COUNT> times each turn .", lambda n: Limits(each_turn=n))


@dataclass(frozen=True)
class XLimit:
    """The only kinds of mana that pay for X, and the least that it can be."""

    kinds: int = 0
    least: int = 0

    def on(self, ability: Ability) -> Ability:
        """The ability under this limit."""
        require(ability.cost.mana.x or ability.cost.has_x, "its cost has no X")
        if self.kinds:
            return replace(ability, cost=replace(ability.cost, x_kinds=self.kinds))
        require(not any(mode.condition for mode in ability.modes), "its modes have conditions")
        modes = (replace(mode, condition=at_least(self.least, X)) for mode in ability.modes)
        return replace(ability, modes=tuple(modes))

    def on_spell(self, card: Card, _: object = None) -> Card:
        """The card whose spell is under this limit."""
        return replace(card, spell=self.on(card.spell))


G.add("x colours", "<COLOUR> [and/or <COLOUR>]", lambda first, second: first | (second or 0))
G.add("x limit", "spend only <x colours> mana on x .", XLimit)
G.means("x limit", {"x can't be 0 .": XLimit(least=1)})
