"""`sweep`: an analysis for each value of an option, and what changes between them."""

import json
import os
from collections.abc import Callable, Mapping, Sequence
from itertools import islice, product
from math import prod
from pathlib import Path
from typing import Any, Final, SupportsIndex

import numpy as np

from hydra_env.core.arguments import callback, flag, path_text
from hydra_env.core.errors import ConfigError
from hydra_env.core.files import write_atomically
from hydra_env.variants.house import HouseRule
from training.analysis.analyzing import Strategies
from training.analysis.pipeline import run_analysis
from training.analysis.report.comparison import Sweep, SweepPoint, compare
from training.analysis.report.files import (
    DATA,
    UNFINISHED,
    locked_report_folder,
    read_analysis,
    refuse_if_used,
    write_analysis,
    write_sweep,
)
from training.analysis.request import checked_budget, checked_request, start_workers
from training.analysis.resuming import (
    check_same,
    read_saved,
    request_as_saved,
    saved_stages,
    saving,
)
from training.analysis.strategies.definitions import DeckSource
from training.folders import reserved_folder
from training.matches.runners import AgentSpec

MINUTES_A_VALUE: Final = 3
MOST_VALUES: Final = 64
REQUEST: Final = "sweep.json"

_FORMAT: Final = {"format": "hydra-env sweep request", "version": 1}


def sweep(
    preset: str | os.PathLike[str],
    vary: Mapping[str, Sequence[Any]],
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
) -> Sweep:
    """Analyze a preset under each value of the options in `vary`, and compare each with the first.

    Several options give every combination. `minutes` or `games` is shared among them, and by
    default each has 3 minutes. The reports go in `out`, or else in a new folder under `runs/`.
    The same call again on that folder goes on after the last value that was finished. `resume` also
    keeps the games of the value that was under way, and by default takes the last folder under
    `runs/`. The other arguments are those of `analyze`.
    """
    preset, settings = path_text("a preset", preset), _combinations(vary, options)
    on_progress, resume = callback("progress", progress), flag("resume", resume)
    budget = checked_budget(minutes, games, MINUTES_A_VALUE, len(settings))
    request = checked_request(
        budget, strategies, own_decks, only, pilot, second_pilot, house_rules, seed
    )
    populations = [request.population(preset, options | each) for each in settings]
    out = None if out is None else path_text("out", out)
    pilots = request.pilot, request.second_pilot
    asked = request_as_saved(preset, options, settings, populations, request, pilots)
    points: list[SweepPoint] = []

    def report_progress(spent: float) -> None:
        on_progress((len(points) + spent) / len(populations))

    with (
        reserved_folder(out, preset, resume, "-sweep") as root,
        start_workers(workers, ray) as pool,
        locked_report_folder(root, again=_check_folder(root, asked, resume)),
    ):
        write_atomically(root / REQUEST, json.dumps(_FORMAT | asked, indent=1).encode())
        for setting, population in zip(asked["values"], populations, strict=True):
            folder = root / str(len(points) + 1)
            is_unfinished = (folder / UNFINISHED).exists()
            if is_unfinished or not (folder / DATA).exists():
                stages = saved_stages(folder, asked) if resume and is_unfinished else []
                with saving(folder, asked, stages):
                    analysis = run_analysis(population, request, pool, report_progress, stages)
                    write_analysis(analysis, folder)
            points.append(SweepPoint(setting, folder.name, read_analysis(folder)))
        result = compare(preset, asked["options"], points, root)
        write_sweep(result, root)
    return result


def _check_folder(root: Path, asked: dict[str, Any], resume: bool) -> bool:
    """Whether a folder holds this sweep already. If it does not, it must hold no other work."""
    if os.path.exists(root / REQUEST):  # noqa: PTH110 (never raises)
        check_same(root, "a sweep", read_saved(root / REQUEST, _FORMAT), asked)
        return True
    if resume:
        raise ConfigError(f"there is no sweep to resume in {root}")
    for number in range(1, len(asked["values"]) + 1):
        refuse_if_used(root / str(number))
    return False


def _combinations(vary: object, options: Mapping[str, Any]) -> list[dict[str, Any]]:
    if not isinstance(vary, Mapping) or not vary:
        raise ConfigError("vary must map an option to its values, as in {'life': [10, 20]}")
    lists = {}
    for name, values in vary.items():
        if not np.iterable(values) or isinstance(values, str | bytes | Mapping):
            raise ConfigError(f"give a list of values for {name!r}, not {values!r:.80}")
        if not isinstance(name, str):
            raise ConfigError(f"vary must have the names of options as keys, not {name!r:.80}")
        if name in options:
            raise ConfigError(f"option {name!r} cannot be both set and varied")
        lists[name] = list(islice(values, MOST_VALUES + 1))
    if not 2 <= prod(map(len, lists.values())) <= MOST_VALUES:
        raise ConfigError(f"a sweep compares 2 to {MOST_VALUES} values, or combinations of values")
    return [dict(zip(lists, each, strict=True)) for each in product(*lists.values())]
