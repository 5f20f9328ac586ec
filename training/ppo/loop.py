"""Self-play PPO, from a preset to a saved agent."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from copy import deepcopy
from functools import partial
from typing import Any, SupportsIndex

import numpy as np
import torch
from torch.utils.tensorboard import SummaryWriter

import agents
from agents.network.agent import torch_threads
from agents.network.checkpoint import Checkpoint
from hydra_env.core.game import Game
from hydra_env.envs.batch import Batch
from hydra_env.games import new_game
from hydra_env.variants.house import HouseRule
from training.ppo import folder, plan
from training.ppo.learner import Learner, new_network
from training.ppo.measure import measure, opponents_in
from training.ppo.record import Run
from training.ppo.selfplay import SelfPlay
from training.ppo.settings import Settings, Source
from training.ppo.workers import Players, in_processes


def train(
    preset: str | os.PathLike[str] = "hydra",
    *,
    minutes: float | None = None,
    steps: SupportsIndex | None = None,
    out: str | os.PathLike[str] | None = None,
    resume: bool = False,
    seed: SupportsIndex | None = 0,
    workers: SupportsIndex | None = None,
    device: str = "auto",
    settings: Source = None,
    house_rules: Sequence[HouseRule] = (),
    progress: Callable[[Run], None] | None = None,
    **options: Any,
) -> Run:
    """Train an agent by self-play, and return the run. `agents.load(run.folder)` plays it.

    The budget is `minutes` of wall-clock time, 3 by default, or `steps` decisions. The run goes in
    the folder `out`, which must be empty, or else in a new one under `runs/`. With `resume` the run
    in that folder goes on, for the budget given or else for the rest of its own.

    `workers` is the number of cores to use, and `device` is where the network learns. `settings`, a
    mapping or a TOML file, overrides the trainer's defaults, and `options` override the preset's.
    By default the network also imitates `heuristic`; `{"teacher": ""}` gives pure self-play.
    `progress` is called with the run at the start and after each update.

    Bad input raises `ConfigError` before anything is written. `KeyboardInterrupt` saves the run on
    its way out.
    """
    began = time.monotonic()
    preset = os.fspath(preset)
    cores, hardware = plan.choose_workers(workers), plan.choose_device(device)
    path = folder.choose_folder(out, preset, resume)
    with ExitStack() as stack:
        if resume:
            stack.enter_context(folder.claim(path, resume))
            saved = Checkpoint.open(path)
            run = plan.resumed_run(folder.saved_run(saved), preset, options, settings)
            options = run.options | options
        else:
            run = plan.new_run(path, preset, options, settings, seed)
        plan.set_budget(run, minutes, steps)
        chosen = Settings(**run.settings)
        rules = new_game(preset, 0, house_rules, **options)
        for name in filter(None, [chosen.teacher, *chosen.opponents]):
            agents.load(name)
        if not resume:
            stack.enter_context(folder.claim(path, resume))

        # Half of the cores play, each at a table of its own, and the others learn.
        count = min(max(1, cores // 2), chosen.games)
        stack.enter_context(torch_threads(max(1, cores - count)))
        network = saved.network() if resume else new_network(chosen, rules.card_features, run.seed)
        network.precision = plan.choose_precision(chosen, torch.device("cpu"))
        tables = []
        for table in range(count):
            fresh = int(np.random.default_rng([run.seed, run.steps, table]).integers(1 << 62))
            games = Batch(preset, (chosen.games + table) // count, fresh, house_rules, **options)
            teacher = _teacher(chosen.teacher, games, fresh) if chosen.teacher else None
            tables.append(SelfPlay(games, deepcopy(network), chosen, fresh, teacher))
        players = stack.enter_context(in_processes(tables)) if cores > 1 else Players(tables)

        network.precision = plan.choose_precision(chosen, hardware)
        learner = Learner(network.to(hardware), chosen)
        if resume:
            learner.optimiser.restore(saved.tensors("optimiser", like=learner.optimiser.state()))
        _supervise(run, learner, players, rules, began - run.seconds, progress or (lambda _: None))
    return run


def updates(run: Run, learner: Learner, players: Players) -> Iterator[dict[str, float]]:
    """Play and learn until the budget is spent, yielding the figures of each update.

    A rollout is played while the one before it is learnt from, so its weights are one update old.
    """
    settings = learner.settings
    horizon = plan.next_horizon(run, settings, ordered=0)
    players.start(learner.order(horizon, run.spent))
    while horizon:
        rollout = players.finish()
        horizon = plan.next_horizon(run, settings, ordered=rollout.steps)
        if horizon:
            players.start(learner.order(horizon, run.spent))
        figures = learner.learn(rollout, run.spent)
        run.steps += rollout.steps
        run.games += rollout.games
        if rollout.games:
            figures["truncated"] = rollout.truncated / rollout.games
        yield figures


def _teacher(name: str, games: Batch, seed: int) -> Callable[[], list[int]]:
    return partial(_advice, agents.load(name, seed), games)


def _advice(teacher: agents.Agent, games: Batch) -> list[int]:
    return teacher.act_batch(list(games))


def _supervise(
    run: Run,
    learner: Learner,
    players: Players,
    rules: Game,
    origin: float,
    progress: Callable[[Run], None],
) -> None:
    """Run the updates, and log, measure and save between them. `origin` is the run's second 0."""
    settings = learner.settings
    folder.save(run, learner)
    log = SummaryWriter(str(run.folder / folder.LOGS), purge_step=run.steps + 1)

    def take_stock() -> float:
        started = time.monotonic()
        for opponent in opponents_in(rules, settings.opponents):
            result = measure(learner.network, rules, opponent, settings.evaluation_games, run)
            run.measurements.append(result)
            log.add_scalar(f"score/{opponent}", result.score, run.steps)
        folder.save_curve(run)
        run.seconds = time.monotonic() - origin
        return time.monotonic() - started

    with log:
        saved_at, stage, closing = run.seconds, int(run.spent * settings.evaluations), 0.0
        try:
            progress(run)
            for figures in updates(run, learner, players):
                before, run.seconds = run.seconds, time.monotonic() - origin
                figures |= {"games": run.games, "steps_per_second": run.steps / run.seconds}
                for name, figure in figures.items():
                    log.add_scalar(f"train/{name}", figure, run.steps)
                # A timed run leaves room for its last measurement.
                ahead = run.seconds + (run.seconds - before) + closing
                if run.spent == 1 or (run.budget.timed and ahead >= run.budget.end):
                    break
                if int(run.spent * settings.evaluations) > stage:
                    closing = take_stock()
                    stage = int(run.spent * settings.evaluations)
                if run.seconds - saved_at >= settings.checkpoint_seconds:
                    folder.save(run, learner)
                    saved_at = run.seconds
                progress(run)
            if run.budget.timed:
                run.budget.end = run.seconds
            take_stock()
        except (KeyboardInterrupt, ChildProcessError):
            folder.save(run, learner)
            raise
        folder.save(run, learner)
        progress(run)
