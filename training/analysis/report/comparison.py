"""What changes between the analyses of a sweep."""

import json
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import hypot
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias

from hydra_env.cards import terms
from training.analysis.report import wording
from training.analysis.results import Analysis, Estimate
from training.matches.statistics import critical_z

Group: TypeAlias = Literal["balance", "field", "rules", "trials"]
Unit: TypeAlias = Literal["share", "gain", "number"]


@dataclass(frozen=True)
class SweepPoint:
    """One value of each varied option, with its analysis and the subfolder of its report."""

    values: dict[str, Any]
    folder: str
    analysis: Analysis

    @property
    def label(self) -> str:
        """Its values, as `--set` would give them."""
        return format_options(self.values)


@dataclass(frozen=True)
class SweepMeasure:
    """One figure at each point of a sweep, or `None` where it was not measured."""

    name: str
    group: Group
    unit: Unit
    values: list[Estimate | None]
    changes: list[Estimate | None]
    """The changes from the first point. The intervals of all a sweep's changes hold together."""


@dataclass(frozen=True, kw_only=True)
class Sweep:
    """The result of `sweep`. `dataclasses.asdict` makes it the contents of `report.json`."""

    format: Literal["hydra-env sweep"] = "hydra-env sweep"
    version: Literal[1] = 1
    preset: str
    options: dict[str, Any]
    folder: str
    findings: list[str]
    """For each point after the first, the significant changes in words."""
    measures: list[SweepMeasure]
    points: list[SweepPoint]


class _Figure(NamedTuple):
    estimate: Estimate
    comparisons: int = 1  # the number for which its interval was widened

    def errors(self) -> tuple[float, float]:
        """Its standard errors downwards and upwards, which differ near an end of its range."""
        estimate, z = self.estimate, critical_z(self.comparisons)
        return (estimate.value - estimate.low) / z, (estimate.high - estimate.value) / z


def format_options(options: Mapping[str, Any]) -> str:
    """Options on one line, as `--set` takes them."""
    as_json = partial(json.dumps, ensure_ascii=False)
    return ", ".join(f"{k}={v if isinstance(v, str) else as_json(v)}" for k, v in options.items())


def format_measure(value: float, unit: Unit) -> str:
    """A measure's value as a report gives it."""
    if unit == "number":
        return f"{value:.1f}" if abs(value) >= 10 else f"{value:.2f}"
    return wording.percent(value) if unit == "share" else wording.points(value)


def compare(preset: str, options: dict[str, Any], points: list[SweepPoint], folder: Path) -> Sweep:
    """Compare each point with the first.

    They share their deals but are taken as independent, which errs towards finding no change.
    """
    scored = _comparable([point.analysis for point in points])
    rows = [list(_figures(point.analysis, scored)) for point in points]
    kinds = {name: (group, unit) for own in rows for name, group, unit, _ in own}
    figures = [{name: figure for name, _, _, figure in own if figure} for own in rows]
    z = critical_z(sum(name in figures[0] for own in figures[1:] for name in own))
    measures = [
        SweepMeasure(
            name,
            group,
            unit,
            [own[name].estimate if name in own else None for own in figures],
            [None, *(_change(figures[0].get(name), own.get(name), z) for own in figures[1:])],
        )
        for name, (group, unit) in sorted(kinds.items(), key=lambda each: each[1][0])
    ]
    findings = [_finding(points, at, measures) for at in range(1, len(points))]
    return Sweep(
        preset=preset,
        options=options,
        folder=str(folder),
        findings=findings,
        measures=measures,
        points=points,
    )


def is_significant(change: Estimate | None) -> bool:
    """Whether there is a change whose interval excludes 0."""
    return change is not None and not change.low <= 0 <= change.high


def _comparable(analyses: Sequence[Analysis]) -> set[str]:
    """The strategies whose scores mean the same at each point: they met the same opponents."""
    met: dict[str, list[frozenset[str]]] = {}
    for analysis in analyses:
        names = frozenset(each.name for each in analysis.strategies)
        for each in analysis.strategies:
            opponents = names - {each.name} if each.against is None else frozenset(each.against)
            met.setdefault(each.name, []).append(opponents)
    if all(analysis.sides == 1 for analysis in analyses):
        return set(met)
    return {name for name, own in met.items() if len(own) > 1 and len(set(own)) == 1}


def _figures(
    analysis: Analysis, scored: Container[str]
) -> Iterator[tuple[str, Group, Unit, _Figure | None]]:
    balance, sides = analysis.balance, analysis.sides
    table = f" among {sides}" if sides > 2 else ""  # shares of tables of other sizes don't compare
    first = "the team's win rate" if sides == 1 else f"the first side's win rate{table}"
    yield first, "balance", "share", _Figure(balance.sides[0], sides if sides > 2 else 1)
    yield "turns in a game", "balance", "number", _Figure(balance.turns)
    if sides > 1:
        yield "games that nobody wins", "balance", "share", _Figure(balance.drawn)
    yield "games that reach the turn limit", "balance", "share", _Figure(balance.truncated)
    yield "colours that a player casts", "balance", "number", _Figure(balance.colours_cast)
    if balance.skill and balance.luck:
        yield f"the lead over a careless copy{table}", "balance", "gain", _Figure(balance.skill)
        yield f"deals that end alike twice{table}", "balance", "share", _Figure(balance.luck)
    colours = {rate.name: _Figure(rate.wins, len(balance.colours)) for rate in balance.colours}
    for name in terms.COLOUR_NAMES:
        yield f"wins with {name} as the main colour{table}", "balance", "share", colours.get(name)
    for each in analysis.strategies:
        if each.name in scored:
            figure = _Figure(each.score, len(analysis.strategies))
            yield f"wins of {wording.quoted(each.name)}{table}", "field", "share", figure
    for rule in balance.rules:
        figure = _Figure(rule.times, len(balance.rules))
        yield f"how often a player: {rule.name}", "rules", "number", figure
    for trial in analysis.trials:
        figure = _Figure(trial.gain, len(analysis.trials))
        yield f"the gain of {wording.quoted(trial.name)}{table}", "trials", "gain", figure


def _change(before: _Figure | None, after: _Figure | None, z: float) -> Estimate | None:
    if before is None or after is None:
        return None
    change = after.estimate.value - before.estimate.value
    (old_down, old_up), (new_down, new_up) = before.errors(), after.errors()
    down, up = hypot(new_down, old_up), hypot(new_up, old_down)  # Newcombe's rule
    return Estimate(change, change - z * down, change + z * up)


def _finding(points: Sequence[SweepPoint], at: int, measures: Sequence[SweepMeasure]) -> str:
    phrases = []
    for measure in measures:
        before, after = measure.values[0], measure.values[at]
        if before and after and is_significant(measure.changes[at]):
            way = "rises" if after.value > before.value else "falls"
            old, new = (format_measure(each.value, measure.unit) for each in (before, after))
            name = measure.name.replace("player: ", "player ")
            phrases.append(f"{name} {way} from {old} to {new}")
    start = f"From {points[0].label} to {points[at].label}"
    if not phrases:
        return f"{start}, no change is resolved at this budget."
    more = f"; and {len(phrases) - 6} more" if len(phrases) > 7 else ""
    return f"{start}: {'; '.join(phrases[:6] if more else phrases)}{more}."
