"""Playing one heat: a run of deals, with its own seeds, that comes out the same in any process."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import agents
from hydra_env.core.agent import Agent
from hydra_env.core.errors import IllegalMove
from hydra_env.core.game import Game
from hydra_env.core.rng import Rng

Entrant = str | Path | Agent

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


@dataclass(frozen=True)
class Outcomes:
    """A row for each game, deal by deal."""

    seatings: NDArray[np.int64]
    returns: NDArray[np.float64]
    truncated: NDArray[np.bool_]


def seatings(entrants: int, seats: int, rng: Rng, cooperative: bool = False) -> list[list[int]]:
    """The entrant in each seat of a deal's games, such that each takes each seat once.

    In a cooperative game, each has a whole team to itself.
    """
    if cooperative:
        return [[entrant] * seats for entrant in range(entrants)]
    ring = sorted(range(entrants), key=lambda _: rng.word())
    return [[ring[(shift + seat) % entrants] for seat in range(seats)] for shift in range(entrants)]


@dataclass
class _Table:
    game: Game
    seating: list[int]
    started: set[int] = field(default_factory=set)


class _Player:
    """An entrant in one heat, and the tables that wait for it."""

    def __init__(self, entrant: Entrant, rng: Rng) -> None:
        self.name = str(entrant)
        self.agent = entrant if isinstance(entrant, Agent) else agents.load(entrant, rng.seed())
        self.rng = Rng(rng.seed())
        self.bundled = type(self.agent).__module__.partition(".")[0] == agents.__name__
        self.batches = _overrides(self.agent, "act_batch")
        # Copies of several games cannot be told apart by an agent that remembers things.
        self.needs_one_game = not self.bundled and _overrides(self.agent, "start")
        self.waiting: list[_Table] = []

    def show(self, table: _Table) -> Game:
        game = table.game if self.bundled else table.game.determinize(self.rng.seed())
        if game.player not in table.started:
            table.started.add(game.player)
            self.agent.start(game, game.player)
        return game

    def move(self, table: _Table, action: int) -> None:
        try:
            table.game.apply(action)
        except IllegalMove as problem:
            raise IllegalMove(f"the agent {self.name!r} broke the rules: {problem}") from None

    def answer_waiting(self) -> list[_Table]:
        tables, self.waiting = self.waiting, []
        actions = self.agent.act_batch([self.show(table) for table in tables])
        if len(actions) != len(tables):
            raise IllegalMove(
                f"the agent {self.name!r} gave {len(actions)} actions for {len(tables)} games"
            )
        for table, action in zip(tables, actions, strict=True):
            self.move(table, action)
        return tables


def _overrides(agent: Agent, method: str) -> bool:
    return getattr(getattr(agent, method), "__func__", None) is not getattr(Agent, method)


def play_heat(heat: Heat) -> Outcomes:
    """Play every game of a heat. Entrants given by name are loaded afresh for it."""
    rng = Rng(heat.seed, _HEAT_STREAMS + heat.deals.start)
    players = [_Player(entrant, rng) for entrant in heat.entrants]
    tables: list[_Table] = []
    for deal in heat.deals:
        dealer = Rng(heat.seed, _DEAL_STREAMS + deal)
        seed = dealer.seed()
        rotations = seatings(len(players), heat.rules.num_players, dealer, heat.rules.cooperative)
        tables += [_Table(heat.rules._redeal(seed), seating) for seating in rotations]
    with _one_torch_thread():
        if any(player.needs_one_game for player in players):
            for table in tables:
                _play_out([table], players)
        else:
            _play_out(tables, players)
    return Outcomes(
        np.array([table.seating for table in tables]),
        np.array([table.game.returns() for table in tables]),
        np.array([table.game.truncated for table in tables]),
    )


def _play_out(tables: list[_Table], players: list[_Player]) -> None:
    """Agents that act on batches wait for the others, so that their batches are large."""
    while tables:
        for table in tables:
            while not table.game.is_over:
                player = players[table.seating[table.game.player]]
                if player.batches:
                    player.waiting.append(table)
                    break
                player.move(table, player.agent.act(player.show(table)))
        busiest = max(players, key=lambda player: len(player.waiting))
        tables = busiest.answer_waiting() if busiest.waiting else []


@contextmanager
def _one_torch_thread() -> Iterator[None]:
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
