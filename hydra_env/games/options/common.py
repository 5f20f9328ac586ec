"""The options of every game, and of the table variants."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from hydra_env.cards.model import HUGE
from hydra_env.engine.limits import MOST_SEATS
from hydra_env.games.options.values import Whole, list_or_empty, one_word

TURNS_A_SEAT = 60

_PARTNERSHIP_SEATS = 4
_JYHAD_SEATS = 5  # unless the players or their decks are given
_CLASHES = {
    ("tug_of_war", "partnership"): "in one nobody leaves at 0 life, and in the other they do",
    ("tug_of_war", "jyhad"): "in one nobody leaves at 0 life, and the other scores those who do",
    ("partnership", "jyhad"): "in one partners win together, and in the other each seat scores",
}


class Options(BaseModel):
    """What every game has."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    game: str = Field(
        description="The family of rules: `hydra`, `duel`, `challenge`, `horde`, `god`, `edh`,"
        " `mental` or `squads`"
    )
    description: str = Field("", description="One line, for `hydra-env presets`")
    players: Whole = Field(2, ge=2, le=MOST_SEATS, description="Seats, from 2 to 8")
    max_turns: Whole | None = Field(
        None,
        ge=1,
        le=HUGE,
        description="Turns of all seats before truncation; by default 60 for each seat or team",
    )
    ask: Annotated[Literal["useful", "always"], BeforeValidator(one_word)] = Field(
        "useful", description="`always` also asks forced decisions and each pass of priority"
    )

    @property
    def turn_limit(self) -> int:
        """The number of turns after which the game is truncated."""
        return self.max_turns or TURNS_A_SEAT * self.players

    def as_settings(self) -> dict[str, int]:
        """The options that are numbers or flags, as fields of the observation's `rules` section."""
        numbers = {name: int(value) for name, value in self if isinstance(value, int)}
        return numbers | {"ask_always": int(self.ask == "always")}


class MagicOptions(Options):
    """What every game of Magic has."""

    life: Whole = Field(20, ge=1, le=HUGE, description="Starting life")
    manual_mana: bool = Field(False, description="Mana abilities can be activated by hand")
    manual_damage: bool = Field(
        False, description="An attacker's damage is divided point by point, not lethal first"
    )


class TableOptions(MagicOptions):
    """The table variants, which can be added to any game in which players oppose each other."""

    ante: bool = Field(False, description="Fake Ante")
    tug_of_war: bool = Field(
        False, description="Tug o' War. `life`, if it is given, is then the life that wins"
    )
    partnership: bool = Field(False, description="Partnership, for four players")
    mana_burn: bool | None = Field(
        None, description="Unspent mana costs life; by default only in Partnership"
    )
    jyhad: bool = Field(False, description="Jyhad, by default for five players")
    prey_life: Whole = Field(
        6, ge=0, le=HUGE, description="The life for outliving one's prey; some play with 10"
    )
    prey_shuffle: bool = Field(
        False, description="One may shuffle one's graveyard into one's library instead"
    )
    edge: bool = Field(False, description="Jyhad's edge")
    edge_prevents: bool = Field(False, description="The edge, which can be given up for a shield")

    @model_validator(mode="before")
    @classmethod
    def _default_players(cls, options: dict[str, Any]) -> dict[str, Any]:
        has_players = "players" in options or len(list_or_empty(options.get("decks"))) > 1
        for variant, players in (("partnership", _PARTNERSHIP_SEATS), ("jyhad", _JYHAD_SEATS)):
            if options.get(variant) in (True, "true") and not has_players:
                return {**options, "players": players}
        return options

    @model_validator(mode="after")
    def _check_table(self) -> Self:
        for (first, second), reason in _CLASHES.items():
            if getattr(self, first) and getattr(self, second):
                raise ValueError(f"`{first}` does not combine with `{second}`: {reason}")
        if self.partnership and self.players != _PARTNERSHIP_SEATS:
            raise ValueError(f"`partnership` is two against two, not for {self.players} players")
        if (self.edge or self.edge_prevents) and not self.jyhad:
            raise ValueError("the edge is won from one's prey, so it needs `jyhad`")
        return self
