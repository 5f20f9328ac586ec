"""Recording what made an agent: the command, and the commit of the code that ran it."""

import json
import os
import shlex
import subprocess
import sys
from collections.abc import Mapping, Sequence
from typing import Any

from hydra_env.core.configs import CONFIGS
from hydra_env.variants.house import HouseRule
from training.run.fingerprints.digests import as_json
from training.run.settings import SettingsSource


def command_for(
    preset: str,
    flags: Mapping[str, Any],
    sources: Sequence[SettingsSource],
    options: Mapping[str, Any],
    house_rules: Sequence[HouseRule],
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
            words += key_value_flags("--tune", source)
        elif source is not None:
            words += ["--config", os.fspath(source)]
    for rule in house_rules:
        words += ["--house-rule", _name_of(rule)]
    return shlex.join([*words, *key_value_flags("--set", options)])


def commit() -> str | None:
    """This checkout's commit, ending in `-dirty` if it has changes. An installed copy has none."""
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


def key_value_flags(flag: str, values: Mapping[str, Any]) -> list[str]:
    """The words that give each `KEY=VALUE` to a flag."""
    plain = as_json(values)
    return [word for key, value in plain.items() for word in (flag, f"{key}={json.dumps(value)}")]


def _name_of(rule: HouseRule) -> str:
    """The rule's `module:attribute` if its class's module holds it, and else its class's."""
    kind = type(rule)
    known = getattr(sys.modules.get(kind.__module__), "__dict__", {})
    name = next((name for name, value in known.items() if value is rule), kind.__qualname__)
    return f"{kind.__module__}:{name}"
