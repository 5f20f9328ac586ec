"""`hydra-env play` and `hydra-env replay`."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import cycle, islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from hydra_app.cli.common import (
    INTERRUPTED,
    HouseRuleOption,
    PresetArgument,
    SetOption,
    console,
    game_options,
    house_rules_at,
    messages,
    note_if_interpreted,
    print_prose,
    termination_as_ctrl_c,
)

if TYPE_CHECKING:
    import socket

    from hydra_app.table.sitting import Sitting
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
    preset: PresetArgument = "hydra",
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
    overrides: SetOption = None,
    house_rules: HouseRuleOption = None,
    seed: Annotated[
        int | None, typer.Option(help="The same seed gives the same deal.  [default: a new one]")
    ] = None,
    terminal: TerminalOption = False,
    port: PortOption = 0,
    no_browser: NoBrowserOption = False,
) -> None:
    """Play against agents and other people, in a browser or here."""
    import secrets

    from hydra_app.table.sitting import PERSON, Arrangement, Sitting, load_agent
    from hydra_env.core.rng import to_seed
    from hydra_env.games import new_game

    if seats is not None and (against or seat is not None):
        raise typer.BadParameter("give it, or --against and --seat", param_hint="--seats")
    options = game_options(preset, overrides)
    named = None if seats is None else _names_in([seats])
    rules = house_rules_at(house_rules)
    if named and len(named) != new_game(preset, 0, rules, **options).num_players:
        options = {"players": len(named)} | options
    players = new_game(preset, 0, rules, **options).num_players
    arrangement = Arrangement(
        lambda number: new_game(preset, number, rules, **options),
        named or _seated(_names_in(against or []), seat or 0, players),
        secrets.randbelow(10**9) if seed is None else to_seed(seed),
        preset,
        options,
        hints,
        save and _new_file(save),
    )
    if hints != "trained":
        load_agent(hints, 0)
    with _hosting(terminal, port) as listener:
        with messages.status("Setting up" if PERSON in arrangement.seats else "Playing"):
            sitting = Sitting(arrangement, _report)
        note_if_interpreted()
        try:
            _show(sitting if sitting.people else sitting.replay(), None, listener, no_browser)
        finally:
            kept = f" The replay is in {sitting.saved_to}." if sitting.saved_to else ""
            _report(f"That deal was --seed {sitting.seed}.{kept}")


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
    with _hosting(terminal, port) as listener:
        _show(saved, seat, listener, no_browser)


def _names_in(lists: list[str]) -> list[str]:
    """Agents' names, which commas divide. A folder's own name may have one."""
    parts = ([each] if os.path.isdir(each) else each.split(",") for each in lists)  # noqa: PTH112 (it never raises)
    return [name.strip() for names in parts for name in names]


def _seated(against: list[str], seat: int, players: int) -> list[str]:
    from hydra_app.table.sitting import PERSON

    if seat >= players:
        raise typer.BadParameter(f"the seats are 0 to {players - 1}", param_hint="--seat")
    if len(against) >= players:
        problem = f"it names {len(against)}, and the other seats are {players - 1}"
        raise typer.BadParameter(f"{problem}; --set players=N adds more", param_hint="--against")
    others = list(islice(cycle(against or ["trained"]), players - 1))
    return [*others[:seat], PERSON, *others[seat:]]


def _new_file(path: Path) -> Path:
    path = Path(os.path.expanduser(path))  # noqa: PTH111  (leaves an unknown ~name as it is)
    if path.exists():
        raise typer.BadParameter(f"{path} is there already", param_hint="--save")
    if not os.access(path.parent, os.W_OK) or not path.parent.is_dir():
        raise typer.BadParameter(f"{path.parent} is no folder to write in", param_hint="--save")
    return path


@contextmanager
def _hosting(terminal: bool, port: int) -> Iterator["socket.socket | None"]:
    """Takes the port first, so that a busy one is refused before anything is written."""
    with ExitStack() as stack:
        listener = None
        if not terminal:
            from hydra_app.table.server import listen

            listener = stack.enter_context(listen(port))
        try:
            with termination_as_ctrl_c():
                yield listener
        except KeyboardInterrupt:
            raise typer.Exit(INTERRUPTED) from None


def _show(
    shown: "Sitting | Replay", seat: int | None, listener: "socket.socket | None", quietly: bool
) -> None:
    from hydra_app.table import terminal
    from hydra_app.table.sitting import Sitting

    if listener is None:
        if isinstance(shown, Sitting):
            terminal.play(shown, print_prose, _ask)
        else:
            terminal.watch(shown, seat, print_prose, _ask)
        return
    import threading
    import webbrowser

    from hydra_app.table.server import HOST, serve

    address = f"http://{HOST}:{listener.getsockname()[1]}/{'' if seat is None else f'?seat={seat}'}"
    console.print(f"The table is at {address}  (Ctrl-C closes it)", soft_wrap=True)
    # With no screen, `webbrowser` would start a text browser in this terminal.
    has_screen = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ)
    if has_screen and not quietly:
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    serve(shown, listener)


def _ask(prompt: str) -> str:
    from hydra_env.core.text import printable

    try:
        return input(printable(prompt))
    except UnicodeDecodeError:
        return "?"


def _report(problem: Any) -> None:
    from hydra_env.core.text import printable

    messages.print(printable(str(problem)), soft_wrap=True)
