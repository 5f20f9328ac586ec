"""Reading a TOML file of ours or of a user's, such as a preset, settings or cards."""

import tomllib
from pathlib import Path
from typing import Any

from hydra_env.core.errors import ConfigError
from hydra_env.core.files import read_text

FORMAT = 1
MOST_BYTES = 1_000_000


def read_toml(path: Path, error: type[ValueError] = ConfigError) -> dict[str, Any]:
    """The file's keys. `format`, its version, is checked and left out."""
    text = read_text(path, MOST_BYTES, error)
    if not text.strip() and error is ConfigError:  # every option would silently have its default
        raise error(f"{path} is empty")
    given = _parse(text, path, error)
    version = given.pop("format", FORMAT)
    if version not in (FORMAT, str(FORMAT)):
        raise error(f"{path} has format {version!r}, and this version reads format {FORMAT}")
    return given


def _parse(text: str, path: Path, error: type[ValueError]) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as first:  # a number of 5,000 digits is a plain ValueError
        problem = first
    try:  # word processors curl quotation marks
        return tomllib.loads(text.replace("\u201c", '"').replace("\u201d", '"'))
    except (ValueError, RecursionError):
        raise error(f"{path} is not valid TOML: {problem}") from None
