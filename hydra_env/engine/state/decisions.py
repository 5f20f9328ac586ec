"""Posing a decision, and the actions that answer it."""

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.core import actions
from hydra_env.core.rng import Rng
from hydra_env.engine import limits
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.interchangeable import are_interchangeable, stands_alone
from hydra_env.engine.state.objects import GameObject


def ask(
    state: State,
    seat: i64,
    question: i64,
    source: GameObject | None = None,
    amount: i64 = 0,
    detail: i64 = 0,
) -> None:
    """Pose a question on behalf of the top task. The offers may be made before or after."""
    state.question = question
    state.on_behalf_of = seat
    rules = state.rules
    state.asked = rules.automaton.chooser(state) if seat == rules.automaton_seat else seat
    state.source = source
    state.amount = amount
    state.detail = detail


def ask_yes_or_no(
    state: State, seat: i64, question: i64, source: GameObject | None, amount: i64 = 0
) -> None:
    """Pose a question with those two answers."""
    ask(state, seat, question, source, amount)
    state.offers.append(actions.YES)
    state.offers.append(actions.NO)


def offer_option(state: State, index: i64, count: i64) -> None:
    """Offer one of some modes or options. They are numbers if there are too many for modes."""
    state.offers.append((actions.MODE if count <= actions.MODES else actions.NUMBER) + index)


def option_of(action: i64) -> i64:
    """Which of those an answer is."""
    return action - (actions.NUMBER if action >= actions.NUMBER else actions.MODE)


def offer(state: State, thing: GameObject) -> None:
    """Offer an object, unless an interchangeable one is on offer. Offer a player after `ask`."""
    if thing.zone == terms.SEATS:
        state.offers.append(actions.SEAT + state.places(state.asked, thing.owner))
    elif not is_offered(state, thing):
        state.candidates.append(thing)


def is_offered(state: State, thing: GameObject) -> bool:
    """Whether this object, or an interchangeable one, is on offer."""
    at: i64 = len(state.candidates)
    is_compared = False
    while at > 0:  # from the end, since objects that are alike tend to come together
        at -= 1
        candidate = state.candidates[at]
        if candidate.number == thing.number:
            if are_interchangeable(state, candidate, thing):
                return True
            if not is_compared and stands_alone(state, thing):
                return thing in state.candidates
            is_compared = True
    return False


def clear(state: State) -> None:
    """Withdraw the decision."""
    state.question = 0
    state.numbers = 0
    state.page = 0
    if state.offers:
        state.offers.clear()
    if state.candidates:
        state.candidates.clear()


def options(state: State) -> i64:
    """How many answers there are, on all pages."""
    return i64(len(state.offers)) + i64(len(state.candidates)) + state.numbers


def is_forced(state: State) -> bool:
    """Whether the engine answers by itself, since there is only one answer."""
    return not state.rules.ask_always and options(state) == 1


def rows_on_page(state: State) -> i64:
    """How many candidates this page holds."""
    size = state.rules.page_size
    return min(i64(len(state.candidates)) - state.page * size, size) if state.candidates else i64(0)


def numbers_on_page(state: State) -> i64:
    """How many numbers this page holds."""
    return max(min(state.numbers - state.page * actions.NUMBERS, actions.NUMBERS), 0)


def _is_last_page(state: State) -> bool:
    pages, size = state.page + 1, state.rules.page_size
    return len(state.candidates) <= pages * size and state.numbers <= pages * actions.NUMBERS


def has_more(state: State) -> bool:
    """Whether `more` is on offer. Only wrapping round to the first page is limited."""
    if not _is_last_page(state):
        return True
    return state.page > 0 and state.players[state.asked].page_wraps < limits.FREE_REPEATS


def turn_page(state: State) -> None:
    """Carry out `more`."""
    if _is_last_page(state):
        state.page = 0
        state.players[state.asked].page_wraps += 1
    else:
        state.page += 1


def legal(state: State) -> list[int]:
    """The legal actions, in rising order."""
    fixed = sorted([*state.offers, actions.MORE] if has_more(state) else state.offers)
    for number in range(numbers_on_page(state)):
        fixed.append(actions.NUMBER + number)
    for row in range(rows_on_page(state)):
        fixed.append(actions.ROW + row)
    return fixed


def is_legal(state: State, action: i64) -> bool:
    """Whether an action is on offer."""
    if action >= actions.ROW:
        return action - actions.ROW < rows_on_page(state)
    if action >= actions.NUMBER and state.numbers:
        return action - actions.NUMBER < numbers_on_page(state)
    if action == actions.MORE:
        return has_more(state)
    return any(i64(offered) == action for offered in state.offers)


def nth_action(state: State, index: i64) -> i64:
    """One of the legal actions: the fixed ones, rows, numbers and then `more`."""
    fixed: i64 = len(state.offers)
    if index < fixed:
        return state.offers[index]
    index -= fixed
    rows = rows_on_page(state)
    if index < rows:
        return actions.ROW + index
    index -= rows
    return actions.NUMBER + index if index < numbers_on_page(state) else i64(actions.MORE)


def count_legal(state: State) -> i64:
    """How many legal actions there are."""
    count = i64(len(state.offers)) + rows_on_page(state) + numbers_on_page(state)
    return count + 1 if has_more(state) else count


def random_action(state: State, rng: Rng) -> i64:
    """One of the legal actions, each as likely."""
    return nth_action(state, rng.below(count_legal(state)))


def object_of(state: State, action: i64) -> GameObject | None:
    """The object or player that a legal action chooses, if any."""
    if action >= actions.ROW:
        return state.candidates[state.page * state.rules.page_size + action - actions.ROW]
    if actions.SEAT <= action < actions.COLOUR:
        return state.players[state.after(state.asked, action - actions.SEAT)].avatar
    return None


def answer(state: State, action: i64) -> None:
    """Hand a legal action to the task that asked. It gets a number as NUMBER + the number."""
    chosen = object_of(state, action)
    if actions.NUMBER <= action < actions.ROW:
        action += state.page * actions.NUMBERS
    clear(state)
    state.tasks[-1].answer(state, action, chosen)


def choose(state: State, thing: GameObject) -> None:
    """Hand an object or a player that is on offer, on whatever page, to the task that asked."""
    clear(state)
    state.tasks[-1].answer(state, actions.ROW, thing)
