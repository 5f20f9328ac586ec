"""The evaluator gives the torch model's answers, whatever it has been asked before."""

import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch

import agents
import hydra_env
from agents.network import evaluator as evaluator_module
from agents.network.evaluator import NetworkEvaluator
from agents.network.inputs.batches import pack_batch
from hydra_env.cards.pool import POOL
from hydra_env.core.rng import Rng
from tests.agents.network.opinionated import opinionated

COUNT = 24 if hydra_env.COMPILED else 6


def positions(preset, count=COUNT, **options):
    """Spread over a game of the heuristic's, with random moves mixed in."""
    game, pilot, rng = hydra_env.new_game(preset, 2, **options), agents.load("heuristic"), Rng(1)
    seen = []
    while not game.is_over and len(seen) < 6 * count:
        seen.append(game.clone())
        game.apply(pilot.act(game) if rng.below(4) else game._random_action(rng))
    return seen[:: -(-len(seen) // count)]


def assert_equal(network, games):
    evaluator = NetworkEvaluator(network)
    judged = evaluator(games, for_critic=True)

    output = network(pack_batch(evaluator.positions, np.arange(len(games))).to("cpu"))

    starts = judged.options.starts
    offered = [each.tolist() for each in np.split(judged.options.actions, starts[1:-1])]
    assert offered == [game.legal_actions() for game in games]
    close = {"rtol": 1e-3, "atol": 2e-3}
    np.testing.assert_allclose(judged.log_policy, output.log_policy, **close)
    np.testing.assert_allclose(judged.values, output.values, **close)
    np.testing.assert_allclose(judged.critic_values, output.critic_logits.tanh(), **close)


@pytest.mark.parametrize("preset", hydra_env.presets())
def test_it_equals_the_torch_model_in_every_preset(network, preset):
    assert_equal(network, positions(preset))


@pytest.mark.parametrize("widths", [(1, 1, 1), (5, 7, 300), (70, 3, 2)])
def test_it_equals_the_torch_model_at_any_widths(widths):
    shape = dict(zip(("entity", "trunk", "scorer"), widths, strict=True))

    assert_equal(opinionated(**shape), positions("hydra", 6, players=8))


def test_it_equals_the_torch_model_where_objects_have_no_rows_left(network):
    creatures = [name for name, card in POOL.items() if "Creature" in card.type_line][:100]
    seat = {"battlefield": creatures, "hand": creatures, "graveyard": creatures}
    game = hydra_env.position("duel", seats=[seat, seat])

    assert game.layout.named(game.observe(0))["decision"]["omitted"] > 100
    assert_equal(network, [game] * 9)


def answers(judged):
    count = judged.options.starts[1]
    return judged.log_policy[0, :count].tolist(), judged.values[0], judged.critic_values[0]


@pytest.mark.parametrize("most_entities", [50, 1 << 15])
def test_an_answer_does_not_depend_on_what_was_asked_before(network, monkeypatch, most_entities):
    monkeypatch.setattr(evaluator_module, "_MOST_ENTITIES", most_entities)
    games, shared = [*positions("duel"), *positions("fair")], NetworkEvaluator(network)

    for game in games:
        assert answers(shared([game])) == answers(NetworkEvaluator(network)([game]))

    assert (shared.positions.num_entities < 300) == (most_entities == 50)


def test_a_position_that_was_met_before_adds_no_entity(network):
    games, evaluator = positions("hydra"), NetworkEvaluator(network)
    evaluator(games)
    known = evaluator.positions.num_entities

    evaluator([game.clone() for game in games])

    assert evaluator.positions.num_entities == known


def test_new_weights_replace_the_embeddings_of_the_old(network):
    games, evaluator = positions("duel"), NetworkEvaluator(network)
    before = answers(evaluator(games))
    network.card.weight += 0.1

    assert answers(evaluator(games)) == before
    evaluator = NetworkEvaluator(network, evaluator.positions)
    assert answers(evaluator(games)) == answers(NetworkEvaluator(network)(games)) != before


def test_kept_positions_are_judged_as_before_and_new_ones_can_follow(network):
    games, evaluator = positions("everything"), NetworkEvaluator(network)
    before = evaluator.judge(evaluator.positions.add(games, for_critic=True)).critic_values
    kept = np.array([len(games) - 1, 2, len(games) // 2])

    evaluator.positions.keep(kept)
    evaluator = NetworkEvaluator(network, evaluator.positions)
    evaluator.positions.add(games, for_critic=True)

    after = evaluator.judge(range(len(kept) + len(games))).critic_values
    assert after.tolist() == [*before[kept], *before]


def test_threads_and_pickles_share_it_safely(network):
    games, evaluator = positions("hydra"), NetworkEvaluator(network)
    expected = [answers(pickle.loads(pickle.dumps(evaluator))([game])) for game in games[:3]]

    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(lambda game: answers(evaluator([game])), games[:3] * 100))

    assert found == expected * 100


def test_only_the_critic_sees_the_other_hand():
    network = opinionated(entity=8, trunk=8)
    network.critic_head.weight *= 0.05
    network.value_head.weight *= 0.01
    evaluator = NetworkEvaluator(network)
    games = [game for preset in ("duel", "hydra", "squads") for game in positions(preset)[3:]]
    changed = 0

    for game in games:
        true, imagined = (
            answers(evaluator([each], for_critic=True)) for each in (game, game.determinize(5))
        )
        assert true[:2] == imagined[:2]
        changed += true[2] != imagined[2]

    assert changed > len(games) / 2


def test_a_value_is_the_same_without_the_options(network):
    games, evaluator = positions("hydra"), NetworkEvaluator(network)

    whole, bare = (evaluator(games, for_critic=True, with_options=it) for it in (True, False))

    assert bare.options.actions.tolist() == [0] * len(games)
    assert bare.critic_values.tolist() == whole.critic_values.tolist()


def test_the_gradient_of_the_sparse_sums_is_that_of_dense_ones(network):
    evaluator = NetworkEvaluator(network)
    evaluator(positions("hydra"))
    packed = pack_batch(evaluator.positions, np.arange(4))
    table = torch.randn(packed.bags.shape[1], 3, requires_grad=True)

    gradients = [
        torch.autograd.grad((matrix @ table).square().sum(), table)[0]
        for matrix in (packed.to("cpu").bags, torch.from_numpy(packed.bags.toarray()))
    ]

    torch.testing.assert_close(*gradients, atol=1e-3, rtol=1e-3)


def test_forward_is_pure_torch():
    """It runs on a device whose tensors have no data that NumPy could read."""
    network = opinionated()
    games, evaluator = positions("weary"), NetworkEvaluator(network)
    evaluator(games)
    batch = pack_batch(evaluator.positions, np.arange(len(games))).to("meta")

    output = network.to("meta").requires_grad_()(batch)
    output.log_policy.sum().backward()

    assert output.log_policy.shape == (len(games), batch.most_options)
    assert network.traits.grad.is_meta


def test_an_answer_does_not_depend_on_where_its_arrays_lie_in_memory(network):
    """A compiled loop takes another path where its arrays are close together."""
    scorer = network.shape.scorer
    apart, adjacent = NetworkEvaluator(network), NetworkEvaluator(network)

    for game in positions("duel"):
        rows, size = adjacent._work.rows, len(game.legal_actions()) * scorer
        block = np.empty(size + rows.size, np.float32)
        adjacent._work = adjacent._work._replace(
            options=block[:size].reshape(-1, scorer), rows=block[size:].reshape(rows.shape)
        )
        assert answers(adjacent([game])) == answers(apart([game]))
