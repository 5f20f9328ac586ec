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
from tests.scenario import lands
from tests.scenario.heuristic import AGENT, setup

PRESETS = ["hydra", "hungry", "weary", "duel"]
TABLES = ["ante", "tug-of-war", "partnership", "jyhad"]
FORMATS = ["mental", "edh", "tribal", "prismatic", "pauper", "vanguard"]
CHALLENGES = ["challenge", "challenge-custom", "challenge-creature-heads"]
CHALLENGES += ["challenge-horde", "challenge-god"]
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
TABLE_CARDS = dict.fromkeys(lands("WUBRG"), 6) | dict.fromkeys(
    [
        *("Pestilence", "Wheel of Fortune", "Maze of Ith", "Stream of Life", "Shahrazad"),
        *("Propaganda", "Leonin Arbiter", "Rampant Growth", "Albino Troll", "Juggernaut"),
    ],
    3,
)
HEROES = ["The Savant", "Bow of the Hunter"]
ORDINARY = dict.fromkeys(
    ["Doom Blade", "Shock", "Serra Angel", "Typhoid Rats", "Pacifism", "Wrath of God", "Rancor"], 2
)
STRONGER = {"players": 2, "heroes": [*HEROES, "The Tyrant"], "ask": "always"}
STRONGER |= dict.fromkeys(["mana_die", "draw_casts", "on_the_stack"], True)
MINOTAURS = {"Minotaur Goreseeker": 12, "Altar of Mogis": 2, "Unquenchable Fury": 2}
REVELERS = {"Xenagos Ascended": 1, "Wild Maenads": 8, "Impulsive Charge": 4}
VARIANTS = {
    "a stronger Horde": {"preset": "challenge-horde", "deck": ORDINARY | MINOTAURS, **STRONGER},
    "a stronger god": {"preset": "challenge-god", "deck": ORDINARY | REVELERS, **STRONGER},
    **{preset: {"preset": preset} for preset in TABLES + FORMATS + CHALLENGES},
    "a stronger Hydra": {
        "preset": "challenge-custom",
        "players": 3,
        "heroes": HEROES,
        **dict.fromkeys(["mana_die", "draw_casts", "on_the_stack"], True),
    },
    "the edge": {"preset": "jyhad", "edge_prevents": True, "decks": [TABLE_CARDS] * 5},
    "a tug of three": {"preset": "tug-of-war", "players": 3, "decks": [TABLE_CARDS] * 3},
    "partners' Generals": {"preset": "edh", "players": 4, "partnership": True},
}


def win_rate(preset, games, **options):
    """Of one seat, against seats that all play at random. In a challenge it plays every hero."""
    wins = 0
    for seed in range(games):
        game, rival = hydra_env.new_game(preset, seed=seed, **options), agents.load("random", seed)
        seat = seed % game.num_players
        while not game.is_over:
            is_own = game.player == seat or preset in CHALLENGES
            game.apply((AGENT if is_own else rival).act(game))
        wins += game.returns()[seat] > 0
    return wins / games


@pytest.mark.parametrize("preset", PRESETS)
def test_beats_random(preset):
    assert win_rate(preset, 6 * GAMES) >= 0.95


@pytest.mark.parametrize("preset", TABLES + FORMATS)
def test_beats_random_at_the_tables_and_in_the_formats(preset):
    assert win_rate(preset, max(GAMES, 2)) >= 0.8


@pytest.mark.parametrize("preset", CHALLENGES)
def test_three_heroes_mostly_beat_a_challenge_deck(preset):
    assert win_rate(preset, max(GAMES, 2), players=3) >= 0.7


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
    count = max(GAMES // options.get("players", 3), 1)
    games = [hydra_env.new_game(seed=seed, **options) for seed in range(count)]
    assert sum(play_out_checking(game, Rng(seed, 1)) for seed, game in enumerate(games)) > 10


@pytest.mark.parametrize("options", VARIANTS.values(), ids=VARIANTS)
def test_the_same_holds_in_the_variants(options):
    games = [
        hydra_env.new_game(seed=seed, max_turns=20, **options) for seed in range(GAMES // 8 + 1)
    ]
    assert sum(play_out_checking(game, Rng(seed, 1)) for seed, game in enumerate(games)) > 10


def test_it_uses_nothing_hidden_with_mana_for_every_rainbow():
    seats = [{"battlefield": lands("WUBRG" * 3)}] * 2
    for seed in range(GAMES // 2 + 1):
        game = setup(*seats, preset="everything", step="draw", seed=seed, max_turns=8)
        assert play_out_checking(game.unwrapped, Rng(seed, 1)) > 10


@pytest.mark.parametrize(
    "options",
    [
        {"preset": "weary"},
        {"preset": "everything", "max_turns": 1},
        {"preset": "challenge-custom", "players": 2, "max_turns": 8},
    ],
)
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
    game = setup(own, {"battlefield": [*walls, "Baneslayer Angel"]})
    assert "more" in game.heuristic_turn()
    assert game.graveyard(1) == ["Baneslayer Angel"]


def test_attacks_with_a_crowd():
    game = setup({"battlefield": ["Gray Ogre"] * 70}, {"battlefield": ["Craw Wurm"] * 60})
    game.heuristic_turn()
    assert game.returns() == [1, -1]


def test_a_pickled_agent_leaves_its_caches_behind_and_plays_alike():
    game, agent = hydra_env.new_game("weary", seed=0), HeuristicAgent()
    unused = pickle.dumps(agent)
    action = agent.act(game)
    assert pickle.dumps(agent) == unused
    assert pickle.loads(unused).act(game) == action


def test_refuses_a_game_that_is_over():
    game = hydra_env.new_game("hydra", seed=0)
    game.forfeit()
    with pytest.raises(IllegalMove, match="the game is over"):
        AGENT.act(game)
