"""One analysis, stage by stage."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Final

import numpy as np
from pydantic_core import to_jsonable_python

from hydra_env.core.errors import ConfigError
from training.analysis.experiments.balance import measure_balance, with_skill_and_luck
from training.analysis.experiments.best_response import Search
from training.analysis.experiments.jobs import Sealed
from training.analysis.experiments.matchups import Payoffs
from training.analysis.experiments.replication import Replay, replay, second_opinion, status_of
from training.analysis.experiments.simulator import Budget, Simulator, Stage
from training.analysis.experiments.trials import Tried, try_all
from training.analysis.report import wording
from training.analysis.report.balance_wording import remarks_on, twins
from training.analysis.request import Request
from training.analysis.results import Analysis, Balance, Finding, Response
from training.analysis.statistics.claims import Claim, claims_in
from training.analysis.statistics.mixtures import method_for, weights_of
from training.analysis.statistics.solvers import cycles
from training.analysis.statistics.standings import opponents_of, scores_of, standings_of
from training.analysis.strategies.contenders import Entry
from training.analysis.strategies.deck_mutation import Tinkerer
from training.analysis.strategies.population import Field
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
    field: Field,
    request: Request,
    budget: Budget,
    crew: WorkerPool,
    progress: Callable[[float], None],
    stages: list[Stage],
) -> Analysis:
    """Play all that is not yet in `stages`. `progress` is told the share of the budget spent."""
    rulebook, pilot = field.rulebook, Sealed(request.pilot)
    lab = Simulator(rulebook, crew, budget, request.seed, progress, stages)
    balance = measure_balance(lab, field, pilot, _BALANCE)
    entries, games_a_trial = field.entries, 0
    trials: list[Tried] = []
    responses: list[Response] = []
    if not field.only:
        balance = with_skill_and_luck(balance, lab, field, pilot, _SKILL_AND_LUCK)
        trials, games_a_trial = try_all(lab, field, pilot, _TRIALS)
        start = Payoffs.measure(lab, _finalists(lab, field, trials), pilot, _FIRST_TABLE)
        rng = Random(request.seed)
        tinkerer = Tinkerer(rulebook, _merits(balance), rng)
        entries, responses = Search(lab, field, pilot, trials, tinkerer, rng).run(start, _SEARCH)

    table, opponents = Payoffs.measure(lab, entries, pilot, _TABLE), opponents_of(entries, field)
    table = table.best_first([score.value for score in scores_of(table, opponents)])
    weights = weights_of(table.gains, rulebook.sides)
    mixture = [each.value for each in weights]
    claims = claims_in(table, mixture)
    fresh = replay(lab, table, claims, pilot, _FRESH_DEALS)
    held = {at: claim for at, claim in enumerate(claims) if fresh[at].holds}
    second = second_opinion(lab, table, held, request)
    findings = _findings(table, mixture, claims, fresh, second.replays)
    names, numbers = [entry.name for entry in table.entries], range(len(entries))
    left_out = [each.trial for each in trials if each.entry.name not in names]
    analysis = Analysis(
        preset=rulebook.preset,
        options=to_jsonable_python(rulebook.given, fallback=str),
        house_rules=[type(rule).__name__ for rule in rulebook.house_rules],
        players=len(rulebook.seats),
        sides=rulebook.sides,
        fair_share=table.scale.fair,
        pilot=str(request.pilot),
        second_pilot=str(request.second_pilot),
        seed=request.seed,
        games=lab.games,
        seconds=lab.seconds,
        verdict=wording.verdict(table, findings, left_out, games_a_trial),
        findings=findings,
        remarks=[*twins(table), *remarks_on(balance, rulebook)],
        method=method_for(rulebook.sides),
        strategies=standings_of(table, opponents, weights),
        payoffs=[
            [None if a == b else table.scale.score(table.cell(a, b)) for b in numbers]
            for a in numbers
        ],
        games_a_matchup=table.gains.shape[-1] * table.scale.games_a_deal,
        cycles=[[names[at] for at in ring] for ring in cycles(table.beats())],
        trials=[each.trial for each in trials],
        games_a_trial=games_a_trial,
        search=responses,
        balance=balance,
        second_check=second.outcome,
    )
    if second.error is not None:
        failure = SecondPilotFailed(str(second.error))
        failure.analysis = analysis
        raise failure from second.error
    return analysis


def _finalists(lab: Simulator, field: Field, trials: Sequence[Tried]) -> list[Entry]:
    """The field, and as many of the best in the trials as the budget has room for."""
    taken = {entry.name for entry in field.entries}
    ranked = sorted(trials, key=lambda each: not each.matters)
    best = [each.entry for each in ranked if each.entry.name not in taken]
    matchups = lab.games_in((1 - _FIRST_TABLE) * (1 - _SEARCH) * _TABLE) / _GAMES_A_MATCHUP
    room = int((2 * matchups) ** 0.5) - len(field.entries)
    return [*field.entries, *best[: min(max(room, _PLANS[0]), _PLANS[-1])]]


def _merits(balance: Balance) -> dict[str, float]:
    usual = float(np.mean([card.wins.value for card in balance.cards] or 0))
    return {card.name: card.wins.value - usual for card in balance.cards}


def _findings(
    table: Payoffs,
    weights: list[float],
    claims: Sequence[Claim],
    fresh: Sequence[Replay],
    again: Mapping[int, Replay],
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
                [table.entries[number].name for number in claims[at].strategies],
                f"{status.capitalize()}: {title}" if is_in_doubt else title,
                text,
                status,
                fresh[at].checks + (again[at].checks if at in again else []),
            )
        )
    return findings
