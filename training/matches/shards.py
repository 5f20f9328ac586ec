"""Playing a shard: a range of deals with its own seeds, which gives one result in any process."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from hydra_env.core.game import Game
from hydra_env.core.rng import Rng
from hydra_env.games.sides import sides_of
from training.matches.game_loop import play_games
from training.matches.runners import AgentRunner, AgentSpec, fresh_agent
from training.matches.seated_game import AgentStats, SeatedGame
from training.matches.seating import seatings
from training.matches.seeding import one_torch_thread, seeded_globals
from training.matches.time_limit import DecisionTimer

# Far from the streams that a game or a batch draws from the same seed, so that an agent is not
# measured on the deals that it trained on.
_DEAL_STREAMS = 1 << 30
_SHARD_STREAMS = 1 << 31


@dataclass(frozen=True)
class Shard:
    """Some deals. Each is played once in each rotation of the seats, one for each entrant."""

    rules: Game
    entrants: Sequence[AgentSpec]
    seed: int
    deals: range
    forfeits: bool = False
    """Whether an agent's fault loses it the game. If not, it is raised."""
    games_to_save: int = 0
    """The games with numbers below this leave an `ActionLog`."""


@dataclass(frozen=True)
class ActionLog:
    """All that is needed to play a game again. An action of `None` is a forfeit."""

    number: int
    seed: int
    seating: list[int]
    actions: list[int | None]


@dataclass(frozen=True)
class GameResult:
    """How one game ended, with the stats of each entrant that was asked for a decision."""

    deal: int
    seating: list[int]
    returns: list[float]
    truncated: bool
    stats: Mapping[int, AgentStats]
    action_log: ActionLog | None


@dataclass(frozen=True)
class Outcomes:
    """A row for each game, deal by deal, and the stats of each entrant."""

    seatings: NDArray[np.int64]
    returns: NDArray[np.float64]
    truncated: NDArray[np.bool_]
    stats: list[AgentStats]
    action_logs: list[ActionLog]

    @staticmethod
    def of(games: Sequence[GameResult], entrants: int) -> "Outcomes":
        """The outcomes of one rotation, whatever the order in which its games ended."""
        games = sorted(games, key=lambda game: game.deal)
        stats = [AgentStats()] * entrants
        for game in games:
            for entrant, each in game.stats.items():
                stats[entrant] += each
        return Outcomes(
            np.array([game.seating for game in games]),
            np.array([game.returns for game in games]),
            np.array([game.truncated for game in games]),
            stats,
            [game.action_log for game in games if game.action_log],
        )

    @staticmethod
    def interleaved(rotations: "Sequence[Outcomes]") -> "Outcomes":
        """The outcomes of a shard, from those of its rotations."""
        whole = Outcomes.joined(rotations)
        order = np.arange(len(whole.returns)).reshape(len(rotations), -1).T.ravel()
        action_logs = sorted(whole.action_logs, key=lambda action_log: action_log.number)
        rows = whole.seatings[order], whole.returns[order], whole.truncated[order]
        return Outcomes(*rows, whole.stats, action_logs)

    @staticmethod
    def joined(shards: "Sequence[Outcomes]") -> "Outcomes":
        """The outcomes of several shards, in their order."""
        return Outcomes(
            np.concatenate([shard.seatings for shard in shards]),
            np.concatenate([shard.returns for shard in shards]),
            np.concatenate([shard.truncated for shard in shards]),
            [
                sum(each, AgentStats())
                for each in zip(*(shard.stats for shard in shards), strict=True)
            ],
            [action_log for shard in shards for action_log in shard.action_logs],
        )


def play_shard(shard: Shard) -> Outcomes:
    """Play every game of a shard, in this process."""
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
    timer: DecisionTimer | None = None,
    skipped: Collection[int] = (),
    one_at_a_time: bool = False,
) -> None:
    """Play one seating of each of a shard's deals, except those `skipped`.

    The agents are fresh, so none of them sees a deal twice.
    """
    sides, entrants = sides_of(shard.rules), len(shard.entrants)
    seeds = {deal: Rng(shard.seed, _DEAL_STREAMS + deal).seed() for deal in shard.deals}
    games: list[SeatedGame] = []
    seats: Counter[int] = Counter()  # the most that each entrant holds in a game
    for deal in (deal for deal in shard.deals if deal not in skipped):
        seating = seatings(entrants, sides, shard.seed, deal)[rotation]
        games.append(SeatedGame(shard.rules._new_game(seeds[deal]), seating, deal, shard.forfeits))
        seats |= Counter(seating)

    def finish(seated: SeatedGame) -> None:
        deal, seating, log = seated.deal, seated.seating, None
        if (number := deal * entrants + rotation) < shard.games_to_save:
            log = ActionLog(number, seeds[deal], seating, seated.actions())
        returns, truncated = seated.returns(), seated.game.truncated
        game_over(GameResult(deal, seating, returns, truncated, seated.stats, log))

    rng = Rng(Rng(shard.seed, _SHARD_STREAMS + shard.deals.start).seed(), rotation)
    with ExitStack() as undo:
        undo.enter_context(seeded_globals(rng))
        runners = {
            at: AgentRunner(shard.entrants[at], seats[at], Rng(rng.seed()), undo, timer)
            for at in sorted(seats)
        }
        undo.enter_context(seeded_globals(rng))  # loading may have imported torch, or set a seed
        undo.enter_context(one_torch_thread())
        play_games(games, runners, finish, one_at_a_time)


def warm_up(shard: Shard) -> None:
    """Load each entrant once in a new process, so that no import disturbs a shard's seeds."""
    for entrant in shard.entrants:
        fresh_agent(entrant, 0)
