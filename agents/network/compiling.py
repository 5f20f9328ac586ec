"""How the network's loops over arrays are compiled, by Numba.

They cannot make arrays. That spares them the counting of references to those that they are given,
which would take longer than their work. No index is checked.
"""

from collections.abc import Callable
from typing import Any, Final, TypeVar, cast

from numba import njit
from numba.extending import register_jitable

_Function = TypeVar("_Function", bound=Callable[..., Any])

_OPTIONS: Final[dict[str, Any]] = {
    "fastmath": {"contract", "reassoc", "nsz"},
    "error_model": "numpy",
    "_nrt": False,
}


def kernel(function: _Function) -> _Function:
    """Compile a function when it is first called, and keep the result on disk."""
    return cast("_Function", njit(cache=True, **_OPTIONS)(function))


def subroutine(function: _Function) -> _Function:
    """Let kernels call a function."""
    return register_jitable(**_OPTIONS)(function)


def inlined(function: _Function) -> _Function:
    """The same for one that is called often, since a call passes seven words for each array."""
    return register_jitable(forceinline=True, **_OPTIONS)(function)
