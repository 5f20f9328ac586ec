"""The second half of `make demo`: `python -m hydra_app.cli.demo RUN` shows what a run learnt."""

import sys
import textwrap
from collections.abc import Iterator, Sequence

import agents
import hydra_env
from hydra_app.cli import output
from hydra_app.cli.arena import show
from hydra_env.core.actions import PASS, seat_name
from hydra_env.replays.tracing import move_text
from training import arena

_PRESET = "hydra"
_WIDTH = 100
_NO_BREAK = "\N{NO-BREAK SPACE}"


def narrate(game: hydra_env.Game, players: Sequence[agents.Agent]) -> Iterator[str]:
    """Play a game out, and tell it turn by turn: life totals, then each move but the passes."""
    while not game.is_over:
        turn, view = game.turn, game.view(None)
        lives = " to ".join(str(player["life"]) for player in view["players"])
        runs: list[tuple[int, list[str]]] = []
        while game.turn == turn and not game.is_over:
            seat, action = game.player, players[game.player].act(game)
            if action != PASS:
                if not runs or runs[-1][0] != seat:
                    runs.append((seat, []))
                runs[-1][1].append(move_text(game, action))
            game.apply(action)
        yield f"Turn {turn}, life {lives}"
        for seat, moves in runs:
            lead = f"  {seat_name(seat)}: "
            text = ", ".join(move.replace(" ", _NO_BREAK) for move in moves)
            lines = textwrap.wrap(text, _WIDTH - len(lead), break_on_hyphens=False)
            for at, line in enumerate(lines):
                yield (" " * len(lead) if at else lead) + line.replace(_NO_BREAK, " ")


def demo(run: str, games: int = 1000) -> None:
    """Print a sample game against `heuristic`, then the results against both bundled agents."""
    names = [run, "heuristic"]
    seating = f"{seat_name(0)} is {run}, {seat_name(1)} is heuristic"
    output.print_lines("", f"A sample game: {seating}", "")
    game = hydra_env.new_game(_PRESET, seed=1)
    output.print_lines(*narrate(game, [agents.load(name, seed=1) for name in names]))
    output.print_lines("", *str(game).splitlines())
    winners = [names[seat] for seat in game.view(None)["winners"]]
    output.print_lines("", f"{winners[0] if winners else 'Nobody'} wins.")
    for opponent in ("random", "heuristic"):
        with output.progress_bar(f"Playing {opponent}") as progress:
            result = arena(_PRESET, [run, opponent], games, progress=progress)
        output.print_lines("")
        show(result)


if __name__ == "__main__":
    demo(sys.argv[1])
