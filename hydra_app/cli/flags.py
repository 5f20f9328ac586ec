"""The arguments and flags that several commands share, and the parsing of their values."""

import json
import pkgutil
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from hydra_app.cli.output import stdout_to_stderr

if TYPE_CHECKING:
    from hydra_env.variants.house import HouseRule

Preset = Annotated[
    str, typer.Argument(metavar="PRESET", help="A bundled preset, or a TOML file of options.")
]
Overrides = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Override a preset's option. Repeatable."),
]
HouseRules = Annotated[
    list[str] | None,
    typer.Option("--house-rule", metavar="MODULE:ATTRIBUTE", help="A HouseRule. Repeatable."),
]
Seed = Annotated[int, typer.Option("--seed", help="The same seed gives the same games.")]
Json = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
Ray = Annotated[
    str | None,
    typer.Option("--ray", metavar="ADDRESS", help="Play on a Ray cluster: HOST:PORT, or auto."),
]

_LONGEST_PAIR = 100_000


def game_options(preset: str, pairs: list[str] | None) -> dict[str, Any]:
    """The keyword options that `--set` gave, checked against the preset."""
    from hydra_env.games import resolve_options

    options = parse_key_values(pairs)
    resolve_options(preset, **options)
    return options


def load_house_rules(names: list[str] | None) -> list["HouseRule"]:
    """The rules that `--house-rule` gave. Each `module:attribute` is a rule, or its class."""
    from hydra_env.core.errors import ConfigError
    from hydra_env.variants.house import HouseRule
    from training.agent_errors import describe_error

    rules = []
    for name in names or ():
        try:
            with stdout_to_stderr():
                found = pkgutil.resolve_name(name)
                is_class = isinstance(found, type) and issubclass(found, HouseRule)
                rule = found() if is_class else found
        except (Exception, SystemExit) as problem:
            cause = describe_error(problem)
            raise ConfigError(f"cannot load the house rule {name!r}: {cause}") from problem
        if not isinstance(rule, HouseRule):
            raise ConfigError(f"{name!r} is no house rule: give module:attribute of a HouseRule")
        rules.append(rule)
    return rules


def parse_key_values(pairs: list[str] | None, flag: str = "--set") -> dict[str, Any]:
    """Each `key=value`. A value is JSON or TOML, a list with commas, or else plain text."""
    options = {}
    for pair in pairs or ():
        key, equals, value = pair.partition("=")
        if not equals or not key.strip():
            raise typer.BadParameter(f"write KEY=VALUE, not {pair[:80]!r}", param_hint=flag)
        if len(pair) > _LONGEST_PAIR:
            raise typer.BadParameter(f"over {_LONGEST_PAIR:,} characters", param_hint=flag)
        options[key.strip().replace("-", "_")] = parse_value(value.strip())
    return options


def parse_value(text: str) -> Any:
    """The value of one `key=value`."""
    if text.lower() in {"true", "false"}:
        return text.lower() == "true"
    with suppress(ValueError, RecursionError):
        return json.loads(text)
    if text.startswith(("[", "{", "'")):
        with suppress(ValueError, RecursionError):
            return tomllib.loads(f"value = {text}")["value"]
    with suppress(OSError, ValueError):
        if Path(text).is_file():
            return text
    # A shell strips the quotes from ["a", "b"].
    bracketed = text.startswith("[") and text.endswith("]")
    if bracketed or "," in text:
        return [item.strip() for item in (text[1:-1] if bracketed else text).split(",")]
    return text
