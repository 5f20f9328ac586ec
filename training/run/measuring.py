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
from training.matches.shards import Shard, play_shard
from training.run.record import Measurement, Run
from training.workers.checkpoint_transfer import with_checkpoint

GAMES: Final = "games"
THE_GAME: Final = "the game"
_DEALS_AT_ONCE: Final = 256


def opponents_in(rules: Game, agents: Sequence[str]) -> Sequence[str]:
    """The opponents to measure against: these agents, or in a cooperative game `THE_GAME`."""
    return [THE_GAME] if rules.cooperative and agents else agents


def measure(
    network: Network, rules: Game, opponent: str, games: int, run: Run, games_to_save: int = 0
) -> Measurement:
    """Play as the arena does, but in large shards, because a network is fastest in batches.

    The first `games_to_save` games are saved in the run's folder.
    """
    entrants: list[NetworkAgent | str] = [NetworkAgent(network, run.seed)]
    if not rules.cooperative:
        entrants.append(with_checkpoint(opponent))
    deals = range(-(-games // len(entrants)))
    scores = []
    for first in deals[::_DEALS_AT_ONCE]:
        some = deals[first : first + _DEALS_AT_ONCE]
        shard = Shard(rules, entrants, run.seed, some, games_to_save=games_to_save)
        with blaming_agent("" if rules.cooperative else opponent):
            played = play_shard(shard)
        ReplayWriter(run.folder / GAMES, rules, run.preset, run.options).save(
            played.action_logs, ["learner", opponent], f"{run.steps}-steps-{opponent}"
        )
        scores += statistics.deal_scores(played.seatings, played.returns, 0, len(entrants)).tolist()
    low, high = statistics.interval(np.array(scores))
    return Measurement(
        steps=run.steps,
        opponent=opponent,
        games=len(entrants) * len(deals),
        score=float(np.mean(scores)),
        low=low,
        high=high,
    )
