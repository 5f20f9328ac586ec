"""The difference between two scenes, as a JSON Patch (RFC 6902) of add, remove and replace alone.

General libraries also write and follow `copy` and `move`, with which a small file can grow without
bound, and they copy the whole document at each step. Here a scene shares all that has not changed.
"""

from collections.abc import Iterator
from typing import Any

Operation = dict[str, Any]


def difference(before: Any, after: Any, path: str = "") -> Iterator[Operation]:
    """The operations that turn one value into another."""
    if before == after:
        return
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            inner = f"{path}/{key.replace('~', '~0').replace('/', '~1')}"
            if key not in after:
                yield {"op": "remove", "path": inner}
            elif key not in before:
                yield {"op": "add", "path": inner, "value": after[key]}
            else:
                yield from difference(before[key], after[key], inner)
    elif isinstance(before, list) and isinstance(after, list) and before and after:
        yield from _list_difference(before, after, path)
    else:
        yield {"op": "replace", "path": path, "value": after}


def _list_difference(before: list[Any], after: list[Any], path: str) -> Iterator[Operation]:
    shorter, tail = min(len(before), len(after)), 0
    while tail < shorter and before[-1 - tail] == after[-1 - tail]:
        tail += 1
    paired = shorter - tail
    for at in range(paired):
        yield from difference(before[at], after[at], f"{path}/{at}")
    for _ in range(len(before) - len(after)):
        yield {"op": "remove", "path": f"{path}/{paired}"}
    for at in range(paired, paired + len(after) - len(before)):
        yield {"op": "add", "path": f"{path}/{at}", "value": after[at]}


def patched(value: Any, patch: list[Operation]) -> Any:
    """The value after a patch. A bad one raises `LookupError`, `TypeError` or `ValueError`."""
    for operation in patch:
        keys = [key.replace("~1", "/").replace("~0", "~") for key in operation["path"].split("/")]
        value = _changed(value, keys[1:], operation) if keys[1:] else operation["value"]
    return value


def _changed(value: Any, keys: list[str], operation: Operation) -> Any:
    if not isinstance(value, dict | list):
        raise TypeError(f"there is no {operation['path']}")
    copy: Any = value.copy()
    key = int(keys[0]) if isinstance(value, list) else keys[0]
    if keys[1:]:
        copy[key] = _changed(copy[key], keys[1:], operation)
    elif operation["op"] == "remove":
        del copy[key]
    elif operation["op"] == "add" and isinstance(value, list):
        copy.insert(key, operation["value"])
    elif operation["op"] in ("add", "replace"):
        copy[key] = operation["value"]
    else:
        raise ValueError(f"there is no operation {operation['op']!r}")
    return copy
