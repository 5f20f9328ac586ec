"""Pickling the compiled classes that a game uses most.

mypyc's own way, `serializable`, makes every read of an attribute check that it has been set.
"""

from typing import Any


def reduce_by_state(thing: Any, *arguments: object) -> tuple[Any, ...]:
    """For `__reduce__`: make an object from any valid arguments, and then restore it whole."""
    return type(thing), arguments, thing.__getstate__()
