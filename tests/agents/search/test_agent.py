"""The search in positions with a right answer, at every kind of table, and by name."""

import copy

import pytest

import agents
import hydra_env
from hydra_env import ConfigError, IllegalMove
from tests.presets import CHALLENGE_PRESETS
from tests.scenario import lands, setup

SEARCH = agents.load("search", seed=1)
BURN = {"hand": ["Shock", "Shock"], "battlefield": lands("RR")}
ARMY = {"battlefield": ["Craw Wurm"] * 3}


def finish_turn(game, agent=SEARCH):
    turn = game.turn
    while not game.is_over and game.turn == turn:
        game.apply(agent.act(game))
    return game


def test_it_sees_that_two_spells_kill():
    game = setup(BURN | {"life": 3}, ARMY | {"life": 4}, ask="useful").unwrapped
    assert finish_turn(game).returns() == [1, -1]


def test_among_three_it_kills_the_player_who_would_kill_it():
    game = setup(
        BURN | {"life": 3}, {"life": 4}, ARMY | {"life": 4}, players=3, ask="useful"
    ).unwrapped
    players = finish_turn(game).view(None)["players"]
    assert [each["out"] for each in players] == [False, False, True]


def test_a_won_position_is_worth_1_and_a_lost_one_minus_1():
    assert SEARCH.value(setup(BURN, {"life": 2}, ask="useful").unwrapped) == 1
    assert SEARCH.value(setup({"life": 1}, ARMY).unwrapped) == -1


def test_a_partners_strength_is_its_own():
    def value(strong):
        seats = [ARMY if seat == strong else {} for seat in range(4)]
        return SEARCH.value(setup(*seats, preset="partnership").unwrapped)

    assert value(2) > 0.3 > -0.3 > max(value(1), value(3))


@pytest.mark.parametrize("preset", CHALLENGE_PRESETS)
def test_in_a_challenge_every_heros_strength_is_its_own(preset):
    def value(ally):
        return SEARCH.value(
            setup({"life": 12}, ally | {"life": 12}, preset=preset, players=2).unwrapped
        )

    assert value(ARMY) > value({}) + 0.1


@pytest.mark.parametrize("name", ["search", "search@30", "search@1ms"])
def test_it_leaves_the_game_as_it_was(name):
    game = hydra_env.new_game("hydra", seed=1)
    before = game.view(None)
    assert agents.load(name).act(game) in game.legal_actions()
    assert (game.view(None), game.history) == (before, [])


def test_a_seed_fixes_its_game_and_a_copy_plays_alike():
    def moves(agent):
        game = hydra_env.new_game("hydra", seed=2, max_turns=5)
        while not game.is_over:
            game.apply(agent.act(game))
        return game.history

    agent = agents.load("search@20", seed=3)
    assert moves(agent) == moves(agents.load("search@20", seed=3)) == moves(copy.deepcopy(agent))


def test_a_game_that_is_over_has_a_value_and_no_move():
    game = hydra_env.new_game("duel", seed=1)
    game.playout(1)
    assert SEARCH.value(game) == game.returns()[0]
    with pytest.raises(IllegalMove, match="over"):
        SEARCH.act(game)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("search@", "budget"),
        ("search@fast", "search@20ms"),
        ("no-such-run+search", "no-such-run"),
        ("random+search", "only a trained network"),
        ("serch", "did you mean 'search'"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(name, message):
    with pytest.raises(ConfigError, match=message):
        agents.load(name)
