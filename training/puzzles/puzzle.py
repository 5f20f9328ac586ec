"""A puzzle as its file gives it: a position, a goal and a line that reaches it."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, ConfigDict, Field, field_validator

from hydra_env.core.errors import ConfigError
from hydra_env.core.game import Game
from hydra_env.games.positions.magic import position
from hydra_env.games.positions.schema import Schema

LONGEST_LINE = 200


def _one_line(text: str) -> str:
    line = " ".join(text.split())
    if not line or not line.isprintable():
        raise ValueError("it must be printable text, and not empty")
    return line


_Label = Annotated[str, Field(max_length=60), AfterValidator(_one_line)]
_Line = Annotated[list[str], Field(max_length=LONGEST_LINE)]


class Puzzle(Schema):
    """A puzzle's table in a TOML file. The manual's page on puzzles describes each key."""

    model_config = ConfigDict(frozen=True, strict=True)

    name: _Label
    kind: _Label
    text: Annotated[str, Field(max_length=1000), AfterValidator(_one_line)]
    goal: Literal["win", "survive"]
    position: dict[str, Any]
    solution: _Line = Field(min_length=1)
    opening: _Line = Field([])
    plays: list[int] = Field([0], min_length=1)
    turns: int = Field(1, ge=1, le=10)
    only: bool = False

    @field_validator("position")
    @classmethod
    def _check_position(cls, given: dict[str, Any]) -> dict[str, Any]:
        if "max_turns" in given:
            raise ValueError("a puzzle has `turns` in place of `max_turns`")
        if "house_rules" in given:
            raise ValueError("a file cannot give `house_rules`")
        return given

    @property
    def task(self) -> str:
        """The goal in words."""
        if self.turns == 1:
            return f"{self.goal} this turn"
        return f"{'win within' if self.goal == 'win' else 'survive'} {self.turns} turns"

    def game(self) -> Game:
        """What an agent plays: an ordinary game, which tells it nothing of the goal."""
        return self._set_up()

    def limited_game(self) -> Game:
        """What the solver plays: the same game, but truncated when the puzzle's turns are up."""
        return self._set_up(max_turns=self.turns)

    def is_reached(self, limited_game: Game) -> bool:
        """Whether a limited game that is over has met the goal."""
        returns, view = limited_game.returns(), limited_game.view(None)
        if all(seat in view["winners"] for seat in self.plays):
            return True
        has_lost = min(returns[seat] for seat in self.plays) < 0 and not limited_game.truncated
        if self.goal == "win" or has_lost:
            return False
        return not any(view["players"][seat]["out"] for seat in self.plays)

    def _set_up(self, **limit: Any) -> Game:
        game = position(**self.position, **limit)
        if not all(0 <= seat < game.num_players for seat in self.plays):
            raise ConfigError(f"`plays` names a seat beyond the {game.num_players} players")
        for move in self.opening:
            game.play(move)
        if game.is_over:
            raise ConfigError("it is over before its first decision")
        if game.player not in self.plays:
            raise ConfigError(
                f"its first decision is player_{game.player}'s; put that move in `opening`, "
                "or that seat in `plays`"
            )
        return game
