"""Posing a decision, and the actions that answer it."""

from typing import Final

from mypy_extensions import i64

from hydra_env.core import actions, questions
from hydra_env.squads import refs
from hydra_env.squads.likeness import first_like
from hydra_env.squads.pieces import Land, Squad
from hydra_env.squads.rules import ROWS, Face
from hydra_env.squads.state import State

PAGE: Final = ROWS // 2  # the other rows keep the table in sight
LAPS: Final = 20  # how often `more` may go back to the first page in a turn


def ask(state: State, question: i64, source: i64 = refs.NOTHING, amount: i64 = 0) -> None:
    """Pose a question, before its offers are made. Only discarding is for the other player."""
    state.question = question
    state.asked = 1 - state.active if question == questions.DISCARD else state.active
    state.source = source
    state.amount = amount


def offer(state: State, verb: i64, ref: i64) -> None:
    """Offer a player, or anything else in a row of its own."""
    if refs.kind_of(ref) == refs.PLAYER:
        state.answers.append(actions.SEAT + (refs.seat_of(ref) ^ state.asked))
        state.answers.sort()
    else:
        state.offers.append(refs.offer(verb, ref))


def offer_card(state: State, verb: i64, face: Face) -> None:
    """Offer a card from the hand of the player who is asked, unless its like is on offer."""
    offered = refs.offer(verb, refs.to(refs.CARD, state.asked, face.number))
    for other in state.offers:
        if i64(other) == offered:
            return
    state.offers.append(offered)


def offer_squad(state: State, verb: i64, squad: Squad) -> None:
    """Offer a squad, if it is the first of its like."""
    if first_like(state, squad) is squad:
        offer(state, verb, squad.ref)


def offer_land(state: State, verb: i64, land: Land, by_tapping: bool = False) -> None:
    """Offer a land, unless it is empty and an empty one of its colour is on offer."""
    player = state.owner(land.ref)
    if player.squad_at(land.ref) is None:
        for offered in state.offers:
            ref = refs.ref_in(offered)
            if refs.kind_of(ref) == refs.LAND and refs.seat_of(ref) == player.seat:
                other = state.land(ref)
                differs = other.colour != land.colour or (
                    by_tapping and (other.tapped != land.tapped or other.used != land.used)
                )
                if not differs and player.squad_at(ref) is None:
                    return
    offer(state, verb, land.ref)


def clear(state: State) -> None:
    """Withdraw the decision."""
    state.question = questions.NOTHING
    state.page = 0
    state.answers.clear()
    state.offers.clear()


def options(state: State) -> i64:
    """How many answers there are, on all pages."""
    return i64(len(state.answers)) + i64(len(state.offers))


def rows_on_page(state: State) -> i64:
    """How many offers this page holds."""
    return min(i64(len(state.offers)) - state.page * PAGE, PAGE)


def _is_last_page(state: State) -> bool:
    return len(state.offers) <= (state.page + 1) * PAGE


def has_more(state: State) -> bool:
    """Whether `more` is on offer."""
    return not _is_last_page(state) or (state.page > 0 and state.players[state.asked].laps < LAPS)


def turn_page(state: State) -> None:
    """Carry out `more`."""
    if _is_last_page(state):
        state.page = 0
        state.players[state.asked].laps += 1
    else:
        state.page += 1


def count_legal(state: State) -> i64:
    """How many legal actions there are."""
    return i64(len(state.answers)) + rows_on_page(state) + (1 if has_more(state) else 0)


def nth_action(state: State, index: i64) -> i64:
    """One of the legal actions: those without a row, those with one, and then `more`."""
    fixed: i64 = len(state.answers)
    if index < fixed:
        return state.answers[index]
    return actions.ROW + index - fixed if index - fixed < rows_on_page(state) else actions.MORE


def legal(state: State) -> list[int]:
    """The legal actions, in rising order."""
    return sorted([int(nth_action(state, index)) for index in range(count_legal(state))])


def is_legal(state: State, action: i64) -> bool:
    """Whether an action is on offer."""
    if action >= actions.ROW:
        return action - actions.ROW < rows_on_page(state)
    return has_more(state) if action == actions.MORE else int(action) in state.answers


def meaning(state: State, action: i64) -> i64:
    """The offer that a legal action takes, or 0 if it names no piece and no player."""
    if action >= actions.ROW:
        return state.offers[state.page * PAGE + action - actions.ROW]
    if actions.SEAT <= action < actions.COLOUR:
        verb = refs.TARGET if state.question == questions.TARGET else refs.CHOOSE
        return refs.offer(verb, refs.to(refs.PLAYER, (action - actions.SEAT) ^ state.asked))
    return 0
