"""Defeat a God: Xenagos and his Revelers, who are attacked in the deck's place and strike back."""

from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import Card
from hydra_env.cards.pool.defeat_a_god import THRONG, XENAGOS
from hydra_env.engine.combat.attacking import must_attack
from hydra_env.engine.roles import AddOn
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject, Permanent
from hydra_env.variants.challenge.attacking_deck import AttackingDeck
from hydra_env.variants.challenge.blocks import declare_blocks
from hydra_env.variants.challenge.deck import CustomRules, turn_based_action

NAME: Final = "xenagos"
REVEAL: Final = turn_based_action("Xenagos's reveal")


def is_reveler(card: Card) -> bool:
    """Whether a card is a Reveler."""
    return any(each == terms.REVELER for each in card.subtypes)


def is_xenagos(thing: GameObject) -> bool:
    """Whether an object is the card Xenagos Ascended, and not a copy of it."""
    return thing.printed.card.name == XENAGOS and not thing.types & terms.TOKEN


def _is_attacked_directly(thing: GameObject) -> bool:
    return is_xenagos(thing) or is_reveler(thing.card)


@final
class God(AttackingDeck):
    """It starts with Xenagos Ascended and `starting_revelers` Revelers, the Throngs first."""

    def __init__(self, custom: CustomRules, starting_revelers: int) -> None:
        super().__init__(NAME, REVEAL, custom)
        self.has_stand_ins = self.strikes_back = True
        self.starting_revelers = starting_revelers

    def starting_permanents(self, library: list[GameObject]) -> list[GameObject]:
        revelers = [each for each in library if each.card.name == THRONG]
        revelers += [each for each in library if each.card.name != THRONG and is_reveler(each.card)]
        return [each for each in library if is_xenagos(each)] + revelers[: self.starting_revelers]

    def is_always_in_play(self, card: GameObject) -> bool:
        return is_xenagos(card)

    def attacks_with(self, state: State, creature: Permanent) -> bool:
        """Only if a card says so, but then it pays any tax."""
        return creature.keywords & terms.MUST_ATTACK != 0 or must_attack(state, creature)

    def defenders(self, state: State) -> list[GameObject]:
        return [each for each in _permanents(state) if _is_attacked_directly(each)]

    def stand_ins(self, state: State) -> list[GameObject]:
        return [each for each in _permanents(state) if is_xenagos(each)]

    def block(self, state: State) -> None:
        elite = [
            each for each in _permanents(state) if is_xenagos(each) or each.types & terms.ELITE
        ]
        declare_blocks(state, elite)

    def keeps(self, thing: GameObject) -> bool:
        return _is_attacked_directly(thing)


def _permanents(state: State) -> list[Permanent]:
    battlefield = state.players[state.rules.automaton_seat].battlefield
    return [each for each in battlefield if not each.status & terms.PHASED_OUT]


@final
class FallOfXenagos(AddOn):
    """The team wins when Xenagos Ascended leaves, even if he has lost the ability that says so."""

    def __init__(self, has_left: bool = False) -> None:
        super().__init__(terms.LEAVES)
        self.has_left = has_left

    def copy(self, state: State) -> AddOn:
        return FallOfXenagos(self.has_left)

    def on_event(
        self, state: State, event: i64, subject: GameObject, other: GameObject | None, amount: i64
    ) -> None:
        if subject.owner == state.rules.automaton_seat and is_xenagos(subject):
            self.has_left = True

    def before_priority(self, state: State) -> bool:
        if self.has_left:
            state.rules.automaton.lose(state)
        return self.has_left
