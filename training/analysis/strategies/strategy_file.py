"""Reading a user's file of strategies."""

import os
from pathlib import Path
from typing import Annotated, Any, Final

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from hydra_env.cards.decks.sources import is_bundled
from hydra_env.core.arguments import expanded_path
from hydra_env.core.errors import ConfigError, unknown
from hydra_env.core.toml_files import read_toml
from training.analysis.strategies.definitions import Plan, Strategy
from training.analysis.strategies.plans.patterns import MovePatterns, RandomMoves

_MOST_STRINGS: Final = 100
_Strings = Annotated[
    list[Annotated[str, Field(min_length=1, max_length=200)]],
    Field(max_length=_MOST_STRINGS),
    BeforeValidator(lambda value: [value] if isinstance(value, str) else value),
]


class _StrategyModel(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True, coerce_numbers_to_str=True)

    name: str
    plans: _Strings = []
    prefer: _Strings = []
    avoid: _Strings = []
    slips: float = Field(0, ge=0, le=1)
    deck: str | dict[str, Any] | None = None
    vanguard: str | None = None
    heroes: _Strings | None = None


def read_strategies(path: str | os.PathLike[str]) -> list[Strategy]:
    """Each `[[strategy]]` of a TOML file. A deck's path counts from the file's folder."""
    file = expanded_path("a file", path)
    contents = read_toml(file)
    tables = contents.pop("strategy", None) or contents.pop("strategies", None)
    if contents or not tables or not isinstance(tables, list | dict):
        raise ConfigError(f"{file} must hold only tables that are each headed [[strategy]]")
    listed = tables if isinstance(tables, list) else [tables]
    return [_strategy(each, file, number) for number, each in enumerate(listed, 1)]


def _strategy(table: object, file: Path, number: int) -> Strategy:
    try:
        model = _StrategyModel.model_validate(table)
    except ValidationError as error:
        problems = sorted(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
        key = next(iter(problems[0]["loc"]), "it")
        reason = f"{key}: {problems[0]['msg'].replace('Input should', 'must').lower()}"
        if problems[0]["type"] == "extra_forbidden":
            reason = unknown("key", key, _StrategyModel.model_fields)
        raise ConfigError(f"{file}, strategy {number}: {reason}") from None
    plans: list[Plan | str] = [RandomMoves(model.slips)] if model.slips else []
    if model.prefer or model.avoid:
        plans.append(MovePatterns(model.prefer, model.avoid))
    deck: Any = model.deck
    if isinstance(deck, str) and not is_bundled(deck) and os.path.isfile(file.parent / deck):  # noqa: PTH113
        deck = file.parent / deck
    return Strategy(model.name, [*plans, *model.plans], deck, model.vanguard, model.heroes)
