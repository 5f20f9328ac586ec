"""How well a network imitates the heuristic, and how well its values foretell that one's games.

python -m training.bench.accuracy RUN PRESET GAMES SEED
"""

import sys
from collections import Counter
from collections.abc import Iterator
from typing import Final

import numpy as np
from numpy.typing import NDArray

import agents
import hydra_env
from agents.heuristic.evaluation.evaluator import Evaluator
from agents.network.checkpoint import Checkpoint
from agents.network.evaluator import NetworkEvaluator
from agents.search import value_model
from hydra_env.core.game import Game
from hydra_env.core.questions import NAMES_AND_PROMPTS
from hydra_env.engine.game import MagicGame

PREDICTORS: Final = ("value model", "critic", "value")
_SUREST: Final = 0.98  # a larger value counts as this, since `value` may overshoot


def heuristic_games(preset: str, games: int, seed: int) -> Iterator[tuple[list[Game], Game]]:
    """For each of the heuristic's games against itself: its positions, and its end."""
    heuristic = agents.load("heuristic")
    for number in range(games):
        game, positions = hydra_env.new_game(preset, seed + number), []
        while not game.is_over:
            positions.append(game.clone())
            game.apply(heuristic.act(game))
        yield positions, game


def log_losses(
    network: NetworkEvaluator, evaluator: Evaluator, positions: list[Game], end: Game
) -> NDArray[np.float64]:
    """Sums over the first decision of each turn: by predictor, for the asked seat and the next.

    The last row counts the positions.
    """
    firsts = {game.turn: game for game in reversed(positions) if game.turn}
    games, sums = list(firsts.values()), np.zeros((len(PREDICTORS) + 1, 2))
    for places in range(2 if games else 0):
        seats = [(game.player + places) % game.num_players for game in games]
        judged = network(games, seats=seats, for_critic=True)
        rows = [
            value_model.feature_rows([it], evaluator, seat)
            for it, seat in zip(games, seats, strict=True)
        ]
        values = np.array(
            [value_model.bundled()(np.vstack(rows)), judged.critic_values, judged.values]
        )
        chances, won = (
            (1 + values.clip(-_SUREST, _SUREST)) / 2,
            (1 + np.take(end.returns(), seats)) / 2,
        )
        sums[:-1, places] = -(won * np.log(chances) + (1 - won) * np.log(1 - chances)).sum(axis=1)
        sums[-1, places] = len(games)
    return sums


def disagreements(
    network: NetworkEvaluator, positions: list[Game], end: Game
) -> Counter[tuple[str, bool]]:
    """The decisions by their kind, and by whether the network's favourite move is another."""
    judged = network(positions)
    favourites = judged.options.actions[
        judged.options.starts[:-1] + judged.log_policy.argmax(axis=1)
    ]
    return Counter(
        (NAMES_AND_PROMPTS[game.state.question][0], bool(favourite != made))
        for game, favourite, made in zip(positions, favourites, end.history, strict=True)
        if isinstance(game, MagicGame)
    )


def report(run: str, preset: str, games: int, seed: int) -> Iterator[str]:
    """The lines to print. An interval is 95%, with each game as one sample."""
    saved, evaluator = Checkpoint.open(run).network(), Evaluator()
    network = NetworkEvaluator(saved)
    losses, decisions = [], Counter[tuple[str, bool]]()
    for positions, end in heuristic_games(preset, games, seed):
        losses.append(log_losses(network, evaluator, positions, end))
        decisions += disagreements(network, positions, end)
    sums, counts = np.array(losses)[:, :-1], np.array(losses)[:, -1].sum(axis=1)
    yield f"Log-loss at the start of each turn, in {counts.sum() / 2:,.0f} positions"
    for at, name in enumerate(PREDICTORS):
        asked, other = 2 * sums[:, at].sum(axis=0) / counts.sum()
        gaps = (sums[:, at] - sums[:, 0]).sum(axis=1)
        gap = gaps.sum() / counts.sum()
        error = 1.96 * np.linalg.norm(gaps - gap * counts) / counts.sum()
        versus = f"; {gap:+.4f} ± {error:.4f} against the value model" if at else ""
        yield f"  {name}: {asked:.4f} for the asked seat, {other:.4f} for the next{versus}"
    yield "Decisions in a game, and the share in which the network prefers another move"
    for (kind, differs), count in decisions.most_common():
        if differs:
            total = count + decisions[kind, False]
            yield f"  {kind}: {total / games:.1f}, {count / total:.1%}"


def main(arguments: list[str]) -> None:
    """Play, and print the report."""
    if len(arguments) != 4 or not all(map(str.isdecimal, arguments[2:])) or not int(arguments[2]):
        sys.exit("usage: python -m training.bench.accuracy RUN PRESET GAMES SEED")
    run, preset, games, seed = arguments
    try:
        if not isinstance(hydra_env.new_game(preset), MagicGame):
            sys.exit("the value model knows only games of Magic, and not the squad game")
        sys.stdout.writelines(f"{line}\n" for line in report(run, preset, int(games), int(seed)))
    except hydra_env.ConfigError as problem:
        sys.exit(str(problem))


if __name__ == "__main__":
    main(sys.argv[1:])
