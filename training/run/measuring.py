"""Measuring a network against other agents, for the learning curve."""

from collections.abc import Sequence
from typing import Final

import numpy as np

from agents.network.agent import NetworkAgent
from agents.network.model import Network
from hydra_env.core.game import Game
from training.agent_errors import blaming_agent
from training.matches import statistics
from training.matches.replays import ReplayWriter
from training.matches.shards import ActionLog, Shard, play_shard
from training.run.record import Measurement, Run
from training.workers.checkpoint_transfer import with_checkpoint

GAMES: Final = "games"
THE_GAME: Final = "the game"
_DEALS_AT_ONCE: Final = 256  # large shards give a network large batches


def opponents_in(rules: Game, agents: Sequence[str]) -> Sequence[str]:
    """The opponents to measure against: these agents, or in a cooperative game `THE_GAME`."""
    return [THE_GAME] if rules.cooperative and agents else agents


def measure(
    network: Network, rules: Game, opponent: str, games: int, run: Run, games_to_save: int = 0
) -> Measurement:
    """The score of the network alone. The first `games_to_save` games go in the run's folder."""
    entrants: list[NetworkAgent | str] = [NetworkAgent(network, run.seed)]
    if not rules.cooperative:
        entrants.append(with_checkpoint(opponent))
    with blaming_agent("" if rules.cooperative else opponent):
        scores, logs = play_deals(entrants, rules, run.seed, games, games_to_save)
    ReplayWriter(run.folder / GAMES, rules, run.preset, run.options).save(
        logs, ["learner", opponent], f"{run.steps}-steps-{opponent}"
    )
    low, high = statistics.interval(scores)
    return Measurement(
        steps=run.steps,
        opponent=opponent,
        games=len(entrants) * len(scores),
        score=float(scores.mean()),
        low=low,
        high=high,
    )


def play_deals(
    entrants: Sequence[NetworkAgent | str], rules: Game, seed: int, games: int, logged: int = 0
) -> tuple[statistics.Floats, list[ActionLog]]:
    """The first entrant's score on each deal, and the first `logged` games' moves."""
    deals, scores, logs = range(-(-games // len(entrants))), [], []
    for first in deals[::_DEALS_AT_ONCE]:
        some = deals[first : first + _DEALS_AT_ONCE]
        played = play_shard(Shard(rules, entrants, seed, some, games_to_save=logged))
        logs += played.action_logs
        scores.append(statistics.deal_scores(played.seatings, played.returns, 0, len(entrants)))
    return np.concatenate(scores), logs
