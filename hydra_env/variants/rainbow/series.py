"""Continuous Hydra: one episode is a series of games, played until the deck runs low.

After each game the cards that left the libraries are set aside, the main libraries are topped up
from the coloured ones, and the next seat starts. The returns are the mean over the games.
"""

from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from hydra_env.core.layout import DecisionField, SeatField
from hydra_env.core.rng import Rng
from hydra_env.core.writer import ObservationWriter
from hydra_env.engine.roles import AddOn
from hydra_env.engine.setting_up import begin_game, new_state
from hydra_env.engine.state import knowledge, zones
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.players import Library
from hydra_env.variants.rainbow.library_ids import FIRST_COLOURED, MAIN_LAND, MAIN_NONLAND
from hydra_env.variants.rainbow.starts.base import Start

_NEXT_GAME: Final = 61  # the random stream for the next game's seed
_ROUNDING: Final = 1e-9  # by which equal means may differ, when summed in different orders


@final
@mypyc_attr(serializable=True)
class FinishedGame:
    """One game of the series."""

    def __init__(
        self, returns: list[float], winners: i64, truncated: bool, used: list[str]
    ) -> None:
        self.returns = returns
        self.winners = winners
        self.truncated = truncated
        self.used = used  # the names of the cards set aside after it


@final
class Series(AddOn):
    """`least` is the lands and the nonlands a player that another game needs."""

    def __init__(
        self, start: Start, main_sizes: list[int], least: list[int], games: list[FinishedGame]
    ) -> None:
        super().__init__(0)
        self.in_subgames = False
        self.start = start
        self.main_sizes = main_sizes
        self.least = least
        self.games = games  # that are over; replaced

    def copy(self, state: State) -> AddOn:
        return Series(self.start, self.main_sizes, self.least, self.games)

    def after_game(self, state: State) -> State | None:
        used = [each.card.name for each in zones.outside_libraries(state)]
        games = [*self.games, FinishedGame(state.result, state.winners, state.truncated, used)]
        seed = Rng(state.seed, _NEXT_GAME).seed()
        libraries = self._topped_up(state.libraries, seed)
        players = int(state.seats) - int(state.forfeited).bit_count()
        if not games[-1].used or not self._suffice(libraries, players):
            self._close(state, games)
            return None
        following = new_state(state.rules, seed, libraries, state.forfeited)
        if following.over:  # a whole team has forfeited
            self._close(state, games)
            return None
        following.forfeited = state.forfeited
        following.clock += state.clock  # a card in a library may keep its id into the next game
        for add_on in following.add_ons:
            if isinstance(add_on, Series):
                add_on.games = games
        begin_game(following, len(games) % state.seats)
        return following

    def _close(self, state: State, games: list[FinishedGame]) -> None:
        self.games = [*self.games, FinishedGame(state.result, state.winners, state.truncated, [])]
        state.truncated = all(game.truncated for game in games)
        state.result = _mean([_counted(state, game) for game in games])
        is_decided = any(game.winners for game in games)
        state.winners = _leaders(state.result) if is_decided else i64(0)

    def _topped_up(self, old: list[Library], seed: i64) -> list[Library]:
        """Each colour gives a card a round, until a main library is as large as it first was."""
        libraries = [library.copy() for library in old]
        for library in libraries[FIRST_COLOURED:]:
            knowledge.shuffle(library, seed)
        for main in libraries[:FIRST_COLOURED]:
            givers = libraries[FIRST_COLOURED + main.index :: 2]
            while givers and len(main.cards) < self.main_sizes[main.index]:
                givers = [library for library in givers if library.cards]
                for library in givers:
                    main.mutable_cards().append(library.mutable_cards().pop())
            knowledge.shuffle(main, seed)
        return libraries

    def _suffice(self, libraries: list[Library], players: int) -> bool:
        sizes = [len(library.cards) for library in libraries]
        for kind in (MAIN_LAND, MAIN_NONLAND):
            if sum(sizes[kind::2]) < self.least[kind] * players:
                return False
        return players > 1 and not self.start.shortage(sizes, players)

    def _number(self, state: State) -> int:
        """The number of the current game, from 1."""
        return len(self.games) + (0 if state.over else 1)

    def _wins(self, seat: i64) -> int:
        return len([game for game in self.games if (game.winners >> seat) & 1])

    def observe(self, state: State, writer: ObservationWriter) -> None:
        writer.decision(DecisionField.GAME, self._number(state))
        for seat in range(state.seats):
            writer.seat(seat, SeatField.WINS, self._wins(seat))

    def show(self, state: State, view: dict[str, Any]) -> None:
        view["series"] = {
            "game": self._number(state),
            "wins": [self._wins(seat) for seat in range(state.seats)],
            "set_aside": sorted([name for game in self.games for name in game.used]),
        }


def _counted(state: State, game: FinishedGame) -> list[float]:
    """Whoever forfeits has lost every game, or it would pay to leave while ahead."""
    if not state.forfeited:
        return game.returns
    table = state.rules.table
    stayed = ((1 << state.seats) - 1) & ~state.forfeited
    if game.winners & stayed:
        return table.returns_for(game.winners & stayed)
    unbeaten: i64 = sum([1 << seat for seat, each in enumerate(game.returns) if each >= 0])
    return table.returns_for_draw(unbeaten & stayed or stayed)


def _leaders(returns: list[float]) -> i64:
    """The mask of the seats with the best return, or 0 if all are level."""
    least = max(max(returns) - _ROUNDING, _ROUNDING)
    return sum([1 << seat for seat, each in enumerate(returns) if each > least])


def _mean(results: list[list[float]]) -> list[float]:
    seats = range(len(results[0]))
    return [sum([returns[seat] for returns in results]) / len(results) for seat in seats]
