"""How much less the search and the previews do on a crowded board, where a rollout takes long."""

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.evaluation.crowds import CROWD, largest_crowd
from agents.search.rollouts import TO_THE_END
from hydra_env.core.game import Game
from hydra_env.engine.game import MagicGame

# A crowd's abilities can trigger on each other, and give priority a thousand times in a turn.
_MOST_PRIORITIES: Final = 60


@final
class Crowding:
    """The largest crowd on a board, or 0, and the limits that follow from it."""

    def __init__(self, game: Game) -> None:
        self.crowd = crowd = largest_crowd(game.state) if isinstance(game, MagicGame) else i64(0)
        self.priorities: i64 = _MOST_PRIORITIES if crowd else TO_THE_END  # in one rollout

    def scaled(self, count: i64, least: i64) -> i64:
        """A number of rollouts, reduced in proportion to the crowd, but not to below `least`."""
        return max(count * CROWD // self.crowd, min(count, least)) if self.crowd else count
