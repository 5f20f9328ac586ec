"""Other interpreters to compare with: one that has managym, or another version of hydra-env."""

import json
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from hydra_env.cards.decks import load_deck
from hydra_env.core.errors import ConfigError
from training.bench.workloads import BENCHMARK_DECK, Timing

_SCRIPT = Path(__file__).with_name("managym_round.py")
_VERSIONS_SCRIPT = Path(__file__).with_name("versions.py")
_GRACE_SECONDS = 120


class Peer:
    """A Python interpreter that runs each round in a process of its own."""

    def __init__(self, python: str) -> None:
        self._python = python
        self.version = ""

    @classmethod
    def find(cls, python: str | None) -> "Peer | None":
        """The given interpreter, or else this one if it has managym."""
        if python is None and find_spec("manabot") is not None:
            python = sys.executable
        return None if python is None else cls(python)

    def round(self, work: str, seconds: float, seed: int) -> Timing:
        """Time `playouts`, `steps` or `clones`, in random games with the benchmark deck."""
        deck = json.dumps(load_deck(BENCHMARK_DECK).counts())
        return self._run("managym", _SCRIPT, work, seconds, seed, deck)

    def version_round(
        self, work: str, options: dict[str, Any], seconds: float, seed: int
    ) -> Timing:
        """Time one of `versions.WORKS` with its own hydra-env."""
        return self._run("hydra-env", _VERSIONS_SCRIPT, work, seconds, seed, json.dumps(options))

    def _run(
        self, name: str, script: Path, work: str, seconds: float, seed: int, data: str
    ) -> Timing:
        # -P keeps this folder's modules from shadowing the peer's.
        command = [self._python, "-P", str(script), work, str(seconds), str(seed), data]
        problem = f"cannot run {name} with {self._python}"
        try:
            done = subprocess.run(
                command,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                errors="replace",
                timeout=4 * seconds + _GRACE_SECONDS,
                check=False,
            )
        except OSError as error:
            raise ConfigError(f"{problem}: {error.strerror}") from None
        except subprocess.TimeoutExpired:
            raise ConfigError(f"{problem}: it did not answer") from None
        try:
            counts = json.loads(done.stdout.splitlines()[-1])
            self.version = counts["version"]
            return Timing(counts["seconds"], counts["counts"])
        except (ValueError, LookupError, TypeError):
            last_line = done.stderr.strip().rpartition("\n")[2]
            raise ConfigError(f"{problem}: {last_line or 'it gave no result'}") from None
