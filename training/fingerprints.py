"""Rules as they are saved, so that resumed work can tell whether they have changed."""

from collections.abc import Mapping
from contextlib import suppress
from hashlib import file_digest
from pathlib import Path
from typing import Any

from hydra_env.games import resolve_options


def rules_by_contents(preset: str, options: Mapping[str, Any]) -> dict[str, Any]:
    """Every option, ready for JSON."""
    rules = resolve_options(preset, **options).model_dump(mode="json")
    return {name: by_contents(value) for name, value in rules.items()}


def by_contents(value: Any) -> Any:
    """An option with a digest for each file, so that a deck may move but may not change."""
    if isinstance(value, list):
        return [by_contents(each) for each in value]
    with suppress(OSError, RuntimeError, ValueError):
        if isinstance(value, str) and Path(value).suffix and Path(value).expanduser().is_file():
            with Path(value).expanduser().open("rb") as file:
                return f"the file with SHA-256 {file_digest(file, 'sha256').hexdigest()[:16]}"
    return value
