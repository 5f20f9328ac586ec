"""Activated abilities of cards in a hand or a graveyard, such as cycling.

Such a card may be castable too, so the move that activates it is a stand-in: an object with the
card's name and zone, whose only type is ABILITY.
"""

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.engine.casting import costs
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.game_actions import zone_changes
from hydra_env.engine.game_actions.discarding import discard
from hydra_env.engine.state import events
from hydra_env.engine.state.decisions import offer
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject, Spell, index_of
from hydra_env.engine.state.relations import cards_in
from hydra_env.engine.state.selection import last_known


def offer_card(state: State, card: GameObject, supply: ManaSupply, timing: i64) -> None:
    """Offer to activate a card, if one of its abilities can be."""
    if costs.can_activate_any(state, card, supply, timing):
        offer(state, _stand_in(card))


def _stand_in(card: GameObject) -> GameObject:
    stand_in = GameObject(card.info, card.zone, card.owner, card.seen)
    stand_in.id = card.id
    stand_in.memory = card.memory
    stand_in.strip_to(terms.ABILITY)
    return stand_in


def card_behind(state: State, stand_in: GameObject) -> GameObject:
    """The card that a move activates."""
    pile = cards_in(state.players[stand_in.owner], stand_in.zone)
    return pile[index_of(pile, stand_in)]


def spend(state: State, spell: Spell, card: GameObject) -> None:
    """Discard or exile a card, if its ability's cost says so."""
    seat, ability = spell.controller, spell.ability
    if ability.cost.exile_this or ability.cost.discard_this:
        spell.source = last_known(state, card)
    if ability.cost.exile_this:
        zone_changes.move(state, [card], terms.EXILE, seat)
    elif ability.cost.discard_this:
        # As one event, so that "cycle or discard" triggers once.
        discard(state, card, None, terms.CYCLES if ability.is_cycling else 0)
        if ability.is_cycling:
            _trigger_own(state, spell, card)


def _trigger_own(state: State, cycling: Spell, card: GameObject) -> None:
    index = cycling.index
    for ability in card.card.off_battlefield:
        if (
            ability.trigger is not None
            and ability.trigger.events == terms.CYCLES
            and ability.zone == terms.HAND
        ):
            index += 1
            spell = Spell(card.info, cycling.controller, ability, card, 0)
            spell.index = index
            spell.x = cycling.x
            spell.that = state.players[cycling.controller].avatar
            events.trigger(state, spell)
