"""Playing one heat: a run of deals, with its own seeds, that comes out the same in any process."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from hydra_env.core.actions import seat_name
from hydra_env.core.errors import IllegalMove
from hydra_env.core.game import Game
from hydra_env.core.rng import Rng
from hydra_env.games.sides import sides_of
from training.matches.dice import seeded_globals
from training.matches.players import Conduct, Entrant, Player, Table, describe
from training.matches.seating import seatings

# Far from the streams that a game or a batch draws from the same seed, so that an agent is not
# measured on the deals that it trained on.
_DEAL_STREAMS = 1 << 30
_HEAT_STREAMS = 1 << 31


@dataclass(frozen=True)
class Heat:
    """Some deals of a contest. Each is played once for each entrant."""

    rules: Game
    entrants: Sequence[Entrant]
    seed: int
    deals: range
    forfeits: bool = False
    """Whether an agent's fault loses it the game. If not, it is raised."""
    kept: int = 0
    """How many of the contest's games, from its first, leave a `Script`."""


@dataclass(frozen=True)
class Script:
    """All that it takes to play a game again. An action of `None` is a forfeit."""

    number: int
    seed: int
    seating: list[int]
    actions: list[int | None]


@dataclass(frozen=True)
class Outcomes:
    """A row for each game, deal by deal, and the conduct of each entrant."""

    seatings: NDArray[np.int64]
    returns: NDArray[np.float64]
    truncated: NDArray[np.bool_]
    conduct: list[Conduct]
    scripts: list[Script]

    @staticmethod
    def joined(heats: "Sequence[Outcomes]") -> "Outcomes":
        """The outcomes of several heats, in their order."""
        return Outcomes(
            np.concatenate([heat.seatings for heat in heats]),
            np.concatenate([heat.returns for heat in heats]),
            np.concatenate([heat.truncated for heat in heats]),
            [sum(each, Conduct()) for each in zip(*(heat.conduct for heat in heats), strict=True)],
            [script for heat in heats for script in heat.scripts],
        )


def play_heat(heat: Heat, game_over: Callable[[], None] = lambda: None) -> Outcomes:
    """Play every game of a heat, with fresh agents, and call `game_over` after each."""
    sides, entrants = sides_of(heat.rules), len(heat.entrants)
    tables: list[Table] = []
    for deal in heat.deals:
        seed = Rng(heat.seed, _DEAL_STREAMS + deal).seed()
        rotations = seatings(entrants, sides, heat.seed, deal)
        tables += [Table(heat.rules._redeal(seed), seating, seed) for seating in rotations]
    seats = max(map(tables[0].seating.count, tables[0].seating))

    rng = Rng(heat.seed, _HEAT_STREAMS + heat.deals.start)
    with ExitStack() as undo:
        undo.enter_context(seeded_globals(rng))
        players = [Player(entrant, seats, Rng(rng.seed()), undo) for entrant in heat.entrants]
        undo.enter_context(seeded_globals(rng))  # loading may have imported torch, or set a seed
        undo.enter_context(one_torch_thread())
        referee = _Referee(players, heat.forfeits, game_over)
        if any(player.remembers for player in players):
            for table in tables:
                referee.play_out([table])
        else:
            referee.play_out(tables)
    return Outcomes(
        np.array([table.seating for table in tables]),
        np.array([_returns(table) for table in tables]),
        np.array([table.game.truncated for table in tables]),
        [player.conduct for player in players],
        [
            Script(number, table.seed, table.seating, table.actions())
            for number, table in enumerate(tables, heat.deals.start * entrants)
            if number < heat.kept
        ],
    )


class _Referee:
    """Asks for moves, makes them, and deals with faults."""

    def __init__(self, players: list[Player], forfeits: bool, game_over: Callable[[], None]):
        self._players = players
        self._forfeits = forfeits
        self._game_over = game_over

    def play_out(self, tables: list[Table]) -> None:
        """Agents that act on batches wait for the others, so that their batches are large."""
        while tables:
            for table in tables:
                self._play_on(table)
            busiest = max(self._players, key=lambda player: len(player.waiting))
            tables, busiest.waiting = busiest.waiting, []
            if tables:
                self._ask_for_all(busiest, tables)

    def _play_on(self, table: Table) -> None:
        game = table.game
        while not game.is_over:
            entrant = table.seating[game.player]
            if table.forfeited:
                if len(set(table.seating) - table.forfeited) < 2:
                    break
                if entrant in table.forfeited:
                    table.forfeit()
                    continue
            player = self._players[entrant]
            if player.batches:
                player.waiting.append(table)
                return
            try:
                action = player.choose(table)
            except BaseException as problem:  # noqa: BLE001 (`sys.exit` is a fault like any other)
                self._fault(player, table, problem)
            else:
                self._move(player, table, action)
        self._game_over()

    def _ask_for_all(self, player: Player, tables: list[Table]) -> None:
        try:
            actions = player.choose_for_all(tables)
        except BaseException as problem:  # noqa: BLE001
            if len(tables) == 1 or not self._is_forfeit(problem):
                self._fault(player, tables[0], problem)
                return
            # One game must not cost the agent all of them, and no error may go unreported.
            before = player.conduct.forfeits
            for table in tables[1:]:
                self._ask_for_all(player, [table])
            if player.conduct.forfeits > before:
                self._ask_for_all(player, tables[:1])
            else:
                self._fault(player, tables[0], problem)
        else:
            for table, action in zip(tables, actions, strict=True):
                self._move(player, table, action)

    def _move(self, player: Player, table: Table, action: int) -> None:
        try:
            table.game.apply(action)
        except IllegalMove as problem:
            self._fault(player, table, problem)

    def _is_forfeit(self, problem: BaseException) -> bool:
        return self._forfeits and not isinstance(problem, KeyboardInterrupt)

    def _fault(self, player: Player, table: Table, problem: BaseException) -> None:
        game, conduct = table.game, player.conduct
        if not self._is_forfeit(problem):
            if isinstance(problem, IllegalMove):
                raise IllegalMove(f"the agent {player.name!r} broke the rules: {problem}") from None
            raise problem
        if conduct.error is None:
            conduct.error = f"as {seat_name(game.player)} in turn {game.turn}, {describe(problem)}"
        conduct.forfeits += 1
        table.forfeited.add(table.seating[game.player])
        table.forfeit()


def _returns(table: Table) -> list[float]:
    """An agent that forfeits has lost with all its seats, even if its points or partner won."""
    returns = table.game.returns()
    if not table.forfeited:
        return returns
    stayed = [seat for seat, agent in enumerate(table.seating) if agent not in table.forfeited]
    best = max((returns[seat] for seat in stayed), default=0)
    return [1.0 if seat in stayed and each == best else -1.0 for seat, each in enumerate(returns)]


@contextmanager
def one_torch_thread() -> Iterator[None]:
    """Workers must not compete for cores, and a network's sums depend on the thread count."""
    torch = sys.modules.get("torch")
    if torch is None:
        yield
        return
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(threads)
