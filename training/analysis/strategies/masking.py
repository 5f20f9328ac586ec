"""Action masking: the pilot is shown a copy of the game with only the moves that plans allow."""

from collections.abc import Sequence
from random import Random
from typing import SupportsIndex

from hydra_env.core import actions
from hydra_env.core.errors import ConfigError
from hydra_env.core.game import Game
from hydra_env.engine.game import MagicGame
from hydra_env.squads.game import SquadGame
from training.agent_errors import describe_error
from training.analysis.strategies.definitions import Plan
from training.matches.copies import copy_of


class MaskedDecision:
    """One decision. `shown` is what to ask the pilot about, unless only one move is `allowed`."""

    def __init__(self, game: Game, plans: Sequence[Plan], rng: Random) -> None:
        self.shown, self.allowed = game, game.legal_actions()
        self._rows: list[int] | None = None
        legal = self.allowed
        for plan in plans:
            self.allowed = _allowed_by(plan, game, self.allowed, rng)
        # A decision with several pages is not masked, since its rows would change pages.
        if 1 < len(self.allowed) < len(legal) and not _is_paged(game, legal):
            self._rows = [each for each in self.allowed if each >= actions.ROW]
            self.shown = _masked_copy(game, set(self.allowed))

    def original_action(self, answer: int) -> int:
        """The action in the real game for the pilot's answer in `shown`."""
        if self._rows is not None and 0 <= answer - actions.ROW < len(self._rows):
            return self._rows[answer - actions.ROW]
        return answer if answer in self.allowed else self.allowed[0]


def fresh_copies(plans: Sequence[Plan]) -> list[Plan]:
    """The plans for one seat. A user's is copied, since it might keep what it is shown."""
    return [plan if _is_bundled(plan) else copy_of(plan) for plan in plans]


def _is_bundled(plan: Plan) -> bool:
    return type(plan).__module__.startswith(f"{__package__}.")


def _allowed_by(plan: Plan, game: Game, offered: list[int], rng: Random) -> list[int]:
    if _is_bundled(plan):
        wanted = plan.allowed(game, offered, rng)
        if wanted is offered:
            return offered
        kept = set(wanted)
    else:
        try:
            kept = set(plan.allowed(game.determinize(rng.getrandbits(62)), offered.copy(), rng))
        except KeyboardInterrupt:
            raise
        except BaseException as problem:  # `sys.exit` too
            cause = describe_error(problem)
            raise ConfigError(f"the plan {plan.name!r} failed: {cause}") from problem
        if invalid := [each for each in kept if not isinstance(each, SupportsIndex)]:
            raise ConfigError(f"the plan {plan.name!r} must allow actions, not {invalid[0]!r:.80}")
    return [each for each in offered if each in kept] or offered


def _is_paged(game: Game, legal: list[int]) -> bool:
    assert isinstance(game, MagicGame | SquadGame)
    return actions.MORE in legal or game.state.page > 0


def _masked_copy(game: Game, allowed: set[int]) -> Game:
    """A copy that offers only these actions. Its rows close up, and any numbers all stay."""
    copy = game.clone()
    if isinstance(copy, MagicGame):
        state = copy.state
        state.offers = [each for each in state.offers if each in allowed]
        state.candidates = [
            c for at, c in enumerate(state.candidates, actions.ROW) if at in allowed
        ]
    else:
        assert isinstance(copy, SquadGame)
        squads = copy.state
        squads.answers = [each for each in squads.answers if each in allowed]
        squads.offers = [o for at, o in enumerate(squads.offers, actions.ROW) if at in allowed]
    return copy
