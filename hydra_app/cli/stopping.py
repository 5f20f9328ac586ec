"""How a command ends early: on Ctrl-C, on SIGTERM, or through a user's own code."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

import typer

_INTERRUPTED = 130  # the exit status


@contextmanager
def interruptible(on_interrupt: Callable[[], None] = lambda: None) -> Iterator[None]:
    """On Ctrl-C or SIGTERM, unwind the block, call `on_interrupt`, and end the command."""
    is_main = threading.current_thread() is threading.main_thread()  # no other may set a handler
    before = signal.signal(signal.SIGTERM, signal.default_int_handler) if is_main else None
    try:
        yield
    except KeyboardInterrupt:
        on_interrupt()
        raise typer.Exit(_INTERRUPTED) from None
    finally:
        if is_main:
            signal.signal(signal.SIGTERM, before)


def reporting_users_code(command: Callable[..., None]) -> Callable[..., None]:
    """Wrap a command, to turn an agent's exception or any `sys.exit` into a `ConfigError`.

    This must happen before Typer sees them, since it gives some exceptions a meaning of its own.
    """

    @wraps(command)
    def run(**arguments: Any) -> None:
        try:
            command(**arguments)
        except BaseException as problem:
            if (line := users_failure(problem)) is None:
                raise
            from hydra_env.core.errors import ConfigError

            raise ConfigError(line) from problem

    return run


def users_failure(problem: BaseException) -> str | None:
    """One line on an exception, if a user's agent raised it or a user's code tried to exit."""
    from training.agent_errors import agent_failure, describe_error

    if (line := agent_failure(problem)) is None and isinstance(problem, SystemExit):
        return f"an agent, a plan or a house rule ended the command: {describe_error(problem)}"
    return line
