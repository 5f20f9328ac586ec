"""How the agents' time grows with the creatures on the board, and whether a time budget holds."""

import random
from collections.abc import Callable
from functools import partial
from time import perf_counter
from typing import Any, Final

import agents
import hydra_env
from hydra_env.cards import terms
from hydra_env.cards.pool import POOL
from hydra_env.core import actions, questions
from hydra_env.core.agent import Agent
from hydra_env.core.game import Game
from hydra_env.engine.game import MagicGame

SIZES: Final = (20, 200)  # the creatures of the seat whose turn it is; the other has half as many
BOARDS: Final = ("identical", "different", "spells", "abilities")
DECIDERS: Final = ("search", "trained")
BUDGET: Final = 0.02  # in seconds

_LANDS: Final = ["Plains", "Swamp", "Mountain", "Forest"] * 2
_SPELLS: Final = ["Lightning Bolt", "Doom Blade", "Giant Growth", "Pacifism"]
_LIFE_A_CREATURE: Final = 5  # so that no attack ends the game, and cuts the work short
_SHARE: Final = 0.1  # of a round's seconds, for each of the many timings


def position(board: str, creatures: int, seed: int) -> Game:
    """A duel's main phase, in which seat 0 has this many creatures."""
    names, rng = _creatures(board), random.Random(seed)
    seats = [
        {
            "life": _LIFE_A_CREATURE * creatures,
            "hand": _SPELLS if board == "spells" else ["Runeclaw Bear"],
            "battlefield": _LANDS + rng.choices(names, k=count),
        }
        for count in (creatures, creatures // 2)
    ]
    return hydra_env.position("duel", seed=seed, seats=seats)


def _creatures(board: str) -> list[str]:
    """One card; or the pool's creatures that have only keywords; or those with any abilities."""
    if board == "identical":
        return ["Runeclaw Bear"]
    return sorted(
        name
        for name, card in POOL.items()
        if card.types & terms.CREATURE and card.toughness and not card.types & terms.LEGENDARY
        if board == "abilities"
        or not (card.text.activated or card.text.triggered or card.text.statics)
    )


def decisions(start: Game) -> dict[str, Game]:
    """The main phase, the first attacker, and the first blocker against an attack with all."""
    heuristic, game = agents.load("heuristic"), start.clone()
    assert isinstance(game, MagicGame)
    while game.state.question != questions.ATTACK:
        game.apply(actions.PASS)
    found = {"main phase": start, "attack": game.clone()}
    while game.state.question != questions.BLOCK:
        attacks = game.state.question == questions.ATTACK and game.state.candidates
        game.apply(actions.ROW if attacks else heuristic.act(game))
    return found | {"block": game}


def play_turn(agent: Agent, start: Game) -> Game:
    """A copy of the game, after the agent has played both seats to the end of the turn."""
    game = start.clone()
    while not game.is_over and game.turn == start.turn:
        game.apply(agent.act(game))
    return game


def measure(seconds: float, rounds: int, seed: int) -> dict[str, Any]:
    """The time of each workload at both sizes, and the longest decision under a time budget."""
    heuristic, timed = agents.load("heuristic"), agents.load(f"search@{BUDGET}s", seed)
    deciders = {name: agents.load(name, seed) for name in DECIDERS}
    growth, overruns = [], []
    for board in BOARDS:
        starts = [position(board, creatures, seed) for creatures in SIZES]
        asked = [decisions(start) for start in starts]
        works: dict[str, list[Callable[[], object]]] = {
            "heuristic: turn": [partial(play_turn, heuristic, start) for start in starts]
        }
        for name, agent in deciders.items():
            for kind in asked[0]:
                works[f"{name}: {kind}"] = [partial(_act, agent, each[kind]) for each in asked]
        for name, pair in works.items():
            pair[0]()  # fills the caches of the rule set
            times = [[_mean_time(work, seconds * _SHARE) for work in pair] for _ in range(rounds)]
            small, large = (min(each) for each in zip(*times, strict=True))
            row = {"name": name, "board": board, "seconds": [small, large]}
            growth.append(row | {"ratio": large / small})
        for game in [game for each in asked for game in each.values()] * rounds:
            one_move, spent = (
                _mean_time(partial(_act, each, game), 0) for each in (heuristic, timed)
            )
            overruns.append((spent / BUDGET, one_move <= BUDGET))
    return {
        "creatures": SIZES,
        "growth": growth,
        "budget": BUDGET,
        "overrun": max(times for times, _ in overruns),
        "overrun_where_a_move_fits": max((times for times, fits in overruns if fits), default=None),
    }


def _act(agent: Agent, game: Game) -> int:
    """Decide in a copy, so that nothing is remembered from the last time."""
    return agent.act(game.clone())


def _mean_time(work: Callable[[], object], seconds: float) -> float:
    done, start = 0, perf_counter()
    while True:
        work()
        done += 1
        if (spent := perf_counter() - start) >= seconds:
            return spent / done
