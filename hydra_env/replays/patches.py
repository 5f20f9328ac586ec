"""The difference between two views as a JSON Patch (RFC 6902), by the `jsonpatch` library.

A game has hundreds of views that differ little. The library would serialise or copy the whole of
each, so these functions hand it only the parts that change.
"""

from collections.abc import Iterator, Sequence
from copy import copy
from typing import Any

from jsonpatch import JsonPatch, JsonPatchException, JsonPointerException, path_join, path_split

Operation = dict[str, Any]


def make_patch(before: Any, after: Any, path: Sequence[str | int] = ()) -> Iterator[Operation]:
    """The `add`, `remove` and `replace` operations that turn one value into another."""
    if before == after:
        return
    if keys := _shared_keys(before, after):
        for key in keys:
            yield from make_patch(before[key], after[key], (*path, key))
    elif before is None or not isinstance(after, dict | list):
        yield {"op": "replace", "path": path_join(path), "value": after}
    else:
        for operation in JsonPatch.from_diff(before, after, optimization=False):
            yield operation | {"path": path_join(path) + operation["path"]}


def apply_patch(value: Any, patch: list[Operation]) -> Any:
    """A patched copy, which shares all that is unchanged. A bad patch raises a built-in error."""
    for operation in patch:
        if operation["op"] not in ("add", "remove", "replace"):  # `copy` could exhaust the memory
            raise ValueError(f"a replay has no operation {operation['op']!r}")
        try:
            value = _copy_along(value, path_split(operation["path"]))
            value = JsonPatch([operation]).apply(value, in_place=True)
        except (JsonPatchException, JsonPointerException) as problem:
            raise ValueError(problem) from None
    return value


def _shared_keys(before: Any, after: Any) -> Sequence[str | int]:
    """The keys of two containers, if both have the same."""
    if isinstance(before, dict) and isinstance(after, dict) and before.keys() == after.keys():
        return list(before)
    is_alike = isinstance(before, list) and isinstance(after, list) and len(before) == len(after)
    return range(len(before) if is_alike else 0)


def _copy_along(value: Any, path: Sequence[str]) -> Any:
    """A copy of each container on the way to the end of a path."""
    value = copy(value)
    if path[1:]:
        key = int(path[0]) if isinstance(value, list) else path[0]
        value[key] = _copy_along(value[key], path[1:])
    return value
