"""`sweep`: an analysis for each value of an option, and what changes between them."""

import json
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict
from itertools import product
from math import prod
from pathlib import Path
from typing import Any, Final, SupportsIndex

from pydantic_core import to_jsonable_python

from hydra_env.core.errors import ConfigError
from hydra_env.core.files import read_text, write_atomically
from hydra_env.core.rng import fold_seed
from hydra_env.variants.house import HouseRule
from training.analysis.analyzing import Strategies
from training.analysis.comparing import Point, Sweep, compare
from training.analysis.field import Field
from training.analysis.lab import Budget
from training.analysis.report.files import (
    DATA,
    claim,
    read_analysis,
    refuse_if_used,
    write_analysis,
    write_sweep,
)
from training.analysis.request import Request, checked_budget, checked_request, hired
from training.analysis.rulebook import Rulebook
from training.analysis.strategies import DeckSource
from training.analysis.study import study
from training.fingerprints import by_contents, rules_by_contents
from training.folders import choose_folder
from training.matches.players import Entrant

MINUTES_A_VALUE: Final = 3
MOST_VALUES: Final = 64
REQUEST: Final = "sweep.json"

_FORMAT: Final = {"format": "hydra-env sweep request", "version": 1}
_REQUEST_LIMIT: Final = 16 << 20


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
    pilot: Entrant = "heuristic",
    second_pilot: Entrant | None = None,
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
    The same call again on that folder goes on after the last value that was finished, and `resume`
    does so in the last folder under `runs/`. The other arguments are those of `analyze`.
    """
    preset, settings = os.fspath(preset), _combinations(vary, options)
    budget = checked_budget(minutes, games, MINUTES_A_VALUE, len(settings))
    rulebooks = [Rulebook(preset, options | each, house_rules) for each in settings]
    request = checked_request(
        strategies, own_decks, only, pilot, second_pilot, house_rules, fold_seed(seed)
    )
    fields = [Field(each, request.strategies, request.decks, only) for each in rulebooks]
    root = choose_folder(out, preset, resume, "-sweep")
    asked = _as_saved(preset, options, settings, budget, request)
    if resume or (root / REQUEST).exists():
        _check_same(root, asked)
    else:
        for number in range(1, len(settings) + 1):
            refuse_if_used(root / str(number))
    tell = progress or (lambda _: None)
    points: list[Point] = []
    with hired(workers, ray) as crew, claim(root, again=(root / REQUEST).exists()):
        write_atomically(root / REQUEST, json.dumps(asked, indent=1).encode())
        for setting, field in zip(asked["values"], fields, strict=True):
            folder = root / str(len(points) + 1)
            if not (folder / DATA).exists():
                analysis = study(
                    field,
                    request,
                    budget,
                    crew,
                    lambda spent: tell((len(points) + spent) / len(fields)),
                )
                write_analysis(analysis, folder)
            points.append(Point(setting, folder.name, read_analysis(folder)))
        result = compare(preset, asked["options"], points, root)
        write_sweep(result, root)
    return result


def _combinations(vary: object, options: Mapping[str, Any]) -> list[dict[str, Any]]:
    if not isinstance(vary, Mapping) or not vary:
        raise ConfigError("vary must map an option to its values, as in {'life': [10, 20]}")
    lists = {}
    for name, values in vary.items():
        if not isinstance(values, Iterable) or isinstance(values, str | Mapping):
            raise ConfigError(f"give a list of values for {name!r}, not {values!r:.80}")
        if name in options:
            raise ConfigError(f"option {name!r} cannot be both set and varied")
        lists[name] = [each for _, each in zip(range(MOST_VALUES + 1), values, strict=False)]
    if not 2 <= prod(map(len, lists.values())) <= MOST_VALUES:
        raise ConfigError(f"a sweep compares 2 to {MOST_VALUES} values, or combinations of values")
    return [dict(zip(lists, each, strict=True)) for each in product(*lists.values())]


def _as_saved(
    preset: str,
    options: Mapping[str, Any],
    settings: list[dict[str, Any]],
    budget: Budget,
    request: Request,
) -> dict[str, Any]:
    strategies = [
        [each.name, each.deck, each.vanguard, each.heroes, each.plans]
        for each in request.strategies
    ]
    asked = {
        "preset": preset,
        "options": options,
        "values": settings,
        "rules": [rules_by_contents(preset, {**options, **each}) for each in settings],
        "budget": asdict(budget),
        "strategies": [[*rest, _names(plans)] for *rest, plans in strategies],
        "decks": request.decks,
        "only": request.only,
        "pilots": [str(request.pilot), str(request.second_pilot)],
        "house rules": [type(rule).__name__ for rule in request.house_rules],
        "seed": request.seed,
    }
    saved: dict[str, Any] = to_jsonable_python(_FORMAT | asked, fallback=_plain)
    return saved | {key: by_contents(saved[key]) for key in ("strategies", "decks")}


def _names(plans: Any) -> list[str]:
    several = isinstance(plans, Iterable) and not isinstance(plans, str)
    return [getattr(each, "name", each) for each in (plans if several else [plans])]


def _plain(value: Any) -> Any:
    return value.item() if hasattr(value, "item") else str(value)


def _check_same(root: Path, asked: dict[str, Any]) -> None:
    if not (root / REQUEST).is_file():
        raise ConfigError(f"there is no sweep to resume in {root}")
    try:
        before = json.loads(read_text(root / REQUEST, _REQUEST_LIMIT, ConfigError))
    except (ValueError, RecursionError):
        before = None
    if not isinstance(before, dict) or any(before.get(key) != _FORMAT[key] for key in _FORMAT):
        raise ConfigError(f"{root / REQUEST} is damaged, or from a newer hydra-env")
    for key, value in asked.items():
        if before.get(key) != value:
            was = f"{key} = {before.get(key)!r:.80}, not {value!r:.80}"
            how = f"other {key}" if key in ("rules", "strategies", "decks") else was
            raise ConfigError(
                f"{root} holds a sweep with {how}: repeat its command on the same files, "
                "or choose another folder"
            )
