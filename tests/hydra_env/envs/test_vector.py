import copy
import pickle
import threading

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode

import agents
from hydra_env import ConfigError, IllegalMove
from hydra_env.core.actions import PASS
from hydra_env.envs.vector import HydraVectorEnv
from tests.hydra_env.envs.helpers import Batching, RecordingAgent, choose, hashed_move
from tests.presets import CHALLENGE_PRESETS

SHORT = {"life": 2, "max_turns": 12}


def make(num_envs=3, **keywords):
    keywords = {"opponent": agents.from_policy(hashed_move)} | SHORT | keywords
    return gymnasium.make_vec("hydra_env/hydra-v0", num_envs, **keywords)


def test_make_vec_gives_the_native_environment():
    envs = make()

    assert isinstance(envs, HydraVectorEnv)
    assert envs.metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP
    assert envs.reset(seed=1)[0] in envs.observation_space
    assert envs.step(envs.action_space.sample())[0] in envs.observation_space


@pytest.mark.parametrize("players", range(1, 7))
@pytest.mark.parametrize("preset", CHALLENGE_PRESETS)
def test_a_team_plays_a_challenge_to_its_end(preset, players):
    teammate = agents.from_policy(hashed_move)
    envs = gymnasium.make_vec(
        f"hydra_env/{preset}-v0", 2, players=players, teammate=teammate, life=2
    )
    observation, rewards = envs.reset(seed=players)[0], np.zeros(2)
    while not rewards.any():
        observation, rewards, *_ = envs.step(choose(observation))
        assert observation in envs.observation_space
    assert rewards.min() == -1


@pytest.mark.parametrize("mode", AutoresetMode)
def test_it_steps_exactly_as_gymnasiums_own_vectoriser_does(mode):
    ours = make(autoreset_mode=mode)
    theirs = make(vectorization_mode="sync", vector_kwargs={"autoreset_mode": mode})
    observation, info = ours.reset(seed=7)
    assert data_equivalence((observation, info), theirs.reset(seed=7), exact=True)
    endings = np.zeros(3, int)
    for step in range(120):
        actions = choose(observation)
        if step == 5:
            actions[1] = observation["action_mask"][1].argmin()
        found, expected = ours.step(actions), theirs.step(actions)
        observation, rewards, terminated, truncated, _ = found
        done = terminated | truncated
        if mode is AutoresetMode.NEXT_STEP:
            expected[0]["action_mask"][done, PASS] = 1
        assert data_equivalence(found, expected, exact=True)
        assert np.array_equal(ours.action_masks(), observation["action_mask"])
        assert np.array_equal(ours.call("action_masks"), observation["action_mask"])
        assert ours.get_attr("seat") == theirs.get_attr("seat")
        if mode is AutoresetMode.DISABLED and done.any():
            observation, info = ours.reset(options={"reset_mask": done})
            expected = theirs.reset(options={"reset_mask": done})
            assert data_equivalence(observation, expected[0], exact=True)
            assert np.array_equal(info["_seat"], expected[1]["_seat"])
        endings += (rewards > 0).sum(), (rewards < 0).sum(), truncated.sum()
    assert endings.all()


def test_gymnasiums_statistics_count_its_episodes():
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(make())
    observation, _ = envs.reset(seed=7)
    results = []
    for _ in range(80):
        observation, rewards, terminated, truncated, _ = envs.step(choose(observation))
        results += rewards[terminated | truncated].tolist()

    assert list(envs.return_queue) == results
    assert any(results)


def test_opponents_move_in_batches():
    opponent = Batching()

    make(8, opponent=opponent, seat=1).reset(seed=1)

    assert opponent.sizes[0] == 8
    assert sum(opponent.sizes) == len(opponent.shown)


def test_a_short_answer_to_a_batch_is_named():
    class Terse(RecordingAgent):
        def act_batch(self, games):
            return []

    with pytest.raises(IllegalMove, match="'Terse' gave 0 actions for 3 games"):
        make(opponent=Terse(), seat=1).reset()


class OneGame(Batching):
    """Fails if one object is asked about two games at once."""

    def __init__(self):
        super().__init__()
        self.turn = None

    def start(self, game, seat):
        self.turn = 0

    def act(self, game):
        assert game.turn >= self.turn
        self.turn = game.turn
        return super().act(game)


SHARED = OneGame()


@pytest.mark.parametrize("opponent", [OneGame(), f"{__name__}:OneGame", f"{__name__}:SHARED"])
def test_an_agent_that_remembers_has_a_copy_in_each_game(opponent):
    envs = make(opponent=opponent)
    observation, _ = envs.reset(seed=7)
    spread = 0
    for _ in range(40):
        observation, *_, info = envs.step(choose(observation))
        spread = max(spread, np.ptp(info["turn"]))

    assert spread > 2


def test_one_that_cannot_be_copied_is_refused():
    opponent = OneGame()
    opponent.lock = threading.Lock()

    with pytest.raises(ConfigError, match="'OneGame' has `start`"):
        HydraVectorEnv("hydra", 2, opponent=opponent)


def play(envs, observation, steps=40):
    results = []
    for _ in range(steps):
        results.append(envs.step(choose(observation)))
        observation = results[-1][0]
    return tuple(results)


def test_a_seed_fixes_the_opponents():
    envs = make(opponent="random")

    first, again, other = (play(envs, envs.reset(seed=seed)[0]) for seed in (1, [1, 2, 3], 2))

    assert data_equivalence(first, again, exact=True)
    assert not data_equivalence(first, other)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_as_the_original_does(duplicate):
    envs = make(opponent="random")
    observation, _ = envs.reset(seed=1)
    twin = duplicate(envs)

    assert data_equivalence(play(envs, observation), play(twin, observation), exact=True)


def test_one_illegal_action_raises_before_any_game_moves():
    envs = make(illegal="raise")
    observation, _ = envs.reset(seed=1)
    before = [game.history for game in envs.call("game")]

    for actions, message in [
        ([*choose(observation)[:2], -1], "action -1 is not legal in game 2"),
        (choose(observation)[:2], "3 whole numbers"),
        (choose(observation) * 1.0, "not float64"),
    ]:
        with pytest.raises(IllegalMove, match=message):
            envs.step(actions)

    assert [game.history for game in envs.call("game")] == before


def test_without_autoreset_an_ended_game_must_be_reset():
    envs = make(autoreset_mode="Disabled")
    observation, _ = envs.reset(seed=1)
    actions = choose(observation)
    actions[1] = -1
    envs.step(actions)

    with pytest.raises(IllegalMove, match="game 1 is not in progress"):
        envs.step(actions)


def test_each_table_is_rendered():
    envs = make(render_mode="ansi")
    envs.reset(seed=0)

    assert envs.render() == tuple(game.render(at % 2) for at, game in enumerate(envs.call("game")))


def test_bad_input_names_its_cause():
    with pytest.raises(ConfigError, match="num_envs must be"):
        make(0)
    with pytest.raises(ConfigError, match="did you mean 'SameStep'"):
        make(autoreset_mode="same_step")
    with pytest.raises(ConfigError, match="seeds needs 3, not 2"):
        make().reset(seed=[1, 2])
    with pytest.raises(ConfigError, match="reset_mask needs 3 booleans"):
        make().reset(options={"reset_mask": [0, 1, 2]})
    with pytest.raises(IllegalMove, match="reset"):
        make().step([0, 0, 0])
