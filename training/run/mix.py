"""The rule sets of a run that trains on more than its preset."""

from collections.abc import Mapping, Sequence
from typing import Any, Final, NamedTuple

import numpy as np

from hydra_env.core.errors import ConfigError, DeckError
from hydra_env.core.game import Game
from hydra_env.games import new_game, presets, resolve_options
from hydra_env.variants.house import HouseRule

_LARGEST_SHARE: Final = 1_000_000_000


class RuleSet(NamedTuple):
    """A preset with its options, a game of it, and its share of the rollouts."""

    preset: str
    options: Mapping[str, Any]
    game: Game
    share: float


def rule_sets(
    mix: Sequence[str | Mapping[str, Any]], house_rules: Sequence[HouseRule]
) -> list[RuleSet]:
    """Those of the setting `mix`. Their shares count against the 1 of the run's own preset."""
    found = []
    for number, entry in enumerate(mix, 1):
        options = {"preset": entry} if isinstance(entry, str) else dict(entry)
        preset, share = options.pop("preset", None), options.pop("share", 1)
        try:
            if not isinstance(preset, str):
                raise ConfigError("it names no preset")
            if not isinstance(share, int | float) or not 0 < share <= _LARGEST_SHARE:
                raise ConfigError(
                    f"share must be above 0 and at most {_LARGEST_SHARE:,}, not {share!r:.80}"
                )
            for name in presets() if preset == "all" else [preset]:
                resolve_options(name, **options)  # or one called `seed` would pass for an argument
                game = new_game(name, 0, house_rules, **options)
                found.append(RuleSet(name, options, game, float(share)))
        except (ConfigError, DeckError) as problem:
            raise type(problem)(f"entry {number} of the training setting mix: {problem}") from None
    return found


class TaskSampler:
    """Takes the rule sets in turn, each as often as its share."""

    def __init__(self, shares: Sequence[float], rng: np.random.Generator) -> None:
        self._shares = np.array(shares) / sum(shares)
        self._owed = rng.random(len(shares))  # it starts anywhere, since a run may be resumed

    def next(self) -> int:
        """The number of the one that is furthest behind."""
        self._owed += self._shares
        table = int(self._owed.argmax())
        self._owed[table] -= 1
        return table
