"""The options of the games that begin with seven cards: duels and formats."""

from itertools import cycle, islice
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from hydra_env.cards.model import HUGE
from hydra_env.games.options.common import MagicOptions, TableOptions
from hydra_env.games.options.values import (
    DeckSource,
    Substitutes,
    Whole,
    card_list,
    deck_list,
    list_or_empty,
    path_as_text,
)

MOST_IN_EDH = 6
_DEFAULT_DECKS = (
    *("red-green", "white-blue", "black-red", "green-white"),
    *("blue-black", "red-white", "black-green", "blue-red"),
)


class SevenCardOptions(MagicOptions):
    """What the games that begin with seven cards have."""

    deck_rules: Annotated[str, BeforeValidator(path_as_text)] = Field(
        "", description="The format that the decks must fit: a bundled name or a file of rules"
    )
    mulligans: bool = Field(True, description="Players may take mulligans")
    london_mulligans: bool = Field(False, description="London mulligans, in place of Paris ones")
    free_mulligans: Whole = Field(0, ge=0, le=7, description="How many mulligans cost no card")
    big_deck_mulligans: bool = Field(False, description="Prismatic's free mulligan")
    empty_library_loses: bool = Field(True, description="Drawing from an empty library loses")

    @property
    def deck_format(self) -> str:
        """The name or the path of the rules that decks must fit, if there are any."""
        return self.deck_rules


class OwnDeckOptions(SevenCardOptions):
    """What the games with a deck for each player have."""

    decks: Annotated[tuple[DeckSource, ...], BeforeValidator(deck_list)] = Field(
        (), description="A deck for each seat, or one list for all"
    )
    usual_decks: Annotated[tuple[DeckSource, ...], BeforeValidator(deck_list)] = Field(
        _DEFAULT_DECKS, min_length=1, description="Without `decks`, the seats take these in turn"
    )
    substitutes: Substitutes = Field(
        {},
        description="Cards to play in place of others in the players' decks: `{card: substitute}`",
    )

    @model_validator(mode="before")
    @classmethod
    def _players_from_decks(cls, options: dict[str, Any]) -> dict[str, Any]:
        decks = list_or_empty(options.get("decks"))
        if "players" not in options and len(decks) > 1:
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
        return tuple(islice(cycle(self.decks or self.usual_decks), self.players))


class _CompetitiveOptions(TableOptions):
    first_player_draws: bool | None = Field(
        None,
        description="The first player draws on the first turn; by default with 3 or more seats",
    )
    vanguards: Annotated[tuple[str, ...], BeforeValidator(card_list)] = Field(
        (), description="Vanguard cards, which the seats take in turn"
    )


class DuelOptions(OwnDeckOptions, _CompetitiveOptions):
    """Ordinary Magic."""


class EdhOptions(DuelOptions):
    """Elder Dragon Highlander."""

    players: Whole = Field(2, ge=2, le=MOST_IN_EDH, description="Seats, from 2 to 6")
    life: Whole = Field(40, ge=1, le=HUGE, description="Starting life in EDH")
    generals: Annotated[tuple[str, ...], BeforeValidator(card_list)] = Field(
        (), description="Generals, which the seats take in turn, in place of those in their lists"
    )
    league: bool = Field(False, description="League play, in place of open play")
    commander: bool = Field(False, description="Today's Commander rules, in place of those of 2008")

    @model_validator(mode="after")
    def _check_league(self) -> Self:
        if self.commander and self.league:
            raise ValueError("`league` belongs to the rules of 2008, and not to `commander`")
        return self

    @property
    def deck_format(self) -> str:
        """With today's rules of play, EDH's rules for decks are today's too."""
        is_old = self.deck_rules.casefold() == "edh"
        return "commander" if self.commander and is_old else self.deck_rules


class MentalOptions(SevenCardOptions, _CompetitiveOptions):
    """Mental Magic."""

    deck: DeckSource = Field(description="The one library, of nonlands")
    nameless: bool = Field(True, description="Cards that are not in play have no names")
    searching: bool = Field(False, description="Libraries can be searched")
