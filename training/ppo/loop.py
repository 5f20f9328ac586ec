"""A run, from a preset to a saved agent, whichever trainer does the learning."""

import os
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from agents.network.agent import torch_threads
from agents.network.checkpoint import Checkpoint
from hydra_env.core import arguments
from hydra_env.core.errors import ConfigError
from hydra_env.games import new_game, resolve_options
from hydra_env.variants.house import HouseRule
from training.agent_errors import is_user_agent
from training.folders import choose_folder, reserved_folder
from training.matches import replays
from training.ppo.learner import copy_of, new_network
from training.ppo.pipeline import SelfPlayTrainer
from training.run import plan, provenance, saving
from training.run.fingerprints.games import Fingerprint
from training.run.logs.tensorboard import TensorBoardLog
from training.run.measuring import measure, opponents_in
from training.run.mix import RuleSet, rule_sets
from training.run.optimiser import Diverged
from training.run.record import Run, Stage
from training.run.settings import ALGORITHMS, SettingsSource, sources_in
from training.run.starting import start_from
from training.run.trainer import Setup, Trainer
from training.workers.cluster import connect_to_ray


def train(
    preset: str | os.PathLike[str] = "hydra",
    *,
    minutes: float | None = None,
    steps: SupportsIndex | None = None,
    out: str | os.PathLike[str] | None = None,
    algo: str | None = None,
    init: str | Path | None = None,
    resume: bool = False,
    seed: SupportsIndex | None = 0,
    workers: SupportsIndex | None = None,
    ray: str | None = None,
    device: str = "auto",
    settings: SettingsSource | list[SettingsSource] = None,
    house_rules: Sequence[HouseRule] = (),
    progress: Callable[[Run], object] | None = None,
    save_games: SupportsIndex = 0,
    **options: Any,
) -> Run:
    """Train an agent, and return the run. `agents.load(run.folder)` plays it.

    The budget is `minutes` of wall-clock time, 3 by default, or `steps` decisions. The run goes in
    the folder `out`, which must be empty, or else in a new one under `runs/`. With `resume` the run
    in that folder goes on, for the budget given or else for the rest of its own.

    `algo` is `"ppo"`, the default for a new run, `"probe"`, which improves on the heuristic, or
    `"maskable-ppo"`, sb3-contrib's MaskablePPO. A new run starts from the agent `init`, if one is
    named: it copies a network, and imitates any other.

    `workers` is the number of cores to use, here or in the Ray cluster at the address `ray`, and
    `device` is where the network learns. `settings` overrides the trainer's defaults: a mapping, a
    TOML file, a family's name, or a list of those. `options` override the preset's.
    `progress` is called with the run at the start and after each update. `save_games` games of
    each measurement against each opponent are saved as replays, in the run's folder `games`.

    Bad input raises `ConfigError` before anything is written, and so does resuming under other
    rules, house rules or cards. `KeyboardInterrupt`, or whatever an agent or a house rule raises,
    saves the run on its way out.
    """
    began = time.monotonic()
    preset, resume = arguments.path_text("preset", preset), arguments.flag("resume", resume)
    house_rules, tell = arguments.as_list(house_rules), arguments.callback("progress", progress)
    if algo is not None:
        arguments.one_of("algorithm", algo, ALGORITHMS)
    sources = sources_in(settings)
    cores, hardware = plan.choose_workers(workers), plan.choose_device(device)
    path, kept = choose_folder(out, preset, resume), replays.checked_games_to_save(save_games)
    flags: dict[str, Any] = {"minutes": minutes, "steps": steps, "algo": algo}
    with ExitStack() as stack:
        # Until a trainer asks for more. In a process that was forked, a second thread can hang.
        stack.enter_context(torch_threads(1))
        saved: Checkpoint | None
        if resume:
            stack.enter_context(saving.claim(path, resume))
            saved = Checkpoint.open(path)
            run = saving.saved_run(saved)
            resolve_options(preset, **(run.options | options))
            rules = new_game(preset, 0, house_rules, **(run.options | options))
            run = plan.resumed_run(run, algo, preset, options, sources)
        else:
            algorithm = "ppo" if algo is None else algo
            resolve_options(preset, **options)
            rules = new_game(preset, 0, house_rules, **options)
            start = start_from(init, rules, algorithm)
            saved = start.saved
            run = plan.new_run(path, algorithm, preset, options, sources, start, seed)
        plan.set_budget(run, minutes, steps)
        flags |= {"resume": True} if resume else {"init": init, "seed": run.seed}
        flags["workers"] = workers
        command = provenance.command_for(preset, flags, sources, options, house_rules)
        run.stages.append(Stage(command=command, commit=provenance.commit()))
        chosen = ALGORITHMS[run.algorithm](**run.settings)
        plan.check_names(chosen, house_rules)
        mix = [RuleSet(preset, run.options | options, rules, 1.0)]
        mix += rule_sets(getattr(chosen, "mix", []), house_rules)
        if resume:
            plan.check_same_games(run, mix, house_rules)
        run.fingerprint = Fingerprint.of(mix, house_rules, run.fingerprint)
        if saved:
            network = copy_of(saved.network(), chosen, run.seed)
        else:
            network = new_network(chosen, _features(mix), run.seed)
        if ray is not None and run.algorithm == "maskable-ppo":
            raise ConfigError(f"{run.algorithm} runs in one process, and cannot use Ray")
        if cluster := stack.enter_context(connect_to_ray(ray)):
            cores = cluster.workers(None if workers is None else cores)
        if not resume:
            run.folder = stack.enter_context(reserved_folder(out, preset, resume))
            stack.enter_context(saving.claim(run.folder, resume))

        setup = Setup(run, chosen, network, hardware, cores, cluster, mix, house_rules)
        trainer = _trainer_class(run.algorithm)(setup, stack)
        if saved and resume:
            for part, tensors in trainer.tensors().items():
                for name, tensor in saved.tensors(part, like=tensors).items():
                    tensors[name].copy_(tensor)
        _supervise(setup, trainer, began - run.seconds, tell, kept)
    return run


def _features(mix: Sequence[RuleSet]) -> NDArray[np.float32]:
    return np.concatenate([each.game.card_features for each in mix])


def _trainer_class(algorithm: str) -> type[Trainer]:
    if algorithm == "ppo":
        return SelfPlayTrainer
    if algorithm == "probe":
        from training.probe.trainer import ProbeTrainer

        return ProbeTrainer
    from training.sb3.trainer import MaskablePPOTrainer

    return MaskablePPOTrainer


def _supervise(
    setup: Setup, trainer: Trainer, zero: float, progress: Callable[[Run], object], kept: int
) -> None:
    """Run the updates, and log, measure and save between them. `zero` is the run's second 0."""
    run, rules, settings = setup.run, setup.mix[0].game, trainer.settings
    opponents = opponents_in(rules, settings.opponents)

    def save() -> None:
        assert run.fingerprint
        run.fingerprint.forget_state(setup.house_rules)
        saving.save(run, trainer)

    save()
    log = TensorBoardLog(run.folder / saving.LOGS, run.steps)

    def take_stock() -> float:
        started, games = time.monotonic(), settings.evaluation_games
        if any(map(is_user_agent, settings.opponents)):
            save()  # they play in this process, and one that ends it leaves no time to save
        # All or none, so that a run is not finished until its last measurement is whole.
        results = [measure(trainer.network, rules, each, games, run, kept) for each in opponents]
        run.measurements += results
        for result in results:
            log.add("score", {result.opponent: result.score}, run.steps)
        saving.save_curve(run)
        run.seconds = time.monotonic() - zero
        return time.monotonic() - started

    saved_at, stage, closing = run.seconds, int(run.spent * settings.evaluations), 0.0
    try:
        progress(run)
        for figures in trainer.updates(run):
            before, run.seconds = run.seconds, time.monotonic() - zero
            figures |= {"games": run.games, "steps_per_second": run.steps / run.seconds}
            log.add("train", figures, run.steps)
            # A timed run leaves room for its last measurement.
            ahead = run.seconds + (run.seconds - before) + closing
            if run.spent == 1 or (run.budget.timed and ahead >= run.budget.end):
                break
            if int(run.spent * settings.evaluations) > stage:
                closing = take_stock()
                stage = int(run.spent * settings.evaluations)
            if run.seconds - saved_at >= settings.checkpoint_seconds:
                save()
                saved_at = run.seconds
            progress(run)
        if run.budget.timed:
            run.budget.end = run.seconds
        take_stock()
    except Diverged:
        raise
    except BaseException:
        save()
        raise
    save()
    progress(run)
