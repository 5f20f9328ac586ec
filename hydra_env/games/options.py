"""The options of a game, each with its default and its meaning."""

import operator
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from hydra_env.cards.model import HUGE
from hydra_env.engine.limits import MOST_SEATS

TURNS_A_SEAT = 60
_START = re.compile(r"\d{1,2}/\d{1,2}")

_DEFAULT_DECKS = (
    *("red-green", "white-blue", "black-red", "green-white"),
    *("blue-black", "red-white", "black-green", "blue-red"),
)


def _whole(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("it must be a whole number")
    return operator.index(value) if hasattr(value, "__index__") else value


def _word(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _deck(value: Any) -> Any:
    if isinstance(value, Path):
        return str(value.absolute())
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, str):
        return value
    raise ValueError("a deck is a bundled name, a path or a {card: count} mapping")


def _decks(value: Any) -> Any:
    return [value] if isinstance(value, str | Path | Mapping) else value


def _start(value: Any) -> Any:
    text = str(value).replace(" ", "")
    if not _START.fullmatch(text):
        raise ValueError('it must be lands/nonlands, such as "2/0"')
    return text


Whole = Annotated[int, BeforeValidator(_whole)]
DeckSource = Annotated[str | dict[Any, Any], BeforeValidator(_deck)]


class Options(BaseModel):
    """What every game of Magic has."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    game: str = Field(description="`hydra` for one shared deck, `duel` for a deck each")
    description: str = Field("", description="One line, for `hydra-env presets`")
    players: Whole = Field(2, ge=2, le=MOST_SEATS, description="Seats, from 2 to 8")
    life: Whole = Field(20, ge=1, le=HUGE, description="Starting life")
    max_turns: Whole | None = Field(
        None, ge=1, le=HUGE, description="Turns in all before truncation; 60 a seat if not given"
    )
    ask: Annotated[Literal["useful", "always"], BeforeValidator(_word)] = Field(
        "useful", description="`always` poses forced decisions and each pass of priority too"
    )
    manual_mana: bool = Field(False, description="Mana abilities can be activated by hand")
    manual_damage: bool = Field(
        False, description="An attacker's damage is divided point by point, not lethal first"
    )

    @property
    def turn_limit(self) -> int:
        """The number of turns after which the game is truncated."""
        return self.max_turns or TURNS_A_SEAT * self.players


class HydraOptions(Options):
    """Rainbow Hydra."""

    deck: DeckSource = Field("rainbow-hydra", description="The shared deck")
    start: Annotated[str, BeforeValidator(_start)] = Field(
        "2/0", description="Lands/nonlands dealt to each player"
    )
    main_share: Whole = Field(
        8, ge=0, le=10_000, description="Cards of each colour in each main library"
    )
    gold_sleeves: bool = Field(False, description="Multicoloured cards have a sleeve of their own")
    first_player_draws: bool = Field(True, description="The first player draws on the first turn")
    empty_library_loses: bool = Field(
        False, description="A player who should draw and does not, loses"
    )


class DuelOptions(Options):
    """Ordinary Magic."""

    decks: Annotated[tuple[DeckSource, ...], BeforeValidator(_decks)] = Field(
        (), description="A deck for each seat, or one list for all; bundled ones if not given"
    )
    mulligans: bool = Field(True, description="Paris mulligans")
    first_player_draws: bool | None = Field(
        None, description="The first player draws on the first turn; if not given, with 3 or more"
    )
    empty_library_loses: bool = Field(True, description="Drawing from an empty library loses")

    @model_validator(mode="before")
    @classmethod
    def _seat_each_deck(cls, options: dict[str, Any]) -> dict[str, Any]:
        decks = options.get("decks")
        if "players" not in options and isinstance(decks, list | tuple) and len(decks) > 1:
            return {**options, "players": len(decks)}
        return options

    @model_validator(mode="after")
    def _check_decks(self) -> Self:
        if len(self.decks) not in (0, 1, self.players):
            raise ValueError(f"`decks` has {len(self.decks)} decks for {self.players} players")
        return self

    @property
    def deck_of_each_seat(self) -> tuple[str | dict[Any, Any], ...]:
        """One deck for each seat."""
        if not self.decks:
            return _DEFAULT_DECKS[: self.players]
        return self.decks * (self.players // len(self.decks))


GAMES: dict[str, type[Options]] = {"hydra": HydraOptions, "duel": DuelOptions}
