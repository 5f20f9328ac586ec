"""The loop around any trainer's updates, which logs, measures and saves between them."""

import time
from collections.abc import Callable

from training.agent_errors import is_user_agent
from training.run import saving
from training.run.logs.tensorboard import TensorBoardLog
from training.run.measuring import measure, opponents_in
from training.run.optimiser import Diverged
from training.run.record import Run
from training.run.trainer import Setup, Trainer


def run_updates(
    setup: Setup, trainer: Trainer, start: float, progress: Callable[[Run], object], save_games: int
) -> None:
    """Train until the budget is spent. `start` is the run's second 0, on the monotonic clock."""
    run, settings = setup.run, setup.settings

    def save() -> None:
        assert run.fingerprint
        run.fingerprint.forget_state(setup.house_rules)
        saving.save(run, trainer)

    save()
    log = TensorBoardLog(run.folder / saving.LOGS, run.steps)

    def evaluate() -> float:
        """Measure the network against each opponent, and return the seconds that it took."""
        began = time.monotonic()
        if not run.has_played_generation:
            trainer.end_generation(run)
        if any(map(is_user_agent, settings.opponents)):
            save()  # they play in this process, and one that ends it leaves no time to save
        _record_scores(setup, trainer, log, save_games)
        run.seconds = time.monotonic() - start
        return time.monotonic() - began

    saved_at, evaluation_seconds = run.seconds, 0.0
    evaluations = int(run.spent * settings.evaluations)
    try:
        progress(run)
        for metrics in trainer.updates(run):
            before, run.seconds = run.seconds, time.monotonic() - start
            metrics |= {"games": run.games, "steps_per_second": run.steps / run.seconds}
            log.add("train", metrics, run.steps)
            update_seconds = run.seconds - before
            if not _has_room(run, update_seconds + evaluation_seconds):
                break
            if int(run.spent * settings.evaluations) > evaluations:
                evaluation_seconds = evaluate()
                evaluations = int(run.spent * settings.evaluations)
                if not _has_room(run, update_seconds + evaluation_seconds):
                    break
            if run.seconds - saved_at >= settings.checkpoint_seconds:
                save()
                saved_at = run.seconds
            progress(run)
        if run.budget.timed:
            run.budget.end = run.seconds
        if not run.is_evaluated:
            evaluate()
    except Diverged:
        raise
    except BaseException:
        save()
        raise
    save()
    progress(run)


def _record_scores(setup: Setup, trainer: Trainer, log: TensorBoardLog, save_games: int) -> None:
    run, rules, settings = setup.run, setup.mix[0].game, setup.settings
    # All or none, so that a run is not finished until its last measurement is whole.
    results = [
        measure(trainer.network, rules, opponent, settings.evaluation_games, run, save_games)
        for opponent in opponents_in(rules, settings.opponents)
    ]
    run.measurements += results
    for result in results:
        log.add("score", {result.opponent: result.score}, run.steps)
    if results:
        saving.save_curve(run)


def _has_room(run: Run, seconds: float) -> bool:
    """Whether the budget allows another update, which takes so long with the last evaluation."""
    return run.spent < 1 and not (run.budget.timed and run.seconds + seconds >= run.budget.end)
