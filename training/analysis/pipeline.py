"""One analysis from start to finish: balance, trials, search, payoff table and replication."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Final

import numpy as np
from pydantic_core import to_jsonable_python

from hydra_env.core.errors import ConfigError, IllegalMove
from hydra_env.games.decks.named_substitutes import substitutes_in
from training.analysis.experiments.balance import measure_balance, with_skill_and_luck
from training.analysis.experiments.best_response import BestResponseSearch
from training.analysis.experiments.jobs import PickledOnce
from training.analysis.experiments.matchups import measure_payoffs
from training.analysis.experiments.replication import Replication, replicate, status_of
from training.analysis.experiments.simulator import AnalysisStage, Simulator
from training.analysis.experiments.trials import TrialOutcome, run_trials
from training.analysis.report import wording
from training.analysis.report.balance_wording import describe_balance, unused_plan_warnings
from training.analysis.request import AnalysisRequest
from training.analysis.results import Analysis, Balance, Finding, SearchRound, SecondCheck
from training.analysis.statistics.claims import Claim, claims_in
from training.analysis.statistics.mixtures import METHODS, mixture_intervals
from training.analysis.statistics.payoffs import PayoffTable
from training.analysis.statistics.solvers import cycles
from training.analysis.statistics.standings import opponents_of, scores_of, standings_of
from training.analysis.strategies.contenders import Contender
from training.analysis.strategies.deck_mutation import DeckMutator
from training.analysis.strategies.population import Population
from training.workers.pool import WorkerPool

# Each step's fraction of the budget that remains when it begins. The second pilot gets the rest.
_BALANCE: Final = 0.1
_SKILL_AND_LUCK: Final = 0.06
_TRIALS: Final = 0.2
_FIRST_TABLE: Final = 0.1
_SEARCH: Final = 0.35
_TABLE: Final = 0.6
_FRESH_DEALS: Final = 0.25

_GAMES_A_MATCHUP: Final = 1000  # trials join the table while each matchup can have this many
_TRIALS_IN_TABLE: Final = range(2, 7)


class SecondPilotFailed(ConfigError):
    """The second pilot failed. `analysis` is complete except for its checks."""

    analysis: Analysis


def run_analysis(
    population: Population,
    request: AnalysisRequest,
    pool: WorkerPool,
    progress: Callable[[float], None],
    stages: list[AnalysisStage],
) -> Analysis:
    """Play all that is not yet in `stages`. `progress` is told the share of the budget spent."""
    setup, budget = population.setup, request.budget
    simulator = Simulator(setup, request.pilot, pool, budget, request.seed, progress, stages)
    balance = measure_balance(simulator, population, _BALANCE)

    # Look for strategies beyond those that were listed.
    contenders, games_a_trial = population.contenders, 0
    trials: list[TrialOutcome] = []
    rounds: list[SearchRound] = []
    if not population.only:
        balance = with_skill_and_luck(balance, simulator, population, _SKILL_AND_LUCK)
        trials, games_a_trial = run_trials(simulator, population, _TRIALS)
        start = measure_payoffs(simulator, _finalists(simulator, contenders, trials), _FIRST_TABLE)
        mutator = DeckMutator(setup, _win_rate_lifts(balance), Random(request.seed))
        search = BestResponseSearch(simulator, population, trials, mutator)
        contenders, rounds = search.run(start, _SEARCH)

    # Compare them all, and see what the table shows.
    table = measure_payoffs(simulator, contenders, _TABLE)
    opponents = opponents_of(contenders, population)
    table = table.best_first([score.value for score in scores_of(table, opponents)])
    weights = mixture_intervals(table.gains, setup.sides)
    mixture = [each.value for each in weights]
    claims = dict(enumerate(claims_in(table, mixture)))

    # Check each claim on fresh deals, and each that holds with the second pilot.
    first = replicate(simulator, table, claims, _FRESH_DEALS)
    held = {at: claim for at, claim in claims.items() if first[at].holds}
    second_check: SecondCheck = "nothing to check" if request.has_two_pilots else "same pilot"
    second, failure = {}, None
    if request.has_two_pilots and held:
        simulator.pilot = PickledOnce(request.second_pilot)
        try:
            second, second_check = replicate(simulator, table, held, 1), "played"
        except (ConfigError, IllegalMove, ChildProcessError) as problem:
            failure, second_check = problem, "failed"  # the first pilot's findings still stand

    findings = _findings(table, mixture, claims, first, second)
    names, numbers = [each.name for each in table.contenders], range(len(contenders))
    left_out = [each.trial for each in trials if each.contender.name not in names]
    decks = [deck for each in population.contenders if (deck := each.loadout.deck)]
    analysis = Analysis(
        preset=setup.preset,
        options=to_jsonable_python(setup.overrides, fallback=str),
        house_rules=[type(rule).__name__ for rule in setup.house_rules],
        players=len(setup.seat_sides),
        sides=setup.sides,
        fair_share=table.scale.fair,
        pilot=str(request.pilot),
        second_pilot=str(request.second_pilot),
        seed=request.seed,
        games=simulator.games,
        seconds=simulator.seconds,
        verdict=wording.verdict(table, findings, left_out, games_a_trial),
        findings=findings,
        remarks=[
            *(f"The {line}." for line in substitutes_in(setup.options, *decks)),
            *unused_plan_warnings(table),
            *describe_balance(balance, setup),
        ],
        method=METHODS[min(setup.sides, 3)],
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
        second_check=second_check,
    )
    if failure is not None:
        error = SecondPilotFailed(str(failure))
        error.analysis = analysis
        raise error from failure
    return analysis


def _finalists(
    simulator: Simulator, listed: list[Contender], trials: Sequence[TrialOutcome]
) -> list[Contender]:
    """The listed strategies, and as many of the best in the trials as the budget has room for."""
    taken = {contender.name for contender in listed}
    ranked = sorted(trials, key=lambda each: not each.matters)
    best = [each.contender for each in ranked if each.contender.name not in taken]
    matchups = simulator.games_in((1 - _FIRST_TABLE) * (1 - _SEARCH) * _TABLE) / _GAMES_A_MATCHUP
    room = int((2 * matchups) ** 0.5) - len(listed)
    return [*listed, *best[: min(max(room, _TRIALS_IN_TABLE[0]), _TRIALS_IN_TABLE[-1])]]


def _win_rate_lifts(balance: Balance) -> dict[str, float]:
    usual = float(np.mean([card.wins.value for card in balance.cards] or 0))
    return {card.name: card.wins.value - usual for card in balance.cards}


def _findings(
    table: PayoffTable,
    weights: list[float],
    claims: Mapping[int, Claim],
    first: Mapping[int, Replication],
    second: Mapping[int, Replication],
) -> list[Finding]:
    """The claims with each pilot's checks. Those that held on fresh deals come first."""
    findings = []
    for at, claim in sorted(claims.items(), key=lambda each: not first[each[0]].holds):
        title, text = wording.describe_claim(claim, table, weights)
        status = status_of(first[at], second.get(at))
        if status in ("not resolved", "depends on the pilot"):
            title = f"{status.capitalize()}: {title}"
        names = [table.contenders[number].name for number in claim.strategies]
        checks = first[at].checks + (second[at].checks if at in second else [])
        findings.append(Finding(claim.kind, names, title, text, status, checks))
    return findings
