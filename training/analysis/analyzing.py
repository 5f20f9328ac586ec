"""`analyze`: from a rule set to a report."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Final, SupportsIndex, TypeAlias

from hydra_env.core.arguments import callback, expanded_path, flag, path_text
from hydra_env.core.errors import ConfigError
from hydra_env.variants.house import HouseRule
from training.analysis.pipeline import run_analysis
from training.analysis.report.files import locked_report_folder, write_analysis
from training.analysis.request import checked_budget, checked_request, start_workers
from training.analysis.results import Analysis
from training.analysis.resuming import is_unfinished, request_as_saved, saved_stages, saving
from training.analysis.strategies.definitions import DeckSource, Strategy
from training.matches.runners import AgentSpec

Strategies: TypeAlias = Sequence[Strategy | str | Path] | Strategy | str | Path

DEFAULT_MINUTES: Final = 5


def analyze(
    preset: str | os.PathLike[str] = "hydra",
    *,
    minutes: float | None = None,
    games: SupportsIndex | None = None,
    out: str | os.PathLike[str] | None = None,
    resume: bool = False,
    strategies: Strategies = (),
    own_decks: Sequence[DeckSource] | DeckSource = (),
    only: bool = False,
    pilot: AgentSpec = "heuristic",
    second_pilot: AgentSpec | None = None,
    seed: SupportsIndex | None = 0,
    workers: SupportsIndex | None = None,
    ray: str | None = None,
    house_rules: Sequence[HouseRule] = (),
    progress: Callable[[float], None] | None = None,
    **options: Any,
) -> Analysis:
    """Look for dominant strategies in a rule set, and measure its balance.

    The budget is `minutes` of wall-clock time, 5 by default, or about so many `games`, with which
    the result depends only on `seed`. With `out`, the report is written in that folder. If an
    error or Ctrl-C comes first, the games so far are saved there, and `resume` goes on from them.

    `strategies` are `Strategy` objects or TOML files of them, and each of `own_decks` is one more.
    They join the bundled ones, or with `only` are compared just with each other. `pilot` makes the
    moves that the plans leave open. `second_pilot` checks each finding, by default `trained`.

    `workers` is 1 by default, or all the cores of the Ray cluster at the address `ray`. `progress`
    is told the share of the budget that is spent. `options` override the preset's.
    """
    preset, on_progress = path_text("a preset", preset), callback("progress", progress)
    budget, resume = checked_budget(minutes, games, DEFAULT_MINUTES), flag("resume", resume)
    folder = None if out is None else expanded_path("out", out)
    if resume and folder is None:
        raise ConfigError("to resume an analysis, give its folder as `out`")
    request = checked_request(
        budget, strategies, own_decks, only, pilot, second_pilot, house_rules, seed
    )
    population = request.population(preset, options)
    with start_workers(workers, ray) as pool:
        if folder is None:
            return run_analysis(population, request, pool, on_progress, [])
        # The second pilot plays last, so another may take its place.
        asked = request_as_saved(preset, options, [{}], [population], request, [request.pilot])
        stages = saved_stages(folder, asked) if resume else []
        again = resume or is_unfinished(folder, asked)
        with locked_report_folder(folder, again), saving(folder, asked, stages):
            analysis = run_analysis(population, request, pool, on_progress, stages)
            write_analysis(analysis, folder)
    return analysis
