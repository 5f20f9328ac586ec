"""Making the state of a new game, and beginning it."""

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.engine.rules import Rules
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.players import Library
from hydra_env.engine.turn.opening_hands import BeginningInPlay
from hydra_env.engine.turn.turn_structure import Turn


def new_state(
    rules: Rules, seed: i64, libraries: list[Library], absent: i64 = 0, outer: State | None = None
) -> State:
    """Seats and libraries, before any card is dealt. The `absent` seats are out from the start."""
    players = rules.new_players()
    state = State(rules, seed, players, libraries)
    state.outer = outer
    for player in players if absent else []:
        if (absent >> player.seat) & 1:
            player.out = True
            state.living -= 1
    if rules.add_ons:
        state.add_ons = [add_on.copy(state) for add_on in rules.add_ons]
    rules.table.set_up(state)
    for add_on in state.add_ons:
        add_on.set_up(state)
    state.push(Turn())
    if absent:
        rules.table.after_leaving(state, 0)
    return state


def begin_game(state: State, first: i64) -> None:
    """Begin to deal or choose the starting hands. The seat `first` takes the first turn."""
    state.active = first
    state.skip_draw = not state.rules.first_player_draws
    for add_on in state.add_ons:
        add_on.before_deal(state)
    if state.rules.anywhere & terms.OPENING_HAND:
        state.push(BeginningInPlay())
    state.rules.opening.begin(state)
