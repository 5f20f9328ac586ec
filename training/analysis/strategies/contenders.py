"""Strategies as an analysis holds them: checked, and with every part filled in."""

from dataclasses import dataclass, field, replace
from typing import Any, Final, Literal

from training.analysis.strategies.definitions import Plan
from training.analysis.strategies.plans.bundled_plan import Habit

USUAL: Final = "usual play"


@dataclass(frozen=True)
class Kit:
    """What a player brings to the table. An empty one takes what the preset gives its seat."""

    deck_name: str = ""
    deck: str | dict[str, Any] | None = field(default=None, compare=False)
    general: str = ""
    vanguard: str = ""
    heroes: tuple[str, ...] = ()
    changes: tuple[str, ...] = ()  # that a search made to the deck of that name

    @property
    def name(self) -> str:
        """Its parts in a few words."""
        deck = f"{self.deck_name} ({', '.join(self.changes)})" if self.changes else self.deck_name
        beside = " and ".join(filter(None, (self.vanguard, *self.heroes)))
        return " with ".join(filter(None, (deck, beside)))


@dataclass(frozen=True, eq=False)
class Entry:
    """A strategy, ready to play."""

    kit: Kit = Kit()
    plans: tuple[Plan, ...] = ()
    origin: Literal["listed", "yours", "found"] = "listed"
    label: str = ""  # the name that a user gave to its kit and its first `labelled` plans
    labelled: int = 0

    @property
    def name(self) -> str:
        """No other in an analysis has it."""
        parts = [self.label or self.kit.name, *(plan.name for plan in self.plans[self.labelled :])]
        return " + ".join(filter(None, parts)) or USUAL

    @property
    def description(self) -> str:
        """What it brings and does."""
        brings = [f"Plays {self.kit.name}."] if self.label and self.kit.name else []
        does = [plan.description for plan in self.plans] or ["The pilot decides everything."]
        return " ".join([*brings, *filter(None, does)])

    @property
    def traits(self) -> dict[str, str]:
        """The parts that it may share with others, each with its kind."""
        kit = self.kit
        parts = {kit.deck_name: "deck", kit.vanguard: "Vanguard"} | dict.fromkeys(
            kit.heroes, "Hero"
        )
        parts |= {plan.name: "plan" for plan in self.plans}
        return {name: kind for name, kind in parts.items() if name}

    def following(self, habit: Habit) -> "Entry":
        """Itself with a habit, in place of any that was added on that topic."""
        added = [each for each in self.plans[self.labelled :] if _topic(each) != habit.topic]
        ordered = sorted([*added, habit], key=_topic)
        return replace(self, plans=(*self.plans[: self.labelled], *ordered), origin="found")

    def without(self, plan: Plan) -> "Entry":
        """Itself without a habit that was added."""
        return replace(self, plans=tuple(p for p in self.plans if p is not plan), origin="found")

    def bringing(self, kit: Kit) -> "Entry":
        """Its plans with another kit."""
        label = f"{self.label} on {kit.name}" if self.labelled else ""
        return replace(self, kit=kit, origin="found", label=label)


def _topic(plan: Plan) -> str:
    return plan.topic if isinstance(plan, Habit) else ""
