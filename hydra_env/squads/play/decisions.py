"""Posing a decision, and the actions that answer it."""

from typing import Final

from mypy_extensions import i64

from hydra_env.core import actions, questions
from hydra_env.squads.rules import ROWS, CardInstance
from hydra_env.squads.state import handles
from hydra_env.squads.state.game_state import SquadState
from hydra_env.squads.state.identical import first_identical
from hydra_env.squads.state.objects import Land, Squad

PAGE_SIZE: Final = ROWS // 2  # the other half of the rows show the board
MOST_PAGE_WRAPS: Final = 20  # how often `more` may go back to the first page in a turn


def ask(state: SquadState, question: i64, source: i64 = handles.NOTHING, amount: i64 = 0) -> None:
    """Pose a question, before its offers are made. Only discarding is for the other player."""
    state.question = question
    state.asked = 1 - state.active if question == questions.DISCARD else state.active
    state.source = source
    state.amount = amount


def offer(state: SquadState, verb: i64, kind: i64, seat: i64, index: i64 = 0) -> None:
    """Offer a player by its seat's action, or anything else by a row of its own."""
    if kind == handles.PLAYER:
        state.answers.append(actions.SEAT + (seat ^ state.asked))
        state.answers.sort()
    else:
        state.offers.append(handles.offer(verb, handles.make(kind, seat, index)))


def offer_card(state: SquadState, verb: i64, instance: CardInstance) -> None:
    """Offer a card from the hand of the player who is asked, unless a copy of it is on offer."""
    offered = handles.offer(verb, handles.make(handles.CARD, state.asked, instance.number))
    for other in state.offers:
        if i64(other) == offered:
            return
    state.offers.append(offered)


def offer_squad(state: SquadState, verb: i64, squad: Squad) -> None:
    """Offer a squad, unless an identical one comes before it."""
    if first_identical(state, squad) is squad:
        state.offers.append(handles.offer(verb, squad.handle))


def offer_land(state: SquadState, verb: i64, land: Land, by_tapping: bool = False) -> None:
    """Offer a land, unless it is empty and an empty one of its colour is on offer.

    With `by_tapping`, lands also differ by being tapped or used.
    """
    player = state.owner(land.handle)
    if player.squad_at(land.handle) is None:
        for offered in state.offers:
            handle = handles.handle_in(offered)
            if handles.kind_of(handle) == handles.LAND and handles.seat_of(handle) == player.seat:
                other = state.land(handle)
                differs = other.colour != land.colour or (
                    by_tapping and (other.tapped != land.tapped or other.used != land.used)
                )
                if not differs and player.squad_at(handle) is None:
                    return
    state.offers.append(handles.offer(verb, land.handle))


def clear(state: SquadState) -> None:
    """Clear the pending decision."""
    state.question = questions.NOTHING
    state.page = 0
    state.answers.clear()
    state.offers.clear()


def options(state: SquadState) -> i64:
    """How many answers there are, on all pages."""
    return i64(len(state.answers)) + i64(len(state.offers))


def is_forced(state: SquadState) -> bool:
    """Whether there is one answer, which the engine gives without asking."""
    return options(state) == 1 and not state.rules.ask_always


def rows_on_page(state: SquadState) -> i64:
    """How many offers this page holds."""
    return min(i64(len(state.offers)) - state.page * PAGE_SIZE, PAGE_SIZE)


def _is_last_page(state: SquadState) -> bool:
    return len(state.offers) <= (state.page + 1) * PAGE_SIZE


def has_more(state: SquadState) -> bool:
    """Whether `more` is on offer."""
    can_wrap = state.page > 0 and state.players[state.asked].page_wraps < MOST_PAGE_WRAPS
    return can_wrap or not _is_last_page(state)


def turn_page(state: SquadState) -> None:
    """Carry out `more`."""
    if _is_last_page(state):
        state.page = 0
        state.players[state.asked].page_wraps += 1
    else:
        state.page += 1


def count_legal(state: SquadState) -> i64:
    """How many legal actions there are."""
    return i64(len(state.answers)) + rows_on_page(state) + (1 if has_more(state) else 0)


def nth_action(state: SquadState, index: i64) -> i64:
    """One of the legal actions: those without a row, those with one, and then `more`."""
    fixed: i64 = len(state.answers)
    if index < fixed:
        return state.answers[index]
    return actions.ROW + index - fixed if index - fixed < rows_on_page(state) else actions.MORE


def legal(state: SquadState) -> list[int]:
    """The legal actions, in rising order."""
    return sorted([int(nth_action(state, index)) for index in range(count_legal(state))])


def is_legal(state: SquadState, action: i64) -> bool:
    """Whether an action is on offer."""
    if action >= actions.ROW:
        return action - actions.ROW < rows_on_page(state)
    return has_more(state) if action == actions.MORE else int(action) in state.answers


def offer_for(state: SquadState, action: i64) -> i64:
    """The offer that a legal action takes, or 0 if it names no object and no player."""
    if action >= actions.ROW:
        return state.offers[state.page * PAGE_SIZE + action - actions.ROW]
    if actions.SEAT <= action < actions.COLOUR:
        verb = handles.TARGET if state.question == questions.TARGET else handles.CHOOSE
        seat = (action - actions.SEAT) ^ state.asked
        return handles.offer(verb, handles.make(handles.PLAYER, seat))
    return 0
