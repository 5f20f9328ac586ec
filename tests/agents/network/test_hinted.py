import numpy as np
import pytest

import agents
import hydra_env
from agents.network.evaluator import NetworkEvaluator
from agents.network.hinted.inputs import AuxiliaryInputMaker
from agents.network.hinted.previews import Previewer
from agents.search.value_features import NUM_VALUE_FEATURES
from tests.agents.network.opinionated import opinionated


def preview_of(game, turns=1):
    return Previewer(seed=1)([game], [agents.load("heuristic").act(game)], turns)[0]


def test_each_move_is_shown_with_its_ending_and_the_hints_comes_first():
    seat = {"life": 3, "hand": ["Lightning Bolt"], "battlefield": ["Mountain"]}
    game = hydra_env.position("duel", seats=[seat, {"life": 3}])
    game.play("cast Lightning Bolt")
    before, moves = game.view(None), game.moves()

    preview = preview_of(game)

    assert preview.sequences == [[moves["target player_1"]], [moves["target player_0"]]]
    assert preview.values.tolist() == [1, -1]
    assert not preview.features.any()
    assert game.view(None) == before


def test_moves_that_end_alike_are_shown_once():
    seat = {"hand": ["Forest", "Tarpan"], "battlefield": ["Forest"]}
    game = hydra_env.position("duel", seats=[seat, {}])

    assert len(game.legal_actions()) == 3
    assert len(preview_of(game).sequences) == 1


@pytest.mark.parametrize("preset", ["hydra", "pointy", "duel", "squads"])
def test_draws_opening_hands_and_the_squad_game_have_no_preview(preset):
    assert preview_of(hydra_env.new_game(preset, seed=1)) is None


@pytest.mark.parametrize("preset", ["weary", "jyhad", "challenge"])
def test_a_preview_does_not_depend_on_hidden_cards(preset):
    game, heuristic, compared = hydra_env.new_game(preset, seed=2), agents.load("heuristic"), 0

    for seed in range(20):
        if true := preview_of(game, turns=2):
            imagined = preview_of(game.determinize(seed), turns=2)
            assert true.sequences == imagined.sequences
            assert true.features.tolist() == imagined.features.tolist()
            compared += len(true.sequences) > 1
        game.apply(heuristic.act(game))
        if game.is_over:
            break

    assert compared


def test_a_decision_with_a_preview_is_judged_alike_alone_and_in_a_batch():
    batch, heuristic = hydra_env.Batch("weary", 12, seed=1), agents.load("heuristic")
    for _ in range(25):
        batch.step(np.array(heuristic.act_batch(list(batch))))
    network = opinionated(hinted=True, previews=1)
    hints, previews = AuxiliaryInputMaker(1)(list(batch), True, 1)

    evaluator = NetworkEvaluator(network)
    together = evaluator(list(batch), hints, previews).log_policy

    assert None in previews
    assert any(each and len(each.sequences) > 2 for each in previews)
    for at in range(len(batch)):
        alone = evaluator([batch[at]], hints[[at]], [previews[at]]).log_policy[0]
        assert together[at, : len(alone)] == pytest.approx(alone, rel=1e-3, abs=1e-3)


def test_saved_networks_depend_on_the_number_of_value_features():
    assert NUM_VALUE_FEATURES == 336
