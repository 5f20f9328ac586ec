"""One analysis, stage by stage."""

import time
from collections.abc import Callable, Sequence
from random import Random
from typing import Final

import numpy as np
from pydantic_core import to_jsonable_python

from training.analysis import words
from training.analysis.balance import measure_balance, with_skill_and_luck
from training.analysis.claims import claims_in
from training.analysis.confirming import Replay, replay, status_of
from training.analysis.entries import Entry
from training.analysis.field import Field
from training.analysis.lab import Budget, Lab
from training.analysis.matchups import Payoffs, Scale
from training.analysis.mixtures import method_for, weights_of
from training.analysis.playing import Sealed
from training.analysis.request import Request
from training.analysis.results import Analysis, Balance, Estimate, Finding, Response, Standing
from training.analysis.search import Search
from training.analysis.solvers import cycles
from training.analysis.tinkering import Tinkerer
from training.analysis.trials import Tried, try_all
from training.crew.cluster import Actors
from training.crew.dispatch import Crew
from training.crew.luggage import carried
from training.matches import statistics
from training.matches.players import Entrant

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


def study(
    field: Field, request: Request, budget: Budget, crew: Crew, progress: Callable[[float], None]
) -> Analysis:
    """Play it all. `progress` is told the share of the budget that is spent."""
    began, rulebook = time.monotonic(), field.rulebook
    lab = Lab(rulebook, crew, budget, request.seed, progress)
    pilot, second = (
        Sealed(carried(each) if isinstance(crew, Actors) else each)
        for each in (request.pilot, request.second_pilot)
    )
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

    table = Payoffs.measure(lab, entries, pilot, _TABLE).best_first()
    weights = weights_of(table.gains, rulebook.sides)
    checker = None if request.pilot == request.second_pilot else second
    findings = _findings(lab, table, [each.value for each in weights], pilot, checker)
    names, numbers = [entry.name for entry in table.entries], range(len(entries))
    return Analysis(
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
        seconds=time.monotonic() - began,
        verdict=words.verdict(table, findings),
        findings=findings,
        remarks=[*words.twins(table), *words.remarks(balance, rulebook.sides)],
        method=method_for(rulebook.sides),
        strategies=_standings(table, weights),
        payoffs=[
            [None if a == b else _scored(table.cell(a, b), table.scale) for b in numbers]
            for a in numbers
        ],
        games_a_matchup=table.gains.shape[-1] * table.scale.games_a_deal,
        cycles=[[names[at] for at in ring] for ring in cycles(table.beats())],
        trials=[each.trial for each in trials],
        games_a_trial=games_a_trial,
        search=responses,
        balance=balance,
    )


def _finalists(lab: Lab, field: Field, trials: Sequence[Tried]) -> list[Entry]:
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
    lab: Lab,
    table: Payoffs,
    weights: list[float],
    pilot: Sealed[Entrant],
    second: Sealed[Entrant] | None,
) -> list[Finding]:
    """Those that hold on fresh deals come first, and only they go to the second pilot."""
    claims = claims_in(table, weights)
    fresh = replay(lab, table, claims, pilot, _FRESH_DEALS)
    held = [at for at, each in enumerate(fresh) if each.holds]
    again: dict[int, Replay] = {}
    if second is not None:
        replays = replay(lab, table, [claims[at] for at in held], second, 1)
        again = dict(zip(held, replays, strict=True))
    findings = []
    for at in sorted(range(len(claims)), key=lambda at: at not in held):
        title, text = words.tell(claims[at], table, weights)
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


def _standings(table: Payoffs, weights: Sequence[Estimate]) -> list[Standing]:
    entries, beats, dominates = table.entries, table.beats(), table.dominates()
    standings = []
    for at, entry in enumerate(entries):
        if table.wins:
            bounds = statistics.interval(table.wins[at], comparisons=len(entries))
            score = Estimate(float(table.wins[at].mean()), *bounds)
        else:
            gains = table.gains[at].sum(axis=0) / (len(entries) - 1)
            score = _scored(table.scale.gain(gains, len(entries)), table.scale)
        deck = entry.kit.deck if entry.kit.changes and isinstance(entry.kit.deck, dict) else None
        beaten, betters = (
            [entries[other].name for other in np.flatnonzero(each)]
            for each in (beats[at], dominates[:, at])
        )
        standings.append(
            Standing(
                entry.name,
                entry.description,
                entry.origin,
                deck,
                score,
                weights[at],
                beaten,
                betters,
            )
        )
    return standings


def _scored(gain: Estimate, scale: Scale) -> Estimate:
    return Estimate(gain.value + scale.fair, gain.low + scale.fair, gain.high + scale.fair)
