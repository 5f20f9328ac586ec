"""Drawing and discarding, and a hand or a town taking damage."""

from mypy_extensions import i64

from hydra_env.core import actions, questions
from hydra_env.squads.play import decisions, formation
from hydra_env.squads.rules import FIRST, SIDE_UP
from hydra_env.squads.state import handles
from hydra_env.squads.state.game_state import SquadState
from hydra_env.squads.state.objects import Player


def ask_draw(state: SquadState) -> None:
    """Ask which pile the next draw is from, if any has a card."""
    player = state.active_player()
    if not player.cards_in_piles():
        state.draws = 0
        if state.rules.empty_library_loses:
            state.lose(player)
        return
    decisions.ask(state, questions.DRAW, amount=state.draws)
    for pile in range(state.rules.piles):
        if player.piles[pile]:
            state.answers.append(actions.TAKE + pile)


def draw(state: SquadState, pile: i64) -> None:
    """The player whose turn it is draws."""
    player = state.active_player()
    player.hand.append(player.piles[pile].pop())
    state.changed = True
    _check_town(state, player, pile)


def _check_town(state: SquadState, player: Player, pile: i64) -> None:
    if state.rules.towns and not player.piles[pile]:
        formation.clear_zone(state, player, 2 * pile)
        formation.clear_zone(state, player, 2 * pile + 1)


def ask_discard(state: SquadState) -> None:
    """Ask the other player for its next discard."""
    hand = state.opponent().hand
    decisions.ask(state, questions.DISCARD, state.source, state.discards)
    all_go = state.discards >= len(hand) and not state.rules.ask_always
    for instance in hand[:1] if all_go else hand:
        decisions.offer_card(state, handles.CHOOSE, instance)


def discard(state: SquadState, handle: i64) -> None:
    """Carry out one chosen discard."""
    player = state.owner(handle)
    player.graveyard.append(player.hand.pop(player.place_in_hand(handle)))
    state.discards -= 1
    state.changed = True


def damage_player(state: SquadState, player: Player, amount: i64) -> None:
    """Each point of damage costs a card in hand, and a point too many loses."""
    state.changed = True
    if amount > len(player.hand):
        state.lose(player)
    elif state.rules.edition == FIRST:
        state.discards = amount
    else:
        lost = player.side_up if state.rules.edition == SIDE_UP else player.graveyard
        rng = state.new_rng()
        for _ in range(amount):
            lost.append(player.hand.pop(rng.below(len(player.hand))))


def damage_town(state: SquadState, player: Player, pile: i64, amount: i64) -> None:
    """Each point takes a card from the town, and the rest go to its player's hand."""
    cards = player.piles[pile]
    while amount and cards:
        player.graveyard.append(cards.pop())
        amount -= 1
    state.changed = True
    _check_town(state, player, pile)
    if amount:
        damage_player(state, player, amount)
