"""What the Horde and Xenagos have in common: a turn with a combat, and no way into exile."""

from abc import abstractmethod

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import Card
from hydra_env.core import actions, questions, steps
from hydra_env.engine.combat.attacking import attackable_seats
from hydra_env.engine.state import decisions
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject, Permanent, Spell
from hydra_env.engine.state.relations import permanents_among
from hydra_env.variants.challenge.deck import ChallengeDeck, CustomRules


class AttackingDeck(ChallengeDeck):
    """It reveals in its first main phase. Its creatures attack heroes, and never planeswalkers."""

    def __init__(self, name: str, reveal: Card, custom: CustomRules) -> None:
        super().__init__(name, reveal, steps.MAIN, custom)

    @abstractmethod
    def attacks_with(self, state: State, creature: Permanent) -> bool:
        """Whether a creature of its that could attack does."""

    def decide(self, state: State) -> bool:
        if state.question == questions.ATTACK:
            return self._declare_attacker(state)
        if state.question == questions.ATTACK_WHOM and state.offers:
            state.candidates.clear()  # the heroes are among the offers
        elif state.question == questions.ORDER_TRIGGERS and _do_the_same(state.candidates):
            decisions.choose(state, state.candidates[0])
            return True
        return super().decide(state)

    def _declare_attacker(self, state: State) -> bool:
        for creature in permanents_among(state.candidates):
            if attackable_seats(state, creature) and self.attacks_with(state, creature):
                decisions.choose(state, creature)
                return True
        if actions.PASS not in state.offers:
            return False  # an attacker needs company, which the heroes choose
        decisions.answer(state, actions.PASS)
        return True

    def destination(self, thing: GameObject, zone: i64) -> i64:
        """Its permanents go only to its graveyard or its library, and it has no hand."""
        is_stopped = thing.zone == terms.BATTLEFIELD and zone != terms.LIBRARY
        if is_stopped and not thing.types & terms.VANGUARD:
            return terms.GRAVEYARD
        return terms.GRAVEYARD if zone == terms.HAND else zone


def _do_the_same(triggers: list[GameObject]) -> bool:
    """Whether they have the same instructions, so that nobody is asked for their order."""
    modes = [each.ability.modes for each in triggers if isinstance(each, Spell)]
    return all(each == modes[0] for each in modes)
