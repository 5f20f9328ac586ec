import numpy as np
import pytest

import agents
import hydra_env
import training
from agents.network.evaluator import NetworkEvaluator
from tests.agents.network.fake_observations import DUEL
from tests.training.ppo.gift import KEEP, LEGAL, OFFERED, OPENING, TAKE, Gift, Givers
from training.ppo.trainer import Collector, update
from training.run.hardware import torch_threads
from training.run.networks import new_network
from training.run.optimiser import Optimiser
from training.run.settings import resolve_settings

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


def learning(seats, **changes):
    """The network after each update."""
    # An odd horizon cuts games in two, so results must also reach back into the last rollout.
    settings = resolve_settings(SMALL, changes, {"games": 256, "horizon": 3, "minibatch": 256})
    games = Gift(settings.games, seats, seed=1)
    network = new_network(settings, [DUEL], seed=1)
    collector, optimiser = Collector(Givers(games), network, settings, seed=1), Optimiser(network)
    with torch_threads(1):
        for spent in np.linspace(0, 1, 52, endpoint=False).tolist():
            teach = settings.imitation_weight(spent) > 0
            rollout = collector.collect(network, settings.horizon, teach=teach)
            update(network, optimiser, rollout.minibatches, settings, spent)
            yield network


def chances(network, seats, stage, action):
    """How likely each seat is to take the action."""
    games = Gift(seats, seats, seed=0)
    games.show(np.full(seats, stage), np.arange(seats))
    evaluator = NetworkEvaluator(network)
    judged = evaluator.judge(games.add_positions(evaluator.positions, np.arange(seats)))
    return np.exp(judged.log_policy[:, LEGAL[stage].index(action)])


@pytest.mark.parametrize("seats", [2, 3])
def test_no_seat_learns_to_hand_the_next_a_win(seats):
    *_, network = learning(seats)

    assert chances(network, seats, OPENING, KEEP).min() > 0.95
    assert chances(network, seats, OFFERED, TAKE).min() > 0.8


def test_a_teacher_is_imitated_and_then_left():
    networks = learning(2, teacher="giver", teaching=0.3, imitation=5.0)

    keeps = [chances(network, 2, OPENING, KEEP).mean() for network in networks]

    assert min(keeps) < 0.2
    assert keeps[-1] > 0.8


def test_with_no_policy_loss_the_teacher_is_followed_to_the_end():
    *_, network = learning(2, teacher="giver", teaching=0.3, policy_weight=0.0, entropy=0.0)

    assert chances(network, 2, OPENING, KEEP).max() < 0.5


@pytest.mark.parametrize("algo", ["ppo", "maskable-ppo"])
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
