import pytest

import hydra_env
from training.bench.rituals import Ritual, SlowRitual


@pytest.mark.parametrize(("rule", "turns"), [(Ritual, 0), (SlowRitual, 4)])
def test_only_the_fifth_chant_wins(rule, turns):
    game = hydra_env.position("duel", step="main", house_rules=[rule()])
    first, chanted = game.turn, 0

    while not game.is_over:
        chants = game.player == 0 and "chant" in game.moves()
        game.apply(game.moves()["chant"] if chants else game.legal_actions()[0])
        chanted += chants

    assert game.returns() == [1, -1]
    assert (game.turn - first, chanted) == (turns, 5)
