import copy
import pickle
from functools import partial

import numpy as np
import pettingzoo
import pytest
from pettingzoo.test import api_test, render_test, seed_test

import agents
import hydra_env
from hydra_env import ConfigError, IllegalMove
from tests.hydra_env.envs.helpers import NEVER_LEGAL
from tests.presets import seatings


def finish(env, seed=1):
    """What `last` tells each seat at the end, after the observation."""
    agent, endings = agents.load("random", seed), {}
    for seat in env.agent_iter():
        _, reward, terminated, truncated, info = env.last()
        if terminated or truncated:
            endings[seat] = (reward, terminated, truncated, info)
        else:
            assert reward == 0
        env.step(None if terminated or truncated else agent.act(env.game))
    return endings


@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")  # once the game is over
@pytest.mark.parametrize(("preset", "players"), seatings(2, 3, 4))
def test_pettingzoo_accepts_it(preset, players):
    make = partial(pettingzoo.make, "aec", f"hydra_env/{preset}-v0", players=players)
    api_test(make(), num_cycles=1000)
    seed_test(make, num_cycles=50)
    render_test(make)


def test_exactly_the_presets_are_registered():
    ours = [spec.name for spec in pettingzoo.aec_registry.values() if spec.namespace == "hydra_env"]
    assert sorted(ours) == sorted(hydra_env.presets())


@pytest.mark.parametrize("players", [2, 3])
def test_every_seat_is_told_its_return(players):
    env = hydra_env.env("duel", players=players, life=3)
    env.reset(seed=1)
    endings = finish(env)
    assert list(endings) == env.possible_agents
    assert [ending[0] for ending in endings.values()] == env.game.returns()
    assert max(env.game.returns()) == 1
    info = {"turn": env.game.turn, "forfeited": 0}
    assert all(ending[1:] == (True, False, info) for ending in endings.values())
    with pytest.raises(IllegalMove, match="reset"):
        env.step(None)


def test_the_turn_limit_truncates():
    env = hydra_env.env(max_turns=4)
    env.reset(seed=1)
    assert [ending[:3] for ending in finish(env).values()] == [(0, False, True)] * 2


def test_a_seed_deals_the_game_of_new_game_and_fixes_later_deals():
    def deals(seed):
        env = hydra_env.env("duel")
        return [env.reset(seed=each) or str(env.game) for each in (seed, None, None)]

    assert deals(np.int64(3)) == deals(3)
    assert deals(3)[0] == str(hydra_env.new_game("duel", seed=3))
    assert len({*deals(3), *deals(4)}) == 6


def test_observations_are_fresh_and_only_the_selected_seat_may_act():
    env = hydra_env.env()
    env.reset(seed=1)
    for seat, agent in enumerate(env.agents):
        for array in env.observe(agent).values():
            array[:] = 1
        seen = env.observe(agent)
        assert np.array_equal(seen["observation"], env.game.observe(seat))
        legal = env.game.legal_actions() if agent == env.agent_selection else []
        assert np.flatnonzero(seen["action_mask"]).tolist() == legal


@pytest.mark.parametrize("action", [NEVER_LEGAL, -1, None, 1.5])
def test_an_illegal_action_raises_and_changes_nothing(action):
    env = hydra_env.env()
    env.reset(seed=1)
    before = str(env.game)
    with pytest.raises(IllegalMove):
        env.step(action)
    assert str(env.game) == before


@pytest.mark.parametrize("players", [2, 3])
def test_a_seat_that_forfeits_loses_and_hears_of_it_at_the_end(players):
    env = hydra_env.env(players=players, illegal="forfeit", life=2)
    env.reset(seed=1)
    culprit = env.agent_selection
    env.step(NEVER_LEGAL)
    assert env.terminations[culprit] == (players == 2)
    endings = finish(env)
    assert endings[culprit][0] == -1 / (players - 1)
    assert [seat for seat, ending in endings.items() if ending[3]["forfeited"]] == [culprit]


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_continues_identically(duplicate):
    env = hydra_env.env(max_turns=8)
    env.reset(seed=1)
    other = duplicate(env)
    assert finish(other) == finish(env)
    assert other.game is not env.game
    assert other.game.history == env.game.history


def test_rendering(capsys):
    env = hydra_env.env(render_mode="ansi")
    env.reset(seed=1)
    assert env.render() == str(env.game)
    assert not capsys.readouterr().out
    hydra_env.env(render_mode="human").reset(seed=1)
    assert str(env.game) in capsys.readouterr().out
    with pytest.warns(UserWarning, match="render_mode"):
        hydra_env.env().render()


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        ({"illegal": "forfiet"}, "'forfeit'"),
        ({"render_mode": "ansii"}, "'ansi'"),
        ({"palyers": 3}, "'players'"),
        ({"seed": 1}, "reset"),
    ],
)
def test_a_bad_argument_gets_a_hint(arguments, hint):
    with pytest.raises(ConfigError, match=hint):
        hydra_env.env(**arguments)
