"""Playing games to their end: asking for moves, making them, and dealing with faults."""

from collections.abc import Callable, Mapping

from hydra_env.core.actions import seat_name
from hydra_env.core.errors import IllegalMove
from training.matches.runners import AgentRunner, SeatedGame, describe_error


class Referee:
    """With `forfeits` an agent's fault loses it the game. Without, the fault is raised."""

    def __init__(
        self,
        players: Mapping[int, AgentRunner],
        forfeits: bool,
        game_over: Callable[[SeatedGame], None],
    ) -> None:
        self._players = players
        self._forfeits = forfeits
        self._game_over = game_over

    def play_out(self, tables: list[SeatedGame]) -> None:
        """Agents that act on batches wait for the others, so that their batches are large."""
        while tables:
            for table in tables:
                self._play_on(table)
            busiest = max(self._players.values(), key=lambda player: len(player.waiting))
            tables, busiest.waiting = busiest.waiting, []
            if tables:
                self._ask_for_all(busiest, tables)

    def _play_on(self, table: SeatedGame) -> None:
        game = table.game
        while not game.is_over:
            entrant = table.entrant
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
        self._game_over(table)

    def _ask_for_all(self, player: AgentRunner, tables: list[SeatedGame]) -> None:
        try:
            actions = player.choose_for_all(tables)
        except BaseException as problem:  # noqa: BLE001
            if len(tables) == 1 or not self._is_forfeit(problem):
                self._fault(player, tables[0], problem)
                return
            # One game must not cost the agent all of them, and no error may go unreported.
            entrant = tables[0].entrant
            for table in tables[1:]:
                self._ask_for_all(player, [table])
            if any(entrant in table.forfeited for table in tables):
                self._ask_for_all(player, tables[:1])
            else:
                self._fault(player, tables[0], problem)
        else:
            for table, action in zip(tables, actions, strict=True):
                self._move(player, table, action)

    def _move(self, player: AgentRunner, table: SeatedGame, action: int) -> None:
        try:
            table.game.apply(action)
        except IllegalMove as problem:
            self._fault(player, table, problem)

    def _is_forfeit(self, problem: BaseException) -> bool:
        return self._forfeits and not isinstance(problem, KeyboardInterrupt)

    def _fault(self, player: AgentRunner, table: SeatedGame, problem: BaseException) -> None:
        game, conduct = table.game, table.conduct[table.entrant]
        if not self._is_forfeit(problem):
            if isinstance(problem, IllegalMove):
                raise IllegalMove(f"the agent {player.name!r} broke the rules: {problem}") from None
            raise problem
        conduct.error = (
            f"as {seat_name(game.player)} in turn {game.turn}, {describe_error(problem)}"
        )
        conduct.forfeits = 1
        table.forfeited.add(table.entrant)
        table.forfeit()


def returns_of(table: SeatedGame) -> list[float]:
    """An agent that forfeits has lost with all its seats, even if its points or partner won.

    The best of the other seats then win. One that is out can do so only as it would have anyway.
    """
    returns = table.game.returns()
    if not table.forfeited:
        return returns
    players = table.game.view(None)["players"]
    left = [
        seat
        for seat, entrant in enumerate(table.seating)
        if entrant not in table.forfeited and (returns[seat] > 0 or not players[seat]["out"])
    ]
    best = max((returns[seat] for seat in left), default=0)
    return [1.0 if seat in left and each == best else -1.0 for seat, each in enumerate(returns)]
