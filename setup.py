"""Compiles the engine with mypyc: all of it, or none where there is no working C compiler.

HYDRA_ENV_OPT_LEVEL (0 to 3, default 3) trades the engine's speed for a quicker build, and
HYDRA_ENV_INTERPRETED=1 skips compiling. Everything else is in pyproject.toml.
"""

import runpy
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

ROOT = Path(__file__).resolve().parent
engine = SimpleNamespace(**runpy.run_path(str(ROOT / "hydra_env" / "_build.py")))

# pip also runs this file to read the metadata, which needs no compiling.
BUILDING = {"bdist_wheel", "editable_wheel", "build", "build_ext", "develop", "install"}

# Compiled code needs no library's types but NumPy's. pip's build environment lacks the others, and
# where they are present, reading them takes minutes.
MYPY_CONFIG = """
[mypy]
cache_dir = build/mypy
follow_imports = silent
ignore_missing_imports = True

[mypy-gymnasium.*,pettingzoo.*,pydantic.*,pydantic_core.*,rich.*,safetensors.*,torch.*]
follow_imports = skip
follow_imports_for_stubs = True
"""


def has_compiler() -> bool:
    """Whether a small extension compiles and links against this Python."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n")
        command = build_ext(Distribution({"ext_modules": [Extension("probe", [str(source)])]}))
        command.build_lib = command.build_temp = folder
        try:
            command.ensure_finalized()
            command.run()
        except (BaseError, CCompilerError, OSError):
            return False
    return True


def extensions() -> list[Extension]:
    """The engine as one group of extensions, or none."""
    if BUILDING.isdisjoint(sys.argv) or engine.interpretation_forced():
        return []
    level = engine.optimisation_level()
    if level not in {"0", "1", "2", "3"}:
        sys.exit(f"HYDRA_ENV_OPT_LEVEL must be 0, 1, 2 or 3, not {level!r}")
    if not has_compiler():
        sys.stderr.write("hydra-env: no working C compiler, so the engine will be interpreted\n")
        return []
    from mypyc.build import mypycify

    config = ROOT / "build" / "mypyc.ini"
    config.parent.mkdir(exist_ok=True)
    config.write_text(MYPY_CONFIG)
    return mypycify(
        [f"--config-file={config}", *engine.compiled_sources(ROOT)],
        opt_level=level,
        debug_level="0",
        group_name=engine.GROUP,
    )


class BuildEngine(build_ext):
    """Clears the last build, and records this one only when it is whole."""

    def run(self) -> None:
        """Build every extension afresh, since timestamps miss a change of level or of group."""
        target = ROOT if self.inplace else Path(self.build_lib)
        (target / engine.RECORD).unlink(missing_ok=True)
        for package in ("hydra_env", "agents"):
            for pattern in ("*.so", "*.pyd"):
                for extension in (target / package).rglob(pattern):
                    extension.unlink()
        self.force = self.parallel = True
        super().run()
        (target / engine.RECORD).write_text(RECORD)


# Taken first, so that an edit made during the build marks it as stale.
RECORD = engine.build_record(ROOT)
EXTENSIONS = extensions()
setup(ext_modules=EXTENSIONS, cmdclass={"build_ext": BuildEngine} if EXTENSIONS else {})
