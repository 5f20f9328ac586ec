# Not compiled: it runs once for each round of a search.
"""How long a search may think, and reading that from a name such as `search@400`."""

import re
import time
from dataclasses import dataclass
from typing import Final

from hydra_env.core.errors import ConfigError

MOST_SIMULATIONS: Final = 1_000_000
MOST_SECONDS: Final = 600

_USUAL_SECONDS: Final = 0.0002  # of one simulation
_CAUTION: Final = 0.5  # the share of the time left that one round may be expected to take
_SIMULATIONS: Final = re.compile(r"[0-9]{1,7}|[0-9]{1,3}([,_][0-9]{3}){1,2}")
_TIME: Final = re.compile(r"([0-9]{0,9}\.?[0-9]{1,9}) ?(ms|s)", re.IGNORECASE)


@dataclass(frozen=True)
class SearchBudget:
    """The most that one decision may take: `simulations`, or else `seconds`."""

    simulations: int = 0
    seconds: float = 0.0

    @property
    def size(self) -> int:
        """About how many simulations it allows."""
        return self.simulations or max(int(self.seconds / _USUAL_SECONDS), 1)

    def left(self, spent: int, began: float) -> int:
        """The simulations that the next round may have."""
        if self.simulations:
            return self.simulations - spent
        elapsed = max(time.perf_counter() - began, 1e-6)
        return int(_CAUTION * (self.seconds - elapsed) * spent / elapsed)


DEFAULT_BUDGET: Final = SearchBudget(simulations=100)


def read_budget(text: str) -> SearchBudget:
    """The budget that follows the `@`."""
    if _SIMULATIONS.fullmatch(text):
        simulations = int(text.replace(",", ""))
        if 1 <= simulations <= MOST_SIMULATIONS:
            return SearchBudget(simulations=simulations)
    elif found := _TIME.fullmatch(text):
        seconds = float(found[1]) / (1000 if found[2].lower() == "ms" else 1)
        if 0 < seconds <= MOST_SECONDS:
            return SearchBudget(seconds=seconds)
    raise ConfigError(
        f"a search's budget is 1 to {MOST_SIMULATIONS:,} simulations, as in search@400, or a time "
        f"of up to {MOST_SECONDS} s, as in search@20ms or search@2s; not {text[:40]!r}"
    )
