"""Shuffling the piles, and the starting hands."""

from mypy_extensions import i64

from hydra_env.core import actions, questions
from hydra_env.core.rng import Rng
from hydra_env.squads.play import decisions, playing
from hydra_env.squads.rules import CardInstance, SquadRules
from hydra_env.squads.state.game_state import SquadState
from hydra_env.squads.state.objects import Player


def shuffle(cards: list[CardInstance], rng: Rng) -> None:
    """Put cards in a random order."""
    for last in range(i64(len(cards)) - 1, 0, -1):
        other = rng.below(last + 1)
        cards[last], cards[other] = cards[other], cards[last]


def new_state(rules: SquadRules, seed: i64) -> SquadState:
    """Both players' shuffled piles, and nothing else."""
    players = [Player(seat, [pile.copy() for pile in rules.decks[seat]]) for seat in range(2)]
    state = SquadState(rules, seed, players)
    rng = state.new_rng()
    for player in players:
        for pile in player.piles:
            shuffle(pile, rng)
    return state


def deal(state: SquadState) -> bool:
    """Go on with the starting hand of the active seat. Says whether it is complete."""
    player, size = state.active_player(), state.rules.hand_size
    while state.rules.piles == 1 and len(player.hand) < size:
        player.hand.append(player.piles[0].pop())
    if len(player.hand) < size:
        _ask_pile(state, player, size - len(player.hand))
        return False
    if not playing.has_land(player):
        _deal_again(state, player)
    return True


def _ask_pile(state: SquadState, player: Player, left: i64) -> None:
    """Some card must come from a pile with lands, or no hand from these piles could have one."""
    lands = state.rules.land_colours[player.seat]
    needs_land = left == 1 and not any([lands[instance.pile] for instance in player.hand])
    decisions.ask(state, questions.DRAW, amount=left)
    for pile in range(state.rules.piles):
        if player.piles[pile] and (lands[pile] or not needs_land):
            state.answers.append(actions.TAKE + pile)


def _deal_again(state: SquadState, player: Player) -> None:
    """Take as many cards from each pile as before, until there is a land among them."""
    rng = state.new_rng()
    backs = [instance.pile for instance in player.hand]
    while not playing.has_land(player):
        for instance in player.hand:
            player.piles[instance.pile].append(instance)
        player.hand = [player.piles[at].pop(rng.below(len(player.piles[at]))) for at in backs]
    for pile in player.piles:
        shuffle(pile, rng)
