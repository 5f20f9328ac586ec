"""Noting what made an agent: the command, and the commit of the code that ran it."""

import json
import os
import shlex
import subprocess
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic_core import to_jsonable_python

from hydra_env.core.configs import CONFIGS
from training.ppo.settings import Source


def command_for(
    preset: str, flags: Mapping[str, Any], sources: Sequence[Source], options: Mapping[str, Any]
) -> str:
    """The command line that does what a call of `train` was asked to."""
    words = ["hydra-env", "train", preset]
    for flag, value in flags.items():
        if value is True:
            words.append(f"--{flag}")
        elif value is not None and value is not False:
            words += [f"--{flag}", str(value)]
    for source in sources:
        if isinstance(source, Mapping):
            words += _pairs("--tune", source)
        elif source is not None:
            words += ["--config", os.fspath(source)]
    return shlex.join([*words, *_pairs("--set", options)])


def commit() -> str | None:
    """That of this checkout, ending in `-dirty` if it has changes. An installed copy has none."""
    if not (CONFIGS.parent / ".git").exists():
        return None
    describe = ["git", "describe", "--always", "--dirty", "--abbrev=12", "--exclude=*"]
    try:
        done = subprocess.run(
            describe, cwd=CONFIGS.parent, capture_output=True, text=True, timeout=10, check=True
        )
    except (OSError, subprocess.SubprocessError):
        return None
    return done.stdout.strip()


def _pairs(flag: str, values: Mapping[str, Any]) -> list[str]:
    plain = to_jsonable_python(values, fallback=str)
    return [word for key, value in plain.items() for word in (flag, f"{key}={json.dumps(value)}")]
