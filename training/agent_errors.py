"""Reporting the errors of a user's agent in one line.

An exception is marked as an agent's by a note. So it reaches a Python caller as it was raised, and
keeps its mark on the way back from a worker.
"""

import re
import sysconfig
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from agents import names
from hydra_env.core.errors import ConfigError, IllegalMove
from hydra_env.variants.house import HouseRule

OUR_PACKAGES: Final = ("agents", "hydra_app", "hydra_env", "training")
PACKAGES: Final = sysconfig.get_path("purelib")
LIBRARIES: Final = (sysconfig.get_path("stdlib"), PACKAGES, "<frozen")
"""The prefixes of the file names of code that is not the user's own."""

_LONGEST_ERROR: Final = 400
# A worker sends an exception that cannot be pickled as the text of its traceback, notes included.
_NOTE: Final = re.compile(r"^the agent ['\"].* failed: .*", re.MULTILINE)


def is_user_agent(name: str) -> bool:
    """Whether an agent's name stands for a user's code, and not for ours or for a saved network."""
    is_ours = not name or name in names.BUNDLED or names.as_compound(name)
    return not (is_ours or names.split_run_name(name)[0])


@contextmanager
def blaming_agent(name: str) -> Iterator[None]:
    """Mark any exception from this block as the agent's, if the agent is a user's."""
    try:
        yield
    except KeyboardInterrupt:
        raise
    except BaseException as problem:
        if is_user_agent(name) and not _is_from_house_rule(problem):
            is_named = isinstance(problem, ConfigError | IllegalMove) and repr(name) in str(problem)
            if not is_named:
                _mark(problem, str(agent_error(name, describe_error(problem))))
        raise


def agent_error(name: str, cause: str) -> ConfigError:
    """The error to raise for an agent's failure of which only the text is known."""
    return ConfigError(f"the agent {name!r} failed: {cause}")


def describe_error(problem: BaseException) -> str:
    """An error in one line, with the last place in the user's own code that it came through."""
    lines = traceback.format_exception_only(problem)
    text = " ".join("".join(lines).split()).removeprefix(f"{type(problem).__module__}.")
    text = text if len(text) <= _LONGEST_ERROR else f"{text[:_LONGEST_ERROR]}..."
    places = [
        (frame.f_code.co_filename, line)
        for frame, line in traceback.walk_tb(problem.__traceback__)
        if str(frame.f_globals.get("__name__")).partition(".")[0] not in OUR_PACKAGES
    ]
    installed = [place for place in places if place[0].startswith(PACKAGES)]  # as an agent may be
    places = [place for place in places if not place[0].startswith(LIBRARIES)] or installed
    return f"{text} ({Path(places[-1][0]).name}, line {places[-1][1]})" if places else text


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
