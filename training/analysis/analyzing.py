"""`analyze`: from a rule set to a report."""

import os
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Final, SupportsIndex, TypeAlias

from hydra_env.core.rng import fold_seed
from hydra_env.variants.house import HouseRule
from training.analysis.field import Field
from training.analysis.report.files import claim, write_analysis
from training.analysis.request import checked_budget, checked_request, hired
from training.analysis.results import Analysis
from training.analysis.rulebook import Rulebook
from training.analysis.strategies import DeckSource, Strategy
from training.analysis.study import study
from training.matches.players import Entrant

Strategies: TypeAlias = Sequence[Strategy | str | Path] | Strategy | str | Path

DEFAULT_MINUTES: Final = 5


def analyze(
    preset: str | os.PathLike[str] = "hydra",
    *,
    minutes: float | None = None,
    games: SupportsIndex | None = None,
    out: str | os.PathLike[str] | None = None,
    strategies: Strategies = (),
    own_decks: Sequence[DeckSource] | DeckSource = (),
    only: bool = False,
    pilot: Entrant = "heuristic",
    second_pilot: Entrant | None = None,
    seed: SupportsIndex | None = 0,
    workers: SupportsIndex | None = None,
    ray: str | None = None,
    house_rules: Sequence[HouseRule] = (),
    progress: Callable[[float], None] | None = None,
    **options: Any,
) -> Analysis:
    """Look for dominant strategies in a rule set, and measure its balance.

    The budget is `minutes` of wall-clock time, 5 by default, or about so many `games`, with which
    the result depends only on `seed`. With `out`, the report is written in that folder.

    `strategies` are `Strategy` objects or TOML files of them, and each of `own_decks` is one more.
    They join the bundled ones, or with `only` are compared just with each other. `pilot` makes the
    moves that the plans leave open. `second_pilot` checks each finding, by default `trained`.

    `workers` is 1 by default, or all the cores of the Ray cluster at the address `ray`. `progress`
    is told the share of the budget that is spent. `options` override the preset's.
    """
    budget = checked_budget(minutes, games, DEFAULT_MINUTES)
    rulebook = Rulebook(os.fspath(preset), options, house_rules)
    request = checked_request(
        strategies, own_decks, only, pilot, second_pilot, house_rules, fold_seed(seed)
    )
    field = Field(rulebook, request.strategies, request.decks, only)
    with ExitStack() as stack:
        crew = stack.enter_context(hired(workers, ray))
        folder = None if out is None else stack.enter_context(claim(out))
        analysis = study(field, request, budget, crew, progress or (lambda _: None))
        if folder:
            write_analysis(analysis, folder)
    return analysis
