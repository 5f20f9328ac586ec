"""Pickling the compiled classes that a game uses most.

mypyc's own way, `serializable`, makes every read of an attribute check that it has been set.
"""

from typing import Any


def reduce_by_state(obj: Any, *arguments: object) -> tuple[Any, ...]:
    """For `__reduce__`: construct the object from any valid arguments, then restore its state."""
    return type(obj), arguments, obj.__getstate__()
