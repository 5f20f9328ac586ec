"""The same game, played through every view, gives each seat the same summed reward."""

import gymnasium
import pytest

import agents
import hydra_env
from hydra_env.core.rng import Rng
from tests.hydra_env.envs.helpers import choose, hashed_move, play_episode
from training.sb3 import HydraVecEnv

ROTE = agents.from_policy(hashed_move)


def through_pettingzoo(preset, deal, options):
    env = hydra_env.env(preset, **options)
    env.reset(seed=deal)
    sums = dict.fromkeys(env.agents, 0.0)
    for name in env.agent_iter():
        observation, reward, terminated, truncated, _ = env.last()
        sums[name] += reward
        env.step(None if terminated or truncated else choose(observation))
    return list(sums.values()), truncated


def through_batch(preset, seed, options):
    batch = hydra_env.Batch(preset, 1, seed, **options)
    sums = 0
    while not batch.done[0]:
        batch.step([hashed_move(batch.observations[0], batch.masks[0])])
        sums += batch.returns[0]
    return sums.tolist(), batch.truncated[0]


def through_gymnasium(preset, deal, keywords):
    env = gymnasium.make(f"hydra_env/{preset}-v0", **keywords)
    rewards, terminated, truncated, _ = play_episode(env, deal)
    assert terminated != truncated
    return sum(rewards), truncated


def through_vector(preset, deal, keywords):
    envs = gymnasium.make_vec(f"hydra_env/{preset}-v0", 1, **keywords)
    observation, _ = envs.reset(seed=deal)
    total, terminated, truncated = 0, [False], [False]
    while not (terminated[0] or truncated[0]):
        observation, rewards, terminated, truncated, _ = envs.step(choose(observation))
        total += rewards[0]
    return total, truncated[0]


def through_sb3(preset, deal, keywords):
    envs = HydraVecEnv(preset, 1, **keywords)
    envs.seed(deal)
    observation, total, dones = envs.reset(), 0, [False]
    while not dones[0]:
        observation, rewards, dones, infos = envs.step(choose(observation))
        total += rewards[0]
    return total, infos[0]["TimeLimit.truncated"]


@pytest.mark.parametrize(
    ("preset", "options", "cut"),
    [
        ("hydra", {"life": 2}, False),
        ("pointy", {"life": 1, "players": 3}, False),
        ("partnership", {"life": 1}, False),
        ("jyhad", {"life": 1}, False),
        ("challenge", {"life": 3, "players": 2}, False),
        ("challenge-horde", {"life": 3, "players": 2}, False),
        ("challenge-god", {"life": 3, "players": 2}, False),
        ("continuous", {"life": 1, "series_nonlands": 80}, False),
        ("tug-of-war", {"life": 2}, False),
        ("squads-side-up", {"hand_size": 5}, False),
        ("hydra", {"max_turns": 5}, True),
        ("challenge", {"max_turns": 3, "players": 2}, True),
    ],
    ids=str,
)
def test_every_view_gives_each_seat_its_return(preset, options, cut):
    seed = 1
    deal = Rng(seed, 0).seed()  # the first that a batch deals
    game = hydra_env.new_game(preset, deal, **options)
    while not game.is_over:
        game.apply(ROTE.act(game))
    returns = game.returns()
    assert game.truncated == cut
    assert cut or any(returns)

    assert through_pettingzoo(preset, deal, options) == (returns, cut)
    assert through_batch(preset, seed, options) == (pytest.approx(returns), cut)
    for seat, result in enumerate(returns):
        keywords = {"opponent": ROTE, "seat": seat, "illegal": "raise", **options}
        for through in (through_gymnasium, through_vector, through_sb3):
            assert through(preset, deal, keywords) == (pytest.approx(result), cut), through
