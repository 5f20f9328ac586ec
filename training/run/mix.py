"""The rule sets of a run that trains on more than its preset."""

from collections.abc import Mapping, Sequence
from typing import Any, Final, NamedTuple, Self

import numpy as np

from hydra_env.core.errors import ConfigError, DeckError
from hydra_env.core.game import Game
from hydra_env.games import new_game, presets, resolve_options
from hydra_env.variants.house import HouseRule
from training.run.settings import Settings

_LARGEST_SHARE: Final = 1_000_000_000


class RuleSet(NamedTuple):
    """A preset with its options, a game of it, and its share of the rollouts."""

    preset: str
    options: Mapping[str, Any]
    game: Game
    share: float

    @classmethod
    def of(
        cls,
        preset: str,
        options: Mapping[str, Any],
        house_rules: Sequence[HouseRule],
        share: float = 1,
    ) -> Self:
        """The rule set of a preset, if these options are valid for it."""
        resolve_options(preset, **options)  # or one called `seed` would pass for an argument
        return cls(preset, options, new_game(preset, 0, house_rules, **options), float(share))


def rule_sets_in_mix(settings: Settings, house_rules: Sequence[HouseRule] = ()) -> list[RuleSet]:
    """The rule sets of the setting `mix`. The run's own preset has a share of 1 beside theirs."""
    found = []
    for number, entry in enumerate(getattr(settings, "mix", []), 1):
        options = {"preset": entry} if isinstance(entry, str) else dict(entry)
        preset, share = options.pop("preset", None), options.pop("share", 1)
        try:
            if not isinstance(preset, str):
                raise ConfigError("it names no preset")
            if not isinstance(share, int | float) or not 0 < share <= _LARGEST_SHARE:
                raise ConfigError(
                    f"share must be above 0 and at most {_LARGEST_SHARE:,}, not {share!r:.80}"
                )
            names = presets() if preset == "all" else [preset]
            found += [RuleSet.of(name, options, house_rules, share) for name in names]
        except (ConfigError, DeckError) as problem:
            raise type(problem)(f"entry {number} of the training setting mix: {problem}") from None
    return found


class TaskSampler:
    """Takes the rule sets in turn, each as often as its share."""

    def __init__(self, shares: Sequence[float], rng: np.random.Generator) -> None:
        self._shares = np.array(shares) / sum(shares)
        self._owed = rng.random(len(shares))  # a random start, since a run may be resumed

    def next(self) -> int:
        """The index of the rule set that is furthest behind its share."""
        self._owed += self._shares
        index = int(self._owed.argmax())
        self._owed[index] -= 1
        return index
