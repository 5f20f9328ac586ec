"""Copying an agent, so that the copy remembers nothing of what another copy sees.

`copy.deepcopy` does most of it. By itself it would share every closure, and would give up on the
whole agent over one lock or connection.
"""

import inspect
import sys
from contextlib import suppress
from copy import deepcopy
from functools import cached_property, lru_cache, partial
from types import CellType, FunctionType, MethodType, SimpleNamespace
from typing import Any, Final, TypeVar

from training.agent_errors import LIBRARIES

_Agent = TypeVar("_Agent")

_SCALARS: Final = (int, float, bool, str, bytes, type(None))
_HOOKS: Final = (
    *("__new__", "__del__", "__deepcopy__"),
    *("__reduce__", "__reduce_ex__", "__getstate__", "__setstate__"),
)


def copy_of(agent: _Agent) -> _Agent:
    """A deep copy, which shares only the parts that cannot be copied, such as a lock or a file.

    The closures and defaults of the functions that it holds are copied too, except for what is
    also in a variable of the calling program: like a global, that is not the agent's own.
    """
    clone: _Agent = _Copier().copy(agent)
    return clone


class _Copier:
    """Walks an object as `deepcopy` does, and also through closures and uncopyable objects."""

    def __init__(self) -> None:
        self._memo: dict[int, Any] = {}

    def copy(self, thing: Any) -> Any:
        kind: Any = type(thing)  # `isinstance` would run the code of a lazy proxy
        memo = self._memo
        if kind in _SCALARS:
            return thing
        if id(thing) in memo:
            return memo[id(thing)]
        if kind is list:
            memo.setdefault(id(thing), []).extend(map(self.copy, thing))
        elif kind is dict:
            pairs = ((self.copy(key), self.copy(value)) for key, value in thing.items())
            memo.setdefault(id(thing), {}).update(pairs)
        elif kind is tuple:
            memo.setdefault(id(thing), tuple(map(self.copy, thing)))
        elif kind is MethodType:
            return MethodType(thing.__func__, self.copy(thing.__self__))
        elif kind is partial:
            return partial(
                self.copy(thing.func), *self.copy(thing.args), **self.copy(thing.keywords)
            )
        elif kind is FunctionType:
            return self._function(thing)
        else:
            return self._by_attributes(thing) if _is_plain(kind) else self._deep_copy(thing)
        return memo[id(thing)]

    def _deep_copy(self, thing: Any) -> Any:
        """Try `deepcopy`. If it fails, copy a user's object by attributes and share any other."""
        known = len(self._memo)
        with suppress(Exception):
            return deepcopy(thing, self._memo)
        while len(self._memo) > known:  # those copies may be half made
            self._memo.popitem()
        kind = type(thing)
        is_resource = is_library_module(kind.__module__) or hasattr(kind, "__del__")
        if hasattr(kind, "act") or not is_resource:
            return self._by_attributes(thing)
        return self._memo.setdefault(id(thing), thing)

    def _by_attributes(self, thing: Any) -> Any:
        """A new instance with a copy of each attribute, made without calling any of its hooks."""
        kind = type(thing)
        if hasattr(kind, "__del__"):  # it would close what the copy shares with the original
            kind = type(kind.__name__, (kind,), {"__del__": lambda _: None})
        try:
            clone = SimpleNamespace() if kind is SimpleNamespace else object.__new__(kind)
        except TypeError:  # some of its state is in C
            return self._memo.setdefault(id(thing), thing)
        self._memo[id(thing)] = clone
        state: Any = object.__getstate__(thing)
        for attributes in state if isinstance(state, tuple) else [state]:  # a pair, with slots
            for name, value in (attributes or {}).items():
                object.__setattr__(clone, name, self.copy(value))
        return clone

    def _function(self, function: FunctionType) -> FunctionType:
        """A function with copies of those closure cells and defaults that are the agent's own."""
        code, closure = function.__code__, function.__closure__ or ()
        has_state = closure or function.__defaults__ or function.__kwdefaults__
        if not has_state or code.co_filename.startswith(LIBRARIES):
            return function
        variables, values = self._callers
        values = values | set(map(id, function.__globals__.values()))

        def copy_if_own(value: object) -> object:
            return self._memo.get(id(value), value) if id(value) in values else self.copy(value)

        unfilled = []
        for name, cell in zip(code.co_freevars, closure, strict=True):
            with suppress(ValueError):  # not yet assigned
                if id(cell) not in self._memo and (name, id(cell.cell_contents)) not in variables:
                    self._memo[id(cell)] = CellType()
                    unfilled.append(cell)
        cells = tuple(self._memo.get(id(cell), cell) for cell in closure)
        clone = FunctionType(code, function.__globals__, function.__name__, None, cells)
        self._memo[id(function)] = clone
        for cell in unfilled:
            self._memo[id(cell)].cell_contents = copy_if_own(cell.cell_contents)
        clone.__defaults__ = tuple(map(copy_if_own, function.__defaults__ or ()))
        keywords = function.__kwdefaults__ or {}
        clone.__kwdefaults__ = {name: copy_if_own(value) for name, value in keywords.items()}
        vars(clone).update(vars(function))
        return clone

    @cached_property
    def _callers(self) -> tuple[set[tuple[str, int]], set[int]]:
        """The calling program's variables that closures share, and the ids of all its values."""
        variables: set[tuple[str, int]] = set()
        values: set[int] = set()
        frame = inspect.currentframe()
        while frame:
            if frame.f_globals.get("__package__") != __package__:
                held, enclosed = frame.f_locals, frame.f_code.co_cellvars
                variables.update((name, id(held[name])) for name in enclosed if name in held)
                values.update(map(id, [*held.values(), *frame.f_globals.values()]))
            frame = frame.f_back
        return variables, values


@lru_cache(256)
def _is_plain(kind: type) -> bool:
    """Whether an instance is the user's, and is nothing but its attributes."""
    if kind is SimpleNamespace:
        return True
    has_hooks = any(getattr(kind, name, None) is not getattr(object, name, None) for name in _HOOKS)
    return not has_hooks and (hasattr(kind, "act") or not is_library_module(kind.__module__))


def is_library_module(name: object, folders: str | tuple[str, ...] = LIBRARIES) -> bool:
    """Whether the module of this name is in the standard library or under one of `folders`."""
    file = getattr(sys.modules.get(str(name)), "__file__", None) or ""
    return str(name).partition(".")[0] in sys.stdlib_module_names or file.startswith(folders)
