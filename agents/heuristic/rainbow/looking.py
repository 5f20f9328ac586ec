"""Cards that a peek or a Rainbow shows: where to look, which to take, and how to order the rest."""

from mypy_extensions import i64

from agents.heuristic.evaluation.evaluator import Evaluator
from agents.heuristic.evaluation.resources import Resources
from agents.heuristic.rainbow.drawing import land_in_sleeve
from agents.heuristic.rainbow.picking import worths_to_pick
from hydra_env.cards import mana, terms
from hydra_env.core import actions, steps
from hydra_env.engine.state import knowledge
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject
from hydra_env.engine.state.players import Library
from hydra_env.variants.rainbow import library_ids
from hydra_env.variants.rainbow.shared_deck import LAND_BACK


def top_worth(state: State, resources: Resources, library: Library) -> i64:
    """What a library's top card is worth having: the card if it is known, or else its sleeve."""
    top = library.cards[-1]
    if knowledge.knows(state.asked, top):
        return resources.worth(top)
    if top.info.back >= LAND_BACK:
        return resources.land_worth(land_in_sleeve(top.info.back))
    worth: i64 = 0
    count: i64 = 0
    for group in resources.evaluator.cost_groups(state.rules)[top.info.back]:
        worth += resources.discounted(group.value, group.cost)
        count += group.count
    return worth // max(count, 1)


def library_for_visions(state: State, resources: Resources) -> Library | None:
    """The best of the coloured nonland libraries that it has not put in order already."""
    best: Library | None = None
    best_worth: i64 = -1
    for library in state.libraries[library_ids.FIRST_COLOURED + 1 :: 2]:
        if len(library.cards) > 1 and not knowledge.knows(state.asked, library.cards[-2]):
            worth = top_worth(state, resources, library)
            if worth > best_worth:
                best, best_worth = library, worth
    return best


def choose_visions(state: State, evaluator: Evaluator) -> i64:
    """The library to look at. The heuristic has no use for seeing a hand."""
    library = library_for_visions(state, Resources(state, evaluator, state.asked))
    return state.offers[0] if library is None else actions.LOOK + library.index


def best_card(state: State, evaluator: Evaluator) -> GameObject:
    """The card to take, from a peek or from the top of a graveyard."""
    if state.step == steps.OPENING:
        worths = worths_to_pick(state, evaluator)
    else:
        resources = Resources(state, evaluator, state.asked)
        worths = [int(resources.worth(card)) for card in state.candidates]
    return state.candidates[worths.index(max(worths))]


def next_on_top(state: State, evaluator: Evaluator, library: i64) -> GameObject:
    """The best card first in a library of its own colours, and the worst first in any other."""
    resources = Resources(state, evaluator, state.asked)
    colours = mana.kinds_held(resources.each) & terms.ALL_COLOURS
    for rating in resources.spells:
        colours |= rating.cost.colours
    if library_ids.is_main(library) or colours & library_ids.colour_of(library):
        return best_card(state, evaluator)
    values = [int(evaluator.rate(card.info).value) for card in state.candidates]
    return state.candidates[values.index(min(values))]
