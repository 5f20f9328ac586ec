"""The options of the squad game."""

from itertools import cycle, islice
from typing import Annotated, Any, Final, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from hydra_env.games.options.common import Options
from hydra_env.games.options.values import DeckSource, Whole, deck_list, one_word

MOST_SQUAD_CARDS: Final = 500  # in a deck, or of one seat in a position

_TOWNS = {"hand_size": 6, "first_player_draws": False, "empty_library_loses": False}


class SquadOptions(Options):
    """The squad game, in any of its editions."""

    players: Whole = Field(2, description="Seats: always 2")
    edition: Annotated[Literal["first", "side-up", "towns"], BeforeValidator(one_word)] = Field(
        "first", description="`first`, `side-up` or `towns`"
    )
    decks: Annotated[tuple[DeckSource, ...], BeforeValidator(deck_list)] = Field(
        (), description="A deck for each seat, or one list for both"
    )
    piles: Whole = Field(
        1, ge=1, le=3, description="A player's piles or towns; 3 after the first edition"
    )
    hand_size: Whole = Field(7, ge=1, le=100, description="The starting hand; 6 with towns")
    deck_size: Whole = Field(
        36, ge=0, le=MOST_SQUAD_CARDS, description="The cards that a deck must have; 0 for any"
    )
    patrol: bool = Field(False, description="A land shelters one squad, for +0/+1")
    season: Whole | None = Field(
        None, ge=0, description="The seed of the tier-N cards that are allowed, and of the decks"
    )
    first_player_draws: bool = Field(
        True, description="The first player draws on turn 1; by default not with towns"
    )
    empty_library_loses: bool = Field(
        True, description="Drawing from empty piles loses; by default not with towns"
    )

    @model_validator(mode="before")
    @classmethod
    def _edition_defaults(cls, options: dict[str, Any]) -> dict[str, Any]:
        edition = one_word(options.get("edition", "first"))
        usual = {"piles": 1 if edition == "first" else 3} | (_TOWNS if edition == "towns" else {})
        return usual | options

    @model_validator(mode="after")
    def _check_seats(self) -> Self:
        if self.players != 2:
            raise ValueError(f"the squad game is for 2 players, not {self.players}")
        if len(self.decks) > self.players:
            raise ValueError(f"`decks` has {len(self.decks)} decks for 2 players")
        return self

    @property
    def deck_of_each_seat(self) -> tuple[str | dict[Any, Any], ...]:
        """One deck for each seat, or none if they are left to the edition or the season."""
        return tuple(islice(cycle(self.decks), self.players))
