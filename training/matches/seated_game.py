"""A game between agents: who sits where, how each has behaved, and what a fault costs."""

from collections import defaultdict
from dataclasses import dataclass

from hydra_env.core.actions import seat_name
from hydra_env.core.errors import IllegalMove
from hydra_env.core.game import Game
from training.agent_errors import describe_error


@dataclass
class AgentStats:
    """An agent's decisions, thinking time and forfeits over some games."""

    decisions: int = 0
    seconds: float = 0.0
    longest: float = 0.0
    forfeits: int = 0
    error: str | None = None
    """Why it first forfeited."""

    def count(self, seconds: float) -> None:
        """Count one more decision, which took `seconds`."""
        self.decisions += 1
        self.seconds += seconds
        self.longest = max(self.longest, seconds)

    def __add__(self, later: "AgentStats") -> "AgentStats":
        return AgentStats(
            self.decisions + later.decisions,
            self.seconds + later.seconds,
            max(self.longest, later.longest),
            self.forfeits + later.forfeits,
            self.error or later.error,
        )


class SeatedGame:
    """A game, and the number of the entrant in each of its seats.

    With `forfeits`, an agent that raises or plays illegally loses the game. Without, its error is
    raised. A subclass may restrict the agents' moves, by overriding `advance`, `shown` and `move`.
    """

    def __init__(
        self, game: Game, seating: list[int], deal: int = 0, forfeits: bool = False
    ) -> None:
        self.game, self.seating, self.deal, self._forfeits = game, seating, deal, forfeits
        self.stats: dict[int, AgentStats] = defaultdict(AgentStats)  # by entrant
        self.started: set[int] = set()  # the seats for which `Agent.start` has been called
        self.forfeited: set[int] = set()  # entrants
        self._forfeited_after: list[int] = []  # numbers of moves

    @property
    def entrant(self) -> int:
        """The entrant that must decide."""
        return self.seating[self.game.player]

    @property
    def shown(self) -> Game:
        """The game about which that entrant is asked."""
        return self.game

    def advance(self) -> bool:
        """Play on until an agent must decide. Returns false if the game has ended instead."""
        while not self.game.is_over:
            if self.forfeited and len(set(self.seating) - self.forfeited) < 2:
                break
            if self.entrant not in self.forfeited:
                return True
            self.forfeit()
        return False

    def move(self, agent_name: str, action: int) -> None:
        """Make the deciding agent's move. An illegal one is a fault."""
        try:
            self.game.apply(action)
        except IllegalMove as problem:
            self.fault(agent_name, problem)

    def is_forfeit(self, problem: BaseException) -> bool:
        """Whether an agent loses the game by this error, which is otherwise raised."""
        return self._forfeits and not isinstance(problem, KeyboardInterrupt)

    def fault(self, agent_name: str, problem: BaseException) -> None:
        """Deal with an error of the deciding agent."""
        if not self.is_forfeit(problem):
            if isinstance(problem, IllegalMove):
                raise IllegalMove(f"the agent {agent_name!r} broke the rules: {problem}") from None
            raise problem
        game, stats = self.game, self.stats[self.entrant]
        stats.error = f"as {seat_name(game.player)} in turn {game.turn}, {describe_error(problem)}"
        stats.forfeits = 1
        self.forfeited.add(self.entrant)
        self.forfeit()

    def forfeit(self) -> None:
        """Put the deciding seat out."""
        self._forfeited_after.append(len(self.game.history))
        self.game.forfeit()

    def actions(self) -> list[int | None]:
        """The game's history, with `None` for each forfeit."""
        actions: list[int | None] = [*self.game.history]
        for at in reversed(self._forfeited_after):
            actions.insert(at, None)
        return actions

    def returns(self) -> list[float]:
        """Each seat's return. An agent that forfeits loses with all its seats, whatever it scored.

        The best of the other seats then win. A seat that is out wins only if it would have anyway.
        """
        returns = self.game.returns()
        if not self.forfeited:
            return returns
        players = self.game.view(None)["players"]
        left = [
            seat
            for seat, entrant in enumerate(self.seating)
            if entrant not in self.forfeited and (returns[seat] > 0 or not players[seat]["out"])
        ]
        best = max((returns[seat] for seat in left), default=0)
        return [1.0 if seat in left and each == best else -1.0 for seat, each in enumerate(returns)]
