# Not compiled: it runs once for each agent.
"""Reading the budget in an agent's name, such as `search@400` or `search@20ms`."""

import re
from typing import Final

from agents.search.elimination import SearchBudget
from hydra_env.core.errors import ConfigError

MOST_SIMULATIONS: Final = 1_000_000
MOST_SECONDS: Final = 600

_SIMULATIONS: Final = re.compile(r"[0-9]{1,7}|[0-9]{1,3}([,_][0-9]{3}){1,2}")
_TIME: Final = re.compile(r"([0-9]{0,9}\.?[0-9]{1,9}) ?(ms|s)", re.IGNORECASE)


def read_budget(text: str) -> SearchBudget:
    """What follows the `@`."""
    if _SIMULATIONS.fullmatch(text):
        simulations = int(text.replace(",", ""))
        if 1 <= simulations <= MOST_SIMULATIONS:
            return SearchBudget(simulations=simulations)
    elif time := _TIME.fullmatch(text):
        seconds = float(time[1]) / (1000 if time[2].lower() == "ms" else 1)
        if 0 < seconds <= MOST_SECONDS:
            return SearchBudget(seconds=seconds)
    raise ConfigError(
        f"a search's budget is 1 to {MOST_SIMULATIONS:,} simulations, as in search@400, or a time "
        f"of up to {MOST_SECONDS} s, as in search@20ms or search@2s; not {text[:40]!r}"
    )
