# Not compiled: it is a tool for whoever changes the search, and plays no part in a game.
"""Fitting the search's value model to the heuristic's games against itself.

python -m agents.search.fitting GAMES EPOCHS FILE [attacking-decks]
"""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, permutations
from pathlib import Path
from typing import Any, Final, TypeAlias

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.numpy import save_file

from agents.heuristic.dispatch import heuristic_move
from agents.heuristic.evaluation.evaluator import Evaluator
from agents.heuristic.tuning import DECKS
from agents.search.value_features import NUM_VALUE_FEATURES
from agents.search.value_model import LAYERS, Floats, feature_rows
from hydra_env.core.game import Game
from hydra_env.core.rng import Rng
from hydra_env.games import new_game

Mix: TypeAlias = list[tuple[float, str, dict[str, Any]]]

# Each rule set, and its share of the games. Large tables are slow, and get few.
_MIX: Final[Mix] = [
    (26, "hydra", {}),
    (8, "pointy", {}),
    (12, "duel", {}),
    *[(0.16, "duel", {"decks": list(pair)}) for pair in permutations(DECKS, 2)],
    *[(2, preset, {}) for preset in ("weary", "hungry", "picky", "promiscuous", "fair", "funny")],
    *[(2, preset, {}) for preset in ("ante", "pauper", "tribal", "vanguard", "prismatic")],
    *[(1.5, preset, {}) for preset in ("everything", "mental", "edh", "partnership", "jyhad")],
    (3, "tug-of-war", {}),
    (5, "challenge", {}),
    *[(2, preset, {}) for preset in ("challenge-custom", "challenge-creature-heads")],
    *[(0.5, "challenge", {"players": seats}) for seats in (2, 3, 4)],
    *[(3 / seats**1.5, name, {"players": seats}) for name in ("hydra", "duel") for seats in (3, 4)],
    *[(0.1, name, {"players": 6}) for name in ("hydra", "duel")],
    *[(0.2, name, {"players": 3}) for name in ("tug-of-war", "edh")],
]
_TEAMS: Final[list[tuple[float, dict[str, Any]]]] = [
    (10, {}),
    *[(1, {"decks": [deck]}) for deck in DECKS],
    *[(16 / seats**2, {"players": seats}) for seats in range(2, 7)],
]
_ATTACKING_DECKS_MIX: Final[Mix] = [
    (share * times, preset, options)
    for times, preset in [(1, "challenge-horde"), (2, "challenge-god")]
    for share, options in _TEAMS
]
_RANDOM_MOVE_ODDS: Final = 50  # one move in so many is random, so that poor positions are known too
_WIDTHS: Final = (NUM_VALUE_FEATURES, 128, 32, 1)
_LAMBDA: Final = 0.75
_BATCH_SIZE: Final = 2048
_LEARNING_RATE: Final = 0.004
_WEIGHT_DECAY: Final = 0.05


@dataclass(frozen=True)
class Samples:
    """The first decision of each turn, game after game, from one seat's side."""

    rows: NDArray[np.int16]
    results: Floats  # of each row's game
    left: NDArray[np.int16]  # how many rows of its game follow
    explored: NDArray[np.bool_]  # a random move came before the next row


def _play(game: Game, evaluator: Evaluator, rng: Rng) -> tuple[list[Game], list[bool]]:
    positions: list[Game] = []
    explored: list[bool] = []
    turn = 0
    while not game.is_over:
        if game.turn > turn:
            turn = game.turn
            positions.append(game.clone())
            explored.append(False)
        action = heuristic_move(game, evaluator)
        if not rng.below(_RANDOM_MOVE_ODDS if turn else _RANDOM_MOVE_ODDS // 4):
            intended, action = action, game._random_action(rng)
            if explored and action != intended:
                explored[-1] = True
        game._step(action)
    return positions, explored


def sample(games: int, seed: int, mix: Mix = _MIX) -> Samples:
    """Play about so many games."""
    rng, whole = Rng(seed), sum(share for share, _, _ in mix)
    parts: list[tuple[Any, ...]] = []
    for share, preset, options in mix:
        rules, evaluator = new_game(preset, 0, **options), Evaluator()
        for _ in range(round(games * share / whole)):
            game = rules._new_game(rng.seed())
            positions, explored = _play(game, evaluator, rng)
            seat, count = rng.below(game.num_players), len(positions)
            results = np.full(count, game.returns()[seat], np.float32)
            left = np.arange(count, dtype=np.int16)[::-1]
            parts.append(
                (feature_rows(positions, evaluator, seat), results, left, np.array(explored, bool))
            )
    return Samples(*[np.concatenate(each) for each in zip(*parts)])


def targets(samples: Samples, values: Floats) -> Floats:
    """Each row's λ-return. What follows a random move says nothing of the position before it."""
    returns = samples.results.copy()
    for left in range(int(samples.left.max()) + 1):
        at = np.flatnonzero(samples.left == left)
        if left:
            returns[at] = (1 - _LAMBDA) * values[at + 1] + _LAMBDA * returns[at + 1]
        at = at[samples.explored[at]]
        returns[at] = values[at]
    return returns


def fit(samples: Samples, epochs: int) -> Iterator[dict[str, NDArray[np.float16]]]:
    """The tensors after each epoch. The first learns the results, and later ones λ-returns."""
    torch.manual_seed(0)
    rows = torch.from_numpy(samples.rows)
    some = rows[:: max(len(rows) // 200_000, 1)].float()
    mean = some.mean(0).half()
    # A feature that is mostly 0 is scaled by its size where it is not.
    usual = (some.square().sum(0) / (some != 0).sum(0).clamp(min=1)).sqrt()
    spread = torch.maximum(some.std(0), usual / 3).clamp(min=0.3).half()
    layers = torch.nn.ModuleList([torch.nn.Linear(*pair) for pair in pairwise(_WIDTHS)])

    def predict(batch: torch.Tensor) -> torch.Tensor:
        hidden = (batch.float() - mean) / spread
        for at in range(LAYERS - 1):
            hidden = layers[at](hidden).relu()
        value: torch.Tensor = layers[-1](hidden).squeeze(1)
        return value

    usable = torch.from_numpy(np.flatnonzero(~samples.explored))
    optimiser = torch.optim.AdamW(layers.parameters(), _LEARNING_RATE, weight_decay=_WEIGHT_DECAY)
    steps = epochs * -(-len(usable) // _BATCH_SIZE)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _LEARNING_RATE, steps, pct_start=0.05)
    returns = torch.from_numpy(samples.results)
    for _ in range(epochs):
        for batch in torch.split(usable[torch.randperm(len(usable))], _BATCH_SIZE):
            # tanh(x) = 2 sigmoid(2x) - 1
            loss = torch.nn.functional.binary_cross_entropy_with_logits(
                2 * predict(rows[batch]), (returns[batch] + 1) / 2
            )
            optimiser.zero_grad()
            loss.backward()  # type: ignore[no-untyped-call]
            optimiser.step()
            schedule.step()
        with torch.no_grad():
            values = torch.cat([predict(part) for part in torch.split(rows, _BATCH_SIZE)]).tanh()
        returns = torch.from_numpy(targets(samples, values.numpy()))
        tensors = {"mean": mean, "spread": spread, **layers.state_dict()}
        yield {name: tensor.half().numpy() for name, tensor in tensors.items()}


def main(arguments: list[str]) -> None:
    """Play, fit, and keep the model in a new file."""
    counts = arguments[:2]
    is_complete = len(arguments) == 3 or arguments[3:] == ["attacking-decks"]
    if not is_complete or not all(each.isdecimal() and int(each) for each in counts):
        sys.exit("usage: python -m agents.search.fitting GAMES EPOCHS FILE [attacking-decks]")
    path = Path(arguments[2])
    if path.exists() or not path.parent.is_dir():
        sys.exit(f"{path} must be a new file, in a folder that exists")
    mix = _ATTACKING_DECKS_MIX if arguments[3:] else _MIX
    *_, tensors = fit(sample(int(counts[0]), 0, mix), int(counts[1]))
    save_file(tensors, path, {"version": "1", "fitting": " ".join(counts)})


if __name__ == "__main__":
    main(sys.argv[1:])
