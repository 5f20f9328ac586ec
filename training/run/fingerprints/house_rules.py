"""What a house rule is made of, in a form that can be saved and compared.

It reads the running objects, not their source. So it also knows a rule from a notebook, and takes
no notice of comments, layout or the file's place.
"""

import dis
import inspect
import re
import sys
from collections.abc import Mapping, Set
from contextlib import suppress
from enum import Enum
from functools import cached_property, partial
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any, Final

import numpy as np
from pydantic import BaseModel

from hydra_env.cards.record import Record
from hydra_env.variants.house import HouseRule
from training.agent_errors import OUR_PACKAGES, PACKAGES
from training.matches.copies import is_library_module
from training.run.fingerprints.digests import definition_of, digest

_PYTHON: Final = sys.implementation.cache_tag
_CODE: Final = "code "
_ADDRESS: Final = re.compile(r" at 0x[0-9a-fA-F]+")
_BOOKKEEPING: Final = re.compile(r"__(?!call__)\w+__|_abc_impl")


class RuleFingerprint(BaseModel):
    """A rule's class, and each attribute, method, helper function and constant that it uses."""

    name: str
    python: str
    """The version whose bytecode the digests of code are of."""
    parts: dict[str, str | None]
    """A number as it is, and a digest of anything else. `None` for what changes during play."""

    @classmethod
    def of(cls, rule: HouseRule) -> "RuleFingerprint":
        """The fingerprint of a rule as it is now."""
        return cls(name=type(rule).__name__, python=_PYTHON, parts=dict(_PartFinder(rule).found))

    def forget_state(self, now: "RuleFingerprint") -> None:
        """Stop comparing the parts that play has changed, such as a counter in a module."""
        for name in self.parts | now.parts:
            if self.parts.get(name) != now.parts.get(name):
                self.parts[name] = None

    def difference(self, now: "RuleFingerprint") -> str | None:
        """The first change since, in words. Code compares only under one version of Python."""
        for name in self.parts | now.parts:
            old, new = self.parts.get(name, ""), now.parts.get(name, "")
            if old is None or new is None or old == new:
                continue
            if not old or not new:
                return f"{name} is {'new' if new else 'gone'}"
            if not old.startswith(_CODE):
                is_digest = "#" in old + new
                return f"{name} has changed" if is_digest else f"{name} was {old}, and is {new}"
            if self.python == now.python:
                return f"the code of {name} has changed"
        return None


class _PartFinder:
    """Walks from a rule through the user's own code and data. Library code is only named."""

    def __init__(self, rule: HouseRule) -> None:
        self.found: dict[str, str] = {}
        self._package = type(rule).__module__.partition(".")[0]
        self._seen: dict[int, object] = {id(rule): rule}  # kept, so that no id is used again
        for name, value in _attributes(rule).items():
            self._add(name, value)
        self._add_class(type(rule))

    def _add(self, name: str, value: object) -> None:
        value = _unwrapped(value)
        if value is None or isinstance(value, int | float):
            text = repr(value)
        elif isinstance(value, FunctionType) and self._is_users_code(value):
            text = f"{_CODE}#{digest(_instructions(value.__code__))}"
            self._add_used_by(value)
        else:
            text = f"#{digest(self._as_data(value, ()))}"
        # Two modules or closures may each have a variable of this name.
        self.found[name] = ", ".join(sorted({text, *self.found.get(name, text).split(", ")}))

    def _add_class(self, kind: type) -> None:
        for base in filter(self._is_users_code, kind.__mro__):
            if self._is_first_visit(base):
                for name, value in vars(base).items():
                    if not _BOOKKEEPING.fullmatch(name) and not inspect.ismemberdescriptor(value):
                        self._add(f"{base.__name__}.{name}", value)

    def _add_used_by(self, function: FunctionType) -> None:
        if not self._is_first_visit(function):
            return
        code, names = function.__code__, _names(function.__code__)
        used = {name: function.__globals__[name] for name in _globals(code, function.__globals__)}
        for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
            with suppress(ValueError):  # it has no value yet
                used[name] = cell.cell_contents
        if function.__defaults__ or function.__kwdefaults__:
            used[f"a default of {code.co_name}"] = function.__defaults__, function.__kwdefaults__
        for name, value in used.items():
            if not isinstance(value, ModuleType):
                self._add(name, value)
            elif self._is_users_code(value):
                for each in sorted(names & vars(value).keys()):
                    self._add(f"{name}.{each}", vars(value)[each])

    def _as_data(self, value: Any, within: tuple[int, ...]) -> Any:
        """A value as JSON-ready data. Any of the user's code in it is added as further parts."""
        if id(value) in within:
            return "itself"
        inner = partial(self._as_data, within=(*within, id(value)))
        match value := _unwrapped(value):
            case Record():
                return definition_of(value)
            case np.ndarray():
                return inner(value.tolist())
            case None | str() | int() | float() | Enum():
                return repr(value)
            case Mapping():
                return sorted(([inner(each), inner(value[each])] for each in value), key=repr)
            case Set():
                return sorted(map(inner, value), key=repr)
            case list() | tuple():
                return [inner(each) for each in value]
            case partial():
                return inner([value.func, value.args, value.keywords])
            case MethodType():
                return inner([value.__func__, value.__self__])
        return self._object_as_data(value, inner)

    def _object_as_data(self, value: Any, inner: partial[Any]) -> Any:
        if isinstance(value, type):
            self._add_class(value)
            return value.__name__
        if isinstance(value, FunctionType):
            if self._is_users_code(value):
                self._add(value.__name__, value)
            return value.__name__
        if self._is_users_code(type(value)):
            return inner([type(value), _attributes(value)])
        return value.__name__ if isinstance(value, ModuleType) else _ADDRESS.sub("", repr(value))

    def _is_users_code(self, thing: Any) -> bool:
        name = thing.__name__ if isinstance(thing, ModuleType) else str(thing.__module__)
        package = name.partition(".")[0]
        is_library = package in OUR_PACKAGES or is_library_module(name, PACKAGES)
        return thing not in (HouseRule, object) and (package == self._package or not is_library)

    def _is_first_visit(self, thing: object) -> bool:
        is_new = id(thing) not in self._seen
        self._seen[id(thing)] = thing
        return is_new


def _unwrapped(value: Any) -> Any:
    """The function or the number that a library's object stands for, or else the value itself."""
    match value:
        case property():
            return value.fget
        case cached_property():
            return value.func
        case np.generic():
            return value.item()
        case FunctionType() | type():  # a decorator's own code counts too
            return value
    return getattr(value, "__wrapped__", value)  # a static, class or cached method has this


def _attributes(thing: object) -> dict[str, Any]:
    state: Any = object.__getstate__(thing)
    plain, slots = state if isinstance(state, tuple) else (state, None)
    return {**(plain or {}), **(slots or {})}


def _codes(code: CodeType) -> list[CodeType]:
    """A function's code, and that of the functions and comprehensions in it."""
    nested = [each for each in code.co_consts if isinstance(each, CodeType)]
    return [code, *(each for inner in nested for each in _codes(inner))]


def _names(code: CodeType) -> set[str]:
    return {name for each in _codes(code) for name in each.co_names}


def _globals(code: CodeType, known: Mapping[str, object]) -> list[str]:
    steps = (step for each in _codes(code) for step in dis.get_instructions(each))
    return sorted({step.argval for step in steps if step.opname == "LOAD_GLOBAL"} & known.keys())


def _instructions(code: CodeType) -> list[list[str]]:
    return [
        [step.opname, _argument(step.argval)]
        for each in _codes(code)
        for step in dis.get_instructions(each)
    ]


def _argument(value: object) -> str:
    if isinstance(value, frozenset):  # whose order differs from process to process
        return repr(sorted(map(repr, value)))
    return value.co_name if isinstance(value, CodeType) else repr(value)
