"""Face the Hydra: a deck whose Heads are attacked in its place, and hurt the heroes each turn.

Its turn is an untap step, a draw step in which it reveals and casts, one main phase, and an end
step that begins with its damage to each hero.
"""

from typing import Any, Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.core import steps
from hydra_env.engine.game_actions import damage
from hydra_env.engine.game_actions.prevention import Hit
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject, Spell
from hydra_env.variants.challenge import heads
from hydra_env.variants.challenge.blocks import declare_blocks
from hydra_env.variants.challenge.deck import ChallengeDeck, CustomRules, turn_based_action
from hydra_env.variants.challenge.team import HeroesAgainstDeck

NAME: Final = "hydra"
REVEAL: Final = turn_based_action("The Hydra's reveal")
HEAD_DAMAGE: Final = turn_based_action("The Hydra's damage")

_STEPS: Final = 1 << steps.DRAW | 1 << steps.MAIN | 1 << steps.END | 1 << steps.CLEANUP


@final
class Hydra(ChallengeDeck):
    """It starts with `starting_heads` standard Heads."""

    def __init__(self, custom: CustomRules, starting_heads: int) -> None:
        super().__init__(NAME, REVEAL, steps.DRAW, custom)
        self.actions = [REVEAL, HEAD_DAMAGE]
        self.has_stand_ins = True
        self.starting_heads = starting_heads

    def starting_permanents(self, library: list[GameObject]) -> list[GameObject]:
        standard = [each for each in library if heads.is_standard_head(each.card)]
        return standard[: self.starting_heads]

    def has_step(self, step: i64) -> bool:
        return (_STEPS >> step) & 1 != 0

    def gives_priority(self, step: i64) -> bool:
        return step == steps.MAIN

    def begin_step(self, state: State) -> None:
        super().begin_step(state)
        if state.step == steps.END:
            self.begin_action(state, HEAD_DAMAGE)

    def carry_out(self, state: State, action: Spell) -> None:
        super().carry_out(state, action)
        if action.card.name == HEAD_DAMAGE.name:
            amount = heads.damage_of_heads(state)
            heroes = state.players[: state.rules.players]
            damage.deal(state, [Hit(action, hero.avatar, amount) for hero in heroes])

    def defenders(self, state: State) -> list[GameObject]:
        return [*heads.heads_of(state)]

    def block(self, state: State) -> None:
        declare_blocks(state, [each for each in heads.heads_of(state) if each.types & terms.ELITE])

    def destination(self, thing: GameObject, zone: i64) -> i64:
        """A Head can go only to the graveyard, and the Hydra has no hand to go to."""
        is_stopped = zone == terms.HAND or (heads.is_head(thing.card) and zone != thing.zone)
        return terms.GRAVEYARD if is_stopped else zone

    def keeps(self, thing: GameObject) -> bool:
        return heads.is_head(thing.card)

    def show(self, state: State, view: dict[str, Any]) -> None:
        view["damage"] = heads.damage_of_heads(state)


@final
class HeroesAgainstHydra(HeroesAgainstDeck):
    """The team wins when any turn ends with no Head in play."""

    def end_turn(self, state: State) -> None:
        if not heads.heads_of(state):
            state.rules.automaton.lose(state)
