"""Trying each bundled plan, Hero and Vanguard once, against the same strategy without it."""

from dataclasses import dataclass, replace

from hydra_env.cards.describe import describe
from hydra_env.cards.lookup import find
from training.analysis.experiments.jobs import PickledOnce
from training.analysis.experiments.matchups import GainScale, gains_of
from training.analysis.experiments.simulator import Simulator
from training.analysis.results import Trial
from training.analysis.strategies.contenders import Contender
from training.analysis.strategies.population import Population
from training.matches.runners import AgentSpec


@dataclass(frozen=True)
class TrialOutcome:
    """A trial, and the strategy that was on trial."""

    trial: Trial
    contender: Contender
    matters: bool  # it changed the result of some deal


def run_trials(
    simulator: Simulator, population: Population, pilot: PickledOnce[AgentSpec], part: float
) -> tuple[list[TrialOutcome], int]:
    """The trials, the best first, and the games in each. A plan gets the first deck it suits."""
    usual = population.plain[0]
    subjects: dict[str, tuple[str, str, Contender, Contender]] = {}
    for plain in population.plain:
        for plan in population.plans_for(plain.loadout):
            found = plan.topic, plan.description, plain.with_plan(plan), plain
            subjects.setdefault(plan.name, found)
    for kind, card, loadout in population.card_swaps(usual.loadout):
        subjects[card] = (
            kind,
            " ".join(describe(find(card)).split()),
            usual.with_loadout(loadout),
            usual,
        )
    scale = GainScale(simulator.setup.sides)
    gains = gains_of(
        simulator, [(contender, plain) for *_, contender, plain in subjects.values()], pilot, part
    )
    tried = [
        TrialOutcome(
            Trial(name, topic, description, plain.name, scale.gain(own, len(subjects))),
            replace(contender, origin="listed"),
            bool(abs(own).max() > 1e-9),
        )
        for (name, (topic, description, contender, plain)), own in zip(
            subjects.items(), gains, strict=True
        )
    ]
    tried.sort(key=lambda each: -each.trial.gain.value)
    return tried, gains.shape[1] * scale.games_a_deal
