"""Training a best response to an agent, to find out how much it can be exploited."""

import os
import shutil
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final, SupportsIndex

from agents import names
from agents.network.checkpoint import Checkpoint
from hydra_env.core import arguments
from hydra_env.core.errors import ConfigError
from hydra_env.games import new_game, resolve_options
from hydra_env.games.sides import sides_of
from hydra_env.variants.house import HouseRule
from training.agent_errors import agent_error
from training.folders import choose_folder, reserved_folder
from training.matches import arena
from training.matches.tournament import MAX_GAMES
from training.ppo.loop import train
from training.run import plan, saving
from training.run.mix import RuleSet
from training.run.record import Run
from training.run.settings import SettingsSource, sources_in
from training.workers.cluster import connect_to_ray

DEFAULT_MINUTES: Final = 10


@dataclass(frozen=True)
class Exploit:
    """What a response to an agent gained. `dataclasses.asdict` makes it ready for JSON."""

    preset: str
    agent: str
    steps: int
    seconds: float
    """`steps` and `seconds` are what the response's training took."""
    games: int
    score: float
    low: float
    high: float
    """The response's score against the agent on fresh deals, with its 95% interval."""
    fair_share: float
    """What the agent would score in its place."""
    gain: float
    """`score` less `fair_share`."""
    lower_bound: float
    """`low` less `fair_share`, or 0: the agent is at least this exploitable."""
    folder: str | None
    """Where the response is saved, if it was kept."""


def exploit(
    preset: str | os.PathLike[str],
    agent: str | Path,
    *,
    minutes: float | None = None,
    steps: SupportsIndex | None = None,
    games: SupportsIndex = 2000,
    out: str | os.PathLike[str] | None = None,
    resume: bool = False,
    seed: SupportsIndex | None = 0,
    workers: SupportsIndex | None = None,
    ray: str | None = None,
    device: str = "auto",
    settings: SettingsSource | list[SettingsSource] = None,
    house_rules: Sequence[HouseRule] = (),
    progress: Callable[[Run], object] | None = None,
    **options: Any,
) -> Exploit:
    """Train one side against `agent` on all the others, then measure it over `games` games.

    `agent` is a name that `agents.load` takes. The response starts as a copy of it if it is a
    network, and else takes the heuristic's hints. It trains for 10 minutes by default, and is kept
    in `out`. Without that it is kept only if an error cuts the work short, in a new folder under
    `runs/`. The other arguments are those of `train`.
    """
    if not isinstance(agent, str | os.PathLike):
        raise ConfigError("give exploit an agent's name, its folder or module:attribute")
    preset, name = arguments.path_text("preset", preset), arguments.path_text("agent", agent)
    resume, tell = arguments.flag("resume", resume), arguments.callback("progress", progress)
    house_rules, sources = arguments.as_list(house_rules), sources_in(settings)
    rival = name if isinstance(agent, str) else str(Path(name).absolute())
    saved, rest = names.split_run_name(rival)
    is_network = rival == names.TRAINED or (saved is not None and not rest)
    if saved is not None:
        rival = f"{saved.resolve()}{rest}"
    run = _earlier_response(out, rival) if resume else None
    options = (run.options if run else {}) | options
    resolve_options(preset, **options)
    rules = new_game(preset, 0, house_rules, **options)
    if rules.cooperative:
        raise ConfigError(f"{preset} is cooperative, so no side plays against the agent")
    count, sides = arguments.whole_number("games", games, 1, MAX_GAMES), max(sides_of(rules)) + 1
    fresh = {} if is_network or resume else {"teacher": "", "hints": True}
    against = {"rival": rival, "rival_share": 1.0, "snapshot_share": 0.0, "opponents": []}
    unbudgeted = minutes is None and steps is None

    with ExitStack() as stack:
        stack.enter_context(connect_to_ray(ray))
        if out is None:
            place, tell = stack.enter_context(_temporary_run(preset, tell))
        if run and run.finished and unbudgeted:
            run = plan.resumed_run(run, None, preset, options, ())
            plan.check_same_games(run, [RuleSet(preset, options, rules, 1.0)], house_rules)
        else:
            run = train(
                preset,
                minutes=DEFAULT_MINUTES if unbudgeted and not resume else minutes,
                steps=steps,
                out=place if out is None else out,
                init=rival if is_network else None,
                resume=resume,
                seed=seed,
                workers=workers,
                ray=ray,
                device=device,
                settings=[fresh, *sources, against],
                house_rules=house_rules,
                progress=tell,
                **options,
            )
        result = arena(
            preset,
            [run.folder, *[rival] * (sides - 1)],
            count,
            seed=run.seed,
            workers=workers,
            ray=ray,
            house_rules=house_rules,
            **options,
        )
        # The arena would count these games as the response's wins.
        if error := next((each.error for each in result.agents[1:] if each.forfeits), None):
            raise agent_error(rival, error)
    response, fair = result.agents[0], 1 / sides
    return Exploit(
        preset=preset,
        agent=name,
        steps=run.steps,
        seconds=run.seconds,
        games=response.games,
        score=response.score,
        low=response.low,
        high=response.high,
        fair_share=fair,
        gain=response.score - fair,
        lower_bound=max(response.low - fair, 0),
        folder=None if out is None else str(run.folder),
    )


@contextmanager
def _temporary_run(
    preset: str, progress: Callable[[Run], object]
) -> Iterator[tuple[str, Callable[[Run], None]]]:
    """A folder, and `progress` for the run in it. After an error that run moves to `runs/`."""
    latest: list[Run] = []

    def watch(run: Run) -> None:
        latest[:] = [run]
        progress(run)

    with tempfile.TemporaryDirectory() as place:
        try:
            yield place, watch
        except BaseException as problem:
            if latest and latest[0].steps and not isinstance(problem, KeyboardInterrupt):
                with reserved_folder(None, preset, resume=False, suffix="-response") as kept:
                    latest[0].folder = shutil.copytree(place, kept, dirs_exist_ok=True)
                problem.add_note(f"The response is saved in {kept}.")
            raise


def _earlier_response(out: str | os.PathLike[str] | None, rival: str) -> Run:
    if out is None:
        raise ConfigError("to resume, give the response's folder as out")
    run = saving.saved_run(Checkpoint.open(choose_folder(out, "", resume=True)))
    if (run.settings.get("rival"), run.settings.get("rival_share")) != (rival, 1):
        raise ConfigError(f"{run.folder} holds no response to {rival}")
    return run
