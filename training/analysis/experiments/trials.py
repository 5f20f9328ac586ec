"""Trying each bundled plan, Hero and Vanguard once, against the same strategy without it."""

from dataclasses import dataclass, replace

from hydra_env.cards.describe import describe
from hydra_env.cards.lookup import find
from training.analysis.experiments.matchups import Pair, measure_gains
from training.analysis.experiments.simulator import Simulator
from training.analysis.results import Trial
from training.analysis.strategies.contenders import Contender
from training.analysis.strategies.population import Population


@dataclass(frozen=True)
class TrialOutcome:
    """A trial's line in the report, and the strategy that was tried."""

    trial: Trial
    contender: Contender
    matters: bool  # whether it changed the result of any deal


def run_trials(
    simulator: Simulator, population: Population, fraction: float
) -> tuple[list[TrialOutcome], int]:
    """The trials, the best first, and the games in each. A plan gets the first deck it suits."""
    changes: dict[str, tuple[str, str, Pair]] = {}  # by name: topic, description, with and without
    for base in population.baselines:
        for plan in population.plans_for(base.loadout):
            pair = base.with_plan(plan), base
            changes.setdefault(plan.name, (plan.topic, plan.description, pair))
    base = population.baselines[0]
    for kind, card, loadout in population.card_swaps(base.loadout):
        description = " ".join(describe(find(card)).split())
        changes[card] = kind, description, (base.with_loadout(loadout), base)
    gains = measure_gains(simulator, [pair for *_, pair in changes.values()], fraction)
    outcomes = [
        TrialOutcome(
            Trial(name, topic, text, pair[1].name, simulator.scale.gain(own, len(changes))),
            replace(pair[0], origin="listed"),
            bool(abs(own).max() > 1e-9),
        )
        for (name, (topic, text, pair)), own in zip(changes.items(), gains, strict=True)
    ]
    outcomes.sort(key=lambda each: -each.trial.gain.value)
    return outcomes, gains.shape[1] * simulator.scale.games_a_deal
