# Not compiled: it is a tool for whoever changes the heuristic, and plays no part in a game.
"""Fitting the heuristic's weights by self-play. It prints them, to be copied into the source.

python -m agents.heuristic.tuning draws|general|challenge|horde|god|tug-of-war MINUTES
"""

import sys
import time
from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax

from agents.heuristic.dispatch import heuristic_move
from agents.heuristic.draw_weights import NUM_FEATURES
from agents.heuristic.evaluation.board import board_for
from agents.heuristic.evaluation.board_value import board_value
from agents.heuristic.evaluation.evaluator import Evaluator, deck_of, weights_against
from agents.heuristic.rainbow.drawing import DrawScorer
from agents.heuristic.weights import Weights, against_the_hydra, in_a_tug_of_war
from hydra_env.core import actions, questions
from hydra_env.engine.game import MagicGame, start
from hydra_env.engine.rules import Rules
from hydra_env.engine.state.game_state import State
from hydra_env.games import new_game

Floats = NDArray[np.float64]

DECKS = (
    *("red-green", "white-blue", "black-red", "green-white", "blue-black"),
    *("red-white", "black-green", "blue-red", "green-blue", "white-black"),
)

_FITS = ("draws", "general", "challenge", "horde", "god", "tug-of-war")
_TEMPERATURE = 6000.0  # of the draws that are tried, in thousandths of a point
_DRAW_STEP = 0.01  # the mean KL divergence, in nats, that one update may make
_RIDGE = 0.01
_LAMBDA = 0.85
_GAMES_AN_UPDATE = 2000
_PERTURBATION = 0.3  # the share by which each weight is tried higher and lower
_LEAST_PERTURBATION = 3.0
_DEALS_A_STEP = 2
_STEP = 0.004  # of a perturbation, for each deal won
_STEPS_AN_UPDATE = 500


def rules_of(preset: str, **options: Any) -> Rules:
    """A preset's rule set."""
    game = new_game(preset, seed=0, **options)
    assert isinstance(game, MagicGame)
    return game.state.rules


def _returns(rules: Rules, seed: int, evaluators: Sequence[Evaluator]) -> list[float]:
    """The returns of one deal, in which the seats use these evaluators in rotation."""
    game = start(rules, seed)
    while not game.is_over:
        game.apply(heuristic_move(game, evaluators[game.player % len(evaluators)]))
    return game.returns()


def weights_with(numbers: dict[str, float], draw: Sequence[tuple[int, int, int, int]]) -> Weights:
    """The weights with some numbers replaced."""
    weights = Weights()
    weights.draw = list(draw)
    for name, number in numbers.items():
        setattr(weights, name, round(number))
    return weights


def numbers_of(weights: Weights) -> dict[str, float]:
    """The weights that are single numbers."""
    public = {name: getattr(weights, name) for name in dir(weights) if not name.startswith("_")}
    return {name: number for name, number in public.items() if isinstance(number, int)}


def paired_return(rules: Rules, seed: int, first: Evaluator, second: Evaluator) -> float:
    """The first evaluator's mean return over one deal, played from both seats.

    Against a challenge deck each plays the whole team, and the result is half the first one's lead.
    """
    if rules.automaton_seat >= 0:
        return (_returns(rules, seed, [first])[0] - _returns(rules, seed, [second])[0]) / 2
    as_first = _returns(rules, seed, [first, second])[0]
    return (as_first + _returns(rules, seed, [second, first])[1]) / 2


def fit_by_spsa(weights: Weights, rule_sets: list[Rules], seed: int) -> Iterator[Weights]:
    """Ever better weights, by SPSA. Each is the mean of the later half of the steps so far.

    A step moves every weight up or down at random, plays that against its opposite, and goes a
    little way towards the winner.
    """
    rng = np.random.default_rng(seed)
    numbers = numbers_of(weights)
    path = [np.array(list(numbers.values()), float)]
    perturbations = np.maximum(_PERTURBATION * np.abs(path[0]), _LEAST_PERTURBATION)
    floor = np.minimum(path[0], 1)

    def weights_at(point: Floats) -> Weights:
        return weights_with(dict(zip(numbers, point.tolist())), weights.draw)

    while True:
        for _ in range(_STEPS_AN_UPDATE):
            change = rng.choice([-1, 1], len(perturbations)) * perturbations
            higher, lower = (
                Evaluator(weights_at(np.maximum(path[-1] + each, floor)), adapts=False)
                for each in (change, -change)
            )
            rules = rule_sets[rng.integers(len(rule_sets))]
            deals = rng.integers(1 << 40, size=_DEALS_A_STEP).tolist()
            gain = sum(paired_return(rules, deal, higher, lower) for deal in deals)
            path.append(np.maximum(path[-1] + _STEP * gain * change, floor))
        yield weights_at(np.mean(path[len(path) // 2 :], axis=0))


def _baseline_features(draw: DrawScorer, score: float) -> list[float]:
    """The features from which a baseline predicts the return of the seat that draws."""
    state, resources = draw.state, draw.resources
    board = board_for(state, draw.evaluator, state.asked)
    own, rival = board.sides[state.asked], board.sides[1 - state.asked]
    own_worth, rival_worth = (sum(each.worth for each in side.creatures) for side in (own, rival))
    lands = sum(1 for each in state.players[rival.seat].battlefield if each.text.makes)
    return [
        resources.late / 100,
        max(-600, min(board_value(board), 600)) / 300,
        (own_worth - rival_worth) / 300,
        (own.life - rival.life) / 10,
        score / 30,
        len(resources.spells) / 4,
        rival.hand / 4,
        min(resources.total, 6) / 4,
        min(resources.board_total, 6) / 4,
        min(lands, 6) / 4,
        1.0,
    ]


class _DrawSamples:
    """The draws of some games, each picked by a softmax of the scores."""

    def __init__(self, evaluator: Evaluator, rng: np.random.Generator) -> None:
        self.evaluator, self.rng = evaluator, rng
        self.amounts: list[list[int]] = []  # a row for each library that had a fair chance
        self.probabilities: list[float] = []
        self.starts: list[int] = []  # the rest have an entry for each draw
        self.picks: list[int] = []
        self.contexts: list[tuple[int, ...]] = []
        self.positions: list[list[float]] = []
        self.trajectories: list[tuple[list[int], float]] = []  # a seat's draws, and its return

    def play(self, rules: Rules) -> None:
        """Add a game."""
        game = start(rules, int(self.rng.integers(1 << 40)))
        state = game.state
        draws: list[list[int]] = [[], []]
        while not state.over:
            if state.question == questions.DRAW:
                draws[state.asked].append(len(self.picks))
                game.apply(self._draw(state))
            else:
                game.apply(heuristic_move(game, self.evaluator))
        self.trajectories += zip(draws, state.result)

    def _draw(self, state: State) -> int:
        draw = DrawScorer(state, self.evaluator)
        options = []
        for action in state.offers:
            if action != actions.PASS:
                draw.amounts = [0] * NUM_FEATURES
                score = draw.score_library(action - actions.TAKE) / 100 / _TEMPERATURE
                options.append((score, action, draw.amounts))
        best = max(options)[0]
        options = [option for option in options if option[0] > best - 7]
        probabilities = softmax([option[0] for option in options])
        pick = int(self.rng.choice(len(options), p=probabilities))
        self.starts.append(len(self.probabilities))
        self.picks.append(len(self.probabilities) + pick)
        self.probabilities += probabilities.tolist()
        self.amounts += [option[2] for option in options]
        resources = draw.resources
        self.contexts.append((100, resources.behind, resources.late, resources.early))
        self.positions.append(_baseline_features(draw, best))
        return options[pick][1]

    def gradients(self) -> Floats:
        """For each draw, the gradient of its log probability."""
        amounts = np.array(self.amounts) / _TEMPERATURE
        means = np.add.reduceat(amounts * np.array(self.probabilities)[:, None], self.starts)
        both = (amounts[self.picks] - means)[:, :, None] * np.array(self.contexts)[:, None, :]
        gradients: Floats = both.reshape(len(means), -1) / 100
        return gradients

    def advantages(self) -> Floats:
        """For each draw, the generalised advantage estimate (GAE)."""
        features = np.array(self.positions)
        features = np.hstack([features, features * features[:, :1]])
        outcomes, coefficients = np.zeros(len(features)), np.zeros(features.shape[1])
        for draws, result in self.trajectories:
            outcomes[draws] = result
        for _ in range(5):  # Gauss-Newton steps, which fit the baseline
            value = np.tanh(features @ coefficients)
            jacobian = features * (1 - value**2)[:, None]
            gradient = jacobian.T @ (outcomes - value)
            coefficients += np.linalg.lstsq(jacobian.T @ jacobian, gradient)[0]
        values = np.tanh(features @ coefficients).tolist()
        for draws, result in self.trajectories:
            later = result
            for at in reversed(draws):
                outcomes[at] = later - values[at]
                later = _LAMBDA * later + (1 - _LAMBDA) * values[at]
        return outcomes


def fit_draws(weights: Weights, rule_sets: list[Rules], seed: int) -> Iterator[Weights]:
    """Ever better weights for Hydra's draw, by natural policy gradient."""
    rng = np.random.default_rng(seed)
    numbers, table = numbers_of(weights), np.array(weights.draw, dtype=float)
    while True:
        samples = _DrawSamples(Evaluator(weights), rng)
        for number in range(_GAMES_AN_UPDATE):
            samples.play(rule_sets[number % len(rule_sets)])
        gradients = samples.gradients()
        fisher = gradients.T @ gradients / len(gradients)
        damped = fisher + _RIDGE * np.trace(fisher) / len(fisher) * np.eye(len(fisher))
        step = np.linalg.solve(damped, gradients.T @ samples.advantages() / len(gradients))
        table += step.reshape(table.shape) * np.sqrt(2 * _DRAW_STEP / (step @ fisher @ step))
        weights = weights_with(numbers, [tuple(row) for row in table.round().astype(int).tolist()])
        yield weights


def _fit(name: str) -> Iterator[Weights]:
    if name == "draws":
        presets = ["hydra", "hungry", "hydra", "weary"]
        return fit_draws(Weights(), [rules_of(preset) for preset in presets], 0)
    if name == "challenge":
        tables = [("challenge", 1, 3), ("challenge", 2, 4), ("challenge-custom", 1, 3)]
        rule_sets = [rules_of(each, players=seats, heads=heads) for each, seats, heads in tables]
        return fit_by_spsa(against_the_hydra(), rule_sets, 0)
    if name in ("horde", "god"):
        teams = [{"decks": [deck]} for deck in DECKS] + [{}, {"players": 2}, {"players": 3}]
        rule_sets = [rules_of(f"challenge-{name}", **team) for team in teams]
        return fit_by_spsa(weights_against(deck_of(rule_sets[0])), rule_sets, 0)
    if name == "tug-of-war":
        return fit_by_spsa(in_a_tug_of_war(), [rules_of(name)], 0)
    shares = {"hydra": 90, "duel": 30, "weary": 30}
    usual = [rules for preset, share in shares.items() for rules in [rules_of(preset)] * share]
    duels = [rules_of("duel", decks=list(pair)) for pair in permutations(DECKS, 2)]
    return fit_by_spsa(Weights(), usual + duels, 0)


def main(arguments: list[str]) -> None:
    """Fit for some minutes, and print the result."""
    if len(arguments) != 2 or arguments[0] not in _FITS or not arguments[1].isdecimal():
        sys.exit(f"usage: python -m agents.heuristic.tuning {'|'.join(_FITS)} MINUTES")
    end = time.monotonic() + 60 * int(arguments[1])
    weights = next(each for each in _fit(arguments[0]) if time.monotonic() >= end)
    lines = weights.draw if arguments[0] == "draws" else numbers_of(weights).items()
    sys.stdout.writelines(f"{line}\n" for line in lines)


if __name__ == "__main__":
    main(sys.argv[1:])
