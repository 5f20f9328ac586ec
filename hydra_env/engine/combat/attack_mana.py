"""Making mana for a tax on attacking, with the abilities that no payment uses by itself."""

from typing import final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.core import actions, questions
from hydra_env.engine import limits
from hydra_env.engine.casting import aids, casting, costs
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.continuous import statics
from hydra_env.engine.state.decisions import ask, offer
from hydra_env.engine.state.game_state import SeatTask, State, Task
from hydra_env.engine.state.objects import GameObject


@final
class MakingManaToAttack(SeatTask):
    """The player uses such abilities one by one, and passes to declare attackers."""

    def run(self, state: State) -> None:
        """Offer their sources, if there are any."""
        player = state.players[self.seat]
        supply = ManaSupply(state, player)
        sources = [
            permanent
            for permanent in player.battlefield
            for ability in permanent.text.activated
            if not (ability.yields and aids.can_be_aid(ability.cost))
            and costs.can_activate(state, permanent, ability, supply, costs.PAYMENT_TIME)
        ]
        if not sources or player.has_unlimited_mana or player.actions >= limits.ACTIONS_A_TURN:
            state.tasks.pop()
            return
        taxers = [by for _, by in statics.in_force(state, terms.ATTACK_TAX)]
        ask(state, self.seat, questions.AID, taxers[0] if taxers else None)
        for source in sources:
            offer(state, source)
        state.offers.append(actions.PASS)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Activate one, or stop."""
        if chosen is None:
            state.tasks.pop()
        else:
            casting.activate(state, chosen, costs.PAYMENT_TIME)

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        return MakingManaToAttack(self.seat)
