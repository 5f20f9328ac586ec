from copy import deepcopy

import numpy as np
import pytest
import torch

import training
from agents.network.agent import torch_threads
from agents.network.packing import pack
from tests.training.ppo.gift import KEEP, OFFERED, OPENING, TAKE, Gift
from training.ppo.learner import Learner, new_network
from training.ppo.loop import updates
from training.ppo.record import Budget, Run
from training.ppo.selfplay import SelfPlay
from training.ppo.settings import resolve_settings
from training.ppo.workers import Players

SMALL = {
    "entity_width": 16,
    "trunk_width": 32,
    "scorer_width": 16,
    "learning_rate": 0.01,
    "muon_rate": 0.01,
}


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
    budget = Budget(timed=False, start=0, end=100_000)
    run = Run(folder=tmp_path, preset="", options={}, rules={}, settings={}, seed=1, budget=budget)

    with torch_threads(1):
        list(updates(run, Learner(network, settings), players))

    assert chances(network, seats, OPENING, KEEP).min() > 0.95
    assert chances(network, seats, OFFERED, TAKE).min() > 0.8


def test_real_cards_are_learnt_from_the_result_alone(tmp_path):
    # The first Lightning Bolt ends the game, for whomever it is aimed at.
    options = {"life": 3, "decks": [{"Mountain": 20, "Lightning Bolt": 20}] * 2}
    settings = SMALL | {"games": 64, "horizon": 8, "minibatch": 128, "opponents": []}

    run = training.train("duel", steps=10_000, out=tmp_path, settings=settings, **options)

    result = training.arena("duel", [run.folder, "random"], 200, **options)
    assert result.agents[0].score > 0.8
