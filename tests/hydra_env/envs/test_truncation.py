"""How an episode ends for a seat: by the rules, by a limit, or by a forfeit."""

import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

import agents
import hydra_env
from hydra_env.core.actions import PASS
from tests.hydra_env.envs.helpers import NEVER_LEGAL, choose, hashed_move

NAME = "hydra_env/hydra-v0"
IDLE = agents.from_policy(lambda _, mask: mask.argmax())
THREE = {"players": 3, "max_turns": 6}
LEFT = {"player_0": (-0.5, True, False), "player_1": (0.25, False, True)}
LEFT["player_2"] = LEFT["player_1"]


class FirstSeatLoses(hydra_env.HouseRule):
    events = ("turn",)

    def on_event(self, table, event):
        if table.turn == 2:
            table.lose(0)


WAYS_OUT = pytest.mark.parametrize("house_rules", [[], [FirstSeatLoses()]], ids=["forfeit", "loss"])


def move(observation, forfeits):
    return NEVER_LEGAL if forfeits else int(observation["action_mask"].argmax())


@WAYS_OUT
def test_in_turns_a_seat_that_is_out_is_terminated_with_its_loss(house_rules):
    env, endings = hydra_env.env(illegal="forfeit", house_rules=house_rules, **THREE), {}
    env.reset(seed=1)

    for agent in env.agent_iter():
        observation, *ending, _ = env.last()
        endings[agent] = tuple(ending)
        forfeits = agent == "player_0" and not house_rules
        env.step(None if any(ending[1:]) else move(observation, forfeits))

    assert endings == LEFT


@WAYS_OUT
def test_and_in_the_parallel_view(house_rules):
    env = hydra_env.parallel_env(illegal="forfeit", house_rules=house_rules, **THREE)
    seen, _ = env.reset(seed=1)

    while env.agents:
        moves = {it: move(seen[it], it == "player_0" and not house_rules) for it in env.agents}
        seen, *ends, _ = env.step(moves)

    assert {agent: tuple(each[agent] for each in ends) for agent in seen} == LEFT


@pytest.mark.filterwarnings("ignore:the learner chose")
@pytest.mark.parametrize("seat", [0, 1])
@WAYS_OUT
def test_and_for_a_learner(house_rules, seat):
    keywords = {"opponent": IDLE, "seat": seat, "house_rules": house_rules, **THREE}
    env, envs = gymnasium.make(NAME, **keywords), gymnasium.make_vec(NAME, 1, **keywords)
    (observation, _), ending = env.reset(seed=1), [0, False, False]
    envs.reset(seed=1)

    while not any(ending[1:]):
        action = move(observation, seat == 0 and not house_rules)
        observation, *ending, _ = env.step(action)
        assert [each[0] for each in envs.step([action])[1:4]] == ending

    assert tuple(ending) == (
        LEFT[f"player_{seat}"] if house_rules or not seat else (0, False, True)
    )


@pytest.mark.filterwarnings("ignore:the learner chose")
def test_a_learner_that_forfeits_a_series_is_terminated():
    env = gymnasium.make("hydra_env/continuous-v0", opponent=IDLE, series_nonlands=80, **THREE)
    env.reset(seed=1)

    assert env.step(NEVER_LEGAL)[1:4] == (-0.5, True, False)
    assert env.unwrapped.game.truncated


def test_a_batch_says_which_seats_were_terminated():
    batch = hydra_env.Batch(size=2, seed=1, house_rules=[FirstSeatLoses()], **THREE)

    while not batch.done[0]:
        assert not batch.terminated.any()
        batch.step([batch.masks[0].argmax(), -1])

    assert batch.truncated.tolist() == [True, False]
    assert batch.terminated.tolist() == [[True, False, False], [False] * 3]
    assert batch.returns[0].tolist() == [-0.5, 0.25, 0.25]


def test_a_game_that_is_won_terminates_every_seat_of_a_batch():
    batch = hydra_env.Batch(size=1, seed=1, house_rules=[FirstSeatLoses()])

    while not batch.done[0]:
        batch.step(batch.masks.argmax(axis=1))

    assert batch.terminated.tolist() == [[True, True]]


@pytest.mark.filterwarnings("ignore:the learner chose")
@pytest.mark.parametrize("mode", AutoresetMode)
def test_a_step_limit_truncates_as_time_limit_does(mode):
    keywords = {"opponent": agents.from_policy(hashed_move), "life": 2, "max_episode_steps": 9}
    ours = gymnasium.make_vec(NAME, 3, autoreset_mode=mode, **keywords)
    theirs = gymnasium.make_vec(NAME, 3, "sync", {"autoreset_mode": mode}, **keywords)
    observation, endings = ours.reset(seed=7)[0], set()
    theirs.reset(seed=7)

    for step in range(40):
        actions = choose(observation)
        if step in (3, 8):  # the second is on the limit's own step
            actions[step % 2] = NEVER_LEGAL
        found, expected = ours.step(actions), theirs.step(actions)
        observation, _, terminated, truncated, _ = found
        expected[0]["action_mask"][~expected[0]["action_mask"].any(axis=1), PASS] = (
            mode is AutoresetMode.NEXT_STEP
        )
        assert data_equivalence(found, expected, exact=True)
        endings |= set(zip(terminated.tolist(), truncated.tolist(), strict=True))
        if mode is AutoresetMode.DISABLED and (done := terminated | truncated).any():
            observation, _ = ours.reset(options={"reset_mask": done})
            theirs.reset(options={"reset_mask": done})

    assert len(endings) == 4


@pytest.mark.parametrize("mode", ["vector_entry_point", "sync", "async"])
@pytest.mark.parametrize(("limit", "cuts"), [(2, [1, 4]), (-1, []), (None, [])])
def test_every_vectorization_mode_takes_a_step_limit(mode, limit, cuts):
    keywords = {"opponent": "random", "max_episode_steps": limit, "disable_env_checker": True}
    envs = gymnasium.make_vec(NAME, 1, mode, **keywords)
    observation, found = envs.reset(seed=1)[0], []

    for step in range(5):
        observation, _, _, truncated, _ = envs.step(observation["action_mask"].argmax(axis=1))
        found += [step] * int(truncated[0])
    envs.close()

    assert found == cuts


@pytest.mark.parametrize("is_vector", [False, True])
def test_a_learner_that_ignores_the_mask_is_told_once(is_vector):
    env = gymnasium.make_vec(NAME, 3) if is_vector else gymnasium.make(NAME)

    with warnings.catch_warnings(record=True, action="always") as told:
        env.step(choose(env.reset(seed=1)[0]))
        assert not told
        for _ in range(5):
            env.reset()
            env.step(np.full(3, NEVER_LEGAL) if is_vector else NEVER_LEGAL)

    assert ["MaskablePPO" in str(each.message) for each in told] == [True]


def test_gymnasiums_checker_neither_hears_the_warning_nor_uses_it_up():
    env = gymnasium.make(NAME).unwrapped

    with warnings.catch_warnings(action="error"):
        check_env(env)

    env.reset(seed=1)
    with pytest.warns(UserWarning, match="MaskablePPO"):
        env.step(NEVER_LEGAL)
