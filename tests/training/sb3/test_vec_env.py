import copy
import pickle
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from sb3_contrib.common.maskable.utils import get_action_masks, is_masking_supported
from stable_baselines3 import PPO
from stable_baselines3.common.env_checker import check_env
from stable_baselines3.common.vec_env import DummyVecEnv, VecMonitor

import agents
import hydra_env
from hydra_env import ConfigError, IllegalMove
from tests.hydra_env.envs.helpers import choose, hashed_move
from training.sb3 import HydraVecEnv

KEYWORDS = {"opponent": agents.from_policy(hashed_move), "life": 2, "max_turns": 12}


@pytest.mark.filterwarnings("error::UserWarning:stable_baselines3")
@pytest.mark.parametrize("preset", hydra_env.presets())
def test_sb3s_checker_passes(preset):
    check_env(gymnasium.make(f"hydra_env/{preset}-v0", opponent="random"))


def test_it_steps_exactly_as_sb3s_own_vectoriser_does():
    ours = VecMonitor(HydraVecEnv("hydra", 3, **KEYWORDS))
    theirs = VecMonitor(DummyVecEnv([lambda: gymnasium.make("hydra_env/hydra-v0", **KEYWORDS)] * 3))
    assert is_masking_supported(ours)
    assert ours.seed(7) == theirs.seed(7)
    observation = ours.reset()
    assert data_equivalence(observation, dict(theirs.reset()), exact=True)
    endings = set()
    for step in range(120):
        assert np.array_equal(get_action_masks(ours), get_action_masks(theirs))
        assert np.array_equal(ours.env_method("action_masks", indices=1), [ours.action_masks()[1]])
        assert ours.unwrapped.reset_infos == theirs.unwrapped.reset_infos
        actions = choose(observation)
        if step == 5:
            actions[1] = observation["action_mask"][1].argmin()

        observation, rewards, dones, infos = ours.step(actions)

        expected = theirs.step(actions)
        for info in (*infos, *expected[3]):
            info.get("episode", {}).pop("t", None)
        found = observation, rewards, dones, tuple(infos)
        assert data_equivalence(found, (dict(expected[0]), *expected[1:3], tuple(expected[3])))
        endings |= {
            (info["episode"]["r"], info["TimeLimit.truncated"], info["forfeited"])
            for info in infos
            if "terminal_observation" in info
        }
    assert endings == {(1, False, 0), (-1, False, 0), (-1, False, 1), (0, True, 0)}


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_as_the_original_does(duplicate):
    envs = HydraVecEnv("hydra", 2, opponent="random", max_turns=4)
    observation = envs.reset()
    twin = duplicate(envs)
    for _ in range(20):
        actions = choose(observation)
        observation = envs.step(actions)[0]
        assert data_equivalence(observation, twin.step(actions)[0], exact=True)


def test_the_tables_are_tiled_in_one_picture():
    envs = HydraVecEnv("hydra", 2, render_mode="rgb_array", **KEYWORDS)
    envs.reset()

    assert np.array_equal(envs.render(), np.concatenate(envs.get_images()))


def test_bad_input_names_its_cause():
    with pytest.raises(ConfigError, match="num_envs must be"):
        HydraVecEnv("hydra", "8")
    envs = HydraVecEnv("hydra", 2, **KEYWORDS)
    with pytest.raises(IllegalMove, match="reset"):
        envs.step(np.zeros(2, int))
    with pytest.raises(AttributeError, match="cannot set 'seat'"):
        envs.set_attr("seat", 1)
    assert not envs.has_attr("nothing")


@pytest.mark.filterwarnings("ignore:the learner chose")
def test_a_step_limit_truncates_as_under_sb3s_own_vectoriser():
    keywords = KEYWORDS | {"max_episode_steps": 3}
    ours = HydraVecEnv("hydra", 2, **keywords)
    theirs = DummyVecEnv([lambda: gymnasium.make("hydra_env/hydra-v0", **keywords)] * 2)
    assert ours.seed(7) == theirs.seed(7)
    observation, _ = ours.reset(), theirs.reset()

    for step in range(3):
        actions = choose(observation)
        actions[0] = actions[0] if step < 2 else observation["action_mask"][0].argmin()
        (observation, _, dones, infos), expected = ours.step(actions), theirs.step(actions)
        assert data_equivalence((dones, infos), expected[2:], exact=True)

    assert dones.all()
    assert [info["TimeLimit.truncated"] for info in infos] == [False, True]


@pytest.mark.filterwarnings("ignore:the learner chose")
def test_a_learner_that_is_out_when_the_turn_limit_comes_is_not_bootstrapped():
    idle = agents.from_policy(lambda _, mask: mask.argmax())
    env = HydraVecEnv("hydra", opponent=idle, players=3, max_turns=6)

    _, rewards, dones, (info,) = env.step(env.reset()["action_mask"].argmin(axis=1))

    assert (rewards[0], dones[0], info["TimeLimit.truncated"]) == (-0.5, True, False)


def test_plain_ppo_is_told_of_maskable_ppo_once_and_the_checker_is_not():
    with warnings.catch_warnings(record=True, action="always") as told:
        check_env(gymnasium.make("hydra_env/hydra-v0", opponent="random"))
        assert not told
        env = HydraVecEnv("hydra", 2, opponent="random")
        PPO("MultiInputPolicy", env, n_steps=4, batch_size=8, n_epochs=1, seed=1).learn(8)

    assert sum("MaskablePPO" in str(each.message) for each in told) == 1
