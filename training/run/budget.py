"""How long a run trains: for so many minutes, or so many steps."""

import math
from numbers import Real
from typing import Final, SupportsIndex

from hydra_env.core.arguments import whole_number
from hydra_env.core.errors import ConfigError
from training.run.record import Budget, Run
from training.run.settings import Settings

_MOST_MINUTES: Final = 1_000_000
_MOST_STEPS: Final = 10**15


def checked_budget(
    minutes: float | None, steps: SupportsIndex | None
) -> tuple[float | None, int | None]:
    """The minutes and the steps as plain numbers. At most one of them may be given."""
    if minutes is not None and steps is not None:
        raise ConfigError("give minutes or steps, not both")
    if minutes is None:
        return None, None if steps is None else whole_number("steps", steps, 1, _MOST_STEPS)
    if not isinstance(minutes, Real) or not 0 < minutes <= _MOST_MINUTES:
        raise ConfigError(f"minutes must be above 0 and at most {_MOST_MINUTES:,}, not {minutes!r}")
    return float(minutes), None


def set_budget(run: Run, minutes: float | None, steps: SupportsIndex | None) -> None:
    """Give a run this much more to train for. With neither, it keeps its budget."""
    length, count = checked_budget(minutes, steps)
    if count:
        run.budget = Budget(timed=False, start=run.steps, end=run.steps + count)
    elif length:
        run.budget = Budget(timed=True, start=run.seconds, end=run.seconds + 60 * length)
    elif run.finished:
        raise ConfigError(f"the run in {run.folder} is finished: give it more minutes or steps")


def next_horizon(run: Run, settings: Settings, pending_steps: int) -> int:
    """The length of the next rollout, or 0 if the steps collected and pending spend the budget."""
    if run.budget.timed:
        return settings.horizon
    left = run.budget.end - run.steps - pending_steps
    return max(0, min(settings.horizon, math.ceil(left / settings.games)))
