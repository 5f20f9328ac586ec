"""Marking an exception as that of a user's agent, so that a command can report it in one line.

The mark is a note on the exception, which therefore reaches a Python caller as it was raised, and
keeps its mark on the way back from a worker.
"""

import re
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from agents import names
from hydra_env.core.errors import ConfigError, IllegalMove
from hydra_env.variants.house import HouseRule

# A worker sends an exception that cannot be pickled as the text of its traceback, notes included.
_NOTE: Final = re.compile(r"^the agent ['\"].* failed: .*", re.MULTILINE)


def is_user_agent(name: str) -> bool:
    """Whether an agent's name stands for a user's code, and not for ours or for a saved network."""
    is_ours = (
        not name or name in names.BUNDLED or names.as_search(name) or names.split_run_name(name)[0]
    )
    return not is_ours


@contextmanager
def blaming_agent(name: str) -> Iterator[None]:
    """Mark what this block raises as the agent's doing, if the agent is a user's."""
    try:
        yield
    except KeyboardInterrupt:
        raise
    except BaseException as problem:
        from training.matches.runners import describe_error

        if is_user_agent(name) and not _is_from_house_rule(problem):
            is_named = isinstance(problem, ConfigError | IllegalMove) and repr(name) in str(problem)
            if not is_named:
                _mark(problem, str(agent_error(name, describe_error(problem))))
        raise


def agent_error(name: str, cause: str) -> ConfigError:
    """The error to raise where only the text of the agent's own is at hand."""
    return ConfigError(f"the agent {name!r} failed: {cause}")


def _mark(problem: BaseException, line: str) -> None:
    problem.add_note(line)
    if isinstance(problem, SystemExit) and not problem.code:
        problem.code, problem.args = line, (line,)  # or a script would end as if all were well


def agent_failure(problem: BaseException) -> str | None:
    """The line that names the agent and the cause, if this exception is an agent's."""
    found = _NOTE.findall("".join(traceback.format_exception_only(problem)))
    return found[-1] if found else None


def _is_from_house_rule(problem: BaseException) -> bool:
    frames = (frame for frame, _ in traceback.walk_tb(problem.__traceback__))
    return any(isinstance(frame.f_locals.get("self"), HouseRule) for frame in frames)
