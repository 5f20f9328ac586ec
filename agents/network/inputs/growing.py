"""Arrays that are filled bit by bit."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

_Item = TypeVar("_Item", bound=np.generic)


def with_room(array: NDArray[_Item], length: int, used: int | None = None) -> NDArray[_Item]:
    """The same array if it is this long, or else a longer one that begins with what is `used`."""
    if length <= len(array):
        return array
    grown = np.empty((length + length // 2, *array.shape[1:]), array.dtype)
    grown[: len(array[:used])] = array[:used]
    return grown
