"""Compiles the engine with mypyc: all of it, or none where there is no working C compiler.

HYDRA_ENV_OPT_LEVEL (0 to 3, default 3) trades the engine's speed for a quicker build, and
HYDRA_ENV_INTERPRETED=1 skips compiling. Everything else is in pyproject.toml.
"""

import os
import re
import runpy
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from hashlib import sha256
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

# mypyc writes a C file for each module. They are compiled in a few units: several, so that they
# compile in parallel, but few, because the C compiler inlines only within a unit. Each of these
# packages is one, and all else is the unit "engine".
UNITS = {"agents": "agents", "variants": "hydra_env.variants", "squads": "hydra_env.squads"}

# A third of the C runs once, at import, or only converts the arguments of a call from interpreted
# code. Optimising that is slow and gains nothing.
COLD_FUNCTION = re.compile(r"^extern [^(]*(?:__top_level__|CPyPy_\w+)\(.*\)(?=;)", re.MULTILINE)
COLD_MACRO = """
#if defined(__clang__)
#define COLD __attribute__((optnone))
#elif defined(__GNUC__)
#define COLD __attribute__((optimize("O0")))
#else
#define COLD
#endif
"""

STARTED = time.monotonic()


def report(progress: str) -> None:
    """Show how far the build has come."""
    sys.stderr.write(f"hydra-env: {time.monotonic() - STARTED:3.0f} s  {progress}\n")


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
    sources = engine.compiled_sources(ROOT)
    report(f"translating {len(sources)} modules to C")
    return mypycify(
        [f"--config-file={config}", *sources],
        opt_level=level,
        debug_level="0",
        group_name=engine.GROUP,
        multi_file=True,
    )


def unit_of(source: str) -> str:
    """The unit in which one of mypyc's C files is compiled."""
    module = Path(source).stem.removeprefix("__native_").replace("___", ".")
    return next((unit for unit, package in UNITS.items() if module.startswith(package)), "engine")


def write_units(library: Extension) -> list[Path]:
    """Gather the library's C files into units, largest first.

    A unit's name has a digest of all that its object file depends on, so an object file of that
    name is up to date.
    """
    headers = [Path(header).read_text("utf-8") for header in library.depends]
    cold = [f"{function} COLD;" for header in headers for function in COLD_FUNCTION.findall(header)]
    includes = [f'#include "{Path(header).name}"' for header in library.depends]
    flags = [*library.extra_compile_args, os.environ.get("CC"), os.environ.get("CFLAGS")]
    units = []
    for unit in ("engine", *UNITS):
        code = [Path(each).read_text("utf-8") for each in library.sources if unit_of(each) == unit]
        text = "\n".join([*includes, COLD_MACRO, *cold, *code])
        digest = sha256(repr((text, headers, flags)).encode()).hexdigest()[:16]
        units.append(Path("build", f"{unit}-{digest}.c"))
        units[-1].write_text(text, "utf-8")
    return sorted(units, key=lambda path: -path.stat().st_size)


class BuildEngine(build_ext):
    """Compiles what has changed, on every core, and records the build only when it is whole."""

    def run(self) -> None:
        """Clear the last build's extensions, some of whose modules may be gone, and build."""
        target = ROOT if self.inplace else Path(self.build_lib)
        (target / engine.RECORD).unlink(missing_ok=True)
        for package in ("hydra_env", "agents"):
            for pattern in ("*.so", "*.pyd"):
                for extension in (target / package).rglob(pattern):
                    extension.unlink()
        super().run()
        (target / engine.RECORD).write_text(RECORD)
        report("the engine is compiled")

    def build_extensions(self) -> None:
        """Build the library that has all the code, and the stub that imports each module."""
        library, *stubs = self.extensions
        units = write_units(library)
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            jobs = {pool.submit(self.compile_unit, unit, library): unit for unit in units}
            stubs_built = pool.map(self.build_extension, stubs)
            report(f"compiling {len(units)} units of C")
            for done, job in enumerate(as_completed(jobs), 1):
                library.extra_objects.append(job.result())
                report(f"compiled {jobs[job].stem.partition('-')[0]} ({done} of {len(units)})")
            list(stubs_built)
        library.sources, library.extra_objects = [], sorted(library.extra_objects)
        self.force = True
        self.build_extension(library)

    def compile_unit(self, unit: Path, library: Extension) -> str:
        """The unit's object file, from the last build if that had the same unit."""
        (built,) = map(
            Path, self.compiler.object_filenames([str(unit)], output_dir=self.build_temp)
        )
        kept = built.with_stem(f"{built.stem}-whole")
        if not kept.exists():
            for old in built.parent.glob(f"{unit.stem.partition('-')[0]}-*"):
                old.unlink()
            self.compiler.compile(
                [str(unit)],
                output_dir=self.build_temp,
                include_dirs=library.include_dirs,
                extra_postargs=library.extra_compile_args,
            )
            built.rename(kept)  # an interrupted compiler may leave half a file
        unit.unlink()
        return str(kept)


# Taken first, so that an edit made during the build marks it as stale.
RECORD = engine.build_record(ROOT)
EXTENSIONS = extensions()
setup(ext_modules=EXTENSIONS, cmdclass={"build_ext": BuildEngine} if EXTENSIONS else {})
