# Not compiled
"""The names of the pieces, and the text of each move."""

from hydra_env.cards import terms
from hydra_env.core import actions
from hydra_env.core.text import numbered
from hydra_env.squads import decisions, refs
from hydra_env.squads.state import State

_ANSWERS = {actions.PASS: "pass", actions.YES: "yes", actions.NO: "no", actions.MORE: "more"}


def moves(state: State) -> dict[str, int]:
    """The legal actions by their text."""
    return numbered((_words(state, action), action) for action in decisions.legal(state))


def _words(state: State, action: int) -> str:
    if offered := decisions.meaning(state, action):
        return f"{refs.VERBS[refs.verb_in(offered)]} {name_of(state, refs.ref_in(offered))}"
    if action in actions.BLOCKS["take"]:
        return f"draw {pile_name(state, action - actions.TAKE)}"
    if action in actions.BLOCKS["colour"]:
        return f"colour {terms.MANA_LETTERS[action - actions.COLOUR]}"
    return _ANSWERS[action]


def pile_name(state: State, pile: int) -> str:
    """A pile, counted from 1: "pile-1", or "town-1"."""
    return f"{'town' if state.rules.towns else 'pile'}-{pile + 1}"


def zone_name(zone: int) -> str:
    """A town's zone: "town-1-front"."""
    return f"town-{zone // 2 + 1}-{'back' if zone % 2 else 'front'}"


def name_of(state: State, ref: int) -> str:
    """A squad is named for its units, top first: "Raider+Flyer"."""
    seat, index = refs.seat_of(ref), refs.index_of(ref)
    match refs.kind_of(ref):
        case refs.CARD:
            return state.in_hand(ref).card.name
        case refs.LAND:
            return state.land(ref).face.card.name
        case refs.SQUAD:
            return "+".join(unit.card.name for unit in state.squad(ref).units)
        case refs.SPELL:
            return state.stack[index].face.card.name
        case refs.TOWN:
            return f"{actions.seat_name(seat)} {pile_name(state, index)}"
        case refs.ZONE:
            return zone_name(index)
    return actions.seat_name(seat)
