"""How much of its budget a decision deserves."""

from typing import Final, NamedTuple, Self

from agents.search.sequences import question_of
from hydra_env.core import questions
from hydra_env.core.game import Game
from hydra_env.core.layout import DecisionField, LibraryField

_TAKING: Final = (questions.DRAW, questions.CALL, questions.PICK)
_DECIDED_SHARE: Final = 0.25  # the least, for a game that is as good as over
_PREGAME_SHARE: Final = 0.2  # where each rollout has all the picks still to make
_TAKING_SHARE: Final = 0.3  # a few samples say little about a card's luck
_USUAL_ROWS: Final = 25  # with more objects a rollout has more decisions, and each takes longer
_WIDE_BOARD_SHARE: Final = 0.2  # the least on that account


class Effort(NamedTuple):
    """A decision's share of the budget, and whether it is a *gamble*: a choice of unseen cards."""

    share: float
    is_gamble: bool

    @classmethod
    def of(cls, game: Game, value: float) -> Self:
        """`value` is that of the deciding seat, and 0 in an even game."""
        seen = game.layout.sections(game.observe(game.player))
        rows = max(int(seen["decision"][DecisionField.ROWS]), _USUAL_ROWS)
        is_taking = question_of(game) in _TAKING
        share = (
            max(1 - value * value, _DECIDED_SHARE)
            * max((_USUAL_ROWS / rows) ** 2, _WIDE_BOARD_SHARE)
            * (1 if game.turn else _PREGAME_SHARE)
            * (_TAKING_SHARE if is_taking else 1)
        )
        return cls(share, is_taking and not seen["libraries"][:, LibraryField.CARD].any())
