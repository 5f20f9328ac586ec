"""One suite for every preset, present and future."""

import json
import os
import subprocess
import sys

import pytest

import hydra_env
from tests.invariants import checks
from tests.paths import ROOT
from tests.presets import CHALLENGE_PRESETS

RULE_SETS = checks.rule_sets()
GAMES = 2 if hydra_env.COMPILED else 1


@pytest.fixture(params=RULE_SETS)
def deal(request):
    preset, options = RULE_SETS[request.param]
    return lambda seed: hydra_env.new_game(preset, seed=seed, **options)


def test_cards_are_conserved_and_the_result_is_sound(deal):
    for seed in range(GAMES):
        game = deal(seed)
        cards = checks.census(game)
        for _ in checks.decisions(game, seed):
            assert checks.census(game) == cards
        assert checks.census(game) == cards
        checks.check_result(game)


def test_every_offered_move_applies(deal):
    for seed in range(GAMES):
        for game in checks.decisions(deal(seed), seed):
            checks.check_moves(game)


def test_a_game_cloned_at_every_decision_is_the_game_never_cloned(deal):
    for seed in range(GAMES):
        game = deal(seed)
        game.playout(seed)
        twin = deal(seed)
        for action in game.history:
            old, twin = twin, twin.clone()
            old.apply(old.legal_actions()[-1])  # must not disturb its clone
            twin.apply(action)
        assert checks.fingerprint(twin) == checks.fingerprint(game)


def first_of_each_kind(game, seed):
    """Pause at the first decision of each kind with the stack in use or not, and now and then."""
    met = set()
    for count, _ in enumerate(checks.decisions(game, seed)):
        view = game.view(game.player)
        kind = view["decision"]["kind"], bool(view["stack"])
        if kind not in met or count % 97 == 0:
            met.add(kind)
            yield game


def test_copies_continue_identically(deal):
    for game in first_of_each_kind(deal(0), 0):
        checks.check_copies(game, 0)


def test_determinize_keeps_what_the_seat_knows_and_varies_the_rest(deal):
    for seed in range(GAMES):
        varied = [
            checks.check_determinize(game, seed) for game in first_of_each_kind(deal(seed), seed)
        ]
        assert varied[0]
        assert sum(varied) > len(varied) / 2


def test_seeds_repeat_and_differ(deal):
    deals = [json.dumps(deal(seed).view(None)) for seed in (0, 0, 1, 2**32, 2**64, -1)]
    assert deals[0] == deals[1]
    assert len(set(deals)) == 5


def test_a_seat_may_forfeit_at_any_decision(deal):
    for game in first_of_each_kind(deal(0), 0):
        checks.check_forfeit(game)


@pytest.mark.parametrize("players", range(1, 7))
@pytest.mark.parametrize("preset", CHALLENGE_PRESETS)
def test_a_team_of_any_size(preset, players):
    checks.check_game(hydra_env.new_game(preset, seed=players, players=players), players, GAMES)


@pytest.mark.skipif(not hydra_env.COMPILED, reason="there is no compiled engine to compare")
def test_compiled_and_interpreted_play_the_same_games():
    script = (
        "import json, hydra_env; from tests.invariants.checks import digests;"
        "print(json.dumps([hydra_env.COMPILED, digests(3)]))"
    )
    result = subprocess.run(
        [sys.executable, "-c", script],
        cwd=ROOT,
        env=os.environ | {"HYDRA_ENV_INTERPRETED": "1"},
        capture_output=True,
        check=True,
        text=True,
    )
    assert json.loads(result.stdout) == [False, checks.digests(3)]
