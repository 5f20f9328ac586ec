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
from training.matches.clock import Clock
from training.matches.dice import seeded_globals
from training.matches.players import Conduct, Entrant, Player, Table, load
from training.matches.referee import Referee, returns_of
from training.matches.seating import seatings

# Far from the streams that a game or a batch draws from the same seed, so that an agent is not
# measured on the deals that it trained on.
_DEAL_STREAMS = 1 << 30
_HEAT_STREAMS = 1 << 31


@dataclass(frozen=True)
class Heat:
    """Some deals of a contest. Each is played once in each rotation: one for each entrant."""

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
class GameResult:
    """How one game ended, and the conduct of the entrants that were asked for anything."""

    deal: int
    seating: list[int]
    returns: list[float]
    truncated: bool
    conduct: Mapping[int, Conduct]
    script: Script | None


@dataclass(frozen=True)
class Outcomes:
    """A row for each game, deal by deal, and the conduct of each entrant."""

    seatings: NDArray[np.int64]
    returns: NDArray[np.float64]
    truncated: NDArray[np.bool_]
    conduct: list[Conduct]
    scripts: list[Script]

    @staticmethod
    def of(games: Sequence[GameResult], entrants: int) -> "Outcomes":
        """The outcomes of one rotation, whatever the order in which its games ended."""
        games = sorted(games, key=lambda game: game.deal)
        conduct = [Conduct()] * entrants
        for game in games:
            for entrant, each in game.conduct.items():
                conduct[entrant] += each
        return Outcomes(
            np.array([game.seating for game in games]),
            np.array([game.returns for game in games]),
            np.array([game.truncated for game in games]),
            conduct,
            [game.script for game in games if game.script],
        )

    @staticmethod
    def interleaved(rotations: "Sequence[Outcomes]") -> "Outcomes":
        """The outcomes of a heat, from those of its rotations."""
        whole = Outcomes.joined(rotations)
        order = np.arange(len(whole.returns)).reshape(len(rotations), -1).T.ravel()
        scripts = sorted(whole.scripts, key=lambda script: script.number)
        rows = whole.seatings[order], whole.returns[order], whole.truncated[order]
        return Outcomes(*rows, whole.conduct, scripts)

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


def play_heat(heat: Heat) -> Outcomes:
    """Play every game of a heat, in this process."""
    rotations = []
    for rotation in range(len(heat.entrants)):
        games: list[GameResult] = []
        play_rotation(heat, rotation, games.append)
        rotations.append(Outcomes.of(games, len(heat.entrants)))
    return Outcomes.interleaved(rotations)


def play_rotation(
    heat: Heat,
    rotation: int,
    game_over: Callable[[GameResult], None],
    clock: Clock | None = None,
    skipped: Collection[int] = (),
    singly: bool = False,
) -> None:
    """Play one seating of each of a heat's deals but those `skipped`, with fresh agents.

    So no agent sees a deal twice. `singly` plays one game at a time even where agents take batches.
    """
    sides, entrants = sides_of(heat.rules), len(heat.entrants)
    tables = []
    for deal in (deal for deal in heat.deals if deal not in skipped):
        seed = Rng(heat.seed, _DEAL_STREAMS + deal).seed()
        seating = seatings(entrants, sides, heat.seed, deal)[rotation]
        tables.append(Table(heat.rules._redeal(seed), seating, seed, deal))
    seats: Counter[int] = Counter()  # the most that each entrant holds in a game
    for table in tables:
        seats |= Counter(table.seating)

    def finish(table: Table) -> None:
        number, script = table.deal * entrants + rotation, None
        if number < heat.kept:
            script = Script(number, table.seed, table.seating, table.actions())
        returns, truncated = returns_of(table), table.game.truncated
        game_over(GameResult(table.deal, table.seating, returns, truncated, table.conduct, script))

    rng = Rng(Rng(heat.seed, _HEAT_STREAMS + heat.deals.start).seed(), rotation)
    with ExitStack() as undo:
        undo.enter_context(seeded_globals(rng))
        players = {
            at: Player(heat.entrants[at], seats[at], Rng(rng.seed()), undo, clock)
            for at in sorted(seats)
        }
        undo.enter_context(seeded_globals(rng))  # loading may have imported torch, or set a seed
        undo.enter_context(one_torch_thread())
        referee = Referee(players, heat.forfeits, finish)
        if singly or any(player.remembers for player in players.values()):
            for table in tables:
                referee.play_out([table])
        else:
            referee.play_out(tables)


def warm_up(heat: Heat) -> None:
    """Load each entrant once in a new process: what an import does must not fall within a heat."""
    for entrant in heat.entrants:
        load(entrant, 0)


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
