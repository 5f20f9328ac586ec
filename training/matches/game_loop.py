"""The loop that plays games between agents, for the arena, training and the analysis alike."""

from collections.abc import Callable, Mapping, Sequence

from training.matches.runners import AgentRunner
from training.matches.seated_game import SeatedGame


def play_games(
    games: Sequence[SeatedGame],
    runners: Mapping[int, AgentRunner],
    game_over: Callable[[SeatedGame], None] = lambda _: None,
    one_at_a_time: bool = False,
) -> None:
    """Play each game to its end, and then pass it to `game_over`. `runners` is keyed by entrant.

    An agent that acts on batches is asked only once every game is waiting for such an agent, so
    that its batches are large. If some agent remembers its game, they are played one at a time.
    """
    one_at_a_time |= any(runner.remembers for runner in runners.values())
    waiting: dict[int, list[SeatedGame]] = {entrant: [] for entrant in runners}
    for together in [[each] for each in games] if one_at_a_time else [games]:
        ready = together
        while ready:
            for seated in ready:
                if _play_until_batched(seated, runners):
                    waiting[seated.entrant].append(seated)
                else:
                    game_over(seated)
            busiest = max(waiting, key=lambda entrant: len(waiting[entrant]))
            ready, waiting[busiest] = waiting[busiest], []
            if ready:
                _play_batch(runners[busiest], ready)


def _play_until_batched(seated: SeatedGame, runners: Mapping[int, AgentRunner]) -> bool:
    """Play until an agent that acts on batches must decide. Returns false if the game ended."""
    while seated.advance():
        runner = runners[seated.entrant]
        if runner.batches:
            return True
        try:
            action = runner.act(seated)
        except BaseException as problem:  # noqa: BLE001 (`sys.exit` is a fault like any other)
            seated.fault(runner.name, problem)
        else:
            seated.move(runner.name, action)
    return False


def _play_batch(runner: AgentRunner, games: Sequence[SeatedGame]) -> None:
    """Make one move in each game."""
    first, entrant = games[0], games[0].entrant
    try:
        actions = runner.act_batch(games)
    except BaseException as problem:  # noqa: BLE001
        # One bad game must not cost the agent all of them, so it is asked about each alone. If
        # none of those fails, the first game is forfeited, so that no error goes unreported.
        others = games[1:] if first.is_forfeit(problem) else []
        for seated in others:
            _play_batch(runner, [seated])
        if any(entrant in seated.forfeited for seated in others):
            _play_batch(runner, [first])
        else:
            first.fault(runner.name, problem)
    else:
        for seated, action in zip(games, actions, strict=True):
            seated.move(runner.name, action)
