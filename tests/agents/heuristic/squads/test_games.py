"""Whole squad games: legality under every option, and what the agent may not use."""

import random

import pytest

import hydra_env
from hydra_env.squads.cards.pool import EDITIONS, LANDS
from tests.scenario.heuristic import AGENT

PRESETS = {"squads": "first", "squads-side-up": "side-up", "squads-towns": "towns"}
GAMES = 20 if hydra_env.COMPILED else 4
MOST_DECISIONS = 5000
OPTIONS = {
    "usual": {},
    "patrol": {"patrol": True, "ask": "always"},
    "season": {"season": 7, "piles": 2},
    "one pile": {"piles": 1, "hand_size": 12, "empty_library_loses": False},
    "few cards": {"decks": [{"Island": 3, "Scholar": 3, "Flyer": 3}] * 2, "deck_size": 0},
}


def play(game, seed, check=None):
    """Play the heuristic against itself, or against random moves in either seat."""
    dice, random_seat = random.Random(seed), seed % 3
    for _ in range(MOST_DECISIONS):
        if game.is_over:
            return
        action = AGENT.act(game)
        assert action in game.legal_actions()
        if check:
            check(game, action)
        game.apply(dice.choice(game.legal_actions()) if game.player == random_seat else action)
    pytest.fail("the game does not end")


def every_card(preset):
    deck = {card.name: 3 if card in LANDS else 1 for card in EDITIONS[PRESETS[preset]]}
    return {"decks": [deck] * 2, "deck_size": 0, "hand_size": 14, "patrol": True}


@pytest.mark.parametrize("options", OPTIONS.values(), ids=OPTIONS)
@pytest.mark.parametrize("preset", PRESETS)
def test_its_moves_are_legal(preset, options):
    for seed in range(GAMES):
        play(hydra_env.new_game(preset, seed=seed, max_turns=40, **options), seed)


@pytest.mark.parametrize("preset", PRESETS)
def test_it_plays_every_card(preset):
    for seed in range(GAMES):
        play(hydra_env.new_game(preset, seed=seed, max_turns=40, **every_card(preset)), seed)


@pytest.mark.parametrize("preset", PRESETS)
def test_it_makes_the_same_move_whatever_is_hidden(preset):
    def check(game, action):
        assert AGENT.act(game.determinize(len(game.history))) == action

    for seed, options in enumerate([{}, every_card(preset), {"season": 3}]):
        play(hydra_env.new_game(preset, seed=seed, max_turns=24, **options), seed, check)


@pytest.mark.parametrize("preset", PRESETS)
def test_thinking_leaves_the_game_as_it_was(preset):
    game = hydra_env.new_game(preset, seed=2, max_turns=16, **every_card(preset))
    while not game.is_over:
        before = game.view(None)
        action = AGENT.act(game)
        assert game.view(None) == before
        game.apply(action)
