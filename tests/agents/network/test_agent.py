import numpy as np
import pytest

import agents
import hydra_env
from agents.network.agent import NetworkAgent
from agents.network.checkpoint import save


@pytest.fixture
def folder(network, tmp_path):
    network.policy_head.score.weight *= 0.02
    network.policy_head.context.weight *= 0.02
    network.policy_head.context.bias *= 0.02
    save(tmp_path, network)
    return tmp_path


def test_it_plays_games_under_different_rules_in_one_batch(folder):
    agent = agents.load(folder, seed=1)
    games = [
        hydra_env.new_game(preset, seed=1, players=players, max_turns=8)
        for preset, players in [("hydra", 2), ("duel", 2), ("weary", 4), ("hydra", 2)]
    ]

    while running := [game for game in games if not game.is_over]:
        for game, action in zip(running, agent.act_batch(running), strict=True):
            assert action in game.legal_actions()
            game.apply(action)

    assert agent.act_batch([]) == []


def test_a_seed_repeats_its_choices(folder):
    def history(seed):
        agent, game = agents.load(str(folder), seed), hydra_env.new_game(seed=1, max_turns=10)
        while not game.is_over:
            game.apply(agent.act(game))
        return game.history

    assert history(1) == history(1) != history(2)


def test_it_acts_as_its_policy_says(folder):
    agent, game = agents.load(folder, seed=1), hydra_env.new_game(seed=1)

    policy = agent.policy(game)
    counts = np.bincount(agent.act_batch([game] * 2000), minlength=len(policy))

    assert np.flatnonzero(policy).tolist() == game.legal_actions()
    assert counts / 2000 == pytest.approx(policy, abs=0.04)


def test_it_does_not_see_hidden_cards(folder):
    agent, game = agents.load(folder, seed=1), hydra_env.new_game("weary", seed=1)

    for seed in range(30):
        dealt_afresh = game.determinize(seed)
        assert agent.policy(dealt_afresh).tolist() == agent.policy(game).tolist()
        assert agent.value(dealt_afresh) == agent.value(game)
        game.apply(agent.act(game))


def test_it_has_a_value_for_a_seat_that_is_not_asked(network):
    network.value_head.weight *= 0.01
    network.value_head.bias.zero_()
    agent, game = NetworkAgent(network), hydra_env.new_game("duel", seed=1, players=3)

    values = [agent.value(game, seat) for seat in range(3)]

    assert len(set(values)) == 3
    assert values[game.player] == agent.value(game)
    with pytest.raises(hydra_env.ConfigError, match="no seat 3"):
        agent.value(game, 3)


def test_a_finished_game_has_a_value_but_no_move(network):
    agent, game = NetworkAgent(network), hydra_env.new_game(seed=1)
    game.forfeit()

    assert agent.value(game) == -1
    assert not agent.policy(game).any()
    with pytest.raises(hydra_env.IllegalMove, match="over"):
        agent.act(game)
