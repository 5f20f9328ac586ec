"""The gate between generations: a network that loses to the last is not the run's agent."""

from typing import Final

import numpy as np

from agents.network import checkpoint
from agents.network.agent import NetworkAgent
from agents.network.model import Network
from training.matches import statistics
from training.run.measuring import play_deals
from training.run.record import Generation
from training.run.trainer import Setup

FOLDER: Final = "generations"

_GAMES_SHARE: Final = 0.25  # of one core's games of training, which is about 3% of their time


def challenge(candidate: Network, latest: Network, setup: Setup) -> None:
    """Play fresh deals. Unless the candidate loses, `latest` gets its weights and is saved."""
    run, rules, games = setup.run, setup.mix[0].game, _games_to_play(setup)
    seed = setup.fresh_seed(1)
    players = [NetworkAgent(each, seed) for each in (candidate, latest)]
    if rules.cooperative:
        new, old = (play_deals([each], rules, seed, games)[0] for each in players)
        scores = (1 + new - old) / 2
    else:
        scores, _ = play_deals(players, rules, seed, games)
    score, (low, high) = float(np.mean(scores)), statistics.interval(scores)
    number = 1 + sum(each.number is not None for each in run.generations) if score >= 0.5 else None
    run.generations.append(
        Generation(
            number=number, steps=run.steps, seconds=run.seconds, score=score, low=low, high=high
        )
    )
    if number:
        latest.load_state_dict(candidate.state_dict())
        record = run.model_dump(mode="json", exclude={"folder"})
        checkpoint.save(run.folder / FOLDER / str(number), latest, record)


def _games_to_play(setup: Setup) -> int:
    """More after a longer generation: it costs more to lose, and its gain is often small."""
    run = setup.run
    steps = run.steps - (run.generations[-1].steps if run.generations else 0)
    trained_on = run.games * steps / max(run.steps, 1)
    return max(setup.settings.evaluation_games, int(_GAMES_SHARE * trained_on / setup.cores))
