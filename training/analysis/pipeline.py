"""One analysis, stage by stage."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Final

import numpy as np
from pydantic_core import to_jsonable_python

from hydra_env.core.errors import ConfigError
from training.analysis.experiments.balance import measure_balance, with_skill_and_luck
from training.analysis.experiments.best_response import BestResponseSearch
from training.analysis.experiments.jobs import PickledOnce
from training.analysis.experiments.matchups import PayoffTable
from training.analysis.experiments.replication import (
    Replication,
    replicate,
    replicate_with_second_pilot,
    status_of,
)
from training.analysis.experiments.simulator import AnalysisBudget, AnalysisStage, Simulator
from training.analysis.experiments.trials import TrialOutcome, run_trials
from training.analysis.report import wording
from training.analysis.report.balance_wording import describe_balance, twins
from training.analysis.request import AnalysisRequest
from training.analysis.results import Analysis, Balance, Finding, SearchRound
from training.analysis.statistics.claims import Claim, claims_in
from training.analysis.statistics.mixtures import method_for, mixture_intervals
from training.analysis.statistics.solvers import cycles
from training.analysis.statistics.standings import opponents_of, scores_of, standings_of
from training.analysis.strategies.contenders import Contender
from training.analysis.strategies.deck_mutation import DeckMutator
from training.analysis.strategies.population import Population
from training.workers.pool import WorkerPool

# Each stage's part of the budget that remains when it begins.
_BALANCE: Final = 0.1
_SKILL_AND_LUCK: Final = 0.06
_TRIALS: Final = 0.2
_FIRST_TABLE: Final = 0.1
_SEARCH: Final = 0.35
_TABLE: Final = 0.6
_FRESH_DEALS: Final = 0.25

_GAMES_A_MATCHUP: Final = 1000  # plans join the table while each matchup can have so many
_PLANS: Final = range(2, 7)  # of them


class SecondPilotFailed(ConfigError):
    """`analysis` is whole but for the second pilot's checks."""

    analysis: Analysis


def study(
    population: Population,
    request: AnalysisRequest,
    budget: AnalysisBudget,
    pool: WorkerPool,
    progress: Callable[[float], None],
    stages: list[AnalysisStage],
) -> Analysis:
    """Play all that is not yet in `stages`. `progress` is told the share of the budget spent."""
    setup, pilot = population.setup, PickledOnce(request.pilot)
    simulator = Simulator(setup, pool, budget, request.seed, progress, stages)
    balance = measure_balance(simulator, population, pilot, _BALANCE)
    contenders, games_a_trial = population.contenders, 0
    trials: list[TrialOutcome] = []
    rounds: list[SearchRound] = []
    if not population.only:
        balance = with_skill_and_luck(balance, simulator, population, pilot, _SKILL_AND_LUCK)
        trials, games_a_trial = run_trials(simulator, population, pilot, _TRIALS)
        start = PayoffTable.measure(
            simulator, _finalists(simulator, population, trials), pilot, _FIRST_TABLE
        )
        rng = Random(request.seed)
        mutator = DeckMutator(setup, _win_rate_lifts(balance), rng)
        contenders, rounds = BestResponseSearch(
            simulator, population, pilot, trials, mutator, rng
        ).run(start, _SEARCH)

    table, opponents = (
        PayoffTable.measure(simulator, contenders, pilot, _TABLE),
        opponents_of(contenders, population),
    )
    table = table.best_first([score.value for score in scores_of(table, opponents)])
    weights = mixture_intervals(table.gains, setup.sides)
    mixture = [each.value for each in weights]
    claims = claims_in(table, mixture)
    fresh = replicate(simulator, table, claims, pilot, _FRESH_DEALS)
    held = {at: claim for at, claim in enumerate(claims) if fresh[at].holds}
    second = replicate_with_second_pilot(simulator, table, held, request)
    findings = _findings(table, mixture, claims, fresh, second.replications)
    names, numbers = [contender.name for contender in table.contenders], range(len(contenders))
    left_out = [each.trial for each in trials if each.contender.name not in names]
    analysis = Analysis(
        preset=setup.preset,
        options=to_jsonable_python(setup.given, fallback=str),
        house_rules=[type(rule).__name__ for rule in setup.house_rules],
        players=len(setup.seats),
        sides=setup.sides,
        fair_share=table.scale.fair,
        pilot=str(request.pilot),
        second_pilot=str(request.second_pilot),
        seed=request.seed,
        games=simulator.games,
        seconds=simulator.seconds,
        verdict=wording.verdict(table, findings, left_out, games_a_trial),
        findings=findings,
        remarks=[*twins(table), *describe_balance(balance, setup)],
        method=method_for(setup.sides),
        strategies=standings_of(table, opponents, weights),
        payoffs=[
            [None if a == b else table.scale.score(table.cell(a, b)) for b in numbers]
            for a in numbers
        ],
        games_a_matchup=table.gains.shape[-1] * table.scale.games_a_deal,
        cycles=[[names[at] for at in cycle] for cycle in cycles(table.beats())],
        trials=[each.trial for each in trials],
        games_a_trial=games_a_trial,
        search=rounds,
        balance=balance,
        second_check=second.outcome,
    )
    if second.error is not None:
        failure = SecondPilotFailed(str(second.error))
        failure.analysis = analysis
        raise failure from second.error
    return analysis


def _finalists(
    simulator: Simulator, population: Population, trials: Sequence[TrialOutcome]
) -> list[Contender]:
    """The field, and as many of the best in the trials as the budget has room for."""
    taken = {contender.name for contender in population.contenders}
    ranked = sorted(trials, key=lambda each: not each.matters)
    best = [each.contender for each in ranked if each.contender.name not in taken]
    matchups = simulator.games_in((1 - _FIRST_TABLE) * (1 - _SEARCH) * _TABLE) / _GAMES_A_MATCHUP
    room = int((2 * matchups) ** 0.5) - len(population.contenders)
    return [*population.contenders, *best[: min(max(room, _PLANS[0]), _PLANS[-1])]]


def _win_rate_lifts(balance: Balance) -> dict[str, float]:
    usual = float(np.mean([card.wins.value for card in balance.cards] or 0))
    return {card.name: card.wins.value - usual for card in balance.cards}


def _findings(
    table: PayoffTable,
    weights: list[float],
    claims: Sequence[Claim],
    fresh: Sequence[Replication],
    again: Mapping[int, Replication],
) -> list[Finding]:
    """Those that held on fresh deals come first. `again` has the second pilot's games of them."""
    findings = []
    for at in sorted(range(len(claims)), key=lambda at: not fresh[at].holds):
        title, text = wording.tell(claims[at], table, weights)
        status = status_of(fresh[at], again.get(at))
        is_in_doubt = status in ("not resolved", "depends on the pilot")
        findings.append(
            Finding(
                claims[at].kind,
                [table.contenders[number].name for number in claims[at].strategies],
                f"{status.capitalize()}: {title}" if is_in_doubt else title,
                text,
                status,
                fresh[at].checks + (again[at].checks if at in again else []),
            )
        )
    return findings
