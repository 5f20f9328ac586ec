"""Which modules are compiled, and whether a build still matches its source.

`setup.py` runs this file on its own, so it uses only the standard library.
"""

import ast
import json
import os
import sys
import warnings
from collections.abc import Sequence
from hashlib import sha256
from importlib.machinery import (
    EXTENSION_SUFFIXES,
    SOURCE_SUFFIXES,
    FileFinder,
    ModuleSpec,
    PathFinder,
    SourceFileLoader,
)
from multiprocessing import current_process
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
GROUP = "hydra_env_engine"
RECORD = "hydra_env/_build.json"
RECORD_FORMAT = 1

_LIBRARY = f"{GROUP}__mypyc"
_MODULES = (
    *(f"hydra_env/core/{name}.py" for name in ("actions", "game", "layout", "batch_loop", "rng")),
    *(f"hydra_env/core/{name}.py" for name in ("questions", "writer", "steps")),
    *(f"hydra_env/cards/{name}.py" for name in ("mana", "model", "record", "terms", "text")),
)
_PACKAGES = (
    *("hydra_env/engine", "hydra_env/squads", "hydra_env/variants"),
    *("agents/heuristic", "agents/search", "agents/network/facts"),
)
_OPT_OUT = b"# Not compiled"
_OPT_OUT_LINES = 20


def interpretation_forced() -> bool:
    """Whether the user asks for no compiled code, in a build or a run."""
    return os.environ.get("HYDRA_ENV_INTERPRETED", "").lower() not in {"", "0", "false", "no"}


def optimisation_level() -> str:
    """The C compiler's level that the user asks for."""
    return os.environ.get("HYDRA_ENV_OPT_LEVEL") or "3"


def compiled_sources(root: Path) -> list[str]:
    """The files that mypyc compiles, relative to `root`."""
    found = [
        path.relative_to(root).as_posix()
        for package in _PACKAGES
        for path in (root / package).rglob("*.py")
        if path.stem.isidentifier() and path.stem != "__init__" and not _opts_out(path)
    ]
    return sorted([*_MODULES, *found])


def build_record(root: Path) -> str:
    """The text of the record that a finished build of today's source leaves."""
    compiled = compiled_sources(root)
    inputs = {*compiled, *(each for source in compiled for each in _inlined(root, source))}
    hashes = {source: _hash(root / source) for source in sorted(inputs)}
    record = {"format": RECORD_FORMAT, "level": optimisation_level(), "compiled": compiled}
    return json.dumps(record | {"hashes": hashes}, indent=1)


def is_built(root: Path) -> bool:
    """Whether a build finished, and left every extension that this interpreter needs."""
    try:
        compiled = json.loads((root / RECORD).read_bytes())["compiled"]
        stems = [_LIBRARY, *(source.removesuffix(".py") for source in compiled)]
    except (OSError, ValueError, LookupError, TypeError):
        return False
    return all((root / (stem + EXTENSION_SUFFIXES[0])).exists() for stem in stems)


def is_current(root: Path) -> bool:
    """Whether the last build was made from today's source."""
    try:
        record = json.loads((root / RECORD).read_bytes())
        return (
            record["format"] == RECORD_FORMAT
            and record["compiled"] == compiled_sources(root)
            and all(_hash(root / source) == known for source, known in record["hashes"].items())
        )
    except (OSError, ValueError, LookupError, TypeError):
        return False


def needs_building(root: Path) -> bool:
    """Whether a build is missing, stale, or of another optimisation level."""
    if not (is_built(root) and is_current(root)):
        return True
    return bool(json.loads((root / RECORD).read_bytes()).get("level") != optimisation_level())


def choose_engine() -> bool:
    """Decide, before any of it is imported, whether the engine runs compiled."""
    forced, built = interpretation_forced(), is_built(ROOT)
    if not forced and built and is_current(ROOT):
        sys.meta_path.insert(0, _LibraryFinder())
        return True
    sys.meta_path.insert(0, _SourceFinder())
    if forced or current_process().name != "MainProcess":  # a worker's parent has been told
        return False
    if built:
        _warn("its source has changed since it was compiled; `make build` compiles it again")
    elif not (ROOT / "setup.py").exists():  # a checkout is interpreted until it is built
        _warn("it was installed without a C compiler; install it again with one")
    return False


def _warn(reason: str) -> None:
    message = f"hydra-env's engine is interpreted, and so several times slower: {reason}"
    warnings.warn(message, RuntimeWarning, stacklevel=1)


class _LibraryFinder:
    """Finds the library behind every extension, which an editable install leaves off the path."""

    def find_spec(self, name: str, _path: object, _target: object = None, /) -> ModuleSpec | None:
        return PathFinder.find_spec(name, [str(ROOT)]) if name == _LIBRARY else None


class _SourceFinder:
    """Loads our modules from `.py` files, whatever extensions lie beside them."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, _target: object = None, /
    ) -> ModuleSpec | None:
        if path and name.startswith(("hydra_env.", "agents.")):
            return FileFinder(next(iter(path)), (SourceFileLoader, SOURCE_SUFFIXES)).find_spec(name)
        return None


def _opts_out(path: Path) -> bool:
    first_lines = path.read_bytes().splitlines()[:_OPT_OUT_LINES]
    return any(line.startswith(_OPT_OUT) for line in first_lines)


def _inlined(root: Path, source: str) -> list[str]:
    """Our modules from which `source` may take a `Final` constant, which mypyc copies in."""
    modules: list[str] = []
    for node in ast.walk(ast.parse((root / source).read_bytes())):
        if isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            modules += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
    stems = [module.replace(".", "/") for module in modules]
    files = [stem + ending for stem in stems for ending in (".py", "/__init__.py")]
    return [
        file for file in files if (root / file).is_file() and b"Final" in (root / file).read_bytes()
    ]


def _hash(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest()


if __name__ == "__main__":  # for the Makefile: status 1 asks for a build
    sys.exit(not interpretation_forced() and needs_building(ROOT))
