"""Presets: bundled or users' TOML files of options, with keyword options on top."""

import os
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from hydra_env.cards.decks.sources import is_bundled
from hydra_env.core.arguments import expanded_path
from hydra_env.core.configs import CONFIGS
from hydra_env.core.errors import ConfigError, unknown
from hydra_env.core.spelling import closest
from hydra_env.core.toml_files import read_toml
from hydra_env.games.options import GAMES, ChallengeOptions, Options, TableOptions
from hydra_env.games.options.challenge import COUNTERPARTS
from hydra_env.games.options.values import one_word

Preset = str | os.PathLike[str]

_BUNDLED = CONFIGS / "variants"
# Functions pass on the keywords that they don't know, so a misspelt one arrives as an option.
_ARGUMENTS = (
    *("seed", "house_rules", "render_mode", "illegal", "opponent"),
    *("active", "step", "seats", "libraries", "challenge", "stack"),
)


def presets() -> list[str]:
    """The names of the bundled presets."""
    return sorted(path.stem for path in _BUNDLED.glob("*.toml"))


def _bundled_file(name: object) -> Path | None:
    spelling = name.strip().lower() if isinstance(name, str) else None
    return _BUNDLED / f"{spelling}.toml" if spelling in presets() else None


def preset_file(preset: Preset) -> Path:
    """The file of a bundled name or a path."""
    path = expanded_path("a preset", preset)
    if bundled := _bundled_file(preset):
        return bundled
    if path.suffix or len(path.parts) > 1 or os.path.isfile(path):  # noqa: PTH113 (never raises)
        return path
    raise ConfigError(unknown("preset", preset, presets(), "`hydra-env presets` lists them"))


def resolve_options(preset: Preset = "hydra", /, **options: Any) -> Options:
    """A preset's options with the given ones on top, checked."""
    chosen = {**_read(preset_file(preset)), **options}
    game = chosen["game"] = one_word(chosen.get("game", "duel" if "decks" in chosen else "hydra"))
    if not isinstance(game, str) or game not in GAMES:
        raise ConfigError(unknown("game", game, GAMES))
    model = GAMES[game]
    for name in chosen:
        if name not in model.model_fields:
            raise ConfigError(_unknown_option(name, game))
    try:
        return model.model_validate(chosen)
    except ValidationError as error:
        problem = error.errors()[0]
        reason = problem["msg"].removeprefix("Value error, ").replace("Input should", "it must")
        reason = reason.partition(", unable to parse")[0]
        if not problem["loc"]:
            raise ConfigError(reason) from None
        value = repr(problem["input"])[:80]
        raise ConfigError(f"option {problem['loc'][0]!r} cannot be {value}: {reason}") from None


def game_of(preset: Preset, options: dict[str, Any]) -> str | None:
    """The `game` option, if the preset or the options give it as text. Nothing is checked."""
    game = one_word({**_read(preset_file(preset)), **options}.get("game"))
    return game if isinstance(game, str) else None


def _unknown_option(name: str, game: str) -> str:
    own = GAMES[game].model_fields
    if game == "squads" and name == "life":
        return "the squad game has no `life`: a player's life is its hand, so set `hand_size`"
    if issubclass(GAMES[game], ChallengeOptions) and name in TableOptions.model_fields:
        return f"option {name!r} is a table variant, and the heroes of a challenge are one team"
    if others := [other for other, model in GAMES.items() if name in model.model_fields]:
        alike = [each for names in COUNTERPARTS if name in names for each in names if each in own]
        nearest = alike[0] if alike else closest(name, own)
        hint = f"; did you mean {nearest!r}?" if nearest else ""
        families = " and ".join(", ".join(others).rsplit(", ", 1))
        return f"option {name!r} is for {families} games, not {game}{hint}"
    return unknown("option", name, [*own, *(each for each in _ARGUMENTS if each != name)])


def _read(path: Path) -> dict[str, Any]:
    options = read_toml(path)
    for name in ("deck", "decks", "usual_decks", "deck_rules"):
        if name in options:
            options[name] = _relative_to_file(path, options[name])
    if "preset" not in options:
        return options
    base = options.pop("preset")
    base_file = _bundled_file(base)
    if base_file is None:
        raise ConfigError(f"{path}: {unknown('preset', base, presets())}")
    return {**_read(base_file), **options}


def _relative_to_file(path: Path, deck: Any) -> Any:
    """Resolve a deck's relative path against the folder of the file that names it."""
    if isinstance(deck, list):
        return [_relative_to_file(path, each) for each in deck]
    if isinstance(deck, str) and not is_bundled(deck) and os.path.isfile(path.parent / deck):  # noqa: PTH113
        return path.parent / deck
    return deck
