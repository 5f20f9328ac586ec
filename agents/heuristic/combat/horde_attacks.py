"""Attacking the Horde: which creatures mill it, and which stay at home to block."""

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.combat.team_attack import TeamAttack, must_attack
from hydra_env.cards import terms

_MOST_FOR_FLIPS: Final = 30  # free creatures, for each to be flipped in and out
_MOST_FOR_QUICK_FLIPS: Final = 4  # and in a plan that need not be careful


@final
class HordeAttack(TeamAttack):
    """The search for the attack that mills the most that the team can afford."""

    def run(self, careful: bool) -> i64:
        """Try none, all, the stronger half and the weaker half, and then flip single creatures."""
        count: i64 = len(self.free)
        self._try_range(0, 0)
        if count:
            self._try_range(0, count)
        if count > _MOST_FOR_QUICK_FLIPS:
            self._try_range(0, count // 2)
            self._try_range(count // 2, count)
        if 1 < count <= (_MOST_FOR_FLIPS if careful else _MOST_FOR_QUICK_FLIPS):
            self.improve([None, self.avatar])
        return self.declare()

    def _try_range(self, start: i64, end: i64) -> None:
        for at in range(i64(len(self.free))):
            creature = self.free[at]
            is_wanted = start <= at < end or creature.keywords & terms.VIGILANCE != 0
            attacks = must_attack(creature) or (is_wanted and creature.power > 0)
            self.send(creature, self.avatar if attacks else None)
        self.judge()
