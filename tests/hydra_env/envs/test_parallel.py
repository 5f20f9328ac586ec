import copy
import pickle
from collections import Counter

import numpy as np
import pettingzoo
import pytest
from pettingzoo.test import parallel_api_test, parallel_seed_test
from pettingzoo.test.state_test import state_test
from pettingzoo.utils.conversions import turn_based_aec_to_parallel

import hydra_env
from hydra_env import ConfigError, IllegalMove
from hydra_env.envs.aec import HydraEnv
from hydra_env.envs.parallel import HydraParallelEnv
from tests.hydra_env.envs.helpers import NEVER_LEGAL
from tests.presets import seatings


def make(kind, preset, **options):
    return pettingzoo.make(kind, f"hydra_env/{preset}-v0", **options)


def replay(env, seed, history):
    """Each step's results, where all the seats submit the next action of `history`."""
    env.reset(seed=seed)
    return [env.step(dict.fromkeys(env.agents, action)) for action in history]


def ended(preset, seed, **options):
    game = hydra_env.new_game(preset, seed=seed, **options)
    game.playout(seed)
    return game


@pytest.mark.filterwarnings("error::UserWarning:pettingzoo")
@pytest.mark.parametrize(("preset", "players"), seatings(2, 4))
def test_pettingzoo_accepts_it(preset, players):
    options = {"players": players, "max_turns": 8}
    parallel_api_test(make("parallel", preset, **options))
    parallel_api_test(turn_based_aec_to_parallel(make("aec", preset, **options)))
    state_test(
        make("aec", preset, illegal="forfeit", **options), make("parallel", preset, **options)
    )


def test_pettingzoos_seed_test_accepts_it():
    parallel_seed_test(lambda: hydra_env.parallel_env(players=3, illegal="forfeit"))


@pytest.mark.parametrize(("preset", "players"), seatings(2, 4))
def test_summed_rewards_agree_in_every_view(preset, players):
    options = {"players": players} | ({} if "squads" in preset or "tug" in preset else {"life": 2})
    games = (ended(preset, seed, **options) for seed in range(50))
    seed, game = next((seed, game) for seed, game in enumerate(games) if any(game.returns()))
    turns = hydra_env.env(preset, **options)
    expected = dict(zip(turns.possible_agents, game.returns(), strict=True))

    turns.reset(seed=seed)
    totals, actions = Counter(), iter(game.history)
    for agent in turns.agent_iter():
        totals[agent] += turns.last(observe=False)[1]
        turns.step(next(actions, None))
    assert dict(totals) == expected

    for env in (hydra_env.parallel_env(preset, **options), turn_based_aec_to_parallel(turns)):
        steps = replay(env, seed, game.history)
        assert {agent: sum(step[1][agent] for step in steps) for agent in expected} == expected
        assert [all(step[2].values()) for step in steps] == [False] * (len(steps) - 1) + [True]
        assert env.agents == []


def test_a_waiting_seat_sees_its_own_view_and_may_only_pass():
    env = hydra_env.parallel_env(players=3, life=2)
    observations, infos = env.reset(seed=1)
    while True:
        game = env.unwrapped.game
        for seat, agent in enumerate(env.possible_agents):
            deciding = seat == game.player and not game.is_over
            assert infos[agent] == {"turn": game.turn, "forfeited": 0, "deciding": deciding}
            assert all(type(value) is int for value in infos[agent].values())
            assert np.array_equal(observations[agent]["observation"], game.observe(seat))
            legal = np.flatnonzero(observations[agent]["action_mask"]).tolist()
            assert legal == (game.legal_actions() if deciding else [0])
        if not env.agents:
            break
        observations, *_, infos = env.step({f"player_{game.player}": game.legal_actions()[-1]})
    with pytest.raises(IllegalMove, match="reset"):
        env.step({})


def test_pettingzoos_conversion_spoils_nothing_that_a_caller_keeps():
    game = ended("hydra", 1, life=2)
    env = turn_based_aec_to_parallel(hydra_env.env(life=2))
    env.reset(seed=1)
    kept, selected = [], []
    for action in game.history:
        agents = env.agents
        kept.append(env.step(dict.fromkeys(agents, action))[4]["player_0"])
        selected.append(env.unwrapped.agent_selection if env.agents else None)
    assert [info.get("active_agent") for info in kept] == selected
    assert agents == env.possible_agents


def test_the_state_is_every_seats_observation():
    env = hydra_env.parallel_env("duel", players=3)
    replay(env, 1, ended("duel", 1, players=3, max_turns=4).history)
    env.state()[:] = 0
    assert env.state_space.contains(env.state())
    assert np.array_equal(env.state().reshape(3, -1), [env.game.observe(each) for each in range(3)])


def test_the_turn_limit_truncates():
    history = ended("hydra", 1, max_turns=3).history
    _, *results, _ = replay(hydra_env.parallel_env(max_turns=3), 1, history)[-1]
    assert [list(each.values()) for each in results] == [[0, 0], [False, False], [True, True]]


def test_a_game_that_needs_no_decision_ends_in_one_step():
    game = ended("duel", 1, life=1)
    env = HydraParallelEnv(HydraEnv(game, "duel", None, "raise"))
    _, rewards, terminated, _, _ = env.step({})
    assert list(rewards.values()) == game.returns()
    assert all(terminated.values())
    assert env.agents == []


@pytest.mark.parametrize(
    ("actions", "hint"),
    [({"player_0": NEVER_LEGAL}, "not legal"), ({"player_1": 0}, "player_0"), ([0, 0], "dict")],
)
def test_a_bad_step_raises_and_changes_nothing(actions, hint):
    env = hydra_env.parallel_env("duel")
    env.reset(seed=1)
    with pytest.raises(IllegalMove, match=hint):
        env.step(actions)
    assert env.game.history == []


def test_only_the_deciding_seat_can_forfeit():
    env = hydra_env.parallel_env("duel", illegal="forfeit")
    _, rewards, _, _, infos = replay(env, 1, [NEVER_LEGAL])[0]
    assert rewards == {"player_0": -1, "player_1": 1}
    assert [info["forfeited"] for info in infos.values()] == [1, 0]
    assert not any(info["forfeited"] for info in env.reset()[1].values())


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_deals_the_same_games(duplicate):
    env = hydra_env.parallel_env(render_mode="ansi")
    env.reset(seed=1)
    other, first = duplicate(env), env.render()
    env.reset()
    assert other.render() == first != env.render()
    other.reset()
    assert other.render() == env.render()


def test_a_bad_argument_gets_a_hint():
    with pytest.raises(ConfigError, match="'players'"):
        hydra_env.parallel_env(palyers=3)
