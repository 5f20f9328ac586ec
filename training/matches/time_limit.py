"""Enforcing the time limit for a decision, inside the process that plays the games."""

import faulthandler
import os
import signal
import time
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from numbers import Real
from typing import Final, TypeVar

from hydra_env.core.errors import ConfigError

_Answer = TypeVar("_Answer")

LONGEST_LIMIT: Final = 86_400
GRACE: Final = 1.0
"""The seconds that an overdue call has to end, before its process is ended."""


class TimeLimitExceeded(BaseException):
    """An agent took too long. It is no `Exception`, which the agent's own code might catch."""


def checked_time_limit(seconds: object) -> float | None:
    """The limit as a number, if there is one."""
    if seconds is None:
        return None
    if isinstance(seconds, Real) and not isinstance(seconds, bool):
        with suppress(OverflowError):
            if 0 < float(seconds) <= LONGEST_LIMIT:
                return float(seconds)
    raise ConfigError(
        f"the time limit must be a number of seconds, above 0 and at most {LONGEST_LIMIT:,}, "
        f"not {seconds!r:.80}"
    )


@dataclass(frozen=True)
class TimedCall:
    """A call of an entrant that is under way, for one decision in each of these deals."""

    entrant: int
    deals: Sequence[int]
    deadline: float
    """By `time.monotonic`."""


class DecisionTimer:
    """Times calls of agents, in the main thread of a process that only plays games.

    A call that overruns by more than `GRACE` ends the process, so each is first passed to
    `announce`. `hung` has the entrant and the deal of each call that ended an earlier process.
    """

    def __init__(
        self, limit: float, announce: Callable[[TimedCall], None], hung: Collection[tuple[int, int]]
    ) -> None:
        self._limit, self._announce, self._hung = limit, announce, hung
        self._message = f"no answer within the time limit of {limit:g} s"

    def run(
        self, entrant: int, deals: Sequence[int], call: Callable[[], _Answer], interrupt: bool
    ) -> _Answer:
        """The result of `call`, which is allowed the time limit once for each of `deals`."""
        if any((entrant, deal) in self._hung for deal in deals):
            raise TimeLimitExceeded(f"{self._message}, in an earlier try at this game")
        allowed = self._limit * len(deals)
        self._announce(TimedCall(entrant, deals, time.monotonic() + allowed))
        with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            # Its watchdog is a C thread, so it also ends a call that never releases the GIL.
            faulthandler.dump_traceback_later(allowed + GRACE, file=nowhere, exit=True)
            try:
                began = time.monotonic()
                answer = self._interrupted_after(allowed, call) if interrupt else call()
                if time.monotonic() - began > allowed:
                    raise TimeLimitExceeded(self._message)
                return answer
            finally:
                faulthandler.cancel_dump_traceback_later()

    def _interrupted_after(self, seconds: float, call: Callable[[], _Answer]) -> _Answer:
        if not hasattr(signal, "setitimer"):  # Windows
            return call()

        def interrupt(*_: object) -> None:
            raise TimeLimitExceeded(self._message)

        signal.signal(signal.SIGALRM, interrupt)
        try:
            signal.setitimer(signal.ITIMER_REAL, seconds)
            return call()
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
