"""`hydra-env play` and `hydra-env replay`."""

import os
import secrets
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hydra_app.cli import flags, output
from hydra_app.cli.stopping import interruptible

if TYPE_CHECKING:
    from socket import socket

    from hydra_app.table.session import Session
    from hydra_env.replays.replay import Replay

TerminalOption = Annotated[bool, typer.Option("--terminal", help="Use text instead of a browser.")]
PortOption = Annotated[
    int,
    typer.Option(
        metavar="P", min=0, max=65535, show_default="any free one", help="The port on 127.0.0.1."
    ),
]
NoBrowserOption = Annotated[
    bool, typer.Option("--no-browser", help="Print the address without opening it.")
]


def play(
    preset: flags.Preset = "hydra",
    against: Annotated[
        list[str] | None,
        typer.Option(
            metavar="AGENT",
            help="Who has the other seats: an agent, or human. Repeatable.  [default: trained]",
        ),
    ] = None,
    seat: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="Your seat. Seat 0 starts.  [default: 0]")
    ] = None,
    seats: Annotated[
        str | None,
        typer.Option(metavar="A,B,...", help="Every seat instead, such as human,trained,search."),
    ] = None,
    hints: Annotated[str, typer.Option(metavar="AGENT", help="Who gives the hints.")] = "trained",
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep a replay there, after every move.")
    ] = None,
    overrides: flags.Overrides = None,
    house_rules: flags.HouseRules = None,
    seed: Annotated[
        int | None, typer.Option(help="The same seed gives the same deal.  [default: a new one]")
    ] = None,
    terminal: TerminalOption = False,
    port: PortOption = 0,
    no_browser: NoBrowserOption = False,
) -> None:
    """Play against agents and other people, in a browser or here."""
    from hydra_app.table.session import HUMAN, Session, SessionConfig
    from hydra_env.core.rng import to_seed
    from hydra_env.games import new_game
    from training.matches.runners import fresh_agent

    if seats is not None and (against or seat is not None):
        raise typer.BadParameter("give it, or --against and --seat", param_hint="--seats")
    options = flags.game_options(preset, overrides)
    named = None if seats is None else _names_in([seats])
    rules = flags.load_house_rules(house_rules)
    if named and len(named) != new_game(preset, 0, rules, **options).num_players:
        options = {"players": len(named)} | options
    players = new_game(preset, 0, rules, **options).num_players
    config = SessionConfig(
        lambda number: new_game(preset, number, rules, **options),
        named or _seating(_names_in(against or []), seat or 0, players),
        secrets.randbelow(10**9) if seed is None else to_seed(seed),
        preset,
        options,
        hints,
        save and _new_file(save),
    )
    if hints != "trained":
        fresh_agent(hints, 0)
    with _listening(terminal, port) as listener, interruptible():
        with output.stderr.status("Setting up" if HUMAN in config.seats else "Playing"):
            session = Session(config, output.notify)
        output.note_if_interpreted()
        try:
            _show(session if session.people else session.replay(), None, listener, no_browser)
        finally:
            kept = f" The replay is in {session.saved_to}." if session.saved_to else ""
            output.notify(f"That deal was --seed {session.seed}.{kept}")


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A game that a command has saved.")],
    seat: Annotated[
        int | None,
        typer.Option(metavar="N", help="See what this seat saw.  [default: everything]"),
    ] = None,
    terminal: TerminalOption = False,
    port: PortOption = 0,
    no_browser: NoBrowserOption = False,
) -> None:
    """Step through a saved game."""
    from hydra_env.replays.replay import load_replay

    saved = load_replay(file)
    saved._viewer(seat)
    with _listening(terminal, port) as listener, interruptible():
        _show(saved, seat, listener, no_browser)


def _names_in(lists: list[str]) -> list[str]:
    """Agents' names, split at commas, unless the comma is in the name of a folder."""
    parts = ([each] if os.path.isdir(each) else each.split(",") for each in lists)  # noqa: PTH112 (it never raises)
    return [name.strip() for names in parts for name in names]


def _seating(against: list[str], seat: int, players: int) -> list[str]:
    from hydra_app.table.session import HUMAN

    if seat >= players:
        raise typer.BadParameter(f"the seats are 0 to {players - 1}", param_hint="--seat")
    if len(against) >= players:
        problem = f"it names {len(against)}, and the other seats are {players - 1}"
        raise typer.BadParameter(f"{problem}; --set players=N adds more", param_hint="--against")
    others = list(islice(cycle(against or ["trained"]), players - 1))
    return [*others[:seat], HUMAN, *others[seat:]]


def _new_file(path: Path) -> Path:
    from hydra_env.core.arguments import expanded_path

    path = expanded_path("--save", path)
    if path.exists():
        raise typer.BadParameter(f"{path} is there already", param_hint="--save")
    if not os.access(path.parent, os.W_OK) or not path.parent.is_dir():
        raise typer.BadParameter(f"{path.parent} is no folder to write in", param_hint="--save")
    return path


@contextmanager
def _listening(terminal: bool, port: int) -> Iterator["socket | None"]:
    """Takes the port first, so that a busy one is refused before anything is written."""
    if terminal:
        yield None
        return
    from hydra_app.table.server import listen

    with listen(port) as listener:
        yield listener


def _show(
    shown: "Session | Replay", seat: int | None, listener: "socket | None", no_browser: bool
) -> None:
    from hydra_app.table import terminal
    from hydra_app.table.session import Session

    if listener is None:
        if isinstance(shown, Session):
            terminal.play(shown, output.print_lines, _ask)
        else:
            terminal.watch(shown, seat, output.print_lines, _ask)
        return
    from hydra_app.table.server import HOST, serve

    address = f"http://{HOST}:{listener.getsockname()[1]}/{'' if seat is None else f'?seat={seat}'}"
    output.print_lines(f"The table is at {address}  (Ctrl-C closes it)")
    # With no screen, `webbrowser` would start a text browser in this terminal.
    has_screen = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ)
    if has_screen and not no_browser:
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    serve(shown, listener)


def _ask(prompt: str) -> str:
    from hydra_env.core.text import printable

    try:
        return input(printable(prompt))
    except UnicodeDecodeError:
        return "?"
