"""Checking the arguments of public functions. Each `name` is the argument's, for the error."""

import operator
import os
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from hydra_env.core.errors import ConfigError, unknown

_Kind = TypeVar("_Kind")


def whole_number(name: str, value: Any, least: int, most: int | None = None) -> int:
    """An integer of Python or NumPy within these bounds."""
    with suppress(TypeError):  # an array has `__index__`, and most refuse to give one
        number = operator.index(value)
        if least <= number and (most is None or number <= most):
            return number
    bounds = f"of {least:,} or more" if most is None else f"from {least:,} to {most:,}"
    raise ConfigError(f"{name} must be a whole number {bounds}, not {value!r:.80}")


def flag(name: str, value: object) -> bool:
    """True or false. `None` is false, and text is refused, since "false" would be true."""
    if value is None or (isinstance(value, int | np.integer | np.bool_) and value in (0, 1)):
        return bool(value)
    raise ConfigError(f"{name} must be True or False, not {value!r:.80}")


def one_of(name: str, value: object, known: Collection[str]) -> str:
    """One of the `known` strings."""
    if not isinstance(value, str) or value not in known:
        raise ConfigError(unknown(name, value, known))
    return value


def instance(name: str, value: object, kind: type[_Kind]) -> _Kind:
    """An instance of `kind`."""
    if not isinstance(value, kind):
        raise ConfigError(f"{name} must be a {kind.__name__}, not {value!r:.80}")
    return value


def mapping(name: str, value: object) -> dict[Any, Any]:
    """A mapping. `None` is an empty one."""
    if value is not None and not isinstance(value, Mapping):
        raise ConfigError(f"{name} must be a dict, not {value!r:.80}")
    return dict(value or {})


def path_text(name: str, value: Any) -> str:
    """A name or a path that a file could have, as text."""
    with suppress(TypeError, UnicodeError):
        text = os.fspath(value)
        if isinstance(text, str) and b"\0" not in os.fsencode(text):
            return text
    raise ConfigError(f"{name} must be a name or a path, not {value!r:.80}")


def expanded_path(name: str, value: Any) -> Path:
    """A name or a path as a `Path`, with `~` expanded."""
    return Path(os.path.expanduser(path_text(name, value)))  # noqa: PTH111 (`Path` raises for ~who)


def as_list(value: Any) -> list[Any]:
    """The items of a collection. `None` has none, and anything else stands for a list of one."""
    if value is None:
        return []
    if isinstance(value, str | bytes | os.PathLike | Mapping):
        return [value]
    try:
        items = iter(value)
    except TypeError:
        return [value]
    return list(items)


def callback(name: str, value: object) -> Callable[..., Any]:
    """A function. `None` is one that does nothing."""
    if value is None:
        return lambda *_: None
    if not callable(value):
        raise ConfigError(f"{name} must be a function, not {value!r:.80}")
    return value
