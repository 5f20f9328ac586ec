"""Trying each bundled plan, Hero and Vanguard once, against the same strategy without it."""

from dataclasses import dataclass, replace

from hydra_env.cards.describe import describe
from hydra_env.cards.lookup import find
from training.analysis.experiments.jobs import Sealed
from training.analysis.experiments.matchups import Scale, gains_of
from training.analysis.experiments.simulator import Simulator
from training.analysis.results import Trial
from training.analysis.strategies.contenders import Entry
from training.analysis.strategies.population import Field
from training.matches.runners import AgentSpec


@dataclass(frozen=True)
class Tried:
    """A trial, and the strategy that was on trial."""

    trial: Trial
    entry: Entry
    matters: bool  # it changed the result of some deal


def try_all(
    lab: Simulator, field: Field, pilot: Sealed[AgentSpec], part: float
) -> tuple[list[Tried], int]:
    """The trials, the best first, and the games in each. A plan gets the first deck it suits."""
    usual = field.plain[0]
    subjects: dict[str, tuple[str, str, Entry, Entry]] = {}
    for plain in field.plain:
        for habit in field.habits_for(plain.kit):
            found = habit.topic, habit.description, plain.following(habit), plain
            subjects.setdefault(habit.name, found)
    for kind, card, kit in field.companions_for(usual.kit):
        subjects[card] = kind, " ".join(describe(find(card)).split()), usual.bringing(kit), usual
    scale = Scale(lab.rulebook.sides)
    gains = gains_of(lab, [(entry, plain) for *_, entry, plain in subjects.values()], pilot, part)
    tried = [
        Tried(
            Trial(name, topic, description, plain.name, scale.gain(own, len(subjects))),
            replace(entry, origin="listed"),
            bool(abs(own).max() > 1e-9),
        )
        for (name, (topic, description, entry, plain)), own in zip(
            subjects.items(), gains, strict=True
        )
    ]
    tried.sort(key=lambda each: -each.trial.gain.value)
    return tried, gains.shape[1] * scale.games_a_deal
