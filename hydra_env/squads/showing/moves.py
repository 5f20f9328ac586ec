# Not compiled
"""The names of the objects, and the text of each move."""

from hydra_env.cards import terms
from hydra_env.core import actions
from hydra_env.core.text import numbered_moves
from hydra_env.squads.play import decisions
from hydra_env.squads.state import handles
from hydra_env.squads.state.game_state import SquadState

_ANSWERS = {actions.PASS: "pass", actions.YES: "yes", actions.NO: "no", actions.MORE: "more"}


def moves(state: SquadState) -> dict[str, int]:
    """The legal actions by their text."""
    return numbered_moves((_words(state, action), action) for action in decisions.legal(state))


def _words(state: SquadState, action: int) -> str:
    if offered := decisions.offer_for(state, action):
        verb = handles.VERBS[handles.verb_in(offered)]
        return f"{verb} {name_of(state, handles.handle_in(offered))}"
    if action in actions.BLOCKS["take"]:
        return f"draw {pile_name(state, action - actions.TAKE)}"
    if action in actions.BLOCKS["colour"]:
        return f"colour {terms.MANA_LETTERS[action - actions.COLOUR]}"
    return _ANSWERS[action]


def pile_name(state: SquadState, pile: int) -> str:
    """A pile, counted from 1: "pile-1", or "town-1"."""
    return f"{'town' if state.rules.towns else 'pile'}-{pile + 1}"


def zone_name(zone: int) -> str:
    """A town's zone: "town-1-front"."""
    return f"town-{zone // 2 + 1}-{'back' if zone % 2 else 'front'}"


def name_of(state: SquadState, handle: int) -> str:
    """A squad is named for its units, top first: "Raider+Flyer"."""
    seat, index = handles.seat_of(handle), handles.index_of(handle)
    match handles.kind_of(handle):
        case handles.CARD:
            return state.in_hand(handle).card.name
        case handles.LAND:
            return state.land(handle).instance.card.name
        case handles.SQUAD:
            return "+".join(unit.card.name for unit in state.squad(handle).units)
        case handles.SPELL:
            return state.stack[index].instance.card.name
        case handles.TOWN:
            return f"{actions.seat_name(seat)} {pile_name(state, index)}"
        case handles.ZONE:
            return zone_name(index)
    return actions.seat_name(seat)
