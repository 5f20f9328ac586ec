"""Playing one heat: a run of deals, with its own seeds, that comes out the same in any process."""

import sys
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from hydra_env.core.game import Game
from hydra_env.core.rng import Rng
from hydra_env.games.sides import sides_of
from training.matches.game_loop import Referee, returns_of
from training.matches.runners import AgentRunner, AgentSpec, AgentStats, SeatedGame, fresh_agent
from training.matches.seating import seatings
from training.matches.seeding import seeded_globals
from training.matches.time_limit import DecisionTimer

# Far from the streams that a game or a batch draws from the same seed, so that an agent is not
# measured on the deals that it trained on.
_DEAL_STREAMS = 1 << 30
_HEAT_STREAMS = 1 << 31


@dataclass(frozen=True)
class Shard:
    """Some deals of a contest. Each is played once in each rotation: one for each entrant."""

    rules: Game
    entrants: Sequence[AgentSpec]
    seed: int
    deals: range
    forfeits: bool = False
    """Whether an agent's fault loses it the game. If not, it is raised."""
    games_to_save: int = 0
    """How many of the contest's games, from its first, leave a `ActionLog`."""


@dataclass(frozen=True)
class ActionLog:
    """All that it takes to play a game again. An action of `None` is a forfeit."""

    number: int
    seed: int
    seating: list[int]
    actions: list[int | None]


@dataclass(frozen=True)
class GameResult:
    """How one game ended, and the conduct of the entrants that were asked for anything."""

    deal: int
    seating: list[int]
    returns: list[float]
    truncated: bool
    conduct: Mapping[int, AgentStats]
    action_log: ActionLog | None


@dataclass(frozen=True)
class Outcomes:
    """A row for each game, deal by deal, and the conduct of each entrant."""

    seatings: NDArray[np.int64]
    returns: NDArray[np.float64]
    truncated: NDArray[np.bool_]
    conduct: list[AgentStats]
    action_logs: list[ActionLog]

    @staticmethod
    def of(games: Sequence[GameResult], entrants: int) -> "Outcomes":
        """The outcomes of one rotation, whatever the order in which its games ended."""
        games = sorted(games, key=lambda game: game.deal)
        conduct = [AgentStats()] * entrants
        for game in games:
            for entrant, each in game.conduct.items():
                conduct[entrant] += each
        return Outcomes(
            np.array([game.seating for game in games]),
            np.array([game.returns for game in games]),
            np.array([game.truncated for game in games]),
            conduct,
            [game.action_log for game in games if game.action_log],
        )

    @staticmethod
    def interleaved(rotations: "Sequence[Outcomes]") -> "Outcomes":
        """The outcomes of a heat, from those of its rotations."""
        whole = Outcomes.joined(rotations)
        order = np.arange(len(whole.returns)).reshape(len(rotations), -1).T.ravel()
        action_logs = sorted(whole.action_logs, key=lambda action_log: action_log.number)
        rows = whole.seatings[order], whole.returns[order], whole.truncated[order]
        return Outcomes(*rows, whole.conduct, action_logs)

    @staticmethod
    def joined(shards: "Sequence[Outcomes]") -> "Outcomes":
        """The outcomes of several heats, in their order."""
        return Outcomes(
            np.concatenate([shard.seatings for shard in shards]),
            np.concatenate([shard.returns for shard in shards]),
            np.concatenate([shard.truncated for shard in shards]),
            [
                sum(each, AgentStats())
                for each in zip(*(shard.conduct for shard in shards), strict=True)
            ],
            [action_log for shard in shards for action_log in shard.action_logs],
        )


def play_shard(shard: Shard) -> Outcomes:
    """Play every game of a heat, in this process."""
    rotations = []
    for rotation in range(len(shard.entrants)):
        games: list[GameResult] = []
        play_rotation(shard, rotation, games.append)
        rotations.append(Outcomes.of(games, len(shard.entrants)))
    return Outcomes.interleaved(rotations)


def play_rotation(
    shard: Shard,
    rotation: int,
    game_over: Callable[[GameResult], None],
    clock: DecisionTimer | None = None,
    skipped: Collection[int] = (),
    singly: bool = False,
) -> None:
    """Play one seating of each of a heat's deals but those `skipped`, with fresh agents.

    So no agent sees a deal twice. `singly` plays one game at a time even where agents take batches.
    """
    sides, entrants = sides_of(shard.rules), len(shard.entrants)
    tables = []
    for deal in (deal for deal in shard.deals if deal not in skipped):
        seed = Rng(shard.seed, _DEAL_STREAMS + deal).seed()
        seating = seatings(entrants, sides, shard.seed, deal)[rotation]
        tables.append(SeatedGame(shard.rules._new_game(seed), seating, seed, deal))
    seats: Counter[int] = Counter()  # the most that each entrant holds in a game
    for table in tables:
        seats |= Counter(table.seating)

    def finish(table: SeatedGame) -> None:
        number, action_log = table.deal * entrants + rotation, None
        if number < shard.games_to_save:
            action_log = ActionLog(number, table.seed, table.seating, table.actions())
        returns, truncated = returns_of(table), table.game.truncated
        game_over(
            GameResult(table.deal, table.seating, returns, truncated, table.conduct, action_log)
        )

    rng = Rng(Rng(shard.seed, _HEAT_STREAMS + shard.deals.start).seed(), rotation)
    with ExitStack() as undo:
        undo.enter_context(seeded_globals(rng))
        players = {
            at: AgentRunner(shard.entrants[at], seats[at], Rng(rng.seed()), undo, clock)
            for at in sorted(seats)
        }
        undo.enter_context(seeded_globals(rng))  # loading may have imported torch, or set a seed
        undo.enter_context(one_torch_thread())
        referee = Referee(players, shard.forfeits, finish)
        if singly or any(player.remembers for player in players.values()):
            for table in tables:
                referee.play_out([table])
        else:
            referee.play_out(tables)


def warm_up(shard: Shard) -> None:
    """Load each entrant once in a new process: what an import does must not fall within a heat."""
    for entrant in shard.entrants:
        fresh_agent(entrant, 0)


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
