import random

import pytest

import hydra_env
from hydra_env.replays.tracing import trace_action


@pytest.mark.parametrize("preset", hydra_env.presets())
def test_a_trace_ends_where_the_engine_does(preset):
    rng = random.Random(preset)
    game = hydra_env.new_game(preset, seed=1, ask=rng.choice(["useful", "useful", "always"]))

    for made in range(150):
        action = None if made == 120 else rng.choice(game.legal_actions())
        before, traced = game.view(None), None
        for state in trace_action(game, action):
            traced = state.game
        assert game.view(None) == before
        game.forfeit() if action is None else game.apply(action)
        if traced:
            assert traced.view(None) | {"decision": None} == game.view(None) | {"decision": None}
        if game.is_over:
            break
