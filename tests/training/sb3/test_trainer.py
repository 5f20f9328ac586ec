from functools import partial

import gymnasium
import numpy as np
import pytest
import torch
from safetensors.torch import load_file
from sb3_contrib import MaskablePPO
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

import agents
import hydra_env
import training
from agents.network.agent import NetworkAgent
from hydra_env import ConfigError
from tests.hydra_env.envs.helpers import play_episode
from tests.training import tiny_runs
from tests.training.tiny_runs import TINY, after, gradient_steps, interrupt, manifest
from training.run.networks import new_network
from training.run.settings import resolve_settings
from training.sb3 import HydraVecEnv
from training.sb3.numbered import ENDED, NumberedPositions
from training.sb3.policy import NetworkPolicy
from training.sb3.trainer import SnapshotOpponent

train = partial(tiny_runs.train, algo="maskable-ppo")


def saved(folder, part):
    return load_file(folder / manifest(folder)["files"][part])


def tiny_network(**changes):
    settings = resolve_settings(TINY, changes, algorithm="maskable-ppo")
    network = new_network(settings, [hydra_env.new_game("hydra")], seed=1)
    with torch.no_grad():
        network.policy_head.score.weight *= 300  # an untrained policy is even
    return network, settings


def test_a_run_leaves_an_agent_a_picture_and_logs_and_no_pickle(tmp_path):
    run = train(tmp_path, steps=250, players=3, max_turns=3)

    game = hydra_env.new_game("duel", seed=1)
    assert agents.load(run.folder).act(game) in game.legal_actions()
    assert (run.algorithm, run.steps) == ("maskable-ppo", 256)
    kinds = {path.suffix for path in tmp_path.glob("[!.]*") if path.is_file()}
    assert kinds == {".json", ".png", ".safetensors"}
    log = EventAccumulator(str(tmp_path / "tensorboard")).Reload()
    assert [event.step for event in log.Scalars("train/entropy")] == [64, 128, 192, 256]
    assert [event.step for event in log.Scalars("score/random")] == [128, 256]
    assert run.games > 0
    assert {event.value for event in log.Scalars("train/truncated")} == {1}

    env = gymnasium.make("hydra_env/hydra-v0", opponent=run.folder, max_turns=2)
    assert play_episode(env, seed=1)[2]


def test_sb3_contrib_makes_every_update(tmp_path, monkeypatch):
    monkeypatch.setattr(MaskablePPO, "train", lambda model: model.logger.record("none", 0))

    train(tmp_path, steps=64, settings={"opponents": []})

    assert gradient_steps(tmp_path) == 0


def test_a_seed_gives_the_same_weights_on_one_core_or_two(tmp_path):
    def weights(seed, workers):
        out = tmp_path / f"{seed}-{workers}"
        run = train(out, steps=128, seed=seed, workers=workers, settings={"evaluations": 1})
        return manifest(run.folder)["files"]["weights"]

    assert weights(1, workers=1) == weights(1, workers=2) != weights(2, workers=2)


@pytest.mark.parametrize(
    ("preset", "games", "steps"), [("challenge", 1, 9), ("partnership", 73, 73), ("squads", 4, 36)]
)
def test_other_games_and_awkward_sizes_train(tmp_path, preset, games, steps):
    settings = {"games": games, "minibatch": 8, "evaluations": 1}

    assert train(tmp_path, preset, settings, steps=steps).steps == steps
    assert gradient_steps(tmp_path) > 0


def test_an_interrupted_run_resumes_with_its_optimiser_and_its_pool(tmp_path):
    settings = {"snapshots": 3, "snapshot_steps": 128}
    with pytest.raises(KeyboardInterrupt):
        train(tmp_path, settings=settings, progress=after(128, interrupt))
    midway, before = saved(tmp_path, "weights")["value_head.weight"], gradient_steps(tmp_path)

    run = training.train("hydra", out=tmp_path, resume=True, workers=1)

    assert run.steps == 256
    assert gradient_steps(tmp_path) == 2 * before > 0
    pool = saved(tmp_path, "pool")
    assert not pool["0.value_head.weight"].equal(midway)
    assert pool["1.value_head.weight"].equal(midway)
    assert pool["2.value_head.weight"].equal(saved(tmp_path, "weights")["value_head.weight"])
    with pytest.raises(ConfigError, match="snapshots = 3"):
        train(tmp_path, resume=True, settings={"snapshots": 4})


def test_divergence_stops_the_run_with_its_remedy(tmp_path, monkeypatch):
    monkeypatch.setattr(torch.nn.functional, "mse_loss", lambda _, values: values.sum() * np.inf)

    with pytest.raises(ConfigError, match="diverged"):
        train(tmp_path)


@pytest.mark.parametrize(("latest", "expected"), [(0.0, {2, 3}), (0.5, {2, 3, 4}), (1.0, {4})])
def test_the_pool_plays_its_newest_snapshots_and_the_latest_network(latest, expected):
    network, settings = tiny_network(snapshots=2, snapshot_steps=10, snapshot_share=1 - latest)
    pool, game = SnapshotOpponent(network, settings, seed=1), hydra_env.new_game("hydra", 1)
    network.value_head.weight.data.zero_()
    for number, steps in enumerate([(0, 10), (10, 25), (25, 30), (30, 39)], 1):
        network.value_head.bias.data.fill_(number / 10)
        pool.advance(*steps)

    played = set()
    for _ in range(20):
        pool.choose_weights()
        played.add(round(10 * pool.agent.value(game)))

    assert played == expected


def test_the_policy_is_the_networks_and_an_ended_game_is_worth_nothing_more():
    network, _ = tiny_network()
    games = NumberedPositions(HydraVecEnv("pointy", 2, seat=0), network.vocabulary)
    games.reset()
    games.step(games.action_masks().argmax(axis=1))
    observations, *_ = games.step(games.action_masks().argmax(axis=1))
    games.forget_earlier()
    game, agent = games.get_attr("game")[1], NetworkAgent(network, temperature=1)
    spaces = games.observation_space, games.action_space
    policy = NetworkPolicy(*spaces, None, network=network, games=games, muon_ratio=1)
    legal = game.legal_actions()

    tensors = policy.obs_to_tensor(observations[[1] * len(legal)])[0]
    values, log_probabilities, _ = policy.evaluate_actions(tensors, torch.tensor(legal))

    assert log_probabilities.exp().tolist() == pytest.approx(agent.policy(game)[legal], abs=1e-5)
    assert policy.predict(observations[1], deterministic=True)[0] == agent.policy(game).argmax()
    tensors[1:] = ENDED
    expected = [pytest.approx(values[0].item(), abs=1e-5)] + [0] * (len(legal) - 1)
    assert policy.predict_values(tensors).flatten().tolist() == expected != [0] * len(legal)
