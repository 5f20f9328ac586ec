from copy import deepcopy

import numpy as np
import pytest
import torch

import agents
import hydra_env
import training
from agents.network.agent import torch_threads
from agents.network.packing import pack
from tests.training.ppo.gift import GIVE, KEEP, OFFERED, OPENING, TAKE, Gift
from training.ppo.learner import Learner, new_network
from training.ppo.pipeline import updates
from training.ppo.record import Budget, Run
from training.ppo.selfplay import SelfPlay
from training.ppo.settings import ALGORITHMS, resolve_settings
from training.ppo.workers import Players

SMALL = {
    "entity_width": 16,
    "trunk_width": 32,
    "scorer_width": 16,
    "learning_rate": 0.01,
    "muon_rate": 0.01,
    "evaluations": 1,
    "teacher": "",
    "precision": "float32",
}


def run_of(steps, folder):
    budget = Budget(timed=False, start=0, end=steps)
    return Run(folder=folder, preset="", options={}, rules={}, settings={}, seed=1, budget=budget)


def chances(network, seats, stage, action):
    """How likely each seat is to take the action."""
    games = Gift(seats, seats, seed=0)
    games.show(np.full(seats, stage), np.arange(seats))
    packed = pack(games.observations, games.masks, games.layout, games.card_features)
    with torch.no_grad():
        policy = network(packed).log_policy.exp().numpy()
    return policy[:, np.flatnonzero(games.masks[0]).tolist().index(action)]


@pytest.mark.parametrize("seats", [2, 3])
def test_no_seat_learns_to_hand_the_next_a_win(seats, tmp_path):
    # An odd horizon cuts games in two, so results must also reach back into the last rollout.
    settings = resolve_settings(SMALL, {"games": 256, "horizon": 3, "minibatch": 256})
    games = Gift(settings.games, seats, seed=1)
    network = new_network(settings, games.card_features, seed=1)
    players = Players([SelfPlay(games, deepcopy(network), settings, seed=1)])
    run = run_of(40_000, tmp_path)

    with torch_threads(1):
        list(updates(run, Learner(network, settings), players))

    assert chances(network, seats, OPENING, KEEP).min() > 0.95
    assert chances(network, seats, OFFERED, TAKE).min() > 0.8


def test_a_teacher_is_imitated_and_then_left(tmp_path):
    # The teacher always gives, against the result.
    teaching = {"teacher": "giver", "teaching": 0.3, "imitation": 5.0}
    settings = resolve_settings(SMALL, teaching, {"games": 256, "horizon": 3, "minibatch": 256})
    games = Gift(settings.games, 2, seed=1)
    network = new_network(settings, games.card_features, seed=1)
    table = SelfPlay(games, deepcopy(network), settings, 1, lambda: games.masks[:, GIVE] * GIVE)
    run = run_of(40_000, tmp_path)

    with torch_threads(1):
        learning = updates(run, Learner(network, settings), Players([table]))
        keeps = [chances(network, 2, OPENING, KEEP).mean() for _ in learning]

    assert min(keeps) < 0.2
    assert keeps[-1] > 0.8


@pytest.mark.parametrize("algo", ALGORITHMS)
def test_neither_seat_aims_a_lethal_bolt_at_itself(tmp_path, algo):
    options = {"life": 3, "decks": [{"Mountain": 20, "Lightning Bolt": 20}] * 2}
    settings = SMALL | {"games": 64, "horizon": 4, "minibatch": 128, "opponents": []}
    if algo != "ppo":
        del settings["teacher"]

    run = training.train(
        "duel", steps=6000, out=tmp_path, algo=algo, workers=1, settings=settings, **options
    )

    agent = agents.load(run.folder, seed=1)
    for seat in (0, 1):
        seats = [{"hand": ["Lightning Bolt"], "battlefield": ["Mountain"]}] * 2
        game = hydra_env.position("duel", active=seat, step="main", seats=seats, **options)
        game.play("cast Lightning Bolt")
        assert agent.policy(game)[game.moves()[f"target player_{1 - seat}"]] > 0.99
