"""How the network's loops over arrays are compiled, by Numba.

They cannot make arrays. That spares them the counting of references to those that they are given,
which would take longer than their work. For the same reason, a kernel's arguments must always have
the types of its first call. Neither that nor any index is checked, unless NUMBA_BOUNDSCHECK=1.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from hashlib import sha256
from pathlib import Path
from typing import Any, Final, TypeVar, cast

from numba import config, njit, typeof
from numba.extending import register_jitable

_Function = TypeVar("_Function", bound=Callable[..., Any])

_OPTIONS: Final[dict[str, Any]] = {"fastmath": {"contract"}, "error_model": "numpy", "_nrt": False}
# Numba's cache watches only a kernel's own file, so its name also has a digest of all that it uses.
_ROOT: Final = Path(__file__).parents[2]
_SOURCES: Final = [
    *(f"agents/network/{name}.py" for name in ("compiling", "weighted_sums", "facts/layout")),
    *(f"agents/network/inputs/{name}.py" for name in ("arena", "entities", "fields", "packing")),
    *(f"hydra_env/{name}.py" for name in ("core/actions", "core/layout", "cards/terms")),
]
_DIGEST: Final = sha256(b"".join((_ROOT / each).read_bytes() for each in _SOURCES)).hexdigest()[:8]


def kernel(function: _Function) -> _Function:
    """Compile a function when it is first called, and keep that on disk where Numba can write."""
    function.__qualname__ += f"_{_DIGEST}"
    compiled: Any = njit(**_OPTIONS)(function)
    with suppress(RuntimeError):
        compiled.enable_caching()
    entry: Any = None

    @wraps(function)
    def call(*arguments: object) -> object:
        nonlocal entry
        if entry is None:
            unchecked = compiled.compile(tuple(map(typeof, arguments)))
            compiled.disable_compile()
            entry = compiled if vars(config)["BOUNDSCHECK"] else unchecked
        return entry(*arguments)

    return cast("_Function", call)


def subroutine(function: _Function) -> _Function:
    """Let kernels call a function."""
    return register_jitable(**_OPTIONS)(function)


def inlined(function: _Function) -> _Function:
    """The same for one that is called often, since a call passes seven words for each array."""
    return register_jitable(forceinline=True, **_OPTIONS)(function)


def reduction(function: _Function) -> _Function:
    """The same for a sum whose terms may be added in any order, and so several at once.

    It must write to no array. A loop that does has a second version for arrays that lie close
    together, which would round differently: a seed would no longer decide a game.
    """
    options = _OPTIONS | {"fastmath": {"contract", "reassoc", "nsz"}}
    return register_jitable(forceinline=True, **options)(function)
