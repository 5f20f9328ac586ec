"""Reading the mappings that describe a position, with errors that say where."""

from collections.abc import Mapping
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from hydra_env.cards.model import Card
from hydra_env.core.errors import ConfigError, first_problem, unknown

T = TypeVar("T")
P = TypeVar("P", bound="Schema")


class Schema(BaseModel):
    """A mapping with known keys. One that has a `name` may be given as that alone."""

    model_config = ConfigDict(arbitrary_types_allowed=True)

    @model_validator(mode="before")
    @classmethod
    def _check_keys(cls, given: Any) -> Any:
        is_named = "name" in cls.model_fields
        if is_named and isinstance(given, str | Card):
            return {"name": given}
        if not isinstance(given, Mapping):
            wanted = "a card's name or a mapping" if is_named else "a mapping"
            raise ValueError(f"{given!r} is not {wanted}")
        for key in given:
            if key not in cls.model_fields:
                raise ValueError(unknown("key", key, cls.model_fields))
        return given


def validated(model: type[P], **given: Any) -> P:
    """An instance of `model`, or a `ConfigError` that says where the problem is."""
    try:
        return model.model_validate(given)
    except ValidationError as error:
        raise ConfigError(first_problem(error)) from None


def lookup(kind: str, name: str, known: Mapping[str, T]) -> T:
    """What a name stands for, or an error with the nearest name."""
    if name not in known:
        raise ConfigError(unknown(kind, name, known))
    return known[name]
