"""The base of the frozen dataclasses that cards are made of."""

from dataclasses import fields
from typing import Any


class Record:
    """Copies as itself and pickles by value, which a compiled frozen dataclass cannot do alone."""

    def __reduce__(self) -> tuple[Any, ...]:
        record: Any = self
        return type(self), tuple([getattr(self, field.name) for field in fields(record)])

    def __deepcopy__(self, memo: object) -> Any:
        return self
