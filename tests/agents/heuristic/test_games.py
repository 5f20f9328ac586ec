"""Whole games: strength, legality under every option, and what the agent may not use."""

import pickle

import pytest

import agents
import hydra_env
from agents.heuristic import HeuristicAgent
from hydra_env.cards.pool import POOL
from hydra_env.core.errors import IllegalMove
from hydra_env.core.rng import Rng
from hydra_env.variants.house import HouseRule
from tests.agents.heuristic.watching import AGENT, finish_turn, table
from tests.table import lands, zone

PRESETS = ["hydra", "hungry", "weary", "duel"]
GAMES = 10 if hydra_env.COMPILED else 1
EVERY_CARD = dict.fromkeys(POOL, 1) | dict.fromkeys(lands("WUBRG"), 35)


class Shrug(HouseRule):
    moves = ("shrug",)


RULE_SETS = {
    **{preset: {"preset": preset} for preset in PRESETS},
    "everything": {"preset": "everything"},
    "picky": {"preset": "picky", "promiscuous": "plain", "max_turns": 6},
    "einstein": {"preset": "einstein", "players": 3, "max_turns": 1},
    "a series": {"preset": "continuous", "fair": True, "max_turns": 6, "series_nonlands": 88},
    "five pickers": {"preset": "everything", "players": 5, "max_turns": 5},
    "three seats": {"preset": "weary", "players": 3},
    "eight seats": {"preset": "duel", "players": 8, "max_turns": 48},
    "by hand": {"preset": "weary", "ask": "always", "manual_mana": True, "manual_damage": True},
    "house rule": {"preset": "hydra", "house_rules": [Shrug()], "gold_sleeves": True},
    "every card": {"preset": "hydra", "deck": EVERY_CARD, "start": "12/20", "main_share": 30},
    "few cards": {"preset": "hydra", "deck": {"Forest": 6, "Tarpan": 4}, "main_share": 4},
}


@pytest.mark.parametrize("preset", PRESETS)
def test_beats_random(preset):
    games, wins = 20 * GAMES, 0
    for seed in range(games):
        game, seat = hydra_env.new_game(preset, seed=seed), seed % 2
        players = {seat: AGENT, 1 - seat: agents.load("random", seed)}
        while not game.is_over:
            game.apply(players[game.player].act(game))
        wins += game.returns()[seat] > 0
    assert wins / games >= 0.95


def play_out_checking(game, rng):
    """Random moves are mixed in, so that it also meets positions that it would not choose."""
    decisions = 0
    while not game.is_over:
        legal, action = game.legal_actions(), AGENT.act(game)
        assert action in legal
        assert AGENT.act(game.determinize(decisions)) == action, str(game)
        game.apply(legal[rng.below(len(legal))] if rng.below(5) == 0 else action)
        decisions += 1
    return decisions


@pytest.mark.parametrize("options", RULE_SETS.values(), ids=RULE_SETS)
def test_its_choice_is_legal_and_uses_nothing_hidden(options):
    games = [hydra_env.new_game(seed=seed, **options) for seed in range(GAMES)]
    assert sum(play_out_checking(game, Rng(seed, 1)) for seed, game in enumerate(games)) > 10


def test_it_uses_nothing_hidden_with_mana_for_every_rainbow():
    seats = [{"battlefield": lands("WUBRG" * 3)}] * 2
    for seed in range(GAMES):
        game = table(*seats, preset="everything", step="draw", seed=seed, max_turns=8)
        assert play_out_checking(game, Rng(seed, 1)) > 10


@pytest.mark.parametrize("options", [{"preset": "weary"}, {"preset": "everything", "max_turns": 1}])
def test_it_changes_nothing_and_remembers_nothing(options):
    game = hydra_env.new_game(seed=3, **options)
    while not game.is_over:
        before = game.view(None)
        action = AGENT.act(game)
        assert game.view(None) == before
        assert HeuristicAgent().act(game.clone()) == action
        game.apply(action)


def test_it_finishes_its_own_games():
    for seed in range(3 * GAMES):
        game = hydra_env.new_game("hydra", seed=seed)
        while not game.is_over:
            game.apply(AGENT.act(game))
        assert sorted(game.returns()) == [-1, 1]


def test_pages_to_a_target():
    """The other creatures differ in their counters, so each has a row of its own."""
    walls = [{"name": "Wall of Frost", "counters": {"charge": count}} for count in range(40)]
    own = {"battlefield": lands("BBB"), "hand": ["Murder"]}
    game = table(own, {"battlefield": [*walls, "Baneslayer Angel"]})
    assert "more" in finish_turn(game)
    assert zone(game, 1, "graveyard") == ["Baneslayer Angel"]


def test_attacks_with_a_crowd():
    game = table({"battlefield": ["Gray Ogre"] * 70}, {"battlefield": ["Craw Wurm"] * 60})
    finish_turn(game)
    assert game.returns() == [1, -1]


def test_a_pickled_agent_plays_alike():
    game = hydra_env.new_game("weary", seed=0)
    assert pickle.loads(pickle.dumps(agents.load("heuristic", 1))).act(game) == AGENT.act(game)


def test_refuses_a_game_that_is_over():
    game = hydra_env.new_game("hydra", seed=0)
    game.forfeit()
    with pytest.raises(IllegalMove, match="the game is over"):
        AGENT.act(game)
