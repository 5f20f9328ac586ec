"""From the outcomes of games, on one preset or several, to an `ArenaResult`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from training.matches import ratings, statistics
from training.matches.results import ArenaResult, Standing
from training.matches.seated_game import AgentStats
from training.matches.shards import Outcomes
from training.matches.statistics import Floats

# Beyond this, deals are taken in groups. A prime, so that each gets a fair mix of pairings.
_MOST_SAMPLES = 1009


@dataclass(frozen=True)
class PresetOutcomes:
    """The games of one preset."""

    outcomes: Outcomes
    cooperative: bool


def result_of(
    preset: str,
    parts: Sequence[PresetOutcomes],
    names: Sequence[str],
    anchor: int | None,
    seed: int,
) -> ArenaResult:
    """Sum up the games. Presets share their seeds, so their deals of one number are one sample."""
    agents, labels = len(names), _labels(names)
    # Agents do not meet in a cooperative game, so it is rated only where nothing else is.
    rated = [part for part in parts if not part.cooperative] or parts
    samples, head_to_head = _win_tables(rated, agents)
    elo, elo_low, elo_high = _ratings(samples, rated[0].cooperative, anchor)
    won = [statistics.shares(part.outcomes.returns) for part in parts]
    deals = np.concatenate([np.arange(len(shares) // agents) for shares in won])
    standings = []
    for agent in range(agents):
        totals = [
            statistics.deal_totals(part.outcomes.seatings, shares, agent, agents)
            for part, shares in zip(parts, won, strict=True)
        ]
        wins, games = map(np.concatenate, zip(*totals, strict=True))
        stats = sum((part.outcomes.stats[agent] for part in parts), AgentStats())
        low, high = statistics.interval(wins / games, games, deals)
        standings.append(
            Standing(
                name=names[agent],
                games=int(games.sum()),
                score=float(wins.sum() / games.sum()),
                low=low,
                high=high,
                elo=elo[agent],
                elo_low=elo_low[agent],
                elo_high=elo_high[agent],
                label=labels[agent],
                forfeits=stats.forfeits,
                error=stats.error,
                decisions=stats.decisions,
                mean_ms=1000 * stats.seconds / max(stats.decisions, 1),
                longest_ms=1000 * stats.longest,
            )
        )
    return ArenaResult(
        preset=preset,
        players=parts[0].outcomes.seatings.shape[1],
        seed=seed,
        games=sum(len(part.outcomes.returns) for part in parts),
        truncated=sum(int(part.outcomes.truncated.sum()) for part in parts),
        agents=standings,
        anchor=None if anchor is None else labels[anchor],
        head_to_head=head_to_head,
    )


def _labels(names: Sequence[str]) -> list[str]:
    labels: list[str] = []
    for name in names:
        label, number = name, 1
        while label in labels or (number > 1 and label in names):
            number += 1
            label = f"{name} #{number}"
        labels.append(label)
    return labels


def _win_tables(
    parts: Sequence[PresetOutcomes], agents: int
) -> tuple[ratings.Wins, list[list[float | None]]]:
    """A table of wins for each sample of the deals, and the head-to-head table.

    In cooperative games, the deck is one more agent, after the others.
    """
    count = min(len(parts[0].outcomes.returns) // agents, _MOST_SAMPLES)
    size = agents + parts[0].cooperative
    samples, ahead = np.zeros((count, size, size)), np.zeros((agents, agents))
    for part in parts:
        for at, (won, seats) in enumerate(_grouped(part, agents, count)):
            if part.cooperative:
                teams_won = won.reshape(-1, agents, agents).sum(axis=1).round()
                samples[at, :-1, -1] += teams_won.sum(axis=0)
                samples[at, -1, :-1] += (1 - teams_won).sum(axis=0)
                ahead += teams_won.T @ (1 - teams_won)
            else:
                samples[at] += ratings.pairwise_wins(won, seats)
                ahead += won.T @ (seats > 0)
    np.fill_diagonal(ahead, 0)
    return samples, [
        [round(ours / both, 12) if both else None for ours, both in zip(*rows, strict=True)]
        for rows in zip(ahead.tolist(), (ahead + ahead.T).tolist(), strict=True)
    ]


def _grouped(part: PresetOutcomes, agents: int, groups: int) -> Iterator[tuple[Floats, Floats]]:
    """For each group of deals, each agent's share of each game and the seats that it held."""
    players = part.outcomes.seatings.shape[1]
    seatings = part.outcomes.seatings.reshape(-1, agents, players)
    shares = statistics.shares(part.outcomes.returns).reshape(-1, agents, players)
    for group in range(groups):
        rows = seatings[group::groups].reshape(-1, players)
        cells = (np.arange(len(rows))[:, None] * agents + rows).ravel()
        won = np.bincount(cells, shares[group::groups].ravel(), len(rows) * agents)
        seats = np.bincount(cells, minlength=len(rows) * agents)
        yield won.reshape(-1, agents).astype(float), seats.reshape(-1, agents).astype(float)


def _ratings(
    samples: ratings.Wins, cooperative: bool, anchor: int | None
) -> tuple[list[float], list[float], list[float]]:
    """Each agent's rating, and the bounds of its interval."""
    size = samples.shape[-1]
    can_meet = ~np.eye(size, dtype=np.bool_)
    if cooperative:
        can_meet[:-1, :-1] = False
    draws = ratings.extra_draws(can_meet)
    fit = ratings.ratings(samples.sum(axis=0) + draws)
    contrasts = np.eye(size)[: size - cooperative]
    contrasts = contrasts - (contrasts.mean(axis=0) if anchor is None else contrasts[anchor])
    bounds, is_free = np.zeros((3, len(contrasts))), contrasts.any(axis=1)
    bounds[0] = contrasts @ fit
    if is_free.any():
        bounds[1:, is_free] = ratings.intervals(samples, draws, fit, contrasts[is_free])
    # Rounded, because the last digits of a linear solve depend on the machine's threads.
    bounds = bounds.round(3) + 0.0
    return bounds[0].tolist(), bounds[1].tolist(), bounds[2].tolist()
