"""Keeping what unfinished work has played, and telling whether a request is for the same work."""

import json
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any, Final

from pydantic import TypeAdapter, ValidationError

from agents.names import split_run_name
from hydra_env.cards.lookup import look_up
from hydra_env.core.arguments import as_list
from hydra_env.core.errors import ConfigError, IllegalMove
from hydra_env.core.files import read_text, write_atomically
from training.analysis.experiments.simulator import AnalysisStage
from training.analysis.pipeline import SecondPilotFailed
from training.analysis.report.files import PAGE, UNFINISHED, write_analysis
from training.analysis.request import AnalysisRequest
from training.analysis.strategies.population import Population
from training.matches.runners import AgentSpec
from training.run.fingerprints.digests import (
    as_json,
    by_contents,
    changed_option,
    rules_by_contents,
)
from training.run.fingerprints.house_rules import RuleFingerprint

_FORMAT: Final = {"format": "hydra-env unfinished analysis", "version": 1}
_LARGEST_FILE: Final = 1 << 30
_RULE_CONTENTS: Final = "house rule contents"
_RULES: Final = TypeAdapter(list[RuleFingerprint])
_OPTIONS: Final = TypeAdapter(list[dict[str, Any]])
_STAGES: Final = TypeAdapter(list[AnalysisStage])
_TOO_LONG_TO_QUOTE: Final = ("strategies", "decks", "cards", "weights")


def request_as_saved(
    preset: str,
    options: Mapping[str, Any],
    settings: Sequence[dict[str, Any]],
    populations: Sequence[Population],
    request: AnalysisRequest,
    pilots: Sequence[AgentSpec],
) -> dict[str, Any]:
    """All that shapes the games of these pilots under each of the settings, ready for JSON."""
    strategies = [
        [each.name, each.deck, each.vanguard, each.heroes, _names(each.plans)]
        for each in request.strategies
    ]
    asked = {
        "preset": preset,
        "options": options,
        "values": settings,
        "rules": [rules_by_contents(preset, {**options, **each}) for each in settings],
        "budget": asdict(request.budget),
        "strategies": strategies,
        "decks": request.decks,
        "cards": {name: card for each in populations for name, card in _imported_cards(each)},
        "only": request.only,
        "pilots": [str(each) for each in pilots],
        "weights": [_weights(each) for each in pilots],
        "house rules": [type(rule).__name__ for rule in request.house_rules],
        _RULE_CONTENTS: [RuleFingerprint.of(rule) for rule in request.house_rules],
        "seed": request.seed,
    }
    saved: dict[str, Any] = as_json(asked)
    return saved | {key: by_contents(saved[key]) for key in ("strategies", "decks")}


def _names(plans: object) -> list[str]:
    return [getattr(each, "name", each) for each in as_list(plans)]


def _imported_cards(population: Population) -> Iterator[tuple[str, list[str | None]]]:
    setup = population.setup
    for loadout in population.loadouts:
        for name in setup.game_for([loadout] * setup.sides).card_names:
            if (known := look_up(name)) and (it := known.printed):
                yield name, [it.mana_cost, it.type_line, it.oracle_text, it.power, it.toughness]


def _weights(pilot: AgentSpec) -> list[str]:
    """The files of a run's networks, whose names hold a digest of their contents."""
    path = split_run_name(pilot)[0] if isinstance(pilot, str | Path) else None
    if path is None:
        return []
    folder = path if path.is_dir() else path.parent
    return sorted(each.name for each in folder.rglob("weights-*.safetensors"))


def read_saved(file: Path, heading: Mapping[str, Any]) -> dict[str, Any]:
    """The contents of a JSON file, which must have the format and version in `heading`."""
    try:
        saved = json.loads(read_text(file, _LARGEST_FILE, ConfigError))
    except (ValueError, RecursionError):
        saved = None
    if not isinstance(saved, dict) or any(saved.get(key) != heading[key] for key in heading):
        raise _damaged(file)
    return saved


def _damaged(file: Path) -> ConfigError:
    return ConfigError(f"{file} is damaged, or from a newer hydra-env")


def check_same(folder: Path, work: str, saved: Mapping[str, Any], asked: Mapping[str, Any]) -> None:
    """Refuse to resume other work. Version 0.1.0 saved no cards, weights or rule contents."""
    before = {key: asked[key] for key in ("cards", "weights", _RULE_CONTENTS)} | dict(saved)
    for key, value in asked.items():
        if how := _difference(key, before.get(key), value):
            raise ConfigError(
                f"{folder} holds {work} with {how}: repeat its command on the same files, "
                "or choose another folder"
            )


def _difference(key: str, before: object, now: object) -> str | None:
    if before == now:
        return None
    if key not in ("rules", _RULE_CONTENTS):
        was = f"{key} = {before!r:.80}, not {now!r:.80}"
        return f"other {key}" if key in _TOO_LONG_TO_QUOTE else was
    changes = _option_changes if key == "rules" else _rule_changes
    try:
        return next(changes(before, now), None)
    except ValueError:  # the file is damaged
        return f"other {key}"


def _option_changes(before: object, now: object) -> Iterator[str]:
    """An option that a later version has added is no change."""
    for old, new in zip(*map(_OPTIONS.validate_python, (before, now)), strict=True):
        if name := changed_option(old, new):
            yield f"other rules, in which {name} was {old[name]!r:.80}"


def _rule_changes(before: object, now: object) -> Iterator[str]:
    for old, new in zip(*map(_RULES.validate_python, (before, now)), strict=False):
        if how := old.difference(new):
            yield f"the house rule {old.name}, in which {how}"


def saved_stages(folder: Path, asked: Mapping[str, Any]) -> list[AnalysisStage]:
    """What an unfinished analysis of the same request has played."""
    if not os.path.isfile(folder / UNFINISHED):  # noqa: PTH113 (never raises)
        raise ConfigError(f"there is no unfinished analysis to resume in {folder}")
    saved = read_saved(folder / UNFINISHED, _FORMAT)
    check_same(folder, "an analysis", saved, asked)
    try:
        return _STAGES.validate_python(saved.get("stages"))
    except ValidationError:
        raise _damaged(folder / UNFINISHED) from None


def is_unfinished(folder: Path, asked: Mapping[str, Any]) -> bool:
    """Whether a folder holds this analysis unfinished, so that any report there may be replaced."""
    try:
        saved_stages(folder, asked)
    except ConfigError:
        return False
    return True


@contextmanager
def saving(folder: Path, asked: Mapping[str, Any], stages: list[AnalysisStage]) -> Iterator[None]:
    """If this block is interrupted, save the stages that it has played, for `--resume`."""
    try:
        yield
    except BaseException as problem:
        if not stages:
            raise
        folder.mkdir(exist_ok=True)
        saved = {**_FORMAT, **asked, "stages": _STAGES.dump_python(stages, mode="json")}
        write_atomically(folder / UNFINISHED, json.dumps(saved).encode())
        kept = f"{stages[-1].games:,} games are saved in {folder}"
        if isinstance(problem, SecondPilotFailed):
            write_analysis(problem.analysis, folder)
            kept = f"{folder / PAGE} has the first pilot's findings"
        if isinstance(problem, ConfigError | IllegalMove | ChildProcessError):
            problem.args = (f"{problem}; {kept}; to go on, repeat the command with --resume",)
        raise
    (folder / UNFINISHED).unlink(missing_ok=True)
