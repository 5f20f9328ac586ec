"""`train`: one run, from a preset to a saved agent, whichever trainer does the learning."""

import os
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, Final, SupportsIndex

from agents.network.checkpoint import Checkpoint
from agents.network.evaluator import compile_kernels
from hydra_env.core import arguments
from hydra_env.core.errors import ConfigError
from hydra_env.games import resolve_options
from hydra_env.games.decks.named_substitutes import substitutes_in
from hydra_env.variants.house import HouseRule
from training.folders import choose_folder, reserved_folder
from training.matches.replays import checked_games_to_save
from training.run import provenance, saving
from training.run.budget import set_budget
from training.run.fingerprints.games import Fingerprint
from training.run.hardware import choose_device, choose_workers, torch_threads
from training.run.loop import run_updates
from training.run.mix import RuleSet, rule_sets_in_mix
from training.run.networks import new_network
from training.run.record import Run, Stage
from training.run.resuming import check_same_games, resumed_run
from training.run.settings import ALGORITHMS, SettingsSource, sources_in
from training.run.starting import check_agents, new_run
from training.run.trainer import Setup, Trainer
from training.workers.cluster import connect_to_ray

# By name, so that a run imports only its own trainer's libraries.
_TRAINERS: Final = {
    "ppo": "training.ppo.trainer:PPOTrainer",
    "maskable-ppo": "training.sb3.trainer:MaskablePPOTrainer",
    "probe": "training.probe.trainer:ProbeTrainer",
}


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
    in that folder continues, for the budget given or else for the rest of its own.

    `algo` is `"probe"`, `"ppo"` or `"maskable-ppo"`, sb3-contrib's MaskablePPO. A new run starts
    from the agent `init`, if one is named: it copies a network, and imitates any other. By default
    `probe` goes on from `trained`, unless the settings or `init` are for `ppo`.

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
    house_rules, report = arguments.as_list(house_rules), arguments.callback("progress", progress)
    algorithm = None if algo is None else arguments.one_of("algorithm", algo, ALGORITHMS)
    sources = sources_in(settings)
    cores, torch_device = choose_workers(workers), choose_device(device)
    folder, games_to_save = choose_folder(out, preset, resume), checked_games_to_save(save_games)
    flags: dict[str, Any] = {"minutes": minutes, "steps": steps, "algo": algo}
    with ExitStack() as stack:
        # Until a trainer asks for more. In a process that was forked, a second thread can hang.
        stack.enter_context(torch_threads(1))
        saved: Checkpoint | None
        if resume:
            stack.enter_context(saving.claim(folder, resume))
            saved = Checkpoint.open(folder)
            run = saving.saved_run(saved)
            rule_set = RuleSet.of(preset, run.options | options, house_rules)
            run = resumed_run(run, algo, preset, options, sources)
        else:
            rule_set = RuleSet.of(preset, options, house_rules)
            run, saved = new_run(folder, algorithm, rule_set, sources, init, seed)
        set_budget(run, minutes, steps)
        flags |= {"resume": True} if resume else {"init": init, "seed": run.seed}
        flags["workers"] = workers
        command = provenance.command_for(preset, flags, sources, options, house_rules)
        run.stages.append(Stage(command=command, commit=provenance.commit()))

        resolved = ALGORITHMS[run.algorithm](**run.settings)
        check_agents(resolved)
        mix = [rule_set, *rule_sets_in_mix(resolved, house_rules)]
        if resume:
            check_same_games(run, mix, house_rules)
        run.fingerprint = Fingerprint.of(mix, house_rules, run.fingerprint)
        differing = (substitutes_in(resolve_options(it.preset, **it.options)) for it in mix)
        run.substitutes = list(dict.fromkeys(line for lines in differing for line in lines))
        games = [each.game for each in mix]
        if saved:
            network = saved.without_hints().network(to_learn=games)
        else:
            network = new_network(resolved, games, run.seed)
        if ray is not None and run.algorithm == "maskable-ppo":
            raise ConfigError(f"{run.algorithm} runs in one process, and cannot use Ray")
        if cluster := stack.enter_context(connect_to_ray(ray)):
            cores = cluster.workers(None if workers is None else cores)

        compiling = time.monotonic()
        compile_kernels()  # once for all the workers, and off the clock
        began += time.monotonic() - compiling

        # All the input is checked, so the run may begin to write.
        if not resume:
            run.folder = stack.enter_context(reserved_folder(out, preset, resume))
            stack.enter_context(saving.claim(run.folder, resume))
        setup = Setup(run, resolved, network, torch_device, cores, cluster, mix, house_rules)
        trainer: Trainer = resolve_name(_TRAINERS[run.algorithm])(setup, stack)
        if saved and resume:
            saving.keep_hinted_agent(saved)
            saving.restore(trainer, saved.without_hints())
        run_updates(setup, trainer, began - run.seconds, report, games_to_save)
    return run
