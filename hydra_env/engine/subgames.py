"""A game within a game, which the players within an effect's range play with their libraries.

The outer game waits as it is, shared by all clones of the subgame, and is copied when it goes on.
"""

from typing import Final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.core.rng import Rng
from hydra_env.engine import limits
from hydra_env.engine.game_actions import life
from hydra_env.engine.setting_up import begin_game, new_state
from hydra_env.engine.state import decisions, knowledge, zones
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import NOBODY, GameObject
from hydra_env.engine.state.players import Library
from hydra_env.engine.turn import leaving_game

_STREAM: Final = 60  # for the subgame's seed


def begin(outer: State) -> State:
    """The subgame that a seat's effect asks for. If none can be played, the game goes on."""
    seats = outer.players[outer.on_behalf_of].in_range
    decisions.clear(outer)
    playing = [player.seat for player in outer.players if (seats >> player.seat) & 1]
    if len(playing) < 2 or outer.nesting() >= limits.SUBGAMES or not outer.rules.table.has_subgames:
        return outer
    outer.in_subgame = seats
    first = playing[outer.roll(len(playing))]
    seed = Rng(outer.seed, outer.rolls * 64 + _STREAM).seed()
    libraries: list[Library] = []
    for library in outer.libraries:
        if outer.rules.deck.shared or (seats >> library.index) & 1:
            libraries.append(library.copy())
            library.mutable_cards().clear()
            knowledge.shuffle(libraries[-1], seed)
        else:
            libraries.append(Library(library.index, []))
    absent = ((1 << outer.seats) - 1) & ~seats
    inner = new_state(outer.rules.for_subgame(), seed, libraries, absent, outer)
    inner.forfeited = outer.forfeited
    inner.clock += outer.clock  # a card in a library may keep its id from one game to the other
    begin_game(inner, first)
    return inner


def end(inner: State, waiting: State) -> State:
    """The outer game: the cards are shuffled back, and all but the winners lose half their life."""
    outer = waiting.clone()
    deck, seats = outer.rules.deck, outer.in_subgame
    outer.in_subgame = 0
    outer.clock = inner.clock
    outer.transfers = outer.transfers + inner.transfers
    for library in inner.libraries:
        outer.libraries[library.index].mutable_cards().extend(library.cards)
    for thing in zones.outside_libraries(inner):
        card = GameObject(thing.printed, terms.LIBRARY, NOBODY if deck.shared else thing.owner, 0)
        deck.library_for(outer, card).mutable_cards().append(card)
    for library in outer.libraries:
        if deck.shared or (seats >> library.index) & 1:
            library.known |= inner.libraries[library.index].known
            knowledge.shuffle(library, outer.seed)
    for player in outer.players:
        if ((seats & ~inner.winners) >> player.seat) & 1:
            life.lose_life(outer, player, (player.life + 1) // 2)
    quitters: i64 = inner.forfeited & ~outer.forfeited
    if quitters:
        outer.forfeited = inner.forfeited
        leaving_game.leave_game(outer, quitters)
    return outer
