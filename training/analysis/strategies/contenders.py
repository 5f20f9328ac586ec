"""Strategies as an analysis holds them: checked, and with every part filled in."""

from dataclasses import dataclass, field, replace
from typing import Any, Final, Literal

from training.analysis.strategies.definitions import Plan
from training.analysis.strategies.plans.bundled_plan import BundledPlan

USUAL: Final = "usual play"


@dataclass(frozen=True)
class Loadout:
    """The cards that a side brings. An empty loadout takes what the preset gives its seat."""

    deck_name: str = ""
    deck: str | dict[str, Any] | None = field(default=None, compare=False)
    general: str = ""
    vanguard: str = ""
    heroes: tuple[str, ...] = ()
    changes: tuple[str, ...] = ()  # the swaps that the search made in the deck called `deck_name`

    @property
    def name(self) -> str:
        """Its deck, Vanguard and Heroes in a few words."""
        deck = f"{self.deck_name} ({', '.join(self.changes)})" if self.changes else self.deck_name
        beside = " and ".join(filter(None, (self.vanguard, *self.heroes)))
        return " with ".join(filter(None, (deck, beside)))


@dataclass(frozen=True, eq=False)
class Contender:
    """A strategy in an analysis: a loadout, and the plans that restrict its pilot."""

    loadout: Loadout = Loadout()
    plans: tuple[Plan, ...] = ()
    origin: Literal["listed", "yours", "found"] = "listed"
    label: str = ""  # the name that a user gave to its loadout and its first `labelled` plans
    labelled: int = 0

    @property
    def name(self) -> str:
        """Its name in the report, which no other contender has."""
        added = [plan.name for plan in self.plans[self.labelled :]]
        return " + ".join(filter(None, [self.label or self.loadout.name, *added])) or USUAL

    @property
    def description(self) -> str:
        """What it brings and does, in sentences."""
        brings = [f"Plays {self.loadout.name}."] if self.label and self.loadout.name else []
        does = [plan.description for plan in self.plans] or ["The pilot decides everything."]
        return " ".join([*brings, *filter(None, does)])

    @property
    def traits(self) -> dict[str, str]:
        """The parts that it may share with others, each with its kind."""
        parts = {self.loadout.deck_name: "deck", self.loadout.vanguard: "Vanguard"}
        parts |= dict.fromkeys(self.loadout.heroes, "Hero")
        parts |= {plan.name: "plan" for plan in self.plans}
        return {name: kind for name, kind in parts.items() if name}

    def with_plan(self, plan: BundledPlan) -> "Contender":
        """A variant with this plan, in place of any on its topic that the analysis added."""
        added = [each for each in self.plans[self.labelled :] if _topic(each) != plan.topic]
        ordered = sorted([*added, plan], key=_topic)
        return replace(self, plans=(*self.plans[: self.labelled], *ordered), origin="found")

    def without_plan(self, plan: Plan) -> "Contender":
        """A variant without a plan that the analysis added."""
        return replace(self, plans=tuple(p for p in self.plans if p is not plan), origin="found")

    def with_loadout(self, loadout: Loadout) -> "Contender":
        """A variant with the same plans and another loadout."""
        label = f"{self.label} on {loadout.name}" if self.labelled else ""
        return replace(self, loadout=loadout, origin="found", label=label)


def _topic(plan: Plan) -> str:
    return plan.topic if isinstance(plan, BundledPlan) else ""
