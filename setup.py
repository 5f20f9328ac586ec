"""Compiles the engine with mypyc: all of it, or none where there is no working C compiler.

HYDRA_ENV_OPT_LEVEL (0 to 3, default 3) trades the engine's speed for a quicker build, and
HYDRA_ENV_INTERPRETED=1 skips compiling. Everything else is in pyproject.toml.
"""

import gc
import os
import re
import runpy
import sys
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from hashlib import sha256
from importlib.metadata import version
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

# Link-time optimisation inlines across the units of C, and does so on every core.
WHOLE_PROGRAM_FLAGS = ["-flto=auto", "-fno-plt"]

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

# mypyc tests for a class that has over two subclasses by a call that walks the bases, at every read
# from a list of them. Most such objects are of a direct subclass.
TYPE_CHECK = """
static inline int is_a(PyTypeObject *own, PyTypeObject *wanted) {
    return own == wanted || own->tp_base == wanted || PyType_IsSubtype(own, wanted);
}
#undef PyObject_TypeCheck
#define PyObject_TypeCheck(object, wanted) is_a(Py_TYPE(object), wanted)
"""

STARTED = time.monotonic()


def report(progress: str) -> None:
    """Show how far the build has come."""
    sys.stderr.write(f"hydra-env: {time.monotonic() - STARTED:3.0f} s  {progress}\n")


def can_compile(flags: list[str]) -> bool:
    """Whether a small extension compiles and links against this Python, with these flags."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n")
        probe = Extension("probe", [str(source)], extra_compile_args=flags, extra_link_args=flags)
        command = build_ext(Distribution({"ext_modules": [probe]}))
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
    if not can_compile([]):
        sys.stderr.write("hydra-env: no working C compiler, so the engine will be interpreted\n")
        return []
    from mypyc.build import mypycify

    config = ROOT / "build" / "mypyc.ini"
    config.parent.mkdir(exist_ok=True)
    config.write_text(MYPY_CONFIG)
    sources = engine.compiled_sources(ROOT)
    report(f"translating {len(sources)} modules to C")
    found = mypycify(
        [f"--config-file={config}", *sources],
        opt_level=level,
        debug_level="0",
        group_name=engine.GROUP,
        multi_file=True,
    )
    gc.freeze()  # or collecting mypy's syntax trees would take ten seconds at exit
    return found


def write_units(library: Extension) -> dict[str, Path]:
    """Join mypyc's C files into a unit for each package, so that the headers are read less often.

    A unit's name has a digest of all that its object file depends on, so an object file of that
    name is up to date.
    """
    headers = [Path(header).read_text("utf-8") for header in library.depends]
    cold = [f"{function} COLD;" for header in headers for function in COLD_FUNCTION.findall(header)]
    includes = [f'#include "{Path(each).name}"' for each in library.depends]
    preamble = [*includes, TYPE_CHECK, COLD_MACRO, *cold]
    tools = [version("mypy"), os.environ.get("CC"), os.environ.get("CFLAGS")]
    code = defaultdict(list)
    for source in map(Path, library.sources):
        module = source.stem.removeprefix("__native_").split("___")
        code[".".join(module[:-1]) or "runtime"].append(source.read_text("utf-8"))
    units = {}
    for package, files in code.items():
        text = "\n".join([*preamble, *files])
        inputs = repr((text, headers, tools, library.extra_compile_args))
        digest = sha256(inputs.encode()).hexdigest()[:16]
        units[package] = Path("build", f"{package}-{digest}.c")
        units[package].write_text(text, "utf-8")
    return units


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
        level = engine.optimisation_level()
        if level != "0" and can_compile(WHOLE_PROGRAM_FLAGS):
            library.extra_compile_args = [*library.extra_compile_args, *WHOLE_PROGRAM_FLAGS]
            library.extra_link_args = [f"-O{level}", *WHOLE_PROGRAM_FLAGS]
        units = write_units(library)
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            objects = pool.map(partial(self.compile_unit, library), units.values())
            stubs_built = pool.map(self.build_extension, stubs)
            for done, (package, built) in enumerate(zip(units, objects, strict=True), 1):
                library.extra_objects.append(built)
                report(f"compiled {package} ({done} of {len(units)})")
            report(f"compiling {len(stubs)} import stubs")
            list(stubs_built)
        report("optimising and linking, which is the longest step")
        library.sources, self.force = [], True
        self.build_extension(library)

    def compile_unit(self, library: Extension, unit: Path) -> str:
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
