"""Promiscuous Hydra: seeing the top cards.

In the plain form the six nonland libraries always show theirs. In the Tricky form a player who
draws may tap one mana, and then turn up the top of any libraries. That first mana goes towards the
call. It is rescued if the library's own colour pays instead, and lost if no call is made.
"""

from typing import final

from mypy_extensions import i64

from hydra_env.cards import mana
from hydra_env.core import actions
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.roles import DeckSetup
from hydra_env.engine.state import knowledge
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import EVERYONE
from hydra_env.variants.rainbow.draws.drawing import Drawing, DrawRule
from hydra_env.variants.rainbow.library_ids import NONLAND_LIBRARIES


def lay_out_plain(deck: DeckSetup) -> None:
    """Keep the top card of each nonland library face up."""
    deck.face_up_tops = NONLAND_LIBRARIES


@final
class Tricky(DrawRule):
    """`expose-with R`, and then `expose green-nonland` as often as the player likes."""

    def offer(self, state: State, drawing: Drawing, supply: ManaSupply) -> None:
        for library in state.libraries:
            if not library.cards or library.cards[-1].seen == EVERYONE:
                continue
            if drawing.bound_mana.first:
                state.offers.append(actions.LOOK + library.index)
                continue
            kinds = mana.kinds_held(supply.each)
            for kind in range(i64(6)):
                if (kinds >> kind) & 1:
                    state.offers.append(actions.EXPOSE_WITH + kind)
            return

    def take(self, state: State, drawing: Drawing, action: i64) -> bool:
        if action in actions.BLOCKS["look"]:
            knowledge.expose(state.libraries[action - actions.LOOK])
        elif action in actions.BLOCKS["expose_with"]:
            player = state.players[drawing.seat]
            drawing.bound_mana.bind_first(state, player, action - actions.EXPOSE_WITH)
        else:
            return False
        return True
